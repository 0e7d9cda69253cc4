business: burger and sandwich takeaway
services:
- name: "BurgerCounter"
  description: "Order burgers ahead for collection"
  intents:
  - name: "order"
    description: "Place a takeaway order"
    transactional: true
    required: ["burger", "qty", "name"]
    optional: ["hold", "sides", "meal", "ready_at"]
    say: ["I'm starving, can I order", "{qty} of the {burger} to go", "order for {name}, the {burger} with {sides}", "burgers for pickup at {ready_at}"]
    offer: ["Ready to order?"]
  slots:
  - name: "burger"
    description: "Menu item"
    kind: "item"
    values: ["Double Smash", "Big Tex", "Halloumi Stack", "classic cheeseburger", "Bean Machine", "Firebird", "Blue Moo", "Triple Threat"]
    noun: ["burger", "main"]
    ask: ["Which burger?", "What'll it be?"]
    say: ["gimme the {burger}", "I'll have the {burger}", "{burger} please"]
    part: ["of the {burger}"]
  - name: "qty"
    kind: "count"
    range: [1, 8]
    noun: ["quantity", "number of burgers"]
    ask: ["How many?", "How many burgers?"]
    say: ["{qty} of them", "make it {qty}", "{qty} burgers"]
    part: ["x {qty}"]
  - name: "hold"
    description: "Toppings to leave off"
    kind: "text"
    list: true
    values: ["pickles", "onions", "mayo", "tomato", "lettuce", "mustard", "jalapeños", "ketchup"]
    noun: ["toppings to leave off", "omissions"]
    ask: ["Anything to leave off?", "Hold anything?"]
    say: ["no {hold}", "hold the {hold} and {also:hold}", "I can't stand {hold}, leave that out"]
    part: ["without {hold}"]
  - name: "sides"
    description: "Side dishes to add"
    kind: "item"
    list: true
    values: ["curly fries", "onion rings", "slaw", "tater tots", "sweet potato fries", "corn ribs", "mac bites", "cheesy chips"]
    noun: ["sides", "side order"]
    ask: ["Any sides?", "Something on the side?"]
    say: ["add {sides}", "{sides} and {also:sides} on the side", "throw in some {sides}"]
    part: ["with {sides}"]
    any: ["any side, surprise me"]
  - name: "meal"
    description: "Upgrade to a combo with a drink"
    kind: "boolean"
    noun: ["combo", "meal deal"]
    ask: ["Make it a meal?", "Want the combo?"]
    yes: ["make it a meal", "combo please", "yeah with the drink deal"]
    no: ["no combo", "not the meal", "skip the meal deal"]
    part: ["[as a meal|meal=True]", "[not as a combo|meal=False]"]
  - name: "ready_at"
    description: "Pickup time"
    kind: "time"
    noun: ["pickup time", "time"]
    ask: ["When are you collecting?", "Ready for what time?"]
    say: ["I'll be there at {ready_at}", "have it ready for {ready_at}", "picking up {ready_at}"]
    part: ["for {ready_at}"]
    any: ["whenever it's ready"]
  - name: "name"
    description: "Name called at the counter"
    kind: "person"
    noun: ["name", "order name"]
    ask: ["Name for the order?", "Who's it for?"]
    say: ["name's {name}", "put it under {name}", "shout for {name}"]
    part: ["under {name}"]
  - name: "kcal"
    description: "Energy per burger"
    kind: "measure"
    values: ["640 calories", "910 kcal", "1,200 calories"]
    noun: ["calories", "calorie count"]
    query: ["how many calories is that?", "do I want to know the kcal"]
    tell: ["It has {kcal}."]
  exchanges:
  - ["", "yo {qty}x {burger} no {hold} no {also:hold}, {sides}, pickup {ready_at}, {name} 🍔", "order"]
  - ["That's the {old:burger}.", "wait no the {burger}"]
  - ["Want {sides} with that for a dollar more?", "[ya why not|+sides]"]
  - ["With {old:sides}.", "[forget the sides|-sides] im being good"]
  - ["[Any sides?|?sides]", "not {not:sides}, they were cold last time"]
  - ["[When are you collecting?|?ready_at]", "finish work {old:ready_at} so {ready_at}"]
- name: "Sandwich Platters"
  description: "Trays of sandwiches delivered to offices and parties."
  intents:
  - name: "See Platters"
    description: "Browse the platter range."
    transactional: false
    required: ["Mouths To Feed"]
    optional: ["Meat Free"]
    offers: ["Platter", "Price Per Tray"]
    say: ["what platters do you do", "I need lunch for {Mouths To Feed} people, what have you got", "any [veggie|Meat Free=True] trays?", "show me the catering menu"]
  - name: "Order Platters"
    description: "Order trays for delivery."
    transactional: true
    required: ["Platter", "Trays", "Deliver At", "Ordered By"]
    optional: ["Bread"]
    say: ["order {Trays} trays of the {Platter}", "let's order that", "send the {Platter} over at {Deliver At}", "{Ordered By} here, I'd like to order platters"]
    offer: ["Shall I put the order in?"]
  slots:
  - name: "Mouths To Feed"
    description: "The number of people eating."
    kind: "people"
    values: ["10", "fifteen", "22", "a dozen", "35", "eight", "50", "twenty"]
    noun: ["number of people", "headcount"]
    ask: ["How many are eating?", "For how many?"]
    say: ["{Mouths To Feed} are eating", "enough for {Mouths To Feed}", "we've {Mouths To Feed} coming"]
    part: ["to feed {Mouths To Feed}"]
  - name: "Meat Free"
    description: "The platter contains no meat or fish."
    kind: "boolean"
    noun: ["meat-free option", "vegetarian option"]
    ask: ["Meat free?", "All vegetarian?"]
    yes: ["no meat at all", "all veggie", "vegetarian only"]
    no: ["we want meat in there", "not vegetarian", "plenty of ham and chicken"]
    part: ["[with no meat|Meat Free=True]"]
    any: ["meat or veggie, they'll eat anything"]
  - name: "Platter"
    description: "The name of the selection."
    kind: "item"
    values: ["Boardroom Classic", "Garden Party", "Deli Deluxe", "Ploughman's Pick", "Mini Subs", "Afternoon Triangles", "Club Collection", "Lunch for Legends"]
    noun: ["platter", "selection"]
    ask: ["Which platter?", "Which selection?"]
    say: ["the {Platter}", "we'll try the {Platter}", "{Platter} went down well before so that"]
    part: ["of the {Platter}"]
    tell: ["The {Platter} would suit.", "I suggest the {Platter}."]
  - name: "Trays"
    description: "The number of trays."
    kind: "count"
    range: [1, 10]
    noun: ["trays", "number of trays"]
    ask: ["How many trays?", "How many platters?"]
    say: ["{Trays} trays", "send {Trays} platters", "{Trays} ought to do it"]
    part: ["{Trays} trays of it"]
  - name: "Bread"
    kind: "category"
    choices: {"white": ["plain white", "soft white"], "brown": ["wholemeal", "whole wheat"], "wrap": ["tortillas", "wraps"], "gf": ["gluten free bread", "coeliac-safe bread"]}
    noun: ["bread", "bread type"]
    ask: ["Which bread?", "What bread would you like?"]
    say: ["on {Bread}", "use {Bread}", "{Bread} for all of them"]
    part: ["on {Bread}"]
    any: ["any bread"]
  - name: "Deliver At"
    description: "When the food should arrive."
    kind: "time"
    noun: ["delivery time", "time"]
    ask: ["What time?", "When's lunch?"]
    say: ["get it here for {Deliver At}", "arriving {Deliver At}", "we break at {Deliver At}, so then"]
    part: ["at {Deliver At}"]
  - name: "Ordered By"
    kind: "person"
    noun: ["name", "contact"]
    ask: ["Who's ordering?", "Your name?"]
    say: ["it's {Ordered By}", "ask for me, {Ordered By}", "I'm {Ordered By}"]
    part: ["for {Ordered By}"]
  - name: "Price Per Tray"
    kind: "money"
    noun: ["price", "tray price"]
    query: ["how much a tray?", "what's the price"]
    tell: ["It's {Price Per Tray} a tray."]
  exchanges:
  - ["", "caterer bailed, {Mouths To Feed} people in a workshop on floor 6, [all vegetarians|Meat Free=True]. what can you do", "See Platters"]
  - ["The {Platter} has 24 pieces.", "[ok that|+Platter], order {Trays} trays on {Bread} for {Deliver At}", "Order Platters"]
  - ["I'd reckon on {Trays} trays.", "[sure|+Trays]. [how much each|?Price Per Tray]"]
  - ["[Your name?|?Ordered By]", "[same as the burger order|^Ordered By]"]
  - ["[Which bread?|?Bread]", "no {not:Bread} please"]
  - ["Arriving {old:Deliver At}.", "agenda changed, {Deliver At}"]
links:
- "BurgerCounter.name -> Sandwich Platters.Ordered By"
- "Sandwich Platters.Ordered By -> BurgerCounter.name"
