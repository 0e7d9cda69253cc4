business: cardboard box maker
services:
- name: custom_cartons
  description: "Corrugated boxes made to the customer's dimensions"
  intents:
  - name: make_boxes
    description: "Order a run of made-to-size boxes"
    transactional: true
    required: [len, wid, ht, run_qty]
    optional: [wall, max_cost, brand]
    say: ["I need boxes made to size", "nothing standard fits our product", "can you run {run_qty} cartons", "we want our own shipping boxes", "make me a carton {len} long", "our mailers are too big and things rattle"]
    offer: ["Would you like boxes made to size?"]
  slots:
  - name: len
    description: "Inside length"
    kind: measure
    values: ["300mm", "40cm", "12 inches", "18 in", "250", "600 mm", "22cm", "two feet", "150mm", "35 cm", "420", "9 inches"]
    noun: ["length", "box length"]
    ask: ["How long?", "What's the longest side of the base?", "Length?"]
    say: ["{len} long", "{len} end to end", "lengthwise it's {len}", "L {len}"]
    part: ["{len} long", "{len} in length"]
  - name: wid
    description: "Inside width"
    kind: measure
    values: ["200mm", "30cm", "8 inches", "12 in", "250", "150 mm", "22cm", "a foot", "100mm", "18 cm", "160", "9 inches"]
    noun: ["width", "box width"]
    ask: ["How wide?", "And across?", "Width?"]
    say: ["{wid} wide", "{wid} across", "side to side is {wid}", "W {wid}"]
    part: ["{wid} wide", "{wid} broad"]
  - name: ht
    description: "Inside height"
    kind: measure
    values: ["100mm", "30cm", "4 inches", "12 in", "250", "75 mm", "22cm", "six inches", "150mm", "10 cm", "80", "9 inches"]
    noun: ["height", "box height"]
    ask: ["How tall?", "And from base to lid?", "Height?"]
    say: ["{ht} tall", "{ht} from bottom to lid", "the jars stand {ht} so that high", "H {ht}"]
    part: ["{ht} high", "{ht} tall"]
  - name: run_qty
    description: "Boxes in the run"
    kind: count
    values: ["100", "250", "500", "1000", "two hundred", "750", "2,000", "300", "fifty", "5000", "150", "1500"]
    noun: ["quantity", "run size"]
    ask: ["How many boxes?", "How big a run?", "How many do you need?"]
    say: ["{run_qty} boxes", "a run of {run_qty}", "we'll need {run_qty} units", "{run_qty} pcs"]
    part: ["{run_qty} off", "{run_qty} of them"]
  - name: max_cost
    description: "Budget for the run"
    kind: money
    values: ["£250", "$500", "300", "£1,000", "750", "$180", "400 euros", "£650", "1500 dollars", "200 quid", "$900", "£120"]
    noun: ["budget", "cost ceiling"]
    ask: ["Budget?", "What can you pay for the run?", "What figure must we come in under?"]
    say: ["we can pay {max_cost}", "it has to cost less than {max_cost}", "I've set aside {max_cost}", "{max_cost} all in"]
    part: ["for under {max_cost}", "costing {max_cost} max"]
    any: ["no fixed budget"]
  - name: wall
    description: "Board strength"
    kind: category
    choices: {"single": ["single wall", "the lightest board", "one layer of fluting"], "double": ["double wall", "two layers of fluting", "the middle strength"], "triple": ["tri-wall", "the toughest you make", "export grade"]}
    noun: ["board grade", "strength"]
    ask: ["Which board?", "How strong must they be?", "Single, double or triple wall?"]
    say: ["use {wall}", "{wall} please", "we'd need {wall}", "{wall} should do it"]
    part: ["in {wall}", "made of {wall}"]
  - name: brand
    description: "Customer business"
    kind: venue
    values: ["Suds and Buds", "Nutkin Snacks", "Tiny Robot", "Hearth Ceramics", "Bolt & Thread", "Mama Chen's", "Wild Root", "Paper Plane Toys", "Juniper Skincare", "Gearhead Parts", "Oddsock", "Lantern Books"]
    noun: ["business name", "company"]
    ask: ["What's the business called?", "Who are they for?", "Company name?"]
    say: ["we're {brand}", "I founded {brand}", "the order's for {brand}", "invoice {brand}"]
    part: ["for {brand}", "billed to {brand}"]
  exchanges:
  - ["", "Hi, {brand} needs {run_qty} boxes, {len} long, {wid} wide, {ht} high, {wall}, and we can't go over {max_cost}", make_boxes]
  - ["", "custom carton pls, height {ht} width {wid} length {len}", make_boxes]
  - ["", "would {max_cost} cover {run_qty} made to measure boxes? if so I want them", make_boxes]
  - ["What's the [length|?len], [width|?wid] and [height|?ht]?", "{len} x {wid} x {ht}"]
  - ["[How tall|?ht]?", "{ht}"]
  - ["[And across|?wid]?", "{wid}, and {ht} up to the lid"]
  - ["[How long|?len]?", "ruler's gone missing. I know it's {wid} wide"]
  - ["[How big a run|?run_qty]?", "{run_qty}"]
  - ["[Budget|?max_cost]?", "{max_cost} for {run_qty}"]
  - ["{old:len} long, {old:wid} wide, {old:ht} high.", "the lid won't shut at that, make them {ht} tall"]
  - ["{old:run_qty} boxes, {old:len} long by {old:wid} wide.", "Not {old:wid}, sorry. {wid}."]
  - ["Setting up the die is the dear part, so our smallest run is {run_qty}.", "[we'll use them eventually, ok|+run_qty]"]
  - ["I'd recommend {wall}.", "would that put the postage up?"]
  - ["[Who are they for|?brand]?", "{brand}. our last supplier sent {old:run_qty} soggy ones, never again"]
- name: ContractPacking
  description: "We pack the customer's goods into cartons and forward them"
  intents:
  - name: bookPackingJob
    description: "Have goods collected, packed and sent on"
    transactional: true
    required: [goods, cartons, unitsPerCarton, from, to]
    optional: [clientName, dueDate]
    say: ["can you pack our stock for us?", "we've no hands to box up this order", "I need {goods} put into cartons", "outsource our packing", "a retailer wants it cased up and we can't cope", "book a packing job"]
    offer: ["Would you like us to do the packing as well?"]
  slots:
  - name: goods
    description: "Product being packed"
    kind: item
    values: ["Nutkin Crunch", "Lavender Dream soap", "Robo Pup", "Firecracker Sauce", "Juniper Night Cream", "Morning Mugs", "Sky Glider kits", "Wild Mint Balm", "TrailMate bottles", "Cosy Toes socks", "Puzzle Cube", "Golden Granola"]
    noun: ["product", "goods"]
    ask: ["What are we packing?", "Which product?", "What goes inside?"]
    say: ["it's our {goods}", "pack the {goods}", "the product is {goods}", "loose {goods}"]
    part: ["of {goods}", "filled with {goods}"]
  - name: clientName
    description: "Business that owns the goods"
    kind: venue
    values: ["Nutkin Snacks", "Tiny Robot", "Hearth Ceramics", "Mama Chen's", "Wild Root", "Paper Plane Toys", "Juniper Skincare", "Oddsock", "Golden Oat Co", "TrailCo", "Brainbox", "Lavender Lane"]
    noun: ["company", "client name"]
    ask: ["Which company are you?", "Whose goods?", "Who's our client?"]
    say: ["we're {clientName}", "I do ops at {clientName}", "{clientName} makes it", "bill {clientName}"]
    part: ["for {clientName}", "on behalf of {clientName}"]
  - name: cartons
    description: "Cartons to fill"
    kind: count
    values: ["20", "24", "forty", "50", "60", "100", "120", "twelve", "36", "200", "75", "eighty"]
    noun: ["number of cartons", "carton count"]
    ask: ["How many cartons?", "How many cases did the buyer order?", "How many do we fill?"]
    say: ["{cartons} cartons", "fill {cartons} cases", "the buyer wants {cartons} outers", "make up {cartons} boxes"]
    part: ["{cartons} cartons", "into {cartons} cases"]
  - name: unitsPerCarton
    description: "Items in each carton"
    kind: count
    values: ["6", "eight", "10", "12", "20", "24", "36", "48", "fifty", "four", "16", "100"]
    noun: ["units per carton", "carton fill"]
    ask: ["How many in each?", "Units per carton?", "How many do we count in before taping?"]
    say: ["{unitsPerCarton} in each", "count {unitsPerCarton} into every box", "cased in {unitsPerCarton}s", "{unitsPerCarton} units a carton"]
    part: ["{unitsPerCarton} per carton", "{unitsPerCarton} apiece"]
  - name: from
    description: "Town where the loose goods are"
    kind: city.origin
    noun: ["pickup town", "origin"]
    ask: ["Where's the stock now?", "Where do we fetch it?", "Which town is it made in?"]
    say: ["it's made in {from}", "stock's in {from}", "fetch it from {from}", "our unit is in {from}"]
    part: ["from {from}", "collected in {from}"]
  - name: to
    description: "Town the packed cartons go to"
    kind: city.destination
    noun: ["destination", "delivery town"]
    ask: ["Where does it go once packed?", "Where's the buyer?", "Destination?"]
    say: ["the buyer's in {to}", "forward it to {to}", "it ends up in {to}", "their depot is at {to}"]
    part: ["to {to}", "then on to {to}"]
  - name: dueDate
    description: "When it must arrive"
    kind: date
    noun: ["due date", "deadline"]
    ask: ["When's it due?", "When does the buyer expect it?", "Deadline?"]
    say: ["it's due {dueDate}", "they expect it {dueDate}", "must land by {dueDate}", "our booking-in slot is {dueDate}"]
    part: ["by {dueDate}", "due {dueDate}"]
  exchanges:
  - ["", "{clientName} here. Could you collect {goods} in {from}, pack {unitsPerCarton} to a carton, {cartons} cartons, and get it to {to} by {dueDate}?", bookPackingJob]
  - ["", "shop in {to} wants {cartons} cases of {unitsPerCarton} and its all loose in {from}, help", bookPackingJob]
  - ["[What are we packing|?goods]?", "{goods}, by {clientName}"]
  - ["[Which company are you|?clientName]?", "{clientName}, we make {goods}"]
  - ["[How many do we fill|?cartons]?", "{cartons}"]
  - ["[How many cartons|?cartons]?", "however it divides, just put {unitsPerCarton} in each"]
  - ["[How many in each|?unitsPerCarton]?", "{unitsPerCarton}"]
  - ["{old:cartons} cartons of {old:unitsPerCarton}, {old:from} to {old:to}.", "buyer's changed the spec to {unitsPerCarton} a case"]
  - ["Collect in {old:from}, deliver to {old:to} by {old:dueDate}.", "they've switched depots, {to}"]
  - ["Going by the weight, I wouldn't put more than {unitsPerCarton} in each.", "[fair enough, do that|+unitsPerCarton]"]
  - ["We could have it there {dueDate}.", "I'll ask if they'd wait that long"]
  - ["[Where's the stock now|?from]?", "head office is {old:from} but stock sits in {from}"]
  - ["[Who's our client|?clientName]?", "[same firm as the boxes|^clientName]"]
  - ["[Deadline|?dueDate]?", "[there isn't one, whenever|*dueDate]"]
links:
- "custom_cartons.brand -> ContractPacking.clientName"
- "ContractPacking.clientName -> custom_cartons.brand"
