business: dance studio
services:
- name: kids_dance_classes
  description: "Weekly dance classes for children"
  intents:
  - name: browse_classes
    description: "See which children's classes run in a town"
    transactional: false
    required: [locality]
    optional: [genre]
    offers: [class_title, teacher]
    say: ["what dance classes are there for kids in {locality}?", "my little one wants to do {genre}", "she twirls round the kitchen all day, is there a class", "show me children's dance groups", "anything weekly for a six year old who loves dancing?", "junior {genre} near {locality}"]
    offer: ["Shall I see which classes are running?"]
  - name: enrol_child
    description: "Add a child to a class register"
    transactional: true
    required: [class_title, child, parent]
    optional: [first_week]
    say: ["enrol {child} in {class_title}", "can you add my son to the register", "we'll take a place for the term", "{child} would like to join {class_title}", "sign her up", "this is {parent}, I want a class place for {child}"]
    offer: ["Would you like a place in it?"]
  slots:
  - name: locality
    description: "Town where the family wants classes"
    kind: city
    noun: ["town", "area"]
    ask: ["Which town?", "Where's home?", "Where would be handy after school?"]
    say: ["school is in {locality}", "we're in {locality}", "keep it to {locality}", "{locality} is easiest for us"]
    part: ["in {locality}", "around {locality}"]
  - name: genre
    description: "Dance style"
    kind: category
    choices: {"ballet": ["ballet", "the tutus and barre thing", "classical, working up to pointe"], "tap": ["tap", "the one with noisy shoes", "Fred Astaire footwork"], "street": ["street dance", "hip hop", "breaking and popping"]}
    noun: ["style", "type of dance"]
    ask: ["Which style?", "What kind of dancing do they like?", "Ballet, tap or street?"]
    say: ["she's mad about {genre}", "he wants {genre}", "{genre} please", "it has to be {genre}"]
    part: ["for {genre}", "doing {genre}"]
    any: ["any style that tires them out"]
  - name: class_title
    description: "Name of the class"
    kind: item
    values: ["Twinkle Toes", "Little Movers", "Junior Crew", "Rising Stars", "Happy Feet", "Saturday Sparks", "Mini Groovers", "First Steps", "Jitterbugs", "Dance Cubs", "Primary Two", "Leap Squad"]
    noun: ["class", "group"]
    ask: ["Which class?", "Which group are they joining?", "Which register should they go on?"]
    say: ["{class_title} please", "put her in {class_title}", "his friends do {class_title} so that", "we'd like {class_title}"]
    part: ["in {class_title}", "joining {class_title}"]
    tell: ["{class_title} has room.", "How about {class_title}?"]
  - name: child
    description: "Child who dances"
    kind: person.other
    values: ["Poppy", "Zayn", "Mila Novak", "Theo", "Amara Obi", "Isla", "Kenji", "Lucia Reyes", "Freddie", "Anaya", "Ruby Tran", "Oskar"]
    noun: ["child's name", "dancer's name"]
    ask: ["What's your child called?", "Who'll be dancing?", "Which name goes on the register?"]
    say: ["my youngest, {child}", "{child} is the dancer", "it's for {child}", "{child} will be attending"]
    part: ["for {child}", "for my kid {child}"]
  - name: parent
    description: "Parent or carer"
    kind: person
    noun: ["parent's name", "carer"]
    ask: ["And your own name?", "Who collects after class?", "Who is the parent or carer?"]
    say: ["I'm the parent, {parent}", "{parent} does the pick-up", "send the bills to {parent}", "{parent} has custody"]
    part: ["collected by {parent}", "parent {parent}"]
  - name: first_week
    description: "Date of first attendance"
    kind: date.start
    noun: ["start date", "first class"]
    ask: ["When would they start?", "Date of the first class?", "How soon can we expect them?"]
    say: ["she can start {first_week}", "first class {first_week}", "begin {first_week}", "we'll bring him along from {first_week}"]
    part: ["starting {first_week}", "from {first_week}"]
  - name: teacher
    description: "Who takes the class"
    kind: person.other
    values: ["Miss Elodie", "Mr Jay", "Miss Harriet", "Carmen", "Madame Irina", "Tyrone", "Miss Bea", "Niamh", "Mrs Ashby", "Coach Rico", "Saskia", "Miss Lin"]
    noun: ["teacher"]
    query: ["who teaches it?", "who would she have"]
    tell: ["{teacher} takes it.", "It's run by {teacher}."]
  exchanges:
  - ["", "Hi I'm {parent}, {child}'s dad. Could we have a spot in {class_title} from {first_week}?", enrol_child]
  - ["", "{genre} for a 7yo, {locality}", browse_classes]
  - ["{class_title} might suit. {teacher} takes it and the children adore the end of term show.", "[oh she'd love that|+class_title]"]
  - ["How about {class_title}?", "sounds a bit babyish tbh"]
  - ["[What's your child called|?child]?", "{child}. I'm {parent} by the way"]
  - ["[And your own name|?parent]?", "{parent}, mother of {child}"]
  - ["That's {old:child} in {old:class_title}, parent {old:parent}.", "no no, {old:child} is the big sister. {child} is the one joining"]
  - ["They could begin {first_week}.", "[lovely|+first_week]. [who's the teacher|?teacher]?"]
  - ["[Which style|?genre]?", "I was made to do {old:genre} and hated it so I'm letting him choose: {genre}"]
  - ["[Where's home|?locality]?", "hang on, someone's spilled juice"]
  - ["[Which class|?class_title]?", "has outgrown {old:class_title}, so {class_title}"]
  - ["First class {old:first_week}, collected by {old:parent}.", "chickenpox :( push it to {first_week}"]
  - ["Nothing in {old:locality}, I'm afraid.", "try {locality} then, [any kind of dance|*genre]"]
  - ["[Who collects after class|?parent]?", "Does it always have to be the same adult?"]
- name: FirstDanceChoreo
  description: "Private choreography for a couple's wedding dance"
  intents:
  - name: bookChoreography
    description: "Book rehearsals with a choreographer"
    transactional: true
    required: [leader, follower, weddingDate, rehearsalDate]
    optional: [choreographer, lifts]
    say: ["we need help with our first dance", "getting married {weddingDate} and we both have two left feet", "can {choreographer} make up a wedding routine for us?", "book a couple's rehearsal {rehearsalDate}", "I don't want to just shuffle in a circle at the reception", "{leader} and {follower} need a routine, leading and following in that order"]
    offer: ["Shall I arrange a first dance rehearsal?"]
  slots:
  - name: leader
    description: "Partner who leads"
    kind: person
    noun: ["leading partner", "leader"]
    ask: ["Who will lead?", "Which of you steers?", "Name of the leading partner?"]
    say: ["{leader} leads", "{leader} will do the steering", "I'm {leader} and I'll lead", "the lead is {leader}"]
    part: ["with {leader} leading", "led on the floor by {leader}"]
  - name: follower
    description: "Partner who follows"
    kind: person.other
    noun: ["following partner", "follower"]
    ask: ["Who follows?", "Who's being twirled?", "Name of the following partner?"]
    say: ["{follower} follows", "{follower} gets spun around", "{follower} will be the one going backwards", "I'll be leading {follower}"]
    part: ["with {follower} following", "twirling {follower}"]
  - name: choreographer
    description: "Studio professional who makes the routine"
    kind: person.other
    values: ["Carmen", "Anton Reyl", "Saskia", "Luca Bellini", "Niamh", "Darnell", "Oksana", "Phoebe Quill", "Rafa", "Mei Ling", "Jools", "Bruno Sá"]
    noun: ["choreographer", "instructor"]
    ask: ["Which choreographer?", "Who should put the steps together?", "Anyone on our staff you'd like?"]
    say: ["we'd like {choreographer} to teach us", "have {choreographer} design it", "{choreographer} should do the steps", "we want coaching from {choreographer}"]
    part: ["choreographed by {choreographer}", "taught by {choreographer}"]
    any: ["whoever is most patient"]
  - name: weddingDate
    description: "Day the dance is performed"
    kind: date.end
    noun: ["wedding date", "big day"]
    ask: ["When's the wedding?", "When do you have to perform it?", "When is the big day?"]
    say: ["we marry {weddingDate}", "the reception is {weddingDate}", "it has to be ready for {weddingDate}", "we say I do {weddingDate}"]
    part: ["for our wedding {weddingDate}", "to perform {weddingDate}"]
  - name: rehearsalDate
    description: "First studio session"
    kind: date.start
    noun: ["rehearsal date", "first session"]
    ask: ["When can you both come in?", "Date of the first rehearsal?", "When shall we get started?"]
    say: ["we can practise {rehearsalDate}", "we'll come to the studio {rehearsalDate}", "start us {rehearsalDate}", "first go {rehearsalDate}"]
    part: ["rehearsing {rehearsalDate}", "coming in {rehearsalDate}"]
  - name: lifts
    description: "Routine includes lifts"
    kind: boolean
    noun: ["lifts", "lift option"]
    ask: ["Do you want lifts?", "Should anyone leave the floor?", "Feeling acrobatic?"]
    yes: ["we want a big lift at the end", "I'd like to be swept up in the air", "put in an overhead bit", "yes to being picked up and spun"]
    no: ["feet stay on the ground", "he's got a slipped disc so no carrying", "no lifts", "the dress is far too heavy for acrobatics"]
    part: ["[with a lift|lifts=True]", "[nothing airborne|lifts=False]"]
  exchanges:
  - ["", "Help!! Wedding is {weddingDate}, we could come in {rehearsalDate}. {leader} leads, {follower} follows, we'd love {choreographer}, and [no throwing anyone in the air|lifts=False]", bookChoreography]
  - ["", "Can we rehearse {rehearsalDate}? We tie the knot {weddingDate}.", bookChoreography]
  - ["[Who will lead|?leader]?", "{follower} refuses to, so {leader} leads and they follow"]
  - ["{choreographer} does most of our weddings.", "[happy with that|+choreographer]"]
  - ["I could give you {rehearsalDate}.", "I'll run it past my other half"]
  - ["Rehearsal {old:rehearsalDate}, wedding {old:weddingDate}.", "The practice is right but we marry {weddingDate}."]
  - ["[When's the wedding|?weddingDate]?", "{weddingDate}. got engaged {old:weddingDate}, feels like ages"]
  - ["[Feeling acrobatic|?lifts]?", "[go on, hoist me up|lifts=True]"]
  - ["[Who follows|?follower]?", "{follower}, and can {choreographer} be the one teaching"]
  - ["All booked with {old:choreographer}.", "my cousin got dropped at her wedding, it's still on the internet"]
  - ["{old:leader} leading {old:follower}, yes?", "I gave you my best man by mistake. {leader} is leading"]
  - ["[Which choreographer|?choreographer]?", "[no preference|*choreographer], but we need to start {rehearsalDate}"]
  - ["The studio is empty {rehearsalDate}, if that helps.", "[we can make that work|+rehearsalDate]"]
  - ["[When can you both come in|?rehearsalDate]?", "not {not:rehearsalDate}, cake tasting"]
links: []
