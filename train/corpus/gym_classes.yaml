business: gym classes
services:
- name: class_timetable
  description: "Group exercise classes at our clubs"
  intents:
  - name: browse_classes
    description: "See what classes are on"
    transactional: false
    required: [day]
    optional: [intensity, club]
    offers: [class_name, starts]
    say: ["what classes are on {day}?", "I fancy something {intensity}", "show me the timetable at {club}", "any group sessions going?"]
    offer: ["Want to see the timetable?"]
  - name: join_class
    description: "Take a spot in a class"
    transactional: true
    required: [class_name, day, member_no]
    optional: [starts]
    say: ["sign me up", "put me down for {class_name} {day}", "can I get a spot in the {starts} {class_name}", "I want to join a class, member {member_no}"]
    offer: ["Shall I save you a spot?"]
  slots:
  - name: day
    description: "day of the class"
    kind: date
    noun: ["day", "date"]
    ask: ["Which day?", "When do you want to train?"]
    say: ["I'm free {day}", "{day} works", "thinking {day}"]
    part: ["{day}"]
  - name: intensity
    description: "how hard the class is"
    kind: category
    choices: {"low": ["gentle", "easy on the knees", "relaxing"], "medium": ["moderate", "middle of the road"], "high": ["brutal", "really sweaty", "high intensity"]}
    noun: ["intensity", "effort level"]
    ask: ["How hard do you want to work?", "What intensity?"]
    say: ["something {intensity}", "I want it {intensity}", "keep it {intensity}"]
    part: ["ideally {intensity}"]
    any: ["easy or hard, I'm up for anything"]
  - name: club
    description: "branch"
    kind: venue
    values: ["Riverside", "Old Town", "Canal Street", "Westgate", "The Arches", "Harbour Point", "Midtown", "Kings Cross"]
    noun: ["club", "branch"]
    ask: ["Which club?", "Which branch suits?"]
    say: ["I go to {club}", "the {club} branch", "{club} is near my office"]
    part: ["at {club}"]
    any: ["any branch", "I can get to all of them"]
  - name: class_name
    description: "title of the class"
    kind: item
    values: ["Body Blast", "Spin 45", "Legs Bums and Tums", "Sunrise Yoga", "Boxfit", "Aqua Zumba", "Reformer Pilates", "Kettlebell 101", "Core and More"]
    noun: ["class", "session"]
    ask: ["Which class?", "What would you like to do?"]
    say: ["{class_name} please", "I want to try {class_name}", "the {class_name} one"]
    part: ["for {class_name}"]
    tell: ["There's space in {class_name}."]
  - name: starts
    kind: time.start
    noun: ["start time", "time"]
    ask: ["Which time?", "What time do you want to start?"]
    say: ["the {starts} session", "starting {starts}", "I can make {starts}"]
    part: ["at {starts}"]
    tell: ["It starts at {starts}."]
    any: ["any start time"]
  - name: member_no
    description: "number on the membership card"
    kind: code
    noun: ["membership number", "member ID"]
    ask: ["What's your member number?", "Can I have the number on your card?"]
    say: ["my number's {member_no}", "card says {member_no}", "member {member_no}"]
    part: ["on membership {member_no}"]
  - name: instructor
    description: "who teaches it"
    kind: person.other
    noun: ["instructor", "teacher"]
    query: ["who's teaching?", "who takes that one"]
    tell: ["{instructor} is teaching."]
  exchanges:
  - ["", "havent exercised since 2019 so something {intensity} pls, {day} at {club}", browse_classes]
  - ["{class_name} at {starts} has 3 spaces left.", "[that class|+class_name] at [that time|+starts] is perfect, book me in 💪", join_class]
  - ["How about {old:class_name}?", "god no. anything but {not:class_name}"]
  - ["[Member number|?member_no]?", "card's in my other bag, one sec"]
  - ["Searching at {old:club}.", "actually [don't limit it to that club|-club], and make it {day}"]
  - ["You're in. Bring a towel and a padlock.", "cool [who's the instructor|?instructor]"]
- name: PersonalTraining
  description: "One-to-one coaching sessions"
  intents:
  - name: BookTrainer
    description: "Schedule a personal training session."
    transactional: true
    required: [SessionDate, Goal, MemberId]
    optional: [Trainer, Length, Injuries]
    say: ["I'd like a personal trainer", "book me a PT session {SessionDate}", "can {Trainer} see me for {Length}?", "I want one-on-one help with {Goal}"]
    offer: ["Interested in a one-to-one session?"]
  slots:
  - name: SessionDate
    description: "On what date is the session?"
    kind: date
    noun: ["session date", "day"]
    ask: ["When would you like it?", "Which day?"]
    say: ["let's do {SessionDate}", "{SessionDate} after work", "I could come in {SessionDate}"]
    part: ["{SessionDate}"]
  - name: Goal
    description: "What does the member want to achieve?"
    kind: text
    values: ["losing weight", "marathon prep", "building muscle", "my first pull-up", "better posture", "deadlift technique", "getting fit after a baby", "flexibility"]
    noun: ["goal", "aim"]
    ask: ["What's your goal?", "What do you want to work on?"]
    say: ["mainly {Goal}", "I want to focus on {Goal}", "it's all about {Goal} for me"]
    part: ["to work on {Goal}"]
  - name: MemberId
    description: "What is the member's ID?"
    kind: code
    noun: ["member ID", "card number"]
    ask: ["Your member ID?", "What's on your key fob?"]
    say: ["ID is {MemberId}", "it's {MemberId}", "fob number {MemberId}"]
    part: ["under ID {MemberId}"]
  - name: Trainer
    description: "Which coach is preferred?"
    kind: person.other
    noun: ["trainer", "coach"]
    ask: ["Any trainer in mind?", "Who'd you like?"]
    say: ["I'd like {Trainer}", "{Trainer} if possible", "put me with {Trainer}"]
    part: ["with {Trainer}"]
    any: ["whoever's free", "any coach"]
  - name: Length
    description: "How long is the session?"
    kind: duration
    values: ["30 minutes", "45 minutes", "an hour", "90 minutes", "half an hour", "75 mins", "two hours", "40 min"]
    noun: ["length", "session length"]
    ask: ["How long for?", "What length of session?"]
    say: ["{Length} is plenty", "make it {Length}", "I've got {Length}"]
    part: ["for {Length}"]
    any: ["however long they suggest"]
  - name: Injuries
    description: "Is there anything the coach should work around?"
    kind: text
    list: true
    values: ["a bad knee", "tennis elbow", "lower back pain", "a frozen shoulder", "asthma", "shin splints", "a weak ankle", "a stiff neck"]
    noun: ["injuries", "conditions"]
    ask: ["Any injuries?", "Anything we should be careful of?"]
    say: ["I have {Injuries}", "I've got {Injuries} and {also:Injuries}", "go easy, I suffer from {Injuries}"]
    part: ["bearing in mind {Injuries}"]
    any: ["no need to plan around anything specific"]
  - name: Fee
    description: "What does it cost?"
    kind: money
    noun: ["fee", "price"]
    query: ["how much is a session?", "what's the fee"]
    tell: ["It's {Fee}."]
  exchanges:
  - ["", "Hello. I am 62 and have {Injuries} and {also:Injuries}. I should like a trainer {SessionDate} to help with {Goal}.", BookTrainer]
  - ["{Trainer} specialises in that and has won two regional titles.", "[sold|+Trainer]. {Length} please"]
  - ["[Your member ID|?MemberId]?", "[same as I just gave you|^MemberId]"]
  - ["You're with {old:Trainer}.", "can I swap to {Trainer}? nothing personal"]
  - ["[Any trainer in mind|?Trainer]?", "my friend sees {old:Trainer} but honestly [anyone's fine|*Trainer]"]
  - ["[When|?SessionDate]?", "I'm away till the 9th... let's say {SessionDate}"]
- name: membershipFreeze
  intents:
  - name: freeze
    description: "Pause a gym membership"
    transactional: true
    required: [id, start, end]
    optional: [why, keepLocker]
    say: ["I need to pause my membership", "freeze my account from {start} until {end}", "can I put the gym on hold because of {why}", "suspend membership {id}"]
    offer: ["Do you want to freeze it?"]
  slots:
  - name: id
    description: "member id"
    kind: code
    noun: ["member number", "account ID"]
    ask: ["Which membership?", "Member number?"]
    say: ["it's {id}", "account {id}", "my number is {id}"]
    part: ["for account {id}"]
  - name: start
    description: "first frozen day"
    kind: date.start
    noun: ["start date", "first day off"]
    ask: ["From when?", "When should the freeze begin?"]
    say: ["starting {start}", "pause it from {start}", "I leave {start}"]
    part: ["from {start}"]
  - name: end
    description: "last frozen day"
    kind: date.end
    noun: ["end date", "last day off"]
    ask: ["Until when?", "When does it end?"]
    say: ["until {end}", "keep it paused through {end}", "end the freeze {end}"]
    part: ["till {end}"]
  - name: why
    description: "reason"
    kind: text
    values: ["knee surgery", "a work trip", "exams", "pregnancy", "money being tight", "a broken wrist", "jury duty", "caring for my dad"]
    noun: ["reason", "cause"]
    ask: ["May I ask why?", "What's the reason?"]
    say: ["it's down to {why}", "because of {why}", "the reason is {why}"]
    part: ["due to {why}"]
    any: ["put any reason you like"]
  - name: keepLocker
    description: "retain rented locker"
    kind: boolean
    noun: ["locker", "locker rental"]
    ask: ["Keep your locker?", "Do you want to hold on to the locker?"]
    yes: ["I'll keep my locker", "my stuff's staying in the locker", "hang on to the locker for me"]
    no: ["give the locker to someone else", "I'll clear out my locker", "no need for the locker"]
    part: ["[keeping the locker|keepLocker=True]"]
    any: ["don't care about the locker either way"]
  - name: holdFee
    description: "monthly fee while frozen"
    kind: money
    noun: ["holding fee", "charge"]
    query: ["do I still pay anything?", "what's the charge while it's paused"]
    tell: ["The holding fee is {holdFee}."]
  exchanges:
  - ["", "won't be in between {start} and {end} ({why}), pls freeze {id}", freeze]
  - ["Frozen until {old:end}.", "doc says longer, {end}"]
  - ["The earliest I can start it is {start}, as we need notice before the billing run.", "[fine|+start]. until {end}"]
  - ["[Keep your locker|?keepLocker]?", "[nah|keepLocker=False], it's number 114 if u need it"]
  - ["I've noted {old:why}.", "[please remove the reason|-why], it's private"]
  - ["[Until when|?end]?", "[is there a fee for this|?holdFee]?"]
links:
- "class_timetable.member_no -> PersonalTraining.MemberId"
- "class_timetable.member_no -> membershipFreeze.id"
- "PersonalTraining.MemberId -> membershipFreeze.id"
- "PersonalTraining.MemberId -> class_timetable.member_no"
