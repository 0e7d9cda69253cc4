business: passport and visa office
services:
- name: "PassportApplications"
  description: "Apply for, renew or replace a passport."
  intents:
  - name: "ApplyForPassport"
    description: "Lodge a passport application."
    transactional: true
    required: ["application_type", "applicant_full_legal_name", "applicant_date_of_birth"]
    optional: ["place_of_birth", "countersignatory_name", "fast_track"]
    say: ["I need to sort out a passport", "I'm applying for {application_type}", "passport application for {applicant_full_legal_name}, born {applicant_date_of_birth}", "I need {application_type}, [fast|fast_track=True]"]
    offer: ["Would you like to start an application?"]
  slots:
  - name: "application_type"
    description: "The reason that a passport is to be issued."
    kind: "category"
    choices: {"first": ["my first passport", "a first ever one"], "renewal": ["a renewal", "a new one as mine expired"], "replacement": ["a replacement for a lost one", "one to replace a stolen passport"], "name_change": ["one in my married name", "a change of name"]}
    noun: ["application type", "type"]
    ask: ["What kind of application is it?", "First, renewal, replacement or name change?"]
    say: ["it's for {application_type}", "I need {application_type}", "I'm after {application_type}"]
    part: ["for {application_type}"]
  - name: "applicant_full_legal_name"
    description: "The name that will be printed in the passport."
    kind: "person"
    noun: ["full name", "legal name"]
    ask: ["What is your full name?", "Name as on your birth certificate?"]
    say: ["my name is {applicant_full_legal_name}", "it should read {applicant_full_legal_name}", "I am {applicant_full_legal_name}"]
    part: ["in the name {applicant_full_legal_name}"]
  - name: "applicant_date_of_birth"
    description: "The date on which the applicant was born."
    kind: "date.birth"
    noun: ["date of birth", "birth date"]
    ask: ["What is your date of birth?", "When were you born?"]
    say: ["I was born on {applicant_date_of_birth}", "DOB {applicant_date_of_birth}", "birthdate is {applicant_date_of_birth}"]
    part: ["born {applicant_date_of_birth}"]
  - name: "place_of_birth"
    description: "The town in which the applicant was born."
    kind: "city"
    noun: ["birthplace", "place of birth"]
    ask: ["Where were you born?", "Town of birth?"]
    say: ["born in {place_of_birth}", "my birthplace is {place_of_birth}", "I came into the world in {place_of_birth}"]
    part: ["born in {place_of_birth}"]
  - name: "countersignatory_name"
    description: "The person who confirms the applicant's identity."
    kind: "person.other"
    noun: ["countersignatory", "referee"]
    ask: ["Who will countersign?", "Who can confirm your identity?"]
    say: ["{countersignatory_name} will countersign", "my referee is {countersignatory_name}", "{countersignatory_name} can vouch for me"]
    part: ["countersigned by {countersignatory_name}"]
  - name: "fast_track"
    description: "Whether the premium service is wanted."
    kind: "boolean"
    noun: ["fast track", "premium service"]
    ask: ["Do you want fast track?", "Should it be expedited?"]
    yes: ["expedite it", "I'll pay for the quick service", "fast track please"]
    no: ["standard speed is fine", "no need to rush it", "I'm not paying extra for speed"]
    part: ["[expedited|fast_track=True]", "[at normal speed|fast_track=False]"]
    any: ["either speed"]
  - name: "processing_time"
    kind: "duration"
    values: ["three weeks", "ten weeks", "five working days"]
    noun: ["processing time", "wait"]
    query: ["how long is it taking at the moment?", "when would I get it"]
    tell: ["Processing takes {processing_time}."]
  exchanges:
  - ["", "just noticed mine [ran out in May|application_type=renewal] and we go away in 12 days 😱 need a new one [asap|fast_track=True]. {applicant_full_legal_name}", "ApplyForPassport"]
  - ["[Where were you born?|?place_of_birth]", "grew up in {old:place_of_birth} but born in {place_of_birth}"]
  - ["Your referee is {old:countersignatory_name}.", "Apparently relatives don't count. Use {countersignatory_name}."]
  - ["I have {old:applicant_date_of_birth}.", "typo sorry, {applicant_date_of_birth}"]
  - ["[Who will countersign?|?countersignatory_name]", "does it have to be a doctor"]
  - ["[Fast track?|?fast_track]", "[how long is the normal way|?processing_time]"]
- name: "visa_api"
  description: "Visa eligibility lookup and application."
  intents:
  - name: "lookup_visa"
    description: "Returns the visa class for a trip."
    transactional: false
    required: ["nationality", "dest_country", "purpose"]
    offers: ["visa_class", "fee"]
    say: ["do I need a visa", "which visa for {dest_country} if I'm {nationality}", "going to {dest_country} for {purpose}, what do I need", "check entry rules for me"]
  - name: "lodge"
    description: "Files an application."
    transactional: true
    required: ["visa_class", "passport_no", "entry_date"]
    optional: ["multi_entry"]
    say: ["apply for it", "lodge a {visa_class} application, passport {passport_no}", "I want to apply, arriving {entry_date}", "go ahead with the visa"]
    offer: ["Shall I lodge the application?"]
  slots:
  - name: "nationality"
    description: "Citizenship of the traveller, e.g. Irish."
    kind: "text"
    values: ["Irish", "Nigerian", "Brazilian", "Indian", "Polish", "American", "South African", "Filipino", "British"]
    noun: ["nationality", "citizenship"]
    ask: ["What's your nationality?", "Which passport do you hold?"]
    say: ["I'm {nationality}", "{nationality} citizen", "my passport is {nationality}"]
    part: ["as a {nationality} national"]
  - name: "dest_country"
    description: "Country to be entered."
    kind: "text"
    values: ["Vietnam", "Kenya", "Japan", "New Zealand", "Turkey", "Chile", "the UAE", "Ghana", "India"]
    noun: ["destination", "country"]
    ask: ["Which country?", "Where are you going?"]
    say: ["I'm going to {dest_country}", "it's for {dest_country}", "headed to {dest_country}"]
    part: ["for {dest_country}"]
  - name: "purpose"
    description: "Reason for entry."
    kind: "category"
    choices: {"tourism": ["a holiday", "sightseeing"], "business": ["client meetings", "a trade fair"], "study": ["university", "a semester abroad"], "work": ["a new job", "employment"], "family": ["seeing relatives", "a family visit"]}
    noun: ["purpose", "reason for travel"]
    ask: ["What's the purpose of the trip?", "Why are you travelling?"]
    say: ["it's for {purpose}", "{purpose}, that's all", "I'm there for {purpose}"]
    part: ["for {purpose}"]
  - name: "visa_class"
    description: "Visa product identifier."
    kind: "item"
    values: ["Short Stay C", "eVisitor", "Type D Long Stay", "Standard Entry 90", "Temporary Resident", "B-2", "Subclass 600", "Single Journey Permit"]
    noun: ["visa class", "visa type"]
    ask: ["Which visa class?", "Which visa are you applying for?"]
    say: ["the {visa_class}", "I was told {visa_class}", "{visa_class} is the one"]
    part: ["under {visa_class}"]
    tell: ["You need the {visa_class}.", "The {visa_class} applies."]
  - name: "passport_no"
    description: "Travel document number."
    kind: "code"
    noun: ["passport number", "document number"]
    ask: ["Passport number?", "What's the document number?"]
    say: ["passport {passport_no}", "number's {passport_no}", "it says {passport_no} on the photo page"]
    part: ["on passport {passport_no}"]
  - name: "entry_date"
    description: "Intended date of entry."
    kind: "date.start"
    noun: ["entry date", "arrival date"]
    ask: ["When do you arrive?", "Date of entry?"]
    say: ["I arrive {entry_date}", "crossing the border {entry_date}", "valid from {entry_date}"]
    part: ["entering {entry_date}"]
  - name: "multi_entry"
    description: "Allows re-entry."
    kind: "boolean"
    noun: ["multiple entry", "re-entry"]
    ask: ["Multiple entry?", "Will you need to re-enter?"]
    yes: ["I'll be in and out a few times", "multiple entry", "I need to leave and come back"]
    no: ["single entry", "just going in once", "won't be re-entering"]
    part: ["[multi entry|multi_entry=True]", "[single entry|multi_entry=False]"]
  - name: "fee"
    description: "Government fee."
    kind: "money"
    noun: ["fee", "visa fee"]
    query: ["what's the fee?", "how much does the visa cost"]
    tell: ["The fee is {fee}."]
  exchanges:
  - ["", "I'm {nationality} (wife is {old:nationality}, she's sorted), off to {dest_country} for {purpose}. visa?", "lookup_visa"]
  - ["For stays under 90 days that's the {visa_class}.", "[ok apply for that|+visa_class], {passport_no}, arriving {entry_date}", "lodge"]
  - ["[Which country?|?dest_country]", "{dest_country}. only passing through {old:dest_country}"]
  - ["Passport {old:passport_no}.", "thats the cancelled one, new is {passport_no}"]
  - ["[Date of entry?|?entry_date]", "not booked yet. [how much is it|?fee]"]
  - ["I've put multiple entry.", "[leave that blank for now|-multi_entry]"]
- name: "Biometrics"
  description: "Fingerprint and photo appointments"
  intents:
  - name: "Book"
    description: "Book a counter slot"
    transactional: true
    required: ["Centre", "Day", "Name"]
    optional: ["Time", "Interpreter"]
    say: ["I need to give my fingerprints", "biometrics appointment in {Centre} {Day}", "book a counter slot for {Name}", "letter says I must come in person"]
    offer: ["Shall I book your biometrics?"]
  slots:
  - name: "Centre"
    description: "Office location"
    kind: "city"
    noun: ["centre", "office"]
    ask: ["Which office?", "Which centre is nearest?"]
    say: ["the {Centre} office", "{Centre} is closest", "I can get to {Centre}"]
    part: ["in {Centre}"]
  - name: "Day"
    kind: "date"
    noun: ["day", "date"]
    ask: ["Which day?", "What date?"]
    say: ["{Day} please", "I can come {Day}", "I've taken {Day} off for it"]
    part: ["on {Day}"]
  - name: "Time"
    kind: "time"
    noun: ["time", "slot"]
    ask: ["What time?", "Preferred time?"]
    say: ["{Time} if possible", "around {Time}", "give me the {Time} slot"]
    part: ["at {Time}"]
    any: ["first slot you have, any time"]
  - name: "Name"
    description: "Applicant"
    kind: "person"
    noun: ["name", "applicant"]
    ask: ["Applicant's name?", "Who is attending?"]
    say: ["{Name} is my name", "for {Name}", "applicant is {Name}"]
    part: ["for {Name}"]
  - name: "Interpreter"
    description: "Language, if an interpreter is needed"
    kind: "text"
    values: ["Arabic", "Mandarin", "Somali", "Portuguese", "Urdu", "sign language", "Ukrainian", "Tagalog"]
    noun: ["interpreter", "language"]
    ask: ["Which language do you need?", "An interpreter for which language?"]
    say: ["I need someone who speaks {Interpreter}", "{Interpreter} interpreter please", "help in {Interpreter} would be good"]
    part: ["with an interpreter for {Interpreter}"]
  - name: "Office Address"
    kind: "address"
    noun: ["address", "location"]
    query: ["where exactly is it?", "what's the address"]
    tell: ["It's at {Office Address}."]
  exchanges:
  - ["", "hello sorry my english not good. i need fingerprint appointment {Centre}, {Day}. {Interpreter} translator please", "Book"]
  - ["{old:Centre} is full for 5 weeks, but {Centre} has space.", "[fine, I'll go there|+Centre]. [whats the address|?Office Address]"]
  - ["[Applicant's name?|?Name]", "[as on the application|^Name]"]
  - ["An interpreter for {old:Interpreter} is arranged.", "my son is coming so [cancel the interpreter|-Interpreter]"]
  - ["[Which office?|?Centre]", "{Centre} or {also:Centre}, I'm between the two"]
  - ["[Which day?|?Day]", "I work {not:Day} so not then"]
links:
- "PassportApplications.applicant_full_legal_name -> Biometrics.Name"
- "Biometrics.Name -> PassportApplications.applicant_full_legal_name"
