business: car wash and towing
services:
- name: "wash"
  description: "Hand car wash and valeting"
  intents:
  - name: "book_wash"
    description: "Book a wash bay"
    transactional: true
    required: ["pkg", "plate", "day"]
    optional: ["time", "no_wax", "vehicle"]
    say: ["my car's filthy", "book {pkg} for {day}", "can you wash my {vehicle} {day} at {time}", "I need a valet"]
    offer: ["Want it washed too?"]
  slots:
  - name: "pkg"
    description: "Wash package"
    kind: "category"
    choices: {"EXT": ["outside only", "a quick exterior wash"], "INT": ["inside only", "just the interior"], "BOTH": ["inside and out", "an in and out clean"], "DETAIL": ["the works", "a full detail"]}
    noun: ["package", "wash type"]
    ask: ["Which package?", "What kind of wash?"]
    say: ["{pkg} please", "give it {pkg}", "I'll go for {pkg}"]
    part: ["doing {pkg}"]
  - name: "plate"
    description: "Registration"
    kind: "code"
    values: ["KX19 TLD", "7ABC412", "BD68 SMR", "LV07 OPE", "HJK-2291", "YR22 WNA", "8XYZ003", "MA15 FRG"]
    noun: ["plate", "reg"]
    ask: ["What's the reg?", "License plate?"]
    say: ["reg is {plate}", "plate {plate}", "the tag reads {plate}"]
    part: ["reg {plate}"]
  - name: "vehicle"
    description: "Make/model"
    kind: "item"
    values: ["Ford Focus", "Honda Civic", "Transit van", "Tesla Model 3", "Mini", "Subaru Outback", "Fiat 500", "Ram 1500"]
    noun: ["vehicle", "make and model"]
    ask: ["What do you drive?", "Which vehicle?"]
    say: ["I drive a {vehicle}", "it's a silver {vehicle}", "my {vehicle}"]
    part: ["for the {vehicle}"]
  - name: "day"
    kind: "date"
    noun: ["day", "date"]
    ask: ["What day?", "When?"]
    say: ["I'll bring it {day}", "{day} pls", "fit me in {day}"]
    part: ["on {day}"]
  - name: "time"
    kind: "time"
    noun: ["time", "slot"]
    ask: ["What time?", "Which slot?"]
    say: ["{time} works", "I'll roll up at {time}", "say {time}"]
    part: ["at {time}"]
    any: ["whenever there's a gap"]
  - name: "no_wax"
    description: "Do not apply wax"
    kind: "boolean"
    noun: ["wax opt-out", "wax"]
    ask: ["Skip the wax?", "Shall we leave off the wax?"]
    yes: ["no wax, it's wrapped", "don't wax it", "leave the polish off"]
    no: ["wax it please", "I want the hot wax", "give it a good shine with wax"]
    part: ["[without wax|no_wax=True]", "[waxed|no_wax=False]"]
    any: ["wax or not, up to you"]
  - name: "takes"
    kind: "duration"
    values: ["20 minutes", "an hour", "three hours", "45 min"]
    noun: ["time needed", "wait"]
    query: ["how long will it take?", "how long am I waiting"]
    tell: ["It takes {takes}."]
  exchanges:
  - ["", "kid threw up in the {vehicle} 🤢 need {pkg} {day}, {plate}", "book_wash"]
  - ["There's a bay at {time}.", "[ideal|+time]. [how longs it take|?takes]"]
  - ["[Which package?|?pkg]", "had {old:pkg} last time, {pkg} this time"]
  - ["Reg {old:plate}?", "thats the old car, {plate}"]
  - ["[Skip the wax?|?no_wax]", "[no no I want wax|no_wax=False]"]
  - ["[What day?|?day]", "{day} or {also:day} im easy"]
- name: "RoadsideRecovery"
  description: "Sends a tow truck to a broken-down vehicle."
  intents:
  - name: "DispatchTruck"
    description: "Request recovery of a vehicle."
    transactional: true
    required: ["pickupLocation", "dropLocation", "vehicleDescription"]
    optional: ["registration", "peopleStranded", "wheelsTurn"]
    say: ["I've broken down", "need a tow from {pickupLocation} to {dropLocation}", "my {vehicleDescription} won't start, send a truck", "stuck at {pickupLocation}, help"]
    offer: ["Shall I send a truck?"]
  slots:
  - name: "pickupLocation"
    description: "Where the vehicle is now."
    kind: "address.origin"
    noun: ["pickup location", "current location"]
    ask: ["Where are you now?", "Where's the vehicle?"]
    say: ["I'm stuck outside {pickupLocation}", "it died at {pickupLocation}", "car's at {pickupLocation}"]
    part: ["from {pickupLocation}"]
  - name: "dropLocation"
    description: "Where it should be taken."
    kind: "address.destination"
    noun: ["drop-off", "destination"]
    ask: ["Where should we take it?", "Tow it where?"]
    say: ["take it to {dropLocation}", "my mechanic's at {dropLocation}", "get it home to {dropLocation}"]
    part: ["to {dropLocation}"]
  - name: "vehicleDescription"
    description: "Make and model, e.g. VW Golf."
    kind: "item"
    values: ["VW Golf", "Toyota Camry", "Vauxhall Corsa", "Jeep Wrangler", "Kia Sportage", "Sprinter van", "Nissan Leaf", "Volvo V70"]
    noun: ["vehicle", "car"]
    ask: ["What's the vehicle?", "What are we looking for?"]
    say: ["it's a {vehicleDescription}", "look for a {vehicleDescription} with the hazards on", "a 2014 {vehicleDescription}"]
    part: ["for a {vehicleDescription}"]
  - name: "registration"
    description: "Number plate."
    kind: "code"
    values: ["PN64 UJC", "5TRK889", "GF20 ZXE", "WDL-7734", "SA11 KEB", "3MNO562", "EO71 HHV", "CJ09 RAT"]
    noun: ["registration", "plate"]
    ask: ["Registration?", "What's the plate?"]
    say: ["plate is {registration}", "reg {registration}", "number plate {registration}"]
    part: ["plate {registration}"]
  - name: "peopleStranded"
    description: "Occupants who need a lift in the cab."
    kind: "people"
    range: [1, 5]
    noun: ["occupants", "people with you"]
    ask: ["How many people are there?", "How many need a lift?"]
    say: ["{peopleStranded} of us here", "{peopleStranded} in the car including me", "we need cab space for {peopleStranded}"]
    part: ["with {peopleStranded} on board"]
  - name: "wheelsTurn"
    description: "The vehicle can roll."
    kind: "boolean"
    noun: ["rolling condition", "wheels"]
    ask: ["Does it roll?", "Do the wheels turn?"]
    yes: ["it rolls fine", "we can push it", "wheels turn ok"]
    no: ["the wheels are locked", "it won't budge", "axle's snapped so it can't roll"]
    part: ["[still rolls|wheelsTurn=True]", "[wheels seized|wheelsTurn=False]"]
  - name: "eta"
    description: "Time until the truck arrives."
    kind: "duration"
    values: ["25 minutes", "about an hour", "40 mins", "ninety minutes"]
    noun: ["ETA", "wait"]
    query: ["how long till you get here?", "eta?"]
    tell: ["The truck will be {eta}."]
  exchanges:
  - ["", "smoke everywhere, {vehicleDescription} at {pickupLocation}, needs to go to {dropLocation}. phone on 4%", "DispatchTruck"]
  - ["[Where's the vehicle?|?pickupLocation]", "was heading for {old:pickupLocation} but only got as far as {pickupLocation}"]
  - ["Taking it to {old:dropLocation}.", "garage is shut, {dropLocation} instead"]
  - ["[How many need a lift?|?peopleStranded]", "[only me|peopleStranded=1]. [how long|?eta]??"]
  - ["Please stand well away from traffic. [Does it roll?|?wheelsTurn]", "[nope stuck solid|wheelsTurn=False]"]
  - ["Our nearest yard is at {dropLocation}.", "[fine take it there|+dropLocation]"]
links:
- "wash.plate -> RoadsideRecovery.registration"
- "RoadsideRecovery.registration -> wash.plate"
- "RoadsideRecovery.vehicleDescription -> wash.vehicle"
- "wash.vehicle -> RoadsideRecovery.vehicleDescription"
