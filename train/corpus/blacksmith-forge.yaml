business: blacksmiths' guild
services:
- name: ForgeDays
  description: "One-day blacksmithing classes"
  intents:
  - name: FindForge
    description: "Find a forge that teaches beginners"
    transactional: false
    required: [nearTown]
    optional: [project]
    offers: [forge, smith]
    say: ["where can I try blacksmithing near {nearTown}?", "I want to hit hot metal with a hammer", "any forges where I could make {project}", "looking for a smithing class", "who teaches anvil work in {nearTown}", "I'd like to learn to forge"]
    offer: ["Shall I find a teaching forge?"]
  - name: BookAnvil
    description: "Book places on a class"
    transactional: true
    required: [forge, classDate, strikers]
    optional: [watchers, leadName]
    say: ["book a day at {forge}", "we'll take {strikers} anvils {classDate}", "reserve the blacksmithing class", "get us on the course at {forge}", "sign me up to swing a hammer", "I'd like to book the forge day under {leadName}"]
    offer: ["Would you like to book an anvil?"]
  slots:
  - name: nearTown
    description: "Town to search around"
    kind: city
    noun: ["town", "area"]
    ask: ["Near which town?", "Where are you coming from?", "Which area?"]
    say: ["we're near {nearTown}", "not too far from {nearTown}", "{nearTown}", "I'll be staying in {nearTown}"]
    part: ["near {nearTown}", "in {nearTown}"]
  - name: project
    description: "What the student makes"
    kind: category
    choices: {"knife": ["a knife", "a blade for the kitchen", "something to slice onions with"], "poker": ["a poker", "a tool for prodding the fire", "a fireside iron"], "axe": ["an axe", "a hatchet", "something to split kindling"]}
    noun: ["project", "thing to make"]
    ask: ["What would you like to make?", "What do you want to take home?", "Knife, poker or axe?"]
    say: ["I want to make {project}", "I'd like to come home with {project}", "{project} would be great", "teach me to forge {project}"]
    part: ["to make {project}", "making {project}"]
    any: ["I don't mind what I make"]
  - name: forge
    description: "Name of the smithy"
    kind: venue
    values: ["Wayland's Smithy Works", "Black Dog Forge", "The Old Smiddy", "Ember & Iron", "Anvil Green", "Hammerpond", "Firebrick Studio", "Three Nails", "Copperhead Forge", "Bellows Yard", "Cinder Lane", "Vulcan Shed"]
    noun: ["forge", "smithy"]
    ask: ["Which forge?", "Where would you like the class?", "Which smithy?"]
    say: ["{forge} please", "we'll go to {forge}", "the class at {forge}", "I've driven past {forge}, let's do that one"]
    part: ["at {forge}", "out at {forge}"]
    tell: ["{forge} takes beginners.", "There's {forge}."]
  - name: classDate
    description: "Class day"
    kind: date
    noun: ["class date", "day"]
    ask: ["Which day?", "When would you like to come?", "When shall they light the fire for you?"]
    say: ["we can come {classDate}", "{classDate} please", "the class {classDate}", "everyone's free {classDate}"]
    part: ["for {classDate}", "coming {classDate}"]
  - name: strikers
    description: "People forging"
    kind: people
    range: [1, 6]
    noun: ["number of students", "number forging"]
    ask: ["How many are forging?", "How many anvils?", "How many will hold a hammer?"]
    say: ["{strikers} of us want a go", "{strikers} will be hammering", "[only I am taking part|strikers=1]", "{strikers} students"]
    part: ["for {strikers} students", "with {strikers} forging"]
  - name: watchers
    description: "People only watching"
    kind: count
    range: [0, 4]
    noun: ["number of spectators", "spectators"]
    ask: ["How many spectators?", "Anyone just looking on? How many?", "How many behind the rope?"]
    say: ["{watchers} just watching", "{watchers} will stand back and take photos", "[nobody's spectating|watchers=0]", "{watchers} onlookers"]
    part: ["plus {watchers} watching", "and {watchers} spectators"]
  - name: leadName
    description: "Name on the booking"
    kind: person
    noun: ["name", "booking name"]
    ask: ["What name for the booking?", "Who's organising?", "Who should they expect?"]
    say: ["under {leadName}", "I'm {leadName}", "{leadName} is organising", "tell them to expect {leadName}"]
    part: ["under {leadName}", "in the name of {leadName}"]
  - name: smith
    description: "Teaching smith"
    kind: person.other
    values: ["Bram", "Freya Holt", "Big Owen", "Takeshi", "Mel Garrick", "Silas", "Aoife", "Gunnar Berg", "Ruth", "Abe Colter", "Danuta", "Joss Wick"]
    noun: ["smith", "tutor"]
    query: ["who's the smith?", "who would teach us"]
    tell: ["{smith} teaches there.", "The smith is {smith}."]
  exchanges:
  - ["", "Stag do: {forge}, {classDate}, {strikers} making {project} and {watchers} only watching. Name's {leadName}.", BookAnvil]
  - ["", "always wanted to forge {project}, is there anywhere round {nearTown}", FindForge]
  - ["There's {forge}, where {smith} teaches. Lunch is included.", "[that's the one for us|+forge]"]
  - ["{forge} takes beginners.", "will I need to be strong? I've got wrists like breadsticks"]
  - ["[How many are forging|?strikers]?", "{watchers} won't touch a hammer, {strikers} will"]
  - ["{old:forge}, {old:classDate}, {old:strikers} students and {old:watchers} spectators.", "nearly, {watchers} looking on"]
  - ["They have space {classDate}.", "[we could do that|+classDate]"]
  - ["[Which forge|?forge]?", "{forge}, just outside {nearTown}"]
  - ["I'd try {forge}.", "[who teaches there|?smith]"]
  - ["[What do you want to take home|?project]?", "my brother made {old:project}, so I'll do {project}"]
  - ["[Who's organising|?leadName]?", "me, {leadName}. it's for {old:leadName}'s 40th but keep that name off it"]
  - ["Booked. Wear cotton and boots.", "my great grandad shod carthorses so it's in the blood"]
  - ["Class at {old:forge} for {old:strikers}.", "{strikers} hammering now, and move it to {classDate}"]
  - ["[Which day|?classDate]?", "waiting on the group chat"]
- name: house_sign_commission
  description: "Hand-forged house name signs"
  intents:
  - name: order_sign
    description: "Commission an iron name sign"
    transactional: true
    required: [house_name, house_town, cust]
    optional: [maker, motif, fitting]
    say: ["I'd like an iron sign for my house", "can you forge a plate reading {house_name}?", "the postman can never find us, we need the name on the gate", "commission a house sign from {maker}", "I want a wrought name board with {motif} on it", "order a sign for {house_name}, {house_town}"]
    offer: ["Would you like a forged house sign?"]
  slots:
  - name: house_name
    description: "name to be lettered"
    kind: venue
    values: ["Dunroamin", "The Larches", "Fox Hollow", "Seaview", "Badger's End", "Tŷ Gwyn", "Orchard House", "Casa Luna", "The Old Dairy", "Wit's End", "Bramble Cottage", "Kestrel Ranch"]
    noun: ["house name", "wording"]
    ask: ["What's the house called?", "What should it say?", "What are we lettering?"]
    say: ["it should read {house_name}", "the house is {house_name}", "we've named the place {house_name}", "spell out {house_name}"]
    part: ["reading {house_name}", "saying {house_name}"]
  - name: house_town
    description: "town for delivery"
    kind: city
    noun: ["town", "delivery town"]
    ask: ["Which town is the house in?", "Where is it going?", "Where do we deliver?"]
    say: ["the house is in {house_town}", "deliver to {house_town}", "it's going to {house_town}", "we're on the edge of {house_town}"]
    part: ["in {house_town}", "delivered to {house_town}"]
  - name: cust
    description: "customer"
    kind: person
    noun: ["name", "customer name"]
    ask: ["Your name?", "Who's ordering?", "Who do we send the drawing to?"]
    say: ["I'm {cust}", "send the drawing to {cust}", "{cust} is paying", "order for {cust}"]
    part: ["for {cust}", "billed to {cust}"]
  - name: maker
    description: "smith wanted"
    kind: person.other
    values: ["Bram", "Freya Holt", "Silas", "Aoife", "Gunnar Berg", "Ruth", "Col Tanner", "Ines", "Walt", "Meg Ferris", "Ondrej", "Tam"]
    noun: ["smith", "maker"]
    ask: ["Which smith?", "Who should make it?", "Whose work do you like?"]
    say: ["have {maker} make it", "{maker} did our gate, so them again", "I like {maker}'s scrollwork", "it should come off {maker}'s anvil"]
    part: ["forged by {maker}", "made by {maker}"]
    any: ["any of the smiths"]
  - name: motif
    description: "decoration"
    kind: text
    values: ["a running hare", "oak leaves", "a cockerel", "two cats", "a sailing ship", "a thistle", "a crescent moon", "a wren", "ivy", "a tractor", "a dragon", "wheat ears"]
    noun: ["motif", "decoration"]
    ask: ["Any decoration?", "What goes above the letters?", "Would you like a picture on it? Of what?"]
    say: ["put {motif} on top", "decorate it with {motif}", "{motif} in the corner", "I'd love {motif} worked in"]
    part: ["topped with {motif}", "featuring {motif}"]
    any: ["whatever decoration the smith likes"]
  - name: fitting
    description: "smith installs it"
    kind: boolean
    noun: ["fitting", "installation"]
    ask: ["Do you want it fitted?", "Shall we put it up for you?", "Should the smith bring a drill?"]
    yes: ["I don't own a drill", "please put it up too", "I'm past going up ladders", "include installation"]
    no: ["I'll screw it up myself", "my son-in-law will hang it", "supply only", "just leave it in the porch"]
    part: ["[fitted|fitting=True]", "[supply only|fitting=False]"]
  exchanges:
  - ["", "I'm {cust} and we've just bought {house_name} in {house_town}. Could {maker} do a sign with {motif}, [and come and hang it|fitting=True]?", order_sign]
  - ["", "iron sign pls. {house_name}. were in {house_town}", order_sign]
  - ["[What should it say|?house_name]?", "{house_name}. the last owners called it {old:house_name}, dreadful"]
  - ["[Where is it going|?house_town]?", "{house_town}, but don't put that on the sign, only {house_name}"]
  - ["People often choose {motif}.", "[that would look lovely|+motif]"]
  - ["We could add {motif}.", "next door have that. hmm"]
  - ["{old:house_name} with {old:motif}, by {old:maker}, for {old:cust}.", "my wife says {motif} instead"]
  - ["[Should the smith bring a drill|?fitting]?", "[no I'm handy enough|fitting=False]"]
  - ["[Your name|?cust]?", "[as on the class booking|^cust]"]
  - ["{maker} does the finest lettering.", "[let it be them|+maker]"]
  - ["Topped with {old:motif}.", "[drop the decoration|-motif], plain is classier"]
  - ["It's ordered.", "the wooden one rotted in two winters"]
  - ["[Who's ordering|?cust]?", "{cust}, and I'd like {maker} to make it"]
  - ["Reading {old:house_name}, going to {old:house_town}.", "Sorry, not {old:house_town}. {house_town}."]
links:
- "ForgeDays.leadName -> house_sign_commission.cust"
- "house_sign_commission.cust -> ForgeDays.leadName"
- "house_sign_commission.house_town -> ForgeDays.nearTown"
- "ForgeDays.smith -> house_sign_commission.maker"
