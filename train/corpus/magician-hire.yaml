business: magicians for hire
services:
- name: MagicianHire
  description: "Magicians for parties and functions"
  intents:
  - name: SearchMagicians
    description: "Find a magician who covers a town"
    transactional: false
    required: [town]
    optional: [audience]
    offers: [performer, fee]
    say: ["I need a magician in {town}", "who does conjuring for {audience}?", "we want someone to pull rabbits out of hats", "looking for party entertainment, card tricks and so on", "any illusionists near {town}", "find an act to amaze {audience}"]
    offer: ["Shall I find a magician?"]
  - name: HireMagician
    description: "Book the act"
    transactional: true
    required: [performer, venueName, showDate]
    optional: [guestOfHonour, hostName]
    say: ["book {performer} for {showDate}", "we'd like to hire the act", "can {performer} perform at {venueName}?", "lock in the magic show for {guestOfHonour}'s birthday", "get them to come and do the party", "I want to engage {performer}"]
    offer: ["Would you like to book the act?"]
  slots:
  - name: town
    description: "Town of the party"
    kind: city
    noun: ["town", "area"]
    ask: ["Which town?", "How far would they be travelling? Give me the town.", "What area is the party in?"]
    say: ["the do is in {town}", "they'd have to come to {town}", "{town} town centre", "we're celebrating in {town}"]
    part: ["in {town}", "around {town}"]
  - name: audience
    description: "Who will be watching"
    kind: category
    choices: {"children": ["children", "a pack of five year olds", "the whole reception class"], "adults": ["adults", "my work colleagues", "an over-18s crowd"], "mixed": ["a mixed crowd", "everyone from toddlers to grannies", "three generations"]}
    noun: ["audience", "crowd"]
    ask: ["Who's watching?", "What sort of audience?", "What ages are the guests?"]
    say: ["it'll be {audience}", "they'd be entertaining {audience}", "must suit {audience}", "we're expecting {audience}"]
    part: ["for {audience}", "in front of {audience}"]
  - name: performer
    description: "Stage name of the magician"
    kind: person.other
    values: ["the Great Zandini", "Magic Molly", "Felix Vane", "Mr Muddle", "Presto Pete", "Selena Noir", "Professor Fizz", "Jasper", "Wanda Wonder", "Kit Sleight", "Marvo", "Ravi Mystery"]
    noun: ["magician", "act"]
    ask: ["Which magician?", "Who would you like to perform?", "Which act?"]
    say: ["we want {performer}", "{performer} to do the tricks", "hire {performer}", "saw {performer} at a wedding and must have them"]
    part: ["starring {performer}", "with {performer} performing"]
    tell: ["{performer} is available.", "How about {performer}?"]
  - name: venueName
    description: "Building where the show takes place"
    kind: venue
    values: ["the Jubilee Hall", "Oakfield Rugby Club", "the Elks Lodge", "Jungle Jim's", "St Mark's Parish Room", "the Boathouse", "Larkin Community Center", "the Masonic Rooms", "Tithe Barn", "the Red Lion", "Parkview Pavilion", "the Legion"]
    noun: ["venue", "party venue"]
    ask: ["What's the venue?", "Where should they set up?", "Which building?"]
    say: ["we've hired {venueName}", "it's upstairs at {venueName}", "they should come to {venueName}", "party's at {venueName}"]
    part: ["at {venueName}", "inside {venueName}"]
  - name: showDate
    description: "Party date"
    kind: date
    noun: ["party date", "date"]
    ask: ["When's the party?", "What date?", "When do you need them?"]
    say: ["the party is {showDate}", "we need them {showDate}", "invites say {showDate}", "{showDate}, after the cake"]
    part: ["for {showDate}", "performing {showDate}"]
  - name: guestOfHonour
    description: "Person being celebrated"
    kind: person.other
    noun: ["guest of honour", "birthday person"]
    ask: ["Whose big day is it?", "Who should be called up on stage?", "Who's the guest of honour?"]
    say: ["it's {guestOfHonour}'s birthday", "make a fuss of {guestOfHonour}", "{guestOfHonour} is blowing out the candles", "we're celebrating {guestOfHonour}"]
    part: ["in honour of {guestOfHonour}", "to surprise {guestOfHonour}"]
  - name: hostName
    description: "Organiser and contact on the day"
    kind: person
    noun: ["host", "organiser"]
    ask: ["Who's organising?", "Who should they ask for on arrival?", "Your name?"]
    say: ["{hostName} is throwing it", "ask for {hostName} at the door", "I'm {hostName}, the organiser", "{hostName} will let them in"]
    part: ["hosted by {hostName}", "organised by {hostName}"]
  - name: fee
    description: "Fee for one show"
    kind: money
    noun: ["fee", "price"]
    query: ["how much is the show?", "what's their fee"]
    tell: ["The show costs {fee}.", "They charge {fee}."]
  exchanges:
  - ["", "Hi! {hostName} here, throwing a bash for {guestOfHonour} at {venueName} in {town} {showDate}, and we'd love {performer}", HireMagician]
  - ["", "magician wanted, {town}, to keep {audience} quiet for an hour", SearchMagicians]
  - ["How about {performer}? There's a live dove and it's {fee}.", "[ha, brilliant, yes|+performer]"]
  - ["{performer} is available.", "the website looks a bit creepy"]
  - ["[What's the venue|?venueName]?", "{venueName}, {town}"]
  - ["[Whose big day is it|?guestOfHonour]?", "{guestOfHonour}'s. I'm just the aunt who organises, {hostName}"]
  - ["{old:performer} at {old:venueName}, {old:showDate}, for {old:guestOfHonour}.", "{old:venueName} double booked us, it's now {venueName}"]
  - ["They're taken {old:showDate} but could do {showDate}.", "[we can shift the party to then|+showDate]"]
  - ["[Which magician|?performer]?", "{guestOfHonour} is turning 7 and has demanded {performer}"]
  - ["[When's the party|?showDate]?", "actual birthday is {old:showDate}, party's {showDate}"]
  - ["It's booked!", "we had {old:performer} last year and two kids cried"]
  - ["[Who's watching|?audience]?", "{audience}. [what's the fee|?fee]"]
  - ["They'll ask for {old:hostName}.", "I'll be hiding. ask for {hostName}"]
  - ["[Which act|?performer]?", "anyone except {not:performer}"]
- name: magic_tuition
  description: "Private lessons in sleight of hand"
  intents:
  - name: book_magic_lesson
    description: "Book a lesson with a working magician"
    transactional: true
    required: [learner, day, hour]
    optional: [tutor, trick, online]
    say: ["I want to learn magic", "can someone teach {learner} {trick}?", "I'd like to be able to do that myself", "book a conjuring lesson {day}", "my son got a magic set and needs coaching", "does {tutor} take pupils? I'd like a lesson"]
    offer: ["Fancy learning a trick yourself?"]
  slots:
  - name: learner
    description: "pupil"
    kind: person
    noun: ["pupil's name", "name"]
    ask: ["Who's learning?", "Who is the apprentice?", "Pupil's name?"]
    say: ["{learner} wants to learn", "it's for {learner}", "the apprentice is {learner}", "teach {learner}"]
    part: ["for {learner}", "with {learner} as the pupil"]
  - name: tutor
    description: "magician teaching"
    kind: person.other
    values: ["Felix Vane", "Jasper", "Selena Noir", "Kit Sleight", "Marvo", "Dai", "Lena Fox", "Uncle Oswald", "Tariq", "Cardini Joe", "Mina Park", "Horace"]
    noun: ["tutor", "teacher"]
    ask: ["Which tutor?", "Who should teach?", "Whose secrets do you want?"]
    say: ["I want to study under {tutor}", "{tutor} should teach", "lessons from {tutor} please", "get {tutor} to show me"]
    part: ["from {tutor}", "taught by {tutor}"]
    any: ["any tutor"]
  - name: trick
    description: "effect to learn"
    kind: item
    values: ["the Ambitious Card", "Cups and Balls", "the French Drop", "Linking Rings", "Oil and Water", "the Miser's Dream", "Three Card Monte", "Professor's Nightmare", "Triumph", "Coins Across", "the Zombie Ball", "Out of This World"]
    noun: ["trick", "effect"]
    ask: ["Which trick?", "What would you like to be able to do?", "Anything particular to work on?"]
    say: ["I'd love to master {trick}", "let's work on {trick}", "I keep fumbling {trick}, so that", "the one called {trick}"]
    part: ["to learn {trick}", "covering {trick}"]
    any: ["whatever trick suits a beginner"]
  - name: day
    description: "lesson day"
    kind: date
    noun: ["day", "lesson date"]
    ask: ["Which day?", "What date is good?", "What day are you free for it?"]
    say: ["lesson {day} please", "I'm free {day}", "{day} would work", "let's say {day}"]
    part: ["for {day}", "sometime {day}"]
  - name: hour
    description: "lesson time"
    kind: time
    noun: ["time", "start time"]
    ask: ["What time?", "When in the day?", "When should it start?"]
    say: ["start at {hour}", "{hour} is good", "I can be ready by {hour}", "the {hour} slot"]
    part: ["at {hour}", "from {hour}"]
  - name: online
    description: "by video call"
    kind: boolean
    noun: ["video lesson", "online option"]
    ask: ["Would you like it online?", "Is a video call all right?", "Shall we do it over a webcam?"]
    yes: ["over Zoom please", "I'm abroad so it has to be remote", "I'll point my laptop at my hands", "video is fine"]
    no: ["face to face", "I need them in the room", "I'll come to the shop", "no screens, you can't see the angles"]
    part: ["[by video|online=True]", "[in person|online=False]"]
  exchanges:
  - ["", "Could {tutor} teach {learner} {trick} {day} at {hour}? [We'd dial in from home|online=True].", book_magic_lesson]
  - ["", "best man speech coming up, want to learn {trick} for it", book_magic_lesson]
  - ["Most beginners start with {trick}.", "[ok start me there|+trick]"]
  - ["{tutor} has a slot at {old:hour}.", "[that teacher is fine|+tutor] but make it {hour}"]
  - ["[Who's learning|?learner]?", "{learner}, who idolises {tutor} and wants them as teacher"]
  - ["[Which trick|?trick]?", "can already do {old:trick}. {trick} next"]
  - ["{old:learner} with {old:tutor}, {old:day} at {old:hour}.", "{day} not {old:day}"]
  - ["[Is a video call all right|?online]?", "[our wifi is hopeless, I'd sooner come in|online=False]"]
  - ["[Which tutor|?tutor]?", "[the magician we hired for the party|^tutor]"]
  - ["How about {trick}?", "do small hands matter for that one?"]
  - ["See you then.", "my uncle did {old:trick} every christmas, badly"]
  - ["You'll be learning {old:trick}.", "[leave the trick open|-trick] for now"]
  - ["[What time|?hour]?", "school ends {old:hour} so say {hour}"]
  - ["I have a gap {day}.", "[works for us|+day]"]
links:
- "MagicianHire.performer -> magic_tuition.tutor"
- "magic_tuition.tutor -> MagicianHire.performer"
