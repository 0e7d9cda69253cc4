business: yarn mill
services:
- name: YarnWholesale
  description: "Mill yarns for wool shops"
  intents:
  - name: findShade
    description: "Look through the shade card"
    transactional: false
    required: [weight]
    offers: [shade, skeinPrice]
    say: ["what colours do you have in?", "show me your shades in {weight}", "I want something new for the autumn window", "which colourways are selling", "got any {weight} in stock?", "could I see the shade card"]
    offer: ["Shall I look through the shade card?"]
  - name: orderYarn
    description: "Order bags of one shade"
    transactional: true
    required: [shade, bags, skeinsPerBag, shop]
    optional: [sameDyeLot, spendCap]
    say: ["I need to restock yarn", "send {bags} bags of {shade}", "our shelves are bare, can I order", "{shop} would like to buy some wool", "the knitting group cleaned us out of {shade}", "put a wholesale order in for me"]
    offer: ["Would you like to order it?"]
  slots:
  - name: weight
    description: "Thickness of the yarn"
    kind: category
    choices: {"lace": ["laceweight", "cobweb", "the very finest thread"], "4ply": ["sock yarn", "fingering", "4ply"], "dk": ["double knitting", "DK", "light worsted"], "chunky": ["chunky", "bulky", "the really thick stuff"]}
    noun: ["yarn weight", "thickness"]
    ask: ["Which weight?", "How thick a yarn?", "What do your customers knit with?"]
    say: ["{weight} please", "we sell mostly {weight}", "I'm low on {weight}", "the pattern calls for {weight}"]
    part: ["in {weight}", "{weight} only"]
    any: ["any thickness"]
  - name: shade
    description: "Colourway name"
    kind: item
    values: ["Heather Moor", "Black Sheep", "Oatmeal", "Stormy Sea", "Fox Cub", "Damson", "Lichen", "Purple Haze", "Winter Wheat", "Robin's Egg", "Old Gold", "Bramble"]
    noun: ["shade", "colourway"]
    ask: ["Which shade?", "What colour?", "What's on the ball band?"]
    say: ["{shade} please", "the colour is {shade}", "everyone's knitting with {shade}", "more {shade}"]
    part: ["in {shade}", "of {shade}"]
    tell: ["How about {shade}?", "{shade} is fresh from the dye house."]
  - name: shop
    description: "The stockist's name"
    kind: venue
    values: ["The Black Ewe", "Purl & Plain", "Heather's Wools", "Knit Wit", "Fox Yarns", "Cast On", "Bramble Crafts", "Loop de Loop", "Stitch Kitchen", "Woolgathering", "Two Needles", "La Pelote"]
    noun: ["shop name", "stockist"]
    ask: ["Which shop?", "Who's ordering?", "What's over your door?"]
    say: ["my shop is {shop}", "it's {shop} here", "I own {shop}", "address the box to {shop}"]
    part: ["for {shop}", "to sell at {shop}"]
  - name: bags
    description: "Bags ordered"
    kind: count
    range: [1, 12]
    noun: ["number of bags", "bag count"]
    ask: ["How many bags?", "How many bundles?", "How many packs can you take?"]
    say: ["{bags} bags", "{bags} bundles", "we'll try {bags} packs", "room on the shelf for {bags} bags"]
    part: ["{bags} bags", "{bags} bundles altogether"]
  - name: skeinsPerBag
    description: "Skeins in a bag"
    kind: count
    range: [3, 12]
    noun: ["skeins per bag", "bag size"]
    ask: ["How many skeins in each?", "What size bundle?", "How many balls to a bag?"]
    say: ["{skeinsPerBag} skeins in each", "bundled in lots of {skeinsPerBag}", "{skeinsPerBag} hanks a bag", "a jumper takes {skeinsPerBag} balls so bag them that way"]
    part: ["{skeinsPerBag} hanks apiece", "with {skeinsPerBag} balls in each"]
  - name: sameDyeLot
    description: "Everything must come from one dye lot"
    kind: boolean
    noun: ["dye lot matching", "single dye lot"]
    ask: ["All one dye lot?", "Must the colour match exactly?", "Does it all need to come from the same vat?"]
    yes: ["it all has to match exactly", "one dye lot please", "it's for a single blanket so no variation", "from the same vat"]
    no: ["mixed lots are fine", "a bit of variation won't hurt", "they're sold singly so needn't match", "different batches are ok"]
    part: ["[all one lot|sameDyeLot=True]", "[odd lots welcome|sameDyeLot=False]"]
  - name: spendCap
    description: "Upper limit on the order value"
    kind: money
    values: ["£150", "$200", "£320", "400", "$275", "90 pounds", "£500", "180 euros", "$650", "120", "£240", "$80"]
    noun: ["spending cap", "budget"]
    ask: ["Any limit on the total?", "What can you spend?", "Budget?"]
    say: ["don't let it go over {spendCap}", "I've {spendCap} left this month", "stop at {spendCap}", "my budget's {spendCap}"]
    part: ["up to {spendCap}", "for no more than {spendCap}"]
    any: ["no limit"]
  - name: skeinPrice
    description: "Trade price of one skein"
    kind: money
    values: ["£3.20", "$5", "£4.75", "$6.40", "£2.90", "£7", "$8.25", "4 euros", "£5.50", "$3.80", "£6.10", "$9"]
    noun: ["skein price", "price"]
    query: ["what's that a skein?", "how much per ball"]
    tell: ["It's {skeinPrice} a skein."]
  exchanges:
  - ["", "Hello from {shop}! {bags} bags of {shade}, {skeinsPerBag} skeins in each, [all out of the same vat|sameDyeLot=True], and keep it under {spendCap}", orderYarn]
  - ["", "anything pretty in {weight} this month?", findShade]
  - ["How about {shade}? {skeinPrice} a skein.", "[ooh yes|+shade]. {skeinsPerBag} to a bag, {bags} bags", orderYarn]
  - ["{shade} is fresh from the dye house.", "I've still got a basket of that unsold"]
  - ["There's {shade}.", "[price per hank|?skeinPrice]?"]
  - ["[How many bags|?bags]?", "{bags} of {skeinsPerBag}"]
  - ["[How many skeins in each|?skeinsPerBag]?", "{skeinsPerBag} pls"]
  - ["[What can you spend|?spendCap]?", "{spendCap}, and I'm hoping for {bags} bundles"]
  - ["[Who's ordering|?shop]?", "{shop}"]
  - ["[What colour|?shade]?", "{shade}. did I say this is {shop}?"]
  - ["{old:bags} bags of {old:skeinsPerBag} in {old:shade} for {old:shop}.", "the bags should hold {skeinsPerBag}, otherwise yes"]
  - ["{old:shade} for {old:shop}, yes?", "oops I meant {shade}"]
  - ["I've only {bags} bags left of that lot.", "[I'll have those|+bags]"]
  - ["[Which weight|?weight]?", "I learned on {old:weight} as a girl, you know. sorry what was the question"]
- name: fleece_spinning
  description: "Commission spinning of a flock's own fleeces"
  intents:
  - name: spin_my_fleece
    description: "Book fleece in to be scoured and spun"
    transactional: true
    required: [sacks, fleeces_per_sack, breed, business]
    optional: [plies, hank_length, arrives]
    say: ["can you spin wool from my own sheep?", "we've just sheared and want it made into yarn", "I have {sacks} sacks of raw fleece", "turn our clip into something we can sell", "I'd like to book a commission spin", "what do I do with a barn full of {breed} fleece"]
    offer: ["Have you fleece of your own to spin?"]
  slots:
  - name: sacks
    description: "Sacks coming in"
    kind: count
    values: ["2", "three", "4", "five", "7", "eight", "10", "twelve", "15", "six", "18", "25"]
    noun: ["number of sacks", "sack count"]
    ask: ["How many sacks?", "How many woolsheets did you fill?", "How many bags are coming?"]
    say: ["{sacks} sacks", "we filled {sacks} woolsheets", "it's in {sacks} dumpy bags", "there'll be {sacks} bales"]
    part: ["in {sacks} sacks", "{sacks} bags full"]
  - name: fleeces_per_sack
    description: "Fleeces stuffed in each sack"
    kind: count
    values: ["3", "four", "5", "six", "8", "ten", "12", "fifteen", "20", "seven", "9", "25"]
    noun: ["fleeces per sack", "sack contents"]
    ask: ["How many fleeces in each?", "How many sheep's worth per sack?", "What does one sack hold?"]
    say: ["{fleeces_per_sack} fleeces in each", "every sack has {fleeces_per_sack}", "{fleeces_per_sack} sheep's worth a bag", "we squeezed {fleeces_per_sack} into each"]
    part: ["{fleeces_per_sack} fleeces apiece", "{fleeces_per_sack} to a sack"]
  - name: breed
    description: "Breed of the animals"
    kind: item
    values: ["Shetland", "Jacob", "Bluefaced Leicester", "Merino", "Wensleydale", "Gotland", "Romney", "Herdwick", "Corriedale", "Ryeland", "Icelandic", "Black Welsh Mountain"]
    noun: ["breed", "sheep breed"]
    ask: ["What breed?", "What do you keep?", "What did it come off?"]
    say: ["they're {breed}", "we keep {breed}", "pure {breed}", "it came off our {breed} ewes"]
    part: ["all {breed}", "from a {breed} flock"]
  - name: business
    description: "Business name to print on the ball bands"
    kind: venue
    values: ["Jacob's Field", "Wensley Wools", "The Black Ewe", "High Fold Farm", "Romney Lane Crafts", "Purl & Plain", "Baa Humbug", "Tor View", "Crook & Collie", "Marsh End", "Woolgathering", "Lindqvist Fibre"]
    noun: ["business name", "name on the band"]
    ask: ["What name goes on the bands?", "What's your business called?", "Who will be selling it?"]
    say: ["we sell as {business}", "band it as {business}", "our place is called {business}", "I'm from {business}"]
    part: ["for {business}", "banded {business}"]
  - name: plies
    description: "Strands twisted together"
    kind: count
    range: [1, 4]
    noun: ["number of plies", "strand count"]
    ask: ["How many plies?", "How many strands should we twist?", "Singles or plied, and how many?"]
    say: ["{plies} strands", "make it {plies}-ply", "[leave it as singles|plies=1]", "twist {plies} together"]
    part: ["as a {plies} ply", "with {plies} strands"]
    any: ["ply it as you think best"]
  - name: hank_length
    description: "Length wound per hank"
    kind: measure
    values: ["100 metres", "200m", "220 yards", "400 m", "150 yds", "250 metres", "90m", "440 yards", "175m", "300 meters", "120 yards", "50m"]
    noun: ["hank length", "yardage"]
    ask: ["How much on each hank?", "What yardage?", "How long should a skein be?"]
    say: ["wind {hank_length} per hank", "{hank_length} skeins", "cut off at {hank_length}", "each hank {hank_length}"]
    part: ["in {hank_length} hanks", "wound to {hank_length}"]
  - name: arrives
    description: "Day the fleece reaches the mill"
    kind: date
    noun: ["drop-off day", "arrival date"]
    ask: ["When can you bring it?", "When will it reach us?", "Drop-off day?"]
    say: ["I'll bring it {arrives}", "it'll be with you {arrives}", "I can borrow the trailer {arrives}", "dropping off {arrives}"]
    part: ["coming in {arrives}", "with you {arrives}"]
  exchanges:
  - ["", "We're {business} and have {sacks} sacks of {breed}, {fleeces_per_sack} fleeces in each. Could you spin it {plies}-ply in {hank_length} hanks? Can bring it {arrives}", spin_my_fleece]
  - ["", "raw wool to spin, {fleeces_per_sack} fleeces a bag and {sacks} bags", spin_my_fleece]
  - ["[How many sacks|?sacks]?", "{sacks}"]
  - ["[How many sacks|?sacks]?", "still packing, we're getting about {fleeces_per_sack} in each"]
  - ["[What does one sack hold|?fleeces_per_sack]?", "{fleeces_per_sack} give or take"]
  - ["[What do you keep|?breed]?", "used to have {old:breed} but it's {breed} now"]
  - ["[What's your business called|?business]?", "{business}, we do {breed}"]
  - ["{old:sacks} sacks of {old:fleeces_per_sack}, spun {old:plies}-ply.", "found more in the loft, {sacks} sacks"]
  - ["{old:plies} strands, {old:hank_length} hanks, for {old:business}.", "{plies} strands rather"]
  - ["That fibre holds together best with {plies} strands.", "[you're the expert|+plies]"]
  - ["The scouring line has a gap {arrives}.", "we'll be lambing, I doubt it"]
  - ["[What name goes on the bands|?business]?", "[my shop's, as before|^business]"]
  - ["[When can you bring it|?arrives]?", "shearer comes {old:arrives} so I'd drop it {arrives}"]
  - ["[What yardage|?hank_length]?", "does a bit of straw in it matter?"]
links:
- "YarnWholesale.shop -> fleece_spinning.business"
- "fleece_spinning.business -> YarnWholesale.shop"
