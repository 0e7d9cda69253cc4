business: mobile blade sharpening
services:
- name: SharpeningVan
  description: "Kitchen knives and scissors sharpened at the kerb"
  intents:
  - {name: callVan, description: "Book the van to stop outside", transactional: true, required: [stopAt, stopDate, knives], optional: [scissors, edge, slot, mob], say: ["my knives are blunt", "can the grinder stop at {stopAt}", "I can't even slice a tomato any more", "got {knives} kitchen knives to sharpen", "when's your van next round? book me in", "need an edge put back on my chef's knife"], offer: ["Shall I have the van stop by?"]}
  - {name: cancelStop, description: "Cancel a van stop", transactional: true, required: [stopAt, stopDate], say: ["cancel the knife van", "don't stop at ours {stopDate}", "I got a whetstone for my birthday so no need to come", "take {stopAt} off the van's route", "call off the knife sharpening", "we'll be out, scrap the kitchen knives"], offer: ["Shall I take you off the route?"]}
  slots:
  - {name: stopAt, description: "Where the van parks", kind: address, values: ["12 Cutlers Row", "Grindstone Cottage, Edge Lane", "480 Baker Avenue", "The Old Smithy", "67 Sheffield Road", "Thyme House, Market End", "3 Cooks Close", "1522 Orchard Street", "Damsons, Plough Lane", "Flat 1, 29 Butcher Row", "The Roundel", "85 Mount Pleasant"], noun: ["address", "stop"], ask: ["Where should the van stop?", "Your address?", "Outside which house?"], say: ["park outside {stopAt}", "I'm at {stopAt}", "pull up at {stopAt}", "{stopAt}, there's room on the drive"], part: ["at {stopAt}", "outside {stopAt}"]}
  - {name: stopDate, description: "Day of the stop", kind: date, noun: ["day", "date"], ask: ["Which day?", "When will you be in?", "When shall he call?"], say: ["{stopDate} please", "swing by {stopDate}", "I'm in {stopDate}", "stop {stopDate}"], part: ["{stopDate}", "for {stopDate}"]}
  - {name: knives, description: "Knife count", kind: count, noun: ["number of knives", "knives"], ask: ["How many knives?", "How many are in the block?", "How many blades from the kitchen?"], say: ["{knives} knives", "the block holds {knives}, do the lot", "{knives} including the cleaver", "{knives} for chopping and carving"], part: ["{knives} knives", "for {knives} knives"]}
  - {name: scissors, description: "Pairs of scissors", kind: count, range: [0, 6], noun: ["number of scissors", "pairs of scissors"], ask: ["How many pairs of scissors?", "Any scissors?", "And from the sewing box, how many?"], say: ["{scissors} pairs of scissors", "also {scissors} pairs", "[no scissors|scissors=0]", "{scissors} dressmaking shears"], part: ["and {scissors} pairs of scissors", "plus {scissors} pairs"]}
  - {name: edge, description: "Style of edge", kind: category, choices: {"western": ["ordinary German ones", "Sabatiers", "Wusthofs", "normal European ones"], "japanese": ["santokus", "single-bevel sushi ones", "hand-forged ones from Osaka"], "serrated": ["the toothed sort", "wavy-edged bread ones", "saw-edged"]}, noun: ["edge type", "style of knife"], ask: ["What style are they?", "Western, Japanese or serrated?", "What sort of edge?"], say: ["they're {edge}", "all {edge}", "mine are {edge}", "I think they're {edge}"], part: ["all {edge}", "which are {edge}"]}
  - {name: slot, description: "Part of the day", kind: category, choices: {"am": ["before noon", "bright and early", "in the morning"], "pm": ["after lunch", "mid afternoon", "around the end of school"], "eve": ["after work", "once it's getting dark", "after dinner"]}, noun: ["time of day", "slot"], ask: ["Morning, afternoon or evening?", "What part of the day?", "Roughly when?"], say: ["come {slot}", "I'm only in {slot}", "{slot} is easiest", "preferably {slot}"], part: ["{slot}", "sometime {slot}"], any: ["any part of the day"]}
  - {name: mob, description: "Mobile for the five-minute warning", kind: phone, noun: ["mobile", "number"], ask: ["Mobile number?", "Where does he text when he's outside?", "A number for you?"], say: ["text {mob}", "I'm on {mob}", "ping {mob} when he's close", "{mob} is my mobile"], part: ["text {mob}", "mobile {mob}"]}
  exchanges:
  - ["", "Hiya, {knives} knives ({edge}) and {scissors} pairs of scissors at {stopAt}. {stopDate} {slot}? text me on {mob}", callVan]
  - ["", "Nearly took my thumb off with a blunt knife. Send the van {stopDate}", callVan]
  - ["", "pls cancel van {stopDate}, {stopAt}", cancelStop]
  - ["[How many knives?|?knives]", "{scissors} pairs of scissors, and knives, let me see, {knives}"]
  - ["[Any scissors?|?scissors]", "yes {scissors}"]
  - ["[How many are in the block?|?knives]", "it has 14 slots but only {knives} are worth doing"]
  - ["So {old:knives} knives and {old:scissors} pairs of scissors, {old:stopDate}. Correct?", "found more in the drawer, {knives} knives"]
  - ["He does your side of town {stopDate}, usually {slot}.", "[that day is good|+stopDate] and [so is the time|+slot]"]
  - ["I could do {slot}.", "no I'm never home then, {slot}?"]
  - ["How about {stopDate}?", "does he take cards?"]
  - ["[What part of the day?|?slot]", "[I don't get off the train till seven at night|slot=eve]"]
  - ["[What style are they?|?edge]", "I'd love to say {old:edge} but they're {edge}"]
  - ["[Where should the van stop?|?stopAt]", "not {not:stopAt}, it's all double yellows now"]
  - ["I've got {old:mob} for the text.", "new phone, {mob}"]
- name: garden_blade_regrind
  description: "Mower blades, shears and chains left at a local drop point for regrinding"
  intents:
  - {name: find_drop_point, description: "Find a shop that takes tools in", transactional: false, required: [town], offers: [drop_point, closes], say: ["where can I leave garden tools for sharpening in {town}?", "is there a drop-off for mower blades", "my hedge shears are blunt, where do I take them", "nearest drop point to {town}", "the stuff in the shed needs sharpening, who takes it in", "which shops collect for you"], offer: ["Shall I find a drop point?"]}
  - {name: reserve_regrind, description: "Reserve a regrind via a drop point", transactional: true, required: [drop_point, tool, hand_in, cust], optional: [derust], say: ["book my {tool} in at {drop_point}", "reserve a regrind", "tell the shop I'm bringing a tool in {hand_in}", "put my {tool} down for grinding", "I'll leave it there, book it", "register a drop-off for me"], offer: ["Shall I reserve the regrind?"]}
  slots:
  - {name: town, description: "town to search", kind: city, noun: ["town", "area"], ask: ["Which town?", "Where do you shop?", "Near where?"], say: ["I'm in {town}", "around {town}", "{town} is closest", "somewhere in {town}"], part: ["in {town}", "near {town}"]}
  - {name: drop_point, description: "partner shop", kind: venue, values: ["Harris & Daughter", "The Potting Shed", "Bexley Hardware", "Greenfingers", "Miller's Feed Store", "Nuts and Bolts", "Oakley Nurseries", "Corner Ironmongers", "Dobson's", "Valley Farm Shop", "Handy Andy's", "The Tool Library"], noun: ["drop point", "shop"], ask: ["Which shop?", "Where will you leave it?", "Which counter is handiest?"], say: ["I'll leave it at {drop_point}", "{drop_point} is on my way", "use {drop_point}", "hand it to {drop_point}"], part: ["at {drop_point}", "via {drop_point}"], tell: ["How about {drop_point}?", "{drop_point} takes them in.", "There's {drop_point}."]}
  - {name: closes, description: "shop closing time", kind: time, values: ["5pm", "5:30", "six", "4 pm", "half five", "7pm", "17:00", "8pm", "4:30", "18:30", "one o'clock", "9pm"], noun: ["closing time", "hours"], query: ["when do they shut?", "how late are they open?"], tell: ["They're open until {closes}."]}
  - {name: tool, description: "what needs grinding", kind: item, values: ["mower blade", "hedge shears", "secateurs", "chainsaw chain", "axe", "loppers", "scythe", "billhook", "edging shears", "pruning saw", "hoe", "cylinder reel"], noun: ["tool", "item"], ask: ["Which tool?", "What's gone blunt?", "What are you handing in?"], say: ["it's my {tool}", "the {tool}", "grandad's {tool}", "I'm bringing the {tool}"], part: ["for my {tool}", "with the {tool}"]}
  - {name: hand_in, description: "drop-off date", kind: date, noun: ["drop-off day", "date"], ask: ["When will you take it in?", "Which day?", "When should they expect you?"], say: ["I'll take it in {hand_in}", "{hand_in} probably", "I'm passing {hand_in}", "expect me {hand_in}"], part: ["{hand_in}", "going in {hand_in}"]}
  - {name: cust, description: "name for the label", kind: person, noun: ["name", "name for the label"], ask: ["Name for the label?", "Whose is it?", "Who's dropping it off?"], say: ["label it {cust}", "I'm {cust}", "it belongs to {cust}", "{cust} on the tag"], part: ["for {cust}", "labelled {cust}"]}
  - {name: derust, description: "add rust removal and oiling", kind: boolean, noun: ["rust removal", "de-rusting"], ask: ["Add rust removal?", "Has it gone orange?", "Does it want cleaning up as well?"], yes: ["it spent the winter in the flowerbed and it's brown all over", "please get the corrosion off", "it's seized with rust, sort that too", "clean and oil it while you're there"], no: ["the metal's still shiny", "only the edge, nothing else", "I'll wire-brush it myself", "leave the patina alone"], part: ["[with the rust taken off|derust=True]", "[sharpen only|derust=False]"]}
  exchanges:
  - ["The van is booked. Anything else?", "what about my garden shears, anywhere in {town} I can leave those", find_drop_point]
  - ["", "I'm {cust}, I'd like to leave my {tool} at {drop_point} {hand_in}. [Terribly rusty so do that too|derust=True]", reserve_regrind]
  - ["How about {drop_point}? They're open until {closes}.", "[oh I know it, ideal|+drop_point]. book my {tool} in", reserve_regrind]
  - ["There's {drop_point}.", "parking's a nightmare there, anywhere else?"]
  - ["I found {drop_point} and {also:drop_point}.", "[second is nearer, that one|+drop_point]"]
  - ["{drop_point} takes them in.", "[how late are they open|?closes]"]
  - ["Try {drop_point}.", "didn't know they were still going, my dad used to take me there"]
  - ["[Where will you leave it?|?drop_point]", "{drop_point} in {town}"]
  - ["[Which town?|?town]", "I work in {old:town} but {town} is better for weekends"]
  - ["[Whose is it?|?cust]", "{cust}. going to {drop_point}"]
  - ["To confirm: {old:tool} for {old:cust}, at {old:drop_point} {old:hand_in}.", "Sorry, not the {old:tool}. The {tool}."]
  - ["[Has it gone orange?|?derust]", "[I oil it religiously, not a speck|derust=False]"]
  - ["Our driver calls there often. If you took it in {hand_in} it would be back within the week.", "[ok I can do that|+hand_in]"]
  - ["[What's gone blunt?|?tool]", "I don't know the English word, wait I look it up"]
links: []
