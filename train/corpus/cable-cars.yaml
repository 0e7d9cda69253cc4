business: cable cars
services:
- name: Gondola_Cabins
  description: "Timed places on the cable car network linking the valley villages"
  intents:
  - {name: NextCabins, description: "Look up departures between stations", transactional: false, required: [board_at, alight_at, travel_day], optional: [step_free], offers: [departs], say: ["when does the cable car run?", "I need to get up to {alight_at}", "any cabins leaving {board_at} {travel_day}?", "how do we get over the valley without walking", "gondola times from {board_at} to {alight_at}", "what's going down to {alight_at}"], offer: ["Shall I check the departures?"]}
  - {name: ReserveCabin, description: "Reserve places on a departure", transactional: true, required: [departs, n_adults], optional: [n_kids, come_back], say: ["reserve places on that cabin", "we'll ride the {departs} one, book it", "cable car for {n_adults} adults please", "hold us seats in the gondola", "I'd like to book our ride up", "get us on the {departs}"], offer: ["Shall I reserve places?"]}
  slots:
  - {name: board_at, description: "Station where passengers get on", kind: city.origin, values: &st [Talboden, Mittelalp, Eagle Saddle, Larch Meadow, Pont Vieux, Col du Lac, Pine Hollow, Sonnegg, North Shoulder, Malga Alta, Millbrook Base, Rothorn Hut, Glacier Gate, San Rocco], noun: ["boarding station", "starting station"], ask: ["Where will you get on?", "Which station are you nearest?", "From where?"], say: ["we're getting on at {board_at}", "I'm standing at {board_at}", "leaving {board_at}", "we'll have walked to {board_at} and ride from there", "our car's parked at {board_at} so we start there"], part: ["from {board_at}", "boarding at {board_at}"]}
  - {name: alight_at, description: "Station where they get off", kind: city.destination, values: *st, noun: ["arrival station", "destination"], ask: ["Where will you get off?", "Where are you headed?", "How far up?"], say: ["we hop off at {alight_at}", "I've got to reach {alight_at}", "friends are waiting for us at {alight_at}", "{alight_at} is where we're headed", "take us down to {alight_at}"], part: ["up to {alight_at}", "for {alight_at}", "towards {alight_at}"]}
  - {name: travel_day, description: "date", kind: date, noun: ["day", "travel date"], ask: ["Which day?", "When are you riding?", "For what date?"], say: ["we ride {travel_day}", "going {travel_day}", "it's for {travel_day}", "{travel_day} I think"], part: ["{travel_day}", "travelling {travel_day}"]}
  - {name: step_free, description: "Cabin stops fully, with level boarding", kind: boolean, noun: ["level boarding", "step-free access"], ask: ["Do you need level boarding?", "Should the cabin stop for you?", "Any trouble with steps?"], yes: ["we've a double buggy", "I'm on crutches", "it needs to be step-free", "dad can't hop into a moving cabin"], no: ["steps are no bother", "we're all nimble", "no access needs", "we can jump on the moving ones"], part: ["[with a wheelchair|step_free=True]", "[no need for level boarding|step_free=False]"], any: ["either kind of cabin is fine"], query: ["is that one step-free?", "are there stairs at the station"]}
  - {name: departs, description: "Departure time", kind: time.start, noun: ["departure time", "departure"], ask: ["Which departure?", "What time do you want to go?", "When will you be at the gate?"], say: ["the {departs} cabin", "we'd leave at {departs}", "set off at {departs}", "we'll be at the gate for {departs}"], part: ["at {departs}", "leaving at {departs}"], tell: ["There's a cabin at {departs}.", "How about {departs}?"]}
  - {name: come_back, description: "Time of the return ride", kind: time.end, noun: ["return time", "ride home"], ask: ["When do you want to come back?", "What time for the ride home?", "And the return?"], say: ["home again at {come_back}", "we'll return on the {come_back}", "heading back at {come_back}", "we'd stay there till {come_back}"], part: ["returning at {come_back}", "back at {come_back}"], any: ["leave the return open, any time"]}
  - {name: n_adults, description: "full fares", kind: people, range: [1, 8], noun: ["number of adults", "full fares"], ask: ["How many adults?", "How many full fares?", "How many over fourteen?"], say: ["{n_adults} adults", "[me and a friend|n_adults=2]", "[two couples|n_adults=4]", "{n_adults} full price"], part: ["for {n_adults} adults", "{n_adults} grown-ups"]}
  - {name: n_kids, description: "half fares", kind: count, range: [0, 5], noun: ["number of children", "half fares"], ask: ["How many children?", "Any half fares?", "Little ones with you?"], say: ["{n_kids} children", "{n_kids} halves", "[no children|n_kids=0]", "[a toddler|n_kids=1] as well"], part: ["and {n_kids} kids", "with {n_kids} schoolchildren"]}
  exchanges:
  - ["", "cable car to {alight_at} {travel_day}?", NextCabins]
  - ["", "we're stuck at {board_at}, whens the next gondola out of here", NextCabins]
  - ["", "Good day. To {alight_at} from {board_at}, {travel_day}, which times there are? [My mother has a walking frame|step_free=True].", NextCabins]
  - ["There's one at {departs}.", "[we can make that|+departs]. book {n_adults} adults, {n_kids} kids, coming back {come_back}", ReserveCabin]
  - ["How about {departs}?", "bit early for teenagers"]
  - ["I have a cabin at {departs}.", "[is it level boarding on that one|?step_free]"]
  - ["[Where will you get on|?board_at]?", "whichever, let me look at the map. we're trying to get to {alight_at}"]
  - ["[Where are you headed|?alight_at]?", "{alight_at}. we went to {old:alight_at} yesterday"]
  - ["{old:board_at} to {old:alight_at}, {old:travel_day}.", "we're getting on at {board_at} actually"]
  - ["Out at {old:departs}, back at {old:come_back}, {old:n_adults} adults.", "that doesn't leave time for lunch. return at {come_back}"]
  - ["[How many adults|?n_adults]?", "{n_kids} kids and {n_adults} of us to supervise"]
  - ["The last cabin back is at {come_back}.", "[put us on that|+come_back]"]
  - ["[Little ones with you|?n_kids]?", "[none|n_kids=0]. does it sway much? I hate heights"]
  - ["[Should the cabin stop for you|?step_free]?", "[we'll take whichever comes|*step_free]"]
- name: goodsRopeway
  description: "Send supplies to and from mountain huts on the freight line"
  intents:
  - {name: sendLoad, description: "Book crates onto the goods line", transactional: true, required: [loadAt, unloadAt, runDate, crates], optional: [kgEach, sender, receiver], say: ["I've supplies to send up", "can you winch {crates} crates to {unloadAt}", "book the goods line for {runDate}", "the hut's running out of flour, we need to get some up there", "empties need to come down from {loadAt}", "no passengers, just boxes for {receiver}"], offer: ["Do you have anything for the goods line?"]}
  slots:
  - {name: loadAt, description: "origin station", kind: city.origin, values: *st, noun: ["loading station", "origin"], ask: ["Where are the crates now?", "Where do we load?", "Which end are they at?"], say: ["they're stacked at {loadAt}", "load at {loadAt}", "I'll hand them in at {loadAt}", "they go on at {loadAt}"], part: ["from {loadAt}", "ex {loadAt}"]}
  - {name: unloadAt, description: "destination station", kind: city.destination, values: *st, noun: ["unloading station", "destination"], ask: ["Where are they going?", "Where do we unload?", "Where are they needed?"], say: ["they're needed at {unloadAt}", "offload at {unloadAt}", "it's all for the kitchen at {unloadAt}", "they come off at {unloadAt}"], part: ["to {unloadAt}", "destined for {unloadAt}"]}
  - {name: runDate, description: "day of carriage", kind: date, noun: ["date", "run day"], ask: ["Which day's run?", "When should they go?", "When are they ready?"], say: ["send them {runDate}", "they're ready {runDate}", "on the run {runDate}", "{runDate} if there's room"], part: ["{runDate}", "going {runDate}"]}
  - {name: crates, description: "Number of containers", kind: count, noun: ["number of crates", "crate count"], ask: ["How many crates?", "How many pieces?", "How many are we lifting?"], say: ["{crates} crates", "there are {crates} boxes", "{crates} pieces in all", "I've packed {crates}"], part: ["{crates} crates", "in {crates} boxes"]}
  - {name: kgEach, description: "Kilos per container", kind: count, values: ["8", "10", "12", "15", "18", "twenty", "22", "25", "thirty", "35", "40", "six"], noun: ["weight per crate", "kilos each"], ask: ["How heavy is each?", "Kilos per crate?", "What does one weigh?"], say: ["{kgEach} kilos each", "every one weighs {kgEach}", "{kgEach} kg a box", "about {kgEach} apiece"], part: ["at {kgEach} kg each", "of {kgEach} kilos"]}
  - {name: sender, description: "Consignor", kind: person, noun: ["sender", "your name"], ask: ["Who's sending?", "Who hands them in?", "Your name?"], say: ["they're from {sender}", "I'm {sender}", "{sender} is dropping them off", "sent by {sender}"], part: ["from {sender}", "on behalf of {sender}"]}
  - {name: receiver, description: "Consignee", kind: person.other, noun: ["recipient", "consignee"], ask: ["Who takes them off?", "Who are they for?", "Who signs at the far end?"], say: ["{receiver} will unload", "they're for {receiver}", "the warden, {receiver}, is expecting them", "mark them attention {receiver}"], part: ["for {receiver}", "addressed to {receiver}"]}
  exchanges:
  - ["", "{sender} at the dairy. {crates} crates, {kgEach} kg each, {loadAt} to {unloadAt} {runDate}, {receiver} will sign", sendLoad]
  - ["", "got gas bottles sitting at {loadAt} that need shifting", sendLoad]
  - ["", "{receiver} needs these groceries at {unloadAt}, can they go on the wire", sendLoad]
  - ["[How many crates|?crates]?", "{crates} of {kgEach} kilos"]
  - ["[How heavy is each|?kgEach]?", "{kgEach}, and there's {crates} of them"]
  - ["{old:crates} crates at {old:kgEach} kg.", "nearly, it's {kgEach} in each"]
  - ["From {old:sender} for {old:receiver}, going to {old:unloadAt}.", "{old:receiver} is off sick, {receiver} will meet it"]
  - ["[Who are they for|?receiver]?", "{receiver}, from {sender}"]
  - ["[Where do we load|?loadAt]?", "[where we're getting on|^loadAt], [same day as us|^runDate]"]
  - ["The line is being greased then. There's room {runDate}.", "[the cheese will keep, ok|+runDate]"]
  - ["[Where are they needed|?unloadAt]?", "one sec, radio's going"]
  - ["We could stop at {unloadAt}.", "that's an hour's carry from the hut though"]
  - ["Loading {old:loadAt}, unloading {old:unloadAt}.", "Sorry, not {old:unloadAt}. {unloadAt}."]
  - ["[Your name|?sender]?", "{sender}. my grandfather Josef helped build this line in 1962 you know"]
links:
- "Gondola_Cabins.board_at -> goodsRopeway.loadAt"
- "Gondola_Cabins.alight_at -> goodsRopeway.unloadAt"
- "Gondola_Cabins.travel_day -> goodsRopeway.runDate"
- "goodsRopeway.loadAt -> Gondola_Cabins.board_at"
- "goodsRopeway.unloadAt -> Gondola_Cabins.alight_at"
- "goodsRopeway.runDate -> Gondola_Cabins.travel_day"
