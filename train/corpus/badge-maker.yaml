business: enamel badges and laser engraving
services:
- name: EnamelPins
  description: "Custom enamel pin badges on backing cards"
  intents:
  - name: order_pins
    description: "Have a design made as pins"
    transactional: true
    required: [design_title, cards, pins_per_card, seller]
    optional: [pin_size, plating, budget]
    say: ["I want my drawing made into pins", "can you make enamel badges", "reorder {design_title} please", "we need merch people can wear on a lapel", "do {cards} cards of pins for me", "I'd like little metal brooches of our mascot"]
    offer: ["Would you like some pins made?"]
  slots:
  - name: design_title
    description: "Name of the artwork"
    kind: item
    values: ["Grumpy Toad", "Moon Moth", "Space Cat", "Tiny Teapot", "Ten Years Service", "Rainbow Snail", "Bookworm", "Sleepy Fox", "Cactus Hug", "Lucky Magpie", "Ghost Club", "Night Owl"]
    noun: ["design", "artwork name"]
    ask: ["Which design?", "What's the artwork called?", "Which file do we use?"]
    say: ["the {design_title} design", "use the file called {design_title}", "{design_title} sold out, that one", "the picture is {design_title}"]
    part: ["of {design_title}", "with the {design_title} artwork"]
  - name: seller
    description: "Customer's shop or brand"
    kind: venue
    values: ["Toad Hall Gifts", "Moth & Moon", "Catnap Studio", "Pin Pals", "Magpie Market", "Foxglove Paper", "Odd Owl", "Nia Draws", "Ghost Town Goods", "Little Wonders", "Kawaii Corner", "Inkwell"]
    noun: ["shop name", "brand"]
    ask: ["What's your shop called?", "Whose logo goes on the cards?", "Who's ordering?"]
    say: ["my shop's {seller}", "I sell as {seller}", "we're {seller}", "the brand is {seller}"]
    part: ["for {seller}", "sold by {seller}"]
  - name: cards
    description: "Backing cards, i.e. retail sets"
    kind: count
    values: ["25", "fifty", "60", "100", "150", "200", "thirty", "75", "300", "500", "40", "120"]
    noun: ["number of cards", "number of sets"]
    ask: ["How many cards?", "How many sets do you want to sell?", "How many packs?"]
    say: ["{cards} cards", "{cards} sets", "I reckon I can sell {cards} packs", "make up {cards} backers"]
    part: ["{cards} sets", "on {cards} cards"]
  - name: pins_per_card
    description: "Pins mounted on one card"
    kind: count
    range: [1, 6]
    noun: ["pins per card", "set size"]
    ask: ["How many pins on each?", "How many make a set?", "Pins per card?"]
    say: ["{pins_per_card} pins on each", "sets of {pins_per_card}", "[mount them in pairs|pins_per_card=2]", "[each on its own card|pins_per_card=1]", "[as trios|pins_per_card=3]"]
    part: ["{pins_per_card} to a card", "{pins_per_card} badges per set"]
  - name: pin_size
    description: "Widest dimension"
    kind: measure
    values: ["20mm", "25 mm", "30mm", "an inch", "1.25 inches", "35mm", "40 mm", "1.5 in", "2 inches", "3cm", "15mm", "50mm"]
    noun: ["pin size", "size"]
    ask: ["How big?", "What size at the widest?", "Pin size?"]
    say: ["{pin_size} across", "about {pin_size}", "scale it to {pin_size}", "{pin_size} at the widest"]
    part: ["at {pin_size}", "{pin_size} wide"]
  - name: plating
    description: "Metal finish"
    kind: category
    choices: {"gold": ["gold", "the shiny yellow metal", "a brassy finish"], "silver": ["silver", "chrome", "a bright steel look"], "black": ["black nickel", "gunmetal", "the dark finish"]}
    noun: ["plating", "metal finish"]
    ask: ["Which plating?", "What colour should the metal lines be?", "Gold, silver or black?"]
    say: ["{plating} please", "outline in {plating}", "it'd pop with {plating}", "I'm going for {plating}"]
    part: ["in {plating}", "edged with {plating}"]
    any: ["any metal colour"]
  - name: budget
    description: "Max spend"
    kind: money
    values: ["£150", "$200", "300", "£425", "$600", "100", "250 euros", "£90", "500 bucks", "$350", "200", "£800"]
    noun: ["budget", "max spend"]
    ask: ["Budget?", "What can you put into it?", "How much have you raised?"]
    say: ["the crowdfunder made {budget} so that's the limit", "I can spend {budget}", "no more than {budget} in cost", "{budget} is all I've saved"]
    part: ["for under {budget}", "with {budget} to spend"]
  exchanges:
  - ["", "hiii it's {seller}! {design_title} pins pls, {pin_size}, {plating}, {cards} cards with {pins_per_card} on each, max {budget}", order_pins]
  - ["", "Could I have badges in sets of {pins_per_card}? I'd want {cards} sets.", order_pins]
  - ["[Which design|?design_title]?", "{design_title} by {seller}"]
  - ["[Who's ordering|?seller]?", "{seller}"]
  - ["[What's your shop called|?seller]?", "still choosing a name! the pin is {design_title}"]
  - ["[How many cards|?cards]?", "{cards}, if {budget} covers it"]
  - ["[How many make a set|?pins_per_card]?", "{pins_per_card}"]
  - ["[Budget|?budget]?", "{budget} and I need at least {cards} packs"]
  - ["{old:cards} cards of {old:pins_per_card}, {old:design_title}, {old:pin_size}.", "nearly, {pins_per_card} on each"]
  - ["{old:design_title} for {old:seller}, in {old:plating}.", "wrong file sorry, {design_title}"]
  - ["The whiskers will get lost unless we go to {pin_size}.", "[ok do that|+pin_size]"]
  - ["The mould fee is waived at {cards} cards.", "tempting... I'll sleep on it"]
  - ["[Which plating|?plating]?", "not {not:plating}, it scratched on my last batch"]
  - ["Anything more?", "nope! I saw {old:seller} has loads of followers, one day that'll be me"]
- name: laserSlots
  description: "Book time on the workshop's laser cutter with a tutor"
  intents:
  - name: findTutor
    description: "Find someone to supervise"
    transactional: false
    required: [material]
    offers: [tutor, rate]
    say: ["who can teach me the laser?", "I want to learn to cut {material}", "is there anyone to show me the engraver", "I've never used a laser cutter and need a guide", "which tutors know {material}", "looking for an induction on the machine"]
    offer: ["Shall I find you a laser tutor?"]
  - name: bookLaser
    description: "Reserve supervised sessions"
    transactional: true
    required: [tutor, sessionCount, sessionMins, startsOn]
    optional: [studioName, bookedBy]
    say: ["book me on the laser", "reserve {sessionCount} sessions with {tutor}", "I need machine time", "put me in the diary for the cutter", "I'd like to come in and engrave my own", "lock in those laser slots"]
    offer: ["Want me to book the laser?"]
  slots:
  - name: material
    description: "What will be cut"
    kind: category
    choices: {"wood": ["wood", "birch ply", "MDF", "walnut veneer"], "plastic": ["plastic", "acrylic", "perspex"], "textile": ["textiles", "felt", "denim"], "paper": ["paper", "card stock", "mount board"]}
    noun: ["material", "stock"]
    ask: ["What are you cutting?", "Which material?", "What will you bring to put in the machine?"]
    say: ["I work in {material}", "{material} mostly", "I'll bring {material}", "it's a project in {material}"]
    part: ["for {material}", "working with {material}"]
  - name: tutor
    description: "Supervising tutor"
    kind: person.other
    values: ["Noor", "Declan", "Suki", "Hal Brandt", "Esme", "Kofi", "Ana Reyes", "Tobias", "Mei", "Rafi", "Jo Whitlock", "Stellan"]
    noun: ["tutor", "supervisor"]
    ask: ["Which tutor?", "Who would you like beside you?", "With whom?"]
    say: ["with {tutor}", "I'd like {tutor} to teach me", "{tutor} showed me last time, same again", "put me with {tutor}"]
    part: ["with {tutor}", "supervised by {tutor}"]
    tell: ["How about {tutor}?", "{tutor} knows that material well."]
  - name: rate
    description: "Price per session"
    kind: money
    values: ["£20", "$35", "£30", "£18", "$45", "25 euros", "£40", "$28", "£24", "$50", "£15", "$32"]
    noun: ["rate", "session price"]
    query: ["what do they charge?", "how much a session"]
    tell: ["They charge {rate} a session."]
  - name: sessionCount
    description: "How many sessions"
    kind: count
    values: ["2", "three", "4", "five", "6", "eight", "10", "twelve", "15", "two", "20", "seven"]
    noun: ["number of sessions", "session count"]
    ask: ["How many sessions?", "How many times will you come?", "How many slots?"]
    say: ["{sessionCount} sessions", "I'll come {sessionCount} times", "{sessionCount} slots", "a course of {sessionCount}"]
    part: ["{sessionCount} times", "for {sessionCount} sessions"]
  - name: sessionMins
    description: "Minutes per session"
    kind: count
    choices: {"15": ["15", "fifteen"], "20": ["20", "twenty"], "30": ["30", "thirty"], "45": ["45", "forty-five"], "60": ["60", "sixty"], "90": ["90", "ninety"]}
    noun: ["session length", "minutes"]
    ask: ["How many minutes each?", "How long at a time?", "What length of slot?"]
    say: ["{sessionMins} minutes each", "[half an hour|sessionMins=30] at a time", "[an hour|sessionMins=60] each", "{sessionMins} min slots", "[an hour and a half|sessionMins=90] per visit"]
    part: ["{sessionMins} minutes a time", "lasting {sessionMins} mins"]
  - name: startsOn
    description: "First session date"
    kind: date.start
    noun: ["start date", "first session"]
    ask: ["Starting when?", "When's your first free day?", "Date of the first one?"]
    say: ["start {startsOn}", "first one {startsOn}", "I'm free from {startsOn}", "begin {startsOn} please"]
    part: ["from {startsOn}", "starting {startsOn}"]
  - name: studioName
    description: "Customer's business"
    kind: venue
    values: ["Catnap Studio", "Pin Pals", "Foxglove Paper", "Odd Owl", "Nia Draws", "Burnt Edge", "Little Wonders", "Inkwell", "Ply Guys", "Esme & Oak", "Cut Above Crafts", "Maker Mo"]
    noun: ["business name", "studio"]
    ask: ["Business name?", "Which studio are you from?", "What name for the invoice?"]
    say: ["my business is {studioName}", "invoice {studioName}", "I run {studioName}", "it's for my brand, {studioName}"]
    part: ["billed to {studioName}", "for {studioName}"]
  - name: bookedBy
    description: "Person attending"
    kind: person
    noun: ["name", "attendee"]
    ask: ["Your name?", "Who's attending?", "Who should reception expect?"]
    say: ["I'm {bookedBy}", "name's {bookedBy}", "expect {bookedBy}, that's me", "the learner is {bookedBy}"]
    part: ["in the name of {bookedBy}", "attendee {bookedBy}"]
  exchanges:
  - ["", "I'm {bookedBy} from {studioName}, please book the laser with {tutor}, {sessionCount} sessions of {sessionMins} minutes from {startsOn}", bookLaser]
  - ["", "who could show me how to laser {material}?", findTutor]
  - ["How about {tutor}? {rate} a session.", "[yes please|+tutor], {sessionMins} mins x {sessionCount}", bookLaser]
  - ["{tutor} is very patient and charges {rate}.", "anyone cheaper?"]
  - ["There's {tutor}.", "[what's the cost|?rate]"]
  - ["[How many sessions|?sessionCount]?", "{sessionCount}, [three quarters of an hour|sessionMins=45] each"]
  - ["[How long at a time|?sessionMins]?", "{sessionMins}"]
  - ["[How many slots|?sessionCount]?", "{sessionCount}"]
  - ["[Who's attending|?bookedBy]?", "{bookedBy}, and I'd like {tutor} teaching"]
  - ["{old:sessionCount} sessions of {old:sessionMins} minutes with {old:tutor}.", "length's fine, but {sessionCount} of them"]
  - ["{old:bookedBy} with {old:tutor}, {old:sessionMins} minutes, from {old:startsOn}.", "can they be {sessionMins} instead"]
  - ["The lens is being replaced, so the first opening is {startsOn}.", "[I can wait till then|+startsOn]"]
  - ["[Business name|?studioName]?", "[same shop as the pins|^studioName]"]
  - ["[Which tutor|?tutor]?", "my friend {old:bookedBy} recommended someone, let me text her"]
links:
- "EnamelPins.seller -> laserSlots.studioName"
- "laserSlots.studioName -> EnamelPins.seller"
