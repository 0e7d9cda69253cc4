business: archery club
services:
- name: archery_coaching
  description: "One-to-one archery coaching at local ranges"
  intents:
  - name: find_coach
    description: "Look for an archery coach near a town"
    transactional: false
    required: [town]
    optional: [bow_style]
    offers: [coach, range_name, fee]
    say: ["who teaches archery around {town}?", "I'm after someone to teach me {bow_style}", "my arrows go everywhere, I need expert help", "any archery coaches in {town} for {bow_style}", "looking for an archery instructor", "is there anybody who could look at my draw and release?"]
    offer: ["Shall I look for a coach?"]
  - name: book_lesson
    description: "Book a lesson with a coach"
    transactional: true
    required: [coach, archer, lesson_date]
    optional: [range_name]
    say: ["book {archer} an hour with {coach}", "I'd like to fix up an archery lesson", "can {coach} teach {archer} {lesson_date}?", "let's get a coaching session arranged", "put {archer} down for tuition at {range_name}", "reserve the lesson please"]
    offer: ["Would you like to book a lesson?", "Shall I reserve an hour of coaching?"]
  slots:
  - name: town
    description: "Town to search in"
    kind: city
    noun: ["town", "area"]
    ask: ["Which town?", "Where are you based?", "Whereabouts should I look?"]
    say: ["we live in {town}", "somewhere near {town}", "{town} is closest", "I work in {town} so round there"]
    part: ["in {town}", "close to {town}"]
  - name: bow_style
    description: "Type of bow shot"
    kind: category
    choices: {"recurve": ["recurve", "the Olympic style", "the takedown bow with curved tips"], "compound": ["compound", "the kind with pulleys", "the bow with cams"], "longbow": ["longbow", "the medieval yew sort", "the tall Robin Hood kind"]}
    noun: ["bow style", "type of bow"]
    ask: ["Which bow style?", "What do you shoot?", "Recurve, compound or longbow?"]
    say: ["I want to learn {bow_style}", "it's {bow_style}", "they have to know {bow_style}", "we'll be shooting {bow_style}"]
    part: ["for {bow_style}", "shooting {bow_style}"]
    any: ["any sort of bow", "I don't care what I shoot"]
  - name: coach
    description: "Coach who gives the lesson"
    kind: person.other
    values: ["Marta", "Gwyn Pritchard", "Soo-jin", "Alan Fletcher", "Bex", "Tomasz Wrona", "Hilary Oakes", "Dev", "Ingrid Solberg", "Callum", "Noor Haddad", "Pete Yardley"]
    noun: ["coach", "instructor"]
    ask: ["Which coach?", "Who would you like to learn from?", "Who should take the lesson?"]
    say: ["I'd like {coach} to teach it", "with {coach} please", "{coach} comes recommended, so them", "we want to learn from {coach}"]
    part: ["with {coach}", "taught by {coach}"]
    tell: ["How about {coach}?", "{coach} has spaces.", "There's {coach}."]
  - name: archer
    description: "Person being taught"
    kind: person
    noun: ["archer's name", "pupil"]
    ask: ["Who is the lesson for?", "Who'll be holding the bow?", "Archer's name?"]
    say: ["it's for {archer}", "{archer} is the one learning", "my nephew {archer} will be shooting", "put it under {archer}, that's me"]
    part: ["for {archer}", "to teach {archer}"]
  - name: range_name
    description: "Range where the lesson is held"
    kind: venue
    values: ["Butts Meadow", "Golden Arrow Range", "Sherwood Barn", "The Quiver", "Yew Tree Field", "Bullseye Indoor", "Abbey Bowmen's Ground", "Red Hawk Archery", "Long Acre", "Fletchers Yard", "Ten Ring Center", "Cobb Hill Butts"]
    noun: ["range", "shooting ground"]
    ask: ["At which range?", "Where would you like to shoot?", "Which ground suits?"]
    say: ["hold it at {range_name}", "we'll come to {range_name}", "{range_name} is the range I like", "can we use {range_name}"]
    part: ["at {range_name}", "over at {range_name}"]
    query: ["which range do they use?", "where do they teach"]
    tell: ["They teach at {range_name}.", "You'd meet at {range_name}."]
  - name: lesson_date
    description: "Day of the lesson"
    kind: date
    noun: ["lesson date", "day"]
    ask: ["Which day?", "When would you like to come?", "What date for the lesson?"]
    say: ["{lesson_date} is free", "make the lesson {lesson_date}", "we can come {lesson_date}", "try {lesson_date}"]
    part: ["for {lesson_date}", "ideally {lesson_date}"]
  - name: fee
    description: "Hourly rate"
    kind: money
    values: ["£30", "$45", "£22", "€35", "$60", "£27.50", "$38", "£40", "€28", "$52", "£18", "£35"]
    noun: ["fee", "hourly rate"]
    query: ["what do they charge?", "how much is an hour"]
    tell: ["They charge {fee}.", "An hour is {fee}."]
  exchanges:
  - ["", "Hello, my daughter {archer} met {coach} at a have-a-go day and won't stop talking about it. Could she have a lesson at {range_name} {lesson_date}?", book_lesson]
  - ["", "just moved to {town} from {old:town}, need a coach for {bow_style}", find_coach]
  - ["How about {coach}? Very patient with beginners, and charges {fee}.", "[sounds like our sort of person|+coach]"]
  - ["There's {coach}, at {range_name}.", "hmm that's an awful long drive"]
  - ["So {old:coach} teaches {old:archer}, {old:lesson_date}. Correct?", "Nearly. The pupil is {archer}."]
  - ["[Who is the lesson for|?archer]?", "{archer}. and ask {coach} to take it pls"]
  - ["[Which coach|?coach]?", "{old:coach} shouted a lot last time. {coach} please"]
  - ["[Where are you based|?town]?", "{town}, ten minutes from the station"]
  - ["The first gap is {lesson_date}.", "[we could manage that|+lesson_date], [what's it cost|?fee]"]
  - ["[What do you shoot|?bow_style]?", "my grandad had {old:bow_style} in his loft, funnily enough. let me think"]
  - ["I have the lesson at {old:range_name} with {old:coach}.", "Sorry, not {old:range_name}. {range_name}."]
  - ["[Which day|?lesson_date]?", "anything except {not:lesson_date}"]
  - ["Anything else I can do?", "I am wanting that {coach} gives lesson to my husband {archer}", book_lesson]
  - ["{coach} could take you. Shall I go on?", "[where do they teach|?range_name] though"]
- name: ArcheryShootEntry
  description: "Enter open archery tournaments"
  intents:
  - name: EnterShoot
    description: "Put an archer on a tournament's target list"
    transactional: true
    required: [shoot, competitor, club]
    optional: [guardian, seated, shootDay]
    say: ["enter {competitor} for {shoot}", "I want to compete this season", "is there room on the target list for {shoot}?", "sign me up for an archery tournament", "{competitor} is ready to try for a medal", "we're sending an archer from {club} to {shoot}"]
    offer: ["Would you like to enter a tournament?"]
  slots:
  - name: shoot
    description: "Tournament name"
    kind: item
    values: ["the Frostbite Open", "the Silver Arrow", "the Harvest Clout", "the Mayflower 720", "the Agincourt Cup", "the Tri-County Indoor", "the Bluebell Field Shoot", "the Wand Trophy", "the Lakeside Classic", "the Midsummer York", "the Governor's Shield", "the Turkey Shoot"]
    noun: ["tournament", "shoot"]
    ask: ["Which tournament?", "What are you entering?", "Which event is this for?"]
    say: ["we're entering {shoot}", "{shoot} is the one", "I'd like a go at {shoot}", "it's for {shoot}"]
    part: ["in {shoot}", "for {shoot}"]
  - name: competitor
    description: "Archer who competes"
    kind: person
    noun: ["competitor", "entrant's name"]
    ask: ["Who is competing?", "What name goes on the scoresheet?", "Who'll be on the line?"]
    say: ["{competitor} is shooting", "the scoresheet should say {competitor}", "my son {competitor} is the entrant", "{competitor} will compete"]
    part: ["with {competitor} shooting", "entrant {competitor}"]
  - name: club
    description: "Club the archer represents"
    kind: item
    values: ["Wyre Bowmen", "Kestrel Archers", "Black Arrow AC", "Royal Oak Toxophilites", "Prairie Bowhunters", "Vale Company of Archers", "Greenwood Foresters", "Harbor City Archers", "Grey Goose Wing", "Castle Moat Bowmen", "Phoenix Juniors", "Six Towns AC"]
    noun: ["club", "home club"]
    ask: ["Which club?", "Who do they shoot for?", "Whose colours will they wear?"]
    say: ["we shoot for {club}", "member of {club}", "list the entry under {club}", "{club} is our lot"]
    part: ["representing {club}", "from {club}"]
  - name: guardian
    description: "Adult responsible for a junior on the day"
    kind: person.other
    noun: ["guardian", "responsible adult"]
    ask: ["Which adult is going along?", "Who signs the consent form?", "Guardian's name?"]
    say: ["{guardian} will supervise", "{guardian} is signing the consent", "the grown-up is {guardian}", "{guardian} stays with them all day"]
    part: ["accompanied by {guardian}", "in the care of {guardian}"]
  - name: seated
    description: "Archer shoots from a stool or wheelchair"
    kind: boolean
    noun: ["seated place", "seated shooting"]
    ask: ["Is a seated place needed?", "Will they be shooting from a chair?", "Should we leave room for a stool on the line?"]
    yes: ["she shoots from her wheelchair", "I can't stand for long so I use a stool", "a seated spot please", "he has to sit between and during ends"]
    no: ["standing is fine", "no chair needed", "she shoots on her feet", "he's off the stool now and stands like everyone else"]
    part: ["[from a wheelchair|seated=True]", "[shooting standing|seated=False]"]
  - name: shootDay
    description: "Which day of the event"
    kind: date
    noun: ["competition day", "session date"]
    ask: ["Which day will they compete?", "It runs over several days; which one?", "When do you want to be on the line?"]
    say: ["we'll compete {shootDay}", "the session {shootDay}", "{shootDay} is the only day we can get to the event", "put the entry in for {shootDay}"]
    part: ["competing {shootDay}", "for {shootDay}"]
    any: ["whichever day has spare targets"]
  exchanges:
  - ["", "Entry for {shoot} please: {competitor} of {club}, {shootDay}, [uses a wheelchair|seated=True], and {guardian} will be the adult in charge.", EnterShoot]
  - ["", "{guardian} here, I'm the mum. can i get {competitor} into {shoot}", EnterShoot]
  - ["[Who do they shoot for|?club]?", "was {old:club} until Easter, now {club}"]
  - ["[Who is competing|?competitor]?", "[whoever's having the lesson|^competitor]"]
  - ["That's {old:competitor} with {old:guardian} supervising, in {old:shoot}.", "{old:guardian} can't go any more. {guardian} is driving them and staying"]
  - ["There are two targets left {shootDay}.", "[grab one|+shootDay]!"]
  - ["We could squeeze you in {shootDay}.", "I'd have to ask at home first"]
  - ["[Which tournament|?shoot]?", "came dead last in {old:shoot} lol. {shoot} this time"]
  - ["[Should we leave room for a stool on the line|?seated]?", "[no need, the knee's mended|seated=False]"]
  - ["[Who signs the consent form|?guardian]?", "{guardian}, on behalf of {competitor}"]
  - ["You're on the list. Good luck!", "thanks, do people usually bring their own lunch?"]
  - ["I've noted {old:guardian} as guardian.", "oh [take that off|-guardian], he's just turned eighteen"]
  - ["Entering {old:competitor} for {old:club}, {old:shootDay}. OK?", "club's wrong, {club}. rest ok"]
  - ["The lesson is booked.", "great, and {shoot} is coming up so enter {competitor} in that for {club}", EnterShoot]
links:
- "archery_coaching.archer -> ArcheryShootEntry.competitor"
- "ArcheryShootEntry.competitor -> archery_coaching.archer"
