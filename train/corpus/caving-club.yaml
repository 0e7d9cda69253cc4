business: caving trips
services:
- name: UndergroundTrips
  description: "Instructor-led caving for beginners and improvers"
  intents:
  - {name: search_caves, description: "Find a trip. All filters are optional.", transactional: false, required: [trip_date], optional: [wet, squeezes, ropework], offers: [cave, hours_under], say: ["I'd like to try caving", "what trips go underground {trip_date}?", "any potholing with {ropework}", "we want to go spelunking", "which caves can you take us down", "looking for an adventure below ground"], offer: ["Shall I look for a trip?"]}
  - {name: book_trip, description: "Book places on a trip", transactional: true, required: [cave, n_adult], optional: [n_u18, meet_time], say: ["book the trip", "take us down {cave}", "{n_adult} adults for {cave} please", "we're in, reserve it", "put our names down for the descent", "sign us up to meet at {meet_time}"], offer: ["Would you like to book it?"]}
  slots:
  - {name: trip_date, description: "Day of the trip", kind: date, noun: ["date", "trip day"], ask: ["Which day?", "When are you in the area?", "When do you want to go down?"], say: ["we're around {trip_date}", "{trip_date} if possible", "we'd go down {trip_date}", "only {trip_date} works"], part: ["{trip_date}", "for {trip_date}"]}
  - {name: wet, description: "Route goes through water", kind: boolean, noun: ["water", "wet sections"], ask: ["Do you want a wet cave?", "Fancy some wading?", "Would you like a streamway?"], yes: ["we want waterfalls", "the wetter the better", "I'd love to wade an underground river", "a good soaking please"], no: ["I can't swim so keep it dry", "no water", "I refuse to get my hair wet", "a dry cave"], part: ["[with a streamway|wet=True]", "[that stays dry|wet=False]"], any: ["wet or dry, we'll take either"], query: ["is it wet down there?", "would we have to swim"]}
  - {name: squeezes, description: "Route has tight sections", kind: boolean, noun: ["squeezes", "tight sections"], ask: ["Do you want squeezes?", "Keen on tight spaces?", "Should there be crawling?"], yes: ["we love a tight crawl", "the kids want to wriggle through things", "plenty of squeezes", "I want to be on my belly"], no: ["I'm a bit claustrophobic", "walking height throughout", "I'm too broad for tight bits", "no crawling"], part: ["[with some crawls|squeezes=True]", "[with nothing tight|squeezes=False]"], any: ["tight or roomy, no preference"], query: ["are there any squeezes?", "is it tight"]}
  - {name: ropework, description: "Vertical content", kind: category, choices: {none: ["no drops at all", "feet on the floor throughout", "level going"], ladder: ["some rungs to climb", "a wire ladder or two", "laddered pitches"], srt: ["big abseils", "a proper rappel", "dangling down a shaft"]}, noun: ["ropework", "vertical content"], ask: ["How vertical?", "How are you with heights?", "Any ropework?"], say: ["we'd like {ropework}", "one with {ropework}", "I'm hoping for {ropework}", "{ropework} for us"], part: ["with {ropework}", "involving {ropework}"], any: ["ropes or not, don't mind"]}
  - {name: cave, description: "Cave name", kind: venue, values: [Long Churn, Goatchurch, Giant's Hole, Swildon's, Porth yr Ogof, Raccoon Pit, Bull Pot, Whispering Sink, Carlswark, Laurel Run, Smugglers' Rift, Yordas], noun: ["cave", "system"], ask: ["Which cave?", "Which hole takes your fancy?", "Where do you want to go down?"], say: ["we'll do {cave}", "{cave} please", "I've heard great things of {cave}, that one", "down {cave}"], part: ["into {cave}", "down {cave}"], tell: ["How about {cave}?", "{cave} fits the bill."]}
  - {name: n_adult, description: "18+", kind: people, range: [1, 8], noun: ["number of adults", "adults"], ask: ["How many adults?", "How many are 18 or older?", "How many leaders or parents?"], say: ["{n_adult} adults", "{n_adult} scout leaders", "[me and my brother, both in our thirties|n_adult=2]", "{n_adult} parents"], part: ["for {n_adult} adults", "with {n_adult} teachers"]}
  - {name: n_u18, description: "minors", kind: count, range: [0, 8], noun: ["number of under-18s", "minors"], ask: ["How many under 18?", "Any youngsters?", "How many need a consent form?"], say: ["{n_u18} kids", "{n_u18} cubs", "[we're all adults|n_u18=0]", "{n_u18} pupils"], part: ["and {n_u18} teens", "with {n_u18} children"]}
  - {name: meet_time, description: "Time at the lay-by", kind: time.start, noun: ["meeting time", "start"], ask: ["What time shall we meet?", "When can you get there?", "Start time?"], say: ["meet at {meet_time}", "we'll be there by {meet_time}", "{meet_time} start", "can't get there before {meet_time}"], part: ["meeting at {meet_time}", "from {meet_time}"], any: ["any start time"]}
  - {name: hours_under, description: "Time underground", kind: duration, noun: ["time underground", "duration"], query: ["how long are we down there?", "how long does it take"], tell: ["It takes {hours_under}."]}
  exchanges:
  - ["", "caving {trip_date}, [happy to get drenched, in fact we insist|wet=True], but [nothing I could get stuck in|squeezes=False], {ropework}", search_caves]
  - ["", "Hello, we are {n_u18} students and {n_adult} teachers and we like to book {cave}, meeting {meet_time}", book_trip]
  - ["How about {cave}? It takes {hours_under}.", "[yep that one|+cave], book {n_adult} adults", book_trip]
  - ["{cave} has beautiful formations.", "[is it wet|?wet]? [any tight bits|?squeezes]?"]
  - ["There's {cave}.", "wasn't someone rescued from there on the news"]
  - ["[Do you want a wet cave|?wet]?", "[don't mind|*wet], but [there has to be crawling|squeezes=True]"]
  - ["[Keen on tight spaces|?squeezes]?", "[I panic in lifts|squeezes=False]"]
  - ["[How vertical|?ropework]?", "[any|*ropework]. [just no water|wet=False]"]
  - ["[How many adults|?n_adult]?", "{n_adult}, plus {n_u18} scouts"]
  - ["{old:n_adult} adults, {old:n_u18} under-18s, {old:cave}.", "recount, {n_adult} adults"]
  - ["The instructor suggests {meet_time}.", "[fine by us|+meet_time]. [how long underground|?hours_under]"]
  - ["[Which day|?trip_date]?", "my husband thinks I've gone mad, by the way"]
  - ["I'm only showing dry caves.", "[you can drop that condition|-wet]"]
  - ["Nothing runs {old:trip_date}.", "try {trip_date} then"]
- name: surface_callout
  description: "Lodge a trip plan so that rescue is alerted if an independent party is overdue"
  intents:
  - {name: lodge_plan, description: "Register where a party is going and when it is due out", transactional: true, required: [entrance, date, time_in, time_out], optional: [exit, leader, home_contact], say: ["I want to leave a callout", "we're going down on our own and someone should know", "log our trip plan for {date}", "raise the rescue if we're not out by {time_out}", "register a through trip coming out at {exit}", "file a plan, we're entering by {entrance}"], offer: ["Do you want to lodge a trip plan?"]}
  slots:
  - {name: entrance, description: "Where the party goes in", kind: venue, values: &e [Lancaster Hole, County Pot, Top Sink, Valley Entrance, Wretched Rabbit, Bar Pot, Stream Passage, Cwm Dwr, Main Shaft, Dolly Tubs, Cow Pot, Quarry Adit, Simpson's], noun: ["entrance", "way in"], ask: ["Where are you going in?", "Which entrance?", "Where do you leave daylight?"], say: ["in by {entrance}", "we're dropping down {entrance}", "we'll descend {entrance}", "starting at {entrance}"], part: ["from {entrance}", "entering at {entrance}"]}
  - {name: exit, description: "Where it comes out, if different", kind: venue, values: *e, noun: ["exit", "way out"], ask: ["Where will you come out?", "Which exit?", "Where do you see daylight again?"], say: ["out by {exit}", "we'll surface at {exit}", "climbing out of {exit}", "we should pop up at {exit}"], part: ["through to {exit}", "emerging at {exit}"]}
  - {name: date, description: "Day", kind: date, noun: ["date", "day"], ask: ["Which day?", "When's the trip?", "What date is this for?"], say: ["it's {date}", "we go {date}", "the trip's {date}", "log it for {date}"], part: ["{date}", "for {date}"]}
  - {name: time_in, description: "Going underground", kind: time.start, noun: ["time in", "descent time"], ask: ["When do you go under?", "Time in?", "When are you starting?"], say: ["going under at {time_in}", "down at {time_in}", "we lose signal at {time_in}", "kitted up and in by {time_in}"], part: ["in at {time_in}", "from {time_in}"]}
  - {name: time_out, description: "Overdue after this", kind: time.end, noun: ["callout time", "time out"], ask: ["When should we start to worry?", "Time out?", "When are you due back up?"], say: ["up by {time_out}", "worry after {time_out}", "if you've heard nothing by {time_out}, send help", "we'll have surfaced at {time_out}"], part: ["out by {time_out}", "until {time_out}"]}
  - {name: leader, description: "Person leading underground", kind: person, noun: ["leader", "party leader"], ask: ["Who's leading?", "Who's in charge below?", "Whose party is it?"], say: ["{leader} is leading", "I'm taking them down, {leader}", "it's {leader}'s trip", "{leader} goes first"], part: ["led by {leader}", "under {leader}"]}
  - {name: home_contact, description: "Person staying on the surface", kind: person.other, noun: ["surface contact", "home contact"], ask: ["Who's staying up top?", "Who do we ring first?", "Who's waiting at home?"], say: ["{home_contact} is staying up top", "check with {home_contact} first", "{home_contact} will be at home", "tell {home_contact} if we're late"], part: ["with {home_contact} on the surface", "notifying {home_contact}"]}
  exchanges:
  - ["", "callout for {date}: {entrance} to {exit}, down {time_in}, up {time_out}, {leader} leading, {home_contact} at the hut", lodge_plan]
  - ["", "please log that we'll be coming out of {exit} by {time_out}", lodge_plan]
  - ["[Which entrance|?entrance]?", "depends who's rigged what. exit is {exit} either way"]
  - ["[Where will you come out|?exit]?", "{exit}, having gone in {entrance}"]
  - ["In at {old:entrance}, out at {old:exit}.", "too much water there, we'll go in by {entrance}"]
  - ["{old:date}, {old:time_in} to {old:time_out}.", "give us till {time_out}, we've a slow one"]
  - ["[Time in|?time_in]?", "{time_in} ish and out {time_out}"]
  - ["For that route I'd set the callout at {time_out}.", "[sensible|+time_out]"]
  - ["[Who's leading|?leader]?", "{home_contact} has a bad knee and is staying up, so {leader}"]
  - ["Leader {old:leader}, surface contact {old:home_contact}.", "ring {home_contact} instead, the other's away"]
  - ["[Who do we ring first|?home_contact]?", "not {not:home_contact}, she'd panic"]
  - ["Remember to tell us when you're out.", "yes, we forgot once and found 12 rescuers in the car park"]
  - ["Exit is {old:exit}.", "[remove the exit|-exit], we'll just turn round"]
  - ["[When's the trip|?date]?", "[same day as the guided one|^date]"]
links:
- "UndergroundTrips.trip_date -> surface_callout.date"
- "surface_callout.date -> UndergroundTrips.trip_date"
