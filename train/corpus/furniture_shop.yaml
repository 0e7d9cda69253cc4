business: furniture shop
services:
- name: Showroom
  description: "Browse and buy furniture"
  intents:
  - name: Browse
    description: "Find a piece of furniture"
    transactional: false
    required: [piece]
    optional: [colour, max_width, max_price]
    offers: [product]
    say: ["I'm looking for {piece}", "do you sell {piece} in {colour}?", "need {piece} no wider than {max_width}", "help me find some furniture"]
    offer: ["Shall I look through the range?"]
  - name: Buy
    description: "Purchase a product"
    transactional: true
    required: [product, qty]
    optional: [colour]
    say: ["I'll buy it", "order {qty} of the {product}", "I want the {product} in {colour}", "add that to my order"]
    offer: ["Would you like to buy it?"]
  slots:
  - name: piece
    description: "type"
    kind: category
    choices: {"sofa": ["a sofa", "a couch", "a settee"], "bed": ["a bed", "a bed frame"], "wardrobe": ["a wardrobe", "an armoire", "something to hang clothes in"], "desk": ["a desk", "something to work at"]}
    noun: ["type of furniture", "piece"]
    ask: ["What are you looking for?", "What kind of piece?"]
    say: ["{piece}", "we need {piece}", "I'm after {piece} for the spare room"]
    part: ["for {piece}"]
  - name: colour
    description: "colour or finish"
    kind: text
    values: ["navy", "sage green", "walnut", "charcoal grey", "white", "mustard", "natural oak", "blush pink", "matt black"]
    noun: ["colour", "finish"]
    ask: ["What colour?", "Which finish?"]
    say: ["{colour} would be nice", "I like {colour}", "something {colour}"]
    part: ["in {colour}"]
    any: ["any colour"]
  - name: max_width
    description: "widest that fits"
    kind: measure
    values: ["180cm", "6 feet", "1.2m", "72 inches", "two metres", "90 cm", "54\"", "five foot"]
    noun: ["maximum width", "width"]
    ask: ["How wide can it be?", "How big is the space?"]
    say: ["the gap is {max_width}", "no wider than {max_width}", "{max_width} across at most"]
    part: ["up to {max_width} wide"]
    any: ["size isn't a problem"]
  - name: max_price
    kind: money
    values: ["£300", "$800", "500 quid", "$1,200", "£150", "a grand", "650 dollars", "€400"]
    noun: ["budget", "price limit"]
    ask: ["What's your budget?", "How much do you want to spend?"]
    say: ["under {max_price}", "{max_price} max", "I've got {max_price} to spend"]
    part: ["for less than {max_price}"]
    any: ["money's no object"]
  - name: product
    description: "range name"
    kind: item
    values: ["Harlow", "Oslo Compact", "Bramley", "Nook", "Marlow Deluxe", "Juno", "Camden Loft", "Fenwick"]
    noun: ["product", "model"]
    ask: ["Which one?", "Which model?"]
    say: ["the {product}", "I saw the {product} online", "{product} please"]
    part: ["the {product} one"]
    tell: ["The {product} might suit."]
  - name: qty
    kind: count
    noun: ["quantity", "number"]
    ask: ["How many?", "What quantity?"]
    say: ["{qty} of them", "I'll take {qty}", "just {qty}"]
    part: ["times {qty}"]
  - name: lead_time
    description: "wait for stock"
    kind: duration
    values: ["three days", "a week", "10 days", "two weeks", "a month", "6 weeks", "eight weeks", "48 hours"]
    noun: ["lead time", "wait"]
    query: ["how long's the wait?", "how soon is it in"]
    tell: ["The wait is {lead_time}."]
  exchanges:
  - ["", "want {piece} in {colour}, alcove's only {max_width} and I cant go over {max_price}", Browse]
  - ["The {product} has a solid beech frame and a 15-year guarantee.", "[love it|+product], I'll have {qty}", Buy]
  - ["Looking in {old:colour}.", "partner vetoed that. {colour} or {also:colour}"]
  - ["[What colour|?colour]?", "anything but {not:colour}, we have 2 kids"]
  - ["Nothing that narrow I'm afraid.", "ok [forget the width|-max_width] then"]
  - ["[Budget|?max_price]?", "the last one cost {old:max_price}, this time {max_price}"]
- name: deliverAndAssemble
  description: "Home delivery with optional assembly"
  intents:
  - name: scheduleDelivery
    description: "Picks a delivery slot for an order."
    transactional: true
    required: [orderRef, shipAddress, deliveryDay]
    optional: [floorNumber, assemble, noElevator]
    say: ["I need to arrange delivery", "deliver order {orderRef} {deliveryDay}", "can you bring it to {shipAddress}", "when can my furniture come? I'd like to set a date"]
    offer: ["Shall we arrange delivery?"]
  slots:
  - name: orderRef
    description: "The order number printed on the receipt."
    kind: code
    noun: ["order number", "reference"]
    ask: ["Your order number?", "What's on the receipt?"]
    say: ["order {orderRef}", "receipt says {orderRef}", "ref is {orderRef}"]
    part: ["for order {orderRef}"]
  - name: shipAddress
    description: "The address where the furniture is wanted."
    kind: address.destination
    noun: ["delivery address", "address"]
    ask: ["Where's it going?", "Delivery address?"]
    say: ["to {shipAddress}", "we're at {shipAddress}", "bring it to {shipAddress}"]
    part: ["to {shipAddress}"]
  - name: deliveryDay
    description: "The day on which the van should call."
    kind: date
    noun: ["delivery day", "date"]
    ask: ["Which day?", "When will you be in?"]
    say: ["I'm in {deliveryDay}", "{deliveryDay} please", "deliver {deliveryDay}"]
    part: ["{deliveryDay}"]
  - name: floorNumber
    description: "The storey it must be carried to; 0 is street level."
    kind: count
    range: [0, 5]
    noun: ["floor", "storey"]
    ask: ["Which floor?", "How many floors up?"]
    say: ["floor {floorNumber}", "[third floor|floorNumber=3]", "[we're at street level|floorNumber=0]", "[second floor flat|floorNumber=2]"]
    part: ["up to floor {floorNumber}"]
    any: ["leave it on any floor"]
  - name: assemble
    description: "Whether the crew should build it."
    kind: boolean
    noun: ["assembly", "build service"]
    ask: ["Would you like it assembled?", "Shall we build it?"]
    yes: ["please put it together", "I'm useless with an allen key, build it for me", "add assembly"]
    no: ["I'll build it myself", "leave it flat packed", "no assembly"]
    part: ["[assembled|assemble=True]", "[left in the boxes|assemble=False]"]
    any: ["built or boxed, either's fine"]
  - name: noElevator
    description: "Whether the building lacks a lift."
    kind: boolean
    noun: ["stairs-only access", "lack of a lift"]
    ask: ["Is it stairs only?", "Is the building without a lift?"]
    yes: ["there's no lift", "it's a walk-up", "stairs only I'm afraid"]
    no: ["there's an elevator", "they can use the goods lift", "we have a lift"]
    part: ["[stairs only|noElevator=True]"]
    any: ["stairs or lift, whichever they prefer"]
  - name: arrivalTime
    description: "The expected time of arrival."
    kind: time
    noun: ["arrival time", "ETA"]
    query: ["what time will they come?", "when should I expect the van"]
    tell: ["Expect them around {arrivalTime}."]
  exchanges:
  - ["", "order {orderRef} to {shipAddress} {deliveryDay}. [4th floor|floorNumber=4], [no lift|noElevator=True], sorry lads", scheduleDelivery]
  - ["[Is there a lift|?noElevator]?", "[yes|noElevator=False] a big one"]
  - ["Our van covers your area {deliveryDay}.", "[Great|+deliveryDay], and [build it too please|assemble=True]"]
  - ["Delivering to {old:shipAddress}.", "that's billing. goes to {shipAddress}"]
  - ["[Which day|?deliveryDay]?", "decorators are here {not:deliveryDay} so not then"]
  - ["Booked.", "[what time roughly|?arrivalTime]? I leave at 5"]
- name: takeback
  description: "Old furniture collected for reuse or recycling"
  intents:
  - name: collect_old
    description: "Take away unwanted furniture"
    transactional: true
    required: [what, where, when]
    optional: [condition, tel]
    say: ["can you take my old furniture away?", "need rid of {what}", "collect {what} from {where} {when}", "do you do disposal? I'd like a pickup"]
    offer: ["Want the old one taken away?"]
  slots:
  - name: what
    description: "items"
    kind: item
    list: true
    values: ["a double mattress", "an old futon", "a pine dresser", "four dining chairs", "a broken recliner", "a bookcase", "a coffee table", "bunk beds"]
    noun: ["items", "furniture"]
    ask: ["What are we taking?", "Which items?"]
    say: ["{what}", "there's {what} and {also:what}", "just {what}"]
    part: ["namely {what}"]
  - name: where
    description: "pickup addr"
    kind: address.origin
    noun: ["address", "pickup address"]
    ask: ["Where from?", "What address?"]
    say: ["it's at {where}", "from {where}", "in the garage at {where}"]
    part: ["from {where}"]
  - name: when
    kind: date
    noun: ["day", "collection date"]
    ask: ["When?", "Which day?"]
    say: ["come {when}", "needs to be gone {when}", "{when} works"]
    part: ["{when}"]
  - name: condition
    description: "state"
    kind: category
    choices: {"good": ["like new", "barely used", "in great shape"], "worn": ["a bit tired", "scuffed", "well used"], "scrap": ["falling apart", "fit for the dump", "beyond repair"]}
    noun: ["condition", "state"]
    ask: ["What condition?", "What state is it in?"]
    say: ["it's {condition}", "honestly {condition}", "I'd say {condition}"]
    part: ["all {condition}"]
    any: ["grade it however you like"]
  - name: tel
    kind: phone
    noun: ["phone", "number"]
    ask: ["Contact number?", "Phone?"]
    say: ["{tel}", "ring {tel}", "text {tel} when close"]
    part: ["call {tel}"]
    any: ["either number"]
  - name: charge
    kind: money
    noun: ["charge", "cost"]
    query: ["is it free?", "what do you charge"]
    tell: ["The charge is {charge}."]
  exchanges:
  - ["", "got {what} and {also:what} to go, both {condition}, at {where}", collect_old]
  - ["[Where|?where] and [when|?when]?", "[same address|^where], [same day the new one comes|^when]"]
  - ["We could come {when}.", "[ideal|+when]. [how much|?charge]"]
  - ["Collecting {old:what}.", "my niece wants that now. take {what} instead"]
  - ["[What condition|?condition]?", "had it 12 years so {condition}"]
  - ["We'll ring {old:tel}.", "[take my number off|-tel], just knock"]
links:
- "deliverAndAssemble.shipAddress -> takeback.where"
- "deliverAndAssemble.deliveryDay -> takeback.when"
- "takeback.where -> deliverAndAssemble.shipAddress"
