business: building materials
services:
- name: trade_counter
  description: "Timber and sheet materials cut to size"
  intents:
  - {name: stock_check, description: "Which yard has it", required: [material], offers: [yard, each], say: ["got any {material}?", "who's got {material} in stock", "I need to check stock", "which branch carries {material}"], offer: ["Shall I check stock?"]}
  - {name: cut_order, description: "Order cut pieces for collection", transactional: true, required: [yard, material, len, wid, pcs], optional: [untreated], say: ["cut me {pcs} pieces of {material}", "I need some boards cut", "order {material} cut {len} by {wid}", "put a cutting order in at {yard}"], offer: ["Want it cut to size?"]}
  slots:
  - {name: material, kind: item, values: [birch ply, MDF, OSB, marine plywood, oak board, chipboard, cedar cladding, pine shelving], noun: ["material", "board"], ask: ["What material?", "Which board?"], say: ["{material}", "I'm using {material}", "spec calls for {material}"], part: ["in {material}"]}
  - {name: yard, description: "branch", kind: venue, values: [Dock Road, Northfield Depot, Brickworks Lane, Ashton Yard, Ring Road Trade Park, Millbrook, Southside, Quarry Hill], noun: ["yard", "branch"], ask: ["Which yard?", "Where will you collect?"], say: ["I'll collect from {yard}", "{yard} is nearest the job", "the {yard} branch"], part: ["at {yard}"], tell: ["{yard} has it."]}
  - {name: len, description: "length", kind: measure, values: [2.4m, 1800mm, six feet, 8ft, 120 cm, "2100", 48 inches, a metre], noun: ["length", "long side"], ask: ["How long?", "Length?"], say: ["{len} long", "length {len}", "cut to {len} in length"], part: ["{len} long"]}
  - {name: wid, description: "width", kind: measure, values: [600mm, 30 cm, two feet, 18in, "450", 12 inches, 90cm, a metre], noun: ["width", "short side"], ask: ["How wide?", "Width?"], say: ["{wid} wide", "{wid} across", "rip it to {wid} width"], part: ["{wid} wide"]}
  - {name: pcs, description: "no. of pieces", kind: count, noun: ["number of pieces", "quantity"], ask: ["How many pieces?", "How many?"], say: ["{pcs} pieces", "{pcs} of them", "I need {pcs} lengths"], part: ["{pcs} pieces"]}
  - {name: untreated, description: "no preservative", kind: boolean, noun: ["untreated option", "treatment"], ask: ["Untreated?", "Do you want it without preservative?"], yes: ["leave it bare", "no preservative", "untreated, it's for indoors"], no: ["pressure treated", "it needs treating, it's going outside", "tanalised please"], part: ["[treated|untreated=False]", "[untreated|untreated=True]"], any: ["treated or not, whatever's on the rack"]}
  - {name: each, description: "unit price", kind: money, noun: ["price"], query: ["what's it a sheet?"], tell: ["{each} a sheet."]}
  exchanges:
  - ["", "alright mate cut us {pcs} bits of {material} {len} x {wid}, grab em from {yard}", cut_order]
  - ["{yard} is showing 64 sheets.", "[that'll do|+yard]. [price|?each]?"]
  - ["{old:len} by {old:wid}.", "width's wrong, {wid}"]
  - ["[Which board|?material]?", "client doesn't want {not:material}"]
  - ["[How long|?len]?", "the alcove's {old:len} but do them {len}"]
  - ["[How many pieces|?pcs]?", "2 secs tape's in the van"]
- name: Ready Mix and Aggregates
  description: "Bulk loads delivered to building sites"
  intents:
  - {name: Order Load, description: "Schedule a bulk delivery", transactional: true, required: [Product, Volume, Site Address, Pour Date], optional: [Tight Access, PO Number], say: ["I need {Volume} of {Product}", "book a bulk delivery", "can you get a load to {Site Address} {Pour Date}", "order {Product} for the site"], offer: ["Need a bulk load delivered?"]}
  slots:
  - {name: Product, description: "What goes on the truck", kind: category, choices: {"Concrete": ["ready mix", "concrete", "C25"], "Sand": ["sharp sand", "builder's sand"], "Sub-base": ["hardcore", "type 1", "crushed stone"], "Gravel": ["shingle", "pea gravel"]}, noun: ["product", "load"], ask: ["What do you need?", "Which product?"], say: ["a load of {Product}", "{Product} this time", "it's {Product} we're short of"], part: ["of {Product}"]}
  - {name: Volume, description: "Amount with its unit, e.g. 3 m3", kind: measure, values: [4 cubic metres, six yards, 2.5 m3, ten tonnes, 8 cube, half a ton, 3 tons, 12 cubic yards], noun: ["amount", "volume"], ask: ["How much?", "What volume?"], say: ["I make it {Volume}", "{Volume} should cover it", "send {Volume}"], part: ["{Volume} in total"]}
  - {name: Site Address, kind: address.destination, noun: ["site", "site address"], ask: ["Where's the site?", "Delivering where?"], say: ["job's at {Site Address}", "tip it at {Site Address}", "site is {Site Address}"], part: ["to {Site Address}"]}
  - {name: Pour Date, description: "Day of delivery", kind: date, noun: ["delivery date", "day"], ask: ["When for?", "Which day?"], say: ["lads are on site {Pour Date}", "need it {Pour Date}", "deliver {Pour Date}"], part: ["for {Pour Date}"]}
  - {name: Tight Access, description: "A full size truck cannot get in", kind: boolean, noun: ["access restriction", "tight access flag"], ask: ["Is access tight?", "Do you need the small truck?"], yes: ["it's a narrow lane", "a big lorry won't fit", "send the small wagon"], no: ["loads of room", "any size truck can get in", "access is wide open"], part: ["[down a narrow track|Tight Access=True]"], any: ["let the driver judge the access"]}
  - {name: PO Number, description: "Customer's purchase order", kind: code, noun: ["PO", "order number"], ask: ["Got a PO?", "Purchase order number?"], say: ["PO is {PO Number}", "put {PO Number} on the invoice", "our ref {PO Number}"], part: ["on PO {PO Number}"], any: ["any PO will do"]}
  - {name: Driver Phone, kind: phone, noun: ["driver's number"], query: ["can I have the driver's number?"], tell: ["The driver is on {Driver Phone}."]}
  exchanges:
  - ["", "{Volume} {Product} {Site Address} {Pour Date} po {PO Number} ta", Order Load]
  - ["For a slab that size you'd want {Volume}, allowing 10% for waste.", "[go with that|+Volume]"]
  - ["Down for {old:Pour Date}.", "frost forecast, shift it to {Pour Date}"]
  - ["The PO isn't recognised.", "[leave the PO blank|-PO Number] office will sort it"]
  - ["[Is access tight|?Tight Access]?", "[gate's only 7 foot so yeah|Tight Access=True]. [driver got a mobile|?Driver Phone]?"]
  - ["[When for|?Pour Date]?", "waiting on the inspector still"]
links: []
