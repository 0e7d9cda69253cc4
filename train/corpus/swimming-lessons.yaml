business: swimming lessons
services:
- name: juniorSwimSchool
  description: "Weekly group swimming lessons for children"
  intents:
  - {name: findSwimClass, description: "Search for a class with spaces", transactional: false, required: [ability, firstLesson], optional: [childAge], offers: [pool, lessonTime], say: ["looking for kids' swimming lessons", "any swim classes starting {firstLesson}?"], offer: ["Shall I look for a class?"]}
  - {name: enrolSwimmer, description: "Put a child on a class register", transactional: true, required: [pool, lessonTime, firstLesson, childName], optional: [childAge, ability, parentPhone], say: ["I'd like to enrol my child for swimming", "sign {childName} up for lessons"], offer: ["Shall I enrol them?"]}
  slots:
  - {name: childName, description: "The child who will swim", kind: person.other, values: [Amelia, Noah Price, Zainab, Oscar Lindqvist, Mei, Tobias, Ananya Rao, Freddie, Isla McBride, Kofi, Mateo, Ruby-Mae], noun: ["child's name", "swimmer's name"], ask: ["What's your child's name?", "Who's swimming?"], say: ["it's for {childName}", "my kid is {childName}"], part: ["for {childName}"]}
  - {name: childAge, description: "Age in years", kind: count, range: [3, 12], noun: ["age", "child's age"], ask: ["How old are they?", "Age?"], say: ["she's {childAge}", "he just turned {childAge}"], part: ["aged {childAge}"]}
  - {name: ability, description: "How well the child swims now", kind: category, choices: {"beginner": ["a total beginner", "still in armbands"], "improver": ["an improver", "able to do a width"], "advanced": ["advanced", "a really strong swimmer"]}, noun: ["level", "ability"], ask: ["What level are they?", "How well do they swim?"], say: ["she's {ability}", "he is {ability}"], part: ["for a child who's {ability}"]}
  - {name: pool, description: "Pool where the class is taught", kind: venue, values: [Victoria Baths, Northside Aquatic Center, Kingfisher Leisure, St Bede's School pool, The Lido, Harbour Y, Splashpoint, Elm Park Pool, Waves, Jubilee Baths], noun: ["pool", "venue"], ask: ["Which pool?", "Where would you like to swim?"], say: ["{pool} is closest", "we'd go to {pool}"], part: ["at {pool}"]}
  - {name: firstLesson, description: "Date of the first lesson", kind: date.start, noun: ["start date", "first lesson"], ask: ["Starting when?", "When would they begin?"], say: ["start {firstLesson}", "we could begin {firstLesson}"], part: ["starting {firstLesson}"]}
  - {name: lessonTime, kind: time, noun: ["lesson time", "time"], ask: ["Which time?", "What time of day?"], say: ["the {lessonTime} class", "{lessonTime} suits us"], part: ["at {lessonTime}"]}
  - {name: parentPhone, description: "Parent's number for emergencies", kind: phone, noun: ["phone number", "emergency number"], ask: ["Emergency number?", "Your mobile?"], say: ["I'm on {parentPhone}", "call me on {parentPhone}"], part: ["my number's {parentPhone}"]}
  - {name: termFee, description: "Cost of one term", kind: money, noun: ["term fee", "cost"], query: ["how much is a term?"], tell: ["A term costs {termFee}."]}
  exchanges:
  - ["", "hello, we're off to Spain on 12th August and the villa has a pool so I'm panicking. my youngest is {childAge} and {ability} (her brother Sam's 15, he's fine). have you got any classes from {firstLesson}?", findSwimClass]
  - ["", "enrol {childName}, {childAge} yrs, {pool}, {lessonTime}, from {firstLesson}, {parentPhone}", enrolSwimmer]
  - ["", "Lucy Tran's mum recommended you, her twins did 2 years with you. Please sign up {childName} for the {lessonTime} class at {pool}, beginning {firstLesson}. We live 5 minutes away so no excuse really!", enrolSwimmer]
  - ["[What's your child's name?|?childName]", "{childName}, age {childAge}, in year group 2 or 3 I lose track. {ability}, I'd say, although had a fright at a party in July. if anything happens ring me on {parentPhone}, not Grandad Joe"]
  - ["[How old are they?|?childAge]", "{old:childAge}. no!! birthday was last week, {childAge}. terrible parent"]
  - ["I've put {old:childName} on the register.", "wrong child sorry, it's {childName} who needs the lessons"]
  - ["There are 2 spaces at {pool} in the {lessonTime} group. The water's kept at 31 degrees and there's never more than 8 to a teacher.", "[that pool's ideal|+pool] but we can't get there till {lessonTime}"]
  - ["How about {pool} at {lessonTime}? Parking is free for 90 minutes and Miss Carla is wonderful with nervous ones.", "[sounds perfect|+pool], please enrol {childName}", enrolSwimmer]
  - ["{pool} has just reopened after a 6 month refit and has room at {lessonTime}.", "hmm. [what does a term cost|?termFee]"]
  - ["Emergency contact {old:parentPhone}, first lesson {old:firstLesson}.", "that's my ex's number, put {parentPhone}. and we'll start {firstLesson}, chickenpox"]
  - ["[Which pool?|?pool]", "not {not:pool}, the changing rooms are grim"]
  - ["I have the level as {old:ability}.", "could you [leave the level blank|-ability] and let the teacher judge"]
  - ["[Starting when?|?firstLesson]", "{firstLesson}, age {childAge}, {ability}"]
  - ["[Your mobile?|?parentPhone]", "do they need their own goggles"]
- name: Adult_Stroke_Coaching
  description: "One-to-one swim coaching for grown-ups"
  intents:
  - {name: Book_Private_Swim, description: "Reserve a lane and a coach", transactional: true, required: [Swimmer, Session_Date, Session_Start], optional: [Strokes, Coach, Length, Video_Analysis], say: ["I want a private swim lesson", "can I get a one to one on my {Strokes}"], offer: ["Fancy a lesson yourself?"]}
  slots:
  - {name: Swimmer, description: "Your full name.", kind: person, noun: ["name", "booking name"], ask: ["Your name?", "Who's the session for?"], say: ["I'm {Swimmer}", "book it as {Swimmer}"], part: ["under {Swimmer}"]}
  - {name: Session_Date, kind: date, noun: ["date", "day"], ask: ["What day?", "When would you like to swim?"], say: ["I'm free {Session_Date}", "let's do {Session_Date}"], part: ["{Session_Date}"]}
  - {name: Session_Start, description: "When you get in the water.", kind: time.start, noun: ["start time", "time"], ask: ["What time?", "Start time?"], say: ["start at {Session_Start}", "{Session_Start} is good"], part: ["at {Session_Start}"]}
  - {name: Strokes, description: "Strokes you want to work on.", kind: category, list: true, choices: {"Freestyle": ["front crawl", "freestyle"], "Breaststroke": ["breaststroke"], "Backstroke": ["backstroke", "back crawl"], "Butterfly": ["butterfly", "fly"]}, noun: ["strokes", "stroke list"], ask: ["Which strokes?", "What shall we work on?"], say: ["my {Strokes} needs work", "{Strokes} and {also:Strokes}"], part: ["working on {Strokes}"], any: ["any stroke"]}
  - {name: Coach, description: "Preferred teacher.", kind: person.other, values: [Marta, Big Steve, Yusuf, Helen Cho, Dmitri, Bronwyn, Tariq, Ellie Marsh, Paolo, Ngozi], noun: ["coach", "teacher"], ask: ["Any coach in mind?", "Who would you like?"], say: ["I'd like {Coach} to teach me", "with {Coach} if possible"], part: ["with {Coach}"], any: ["any coach will do"]}
  - {name: Length, description: "How long the session lasts.", kind: duration, values: [30 minutes, 45 mins, an hour, half an hour, 90 minutes, forty minutes, 1 hr, 20 min], noun: ["session length", "duration"], ask: ["How long?", "What length of session?"], say: ["{Length} is plenty", "make it {Length}"], part: ["for {Length}"]}
  - {name: Video_Analysis, description: "Film you underwater for review.", kind: boolean, noun: ["video analysis", "filming"], ask: ["Want it filmed?", "Add video analysis?"], yes: ["please film it", "I'd like the video analysis"], no: ["no cameras", "skip the filming"], part: ["[with video|Video_Analysis=True]"]}
  exchanges:
  - ["", "Stupidly entered a triathlon on June 14 and I'm dying after 50 metres. Need a private lesson on {Strokes}, {Session_Date} at {Session_Start}, for {Length}. My friend Carl rates {Coach} so them if possible.", Book_Private_Swim]
  - ["", "1to1 swim {Session_Date} {Session_Start} {Length} {Strokes} name's {Swimmer}", Book_Private_Swim]
  - ["The little one is enrolled! Anything else?", "might as well have a lesson myself instead of sitting there, [same day|^Session_Date] [same time|^Session_Start]", Book_Private_Swim]
  - ["[What shall we work on?|?Strokes]", "I'm 63 and haven't been in a pool since 1985, so be gentle. {Strokes} mainly and perhaps some {also:Strokes}. I doubt I'd last more than {Length}, and [certainly no filming|Video_Analysis=False], thank you."]
  - ["[Your name?|?Swimmer]", "Myself {Swimmer}. Office is 9 to 6 usually but I have taken leave {Session_Date}, so {Session_Start} will be fine. Last time 3 months back I had {Coach}, kindly give again."]
  - ["[Any coach in mind?|?Coach]", "{old:Coach}, no sorry I'm mixing them up, {Coach}"]
  - ["[Who would you like?|?Coach]", "anyone except {not:Coach}, too shouty"]
  - ["{Coach} swam at county level for 12 years and has lane 4 free at {Session_Start}. It's a quiet spell, just after aqua aerobics clears out.", "[that coach sounds great|+Coach], could it be {Session_Start} tho"]
  - ["First-timers usually find {Length} about right, and there's £5 off if you book 6.", "[ok that long then|+Length], and [do film it|Video_Analysis=True]"]
  - ["See you {old:Session_Date} at {old:Session_Start}.", "shift both pls: {Session_Date}, {Session_Start}"]
  - ["Booked as {old:Swimmer}.", "I've changed my name since I last came, it's {Swimmer}"]
  - ["You asked for {old:Coach}.", "[scrap the coach request|-Coach], I'll decide later"]
  - ["[Want it filmed?|?Video_Analysis]", "[no|Video_Analysis=False] lol. also no {not:Strokes}, bad shoulder"]
  - ["I could do {Session_Date}; the gala has the pool for the 2 days after.", "let me look at my rota and get back to you"]
