business: car servicing and tyres
services:
- name: GarageBookings
  description: "Servicing and repairs at an independent garage"
  intents:
  - name: book_service
    description: "Book a car in for work"
    transactional: true
    required: [vehicle, job_type, drop_off_date]
    optional: [collect_date, courtesy_car, symptoms]
    say: ["I need to book my car in", "can you do {job_type} on my {vehicle}?", "the {vehicle} is due {job_type}, could I bring it {drop_off_date}", "car needs looking at, there's {symptoms}", "got any workshop space {drop_off_date}?"]
    offer: ["Shall I book the car in?"]
  slots:
  - name: vehicle
    description: "Make and model of the car"
    kind: item
    values: ["Ford Focus", "2016 Honda Civic", "Skoda Octavia estate", "Mini Cooper", "Toyota RAV4", "VW Golf", "Subaru Outback", "Fiat 500", "Nissan Leaf"]
    noun: ["car", "make and model"]
    ask: ["What do you drive?", "Which vehicle is it?"]
    say: ["it's a {vehicle}", "I drive a {vehicle}", "my wife's {vehicle}, the silver one"]
    part: ["on a {vehicle}", "for my {vehicle}"]
  - name: job_type
    description: "Work to be carried out"
    kind: category
    choices: {"Full service": ["a full service", "the big annual service", "a major service"], "Oil change": ["an oil change", "fresh oil and a filter"], "MOT": ["an MOT", "the yearly roadworthiness test"], "Diagnostic": ["a diagnostic", "a fault code read"]}
    noun: ["job", "type of work"]
    ask: ["What does it need?", "What work are we doing?"]
    say: ["it needs {job_type}", "just {job_type} thanks", "the dashboard says it's time for {job_type}"]
    part: ["for {job_type}"]
  - name: drop_off_date
    description: "Day the customer leaves the car with us"
    kind: date.start
    noun: ["drop-off day", "date in"]
    ask: ["When can you bring it in?", "Which day will you leave it with us?"]
    say: ["I'll bring it in {drop_off_date}", "I can leave it with you {drop_off_date}", "dropping off {drop_off_date}"]
    part: ["going in {drop_off_date}"]
  - name: collect_date
    description: "Day the customer wants the car back"
    kind: date.end
    noun: ["collection day", "date out"]
    ask: ["When do you need it back?", "Which day will you collect?"]
    say: ["I need it back by {collect_date}", "I'll fetch it {collect_date}", "has to be ready {collect_date}"]
    part: ["back by {collect_date}"]
    any: ["keep it as long as you like", "no rush on getting it back"]
  - name: courtesy_car
    description: "Whether a loan car is needed"
    kind: boolean
    noun: ["courtesy car", "loaner"]
    ask: ["Do you need a courtesy car?", "Will you want a loaner?"]
    yes: ["I'll need something to drive meanwhile", "can I borrow a car", "loaner please"]
    no: ["I can walk home, no loan car", "don't need a loaner", "my son will run me around so skip the courtesy car"]
    part: ["[with a loaner|courtesy_car=True]", "[no courtesy car|courtesy_car=False]"]
    any: ["loaner or not, I'm easy"]
  - name: symptoms
    description: "Anything the mechanic should look into"
    kind: text
    values: ["a grinding noise when braking", "a smell of petrol", "smoke from the exhaust", "a wobble at 60", "a squeaky fan belt", "a leak under the engine", "a flashing battery light", "a clunk in second gear"]
    noun: ["fault", "symptom"]
    ask: ["Noticed anything wrong?", "Any faults to check?"]
    say: ["there's {symptoms}", "I keep noticing {symptoms}", "tell the mechanic about {symptoms}"]
    part: ["and check out {symptoms}"]
    any: ["nothing in particular, check whatever"]
  - name: estimate
    description: "Expected cost with labour"
    kind: money
    noun: ["estimate", "cost"]
    query: ["what's that going to set me back?", "roughly how much?"]
    tell: ["We estimate {estimate}.", "It should come to about {estimate}."]
  exchanges:
  - ["", "hiya, my {vehicle} has done 84,000 miles and needs {job_type}. can drop it {drop_off_date} but must have it back {collect_date}, and [I'd need a loan car|courtesy_car=True]", book_service]
  - ["I have it coming in {old:drop_off_date}.", "ah no I'm working then. {drop_off_date} instead"]
  - ["[When do you need it back|?collect_date]?", "hang on, [how much is this likely to be|?estimate]"]
  - ["We're short-handed this week as one of the lads is off, but I could fit you in {drop_off_date} if that's any use.", "[go on then|+drop_off_date], and listen out for {symptoms}"]
  - ["Anything else?", "[scrap the collection date I gave|-collect_date], trip's been cancelled"]
  - ["[Which car is it|?vehicle]?", "sold the {old:vehicle} in June, it's a {vehicle} now"]
- name: tyreFinder
  description: "Find tyres in stock and get them fitted"
  intents:
  - name: searchTyres
    description: "Look up tyres for a vehicle"
    transactional: false
    required: [carModel]
    optional: [season]
    offers: [tyreName, unitPrice]
    say: ["I need new tyres", "what tires do you have for a {carModel}", "looking for {season} tyres to fit my {carModel}", "tread's nearly gone, what have you got?"]
    offer: ["Want me to look for tyres?"]
  - name: bookFitting
    description: "Reserve tyres and a fitting bay"
    transactional: true
    required: [tyreName, qty, fitDate]
    optional: [fitTime]
    say: ["get them fitted please", "I'll take {qty} of the {tyreName}", "can you put them on {fitDate} at {fitTime}", "book me a fitting"]
    offer: ["Would you like them fitted?"]
  slots:
  - name: carModel
    description: "e.g. \"Audi A3\""
    kind: item
    values: ["Audi A3", "Kia Sportage", "Vauxhall Corsa", "Ford F-150", "Mazda 3", "Tesla Model Y", "Volvo V60", "Jeep Wrangler"]
    noun: ["vehicle", "car model"]
    ask: ["What are they going on?", "Which car?"]
    say: ["they're for a {carModel}", "{carModel} with the standard wheels", "car's a {carModel}"]
    part: ["to fit a {carModel}"]
  - name: season
    description: "Tyre compound"
    kind: category
    choices: {"summer": ["summer", "warm weather"], "winter": ["winter", "snow", "cold weather"], "all_season": ["all-season", "year-round"]}
    noun: ["tyre type", "season"]
    ask: ["Summer, winter or all-season?", "What conditions are they for?"]
    say: ["{season} ones", "I want {season} rubber", "better go with {season} tires"]
    part: ["in a {season} compound"]
    any: ["any type that fits", "not fussed about the season"]
  - name: tyreName
    description: "Brand and pattern"
    kind: item
    values: ["Michelin Primacy 4", "Goodyear Vector", "Pirelli P Zero", "Hankook Kinergy", "Dunlop Sport Maxx", "Falken Ziex", "Nokian Snowproof", "Toyo Proxes"]
    noun: ["tyre", "brand"]
    ask: ["Which tyre would you like?", "Which brand shall we fit?"]
    say: ["the {tyreName} please", "I had {tyreName} last time and want them again", "go with {tyreName}"]
    part: ["using {tyreName}"]
    tell: ["We have the {tyreName} in stock."]
  - name: qty
    kind: count
    range: [1, 4]
    noun: ["quantity", "number of tyres"]
    ask: ["How many tyres?", "How many need replacing?"]
    say: ["I need {qty}", "[both fronts|qty=2]", "[the full set|qty=4]"]
    part: ["{qty} of them"]
  - name: fitDate
    description: "Fitting date"
    kind: date
    noun: ["fitting day", "date"]
    ask: ["What day suits?", "When shall we fit them?"]
    say: ["fit them {fitDate}", "{fitDate} is my day off, so then", "I can come {fitDate}"]
    part: ["fitted {fitDate}"]
  - name: fitTime
    description: "Bay slot"
    kind: time
    noun: ["time", "slot"]
    ask: ["What time?", "When will you arrive?"]
    say: ["I'll be there at {fitTime}", "{fitTime} if the bay's free", "about {fitTime}"]
    part: ["at {fitTime}"]
    any: ["any time that day", "whenever a bay is free"]
  - name: unitPrice
    description: "Price per tyre, fitted"
    kind: money
    noun: ["price each", "unit price"]
    query: ["how much per tyre?", "what do they cost each"]
    tell: ["They are {unitPrice} each."]
  exchanges:
  - ["", "hit a pothole doing 40 and shredded one 😩 what have u got for a {carModel}", searchTyres]
  - ["The {tyreName} is our best seller and very quiet on the motorway.", "[those will do|+tyreName], fit [all four|qty=4] {fitDate}", bookFitting]
  - ["How about the {old:tyreName}?", "hmm, I'd rather have {tyreName}"]
  - ["[What day|?fitDate] shall we fit them?", "[same day as the service|^fitDate], [any time|*fitTime]"]
  - ["[What time|?fitTime]?", "anything but {not:fitTime}, school run"]
  - ["[How many|?qty] do you need?", "let me go out and look, give me 2 mins"]
- name: "Breakdown Tow"
  description: "Recovery truck dispatch"
  intents:
  - name: "Request Tow"
    description: "Send a truck to move a car"
    transactional: true
    required: ["Stranded At", "Tow To", Mobile]
    optional: [Riders, "Cannot Roll"]
    say: ["I've broken down", "need a tow from {Stranded At} to {Tow To}", "car won't start, send a truck to {Stranded At}", "can someone recover my car? I'm on {Mobile}"]
    offer: ["Should I send a recovery truck?"]
  slots:
  - name: "Stranded At"
    description: "Where is the car now?"
    kind: address.origin
    noun: ["current location", "pickup spot"]
    ask: ["Where are you?", "Where's the car?"]
    say: ["I'm stuck outside {Stranded At}", "it died at {Stranded At}", "it's sitting at {Stranded At} with the hazards on"]
    part: ["from {Stranded At}"]
  - name: "Tow To"
    description: "Where should it be taken?"
    kind: address.destination
    noun: ["destination", "drop point"]
    ask: ["Where are we taking it?", "Where should it go?"]
    say: ["take it to {Tow To}", "my mechanic is at {Tow To}", "it needs to end up at {Tow To}"]
    part: ["to {Tow To}"]
  - name: Mobile
    description: "What number can the driver call?"
    kind: phone
    noun: ["mobile", "number"]
    ask: ["Best number for you?", "How can the driver reach you?"]
    say: ["ring {Mobile}", "my cell is {Mobile}", "battery's low but try {Mobile}"]
    part: ["call me on {Mobile}"]
  - name: Riders
    description: "How many people need a lift in the cab?"
    kind: people
    range: [1, 5]
    noun: ["number of riders", "headcount"]
    ask: ["How many of you are there?", "How many need a lift?"]
    say: ["there's {Riders} of us", "[I'm on my own|Riders=1]", "[me and my daughter|Riders=2]"]
    part: ["with {Riders} riding along"]
    any: ["doesn't matter how many seats the cab has"]
  - name: "Cannot Roll"
    description: "Is the car unable to roll on its wheels?"
    kind: boolean
    noun: ["locked wheels", "immobility"]
    ask: ["Are the wheels locked?", "Is it impossible to push?"]
    yes: ["the wheels are locked solid", "it won't budge even in neutral", "a wheel has come off so it can't be pushed"]
    no: ["it rolls fine", "we managed to push it to the side", "wheels turn ok"]
    part: ["[wheels seized|Cannot Roll=True]"]
    any: ["plan for either, rolling or not"]
  - name: Wait
    description: "How long until the truck arrives?"
    kind: duration
    noun: ["wait", "ETA"]
    query: ["how long will they be?", "what's the wait like"]
    tell: ["The truck is about {Wait} away."]
  exchanges:
  - ["", "HELP engine cut out at {Stranded At}, been here 45 mins, {Riders} of us. need towing to {Tow To}", "Request Tow"]
  - ["Taking it to {old:Tow To}, correct?", "no they're shut. {Tow To}"]
  - ["Please stand well back from the road and keep your hazards on. [What number can we reach you on|?Mobile]?", "{Mobile}. [how long|?Wait]??"]
  - ["[Are the wheels locked|?Cannot Roll]?", "[nope|Cannot Roll=False] just no power"]
  - ["I can take it to our yard at {Tow To}.", "[fine yes|+Tow To]"]
  - ["[Where are you|?Stranded At]?", "was on my way to Leeds, got as far as {Stranded At}"]
links:
- "GarageBookings.vehicle -> tyreFinder.carModel"
- "tyreFinder.carModel -> GarageBookings.vehicle"
- "GarageBookings.drop_off_date -> tyreFinder.fitDate"
