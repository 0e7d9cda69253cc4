business: garden centre
services:
- name: "plant_finder"
  description: "Choose plants for a spot in the garden and reserve them to collect"
  intents:
  - name: "suggest_plants"
    description: "Recommend a plant for the conditions"
    transactional: false
    required: ["light"]
    optional: ["non_toxic", "soil"]
    offers: ["plant", "mature_height"]
    say: ["what can I grow in {light}", "help me pick a plant", "something for {soil} and {light}", "I've a bare corner that needs filling"]
  - name: "reserve_plants"
    description: "Put plants by for collection"
    transactional: true
    required: ["plant", "pots", "collect_on"]
    say: ["put {pots} {plant} aside for me", "I'll reserve some", "can I collect {plant} {collect_on}", "save me {pots} pots"]
    offer: ["Shall I put some by?"]
  slots:
  - name: "light"
    description: "how much sun the spot gets"
    kind: "category"
    choices: {"sun": ["full sun", "a south facing bed", "blazing sunshine"], "partial": ["dappled shade", "half sun"], "shade": ["deep shade", "a dark corner", "a sunless spot"]}
    noun: ["light", "aspect"]
    ask: ["How sunny is it?", "Sun or shade?"]
    say: ["it'll be in {light}", "we're talking {light}", "planting in {light}"]
    part: ["for {light}"]
  - name: "soil"
    description: "ground type"
    kind: "text"
    values: ["heavy clay", "sandy soil", "chalk", "boggy ground", "acid soil", "loam", "gravel", "potting compost"]
    noun: ["soil", "ground"]
    ask: ["What's your soil like?", "What will it grow in?"]
    say: ["we're on {soil}", "it's all {soil}", "going into {soil}"]
    part: ["in {soil}"]
    any: ["any soil, I'll dig a new bed"]
  - name: "non_toxic"
    description: "exclude plants poisonous to pets"
    kind: "boolean"
    noun: ["pet-safe filter", "toxicity"]
    ask: ["Must it be pet safe?", "Only non-toxic plants?"]
    yes: ["nothing poisonous, the puppy eats everything", "must be safe for cats", "non toxic only"]
    no: ["toxic ones are fine", "no need for the pet safe filter", "include the poisonous ones"]
    part: ["[that won't poison the dog|non_toxic=True]"]
  - name: "plant"
    description: "plant name"
    kind: "item"
    values: ["lavender", "Hosta Blue Angel", "Japanese maple", "hellebore", "Salvia Hot Lips", "foxglove", "dwarf box", "star jasmine", "Black-eyed Susan"]
    noun: ["plant", "variety"]
    ask: ["Which plant?", "What variety?"]
    say: ["I'll have the {plant}", "{plant} please", "I've set my heart on {plant}"]
    part: ["of {plant}"]
    tell: ["Try {plant}.", "{plant} would thrive there."]
  - name: "pots"
    kind: "count"
    noun: ["number of pots", "quantity"]
    ask: ["How many pots?", "How many plants?"]
    say: ["{pots} pots", "I've room for {pots}", "{pots} plants should fill it"]
    part: ["{pots} pots of it"]
  - name: "collect_on"
    description: "pickup day"
    kind: "date"
    noun: ["collection day", "pickup"]
    ask: ["When will you collect?", "Which day are you coming?"]
    say: ["I'll pop in {collect_on}", "picking up {collect_on}", "hold them till {collect_on}"]
    part: ["to collect {collect_on}"]
  - name: "mature_height"
    kind: "measure"
    values: ["60 cm", "two metres", "18 inches", "four feet"]
    noun: ["height", "final size"]
    query: ["how tall does it get?", "how big will it grow"]
    tell: ["It reaches {mature_height}."]
  exchanges:
  - ["", "I kill everything 🥀 got {light}, {soil}, and [a cat who chews so nothing toxic|non_toxic=True]. ideas?", "suggest_plants"]
  - ["{plant} is on 3 for 2 until Sunday.", "[Lovely, that|+plant]. Reserve {pots} and I'll come {collect_on}.", "reserve_plants"]
  - ["What about {old:plant}?", "no {not:plant}, the slugs had the lot"]
  - ["[How many pots?|?pots]", "border's 5m so i guess {pots}"]
  - ["[What's your soil like?|?soil]", "brown?"]
  - ["[Which plant?|?plant]", "{plant}, or {also:plant} if you're out. [how tall does it get|?mature_height]"]
- name: "BulkBags"
  description: "Kerbside delivery of loose landscaping materials"
  intents:
  - name: "OrderBulk"
    transactional: true
    required: ["Material", "Volume", "Addr", "DeliverOn"]
    optional: ["PlaceWhere"]
    say: ["I need a load of {Material}", "deliver {Volume} of {Material} to {Addr}", "do you do bulk delivery? I want some", "bulk order for {DeliverOn}"]
    offer: ["Need any compost or gravel delivered?"]
  slots:
  - name: "Material"
    description: "Product(s)"
    kind: "item"
    list: true
    values: ["topsoil", "bark chippings", "pea gravel", "mushroom compost", "sharp sand", "slate chips", "manure", "cedar mulch"]
    noun: ["material", "product"]
    ask: ["Which material?", "What do you need?"]
    say: ["{Material} please", "{Material} and {also:Material}", "I'm after {Material}"]
    part: ["of {Material}"]
  - name: "Volume"
    description: "Amount of each, with unit"
    kind: "measure"
    values: ["a tonne", "2 cubic yards", "500 litres", "half a ton", "three bulk bags", "850kg", "1.5 cubic metres", "4 yards"]
    noun: ["amount", "volume"]
    ask: ["How much?", "What quantity?"]
    say: ["about {Volume}", "I reckon {Volume}", "{Volume} should cover it"]
    part: ["{Volume} of it"]
  - name: "Addr"
    kind: "address"
    noun: ["address", "delivery address"]
    ask: ["Address?", "Where to?"]
    say: ["to {Addr}", "the garden's at {Addr}", "I'm at {Addr}"]
    part: ["to {Addr}"]
  - name: "DeliverOn"
    description: "Delivery day"
    kind: "date"
    noun: ["delivery day", "date"]
    ask: ["Which day?", "When shall we bring it?"]
    say: ["bring it {DeliverOn}", "{DeliverOn} would be grand", "deliver {DeliverOn}"]
    part: ["on {DeliverOn}"]
  - name: "PlaceWhere"
    description: "Where the crane sets it down"
    kind: "text"
    values: ["on the driveway", "by the garage", "on the front lawn", "next to the shed", "in the back lane", "on the verge", "beside the gate", "under the carport"]
    noun: ["drop point", "spot"]
    ask: ["Where should we set it down?", "Where do you want it?"]
    say: ["dump it {PlaceWhere}", "set it down {PlaceWhere}", "{PlaceWhere} is fine"]
    part: ["put {PlaceWhere}"]
    any: ["put it anywhere it fits"]
  - name: "Total"
    kind: "money"
    noun: ["total", "price"]
    query: ["what's the total?", "how much delivered"]
    tell: ["{Total} delivered."]
  exchanges:
  - ["", "{Volume} of {Material} to {Addr} {DeliverOn}, just leave it {PlaceWhere} cheers", "OrderBulk"]
  - ["For 20 square metres you'd want {Volume}.", "[I'll trust you|+Volume]"]
  - ["[Which day?|?DeliverOn]", "[the day I get the plants|^DeliverOn]"]
  - ["We'll put it {old:PlaceWhere}.", "no!! not {old:PlaceWhere}, {PlaceWhere}"]
  - ["That's {old:Material}.", "swap that for {Material} and {also:Material}"]
  - ["[Address?|?Addr]", "[total first please|?Total]"]
links:
- "plant_finder.collect_on -> BulkBags.DeliverOn"
