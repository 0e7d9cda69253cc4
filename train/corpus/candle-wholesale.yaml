business: candle wholesale
services:
- name: CandleTradeCatalogue
  description: "Search and buy candles by the carton"
  intents:
  - name: search_lines
    description: "Find candle lines within a price band"
    transactional: false
    required: [wax]
    optional: [lowest_carton_price, highest_carton_price]
    offers: [line_name]
    say: ["what {wax} candles do you carry", "show me your candle range", "looking for candles under {highest_carton_price} a carton"]
    offer: ["Shall I search the catalogue?"]
  - name: buy_cartons
    description: "Order cartons of one line"
    transactional: true
    required: [line_name, number_of_cartons, candles_in_each_carton]
    say: ["I'd like to place an order", "order {number_of_cartons} cartons of {line_name}"]
    offer: ["Would you like to order some?"]
  slots:
  - name: wax
    kind: category
    choices: {"soy": ["soy", "soya"], "beeswax": ["beeswax"], "paraffin": ["paraffin", "mineral wax"], "coconut": ["coconut wax"]}
    noun: ["wax", "wax type"]
    ask: ["Which wax?", "Any wax preference?"]
    say: ["{wax} only", "we stock {wax}"]
    part: ["in {wax}"]
    any: ["any wax"]
  - name: lowest_carton_price
    description: "Leave out lines cheaper than this"
    kind: money
    noun: ["minimum price", "price floor"]
    ask: ["Minimum price?", "Starting from what price?"]
    say: ["nothing below {lowest_carton_price}", "{lowest_carton_price} and up"]
    part: ["above {lowest_carton_price}"]
    any: ["the cheaper the better, no floor"]
  - name: highest_carton_price
    description: "Leave out lines dearer than this"
    kind: money
    noun: ["maximum price", "budget"]
    ask: ["Maximum price?", "Up to what price?"]
    say: ["nothing over {highest_carton_price}", "{highest_carton_price} is my limit"]
    part: ["below {highest_carton_price}"]
    any: ["top price doesn't matter"]
  - name: line_name
    description: "Product line"
    kind: item
    values: ["Fig & Cedar", "Winter Hearth", "Sea Salt No. 4", "Church Pillar", "Amber Dusk", "Linen Fresh", "Twelve Hour Tealight", "Black Pomegranate", "Orchard", "Ivory Taper", "Smoked Vanilla"]
    noun: ["line", "product"]
    ask: ["Which line?", "Which candle?"]
    say: ["the {line_name}", "{line_name} sells well for us"]
    part: ["of {line_name}"]
    tell: ["There's {line_name}."]
  - name: number_of_cartons
    kind: count
    range: [2, 12]
    noun: ["number of cartons", "carton count"]
    ask: ["How many cartons?", "How many boxes shall I send?"]
    say: ["{number_of_cartons} cartons", "ship {number_of_cartons} boxes"]
    part: ["{number_of_cartons} cartons"]
  - name: candles_in_each_carton
    kind: count
    range: [2, 12]
    noun: ["carton size", "candles per carton"]
    ask: ["How many candles per carton?", "Carton size?"]
    say: ["{candles_in_each_carton} per box", "box them in lots of {candles_in_each_carton}"]
    part: ["{candles_in_each_carton} apiece"]
  - name: burn_time
    kind: duration
    values: ["40 hours", "six hours", "55 hours", "12 hours", "90 minutes", "30 hours", "eight hours", "70 hours", "25 hours", "100 hours"]
    noun: ["burn time", "burn life"]
    query: ["how long do they burn?", "burn time?"]
    tell: ["They burn for {burn_time}."]
  exchanges:
  - ["", "I run a fancy gift shop, show me {wax} lines from {lowest_carton_price} upwards", search_lines]
  - ["", "what candles have u got between {lowest_carton_price} and {highest_carton_price}", search_lines]
  - ["[Minimum price|?lowest_carton_price]?", "{lowest_carton_price}"]
  - ["[Up to what price|?highest_carton_price]?", "{highest_carton_price}-ish"]
  - ["[Starting from what price|?lowest_carton_price]?", "I only know I can't afford more than {highest_carton_price}"]
  - ["[Maximum price|?highest_carton_price]?", "[not bothered|*highest_carton_price], but less than {lowest_carton_price} will look cheap so skip those"]
  - ["Price range?", "at most {highest_carton_price}, at least {lowest_carton_price}"]
  - ["{line_name} is our number 1 seller.", "[I'll have that|+line_name], {number_of_cartons} cartons of {candles_in_each_carton}", buy_cartons]
  - ["You might like {line_name}.", "[how long does it burn|?burn_time]"]
  - ["[How many cartons|?number_of_cartons]?", "{number_of_cartons}"]
  - ["[Carton size|?candles_in_each_carton]?", "{candles_in_each_carton} please"]
  - ["[How many boxes shall I send|?number_of_cartons]?", "{candles_in_each_carton} candles to a box, and {number_of_cartons} boxes"]
  - ["[How many cartons|?number_of_cartons]?", "let me measure the shelf. they should hold {candles_in_each_carton} each anyway"]
  - ["{old:number_of_cartons} cartons, free shipping over 200.", "make that {number_of_cartons} 🕯️"]
  - ["Showing lines over {old:lowest_carton_price}.", "[take off the minimum|-lowest_carton_price] and try {wax}"]
- name: privateLabel
  description: "Own-brand candles made to order"
  intents:
  - name: commissionRun
    description: "Commission a production run"
    transactional: true
    required: [jarColour, ht, dia]
    optional: [lidColour, proofBy, goodsBy]
    say: ["we want our own branded candles", "can you make a custom run in {jarColour} jars", "I'd like private label candles {ht} tall"]
    offer: ["Shall I start a custom run?"]
  slots:
  - name: lidColour
    description: "Colour of the cap"
    kind: item
    values: ["black", "amber", "white", "sage green", "copper", "navy", "blush pink", "gold", "smoke grey", "teal", "cream"]
    noun: ["lid colour", "cap colour"]
    ask: ["What colour lids?", "And the caps?"]
    say: ["top them with {lidColour}", "{lidColour} lids"]
    part: ["with {lidColour} caps"]
    any: ["any lid colour"]
  - name: jarColour
    description: "Colour of the glass"
    kind: item
    values: ["black", "amber", "white", "sage green", "copper", "navy", "blush pink", "gold", "smoke grey", "teal", "cream"]
    noun: ["jar colour", "glass colour"]
    ask: ["What colour jars?", "Glass colour?"]
    say: ["pour them into {jarColour} glass", "{jarColour} jars"]
    part: ["in {jarColour} jars"]
  - name: dia
    description: "Width across the candle"
    kind: measure
    values: ["7 cm", "3 inches", "80mm", "10cm", "four inches", "65 mm", "9 cm", "2.5 inches", "12 cm", "5 in"]
    noun: ["diameter", "width"]
    ask: ["How wide?", "Diameter?"]
    say: ["{dia} across", "they should be {dia} wide"]
    part: ["{dia} in diameter"]
  - name: ht
    description: "Height of the candle"
    kind: measure
    values: ["7 cm", "3 inches", "80mm", "10cm", "four inches", "15 cm", "9 cm", "6 inches", "12 cm", "5 in"]
    noun: ["height", "candle height"]
    ask: ["How tall?", "Height?"]
    say: ["they should stand {ht}", "{ht} high"]
    part: ["{ht} tall"]
  - name: goodsBy
    description: "Deadline for the finished stock"
    kind: date.end
    noun: ["stock deadline", "delivery date"]
    ask: ["When do you need the full run?", "Stock deadline?"]
    say: ["the whole lot is due {goodsBy}", "they go on our shelves {goodsBy}"]
    part: ["all delivered by {goodsBy}"]
  - name: proofBy
    description: "Deadline for a trial sample"
    kind: date.start
    noun: ["sample date", "proof deadline"]
    ask: ["When do you want a sample?", "Proof by when?"]
    say: ["let me see a test one by {proofBy}", "send a prototype {proofBy}"]
    part: ["sample by {proofBy}"]
    any: ["sample whenever it's ready"]
  exchanges:
  - ["", "hiya! want candles with our logo, {lidColour} lids on {jarColour} jars", commissionRun]
  - ["", "Custom run required. {ht} high by {dia} wide.", commissionRun]
  - ["[Glass colour|?jarColour]?", "{jarColour}"]
  - ["[And the caps|?lidColour]?", "{lidColour} I reckon"]
  - ["[What colour jars|?jarColour]?", "undecided, but the top has to be {lidColour}"]
  - ["[How wide|?dia]?", "{dia}"]
  - ["Minimum run is 250 pieces. [How tall|?ht]?", "{ht}"]
  - ["[Diameter|?dia]?", "[you choose|*dia], base to rim must be {ht} to fit our shelf"]
  - ["Dimensions?", "{dia} across and {ht} top to bottom"]
  - ["[Proof by when|?proofBy]?", "{proofBy}"]
  - ["[When do you want a sample|?proofBy]?", "[no rush on that|*proofBy], the finished order must be in by {goodsBy}"]
  - ["[Stock deadline|?goodsBy]?", "{goodsBy}, with one to sniff by {proofBy}"]
  - ["{old:jarColour} glass, {old:lidColour} lid.", "keep the glass, lid {lidColour}"]
  - ["The full run could reach you {goodsBy}.", "[that's fine|+goodsBy]"]
  - ["Lids in {old:lidColour}.", "[scratch the lid colour|-lidColour], my partner hates it"]
