business: driving lessons
services:
- name: drivingSchool
  description: "Lessons with approved instructors"
  intents:
  - name: findInstructor
    description: "Match a learner with an instructor"
    transactional: false
    required: [area, gearbox]
    offers: [instructor, hourlyRate]
    say: ["I want to learn to drive", "any instructors in {area}?", "looking for {gearbox} lessons near {area}", "need a driving teacher for {gearbox}"]
    offer: ["Shall I find an instructor?"]
  - name: bookLesson
    description: "Book a lesson"
    transactional: true
    required: [instructor, lessonDate, pickUp]
    optional: [dropOff, licenceNo]
    say: ["book me a lesson", "lesson with {instructor} {lessonDate} please", "can I get a lesson from {pickUp} finishing at {dropOff}", "I'd like to start lessons {lessonDate}"]
    offer: ["Want to book a lesson?"]
  slots:
  - name: area
    description: "Learner's postcode"
    kind: postcode
    noun: ["postcode", "area"]
    ask: ["What's your postcode?", "Which area?"]
    say: ["I live in {area}", "{area}", "zip {area}"]
    part: ["around {area}"]
  - name: gearbox
    description: "Transmission"
    kind: category
    choices: {"manual": ["manual", "stick shift", "stick"], "automatic": ["automatic", "auto", "no-clutch"]}
    noun: ["transmission", "gearbox"]
    ask: ["Manual or automatic?", "Which gearbox?"]
    say: ["{gearbox} please", "I want to learn {gearbox}", "{gearbox} for me"]
    part: ["in {gearbox}"]
  - name: instructor
    description: "Teacher"
    kind: person.other
    noun: ["instructor", "teacher"]
    ask: ["Which instructor?", "Who with?"]
    say: ["I'd like {instructor}", "{instructor} taught my brother, so them", "go with {instructor}"]
    part: ["with {instructor}"]
    tell: ["{instructor} covers your area."]
  - name: lessonDate
    kind: date
    noun: ["lesson date", "day"]
    ask: ["Which day?", "When's good?"]
    say: ["{lessonDate} after college", "I'm free {lessonDate}", "let's say {lessonDate}"]
    part: ["{lessonDate}"]
  - name: pickUp
    description: "Where the lesson starts"
    kind: address.origin
    noun: ["pick-up point", "start address"]
    ask: ["Where shall we pick you up?", "Where do you want to start?"]
    say: ["get me from {pickUp}", "start at {pickUp}", "I'll be waiting at {pickUp}"]
    part: ["from {pickUp}"]
  - name: dropOff
    description: "Where the lesson ends"
    kind: address.destination
    noun: ["drop-off point", "end address"]
    ask: ["Where should it finish?", "Drop you where?"]
    say: ["finish at {dropOff}", "drop me at {dropOff}", "I need to end up at {dropOff}"]
    part: ["ending at {dropOff}"]
    any: ["drop me anywhere"]
  - name: licenceNo
    description: "Provisional licence or permit number"
    kind: code
    noun: ["licence number", "permit number"]
    ask: ["Your provisional licence number?", "Permit number?"]
    say: ["my permit is {licenceNo}", "licence {licenceNo}", "provisional number {licenceNo}"]
    part: ["licence no. {licenceNo}"]
    any: ["whichever licence number you hold for me"]
  - name: hourlyRate
    description: "Price per hour"
    kind: money
    noun: ["hourly rate", "price"]
    query: ["how much an hour?", "what do lessons cost"]
    tell: ["It's {hourlyRate} an hour."]
  exchanges:
  - ["", "turned 17 yesterday!!! 🚗 any {gearbox} instructors near {area}", findInstructor]
  - ["{instructor} has an 82% first-time pass rate and is good with nervous drivers.", "[they sound perfect|+instructor], book {lessonDate} from {pickUp}", bookLesson]
  - ["How about {old:instructor}?", "had {not:instructor} before and got shouted at, someone else pls"]
  - ["[Manual or automatic|?gearbox]?", "failed twice in {old:gearbox} so {gearbox}"]
  - ["[Where should it finish|?dropOff]?", "at {dropOff}, and start from {pickUp}"]
  - ["Ending at {old:dropOff}.", "[forget the drop off|-dropOff], shift got cancelled"]
- name: mock_test
  description: "Practice driving tests on real routes"
  intents:
  - name: book_mock
    description: "Arrange a mock test"
    transactional: true
    required: [centre, mock_date, permit]
    optional: [real_test_date, weak_spots, own_car]
    say: ["can I do a mock test?", "practice test at {centre} {mock_date}", "my real test is {real_test_date} and I want a dry run", "book a mock, I'm bad at {weak_spots}"]
    offer: ["Would you like a mock test?"]
  slots:
  - name: centre
    description: "test centre whose routes are used"
    kind: venue
    values: ["Mill Hill", "Wood Green", "Eastside DMV", "Bletchley", "Kingstanding", "Fairfax DMV", "Cheetham Hill", "Redwood"]
    noun: ["test centre", "location"]
    ask: ["Which test centre?", "Which routes?"]
    say: ["{centre}", "I'm taking it at {centre}", "use the {centre} routes"]
    part: ["at {centre}"]
  - name: mock_date
    description: "day of the practice"
    kind: date
    noun: ["mock date", "practice day"]
    ask: ["When do you want the mock?", "Which day for the practice?"]
    say: ["do the mock {mock_date}", "practice run {mock_date}", "mock {mock_date} please"]
    part: ["{mock_date}"]
  - name: real_test_date
    description: "day of the official test"
    kind: date.end
    noun: ["real test date", "official test day"]
    ask: ["When's your real test?", "Date of the official test?"]
    say: ["the real one is {real_test_date}", "my actual test's {real_test_date}", "I sit it for real {real_test_date}"]
    part: ["ahead of my test {real_test_date}"]
    any: ["the real test date doesn't matter"]
  - name: permit
    description: "learner permit no."
    kind: code
    noun: ["permit number", "licence number"]
    ask: ["Permit number?", "Your licence number?"]
    say: ["it's {permit}", "permit {permit}", "my provisional is {permit}"]
    part: ["permit {permit}"]
  - name: weak_spots
    description: "skills to include"
    kind: text
    list: true
    values: ["parallel parking", "roundabouts", "hill starts", "mirror checks", "merging", "bay parking", "emergency stops", "three-point turns"]
    noun: ["weak spots", "skills"]
    ask: ["What do you struggle with?", "Anything to focus on?"]
    say: ["I mess up {weak_spots}", "{weak_spots} and {also:weak_spots}", "test me on {weak_spots}"]
    part: ["covering {weak_spots}"]
    any: ["test me on anything"]
  - name: own_car
    description: "learner supplies the vehicle"
    kind: boolean
    noun: ["own car", "own vehicle"]
    ask: ["Using your own car?", "Will you bring a car?"]
    yes: ["I'll use my own car", "bringing mum's Corsa", "I've got a car to do it in"]
    no: ["I need the school's car", "don't have a car", "use the instructor's"]
    part: ["[in my own car|own_car=True]", "[in your car|own_car=False]"]
    any: ["either car"]
  - name: length
    description: "how long it lasts"
    kind: duration
    noun: ["length", "duration"]
    query: ["how long is it?", "how long should I allow"]
    tell: ["It lasts {length}."]
  exchanges:
  - ["", "real test {real_test_date} at {centre} 😬 can i get a mock {mock_date}? rubbish at {weak_spots} and {also:weak_spots}", book_mock]
  - ["I'd suggest {mock_date}, which leaves time to fix things.", "[yeah ok|+mock_date]"]
  - ["[Permit number|?permit]?", "[you've got it from my lesson booking|^permit]"]
  - ["Mock is {old:mock_date}.", "move the mock to {mock_date}, they changed my real one to {real_test_date}"]
  - ["[Anything to focus on|?weak_spots]?", "I'm ok at {old:weak_spots} now, it's {weak_spots}"]
  - ["[Using your own car|?own_car]?", "need to ask my dad. [how long is it|?length]"]
links:
- "drivingSchool.licenceNo -> mock_test.permit"
- "mock_test.permit -> drivingSchool.licenceNo"
