business: legal consultations
services:
- name: solicitorFinder
  description: "Match clients with a lawyer for a first meeting"
  intents:
  - {name: findLawyer, description: "Search by practice area", required: [practiceArea, city], optional: [legalAid], offers: [lawyer, hourlyRate], say: ["I need a lawyer", "who handles {practiceArea} in {city}?", "looking for an attorney near {city}", "I need legal advice about {practiceArea}"], offer: ["Shall I find you a lawyer?"]}
  - {name: bookConsult, description: "Book an initial consultation", transactional: true, required: [lawyer, meetingDate, clientName, otherParty], say: ["set up a consultation", "I'd like to see {lawyer} {meetingDate}", "book a first meeting for {clientName}", "can I sit down with {lawyer} about my case"], offer: ["Would you like a consultation?"]}
  slots:
  - {name: practiceArea, description: "Area of law", kind: category, choices: {"Family": ["divorce", "child custody"], "Employment": ["unfair dismissal", "unpaid wages"], "Immigration": ["visas", "citizenship"], "Probate": ["inheritance", "a contested will"]}, noun: ["area of law", "type of case"], ask: ["What's it concerning?", "What kind of case?"], say: ["it's about {practiceArea}", "to do with {practiceArea}", "{practiceArea}, sadly"], part: ["for {practiceArea}"]}
  - {name: city, kind: city, noun: ["city", "town"], ask: ["Where are you based?", "Which town?"], say: ["I'm in {city}", "someone local to {city}", "{city} is easiest"], part: ["in {city}"]}
  - {name: legalAid, description: "Must accept publicly funded cases", kind: boolean, noun: ["legal aid", "public funding"], ask: ["Do you need legal aid?", "Will this be publicly funded?"], yes: ["I can't afford fees, I'd need aid", "they must take legal aid", "I qualify for public funding"], no: ["I'm paying privately", "I won't need legal aid", "out of my own pocket"], part: ["[on legal aid|legalAid=True]"], any: ["aid or private, show me both"]}
  - {name: lawyer, description: "Name of the lawyer", kind: person.other, noun: ["lawyer", "solicitor"], ask: ["Which lawyer?", "Who would you like to see?"], say: ["I'd like {lawyer} to represent me", "with {lawyer}", "a friend used {lawyer}, so them"], part: ["with {lawyer}"], tell: ["{lawyer} practises in that field."]}
  - {name: meetingDate, kind: date, noun: ["meeting date", "day"], ask: ["When can you come in?", "Which day?"], say: ["I can come {meetingDate}", "{meetingDate} if possible", "let's meet {meetingDate}"], part: ["for {meetingDate}"]}
  - {name: clientName, description: "The person seeking advice", kind: person, noun: ["name", "client name"], ask: ["Your name?", "Who is the client?"], say: ["I'm {clientName}", "my name's {clientName}", "the client is me, {clientName}"], part: ["under {clientName}"]}
  - {name: otherParty, description: "Opposing person, used for the conflict check", kind: person.other, noun: ["other party", "other side"], ask: ["Who is on the other side?", "Who's the dispute with?"], say: ["it's against {otherParty}", "the dispute is with {otherParty}", "{otherParty} is taking me to court"], part: ["against {otherParty}"]}
  - {name: hourlyRate, kind: money, noun: ["hourly rate"], query: ["what do they charge an hour?"], tell: ["The rate is {hourlyRate} an hour."]}
  exchanges:
  - ["", "I'm {clientName}, in a dispute with {otherParty}, hearing is {old:meetingDate}. Need to see {lawyer} {meetingDate}.", bookConsult]
  - ["{lawyer} qualified in 2004 and offers 30 minutes free.", "[they sound right|+lawyer]. [and after that, per hour|?hourlyRate]?"]
  - ["[Which lawyer|?lawyer]?", "not {not:lawyer}, they act for my ex"]
  - ["[Who's the dispute with|?otherParty]?", "is this confidential?"]
  - ["Searching in {old:city}.", "everyone knows me there, try {city} instead"]
  - ["[What kind of case|?practiceArea]?", "[my boss sacked me for being pregnant|practiceArea=Employment] and [I've no money for fees|legalAid=True]"]
- name: NOTARY
  description: "Witnessing and certifying documents"
  intents:
  - {name: BOOK_SIGNING, description: "Appointment with a notary", transactional: true, required: [DOC, SIGNER, APPT_DT, APPT_TM], optional: [DEST_COUNTRY, N_WITNESS], say: ["I need something notarized", "can you notarise my {DOC} {APPT_DT}", "book a notary at {APPT_TM}", "got a {DOC} that needs stamping for {DEST_COUNTRY}"], offer: ["Shall I book the notary?"]}
  slots:
  - {name: DOC, description: "Documents to be certified", kind: item, list: true, values: [power of attorney, passport copy, degree certificate, affidavit, deed of sale, travel consent letter, birth certificate, company resolution], noun: ["documents", "paperwork"], ask: ["Which documents?", "What needs certifying?"], say: ["my {DOC}", "the {DOC} and the {also:DOC}", "only the {DOC}"], part: ["for my {DOC}"]}
  - {name: SIGNER, kind: person, noun: ["signer", "name"], ask: ["Who is signing?", "Name as on your ID?"], say: ["I'm signing, {SIGNER}", "ID says {SIGNER}", "signatory is {SIGNER}"], part: ["signed by {SIGNER}"]}
  - {name: APPT_DT, description: "Appt date", kind: date, noun: ["date", "appointment day"], ask: ["What date?", "Which day can you attend?"], say: ["{APPT_DT} please", "I'm in town {APPT_DT}", "make it {APPT_DT}"], part: ["for {APPT_DT}"]}
  - {name: APPT_TM, description: "Appt time", kind: time, noun: ["time", "appointment time"], ask: ["What time?", "When in the day?"], say: ["around {APPT_TM}", "I can be there at {APPT_TM}", "{APPT_TM} sharp"], part: ["at {APPT_TM}"]}
  - {name: DEST_COUNTRY, description: "Country where the document will be used", kind: text, values: [Spain, India, the UAE, Brazil, Poland, South Africa, Canada, Vietnam], noun: ["country", "destination country"], ask: ["Where will it be used?", "Which country is it for?"], say: ["it's going to {DEST_COUNTRY}", "the authorities in {DEST_COUNTRY} want it", "for use in {DEST_COUNTRY}"], part: ["for {DEST_COUNTRY}"], any: ["it should be good for any country"]}
  - {name: N_WITNESS, description: "Witnesses we supply", kind: count, range: [0, 3], noun: ["witnesses", "number of witnesses"], ask: ["How many witnesses should we provide?", "How many witnesses?"], say: ["provide {N_WITNESS} witnesses", "[I'm bringing my own witnesses|N_WITNESS=0]", "the form wants {N_WITNESS} witnesses"], part: ["with {N_WITNESS} witnesses"], any: ["as many witnesses as you think"]}
  - {name: FEE, kind: money, noun: ["fee"], query: ["what's the notary fee?"], tell: ["That's {FEE}."]}
  exchanges:
  - ["", "born in {old:DEST_COUNTRY}, moving to {DEST_COUNTRY}, need {DOC} + {also:DOC} notarised {APPT_DT} {APPT_TM}", BOOK_SIGNING]
  - ["[What date|?APPT_DT]?", "[same day as the solicitor|^APPT_DT], at {APPT_TM}"]
  - ["I can fit you in at {APPT_TM}.", "[Splendid|+APPT_TM]. [What will I owe|?FEE]?"]
  - ["Signer: {old:SIGNER}.", "that's my old name, it's {SIGNER} now"]
  - ["[What time|?APPT_TM]?", "cant do {not:APPT_TM}"]
  - ["[Which documents|?DOC]?", "let me find the letter, it's 6 pages of jargon"]
links: ["solicitorFinder.clientName -> NOTARY.SIGNER", "NOTARY.SIGNER -> solicitorFinder.clientName"]
