business: wholesale seedling nursery
services:
- name: Plug Plants
  description: "Vegetable seedlings in trays for growers"
  intents:
  - name: Find Variety
    description: "See which varieties are ready"
    transactional: false
    required: [Crop]
    offers: [Variety, Tray Price]
    say: ["what seedlings have you got ready?", "any {Crop} plugs available", "I've a bed to fill, what's good", "which varieties are on the bench now", "recommend me some {Crop}", "my own sowing failed, what do you have in stock"]
    offer: ["Want to hear what's ready?"]
  - name: Reserve Trays
    description: "Reserve trays of a stock variety"
    transactional: true
    required: [Variety, Trays, Cells, Farm]
    optional: [Collect On, Hardened]
    say: ["I'd like to reserve some plugs", "put {Trays} trays aside for me", "I'll buy the {Variety}", "hold some of your seedlings for {Farm}", "we'll have some off the bench", "need to order ready-grown starts"]
    offer: ["Shall I put some trays aside?"]
  slots:
  - name: Crop
    description: "Crop family"
    kind: category
    choices: {"brassica": ["brassicas", "cabbage", "kale", "broccoli"], "allium": ["alliums", "leeks", "onions"], "salad": ["salad leaves", "lettuce", "rocket"], "fruiting": ["tomatoes", "peppers", "aubergines"]}
    noun: ["crop", "crop family"]
    ask: ["Which crop?", "What are you planting?", "What's going in the bed?"]
    say: ["we're planting {Crop}", "{Crop} mainly", "I'm after {Crop}", "next in the rotation is {Crop}"]
    part: ["for {Crop}", "in the way of {Crop}"]
  - name: Variety
    description: "Cultivar name"
    kind: item
    values: ["Little Gem", "Musselburgh", "Red Baron", "January King", "Sungold", "Black Magic", "Ailsa Craig", "Green Zebra", "Lollo Rossa", "Hispi", "Brandywine", "Winter Density"]
    noun: ["variety", "cultivar"]
    ask: ["Which variety?", "Which one do you grow?", "What's the cultivar?"]
    say: ["{Variety} please", "we always plant {Variety}", "{Variety} crops well for us, that one", "I want the {Variety}"]
    part: ["of {Variety}", "all {Variety}"]
    tell: ["How about {Variety}?", "{Variety} is looking strong."]
  - name: Farm
    description: "Name of the customer's holding"
    kind: venue
    values: ["Little Acre", "Red Gate Growers", "Kingfisher Farm", "Green Shoots CSA", "Sunnyside", "Black Dog Organics", "Three Crows", "Hill Top Veg", "Rooted", "Nakamura Greens", "Winterbourne Market Garden", "Field 9"]
    noun: ["farm name", "business name"]
    ask: ["Which farm?", "Whose name goes on the trays?", "Who are they for?"]
    say: ["we're {Farm}", "I grow at {Farm}", "tag them for {Farm}", "the account is {Farm}"]
    part: ["for {Farm}", "on the {Farm} account"]
  - name: Trays
    description: "Tray count"
    kind: count
    values: ["3", "five", "6", "eight", "10", "twelve", "15", "20", "24", "40", "two", "60"]
    noun: ["number of trays", "tray count"]
    ask: ["How many trays?", "How many flats?", "How many will fit in your van?"]
    say: ["{Trays} trays", "{Trays} flats", "I can plant out {Trays} trays in a day", "give me {Trays} full trays"]
    part: ["{Trays} trays", "in {Trays} flats"]
  - name: Cells
    description: "Plants in one tray"
    kind: count
    values: ["24", "40", "50", "72", "84", "104", "128", "150", "200", "sixty", "twelve", "288"]
    noun: ["cell count", "tray size"]
    ask: ["How many plants per tray?", "Which tray size?", "How many in each?"]
    say: ["the {Cells}-cell ones", "{Cells} plants to a tray", "flats of {Cells}", "{Cells} plugs in each"]
    part: ["{Cells} per tray", "at {Cells} cells each"]
    any: ["whichever tray size you have"]
  - name: Collect On
    description: "Pickup day"
    kind: date
    noun: ["pickup day", "collection date"]
    ask: ["When will you fetch them?", "Collection date?", "Which day should we expect you?"]
    say: ["I'll fetch them {Collect On}", "I'm passing {Collect On}", "pickup {Collect On}", "we'll bring the trailer {Collect On}"]
    part: ["to collect {Collect On}", "for {Collect On}"]
  - name: Hardened
    description: "Acclimatised to outdoor conditions first"
    kind: boolean
    noun: ["hardening off", "hardening"]
    ask: ["Hardened off?", "Are they going straight outside?", "Should we toughen them up outdoors first?"]
    yes: ["harden them off please", "they're going straight into an open field", "get them used to the cold first", "we've no cover so they must be weather ready"]
    no: ["they're staying in the polytunnel", "no need to harden them", "I'll acclimatise them myself", "straight from the glasshouse is fine"]
    part: ["[hardened off|Hardened=True]", "[still soft is fine|Hardened=False]"]
  - name: Tray Price
    description: "Cost of a tray"
    kind: money
    values: ["£9", "$14", "£12.50", "$22", "£7.80", "£16", "$18", "11 euros", "£21", "$9.50", "£13", "$27"]
    noun: ["tray price", "price"]
    query: ["how much a tray?", "what do they cost"]
    tell: ["They're {Tray Price} a tray."]
  exchanges:
  - ["", "{Farm} would like {Trays} trays of {Variety}, {Cells} in each, [toughened up for outdoors|Hardened=True], collecting {Collect On}", Reserve Trays]
  - ["", "slugs ate all my {Crop}!! got any ready to replace them?", Find Variety]
  - ["How about {Variety}? {Tray Price} a tray.", "[yep those|+Variety], the {Cells}s, {Trays} of them", Reserve Trays]
  - ["We've lots of {Variety}.", "that bolted on us last summer. anything else?"]
  - ["[How many trays|?Trays]?", "{Trays} x {Cells} cell"]
  - ["[How many in each|?Cells]?", "{Cells}"]
  - ["[Which tray size|?Cells]?", "[don't mind|*Cells], but I need {Trays} trays"]
  - ["[Who are they for|?Farm]?", "{Farm}, and make sure it's {Variety}"]
  - ["[Which variety|?Variety]?", "{Variety}"]
  - ["{old:Trays} trays of {old:Cells} {old:Variety} for {old:Farm}.", "close, {Cells} to the tray"]
  - ["{old:Variety} for {old:Farm}, {old:Collect On}.", "No no, {Variety}. Day is good."]
  - ["They'll have rooted through nicely by {Collect On}, if you'd like to come then.", "[can do|+Collect On]. [they're only going in the greenhouse|Hardened=False]"]
  - ["[When will you fetch them|?Collect On]?", "ground's like soup, who knows"]
  - ["{Variety} is looking strong.", "[how much|?Tray Price]? a friend at {old:Farm} said you'd put prices up"]
- name: contract_sowing
  description: "We raise plants from seed that the customer sends in"
  intents:
  - name: book_sowing
    description: "Commission a sowing of the customer's seed"
    transactional: true
    required: [seed_name, modules, seeds_per_module, sow_date, ready_date]
    optional: [grower, compost]
    say: ["can you raise my own seed for me?", "I've saved seed and no greenhouse", "I want to book a contract sowing", "if I post you a packet will you germinate it", "sow our {seed_name} for us", "we need someone to propagate our heritage line"]
    offer: ["Would you like us to sow your own seed?"]
  slots:
  - name: seed_name
    description: "What the seed is"
    kind: item
    values: ["Boltardy", "Cherokee Purple", "Nonna's Chilli", "Bedfordshire Champion", "Chioggia", "Crown Prince", "Rainbow Chard", "White Lisbon", "Painted Mountain", "Genovese basil", "Golden Ball", "Asturian Tree Cabbage"]
    noun: ["seed", "seed variety"]
    ask: ["What seed are you sending?", "What's on the packet?", "What are we growing?"]
    say: ["the seed is {seed_name}", "I'm sending {seed_name}", "packet says {seed_name}", "it's {seed_name} we saved last autumn"]
    part: ["of {seed_name}", "with our {seed_name}"]
  - name: grower
    description: "Client business"
    kind: venue
    values: ["Little Acre", "Crown Farm", "Rainbow Roots", "Three Crows", "Golden Valley Veg", "Sunnyside", "Mbeki Gardens", "Plot Twist", "Larkrise", "Stone Soup Co-op", "Fernhill Estate", "Dig Deep"]
    noun: ["business name", "farm"]
    ask: ["Who's the client?", "Which farm is this for?", "Who gets the invoice?"]
    say: ["I manage {grower}", "bill {grower}", "it's {grower} here", "the contract's with {grower}"]
    part: ["for {grower}", "on behalf of {grower}"]
  - name: modules
    description: "Number of modules to fill"
    kind: count
    values: ["50", "eighty", "100", "144", "200", "250", "300", "500", "1000", "forty", "750", "1,200"]
    noun: ["number of modules", "module count"]
    ask: ["How many modules?", "How many pots do we fill?", "How many clumps do you want to plant out?"]
    say: ["{modules} modules", "fill {modules} pots", "I need {modules} blocks", "{modules} cells altogether"]
    part: ["{modules} modules", "into {modules} pots"]
  - name: seeds_per_module
    description: "Seeds dropped in each"
    kind: count
    range: [1, 8]
    noun: ["seeds per module", "sowing rate"]
    ask: ["How many seeds in each?", "How thickly do we sow?", "Seeds per module?"]
    say: ["{seeds_per_module} seeds in each", "multisow at {seeds_per_module}", "[sow them singly|seeds_per_module=1]", "drop {seeds_per_module} per hole", "[in pairs|seeds_per_module=2]"]
    part: ["{seeds_per_module} to a pot", "at {seeds_per_module} seeds each"]
  - name: sow_date
    description: "When seed goes in"
    kind: date.start
    noun: ["sowing date", "start date"]
    ask: ["When should we sow?", "When does the seed go in?", "Sowing date?"]
    say: ["sow {sow_date}", "get them started {sow_date}", "seed in the compost {sow_date}", "begin germinating {sow_date}"]
    part: ["sown {sow_date}", "started {sow_date}"]
  - name: ready_date
    description: "When the plants are handed back"
    kind: date.end
    noun: ["ready date", "handover date"]
    ask: ["When do you want them back?", "When are you planting out?", "Ready by when?"]
    say: ["we transplant {ready_date}", "I want them back {ready_date}", "keep them until {ready_date}", "big enough to go out {ready_date}"]
    part: ["ready {ready_date}", "back with us {ready_date}"]
  - name: compost
    description: "Growing medium"
    kind: category
    choices: {"coir": ["coir", "coconut fibre", "the coco stuff"], "loam": ["loam", "John Innes", "a soil-based mix"], "bark": ["composted bark", "wood fibre", "the forestry by-product mix"]}
    noun: ["compost", "medium"]
    ask: ["Which compost?", "What should they grow in?", "Any preferred medium?"]
    say: ["use {compost}", "they like {compost}", "{compost} please", "fill them with {compost}"]
    part: ["in {compost}", "using {compost}"]
    any: ["whatever compost you normally use"]
  exchanges:
  - ["", "I'm posting you {seed_name} seed from {grower}. {modules} modules, {seeds_per_module} in each, {compost}, sow {sow_date} for planting {ready_date}", book_sowing]
  - ["", "can u grow on my seed, need it back {ready_date} so start {sow_date}", book_sowing]
  - ["[How many modules|?modules]?", "{seeds_per_module} seeds a pot across {modules}"]
  - ["[How thickly do we sow|?seeds_per_module]?", "{seeds_per_module}, germination's patchy"]
  - ["[When should we sow|?sow_date]?", "you tell me, I just know they go in the field {ready_date}"]
  - ["[When are you planting out|?ready_date]?", "{ready_date}"]
  - ["Sowing {old:sow_date}, ready {old:ready_date}, {old:modules} modules.", "can you hang on to them till {ready_date} instead"]
  - ["{old:modules} modules at {old:seeds_per_module} each.", "nearly, {seeds_per_module} in each"]
  - ["The seeder's free {sow_date}.", "[perfect|+sow_date]"]
  - ["I'd use {compost} for that.", "does that dry out quickly?"]
  - ["[Who's the client|?grower]?", "[same farm as the plugs|^grower]"]
  - ["[What are we growing|?seed_name]?", "{seed_name} for {grower}"]
  - ["[What's on the packet|?seed_name]?", "can't read my own handwriting, one sec"]
  - ["[Which compost|?compost]?", "not {not:compost}, we got fungus gnats"]
links:
- "Plug Plants.Farm -> contract_sowing.grower"
- "contract_sowing.grower -> Plug Plants.Farm"
