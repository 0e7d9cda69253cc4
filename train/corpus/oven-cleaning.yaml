business: oven cleaning
services:
- name: ovenValet
  description: "Find a local oven cleaner and book a deep clean"
  intents:
  - {name: findValeter, description: "Look for cleaners covering a postcode", transactional: false, required: [postcode], optional: [ovenType], offers: [valeter, fee], say: ["who cleans ovens near {postcode}?", "looking for somebody to degrease {ovenType}", "my oven's a disgrace, who do you have", "I can't see through the oven door any more, anyone local?", "show me oven cleaners", "is there someone who gets burnt-on grease off"], offer: ["Shall I see who covers your area?"]}
  - {name: bookValet, description: "Book the chosen cleaner", transactional: true, required: [valeter, cleanDate, customerName, homeAddress], optional: [ovenType, fumeFree], say: ["book {valeter} for the oven", "I'd like the oven clean booked {cleanDate}", "let's get that oven scrubbed", "put me in for a deep clean", "send {valeter} to {homeAddress}", "go ahead and schedule the degreasing"], offer: ["Would you like to book the clean?"]}
  slots:
  - {name: postcode, description: "Search area", kind: postcode, noun: ["postcode", "zip"], ask: ["What's your postcode?", "Whereabouts are you?", "Which area should I search?"], say: ["I'm in {postcode}", "{postcode} area", "zip is {postcode}", "anyone who covers {postcode}"], part: ["near {postcode}", "around {postcode}"]}
  - {name: ovenType, description: "Size of the appliance", kind: category, choices: {"single": ["a one-door oven", "a single oven", "a basic oven with one cavity"], "double": ["a double oven", "a top and bottom oven", "two stacked ovens"], "range": ["a Rangemaster", "a big farmhouse cooker", "an Aga"]}, noun: ["oven type", "size of oven"], ask: ["What sort of oven?", "Single, double or range?", "What are we cleaning?"], say: ["it's {ovenType}", "we've got {ovenType}", "the kitchen came with {ovenType}", "I cook on {ovenType}"], part: ["for {ovenType}", "to do {ovenType}"]}
  - {name: valeter, description: "The cleaner who does the job", kind: person.other, values: ["Marta", "Des", "Kofi Boateng", "Shirley", "Ionut", "Pauline Webb", "Raj", "Big Col", "Agnieszka", "Trevor Nash", "Luz", "Hamid"], noun: ["cleaner", "valeter"], ask: ["Which cleaner would you like?", "Who should I send?", "Anyone in particular?"], say: ["send {valeter}", "I'd like {valeter} to do it", "{valeter} did my sister's, I'll have the same", "can {valeter} come"], part: ["with {valeter}", "done by {valeter}"], tell: ["How about {valeter}?", "{valeter} covers your street.", "There's {valeter}, who gets lovely reviews."]}
  - {name: fee, description: "Price of the clean", kind: money, values: ["£55", "£62", "$89", "£70", "£48", "$120", "£95", "sixty pounds", "€75", "£110", "$99", "£67.50"], noun: ["price", "fee"], query: ["what do they charge?", "how much is that?"], tell: ["They charge {fee}.", "It's {fee} with the racks."]}
  - {name: cleanDate, description: "Date of the clean", kind: date, noun: ["date", "cleaning day"], ask: ["Which day?", "When can you do without the oven for a few hours?", "What date shall I book?"], say: ["do it {cleanDate}", "{cleanDate} please", "I'm not cooking {cleanDate} so then", "I have {cleanDate} off"], part: ["{cleanDate}", "for {cleanDate}"]}
  - {name: customerName, description: "Person booking", kind: person, noun: ["name", "booking name"], ask: ["And your name?", "Who should they ask for at the door?", "Whose booking is it?"], say: ["this is {customerName}", "they should ask for {customerName}, that's me", "my name is {customerName}", "book it as {customerName}"], part: ["under {customerName}", "for {customerName}"]}
  - {name: homeAddress, description: "Where the oven is", kind: address, values: ["Pear Tree House, Long Street", "Flat 4, 88 Queens Parade", "19 Marlowe Close", "The Granary", "5402 Juniper Court", "Ty Gwyn, Heol y Bont", "3 Chapel Row", "Little Orchard, Back Lane", "Apt 12C, 40 Fulton Avenue", "106 Denmark Hill", "Swallow Barn", "27a Nelson Terrace"], noun: ["address", "home address"], ask: ["Your address?", "Where's the kitchen?", "Which door should they knock on?"], say: ["come to {homeAddress}", "I'm at {homeAddress}", "home is {homeAddress}", "the kitchen is at {homeAddress}"], part: ["at {homeAddress}", "to {homeAddress}"]}
  - {name: fumeFree, description: "Use non-caustic products only", kind: boolean, noun: ["fume-free option", "non-caustic products"], ask: ["Do you want the fume-free products?", "Is anyone at home sensitive to chemicals?", "Should we avoid anything that smells strong?"], yes: ["my son has asthma so nothing harsh", "we keep a parrot in the kitchen, no fumes", "gentle products only please", "bleachy smells give me migraines"], no: ["use the strongest stuff you've got", "fumes don't bother us", "the regular chemicals are fine", "go nuclear on it, I'll open a window"], part: ["[with nothing caustic|fumeFree=True]", "[using the usual chemicals|fumeFree=False]"]}
  exchanges:
  - ["", "moving out & the agent wants the oven spotless. its {ovenType}, who do u have in {postcode}", findValeter]
  - ["", "Good morning, {customerName} here. I'd like {valeter} again please, {cleanDate}, at {homeAddress}. It's {ovenType} and [there's a newborn in the house so go easy on the chemicals|fumeFree=True].", bookValet]
  - ["How about {valeter}? The price is {fee}.", "[sounds good|+valeter], book it for {cleanDate}", bookValet]
  - ["{valeter} is nearest and charges {fee}.", "that's more than the oven's worth. anyone else?"]
  - ["There's {valeter} or {also:valeter}, both very thorough.", "[the second one|+valeter]"]
  - ["I'd suggest {valeter}.", "[what would that cost me|?fee]"]
  - ["[Whose booking is it?|?customerName]", "{customerName}, and it's {valeter} I want"]
  - ["[Who should I send?|?valeter]", "{valeter}. Tell them it's for {customerName}, they'll remember me"]
  - ["To confirm: {old:valeter} visiting {old:customerName} at {old:homeAddress}, {old:cleanDate}.", "all right except me, I'm {customerName}"]
  - ["[What sort of oven?|?ovenType]", "I dream of {old:ovenType} but sadly it's {ovenType}"]
  - ["[Is anyone at home sensitive to chemicals?|?fumeFree]", "[we'll all be out, use whatever shifts it|fumeFree=False]"]
  - ["[Which day?|?cleanDate]", "can I cook in it straight afterwards?"]
  - ["There's been a cancellation {cleanDate} if that's any use to you.", "[ooh yes grab it|+cleanDate], I'm at {homeAddress}"]
  - ["I have {old:homeAddress} as the address. Is that right?", "No is old address. Now {homeAddress}"]
- name: BBQ_CLEAN
  description: "Barbecue and grill strip-down cleaning"
  intents:
  - {name: BOOK_GRILL, description: "Have a barbecue cleaned", transactional: true, required: [ADDR, DT, NAME], optional: [MODEL, BURNERS, GRATES, OUTSIDE_TAP], say: ["the barbecue needs a proper clean", "can you do my {MODEL} before summer", "opened the grill after winter and it's furry", "BBQ clean {DT} please", "we're having a cookout and the grill is filthy", "do you clean the thing on the patio as well as the one in the kitchen? book me in"], offer: ["Shall we do the barbecue too?"]}
  - {name: CANCEL_GRILL, description: "Cancel a barbecue clean", transactional: true, required: [REF], optional: [NAME], say: ["cancel the BBQ clean", "I scrubbed the grill myself so don't come", "please drop booking {REF}", "we've bought a new barbecue, no need for the visit", "call off the grill guy", "party's off so the barbecue can stay dirty"], offer: ["Do you want the barbecue clean cancelled?"]}
  slots:
  - {name: ADDR, description: "service addr", kind: address, noun: ["address", "location"], ask: ["Address?", "Where's the barbecue kept?", "Where do we go?"], say: ["it's in the yard at {ADDR}", "we're {ADDR}", "head to {ADDR}", "on the deck at {ADDR}"], part: ["at {ADDR}", "behind {ADDR}"]}
  - {name: DT, description: "visit date", kind: date, noun: ["date", "day"], ask: ["What day?", "When should we come out?", "Got a date in mind?"], say: ["{DT} works", "come out {DT}", "I'll wheel it out {DT}", "how's {DT}"], part: ["{DT}", "sometime {DT}"], any: ["any day's good"]}
  - {name: NAME, description: "customer", kind: person, noun: ["name", "full name"], ask: ["Name?", "Who's it for?", "Who am I talking to?"], say: ["I'm {NAME}", "name's {NAME}", "it belongs to me, {NAME}", "you're talking to {NAME}"], part: ["for {NAME}", "under {NAME}"]}
  - {name: MODEL, description: "make/model of the grill", kind: item, values: ["Weber Genesis", "Napoleon Rogue", "Broil King Baron", "Big Green Egg", "Outback Meteor", "Char-Broil Performance", "Traeger Pro", "Kamado Joe", "Landmann Triton", "BeefEater", "Campingaz Xpert", "Weber Spirit"], noun: ["model", "make"], ask: ["What make is it?", "What's the badge on the lid?", "Which barbecue do you have?"], say: ["it's a {MODEL}", "lid says {MODEL}", "I've got the {MODEL}", "an oldish {MODEL}"], part: ["on my {MODEL}", "for a {MODEL}"]}
  - {name: BURNERS, description: "no. of burners", kind: count, range: [1, 6], noun: ["number of burners", "burners"], ask: ["How many burners?", "How many gas knobs on the front?", "How many flames has it got?"], say: ["{BURNERS} burners", "there are {BURNERS} gas knobs", "it's the {BURNERS} burner version", "it lights in {BURNERS} places"], part: ["with {BURNERS} burners", "{BURNERS} gas jets"]}
  - {name: GRATES, description: "no. of cooking racks to dip", kind: count, range: [1, 6], noun: ["number of grates", "racks"], ask: ["How many grates?", "How many racks go in our dip tank?", "How many cooking surfaces lift out?"], say: ["{GRATES} grates", "{GRATES} racks to soak", "the food sits on {GRATES} grids", "{GRATES} lift-out shelves"], part: ["and {GRATES} racks", "plus {GRATES} grates"]}
  - {name: OUTSIDE_TAP, description: "water available outdoors", kind: boolean, noun: ["outside tap", "outdoor water"], ask: ["Is there an outside tap?", "Can we connect a hose?", "Will we have water on the patio?"], yes: ["there's a spigot on the back wall", "help yourself to the garden hose", "tap's right beside it", "we have water outside"], no: ["you'd have to fill buckets in the kitchen", "no water out there", "the garden tap is capped off", "bring your own water"], part: ["[using our hose|OUTSIDE_TAP=True]", "[with no tap outside|OUTSIDE_TAP=False]"]}
  - {name: REF, description: "booking ref", kind: code, noun: ["reference", "booking number"], ask: ["Booking reference?", "What's on your confirmation?", "Which booking?"], say: ["{REF} is the ref", "confirmation says {REF}", "booking {REF}", "I have {REF} here"], part: ["ref {REF}", "booked as {REF}"]}
  exchanges:
  - ["", "Hey! {NAME}, {ADDR}. Got a {MODEL} with {BURNERS} burners and {GRATES} grates that needs cleaning {DT}. [Hose is right there|OUTSIDE_TAP=True].", BOOK_GRILL]
  - ["Your oven clean is confirmed. Anything else?", "could they do the barbecue [while they're here|^DT]", BOOK_GRILL]
  - ["", "{NAME} here, scrub {REF} off the list, the BBQ fell apart when I moved it", CANCEL_GRILL]
  - ["[How many burners?|?BURNERS]", "{BURNERS}, under {GRATES} racks"]
  - ["[How many racks go in our dip tank?|?GRATES]", "{GRATES} i think"]
  - ["So {old:BURNERS} burners, {old:GRATES} grates, {old:DT}. Right?", "no the racks are {GRATES}"]
  - ["[What make is it?|?MODEL]", "had a {old:MODEL} for ten years, loved it. this one's a {MODEL}"]
  - ["[Who's it for?|?NAME]", "{NAME}, the {MODEL}"]
  - ["We're quiet {DT}, and that leaves it plenty of time to dry. Would that suit?", "[don't see why not|+DT]"]
  - ["I could do {DT}.", "let me see who's coming to the party first"]
  - ["[Can we connect a hose?|?OUTSIDE_TAP]", "[it's a fourth floor balcony, there's nothing to connect to|OUTSIDE_TAP=False]"]
  - ["[Where do we go?|?ADDR]", "[The Laurels, Station Approach|ADDR]. no number, just the name on the gatepost"]
  - ["Cancelling {old:REF}, is that right?", "oops that's the oven one. {REF}"]
  - ["[What day?|?DT]", "guests arrive {old:DT} so it has to be {DT}"]
links:
- "ovenValet.homeAddress -> BBQ_CLEAN.ADDR"
- "BBQ_CLEAN.ADDR -> ovenValet.homeAddress"
- "ovenValet.customerName -> BBQ_CLEAN.NAME"
- "BBQ_CLEAN.NAME -> ovenValet.customerName"
