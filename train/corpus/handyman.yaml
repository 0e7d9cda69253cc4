business: handyman agency
services:
- name: odd_jobs
  description: "Small household repairs by the hour"
  intents:
  - {name: find_handyperson, description: "See who can take a small job", transactional: false, required: [task, zip], offers: [pro, hourly], say: ["who could {task} for me?", "I need a handyman near {zip}", "got a little job nobody else will come out for", "looking for someone with a toolbox and an hour to spare", "anybody around who does odd jobs", "find me someone to {task}"], offer: ["Want me to look for a handyperson?"]}
  - {name: book_handyperson, description: "Book them", transactional: true, required: [pro, street_addr, when, client], optional: [task, has_ladder], say: ["book {pro} for the odd job", "have them come fix it {when}", "lock in the handyman", "send {pro} over to {street_addr}", "let's schedule that little repair", "I'd like to hire them for an hour"], offer: ["Should I book them?"]}
  slots:
  - {name: task, description: "The job, in the client's words", kind: text, values: ["hang a heavy mirror", "fix a sticking door", "reseal the bath", "put up a curtain pole", "fit a cat flap", "patch a hole in the drywall", "replace a loose stair tread", "mount a baby gate", "silence a squeaky floorboard", "rehang a cupboard door", "regrout the shower", "put up some shelves"], noun: ["job", "task"], ask: ["What needs doing?", "What's the job?", "What would they be tackling?"], say: ["I need someone to {task}", "just to {task}", "they'd have to {task}", "can they {task}"], part: ["to {task}", "who can {task}"]}
  - {name: zip, description: "Postal code", kind: postcode, noun: ["zip code", "postcode"], ask: ["Zip code?", "What area are you in?", "Postcode?"], say: ["we're in {zip}", "{zip} here", "my zip's {zip}", "close to {zip}"], part: ["in {zip}", "near {zip}"]}
  - {name: pro, description: "The handyperson", kind: person.other, values: ["Walt", "Jacinta", "Bogdan", "Ray Castillo", "Sue", "Emeka", "Old Pete", "Lena Fischer", "Duc", "Morag", "Curtis Bell", "Anil"], noun: ["handyperson", "pro"], ask: ["Who do you want?", "Which of our people?", "Anyone you've used before?"], say: ["send {pro}", "{pro} was great last time, them again", "I want {pro} on it", "is {pro} free? book them"], part: ["with {pro}", "done by {pro}"], tell: ["How about {pro}?", "{pro} can do that.", "I've got {pro}."]}
  - {name: hourly, description: "Rate per hour", kind: money, values: ["£30", "$45", "£25", "$60", "£38", "€35", "$55", "£42", "$75", "£28", "forty dollars", "£50"], noun: ["hourly rate", "rate"], query: ["what's the hourly?", "how much do they charge?"], tell: ["The rate is {hourly} an hour."]}
  - {name: street_addr, description: "Client's home", kind: address, values: ["216 Carpenter Street", "Crooked Cottage, Bell Lane", "Apt 5F, 90 Bergen Street", "33 Joiners Court", "The Nook", "7745 Maple Ridge", "Flat 12, Attlee House", "Hazeldene, School Road", "48 Turner Street", "The Annexe, Grange Farm", "1 Lock View", "509 East 3rd Street"], noun: ["address", "street address"], ask: ["Street address?", "Where do they go?", "Where's home?"], say: ["I live at {street_addr}", "it's {street_addr}", "buzz {street_addr}", "they'll find me at {street_addr}"], part: ["at {street_addr}", "to {street_addr}"]}
  - {name: when, description: "Date of the visit", kind: date, noun: ["date", "day"], ask: ["What day?", "When's good for you?", "When should they show up?"], say: ["{when} is good", "have them come {when}", "I'm home {when}", "can we do {when}"], part: ["{when}", "for {when}"]}
  - {name: client, description: "Who is booking", kind: person, noun: ["name", "client name"], ask: ["Your name?", "Who should they ask for?", "What name's on the buzzer?"], say: ["I'm {client}", "buzzer says {client}", "they'll be working for {client}", "this is {client}"], part: ["for {client}", "under {client}"]}
  - {name: has_ladder, description: "Client can lend a stepladder", kind: boolean, noun: ["ladder on site", "stepladder"], ask: ["Do you have a ladder?", "Is there something to stand on?", "Can they leave their steps at home?"], yes: ["there are steps in the garage they can use", "I own a stepladder", "they can borrow my ladder", "we've got a tall pair of steps"], no: ["all I have is a wobbly chair", "they'll need their own steps", "no ladder here", "lent my ladder out and never saw it again"], part: ["[using my stepladder|has_ladder=True]", "[bringing their own ladder|has_ladder=False]"]}
  exchanges:
  - ["", "My husband's been promising to {task} since 2021. Who do you have in {zip}?", find_handyperson]
  - ["", "{client} at {street_addr}, want {pro} {when} to {task}. [got a ladder here|has_ladder=True]", book_handyperson]
  - ["How about {pro}? The rate is {hourly} an hour.", "[works for me|+pro], book it {when}", book_handyperson]
  - ["I've got {pro}, at {hourly} an hour.", "kinda steep. anyone else?"]
  - ["There's {pro}, {also:pro} or {also:pro}.", "[the third|+pro]"]
  - ["{pro} can do that.", "[what do they charge|?hourly], and is there a minimum?"]
  - ["I'd suggest {pro}.", "let me run it by my roommate"]
  - ["[What's the job?|?task]", "It's silly really. I just want someone to [get the loft hatch to stay shut|task]"]
  - ["[What needs doing?|?task]", "oh lord where do I start"]
  - ["[Who should they ask for?|?client]", "tell {pro} to ask for {client}"]
  - ["[Who do you want?|?pro]", "I am {client} and I am wanting {pro} please"]
  - ["To confirm, {old:pro} is coming to {old:client} at {old:street_addr} {old:when}.", "it should be under {client}, rest is fine"]
  - ["[Is there something to stand on?|?has_ladder]", "[not unless you count the toilet|has_ladder=False]"]
  - ["They have a gap {when}.", "[I can make that work|+when]. I'm at {street_addr}"]
- name: FlatPackBuild
  description: "Assembly of boxed furniture"
  intents:
  - {name: BookAssembly, description: "Have furniture put together", transactional: true, required: [Product, BuildAddr, BuildDate], optional: [Retailer, Units, BoxesEach, WallFix], say: ["can someone put my {Product} together", "I've a pile of boxes and an Allen key and I give up", "need flat-pack assembled {BuildDate}", "bought furniture from {Retailer} and it came in bits", "the instructions are all pictures, please build it for me", "furniture assembly at {BuildAddr}"], offer: ["Shall I book an assembler?"]}
  - {name: MoveAssembly, description: "Change the assembly date", transactional: true, required: [BookingId, BuildDate], say: ["the furniture delivery's late so I need to move the build", "switch {BookingId} to {BuildDate}", "can the assembler come another day", "boxes haven't come, rebook the assembly", "reschedule my flat-pack booking", "could it be built {BuildDate} instead"], offer: ["Want to move the assembly?"]}
  slots:
  - {name: Product, description: "What is to be built", kind: item, values: ["Pax wardrobe", "Billy bookcase", "Malm dresser", "bunk bed", "Hemnes daybed", "standing desk", "Kallax unit", "Hudson sideboard", "ottoman bed", "Camden shoe cabinet", "cot", "Oslo TV stand"], noun: ["product", "furniture"], ask: ["What are we building?", "What's pictured on the box?", "Which product?"], say: ["it's the {Product}", "a {Product}", "the box says {Product}", "we bought the {Product}"], part: ["for the {Product}", "to build a {Product}"]}
  - {name: Retailer, description: "Shop it came from", kind: venue, values: ["IKEA", "Argos", "Wayfair", "Target", "Dunelm", "John Lewis", "Habitat", "Costco", "West Elm", "JYSK", "Next Home", "Walmart"], noun: ["retailer", "store"], ask: ["Where's it from?", "Which store?", "Who sold it to you?"], say: ["it's from {Retailer}", "got it at {Retailer}", "{Retailer} delivered it", "ordered off {Retailer}"], part: ["from {Retailer}", "bought at {Retailer}"]}
  - {name: BuildAddr, description: "Where to assemble", kind: address, noun: ["address", "assembly address"], ask: ["Address?", "Where are the boxes?", "Where do we build it?"], say: ["they're stacked in the hall at {BuildAddr}", "build it at {BuildAddr}", "I'm at {BuildAddr}", "new place, {BuildAddr}"], part: ["at {BuildAddr}", "in {BuildAddr}"]}
  - {name: BuildDate, description: "Assembly day", kind: date, noun: ["assembly date", "day"], ask: ["Which day?", "When should it be built?", "When do you want the assembler?"], say: ["build it {BuildDate}", "{BuildDate} would be great", "come {BuildDate}", "put it together {BuildDate}"], part: ["{BuildDate}", "built {BuildDate}"]}
  - {name: Units, description: "Finished pieces of furniture", kind: count, range: [1, 6], noun: ["number of pieces", "units"], ask: ["How many are we building?", "How many finished pieces?", "How many did you buy?"], say: ["{Units} of them", "we bought {Units}", "{Units} to build", "{Units} identical ones"], part: ["{Units} of them", "times {Units}"]}
  - {name: BoxesEach, description: "Cartons per piece", kind: count, noun: ["boxes per piece", "cartons each"], ask: ["How many boxes does each come in?", "Cartons per piece?", "The label says box 1 of how many?"], say: ["each comes in {BoxesEach} boxes", "{BoxesEach} cartons apiece", "it's {BoxesEach} packages per item", "{BoxesEach} to each one"], part: ["{BoxesEach} boxes each", "in {BoxesEach} cartons apiece"]}
  - {name: WallFix, description: "Anchor it to the wall", kind: boolean, noun: ["wall fixing", "anchoring"], ask: ["Should it be fixed to the wall?", "Might anyone climb on it?", "Shall we fit the anti-tip straps?"], yes: ["our toddler climbs everything so it mustn't tip", "screw it to the wall", "we get earthquakes, strap it", "anchor it please"], no: ["we're not allowed to drill", "leave it freestanding", "I like to move things around so no brackets", "no holes in my new plaster"], part: ["[secured to the wall|WallFix=True]", "[left freestanding|WallFix=False]"]}
  - {name: BookingId, description: "Our booking id", kind: code, noun: ["booking id", "reference"], ask: ["Booking id?", "What's the code on our confirmation?", "Which booking?"], say: ["it's {BookingId}", "booking {BookingId}", "your email has {BookingId}", "id {BookingId}"], part: ["booking {BookingId}", "ref {BookingId}"]}
  exchanges:
  - ["", "Need {Units} x {Product} from {Retailer} built at {BuildAddr} {BuildDate}. {BoxesEach} boxes each. [Twins are 2 so bolt them to the wall|WallFix=True]", BookAssembly]
  - ["Your handyperson is booked. Anything else?", "also need a {Product} assembled, [same address|^BuildAddr]", BookAssembly]
  - ["", "Delivery slipped AGAIN. Move {BookingId} from {old:BuildDate} to {BuildDate}", MoveAssembly]
  - ["[What are we building?|?Product]", "{Retailer} {Product}"]
  - ["[Who sold it to you?|?Retailer]", "nearly went to {old:Retailer} but {Retailer} had a sale"]
  - ["[How many are we building?|?Units]", "{Units}, with {BoxesEach} cartons to each"]
  - ["[The label says box 1 of how many?|?BoxesEach]", "{BoxesEach}"]
  - ["So {old:Units} pieces, {old:BoxesEach} boxes each, {old:BuildDate}. Right?", "nearly, it's {BoxesEach} for each"]
  - ["I have a {old:Product} from {old:Retailer} at {old:BuildAddr}.", "no it came from {Retailer}"]
  - ["[When should it be built?|?BuildDate]", "it's delivered {old:BuildDate}, so {BuildDate} to be safe"]
  - ["For anything that tall we recommend [fixing it to the wall|WallFix=True].", "[makes sense, do it|+WallFix]"]
  - ["An assembler is free {BuildDate}.", "what if there's a screw missing, do I still pay"]
  - ["[Shall we fit the anti-tip straps?|?WallFix]", "[I'd lose my deposit|WallFix=False]"]
  - ["[Which booking?|?BookingId]", "the shop's order is {old:BookingId} but yours is {BookingId}"]
links:
- "odd_jobs.street_addr -> FlatPackBuild.BuildAddr"
- "FlatPackBuild.BuildAddr -> odd_jobs.street_addr"
