business: crane hire and abnormal loads
services:
- name: CraneDesk
  description: "Mobile cranes by the shift"
  intents:
  - {name: SizeCrane, description: "Find a crane that can make the lift", transactional: false, required: [load_t, reach_m], optional: [access], offers: [machine, shift_rate], say: ["what size crane do I need?", "I've got {load_t} tonnes to lift", "we have to get steels onto the roof", "need something that'll reach {reach_m} metres", "which machine could hoist this over the house", "looking for a crane"], offer: ["Shall I find a suitable crane?"]}
  - {name: HireCrane, description: "Book a crane for a day", transactional: true, required: [machine, site, lift_date], optional: [on_hook, banksman], say: ["book the crane", "send the {machine} to {site}", "get the lift in the diary for {lift_date}", "we'll hire the {machine}", "I want a crane rigged by {on_hook}", "confirm the hoist"], offer: ["Do you want to book it?"]}
  slots:
  - {name: load_t, description: "weight, tonnes", kind: count, values: ["2", "3.5", "five", "8", "12", "1.2", "twenty", "6", "15", "four", "9", "28"], noun: ["load weight", "tonnage"], ask: ["What does it weigh?", "How many tonnes?", "How heavy is the lift?"], say: ["it weighs {load_t} tonnes", "{load_t} ton", "about {load_t} t on the hook", "the plate says {load_t} tonnes"], part: ["for {load_t} tonnes", "lifting {load_t} t"]}
  - {name: reach_m, description: "radius, metres", kind: count, values: ["10", "14", "eighteen", "22", "25", "thirty", "7", "35", "16", "40", "eleven", "27"], noun: ["reach", "radius"], ask: ["How far from the crane?", "What radius?", "How far in does it have to go?"], say: ["it lands {reach_m} metres away", "{reach_m} m radius", "you'd be reaching {reach_m} metres", "{reach_m} metres from the kerb"], part: ["at {reach_m} metres", "over {reach_m} m"]}
  - {name: access, description: "What the approach is like", kind: category, choices: {road: ["a wide street", "a proper tarmac entrance", "the main road"], rough: ["a muddy field", "a rutted farm track", "churned up ground"], tight: ["a narrow alley", "a side gate", "a low archway"]}, noun: ["access", "approach"], ask: ["What's the access like?", "How would we get in?", "What does the driver have to deal with?"], say: ["you come in by {access}", "the only way in is {access}", "access is {access}", "it's reached by {access}"], part: ["via {access}", "coming in by {access}"], any: ["don't filter on access"]}
  - {name: machine, description: "Fleet model", kind: item, values: [Liebherr 1050, Grove GMK3060, Tadano 40, Maeda Spider, Kato City, Demag AC45, Spierings 599, Unic 295, Terex RT35, Bocker AK46, Link-Belt 75, Manitowoc 222], noun: ["crane", "machine"], ask: ["Which crane?", "Which machine?", "Which one did the survey specify?"], say: ["the {machine}", "our engineer specified a {machine}", "send the {machine}", "a {machine} like last time"], part: ["with the {machine}", "using a {machine}"], tell: ["The {machine} would do it.", "How about the {machine}?"]}
  - {name: site, description: "Address of the lift", kind: address, noun: ["site", "site address"], ask: ["Where's the lift?", "Site address?", "Where do we set up?"], say: ["set up outside {site}", "the job's at {site}", "we're building at {site}", "{site}, you'll see the hoarding"], part: ["at {site}", "for the job at {site}"]}
  - {name: lift_date, description: "Day", kind: date, noun: ["lift date", "day"], ask: ["Which day?", "When's the lift?", "When do you want us?"], say: ["we lift {lift_date}", "the road's closed for us {lift_date}", "need you {lift_date}", "{lift_date} is the plan"], part: ["{lift_date}", "for {lift_date}"]}
  - {name: on_hook, description: "Time rigged and ready", kind: time.start, noun: ["start time", "first lift time"], ask: ["What time is the first lift?", "Rigged by when?", "When do we start?"], say: ["first lift at {on_hook}", "be rigged by {on_hook}", "ready to go at {on_hook}", "the lads start at {on_hook}"], part: ["from {on_hook}", "ready at {on_hook}"]}
  - {name: banksman, description: "We supply a signaller", kind: boolean, noun: ["banksman", "signaller"], ask: ["Do you need a banksman?", "Shall we send someone to sling and signal?", "Want our signaller?"], yes: ["nobody here is ticketed to signal", "send a banksman", "we need your man to sling it", "I wouldn't know the hand signals, so bring someone"], no: ["we have our own slinger", "driver only", "my foreman will signal", "no banksman"], part: ["[with a signaller|banksman=True]", "[operator only|banksman=False]"], query: ["does a banksman come with it?"]}
  - {name: shift_rate, description: "Price per shift", kind: money, values: ["£650", "$1,200", "£890", "€1,050", "£1,400", "$780", "£520", "$2,100", "£975", "€700", "$1,650", "£1,150"], noun: ["rate", "price"], query: ["what's that per shift?", "how much"], tell: ["It's {shift_rate} a shift."]}
  exchanges:
  - ["", "Tank, {load_t} t, has to go {reach_m} m in, via {access}. What crane?", SizeCrane]
  - ["", "{machine} to {site} {lift_date}, rigged for {on_hook}, [we've got our own banksman|banksman=False]", HireCrane]
  - ["[What does it weigh|?load_t]?", "{load_t}, at {reach_m} metres"]
  - ["[What radius|?reach_m]?", "haven't measured. weight's {load_t} tonnes"]
  - ["{old:load_t} tonnes at {old:reach_m} metres.", "the distance is more like {reach_m}"]
  - ["The {machine} would do it, {shift_rate}.", "[grand|+machine]. book it for {lift_date}", HireCrane]
  - ["How about the {machine}?", "one of those cracked our drains last year"]
  - ["I can offer the {machine}.", "[is a signaller included|?banksman]"]
  - ["The driver could be rigged by {on_hook}.", "[we can work with that|+on_hook]"]
  - ["{old:site}, {old:lift_date}, {old:on_hook}.", "concrete's not cured, move it to {lift_date}"]
  - ["[Where do we set up|?site]?", "{site}. {old:site} is only our office"]
  - ["[How would we get in|?access]?", "[assume any, we can take the fence down|*access]"]
  - ["[Want our signaller|?banksman]?", "[better had|banksman=True]. [what's the damage|?shift_rate]"]
  - ["[When's the lift|?lift_date]?", "waiting on the council as usual"]
- name: wide_load_escort
  description: "Pilot cars that accompany oversize loads on the road"
  intents:
  - {name: book_escort, description: "Provide escort vehicles for a move", transactional: true, required: [orig, dest, move_dt, cars], optional: [overnight, drv_tel, permit_no], say: ["I need an escort for a wide load", "we're hauling a turbine blade to {dest}", "pilot cars out of {orig} please", "the permit says we need someone with flashing lights in front", "book {cars} escort vans for {move_dt}", "oversize move coming up, need chaperoning"], offer: ["Will the load need an escort?"]}
  slots:
  - {name: orig, description: "from town", kind: city.origin, noun: ["origin", "start town"], ask: ["Where does the load start?", "Where do we join you?", "Leaving from?"], say: ["it's loaded in {orig}", "join us at {orig}", "the factory's in {orig}", "we pull out of {orig}"], part: ["ex {orig}", "from {orig}"]}
  - {name: dest, description: "to town", kind: city.destination, noun: ["destination", "end town"], ask: ["Where's it delivering?", "How far do we stay with you?", "Going to?"], say: ["it tips in {dest}", "see us into {dest}", "the customer's in {dest}", "{dest} bound"], part: ["through to {dest}", "into {dest}"]}
  - {name: move_dt, description: "date of move", kind: date, noun: ["move date", "date"], ask: ["When does it roll?", "Date of the move?", "Which day have the police approved?"], say: ["it rolls {move_dt}", "we're cleared for {move_dt}", "moving {move_dt}", "wheels turn {move_dt}"], part: ["{move_dt}", "moving {move_dt}"]}
  - {name: cars, description: "escort vehicles", kind: count, range: [1, 4], noun: ["number of escorts", "pilot cars"], ask: ["How many escorts?", "How many of our vehicles?", "What does the permit call for?"], say: ["{cars} escorts", "[one in front and one behind|cars=2]", "[just a lead car|cars=1]", "{cars} pilot cars"], part: ["with {cars} vans", "using {cars} escorts"]}
  - {name: overnight, description: "runs in darkness", kind: boolean, noun: ["night move", "night running"], ask: ["Is it a night move?", "Will it be in the dark?", "Running overnight?"], yes: ["we go when everyone's asleep", "it's a night run", "only allowed after dark", "small hours, to miss the traffic"], no: ["daylight only", "we have to be parked by dusk", "it's a daytime move", "not at night"], part: ["[by night|overnight=True]", "[in daylight|overnight=False]"], any: ["day or night, either"], query: ["do you work nights?"]}
  - {name: drv_tel, description: "lorry driver's mobile", kind: phone, noun: ["driver's number", "cab phone"], ask: ["Driver's mobile?", "How do we reach the cab?", "What number on the road?"], say: ["driver's on {drv_tel}", "ring the cab on {drv_tel}", "call {drv_tel}", "he picks up on {drv_tel}"], part: ["driver {drv_tel}", "contact {drv_tel}"]}
  - {name: permit_no, description: "movement order ref", kind: code, noun: ["permit number", "movement order"], ask: ["Permit number?", "What's on the movement order?", "Got the highways reference?"], say: ["permit {permit_no}", "highways gave us {permit_no}", "it's notified under {permit_no}", "the paperwork says {permit_no}"], part: ["under permit {permit_no}", "ref {permit_no}"]}
  exchanges:
  - ["", "Transformer, 5m wide, {orig} to {dest} {move_dt}. {cars} escorts, [after dark|overnight=True], order no {permit_no}, driver {drv_tel}", book_escort]
  - ["", "need a pilot car to get a cabin into {dest}", book_escort]
  - ["", "Got a combine stuck in {orig} that can't move without escorts", book_escort]
  - ["[Where do we join you|?orig]?", "our depot's {old:orig} but the load's at {orig}"]
  - ["[Leaving from|?orig]?", "port not confirmed. delivering {dest}"]
  - ["[Permit number|?permit_no]?", "{permit_no} and he's on {drv_tel}"]
  - ["[Driver's mobile|?drv_tel]?", "will text it over. meanwhile the order is {permit_no}"]
  - ["At that width you'll need {cars}.", "[if we must|+cars]"]
  - ["{old:orig} to {old:dest}, {old:cars} cars, {old:move_dt}.", "Sorry, not {old:dest}. We only need you as far as {dest}."]
  - ["[When does it roll|?move_dt]?", "[day of the lift|^move_dt]"]
  - ["Anything else?", "[could it be done overnight|?overnight]? just weighing it up"]
  - ["[Will it be in the dark|?overnight]?", "[no, broad daylight|overnight=False]"]
  - ["We have crews free {move_dt}.", "I'd have to run that past the police first"]
  - ["Permit {old:permit_no}, phone {old:drv_tel}.", "different driver now, {drv_tel}"]
links:
- "CraneDesk.lift_date -> wide_load_escort.move_dt"
- "wide_load_escort.move_dt -> CraneDesk.lift_date"
