business: dog grooming and boarding
services:
- name: groom
  description: "Dog grooming salon"
  intents:
  - name: book_groom
    description: "Book a grooming appointment"
    transactional: true
    required: [dog, breed, treatment, day]
    optional: [at, no_dryer]
    say: ["my dog needs grooming", "can {dog} have {treatment} {day}?", "got a very muddy {breed} who needs an appointment", "book {treatment} at {at}"]
    offer: ["Shall I book a groom?"]
  slots:
  - name: dog
    description: "dog's name"
    kind: item
    values: ["Biscuit", "Luna", "Sir Waffles", "Max", "Pepper", "Monday", "Olive", "Bear", "Ziggy"]
    noun: ["dog's name", "pup's name"]
    ask: ["What's your dog called?", "Who's coming in?"]
    say: ["her name's {dog}", "he's called {dog}", "it's for {dog}"]
    part: ["for {dog}"]
  - name: breed
    kind: item
    values: ["cockapoo", "golden retriever", "shih tzu", "border collie", "Newfoundland", "miniature schnauzer", "lab mix", "Westie"]
    noun: ["breed", "type of dog"]
    ask: ["What breed?", "What kind of dog?"]
    say: ["she's a {breed}", "a {breed}, mostly", "{breed}"]
    part: ["for a {breed}"]
  - name: treatment
    description: "service"
    kind: category
    choices: {"bath": ["a bath", "a wash and blow dry", "a good shampoo"], "full": ["a full groom", "a haircut and the works"], "nails": ["a nail trim", "the claws clipped"], "deshed": ["a de-shed", "the undercoat brushed out"]}
    noun: ["treatment", "service"]
    ask: ["What would you like done?", "Which treatment?"]
    say: ["just {treatment}", "he needs {treatment}", "{treatment} please"]
    part: ["for {treatment}"]
  - name: day
    kind: date
    noun: ["day", "date"]
    ask: ["Which day?", "When suits?"]
    say: ["{day} if you can", "we could do {day}", "bring her {day}"]
    part: ["{day}"]
  - name: at
    description: "appt time"
    kind: time
    noun: ["time", "slot"]
    ask: ["What time?", "When will you drop off?"]
    say: ["{at} please", "drop off at {at}", "about {at}"]
    part: ["at {at}"]
    any: ["any time's good"]
  - name: no_dryer
    description: "avoid the blow dryer"
    kind: boolean
    noun: ["towel-dry option", "dryer opt-out"]
    ask: ["Should we avoid the dryer?", "Towel dry only?"]
    yes: ["he's terrified of dryers", "towel dry only", "please don't use the blower"]
    no: ["dryer is fine", "she loves being blow dried", "go ahead and use the dryer"]
    part: ["[towel dry only|no_dryer=True]"]
    any: ["dry him however you like"]
  - name: takes
    description: "length of appt"
    kind: duration
    noun: ["duration", "length"]
    query: ["how long does it take?", "how long till I can fetch him"]
    tell: ["Allow {takes}."]
  exchanges:
  - ["", "{dog} rolled in fox poo AGAIN. 4yo {breed}, needs {treatment} {day}", book_groom]
  - ["We've had a cancellation at {at}.", "[grab it|+at]! [how long will she be|?takes]"]
  - ["Is this for {old:dog}?", "no my other one, {dog}"]
  - ["[What would you like done|?treatment]?", "he had {old:treatment} last time, this time {treatment}"]
  - ["[Towel dry only|?no_dryer]?", "[yes pls|no_dryer=True] she shakes like a leaf"]
  - ["[Which day|?day]?", "any day except {not:day}"]
- name: KennelStays
  description: "Overnight boarding for dogs"
  intents:
  - name: FindKennel
    description: "Search for kennels with space"
    transactional: false
    required: [Town, ArrivalDate, DepartureDate]
    offers: [KennelName]
    say: ["I need somewhere for the dog while we're away", "any kennels in {Town}?", "boarding from {ArrivalDate} to {DepartureDate}", "who can board my dog near {Town} from {ArrivalDate}"]
    offer: ["Shall I look for boarding?"]
  - name: ReserveKennel
    description: "Reserve a stay"
    transactional: true
    required: [KennelName, PetName, ArrivalDate, DepartureDate]
    optional: [CareNotes, SociableWithDogs]
    say: ["book him in", "reserve {KennelName} for {PetName}", "I'd like to confirm the kennel", "save {PetName} a place until {DepartureDate}"]
    offer: ["Shall I reserve the kennel?"]
  slots:
  - name: Town
    description: "The town in which to look for kennels."
    kind: city
    noun: ["town", "area"]
    ask: ["Which town?", "Where should I look?"]
    say: ["near {Town}", "we live in {Town}", "around {Town}"]
    part: ["in {Town}"]
  - name: ArrivalDate
    description: "The day the dog is dropped off."
    kind: date.start
    noun: ["drop-off date", "first day"]
    ask: ["When's drop-off?", "When does the stay begin?"]
    say: ["dropping her {ArrivalDate}", "from {ArrivalDate}", "he'd arrive {ArrivalDate}"]
    part: ["from {ArrivalDate}"]
  - name: DepartureDate
    description: "The day the dog goes home."
    kind: date.end
    noun: ["pick-up date", "last day"]
    ask: ["When will you collect?", "When does the stay end?"]
    say: ["collecting {DepartureDate}", "we'll fetch him {DepartureDate}", "she comes home {DepartureDate}"]
    part: ["until {DepartureDate}"]
  - name: KennelName
    description: "The boarding establishment."
    kind: venue
    values: ["Happy Tails", "Barkingham Lodge", "Meadow View Kennels", "Camp Woof", "The Dog House", "Four Paws Farm", "Rover's Rest", "Pine Hill Boarding"]
    noun: ["kennel", "boarding place"]
    ask: ["Which kennel?", "Where would you like to board?"]
    say: ["{KennelName} please", "he liked {KennelName}", "try {KennelName}"]
    part: ["at {KennelName}"]
    tell: ["{KennelName} has space."]
  - name: PetName
    description: "The name of the dog."
    kind: item
    values: ["Bruno", "Daisy", "Mr Pickles", "Coco", "Hank", "Willow", "Nacho", "Tilly"]
    noun: ["dog's name", "pet name"]
    ask: ["Your dog's name?", "Who's staying?"]
    say: ["it's {PetName}", "she's called {PetName}", "his name is {PetName}"]
    part: ["for {PetName}"]
  - name: CareNotes
    description: "Instructions for the staff."
    kind: text
    values: ["feed twice a day", "no chicken", "one tablet at 8am", "sleeps with her blue blanket", "keep on the lead", "scared of thunder", "short walks only", "soak the kibble first"]
    noun: ["care notes", "instructions"]
    ask: ["Any care instructions?", "Anything staff should know?"]
    say: ["tell them: {CareNotes}", "note says {CareNotes}", "important, {CareNotes}"]
    part: ["with the note \"{CareNotes}\""]
    any: ["whatever their usual routine is"]
  - name: SociableWithDogs
    description: "Whether the dog may join group play."
    kind: boolean
    noun: ["group play", "sociability"]
    ask: ["Is your dog good with others?", "OK for group play?"]
    yes: ["loves other dogs", "she's friends with everyone", "group play is great"]
    no: ["keep him away from other dogs", "she's reactive", "doesn't do well in a pack"]
    part: ["[solo walks only|SociableWithDogs=False]"]
    any: ["group or solo, staff can choose"]
  - name: NightlyRate
    description: "The charge for one night."
    kind: money
    noun: ["nightly rate", "price"]
    query: ["how much per night?", "what do they charge"]
    tell: ["It's {NightlyRate} a night."]
  exchanges:
  - ["", "We're off to Portugal so need kennels near {Town}, in {ArrivalDate} and out {DepartureDate}", FindKennel]
  - ["{KennelName} has heated runs and 2 acres of paddock.", "[sounds better than my holiday|+KennelName], book {PetName} in", ReserveKennel]
  - ["Collecting {old:DepartureDate}.", "we get back too late, make it {DepartureDate}"]
  - ["[Who's staying|?PetName]?", "[same pup as the groom|^PetName]"]
  - ["[Anything staff should know|?CareNotes]?", "{CareNotes}. oh and [he doesn't like other dogs|SociableWithDogs=False]"]
  - ["How about {old:KennelName}?", "never {not:KennelName} again, came back with fleas"]
- name: "dog-walks"
  description: "Regular and one-off dog walking"
  intents:
  - name: "arrange-walk"
    description: "Send a walker"
    transactional: true
    required: [home, "walk-date", "dog-count"]
    optional: [length, "access-note"]
    say: ["I need a dog walker", "can someone walk my {dog-count} dogs {walk-date}", "a walk of {length} from {home} please", "stuck at work, dog needs taking out"]
    offer: ["Want a walker?"]
  slots:
  - name: home
    description: "Where does the dog live?"
    kind: address
    noun: ["address", "home address"]
    ask: ["Where do we collect from?", "Your address?"]
    say: ["we're at {home}", "collect from {home}", "{home}, green door"]
    part: ["from {home}"]
  - name: "walk-date"
    description: "Which day is the walk?"
    kind: date
    noun: ["day", "walk date"]
    ask: ["Which day?", "When do you need us?"]
    say: ["{walk-date} please", "I'm out all day {walk-date}", "need it {walk-date}"]
    part: ["{walk-date}"]
  - name: "dog-count"
    description: "How many dogs?"
    kind: count
    range: [1, 4]
    noun: ["number of dogs", "dog count"]
    ask: ["How many dogs?", "Just the one dog?"]
    say: ["{dog-count} dogs", "[just the one|dog-count=1]", "[a pair of spaniels|dog-count=2]"]
    part: ["for {dog-count} dogs"]
  - name: length
    description: "How long is the walk?"
    kind: duration
    values: ["20 minutes", "half an hour", "45 mins", "an hour", "90 minutes", "two hours", "15 min", "forty minutes"]
    noun: ["walk length", "duration"]
    ask: ["How long a walk?", "For how long?"]
    say: ["{length} is enough", "give them {length}", "about {length}"]
    part: ["for {length}"]
    any: ["any length, till they're tired"]
  - name: "access-note"
    description: "How does the walker get in?"
    kind: text
    values: ["key under the blue pot", "lockbox code 4471", "ask the neighbour at no. 6", "side gate is open", "buzz flat 3", "doorman has a key", "use the garage keypad", "spare key in the shed"]
    noun: ["access note", "entry instructions"]
    ask: ["How do we get in?", "Any entry instructions?"]
    say: ["{access-note}", "to get in, {access-note}", "tell the walker {access-note}"]
    part: ["({access-note})"]
    any: ["they can get in whichever way"]
  - name: walker
    description: "Who is assigned?"
    kind: person.other
    noun: ["walker", "assigned walker"]
    query: ["who's coming?", "who's the walker"]
    tell: ["{walker} will do the walk."]
  exchanges:
  - ["", "walk needed {walk-date}, {dog-count} dogs, {length}, {home}. {access-note}", "arrange-walk"]
  - ["For that breed we'd suggest {length}.", "[yep|+length]"]
  - ["[How many dogs|?dog-count]?", "{dog-count}. plus 3 cats but they walk themselves"]
  - ["I've noted \"{old:access-note}\".", "[delete that note|-access-note], I'll be home to let them in"]
  - ["[Which day|?walk-date]?", "[the day of the groom|^walk-date], tire him out first"]
  - ["Collecting from {old:home}.", "they're at my ex's this week, {home}"]
links:
- "groom.dog -> KennelStays.PetName"
- "KennelStays.PetName -> groom.dog"
- "groom.day -> dog-walks.walk-date"
