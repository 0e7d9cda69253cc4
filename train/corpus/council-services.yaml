business: council services and permits
services:
- name: ResidentPermits
  description: "On-street permits for residents' vehicles"
  intents:
  - {name: ApplyForPermit, description: "Issue a resident permit", transactional: true, required: [VRM, HomeAddress, ValidFrom, Term], optional: [VisitorBooks], say: ["I need a resident's permit", "permit for {VRM} please", "just moved to {HomeAddress} and need a street permit", "can I get a {Term} permit starting {ValidFrom}"], offer: ["Would you like to apply for a permit?"]}
  slots:
  - {name: VRM, description: "Vehicle registration mark", kind: code, values: [AB12 CDE, yk68 pxl, 7ABC123, LM21XRT, R555 JON, KDW-4410, sn07 hha, GF73 UUB], noun: ["reg", "licence plate"], ask: ["What's the registration?", "Plate number?"], say: ["the reg is {VRM}", "plate {VRM}", "it's a blue Fiesta, {VRM}"], part: ["for {VRM}"]}
  - {name: HomeAddress, description: "Address at which the applicant resides", kind: address, noun: ["home address", "address"], ask: ["Where do you live?", "Your address?"], say: ["I live at {HomeAddress}", "home is {HomeAddress}", "we rent {HomeAddress}"], part: ["at {HomeAddress}"]}
  - {name: ValidFrom, kind: date.start, noun: ["start date", "first day"], ask: ["When should it start?", "Valid from when?"], say: ["starting {ValidFrom}", "I need it from {ValidFrom}", "begin it {ValidFrom}"], part: ["from {ValidFrom}"]}
  - {name: Term, description: "Period of validity", kind: category, choices: {"3M": ["three month", "quarterly"], "6M": ["six month", "half-year"], "12M": ["annual", "yearly", "twelve month"]}, noun: ["term", "permit length"], ask: ["For how long?", "Three, six or twelve months?"], say: ["the {Term} one", "{Term} please", "I'll go {Term}"], part: ["on the {Term} rate"]}
  - {name: VisitorBooks, description: "Books of visitor vouchers", kind: count, range: [0, 5], noun: ["visitor books", "number of voucher books"], ask: ["How many visitor books?", "How many voucher books do you want?"], say: ["add {VisitorBooks} visitor books", "[no visitor vouchers|VisitorBooks=0]", "{VisitorBooks} books for guests"], part: ["with {VisitorBooks} visitor books"], any: ["however many books is standard"]}
  - {name: PermitFee, kind: money, noun: ["fee"], query: ["what's the fee?"], tell: ["The fee is {PermitFee}."]}
  exchanges:
  - ["", "Had 2 tickets already at £70 each! Need a {Term} permit for {VRM}, {HomeAddress}, from {ValidFrom}.", ApplyForPermit]
  - ["We hold {old:VRM} on record.", "sold that one. new car is {VRM}"]
  - ["Subject to checks under the 2019 traffic order, the earliest start would be {ValidFrom}.", "[if i must|+ValidFrom]. [cost|?PermitFee]?"]
  - ["[For how long|?Term]?", "not {not:Term}, that's all I know"]
  - ["Visitor books added.", "[take those off|-VisitorBooks], I'll decide later"]
  - ["[Your address|?HomeAddress]?", "why do I have to pay to park outside my own house"]
- name: street_reports
  description: "Report a problem in a public place"
  intents:
  - {name: report_problem, description: "Tell the council about a street problem", transactional: true, required: [problem, where], optional: [first_seen, dangerous, reporter], say: ["I want to report {problem}", "there's {problem} outside {where}", "who do I tell about a problem on my street", "reporting an issue near {where}"], offer: ["Do you want to make a report?"]}
  - {name: track_report, description: "Check progress", required: [case_ref], say: ["any news on my report?", "chasing case {case_ref}", "what's happening with {case_ref}", "I reported something and heard nothing"], offer: ["Shall I check on a report?"]}
  slots:
  - {name: problem, description: "What is wrong?", kind: text, values: [a pothole, a broken streetlight, a dumped mattress, graffiti, a blocked drain, a fallen branch, an overflowing bin, a loose paving slab], noun: ["problem", "issue"], ask: ["What's the problem?", "What have you seen?"], say: ["it's {problem}", "I keep passing {problem}", "we've got {problem}"], part: ["about {problem}"]}
  - {name: where, description: "Where is it?", kind: address, noun: ["location", "spot"], ask: ["Where exactly?", "Nearest address?"], say: ["right by {where}", "opposite {where}", "in front of {where}"], part: ["near {where}"]}
  - {name: first_seen, description: "When did you first notice it?", kind: date, values: [yesterday, last Tuesday, this morning, three days ago, the 2nd, last week, Sunday night, June 14th], noun: ["date noticed", "day I saw it"], ask: ["When did you first see it?", "Since when?"], say: ["noticed it {first_seen}", "been there since {first_seen}", "it appeared {first_seen}"], part: ["since {first_seen}"], any: ["put any date"]}
  - {name: dangerous, description: "Is anyone at risk?", kind: boolean, noun: ["danger flag", "risk"], ask: ["Is it dangerous?", "Could someone be hurt?"], yes: ["someone's going to get hurt", "it's a real hazard", "it isn't safe"], no: ["it's just an eyesore", "no danger to anyone", "harmless but annoying"], part: ["and [it's a hazard|dangerous=True]"], any: ["flag it as dangerous or not, your call"]}
  - {name: reporter, description: "What is your name?", kind: person, noun: ["name", "reporter's name"], ask: ["May I take your name?", "Who's reporting it?"], say: ["this is {reporter}", "name's {reporter}", "log it under {reporter}"], part: ["from {reporter}"], any: ["put any name"]}
  - {name: case_ref, kind: code, noun: ["case reference", "report number"], ask: ["What's the case reference?", "Do you have the number?"], say: ["ref {case_ref}", "you gave me {case_ref}", "the email says {case_ref}"], part: ["under {case_ref}"]}
  - {name: fix_due, description: "When will it be fixed?", kind: date, noun: ["target date"], query: ["when will it be sorted?"], tell: ["A crew is due {fix_due}."]}
  exchanges:
  - ["", "Dear Sir, I wish to report {problem} at {where}, present since {first_seen}. [A child nearly came to harm|dangerous=True]. Yours, {reporter}", report_problem]
  - ["[Where exactly|?where]?", "[right outside my house, the address on the permit|^where]"]
  - ["[Nearest address|?where]?", "I live at {old:where} but it's down by {where}"]
  - ["", "3rd time asking. status of {case_ref}, [when are you fixing it|?fix_due]", track_report]
  - ["Your name will appear on the public map.", "oh [remove my name then|-reporter]"]
  - ["[Is it dangerous|?dangerous]?", "what do I pay council tax for"]
- name: Street Party Licence
  description: "Temporary road closures for community gatherings"
  intents:
  - {name: Request Closure, description: "Apply to close a road", transactional: true, required: [Road, Date of Closure, Closed From, Reopens, Organiser], optional: [Alcohol Free], say: ["we want to close {Road} for a street party", "how do I get a block party permit", "apply for a road closure {Date of Closure}", "can we shut our road from {Closed From} to {Reopens}"], offer: ["Shall I start a closure request?"]}
  slots:
  - {name: Road, kind: venue, values: [Albion Terrace, Maple Drive, Church Lane, West 9th Street, Orchard Close, Victoria Crescent, Monday Market Row, Elm Court], noun: ["road", "street"], ask: ["Which road?", "What's the street called?"], say: ["it's {Road}", "the whole of {Road}", "our cul-de-sac, {Road}"], part: ["on {Road}"]}
  - {name: Date of Closure, kind: date, noun: ["date", "day of the party"], ask: ["On what date?", "Which day?"], say: ["we're planning on {Date of Closure}", "the neighbours voted for {Date of Closure}", "it's {Date of Closure}"], part: ["for {Date of Closure}"]}
  - {name: Closed From, description: "Time the barriers go up", kind: time.start, noun: ["closing time", "start"], ask: ["When does the road close?", "From what time?"], say: ["barriers up at {Closed From}", "shut it at {Closed From}", "no cars after {Closed From}"], part: ["from {Closed From}"]}
  - {name: Reopens, description: "Time traffic is let back in", kind: time.end, noun: ["reopening time", "finish"], ask: ["When will it reopen?", "Until what time?"], say: ["open again at {Reopens}", "we'll be cleared up by {Reopens}", "finishing {Reopens}"], part: ["till {Reopens}"]}
  - {name: Organiser, description: "Responsible adult", kind: person, noun: ["organiser", "applicant"], ask: ["Who's organising?", "Applicant's name?"], say: ["me, {Organiser}", "I'm in charge, {Organiser}", "put {Organiser} as organizer"], part: ["organised by {Organiser}"]}
  - {name: Alcohol Free, description: "No alcohol will be served", kind: boolean, noun: ["alcohol-free status", "dry status"], ask: ["Will it be alcohol free?", "Is it a dry party?"], yes: ["soft drinks only", "no booze", "just tea and squash"], no: ["there'll be beer", "we're running a little bar", "we'll serve wine"], part: ["[with a bar|Alcohol Free=False]", "[no alcohol|Alcohol Free=True]"], any: ["we can do it with or without drink"]}
  - {name: Case Officer, kind: person.other, noun: ["case officer"], query: ["who's handling it?"], tell: ["{Case Officer} will handle it."]}
  exchanges:
  - ["", "hi {Organiser} here, 26 houses on {Road} want it closed for a party {Date of Closure}, {Closed From} to {Reopens}", Request Closure]
  - ["[Will it be alcohol free|?Alcohol Free]?", "[god no|Alcohol Free=False] 🍻"]
  - ["We'd ask that you reopen by {Reopens}.", "[we can live with that|+Reopens]"]
  - ["Closing at {old:Closed From}.", "bit early/late for the food guy, can we say {Closed From}"]
  - ["[Which day|?Date of Closure]?", "{Date of Closure} or failing that {also:Date of Closure}"]
  - ["[Applicant's name|?Organiser]?", "[same as on my report|^Organiser]"]
links: ["street_reports.reporter -> Street Party Licence.Organiser", "Street Party Licence.Organiser -> street_reports.reporter"]
