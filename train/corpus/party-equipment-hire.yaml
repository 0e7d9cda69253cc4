business: party equipment hire
services:
- name: Inflatables
  description: "Bouncy castle hire"
  intents:
  - {name: FindInflatable, description: "Find one that fits", required: [Theme], optional: [Surface], offers: [Unit, DayRate], say: ["what bouncy castles do you have?", "got any {Theme} bounce houses", "I need an inflatable that can go on {Surface}", "looking for a {Theme} castle"], offer: ["Want to see our inflatables?"]}
  - {name: HireInflatable, description: "Reserve it", transactional: true, required: [Unit, PartyDate, SetupAddress], optional: [Unsupervised], say: ["hire {Unit} for {PartyDate}", "let's reserve it", "I want to rent a castle at {SetupAddress}", "book {Unit} please"], offer: ["Shall I reserve it?"]}
  slots:
  - {name: Theme, kind: text, values: [pirate, unicorn, dinosaur, jungle, space, princess, football, under the sea], noun: ["theme", "look"], ask: ["What's the theme?", "What are they into?"], say: ["it's a {Theme} party", "anything {Theme}", "she wants {Theme} everything"], part: ["with a {Theme} theme"]}
  - {name: Surface, description: "Ground it stands on", kind: category, choices: {"Grass": ["grass", "the lawn", "a field"], "Hard": ["concrete", "the patio", "the driveway"], "Indoor": ["a hall floor", "the gym floor"]}, noun: ["surface", "ground"], ask: ["What will it stand on?", "Grass, hard ground or indoors?"], say: ["it'll be on {Surface}", "we'd put it on {Surface}", "only space is {Surface}"], part: ["on {Surface}"], any: ["we can put it on any surface"]}
  - {name: Unit, description: "Name of the inflatable", kind: item, values: [Mega Slide, Jolly Roger, Rainbow Palace, T-Rex Run, Moon Bounce, Tiny Tots Dome, Disco Den, Assault Course 40], noun: ["inflatable", "castle"], ask: ["Which one?", "Which inflatable?"], say: ["the {Unit}", "kids picked {Unit}", "we'll have {Unit}"], part: ["the {Unit} one"], tell: ["There's the {Unit}."]}
  - {name: PartyDate, kind: date, noun: ["party date", "day"], ask: ["When's the party?", "For which day?"], say: ["party's {PartyDate}", "we need it {PartyDate}", "it's happening {PartyDate}"], part: ["for {PartyDate}"]}
  - {name: SetupAddress, kind: address, noun: ["address", "party address"], ask: ["Where do we set up?", "What's the address?"], say: ["set up at {SetupAddress}", "grandma's, {SetupAddress}", "we're at {SetupAddress}"], part: ["at {SetupAddress}"]}
  - {name: Unsupervised, description: "Hired without our attendant", kind: boolean, noun: ["no-attendant option", "supervision"], ask: ["Will you manage without an attendant?", "Hiring it unstaffed?"], yes: ["we'll watch them ourselves", "no attendant needed", "just drop it and go"], no: ["please send an attendant", "I want your staff to supervise", "someone should stay with it"], part: ["[with an attendant|Unsupervised=False]"], any: ["staffed or not, whichever"]}
  - {name: DayRate, kind: money, noun: ["day rate"], query: ["how much for the day?"], tell: ["It's {DayRate} for the day."]}
  exchanges:
  - ["", "her bday is {old:PartyDate} but party's {PartyDate}, she'll be 6. can we hire {Unit} at {SetupAddress}", HireInflatable]
  - ["The {Unit} is 15 by 12 feet and takes 8 children.", "[perfect|+Unit] [how much|?DayRate]"]
  - ["Searching {old:Theme}.", "update: he now hates that. {Theme} 🙃"]
  - ["[Which one|?Unit]?", "not {not:Unit}, had it last year"]
  - ["[Will you manage without an attendant|?Unsupervised]?", "[with 20 kids? no chance|Unsupervised=False]"]
  - ["[Where do we set up|?SetupAddress]?", "what if it rains"]
- name: furniture_and_marquees
  description: "Tables, chairs and tents delivered and collected"
  intents:
  - {name: request_hire, description: "Hire furniture", transactional: true, required: [n_chairs, n_tables, deliver_on, collect_on, deliver_to], optional: [extras], say: ["I need to hire tables and chairs", "{n_chairs} chairs and {n_tables} tables please", "party furniture from {deliver_on} to {collect_on}", "can you bring some seating to {deliver_to}"], offer: ["Do you need tables and chairs?"]}
  slots:
  - {name: n_chairs, kind: count, values: ["20", forty, "36", sixty, "100", two dozen, "48", fifteen], noun: ["chairs", "number of chairs"], ask: ["How many chairs?", "Seating for how many?"], say: ["{n_chairs} chairs", "seats for {n_chairs}", "chairs, {n_chairs}"], part: ["with {n_chairs} chairs"]}
  - {name: n_tables, kind: count, noun: ["tables", "number of tables"], ask: ["How many tables?", "And tables?"], say: ["{n_tables} tables", "{n_tables} trestles", "tables, {n_tables} should do"], part: ["and {n_tables} tables"]}
  - {name: deliver_on, description: "Day the hire begins", kind: date.start, noun: ["delivery day", "start of hire"], ask: ["When do we deliver?", "From which day?"], say: ["bring it all {deliver_on}", "drop off {deliver_on}", "need it here {deliver_on}"], part: ["delivered {deliver_on}"]}
  - {name: collect_on, description: "Day the hire ends", kind: date.end, noun: ["collection day", "end of hire"], ask: ["When do we collect?", "Until which day?"], say: ["take it away {collect_on}", "we're done with it {collect_on}", "pickup {collect_on}"], part: ["collected {collect_on}"]}
  - {name: deliver_to, kind: address.destination, noun: ["delivery address", "venue address"], ask: ["Where to?", "Delivery address?"], say: ["to {deliver_to}", "the garden at {deliver_to}", "venue is {deliver_to}"], part: ["to {deliver_to}"]}
  - {name: extras, description: "Add-ons", kind: category, list: true, choices: {"marquee": ["a marquee", "a big tent"], "heaters": ["patio heaters", "something to keep people warm"], "linen": ["tablecloths", "linens"], "lighting": ["fairy lights", "festoon lighting"]}, noun: ["extras", "add-ons"], ask: ["Any extras?", "Marquee, heaters, linen or lights?"], say: ["add {extras}", "{extras} and {also:extras}", "we'll want {extras} too"], part: ["plus {extras}"], any: ["throw in whichever extras"]}
  - {name: deposit, kind: money, noun: ["deposit"], query: ["is there a deposit?"], tell: ["The deposit is {deposit}."]}
  exchanges:
  - ["", "Dad's 70th! Hiring {n_tables} tables, {n_chairs} chairs, {extras}. In {deliver_on}, out {collect_on}.", request_hire]
  - ["[Delivery address|?deliver_to]?", "[where the castle's going|^deliver_to], [same day too|^deliver_on]"]
  - ["{old:n_chairs} chairs and {old:n_tables} tables.", "chairs should be {n_chairs}"]
  - ["Our van is in your area {collect_on}, could we collect then?", "[no problem|+collect_on]"]
  - ["With the extras it comes to 340.", "oof. [ditch the extras|-extras]"]
  - ["[How many chairs|?n_chairs]?", "still waiting on 11 rsvps, hold on"]
- name: slushMachines
  description: "Rent slush, popcorn and candy floss machines"
  intents:
  - {name: rentMachine, description: "Reserve a treat machine for collection", transactional: true, required: [machine, servings, useDate, hirer], optional: [flavours], say: ["can I rent a {machine} machine", "I'd like a treat machine for {useDate}", "need {machine} for {servings} servings", "do you hire out snack machines? I want one"], offer: ["Would you like a treat machine too?"]}
  slots:
  - {name: machine, description: "enum: machine type", kind: category, choices: {"SLUSH": ["slush", "frozen drink"], "POPCORN": ["popcorn", "popping corn"], "FLOSS": ["candy floss", "cotton candy"]}, noun: ["machine", "machine type"], ask: ["Which machine?", "Slush, popcorn or floss?"], say: ["the {machine} one", "{machine} please", "kids voted {machine}"], part: ["for {machine}"]}
  - {name: servings, description: "int: portions of ingredients supplied", kind: count, values: ["50", thirty, "100", "75", twenty five, "200", eighty, "40"], noun: ["servings", "portions"], ask: ["How many servings?", "How many portions?"], say: ["{servings} servings", "enough for {servings}", "supplies for {servings} portions"], part: ["with {servings} servings"]}
  - {name: useDate, description: "date: day of use", kind: date, noun: ["date", "day"], ask: ["For when?", "Which day is it needed?"], say: ["we're using it {useDate}", "for {useDate}", "the fete is {useDate}"], part: ["for {useDate}"]}
  - {name: hirer, description: "string: name on the agreement", kind: person, noun: ["name", "hirer"], ask: ["Name for the agreement?", "Who's hiring?"], say: ["I'm {hirer}", "book it to {hirer}", "name is {hirer}"], part: ["under {hirer}"]}
  - {name: flavours, description: "string[]: e.g. cherry", kind: text, list: true, values: [blue raspberry, cherry, salted caramel, bubblegum, lemon and lime, strawberry, cola, vanilla], noun: ["flavours", "flavors"], ask: ["Which flavours?", "What flavors would you like?"], say: ["{flavours} and {also:flavours}", "all {flavours}", "do {flavours}"], part: ["in {flavours}"], any: ["surprise me on flavours"]}
  - {name: powerDraw, kind: measure, values: [900 watts, 1.2 kW, 13 amps], noun: ["power needed"], query: ["how much power does it need?"], tell: ["It draws {powerDraw}."]}
  exchanges:
  - ["Anything else?", "ooh a {machine} machine for [the same day|^useDate], {servings} servings", rentMachine]
  - ["[Which flavours|?flavours]?", "no {not:flavours}, it stains"]
  - ["Most parties take {servings} servings.", "[go with that|+servings]"]
  - ["One {old:machine} machine.", "sorry meant {machine}, autocorrect"]
  - ["[Who's hiring|?hirer]?", "{hirer}. and [flavour's up to you|*flavours]"]
  - ["[For when|?useDate]?", "are they hard to clean"]
links: ["Inflatables.SetupAddress -> furniture_and_marquees.deliver_to", "furniture_and_marquees.deliver_to -> Inflatables.SetupAddress", "Inflatables.PartyDate -> slushMachines.useDate", "Inflatables.PartyDate -> furniture_and_marquees.deliver_on"]
