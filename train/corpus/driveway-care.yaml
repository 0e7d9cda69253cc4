business: driveway cleaning and resurfacing
services:
- name: jetWash
  description: "Pressure washing of drives, patios and decks"
  intents:
  - {name: bookWash, description: "Book a pressure wash", transactional: true, required: [address, surface, date], optional: [area, sealAfter, stains, name], say: ["the patio needs jet washing", "can you blast the muck off my drive", "it's gone green and slippery out there", "power wash at {address} please", "I want {surface} cleaned up {date}", "the paving's sound, it's just filthy"], offer: ["Shall I book a wash?"]}
  - {name: cancelWash, description: "Cancel a wash", transactional: true, required: [name, date], say: ["cancel the pressure washing", "borrowed a Karcher so I don't need you", "call off the wash {date}", "there's a hosepipe ban, better scrap the clean", "don't come to do the patio", "please remove my jet wash booking"], offer: ["Do you want to cancel the wash?"]}
  slots:
  - {name: address, description: "Property address", kind: address, values: ["Flagstones, Church Hill", "19 Cobden Avenue", "6021 Stonegate Drive", "The Courtyard, Hall Lane", "2 Pavers Way", "Moss Side Cottage", "347 Colonial Road", "Southlands", "58 Laburnum Grove", "Chestnut House, The Avenue", "11 Orchard Rise", "Sandpipers, Shore Road"], noun: ["address", "property"], ask: ["Address?", "Where are we washing?", "Which house?"], say: ["it's {address}", "we're at {address}", "out front of {address}", "come to {address}"], part: ["at {address}", "outside {address}"]}
  - {name: surface, description: "What it is laid with", kind: category, choices: {"block paving": ["herringbone bricks", "block paving", "those little interlocking pavers"], "stone": ["Indian sandstone", "York flags", "slate slabs"], "concrete": ["poured cement", "plain concrete", "one big grey pad"], "decking": ["timber boards", "a wooden deck", "cedar planks"]}, noun: ["surface", "material"], ask: ["What's the surface?", "What's it laid with?", "What's underfoot?"], say: ["it's {surface}", "we've got {surface}", "under the dirt it's {surface}", "{surface}, laid years ago"], part: ["on {surface}", "for {surface}"]}
  - {name: date, description: "Wash day", kind: date, noun: ["date", "day"], ask: ["Which day?", "When can the cars be off it?", "When shall we come?"], say: ["wash it {date}", "{date} is fine", "I'll move the pots for {date}", "do it {date}"], part: ["{date}", "for {date}"], any: ["whichever day you like"]}
  - {name: area, description: "Approximate area", kind: measure, values: ["30 square metres", "50 m2", "400 sq ft", "80 sqm", "20 by 30 feet", "5m x 8m", "1000 square feet", "45 square yards", "120 sqm", "12 by 12", "25 m2", "650 sq ft"], noun: ["area", "size"], ask: ["How big is it?", "Roughly what area?", "Have you paced it out?"], say: ["about {area}", "it's {area}", "I make it {area}", "{area} at a guess"], part: ["about {area}", "covering {area}"]}
  - {name: stains, description: "Marks needing special treatment", kind: text, values: ["an oil patch", "black lichen spots", "rust marks", "spilt paint", "tyre marks", "barbecue grease", "berry stains", "dried cement", "chewing gum", "a diesel spill", "pigeon mess", "rings from plant pots"], noun: ["stains", "problem marks"], ask: ["Any stubborn marks?", "Anything that won't come off with water?", "What's the worst of it?"], say: ["we've got {stains}", "please tackle {stains}", "the worst bit is {stains}", "see what you can do about {stains}"], part: ["with {stains}", "including {stains}"]}
  - {name: sealAfter, description: "Apply sealant once dry", kind: boolean, noun: ["sealing", "sealant"], ask: ["Seal it afterwards?", "Would you like it protected so it stays clean?", "Shall we put a coating on?"], yes: ["put something on so the weeds don't come back", "I like that wet-look coating", "protect it afterwards", "seal it too"], no: ["only the wash", "I don't want it shiny or coated", "leave it natural after", "skip the sealer"], part: ["[sealed afterwards|sealAfter=True]", "[with no coating|sealAfter=False]"]}
  - {name: name, description: "Customer", kind: person, noun: ["name", "booking name"], ask: ["Name?", "Who's it booked for?", "Who am I chatting to?"], say: ["I'm {name}", "it's under {name}", "{name} here", "you can put {name}"], part: ["for {name}", "under {name}"]}
  exchanges:
  - ["", "Hi it's {name}, {address}. About {area} of {surface} with {stains}. Can you wash it {date} [and coat it after|sealAfter=True]?", bookWash]
  - ["", "postman slipped on our {surface} this morning, think it needs a clean", bookWash]
  - ["", "{name} here, scaffolders are in the way {date} so just cancel the wash", cancelWash]
  - ["[What's underfoot?|?surface]", "front is {old:surface} but leave that, the bit to do is {surface}"]
  - ["[How big is it?|?area]", "fits 3 cars. {area}?"]
  - ["[Have you paced it out?|?area]", "no and it's raining"]
  - ["[Any stubborn marks?|?stains]", "[a big red wine splash|stains] from my 50th"]
  - ["[Anything that won't come off with water?|?stains]", "you tell me, you're the experts"]
  - ["We could fit you in {date}; it takes about half a day.", "[yeah go for it|+date]"]
  - ["I'd recommend [sealing it|sealAfter=True] for another £90.", "[no, the wash alone will do|sealAfter=False]"]
  - ["To confirm: {old:area} of {old:surface} at {old:address}, {old:date}.", "Sorry, not {old:area}. More like {area}."]
  - ["[Who's it booked for?|?name]", "might be my wife's name... no it's mine, {name}"]
  - ["I've noted {old:stains}.", "[you can forget that|-stains], it scrubbed off"]
  - ["[Where are we washing?|?address]", "you did {old:address} across the road and it looks fab. we're {address}"]
- name: DRIVE_RESURFACE
  description: "Estimates for laying a new driveway"
  intents:
  - {name: REQ_ESTIMATE, description: "Have an estimator measure up", transactional: true, required: [SITE_ADDR, MEASURE_DT, CONTACT_NM, CONTACT_PH], optional: [CURRENT, WANTED, DROP_KERB], say: ["I want a price for a new driveway", "the drive's all potholes, cleaning won't help", "how much to lay {WANTED}? can someone measure", "we'd like the drive dug up and redone", "send an estimator to {SITE_ADDR}", "thinking of resurfacing out front"], offer: ["Would you like a resurfacing estimate?"]}
  - {name: MOVE_ESTIMATE, description: "Rebook the estimator", transactional: true, required: [CONTACT_NM, MEASURE_DT], say: ["I need to move the driveway estimate", "can he measure {MEASURE_DT} instead", "rebook the quote visit for {CONTACT_NM}", "won't be in when your estimator's due", "different day for the measuring please", "put back the resurfacing quote"], offer: ["Shall I rebook the estimator?"]}
  slots:
  - {name: SITE_ADDR, description: "Site", kind: address, noun: ["site address", "address"], ask: ["Site address?", "Where's the drive?", "Where is he measuring?"], say: ["it's {SITE_ADDR}", "the drive at {SITE_ADDR}", "we live at {SITE_ADDR}", "send him to {SITE_ADDR}"], part: ["at {SITE_ADDR}", "for {SITE_ADDR}"]}
  - {name: MEASURE_DT, description: "Estimator's visit", kind: date, noun: ["visit date", "day"], ask: ["When can he measure?", "Which day?", "When are you both home?"], say: ["measure it {MEASURE_DT}", "we're in {MEASURE_DT}", "{MEASURE_DT} suits us", "he can call {MEASURE_DT}"], part: ["{MEASURE_DT}", "measuring {MEASURE_DT}"]}
  - {name: CONTACT_NM, description: "Contact name", kind: person, noun: ["name", "contact name"], ask: ["Your name?", "Who does he ask for?", "Who's the estimate for?"], say: ["I'm {CONTACT_NM}", "ask for {CONTACT_NM}", "make it out to {CONTACT_NM}", "{CONTACT_NM} speaking"], part: ["for {CONTACT_NM}", "attention {CONTACT_NM}"]}
  - {name: CONTACT_PH, description: "Contact phone", kind: phone, noun: ["phone", "contact number"], ask: ["Phone?", "What can he ring if he's lost?", "Best number?"], say: ["ring {CONTACT_PH}", "I'm on {CONTACT_PH}", "{CONTACT_PH} any time", "call me at {CONTACT_PH}"], part: ["on {CONTACT_PH}", "phone {CONTACT_PH}"]}
  - {name: CURRENT, description: "Surface to be taken up", kind: item, values: ["cracked concrete", "gravel", "old tarmac", "crazy paving", "grass", "slabs", "bare earth", "blacktop", "cobbles", "pea shingle", "brick", "hardcore"], noun: ["existing surface", "current surface"], ask: ["What's there now?", "What would we be digging up?", "What do you park on today?"], say: ["it's {CURRENT} at the moment", "get rid of the {CURRENT}", "we're sick of the {CURRENT}", "there's {CURRENT} down now"], part: ["replacing {CURRENT}", "in place of the {CURRENT}"]}
  - {name: WANTED, description: "Surface to be laid", kind: item, values: ["resin", "tarmac", "block paving", "gravel", "asphalt", "granite setts", "stamped concrete", "cobbles", "porcelain slabs", "permeable pavers", "brick", "slate chippings"], noun: ["new surface", "finish"], ask: ["What would you like instead?", "What shall we lay?", "What finish do you have in mind?"], say: ["we'd like {WANTED}", "lay {WANTED}", "change it to {WANTED}", "I fancy {WANTED}"], part: ["redone in {WANTED}", "going over to {WANTED}"], any: ["open to any finish"]}
  - {name: DROP_KERB, description: "Kerb must be lowered", kind: boolean, noun: ["dropped kerb", "curb cut"], ask: ["Do you need the kerb dropped?", "Is there a step up from the road?", "Should he price a curb cut?"], yes: ["we bump up over the pavement at present", "the kerb's full height and needs lowering", "I scrape the exhaust on the curb every time", "include a crossover"], no: ["the kerb's already low", "it's level with the road", "there's no pavement at all out here", "council dropped it years ago"], part: ["[with the kerb lowered|DROP_KERB=True]", "[no kerb work|DROP_KERB=False]"]}
  exchanges:
  - ["", "We'd like a quote to swap {CURRENT} for {WANTED} at {SITE_ADDR}. [Kerb will need lowering|DROP_KERB=True]. In {MEASURE_DT}. {CONTACT_NM}, {CONTACT_PH}", REQ_ESTIMATE]
  - ["", "price for {WANTED} instead of our {CURRENT} drive?", REQ_ESTIMATE]
  - ["", "This is {CONTACT_NM}, the estimator's due {old:MEASURE_DT} but could he make it {MEASURE_DT}", MOVE_ESTIMATE]
  - ["The patio wash is booked. Anything else?", "could he price a whole new drive [while he's here|^MEASURE_DT]", REQ_ESTIMATE]
  - ["[What's there now?|?CURRENT]", "{CURRENT}, and we want {WANTED}"]
  - ["[What shall we lay?|?WANTED]", "anything's better than {CURRENT}, which is what we have. {WANTED} I think"]
  - ["[What would we be digging up?|?CURRENT]", "{CURRENT}"]
  - ["So that's taking up {old:CURRENT} and laying {old:WANTED}. Correct?", "no the new one should be {WANTED}"]
  - ["On a slope like yours I'd suggest {WANTED}.", "[hadn't thought of that, yes price that|+WANTED]"]
  - ["How about {WANTED}?", "my brother had that and moans about it nonstop"]
  - ["[Is there a step up from the road?|?DROP_KERB]", "[you roll straight in|DROP_KERB=False]"]
  - ["[Who does he ask for?|?CONTACT_NM]", "{CONTACT_NM} {CONTACT_PH}"]
  - ["I have {old:CONTACT_NM} on {old:CONTACT_PH}, visit {old:MEASURE_DT}.", "gave you the fax by mistake, it's {CONTACT_PH}"]
  - ["He's in the area {MEASURE_DT}. There's no obligation.", "[no harm in that then|+MEASURE_DT]"]
links:
- "jetWash.address -> DRIVE_RESURFACE.SITE_ADDR"
- "DRIVE_RESURFACE.SITE_ADDR -> jetWash.address"
- "jetWash.name -> DRIVE_RESURFACE.CONTACT_NM"
- "DRIVE_RESURFACE.CONTACT_NM -> jetWash.name"
