business: oyster farm
services:
- name: oyster_trade
  description: "Live oysters for fishmongers and caterers"
  intents:
  - name: whats_landed
    description: "Ask which oysters are available"
    transactional: false
    required: [taste]
    offers: [oyster, each_price]
    say: ["what's been landed this week?", "which oysters are in condition", "have you anything {taste}", "what's good off the beds", "I'm after a new oyster for the slab", "tell me what you're harvesting"]
    offer: ["Want to hear what's been landed?"]
  - name: order_oysters
    description: "Order baskets"
    transactional: true
    required: [oyster, baskets, per_basket, customer]
    optional: [ship_day, shucked]
    say: ["I'd like to order oysters", "send {baskets} baskets", "we sold every last shell, need more", "pack us some {oyster}", "{customer} wants the usual shellfish order", "I'll buy some for the weekend counter"]
    offer: ["Shall I pack some for you?"]
  slots:
  - name: taste
    description: "Flavour profile"
    kind: category
    choices: {"briny": ["briny", "really salty", "like a mouthful of sea"], "sweet": ["sweet", "mild and creamy", "gentle enough for first-timers"], "mineral": ["mineral", "coppery", "flinty and metallic"]}
    noun: ["flavour", "taste"]
    ask: ["What flavour do you like?", "Briny, sweet or mineral?", "What do your customers go for?"]
    say: ["something {taste}", "they like them {taste}", "{taste} ideally", "I prefer them {taste}"]
    part: ["that's {taste}", "preferably {taste}"]
    any: ["any flavour"]
  - name: oyster
    description: "Oyster name"
    kind: item
    values: ["Blackwater Wild", "Kumamoto", "Gull Point", "Harbour Pearl", "Fine de Claire", "Saltmarsh No 2", "Blue Point", "Skerry Rock", "Belon", "Moon Shoal", "Creek Native", "Little Neptune"]
    noun: ["oyster", "variety"]
    ask: ["Which oyster?", "Which ones do you sell?", "From which bed?"]
    say: ["the {oyster}", "we list {oyster}", "{oyster} again please", "people ask for {oyster} by name"]
    part: ["of {oyster}", "all {oyster}"]
    tell: ["How about {oyster}?", "{oyster} is plump right now."]
  - name: customer
    description: "Buyer's business"
    kind: venue
    values: ["Neptune's Pantry", "Harbour Fish Co", "Shuck It", "Gull & Anchor", "Blue Water Seafoods", "Moxley's", "Pearl Street Market", "Salt Cellar Catering", "Kim's Fish", "Half Shell", "Rockpool Traders", "Poissonnerie Marc"]
    noun: ["business name", "account"]
    ask: ["Who's ordering?", "Which business?", "What goes on the basket tags?"]
    say: ["it's {customer}", "I buy for {customer}", "tag them {customer}", "our shop's {customer}"]
    part: ["for {customer}", "to {customer}"]
  - name: baskets
    description: "Baskets"
    kind: count
    values: ["2", "three", "4", "six", "8", "ten", "12", "five", "15", "20", "24", "seven"]
    noun: ["number of baskets", "basket count"]
    ask: ["How many baskets?", "How many punnets?", "How many boxes shall we pack?"]
    say: ["{baskets} baskets", "{baskets} punnets", "pack {baskets} boxes", "{baskets} hampers will do"]
    part: ["{baskets} baskets", "in {baskets} boxes"]
  - name: per_basket
    description: "Oysters in each"
    kind: count
    values: ["12", "24", "25", "36", "48", "fifty", "100", "twelve", "18", "six", "60", "thirty"]
    noun: ["basket size", "oysters per basket"]
    ask: ["How many in each?", "What count?", "How many shells to a basket?"]
    say: ["{per_basket} in each", "the {per_basket}-count", "baskets of {per_basket}", "[two dozen|per_basket] to a box"]
    part: ["{per_basket} shells apiece", "{per_basket} per basket"]
  - name: ship_day
    description: "Delivery day"
    kind: date
    noun: ["delivery day", "date"]
    ask: ["For which day?", "When do you want them?", "When are they being eaten?"]
    say: ["get them here {ship_day}", "for {ship_day}", "they go on the slab {ship_day}", "deliver {ship_day}"]
    part: ["for {ship_day}", "landing with us {ship_day}"]
  - name: shucked
    description: "Opened before dispatch"
    kind: boolean
    noun: ["shucking", "opening"]
    ask: ["Shucked?", "Should we open them for you?", "Do you want them on the half shell?"]
    yes: ["none of my staff can open them", "on the half shell please", "ready to serve, lids off", "shuck them for us"]
    no: ["leave them closed", "we open to order", "I've got my own knife", "whole and alive please"]
    part: ["[ready opened|shucked=True]", "[unopened|shucked=False]"]
  - name: each_price
    description: "Price per oyster"
    kind: money
    values: ["65p", "$1.10", "80p", "£1.20", "95 cents", "$1.45", "£1", "72p", "$2", "£1.60", "55p", "$0.85"]
    noun: ["price each", "price"]
    query: ["what are they each?", "price per shell?"]
    tell: ["They're {each_price} each."]
  exchanges:
  - ["", "Hiya, {customer}. {baskets} baskets of {oyster}, {per_basket} count, [left shut|shucked=False], for {ship_day}", order_oysters]
  - ["", "[a dozen|per_basket] oysters in each box and {baskets} boxes please", order_oysters]
  - ["", "got anything {taste} at the moment", whats_landed]
  - ["How about {oyster}? {each_price} each.", "[lovely|+oyster], send [a dozen|baskets] baskets of {per_basket}", order_oysters]
  - ["{oyster} is plump right now, at {each_price}.", "can't make a margin on that"]
  - ["[How many baskets|?baskets]?", "{baskets}"]
  - ["[What count|?per_basket]?", "{per_basket}, times {baskets}"]
  - ["[Who's ordering|?customer]?", "{customer}. {oyster} if you have it"]
  - ["[Which oyster|?oyster]?", "I had {oyster} at {old:customer} and want to stock the same"]
  - ["{old:baskets} baskets of {old:per_basket}, {old:oyster}, {old:ship_day}.", "Nearly. {per_basket} in each."]
  - ["{old:oyster} for {old:customer}, {old:baskets} baskets.", "swap the {old:oyster} for {oyster}"]
  - ["The tides are against us, so the soonest is {ship_day}.", "[can't argue with the moon, ok|+ship_day]"]
  - ["[Should we open them for you|?shucked]?", "[please, I've still got the scar from last time|shucked=True]"]
  - ["[How many in each|?per_basket]?", "my uncle once ate {old:per_basket} for a bet. give me a minute"]
- name: SpatRelay
  description: "Moves growers' juvenile oysters between beds"
  intents:
  - name: RelayStock
    description: "Lift mesh bags from one bed and lay them on another"
    transactional: true
    required: [LiftFrom, LayAt, Trestles, BagsPerTrestle]
    optional: [LiftDate, Grower, Regrade]
    say: ["I need my seed oysters moved", "relay our stock to {LayAt}", "the bed at {LiftFrom} is silting up, get them off it", "our juveniles need better water", "can your crew shift some trestles", "time to move the spat to fattening ground"]
    offer: ["Do you have growing stock to move?"]
  slots:
  - name: LiftFrom
    description: "Bed they are on now"
    kind: venue
    values: ["Pyefleet", "North Spit", "Heron Creek", "the Nursery Lay", "Bed 12", "Cockle Bank", "Inner Sound", "Mussel Hard", "Long Reach", "Tern Island", "West Flats", "Smugglers Gut"]
    noun: ["current bed", "origin"]
    ask: ["Where are they growing now?", "Lift from where?", "Which bed are we clearing?"]
    say: ["they're on {LiftFrom}", "lift them off {LiftFrom}", "they've outgrown {LiftFrom}", "clear {LiftFrom}"]
    part: ["from {LiftFrom}", "off {LiftFrom}"]
  - name: LayAt
    description: "Bed they are going to"
    kind: venue
    values: ["Pyefleet", "South Spit", "Heron Creek", "the Fattening Pond", "Bed 7", "Cockle Bank", "Outer Sound", "Mussel Hard", "Long Reach", "Tern Island", "East Flats", "Shell Bay"]
    noun: ["new bed", "destination"]
    ask: ["Where do we lay them?", "Which bed next?", "Where will they fatten?"]
    say: ["lay them at {LayAt}", "they'll fatten at {LayAt}", "put them down on {LayAt}", "we've just leased {LayAt} for them"]
    part: ["onto {LayAt}", "to {LayAt}"]
  - name: Trestles
    description: "Trestles to move"
    kind: count
    values: ["5", "eight", "10", "12", "fifteen", "20", "30", "forty", "6", "25", "60", "18"]
    noun: ["number of trestles", "trestle count"]
    ask: ["How many trestles?", "How many racks?", "How many tables are moving?"]
    say: ["{Trestles} trestles", "{Trestles} racks", "a row of {Trestles} tables", "we have {Trestles} frames out there"]
    part: ["{Trestles} trestles", "on {Trestles} racks"]
  - name: BagsPerTrestle
    description: "Mesh bags strapped to each"
    kind: count
    range: [2, 10]
    noun: ["bags per trestle", "loading"]
    ask: ["How many bags on each?", "What does one trestle carry?", "How are they loaded?"]
    say: ["{BagsPerTrestle} bags on each", "each carries {BagsPerTrestle}", "{BagsPerTrestle} pouches a rack", "strapped {BagsPerTrestle} to a table"]
    part: ["{BagsPerTrestle} bags each", "carrying {BagsPerTrestle} apiece"]
  - name: LiftDate
    description: "Day of the work"
    kind: date
    noun: ["lifting day", "date"]
    ask: ["Which day?", "When should the crew go out?", "Which day's tide?"]
    say: ["lift them {LiftDate}", "low water {LiftDate}", "do the move {LiftDate}", "{LiftDate} is a good spring tide, go then"]
    part: ["{LiftDate}", "on the ebb {LiftDate}"]
    any: ["whichever tide suits you"]
  - name: Grower
    description: "Company that owns the stock"
    kind: venue
    values: ["Heron Shellfish", "Blue Water Seafoods", "Tidewater Co-op", "Moxley's", "Flats & Co", "Rockpool Traders", "Le Gall Frères", "Sound Oysters Ltd", "Two Tides", "Muddy Boots Marine", "Harbour Fish Co", "Ebb Farm"]
    noun: ["grower", "company"]
    ask: ["Whose stock?", "Company name?", "Who holds the lease?"]
    say: ["the stock belongs to {Grower}", "we're {Grower}", "lease is held by {Grower}", "bill {Grower}"]
    part: ["for {Grower}", "owned by {Grower}"]
  - name: Regrade
    description: "Sort by size during the move"
    kind: boolean
    noun: ["regrading", "size sorting"]
    ask: ["Regrade them on the way?", "Should we sort by size?", "Shall they go over the riddle?"]
    yes: ["separate the big from the small", "they're all sizes, sort them out", "run them through the grader", "yes regrade"]
    no: ["don't open the bags", "we sorted them last month", "move them just as they are", "skip the grading"]
    part: ["[sorted by size|Regrade=True]", "[ungraded|Regrade=False]"]
  exchanges:
  - ["", "{Grower} wants {Trestles} trestles, {BagsPerTrestle} bags on each, taken off {LiftFrom} and laid at {LayAt} {LiftDate}, [and riddle out the runts|Regrade=True]", RelayStock]
  - ["", "{LayAt} is ready for the young stock thats on {LiftFrom}", RelayStock]
  - ["[Lift from where|?LiftFrom]?", "{LiftFrom}"]
  - ["[Which bed next|?LayAt]?", "{LayAt}"]
  - ["[Where are they growing now|?LiftFrom]?", "I'll check the chart. they're bound for {LayAt}"]
  - ["[How many trestles|?Trestles]?", "{Trestles} with {BagsPerTrestle} on each"]
  - ["[What does one trestle carry|?BagsPerTrestle]?", "{BagsPerTrestle}, across all {Trestles}"]
  - ["{old:LiftFrom} to {old:LayAt}, {old:Trestles} trestles.", "they aren't on {old:LiftFrom}, they're on {LiftFrom}"]
  - ["{old:Trestles} trestles of {old:BagsPerTrestle} bags, {old:LiftDate}.", "{Trestles} trestles, sorry"]
  - ["That ground's closed for testing. {LayAt} is open and has good flow.", "[put them there then|+LayAt]"]
  - ["There's a big ebb {LiftDate}.", "depends if my deckhand's back"]
  - ["[Whose stock|?Grower]?", "[same outfit that ordered the baskets|^Grower]"]
  - ["[Who holds the lease|?Grower]?", "{Grower}. [no need to sort them|Regrade=False]"]
  - ["[Where do we lay them|?LayAt]?", "anywhere except {not:LayAt}, it's crawling with starfish"]
links:
- "oyster_trade.customer -> SpatRelay.Grower"
- "SpatRelay.Grower -> oyster_trade.customer"
