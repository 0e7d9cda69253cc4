business: figure skating club
services:
- name: SkateCoaching
  description: "Private figure skating lessons"
  intents:
  - name: SearchCoaches
    description: "Find a skating coach"
    transactional: false
    required: [City]
    optional: [Focus]
    offers: [CoachName, Rink]
    say: ["I need a skating coach in {City}", "who teaches {Focus} on the ice?", "my daughter has outgrown group skating classes", "I'd like to stop clinging to the barrier", "figure skating teachers near {City}", "find someone to help with {Focus}"]
    offer: ["Shall I look for a coach?"]
  - name: BookIceLesson
    description: "Book a lesson on the ice"
    transactional: true
    required: [CoachName, Skater, OnIce]
    optional: [Rink, OffIce]
    say: ["book {Skater} a lesson with {CoachName}", "I'd like coaching from {OnIce} to {OffIce}", "reserve some ice time with the coach", "can {CoachName} take me at {Rink}?", "set up a private skating lesson", "{Skater} needs an extra lesson"]
    offer: ["Shall I book a lesson?"]
  slots:
  - name: City
    description: "City in which to look for coaches"
    kind: city
    noun: ["city", "town"]
    ask: ["Which city?", "Where are you based?", "Where should I look?"]
    say: ["we live in {City}", "{City} area", "it has to be {City}", "we're relocating to {City}"]
    part: ["in {City}", "around {City}"]
  - name: Focus
    description: "What the lessons should concentrate on"
    kind: category
    choices: {"Basics": ["the basics", "staying upright", "learning to stop"], "Jumps": ["jumps", "landing an axel", "salchows and loops"], "Ice dance": ["ice dance", "waltz and tango patterns", "partnered footwork"]}
    noun: ["focus", "speciality"]
    ask: ["What should they focus on?", "What needs work?", "What's the goal?"]
    say: ["mainly {Focus}", "she needs help with {Focus}", "I want to work on {Focus}", "it's all about {Focus} right now"]
    part: ["for {Focus}", "good at teaching {Focus}"]
    any: ["an all-round coach is fine"]
  - name: CoachName
    description: "The coach giving the lesson"
    kind: person.other
    values: ["Katya", "Brian Lowell", "Midori", "Jean-Luc", "Tara Voss", "Oleg", "Denise Hart", "Min-seo", "Robin Ashe", "Elvira", "Scott", "Paloma Diaz"]
    noun: ["coach", "teacher"]
    ask: ["Which coach?", "Who should teach?", "Who do you want the lesson with?"]
    say: ["with {CoachName}", "{CoachName} should coach", "she responds best to {CoachName}", "ask {CoachName} to take it"]
    part: ["with {CoachName}", "coached by {CoachName}"]
    tell: ["{CoachName} is taking pupils.", "How about {CoachName}?"]
  - name: Skater
    description: "The pupil"
    kind: person
    noun: ["skater's name", "pupil"]
    ask: ["Who's skating?", "Who is the lesson for?", "Who'll be lacing up?"]
    say: ["{Skater} is skating", "it's for {Skater}", "the pupil is {Skater}", "me, {Skater}"]
    part: ["for {Skater}", "teaching {Skater}"]
  - name: Rink
    description: "The ice rink used"
    kind: venue
    values: ["Polar Dome", "Silver Blades", "the Icehouse", "Glacier Arena", "Frost Park", "Twin Pines Rink", "Crystal Palace Ice", "the Igloo", "Northstar Arena", "Winter Garden", "Blue Line Center", "Snowflake Rink"]
    noun: ["rink", "arena"]
    ask: ["Which rink?", "Where do you skate?", "On whose ice?"]
    say: ["we skate at {Rink}", "hold it at {Rink}", "{Rink} has better ice, so there", "meet us at {Rink}"]
    part: ["at {Rink}", "on the small pad at {Rink}"]
    query: ["which rink are they at?", "where do they coach"]
    tell: ["They coach at {Rink}.", "Lessons are at {Rink}."]
  - name: OnIce
    description: "Time the lesson begins"
    kind: time.start
    noun: ["start time", "time on"]
    ask: ["What time should it start?", "When do you step on?", "From what time?"]
    say: ["start at {OnIce}", "she can be laced up by {OnIce}", "on the ice at {OnIce}", "from {OnIce}"]
    part: ["from {OnIce}", "stepping on at {OnIce}"]
  - name: OffIce
    description: "Time the lesson ends"
    kind: time.end
    noun: ["finish time", "time off"]
    ask: ["When should it finish?", "When do you have to leave?", "Until what time?"]
    say: ["off by {OffIce}", "we have to leave at {OffIce}", "run it till {OffIce}", "skates off at {OffIce}"]
    part: ["until {OffIce}", "done by {OffIce}"]
  exchanges:
  - ["", "Lesson for {Skater} with {CoachName} at {Rink}, {OnIce} to {OffIce}, working on {Focus}. Thx", BookIceLesson]
  - ["", "Our coach {old:CoachName} has retired. Who else is there in {City}?", SearchCoaches]
  - ["How about {CoachName}? A former national medallist, based at {Rink}.", "[wow, yes, if they'll have us|+CoachName]"]
  - ["{CoachName} is taking pupils.", "heard they're terribly strict"]
  - ["[Who's skating|?Skater]?", "{CoachName} would be teaching {Skater}"]
  - ["[What time should it start|?OnIce]?", "must be gone by {OffIce} so {OnIce}"]
  - ["{old:Skater} with {old:CoachName}, {old:OnIce} until {old:OffIce}.", "finish at {OffIce} instead"]
  - ["The ice is quiet at {OnIce}.", "[ugh ok we'll be there|+OnIce]"]
  - ["[Which rink|?Rink]?", "{Rink}, the new one in {City}"]
  - ["[What needs work|?Focus]?", "happy with {old:Focus}, it's {Focus} that lets her down"]
  - ["There's {CoachName}.", "[where do they teach|?Rink]"]
  - ["That's booked.", "I spend my life freezing in the stands"]
  - ["At {old:Rink} with {old:CoachName}?", "{old:Rink} is closed for hockey. {Rink}"]
  - ["[Which coach|?CoachName]?", "not {not:CoachName} again"]
- name: ice_gala_signup
  description: "Put a number into the club's ice gala"
  intents:
  - name: add_number
    description: "Register a routine for the gala"
    transactional: true
    required: [performer, routine_title, trained_by]
    optional: [partner, chaperone, spotlight]
    say: ["{performer} wants to be in the gala", "we have a number for the club show", "add {routine_title} to the running order", "can I skate in the end of season show?", "register a duet for {performer} with {partner} as partner", "she's got a routine ready to perform"]
    offer: ["Would you like a spot in the gala?"]
  slots:
  - name: performer
    description: "club member entering"
    kind: person
    noun: ["performer", "skater"]
    ask: ["Who's performing?", "Whose number is it?", "Who do we announce?"]
    say: ["it's {performer}'s number", "announce {performer}", "{performer} is performing", "enter {performer}"]
    part: ["for {performer}", "performed by {performer}"]
  - name: partner
    description: "second skater in a duet"
    kind: person.other
    noun: ["partner", "duet partner"]
    ask: ["Who's the partner?", "Is anyone sharing the ice? Who?", "Who skates alongside?"]
    say: ["{partner} skates it with her", "it's a duet with {partner}", "{partner} does the lifting", "he's paired with {partner}"]
    part: ["alongside {partner}", "paired with {partner}"]
  - name: routine_title
    description: "title printed in the programme"
    kind: item
    values: ["Snow Queen", "Clockwork Doll", "Firebird", "Pirates Ahoy", "Midnight Tango", "Alice", "The Thaw", "Paper Planes", "Jack Frost", "Under the Sea", "Matador", "Little Red"]
    noun: ["title", "routine name"]
    ask: ["What's the routine called?", "What do we print in the programme?", "Title?"]
    say: ["it's called {routine_title}", "print it as {routine_title}", "she's skating {routine_title}", "we named it {routine_title}"]
    part: ["skating {routine_title}", "titled {routine_title}"]
  - name: trained_by
    description: "coach credited"
    kind: person.other
    values: ["Katya", "Brian Lowell", "Midori", "Oleg", "Denise Hart", "Elvira", "Fran Tully", "Nikolai", "Joss", "Hana Sato", "Curtis", "Bea Lindqvist"]
    noun: ["coach", "coach's name"]
    ask: ["Who coached it?", "Who gets the coaching credit?", "Who taught the routine?"]
    say: ["{trained_by} coached it", "credit {trained_by} for the training", "{trained_by} drilled it into them", "learned it from {trained_by}"]
    part: ["trained by {trained_by}", "taught by {trained_by}"]
  - name: chaperone
    description: "adult backstage"
    kind: person.other
    noun: ["chaperone", "backstage adult"]
    ask: ["Who's chaperoning?", "Who'll be in the changing room?", "Who needs the backstage pass?"]
    say: ["{chaperone} will mind her backstage", "give the pass to {chaperone}", "{chaperone} is on hair and laces", "{chaperone} will chaperone"]
    part: ["looked after by {chaperone}", "with {chaperone} backstage"]
  - name: spotlight
    description: "dim the house lights and use a follow spot"
    kind: boolean
    noun: ["spotlight", "follow spot"]
    ask: ["Do you want the spotlight?", "Shall we dim the rink?", "Should a beam follow them round?"]
    yes: ["dark rink and one beam please", "she wants the full star lighting", "use the follow spot", "dim everything else"]
    no: ["leave the lights up", "he can't see the barrier in the dark", "no spot thanks", "ordinary lighting is safer"]
    part: ["[under a spotlight|spotlight=True]", "[with the house lights on|spotlight=False]"]
  exchanges:
  - ["", "Gala entry: {performer} doing {routine_title}, partnered by {partner}, coach {trained_by}, {chaperone} backstage. [Follow spot please|spotlight=True]!", add_number]
  - ["", "{trained_by} has taught {performer} a routine and says it should go in the show", add_number]
  - ["[What's the routine called|?routine_title]?", "was {old:routine_title}, now {routine_title}"]
  - ["[Who's performing|?performer]?", "{performer}, as {routine_title}"]
  - ["Our records show {trained_by} as coach. Credit them?", "[yes do|+trained_by]"]
  - ["{chaperone} has volunteered to mind the juniors.", "[that's a relief, use them|+chaperone]"]
  - ["{old:performer} and {old:partner} in {old:routine_title}, coached by {old:trained_by}.", "partner's changed, {partner}"]
  - ["[Shall we dim the rink|?spotlight]?", "[better not, she gets dizzy|spotlight=False]"]
  - ["[Who coached it|?trained_by]?", "[the coach we have lessons with|^trained_by]"]
  - ["Partner is {old:partner}.", "they've fallen out. [it's a solo now|-partner]"]
  - ["You're in the second half.", "I've sewn on 900 sequins so far"]
  - ["[Who needs the backstage pass|?chaperone]?", "{chaperone}. {old:chaperone} will be in the audience"]
  - ["We could call it {routine_title}.", "I'll ask what she thinks"]
  - ["[Who skates alongside|?partner]?", "{partner}, both trained by {trained_by}"]
links:
- "SkateCoaching.Skater -> ice_gala_signup.performer"
- "SkateCoaching.CoachName -> ice_gala_signup.trained_by"
- "ice_gala_signup.performer -> SkateCoaching.Skater"
- "ice_gala_signup.trained_by -> SkateCoaching.CoachName"
