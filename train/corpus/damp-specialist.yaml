business: damp and mould specialist
services:
- name: Damp Survey
  description: "A surveyor finds where the damp is coming from"
  intents:
  - {name: Book Survey, description: "Arrange a damp inspection", transactional: true, required: [Address, Symptoms, Visit Date, Visit Time], optional: [First Noticed, Room, Owns Home], say: ["I think we've got damp", "can someone find out why {Symptoms}", "I'd like a damp survey at {Address}", "the wall's wet and I don't know why", "send a surveyor with one of those moisture meters", "need a diagnosis of some mould"], offer: ["Shall I book a surveyor?"]}
  - {name: Cancel Survey, description: "Cancel the inspection", transactional: true, required: [Address], optional: [Visit Date], say: ["cancel the damp survey", "found the leak ourselves so no surveyor needed", "don't come to {Address} to test the walls", "please call off the damp man", "we'll leave the inspection for now", "take the survey {Visit Date} out of the book"], offer: ["Do you want the survey cancelled?"]}
  slots:
  - {name: Address, description: "House name or number, and street", kind: address, values: ["Marsh Cottage, Fen Drove", "54 Victoria Terrace", "Garden Flat, 3 Bath Place", "The Old Bakehouse", "1719 Bayou Street", "Cobweb Cottage", "22 Quarry Street", "Riverside, Mill Race", "6 Miners Row", "Stonecroft, North Lane", "403 Harbor Road", "Ash Villa"], noun: ["address", "property"], ask: ["What's the address?", "Where should the surveyor come?", "Which house?"], say: ["we're at {Address}", "it's {Address}", "the house is {Address}", "I live in {Address}"], part: ["at {Address}", "for {Address}"]}
  - {name: Symptoms, description: "What the occupier can see or smell", kind: text, values: ["the wallpaper is peeling", "black spots keep coming back", "the plaster is crumbling", "there's a tide mark on the wall", "it smells musty", "the skirting has gone soft", "white salts are growing on the bricks", "the windows stream with water", "the paint is bubbling", "my clothes go mouldy", "the carpet feels wet", "a brown stain is spreading"], noun: ["symptoms", "signs"], ask: ["What have you seen?", "What makes you think it's damp?", "Describe it for me?"], say: ["{Symptoms}", "mainly {Symptoms}", "whatever I do {Symptoms}", "what bothers me is {Symptoms}"], part: ["because {Symptoms}", "where {Symptoms}"]}
  - {name: Room, description: "Worst affected room", kind: category, choices: {"bedroom": ["where we sleep", "in the nursery", "in the spare bedroom"], "kitchen": ["behind the cooker", "in the kitchen", "next to the fridge"], "bathroom": ["above the shower", "in the en suite", "round the tub"], "cellar": ["below ground", "in the basement", "down in the coal hole"], "living room": ["in the lounge", "behind the sofa", "in the den"]}, noun: ["room", "worst room"], ask: ["Which room?", "Where in the house?", "Where is it worst?"], say: ["it's {Room}", "worst {Room}", "mostly {Room}", "he should start {Room}"], part: ["{Room}", "mainly {Room}"]}
  - {name: First Noticed, description: "When the problem was first noticed", kind: date, values: ["last winter", "three weeks ago", "in October", "last Tuesday", "a year ago", "at Christmas", "two months back", "in the spring", "yesterday", "last month", "a fortnight ago", "in 2022"], noun: ["onset", "date first noticed"], ask: ["When did it start?", "When did you first see it?", "How far back does it go?"], say: ["it started {First Noticed}", "I spotted it {First Noticed}", "it appeared {First Noticed}", "first saw it {First Noticed}"], part: ["first seen {First Noticed}", "which began {First Noticed}"]}
  - {name: Visit Date, description: "Day of the inspection", kind: date, noun: ["visit date", "day"], ask: ["Which day shall he come?", "When are you free?", "What date for the visit?"], say: ["come {Visit Date}", "I'm free {Visit Date}", "he can look {Visit Date}", "{Visit Date} please"], part: ["{Visit Date}", "visiting {Visit Date}"]}
  - {name: Visit Time, description: "Time of the inspection", kind: time, noun: ["time", "visit time"], ask: ["What time?", "When in the day?", "What hour suits?"], say: ["{Visit Time} is good", "make it {Visit Time}", "I'll be back by {Visit Time} so then", "about {Visit Time}"], part: ["at {Visit Time}", "around {Visit Time}"], any: ["any hour, I'm retired"]}
  - {name: Owns Home, description: "Caller is the owner, not a tenant", kind: boolean, noun: ["ownership", "owner status"], ask: ["Do you own the property?", "Is it yours?", "Are you the one who can authorise work?"], yes: ["we bought it in 2016", "I'm still paying the mortgage on it", "it's my own house", "I inherited the place"], no: ["my landlord won't do anything about it", "it's a council flat", "I'm only the tenant", "we rent"], part: ["[in the house we own|Owns Home=True]", "[in our rented flat|Owns Home=False]"]}
  exchanges:
  - ["", "[We bought the house last year|Owns Home=True], {Address}, and {Symptoms} {Room}. It began {First Noticed}. Could a surveyor come {Visit Date} at {Visit Time}?", Book Survey]
  - ["", "[theres green fur growing up the wall|Symptoms] can somebody check it", Book Survey]
  - ["", "Turned out to be the washing machine hose! Cancel the survey for {Address}", Cancel Survey]
  - ["[When did you first see it?|?First Noticed]", "{First Noticed}. I'm in {Visit Date} if he wants to come then"]
  - ["[Which day shall he come?|?Visit Date]", "it's been getting worse since it showed up {First Noticed}, so {Visit Date} if you can"]
  - ["[When did it start?|?First Noticed]", "hard to say, there was a wardrobe in front of it"]
  - ["[What makes you think it's damp?|?Symptoms]", "My sister's a nurse and says it's bad for the kids' chests. {Symptoms}"]
  - ["[Where is it worst?|?Room]", "we cured it {old:Room}, now it's {Room}"]
  - ["[Is it yours?|?Owns Home]", "[I wish, it belongs to a man in Dubai|Owns Home=False]"]
  - ["Mr Hale could call {Visit Date} at {Visit Time}. Please don't wipe anything down beforehand.", "[day's fine|+Visit Date], but can it be {Visit Time}"]
  - ["There's a slot at {Visit Time}.", "[I can just about do that|+Visit Time]"]
  - ["To confirm: {old:Address}, {old:Visit Date} at {old:Visit Time}.", "yes that's it thanks"]
  - ["So it began {old:First Noticed}, and we visit {old:Visit Date}. Correct?", "no, thinking about it I first saw it {First Noticed}"]
  - ["Would {Visit Date} suit?", "is he going to try and sell me a load of injections"]
- name: dryer_hire
  description: "Industrial dehumidifiers and air movers delivered after a leak"
  intents:
  - {name: hire_dryers, description: "Hire drying equipment", transactional: true, required: [drop_addr, on_hire, n_dehum, hirer], optional: [off_hire, n_fans, quiet], say: ["I need to dry the house out", "can I hire {n_dehum} dehumidifiers", "we know the cause, just need machines to dry it", "deliver some drying gear to {drop_addr}", "pipe burst and everything's sodden, got any dryers?", "rent me something to pull the moisture out {on_hire}"], offer: ["Would you like to hire some dryers?"]}
  - {name: change_collection, description: "Move the day the equipment is fetched", transactional: true, required: [contract_no, off_hire], say: ["can I keep the dehumidifiers until {off_hire}", "change the collection on {contract_no}", "walls aren't dry yet, don't fetch the machines", "we're done early, come for the dryers sooner", "extend my hire", "move the pickup of the drying kit"], offer: ["Shall I change the collection day?"]}
  slots:
  - {name: drop_addr, description: "delivery address", kind: address, noun: ["delivery address", "address"], ask: ["Where do we deliver?", "Which building is wet?", "Address?"], say: ["bring them to {drop_addr}", "they're for {drop_addr}", "set them up at {drop_addr}", "{drop_addr}, side door"], part: ["to {drop_addr}", "at {drop_addr}"]}
  - {name: on_hire, description: "delivery date", kind: date.start, noun: ["delivery date", "start of hire"], ask: ["When do you need them?", "Deliver when?", "When should they go in?"], say: ["drop them off {on_hire}", "I want them running {on_hire}", "bring them {on_hire}", "from {on_hire}"], part: ["from {on_hire}", "delivered {on_hire}"]}
  - {name: off_hire, description: "collection date", kind: date.end, noun: ["collection date", "end of hire"], ask: ["Until when?", "When do we take them away?", "When should you be dry by?"], say: ["fetch them {off_hire}", "I'll keep them till {off_hire}", "take them away {off_hire}", "finished with them {off_hire}"], part: ["until {off_hire}", "collected {off_hire}"]}
  - {name: n_dehum, description: "dehumidifiers", kind: count, range: [1, 6], noun: ["number of dehumidifiers", "dehumidifiers"], ask: ["How many dehumidifiers?", "How many of the units that collect water?", "How many dehus?"], say: ["{n_dehum} dehumidifiers", "{n_dehum} of the ones with the tank", "{n_dehum} dehus", "{n_dehum} moisture extractors"], part: ["{n_dehum} dehumidifiers", "with {n_dehum} dehus"]}
  - {name: n_fans, description: "air movers", kind: count, range: [0, 6], noun: ["number of fans", "air movers"], ask: ["How many fans?", "Any air movers?", "How many blowers?"], say: ["{n_fans} fans", "{n_fans} of those snail-shaped blowers", "[no blowers|n_fans=0]", "{n_fans} to move the air about"], part: ["and {n_fans} fans", "plus {n_fans} blowers"]}
  - {name: quiet, description: "low-noise models", kind: boolean, noun: ["quiet models", "low-noise option"], ask: ["Do you need the quiet models?", "Will anyone be sleeping nearby?", "Is noise a concern?"], yes: ["we have to sleep in the next room", "I take calls from home all day so nothing loud", "the baby wakes at a pin drop", "the hushed ones please"], no: ["house is empty so they can roar", "noise is no problem", "we're staying at my mother's meanwhile, loud is fine", "standard ones will do, I'm deaf as a post"], part: ["[quiet enough to sleep through|quiet=True]", "[never mind the racket|quiet=False]"]}
  - {name: hirer, description: "name on the agreement", kind: person, noun: ["name", "hirer"], ask: ["Name for the agreement?", "Who's signing?", "Who is hiring?"], say: ["I'm {hirer}", "{hirer} will sign, that's me", "make it out to {hirer}", "name is {hirer}"], part: ["for {hirer}", "signed by {hirer}"]}
  - {name: contract_no, description: "hire agreement no.", kind: code, noun: ["contract number", "agreement number"], ask: ["Contract number?", "What's on the delivery note?", "Which hire?"], say: ["contract {contract_no}", "the note says {contract_no}", "it's hire {contract_no}", "{contract_no} on the sticker"], part: ["on {contract_no}", "contract {contract_no}"]}
  exchanges:
  - ["", "{hirer} here. Tank burst at {drop_addr}. Need {n_dehum} dehumidifiers and {n_fans} fans from {on_hire} to {off_hire}. [We're still living there so as silent as poss|quiet=True]", hire_dryers]
  - ["Your survey is booked. Anything else?", "meanwhile could I rent {n_dehum} dehumidifiers for [that address|^drop_addr]", hire_dryers]
  - ["", "floor's still reading 40 percent, push collection of {contract_no} to {off_hire}", change_collection]
  - ["[How many dehumidifiers?|?n_dehum]", "{n_fans} blowers and {n_dehum} of those"]
  - ["[How many blowers?|?n_fans]", "{n_fans} should cover it"]
  - ["For that floor area I'd suggest {n_dehum} dehumidifiers and {n_fans} fans.", "[fine on the dehumidifiers|+n_dehum] but [leave the fans|n_fans=0]"]
  - ["Most people take {n_dehum}.", "what will that do to my electric bill"]
  - ["[Deliver when?|?on_hire]", "they need to be gone {off_hire} for the plasterer, so bring them {on_hire}"]
  - ["That's {old:n_dehum} dehumidifiers and {old:n_fans} fans, {old:on_hire} to {old:off_hire}. Right?", "almost, keep them here till {off_hire}"]
  - ["I have you down for {old:n_dehum} dehumidifiers and {old:n_fans} fans.", "sorry I meant {n_fans} air movers"]
  - ["We could have them with you {on_hire}.", "[brilliant|+on_hire], I'm {hirer}"]
  - ["[Will anyone be sleeping nearby?|?quiet]", "[place is uninhabitable, nobody's there to hear|quiet=False]"]
  - ["[Who's signing?|?hirer]", "the insurer's man is Mr Platt but the hire is to me, {hirer}"]
  - ["[What's on the delivery note?|?contract_no]", "it got wet, ironically. give me a minute"]
links:
- "Damp Survey.Address -> dryer_hire.drop_addr"
- "dryer_hire.drop_addr -> Damp Survey.Address"
