business: clock and watch repair
services:
- name: ClockHouseCall
  description: "Horologists who attend clocks too big or fragile to travel"
  intents:
  - {name: find_horologist, description: "Find a clock repairer in a town", transactional: false, required: [town], optional: [clock_style], offers: [horologist], say: ["who mends clocks around {town}?", "I need somebody who understands {clock_style}", "is there a clockmaker who does house calls", "looking for a horologist", "the clock in the hall needs an expert, who is there", "anyone near {town} good with pendulums"], offer: ["Shall I look for a clockmaker near you?"]}
  - {name: book_house_call, description: "Have the horologist visit", transactional: true, required: [horologist, house, call_date, owner], optional: [complaint, clock_style], say: ["ask {horologist} to come and see the clock", "book a house call {call_date}", "have them out to {house}", "let's get it ticking again, arrange the visit", "I'd like the clock seen at home", "set up a visit, {complaint}"], offer: ["Shall I arrange a house call?"]}
  slots:
  - {name: town, description: "Town to search around", kind: city, noun: ["town", "area"], ask: ["Which town?", "Where are you based?", "What's your nearest big place?"], say: ["I'm just outside {town}", "near {town}", "we live in {town}", "{town} or thereabouts"], part: ["in {town}", "around {town}"]}
  - {name: clock_style, description: "Type of clock", kind: category, choices: {"longcase": ["a grandfather clock", "a six-foot floor-standing clock", "a tall-case clock"], "mantel": ["a mantel clock", "a clock that sits over the fireplace", "a carriage clock"], "wall": ["a hanging regulator", "a wall clock", "an old station dial"], "cuckoo": ["a cuckoo clock", "a Black Forest clock", "a clock with a little bird that pops out"]}, noun: ["type of clock", "clock style"], ask: ["What kind of clock?", "What does it look like?", "Does it stand, sit or hang?"], say: ["it's {clock_style}", "I have {clock_style}", "Dad left me {clock_style}", "we're talking about {clock_style}"], part: ["for {clock_style}", "to see {clock_style}"]}
  - {name: horologist, description: "Repairer's name", kind: person.other, values: ["Mr Pettigrew", "Ilse Brandt", "Anselm", "Joyce Tan", "Barnaby", "Ms Okoro", "Viktor Halas", "Edwin", "Nuala Keane", "Farid", "Mrs Lockyer", "Tom Ashgrove"], noun: ["horologist", "clockmaker"], ask: ["Which clockmaker?", "Who would you like to come?", "Do you have someone in mind?"], say: ["I'd trust {horologist} with it", "get {horologist}", "{horologist} has worked on it before, so them", "let {horologist} have a look"], part: ["with {horologist}", "by {horologist}"], tell: ["How about {horologist}?", "{horologist} has forty years at the bench.", "I can recommend {horologist}."]}
  - {name: owner, description: "Name of the clock's owner", kind: person, noun: ["name", "owner's name"], ask: ["May I take your name?", "Whose clock is it?", "Who will they be visiting?"], say: ["I am {owner}", "it's mine, {owner}", "they'll be visiting {owner}", "{owner} is the name"], part: ["for {owner}", "belonging to {owner}"]}
  - {name: house, description: "House name or street address", kind: address, values: ["Thornfield, Church Walk", "The Dower House", "11 Minster Yard", "Glebe Farm, Nether End", "480 Chestnut Hill Road", "Pilgrims, The Street", "2 Almshouse Lane", "Larchwood", "39 Regency Square", "The White House, Ferry Road", "Bell Cottage", "1625 Monroe Street"], noun: ["address", "house"], ask: ["Your address?", "Where does the clock live?", "What's the house called, or its number?"], say: ["it's at {house}", "we're {house}", "the house is {house}", "tell them {house}"], part: ["at {house}", "out at {house}"]}
  - {name: call_date, description: "Day of the house call", kind: date, noun: ["date", "day of the call"], ask: ["Which day?", "When would be convenient?", "When are you at home?"], say: ["{call_date} would be convenient", "I shall be in {call_date}", "try for {call_date}", "they could call {call_date}"], part: ["{call_date}", "for {call_date}"]}
  - {name: complaint, description: "How the clock misbehaves", kind: text, values: ["it stops after ten minutes", "it strikes thirteen", "the pendulum has fallen off", "it gains an hour a day", "the weight line snapped", "the chime is out of step", "the hands catch on each other", "it won't wind", "the tick is uneven", "the moon dial is stuck", "it whirs but never strikes", "it dies at five to twelve"], noun: ["problem", "fault"], ask: ["What's the matter with it?", "How is it misbehaving?", "What should I tell them to expect?"], say: ["{complaint}", "ever since we moved it {complaint}", "the trouble is that {complaint}", "lately {complaint}"], part: ["because {complaint}", "as {complaint}"]}
  exchanges:
  - ["", "We've just moved to {town} with {clock_style} and don't know anyone who could look after it. Any names?", find_horologist]
  - ["", "This is {owner} of {house}. Would {horologist} kindly call {call_date}? It is {clock_style} and {complaint}.", book_house_call]
  - ["How about {horologist}? Trained in Switzerland, and only a few miles away.", "[that sounds just the person|+horologist]. could they come {call_date}", book_house_call]
  - ["There's {horologist}.", "oh dear no, we fell out years ago. who else?"]
  - ["I found {horologist} and {also:horologist}.", "[the latter please|+horologist]"]
  - ["I can recommend {horologist}.", "are they insured? it's 200 years old"]
  - ["[Whose clock is it?|?owner]", "Dial says John Wyke of Liverpool but he's long dead! It's mine, {owner}"]
  - ["[Who would you like to come?|?horologist]", "{owner} here, and I'd like {horologist}"]
  - ["[How is it misbehaving?|?complaint]", "[it bongs four times at 2 o'clock|complaint], drives my wife up the wall"]
  - ["[Which town?|?town]", "clock was made in {old:town}, but we're in {town}"]
  - ["To confirm, {old:horologist} will see {old:owner} at {old:house} {old:call_date}.", "Sorry, not {old:horologist}. {horologist}."]
  - ["The first free day is {call_date}. Please don't wind it in the meantime.", "[very well|+call_date]"]
  - ["[Where does the clock live?|?house]", "on the landing. oh you mean the address, {house}"]
  - ["[When are you at home?|?call_date]", "most days bar {not:call_date}"]
- name: watch_bench
  description: "Wristwatch servicing at the shop counter"
  intents:
  - {name: book_watch_in, description: "Reserve bench time for a watch", transactional: true, required: [brand, work, drop_day, name], optional: [pickup_day, seal_test, tel], say: ["my watch needs {work}", "can I bring in my {brand}", "the one on my wrist has packed up", "I'd like to drop a wristwatch off {drop_day}", "do you have room on the bench for a {brand}", "watch repair please"], offer: ["Would you like to book a watch in?"]}
  - {name: cancel_watch_job, description: "Cancel a bench booking", transactional: true, required: [ticket], say: ["cancel my watch repair", "I won't be bringing the watch after all", "tear up ticket {ticket}", "I've sold the wristwatch so free up the slot", "don't do the watch", "take me off the bench list"], offer: ["Shall I cancel the watch job?"]}
  slots:
  - {name: brand, description: "watch maker", kind: item, values: ["Seiko", "Omega", "Tissot", "Hamilton", "Raymond Weil", "Longines", "Citizen", "Christopher Ward", "Timex", "Tudor", "Oris", "Frederique Constant"], noun: ["brand", "make"], ask: ["What make?", "What name is on the dial?", "Who made it?"], say: ["it's a {brand}", "dial says {brand}", "my dad's {brand}", "made by {brand}"], part: ["on my {brand}", "for a {brand}"]}
  - {name: name, description: "customer name", kind: person, noun: ["name", "customer name"], ask: ["What name for the envelope?", "And you are?", "Who'll be bringing it in?"], say: ["I'm {name}", "write {name} on the envelope", "it's for {name}", "{name}, that's me"], part: ["under {name}", "from {name}"]}
  - {name: work, description: "job type", kind: category, choices: {"battery": ["a new battery", "a fresh cell", "the dead battery swapped"], "crystal": ["new glass", "the cracked face replaced", "a new crystal"], "strap": ["a new band", "a couple of links taking out", "the buckle fixing"], "full service": ["a complete overhaul", "stripping, cleaning and oiling", "a full service"]}, noun: ["job", "work needed"], ask: ["What does it need?", "What are we doing to it?", "Battery, crystal, strap or a service?"], say: ["it needs {work}", "I think it wants {work}", "I'm after {work}", "just {work}"], part: ["for {work}", "needing {work}"]}
  - {name: drop_day, description: "day it is handed in", kind: date.start, noun: ["drop-off day", "hand-in date"], ask: ["When will you bring it?", "What day are you coming in?", "When do we get it?"], say: ["I'll hand it in {drop_day}", "I can leave it with you {drop_day}", "dropping off {drop_day}", "you'll have it {drop_day}"], part: ["in {drop_day}", "dropped off {drop_day}"]}
  - {name: pickup_day, description: "day it is collected", kind: date.end, noun: ["pickup day", "collection day"], ask: ["When will you collect?", "When do you want it back on your wrist?", "And coming back for it when?"], say: ["I'll fetch it {pickup_day}", "I'd come back for it {pickup_day}", "I want to wear it {pickup_day}", "have it ready {pickup_day}"], part: ["out {pickup_day}", "ready {pickup_day}"], any: ["I'll collect whenever it's done"]}
  - {name: seal_test, description: "reseal and pressure test afterwards", kind: boolean, noun: ["pressure test", "reseal"], ask: ["Do you want it pressure tested?", "Do you swim in it?", "Does it need to stay waterproof?"], yes: ["I wear it in the pool every morning", "it goes diving with me", "make sure it's watertight after", "I never take it off, even in the shower"], no: ["it never goes near water", "skip the reseal", "it's a dress watch, stays bone dry", "don't bother testing the seals"], part: ["[resealed for swimming|seal_test=True]", "[without the pressure test|seal_test=False]"]}
  - {name: tel, description: "phone", kind: phone, noun: ["phone number", "number"], ask: ["Phone number?", "Where do we text when it's ready?", "How can we reach you?"], say: ["text {tel}", "my number's {tel}", "buzz me on {tel}", "{tel} gets me"], part: ["on {tel}", "phone {tel}"]}
  - {name: ticket, description: "repair ticket no.", kind: code, noun: ["ticket number", "ticket"], ask: ["Ticket number?", "What's printed on your stub?", "Which repair is it?"], say: ["stub says {ticket}", "ticket {ticket}", "it's number {ticket}", "the slip has {ticket} on it"], part: ["ticket {ticket}", "stub {ticket}"]}
  exchanges:
  - ["", "{name} here, my {brand} needs {work}. I'd drop it {drop_day} and collect {pickup_day}. [I surf in it|seal_test=True]. {tel}", book_watch_in]
  - ["The house call is arranged. Anything else?", "while I think of it my wristwatch wants {work}", book_watch_in]
  - ["", "pls cancel {ticket}, watch started going again by itself", cancel_watch_job]
  - ["[What name is on the dial?|?brand]", "{brand}. mine's {name} if you need that too"]
  - ["[And you are?|?name]", "{name}, with the {brand}"]
  - ["[When will you bring it?|?drop_day]", "I need it back {pickup_day}, so {drop_day}"]
  - ["[And coming back for it when?|?pickup_day]", "{pickup_day} on my way home"]
  - ["So it's in {old:drop_day} and out {old:pickup_day}, for {old:work}. Correct?", "not quite, I can't fetch it until {pickup_day}"]
  - ["Parts come from the distributor, so realistically we could have it ready {pickup_day}.", "[fair enough|+pickup_day], text {tel}"]
  - ["At that age I'd suggest {work}.", "hmm. sounds pricey, let me mull it over"]
  - ["[What does it need?|?work]", "other shop said {old:work} but I only want {work}"]
  - ["[Do you swim in it?|?seal_test]", "[I can't even swim|seal_test=False]"]
  - ["[What's printed on your stub?|?ticket]", "{ticket}, and underneath is my phone, {tel}"]
  - ["I've got it as a {old:brand}, is that right?", "My mistake, I have look again, is {brand}"]
links:
- "ClockHouseCall.owner -> watch_bench.name"
- "watch_bench.name -> ClockHouseCall.owner"
