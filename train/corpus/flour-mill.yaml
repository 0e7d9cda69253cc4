business: flour mill
services:
- name: MillDirect
  description: "Stoneground flour for bakeries"
  intents:
  - name: find_flour
    description: "Find a flour for a purpose"
    transactional: false
    required: [use]
    offers: [flour_name, sack_price]
    say: ["which flour is best for {use}?", "what do you mill", "I'm not happy with our current flour", "recommend something for {use}", "we're changing our recipes, what have you got", "tell me about your flours"]
    offer: ["Can I recommend a flour?"]
  - name: standing_order
    description: "Set up regular flour deliveries"
    transactional: true
    required: [flour_name, drops, sacks_per_drop, bakery]
    optional: [first_drop, organic]
    say: ["I'd like flour delivered regularly", "set us up with {sacks_per_drop} sacks a time", "we keep running out, can it just come automatically", "start a standing order for {flour_name}", "supply {bakery} from now on", "sign us up for deliveries"]
    offer: ["Shall I set up regular deliveries?"]
  slots:
  - name: use
    description: "What will be baked"
    kind: category
    choices: {"bread": ["bread", "sourdough", "baguettes", "tin loaves"], "pastry": ["pastry", "pie crusts", "tart shells"], "cake": ["cakes", "sponges", "muffins"], "pasta": ["pasta", "tagliatelle", "fresh noodles"]}
    noun: ["use", "purpose"]
    ask: ["What are you making?", "What's it for?", "What comes out of your kitchen?"]
    say: ["we make {use}", "mostly {use}", "it's for {use}", "we're known for our {use}"]
    part: ["for {use}", "to make {use}"]
  - name: flour_name
    description: "Flour"
    kind: item
    values: ["Baker's Pride", "Maris Widgeon", "No 4 White", "Golden Sheaf", "Dark Rye", "Millrace", "Red Fife", "T65", "Cottage Wholemeal", "Snowdrift", "Harvest Malt", "Canadian Strong"]
    noun: ["flour", "product"]
    ask: ["Which flour?", "What do you bake with?", "Which of ours did you try?"]
    say: ["we bake with {flour_name}", "{flour_name} please", "the sample of {flour_name} was great, that", "make it {flour_name}"]
    part: ["of {flour_name}", "all {flour_name}"]
    tell: ["How about {flour_name}?", "{flour_name} is what I'd use."]
  - name: bakery
    description: "Name of the customer's bakery"
    kind: venue
    values: ["Golden Crust", "Baker's Corner", "Rye & Shine", "Cottage Loaf", "Proof", "Harvest Moon Bakehouse", "Panadería Sol", "Crumbs", "Kowalski's", "Early Bird", "Flour Power", "The Red Oven"]
    noun: ["bakery name", "business"]
    ask: ["Which bakery?", "Who are we supplying?", "What name's on the account?"]
    say: ["we're {bakery}", "I'm head baker at {bakery}", "it's for {bakery}", "open the account as {bakery}"]
    part: ["for {bakery}", "to {bakery}"]
  - name: drops
    description: "Deliveries each month"
    kind: count
    range: [1, 8]
    noun: ["deliveries per month", "number of drops"]
    ask: ["How many deliveries a month?", "How often each month?", "How many times a month should we call?"]
    say: ["{drops} drops a month", "come {drops} times a month", "[twice monthly|drops=2]", "[once a month|drops=1] is enough"]
    part: ["{drops} times a month", "over {drops} monthly deliveries"]
  - name: sacks_per_drop
    description: "Sacks in each delivery"
    kind: count
    values: ["4", "six", "8", "ten", "12", "15", "twenty", "25", "3", "five", "32", "40"]
    noun: ["sacks per delivery", "drop size"]
    ask: ["How many sacks each time?", "How many can you store?", "And how much on each van?"]
    say: ["{sacks_per_drop} sacks each time", "we can store {sacks_per_drop} bags", "{sacks_per_drop} per visit", "leave {sacks_per_drop} sacks whenever you come"]
    part: ["{sacks_per_drop} sacks a time", "{sacks_per_drop} bags per drop"]
  - name: first_drop
    description: "First delivery"
    kind: date.start
    noun: ["first delivery", "start date"]
    ask: ["When should it start?", "First delivery?", "When does your present stock run out?"]
    say: ["start {first_drop}", "first lot {first_drop}", "we open {first_drop} so then", "begin deliveries {first_drop}"]
    part: ["starting {first_drop}", "from {first_drop}"]
  - name: organic
    description: "Certified organic grain"
    kind: boolean
    noun: ["organic option", "certification"]
    ask: ["Organic?", "Does it need to be certified?", "Must the wheat be unsprayed?"]
    yes: ["we're Soil Association licensed so it must be too", "organic please", "nothing grown with sprays", "the certified version"]
    no: ["conventional is fine", "not paying extra for organic", "ordinary wheat will do", "we don't need the certificate"]
    part: ["[organic|organic=True]", "[conventional|organic=False]"]
  - name: sack_price
    description: "Price per sack"
    kind: money
    values: ["£18", "$27", "£22.50", "£16", "$34", "24 euros", "£29", "$19.90", "£31", "$42", "£20", "£14.75"]
    noun: ["sack price", "price"]
    query: ["what's a sack cost?", "how much is that one"]
    tell: ["It's {sack_price} a sack."]
  exchanges:
  - ["", "{bakery} would like {flour_name} regularly, [the organic one|organic=True], {sacks_per_drop} sacks {drops} times a month from {first_drop}", standing_order]
  - ["", "my {use} came out awful, is there a better flour", find_flour]
  - ["How about {flour_name}? {sack_price} a sack.", "[let's go with it|+flour_name]. set up {drops} drops a month of {sacks_per_drop}", standing_order]
  - ["{flour_name} is what I'd use.", "I'd want to test bake first"]
  - ["[How many deliveries a month|?drops]?", "{drops}, {sacks_per_drop} on each"]
  - ["[How many sacks each time|?sacks_per_drop]?", "{sacks_per_drop}"]
  - ["[How often each month|?drops]?", "not sure, but the store only fits {sacks_per_drop} sacks so that many at once"]
  - ["[Who are we supplying|?bakery]?", "{bakery}"]
  - ["[Which flour|?flour_name]?", "at {bakery} we only use {flour_name}"]
  - ["{old:drops} drops a month, {old:sacks_per_drop} sacks of {old:flour_name}.", "same sacks but come {drops} times"]
  - ["{old:flour_name} for {old:bakery} from {old:first_drop}.", "not {old:flour_name}!! {flour_name}"]
  - ["We deliver free from {sacks_per_drop} sacks a time.", "[we could manage that|+sacks_per_drop]"]
  - ["[Organic|?organic]?", "[what does a sack cost|?sack_price] as it is?"]
  - ["[What name's on the account|?bakery]?", "I trained at {old:bakery} but my own place is {bakery}"]
- name: tollMilling
  description: "Time on the millstones for grinding your own grain"
  intents:
  - name: bookStones
    description: "Book milling runs"
    transactional: true
    required: [grain, runs, minutesPerRun, millDate]
    optional: [grind, customer, startTime]
    say: ["can you grind my own wheat?", "I've grown some {grain} and need it milled", "book me time on the stones", "we have grain but no mill", "I'd like {runs} milling runs", "turn our harvest into flour please"]
    offer: ["Have you grain of your own to mill?"]
  slots:
  - name: grain
    description: "Grain supplied"
    kind: item
    values: ["spelt", "emmer", "einkorn", "Red Lammas", "buckwheat", "rye", "April Bearded", "durum", "blue corn", "Khorasan", "bere barley", "Turkey Red"]
    noun: ["grain", "cereal"]
    ask: ["Which grain?", "What did you grow?", "What's going in the hopper?"]
    say: ["it's {grain}", "we harvested {grain}", "I'm bringing {grain}", "{grain} from our own field"]
    part: ["of {grain}", "for our {grain}"]
  - name: runs
    description: "Separate sessions on the stones"
    kind: count
    values: ["2", "three", "4", "five", "6", "two", "3", "four", "8", "ten", "seven", "12"]
    noun: ["number of runs", "sessions"]
    ask: ["How many runs?", "How many sessions?", "How many separate batches?"]
    say: ["{runs} runs", "{runs} sessions", "split it into {runs} batches", "we'll need the stones {runs} times"]
    part: ["{runs} runs", "in {runs} sessions"]
  - name: minutesPerRun
    description: "Minutes each run lasts"
    kind: count
    values: ["15", "twenty", "25", "30", "40", "45", "sixty", "90", "75", "ten", "50", "120"]
    noun: ["run length", "minutes per run"]
    ask: ["How many minutes a run?", "How long each time?", "How long should the stones turn for?"]
    say: ["{minutesPerRun} minutes each", "stop after {minutesPerRun} mins so it doesn't heat up", "{minutesPerRun}-minute runs", "{minutesPerRun} min per batch"]
    part: ["of {minutesPerRun} minutes", "{minutesPerRun} mins apiece"]
  - name: millDate
    description: "Milling day"
    kind: date
    noun: ["milling day", "date"]
    ask: ["Which day?", "When can you bring the grain?", "When shall we mill?"]
    say: ["mill it {millDate}", "I'll bring the grain {millDate}", "it'll be dry enough {millDate}", "{millDate} works"]
    part: ["{millDate}", "milled {millDate}"]
  - name: startTime
    description: "Time of the first run"
    kind: time.start
    noun: ["start time", "first run time"]
    ask: ["What time?", "When will you get here?", "What time do we open the sluice?"]
    say: ["start at {startTime}", "I'll be there at {startTime}", "first run {startTime}", "can't make it before {startTime}, so then"]
    part: ["at {startTime}", "from {startTime}"]
    any: ["any time of day"]
  - name: grind
    description: "Fineness"
    kind: category
    choices: {"fine": ["fine", "like talc", "as powdery as it goes"], "medium": ["medium", "slightly sandy", "somewhere in the middle"], "coarse": ["coarse", "just cracked", "rough and gritty"]}
    noun: ["grind", "fineness"]
    ask: ["How fine?", "What texture?", "How close do we set the stones?"]
    say: ["I want it {grind}", "{grind} please", "it should come out {grind}", "leave it {grind}"]
    part: ["ground {grind}", "coming out {grind}"]
  - name: customer
    description: "Business the flour belongs to"
    kind: venue
    values: ["Rye & Shine", "Proof", "Emmer Green Farm", "Crumbs", "Kowalski's", "Field to Loaf", "Barleycorn Co-op", "The Red Oven", "Tortillería Luz", "Heritage Acres", "Early Bird", "Stook"]
    noun: ["business name", "customer"]
    ask: ["Whose grain is it?", "Business name?", "What do we stencil on the sacks?"]
    say: ["it belongs to {customer}", "I'm from {customer}", "stencil {customer} on the sacks", "book it to {customer}"]
    part: ["for {customer}", "under {customer}"]
  exchanges:
  - ["", "{customer} has {grain} to grind: {runs} runs of {minutesPerRun} minutes, {grind}, {millDate} at {startTime} if poss", bookStones]
  - ["", "I want use the millstone {minutesPerRun} minutes, {runs} times, with my {grain}", bookStones]
  - ["[How many runs|?runs]?", "{runs} x {minutesPerRun} min"]
  - ["[How many minutes a run|?minutesPerRun]?", "{minutesPerRun}"]
  - ["[What time|?startTime]?", "{startTime}, for {minutesPerRun} minutes a go"]
  - ["[How many separate batches|?runs]?", "{runs}"]
  - ["{old:runs} runs of {old:minutesPerRun} minutes from {old:startTime}.", "not {old:minutesPerRun}, {minutesPerRun}"]
  - ["{old:runs} sessions of {old:minutesPerRun} minutes, {old:millDate}.", "better make it {runs} sessions"]
  - ["The river should be high enough to turn the wheel {millDate}, from {startTime}.", "[that day's good|+millDate] and [so is the time|+startTime]"]
  - ["That much grain would take about {runs} runs.", "gosh, that many? I'll have a think"]
  - ["[What did you grow|?grain]?", "the {old:grain} failed so it's just {grain}"]
  - ["[Whose grain is it|?customer]?", "[the same bakery|^customer]"]
  - ["[Business name|?customer]?", "{customer}, and it's {grain} btw"]
  - ["[How fine|?grind]?", "it's a {old:minutesPerRun} minute drive to you, can I decide on the way?"]
links:
- "MillDirect.bakery -> tollMilling.customer"
- "tollMilling.customer -> MillDirect.bakery"
