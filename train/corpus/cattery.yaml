business: cattery
services:
- name: catteryStays
  description: "Boarding for cats while their owners are away"
  intents:
  - {name: searchCatteries, description: "Find a cattery", transactional: false, required: [district], optional: [givesMeds], offers: [cattery, nightly], say: ["I need somewhere to leave the cat", "catteries near {district}?", "we're going away and nobody can feed her", "who boards cats in {district}", "find a place for my cat to stay", "looking for cat boarding"], offer: ["Shall I search for catteries?"]}
  - {name: reservePen, description: "Book a stay", transactional: true, required: [cattery, catName, checkIn, nights], optional: [owner, nCats], say: ["book a pen", "can {catName} stay at {cattery}", "reserve {nights} nights for the cat", "I'd like to board {catName} from {checkIn}", "get him a place there", "please make the boarding reservation"], offer: ["Shall I reserve a pen?"]}
  slots:
  - {name: district, description: "Town or suburb", kind: city, noun: ["area", "town"], ask: ["Which area?", "Where do you live?", "How far afield, near where?"], say: ["we live in {district}", "close to {district}", "{district} way", "handy for {district}"], part: ["near {district}", "around {district}"]}
  - {name: cattery, description: "Establishment", kind: venue, values: [Whiskers Lodge, The Purr Palace, Orchard Cattery, Nine Lives, Catnap Cottage, Tabby Towers, Meadow View, Paws Awhile, The Cat's Cradle, Foxglove Farm, Velvet Paws, Mousehole House], noun: ["cattery", "boarding place"], ask: ["Which cattery?", "Where would you like her to stay?", "Which place did you settle on?"], say: ["she likes it at {cattery}", "{cattery} please", "board him with {cattery}", "try {cattery}"], part: ["at {cattery}", "with {cattery}"], tell: ["How about {cattery}?", "{cattery} has a pen free."]}
  - {name: givesMeds, description: "Staff will give medication", kind: boolean, noun: ["medication service", "medicine handling"], ask: ["Does your cat need medication given?", "Any tablets or injections?", "Is she on anything?"], yes: ["he needs insulin twice a day", "they must be able to give pills", "she has thyroid drops every morning", "someone has to do his inhaler"], no: ["she's not on anything", "no medication", "fit as a fiddle, no pills", "he finished his tablets so no need"], part: ["[that can give tablets|givesMeds=True]", "[no medicines involved|givesMeds=False]"], any: ["doesn't matter if they do medication or not"], query: ["do they give medication?", "would they do injections"]}
  - {name: catName, description: "The animal", kind: item, values: &cats [Mochi, Gerald, Biscuit, Luna, Mr Tibbs, Cleo, Pickle, Simba, Doris, Nutmeg, Kevin, Shadow, Lady Grey], noun: ["cat's name", "pet name"], ask: ["What's your cat called?", "Who's coming to stay?", "What name goes on the bowl?"], say: ["she's called {catName}", "he answers to {catName}", "it's our tabby {catName}", "{catName}, a big ginger tom"], part: ["for {catName}", "for my cat {catName}"]}
  - {name: owner, description: "The human", kind: person, noun: ["owner's name", "your name"], ask: ["And the owner?", "Who am I talking to?", "Whose cat is it?"], say: ["I'm {owner}", "she belongs to me, {owner}", "bill {owner}", "the human is {owner}"], part: ["owner {owner}", "under {owner}"]}
  - {name: checkIn, description: "First day of the stay", kind: date.start, noun: ["arrival date", "first day"], ask: ["When does the stay begin?", "When will you bring her in?", "From when?"], say: ["I'd drop him off {checkIn}", "she comes in {checkIn}", "beginning {checkIn}", "we hand her over {checkIn}"], part: ["from {checkIn}", "starting {checkIn}"]}
  - {name: nights, description: "Length of stay", kind: count, range: [1, 14], noun: ["number of nights", "length of stay"], ask: ["How many nights?", "How long are you away?", "For how long?"], say: ["{nights} nights", "[a week|nights=7]", "we're gone [a fortnight|nights=14]", "[just overnight|nights=1]", "keep her {nights} nights"], part: ["for {nights} nights", "staying {nights} nights"]}
  - {name: nCats, description: "Cats sharing the pen", kind: count, range: [1, 4], noun: ["number of cats", "cat count"], ask: ["How many cats?", "How many are sharing?", "Just the one, or more?"], say: ["{nCats} cats", "[only the one cat|nCats=1]", "[a brother and sister|nCats=2] sharing", "{nCats} in the pen"], part: ["for {nCats} cats", "{nCats} sharing"]}
  - {name: nightly, description: "price a night", kind: money, noun: ["nightly rate", "price"], query: ["how much per night?", "what do they charge"], tell: ["It's {nightly} a night."]}
  exchanges:
  - ["", "We're off to {old:district} for a wedding and need a cattery near home, {district}. [He's diabetic and has jabs|givesMeds=True]", searchCatteries]
  - ["", "{owner} here, can {catName} come to {cattery} {checkIn} for {nights} nights, [just her|nCats=1]", reservePen]
  - ["How about {cattery}? It's {nightly} a night.", "[sounds lovely|+cattery]. book {nCats} cats for {nights} nights", reservePen]
  - ["{cattery} has heated pens and a bird table outside every window.", "[can they give tablets|?givesMeds]"]
  - ["There's {cattery}.", "isn't that the one next to the kennels? he'd hate the barking"]
  - ["[Who's coming to stay|?catName]?", "{catName}. I'm {owner} btw"]
  - ["[Who am I talking to|?owner]?", "{catName}'s devoted servant, {owner}"]
  - ["{old:nCats} cats, {old:nights} nights from {old:checkIn}.", "almost, it's {nights} nights"]
  - ["That's {old:catName}, owner {old:owner}.", "{old:catName} passed away sadly, this is the new kitten {catName}"]
  - ["[For how long|?nights]?", "{nights}, from {checkIn}"]
  - ["They're full then but could take her {checkIn}.", "[ok my neighbour can cover the gap|+checkIn]"]
  - ["[When will you bring her in|?checkIn]?", "if I can catch her, ha. she hid for 3 days last time"]
  - ["[Is she on anything|?givesMeds]?", "[only biscuits|givesMeds=False]"]
  - ["[How many cats|?nCats]?", "we have 5 but only {nCats} will come. [price per night|?nightly]?"]
- name: cat_taxi
  description: "Pet courier: a driver moves your cat in a climate controlled van"
  intents:
  - {name: request_transfer, description: "Have a cat collected and delivered", transactional: true, required: [pet, collect_addr, deliver_addr, on_date], optional: [ready_from, needs_carrier], say: ["I need the cat taxi", "can someone drive {pet} over to {deliver_addr}", "I don't drive so how do I get her there? please arrange it", "fetch my cat from {collect_addr}", "send the pet van {on_date}", "{pet} needs transporting"], offer: ["Would you like our van to collect your cat?"]}
  slots:
  - {name: pet, description: "name of the cat travelling", kind: item, values: *cats, noun: ["cat's name", "passenger"], ask: ["Who's travelling?", "What's the cat's name?", "Who is our furry passenger?"], say: ["the passenger is {pet}", "you're taking {pet}", "her name's {pet}", "{pet}, he yowls a bit"], part: ["for {pet}", "carrying {pet}"]}
  - {name: collect_addr, description: "origin", kind: address.origin, noun: ["collection address", "pickup address"], ask: ["Where is the cat now?", "Where does the driver start?", "Collect from where?"], say: ["she's at {collect_addr} at the moment", "get him from {collect_addr}", "he'll be boxed up and waiting at {collect_addr}", "the trip starts at {collect_addr}"], part: ["from {collect_addr}", "out of {collect_addr}"]}
  - {name: deliver_addr, description: "destination", kind: address.destination, noun: ["delivery address", "destination"], ask: ["Where's she going?", "Where does the driver hand over?", "And the other end?"], say: ["bring her to {deliver_addr}", "they're expecting him at {deliver_addr}", "she's moving in at {deliver_addr}", "it ends at {deliver_addr}"], part: ["to {deliver_addr}", "bound for {deliver_addr}"]}
  - {name: on_date, description: "day of the trip", kind: date, noun: ["travel date", "day"], ask: ["Which day?", "When does he travel?", "When do you want the van?"], say: ["she travels {on_date}", "do it {on_date}", "{on_date} would be best", "I need the van {on_date}"], part: ["{on_date}", "for {on_date}"]}
  - {name: ready_from, description: "Part of the day for the collection", kind: category, choices: {morning: ["before lunch", "first thing", "straight after breakfast"], afternoon: ["after lunch", "mid afternoon", "between lunch and teatime"], evening: ["after work", "after dinner", "once it's getting dark"]}, noun: ["time of day", "collection window"], ask: ["What part of the day?", "When are you in?", "Morning, afternoon or evening?"], say: ["come {ready_from}", "I'm only in {ready_from}", "she's sleepiest {ready_from} so then", "{ready_from} works"], part: ["{ready_from}", "ideally {ready_from}"], any: ["I'm in all day", "any time suits"]}
  - {name: needs_carrier, description: "Driver should bring a carrier", kind: boolean, noun: ["loan carrier", "basket"], ask: ["Should we bring a carrier?", "Do you need to borrow a basket?", "Want one of our crates?"], yes: ["I've nothing to put her in", "bring a basket please", "our carrier's door is broken so we need yours", "lend us a crate"], no: ["he has his own basket", "no carrier needed", "I've got a box for her", "she'll be in her own crate"], part: ["[with a loan basket|needs_carrier=True]", "[in his own carrier|needs_carrier=False]"], any: ["your basket or mine, either's fine"], query: ["do the drivers have baskets?"]}
  - {name: trip_cost, description: "quote", kind: money, noun: ["cost", "quote"], query: ["what will the trip cost?", "is it expensive"], tell: ["The trip is {trip_cost}."]}
  exchanges:
  - ["", "{pet} has to get to {deliver_addr} {on_date}, she's at {collect_addr}. come {ready_from}, [and I have no basket|needs_carrier=True]", request_transfer]
  - ["", "can your van bring my cat home to {deliver_addr}", request_transfer]
  - ["", "Cat needs picking up at {collect_addr}, I'll tell you where to later", request_transfer]
  - ["[Where is the cat now|?collect_addr]?", "on my keyboard lol"]
  - ["[Collect from where|?collect_addr]?", "I'll check. going to {deliver_addr} anyway"]
  - ["[Who's travelling|?pet]?", "[the one I just booked in|^pet], [the day her stay starts|^on_date]"]
  - ["From {old:collect_addr} to {old:deliver_addr}, {old:on_date}.", "he'll actually be at my mum's, {collect_addr}. same destination"]
  - ["Delivering to {old:deliver_addr}?", "Wrong one. {deliver_addr}."]
  - ["Our driver passes your way {on_date}, which would make it {trip_cost}.", "[then let's do that day|+on_date]"]
  - ["[When are you in|?ready_from]?", "[whenever, I work from home|*ready_from]"]
  - ["[Should we bring a carrier|?needs_carrier]?", "[we've got one|needs_carrier=False] thanks, and {ready_from} if poss"]
  - ["Good morning! [Which day|?on_date]?", "Morning! anything except {not:on_date}"]
  - ["It comes to {trip_cost}.", "that's more than I spend on my own travel. I'll think about it"]
  - ["[What's the cat's name|?pet]?", "{pet}. My husband Alan will answer the door. [How much is it|?trip_cost]?"]
links:
- "catteryStays.catName -> cat_taxi.pet"
- "cat_taxi.pet -> catteryStays.catName"
- "catteryStays.checkIn -> cat_taxi.on_date"
- "cat_taxi.on_date -> catteryStays.checkIn"
