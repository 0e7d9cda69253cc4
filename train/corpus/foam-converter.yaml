business: foam cut to size
services:
- name: cut_foam
  description: "Cushion foam cut to any size"
  intents:
  - name: order_pads
    description: "Order rectangular seat pads"
    transactional: true
    required: [l, w, thick, pcs]
    optional: [feel, wrap, biz]
    say: ["I need foam cut for a bench", "our seat cushions have gone flat", "cut me {pcs} pads", "can you do new fillings for a window seat", "want something {feel} to sit on", "looking to order cushion inners to size"]
    offer: ["Do you need any seat pads cut?"]
  slots:
  - name: l
    description: "length of pad"
    kind: measure
    values: ["120cm", "48 inches", "1.8m", "six feet", "90 cm", "60cm", "72 in", "1500mm", "200", "36 inches", "four foot", "55"]
    noun: ["length", "pad length"]
    ask: ["How long?", "What's the bench end to end?", "Length?"]
    say: ["{l} long", "the bench runs {l}", "{l} end to end", "longest edge is {l}"]
    part: ["{l} long", "{l} in length"]
  - name: w
    description: "width of pad"
    kind: measure
    values: ["45cm", "18 inches", "50 cm", "two feet", "60cm", "20 in", "400mm", "38", "22 inches", "55", "70cm", "16 in"]
    noun: ["width", "pad width"]
    ask: ["How wide?", "And across?", "Width?"]
    say: ["{w} wide", "{w} across", "the short edge is {w}", "make the width {w}"]
    part: ["{w} wide", "{w} across"]
  - name: thick
    description: "thickness of pad"
    kind: measure
    values: ["5cm", "2 inches", "10 cm", "four inches", "75mm", "3 in", "12cm", "an inch", "8", "15 cm", "50mm", "6 inches"]
    noun: ["thickness", "depth of foam"]
    ask: ["How thick?", "How much padding under you?", "Thickness?"]
    say: ["{thick} thick", "{thick} of padding", "it should raise the seat {thick}", "slice it from {thick} sheet"]
    part: ["{thick} thick", "with {thick} of padding"]
  - name: pcs
    description: "pieces"
    kind: count
    range: [1, 16]
    noun: ["number of pads", "quantity"]
    ask: ["How many pads?", "How many seats?", "How many that size?"]
    say: ["{pcs} pads", "there are {pcs} seats to do", "[a pair|pcs=2]", "{pcs} the same"]
    part: ["{pcs} of them", "x{pcs}"]
  - name: feel
    description: "firmness"
    kind: category
    choices: {"soft": ["soft", "squashy", "plush enough to sink into"], "medium": ["medium", "middling", "neither hard nor squishy"], "firm": ["firm", "really supportive", "dense and hard-wearing"]}
    noun: ["firmness", "feel"]
    ask: ["How firm?", "How should it feel to sit on?", "Soft, medium or firm?"]
    say: ["{feel} please", "I like it {feel}", "something {feel}", "client asked for {feel}"]
    part: ["{feel}", "and {feel}"]
    any: ["any firmness"]
  - name: wrap
    description: "wrapped in polyester wadding"
    kind: boolean
    noun: ["wadding", "fibre wrap"]
    ask: ["Wadding wrap?", "Do you want a plump, domed look?", "Shall we add a layer of Dacron?"]
    yes: ["wrap them in Dacron", "I want that rounded plump look", "add the batting", "yes wadding, my covers are baggy"]
    no: ["bare foam is fine", "I want crisp square edges, nothing round it", "I've a roll of batting here already", "no wrap"]
    part: ["[with batting|wrap=True]", "[unwrapped|wrap=False]"]
  - name: biz
    description: "trade customer"
    kind: venue
    values: ["Sitting Pretty", "Vanlife Conversions", "Tack & Tuft", "Nook Interiors", "Little Gym Co", "Booth Brothers", "Greta Makes", "Plush Ltd", "Second Seat", "Amari Design", "Harbour Canvas", "Button Back"]
    noun: ["business name", "trade account"]
    ask: ["Business name?", "Who's it for?", "Which trade account?"]
    say: ["I trade as {biz}", "it's for {biz}", "on the {biz} account", "{biz} here"]
    part: ["for {biz}", "billed to {biz}"]
  exchanges:
  - ["", "{pcs} seat pads for {biz} please, {l} long, {w} wide, {thick} thick, {feel}, [with the fluffy layer on|wrap=True]", order_pads]
  - ["", "need {thick} thick foam, {w} across and {l} long", order_pads]
  - ["What's the [length|?l], [width|?w] and [thickness|?thick]?", "{l} x {w} x {thick}"]
  - ["[How long|?l]?", "{l}, and I need {pcs} like that"]
  - ["[And across|?w]?", "{w}"]
  - ["[How thick|?thick]?", "the old one's {old:thick} and you feel the boards, so {thick}"]
  - ["[How many seats|?pcs]?", "{pcs}, each {w} wide"]
  - ["{old:l} long, {old:w} wide, {old:thick} thick.", "Sorry, not {old:w}. {w}."]
  - ["{old:pcs} pads, {old:l} by {old:w}, {old:feel}.", "they need to be {l} long, I forgot the end bit"]
  - ["On a wooden base I'd suggest {thick} of foam.", "[let's do that|+thick]"]
  - ["Most people pick {feel}.", "could I come and sit on some first?"]
  - ["[How firm|?feel]?", "[gran struggles to get up if it gives too much|feel=firm]"]
  - ["[Business name|?biz]?", "{biz}"]
  - ["[Wadding wrap|?wrap]?", "no idea what that is tbh"]
- name: CaseInserts
  description: "Routed foam trays that hold a product in its case"
  intents:
  - name: OrderInserts
    description: "Order a batch of protective inserts"
    transactional: true
    required: [ProductName, Inserts, Pockets, CompanyName]
    optional: [PocketDepth, Budget, Due]
    say: ["I need foam inserts for a case", "our {ProductName} keeps arriving broken", "can you rout trays with cut-outs", "we want our kit to sit snugly in its box", "make {Inserts} protective liners", "looking for shadow foam for our demo cases"]
    offer: ["Would you like protective inserts made?"]
  slots:
  - name: ProductName
    description: "Item the insert protects"
    kind: item
    values: ["SkyEye Mini", "TorqueMaster", "Lumen 500", "AquaProbe", "Sonic Pen", "FieldMate II", "Orbit Lens", "VoltCheck", "Nano Mic", "GeoScan", "Prism One", "HandiScope"]
    noun: ["product", "item"]
    ask: ["What's going in it?", "Which product?", "What are we protecting?"]
    say: ["it holds our {ProductName}", "shape it round the {ProductName}", "the product's called {ProductName}", "it's to protect the {ProductName}"]
    part: ["to fit the {ProductName}", "for our {ProductName}"]
  - name: CompanyName
    description: "Manufacturer placing the order"
    kind: venue
    values: ["SkyWorks", "Lumen Devices", "AquaTech", "Orbit Optics", "Volt & Co", "Nook Interiors", "Geomatic", "Vanlife Conversions", "Prism Labs", "Sato Instruments", "Fieldcraft", "Amari Design"]
    noun: ["company", "manufacturer"]
    ask: ["Which company?", "Who makes it?", "Who's placing the order?"]
    say: ["we're {CompanyName}", "it's made by us, {CompanyName}", "I'm in purchasing at {CompanyName}", "invoice {CompanyName}"]
    part: ["ordered by {CompanyName}", "billed to {CompanyName}"]
  - name: Inserts
    description: "Trays in the batch"
    kind: count
    values: ["10", "twenty", "25", "40", "50", "100", "twelve", "200", "75", "six", "500", "150"]
    noun: ["number of inserts", "batch size"]
    ask: ["How many inserts?", "How many cases are you lining?", "Batch size?"]
    say: ["{Inserts} inserts", "we've {Inserts} cases to line", "{Inserts} trays", "a batch of {Inserts}"]
    part: ["{Inserts} trays", "for {Inserts} cases"]
  - name: Pockets
    description: "Cut-outs in one tray"
    kind: count
    range: [1, 12]
    noun: ["pockets per insert", "number of cut-outs"]
    ask: ["How many pockets in each?", "How many items sit in one tray?", "How many cut-outs?"]
    say: ["{Pockets} pockets in each", "each holds {Pockets} units", "{Pockets} cavities a tray", "[a single recess|Pockets=1]"]
    part: ["with {Pockets} cut-outs each", "{Pockets} slots apiece"]
  - name: PocketDepth
    description: "How far down the cut-outs go"
    kind: measure
    values: ["20mm", "35 mm", "50mm", "2 inches", "an inch", "4cm", "60 mm", "15mm", "3 in", "8 cm", "45", "25"]
    noun: ["pocket depth", "depth"]
    ask: ["How deep?", "How far should it sink in?", "Pocket depth?"]
    say: ["{PocketDepth} deep", "rout down {PocketDepth}", "it should sink in {PocketDepth}", "recessed by {PocketDepth}"]
    part: ["{PocketDepth} deep", "recessed {PocketDepth}"]
  - name: Budget
    description: "Total available"
    kind: money
    values: ["£200", "$500", "150", "£750", "$1,000", "400", "300 euros", "£90", "$2500", "600 dollars", "100", "£1,400"]
    noun: ["budget", "spend"]
    ask: ["What's the budget?", "How much is there for this?", "Any cost limit?"]
    say: ["we can spend {Budget}", "total under {Budget}", "I'm authorised up to {Budget}", "{Budget} for the lot"]
    part: ["within {Budget}", "paying {Budget} at most"]
    any: ["no cost limit"]
  - name: Due
    description: "Date needed"
    kind: date
    noun: ["due date", "deadline"]
    ask: ["When do you need them?", "When do you start shipping?", "Deadline?"]
    say: ["we need them {Due}", "launch is {Due} so by then", "no later than {Due}", "have them here {Due}"]
    part: ["by {Due}", "ready {Due}"]
  exchanges:
  - ["", "{CompanyName} needs {Inserts} inserts for the {ProductName}, {Pockets} pockets each, {PocketDepth} deep, by {Due}, budget {Budget}", OrderInserts]
  - ["", "We need tray with {Pockets} holes for {ProductName}. Quantity is {Inserts} tray.", OrderInserts]
  - ["[What's going in it|?ProductName]?", "the {CompanyName} {ProductName}"]
  - ["[Which company|?CompanyName]?", "{CompanyName}, you might know our {ProductName}, that's what it's for"]
  - ["[How many inserts|?Inserts]?", "{Inserts}, and I've only got {Budget}"]
  - ["[How many cut-outs|?Pockets]?", "{Pockets}"]
  - ["[What's the budget|?Budget]?", "{Budget}"]
  - ["[Batch size|?Inserts]?", "however many {Budget} buys"]
  - ["{old:Inserts} trays, {old:Pockets} pockets, {old:PocketDepth} deep.", "forgot the charger, so {Pockets} in each"]
  - ["For the {old:ProductName}, ordered by {old:CompanyName}.", "it's the {ProductName} actually"]
  - ["One sheet of foam gives exactly {Inserts} trays, so there'd be no waste.", "[makes sense, that many|+Inserts]"]
  - ["We could finish by {Due}.", "I'll need sign-off from my director"]
  - ["[Who's placing the order|?CompanyName]?", "[same business as the seat pads|^CompanyName]"]
  - ["Limit noted as {old:Budget}.", "[ignore that figure|-Budget], it was last year's"]
links:
- "cut_foam.biz -> CaseInserts.CompanyName"
- "CaseInserts.CompanyName -> cut_foam.biz"
