business: goat grazing and llama walks
services:
- name: RentAGoat
  description: "A herd is brought to clear overgrown land"
  intents:
  - {name: hireHerd, description: "Hire goats to graze a plot", transactional: true, required: [plotAddress, growth, arriveOn, nGoats], optional: [nDays, fenced, landowner], say: ["I want to rent some goats", "my land's disappeared under {growth}", "can the herd come to {plotAddress}", "I'd rather not use weedkiller, send the animals", "need {nGoats} goats for {nDays} days", "the slope's too steep to mow so I need it eaten"], offer: ["Would you like the goats to clear it?"]}
  slots:
  - {name: plotAddress, description: "Land to be grazed", kind: address, noun: ["address", "plot"], ask: ["Where's the land?", "Where do we bring the trailer?", "What's the address?"], say: ["the lot behind {plotAddress}", "it's at {plotAddress}", "unload them at {plotAddress}", "the bank next to {plotAddress}"], part: ["at {plotAddress}", "behind {plotAddress}"]}
  - {name: growth, description: "Main vegetation", kind: category, choices: {bramble: ["blackberry bushes", "thorny tangles", "briars"], vine: ["ivy", "kudzu", "creepers"], grass: ["waist-high grass", "an uncut lawn", "old hay"], scrub: ["saplings", "gorse and broom", "woody brush"]}, noun: ["vegetation", "growth"], ask: ["What's growing there?", "What's on the menu?", "What needs eating?"], say: ["it's mostly {growth}", "wall to wall {growth}", "they'd be eating {growth}", "we're overrun with {growth}"], part: ["to clear {growth}", "full of {growth}"]}
  - {name: arriveOn, description: "Day the herd arrives", kind: date.start, noun: ["arrival date", "start date"], ask: ["When should they start?", "When can we bring them?", "Which day do they clock on?"], say: ["bring them {arriveOn}", "they can start munching {arriveOn}", "from {arriveOn}", "I'm ready for them {arriveOn}"], part: ["starting {arriveOn}", "from {arriveOn}"]}
  - {name: nGoats, description: "Head of goats", kind: count, noun: ["number of goats", "herd size"], ask: ["How many goats?", "How big a herd?", "How many mouths?"], say: ["{nGoats} goats", "a herd of {nGoats}", "{nGoats} head", "send {nGoats} of your hungriest"], part: ["with {nGoats} goats", "{nGoats} animals"]}
  - {name: nDays, description: "Days on site", kind: count, range: [1, 14], noun: ["number of days", "length of stay"], ask: ["For how many days?", "How long can they stay?", "How long shall we leave them?"], say: ["{nDays} days", "leave them [a week|nDays=7]", "they can stay {nDays} days", "[a fortnight|nDays=14]"], part: ["for {nDays} days", "over {nDays} days"], any: ["however long it takes"]}
  - {name: fenced, description: "Plot already has a stock-proof boundary", kind: boolean, noun: ["fencing", "boundary"], ask: ["Is it fenced?", "Is there anything to keep them in?", "Is the boundary secure?"], yes: ["there's a six foot wall all round", "fully fenced", "it held sheep so it's secure", "chain link on every side"], no: ["it's open to the road", "no fence", "the hedge is more gap than hedge", "they could wander straight off"], part: ["[already fenced|fenced=True]", "[unfenced|fenced=False]"], query: ["does it have to be fenced?"]}
  - {name: landowner, description: "Customer", kind: person, noun: ["your name", "owner's name"], ask: ["Whose land is it?", "Your name?", "Who do we invoice?"], say: ["I'm {landowner}", "it's mine, {landowner}", "invoice {landowner}", "the owner is {landowner}"], part: ["for {landowner}", "owned by {landowner}"]}
  - {name: herdRate, description: "Daily charge", kind: money, noun: ["daily rate", "cost"], query: ["what do goats cost?", "how much per day"], tell: ["It's {herdRate} a day."]}
  exchanges:
  - ["", "{landowner} here, half an acre of {growth} at {plotAddress}, [walled all round|fenced=True]. {nGoats} goats for {nDays} days from {arriveOn}?", hireHerd]
  - ["", "is it true goats eat {growth}? if so I want some", hireHerd]
  - ["[How many goats|?nGoats]?", "{nGoats}, for {nDays} days"]
  - ["[How long can they stay|?nDays]?", "{nDays} if you send {nGoats} goats"]
  - ["A plot that size takes about {nGoats} goats.", "[you're the expert|+nGoats]"]
  - ["{old:nGoats} goats, {old:nDays} days, from {old:arriveOn}.", "the days are wrong, {nDays}"]
  - ["We'd bring {old:nGoats} to {old:plotAddress}.", "make the herd {nGoats}"]
  - ["[Is there anything to keep them in|?fenced]?", "[only good manners|fenced=False]"]
  - ["Anything else?", "[would I need a fence|?fenced]? and [what's the rate|?herdRate]"]
  - ["[What needs eating|?growth]?", "I dealt with the {old:growth} myself, what's left is {growth}"]
  - ["The herd's free {arriveOn}.", "will they go for my roses? I need to think"]
  - ["They finish at the cemetery and could come {arriveOn}.", "[marvellous|+arriveOn]"]
  - ["[For how many days|?nDays]?", "[till it's gone|*nDays]"]
  - ["[Whose land is it|?landowner]?", "mine, {landowner}, whatever Mr Pratt next door tells you"]
- name: llama_walks
  description: "Lead a llama along the farm trails"
  intents:
  - {name: find_walk, description: "See which llama is free and when", transactional: false, required: [walk_day], optional: [temperament], offers: [llama, sets_off], say: ["can we take a llama for a walk?", "any llama treks {walk_day}", "my daughter's desperate to meet the llamas", "which llamas are free", "I'd like to stroll with {temperament}", "what outings with the animals do you run"], offer: ["Fancy a llama walk?"]}
  - {name: book_walk, description: "Book the walk", transactional: true, required: [llama, sets_off, grownups], optional: [children, booker, picnic], say: ["book the walk", "reserve {llama} for us", "put {grownups} adults on the {sets_off} trek", "we'll take {llama} out", "sign us up for the llamas", "confirm the trek for {booker}"], offer: ["Shall I book that walk?"]}
  slots:
  - {name: walk_day, description: "date", kind: date, noun: ["day", "date"], ask: ["Which day?", "When are you visiting?", "When would you like to come?"], say: ["we're visiting {walk_day}", "{walk_day} please", "her birthday's {walk_day} so then", "we could come {walk_day}"], part: ["{walk_day}", "for {walk_day}"]}
  - {name: temperament, description: "Kind of animal wanted", kind: category, choices: {placid: ["a calm one", "one that won't pull", "an old plodder"], lively: ["a cheeky one", "one with some bounce", "a bit of a handful"], affectionate: ["a cuddly one", "one that likes being stroked", "a big softie"]}, noun: ["temperament", "personality"], ask: ["What sort of personality?", "What kind of companion?", "Calm, lively or cuddly?"], say: ["we'd like {temperament}", "{temperament} please", "give us {temperament}", "she'd do best with {temperament}"], part: ["with {temperament}", "ideally {temperament}"], any: ["any llama's a good llama"], query: ["what's he like?"], tell: ["He's {temperament}."]}
  - {name: llama, description: "Name of the animal", kind: item, values: [Dolly, Fernando, Kuzco, Brian, Pisco, Margot, Inca, Sir Humphrey, Toffee, Carlos, Nigel, Paloma], noun: ["llama", "llama's name"], ask: ["Which llama?", "Who do you want on the lead?", "Got a favourite?"], say: ["we want to walk {llama}", "{llama}, the fluffy one", "can I lead {llama}", "halter up {llama}"], part: ["with {llama}", "leading {llama}"], tell: ["How about {llama}?", "{llama} is free."]}
  - {name: sets_off, description: "start time", kind: time.start, noun: ["start time", "time"], ask: ["What time?", "When do you want to set off?", "Which slot?"], say: ["the {sets_off} one", "set off at {sets_off}", "we can be there for {sets_off}", "{sets_off} suits"], part: ["at {sets_off}", "leaving at {sets_off}"], tell: ["The walk leaves at {sets_off}."]}
  - {name: grownups, description: "adults", kind: people, range: [1, 6], noun: ["number of adults", "adults"], ask: ["How many adults?", "How many over sixteen?", "How many big people?"], say: ["{grownups} adults", "[both parents|grownups=2]", "[me as the only adult|grownups=1]", "{grownups} grown-ups"], part: ["for {grownups} adults", "with {grownups} over-16s"]}
  - {name: children, description: "under 16s", kind: count, range: [0, 6], noun: ["number of children", "children"], ask: ["How many children?", "Any kids?", "How many small people?"], say: ["{children} children", "[no kids|children=0]", "[my niece, who's six|children=1]", "{children} youngsters"], part: ["and {children} kids", "plus {children} little ones"]}
  - {name: booker, description: "human's name", kind: person, noun: ["your name", "booking name"], ask: ["Your name?", "Who's booking?", "Who should we expect?"], say: ["I'm {booker}", "expect {booker}", "put it under {booker}", "this is {booker}"], part: ["under {booker}", "booked by {booker}"]}
  - {name: picnic, description: "hamper provided", kind: boolean, noun: ["picnic", "hamper"], ask: ["Add a picnic?", "Shall we pack you a hamper?", "Want feeding on the way?"], yes: ["we'll be starving, pack something", "add the hamper", "lunch on the trail would be lovely", "with the picnic"], no: ["we'll bring sandwiches", "no hamper", "we'll have eaten", "just the walk"], part: ["[with a hamper|picnic=True]", "[no food|picnic=False]"], query: ["is lunch included?"]}
  exchanges:
  - ["", "llama walk {walk_day}? my son's nervous so {temperament}", find_walk]
  - ["", "I'm {booker}, please book {llama} at {sets_off}, {grownups} adults {children} kids, [we'll bring our own lunch|picnic=False]", book_walk]
  - ["How about {llama}? He goes out at {sets_off}.", "[aww yes him|+llama]"]
  - ["{llama} is free.", "[what's her personality|?temperament]"]
  - ["There's {llama}.", "is that the one who spat at the vicar"]
  - ["We have {llama} or {also:llama}.", "[the second one|+llama], book it for [my wife and me|grownups=2]", book_walk]
  - ["[Your name|?booker]?", "{booker}, and we want {llama}"]
  - ["[Got a favourite|?llama]?", "we had {old:llama} last year, so {llama} this time"]
  - ["[How many adults|?grownups]?", "{grownups}, outnumbered by {children} children"]
  - ["{old:grownups} adults and {old:children} children at {old:sets_off}.", "it's {children} kids now, one party guest changed plans"]
  - ["[What sort of personality|?temperament]?", "[we'd love any of them|*temperament]"]
  - ["All set?", "[does it come with food|?picnic]"]
  - ["There's a space at {sets_off}.", "[we could just about make that|+sets_off]. [and do pack us lunch|picnic=True]"]
  - ["[Who's booking|?booker]?", "[same name as for the goats|^booker]"]
links:
- "RentAGoat.landowner -> llama_walks.booker"
- "llama_walks.booker -> RentAGoat.landowner"
