business: optician
services:
- name: EyeExams
  description: "Sight tests and contact lens checks"
  intents:
  - name: find_slot
    description: "Look for a free appointment"
    transactional: false
    required: [exam_type, preferred_date]
    optional: [practice]
    offers: [slot_time, optometrist]
    say: ["any appointments {preferred_date}?", "I think I need {exam_type}", "when could I get {exam_type} at {practice}", "my eyes need checking, what's free"]
    offer: ["Shall I look for a slot?"]
  - name: confirm_exam
    description: "Book the appointment"
    transactional: true
    required: [slot_time, preferred_date, patient_full_name]
    optional: [date_of_birth]
    say: ["book it", "I'll take the {slot_time}", "put {patient_full_name} down for {preferred_date}", "confirm the appointment please"]
    offer: ["Shall I book that?"]
  slots:
  - name: exam_type
    description: "What kind of examination is needed?"
    kind: category
    choices: {"routine": ["an eye test", "a regular checkup", "a sight test"], "contacts": ["a contact lens fitting", "a lens trial"], "oct": ["a retinal scan", "an OCT scan"], "dry_eye": ["a dry eye assessment", "something for gritty eyes"]}
    noun: ["exam type", "kind of appointment"]
    ask: ["What kind of appointment?", "What's it for?"]
    say: ["{exam_type}", "I'm due {exam_type}", "the letter says I need {exam_type}"]
    part: ["for {exam_type}"]
  - name: preferred_date
    description: "On which day?"
    kind: date
    noun: ["day", "date"]
    ask: ["Which day?", "When suits?"]
    say: ["{preferred_date} is best", "I'm off {preferred_date}", "try {preferred_date}"]
    part: ["{preferred_date}"]
  - name: practice
    description: "At which practice?"
    kind: venue
    values: ["High Street", "Abbey Gate", "Parkside", "the Galleria", "Queens Road", "Union Square", "Southbank", "Clocktower"]
    noun: ["practice", "branch"]
    ask: ["Which practice?", "Which branch?"]
    say: ["{practice} branch", "I normally go to {practice}", "{practice} is nearest"]
    part: ["at {practice}"]
    any: ["any practice"]
  - name: slot_time
    description: "At what time?"
    kind: time
    noun: ["time", "slot"]
    ask: ["What time?", "Which slot?"]
    say: ["{slot_time} please", "I could do {slot_time}", "make it {slot_time}"]
    part: ["at {slot_time}"]
    tell: ["There's a slot at {slot_time}."]
  - name: patient_full_name
    description: "What is the patient called?"
    kind: person
    noun: ["name", "full name"]
    ask: ["Your full name?", "Who's it for?"]
    say: ["{patient_full_name}", "I'm {patient_full_name}", "you'll have me as {patient_full_name}"]
    part: ["for {patient_full_name}"]
  - name: date_of_birth
    description: "When was the patient born?"
    kind: date.birth
    noun: ["date of birth", "DOB"]
    ask: ["Date of birth?", "When were you born?"]
    say: ["born {date_of_birth}", "my dob's {date_of_birth}", "birthday {date_of_birth}"]
    part: ["born {date_of_birth}"]
    any: ["whichever birth date is on file"]
  - name: optometrist
    description: "Who carries out the exam?"
    kind: person.other
    noun: ["optometrist", "optician"]
    query: ["who will I see?", "who's the optometrist"]
    tell: ["You'd see {optometrist}."]
  exchanges:
  - ["", "can't read menus any more, last went 3 yrs ago. {exam_type} {preferred_date} at {practice}?", find_slot]
  - ["There's {slot_time}. Do bring your current glasses, and allow 40 minutes.", "[Yes, book that|+slot_time]. {patient_full_name}, born {date_of_birth}.", confirm_exam]
  - ["I have {old:slot_time}.", "cant do {not:slot_time}, anything else?"]
  - ["[Which day|?preferred_date]?", "will I be able to drive afterwards"]
  - ["Nothing at {old:practice}, sorry.", "[wherever then|*practice]"]
  - ["So {old:preferred_date}.", "Sorry, looking at the wrong week. {preferred_date}. [Who's it with|?optometrist]?"]
- name: "Lens Reorder"
  description: "Contact lenses by mail"
  intents:
  - name: "Reorder Lenses"
    description: "Order more contact lenses"
    transactional: true
    required: ["Lens Brand", "Left Power", "Right Power", Customer]
    optional: [Boxes, Subscribe]
    say: ["I need more contacts", "reorder my {Lens Brand}", "send {Boxes} boxes, left {Left Power} right {Right Power}", "down to my last pair of lenses, name's {Customer}"]
    offer: ["Do you need more lenses?"]
  slots:
  - name: "Lens Brand"
    description: "Product line, e.g. Biofinity"
    kind: item
    values: ["Acuvue Oasys", "Biofinity", "Dailies Total1", "Air Optix", "MyDay", "Clariti 1 day", "Biotrue", "Proclear"]
    noun: ["brand", "lens type"]
    ask: ["Which lenses?", "What brand do you wear?"]
    say: ["I wear {Lens Brand}", "{Lens Brand}", "the box says {Lens Brand}"]
    part: ["in {Lens Brand}"]
  - name: "Left Power"
    description: "Sphere for the left eye (OS), e.g. -2.25"
    kind: measure
    values: ["-1.25", "-2.00", "+1.50", "minus three", "-4.75", "+0.75", "-0.50", "minus 2.5"]
    noun: ["left power", "left eye prescription"]
    ask: ["Left eye power?", "What's the left?"]
    say: ["left is {Left Power}", "{Left Power} in the left eye", "OS {Left Power}"]
    part: ["left {Left Power}"]
  - name: "Right Power"
    description: "Sphere for the right eye (OD), e.g. -1.75"
    kind: measure
    values: ["-1.75", "-2.25", "+2.00", "minus four", "-3.50", "+1.25", "-5.00", "plus one"]
    noun: ["right power", "right eye prescription"]
    ask: ["Right eye power?", "And the right?"]
    say: ["right eye is {Right Power}", "{Right Power} on the right", "OD {Right Power}"]
    part: ["right {Right Power}"]
  - name: Customer
    description: "Name on the prescription"
    kind: person
    noun: ["name", "customer name"]
    ask: ["Name on the prescription?", "Your name?"]
    say: ["it's {Customer}", "under {Customer}", "I'm {Customer}"]
    part: ["for {Customer}"]
  - name: Boxes
    description: "Boxes per eye"
    kind: count
    range: [1, 8]
    noun: ["number of boxes", "quantity"]
    ask: ["How many boxes?", "What quantity?"]
    say: ["{Boxes} boxes", "{Boxes} per eye", "send {Boxes} packs"]
    part: ["{Boxes} boxes"]
    any: ["however many I usually get"]
  - name: Subscribe
    description: "Repeat the order automatically"
    kind: boolean
    noun: ["subscription", "auto-ship"]
    ask: ["Make it a subscription?", "Repeat automatically?"]
    yes: ["send them regularly", "put me on auto-ship", "make it recurring"]
    no: ["one-off order", "no subscription", "just this time"]
    part: ["[on repeat|Subscribe=True]", "[as a one-off|Subscribe=False]"]
    any: ["subscription or not, whichever's cheaper"]
  - name: Total
    kind: money
    noun: ["total", "price"]
    query: ["what's the total", "how much is that?"]
    tell: ["The total is {Total}."]
  exchanges:
  - ["", "{Lens Brand} x {Boxes}, R {Right Power} L {Left Power}, {Customer}", "Reorder Lenses"]
  - ["I have {old:Left Power} for the left.", "that changed in January, it's {Left Power} now"]
  - ["Last time you had {Lens Brand}.", "[those again|+Lens Brand] pls"]
  - ["[Your name|?Customer]?", "[same as for the eye test|^Customer]"]
  - ["Subscribers save 10%. [Interested|?Subscribe]?", "[no ta|Subscribe=False]. [total|?Total]?"]
  - ["[Which lenses|?Lens Brand]?", "not {not:Lens Brand}, they dry my eyes out"]
links:
- "EyeExams.patient_full_name -> Lens Reorder.Customer"
- "Lens Reorder.Customer -> EyeExams.patient_full_name"
