business: ferry crossings
services:
- name: Sailings
  description: "Search and book car ferry crossings"
  intents:
  - name: FindSailing
    description: "List sailings between two ports"
    transactional: false
    required: [dep_port, arr_port, sail_date]
    optional: [vehicle_class]
    offers: [sail_time, vessel]
    say: ["when do the ferries go?", "any boats from {dep_port} to {arr_port} {sail_date}?", "I need to get across to {arr_port}", "looking for a crossing with {vehicle_class}"]
    offer: ["Shall I look up sailings?"]
  - name: BookCrossing
    description: "Buy passage on a sailing"
    transactional: true
    required: [sail_time, adults]
    optional: [kids]
    say: ["book that crossing", "put {adults} adults on the {sail_time} boat", "I'd like to buy ferry tickets", "reserve it for {adults} grown-ups and {kids} children"]
    offer: ["Want to book this sailing?"]
  slots:
  - name: dep_port
    description: "Port of departure, e.g. Oban"
    kind: city.origin
    values: ["Oban", "Dover", "Holyhead", "Anacortes", "Portsmouth", "Ullapool", "Woods Hole", "Piraeus", "Hull"]
    noun: ["departure port", "port of origin"]
    ask: ["Which port are you leaving from?", "Where will you board?"]
    say: ["sailing from {dep_port}", "we'll board at {dep_port}", "{dep_port} is our nearest port to leave from"]
    part: ["out of {dep_port}"]
  - name: arr_port
    description: "Port of arrival, e.g. Calais"
    kind: city.destination
    values: ["Calais", "Dublin", "Stornoway", "Friday Harbor", "St Malo", "Nantucket", "Naxos", "Rotterdam", "Craignure"]
    noun: ["arrival port", "destination"]
    ask: ["Where are you crossing to?", "Which port do you want to land at?"]
    say: ["over to {arr_port}", "we want to land at {arr_port}", "going to {arr_port}"]
    part: ["into {arr_port}"]
  - name: sail_date
    description: "Date of travel"
    kind: date.start
    noun: ["sailing date", "travel day"]
    ask: ["Which day?", "When are you crossing?"]
    say: ["we cross {sail_date}", "{sail_date} ideally", "travelling {sail_date}"]
    part: ["sailing {sail_date}"]
  - name: vehicle_class
    description: "What is brought aboard"
    kind: category
    choices: {"FOOT": ["no vehicle", "just ourselves on foot"], "CAR": ["a car", "our hatchback"], "CAMPER": ["a motorhome", "the campervan"], "MOTO": ["a motorbike", "my Harley"]}
    noun: ["vehicle", "vehicle class"]
    ask: ["Bringing a vehicle?", "What are you taking aboard?"]
    say: ["we're coming with {vehicle_class}", "it'll be {vehicle_class}", "travelling with {vehicle_class}"]
    part: ["with {vehicle_class}"]
    any: ["show boats for any kind of vehicle"]
  - name: sail_time
    description: "Departure time"
    kind: time.start
    noun: ["sailing time", "departure"]
    ask: ["Which sailing?", "What time do you want to leave?"]
    say: ["the {sail_time} boat", "leave at {sail_time}", "we'd make the {sail_time} one"]
    part: ["at {sail_time}"]
    tell: ["There's a sailing at {sail_time}."]
  - name: adults
    description: "Passengers aged 16+"
    kind: people
    range: [1, 6]
    noun: ["number of adults", "adult count"]
    ask: ["How many adults?", "How many over 16?"]
    say: ["{adults} adults", "[my husband and I|adults=2]", "{adults} full fares"]
    part: ["for {adults} adults"]
  - name: kids
    description: "Passengers under 16"
    kind: count
    range: [0, 4]
    noun: ["number of children", "child count"]
    ask: ["How many children?", "Any under 16s?"]
    say: ["{kids} kids", "[no children|kids=0]", "[the twins|kids=2] are coming, they're 7"]
    part: ["and {kids} children"]
    any: ["number of child places doesn't matter"]
  - name: vessel
    description: "Ship operating the sailing"
    kind: item
    values: ["Isle of Arran", "Northern Star", "MV Kestrel", "Spirit of the Sound", "Sea Holly", "Lady Margaret", "MV Puffin", "Island Queen"]
    noun: ["ship", "vessel"]
    query: ["which ship is that?", "what's the boat called"]
    tell: ["It's on the {vessel}."]
  exchanges:
  - ["", "Driving up from Birmingham and need a boat to {arr_port} from {dep_port} {sail_date}, we've got {vehicle_class}", FindSailing]
  - ["There's one at {sail_time}, check-in closes 45 minutes before.", "[perfect|+sail_time] book it. {adults} adults {kids} kids", BookCrossing]
  - ["The first boat is at {old:sail_time}.", "yikes. I'd want the {sail_time}"]
  - ["Leaving from {old:dep_port}?", "from {dep_port} sorry, autocorrect"]
  - ["[Which day|?sail_date]?", "can't do {not:sail_date}, that's all I know so far"]
  - ["[How many adults|?adults]?", "does it get rough? my wife gets seasick"]
- name: "onboard-cabins"
  description: "Overnight cabins on long crossings"
  intents:
  - name: "reserve-cabin"
    transactional: true
    required: [night, "cabin-grade", "lead-passenger"]
    optional: [sleepers, "pet-free"]
    say: ["can we get a cabin", "I'd like {cabin-grade} for {night}", "need somewhere to sleep on the boat", "cabin for {sleepers} under {lead-passenger} please"]
    offer: ["Would you like a cabin?"]
  slots:
  - name: night
    description: "night of the crossing"
    kind: date
    noun: ["night", "date"]
    ask: ["Which night?", "When do you sail?"]
    say: ["we're aboard {night}", "for {night}", "it's the overnight one {night}"]
    part: ["for {night}"]
  - name: "cabin-grade"
    kind: category
    choices: {"inside": ["an inside cabin", "a windowless one"], "outside": ["a sea view", "one with a porthole"], "suite": ["a suite", "the poshest one"]}
    noun: ["cabin grade", "cabin type"]
    ask: ["Which grade?", "Inside, outside or a suite?"]
    say: ["we'd like {cabin-grade}", "{cabin-grade} is fine", "treat us to {cabin-grade}"]
    part: ["in {cabin-grade}"]
  - name: sleepers
    description: "berths needed"
    kind: people
    range: [1, 4]
    noun: ["number of berths", "beds"]
    ask: ["How many berths?", "How many are sleeping there?"]
    say: ["{sleepers} berths", "{sleepers} of us sharing", "[only me|sleepers=1]"]
    part: ["sleeping {sleepers}"]
    any: ["any number of bunks is ok"]
  - name: "pet-free"
    description: "cabin must never have had animals in it"
    kind: boolean
    noun: ["pet-free cabin", "no-animals rule"]
    ask: ["Must it be pet-free?", "Do you need a cabin with no animals allowed?"]
    yes: ["I'm allergic to dogs so no pet cabins", "it has to be pet-free", "one where animals aren't allowed"]
    no: ["the dog is coming in with us", "needs to allow pets", "we've got the cat so not a pet-free one"]
    part: ["[pet friendly|pet-free=False]", "[with no pets allowed|pet-free=True]"]
    any: ["pets allowed or not, don't care"]
  - name: "lead-passenger"
    description: "name on the cabin key"
    kind: person
    noun: ["lead name", "passenger name"]
    ask: ["Whose name?", "Who is the lead passenger?"]
    say: ["put it under {lead-passenger}", "I'm {lead-passenger}", "name's {lead-passenger}"]
    part: ["in the name of {lead-passenger}"]
  - name: deck
    description: "where the cabin is"
    kind: measure
    values: ["deck 5", "deck 6", "deck 7", "deck 8", "the upper deck", "the promenade deck", "deck 9", "the lower deck"]
    noun: ["deck", "cabin location"]
    query: ["what deck is it on?", "whereabouts on the ship?"]
    tell: ["It's on {deck}."]
  exchanges:
  - ["", "last time we spent 9 hours in recliners, never again. {cabin-grade} for {sleepers}, {night}", "reserve-cabin"]
  - ["[Which night|?night]?", "[the one we're sailing|^night]"]
  - ["I can offer {cabin-grade}, with a shower and breakfast included.", "ooh [yes|+cabin-grade]. [which deck|?deck]?"]
  - ["[Which grade|?cabin-grade]?", "anything except {not:cabin-grade}"]
  - ["It's under {old:lead-passenger}.", "my passport says {lead-passenger}, use that"]
  - ["Noted, anything else?", "[drop the pet requirement|-pet-free], and it's {sleepers} berths now"]
- name: port_parcels
  description: "Send unaccompanied goods on the ferry"
  intents:
  - name: send_goods
    description: "Book goods on to a boat"
    transactional: true
    required: [goods, destination_quay, sender, recipient]
    optional: [ship_on]
    say: ["can I send something over on the ferry?", "I need {goods} shipped to {destination_quay}", "want to put a parcel on the boat for {recipient}", "this is {sender}, I have {goods} to go across {ship_on}"]
    offer: ["Want to send it on the boat?"]
  slots:
  - name: goods
    description: "What is being sent"
    kind: item
    values: ["a crate of apples", "an outboard motor", "two suitcases", "a washing machine", "a box of medicines", "fence posts", "a kayak", "a tractor part"]
    noun: ["goods", "contents"]
    ask: ["What are you sending?", "What's the item?"]
    say: ["it's {goods}", "sending {goods}", "just {goods}, nothing hazardous"]
    part: ["containing {goods}"]
  - name: destination_quay
    description: "Quay where it is unloaded"
    kind: city.destination
    values: ["Tiree", "Lerwick", "Block Island", "Douglas", "Brodick", "Orcas", "Cowes", "Rothesay"]
    noun: ["destination", "quay"]
    ask: ["Where's it going?", "Which quay?"]
    say: ["it's bound for {destination_quay}", "unload at {destination_quay}", "to {destination_quay}"]
    part: ["across to {destination_quay}"]
  - name: sender
    description: "Person handing the goods in"
    kind: person
    noun: ["sender", "sender's name"]
    ask: ["Who's sending it?", "Your name?"]
    say: ["it's from {sender}", "I'm {sender}", "sender is {sender}"]
    part: ["from {sender}"]
  - name: recipient
    description: "Person collecting at the other end"
    kind: person.other
    noun: ["recipient", "collector"]
    ask: ["Who will collect?", "Who's it for?"]
    say: ["{recipient} will meet the boat", "it's for {recipient}", "address it to {recipient}"]
    part: ["for {recipient}"]
  - name: ship_on
    description: "Day it travels"
    kind: date
    noun: ["shipping day", "date"]
    ask: ["When should it go?", "Which day's boat?"]
    say: ["send it {ship_on}", "it should go {ship_on}", "put it on the boat {ship_on}"]
    part: ["going {ship_on}"]
    any: ["whichever day has room", "any day's boat"]
  - name: waybill
    description: "Tracking reference"
    kind: code
    noun: ["waybill", "tracking number"]
    query: ["is there a tracking number?", "what ref do they quote to collect?"]
    tell: ["The waybill is {waybill}."]
  exchanges:
  - ["", "{recipient} needs {goods} over in {destination_quay}, can u ship it? im {sender} btw", send_goods]
  - ["[Who will collect|?recipient]?", "was going to be {old:recipient} but she's ill so {recipient}"]
  - ["The freight deck is full for a couple of days because of the cattle sales. Next space is {ship_on}.", "[suppose that'll have to do|+ship_on]"]
  - ["[Where's it going|?destination_quay]?", "[same port we're sailing to|^destination_quay]"]
  - ["[When should it go|?ship_on]?", "{ship_on}, failing that {also:ship_on}"]
  - ["All booked.", "ta. [tracking no|?waybill]?"]
links:
- "Sailings.sail_date -> onboard-cabins.night"
- "Sailings.arr_port -> port_parcels.destination_quay"
- "onboard-cabins.lead-passenger -> port_parcels.sender"
