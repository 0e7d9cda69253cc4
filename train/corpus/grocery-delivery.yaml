business: grocery delivery
services:
- name: "grocery_basket"
  description: "Search the shelves and add groceries to an online basket"
  intents:
  - name: "browse_products"
    description: "look for products in an aisle"
    transactional: false
    required: ["aisle"]
    optional: ["organic_only"]
    offers: ["product_name", "unit_price"]
    say: ["what have you got in {aisle}", "I need to do a food shop", "show me [organic|organic_only=True] stuff from {aisle}", "help me find some groceries"]
  - name: "add_to_basket"
    description: "put a product in the basket"
    transactional: true
    required: ["product_name", "packs"]
    optional: ["no_substitutes"]
    say: ["add {packs} packs of {product_name}", "stick it in my basket", "I'm out of {product_name}, add some", "put that on my order"]
    offer: ["Add it to your basket?"]
  slots:
  - name: "aisle"
    description: "department of the shop"
    kind: "category"
    choices: {"produce": ["fruit and veg", "the greengrocery bit"], "bakery": ["the bread section", "baked goods"], "chilled": ["the fridges", "dairy and chilled"], "frozen": ["the freezers", "frozen food"], "pantry": ["tins and packets", "store cupboard"]}
    noun: ["aisle", "department"]
    ask: ["Which aisle?", "What section shall I look in?"]
    say: ["look in {aisle}", "try {aisle}", "I'm after something from {aisle}"]
    part: ["from {aisle}"]
  - name: "product_name"
    description: "product as listed"
    kind: "item"
    values: ["oat milk", "seeded sourdough", "cherry tomatoes", "mature cheddar", "garden peas", "basmati rice", "Greek yoghurt", "7 grain crackers", "free range eggs"]
    noun: ["product", "item"]
    ask: ["Which product?", "What would you like to add?"]
    say: ["I want the {product_name}", "we need {product_name}", "get me {product_name}"]
    part: ["of {product_name}"]
    tell: ["We have {product_name} in stock.", "How about {product_name}?"]
  - name: "packs"
    description: "how many units"
    kind: "count"
    range: [1, 8]
    noun: ["quantity", "number of packs"]
    ask: ["How many packs?", "How many would you like?"]
    say: ["{packs} packs", "make it {packs} of those", "{packs} should last us"]
    part: ["times {packs}"]
  - name: "organic_only"
    kind: "boolean"
    noun: ["organic filter", "organic option"]
    ask: ["Organic only?", "Should I stick to organic?"]
    yes: ["only organic please", "we only buy organic", "it has to be certified organic"]
    no: ["include the non organic stuff", "conventional is fine", "turn off the organic filter"]
    part: ["[organic only|organic_only=True]"]
    any: ["organic or not, whichever"]
  - name: "no_substitutes"
    description: "picker must not swap in a similar product"
    kind: "boolean"
    noun: ["no-swap rule", "substitution setting"]
    ask: ["Shall I block substitutions?", "Should we leave it out rather than swap it?"]
    yes: ["don't swap it for anything", "no subs", "that exact one or nothing"]
    no: ["swaps are fine", "send something similar if it's gone", "happy with a substitute"]
    part: ["[no swaps|no_substitutes=True]", "[subs allowed|no_substitutes=False]"]
  - name: "unit_price"
    description: "price each"
    kind: "money"
    values: ["£1.20", "$3.49", "89p", "£2.75", "$5"]
    noun: ["price", "unit price"]
    query: ["how much are they each", "what does that cost now?"]
    tell: ["They're {unit_price} each."]
  exchanges:
  - ["", "got 6 people staying til the 14th so chuck in {packs} of the {product_name}, and [dont let them sub it|no_substitutes=True]", "add_to_basket"]
  - ["{product_name} is on offer this week.", "ooh [yes that|+product_name], [a couple|packs=2]"]
  - ["I've added {old:packs} packs.", "sorry fat fingers, {packs}"]
  - ["[Which aisle?|?aisle]", "well not {not:aisle}"]
  - ["I'm only showing organic lines.", "[drop that filter|-organic_only] and look in {aisle}"]
  - ["[How many?|?packs]", "last time you sent me 12 lemons lol"]
- name: "DeliverySlots"
  description: "Reserve the window in which the grocery van calls."
  intents:
  - name: "ReserveWindow"
    description: "Hold a delivery window for the customer's order."
    transactional: true
    required: ["DeliveryDate", "EarliestTime", "LatestTime", "StreetAddress"]
    optional: ["DriverNote"]
    say: ["I need a delivery slot", "can the shopping come {DeliveryDate} between {EarliestTime} and {LatestTime}", "book the van to {StreetAddress}", "let's sort out when my groceries arrive"]
    offer: ["Shall we pick a delivery window?"]
  slots:
  - name: "DeliveryDate"
    description: "The day on which the van calls."
    kind: "date"
    noun: ["delivery day", "date"]
    ask: ["What day would you like it?", "When should the shopping come?"]
    say: ["bring it {DeliveryDate}", "{DeliveryDate} is best for us", "the fridge will be empty by {DeliveryDate} so then"]
    part: ["for {DeliveryDate}"]
  - name: "EarliestTime"
    description: "The van will not arrive before this time."
    kind: "time.start"
    noun: ["earliest time", "start of the window"]
    ask: ["From what time are you in?", "What's the earliest we can come?"]
    say: ["not before {EarliestTime}", "I get home at {EarliestTime}", "any time from {EarliestTime}"]
    part: ["after {EarliestTime}"]
  - name: "LatestTime"
    description: "The van will not arrive after this time."
    kind: "time.end"
    noun: ["latest time", "cutoff"]
    ask: ["What's the latest we can come?", "Until when are you home?"]
    say: ["no later than {LatestTime}", "I head out at {LatestTime}", "needs to be here by {LatestTime}"]
    part: ["before {LatestTime}"]
  - name: "StreetAddress"
    description: "Where the groceries go."
    kind: "address"
    noun: ["address", "delivery address"]
    ask: ["Where are we delivering?", "What's the address?"]
    say: ["we're at {StreetAddress}", "send it to {StreetAddress}", "it's for my dad at {StreetAddress}"]
    part: ["to {StreetAddress}"]
  - name: "DriverNote"
    description: "Any instruction for the driver."
    kind: "text"
    values: ["ring the top bell", "baby asleep so knock softly", "gate code is 4471", "use the side entrance", "mind the loose step", "call when outside", "lift is broken", "beware of the cat"]
    noun: ["driver note", "instructions"]
    ask: ["Anything the driver should know?", "Any instructions?"]
    say: ["tell the driver {DriverNote}", "add a note: {DriverNote}", "put \"{DriverNote}\" in the instructions"]
    part: ["with the note \"{DriverNote}\""]
  - name: "DeliveryFee"
    description: "The charge for this window."
    kind: "money"
    noun: ["delivery fee", "slot charge"]
    query: ["is there a charge for that slot?", "what's delivery cost"]
    tell: ["That window costs {DeliveryFee}."]
  exchanges:
  - ["", "{DeliveryDate} pls, {EarliestTime} - {LatestTime}, to {StreetAddress}. oh and {DriverNote}", "ReserveWindow"]
  - ["Weekends go fast, about 90% are gone already, but I do have {DeliveryDate} from {EarliestTime}.", "[That day is good|+DeliveryDate] and [so's the time|+EarliestTime]"]
  - ["Your note says \"{old:DriverNote}\".", "[delete that|-DriverNote], not needed now"]
  - ["[What's the latest we can come?|?LatestTime]", "school run is {old:LatestTime} so say {LatestTime}"]
  - ["Delivering to {old:StreetAddress}?", "we moved! {StreetAddress}"]
  - ["[What day?|?DeliveryDate]", "do you still do the paper bags"]
- name: "recipe-box"
  description: "weekly meal kit subscription"
  intents:
  - name: "subscribe"
    description: "start a box"
    transactional: true
    required: ["diet", "eaters", "meals"]
    optional: ["allergens", "first_box"]
    say: ["I'd like to try the meal kits", "sign me up for {meals} dinners a week for {eaters} people", "start a {diet} box {first_box}", "how do I get the recipe boxes"]
    offer: ["Fancy a weekly recipe box too?"]
  slots:
  - name: "diet"
    description: "menu"
    kind: "category"
    choices: {"omnivore": ["meat and fish", "eat-everything"], "vegetarian": ["veggie", "meat-free"], "vegan": ["plant based", "vegan"], "keto": ["low carb", "keto"]}
    noun: ["menu", "diet"]
    ask: ["Which menu?", "Do you follow a diet?"]
    say: ["the {diet} one", "we're a {diet} household", "{diet} recipes please"]
    part: ["on the {diet} menu"]
  - name: "eaters"
    description: "portions per meal"
    kind: "people"
    noun: ["household size", "portions"]
    ask: ["How many are you feeding?", "For how many people?"]
    say: ["there's {eaters} of us", "I cook for {eaters}", "{eaters} mouths to feed"]
    part: ["for {eaters} people"]
  - name: "meals"
    description: "meals per week"
    kind: "count"
    range: [2, 6]
    noun: ["meals per week", "number of dinners"]
    ask: ["How many dinners a week?", "How many recipes per box?"]
    say: ["{meals} nights a week", "send {meals} recipes", "{meals} dinners is plenty"]
    part: ["with {meals} meals a week"]
  - name: "allergens"
    description: "ingredients to leave out"
    kind: "text"
    list: true
    values: ["peanuts", "sesame", "shellfish", "gluten", "celery", "soy", "mustard", "tree nuts", "eggs"]
    noun: ["allergens", "allergy list"]
    ask: ["Any allergies?", "What should we leave out?"]
    say: ["I'm allergic to {allergens}", "no {allergens} or {also:allergens}", "my partner can't have {allergens}"]
    part: ["without {allergens}"]
  - name: "first_box"
    kind: "date.start"
    noun: ["first delivery", "start date"]
    ask: ["When should the first box come?", "Starting when?"]
    say: ["start {first_box}", "first one {first_box}", "kick it off {first_box}"]
    part: ["starting {first_box}"]
    any: ["start whenever"]
  - name: "weekly_cost"
    description: "cost per week"
    kind: "money"
    noun: ["weekly cost", "price"]
    query: ["what's that per week?", "how much is a box"]
    tell: ["It's {weekly_cost} a week."]
  exchanges:
  - ["", "trying to stop ordering takeout 5 nights a week 😅 {eaters} of us, {meals} meals, {diet}, and nothing with {allergens}", "subscribe"]
  - ["[When should it start?|?first_box]", "[same day as my shopping|^first_box]"]
  - ["That's {old:meals} meals for {old:eaters}.", "no, {eaters} people, {meals} meals"]
  - ["Most families pick {meals} meals.", "[go on then|+meals]. [how much|?weekly_cost]"]
  - ["[Which menu?|?diet]", "anything but {not:diet}"]
  - ["[Any allergies?|?allergens]", "{allergens} for me and {also:allergens} for the little one, she's 4"]
links:
- "DeliverySlots.DeliveryDate -> recipe-box.first_box"
