business: guided hikes
services:
- name: Day Hikes
  description: "Scheduled group walks with a leader"
  intents:
  - {name: list hikes, description: "Find walks in a region", transactional: false, required: [region], optional: [grade, dogs ok], offers: [route, distance], say: ["what guided walks are on?", "any group hikes in {region}", "I'd like a day in the hills with other people", "show me {grade} around {region}", "we want to stretch our legs for a day", "is there a rambling group I could tag along with"], offer: ["Shall I list some walks?"]}
  - {name: join hike, description: "Take places on a walk", transactional: true, required: [route, walk date, adults], optional: [children], say: ["sign us up", "we'd like to join {route}", "put {adults} adults down for the walk", "save us places {walk date}", "count us in for {route}", "add my family to the group"], offer: ["Do you want places on it?"]}
  slots:
  - {name: region, description: "Hills or park", kind: city, values: [Snowdonia, the Peak District, the Catskills, Dartmoor, the Cairngorms, the Blue Ridge, Connemara, the Dolomites, Exmoor, the Ozarks, the Lake District, Shenandoah], noun: ["region", "area"], ask: ["Which region?", "Where do you want to walk?", "Which hills are nearest you?"], say: ["somewhere in {region}", "we'll be in {region}", "I've always wanted to see {region}", "{region} ideally"], part: ["in {region}", "around {region}"]}
  - {name: route, description: "Title of the walk", kind: item, values: [Raven Crag Circular, Five Tarns, The Miners' Path, Bluebell Ridge, Devil's Staircase, Eagle Bluff Loop, Shepherd's Round, Hidden Falls, Old Drove Road, Sunrise Summit, Juniper Gorge, Three Cairns], noun: ["walk", "route"], ask: ["Which walk?", "Which one appeals?", "What's the route called?"], say: ["we'll do {route}", "{route} sounds our thing", "the one called {route}", "I fancy {route}"], part: ["on {route}", "doing {route}"], tell: ["How about {route}?", "{route} has places."]}
  - {name: grade, description: "Difficulty", kind: category, choices: {easy: ["a gentle stroll", "something granny could manage", "nothing steep"], moderate: ["a few hills but nothing silly", "a middling walk", "a bit of a workout"], strenuous: ["a real leg-burner", "the toughest you have", "a big hard mountain day"]}, noun: ["difficulty", "grade"], ask: ["How hard?", "How fit is the party?", "What level are you after?"], say: ["we want {grade}", "I'm up for {grade}", "{grade} would suit", "make it {grade}"], part: ["preferably {grade}", "{grade} if possible"], any: ["easy or hard, we'll cope", "any level"], query: ["how hard is it?"], tell: ["Expect {grade}."]}
  - {name: dogs ok, description: "Dogs may come", kind: boolean, noun: ["dog policy", "dogs"], ask: ["Does it need to allow dogs?", "Any four-legged walkers?", "Bringing a dog?"], yes: ["the spaniel comes everywhere with us", "must allow dogs", "I can't leave my collie at home", "we'll have a puppy on a lead"], no: ["my son's terrified of dogs so a walk without", "dog-free please", "one where pets are banned", "I don't want dogs in the group"], part: ["[that I can bring my lab on|dogs ok=True]", "[without dogs|dogs ok=False]"], any: ["dogs or not, I'm easy"], query: ["are dogs allowed?", "do people bring pets on it"]}
  - {name: walk date, description: "Day of the walk", kind: date, noun: ["date", "day"], ask: ["Which day?", "When are you free?", "When would you like to go?"], say: ["we're free {walk date}", "{walk date} is good", "the one running {walk date}", "we'd walk {walk date}"], part: ["{walk date}", "for {walk date}"]}
  - {name: adults, description: "Adult places", kind: people, range: [1, 8], noun: ["number of adults", "adult places"], ask: ["How many adults?", "How many are 18 or over?", "How many grown-ups?"], say: ["{adults} adults", "[my partner and I|adults=2]", "{adults} of us are over 18", "[just myself|adults=1]"], part: ["for {adults} adults", "with {adults} parents"]}
  - {name: children, description: "Junior places", kind: count, range: [0, 6], noun: ["number of children", "junior places"], ask: ["How many children?", "Any juniors?", "Is anyone under 18?"], say: ["{children} kids", "{children} teenagers", "[adults only|children=0]", "[both grandchildren|children=2] too"], part: ["and {children} children", "with {children} under-12s"]}
  - {name: distance, description: "Length", kind: measure, values: [5 miles, 12 km, eight miles, 6.5 miles, 20 km, 3 miles, 14 miles, 9 km, ten miles, 16 km, 4 km, 11 miles], noun: ["distance", "length"], query: ["how far is it?", "how many miles"], tell: ["It's {distance}."]}
  exchanges:
  - ["", "done {old:region} to death. any group walks in {region}? {grade}, [with the whippet|dogs ok=True]", list hikes]
  - ["", "Please to register {children} children and {adults} adults for {route}, {walk date}", join hike]
  - ["How about {route}? It's {distance}.", "[we could manage that|+route]"]
  - ["{route} is a favourite, with a pub at the halfway point.", "[how tough is it|?grade] and [can dogs go|?dogs ok]"]
  - ["There's {route}.", "did that in 2019 in fog, never again"]
  - ["I've got {route} or {also:route}.", "[the latter|+route]. sign up [me and my dad|adults=2]", join hike]
  - ["[How many adults|?adults]?", "{adults}, and {children} small people"]
  - ["[Any juniors|?children]?", "[one, she's 9|children=1]"]
  - ["{old:adults} adults and {old:children} children on {old:route}.", "someone's changed their mind, {adults} grown-ups now"]
  - ["It next runs {walk date}.", "[that works for us|+walk date], [how long a walk is it|?distance]"]
  - ["[How hard|?grade]?", "[surprise me|*grade]"]
  - ["[Does it need to allow dogs|?dogs ok]?", "[makes no odds to us|*dogs ok], but keep it to {grade}"]
  - ["[Which day|?walk date]?", "my new boots need breaking in first, let me see"]
  - ["Searching {old:region} for {old:grade}.", "[forget the difficulty|-grade] and try {region}"]
- name: trek_guide_api
  description: "Private guide for multi-day point-to-point treks"
  intents:
  - {name: hire_guide, description: "Engage a private guide for a trek", transactional: true, required: [trailhead, finish, start_dt, n_days], optional: [guide, client, porter], say: ["I want a private guide", "can someone lead us from {trailhead} to {finish}", "we're planning a long trek and can't read a map", "hire {guide} for {n_days} days", "need our own leader for a multi-day crossing", "guide us through to {finish}"], offer: ["Would you like a private guide for a longer trek?"]}
  slots:
  - {name: trailhead, description: "village where the trek begins", kind: city.origin, values: &v [Edale, Kirk Yetholm, Milngavie, Fort William, Chamonix, Zermatt, St Bees, Keld, Harpers Ferry, Abisko, Hawes, Kinlochleven, Courmayeur, Damascus], noun: ["starting point", "trailhead"], ask: ["Where do you set out?", "Where should the guide meet you?", "Starting where?"], say: ["we set off from {trailhead}", "meet us in {trailhead}", "boots on at {trailhead}", "day one begins in {trailhead}"], part: ["from {trailhead}", "out of {trailhead}"]}
  - {name: finish, description: "village where it ends", kind: city.destination, values: *v, noun: ["finishing point", "end point"], ask: ["Where do you finish?", "How far are you going?", "Where does the guide leave you?"], say: ["we're aiming for {finish}", "all the way to {finish}", "we want to walk into {finish} on the last day", "the goal is {finish}"], part: ["to {finish}", "ending in {finish}"]}
  - {name: start_dt, description: "first walking day", kind: date.start, noun: ["start date", "first day"], ask: ["When do you start?", "What's day one?", "When should the guide be there?"], say: ["we begin {start_dt}", "first steps {start_dt}", "setting out {start_dt}", "day one is {start_dt}"], part: ["leaving {start_dt}", "from {start_dt}"]}
  - {name: n_days, description: "days on the trail", kind: count, range: [2, 12], noun: ["number of days", "trek length"], ask: ["Over how many days?", "How long have you got?", "How many stages?"], say: ["{n_days} days", "spread it over {n_days} days", "we have [a week|n_days=7]", "do it in {n_days} stages"], part: ["over {n_days} days", "in {n_days} days"]}
  - {name: guide, description: "requested leader", kind: person.other, values: [Marta, Callum, Pemba, Ingrid, Rhodri, Luca Ferri, Sian, Big Tom, Anouk, Yusuf, Morag Bell, Wyatt], noun: ["guide", "leader"], ask: ["Any guide in particular?", "Who would you like to lead?", "Walked with one of us before that you'd like again?"], say: ["we'd like {guide} to take us", "is {guide} free? we want her", "{guide} was brilliant, him again", "put us with {guide}"], part: ["led by {guide}", "with {guide} guiding"], any: ["whoever knows the way", "any of your guides"], tell: ["How about {guide}?"]}
  - {name: client, description: "who is booking", kind: person, noun: ["your name", "client name"], ask: ["Your name?", "Who should the guide ask for?", "Who's organising?"], say: ["I'm {client}", "ask for {client}", "the booking's for {client}", "{client} speaking"], part: ["for {client}", "under the name {client}"]}
  - {name: porter, description: "packs are carried between stops", kind: boolean, noun: ["porterage", "pack carrying"], ask: ["Do you want your packs carried?", "Need a porter?", "Would you rather walk light?"], yes: ["my back won't take a big rucksack", "have the bags carried", "we only want daypacks on us", "a porter please"], no: ["we carry our own gear", "no porter", "having bags moved is cheating", "we'll shoulder everything"], part: ["[with bags carried|porter=True]", "[self-supported|porter=False]"], any: ["porter or not, up to the guide"], query: ["is porterage available?"]}
  exchanges:
  - ["", "{client} here. We want to reach {finish} in {n_days} days leaving {trailhead} {start_dt}, with {guide} if possible, [carrying our own packs|porter=False]", hire_guide]
  - ["", "need a guide as far as {finish}", hire_guide]
  - ["", "we'll be in {trailhead} {start_dt} and want to hire our own leader from there", hire_guide]
  - ["How about {guide}? She's done the route forty times.", "[she'll do|+guide]. I'm {client}"]
  - ["{guide} is available.", "a friend said he walks awfully fast"]
  - ["[Your name|?client]?", "{client}, and tell {guide} we asked for him specially"]
  - ["[Starting where|?trailhead]?", "open to ideas, but it has to end at {finish}"]
  - ["[How far are you going|?finish]?", "{finish}"]
  - ["{old:trailhead} to {old:finish} in {old:n_days} days.", "we've done the first bit already, so pick it up at {trailhead}"]
  - ["That's ambitious. I'd allow {n_days} days.", "[you know best|+n_days]"]
  - ["[How long have you got|?n_days]?", "4 of us, {n_days} days"]
  - ["[Need a porter|?porter]?", "[with my knees? absolutely|porter=True]"]
  - ["Anything else?", "[is bag carrying something you offer|?porter], or is that only in Nepal"]
  - ["{old:guide} will meet you {old:start_dt}.", "Sorry, not {old:start_dt}. {start_dt}. And [anyone can lead, really|*guide]"]
links: []
