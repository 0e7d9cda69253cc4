business: office supplies
services:
- name: StationeryOrders
  description: "Order stationery for the workplace"
  intents:
  - {name: find_product, description: "Look through the catalogue", required: [need], optional: [recycled_only], offers: [product, unit_price], say: ["what have you got in the way of {need}?", "we're running low on {need}", "I'd like to browse your stationery", "show me [recycled|recycled_only=True] {need}"], offer: ["Shall I search the catalogue?"]}
  - {name: place_order, description: "Order a product", transactional: true, required: [product, qty, ship_to], optional: [cost_centre], say: ["order {qty} boxes of {product}", "let's put an order in", "send {qty} boxes to {ship_to} and charge {cost_centre}", "I want to buy {product}"], offer: ["Would you like to order it?"]}
  slots:
  - {name: need, description: "Sort of supplies wanted", kind: text, values: [printer paper, envelopes, whiteboard markers, sticky notes, ring binders, padded mailers, A5 notebooks, gel pens, address labels], noun: ["sort of supplies", "product type"], ask: ["What are you short of?", "What kind of supplies do you need?"], say: ["we need {need}", "the cupboard's out of {need}", "mostly {need}"], part: ["for {need}"]}
  - {name: product, description: "Catalogue name of the product", kind: item, values: [Brightline Everyday, DeskMate Pro 200, Kraft & Co Classic, Penwell Ultra, EcoLeaf Value Pack, Tidy Office Essentials, Northmill Premium, ClipRight XL], noun: ["product", "item"], ask: ["Which product?", "What's it called in the catalogue?"], say: ["the {product} ones", "we always get {product}", "go with {product}"], part: ["of {product}"], tell: ["We stock {product}."]}
  - {name: qty, description: "boxes", kind: count, noun: ["quantity", "number of boxes"], ask: ["How many boxes?", "What quantity?"], say: ["{qty} boxes", "{qty} should last us", "put down {qty}"], part: ["{qty} boxes of them"]}
  - {name: ship_to, kind: address.destination, noun: ["delivery address", "shipping address"], ask: ["Where should it go?", "What's the office address?"], say: ["send it to {ship_to}", "our office is at {ship_to}", "drop it with reception at {ship_to}"], part: ["delivered to {ship_to}"]}
  - {name: cost_centre, description: "Department that pays", kind: category, choices: {"FIN": ["finance", "accounts"], "HR": ["HR", "human resources", "the people team"], "MKT": ["marketing", "the brand team"], "OPS": ["operations", "ops"]}, noun: ["cost centre", "department to bill"], ask: ["Which department is paying?", "Whose budget is this on?"], say: ["bill {cost_centre}", "{cost_centre} is paying", "it comes out of the budget for {cost_centre}"], part: ["charged to {cost_centre}"], any: ["bill whichever department you like"]}
  - {name: recycled_only, description: "Only show recycled products", kind: boolean, noun: ["recycled filter", "recycled option"], ask: ["Recycled products only?", "Must it be recycled?"], yes: ["it has to be recycled", "our green policy says recycled only", "nothing made from virgin material"], no: ["include the non-recycled ones", "don't limit it to recycled", "show the ordinary stuff too"], part: ["[recycled only|recycled_only=True]"], any: ["I don't care if it's recycled"]}
  - {name: unit_price, description: "Price per box", kind: money, noun: ["price per box"], query: ["how much is a box?", "what do they cost?"], tell: ["It's {unit_price} a box."]}
  exchanges:
  - ["", "hiya, there's 40 of us on floor 3 and not a single thing left lol. can I order {qty} boxes of {product} to {ship_to}, {cost_centre} to pay", place_order]
  - ["That's {old:qty} boxes, all in stock.", "{old:qty} won't last a week, make it {qty}"]
  - ["Our best seller this quarter, with over 900 reviews, is {product}. Interested?", "[that one's fine|+product]. [how much per box|?unit_price]?"]
  - ["[Which department is paying|?cost_centre]?", "def not {not:cost_centre}, they've blown their budget"]
  - ["[Where should it go|?ship_to]?", "hang on the phone's ringing"]
  - ["Anything else?", "we moved out of {old:ship_to} in june so use {ship_to}. and [take the department off for now|-cost_centre]"]
- name: printerCare
  description: "Engineer call-outs for office printers and copiers"
  intents:
  - {name: logFault, description: "Send an engineer to a broken machine", transactional: true, required: [fault, siteAddress, visitDay], optional: [outOfAction, onSiteContact], say: ["our copier needs an engineer", "printer trouble: {fault}", "can you send someone to {siteAddress} {visitDay} to fix the printer", "I need to report {fault} on the big printer"], offer: ["Want me to send an engineer?"]}
  slots:
  - {name: fault, description: "Symptom, e.g. paper jam", kind: text, values: [constant paper jams, black streaks, a grinding noise, error E52, faded prints, a dead touchscreen, leaking toner, blank pages], noun: ["fault", "problem"], ask: ["What's it doing?", "What is the fault?"], say: ["we're getting {fault}", "the issue is {fault}", "{fault}, since this morning"], part: ["because of {fault}"]}
  - {name: siteAddress, description: "Where is the machine?", kind: address, noun: ["site", "site address"], ask: ["Where's the machine?", "Which site?"], say: ["it's at {siteAddress}", "the {siteAddress} office", "come to {siteAddress}"], part: ["at {siteAddress}"]}
  - {name: visitDay, description: "When should the engineer come?", kind: date, noun: ["visit day", "call-out date"], ask: ["What day suits?", "When can we come?"], say: ["send them {visitDay}", "{visitDay} is quiet for us", "we're open {visitDay}"], part: ["for {visitDay}"]}
  - {name: outOfAction, description: "True if the machine cannot be used at all", kind: boolean, noun: ["machine status", "out of action flag"], ask: ["Is it completely down?", "Has it stopped altogether?"], yes: ["it's totally dead", "nobody can print anything", "it won't work at all"], no: ["it still prints, just about", "we can limp along with it", "it's usable"], part: ["and [it's completely down|outOfAction=True]"], any: ["mark it up or down, I don't mind"]}
  - {name: onSiteContact, description: "Who meets the engineer?", kind: person.other, noun: ["site contact", "person to ask for"], ask: ["Who should they ask for?", "Who'll let the engineer in?"], say: ["ask for {onSiteContact}", "{onSiteContact} will meet them", "{onSiteContact} has the key"], part: ["asking for {onSiteContact}"], any: ["anyone on the desk can let them in"]}
  - {name: jobNo, kind: code, noun: ["job number"], query: ["is there a job number?", "what ref do I quote?"], tell: ["Your job number is {jobNo}."]}
  exchanges:
  - ["", "printer AGAIN. {fault} and now [it wont even switch on|outOfAction=True]. need someone {visitDay}", logFault]
  - ["[Which site|?siteAddress]?", "[same place the order's going|^siteAddress]"]
  - ["The earliest I have is {visitDay}.", "[we'll take it|+visitDay], ask for {onSiteContact}"]
  - ["I'll tell them to ask for {old:onSiteContact}.", "oh {old:onSiteContact} is off sick, better say {onSiteContact}"]
  - ["[What day suits|?visitDay]?", "last guy came {old:visitDay} and fixed nothing 🙄 {visitDay} please"]
  - ["[What is the fault|?fault]?", "are we still under contract? we signed in 2021"]
- name: Secure Shredding
  description: "Confidential paper waste is collected and destroyed."
  intents:
  - {name: Book Collection, description: "Arrange for sacks to be collected.", transactional: true, required: [Sacks, Premises, Collection Date], optional: [Hard Drives, Certificate Email], say: ["we have old files to shred", "can you take {Sacks} sacks of confidential waste {Collection Date}?", "book a shredding run at {Premises}", "I need some paperwork destroyed"], offer: ["Shall I book a shredding collection?"]}
  slots:
  - {name: Sacks, description: "The number of sacks of paper.", kind: count, noun: ["number of sacks", "bag count"], ask: ["How many sacks?", "How many bags of paper are there?"], say: ["{Sacks} sacks", "we've filled {Sacks} bags", "the paper comes to {Sacks} sacks"], part: ["for {Sacks} sacks"]}
  - {name: Hard Drives, description: "The number of disks to crush.", kind: count, range: [1, 8], noun: ["number of drives", "disk count"], ask: ["How many drives?", "How many disks need crushing?"], say: ["{Hard Drives} hard drives too", "crush {Hard Drives} disks", "IT gave me {Hard Drives} drives"], part: ["plus {Hard Drives} drives"], any: ["put any number for the drives"]}
  - {name: Premises, description: "The address to collect from.", kind: address.origin, noun: ["pickup address", "premises"], ask: ["Where do we collect from?", "Where are the sacks?"], say: ["collect from {Premises}", "they're in the basement at {Premises}", "we're at {Premises}"], part: ["from {Premises}"]}
  - {name: Collection Date, kind: date, noun: ["collection date", "pickup day"], ask: ["When shall the van come?", "Which day?"], say: ["come {Collection Date}", "they'll be bagged up by {Collection Date}, so then", "{Collection Date} works"], part: ["collected {Collection Date}"]}
  - {name: Certificate Email, description: "Where the certificate of destruction is sent.", kind: email, noun: ["certificate email", "email"], ask: ["Where do I send the certificate?", "Which email?"], say: ["certificate to {Certificate Email}", "use {Certificate Email}", "compliance is {Certificate Email}"], part: ["with the certificate going to {Certificate Email}"], any: ["any email you have on file"]}
  - {name: Charge, kind: money, noun: ["charge"], query: ["what will that cost?"], tell: ["The charge is {Charge}."]}
  exchanges:
  - ["", "Clearing out 7 years of invoices. {Sacks} sacks and {Hard Drives} disks to shred, {Premises}, ideally {Collection Date}.", Book Collection]
  - ["So {old:Sacks} sacks?", "found more, {Sacks} now"]
  - ["[Which day|?Collection Date]?", "[when the printer engineer's here|^Collection Date]"]
  - ["I have the sacks and the drives noted.", "[forget the drives|-Hard Drives], IT are wiping them"]
  - ["[When shall the van come|?Collection Date]?", "either {Collection Date} or {also:Collection Date}"]
  - ["Everything is cross-cut to 4mm within 24 hours and then pulped. [Where do I send the certificate|?Certificate Email]?", "{Certificate Email} thx, and [whats the damage|?Charge]"]
links: ["StationeryOrders.ship_to -> printerCare.siteAddress", "printerCare.siteAddress -> Secure Shredding.Premises", "StationeryOrders.ship_to -> Secure Shredding.Premises"]
