business: university admissions and courses
services:
- name: Admissions
  description: "Explore degree programmes and apply."
  intents:
  - {name: Search Programmes, description: "Find degrees in a subject.", required: [Subject], optional: [Level, Part Time], offers: [Programme, Tuition], say: ["I want to study {Subject}", "what degrees do you offer?", "is there a {Level} in {Subject}?", "I'm thinking of going back to college"], offer: ["Shall I look for programmes?"]}
  - {name: Start Application, description: "Open an application.", transactional: true, required: [Programme, Applicant, DOB, Referee], say: ["I'd like to apply", "start my application for {Programme}", "this is {Applicant}, applying to {Programme}", "how do I get my application in? let's do it now"], offer: ["Would you like to apply?"]}
  slots:
  - {name: Subject, description: "The field of study.", kind: text, values: [marine biology, history of art, economics, civil engineering, philosophy, data science, midwifery, linguistics], noun: ["subject", "field"], ask: ["What would you like to study?", "Which subject?"], say: ["I'm into {Subject}", "something to do with {Subject}", "{Subject} is my thing"], part: ["in {Subject}"]}
  - {name: Level, description: "The level of the award.", kind: category, choices: {"Undergraduate": ["bachelor's", "first degree", "undergrad course"], "Taught postgraduate": ["master's", "masters"], "Research": ["PhD", "doctorate"]}, noun: ["level", "degree level"], ask: ["At what level?", "Bachelor's, master's or doctorate?"], say: ["I'm after a {Level}", "it'd be my {Level}", "a {Level}, I think"], part: ["as a {Level}"], any: ["show me all levels"]}
  - {name: Part Time, kind: boolean, noun: ["part-time option", "study mode"], ask: ["Would you study part time?", "Do you need a part-time route?"], yes: ["part time, I have a job", "I can only give it two days a week", "not full time"], no: ["full time", "I'm quitting work to study all week", "I don't want to drag it out part time"], part: ["[part time|Part Time=True]", "[full time|Part Time=False]"], any: ["full or part time, either"]}
  - {name: Programme, description: "The title of the programme.", kind: item, values: [Oceans and Climate, Applied Economics, Visual Cultures, Mind and Language, Structures and Materials, Computing with Statistics, Global Health, Liberal Arts], noun: ["programme", "course"], ask: ["Which programme?", "What are you applying for?"], say: ["the {Programme} course", "{Programme} is my first choice", "put me in for {Programme}"], part: ["for {Programme}"], tell: ["We run {Programme}."]}
  - {name: Applicant, description: "The applicant's legal name.", kind: person, noun: ["name", "legal name"], ask: ["What's your full name?", "Who is applying?"], say: ["my name is {Applicant}", "my passport says {Applicant}", "I'm {Applicant}"], part: ["as {Applicant}"]}
  - {name: DOB, kind: date.birth, noun: ["date of birth", "birthday"], ask: ["Date of birth?", "When were you born?"], say: ["born {DOB}", "my birthday is {DOB}", "dob {DOB}"], part: ["born {DOB}"]}
  - {name: Referee, description: "The person writing the reference.", kind: person.other, noun: ["referee", "recommender"], ask: ["Who is your referee?", "Who'll write your letter?"], say: ["{Referee} will vouch for me", "my old teacher {Referee}", "reference from {Referee}"], part: ["with {Referee} as referee"]}
  - {name: Tuition, description: "The yearly fee.", kind: money, values: ["£9,250", "$18,400", "€6,000", "$31,000"], noun: ["tuition"], query: ["what are the fees?"], tell: ["Tuition is {Tuition} a year."]}
  exchanges:
  - ["", "did {old:Subject} back in 2015, hated it. got a {Level} in {Subject}? [evenings only as i work|Part Time=True]", Search Programmes]
  - ["[Who is applying|?Applicant]?", "Me, {Applicant}, {DOB}. {Referee} is doing my reference."]
  - ["{Programme} takes 60 students and is ranked 4th nationally.", "[love it|+Programme], i want to apply", Start Application]
  - ["Your referee is {old:Referee}.", "they've retired, can you swap to {Referee}"]
  - ["[Which subject|?Subject]?", "torn between {Subject} and {also:Subject}, either really"]
  - ["[Date of birth|?DOB]?", "is 43 too old to be a student 😅"]
- name: module_registry
  description: "Enrolled students add and swap modules"
  intents:
  - {name: add_module, description: "Enrol on a module", transactional: true, required: [sid, add], optional: [term, audit], say: ["enrol me on {add}", "I need to add a class", "student {sid}, adding {add} for {term}", "can I pick up another module?"], offer: ["Want to add a module?"]}
  - {name: swap_module, description: "Leave one module for another", transactional: true, required: [sid, drop, add], say: ["I want to switch from {drop} to {add}", "can I swap a module?", "put me in {add} in place of {drop}", "need to trade one of my classes"], offer: ["Would you like to swap one?"]}
  slots:
  - {name: sid, description: "student id", kind: code, noun: ["student number", "ID"], ask: ["Student number?", "What's the ID on your card?"], say: ["my ID is {sid}", "card says {sid}", "student no {sid}"], part: ["for student {sid}"]}
  - {name: add, description: "module to join", kind: item, values: &mods [Organic Chemistry II, Intro to Logic, STAT 201, Medieval Europe, Linear Algebra, Creative Writing, CS50B, Research Methods, Fluid Mechanics], noun: ["new module", "class to join"], ask: ["Which module do you want to join?", "What are you adding?"], say: ["I want to take {add}", "get me into {add}", "joining {add}"], part: ["onto {add}"]}
  - {name: drop, description: "module to leave", kind: item, values: *mods, noun: ["module to drop", "class I'm leaving"], ask: ["Which are you leaving?", "What are you dropping?"], say: ["I'm dropping {drop}", "get me out of {drop}", "{drop} is the one to go"], part: ["leaving {drop}"]}
  - {name: term, kind: category, choices: {"S1": ["first semester", "autumn", "fall"], "S2": ["second semester", "spring"], "Summer": ["summer", "summer school"]}, noun: ["term", "semester"], ask: ["Which term?", "First semester, second or summer?"], say: ["for {term}", "I'd take it in {term}", "{term} is lighter for me"], part: ["in {term}"], any: ["whichever term has room"]}
  - {name: audit, description: "not for credit", kind: boolean, noun: ["audit option", "not-for-credit status"], ask: ["Are you just auditing?", "Is this without credit?"], yes: ["I only want to sit in", "no grade needed", "just auditing"], no: ["I need the credits", "it should count towards my degree", "graded, please"], part: ["[for credit|audit=False]", "[as an auditor|audit=True]"], any: ["credit or no credit, I don't mind"]}
  - {name: lecturer, kind: person.other, noun: ["lecturer"], query: ["who teaches it?"], tell: ["It's taught by {lecturer}."]}
  exchanges:
  - ["", "{drop} is at 8am and I cannot. swap me to {add} pls, id {sid}", swap_module]
  - ["Adding {old:add}.", "nooo i meant {add}"]
  - ["It's full now, but there are 12 seats in {term}.", "[ok then|+term], [who's teaching|?lecturer]"]
  - ["[Which term|?term]?", "not {not:term}, I'm abroad"]
  - ["[Student number|?sid]?", "left my card in room 204, one sec"]
  - ["[Are you just auditing|?audit]?", "[no i need the 15 credits|audit=False]. and [unset the term|-term] for now"]
- name: openDays
  description: "Campus visit days for prospective students"
  intents:
  - {name: registerVisit, description: "Reserve places at an open day", transactional: true, required: [visitorName, visitDate, partySize], optional: [talkTopic, stepFree], say: ["I'd like to look round the campus", "book the open day {visitDate} for {partySize} of us", "can I come to an open day about {talkTopic}", "register {visitorName} for a campus visit"], offer: ["Would you like to visit us?"]}
  slots:
  - {name: visitorName, description: "string, e.g. Jane Doe", kind: person, noun: ["name", "name for the badge"], ask: ["Name for the badge?", "Who's visiting?"], say: ["I'm {visitorName}", "badge should read {visitorName}", "it's {visitorName}"], part: ["for {visitorName}"]}
  - {name: visitDate, description: "Date of the open day", kind: date, noun: ["date", "open day"], ask: ["Which date?", "When would you come?"], say: ["we can travel {visitDate}", "the one {visitDate}", "{visitDate} is best"], part: ["coming {visitDate}"]}
  - {name: partySize, description: "Total attendees including the student (1-5)", kind: people, range: [1, 5], noun: ["party size", "headcount"], ask: ["How many in all?", "How many are coming?"], say: ["{partySize} of us in total", "[just me|partySize=1]", "[me and both parents|partySize=3]"], part: ["for a party of {partySize}"]}
  - {name: talkTopic, description: "Subject talk to attend, e.g. physics", kind: text, values: [physics, nursing, economics, architecture, student finance, philosophy, data science, veterinary science], noun: ["talk", "subject talk"], ask: ["Which talk interests you?", "Any subject talk?"], say: ["the {talkTopic} talk", "I'd like to hear about {talkTopic}", "mainly there for {talkTopic}"], part: ["with the {talkTopic} talk"], any: ["any talk will do"]}
  - {name: stepFree, description: "true = tour avoids stairs", kind: boolean, noun: ["step-free tour", "accessible route"], ask: ["Do you need a step-free tour?", "Should the route avoid stairs?"], yes: ["I use a wheelchair", "dad can't do stairs", "step-free please"], no: ["stairs are no problem", "the standard route is OK", "no access needs"], part: ["[avoiding stairs|stepFree=True]"], any: ["either route"]}
  - {name: meetingPoint, kind: venue, values: [the Great Hall, Founders Library, North Gate, the Students' Union], noun: ["meeting point"], query: ["where do we meet?"], tell: ["Meet at {meetingPoint}."]}
  exchanges:
  - ["", "hi can [me and my mum|partySize=2] come to the open day {visitDate}, [shes on crutches|stepFree=True]", registerVisit]
  - ["[Any subject talk|?talkTopic]?", "[the subject I was just searching for|^talkTopic]"]
  - ["That's {old:partySize} attending.", "make that {partySize}, plans changed"]
  - ["The next one is {visitDate}, 10 until 4, with free lunch.", "[we'll be there|+visitDate] 👍 [where do we go|?meetingPoint]"]
  - ["[Which date|?visitDate]?", "got an exam {old:visitDate} so {visitDate}"]
  - ["[How many are coming|?partySize]?", "is it far from Birmingham?"]
links: ["Admissions.Applicant -> openDays.visitorName", "Admissions.Subject -> openDays.talkTopic", "openDays.visitorName -> Admissions.Applicant"]
