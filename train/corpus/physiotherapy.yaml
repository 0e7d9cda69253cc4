business: physiotherapy
services:
- name: "physio_assessment"
  description: "First appointments for sprains, strains and sports injuries"
  intents:
  - name: "book_assessment"
    description: "Book an initial injury assessment"
    transactional: true
    required: ["body_part", "appt_date", "appt_time", "patient"]
    optional: ["side", "pain_score", "dob"]
    say: ["I've done my {body_part} in and need a physio", "can I get an assessment {appt_date} at {appt_time}", "new patient, {patient}, need an appointment", "I need an injury looked at"]
    offer: ["Shall I book an assessment?"]
  slots:
  - name: "body_part"
    description: "Injured area"
    kind: "text"
    values: ["knee", "shoulder", "ankle", "hamstring", "wrist", "hip", "Achilles", "elbow", "calf"]
    noun: ["injured area", "body part"]
    ask: ["Where does it hurt?", "What have you injured?"]
    say: ["it's my {body_part}", "I tweaked my {body_part}", "{body_part} has been killing me"]
    part: ["for my {body_part}"]
  - name: "side"
    kind: "category"
    choices: {"L": ["the left", "my left side"], "R": ["the right", "my right side"], "bilateral": ["both sides", "left and right"]}
    noun: ["side", "affected side"]
    ask: ["Which side?", "Left or right?"]
    say: ["it's on {side}", "{side}", "I feel it on {side}"]
    part: ["on {side}"]
  - name: "pain_score"
    description: "Pain from 1 (mild) to 10 (worst)"
    kind: "count"
    range: [1, 10]
    noun: ["pain score", "pain level"]
    ask: ["How bad is it out of ten?", "Rate the pain from 1 to 10?"]
    say: ["about {pain_score} out of ten", "pain's a {pain_score}", "I'd rate it {pain_score}"]
    part: ["pain level {pain_score}"]
  - name: "appt_date"
    description: "Appointment date"
    kind: "date"
    noun: ["date", "appointment day"]
    ask: ["Which day?", "When can you come in?"]
    say: ["I can hobble in {appt_date}", "{appt_date} works", "see me {appt_date}"]
    part: ["on {appt_date}"]
  - name: "appt_time"
    description: "Appointment time"
    kind: "time"
    noun: ["time", "appointment time"]
    ask: ["What time?", "Which time suits?"]
    say: ["{appt_time} is good", "on my break at {appt_time}", "try {appt_time}"]
    part: ["at {appt_time}"]
  - name: "patient"
    description: "Patient name"
    kind: "person"
    noun: ["name", "patient name"]
    ask: ["Your name?", "Who's the patient?"]
    say: ["name's {patient}", "it's for me, {patient}", "{patient} speaking"]
    part: ["under {patient}"]
  - name: "dob"
    kind: "date.birth"
    noun: ["date of birth", "DOB"]
    ask: ["Date of birth?", "When were you born?"]
    say: ["born {dob}", "my dob is {dob}", "birthday {dob}"]
    part: ["DOB {dob}"]
  - name: "fee"
    description: "Cost of the first visit"
    kind: "money"
    noun: ["fee", "cost"]
    query: ["what's the fee?", "how much is a first visit"]
    tell: ["The fee is {fee}."]
  exchanges:
  - ["", "did my [left|side=L] {body_part} at 5 a side 2 weeks ago, still a solid {pain_score}/10. can you see me {appt_date}? {patient}, {dob}", "book_assessment"]
  - ["We've just had a cancellation {appt_date} at {appt_time}.", "[day's fine|+appt_date] and [I can make that time|+appt_time]"]
  - ["[Where does it hurt?|?body_part]", "had surgery on my {old:body_part} in 2018 but this is the {body_part}"]
  - ["Your left side, right?", "no, [the right|side=R]"]
  - ["[What time?|?appt_time]", "any chance it's not {not:appt_time}"]
  - ["[Which day?|?appt_date]", "should i be putting ice on it"]
- name: "RehabClasses"
  description: "Small-group rehabilitation exercise classes led by the clinic."
  intents:
  - name: "ListClasses"
    description: "Which classes suit me?"
    transactional: false
    required: ["Intensity"]
    optional: ["InPool"]
    offers: ["ClassTitle", "MeetsAt"]
    say: ["what rehab classes do you run", "anything {Intensity}?", "is there a class [in the water|InPool=True]", "I was told to find an exercise group"]
  - name: "JoinClass"
    description: "Can I sign up?"
    transactional: true
    required: ["ClassTitle", "Participant", "Weeks"]
    optional: ["InsurerCode"]
    say: ["sign me up", "I'd like to join {ClassTitle} for {Weeks} weeks", "put {Participant} on the list", "enrol me in that class"]
    offer: ["Would you like to join?"]
  slots:
  - name: "Intensity"
    description: "How demanding should it be?"
    kind: "category"
    choices: {"Low": ["gentle", "easy going"], "Medium": ["moderate", "middling"], "High": ["tough", "challenging"]}
    noun: ["intensity", "level"]
    ask: ["How hard do you want to work?", "What intensity?"]
    say: ["something {Intensity}", "keep it {Intensity}", "I can manage {Intensity}"]
    part: ["that's {Intensity}"]
  - name: "InPool"
    description: "Is it held in the hydrotherapy pool?"
    kind: "boolean"
    noun: ["pool option", "hydrotherapy"]
    ask: ["In the pool?", "Do you want a water class?"]
    yes: ["in the pool please", "hydro is easier on my joints, so that", "water based"]
    no: ["on dry land", "I can't swim, no pool", "gym floor rather than water"]
    part: ["[in the pool|InPool=True]", "[on dry land|InPool=False]"]
    any: ["pool or gym, either"]
  - name: "ClassTitle"
    description: "What is the class called?"
    kind: "item"
    values: ["Strong Backs", "Knee School", "Steady on Your Feet", "Return to Running", "Core Restore", "Move Again", "Hip Hop Hooray", "Balance 101"]
    noun: ["class", "group"]
    ask: ["Which class?", "Which group are you joining?"]
    say: ["{ClassTitle} please", "I was pointed to {ClassTitle}", "the {ClassTitle} one"]
    part: ["in {ClassTitle}"]
    tell: ["{ClassTitle} has spaces.", "Try {ClassTitle}."]
  - name: "Participant"
    description: "Who is attending?"
    kind: "person"
    noun: ["name", "participant"]
    ask: ["Name for the register?", "Who's attending?"]
    say: ["I'm {Participant}", "register it to {Participant}", "{Participant}, that's me"]
    part: ["for {Participant}"]
  - name: "Weeks"
    description: "How many weeks are booked?"
    kind: "count"
    range: [2, 10]
    noun: ["number of weeks", "block length"]
    ask: ["For how many weeks?", "How long a block?"]
    say: ["{Weeks} weeks", "a block of {Weeks}", "I'll commit to {Weeks} weeks"]
    part: ["for {Weeks} weeks"]
  - name: "InsurerCode"
    description: "What is the insurer's authorisation code?"
    kind: "code"
    noun: ["authorisation code", "insurance code"]
    ask: ["Do you have an insurer code?", "What's the authorisation?"]
    say: ["insurer gave me {InsurerCode}", "auth code {InsurerCode}", "bill it to claim {InsurerCode}"]
    part: ["under authorisation {InsurerCode}"]
  - name: "MeetsAt"
    description: "When does it meet?"
    kind: "time"
    noun: ["class time", "start time"]
    query: ["what time does it run?", "when does it start"]
    tell: ["It meets at {MeetsAt}."]
  exchanges:
  - ["", "I am 78 and 6 weeks on from a new hip. Have you anything {Intensity}, [not in water|InPool=False]?", "ListClasses"]
  - ["{ClassTitle} is limited to 8 people.", "[I'll join that|+ClassTitle], {Weeks} weeks", "JoinClass"]
  - ["[Name for the register?|?Participant]", "[same as on my assessment|^Participant]"]
  - ["Billing to {old:InsurerCode}.", "they refused it so [remove the code|-InsurerCode]"]
  - ["That's {old:Weeks} weeks.", "insurance only pays for {Weeks}, so that"]
  - ["[In the pool?|?InPool]", "[dont mind|*InPool]. [what times it on|?MeetsAt]"]
links:
- "physio_assessment.patient -> RehabClasses.Participant"
- "RehabClasses.Participant -> physio_assessment.patient"
