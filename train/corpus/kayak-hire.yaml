business: kayak hire
services:
- name: paddle_hire
  description: "Find a riverside base and hire kayaks by the hour"
  intents:
  - {name: find_base, description: "Search for hire bases", transactional: false, required: [town], optional: [craft, calm_water], offers: [base, hourly], say: ["where can I hire kayaks?", "we fancy getting out on the water near {town}", "who rents {craft} around {town}", "looking for somewhere to paddle", "is there a canoe place in {town}?", "I want to go kayaking but don't own one"], offer: ["Shall I look for a hire base?"]}
  - {name: hire_boats, description: "Reserve boats at a base", transactional: true, required: [base, day, out_at, back_by], optional: [n_boats], say: ["reserve the kayaks", "hold {n_boats} boats for us at {base}", "can we take boats out {day} at {out_at}", "I'd like to book a paddle with {base}", "put some boats aside for us", "we want kayaks until {back_by}"], offer: ["Want me to reserve boats there?", "Shall I hold some kayaks?"]}
  slots:
  - {name: town, description: "area to search", kind: city, noun: ["town", "area"], ask: ["Near which town?", "Where are you staying?", "Whereabouts do you want to paddle?"], say: ["we're staying in {town}", "somewhere around {town}", "{town} or close by", "not too far from {town}"], part: ["near {town}", "in the {town} area"]}
  - {name: base, description: "Name of the hire centre", kind: venue, values: [Otter Landing, Mill Weir Canoes, The Paddle Shack, Heron Reach, Big Eddy Outfitters, Kingfisher Kayaks, Willow Bend, Two Rivers Hire, Driftwood Dock, Blue Blade, Lazy Current, Tanner's Slip], noun: ["hire base", "centre"], ask: ["Which base?", "Who do you want to hire from?", "Which outfit did you pick?"], say: ["we'll use {base}", "{base} looked good", "hire from {base}", "my brother recommends {base} so go with them"], part: ["at {base}", "from {base}"], tell: ["How about {base}?", "{base} has boats free.", "There's {base}, right by the bridge."]}
  - {name: craft, description: "boat type", kind: category, choices: {single: ["solo kayaks", "one-seaters", "a boat each"], tandem: ["doubles", "two-seaters", "boats we can share in pairs"], canoe: ["open canoes", "Canadians", "the open sort you kneel in"], sup: ["paddleboards", "the ones you stand on", "stand-up boards"]}, noun: ["boat type", "kind of craft"], ask: ["What sort of boat?", "Singles, tandems, canoes or boards?", "What would you like to paddle?"], say: ["we'd like {craft}", "{craft} if they have them", "has to be {craft}", "the kids voted for {craft}"], part: ["with {craft}", "that has {craft}"], any: ["anything that floats", "not fussy about the boat"]}
  - {name: calm_water, description: "Only flat, sheltered water", kind: boolean, noun: ["calm water", "flat water"], ask: ["Do you need calm water?", "Should I stick to gentle stretches?", "Do you want to avoid rapids?"], yes: ["flat water only", "we're nervous beginners so nothing choppy", "no rapids please", "the gentler the better"], no: ["we're after some rapids", "not flat water, that's boring", "give us white water", "we want it rough"], part: ["[on a gentle stretch|calm_water=True]", "[with some rapids|calm_water=False]"], any: ["rough or smooth, we don't mind"], query: ["is the water calm there?", "are there any rapids on that bit"]}
  - {name: day, description: "hire date", kind: date, noun: ["day", "hire date"], ask: ["Which day?", "When do you want the boats?", "What date is the paddle?"], say: ["we'd go out {day}", "{day} is our free day", "make it {day}", "hoping to paddle {day}"], part: ["for {day}", "{day}"]}
  - {name: out_at, description: "When the boats go out", kind: time.start, noun: ["launch time", "start time"], ask: ["What time do you want to launch?", "When will you set off?", "From what time?"], say: ["on the water at {out_at}", "we'd push off at {out_at}", "we can get there for {out_at}", "have them ready by {out_at}"], part: ["from {out_at}", "launching at {out_at}"]}
  - {name: back_by, description: "When the boats are handed in", kind: time.end, noun: ["return time", "finish time"], ask: ["When will you be back?", "Until what time?", "When should we start worrying about you?"], say: ["we'll be in by {back_by}", "keep them till {back_by}", "off the water at {back_by}", "we have to be done by {back_by}"], part: ["until {back_by}", "back at {back_by}"]}
  - {name: n_boats, description: "boats, not people", kind: count, range: [1, 8], noun: ["number of boats", "boat count"], ask: ["How many boats?", "How many should we get off the rack?", "How many kayaks is that?"], say: ["{n_boats} boats", "we need {n_boats} kayaks", "[a single boat|n_boats=1] will do", "get {n_boats} of them ready"], part: ["for {n_boats} boats", "taking {n_boats} kayaks"]}
  - {name: hourly, description: "Rate per boat per hour", kind: money, noun: ["hourly rate", "price"], query: ["how much an hour?", "what do they charge"], tell: ["They charge {hourly} an hour.", "It's {hourly} per boat."]}
  exchanges:
  - ["", "We live in {old:town} but we're on holiday in {town} and want to hire {craft}. [Nothing with rapids|calm_water=True]", find_base]
  - ["", "hi, {base} {day}, {out_at} til {back_by}, {n_boats} kayaks pls", hire_boats]
  - ["How about {base}? They charge {hourly}.", "[that'll do nicely|+base], book us in until {back_by}", hire_boats]
  - ["I found {base}.", "[is it calm there|?calm_water]? just curious"]
  - ["There's {base}, ten minutes from you.", "hmm the reviews say the boats leak"]
  - ["So that's out at {old:out_at} and back at {old:back_by}, {old:n_boats} boats.", "nearly, we won't be in until {back_by}"]
  - ["{old:day}, {old:out_at} to {old:back_by}. Correct?", "Sorry, not {old:out_at}. {out_at}."]
  - ["[From what time|?out_at]?", "don't know yet, but we must be finished by {back_by}"]
  - ["[How many boats|?n_boats]?", "there's 9 of us but some only want to watch, so {n_boats}"]
  - ["The river is busy early, but I could have them ready at {out_at}.", "[we could manage that|+out_at]"]
  - ["[What sort of boat|?craft]?", "[whatever they've got|*craft] so long as [the water's dead flat|calm_water=True]"]
  - ["[Which day|?day]?", "last time I went I fell in twice and lost my sunglasses"]
  - ["[Do you want to avoid rapids|?calm_water]?", "[avoid them? they're the whole point|calm_water=False]"]
  - ["[When will you be back|?back_by]?", "{back_by}, if we are starting {out_at}. And [what is price for one hour|?hourly]?"]
- name: RiverShuttle
  description: "Trailer that carries paddlers and their boats between river access points"
  intents:
  - {name: bookShuttle, description: "Reserve places on the boat trailer", transactional: true, required: [from, to, date], optional: [adults, kids, ownBoats], say: ["we need the shuttle", "can the trailer take us up to {to}", "how do we get back upstream after? book us something", "fetch us and the boats from {from}", "our car will be at the wrong end of the river, can you help", "shuttle {from} to {to} {date}"], offer: ["Do you need the shuttle as well?"]}
  slots:
  - {name: from, description: "where the trailer meets you", kind: city.origin, values: &pts [Kerne Bridge, Symonds Yat, Glasbury, Hoarwithy, Miller's Ford, Skinners Falls, Pooley Bridge, Dingmans Ferry, Cedar Flats, Bigsweir, Lock Nine, Grandtully, Redbrook, Narrowsburg], noun: ["meeting point", "pickup point"], ask: ["Where should the trailer meet you?", "Where will you be waiting?", "Where from?"], say: ["we'll be waiting at {from}", "collect us at {from}", "we come off the river at {from} so meet us there", "you'll find us at {from}"], part: ["from {from}", "starting at {from}"]}
  - {name: to, description: "where it drops you", kind: city.destination, values: *pts, noun: ["drop-off point", "destination"], ask: ["Where shall we drop you?", "Where do you need to end up?", "Where to?"], say: ["run us up to {to}", "we need to get back to our car at {to}", "let us off at {to}", "heading for {to}"], part: ["up to {to}", "as far as {to}"]}
  - {name: date, description: "day of the run", kind: date, noun: ["shuttle date", "day"], ask: ["Which day do you need it?", "When is this for?", "What date?"], say: ["we need the trailer {date}", "it's {date}", "{date} please", "the lift is for {date}"], part: ["for {date}", "{date}"]}
  - {name: adults, description: "16 and over", kind: people, range: [1, 8], noun: ["number of adults", "adult count"], ask: ["How many adults?", "How many are over sixteen?", "How many full fares?"], say: ["{adults} adults", "{adults} grown-ups", "[my wife and me|adults=2]", "[I'm the only adult|adults=1]"], part: ["for {adults} adults", "with {adults} grown-ups"]}
  - {name: kids, description: "under 16", kind: count, range: [0, 6], noun: ["number of children", "child count"], ask: ["How many children?", "Any youngsters?", "How many are under sixteen?"], say: ["{kids} children", "we've {kids} little ones", "[no kids|kids=0]", "[our ten year old|kids=1] is coming"], part: ["plus {kids} kids", "and {kids} juniors"]}
  - {name: ownBoats, description: "True if the boats are the customer's rather than hired", kind: boolean, noun: ["own boats", "private boats"], ask: ["Are the boats your own?", "Are you bringing private boats?", "Do the kayaks belong to you?"], yes: ["they're our own boats", "I built the canoe myself", "we're bringing ours from home", "we bought them last spring"], no: ["they're hired", "the boats are yours", "we're in rentals", "we don't own any"], part: ["[with our own kayaks|ownBoats=True]", "[with hire boats|ownBoats=False]"], query: ["do you carry private boats?"]}
  - {name: fare, description: "per head", kind: money, noun: ["fare", "shuttle price"], query: ["what's the fare?", "how much is the shuttle"], tell: ["It's {fare} a head."]}
  exchanges:
  - ["", "Leaving the car at {to} and paddling down to {from}, so we need bringing back {date}. {adults} adults, {kids} kids, [our own canoes|ownBoats=True]", bookShuttle]
  - ["", "need the trailer to {to}", bookShuttle]
  - ["", "is there a shuttle out of {from}? put us on it", bookShuttle]
  - ["[Where from|?from]?", "not sure how far we'll get. it's {to} we have to get back to"]
  - ["[Where to|?to]?", "{to}, from {from}"]
  - ["[Which day do you need it|?date]?", "[same day as the boats|^date]"]
  - ["{old:from} to {old:to}, {old:adults} adults and {old:kids} children.", "make that {kids} children, the rest is right"]
  - ["We'll meet you at {old:from} and take you to {old:to}.", "no no, drop us at {to}"]
  - ["The lane is flooded there. The driver could meet you at {from} instead.", "[I suppose we can paddle on a bit|+from]"]
  - ["[How many adults|?adults]?", "[me, my sister and her husband|adults=3], then [the twins|kids=2] who are 8"]
  - ["[Any youngsters|?kids]?", "[not this time|kids=0], they're at their nan's"]
  - ["Anything else?", "[would you take a privately owned boat|?ownBoats]? I'm thinking of buying one someday"]
  - ["We have space {date}.", "let me ask the others first"]
  - ["[Do the kayaks belong to you|?ownBoats]?", "[nah rented|ownBoats=False]. [whats it cost|?fare]"]
links:
- "paddle_hire.day -> RiverShuttle.date"
- "RiverShuttle.date -> paddle_hire.day"
