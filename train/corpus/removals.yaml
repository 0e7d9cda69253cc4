business: removals
services:
- name: house_move
  description: "Household removals"
  intents:
  - name: find_movers
    description: "Compare removal firms for a move"
    transactional: false
    required: [from, to]
    optional: [bedrooms]
    offers: [firm, quote]
    say: ["I'm moving house and need quotes", "who can move us from {from} to {to}?", "need movers for a {bedrooms} bed place", "we're relocating to {to}, any removal firms?"]
    offer: ["Shall I compare some movers?"]
  - name: hire_movers
    description: "Hire a removal firm"
    transactional: true
    required: [firm, when]
    optional: [self_pack]
    say: ["let's hire them", "book {firm} for {when}", "lock in the move for {when}", "I want to confirm the movers"]
    offer: ["Do you want to book them?"]
  slots:
  - name: from
    description: "old town"
    kind: city.origin
    noun: ["starting town", "origin"]
    ask: ["Where are you moving from?", "Where do you live now?"]
    say: ["we're leaving {from}", "all our stuff is in {from}", "currently in {from}"]
    part: ["out of {from}", "from {from}"]
  - name: to
    description: "new town"
    kind: city.destination
    noun: ["new town", "destination"]
    ask: ["Where are you moving to?", "Where's the new place?"]
    say: ["the new place is in {to}", "heading to {to}", "I got a job in {to} so it's all going there"]
    part: ["over to {to}"]
  - name: bedrooms
    description: "size of home"
    kind: count
    range: [1, 6]
    noun: ["number of bedrooms", "home size"]
    ask: ["How many bedrooms?", "How big is the home?"]
    say: ["{bedrooms} bedrooms", "it's a {bedrooms} bed semi", "we have {bedrooms} bedrooms' worth of stuff"]
    part: ["for a {bedrooms} bedroom house"]
    any: ["quote me for any size"]
  - name: firm
    description: "company"
    kind: venue
    values: ["Swift & Sons", "Big Yellow Van Co", "Atlas Relocation", "Two Strong Lads", "Gentle Hands Moving", "Harker's Removals", "BoxFox", "Northway Movers"]
    noun: ["firm", "moving company"]
    ask: ["Which firm?", "Who would you like to use?"]
    say: ["we'll use {firm}", "my sister recommended {firm}, so them", "{firm} please"]
    part: ["with {firm}"]
    tell: ["{firm} covers that route."]
  - name: when
    description: "moving day"
    kind: date
    noun: ["moving day", "move date"]
    ask: ["When's the move?", "What day do you get the keys?"]
    say: ["we move {when}", "we get the keys {when}", "it has to be {when}"]
    part: ["for {when}"]
  - name: self_pack
    description: "customer packs own boxes"
    kind: boolean
    noun: ["self packing", "own packing"]
    ask: ["Will you pack yourselves?", "Are you doing your own boxes?"]
    yes: ["we'll pack everything ourselves", "it'll all be boxed before they come", "no packing service needed"]
    no: ["I want them to do the packing", "can't face packing, let the crew do it", "add the full packing service"]
    part: ["[packing ourselves|self_pack=True]", "[with packing included|self_pack=False]"]
    any: ["I don't mind who packs"]
  - name: quote
    kind: money
    noun: ["quote", "total"]
    query: ["what do they charge?", "how much is the quote"]
    tell: ["They quote {quote}."]
  exchanges:
  - ["", "So after 11 years we're finally off to {to}! Currently in a {bedrooms} bed terrace in {from}. Who does that kind of move?", find_movers]
  - ["{firm} has 4.8 stars and carries full insurance.", "[they sound good|+firm], book for {when}", hire_movers]
  - ["I found {old:firm}.", "not {not:firm}, they broke my mum's mirror"]
  - ["So that's {old:from} to the new place.", "no we're starting in {from}, {old:from} is just my billing address"]
  - ["[When's the move|?when]?", "{when} or {also:when}, solicitor hasn't said"]
  - ["Anything else?", "[forget what I said about bedrooms|-bedrooms], we're selling half of it. [price|?quote]?"]
- name: PackingSupplies
  description: "Boxes and packing materials delivered to the door"
  intents:
  - name: OrderSupplies
    description: "Places an order for packing materials."
    transactional: true
    required: [LargeBoxCount, SmallBoxCount, DeliveryDate]
    optional: [Extras, DeliveryTown]
    say: ["I need some moving boxes", "send {LargeBoxCount} big boxes and {SmallBoxCount} small", "can I get boxes delivered {DeliveryDate}", "want to order cartons plus {Extras}"]
    offer: ["Do you need boxes as well?"]
  slots:
  - name: LargeBoxCount
    description: "The number of large cartons to send."
    kind: count
    noun: ["number of large boxes", "large box count"]
    ask: ["How many large boxes?", "And the big ones, how many?"]
    say: ["{LargeBoxCount} large", "I reckon {LargeBoxCount} of the big ones", "big boxes, make it {LargeBoxCount}"]
    part: ["with {LargeBoxCount} large boxes"]
  - name: SmallBoxCount
    description: "The number of small book cartons to send."
    kind: count
    noun: ["number of small boxes", "small box count"]
    ask: ["How many small boxes?", "How many book cartons?"]
    say: ["{SmallBoxCount} small ones", "{SmallBoxCount} little boxes for books", "for the small size I need {SmallBoxCount}"]
    part: ["plus {SmallBoxCount} small"]
  - name: Extras
    description: "Other materials to include."
    kind: item
    list: true
    values: ["bubble wrap", "parcel tape", "marker pens", "a mattress bag", "tissue paper", "fragile stickers", "furniture blankets", "stretch film", "a tape gun"]
    noun: ["extras", "other materials"]
    ask: ["Any other materials?", "Anything besides boxes?"]
    say: ["throw in {Extras}", "I also need {Extras} and {also:Extras}", "add {Extras}"]
    part: ["along with {Extras}"]
    any: ["whatever extras you think"]
  - name: DeliveryDate
    description: "The day the order should arrive."
    kind: date
    noun: ["delivery day", "arrival date"]
    ask: ["When do you want them?", "Which day shall we deliver?"]
    say: ["get them here {DeliveryDate}", "deliver {DeliveryDate}", "I start packing {DeliveryDate} so need them then"]
    part: ["arriving {DeliveryDate}"]
  - name: DeliveryTown
    description: "The town to deliver to."
    kind: city
    noun: ["delivery town", "town"]
    ask: ["Which town?", "Where are we sending them?"]
    say: ["send to {DeliveryTown}", "I'm in {DeliveryTown}", "ship it to the {DeliveryTown} flat"]
    part: ["to {DeliveryTown}"]
    any: ["either town works"]
  - name: OrderTotal
    description: "The total cost of the order."
    kind: money
    noun: ["total", "order cost"]
    query: ["what's the total?", "how much for all that"]
    tell: ["That comes to {OrderTotal}."]
  exchanges:
  - ["", "need boxes. {SmallBoxCount} small {LargeBoxCount} large, {Extras}, {also:Extras}. thx", OrderSupplies]
  - ["That's {old:LargeBoxCount} large boxes.", "just opened the loft lol. make it {LargeBoxCount}"]
  - ["[Which town|?DeliveryTown]?", "[the one we're moving out of|^DeliveryTown] obviously"]
  - ["Our van is next in your area {DeliveryDate}, between 8 and 6.", "[Works for me|+DeliveryDate]."]
  - ["I've added {old:Extras}.", "actually [take the extras off|-Extras], neighbour has loads"]
  - ["[How many small boxes|?SmallBoxCount]?", "I have about 300 books so probably {SmallBoxCount}"]
links:
- "house_move.from -> PackingSupplies.DeliveryTown"
