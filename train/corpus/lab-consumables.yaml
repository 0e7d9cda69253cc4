business: laboratory consumables
services:
- name: labware_orders
  description: "Plasticware and disposables for research labs"
  intents:
  - name: lookup_product
    description: "Search the catalogue"
    transactional: false
    required: [ware_type]
    offers: [product]
    say: ["what do you stock for {ware_type}?", "search the catalogue", "our usual brand is discontinued, what's equivalent", "I'm looking for {ware_type}", "which line would you recommend", "need to find a cheaper consumable"]
    offer: ["Shall I search the catalogue?"]
  - name: raise_order
    description: "Order packs against a purchase order"
    transactional: true
    required: [product, packs, units_per_pack, po_no]
    optional: [cat_no, sterile, org]
    say: ["I need to order consumables", "we're nearly out of {product}", "raise an order for {packs} packs", "restock the lab please", "I have a PO and want to buy", "the students have used everything again"]
    offer: ["Shall I raise an order?"]
  slots:
  - name: ware_type
    description: "Product family"
    kind: category
    choices: {"tips": ["tips", "pipetting", "the ends for a Gilson"], "tubes": ["tubes", "spinning down samples", "centrifuge vials"], "gloves": ["gloves", "hand protection", "nitriles"], "plates": ["plates", "petri dishes", "96-well work"]}
    noun: ["product family", "category"]
    ask: ["What sort of thing?", "Which category?", "What's it for?"]
    say: ["something for {ware_type}", "{ware_type}", "it's about {ware_type}", "look under {ware_type}"]
    part: ["for {ware_type}", "under {ware_type}"]
  - name: product
    description: "Product line"
    kind: item
    values: ["ClearLine Pro", "BioGrip", "MicroLock", "NovaPure", "CellStar Plus", "AccuFit", "LoBind 200", "SafeTouch", "OptiSeal", "GenFlex", "UltraSpin", "PolyMax"]
    noun: ["product", "product line"]
    ask: ["Which product?", "What's printed on the empty box?", "Which line?"]
    say: ["the {product}", "we use {product}", "our protocol specifies {product}", "box says {product}"]
    part: ["of {product}", "the {product} ones"]
    tell: ["How about {product}?", "{product} is in stock."]
  - name: org
    description: "Customer institution"
    kind: venue
    values: ["NovaGen", "Clearwater Analytics", "BioHelix Ltd", "Marsden Institute", "CellWorks", "Polymer Sciences Inc", "the Okoye Lab", "Fenland Soil Testing", "Aster Biotech", "Kestrel Diagnostics", "Lumen Research", "Eastfield College"]
    noun: ["institution", "organisation"]
    ask: ["Which institution?", "Where do you work?", "Who's the customer?"]
    say: ["I'm a technician at {org}", "ordering for {org}", "we're {org}", "ship to stores at {org}"]
    part: ["for {org}", "on behalf of {org}"]
  - name: packs
    description: "qty of packs"
    kind: count
    values: ["2", "five", "10", "12", "20", "25", "fifty", "8", "4", "thirty", "100", "16"]
    noun: ["number of packs", "pack quantity"]
    ask: ["How many packs?", "How many boxes do you want?", "Order quantity?"]
    say: ["{packs} packs", "{packs} boxes will last the term", "send {packs} sleeves", "{packs} cartons"]
    part: ["{packs} packs", "x {packs} boxes"]
  - name: units_per_pack
    description: "units in one pack"
    kind: count
    values: ["10", "20", "25", "50", "96", "100", "200", "250", "500", "1000", "384", "twelve"]
    noun: ["pack size", "units per pack"]
    ask: ["Which pack size?", "How many in a box?", "Units per pack?"]
    say: ["boxes of {units_per_pack}", "the {units_per_pack}-count", "{units_per_pack} pieces in each", "{units_per_pack}/pk"]
    part: ["{units_per_pack} per pack", "in sleeves of {units_per_pack}"]
    any: ["whichever pack size is cheapest per unit"]
  - name: po_no
    description: "Customer's purchase order number"
    kind: code
    noun: ["PO number", "purchase order"]
    ask: ["PO number?", "What reference did your finance office give you?", "What should we quote on the invoice?"]
    say: ["the PO is {po_no}", "finance gave me {po_no}", "quote {po_no} on the invoice", "charge it against {po_no}"]
    part: ["on PO {po_no}", "against {po_no}"]
  - name: cat_no
    description: "Our catalogue number"
    kind: code
    noun: ["catalogue number", "SKU"]
    ask: ["Catalogue number?", "What's the code by the barcode?", "Do you have the SKU?"]
    say: ["cat no {cat_no}", "your website lists it as {cat_no}", "the label has {cat_no} by the barcode", "item {cat_no}"]
    part: ["SKU {cat_no}", "listed as {cat_no}"]
  - name: sterile
    description: "Supplied sterile"
    kind: boolean
    noun: ["sterility", "sterile supply"]
    ask: ["Sterile?", "Do they need to be irradiated?", "Is this for aseptic work?"]
    yes: ["they're for tissue culture so must be aseptic", "sterile please", "gamma irradiated", "we can't risk any bugs on them"]
    no: ["we autoclave our own", "non-sterile is fine", "it's only for a school demo, clean is enough", "don't pay for irradiation"]
    part: ["[pre-sterilised|sterile=True]", "[non-sterile|sterile=False]"]
  exchanges:
  - ["", "Order from {org}: {product}, cat {cat_no}, {packs} boxes of {units_per_pack}, [irradiated|sterile=True], PO {po_no}. Thanks", raise_order]
  - ["", "need {units_per_pack}-count {product} x{packs}", raise_order]
  - ["", "what have you got for {ware_type}", lookup_product]
  - ["How about {product}? Most labs switched to it.", "[we'll try it|+product], {packs} packs for {org}", raise_order]
  - ["{product} is in stock.", "those leaked when we trialled them"]
  - ["[PO number|?po_no]?", "{po_no}"]
  - ["[PO number|?po_no]?", "still waiting on finance. the item is {cat_no} though"]
  - ["[Do you have the SKU|?cat_no]?", "{cat_no}, and bill against {po_no}"]
  - ["[How many packs|?packs]?", "{packs}, the ones with {units_per_pack} in"]
  - ["[How many in a box|?units_per_pack]?", "{units_per_pack}"]
  - ["{old:packs} packs of {old:units_per_pack}, {old:product}, PO {old:po_no}.", "wrong pack size, I want the {units_per_pack}"]
  - ["Item {old:cat_no} on PO {old:po_no} for {old:org}.", "Sorry, not {old:po_no}. {po_no}."]
  - ["It only comes {units_per_pack} to a box now.", "[no problem|+units_per_pack], [we'll autoclave them here|sterile=False]"]
  - ["[Where do you work|?org]?", "was at {old:org} till spring, now {org}"]
- name: FreezerTransfer
  description: "Cold-chain courier for sample boxes between lab buildings"
  intents:
  - name: TransferSamples
    description: "Book a cold transfer"
    transactional: true
    required: [src, dst, nBoxes, temp]
    optional: [vialsPerBox, institution, pickupAt]
    say: ["I need samples moved", "our freezer's failing, get everything to {dst}", "can you courier cryoboxes from {src}", "we're sending aliquots to a collaborator", "book a cold-chain run", "the lab is relocating and the specimens can't thaw"]
    offer: ["Do you need any samples moved?"]
  slots:
  - name: src
    description: "Sending building"
    kind: venue
    values: ["the Franklin Building", "Block C", "the Biobank", "Darwin Wing", "Science Park Unit 7", "the Annex", "Curie House", "Lab 214", "North Campus", "the Field Station", "Genomics Core", "Old Chemistry"]
    noun: ["sending building", "origin"]
    ask: ["Where are the samples now?", "Who's sending, which building?", "Collect from where?"]
    say: ["they're stored in {src}", "collect at {src}", "{src} is sending them", "empty the freezer in {src}"]
    part: ["from {src}", "out of {src}"]
  - name: dst
    description: "Receiving building"
    kind: venue
    values: ["the Franklin Building", "Block F", "the Biobank", "Darwin Wing", "Science Park Unit 2", "the Annex", "Curie House", "Lab 108", "South Campus", "the Imaging Centre", "Genomics Core", "New Chemistry"]
    noun: ["receiving building", "destination"]
    ask: ["Where are they going?", "Which building will sign for them?", "Deliver where?"]
    say: ["{dst} will receive them", "they're being analysed at {dst}, so there", "deliver to {dst}", "there's a spare shelf waiting in {dst}"]
    part: ["to {dst}", "across to {dst}"]
  - name: nBoxes
    description: "Cryoboxes"
    kind: count
    range: [1, 15]
    noun: ["number of boxes", "box count"]
    ask: ["How many boxes?", "How many cryoboxes?", "How many racks do we pack?"]
    say: ["{nBoxes} boxes", "{nBoxes} cryoboxes", "it's {nBoxes} racks' worth", "we've filled {nBoxes} boxes"]
    part: ["{nBoxes} boxes", "in {nBoxes} cryoboxes"]
  - name: vialsPerBox
    description: "Vials in each"
    kind: count
    values: ["81", "100", "25", "64", "48", "96", "ten", "12", "36", "fifty", "9", "20"]
    noun: ["vials per box", "box capacity"]
    ask: ["How many vials in each?", "How full is each box?", "Vials per box?"]
    say: ["{vialsPerBox} vials in each", "each has {vialsPerBox} tubes", "they're {vialsPerBox}-place boxes, all full", "{vialsPerBox} aliquots a box"]
    part: ["{vialsPerBox} vials each", "at {vialsPerBox} per box"]
  - name: temp
    description: "Temperature in transit"
    kind: category
    choices: {"ambient": ["at room temperature", "with no cooling", "ambient"], "chilled": ["fridge cold", "on wet ice", "cool but never frozen"], "frozen": ["on dry ice", "at minus eighty", "rock solid"]}
    noun: ["temperature", "transit condition"]
    ask: ["What temperature?", "How must they travel?", "How cold do they need to stay?"]
    say: ["keep them {temp}", "they travel {temp}", "{temp} the whole way", "protocol says {temp}"]
    part: ["{temp}", "kept {temp}"]
  - name: institution
    description: "Organisation that owns the samples"
    kind: venue
    values: ["NovaGen", "BioHelix Ltd", "Marsden Institute", "CellWorks", "the Okoye Lab", "Aster Biotech", "Lumen Research", "Eastfield College", "Seedbank Trust", "Verdant Agri", "the Haas Group", "Tidal Ecology"]
    noun: ["organisation", "sample owner"]
    ask: ["Whose samples are they?", "Which organisation?", "Who's being billed?"]
    say: ["they belong to {institution}", "I'm with {institution}", "bill {institution}", "property of {institution}"]
    part: ["for {institution}", "owned by {institution}"]
  - name: pickupAt
    description: "Collection time"
    kind: time
    noun: ["pickup time", "collection time"]
    ask: ["What time will they be packed?", "When should the courier come?", "Pickup time?"]
    say: ["come at {pickupAt}", "they'll be packed by {pickupAt}", "I'm out of my meeting at {pickupAt}", "{pickupAt} for the courier"]
    part: ["at {pickupAt}", "collected at {pickupAt}"]
  exchanges:
  - ["", "{institution} has {nBoxes} cryoboxes, {vialsPerBox} vials each, going {src} to {dst} {temp}, ready at {pickupAt}", TransferSamples]
  - ["", "URGENT {dst} can take our samples, freezer in {src} is beeping", TransferSamples]
  - ["[Where are the samples now|?src]?", "{src}"]
  - ["[Deliver where|?dst]?", "{dst}. I sit in {old:src} but that's irrelevant"]
  - ["[Where are they going|?dst]?", "from {src} to {dst}"]
  - ["[How many boxes|?nBoxes]?", "{vialsPerBox} tubes in each of {nBoxes}"]
  - ["[How full is each box|?vialsPerBox]?", "{vialsPerBox}"]
  - ["{old:nBoxes} boxes of {old:vialsPerBox}, {old:src} to {old:dst}.", "they start in {src}, the rest is right"]
  - ["{old:nBoxes} boxes of {old:vialsPerBox} at {old:pickupAt}?", "{nBoxes} boxes, I missed a shelf"]
  - ["Our courier finishes her round at {pickupAt} and could come then.", "[we'll be ready|+pickupAt]"]
  - ["[How must they travel|?temp]?", "[if they thaw I lose three years of work|temp=frozen]"]
  - ["[What temperature|?temp]?", "I should ask my supervisor"]
  - ["[Whose samples are they|?institution]?", "[ours, same as on the order|^institution]"]
  - ["[Deliver where|?dst]?", "not {not:dst}, they've no room"]
links:
- "labware_orders.org -> FreezerTransfer.institution"
- "FreezerTransfer.institution -> labware_orders.org"
