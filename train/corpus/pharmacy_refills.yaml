business: pharmacy refills
services:
- name: RxRefill
  description: "Repeat prescriptions"
  intents:
  - name: refill
    description: "Order a repeat of a prescription"
    transactional: true
    required: [meds, pt_name, dob]
    optional: [supply, brand_only, store]
    say: ["I need a refill", "running low on {meds}", "repeat prescription for {pt_name} please, born {dob}", "can I reorder {meds} to collect at {store}"]
    offer: ["Shall I put a refill through?"]
  - name: check_stock
    description: "Find a branch that has a medicine"
    transactional: false
    required: [meds]
    offers: [store]
    say: ["do you have {meds} in?", "which branch has my tablets in stock", "is {meds} available anywhere", "checking stock before I drive over"]
    offer: ["Want me to check stock?"]
  slots:
  - name: meds
    description: "Medication name(s)"
    kind: item
    list: true
    values: ["metformin", "levothyroxine", "atorvastatin", "salbutamol", "sertraline", "omeprazole", "lisinopril", "vitamin D3", "amlodipine 5mg"]
    noun: ["medication", "medicine"]
    ask: ["Which medication?", "What do you need?"]
    say: ["my {meds}", "{meds} and {also:meds}", "I'm nearly out of {meds}"]
    part: ["for {meds}"]
  - name: pt_name
    description: "Patient full name"
    kind: person
    noun: ["patient name", "name"]
    ask: ["Patient's name?", "Who is it for?"]
    say: ["it's for me, {pt_name}", "name is {pt_name}", "the label says {pt_name}"]
    part: ["for {pt_name}"]
  - name: dob
    description: "Patient DOB"
    kind: date.birth
    noun: ["date of birth", "birthday"]
    ask: ["Date of birth?", "When were you born?"]
    say: ["born {dob}", "dob {dob}", "my birthday is {dob}"]
    part: ["date of birth {dob}"]
  - name: supply
    description: "Days of supply"
    kind: category
    choices: {"30": ["a month", "30 days", "four weeks or so"], "60": ["two months", "60 days"], "90": ["three months", "90 days", "a quarter"]}
    noun: ["supply", "amount"]
    ask: ["How long a supply?", "30, 60 or 90 days?"]
    say: ["enough for {supply}", "give me {supply}", "{supply} would be handy"]
    part: ["to last {supply}"]
    any: ["whatever amount the doctor wrote"]
  - name: brand_only
    description: "Do not substitute a generic"
    kind: boolean
    noun: ["brand-only rule", "no-substitution flag"]
    ask: ["Does it have to be the brand?", "Brand name only?"]
    yes: ["no generics please", "it must be the branded one", "don't substitute it"]
    no: ["generic is fine", "give me the cheaper unbranded one", "happy with a substitute"]
    part: ["[generic ok|brand_only=False]", "[brand name only|brand_only=True]"]
    any: ["brand or generic, whichever"]
  - name: store
    description: "Pickup branch"
    kind: venue
    values: ["Elm Street", "Market Square", "the Health Centre", "Oakfield Mall", "Station Road", "Lakeview", "Northside Drive-Thru", "Mill Lane"]
    noun: ["branch", "pickup store"]
    ask: ["Which branch?", "Where will you collect?"]
    say: ["I'll collect from {store}", "send it to {store}", "{store} is handiest"]
    part: ["at {store}"]
    tell: ["{store} has it in stock."]
    any: ["any branch will do"]
  - name: copay
    description: "Amount due"
    kind: money
    noun: ["copay", "charge"]
    query: ["what's my copay", "how much will I owe?"]
    tell: ["You'll pay {copay}."]
  exchanges:
  - ["", "{pt_name}, {dob}. 4 tablets left of my {meds}, need more, enough for {supply}", refill]
  - ["{store} has it on the shelf and is open until 9.", "[I'll go there|+store], put the refill through", refill]
  - ["Refilling {old:meds}.", "no the doctor took me off {old:meds} in May, it's {meds} now"]
  - ["[Date of birth|?dob]?", "why do you need that"]
  - ["[Which branch|?store]?", "just not {not:store}, the queue is horrendous"]
  - ["[Brand name only|?brand_only]?", "[No|brand_only=False]. [What will it cost|?copay]?"]
- name: "Vaccination Clinic"
  description: "Walk-in and booked jabs at the pharmacy"
  intents:
  - name: "Book Vaccine"
    description: "Book a vaccination appointment"
    transactional: true
    required: [Vaccine, Patient, "Birth Date", "Appointment Date"]
    optional: ["Appointment Time", Allergies]
    say: ["I need a jab", "book my {Vaccine} shot for {Appointment Date}", "can I get vaccinated at {Appointment Time}?", "{Patient} here, due a {Vaccine} vaccine"]
    offer: ["Would you like a vaccination too?"]
  slots:
  - name: Vaccine
    description: "The vaccine to be given."
    kind: category
    choices: {"Influenza": ["flu", "winter flu"], "COVID-19": ["covid", "coronavirus"], "Shingles": ["shingles", "zoster"], "Tdap": ["tetanus", "whooping cough"]}
    noun: ["vaccine", "jab"]
    ask: ["Which vaccine?", "What's the jab for?"]
    say: ["the {Vaccine} one", "I need my {Vaccine} booster", "it's for {Vaccine}"]
    part: ["against {Vaccine}"]
  - name: Patient
    description: "The person receiving it."
    kind: person
    noun: ["name", "patient"]
    ask: ["Your name?", "Who's having it?"]
    say: ["I'm {Patient}", "book it under {Patient}", "{Patient} is the name"]
    part: ["for {Patient}"]
  - name: "Birth Date"
    description: "The patient's date of birth."
    kind: date.birth
    noun: ["birth date", "DOB"]
    ask: ["Your date of birth?", "And your birth date?"]
    say: ["I was born {Birth Date}", "DOB is {Birth Date}", "birthdate {Birth Date}"]
    part: ["born {Birth Date}"]
  - name: "Appointment Date"
    description: "The day of the visit."
    kind: date
    noun: ["appointment day", "visit date"]
    ask: ["Which day can you come?", "When suits?"]
    say: ["I can pop in {Appointment Date}", "{Appointment Date} please", "make it {Appointment Date}"]
    part: ["{Appointment Date}"]
  - name: "Appointment Time"
    description: "The time of the visit."
    kind: time
    noun: ["time", "slot"]
    ask: ["What time?", "Which slot?"]
    say: ["{Appointment Time} on my lunch break", "around {Appointment Time}", "I could be there for {Appointment Time}"]
    part: ["at {Appointment Time}"]
    any: ["first slot you have, any time"]
  - name: Allergies
    description: "Known allergies to record."
    kind: text
    list: true
    values: ["eggs", "latex", "penicillin", "plasters", "gelatin", "shellfish", "aspirin", "bee stings"]
    noun: ["allergies", "allergy note"]
    ask: ["Any allergies?", "Are you allergic to anything?"]
    say: ["I'm allergic to {Allergies}", "I react to {Allergies} and {also:Allergies}", "note an allergy to {Allergies}"]
    part: ["noting I'm allergic to {Allergies}"]
    any: ["doesn't matter what goes in the allergy box"]
  - name: "Observation Period"
    description: "How long to wait afterwards."
    kind: duration
    values: ["5 minutes", "ten minutes", "15 minutes", "a quarter of an hour", "20 minutes", "half an hour", "twelve minutes", "30 minutes"]
    noun: ["waiting time", "observation period"]
    query: ["how long do I have to stay after?", "is there a wait afterwards"]
    tell: ["Please stay for {Observation Period} afterwards."]
  exchanges:
  - ["", "last one was October 2021 so I'm overdue for {Vaccine}. {Appointment Date} at {Appointment Time}? I'm {Patient}, born {Birth Date}", "Book Vaccine"]
  - ["I'll need [your name|?Patient] and [date of birth|?Birth Date].", "[same name|^Patient] and [same birthday|^Birth Date] as on the prescription"]
  - ["The nurse has {Appointment Time} free.", "[lovely|+Appointment Time]"]
  - ["See you {old:Appointment Date}.", "oops dentist that day, {Appointment Date}?"]
  - ["[Any allergies|?Allergies]?", "{Allergies}. my brother's allergic to {old:Allergies} but I'm not"]
  - ["Anything else?", "[take the time off|-Appointment Time], I'll confirm later"]
links:
- "RxRefill.pt_name -> Vaccination Clinic.Patient"
- "RxRefill.dob -> Vaccination Clinic.Birth Date"
- "Vaccination Clinic.Patient -> RxRefill.pt_name"
- "Vaccination Clinic.Birth Date -> RxRefill.dob"
