business: rope and net works
services:
- name: rope_coils
  description: "Rope cut, coiled and boxed for trade"
  intents:
  - name: choose_rope
    description: "Find a rope for a job"
    transactional: false
    required: [job]
    offers: [rope]
    say: ["which rope is best for {job}?", "I don't know what cord I need", "what lines do you make", "recommend a rope", "ours keeps fraying, what's better", "looking for something to use for {job}"]
    offer: ["Can I help you choose a rope?"]
  - name: buy_coils
    description: "Order boxed coils"
    transactional: true
    required: [rope, coil_length, boxes, coils_per_box]
    optional: [diameter, outfit]
    say: ["I want to order rope", "send {boxes} boxes of coils", "we need more {rope}", "cut me some {coil_length} hanks", "our cordage shelf is empty", "I'll buy a few reels"]
    offer: ["Shall I order some coils?"]
  slots:
  - name: job
    description: "Intended use"
    kind: category
    choices: {"decor": ["decoration", "a stair handrail", "macramé", "edging a deck"], "lifting": ["lifting", "hoisting buckets up scaffold", "a pulley"], "lashing": ["lashing", "tying down loads", "securing tarps"]}
    noun: ["use", "job"]
    ask: ["What's it for?", "What will it be doing?", "How will you use it?"]
    say: ["it's for {job}", "{job} mainly", "customers buy it for {job}", "I need it for {job}"]
    part: ["for {job}", "suited to {job}"]
  - name: rope
    description: "Rope product"
    kind: item
    values: ["Manila Classic", "Hempex", "Blue Poly", "Ironbraid", "Softlay Cotton", "Sisal No 1", "Hauler", "Flaxline", "Tiger Cord", "Staple Spun", "Everhold", "Drover"]
    noun: ["rope", "product"]
    ask: ["Which rope?", "What did you have last time?", "What's on the reel end?"]
    say: ["{rope} please", "we stock {rope}", "same as before, {rope}", "the reel says {rope}"]
    part: ["of {rope}", "in {rope}"]
    tell: ["How about {rope}?", "{rope} is made for that."]
  - name: diameter
    description: "Rope thickness"
    kind: measure
    values: ["6mm", "8 mm", "10mm", "12 mil", "half inch", "16mm", "24 mm", "3/8", "an inch", "32mm", "4mm", "quarter inch"]
    noun: ["diameter", "thickness"]
    ask: ["How thick?", "What diameter?", "What size does your pulley take?"]
    say: ["{diameter} thick", "the {diameter} gauge", "it has to thread a {diameter} eyelet", "{diameter} diameter"]
    part: ["{diameter} thick", "in {diameter} diameter"]
  - name: coil_length
    description: "Length in one coil"
    kind: measure
    values: ["10m", "15 metres", "20 m", "50 feet", "30m", "100 ft", "25 yards", "220m", "five metres", "50m", "12 meters", "200 feet"]
    noun: ["coil length", "length"]
    ask: ["How long is each coil?", "Cut at what length?", "How far must it reach?"]
    say: ["{coil_length} coils", "each {coil_length} long", "it needs to reach {coil_length}", "cut every {coil_length}"]
    part: ["{coil_length} long", "cut at {coil_length}"]
  - name: boxes
    description: "Boxes"
    kind: count
    values: ["2", "three", "5", "six", "8", "ten", "12", "15", "twenty", "4", "nine", "30"]
    noun: ["number of boxes", "box count"]
    ask: ["How many boxes?", "How many cartons?", "How many outers shall I send?"]
    say: ["{boxes} boxes", "{boxes} cartons", "a box for each of our {boxes} branches", "send {boxes} cases"]
    part: ["{boxes} boxes", "in {boxes} cartons"]
  - name: coils_per_box
    description: "Coils packed per box"
    kind: count
    range: [2, 12]
    noun: ["coils per box", "box fill"]
    ask: ["How many coils in each?", "What goes in one box?", "Coils per box?"]
    say: ["{coils_per_box} coils in each", "boxes of {coils_per_box}", "{coils_per_box} hanks a carton", "[half a dozen|coils_per_box=6] to a box"]
    part: ["{coils_per_box} coils apiece", "boxed {coils_per_box} at a time"]
  - name: outfit
    description: "Buying business"
    kind: venue
    values: ["Drover Supplies", "Tiger Scaffolding", "Knot Just Crafts", "Ironmonger's Row", "Bluebell Gardens", "Hall's Hardware", "Stagehand Ltd", "Greenway Leisure", "Osman Haulage", "Deck Doctors", "Treetop Play", "Farm & Field"]
    noun: ["business", "company name"]
    ask: ["Which business?", "Who's buying?", "Name on the account?"]
    say: ["we're {outfit}", "I manage {outfit}", "account name {outfit}", "it's going on sale at {outfit}"]
    part: ["for {outfit}", "invoiced to {outfit}"]
  exchanges:
  - ["", "For {outfit}: {rope}, {diameter} thick, in {coil_length} coils, {coils_per_box} to a box, {boxes} boxes", buy_coils]
  - ["", "whats a good rope for {job}", choose_rope]
  - ["How about {rope}? It doesn't shrink when wet.", "[sold|+rope]. {boxes} boxes of {coils_per_box}", buy_coils]
  - ["{rope} is made for that.", "isn't it rough on the hands?"]
  - ["[How thick|?diameter]?", "{diameter}, in {coil_length} lengths"]
  - ["[How long is each coil|?coil_length]?", "{coil_length}"]
  - ["[How many boxes|?boxes]?", "put {coils_per_box} in each and I'll have {boxes}"]
  - ["[What goes in one box|?coils_per_box]?", "{coils_per_box} coils of {coil_length}"]
  - ["[Who's buying|?outfit]?", "{outfit}, after some {rope}"]
  - ["{old:boxes} boxes of {old:coils_per_box}, {old:coil_length} each.", "not {old:boxes} boxes, {boxes}"]
  - ["{old:rope}, {old:diameter}, cut at {old:coil_length}.", "too short on reflection, {coil_length}"]
  - ["At that thickness a box only takes {coils_per_box} coils.", "[so be it|+coils_per_box]"]
  - ["[Which rope|?rope]?", "definitely not {not:rope}"]
  - ["[What diameter|?diameter]?", "I'll have to find the offcut, it's in the van somewhere"]
- name: NetLoft
  description: "Nets made to measure"
  intents:
  - name: MakeNet
    description: "Order a made-to-measure net"
    transactional: true
    required: [Span, Drop, Mesh, NetCount]
    optional: [ClipsPerNet, Organisation, Fireproof]
    say: ["I need a net made", "balls keep going over the fence", "can you knot something to keep pigeons out", "make {NetCount} nets to my sizes", "we want mesh hung across an opening", "do you do custom netting"]
    offer: ["Do you need any netting made?"]
  slots:
  - name: Span
    description: "Horizontal size"
    kind: measure
    values: ["5m", "10 metres", "20 feet", "12 m", "30ft", "three metres", "8 yards", "15m", "2.5 m", "40 feet", "six metres", "18"]
    noun: ["span", "width"]
    ask: ["How wide?", "How far apart are the poles?", "What span?"]
    say: ["{Span} wide", "the poles are {Span} apart", "it stretches {Span} wall to wall", "{Span} along the top"]
    part: ["{Span} wide", "spanning {Span}"]
  - name: Drop
    description: "Vertical size"
    kind: measure
    values: ["2m", "3 metres", "10 feet", "4 m", "12ft", "five metres", "8 feet", "6m", "2.5 m", "20 feet", "1.8m", "7"]
    noun: ["drop", "height"]
    ask: ["How high?", "How far down does it hang?", "What drop?"]
    say: ["{Drop} high", "it hangs down {Drop}", "{Drop} from the wire to the ground", "{Drop} tall"]
    part: ["{Drop} high", "with a {Drop} drop"]
  - name: Mesh
    description: "Size of each hole"
    kind: measure
    values: ["19mm", "25 mm", "50mm", "2 inch", "100mm", "4 inch", "45 mm", "one inch", "10cm", "28mm", "75mm", "120 mm"]
    noun: ["mesh size", "hole size"]
    ask: ["What mesh?", "How big can the holes be?", "How far between knots?"]
    say: ["{Mesh} mesh", "holes no bigger than {Mesh}", "{Mesh} squares", "{Mesh} knot to knot"]
    part: ["in {Mesh} mesh", "with {Mesh} holes"]
    any: ["hole size doesn't matter"]
  - name: NetCount
    description: "Nets"
    kind: count
    range: [1, 8]
    noun: ["number of nets", "quantity"]
    ask: ["How many nets?", "How many openings are you covering?", "How many that size?"]
    say: ["{NetCount} nets", "there's {NetCount} openings to cover", "[one for each end, so two|NetCount=2]", "make {NetCount} alike"]
    part: ["{NetCount} nets", "{NetCount} of them"]
  - name: ClipsPerNet
    description: "Fixing clips supplied with each net"
    kind: count
    values: ["8", "ten", "12", "16", "twenty", "24", "30", "40", "six", "50", "18", "36"]
    noun: ["clips per net", "number of clips"]
    ask: ["How many clips with each?", "How many fixing points does one have?", "Clips per net?"]
    say: ["{ClipsPerNet} clips with each", "each hangs on {ClipsPerNet} hooks", "{ClipsPerNet} carabiners a net", "sew {ClipsPerNet} toggles on every one"]
    part: ["{ClipsPerNet} clips each", "with {ClipsPerNet} hooks apiece"]
  - name: Organisation
    description: "Who it is for"
    kind: venue
    values: ["Greenway Leisure", "Treetop Play", "Stagehand Ltd", "Ashby Cricket Club", "Berry Hill Fruit", "Tiger Scaffolding", "Northfield Academy", "Bluebell Gardens", "Kickabout", "Osman Haulage", "Granary Stores", "Flyers Circus School"]
    noun: ["organisation", "customer name"]
    ask: ["Who's it for?", "Which organisation?", "Who do we bill?"]
    say: ["it's for {Organisation}", "I'm groundsman at {Organisation}", "bill {Organisation}", "writing from {Organisation}"]
    part: ["for {Organisation}", "billed to {Organisation}"]
  - name: Fireproof
    description: "Flame-retardant twine"
    kind: boolean
    noun: ["flame retardant", "fire rating"]
    ask: ["Flame retardant?", "Does it have to pass a fire inspection?", "Do you need the treated twine that won't catch?"]
    yes: ["it hangs right by hot stage lights", "the fire officer insists on it", "it mustn't be able to burn", "flame retardant please"]
    no: ["it's out in a field, no fire rules", "ordinary twine is fine", "skip the fire treatment", "no rating needed"]
    part: ["[fire rated|Fireproof=True]", "[in standard twine|Fireproof=False]"]
  exchanges:
  - ["", "{Organisation} would like {NetCount} nets, {Span} wide and {Drop} high, {Mesh} mesh, {ClipsPerNet} clips with each, [and they have to pass fire regs|Fireproof=True]", MakeNet]
  - ["", "need netting {Drop} tall for a gap {Span} across", MakeNet]
  - ["[How wide|?Span]?", "{Span}, hanging {Drop}"]
  - ["[How far down does it hang|?Drop]?", "{Drop}"]
  - ["[How high|?Drop]?", "need a ladder to check. poles are {Span} apart tho"]
  - ["[How big can the holes be|?Mesh]?", "{Mesh}, sparrows got through the {old:Mesh}"]
  - ["[How many nets|?NetCount]?", "{NetCount}, and {ClipsPerNet} hooks on each"]
  - ["[Clips per net|?ClipsPerNet]?", "{ClipsPerNet} for each of the {NetCount}"]
  - ["{old:Span} wide, {old:Drop} high, {old:Mesh} mesh.", "they'd kick it over that, go {Drop}"]
  - ["{old:NetCount} nets with {old:ClipsPerNet} clips each, {old:Span} wide.", "Sorry, not {old:ClipsPerNet}. {ClipsPerNet}."]
  - ["To stop it sagging I'd fit {ClipsPerNet} clips per net.", "[whatever you say, fit them|+ClipsPerNet]"]
  - ["{Mesh} mesh is what most clubs have.", "I'll put it to the committee"]
  - ["[Who do we bill|?Organisation]?", "[same lot as the rope|^Organisation]"]
  - ["[Flame retardant|?Fireproof]?", "does that make it stiffer?"]
links:
- "rope_coils.outfit -> NetLoft.Organisation"
- "NetLoft.Organisation -> rope_coils.outfit"
