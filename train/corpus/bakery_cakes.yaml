business: bakery cake orders
services:
- name: celebrationCakes
  description: "Made-to-order cakes"
  intents:
  - name: browseDesigns
    description: "Suggest a cake design"
    transactional: false
    required: [occasion]
    optional: [flavour]
    offers: [design, price]
    say: ["I need cake ideas for {occasion}", "what cakes do you do?", "got any {flavour} designs", "looking for something for {occasion}, maybe {flavour}"]
    offer: ["Would you like to see designs?"]
  - name: orderCake
    description: "Order a cake"
    transactional: true
    required: [design, servings, readyBy]
    optional: [inscription, nutFree, flavour]
    say: ["I'd like to order a cake", "one {design} for {readyBy} please", "order it, big enough for {servings}", "can you bake the {design} with [Well Done You|inscription] on top"]
    offer: ["Shall I place the order?"]
  slots:
  - name: occasion
    description: "What is being celebrated, e.g. a christening"
    kind: text
    values: ["a 40th birthday", "a christening", "my dad's retirement", "a baby shower", "our anniversary", "a graduation", "an office leaving do", "Diwali"]
    noun: ["occasion", "celebration"]
    ask: ["What's the occasion?", "What are you celebrating?"]
    say: ["it's for {occasion}", "we've got {occasion} coming up", "the occasion is {occasion}"]
    part: ["for {occasion}"]
  - name: flavour
    description: "Sponge flavour"
    kind: category
    choices: {"chocolate": ["chocolate", "choc fudge", "cocoa"], "vanilla": ["vanilla", "plain sponge"], "lemon": ["lemon", "citrus"], "red_velvet": ["red velvet"]}
    noun: ["flavour", "sponge"]
    ask: ["Which flavour?", "What sponge would you like?"]
    say: ["{flavour} inside", "she loves {flavour}", "make it {flavour}"]
    part: ["in {flavour}"]
    any: ["any flavour, it's all cake"]
  - name: design
    description: "Catalogue design name"
    kind: item
    values: ["Rainbow Drip", "Dinosaur Island", "Naked Berry", "Gold Leaf Classic", "Unicorn Dream", "Football Pitch", "Vintage Heart", "Midnight Galaxy"]
    noun: ["design", "cake"]
    ask: ["Which design?", "Which cake caught your eye?"]
    say: ["the {design}", "I love the {design} one", "go with {design}"]
    part: ["in the {design} design"]
    tell: ["The {design} is popular."]
  - name: servings
    description: "Number of portions, e.g. 20"
    kind: people
    values: ["8", "12", "twenty", "25", "thirty", "40", "sixteen", "60"]
    noun: ["number of portions", "size"]
    ask: ["How many should it feed?", "How many portions?"]
    say: ["it has to feed {servings}", "{servings} slices", "about {servings} guests"]
    part: ["to serve {servings}"]
  - name: readyBy
    description: "Date the cake must be ready"
    kind: date
    noun: ["ready date", "collection day"]
    ask: ["When do you need it?", "Which day is it for?"]
    say: ["I need it {readyBy}", "have it ready {readyBy}", "collecting {readyBy}"]
    part: ["for {readyBy}"]
  - name: inscription
    description: "Words piped on top"
    kind: text
    values: ["Happy Birthday Mum", "Good Luck Priya", "40 and Fabulous", "Welcome Baby Leo", "We Will Miss You", "Congrats Dr Chen", "Sorry About Tuesday", "Finally!", "Ten More Years"]
    noun: ["inscription", "writing"]
    ask: ["What should it say?", "Any writing on top?"]
    say: ["write {inscription} on it", "it should say \"{inscription}\"", "pipe {inscription} in blue"]
    part: ["saying \"{inscription}\""]
    any: ["write whatever you like on it"]
  - name: nutFree
    description: "Must contain no nuts"
    kind: boolean
    noun: ["nut-free option", "nut restriction"]
    ask: ["Does it need to be nut free?", "Any need to avoid nuts?"]
    yes: ["no nuts at all", "one of the kids has a peanut allergy", "it must be nut free"]
    no: ["nuts are fine", "nobody has a nut allergy", "pile on the almonds"]
    part: ["[without nuts|nutFree=True]"]
    any: ["with or without nuts, no preference"]
  - name: price
    kind: money
    noun: ["price", "cost"]
    query: ["how much is that one?", "what's it cost"]
    tell: ["It starts at {price}."]
  exchanges:
  - ["", "hi!! need the {design} for {readyBy}, {flavour}, {servings} people, with \"{inscription}\" on it, [NO nuts|nutFree=True] 🎂", orderCake]
  - ["Our decorator suggests the {design}, which has 3 layers and hand-painted details.", "[oh that's the one|+design]. [how much|?price]?"]
  - ["It will read {old:inscription}.", "change that to {inscription}"]
  - ["[How many portions|?servings]?", "she's turning 9 and we've got {servings} coming"]
  - ["[Which flavour|?flavour]?", "he hates {not:flavour} so not that"]
  - ["Anything else?", "on second thoughts [leave the writing off|-inscription]"]
- name: CAKE_COURIER
  description: "Chilled van delivery for bakery orders"
  intents:
  - name: DELIVER
    description: "Deliver an order"
    transactional: true
    required: [DEST, DT, RCPT]
    optional: [EARLIEST, LATEST, SURPRISE]
    say: ["can you deliver it?", "send the cake to {DEST} {DT}", "I'd like it taken round to {RCPT}", "need delivery between {EARLIEST} and {LATEST}"]
    offer: ["Would you like it delivered?"]
  slots:
  - name: DEST
    description: "drop address"
    kind: address.destination
    noun: ["delivery address", "address"]
    ask: ["Where to?", "What's the address?"]
    say: ["it's going to {DEST}", "the party's at {DEST}", "bring it to {DEST}"]
    part: ["to {DEST}"]
  - name: DT
    description: "delivery date"
    kind: date
    noun: ["delivery day", "date"]
    ask: ["Which day?", "When should it arrive?"]
    say: ["deliver {DT}", "it needs to get there {DT}", "{DT} please"]
    part: ["{DT}"]
  - name: RCPT
    description: "who signs for it"
    kind: person.other
    noun: ["recipient", "contact"]
    ask: ["Who will receive it?", "Who should the driver ask for?"]
    say: ["ask for {RCPT}", "{RCPT} will take it in", "hand it to {RCPT}"]
    part: ["for {RCPT}"]
  - name: EARLIEST
    description: "window opens"
    kind: time.start
    noun: ["earliest time", "window start"]
    ask: ["What's the earliest we can come?", "From what time?"]
    say: ["not before {EARLIEST}", "someone's in from {EARLIEST}", "any time after {EARLIEST}"]
    part: ["after {EARLIEST}"]
    any: ["as early as you like"]
  - name: LATEST
    description: "window closes"
    kind: time.end
    noun: ["latest time", "cutoff"]
    ask: ["What's the latest?", "By what time?"]
    say: ["no later than {LATEST}", "must be there by {LATEST}", "before {LATEST} or it's pointless"]
    part: ["by {LATEST}"]
    any: ["no cutoff, late is fine"]
  - name: SURPRISE
    description: "do not phone ahead"
    kind: boolean
    noun: ["surprise", "no-call option"]
    ask: ["Is it a surprise?", "Should the driver avoid calling ahead?"]
    yes: ["it's a surprise so don't ring first", "don't call them, they've no idea", "keep it secret"]
    no: ["they know it's coming", "do phone ahead", "not a surprise"]
    part: ["[as a surprise|SURPRISE=True]"]
    any: ["ring ahead or don't, up to you"]
  - name: FEE
    kind: money
    noun: ["delivery fee", "charge"]
    query: ["what's delivery cost?", "is there a fee"]
    tell: ["Delivery is {FEE}."]
  exchanges:
  - ["", "deliver to {RCPT} at {DEST}, after {EARLIEST} but def before {LATEST}. [shh she doesn't know|SURPRISE=True]", DELIVER]
  - ["[Which day|?DT]?", "[the day it's ready|^DT]"]
  - ["We can promise it by {LATEST}, traffic permitting.", "[good enough|+LATEST]"]
  - ["Going to {old:DEST}.", "rain forecast so we've moved to {DEST}"]
  - ["[Who will receive it|?RCPT]?", "{RCPT} or {also:RCPT}, whoever opens the door"]
  - ["[Where to|?DEST]?", "will it survive 20 miles in a van though"]
links:
- "celebrationCakes.readyBy -> CAKE_COURIER.DT"
