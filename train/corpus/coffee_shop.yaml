business: coffee shop orders
services:
- name: order_ahead
  description: "Order a drink to collect"
  intents:
  - name: order_drink
    description: "Place a pickup order"
    transactional: true
    required: [drink, size, cup_name]
    optional: [milk, decaf, shots, pickup]
    say: ["can I get a coffee", "{size} {drink} please", "one {drink} with {milk} for {pickup}", "I'd like to order ahead, name's {cup_name}"]
    offer: ["Can I get you a drink?"]
  slots:
  - name: drink
    description: "beverage"
    kind: item
    values: ["flat white", "latte", "cappuccino", "iced americano", "mocha", "cortado", "chai latte", "cold brew", "caramel macchiato"]
    noun: ["drink", "coffee"]
    ask: ["What'll it be?", "What can I get you?"]
    say: ["a {drink}", "I'll have the {drink}", "{drink} pls"]
    part: ["make it a {drink}"]
  - name: size
    description: "cup"
    kind: category
    choices: {"S": ["small", "8oz", "little"], "M": ["medium", "regular", "12oz"], "L": ["large", "16oz", "massive"]}
    noun: ["size", "cup size"]
    ask: ["What size?", "Small, medium or large?"]
    say: ["{size}", "a {size} one", "go {size}"]
    part: ["in a {size} cup"]
  - name: milk
    kind: category
    choices: {"whole": ["whole milk", "full fat", "normal milk"], "skim": ["skimmed", "nonfat"], "oat": ["oat milk", "oat"], "soy": ["soya", "soy milk"], "none": ["no milk", "nothing added"]}
    noun: ["milk", "milk choice"]
    ask: ["Which milk?", "Any milk?"]
    say: ["with {milk}", "{milk} please", "I take it with {milk}"]
    part: ["with {milk}"]
    any: ["any milk's fine"]
  - name: decaf
    description: "no caffeine"
    kind: boolean
    noun: ["decaf", "decaf option"]
    ask: ["Decaf?", "Do you want it caffeine-free?"]
    yes: ["make it decaf", "no caffeine or I won't sleep", "decaffeinated please"]
    no: ["full caffeine", "not decaf", "I need the real stuff"]
    part: ["[decaf|decaf=True]", "[fully caffeinated|decaf=False]"]
    any: ["decaf or regular, don't mind"]
  - name: shots
    description: "espresso shots"
    kind: count
    range: [1, 4]
    noun: ["number of shots", "shots"]
    ask: ["How many shots?", "Single or double?"]
    say: ["{shots} shots", "[make it a double|shots=2]", "[triple shot|shots=3]", "[a single|shots=1]"]
    part: ["with {shots} shots"]
    any: ["however many shots it comes with"]
  - name: pickup
    description: "ready at"
    kind: time
    noun: ["pickup time", "time"]
    ask: ["When will you collect?", "For what time?"]
    say: ["I'll be there at {pickup}", "ready for {pickup}", "{pickup} pickup"]
    part: ["for {pickup}"]
    any: ["whenever it's ready"]
  - name: cup_name
    description: "name on cup"
    kind: person
    noun: ["name", "name for the cup"]
    ask: ["Name for the cup?", "Who's it for?"]
    say: ["{cup_name}", "put {cup_name} on it", "it's {cup_name}"]
    part: ["for {cup_name}"]
  - name: total
    kind: money
    values: ["£3.40", "$5.25", "£4.10", "$6", "€3.80", "$4.75", "£2.95", "$7.10"]
    noun: ["total", "price"]
    query: ["how much", "what do I owe?"]
    tell: ["That's {total}."]
  exchanges:
  - ["", "{size} {drink} {milk} {shots} shots, {pickup}, {cup_name}. 4 hrs sleep dont judge", order_drink]
  - ["Your usual {drink}?", "[you know it|+drink], but [decaf today|decaf=True]"]
  - ["One {old:drink} coming up.", "wait no {drink}, sorry!!"]
  - ["[Which milk|?milk]?", "anything except {not:milk}"]
  - ["[What size|?size]?", "{size}. my meeting's at 9 so have it ready {pickup}"]
  - ["Ready at {old:pickup}.", "[scrap the time|-pickup] I'm stuck in traffic. [how much is it|?total]"]
- name: "Bean Club"
  description: "Coffee beans by subscription"
  intents:
  - name: "Recommend Beans"
    description: "Suggest a coffee to suit a taste"
    transactional: false
    required: ["Tasting Notes"]
    optional: ["Roast Level"]
    offers: [Coffee]
    say: ["recommend me some beans", "I like coffee that tastes of {Tasting Notes}", "got a {Roast Level} roast with {Tasting Notes}?", "what should I brew at home"]
    offer: ["Would you like a recommendation?"]
  - name: "Start Subscription"
    description: "Set up regular deliveries"
    transactional: true
    required: [Coffee, "Bag Weight", "Subscriber Name"]
    optional: [Frequency, "Leave Unground"]
    say: ["sign me up", "subscribe me to {Coffee}", "send {Bag Weight} {Frequency}", "I want regular bean deliveries"]
    offer: ["Shall I start a subscription?"]
  slots:
  - name: "Tasting Notes"
    description: "Flavours that the customer enjoys."
    kind: text
    list: true
    values: ["dark chocolate", "blueberry", "toffee", "citrus", "hazelnut", "jasmine", "stone fruit", "brown sugar"]
    noun: ["flavours", "tasting notes"]
    ask: ["What flavours do you like?", "Any tasting notes you enjoy?"]
    say: ["I love {Tasting Notes}", "{Tasting Notes} and {also:Tasting Notes}", "something with a hint of {Tasting Notes}"]
    part: ["with notes of {Tasting Notes}"]
  - name: "Roast Level"
    description: "How far the beans are roasted."
    kind: category
    choices: {"Light": ["light", "blonde", "Nordic-style"], "Medium": ["medium", "balanced"], "Dark": ["dark", "French", "smoky"]}
    noun: ["roast", "roast level"]
    ask: ["Which roast?", "Light or dark?"]
    say: ["a {Roast Level} roast", "I prefer {Roast Level}", "on the {Roast Level} side"]
    part: ["in a {Roast Level} roast"]
    any: ["any roast"]
  - name: Coffee
    description: "The name of the blend or single origin."
    kind: item
    values: ["Morning Glory", "Yirgacheffe", "Night Owl", "Huila Reserve", "House Blend No. 3", "Sumatra Gayo", "Red Brick", "Kenya AA"]
    noun: ["coffee", "blend"]
    ask: ["Which coffee?", "Which beans?"]
    say: ["{Coffee} please", "the {Coffee}", "I had {Coffee} in the shop and want that"]
    part: ["of {Coffee}"]
    tell: ["Try our {Coffee}."]
  - name: "Bag Weight"
    description: "The amount in each delivery."
    kind: measure
    values: ["250g", "half a kilo", "1kg", "12 oz", "a pound", "500 grams", "two pounds", "2 kilos"]
    noun: ["bag size", "weight"]
    ask: ["What size bag?", "How much each time?"]
    say: ["{Bag Weight} bags", "{Bag Weight} at a time", "I get through {Bag Weight}"]
    part: ["{Bag Weight} each time"]
  - name: Frequency
    description: "How often a bag is sent."
    kind: category
    choices: {"Weekly": ["weekly", "every week"], "Fortnightly": ["every other week", "fortnightly", "twice a month"], "Monthly": ["monthly", "every four weeks"]}
    noun: ["frequency", "schedule"]
    ask: ["How often?", "What schedule?"]
    say: ["{Frequency}", "send it {Frequency}", "{Frequency} should do"]
    part: ["delivered {Frequency}"]
    any: ["as often as you think"]
  - name: "Leave Unground"
    description: "Whether the beans are sent whole."
    kind: boolean
    noun: ["whole bean option", "grind choice"]
    ask: ["Leave them whole?", "Do you want whole beans?"]
    yes: ["don't grind them", "whole beans please", "I have my own grinder"]
    no: ["grind it for me", "pre-ground please", "I don't own a grinder"]
    part: ["[whole bean|Leave Unground=True]", "[ready ground|Leave Unground=False]"]
    any: ["ground or whole, either"]
  - name: "Subscriber Name"
    description: "The name on the parcel."
    kind: person
    noun: ["name", "subscriber"]
    ask: ["What name?", "Who's it for?"]
    say: ["I'm {Subscriber Name}", "address it to me, {Subscriber Name}", "name is {Subscriber Name}"]
    part: ["for {Subscriber Name}"]
  - name: Origin
    description: "Where the coffee is grown."
    kind: text
    values: ["Ethiopia", "Colombia", "Brazil", "Rwanda", "Guatemala", "Peru", "Indonesia", "Costa Rica"]
    noun: ["origin", "country"]
    query: ["where's it from?", "where is it grown"]
    tell: ["It comes from {Origin}."]
  exchanges:
  - ["", "just got a V60 for my birthday. like {Tasting Notes} and {also:Tasting Notes}, {Roast Level} roast. ideas?", "Recommend Beans"]
  - ["You'd love {Coffee}; it's grown at 1,900 metres and roasted every Tuesday.", "[go on then|+Coffee], send {Bag Weight} {Frequency}", "Start Subscription"]
  - ["[Shall we grind it for you|?Leave Unground]?", "[no thanks|Leave Unground=True]"]
  - ["[What name|?Subscriber Name]?", "[the one on my drink order|^Subscriber Name]"]
  - ["That's {old:Frequency}.", "hmm, {Frequency} is more realistic"]
  - ["Try {old:Coffee}.", "didn't get on with {not:Coffee} tbh"]
links:
- "order_ahead.cup_name -> Bean Club.Subscriber Name"
- "Bean Club.Subscriber Name -> order_ahead.cup_name"
