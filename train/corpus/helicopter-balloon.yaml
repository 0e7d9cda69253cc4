business: helicopter and balloon tours
services:
- name: "heliTours"
  description: "Scenic helicopter trips"
  intents:
  - name: "browseRoutes"
    description: "See the routes from a helipad"
    transactional: false
    required: ["base"]
    optional: ["scenery"]
    offers: ["route", "airtime"]
    say: ["what helicopter tours do you run", "any chopper trips out of {base}?", "I'd love to see {scenery} from above", "helicopter tours near {base} over {scenery}"]
  - name: "reserveTour"
    description: "Reserve places on a route"
    transactional: true
    required: ["route", "tourDate", "pax"]
    optional: ["heaviestKg"]
    say: ["book the {route}", "reserve it for {pax} people {tourDate}", "we're doing it, sign us up", "I want the {route} {tourDate}"]
    offer: ["Shall I reserve it?"]
  slots:
  - name: "base"
    description: "Helipad town"
    kind: "city.origin"
    noun: ["base", "helipad"]
    ask: ["Which helipad?", "Where would you lift off from?"]
    say: ["lifting off from {base}", "we're staying in {base}", "the {base} pad"]
    part: ["out of {base}"]
  - name: "scenery"
    kind: "category"
    choices: {"coast": ["the sea", "the cliffs", "the beaches"], "mountains": ["the peaks", "the hills"], "skyline": ["downtown", "the skyscrapers"], "countryside": ["farmland", "the fields and villages"]}
    noun: ["scenery", "view"]
    ask: ["What would you like to see?", "Any kind of scenery?"]
    say: ["show me {scenery}", "I want to go over {scenery}", "{scenery} for sure"]
    part: ["over {scenery}"]
    any: ["any view will do"]
  - name: "route"
    description: "Tour name"
    kind: "item"
    values: ["Eagle's Loop", "Golden Hour Circuit", "Three Bridges", "Grand Panorama", "Buzz 15", "Smugglers' Run", "Skyhook Special", "Five Castles"]
    noun: ["route", "tour"]
    ask: ["Which route?", "Which tour do you fancy?"]
    say: ["the {route}", "we picked the {route}", "{route} sounds amazing, that one"]
    part: ["on the {route}"]
    tell: ["There's the {route}.", "People love the {route}."]
  - name: "tourDate"
    kind: "date"
    noun: ["date", "tour day"]
    ask: ["What date?", "When would you like to go up?"]
    say: ["take us up {tourDate}", "{tourDate} is our anniversary so then", "{tourDate} ideally"]
    part: ["for {tourDate}"]
  - name: "pax"
    description: "Persons on board, excluding pilot"
    kind: "people"
    range: [1, 6]
    noun: ["party size", "headcount"]
    ask: ["How many of you?", "How many going up?"]
    say: ["{pax} going up", "we're a party of {pax}", "{pax} adults"]
    part: ["for {pax}"]
  - name: "heaviestKg"
    description: "Weight of the heaviest person"
    kind: "measure"
    values: ["95 kg", "210 lbs", "fifteen stone", "82 kilos", "180 pounds", "13st 4", "110kg", "70 kg"]
    noun: ["top weight", "heaviest weight"]
    ask: ["What does the heaviest person weigh?", "Top weight in the party?"]
    say: ["heaviest is {heaviestKg}", "I'm the biggest at {heaviestKg}", "nobody's over {heaviestKg}"]
    part: ["max weight {heaviestKg}"]
  - name: "airtime"
    description: "Time aloft"
    kind: "duration"
    values: ["15 minutes", "half an hour", "45 mins", "an hour"]
    noun: ["airtime", "length"]
    query: ["how long are we in the air?", "how long is it"]
    tell: ["You're up for {airtime}."]
  exchanges:
  - ["", "gonna propose 💍 want a helicopter over {scenery}, we're near {base}. what is there", "browseRoutes"]
  - ["The {route} climbs to 2,000 feet and passes 4 lighthouses.", "[thats the one|+route]. book [just the two of us|pax=2] {tourDate}", "reserveTour"]
  - ["[Top weight in the party?|?heaviestKg]", "rude lol. I'm {old:heaviestKg} and my brother's {heaviestKg}"]
  - ["How about the {old:route}?", "not the {not:route}, did it last year"]
  - ["{old:pax} going up.", "correction, {pax}"]
  - ["[What date?|?tourDate]", "will i get airsick"]
- name: "Balloon Rides"
  description: "Hot air balloon experiences from rural launch fields."
  intents:
  - name: "Book Basket"
    description: "Book places in a balloon."
    transactional: true
    required: ["Launch Date", "Riders", "Launch Window"]
    optional: ["Backup Date", "Private Basket", "Contact Number"]
    say: ["I want to go up in a balloon", "balloon ride for {Riders} {Launch Date}", "can we do a balloon at {Launch Window}", "hot air ballooning is on my bucket list, book me in"]
    offer: ["Would you like a balloon ride?"]
  slots:
  - name: "Launch Date"
    description: "The preferred day."
    kind: "date"
    noun: ["launch date", "first-choice day"]
    ask: ["Which day is your first choice?", "When would you like to launch?"]
    say: ["launch {Launch Date}", "first choice is {Launch Date}", "we're hoping for {Launch Date}"]
    part: ["on {Launch Date}"]
  - name: "Backup Date"
    description: "The day to use if the first is called off."
    kind: "date.end"
    noun: ["backup date", "reserve day"]
    ask: ["And a backup day?", "If it's called off, when else?"]
    say: ["if it's scrubbed then {Backup Date}", "backup is {Backup Date}", "keep {Backup Date} as plan B"]
    part: ["with {Backup Date} in reserve"]
    any: ["any day works as a backup"]
  - name: "Riders"
    description: "How many will be in the basket."
    kind: "people"
    noun: ["riders", "number of people"]
    ask: ["How many riders?", "How many in the basket?"]
    say: ["{Riders} riders", "there are {Riders} of us", "room for {Riders} please"]
    part: ["for {Riders} people"]
  - name: "Launch Window"
    description: "Balloons only go up at either end of the day."
    kind: "category"
    choices: {"AM": ["sunrise", "dawn", "first light"], "PM": ["sunset", "dusk", "the end of the day"]}
    noun: ["launch window", "time of day"]
    ask: ["Sunrise or sunset?", "Which end of the day?"]
    say: ["{Launch Window} please", "let's go at {Launch Window}", "has to be {Launch Window} for the photos"]
    part: ["at {Launch Window}"]
  - name: "Private Basket"
    description: "No other customers share the basket."
    kind: "boolean"
    noun: ["private option", "exclusivity"]
    ask: ["Do you want it to yourselves?", "Private basket?"]
    yes: ["just us, no strangers", "we want the whole basket", "make it private"]
    no: ["happy to share", "a group basket is fine", "we'll go in with others"]
    part: ["[all to ourselves|Private Basket=True]", "[shared|Private Basket=False]"]
    any: ["shared or private, either"]
  - name: "Contact Number"
    description: "The pilot calls this number the night before."
    kind: "phone"
    noun: ["contact number", "phone"]
    ask: ["What number should the pilot call?", "Your phone?"]
    say: ["pilot can call {Contact Number}", "reach me on {Contact Number}", "{Contact Number} is my mobile"]
    part: ["phone {Contact Number}"]
  - name: "Launch Field"
    kind: "venue"
    values: ["Cooper's Meadow", "Highfield Farm", "the old showground", "Larkhill Common"]
    noun: ["launch field", "meeting point"]
    query: ["where do we meet?", "where does it go from"]
    tell: ["We launch from {Launch Field}."]
  exchanges:
  - ["", "Mum's 70 soon! {Riders} of us, {Launch Date} at {Launch Window}, or {Backup Date} if it's too windy. {Contact Number}", "Book Basket"]
  - ["[Sunrise or sunset?|?Launch Window]", "no way am i getting up at 4. [the later one|Launch Window=PM]"]
  - ["[How many riders?|?Riders]", "[same group as the helicopter|^Riders]"]
  - ["Your backup is {old:Backup Date}.", "can't do that any more, [take the backup off|-Backup Date]"]
  - ["I could pencil in {Backup Date} as a reserve.", "[yes do|+Backup Date]. [where do we meet|?Launch Field]?"]
  - ["Launching {old:Launch Date}.", "sorry I meant {Launch Date}"]
links:
- "heliTours.pax -> Balloon Rides.Riders"
- "Balloon Rides.Riders -> heliTours.pax"
