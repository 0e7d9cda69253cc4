business: sport fencing
services:
- name: salle_finder
  description: "Find a fencing club and book a trial bout"
  intents:
  - name: find_salle
    description: "Search for fencing clubs"
    transactional: false
    required: [where]
    optional: [weapon]
    offers: [salle, maitre]
    say: ["where can I learn to fence in {where}?", "I want to take up sword fighting, the sport kind", "any clubs that teach {weapon}", "find a salle near {where}", "watched the Olympics and now I want a mask and a blade", "looking for fencing classes"]
    offer: ["Shall I find a fencing club?"]
  - name: book_trial
    description: "Book a trial evening"
    transactional: true
    required: [salle, fencer, trial_date]
    optional: [guardian]
    say: ["book a trial at {salle}", "can {fencer} come and try {trial_date}?", "I'd like a first go on the piste", "reserve a beginner's evening", "put {fencer} down for a taster at {salle}", "we'll come and have a try"]
    offer: ["Would you like a trial evening?"]
  slots:
  - name: where
    description: "town"
    kind: city
    noun: ["town", "city"]
    ask: ["Which town?", "Where are you?", "How far can you go, which city?"]
    say: ["we're in {where}", "close to {where}", "I commute into {where}", "{where} and surroundings"]
    part: ["in {where}", "by {where}"]
  - name: weapon
    description: "weapon taught"
    kind: category
    choices: {"foil": ["foil", "the light one with torso-only hits", "fleuret"], "epee": ["epee", "the one where the whole body counts", "the heavy duelling sword"], "sabre": ["sabre", "the slashing one", "the cavalry-style blade"]}
    noun: ["weapon", "blade"]
    ask: ["Which weapon?", "What do you want in your hand?", "Foil, epee or sabre?"]
    say: ["I fancy {weapon}", "{weapon} appeals", "they must teach {weapon}", "he's keen on {weapon}"]
    part: ["for {weapon}", "teaching {weapon}"]
    any: ["any sword will do"]
  - name: salle
    description: "club"
    kind: venue
    values: ["Salle Moreau", "Crossed Blades", "En Garde Academy", "the Riposte Club", "Salle Kovacs", "Three Musketeers FC", "Touché", "Northgate Swords", "the Lunge Room", "Cyrano's", "Steel City Fencers", "Salle Verdi"]
    noun: ["club", "salle"]
    ask: ["Which club?", "Where would you like to try?", "Which salle?"]
    say: ["we'll try {salle}", "{salle} is walkable, so there", "at {salle}", "make it {salle}"]
    part: ["at {salle}", "over at {salle}"]
    tell: ["{salle} takes beginners.", "What about {salle}?"]
  - name: fencer
    description: "person trying out"
    kind: person.other
    noun: ["fencer's name", "beginner's name"]
    ask: ["Who'll be fencing?", "Who are we kitting out?", "Beginner's name?"]
    say: ["{fencer} is the one fencing", "kit out {fencer}", "my stepdaughter {fencer} wants the go", "it's for {fencer}"]
    part: ["for {fencer}", "so {fencer} can try"]
  - name: guardian
    description: "adult who signs for an under-18"
    kind: person
    noun: ["guardian", "parent's name"]
    ask: ["Who signs the waiver?", "Which adult will stay and watch?", "Parent or guardian's name?"]
    say: ["{guardian} will sign", "I'm the father, {guardian}", "{guardian} is bringing him", "{guardian} will watch from the bench"]
    part: ["brought by {guardian}", "with {guardian} signing"]
  - name: trial_date
    description: "date of trial"
    kind: date
    noun: ["trial date", "day"]
    ask: ["Which day?", "When would you like to come?", "What date shall I tell them?"]
    say: ["we can do {trial_date}", "tell them {trial_date}", "{trial_date} is clear", "try for {trial_date}"]
    part: ["for {trial_date}", "coming {trial_date}"]
  - name: maitre
    description: "head coach"
    kind: person.other
    noun: ["head coach", "fencing master"]
    query: ["who's the coach there?", "who would be teaching"]
    tell: ["{maitre} is head coach.", "It's run by {maitre}."]
  exchanges:
  - ["", "This is {guardian}. My boy {fencer} would like a trial at {salle} in {where} {trial_date}, doing {weapon}.", book_trial]
  - ["", "fenced {weapon} at uni, want to get back into it around {where}", find_salle]
  - ["What about {salle}? {maitre} runs it and all kit is lent.", "[good enough for me|+salle]"]
  - ["{salle} takes beginners.", "parking's a nightmare round there"]
  - ["[Who'll be fencing|?fencer]?", "{fencer}, with {guardian} watching and signing"]
  - ["[Who signs the waiver|?guardian]?", "{old:guardian} is away so {guardian}"]
  - ["{old:fencer} at {old:salle}, {old:trial_date}, signed for by {old:guardian}.", "It's {fencer} who's fencing, I muddled the kids"]
  - ["Their next beginners' night is {trial_date}.", "[pencil us in|+trial_date]"]
  - ["[Which weapon|?weapon]?", "which one hurts least?"]
  - ["[Which town|?where]?", "{where}, [not fussed which blade|*weapon]"]
  - ["I found {salle}.", "[who teaches there|?maitre]"]
  - ["Trial at {old:salle} {old:trial_date}.", "change both: {salle}, {trial_date}"]
  - ["[Which club|?salle]?", "friend goes to {old:salle} and hates it. {salle}"]
  - ["Booked. Wear tracksuit bottoms.", "he's been practising with a broom handle all week"]
- name: ArmouryRepairs
  description: "The club armourer rewires and repairs fencing kit"
  intents:
  - name: BookRepair
    description: "Hand in weapons or wires for repair"
    transactional: true
    required: [kitOwner, dropOffClub, readyBy]
    optional: [armourer, nBlades, nWires]
    say: ["my foil has stopped registering", "I need {nBlades} blades rewired", "can {armourer} fix my kit by {readyBy}?", "failed weapons check, help", "book a repair with the armoury", "the light stays on whenever I plug in"]
    offer: ["Does any kit need repairing?"]
  slots:
  - name: kitOwner
    description: "Whose equipment it is"
    kind: person
    noun: ["owner", "name on the bag"]
    ask: ["Whose kit is it?", "What name is on the bag?", "Who do we give it back to?"]
    say: ["it belongs to {kitOwner}", "bag's marked {kitOwner}", "they're {kitOwner}'s", "return it to {kitOwner}"]
    part: ["belonging to {kitOwner}", "for {kitOwner}"]
  - name: armourer
    description: "Who should do the work"
    kind: person.other
    values: ["Stan", "Ilona", "Big Mike", "Prakash", "Colette Roux", "Bernie", "Zoltan", "Amy Wu", "Fergus", "Dieter Lang", "Lupe", "Norman"]
    noun: ["armourer", "repairer"]
    ask: ["Which armourer?", "Who should do the work?", "Whose bench shall it go on?"]
    say: ["give it to {armourer} to fix", "{armourer} should do the soldering", "I only let {armourer} touch my points", "ask {armourer} to mend them"]
    part: ["fixed by {armourer}", "on {armourer}'s bench"]
    any: ["whoever can fix it first"]
  - name: dropOffClub
    description: "Club where the kit is left"
    kind: venue
    values: ["Salle Moreau", "Crossed Blades", "the Riposte Club", "Touché", "Northgate Swords", "Salle Verdi", "Parry Hall", "the Blade Loft", "University Fencing", "Flèche Club", "Salle Ito", "Duellists"]
    noun: ["drop-off club", "club"]
    ask: ["Where will you leave it?", "Which club?", "Where do we pick the bag up?"]
    say: ["I'll leave it at {dropOffClub}", "it's in the cupboard at {dropOffClub}", "collect from {dropOffClub}", "dropping it at {dropOffClub}"]
    part: ["left at {dropOffClub}", "from {dropOffClub}"]
  - name: nBlades
    description: "Weapons to repair"
    kind: count
    range: [1, 6]
    noun: ["number of weapons", "blade count"]
    ask: ["How many weapons?", "How many swords are in the bag?", "How many blades need work?"]
    say: ["{nBlades} foils", "{nBlades} dead epees", "there's {nBlades} swords", "{nBlades} weapons need doing"]
    part: ["{nBlades} blades", "with {nBlades} sabres"]
  - name: nWires
    description: "Body wires to repair"
    kind: count
    range: [0, 5]
    noun: ["number of body wires", "wire count"]
    ask: ["How many body wires?", "Any cords too? How many?", "How many leads are faulty?"]
    say: ["{nWires} body wires", "{nWires} cords are flickering", "[the cords are all fine|nWires=0]", "{nWires} of the plug-in leads"]
    part: ["and {nWires} cords", "plus {nWires} body wires"]
  - name: readyBy
    description: "Date it must be back"
    kind: date.end
    noun: ["deadline", "return date"]
    ask: ["When do you need it back?", "When's your next competition?", "By what date?"]
    say: ["need it back by {readyBy}", "I compete {readyBy} so by then", "ready for {readyBy} please", "{readyBy} at the latest"]
    part: ["by {readyBy}", "back for {readyBy}"]
  exchanges:
  - ["", "{nBlades} epees + {nWires} cords for repair, {kitOwner}'s, left at {dropOffClub}. need by {readyBy}, {armourer} if poss", BookRepair]
  - ["", "Would {armourer} have a look at {kitOwner}'s sword? It's gone dead.", BookRepair]
  - ["[How many weapons|?nBlades]?", "{nBlades}, and {nWires} wires"]
  - ["[How many body wires|?nWires]?", "{nWires}. swords is {nBlades}"]
  - ["{old:nBlades} blades and {old:nWires} wires for {old:kitOwner}.", "nearly, {nWires} cords"]
  - ["We could have it done {readyBy}.", "[cutting it fine but ok|+readyBy]"]
  - ["{armourer} has a clear bench.", "never heard of them, are they new?"]
  - ["[Where will you leave it|?dropOffClub]?", "[the club where the trial is|^dropOffClub]"]
  - ["[Whose kit is it|?kitOwner]?", "{kitOwner}'s, though {old:kitOwner} is the one who trod on it"]
  - ["Collecting from {old:dropOffClub}, back {old:readyBy}.", "I'm training at {dropOffClub} this week so get it there"]
  - ["It's in the queue.", "lost 15-14 because of that stupid tip"]
  - ["[Which armourer|?armourer]?", "not {not:armourer}, glue everywhere last time"]
  - ["[When do you need it back|?readyBy]?", "I drop it off {old:readyBy} and want it {readyBy}"]
  - ["Shall I give it to {armourer}?", "[please do|+armourer]"]
links:
- "salle_finder.salle -> ArmouryRepairs.dropOffClub"
- "salle_finder.fencer -> ArmouryRepairs.kitOwner"
- "ArmouryRepairs.dropOffClub -> salle_finder.salle"
- "ArmouryRepairs.kitOwner -> salle_finder.fencer"
