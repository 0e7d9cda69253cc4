business: electrical contractor
services:
- name: electrical_fault_callout
  description: "Electrician call-outs for faults in the home"
  intents:
  - {name: report_fault, description: "Send an electrician to trace a fault", transactional: true, required: [symptom, address, contact_tel], optional: [whole_house_off, earliest, latest], say: ["I need an electrician, {symptom}", "something's gone wrong with the electrics", "can a sparky come out to {address}", "we've got a wiring fault", "I daren't touch the fuse box, send someone", "electrics playing up again"], offer: ["Shall I send an electrician?"]}
  - {name: cancel_callout, description: "Stand the electrician down", transactional: true, required: [job_no], say: ["cancel the call-out", "it was just the kettle, no need to come", "stand down job {job_no}", "fault's cleared itself, tell him not to bother", "I don't need the electrician now", "please call off the fault visit"], offer: ["Want me to cancel the call-out?"]}
  slots:
  - {name: symptom, description: "What the customer has noticed, free text", kind: text, values: ["the RCD keeps tripping", "a socket is scorched", "the lights flicker", "the dimmer buzzes", "I got a tingle off the tap", "the shower pull cord is stuck", "there's a fishy smell by the fuse box", "I drilled through a cable", "the cooker switch gets hot", "an outlet sparked", "the breaker won't reset", "the bathroom fan runs nonstop"], noun: ["fault", "symptom"], ask: ["What's it doing?", "What have you noticed?", "Tell me about the fault."], say: ["{symptom}", "since last night {symptom}", "well, {symptom}", "what worries me is {symptom}"], part: ["because {symptom}", "since {symptom}"]}
  - {name: address, description: "Where to attend", kind: address, values: ["8 Faraday Mews", "Holly Lodge, Green End", "Flat 9, Orwell Court", "3317 Prospect Avenue", "The Coach House, Park Drive", "45 Inkerman Street", "Sunnyside", "12 Weavers Yard", "Dunroamin, Cliff Road", "Unit 2, 700 Lake Street", "Keeper's Cottage, Ashby", "150 London Road"], noun: ["address", "property"], ask: ["What's the address?", "Where are you?", "Where's he driving to?"], say: ["I'm at {address}", "it's {address}", "he needs {address}", "we live in {address}"], part: ["at {address}", "out to {address}"]}
  - {name: contact_tel, description: "Number to ring when on the way", kind: phone, noun: ["phone number", "contact number"], ask: ["Best number for you?", "What should he ring when he's close?", "How do we reach you?"], say: ["ring {contact_tel}", "I'm on {contact_tel}", "you'll get me on {contact_tel}", "have him dial {contact_tel}"], part: ["call {contact_tel}", "tel {contact_tel}"]}
  - {name: job_no, description: "Number given when the call-out is logged", kind: code, values: ["E-20417", "884120", "JB5531", "40-7729", "EL0098", "1736654", "CO/2291", "F77310", "550218", "X4-1180", "ELC662", "309945"], noun: ["job number", "reference"], ask: ["Job number?", "What were you told to quote?", "Which call-out?"], say: ["job {job_no}", "I was told to quote {job_no}", "it's logged as {job_no}", "ticket {job_no}"], part: ["job {job_no}", "logged under {job_no}"]}
  - {name: whole_house_off, description: "True if there is no power anywhere in the property", kind: boolean, noun: ["total power loss", "full outage"], ask: ["Is the whole house off?", "Have you lost power everywhere?", "Are you completely in the dark?"], yes: ["nothing works in any room", "we're sat here with candles", "the entire place is dead", "not one light or socket is live"], no: ["the rest of the house is fine", "telly and fridge are still going", "it's only the one circuit", "we do still have power"], part: ["[and we've no power at all|whole_house_off=True]", "[though everything else works|whole_house_off=False]"]}
  - {name: earliest, description: "Start of the window when someone is in", kind: time.start, values: ["7am", "8", "8:30", "nine", "9.15", "half nine", "10am", "10:30", "eleven", "noon", "12:30", "1pm"], noun: ["earliest time", "start of the window"], ask: ["From what time is someone in?", "What's the earliest he can come?", "When do you get home?"], say: ["I'm back at {earliest}", "not before {earliest}", "any time from {earliest}", "I'll be in from {earliest} until {latest}"], part: ["after {earliest}", "from {earliest}"], any: ["as early as he likes"]}
  - {name: latest, description: "End of that window", kind: time.end, values: ["2pm", "2:45", "three", "half three", "4pm", "16:30", "five", "5.30", "6pm", "quarter to seven", "8pm", "19:00"], noun: ["latest time", "cut-off"], ask: ["And until when?", "What's the latest he can arrive?", "When do you have to leave?"], say: ["I go out at {latest}", "no later than {latest}", "he must be here by {latest}", "after {latest} the house is empty"], part: ["before {latest}", "up to {latest}"], any: ["doesn't matter how late"]}
  exchanges:
  - ["", "Need an electrician at {address}, {symptom} and now [every room's gone dark|whole_house_off=True]. Home between {earliest} and {latest}, ring {contact_tel}", report_fault]
  - ["", "hi [the hall light went bang when i changed the bulb|symptom] can u send somone", report_fault]
  - ["", "Please cancel {job_no}. It was the power company all along. I'm on {contact_tel} if there's a charge.", cancel_callout]
  - ["[What have you noticed?|?symptom]", "I am not technical person but {symptom}. [Other rooms is working normal|whole_house_off=False]"]
  - ["[Tell me about the fault.|?symptom]", "is it safe to stay in the house while we talk?"]
  - ["[From what time is someone in?|?earliest]", "I have to be gone by {latest} but I'm there from {earliest}"]
  - ["[When do you have to leave?|?latest]", "{latest}"]
  - ["So that's {old:address}, between {old:earliest} and {old:latest}. Correct?", "almost, I won't be home till {earliest}"]
  - ["I have {old:earliest} to {old:latest}, and we'll ring {old:contact_tel}.", "Sorry, not {old:latest}. {latest}."]
  - ["He's on a rewire this morning, but could be with you from {earliest} onwards.", "[that's alright|+earliest], long as it's before {latest}"]
  - ["[Which call-out?|?job_no]", "there's two numbers on my pad. {old:contact_tel} is yours I think, so {job_no}"]
  - ["[Have you lost power everywhere?|?whole_house_off]", "give me a sec, I'll go and look upstairs"]
  - ["[Where are you?|?address]", "I'm at work but the problem's at {address}. my number is {contact_tel}"]
  - ["I've put {old:latest} as the cut-off.", "[drop the cut-off|-latest], my plans fell through"]
- name: EICRInspection
  description: "Periodic wiring safety inspections and certificates for landlords"
  intents:
  - {name: BookInspection, description: "Arrange a wiring test and certificate", transactional: true, required: [Property, TestDate, Landlord, CertEmail], optional: [Tenant, Circuits, Bedrooms], say: ["I need an electrical safety certificate", "the five-year wiring test is due at {Property}", "nothing's broken, I just need the paperwork for the electrics", "book an EICR {TestDate}", "my insurer wants the wiring signed off", "can you do a condition report"], offer: ["Would you like a safety inspection?"]}
  - {name: RescheduleInspection, description: "Change the day of a test", transactional: true, required: [Property, TestDate], say: ["I need to move the EICR", "can the wiring test be {TestDate} instead", "the inspection day clashes with the decorators", "rebook the certificate visit at {Property}", "postpone the safety check", "could the tester come a different day"], offer: ["Shall I move the inspection?"]}
  slots:
  - {name: Property, description: "Address to be tested.", kind: address, noun: ["property", "address"], ask: ["Which property?", "Where are we testing?", "What address goes on the certificate?"], say: ["test {Property}", "it's the one at {Property}", "the certificate is for {Property}", "{Property} needs doing"], part: ["at {Property}", "for {Property}"]}
  - {name: TestDate, description: "Day of the inspection.", kind: date, noun: ["test date", "inspection day"], ask: ["Which day?", "When can the power be off for a few hours?", "When should the tester come?"], say: ["test it {TestDate}", "{TestDate} is agreed", "go in {TestDate}", "the place is free {TestDate}"], part: ["{TestDate}", "for {TestDate}"]}
  - {name: Landlord, description: "Owner who orders and pays for the report.", kind: person, noun: ["landlord's name", "owner"], ask: ["Who owns it?", "Who do we invoice?", "Your name, please?"], say: ["I'm {Landlord}, the owner", "invoice {Landlord}", "it's owned by {Landlord}", "{Landlord} is on the deeds"], part: ["billed to {Landlord}", "owner {Landlord}"]}
  - {name: Tenant, description: "Occupier who will let the tester in.", kind: person.other, noun: ["tenant", "occupier"], ask: ["Who lives there?", "Who'll answer the door?", "Tenant's name?"], say: ["{Tenant} lives there", "it's let to {Tenant}", "{Tenant} will let you in", "knock for {Tenant}"], part: ["occupied by {Tenant}", "with {Tenant} letting you in"]}
  - {name: CertEmail, description: "Where the PDF goes.", kind: email, noun: ["email", "email for the certificate"], ask: ["Your email?", "Where do we send the PDF?", "How should the report reach you?"], say: ["send it to {CertEmail}", "PDF to {CertEmail}", "I'm {CertEmail}", "use {CertEmail}"], part: ["emailed to {CertEmail}", "copy to {CertEmail}"]}
  - {name: Circuits, description: "Ways in use on the consumer unit.", kind: count, values: ["4", "five", "6", "seven", "8", "nine", "10", "11", "twelve", "14", "16", "eighteen"], noun: ["number of circuits", "circuits"], ask: ["How many circuits?", "How many little switches are in the fuse box?", "How many breakers?"], say: ["{Circuits} circuits", "the board has {Circuits} switches", "I count {Circuits} fuses", "a {Circuits} way board"], part: ["with {Circuits} breakers", "{Circuits} circuits"]}
  - {name: Bedrooms, description: "Size of the home.", kind: count, range: [1, 6], noun: ["number of bedrooms", "bedrooms"], ask: ["How many bedrooms?", "How big is the place?", "What size of home?"], say: ["it's a {Bedrooms} bed", "{Bedrooms} bedrooms", "{Bedrooms} rooms to sleep in", "a {Bedrooms}-bedroom terrace"], part: ["on a {Bedrooms} bed", "with {Bedrooms} bedrooms"]}
  exchanges:
  - ["", "EICR needed: {Property}, {Bedrooms} bed, {Circuits} circuits, {TestDate} if poss. {Tenant} will be in. Cert to {CertEmail}. Thanks, {Landlord}", BookInspection]
  - ["The electrician is on his way. Anything else?", "I ought to get the safety certificate renewed [there|^Property] too, say {TestDate}", BookInspection]
  - ["", "They've all got flu at {Property}, can you shift the wiring test from {old:TestDate} to {TestDate}", RescheduleInspection]
  - ["[Who owns it?|?Landlord]", "{Tenant} rents it off me. I'm {Landlord}"]
  - ["[Who'll answer the door?|?Tenant]", "{Tenant}, but the bill comes to {Landlord}"]
  - ["[Who lives there?|?Tenant]", "{old:Tenant} moved out at Easter, it's {Tenant} now"]
  - ["[How big is the place?|?Bedrooms]", "{Bedrooms} beds and {Circuits} on the fuseboard"]
  - ["[How many breakers?|?Circuits]", "no idea, I haven't been inside since 2019"]
  - ["To check: owner {old:Landlord}, tenant {old:Tenant}, testing {old:TestDate}.", "wrong person living there, it's {Tenant}"]
  - ["I've got {old:Bedrooms} bedrooms and {old:Circuits} circuits, report to {old:CertEmail}.", "close, the board's got {Circuits}"]
  - ["Our tester has a free half day {TestDate}. The power will be off on and off, so best warn anyone working from home.", "[they'll cope, take it|+TestDate]"]
  - ["How about {TestDate}?", "what happens if it fails?"]
  - ["[Where do we send the PDF?|?CertEmail]", "not the agent this time. {CertEmail}"]
  - ["[Which day?|?TestDate]", "[you pick|*TestDate], just ring the bell for {Tenant}"]
links:
- "electrical_fault_callout.address -> EICRInspection.Property"
- "EICRInspection.Property -> electrical_fault_callout.address"
