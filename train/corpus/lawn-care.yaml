business: lawn care
services:
- name: MowingRound
  description: "Regular grass cutting"
  intents:
  - {name: start_mowing, description: "Add a garden to the mowing round", transactional: true, required: [garden_addr, first_cut, how_often], optional: [take_clippings, customer, last_cut], say: ["I need someone to cut my grass", "can you mow {garden_addr} {how_often}", "the lawn's up to my knees", "my back won't let me push the mower any more", "start cutting {first_cut} please", "put us on the mowing list"], offer: ["Would you like regular cuts?"]}
  - {name: stop_mowing, description: "Cancel all future cuts", transactional: true, required: [garden_addr, customer], say: ["please stop the mowing", "we've bought a robot mower so that's us done", "cancel the cuts at {garden_addr}", "take me off the round", "my grandson's going to cut it from now on", "no more grass cutting thanks"], offer: ["Shall I cancel the cuts?"]}
  slots:
  - {name: garden_addr, description: "Address of the lawn", kind: address, values: ["Meadowbank, Lea Road", "23 Clover Drive", "The Bungalow, Sandy Lane", "6714 Bluegrass Court", "Greenacres", "4 Vicarage Gardens", "Appledore, Top Street", "190 Prairie Avenue", "Hawthorn House", "81 Fairway Crescent", "Mole End, Common Side", "35 Jubilee Way"], noun: ["address", "garden address"], ask: ["Where's the lawn?", "What's the address?", "Which garden is it?"], say: ["it's {garden_addr}", "front and back at {garden_addr}", "we live at {garden_addr}", "the lawn's at {garden_addr}"], part: ["at {garden_addr}", "for {garden_addr}"]}
  - {name: first_cut, description: "Date of the first mow", kind: date.start, noun: ["first cut", "start date"], ask: ["When shall we start?", "When's the first mow?", "How soon do you want us?"], say: ["begin {first_cut}", "first one {first_cut}", "kick off {first_cut}", "you can make a start {first_cut}"], part: ["from {first_cut}", "beginning {first_cut}"]}
  - {name: last_cut, description: "Date after which the mowing ends", kind: date.end, noun: ["final cut", "end date"], ask: ["Until when?", "When should we finish?", "When's the last one?"], say: ["keep going until {last_cut}", "finish {last_cut}", "nothing after {last_cut}", "the final one should be {last_cut}"], part: ["until {last_cut}", "ending {last_cut}"], any: ["I don't mind when it ends"]}
  - {name: how_often, description: "Interval between cuts", kind: category, choices: {"weekly": ["every week", "every seven days", "once a week"], "fortnightly": ["every other week", "twice a month", "alternate weeks"], "monthly": ["every four weeks", "once a month", "every thirty days or so"]}, noun: ["frequency", "interval"], ask: ["How often?", "How long between cuts?", "How regularly should we come?"], say: ["come {how_often}", "{how_often} keeps it tidy", "I can afford it {how_often}", "it wants doing {how_often}"], part: ["{how_often}", "mown {how_often}"]}
  - {name: take_clippings, description: "Crew removes the grass cuttings", kind: boolean, noun: ["clippings removal", "taking the cuttings"], ask: ["Shall we take the clippings away?", "Do you want the cuttings gone?", "Should we bring the trailer for the waste?"], yes: ["we've no green bin so the cuttings go with you", "haul the grass off", "I don't want a heap left behind", "bag it up and take it"], no: ["tip the cuttings on my compost", "I use the grass as mulch", "leave the clippings where they fall", "the cuttings can go in our garden bin"], part: ["[cuttings taken away|take_clippings=True]", "[leaving me the clippings|take_clippings=False]"]}
  - {name: customer, description: "Account holder", kind: person, noun: ["name", "account name"], ask: ["What name?", "Whose account?", "Who am I speaking with?"], say: ["it's {customer}", "account's in my name, {customer}", "I'm {customer}", "you'll have me as {customer}"], part: ["for {customer}", "under {customer}"]}
  - {name: per_cut, description: "Price of one mow", kind: money, values: ["£18", "£22", "$45", "£30", "$35", "£15", "€28", "$60", "£25", "twenty pounds", "£40", "$52"], noun: ["price per cut", "price"], query: ["how much a cut?", "what do you charge each time?"], tell: ["It's {per_cut} a cut."]}
  exchanges:
  - ["", "I'm {customer} and I'm having my hip done, so could you mow {garden_addr} {how_often} from {first_cut} to {last_cut}? [Please take the cuttings with you|take_clippings=True].", start_mowing]
  - ["", "grass cut {how_often}, [how much|?per_cut]? want to sign up", start_mowing]
  - ["", "We've had it all paved at {garden_addr} so nothing left to mow. Cancel please. {customer}", stop_mowing]
  - ["[When shall we start?|?first_cut]", "We only need you till {last_cut}, so make a start {first_cut}"]
  - ["[Until when?|?last_cut]", "{last_cut}"]
  - ["So {old:how_often} from {old:first_cut} until {old:last_cut}. Is that right?", "yes except carry on to {last_cut}"]
  - ["For a lawn that size I'd suggest {how_often}, at {per_cut} a time.", "[you know best|+how_often]"]
  - ["The lads are next door {first_cut} and could hop over the fence.", "[perfect timing|+first_cut], and then {how_often} after that"]
  - ["How about {how_often}?", "the last firm scalped it, I'm a bit nervous to be honest"]
  - ["[Do you want the cuttings gone?|?take_clippings]", "[my hens love them, so leave them|take_clippings=False]"]
  - ["[How often?|?how_often]", "Used to do it {old:how_often} myself but {how_often} will have to do"]
  - ["[Who am I speaking with?|?customer]", "{customer}, from {garden_addr}"]
  - ["I have the last cut as {old:last_cut}.", "[scrap the end date|-last_cut] for now"]
  - ["[Which garden is it?|?garden_addr]", "one moment, I am checking how it is spelled"]
- name: lawnTreatments
  description: "Feeding, weed and moss programmes"
  intents:
  - {name: diagnoseLawn, description: "Recommend a treatment for a sick lawn", transactional: false, required: [lawnProblem], optional: [organicOnly], offers: [treatment], say: ["my lawn looks ill, what do you recommend", "{lawnProblem}, what would help?", "what can I do about the state of my grass", "it's short enough, it's just not green", "which treatment do I need", "how do I get a lawn like a bowling green"], offer: ["Shall I suggest a treatment?"]}
  - {name: bookTreatment, description: "Have a treatment applied", transactional: true, required: [treatment, applyDate, address], optional: [frontArea, backArea], say: ["book the {treatment}", "come and treat it {applyDate}", "please put the stuff down", "I'd like the lawn sprayed and fed", "schedule the application at {address}", "let's get the treatment done"], offer: ["Shall I book the application?"]}
  slots:
  - {name: lawnProblem, description: "What the lawn looks like now", kind: text, values: ["it's more moss than grass", "there are brown patches", "dandelions have taken over", "toadstools are growing in rings", "it's gone yellow", "crows are tearing it up", "it's bald under the tree", "water sits on it for days", "there's clover everywhere", "it feels spongy", "the blades have red threads", "crabgrass is creeping in"], noun: ["problem", "symptom"], ask: ["What's wrong with the lawn?", "What do you see out of the window?", "How does it look?"], say: ["{lawnProblem}", "since the winter {lawnProblem}", "frankly {lawnProblem}", "I've noticed {lawnProblem}"], part: ["because {lawnProblem}", "now that {lawnProblem}"]}
  - {name: treatment, description: "Programme name", kind: item, values: ["Spring Boost", "MossAway", "Deep Green", "Scarify and Seed", "Autumn Guard", "WeedOut Plus", "Hollow Tine", "GrubStop", "Summer Shield", "Lawn Rescue", "Seaweed Tonic", "Shade Mix"], noun: ["treatment", "programme"], ask: ["Which treatment?", "What would you like put down?", "Which one from the leaflet?"], say: ["I want {treatment}", "give it the {treatment}", "{treatment} worked before so that again", "put down {treatment}"], part: ["with {treatment}", "using {treatment}"], tell: ["How about {treatment}?", "{treatment} should sort that.", "I'd go for {treatment}."]}
  - {name: organicOnly, description: "Exclude synthetic herbicides", kind: boolean, noun: ["organic only", "chemical-free option"], ask: ["Organic only?", "Do you want to avoid weedkiller?", "Does anything graze or crawl on it?"], yes: ["our rabbits graze on it so no poisons", "we keep bees, nothing synthetic", "natural products only", "the baby eats the grass, keep it chemical free"], no: ["weedkiller is fine by me", "I don't need it organic", "use proper chemicals", "conventional sprays are OK"], part: ["[without pesticides|organicOnly=True]", "[chemicals allowed|organicOnly=False]"]}
  - {name: applyDate, description: "Application day", kind: date, noun: ["date", "application day"], ask: ["Which day?", "When can everyone keep off the grass?", "When shall we apply it?"], say: ["apply it {applyDate}", "{applyDate} is good", "do it {applyDate} while we're out", "spread it {applyDate}"], part: ["{applyDate}", "applied {applyDate}"], any: ["any dry day"]}
  - {name: address, description: "Property", kind: address, noun: ["address", "property"], ask: ["Address?", "Where are we treating?", "Where do you live?"], say: ["I'm at {address}", "treat {address}", "the garden's at {address}", "{address} is the house"], part: ["at {address}", "round at {address}"]}
  - {name: frontArea, description: "Size of the front lawn", kind: measure, values: ["20 square metres", "35 m2", "400 sq ft", "50 square yards", "15 sqm", "600 square feet", "40 sqm", "28 m2", "250 sq ft", "sixty square metres", "12 square yards", "75 sqm"], noun: ["front lawn size", "front area"], ask: ["How big is the front?", "How much grass on the street side?", "And out the front?"], say: ["{frontArea} out front", "the bit by the road is {frontArea}", "{frontArea} facing the street", "beside the driveway there's {frontArea}"], part: ["{frontArea} at the front", "{frontArea} on the street side"]}
  - {name: backArea, description: "Size of the rear lawn", kind: measure, values: ["120 square metres", "200 m2", "2000 sq ft", "a quarter acre", "90 sqm", "3500 square feet", "150 sqm", "half an acre", "300 square yards", "180 m2", "1200 sq ft", "85 square metres"], noun: ["back lawn size", "rear area"], ask: ["How big is the back?", "How much grass behind the house?", "And the rear lawn?"], say: ["{backArea} out back", "behind the house it's {backArea}", "the rear one's {backArea}", "the backyard is {backArea}"], part: ["{backArea} at the back", "{backArea} behind"]}
  exchanges:
  - ["", "{lawnProblem} and I'm ashamed of it. Any cure? [Tortoise lives out there so nothing toxic|organicOnly=True]", diagnoseLawn]
  - ["", "Please book {treatment} for {address}, {applyDate}. {frontArea} in front, {backArea} behind.", bookTreatment]
  - ["{treatment} should sort that. You'd see a change in three weeks.", "[worth a go|+treatment], can you do it {applyDate}", bookTreatment]
  - ["How about {treatment}?", "had that last year and it did nothing. what else have you got"]
  - ["I'd suggest {treatment}, or failing that {also:treatment}.", "[let's try the second|+treatment]"]
  - ["I'd go for {treatment}.", "I'll talk to my partner and get back to you"]
  - ["[How does it look?|?lawnProblem]", "Next door's is like a carpet, and on mine [there are little heaps of soil all over|lawnProblem]"]
  - ["[How big is the front?|?frontArea]", "back's {backArea}, that one's only {frontArea}"]
  - ["[How much grass behind the house?|?backArea]", "roughly {backArea}"]
  - ["To confirm: {old:treatment} on {old:frontArea} front and {old:backArea} back, {old:applyDate}.", "nearly, by the road it's {frontArea}"]
  - ["[Do you want to avoid weedkiller?|?organicOnly]", "[god no, kill them all|organicOnly=False]"]
  - ["[Where are we treating?|?address]", "[the lawn you already mow|^address]"]
  - ["The sprayer's free {applyDate}.", "not {not:applyDate}, we've a garden party"]
  - ["Booked for {old:applyDate}.", "oh wait thats the kids sports thing, {applyDate} instead?"]
links:
- "MowingRound.garden_addr -> lawnTreatments.address"
- "lawnTreatments.address -> MowingRound.garden_addr"
