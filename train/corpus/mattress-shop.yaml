business: mattress shop
services:
- name: MattressFinder
  description: "Find and buy a mattress"
  intents:
  - name: FindMattress
    description: "Search the range by size and feel"
    transactional: false
    required: [size]
    optional: [feel, has_cooling_layer, wool_free]
    offers: [model, price]
    say: ["I'm after a new mattress", "what have you got in {size}?", "show me something {feel}"]
    offer: ["Shall I look through the range?"]
  - name: BuyMattress
    description: "Order a chosen mattress"
    transactional: true
    required: [model, size]
    optional: [old_mattress_removal]
    say: ["I'd like to order the {model}", "put the order through", "I'll buy the {model} in {size}"]
    offer: ["Would you like to order it?"]
  slots:
  - name: size
    description: "Bed size code: single, double, king or super king"
    kind: category
    choices: {"SGL": ["single", "3ft single"], "DBL": ["double", "standard double", "full size"], "KNG": ["king", "king size"], "SKG": ["super king", "superking"]}
    noun: ["size", "bed size"]
    ask: ["What size is the bed?", "Which size?"]
    say: ["our frame is a {size}", "{size} please"]
    part: ["in {size}"]
  - name: feel
    description: "How hard the mattress is to lie on"
    kind: category
    choices: {"soft": ["soft", "plush", "squishy"], "medium": ["medium", "middle of the road", "not too hard and not too soft"], "firm": ["firm", "hard", "really solid"]}
    noun: ["firmness", "feel"]
    ask: ["How firm do you like it?", "What sort of feel?"]
    say: ["I like a bed {feel}", "something {feel}", "[I want to sink right in|feel=soft]"]
    part: ["that feels {feel}"]
    any: ["I can sleep on anything, hard or soft"]
  - name: has_cooling_layer
    description: "Whether the mattress has a gel layer that keeps the sleeper cool"
    kind: boolean
    noun: ["cooling layer", "cooling gel"]
    ask: ["Do you want a cooling layer?", "Should it have cooling gel?"]
    yes: ["I overheat at night so it has to deal with that", "cooling gel is a must", "one of the stay-cool ones"]
    no: ["skip the cooling gel", "I'm always freezing, nothing that cools", "I don't need it to be cooling"]
    part: ["[with cooling gel|has_cooling_layer=True]", "[without the cooling layer|has_cooling_layer=False]"]
    any: ["gel or no gel, all the same to me"]
  - name: wool_free
    description: "True if the filling contains no wool"
    kind: boolean
    noun: ["wool-free filling", "wool-free option"]
    ask: ["Does it need to be wool free?", "Should I leave out anything with wool?"]
    yes: ["no wool, it brings me out in a rash", "it must be wool free", "nothing off a sheep please"]
    no: ["I want wool in it", "give me a proper wool filling", "not the wool-free kind"]
    part: ["[without wool|wool_free=True]", "[with a wool filling|wool_free=False]"]
  - name: old_mattress_removal
    description: "Drivers take the old one away"
    kind: boolean
    noun: ["old mattress removal", "take-away service"]
    ask: ["Shall we take your old mattress?", "Need the old one removed?"]
    yes: ["please haul the old one off", "I've no way of getting the old one to the dump, so take it"]
    no: ["the old one's going in the spare room", "there's nothing to take away"]
    part: ["[and take the old one|old_mattress_removal=True]", "[no removal|old_mattress_removal=False]"]
  - name: model
    description: "Product name"
    kind: item
    values: ["Cloudrest 2000", "Harrogate Deluxe", "Nimbus Hybrid", "OrthoCore", "Slumberline Pro", "Willow Natural", "Drift Original", "Balmoral Pillowtop", "Luna 8", "EverRest Classic", "Snug Duo"]
    noun: ["model", "mattress name"]
    ask: ["Which model?", "Which mattress did you like?"]
    say: ["the {model}", "I tried the {model} in store and loved it"]
    part: ["the {model} one"]
    tell: ["There's the {model}."]
  - name: price
    kind: money
    noun: ["price", "cost"]
    query: ["how much is it?", "what does that one go for"]
    tell: ["It's {price}."]
  exchanges:
  - ["", "looking for a {size} mattress, [with the cooling stuff|has_cooling_layer=True] but [no wool|wool_free=True]", FindMattress]
  - ["[Would you like us to take the old one away|?old_mattress_removal]? It's £35 and we recycle 90% of it.", "[go on then|old_mattress_removal=True]"]
  - ["[Cooling layer|?has_cooling_layer]?", "[rather not|has_cooling_layer=False]. it does need to be {feel} though"]
  - ["[Are you keeping the old mattress, or should we collect it|?old_mattress_removal]?", "[keeping it|old_mattress_removal=False], my nephew wants it"]
  - ["The {model} is our best seller at {price}.", "[does that one have the cooling gel|?has_cooling_layer]?"]
  - ["[Soft, medium or firm|?feel]?", "[honestly couldn't tell you the difference, any|*feel]"]
  - ["[What size|?size]?", "[the very biggest you make|size=SKG], two adults and a greyhound 😅"]
  - ["[How firm|?feel]?", "hang on let me ask my wife"]
  - ["So that's {old:size}, with removal.", "no, {size}. and [leave the old one where it is|old_mattress_removal=False]"]
  - ["[Any need to avoid wool|?wool_free]?", "[God yes|wool_free=True], I itch just thinking about it"]
  - ["I'd suggest the {model}. You get a 100 night trial.", "[Sold|+model]. Kindly place the order and [dispose of the existing one|old_mattress_removal=True] also", BuyMattress]
  - ["Filtering on {old:feel}.", "[take the firmness filter off|-feel] a sec"]
  - ["Anything else?", "[is there wool in it|?wool_free], and [whats the damage|?price]"]
  - ["[Which size is your frame|?size]?", "dunno yet but [I wake up drenched in sweat so it has to stay cool|has_cooling_layer=True], and [as hard as a plank|feel=firm]"]
  - ["[With gel or without|?has_cooling_layer]?", "[not fussed|*has_cooling_layer]"]
- name: pillow_bar
  description: "Made-to-order pillows"
  intents:
  - name: orderPillows
    description: "Have pillows filled and posted"
    transactional: true
    required: [qty, fill, sleepPos]
    optional: [isWashable, protector, sendTo]
    say: ["I need new pillows", "can I order {qty} pillows filled with {fill}", "make me some pillows, I sleep {sleepPos}"]
    offer: ["Pillows to go with that?"]
  slots:
  - name: qty
    description: "How many pillows"
    kind: count
    noun: ["quantity", "number of pillows"]
    ask: ["How many?", "How many pillows do you need?"]
    say: ["{qty} pillows", "{qty} of them should do"]
    part: ["{qty} in all"]
  - name: fill
    description: "What is inside the pillow?"
    kind: category
    choices: {"Down": ["down", "goose feathers"], "Foam": ["memory foam", "foam"], "Latex": ["latex", "natural rubber"], "Buckwheat": ["buckwheat", "those grain husks"], "Poly": ["polyester", "synthetic fibre"]}
    noun: ["filling", "stuffing"]
    ask: ["Which filling?", "What should we stuff them with?"]
    say: ["I'd like {fill} inside", "go with {fill}"]
    part: ["stuffed with {fill}"]
    any: ["stuff them with whatever"]
  - name: sleepPos
    description: "Usual sleeping position"
    kind: category
    choices: {"side": ["on my side", "curled up on my left"], "back": ["on my back", "facing the ceiling"], "front": ["on my front", "on my stomach", "face down"]}
    noun: ["sleeping position", "sleep position"]
    ask: ["How do you sleep?", "What position do you sleep in?"]
    say: ["I sleep {sleepPos}", "mostly {sleepPos}"]
    part: ["for sleeping {sleepPos}"]
  - name: isWashable
    description: "Can the pillow go in a washing machine?"
    kind: boolean
    noun: ["machine washable option", "washability"]
    ask: ["Should they be machine washable?", "Do you want the washable build?"]
    yes: ["I have to be able to throw them in the machine", "washable ones please"]
    no: ["give me the dry clean only version", "they needn't be washable"]
    part: ["[machine washable|isWashable=True]", "[spot clean only|isWashable=False]"]
    any: ["washable or not makes no odds"]
  - name: protector
    description: "Add a zipped protective cover"
    kind: boolean
    noun: ["protector", "zip cover"]
    ask: ["Add protectors?", "Would you like zip covers on them?"]
    yes: ["throw in the protectors", "I'd want a cover on each"]
    no: ["I've a drawer full of protectors already", "just the bare pillows"]
    part: ["[with protectors|protector=True]", "[minus the covers|protector=False]"]
  - name: sendTo
    description: "Shipping address"
    kind: address.destination
    noun: ["address", "shipping address"]
    ask: ["Where to?", "Where should we post them?"]
    say: ["ship to {sendTo}", "I live at {sendTo}"]
    part: ["sent to {sendTo}"]
  exchanges:
  - ["", "{qty} pillows pls, {fill}, [washable|isWashable=True], [no covers|protector=False]", orderPillows]
  - ["Protectors are $6 each or 2 for $10. [Want them|?protector]?", "[nah you're alright|protector=False]"]
  - ["[Machine washable|?isWashable]?", "[with a toddler? absolutely|isWashable=True]"]
  - ["[Side, back or front|?sleepPos]?", "[nose in the mattress|sleepPos=front], terrible habit I know"]
  - ["Most people choose {fill}.", "[fine by me|+fill]. [can those go in the wash|?isWashable]?"]
  - ["[Which filling|?fill]?", "anything but {not:fill}"]
  - ["[Covered or bare|?protector]?", "[covered|protector=True], and post them to {sendTo}"]
  - ["That's {old:qty} pillows in {old:fill}.", "yes but make it {qty}"]
  - ["[How many|?qty]?", "what time do you close today"]
  - ["[And the filling|?fill]?", "[Surprise me|*fill]. I am sleeping {sleepPos} if it helps."]
  - ["Protectors added.", "did I say that? [scrub my answer on the covers|-protector], I'll check the cupboard first"]
  - ["Ready to order?", "[do they come with a cover|?protector]"]
  - ["I have them as washable, no protectors.", "other way round! [protectors yes|protector=True], [washable no|isWashable=False]"]
  - ["[Where should we post them|?sendTo]?", "{sendTo}. oh and [the kind that remembers the shape of your head|fill=Foam]"]
