business: marquee hire
services:
- name: marqueeCatalog
  description: "Choose a marquee and have it put up and taken down"
  intents:
  - {name: suggestTent, description: "Recommend a structure for a guest count", transactional: false, required: [guests], optional: [surface, heated], offers: [model, hirePrice], say: ["which marquee would suit us?", "I need a tent big enough for {guests}", "what have you got that can go on {surface}", "we need cover for a garden wedding", "looking at marquees", "what if it rains on our party? show me some options"], offer: ["Shall I suggest a marquee?"]}
  - {name: orderTent, description: "Book the structure", transactional: true, required: [model, siteAddr, upDate, downDate], say: ["let's order the marquee", "put up the {model} {upDate}", "we'd like to hire the {model}", "book a tent for {siteAddr}", "get your riggers in the diary for us", "reserve the marquee until {downDate}"], offer: ["Would you like to book it?"]}
  slots:
  - {name: guests, description: "People to shelter", kind: people, values: ["40", "60", "eighty", "120", "150", "200", "seventy five", "35", "ninety", "250", "110", "fifty"], noun: ["guest count", "headcount"], ask: ["How many guests?", "How many does it need to hold?", "How big a crowd?"], say: ["{guests} guests", "we've invited {guests}", "it must seat {guests}", "about {guests} are coming"], part: ["for {guests} people", "seating {guests}"]}
  - {name: model, description: "Range name", kind: item, values: [Capri, Grand Pavilion, Twin Tipi, Sailcloth Oval, Clearspan Nine, Orangery, Little Pagoda, Bedouin Stretch, Big Top, Petal Pole, Raj Tent, Nordic Kata], noun: ["marquee model", "tent"], ask: ["Which model?", "Which tent did you like?", "Which one from the brochure?"], say: ["the {model}", "we fell for the {model}", "go with the {model}", "my daughter wants the {model}"], part: ["the {model} model", "using the {model}"], tell: ["How about the {model}?", "The {model} would do it."]}
  - {name: surface, description: "Ground it stands on", kind: category, choices: {grass: ["the lawn", "a paddock", "a playing field"], hard: ["tarmac", "the patio slabs", "a concrete yard"], sand: ["the beach", "dunes", "soft sand"]}, noun: ["ground", "surface"], ask: ["What's the ground like?", "What will it stand on?", "What's underfoot?"], say: ["it's going on {surface}", "we only have {surface}", "the spot is {surface}", "you'd be pitching on {surface}"], part: ["on {surface}", "suitable for {surface}"], any: ["we can put it on any surface", "ground doesn't matter, we've all sorts"]}
  - {name: heated, description: "Has heaters", kind: boolean, noun: ["heating", "heaters"], ask: ["Do you want it heated?", "Will you need warming up?", "Heaters as well?"], yes: ["it needs heating", "the old folk mustn't get cold", "keep it toasty", "it'll be freezing so add blowers"], no: ["no heaters", "it'll be sweltering as it is", "unheated is what we want", "people can bring coats"], part: ["[with heaters|heated=True]", "[unheated|heated=False]"], any: ["heated or not, show me both"], query: ["is that one heated?", "does it get cold in there"]}
  - {name: siteAddr, description: "Where it is pitched", kind: address, noun: ["site address", "site"], ask: ["Where's it going up?", "What's the site address?", "Where should the lorry go?"], say: ["behind {siteAddr}", "pitch it at {siteAddr}", "my parents' place, {siteAddr}", "the site is {siteAddr}"], part: ["at {siteAddr}", "in the grounds of {siteAddr}"]}
  - {name: upDate, description: "Build day", kind: date.start, noun: ["build date", "setup day"], ask: ["When should it go up?", "When can the crew start?", "When do you need it standing?"], say: ["erect it {upDate}", "it should be standing {upDate}", "pitch it {upDate}", "we need it up {upDate} to decorate"], part: ["going up {upDate}", "from {upDate}"]}
  - {name: downDate, description: "Strike day", kind: date.end, noun: ["takedown date", "strike day"], ask: ["When should it come down?", "When do you want your garden back?", "Until when?"], say: ["dismantle it {downDate}", "take it away {downDate}", "leave it standing until {downDate}", "the field must be clear {downDate}"], part: ["down {downDate}", "through {downDate}"]}
  - {name: hirePrice, description: "Total", kind: money, values: ["£950", "$1,400", "£2,200", "€780", "$3,100", "£640", "£1,750", "$890", "€2,600", "£4,000", "$560", "£1,180"], noun: ["price", "hire charge"], query: ["what would that cost?", "how much is it"], tell: ["It's {hirePrice} including labour."]}
  exchanges:
  - ["", "Ruby wedding, 40 years! {guests} guests, on {surface}, and [it has to be warm|heated=True]. What do you suggest", suggestTent]
  - ["", "pls book the {model} for {siteAddr}, up {upDate} down {downDate}", orderTent]
  - ["How about the {model}? {hirePrice} all in.", "[that's the one|+model]. can you have it standing {upDate}", orderTent]
  - ["The {model} is very pretty with the sides rolled up.", "[has it got heating|?heated]?"]
  - ["I'd suggest the {model} at {hirePrice}.", "ouch. I'll have to talk to my fiancé"]
  - ["[When should it go up|?upDate]?", "the do itself is {old:upDate} so let's say {upDate}"]
  - ["[When can the crew start|?upDate]?", "ask the farmer. all I know is it has to be gone {downDate}"]
  - ["Up {old:upDate}, down {old:downDate}, at {old:siteAddr}.", "can you leave it till {downDate}? we'll be too hungover"]
  - ["We build {old:upDate} and strike {old:downDate}.", "the build should be {upDate}"]
  - ["Our crew could clear it {downDate}.", "[no objection|+downDate]"]
  - ["[How big a crowd|?guests]?", "we asked {old:guests} but {guests} said yes"]
  - ["[What will it stand on|?surface]?", "{surface}, slight slope. [don't care about heating|*heated]"]
  - ["[Where's it going up|?siteAddr]?", "I live at {old:siteAddr} but it's for {siteAddr}"]
  - ["[Heaters as well|?heated]?", "[in July? hardly|heated=False]"]
- name: LOO_TRAILERS
  description: "Toilet trailers towed to outdoor events"
  intents:
  - {name: HIRE_LOOS, description: "Deliver toilet trailers for some days", transactional: true, required: [DEL_ADDR, DEL_DT, QTY, DAYS], optional: [ACCESSIBLE, SITE_TEL, BILL_TEL], say: ["we need toilets", "I don't want everyone traipsing through the house to the bathroom", "hire {QTY} loo trailers", "can you tow some posh loos to {DEL_ADDR}", "portable restrooms for {DAYS} days please", "there are no facilities in the field, sort us out"], offer: ["Do you need toilets too?"]}
  slots:
  - {name: DEL_ADDR, description: "delivery addr", kind: address, noun: ["delivery address", "location"], ask: ["Where do we tow them?", "Delivery address?", "Where's the event?"], say: ["tow them to {DEL_ADDR}", "park them at {DEL_ADDR}", "the gate next to {DEL_ADDR}", "it's {DEL_ADDR}"], part: ["to {DEL_ADDR}", "at {DEL_ADDR}"]}
  - {name: DEL_DT, description: "delivery date", kind: date.start, noun: ["delivery date", "drop day"], ask: ["When should they arrive?", "Delivery date?", "From which day?"], say: ["bring them {DEL_DT}", "on site {DEL_DT}", "drop them off {DEL_DT}", "we need them in place {DEL_DT}"], part: ["arriving {DEL_DT}", "from {DEL_DT}"]}
  - {name: QTY, description: "trailers", kind: count, range: [1, 6], noun: ["number of trailers", "units"], ask: ["How many trailers?", "How many units?", "How many shall we bring?"], say: ["{QTY} trailers", "{QTY} units", "[a single trailer|QTY=1]", "send {QTY} of them"], part: ["{QTY} units", "with {QTY} trailers"]}
  - {name: DAYS, description: "hire length", kind: count, range: [1, 10], noun: ["number of days", "hire length"], ask: ["For how many days?", "How long will you keep them?", "How long does the event run?"], say: ["{DAYS} days", "we'd keep them [a week|DAYS=7]", "[just the one day|DAYS=1]", "leave them {DAYS} days"], part: ["for {DAYS} days", "on a {DAYS} day hire"]}
  - {name: ACCESSIBLE, description: "include ramped cubicle", kind: boolean, noun: ["accessible cubicle", "ramp"], ask: ["Do you need an accessible cubicle?", "Would any guest struggle with steps?", "Need a ramp?"], yes: ["my uncle's in a wheelchair", "we need a ramped one", "a couple of guests can't do steps", "gran is on a mobility scooter"], no: ["everyone can manage steps", "no ramp needed", "standard cubicles only", "they're all young and spry"], part: ["[with wheelchair access|ACCESSIBLE=True]", "[no ramp|ACCESSIBLE=False]"], query: ["do you have accessible ones?"]}
  - {name: SITE_TEL, description: "number the driver rings on the day", kind: phone, noun: ["site phone", "number for the driver"], ask: ["Who does the driver ring?", "A number for the day itself?", "If we can't find the gate, what number?"], say: ["driver should call {SITE_TEL}", "the groundsman is on {SITE_TEL}", "ring {SITE_TEL} at the gate", "on the day use {SITE_TEL}"], part: ["driver to ring {SITE_TEL}", "site contact {SITE_TEL}"]}
  - {name: BILL_TEL, description: "number for payment queries", kind: phone, noun: ["billing phone", "accounts number"], ask: ["What number for payment?", "Where can accounts reach you?", "Who do we ring for card details?"], say: ["for the money call {BILL_TEL}", "our treasurer is on {BILL_TEL}", "invoice questions to {BILL_TEL}", "dad's paying, he's on {BILL_TEL}"], part: ["billing on {BILL_TEL}", "payment queries to {BILL_TEL}"]}
  exchanges:
  - ["", "Village fete needs {QTY} toilet trailers for {DAYS} days at {DEL_ADDR} from {DEL_DT}. [One visitor uses a powerchair|ACCESSIBLE=True]. Driver can ring {SITE_TEL}", HIRE_LOOS]
  - ["", "loos please, [same field as the marquee|^DEL_ADDR], [the day it goes up|^DEL_DT]", HIRE_LOOS]
  - ["[How many units|?QTY]?", "{QTY}, for {DAYS} days"]
  - ["[How long will you keep them|?DAYS]?", "{DAYS} days. 300 people btw if that matters"]
  - ["For a crowd like that I'd take {QTY} trailers.", "[if you say so|+QTY]"]
  - ["{old:QTY} trailers, {old:DAYS} days, from {old:DEL_DT}.", "close, but we're keeping them {DAYS}"]
  - ["[Who does the driver ring|?SITE_TEL]?", "{SITE_TEL}. anything about the bill goes to {BILL_TEL}"]
  - ["[A number for the day itself|?SITE_TEL]?", "don't have it yet, but you can get card details on {BILL_TEL}"]
  - ["Site {old:SITE_TEL}, accounts {old:BILL_TEL}.", "the person paying has a new number, {BILL_TEL}"]
  - ["[Need a ramp|?ACCESSIBLE]?", "[not for this lot|ACCESSIBLE=False]"]
  - ["Anything else?", "[do they come in a wheelchair version|?ACCESSIBLE]? I'd have to check if anyone needs it"]
  - ["They have oak counters and piped music.", "nicer than my own bathroom then"]
  - ["We're in your area {DEL_DT}.", "[fine, drop them then|+DEL_DT] and call {SITE_TEL} when you're close"]
  - ["[When should they arrive|?DEL_DT]?", "not {not:DEL_DT}, the hay's being cut"]
links:
- "marqueeCatalog.siteAddr -> LOO_TRAILERS.DEL_ADDR"
- "LOO_TRAILERS.DEL_ADDR -> marqueeCatalog.siteAddr"
- "marqueeCatalog.upDate -> LOO_TRAILERS.DEL_DT"
- "LOO_TRAILERS.DEL_DT -> marqueeCatalog.upDate"
