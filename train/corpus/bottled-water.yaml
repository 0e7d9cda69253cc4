business: bottled water supplier
services:
- name: water_by_case
  description: "Cases of bottled water for workplaces"
  intents:
  - name: order_water
    description: "Order cases of water"
    transactional: true
    required: [brand, n_cases, btl_per_case, co_name]
    optional: [btl_size, fizzy, deliv_dt]
    say: ["we need more bottled water", "send {n_cases} cases of {brand}", "the staff fridge is empty again", "can I order water for a conference", "top up our drinks store please", "I'd like some packs of water bottles"]
    offer: ["Do you need any bottled water?"]
  slots:
  - name: brand
    description: "Water brand"
    kind: item
    values: ["Glen Orrin", "Clearwell", "Blue Ridge Spring", "Aqua Alta", "Highland Mist", "Penrhos", "Polar Peak", "Fonte Viva", "Chalk Stream", "Silver Falls", "Eau Claire", "Three Wells"]
    noun: ["brand", "water"]
    ask: ["Which brand?", "What do your people drink?", "Which label?"]
    say: ["we drink {brand}", "{brand} as usual", "the boss only likes {brand}", "bottles of {brand}"]
    part: ["of {brand}", "all {brand}"]
  - name: co_name
    description: "Customer company"
    kind: venue
    values: ["Blue Ridge Software", "Clearview Partners", "Highland Motors", "Silverline Ltd", "Peak Fitness", "Orrin & Marsh", "Acme Plastics", "Wellspring Yoga", "Tanaka Design", "Northern Steel", "Riverbend School", "Alta Consulting"]
    noun: ["company", "company name"]
    ask: ["Which company?", "Who's it for?", "Where are you calling from?"]
    say: ["I'm office manager at {co_name}", "it's for {co_name}", "{co_name} calling", "invoice {co_name}"]
    part: ["for {co_name}", "on account for {co_name}"]
  - name: n_cases
    description: "No. of cases"
    kind: count
    values: ["6", "ten", "12", "15", "24", "thirty", "4", "eight", "50", "18", "2", "36"]
    noun: ["number of cases", "case quantity"]
    ask: ["How many cases?", "How many packs shall we bring?", "How many slabs?"]
    say: ["{n_cases} cases", "{n_cases} shrink-wrapped packs", "the cupboard holds {n_cases} crates", "bring {n_cases} packs"]
    part: ["{n_cases} cases", "times {n_cases} packs"]
  - name: btl_per_case
    description: "Bottles per case"
    kind: count
    values: ["6", "six", "8", "12", "twelve", "15", "18", "20", "24", "30", "36", "48"]
    noun: ["case size", "bottles per case"]
    ask: ["How many bottles to a case?", "Which pack size?", "And each holding how many?"]
    say: ["the {btl_per_case}-packs", "{btl_per_case} bottles in each", "cases of {btl_per_case}", "crates that hold {btl_per_case}"]
    part: ["{btl_per_case} to a case", "in packs of {btl_per_case}"]
    any: ["any pack size"]
  - name: btl_size
    description: "Bottle volume"
    kind: measure
    values: ["330ml", "500 ml", "750ml", "1 litre", "1.5L", "two litre", "16 oz", "12oz", "half litre", "250ml", "one gallon", "20 ounce"]
    noun: ["bottle size", "volume"]
    ask: ["What size bottle?", "How much should each hold?", "Bottle volume?"]
    say: ["the {btl_size} ones", "{btl_size} bottles", "{btl_size} is plenty for one person", "go for {btl_size}"]
    part: ["{btl_size} size", "in {btl_size} bottles"]
  - name: fizzy
    description: "Carbonated"
    kind: boolean
    noun: ["carbonation", "fizz"]
    ask: ["Sparkling?", "Do you want bubbles?", "Should it be carbonated?"]
    yes: ["sparkling please", "with gas", "they like bubbles", "the seltzer kind"]
    no: ["still please", "without gas", "flat water only", "it's for runners so nothing bubbly"]
    part: ["[sparkling|fizzy=True]", "[still|fizzy=False]"]
  - name: deliv_dt
    description: "Delivery date"
    kind: date
    noun: ["delivery date", "delivery day"]
    ask: ["When do you need it?", "Which day should we deliver?", "When will you run out?"]
    say: ["deliver the water {deliv_dt}", "we need it {deliv_dt}", "goods-in is open {deliv_dt}", "{deliv_dt} if you can"]
    part: ["for {deliv_dt}", "arriving {deliv_dt}"]
  exchanges:
  - ["", "Hi it's {co_name}, could we have {n_cases} cases of {brand}, {btl_per_case} x {btl_size} in each, [still|fizzy=False], {deliv_dt}?", order_water]
  - ["", "{btl_per_case}-packs of {brand}, {n_cases} of em", order_water]
  - ["", "Dear sirs, we wish water [with gas|fizzy=True], each box {btl_per_case} bottles, total {n_cases} boxes", order_water]
  - ["[How many cases|?n_cases]?", "{n_cases}"]
  - ["[And each holding how many|?btl_per_case]?", "{btl_per_case}, the {btl_size} ones"]
  - ["[How many cases|?n_cases]?", "as long as they're the {btl_per_case} bottle ones, {n_cases}"]
  - ["[Who's it for|?co_name]?", "{co_name}, and we'd like {brand}"]
  - ["[Which label|?brand]?", "anything but {not:brand}, tastes of pennies"]
  - ["{old:n_cases} cases of {old:btl_per_case}, {old:btl_size}, {old:brand}.", "nearly, it's {btl_per_case} in each"]
  - ["{old:brand} for {old:co_name}, {old:n_cases} cases {old:deliv_dt}.", "sorry, {n_cases} not {old:n_cases}"]
  - ["We're out of that until next month, but I have {brand} at the same price.", "[water's water, send that|+brand]"]
  - ["There's free delivery if you go up to {n_cases} cases.", "where would we put it all?"]
  - ["[Sparkling|?fizzy]?", "let me do a poll of the office"]
  - ["[When do you need it|?deliv_dt]?", "{deliv_dt}. we got through {old:n_cases} cases in the heatwave, mad"]
- name: CoolerRelocation
  description: "Moves rented water coolers from one premises to another"
  intents:
  - name: RelocateCoolers
    description: "Arrange for dispensers to be moved"
    transactional: true
    required: [oldSite, newSite, coolers, when]
    optional: [jugsPerCooler, client, upstairs]
    say: ["we're changing offices and the coolers need to come", "move our dispensers to {newSite}", "can you take the water machines out of {oldSite}", "I need a cooler relocated", "our lease is ending, what about your machines", "transfer {coolers} of our units to the other branch"]
    offer: ["Do any coolers need moving?"]
  slots:
  - name: oldSite
    description: "Address where the coolers stand today"
    kind: address.origin
    noun: ["current address", "old site"]
    ask: ["Where are they now?", "Which building are you leaving?", "Where do we unplug them?"]
    say: ["they're at {oldSite}", "we're leaving {oldSite}", "pick them up at {oldSite}", "{oldSite} is closing"]
    part: ["from {oldSite}", "out of {oldSite}"]
  - name: newSite
    description: "Address where they will be installed"
    kind: address.destination
    noun: ["new address", "new site"]
    ask: ["Where are they going?", "Where's the new place?", "Where do we set them up?"]
    say: ["install them at {newSite}", "we've taken a lease on {newSite}", "they're wanted at {newSite}", "our new home is {newSite}"]
    part: ["to {newSite}", "over to {newSite}"]
  - name: coolers
    description: "Dispensers being moved"
    kind: count
    range: [1, 9]
    noun: ["number of coolers", "machine count"]
    ask: ["How many coolers?", "How many machines are we shifting?", "How many units?"]
    say: ["{coolers} coolers", "all {coolers} machines", "[both of them|coolers=2]", "we rent {coolers} dispensers"]
    part: ["{coolers} units", "{coolers} machines in all"]
  - name: jugsPerCooler
    description: "Full refill jugs to leave beside each cooler"
    kind: count
    range: [0, 6]
    noun: ["jugs per cooler", "spare jugs"]
    ask: ["How many jugs with each?", "How many refills per machine?", "What should we leave beside each one?"]
    say: ["{jugsPerCooler} jugs with each", "leave {jugsPerCooler} refills by every machine", "[no spare jugs|jugsPerCooler=0]", "{jugsPerCooler} big bottles apiece"]
    part: ["with {jugsPerCooler} jugs each", "{jugsPerCooler} refills per unit"]
  - name: when
    description: "Day of the move"
    kind: date
    noun: ["moving day", "move date"]
    ask: ["When's the move?", "Which day?", "When do you get the keys?"]
    say: ["we move {when}", "shift them {when}", "we get the keys {when}", "do it {when}"]
    part: ["{when}", "moving {when}"]
  - name: client
    description: "Company named on the rental agreement"
    kind: venue
    values: ["Clearview Partners", "Acme Plastics", "Tanaka Design", "Peak Fitness", "Union Street Studios", "Harlow & Webb", "Nimbus Labs", "Park Lane Recruitment", "Osei Accountancy", "Fable Games", "Redbrick Media", "Marlin Tools"]
    noun: ["company", "account name"]
    ask: ["Who's the agreement with?", "Company name?", "Who rents them?"]
    say: ["the contract's under {client}", "we're {client}", "{client} rents them", "I'm writing for {client}"]
    part: ["for {client}", "rented by {client}"]
  - name: upstairs
    description: "The crew must carry them up stairs"
    kind: boolean
    noun: ["stairs", "stair carry"]
    ask: ["Any stairs at the new place?", "Will the crew have to climb?", "Is it a walk-up?"]
    yes: ["third floor and no lift", "there's two flights to climb", "the elevator's out of order", "it's an attic office, steps all the way"]
    no: ["it's all ground floor", "there's a goods lift", "you can wheel them straight in", "no stairs"]
    part: ["[up a flight of stairs|upstairs=True]", "[street level|upstairs=False]"]
  exchanges:
  - ["", "{client} is leaving {oldSite} for {newSite} {when}. {coolers} coolers, {jugsPerCooler} jugs with each please, and [sorry, it's four floors on foot|upstairs=True]", RelocateCoolers]
  - ["", "need the dispensers at {newSite}, theyre still stuck at {oldSite}", RelocateCoolers]
  - ["[Where are they now|?oldSite]?", "{oldSite}"]
  - ["[Where are they going|?newSite]?", "{newSite}, [it's a bungalow basically|upstairs=False]"]
  - ["[Where's the new place|?newSite]?", "contracts aren't signed. but collection is {oldSite}"]
  - ["[How many coolers|?coolers]?", "{jugsPerCooler} refills each for {coolers} machines"]
  - ["[How many jugs with each|?jugsPerCooler]?", "{jugsPerCooler}"]
  - ["{old:coolers} coolers from {old:oldSite} to {old:newSite}.", "they're actually in our annexe at the moment, {oldSite}"]
  - ["{old:coolers} units, {old:jugsPerCooler} jugs each, {old:when}.", "jugs are right. machines should be {coolers}"]
  - ["I have a crew free {when}.", "[we can work around that|+when]"]
  - ["We usually leave {jugsPerCooler} jugs per machine.", "[sounds about right|+jugsPerCooler]"]
  - ["[Who rents them|?client]?", "[same company as the bottles|^client]"]
  - ["[Any stairs at the new place|?upstairs]?", "haven't seen it yet myself"]
  - ["Booked for {old:when}.", "builders have overrun, [take the date off for now|-when]"]
links:
- "water_by_case.co_name -> CoolerRelocation.client"
- "CoolerRelocation.client -> water_by_case.co_name"
