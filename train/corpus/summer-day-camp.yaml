business: summer day camp
services:
- name: dayCampEnrollment
  description: "Summer day camp places for children"
  intents:
  - name: enrollCamper
    description: "Sign a child up for a week of day camp"
    transactional: true
    required: [camperName, track, firstDay]
    optional: [shirt, lunchProvided, canSwim, aftercare]
    say: ["I'd like to sign my kid up for camp", "enroll {camperName} in {track}", "need a day camp place starting {firstDay}"]
    offer: ["Shall I enroll your child?"]
  slots:
  - name: camperName
    description: "The child's name"
    kind: person.other
    values: ["Maya", "Oliver Chen", "Aarav", "Sofia Ruiz", "Tobias", "Nia Okafor", "Freddie", "Hana Sato", "Mateo", "Ruby Walsh", "Zayn"]
    noun: ["child's name", "camper's name"]
    ask: ["Who's the camper?", "Child's name?"]
    say: ["it's for {camperName}", "my child is {camperName}"]
    part: ["for {camperName}"]
  - name: track
    description: "Theme of the week's activities"
    kind: category
    choices: {"STEM": ["STEM", "science and robots", "coding"], "Arts": ["arts", "painting and pottery"], "Sports": ["sports", "ball games"], "Nature": ["nature", "bugs and bushcraft"], "Drama": ["drama", "acting"]}
    noun: ["track", "theme"]
    ask: ["Which track?", "What is your child into?"]
    say: ["the {track} week", "definitely {track}"]
    part: ["doing {track}"]
    any: ["any theme that has space"]
  - name: shirt
    description: "Camp T-shirt in youth sizes"
    kind: category
    choices: {"YXS": ["extra small", "XS"], "YS": ["youth small", "small"], "YM": ["youth medium", "medium"], "YL": ["youth large", "large"]}
    noun: ["shirt size", "T-shirt size"]
    ask: ["Shirt size?", "What size T-shirt?"]
    say: ["{shirt} for the shirt", "the tee should be {shirt}"]
    part: ["shirt in {shirt}"]
  - name: lunchProvided
    description: "Camp supplies the midday meal"
    kind: boolean
    noun: ["camp lunch", "lunch plan"]
    ask: ["Should we provide lunch?", "Add the lunch plan?"]
    yes: ["please feed them at midday", "I've no time to make sandwiches, add lunch"]
    no: ["I'll send a lunchbox", "we'll pack our own food"]
    part: ["[with lunch|lunchProvided=True]", "[without meals|lunchProvided=False]"]
    any: ["your lunch or ours, whichever is simpler"]
  - name: canSwim
    description: "Whether the child swims unaided"
    kind: boolean
    noun: ["swimming ability", "swimmer status"]
    ask: ["Can your child swim?", "Is your child a swimmer?"]
    yes: ["swims like a fish", "my kid's on the swim team"]
    no: ["still in armbands", "can't swim yet"]
    part: ["[a confident swimmer|canSwim=True]", "[a non-swimmer|canSwim=False]"]
  - name: aftercare
    description: "Supervision after the camp day ends"
    kind: boolean
    noun: ["aftercare", "late stay"]
    ask: ["Need aftercare?", "Will your child stay late?"]
    yes: ["I can't get out of work by the time camp ends", "we need aftercare"]
    no: ["I'll be there right when it finishes", "no late stay"]
    part: ["[with aftercare|aftercare=True]", "[no aftercare|aftercare=False]"]
  - name: firstDay
    description: "Date the child starts"
    kind: date.start
    noun: ["start date", "first day"]
    ask: ["Starting when?", "What's the first day?"]
    say: ["beginning {firstDay}", "we'd start {firstDay}"]
    part: ["from {firstDay}"]
  - name: weeklyFee
    kind: money
    noun: ["weekly fee", "cost"]
    query: ["how much per week?", "what's the fee"]
    tell: ["It's {weeklyFee} a week."]
  exchanges:
  - ["", "Hi! Signing up {camperName} for {track}. [Lunch yes|lunchProvided=True], [aftercare no|aftercare=False], and heads up, [can't swim|canSwim=False]", enrollCamper]
  - ["[Packed lunch or camp lunch|?lunchProvided]?", "[packed|lunchProvided=False], world's pickiest eater"]
  - ["[Will you be sending food from home|?lunchProvided]?", "[no, you do it|lunchProvided=True]"]
  - ["We use the pool at 2 most days. [Can your child swim|?canSwim]?", "[better than me|canSwim=True]"]
  - ["[Swimmer|?canSwim]?", "[not really, no|canSwim=False]"]
  - ["Aftercare runs until 6 for $15. [Need it|?aftercare]?", "[that'd be a lifesaver|aftercare=True]"]
  - ["[Which track|?track]?", "[she lives for being on stage|track=Drama]"]
  - ["You're all set.", "[is lunch part of it|?lunchProvided]? and [what's the weekly cost|?weeklyFee]"]
  - ["[Shirt size|?shirt]?", "[any, it'll be ruined by day two|*shirt]"]
  - ["A {old:shirt} shirt, right?", "growth spurt lol, {shirt}"]
  - ["[Child's name|?camperName]?", "{camperName}. [He is needing to stay late|aftercare=True] but [tiffin we will send|lunchProvided=False]."]
  - ["[Aftercare|?aftercare]?", "I need to check with my ex"]
  - ["There's a place from {firstDay}.", "[we'll grab it|+firstDay], anything but {not:track} though"]
  - ["Down for {old:track}.", "[undo the theme|-track], there's a debate going on here"]
- name: junior_counselor_applications
  description: "Summer jobs at the day camp"
  intents:
  - name: apply_as_counselor
    description: "Apply to work at camp"
    transactional: true
    required: [applicant, age_group, shift_pattern]
    optional: [first_aid_certified, is_returning, needs_locker, available_from]
    say: ["I want to work at the camp this summer", "applying to be a counselor with {age_group}"]
    offer: ["Would you like to apply?"]
  slots:
  - name: applicant
    description: "Full name of the person applying"
    kind: person
    noun: ["name", "full name"]
    ask: ["Your name?", "Who's applying?"]
    say: ["my name's {applicant}", "{applicant} here"]
    part: ["as {applicant}"]
  - name: age_group
    description: "School grades of the children to look after"
    kind: category
    choices: {"K-2": ["kindergarten to second grade", "the littlest ones"], "3-5": ["third to fifth graders", "the middle group"], "6-8": ["sixth to eighth graders", "the oldest kids"]}
    noun: ["age group", "grade band"]
    ask: ["Which age group?", "What ages do you want to work with?"]
    say: ["I'm best with {age_group}", "give me {age_group}"]
    part: ["with {age_group}"]
    any: ["I get on with kids of any age"]
  - name: shift_pattern
    description: "FT full time, PT part time, SUB cover for absences"
    kind: category
    choices: {"FT": ["full time", "all day every day"], "PT": ["part time", "a few half days"], "SUB": ["as a substitute", "only when someone's off"]}
    noun: ["hours", "shift pattern"]
    ask: ["What hours can you do?", "Full time, part time or sub?"]
    say: ["I can work {shift_pattern}", "{shift_pattern} ideally"]
    part: ["working {shift_pattern}"]
  - name: first_aid_certified
    description: "Holds a current first aid certificate"
    kind: boolean
    noun: ["first aid certificate", "first aid status"]
    ask: ["Are you first aid certified?", "Do you hold a current first aid card?"]
    yes: ["I just passed my Red Cross course", "my first aid card is current"]
    no: ["my first aid expired", "never done first aid"]
    part: ["[with first aid|first_aid_certified=True]", "[without a first aid card|first_aid_certified=False]"]
  - name: is_returning
    description: "Has worked at this camp before"
    kind: boolean
    noun: ["returner status", "previous service"]
    ask: ["Have you worked for us before?", "Are you returning staff?"]
    yes: ["I was on staff here last summer", "this'll be my third season with you"]
    no: ["I'm brand new", "never worked here"]
    part: ["[as a returner|is_returning=True]", "[as a first-timer|is_returning=False]"]
  - name: needs_locker
    kind: boolean
    noun: ["locker", "staff locker"]
    ask: ["Do you need a locker?", "Want a staff locker?"]
    yes: ["I'll need somewhere to lock up my stuff", "locker please"]
    no: ["I'll keep my things in the car", "no locker for me"]
    part: ["[with a locker|needs_locker=True]", "[no locker|needs_locker=False]"]
    any: ["locker or not, no biggie"]
  - name: available_from
    description: "Earliest start"
    kind: date.start
    noun: ["start date", "availability"]
    ask: ["When can you start?", "Available from?"]
    say: ["I can start {available_from}", "free from {available_from}"]
    part: ["starting {available_from}"]
  exchanges:
  - ["", "hey im {applicant}, id like a counselor job. [worked here last year|is_returning=True] but [my first aid ran out|first_aid_certified=False]", apply_as_counselor]
  - ["[New or returning|?is_returning]?", "[new|is_returning=False]"]
  - ["[Is this your first summer with us|?is_returning]?", "[nope, fourth|is_returning=True]"]
  - ["Certified staff earn $2 more an hour. [Have you got first aid|?first_aid_certified]?", "[sure do|first_aid_certified=True]"]
  - ["[First aid|?first_aid_certified]?", "[not yet|first_aid_certified=False], but I can start {available_from}"]
  - ["[Locker|?needs_locker]?", "[I'm good thanks|needs_locker=False]"]
  - ["[Want a locker|?needs_locker]?", "[wouldn't say no|needs_locker=True]"]
  - ["Application saved.", "[did you put me down for a locker|?needs_locker]"]
  - ["[Which age group|?age_group]?", "[put me wherever you're short|*age_group]"]
  - ["[Hours|?shift_pattern]?", "[the whole forty a week|shift_pattern=FT], with [the youngest|age_group=K-2] pls"]
  - ["So you'd work {old:shift_pattern}.", "Actually {shift_pattern}, sorry for the confusion."]
  - ["[When can you start|?available_from]?", "exam timetable isn't out"]
  - ["We need people for {age_group}.", "[I'm up for that|+age_group]"]
  - ["Starting {old:available_from}.", "[delete that date|-available_from], might have summer school"]
