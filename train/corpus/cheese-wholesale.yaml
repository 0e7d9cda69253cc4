business: cheese wholesale
services:
- name: CheeseTrade
  description: "Farmhouse cheese by the case for shops and caterers"
  intents:
  - name: browse_cheeses
    description: "Find a cheese to stock"
    transactional: false
    required: [milk]
    offers: [cheese, case_price]
    say: ["what cheeses do you carry?", "I need something new for the counter", "suggest something in {milk}", "our cheeseboard's looking tired, ideas?", "what's tasting good at the moment", "show me your trade list"]
    offer: ["Can I suggest a cheese?"]
  - name: order_cases
    description: "Order cases on a trade account"
    transactional: true
    required: [cheese, cases, per_case, account_name]
    optional: [drop_date, vac_pack]
    say: ["I'd like to place a cheese order", "we've sold out of {cheese}, send more", "put {cases} cases on our account", "restock us please", "{account_name} here with this week's order", "I'll buy some for the shop"]
    offer: ["Shall I put an order through?"]
  slots:
  - name: milk
    description: "Animal the milk comes from"
    kind: category
    choices: {"cow": ["cow's milk", "Jersey milk", "Friesian milk"], "goat": ["goat's milk", "chevre", "the caprine sort"], "sheep": ["ewe's milk", "sheep's milk", "the pecorino style"]}
    noun: ["milk", "milk type"]
    ask: ["Which milk?", "Cow, goat or sheep?", "From what animal?"]
    say: ["{milk} please", "customers keep asking for {milk}", "we're short on {milk}", "let's look at {milk}"]
    part: ["in {milk}", "{milk} ideally"]
    any: ["any animal", "not fussy about the milk"]
  - name: cheese
    description: "Product name"
    kind: item
    values: ["Harrow Blue", "Old Winchcombe", "Comté", "Little Wren", "Manchego", "Black Barn Cheddar", "Taleggio", "St Bride", "Red Leicester", "Cotter's Gold", "Ossau-Iraty", "Miller's Ash"]
    noun: ["cheese", "product"]
    ask: ["Which cheese?", "What are you after?", "What shall I pull from the cold room?"]
    say: ["we want {cheese}", "the {cheese} again", "{cheese} flies off the counter, more of that", "we're down to our last wedge of {cheese}"]
    part: ["of {cheese}", "all {cheese}"]
    tell: ["How about {cheese}?", "{cheese} is lovely just now."]
  - name: account_name
    description: "Buyer's trading name"
    kind: venue
    values: ["The Mousetrap", "Blue Door Deli", "Harrow Farm Shop", "Rind & Co", "Wren's Larder", "Pickle and Board", "Corner Provisions", "Gold Hill Stores", "La Cremerie", "Baxter's", "Market Street Grocer", "Old Barn Catering"]
    noun: ["business name", "account name"]
    ask: ["Who's the order for?", "Which account?", "What do you trade as?"]
    say: ["this is {account_name}", "invoice {account_name}", "I run {account_name}", "we trade as {account_name}"]
    part: ["for {account_name}", "billed to {account_name}"]
  - name: cases
    description: "cases ordered"
    kind: count
    range: [2, 12]
    noun: ["number of cases", "case count"]
    ask: ["How many cases?", "How many boxes can you shift?", "How many outers?"]
    say: ["{cases} cases", "we can shift {cases} boxes", "send {cases} outers", "{cases} crates will do"]
    part: ["{cases} cases", "across {cases} boxes"]
  - name: per_case
    description: "pieces in a case"
    kind: count
    values: ["4", "six", "8", "ten", "12", "16", "twenty", "24", "nine", "5", "18", "three"]
    noun: ["case size", "pieces per case"]
    ask: ["How many pieces to a case?", "What should each box hold?", "Case size?"]
    say: ["{per_case} wedges in each", "cases of {per_case}", "{per_case} truckles to the box", "the {per_case}-piece case"]
    part: ["{per_case} to a case", "holding {per_case} each"]
  - name: drop_date
    description: "Delivery date"
    kind: date
    noun: ["delivery date", "drop"]
    ask: ["When do you need it?", "Which day's van?", "Delivery date?"]
    say: ["deliver {drop_date}", "we need it on the counter {drop_date}", "put it on the van {drop_date}", "{drop_date} at the latest"]
    part: ["for {drop_date}", "delivered {drop_date}"]
  - name: vac_pack
    description: "Vacuum seal each piece"
    kind: boolean
    noun: ["vacuum packing", "sealing"]
    ask: ["Vacuum packed?", "Should the pieces be sealed?", "Do you need it airtight for a longer shelf life?"]
    yes: ["vac pack it please", "seal it airtight", "it has to keep for weeks so shrink-seal it", "suck the air out like last time"]
    no: ["wax paper only", "no plastic, it sweats", "let it breathe", "don't vacuum it"]
    part: ["[vac packed|vac_pack=True]", "[wrapped in paper|vac_pack=False]"]
  - name: case_price
    description: "Trade price of a case"
    kind: money
    values: ["£48", "$72", "£55.50", "£90", "$110", "64 euros", "£39", "$85", "£120", "£67", "$58", "£74"]
    noun: ["case price", "trade price"]
    query: ["what's that per case?", "how much is it trade"]
    tell: ["It's {case_price} a case."]
  exchanges:
  - ["", "Morning, {account_name} here. {cheese}, {cases} cases of {per_case}, [in paper not plastic|vac_pack=False], for {drop_date} ta", order_cases]
  - ["", "{cheese} for {account_name} pls, {per_case} per box x {cases} boxes", order_cases]
  - ["", "a regular can only eat {milk}, what have you got", browse_cheeses]
  - ["How about {cheese}? {case_price} a case.", "[we'll give it a try|+cheese], {cases} cases", order_cases]
  - ["{cheese} took a gold medal this year and it's only {case_price}.", "the deli opposite already sells that"]
  - ["[Which account|?account_name]?", "{account_name}"]
  - ["[Who's the order for|?account_name]?", "oh before I forget it's the {cheese} we want"]
  - ["[What are you after|?cheese]?", "{cheese}. It's {account_name} by the way"]
  - ["{old:cases} cases of {old:cheese}, {old:per_case} in each, for {old:account_name}.", "almost, each box should have {per_case}"]
  - ["{old:cheese} to {old:account_name}, {old:drop_date}. OK?", "we've rebranded, it's {account_name} now"]
  - ["It normally comes {per_case} to the case.", "[fine as it is|+per_case]. [what's the damage|?case_price]"]
  - ["[How many cases|?cases]?", "hmm, we binned {old:cases} cases when the fridge died. let me ask my partner"]
  - ["[What should each box hold|?per_case]?", "{per_case}, and {cases} of those"]
  - ["Down for {old:drop_date}.", "[scrap the date|-drop_date], we may be shut for painting"]
- name: affinage_transfer
  description: "Move customers' wheels between maturing stores"
  intents:
  - name: moveWheels
    description: "Book a chilled transfer of stored wheels"
    transactional: true
    required: [from, to, racks, wheelsPerRack]
    optional: [batchName, owner, moveDate]
    say: ["I need our wheels moved to another cave", "shift our maturing stock to {to}", "can you get our cheese out of {from}", "it's too damp where our batch is ageing, relocate it", "book a transfer between stores", "the {batchName} is ready for a cooler room"]
    offer: ["Do you want any stored wheels moved?"]
  slots:
  - name: from
    description: "Store the wheels are in now"
    kind: venue
    values: ["Quarry Cave", "the Tunnel", "Cellar 3", "North Vault", "Abbey Store", "the Bristol depot", "Ripening Room B", "Mill Lane", "the Old Icehouse", "Chalk Hill", "Warm Room 1", "Dockside"]
    noun: ["current store", "origin"]
    ask: ["Where are they now?", "Which store do we collect from?", "Where have they been ageing?"]
    say: ["they're sitting in {from}", "take them out of {from}", "collect at {from}", "{from} has them at present"]
    part: ["from {from}", "out of {from}"]
  - name: to
    description: "Store they go to"
    kind: venue
    values: ["Quarry Cave", "the Tunnel", "Cellar 5", "South Vault", "Abbey Store", "the Leeds depot", "Ripening Room A", "Mill Lane", "the Old Icehouse", "Chalk Hill", "Cold Room 2", "Dockside"]
    noun: ["new store", "destination"]
    ask: ["Where should they end up?", "Going to which store?", "Where will they finish ageing?"]
    say: ["put them in {to}", "they should finish in {to}", "{to} is expecting them", "over to {to}"]
    part: ["to {to}", "into {to}"]
  - name: racks
    description: "Racks to move"
    kind: count
    values: ["2", "three", "4", "five", "6", "seven", "8", "ten", "12", "14", "nine", "20"]
    noun: ["number of racks", "rack count"]
    ask: ["How many racks?", "How many trolleys are we wheeling out?", "How many stands is that?"]
    say: ["{racks} racks", "there's {racks} trolleys of it", "it fills {racks} racks", "only move {racks} stands"]
    part: ["{racks} racks", "on {racks} trolleys"]
  - name: wheelsPerRack
    description: "Wheels on each rack"
    kind: count
    values: ["6", "eight", "10", "twelve", "15", "16", "20", "24", "thirty", "36", "nine", "4"]
    noun: ["wheels per rack", "rack load"]
    ask: ["How many wheels on each?", "What does one rack carry?", "Wheels per rack?"]
    say: ["{wheelsPerRack} wheels on each", "each carries {wheelsPerRack}", "they're loaded {wheelsPerRack} to a rack", "{wheelsPerRack} cheeses apiece"]
    part: ["{wheelsPerRack} wheels each", "with {wheelsPerRack} on every one"]
  - name: batchName
    description: "Name of the cheese being aged"
    kind: item
    values: ["Harrow Blue", "Summer Tomme", "Gruyère", "Vintage Gouda", "Cotter's Gold", "Clothbound No 4", "Raclette", "Ridgeway", "Alpine Reserve", "Caerphilly", "Dunlop", "Smoked Abbot"]
    noun: ["cheese", "batch"]
    ask: ["Which cheese is it?", "What's on the racks?", "Which batch?"]
    say: ["it's our {batchName}", "the {batchName} wheels", "just the {batchName}", "they're labelled {batchName}"]
    part: ["of {batchName}", "loaded with {batchName}"]
  - name: owner
    description: "Business that owns the stock"
    kind: venue
    values: ["Ridgeway Dairy", "The Mousetrap", "Two Fields Creamery", "Rind & Co", "Hollin Farm", "Baxter's", "Curd Nerds", "Vale Organics", "Blue Door Deli", "Fromagerie Noor", "Long Meadow", "Pennock Bros"]
    noun: ["owner", "company name"]
    ask: ["Whose stock is it?", "Company name?", "Who do we bill for the move?"]
    say: ["they belong to {owner}", "I'm with {owner}", "charge the move to {owner}", "stored under {owner}"]
    part: ["on behalf of {owner}", "owned by {owner}"]
  - name: moveDate
    description: "Day of the move"
    kind: date
    noun: ["move date", "transfer day"]
    ask: ["When should they move?", "Which day for the transfer?", "When's the new room ready?"]
    say: ["move them {moveDate}", "do the transfer {moveDate}", "there's shelf space from {moveDate}", "{moveDate} is best"]
    part: ["{moveDate}", "moving {moveDate}"]
    any: ["whenever the chiller van's free"]
  exchanges:
  - ["", "{owner} here, please move {racks} racks of {batchName}, {wheelsPerRack} wheels on each, from {from} to {to} {moveDate}", moveWheels]
  - ["", "{to} has space now so get our wheels out of {from}", moveWheels]
  - ["[Where are they now|?from]?", "{from}"]
  - ["[Where are they now|?from]?", "I'd have to look. they're headed for {to} anyway"]
  - ["[Where should they end up|?to]?", "{to}, {from} is too warm for them where they are"]
  - ["[How many racks|?racks]?", "{wheelsPerRack} wheels a rack and there's {racks} of them"]
  - ["[What does one rack carry|?wheelsPerRack]?", "{wheelsPerRack}"]
  - ["From {old:from} to {old:to}, {old:racks} racks.", "No, they don't go to {old:to}. {to}."]
  - ["{old:racks} racks of {old:wheelsPerRack}, {old:moveDate}?", "I miscounted the trolleys, {racks}"]
  - ["That vault's full I'm afraid, though {to} has the same humidity.", "[that'd do nicely|+to]"]
  - ["We could do it {moveDate}.", "I need to ask our cheesemaker"]
  - ["[Whose stock is it|?owner]?", "[same business as the order|^owner]"]
  - ["[Which batch|?batchName]?", "the {batchName}, under {owner}"]
  - ["Anything else about the move?", "is the van refrigerated? we lost a load at {old:from} once"]
links:
- "CheeseTrade.account_name -> affinage_transfer.owner"
- "affinage_transfer.owner -> CheeseTrade.account_name"
