business: blood tests and vaccinations
services:
- name: phlebotomy
  description: "Blood draw appointments"
  intents:
  - {name: find_centre, description: "Nearest collection centres", required: [zip], offers: [centre], say: ["where can I get blood taken near {zip}?", "find me a blood test place", "nearest lab to {zip}", "where do I go for bloodwork"], offer: ["Shall I find a centre?"]}
  - {name: book_draw, description: "Book a blood test", transactional: true, required: [centre, tests, dob, slot_time], optional: [needle_phobic], say: ["I need a {tests} test", "book my bloods at {centre}", "can I get blood drawn at {slot_time}", "doctor wants my {tests} and {also:tests} checked"], offer: ["Would you like to book the test?"]}
  slots:
  - {name: zip, kind: postcode, noun: ["zip code", "postcode"], ask: ["Your zip?", "Which postcode?"], say: ["I'm at {zip}", "work is {zip}, search there", "near {zip}"], part: ["around {zip}"]}
  - {name: centre, description: "collection site", kind: venue, values: [Parkside Clinic, St Anne's Outpatients, Mill Road Health Hub, Westfield Labs, Lakeview Medical, Cedar House, Northgate Pharmacy, County General], noun: ["centre", "clinic"], ask: ["Which centre?", "Where would you like to go?"], say: ["at {centre}", "{centre} is on my way", "I usually go to {centre}"], part: ["at {centre}"], tell: ["The closest is {centre}."]}
  - {name: tests, description: "panels requested, e.g. FBC", kind: item, list: true, values: [cholesterol, thyroid, vitamin D, HbA1c, iron, liver function, full blood count, B12], noun: ["tests", "panels"], ask: ["Which tests?", "What's on the form?"], say: ["{tests} and {also:tests}", "the form says {tests}", "checking my {tests}"], part: ["for {tests}"]}
  - {name: dob, kind: date.birth, noun: ["date of birth", "DOB"], ask: ["Date of birth?", "When were you born?"], say: ["born {dob}", "DOB {dob}", "my birthdate's {dob}"], part: ["born {dob}"]}
  - {name: slot_time, kind: time, noun: ["time", "slot"], ask: ["What time?", "Which slot?"], say: ["{slot_time} please", "I can get there for {slot_time}", "the {slot_time} slot"], part: ["at {slot_time}"]}
  - {name: needle_phobic, description: "allow extra time for a nervous patient", kind: boolean, noun: ["needle phobia", "nervous patient flag"], ask: ["Are you nervous of needles?", "Do needles bother you?"], yes: ["I faint at needles", "I'm terrified, be gentle", "really not good with needles"], no: ["needles don't bother me", "not squeamish at all", "I'm fine with it, no extra time"], part: ["and [I'm scared of needles|needle_phobic=True]"], any: ["extra time or not, I don't mind"]}
  - {name: fast_for, description: "fasting period", kind: duration, values: [12 hours, eight hours, ten hours], noun: ["fasting time"], query: ["how long do I have to fast?"], tell: ["Don't eat for {fast_for}."]}
  exchanges:
  - ["", "need {tests}, {also:tests} done at {centre}, {slot_time} if poss. dob {dob}. last one was 6 months ago", book_draw]
  - ["{centre} is 1.2 miles away.", "[that's handy|+centre], book me in", book_draw]
  - ["[Do needles bother you|?needle_phobic]?", "[passed out last time|needle_phobic=True] 🙈 [how long no food|?fast_for]"]
  - ["Born {old:dob}?", "No, that's my husband. {dob}."]
  - ["[Which centre|?centre]?", "anywhere but {not:centre}"]
  - ["[What time|?slot_time]?", "does black coffee count as fasting"]
- name: TravelVaccines
  description: "Immunisations before going abroad"
  intents:
  - {name: scheduleJab, description: "Schedule a travel vaccination", transactional: true, required: [vaccine, birthDate, jabDate, departureDate], optional: [travellingTo, eggAllergy], say: ["I need my travel jabs", "book a {vaccine} shot {jabDate}", "going to {travellingTo} {departureDate}, need vaccinating", "can I get the {vaccine} vaccine"], offer: ["Shall I schedule a vaccination?"]}
  slots:
  - {name: vaccine, description: "Vaccine requested", kind: item, values: [yellow fever, typhoid, hep A, rabies, tetanus, cholera, Japanese encephalitis, polio], noun: ["vaccine", "jab"], ask: ["Which vaccine?", "What shot do you need?"], say: ["the {vaccine} one", "I'm due {vaccine}", "they told me to get {vaccine}"], part: ["for {vaccine}"]}
  - {name: birthDate, description: "Patient's date of birth (any format)", kind: date.birth, noun: ["birth date", "date of birth"], ask: ["Your birth date?", "And date of birth?"], say: ["I was born {birthDate}", "birthday {birthDate}", "d.o.b. {birthDate}"], part: ["DOB {birthDate}"]}
  - {name: jabDate, description: "Date of the injection", kind: date, noun: ["appointment date", "jab day"], ask: ["When would you like the injection?", "Which day can you come in?"], say: ["I can come in {jabDate}", "jab me {jabDate}", "appointment {jabDate}"], part: ["coming in {jabDate}"]}
  - {name: departureDate, description: "Date the patient leaves the country", kind: date.start, noun: ["departure date", "travel date"], ask: ["When do you travel?", "When do you leave?"], say: ["we leave {departureDate}", "trip starts {departureDate}", "I'm off {departureDate}"], part: ["before I leave {departureDate}"]}
  - {name: travellingTo, description: "Countries on the itinerary, e.g. Peru", kind: text, list: true, values: [Kenya, Peru, Thailand, Ghana, Nepal, Sri Lanka, Bolivia, Cambodia], noun: ["destinations", "countries"], ask: ["Where are you going?", "Which countries?"], say: ["{travellingTo} then {also:travellingTo}", "three weeks in {travellingTo}", "backpacking round {travellingTo}"], part: ["for {travellingTo}"], any: ["cover me for anywhere"]}
  - {name: eggAllergy, kind: boolean, noun: ["egg allergy", "allergy status"], ask: ["Are you allergic to eggs?", "Any egg allergy?"], yes: ["I'm allergic to eggs", "eggs give me hives", "I react badly to egg"], no: ["no allergies", "I eat eggs every day", "not allergic to anything"], part: ["and [I have an egg allergy|eggAllergy=True]"], any: ["egg-free version or regular, whichever"]}
  - {name: doses, kind: count, noun: ["number of doses"], query: ["how many doses is it?"], tell: ["The course is {doses} doses."]}
  exchanges:
  - ["", "off to {travellingTo} {departureDate}!! had {old:vaccine} in 2019 but need {vaccine}, free {jabDate}", scheduleJab]
  - ["[Your birth date|?birthDate]?", "[gave it for the blood test|^birthDate]"]
  - ["It needs 10 days to work, so I'd suggest {jabDate}.", "[OK do that|+jabDate]. [Is it just the one dose|?doses]?"]
  - ["You leave {old:departureDate}.", "trip got moved, it's {departureDate}. appointment stays"]
  - ["[Any egg allergy|?eggAllergy]?", "[only penicillin|eggAllergy=False]"]
  - ["[Which vaccine|?vaccine]?", "will my arm be sore"]
- name: Results Line
  description: "Get laboratory results released"
  intents:
  - {name: Release Results, description: "Send results to the patient", transactional: true, required: [Sample ID, Patient Name, Born, Send By], optional: [Copy To Doctor], say: ["I'd like my results", "send me the results for {Sample ID}", "can I have my lab results by {Send By}", "this is {Patient Name}, calling for my blood results"], offer: ["Would you like your results sent?"]}
  slots:
  - {name: Sample ID, description: "What is printed on the receipt?", kind: code, noun: ["sample number", "lab reference"], ask: ["What's the sample ID?", "The code on your slip?"], say: ["slip says {Sample ID}", "sample {Sample ID}", "barcode is {Sample ID}"], part: ["for sample {Sample ID}"]}
  - {name: Patient Name, kind: person, noun: ["name", "patient name"], ask: ["Patient's name?", "Who am I speaking to?"], say: ["I'm {Patient Name}", "the patient is {Patient Name}", "under {Patient Name}"], part: ["for {Patient Name}"]}
  - {name: Born, kind: date.birth, noun: ["date of birth", "birthday"], ask: ["Confirm your date of birth?", "Born when?"], say: ["date of birth {Born}", "born on {Born}", "my dob is {Born}"], part: ["born {Born}"]}
  - {name: Send By, description: "How should they reach you?", kind: category, choices: {"Post": ["letter", "snail mail", "post"], "Portal": ["the app", "the patient portal"], "Call": ["phone", "a call from the nurse"]}, noun: ["delivery method", "channel"], ask: ["Post, portal or call?", "How would you like them?"], say: ["by {Send By}", "{Send By} is best", "I'd prefer {Send By}"], part: ["via {Send By}"]}
  - {name: Copy To Doctor, description: "Which doctor gets a copy?", kind: person.other, values: [Dr Okafor, Dr. Lin, Doctor Hughes, Dr Anita Rao, Professor Weiss, dr murphy, Dr. Alvarez, Dr Novak], noun: ["doctor", "GP"], ask: ["Which doctor should get a copy?", "Who's your GP?"], say: ["copy in {Copy To Doctor}", "{Copy To Doctor} should see them", "my physician is {Copy To Doctor}"], part: ["copied to {Copy To Doctor}"], any: ["any doctor at the practice"]}
  - {name: Ready Date, kind: date, noun: ["ready date"], query: ["when will they be ready?"], tell: ["They're expected {Ready Date}."]}
  exchanges:
  - ["", "{Patient Name}, {Born}, sample {Sample ID}. results by {Send By} pls, been waiting 9 days", Release Results]
  - ["[How would you like them|?Send By]?", "not {not:Send By}, my family are nosy"]
  - ["A copy goes to {old:Copy To Doctor}.", "I changed practice, it's {Copy To Doctor} now"]
  - ["Shall I copy {Copy To Doctor}, who ordered it?", "[please do|+Copy To Doctor]"]
  - ["Anything to change?", "[don't copy the doctor after all|-Copy To Doctor]. [when'll they be back|?Ready Date]"]
  - ["[The code on your slip|?Sample ID]?", "is it bad news"]
links: ["phlebotomy.dob -> TravelVaccines.birthDate", "TravelVaccines.birthDate -> phlebotomy.dob", "phlebotomy.dob -> Results Line.Born", "TravelVaccines.birthDate -> Results Line.Born"]
