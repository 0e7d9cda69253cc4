business: painter and decorator
services:
- name: InteriorPainting
  description: "Find a decorator and have rooms painted"
  intents:
  - {name: FindDecorator, description: "Decorators working in a district", transactional: false, required: [district], offers: [decorator, day_rate], say: ["any good painters in {district}?", "I need somebody handy with a roller", "our walls need freshening up, who's available", "looking for a decorator", "who could emulsion a few rooms near {district}", "can't face painting it myself, find me someone"], offer: ["Shall I find you a decorator?"]}
  - {name: HireDecorator, description: "Book the decorator for a job", transactional: true, required: [decorator, home, start], optional: [rooms, coats, shade, furnished], say: ["hire {decorator} for the painting", "book the painting to begin {start}", "I want {rooms} rooms painted", "let's get the walls done in {shade}", "get them round with the brushes", "confirm the paint job at {home}"], offer: ["Would you like to book the painting?"]}
  slots:
  - {name: district, description: "Neighbourhood", kind: city, values: ["Didsbury", "Park Slope", "Leith", "Clifton", "Walthamstow", "Oak Park", "Headingley", "Rathmines", "Jesmond", "Silver Lake", "Moseley", "Pontcanna"], noun: ["area", "neighbourhood"], ask: ["Which area?", "What part of town?", "Whereabouts do you live?"], say: ["we're in {district}", "{district} way", "someone local to {district}", "the edge of {district}"], part: ["in {district}", "near {district}"]}
  - {name: decorator, description: "Tradesperson's name", kind: person.other, values: ["Bev", "Tomasz", "Lloyd Grant", "Niamh", "Sandro", "Kit Marlow", "Yusuf", "Carol Ann", "Denzel", "Mei Ling", "Frank Doyle", "Oksana"], noun: ["decorator", "painter"], ask: ["Which decorator?", "Who would you like?", "Who's to do it?"], say: ["I'd like {decorator}", "give the job to {decorator}", "{decorator} if they're free", "let {decorator} paint it"], part: ["with {decorator}", "painted by {decorator}"], tell: ["How about {decorator}?", "{decorator} is very tidy.", "I have {decorator}."]}
  - {name: day_rate, description: "Labour per day", kind: money, values: ["£160", "£180", "$320", "£200", "€220", "£145", "$275", "£225", "£175", "$400", "£190", "£250"], noun: ["day rate", "rate"], query: ["what's their day rate?", "how much do they want a day?"], tell: ["They charge {day_rate} a day."]}
  - {name: shade, description: "Paint colour name", kind: item, values: ["Magnolia", "Polished Pebble", "Dorothy Blue", "Jasmine White", "Sage Whisper", "Oxford Stone", "Dusty Rose", "Hague Blue", "Natural Calico", "Olive Grove", "Charlotte Grey", "Tuscan Red"], noun: ["colour", "shade"], ask: ["What colour?", "What's going on the walls?", "Have you picked a paint?"], say: ["do it in {shade}", "we've chosen {shade}", "the tins say {shade}", "{shade} throughout"], part: ["in {shade}", "painted {shade}"], any: ["any colour, surprise me"]}
  - {name: home, description: "Address of the job", kind: address, values: ["41 Sandringham Road", "Flat 3, Turner House", "The Blue House, Quay Street", "612 Carroll Street", "Primrose Villa", "7 Constable Close", "Old Post Office, Main Street", "1830 Vine Avenue", "Linden Lea", "96 Whistler Walk", "2F1, 14 Dalmeny Street", "Jasmine Cottage"], noun: ["address", "home address"], ask: ["What's the address?", "Where's the job?", "Which house?"], say: ["it's {home}", "the job's at {home}", "we've just moved into {home}", "they should come to {home}"], part: ["at {home}", "inside {home}"]}
  - {name: start, description: "First day on the job", kind: date.start, noun: ["start date", "first day"], ask: ["When should they start?", "When will the rooms be ready for them?", "From when?"], say: ["start {start}", "they can get going {start}", "day one would be {start}", "{start} onwards"], part: ["starting {start}", "from {start}"]}
  - {name: rooms, description: "Rooms to paint", kind: count, noun: ["number of rooms", "rooms"], ask: ["How many rooms?", "How much of the house?", "How many spaces are we doing?"], say: ["{rooms} rooms", "there's {rooms} to decorate", "{rooms} bedrooms need doing", "all {rooms} rooms upstairs"], part: ["{rooms} rooms", "across {rooms} rooms"]}
  - {name: coats, description: "Coats on each wall", kind: count, range: [1, 4], noun: ["number of coats", "coats"], ask: ["How many coats?", "How many times over?", "How many layers do you want?"], say: ["{coats} coats", "go over it {coats} times", "[a single quick coat|coats=1]", "[paint it twice|coats=2]"], part: ["{coats} coats each", "with {coats} layers"]}
  - {name: furnished, description: "Furniture will be in the rooms", kind: boolean, noun: ["furniture in place", "furnished"], ask: ["Is it furnished?", "Will they be working round your things?", "Will they need dust sheets for furniture?"], yes: ["they'll have to shift the wardrobes", "all our stuff is still in there", "there's a piano that can't be moved", "it's full of furniture"], no: ["the place is bare, we haven't moved in", "everything's in storage", "rooms will be empty", "nothing in there but floorboards"], part: ["[working around our furniture|furnished=True]", "[while it's empty|furnished=False]"]}
  exchanges:
  - ["", "baby due in 6 wks and the nursery is still purple. painters in {district}??", FindDecorator]
  - ["", "Please book {decorator} for {home} from {start}: {rooms} rooms, {coats} coats of {shade}. [The removal van isn't till after so it'll be empty|furnished=False].", HireDecorator]
  - ["How about {decorator}? The rate is {day_rate} a day.", "[we could stretch to that|+decorator]. book them from {start}", HireDecorator]
  - ["I have {decorator}, at {day_rate} a day.", "that's more than I earn. who else"]
  - ["There's {decorator} or {also:decorator}.", "[the first one you mentioned|+decorator]"]
  - ["I'd recommend {decorator}.", "[what do they charge|?day_rate]? and do they clean up after"]
  - ["[How many rooms?|?rooms]", "{coats} coats in each, {rooms} of them"]
  - ["[How many times over?|?coats]", "{coats}, it's dark red underneath"]
  - ["To recap: {old:decorator}, {old:rooms} rooms, {old:coats} coats of {old:shade}.", "nearly, it's {coats} on each wall"]
  - ["[What's going on the walls?|?shade]", "{shade}, and I want {decorator} putting it on"]
  - ["[Have you picked a paint?|?shade]", "we've eleven tester pots and a divorce pending"]
  - ["[What colour?|?shade]", "It's {old:shade} at the moment. We want {shade}"]
  - ["[Will they be working round your things?|?furnished]", "[afraid so, nowhere else to put the beds|furnished=True]"]
  - ["[Where's the job?|?home]", "{home}, in {district}"]
- name: wallpaperHanging
  description: "Paperhanging for customers who have bought their own rolls"
  intents:
  - {name: bookHanger, description: "Book a paperhanger", transactional: true, required: [addr, hangDate, custEmail], optional: [pattern, nRolls, nWalls, stripOld], say: ["I need some wallpaper put up", "can someone hang {nRolls} rolls for me", "bought {pattern} and daren't cut it", "not paint this time, paper", "we want a wall papered {hangDate}", "I can never get the pattern to line up, send a pro"], offer: ["Shall I book a paperhanger?"]}
  - {name: postponeHanging, description: "Move the papering", transactional: true, required: [addr, hangDate], say: ["the wallpaper hasn't arrived, can we move the day", "postpone the papering to {hangDate}", "plaster's still wet so the paperhanger will have to wait", "change the wallpaper date for {addr}", "need to rebook the paper hanging", "could the paper go up {hangDate} instead"], offer: ["Do you want to move the papering?"]}
  slots:
  - {name: addr, description: "address", kind: address, noun: ["address", "house"], ask: ["Address?", "Where are the walls?", "Where do they bring the pasting table?"], say: ["{addr} is us", "come to {addr}", "I'm at {addr}", "it's my flat, {addr}"], part: ["at {addr}", "in {addr}"]}
  - {name: hangDate, description: "day of hanging", kind: date, noun: ["date", "day"], ask: ["Which day?", "When should it go up?", "When's good?"], say: ["put it up {hangDate}", "{hangDate} is best", "hang it {hangDate}", "I can be in {hangDate}"], part: ["{hangDate}", "hung {hangDate}"]}
  - {name: custEmail, description: "customer email", kind: email, noun: ["email", "email address"], ask: ["Your email?", "Where does the quote go?", "How do we write to you?"], say: ["mail me at {custEmail}", "{custEmail} is mine", "quote to {custEmail}", "use {custEmail}"], part: ["details to {custEmail}", "email {custEmail}"]}
  - {name: pattern, description: "name of the paper", kind: item, values: ["Strawberry Thief", "Palm Jungle", "Regency Stripe", "Woods and Pears", "Lotus", "Art Deco Fan", "Hummingbirds", "Pimpernel", "Grasscloth Natural", "Toile de Jouy", "Savuti", "Little Whales"], noun: ["pattern", "paper"], ask: ["Which paper is it?", "What does the label on the roll say?", "What have you bought?"], say: ["it's called {pattern}", "the label says {pattern}", "we went for {pattern}", "I bought {pattern}"], part: ["in {pattern}", "with {pattern}"]}
  - {name: nRolls, description: "rolls bought", kind: count, noun: ["number of rolls", "rolls"], ask: ["How many rolls?", "How much paper have you got?", "How many did you buy?"], say: ["{nRolls} rolls", "I bought {nRolls}", "there's {nRolls} in the box", "the shop sold me {nRolls}"], part: ["using {nRolls} rolls", "{nRolls} rolls"]}
  - {name: nWalls, description: "walls to cover", kind: count, range: [1, 8], noun: ["number of walls", "walls"], ask: ["How many walls?", "How many are being covered?", "One feature wall, or more?"], say: ["{nWalls} walls", "[only the wall behind the bed|nWalls=1]", "[every side of one square room|nWalls=4]", "there are {nWalls} to cover"], part: ["on {nWalls} walls", "over {nWalls} walls"]}
  - {name: stripOld, description: "existing paper must be removed first", kind: boolean, noun: ["stripping", "removal of old paper"], ask: ["Is there old paper to strip?", "Should they bring the steamer?", "Does anything have to come off first?"], yes: ["there's woodchip to come off", "the seventies flock needs to go first", "it's got three layers on it already", "please scrape off what's there"], no: ["it's bare plaster", "I've steamed it all off myself", "the walls have never been papered", "they're prepped and ready"], part: ["[after stripping the old stuff|stripOld=True]", "[straight onto bare walls|stripOld=False]"]}
  exchanges:
  - ["", "I have {nRolls} rolls of {pattern} for {nWalls} walls at {addr}. [Old Anaglypta needs taking off|stripOld=True]. Is {hangDate} possible? {custEmail}", bookHanger]
  - ["The painting is booked. Anything else?", "could somebody wallpaper the stairs [at the same place|^addr]", bookHanger]
  - ["", "supplier sent the wrong batch so we cant paper {addr} {old:hangDate}. {hangDate}?", postponeHanging]
  - ["[How many rolls?|?nRolls]", "{nRolls}, hope that's enough for {nWalls} walls"]
  - ["[How many are being covered?|?nWalls]", "{nWalls}"]
  - ["[How much paper have you got?|?nRolls]", "ordered {old:nRolls} but {nRolls} turned up"]
  - ["So {old:nRolls} rolls of {old:pattern} on {old:nWalls} walls, {old:hangDate}?", "just counted the box again, {nRolls}"]
  - ["[What have you bought?|?pattern]", "I wanted {old:pattern} but was outvoted. {pattern}"]
  - ["[What does the label on the roll say?|?pattern]", "it's out in the car, can I tell you later"]
  - ["Our best hanger has {hangDate} free. She's very good with big repeats.", "[snap her up|+hangDate]"]
  - ["I can offer {hangDate}.", "anything but {not:hangDate}"]
  - ["[Should they bring the steamer?|?stripOld]", "[spent all weekend scraping so there's nothing left|stripOld=False]"]
  - ["Is {custEmail} still the best address for you?", "[yep that one|+custEmail]"]
  - ["I have {old:addr}, confirmation to {old:custEmail}.", "you have mistake in email, correct is {custEmail}"]
links:
- "InteriorPainting.home -> wallpaperHanging.addr"
- "wallpaperHanging.addr -> InteriorPainting.home"
