business: hay and animal feed merchant
services:
- name: BaleHaulage
  description: "Hay and straw bales carted from barn to farm"
  intents:
  - name: cart_bales
    description: "Have bales brought from one of the stores"
    transactional: true
    required: [forage, loads, bales_per_load, from_barn, to_farm]
    optional: [haul_day, has_loader]
    say: ["I need bales bringing over", "we're out of {forage}", "can you cart {loads} loads for me", "the grass has stopped and the barn's empty", "get some bales to {to_farm}", "I want the winter forage hauled in"]
    offer: ["Do you want any bales carted?"]
  slots:
  - name: forage
    description: "What's in the bales"
    kind: category
    choices: {"hay": ["hay", "dried meadow grass", "timothy"], "straw": ["straw", "bedding", "barley stalks"], "silage": ["silage", "the wrapped fermented stuff", "baleage"]}
    noun: ["forage", "bale type"]
    ask: ["Hay, straw or silage?", "Bales of what?", "What are you short of?"]
    say: ["{forage} please", "we're short of {forage}", "it's {forage} I want", "the cattle need {forage}"]
    part: ["of {forage}", "all {forage}"]
  - name: loads
    description: "Trailer loads"
    kind: count
    range: [1, 8]
    noun: ["number of loads", "trips"]
    ask: ["How many loads?", "How many trips?", "How many trailers?"]
    say: ["{loads} loads", "make {loads} trips", "{loads} trailerfuls", "come [twice|loads=2]"]
    part: ["in {loads} loads", "over {loads} runs"]
  - name: bales_per_load
    description: "Bales on each trailer"
    kind: count
    values: ["8", "twelve", "14", "20", "24", "thirty", "40", "60", "100", "six", "18", "120"]
    noun: ["bales per load", "load size"]
    ask: ["How many bales a load?", "How many on each trailer?", "How many can your lane take at once?"]
    say: ["{bales_per_load} bales a trip", "{bales_per_load} on each trailer", "our bridge will only bear {bales_per_load} at a time", "loads of {bales_per_load}"]
    part: ["{bales_per_load} bales each", "{bales_per_load} at a time"]
  - name: from_barn
    description: "Where the bales are stacked"
    kind: venue
    values: ["Top Barn", "Glebe Farm", "the Dutch barn", "Moor End", "Coldharbour", "Long Shed", "Yew Tree Farm", "the old airfield", "Bottom Yard", "Hagg Hill", "Miller's Flat", "Church Fields"]
    noun: ["source barn", "pickup point"]
    ask: ["Which stack do we draw from?", "Where are the bales?", "Load where?"]
    say: ["they're stacked at {from_barn}", "load at {from_barn}", "draw them from {from_barn}", "use the ones sitting at {from_barn}"]
    part: ["from {from_barn}", "out of {from_barn}"]
  - name: to_farm
    description: "Farm receiving them"
    kind: venue
    values: ["Glebe Farm", "Moor End", "Willow Creek Ranch", "Coldharbour", "Yew Tree Farm", "Ty Gwyn", "Hagg Hill", "Lazy K", "Brook Bottom", "Fell Foot", "Sorensen Dairy", "Pear Tree Holding"]
    noun: ["destination farm", "delivery farm"]
    ask: ["Which farm are they for?", "Where do we tip them?", "Where's the stock wintering?"]
    say: ["bring them to {to_farm}", "the ewes are at {to_farm} so there", "unload at {to_farm}", "{to_farm} needs them"]
    part: ["to {to_farm}", "down to {to_farm}"]
  - name: haul_day
    description: "Day of haulage"
    kind: date
    noun: ["haulage day", "date"]
    ask: ["Which day?", "When do you want them?", "When will the yard be clear?"]
    say: ["cart them {haul_day}", "{haul_day} suits", "I'm about {haul_day}", "we'll have run out by {haul_day}, so then"]
    part: ["{haul_day}", "hauled {haul_day}"]
    any: ["any dry day"]
  - name: has_loader
    description: "Customer has a machine to unload with"
    kind: boolean
    noun: ["loader", "unloading machine"]
    ask: ["Have you a loader?", "Can you get them off the trailer yourself?", "Is there a machine on site?"]
    yes: ["I've a telehandler", "the tractor's got a spike on", "we can lift them off ourselves", "there's a forklift in the yard"]
    no: ["all I own is a wheelbarrow", "our tractor's in bits", "you'll need to bring something to unload", "no loader here"]
    part: ["[I'll unload with the Manitou|has_loader=True]", "[nothing here to lift with|has_loader=False]"]
  exchanges:
  - ["", "Now then. {loads} loads of {forage}, {bales_per_load} bales on each, {from_barn} to {to_farm}, {haul_day}. [I'll have the telehandler ready|has_loader=True]", cart_bales]
  - ["", "could you run bales up to {to_farm} from {from_barn}, {bales_per_load} a time", cart_bales]
  - ["[How many loads|?loads]?", "{loads}"]
  - ["[How many trips|?loads]?", "at {bales_per_load} a go, {loads}"]
  - ["[How many on each trailer|?bales_per_load]?", "{bales_per_load}, lane's narrow"]
  - ["[Where are the bales|?from_barn]?", "{from_barn}"]
  - ["[Which farm are they for|?to_farm]?", "{to_farm}, and take them off the stack at {from_barn}"]
  - ["{old:loads} loads of {old:bales_per_load} to {old:to_farm}.", "nay, {bales_per_load} on each"]
  - ["{old:from_barn} to {old:to_farm}, {old:haul_day}.", "the stack at {old:from_barn} is mouldy, use {from_barn}"]
  - ["That barn's empty, but there's good stuff at {from_barn}.", "[that'll do|+from_barn]"]
  - ["The lad could come {haul_day}.", "that's market day, let me think"]
  - ["[Bales of what|?forage]?", "[just something for them to lie on|forage=straw]"]
  - ["[Have you a loader|?has_loader]?", "[sold it in the spring|has_loader=False]"]
  - ["Anything else?", "my father used to pitch {old:bales_per_load} bales before breakfast"]
- name: feed_mill
  description: "Bagged compound feeds"
  intents:
  - name: recommend_ration
    description: "Find a feed for a type of stock"
    transactional: false
    required: [stock]
    offers: [ration, bag_price]
    say: ["what should I feed {stock}?", "which pellets do you recommend", "my animals aren't putting weight on", "what rations do you mill", "looking for a better concentrate", "anything suitable for {stock}"]
    offer: ["Shall I suggest a ration?"]
  - name: order_feed
    description: "Order bags of a ration"
    transactional: true
    required: [ration, n_bags, kg_per_bag, farm]
    optional: [head]
    say: ["I need to order feed", "send {n_bags} bags of {ration}", "the feed bin's scraping bottom", "more pellets please", "we'll buy some of that mix", "put some nuts on the wagon for {farm}"]
    offer: ["Want to order some bags?"]
  slots:
  - name: stock
    description: "Animals being fed"
    kind: category
    choices: {"poultry": ["hens", "ducks", "laying birds"], "sheep": ["ewes", "lambs", "the sheep"], "pigs": ["weaners", "sows", "the pigs"], "cattle": ["heifers", "calves", "the milkers"]}
    noun: ["livestock", "type of animal"]
    ask: ["What are you feeding?", "Which animals?", "What do you keep?"]
    say: ["it's for {stock}", "we keep {stock}", "{stock}", "I'm feeding {stock}"]
    part: ["for {stock}", "to give {stock}"]
  - name: ration
    description: "Feed product"
    kind: item
    values: ["Golden Grower", "Hill Master", "Farmgate Finisher", "Meadow Mix", "Early Start", "Prime Pellet", "Valley Blend", "Thrive Plus", "Homestead Crumble", "Winter Keep", "Super Nut", "Oakfield Organic"]
    noun: ["ration", "feed"]
    ask: ["Which feed?", "What's on the bag you use now?", "Which ration?"]
    say: ["{ration}", "they do well on {ration}", "we feed {ration}", "another lot of {ration}"]
    part: ["of {ration}", "the {ration}"]
    tell: ["How about {ration}?", "{ration} would suit them."]
  - name: farm
    description: "Customer's farm"
    kind: venue
    values: ["Meadow View", "Hill Crest", "Glebe Farm", "Oakfield", "Valley Head", "Ty Gwyn", "Lazy K", "Fell Foot", "Sorensen Dairy", "Golden Acre", "Brook Bottom", "The Homestead"]
    noun: ["farm", "farm name"]
    ask: ["Which farm?", "Where's it going?", "Whose account?"]
    say: ["we're at {farm}", "deliver to {farm}", "it's {farm} calling", "I farm {farm}"]
    part: ["to {farm}", "for {farm}"]
  - name: n_bags
    description: "bags"
    kind: count
    values: ["5", "ten", "12", "15", "20", "25", "forty", "8", "30", "50", "four", "16"]
    noun: ["number of bags", "bag count"]
    ask: ["How many bags?", "How many sacks?", "How many shall I put on?"]
    say: ["{n_bags} bags", "{n_bags} sacks", "{n_bags} bags lasts a month", "I'll take {n_bags} sacks"]
    part: ["{n_bags} bags", "{n_bags} sacks in all"]
  - name: kg_per_bag
    description: "bag weight in kg"
    kind: count
    values: ["5", "ten", "12", "15", "20", "25", "twenty", "40", "30", "50", "7.5", "12.5"]
    noun: ["bag weight", "kilos per bag"]
    ask: ["How many kilos a bag?", "What weight can you lift?", "Which bag size?"]
    say: ["{kg_per_bag} kilo bags", "{kg_per_bag} kg each", "I can only lift {kg_per_bag} kilos", "the {kg_per_bag}kg size"]
    part: ["at {kg_per_bag} kg each", "in {kg_per_bag} kilo sacks"]
  - name: head
    description: "number of animals"
    kind: count
    values: ["6", "twelve", "20", "25", "40", "sixty", "85", "100", "150", "nine", "300", "32"]
    noun: ["head count", "number of animals"]
    ask: ["How many animals?", "How many mouths to feed?", "How many head?"]
    say: ["{head} head", "I've {head} mouths to feed", "there's {head} of them in the shed", "we run {head} animals"]
    part: ["for {head} head", "to feed {head}"]
  - name: bag_price
    description: "price per bag"
    kind: money
    values: ["£9.80", "$17", "£12", "£14.50", "$21", "£8", "$13.75", "11 euros", "£16", "$24", "£10.40", "$19"]
    noun: ["bag price", "price"]
    query: ["how much a bag?", "what's it cost"]
    tell: ["It's {bag_price} a bag."]
  exchanges:
  - ["", "{n_bags} bags of {ration} for {farm}, the {kg_per_bag} kilo ones, we're up to {head} head now", order_feed]
  - ["", "just got some {stock} and no idea what they eat", recommend_ration]
  - ["How about {ration}? {bag_price} a bag.", "[right you are|+ration], {kg_per_bag}kg x {n_bags}", order_feed]
  - ["{ration} would suit them, at {bag_price}.", "they turned their noses up at it before"]
  - ["[How many bags|?n_bags]?", "no idea, I've got {head} animals"]
  - ["[How many bags|?n_bags]?", "{n_bags} of the {kg_per_bag}s"]
  - ["[Which bag size|?kg_per_bag]?", "{kg_per_bag}"]
  - ["[How many mouths to feed|?head]?", "{head}, was {old:head} before the sale"]
  - ["{old:n_bags} bags at {old:kg_per_bag} kg of {old:ration}.", "too heavy for me, {kg_per_bag}"]
  - ["{old:ration} to {old:farm}, {old:n_bags} bags.", "Sorry, not {old:farm}. {farm}."]
  - ["For that many I'd reckon on {n_bags} bags.", "[go on then|+n_bags]. [what's a bag come to|?bag_price]"]
  - ["[Where's it going|?farm]?", "[same place as the bales|^farm]"]
  - ["[Which feed|?ration]?", "{ration}, this is {farm}"]
  - ["[Whose account|?farm]?", "hold on, dog's got out"]
links:
- "BaleHaulage.to_farm -> feed_mill.farm"
- "feed_mill.farm -> BaleHaulage.to_farm"
