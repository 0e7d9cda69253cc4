business: scuba and surf school
services:
- name: dive_trips
  description: "Guided boat dives"
  intents:
  - {name: find_site, description: "Suggest a dive site", required: [cert], optional: [wants_to_see], offers: [site, max_depth], say: ["where can I dive with {cert}?", "what dive sites do you go to", "I'd love to dive somewhere with {wants_to_see}", "suggest a dive for me"], offer: ["Want me to suggest a site?"]}
  - {name: book_dive, description: "Reserve places on the dive boat", transactional: true, required: [site, dive_date, divers], optional: [snorkellers, own_kit], say: ["book {divers} divers for {site}", "put us on the dive boat {dive_date}", "I want to book a dive", "we'd like to dive {site} {dive_date}"], offer: ["Shall I book the dive?"]}
  slots:
  - {name: cert, description: "Highest diving qualification", kind: category, choices: {"None": ["no certification", "zero training"], "OW": ["Open Water", "the basic cert"], "AOW": ["Advanced", "my advanced card"], "Pro": ["Divemaster", "an instructor rating"]}, noun: ["certification", "level"], ask: ["What certification do you hold?", "How qualified are you?"], say: ["I have {cert}", "I've got {cert}", "{cert} so far"], part: ["with {cert}"]}
  - {name: wants_to_see, kind: text, values: [turtles, wrecks, manta rays, soft coral, seals, caves, reef sharks, seahorses], noun: ["interest", "thing to see"], ask: ["What would you like to see?", "Anything on your wish list?"], say: ["hoping for {wants_to_see}", "I'm dying to see {wants_to_see}", "{wants_to_see} would make my trip"], part: ["with {wants_to_see}"], any: ["happy seeing anything"]}
  - {name: site, description: "Dive site", kind: venue, values: [Blue Arch, Three Sisters, Lighthouse Wall, Anchor Reef, Devil's Chimney, Coral Garden, Gannet Rock, The Pinnacles], noun: ["site", "dive spot"], ask: ["Which site?", "Where do you want to dive?"], say: ["take us to {site}", "{site} please", "we've heard great things about {site}, so there"], part: ["at {site}"], tell: ["{site} would suit you."]}
  - {name: dive_date, kind: date, noun: ["dive day", "date"], ask: ["Which day?", "When do you want to go out?"], say: ["we'd go out {dive_date}", "{dive_date} is our free day", "the boat {dive_date}"], part: ["for {dive_date}"]}
  - {name: divers, description: "People on tanks", kind: people, noun: ["number of divers", "divers"], ask: ["How many divers?", "How many are diving?"], say: ["{divers} diving", "{divers} of us on tanks", "we're {divers} divers"], part: ["for {divers} divers"]}
  - {name: snorkellers, description: "People staying at the surface", kind: count, range: [0, 5], noun: ["snorkellers", "number snorkeling"], ask: ["How many snorkellers?", "How many just snorkeling?"], say: ["{snorkellers} will just snorkel", "[my wife will snorkel|snorkellers=1]", "[nobody's snorkelling|snorkellers=0]"], part: ["plus {snorkellers} snorkelling"], any: ["any number of snorkel spots"]}
  - {name: own_kit, description: "No rental gear needed", kind: boolean, noun: ["own gear", "kit situation"], ask: ["Bringing your own kit?", "Do you have your own gear?"], yes: ["we have all our gear", "no rentals needed", "bringing my own regs and BCD"], no: ["we need to hire everything", "didn't pack any gear", "rental kit please"], part: ["[with rental gear|own_kit=False]"], any: ["our kit or yours, either way"]}
  - {name: max_depth, kind: measure, values: [18 metres, 30m, 60 feet, 12 m], noun: ["depth"], query: ["how deep is it?"], tell: ["It goes down to {max_depth}."]}
  exchanges:
  - ["", "hey! {site} {dive_date} pls, {divers} diving {snorkellers} snorkeling, [we'd need gear|own_kit=False]. we fly home {old:dive_date}", book_dive]
  - ["Viz was 25 metres at {site} yesterday and the water's 27 degrees.", "[yesss there|+site] 🐢 [how deep|?max_depth]"]
  - ["[Which site|?site]?", "did {not:site} twice already, so not there"]
  - ["{old:divers} divers, then.", "no, {divers}. I miscounted"]
  - ["[How qualified are you|?cert]?", "about 35 dives logged, I have {cert}"]
  - ["[How many divers|?divers]?", "does the boat have a loo"]
- name: SurfLessons
  description: "Surf coaching on local beaches"
  intents:
  - {name: BookLesson, description: "Book a surf lesson", transactional: true, required: [Day, Surfers, Ability], optional: [Beach, Coach, NonSwimmer], say: ["I wanna learn to surf", "surf lesson for {Surfers} {Day}", "can {Coach} take us surfing at {Beach}", "got any surf classes for someone {Ability}?"], offer: ["Fancy a surf lesson?"]}
  slots:
  - {name: Day, kind: date, noun: ["day", "lesson date"], ask: ["What day?", "When do you want to paddle out?"], say: ["{Day} looks good", "let's do {Day}", "we're around {Day}"], part: ["for {Day}"]}
  - {name: Surfers, description: "Students in the group", kind: people, range: [1, 8], noun: ["group size", "number of surfers"], ask: ["How many surfers?", "How big is the group?"], say: ["{Surfers} of us", "[me and the twins|Surfers=3]", "[only me|Surfers=1]"], part: ["for {Surfers}"]}
  - {name: Ability, description: "Current standard", kind: category, choices: {"Beginner": ["brand new", "a total novice"], "Improver": ["able to stand up", "OK in whitewater"], "Advanced": ["very experienced", "comfortable in overhead waves"]}, noun: ["ability", "level"], ask: ["How's your surfing?", "What level are you?"], say: ["I'm {Ability}", "I'd say I'm {Ability}", "{Ability}, I guess"], part: ["for someone {Ability}"]}
  - {name: Beach, kind: venue, values: [Sandy Mouth, North Point, Driftwood Cove, Long Strand, Pelican Bay, Second Beach, Porthmellin, The Spit], noun: ["beach", "break"], ask: ["Which beach?", "Where would you like to surf?"], say: ["down at {Beach}", "we're staying by {Beach} so there", "{Beach} if it's working"], part: ["at {Beach}"], any: ["wherever the waves are best"]}
  - {name: Coach, description: "Requested instructor", kind: person.other, noun: ["coach", "instructor"], ask: ["Any coach in mind?", "Which instructor?"], say: ["we'd love {Coach} again", "with {Coach}", "is {Coach} free? them please"], part: ["with {Coach}"], any: ["any coach"]}
  - {name: NonSwimmer, description: "Somebody in the group cannot swim", kind: boolean, noun: ["non-swimmer flag", "swimming ability"], ask: ["Is anyone a non-swimmer?", "Anyone who can't swim?"], yes: ["one of us can't swim", "I never learned to swim", "my youngest still needs armbands"], no: ["we can all swim", "strong swimmers, all of us", "no non-swimmers"], part: ["and [we all swim|NonSwimmer=False]"], any: ["tick the swimming box either way"]}
  - {name: MeetTime, description: "Set by the tide", kind: time, noun: ["meeting time"], query: ["what time do we show up?"], tell: ["Be there at {MeetTime}."]}
  exchanges:
  - ["", "[never touched a board|Ability=Beginner], [me + 3 mates|Surfers=4], lesson {Day}? [all decent swimmers|NonSwimmer=False]", BookLesson]
  - ["[How big is the group|?Surfers]?", "[same lot as the dive|^Surfers]"]
  - ["Swell's 3 foot and clean at {Beach}.", "[sweet, there|+Beach]. [what time|?MeetTime]"]
  - ["[Which instructor|?Coach]?", "{Coach} or {also:Coach}, both were great"]
  - ["That coach is away then.", "ah [forget the coach request|-Coach]"]
  - ["Booked for {old:Day}?", "forecast is grim, switch to {Day}"]
links: ["dive_trips.divers -> SurfLessons.Surfers"]
