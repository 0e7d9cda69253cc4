business: fencing contractor
services:
- name: FENCE_REPAIR
  description: "Storm damage and rotten fence repairs"
  intents:
  - {name: LOG_REPAIR, description: "Have panels and posts replaced", transactional: true, required: [SITE, CUST, WORK_DT], optional: [N_PANELS, N_POSTS, BOUNDARY, NEIGHBOUR], say: ["my fence has blown down", "need {N_PANELS} panels replacing", "I can see straight into next door's garden since the gale", "can you mend the fence at {SITE}", "the fence is leaning over and held up with string", "fence repair {WORK_DT} please"], offer: ["Shall I book the fence repair?"]}
  - {name: CANCEL_REPAIR, description: "Call off a fence repair", transactional: true, required: [SITE, CUST], say: ["cancel the fence job", "turns out it's not our fence, so don't come", "we're planting a hedge instead, call it off", "no need to do the panels at {SITE}", "please stand the fencers down", "I've propped it up myself, cancel"], offer: ["Cancel the fence repair?"]}
  slots:
  - {name: SITE, description: "Job address", kind: address, values: ["Windrush, Gale Lane", "72 Larch Avenue", "Boundary Cottage", "3046 Cedar Post Road", "9 The Spinney", "Four Winds, Top Road", "118 Coronation Road", "The Homestead", "541 Picket Street", "Hedgerows, Marsh Way", "26b Park View", "Rookery Nook"], noun: ["address", "site"], ask: ["What's the address?", "Which garden?", "Where's the fence?"], say: ["we're at {SITE}", "back garden of {SITE}", "it's {SITE}", "job's at {SITE}"], part: ["at {SITE}", "round {SITE}"]}
  - {name: CUST, description: "Paying customer", kind: person, noun: ["name", "customer"], ask: ["Your name?", "Who gets the bill?", "Who's booking?"], say: ["I'm {CUST}", "bill me, {CUST}", "{CUST} here", "it's my fence and I'm {CUST}"], part: ["for {CUST}", "billed to {CUST}"]}
  - {name: NEIGHBOUR, description: "Person on the other side, whose garden we may need to enter", kind: person.other, noun: ["neighbour", "neighbour's name"], ask: ["Who's on the other side?", "Whose garden does it back on to?", "Who should we warn before we start?"], say: ["{NEIGHBOUR} lives the other side", "we share it with {NEIGHBOUR}", "it fell on {NEIGHBOUR}'s roses", "let {NEIGHBOUR} next door know"], part: ["between us and {NEIGHBOUR}", "bordering {NEIGHBOUR}"]}
  - {name: WORK_DT, description: "Day of the work", kind: date, noun: ["date", "work day"], ask: ["Which day?", "When can we get in?", "When would you like it done?"], say: ["do it {WORK_DT}", "{WORK_DT} is fine", "come {WORK_DT}", "I'd love it up again {WORK_DT}"], part: ["{WORK_DT}", "done {WORK_DT}"], any: ["any day, I needn't be in"]}
  - {name: N_PANELS, description: "Panels to replace", kind: count, noun: ["number of panels", "panels"], ask: ["How many panels?", "How many sections are down?", "How many gaps have you got?"], say: ["{N_PANELS} panels", "{N_PANELS} sections are flat", "we lost {N_PANELS} of the six-foot squares", "{N_PANELS} bays need new boards"], part: ["{N_PANELS} panels", "with {N_PANELS} sections down"]}
  - {name: N_POSTS, description: "Posts to replace", kind: count, noun: ["number of posts", "posts"], ask: ["How many posts?", "How many uprights have gone?", "How many holes will we be digging?"], say: ["{N_POSTS} posts", "{N_POSTS} uprights snapped", "{N_POSTS} of the poles are rotten at the foot", "{N_POSTS} need concreting back in"], part: ["and {N_POSTS} posts", "plus {N_POSTS} uprights"]}
  - {name: BOUNDARY, description: "Which side, seen from the house", kind: category, choices: {"left": ["on the left", "down the left-hand side", "to your left looking out"], "right": ["on the right-hand side", "down the right", "to your right looking out"], "rear": ["at the bottom of the garden", "along the far end", "across the back"], "front": ["along the pavement", "facing the road", "out the front"]}, noun: ["boundary", "side"], ask: ["Which boundary?", "Which side of the garden?", "Looking out from the house, where is it?"], say: ["it's {BOUNDARY}", "the run {BOUNDARY}", "damage is {BOUNDARY}", "you'll find it {BOUNDARY}"], part: ["{BOUNDARY}", "the stretch {BOUNDARY}"]}
  exchanges:
  - ["", "{CUST}, {SITE}. Storm took {N_PANELS} panels and {N_POSTS} posts {BOUNDARY}, all lying on {NEIGHBOUR}'s lawn. Could you fix it {WORK_DT}?", LOG_REPAIR]
  - ["", "fence down {BOUNDARY}, dog keeps escaping, help", LOG_REPAIR]
  - ["", "It's {CUST}. Deeds say the fence isn't ours so cancel {SITE}", CANCEL_REPAIR]
  - ["[How many sections are down?|?N_PANELS]", "{N_POSTS} uprights went and took {N_PANELS} with them"]
  - ["[How many uprights have gone?|?N_POSTS]", "{N_POSTS}, out of about 20"]
  - ["That's {old:N_PANELS} panels and {old:N_POSTS} posts {old:BOUNDARY}. Correct?", "nearly. {N_POSTS} posts, I've just wobbled them all"]
  - ["[Who's on the other side?|?NEIGHBOUR]", "{NEIGHBOUR}. we don't speak"]
  - ["[Who gets the bill?|?CUST]", "ought to be {NEIGHBOUR} over the fence, but it'll be me, {CUST}"]
  - ["I have {old:CUST} as customer and {old:NEIGHBOUR} next door.", "no, that side is {NEIGHBOUR}"]
  - ["Everyone's fence is down this week, I'm afraid. We could get to you {WORK_DT}.", "[beggars can't be choosers, yes|+WORK_DT]"]
  - ["I'd recommend doing {N_POSTS} posts while we're there.", "hmm, I'd want to see a price first"]
  - ["[Which side of the garden?|?BOUNDARY]", "you did the one {old:BOUNDARY} two years ago, now it's {BOUNDARY}"]
  - ["[When can we get in?|?WORK_DT]", "We are in holiday {old:WORK_DT}, so better you come {WORK_DT}"]
  - ["[Where's the fence?|?SITE]", "half of it's in the next county I should think"]
- name: gate_maker
  description: "Made-to-measure timber gates, carved with your house name"
  intents:
  - {name: see_designs, description: "Look through gate designs", transactional: false, required: [gate_for], offers: [design], say: ["what gates do you make?", "I need a gate for {gate_for}", "show me some gate styles", "we've a gap with nothing to close it", "got any ideas for a new gate", "the old gate's rotted, what could replace it"], offer: ["Would you like to see our gates?"]}
  - {name: commission_gate, description: "Have a gate built and hung", transactional: true, required: [design, gap, hang_at, buyer], optional: [carving, lockable], say: ["build me the {design}", "I'd like to order that gate", "make it and hang it at {hang_at}", "go ahead with the gate", "can you make one to fit {gap}", "put me down for a new gate carved {carving}"], offer: ["Shall we make one for you?"]}
  slots:
  - {name: gate_for, description: "Where the gate will stand", kind: category, choices: {"driveway": ["the drive", "where the car comes in", "the vehicle entrance"], "path": ["the front path", "people on foot", "the walk up to the door"], "field": ["the paddock", "keeping sheep in", "the tractor's way into the meadow"]}, noun: ["position", "gate type"], ask: ["What's the gate for?", "What has to get through it?", "Driveway, path or field?"], say: ["it's for {gate_for}", "I want one for {gate_for}", "something for {gate_for}", "we need it for {gate_for}"], part: ["for {gate_for}", "suitable for {gate_for}"]}
  - {name: design, description: "Design name in the catalogue", kind: item, values: ["Suffolk", "Five Bar", "Swan Neck", "Cottage Picket", "Lymington", "Huntsman", "Priory", "Manor Arch", "Dales", "Somerset", "Sunrise", "Estate"], noun: ["design", "style"], ask: ["Which design?", "Which one do you fancy?", "What style shall we build?"], say: ["the {design} please", "I like the {design}", "build the {design} pattern", "{design} style"], part: ["in the {design} style", "like the {design}"], tell: ["How about the {design}?", "The {design} would suit.", "We make a lovely {design}."]}
  - {name: gap, description: "Distance between the posts", kind: measure, values: ["3 feet", "900mm", "ten feet", "3.6 metres", "42 inches", "12 ft", "1.1m", "2.4 m", "four foot", "8 ft 6", "105cm", "three metres"], noun: ["gap", "opening width"], ask: ["How wide is the gap?", "What's it measure post to post?", "How big an opening?"], say: ["the gap's {gap}", "{gap} between the pillars", "it has to span {gap}", "{gap} post to post"], part: ["{gap} wide", "to fill {gap}"]}
  - {name: hang_at, description: "Address where it is hung", kind: address, noun: ["address", "fitting address"], ask: ["Where do we hang it?", "What's the address?", "Where's it going?"], say: ["hang it at {hang_at}", "we live at {hang_at}", "it's going to {hang_at}", "bring it to {hang_at}"], part: ["at {hang_at}", "hung at {hang_at}"]}
  - {name: carving, description: "Words cut into the top rail", kind: text, values: ["Honeysuckle Cottage", "The Hollies", "Please Shut the Gate", "No. 12", "Journey's End", "Private", "The Wilsons", "Brookside", "Beware of the Cat", "Oak Lodge", "Est. 1887", "Chez Nous"], noun: ["carving", "lettering"], ask: ["Any lettering?", "What should it say?", "What shall we cut into the rail?"], say: ["carve {carving} on it", "it should read {carving}", "put \"{carving}\" along the top", "lettering: {carving}"], part: ["carved {carving}", "saying {carving}"]}
  - {name: buyer, description: "Customer's name", kind: person, noun: ["name", "customer name"], ask: ["And your name?", "Who's ordering?", "Who is it for?"], say: ["I'm {buyer}", "order's for {buyer}", "invoice {buyer}", "my name's {buyer}"], part: ["for {buyer}", "ordered by {buyer}"]}
  - {name: lockable, description: "Fit a keyed lock rather than a latch", kind: boolean, noun: ["lock", "keyed lock"], ask: ["Should it lock?", "Do you need to keep people out?", "Would you like a key for it?"], yes: ["we've had prowlers so it must be secure", "I want a key for it", "ramblers keep wandering in and I want that stopped", "fit a proper lock"], no: ["a simple latch will do", "the postman has to get through", "I'd only lose the key", "anyone should be able to open it"], part: ["[with a lock and key|lockable=True]", "[on a plain latch|lockable=False]"]}
  exchanges:
  - ["The fence repair is booked. Anything else?", "do you do gates? need one for {gate_for}", see_designs]
  - ["", "I'd like a {design} gate, {gap} wide, [with a key|lockable=True], carved {carving}. I'm {buyer} at {hang_at}.", commission_gate]
  - ["How about the {design}? It's green oak and weathers to silver.", "[gorgeous, we'll have it|+design]. make it {gap}", commission_gate]
  - ["The {design} would suit.", "bit grand for a semi. any other?"]
  - ["There's the {design} and the {also:design}.", "[the former I think|+design]"]
  - ["We make a lovely {design}.", "how long does the wood last"]
  - ["[What should it say?|?carving]", "the postal address is {hang_at} but on the gate I want {carving}"]
  - ["[Where do we hang it?|?hang_at]", "{hang_at}, and could it say {carving}"]
  - ["[Who's ordering?|?buyer]", "{buyer}, for the {design}"]
  - ["To confirm: a {old:design}, {old:gap}, reading {old:carving}, at {old:hang_at}.", "family vote went against me, it's to say {carving}"]
  - ["I've noted the lettering as {old:carving}.", "on reflection [leave the rail plain|-carving]"]
  - ["[What's it measure post to post?|?gap]", "old gate was {old:gap} and never fitted. true gap is {gap}"]
  - ["[Do you need to keep people out?|?lockable]", "[only the chickens in, a latch is enough|lockable=False]"]
  - ["[What's the address?|?hang_at]", "[same as the fence|^hang_at]"]
links:
- "FENCE_REPAIR.SITE -> gate_maker.hang_at"
- "gate_maker.hang_at -> FENCE_REPAIR.SITE"
- "FENCE_REPAIR.CUST -> gate_maker.buyer"
- "gate_maker.buyer -> FENCE_REPAIR.CUST"
