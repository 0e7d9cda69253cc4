business: job search and interviews
services:
- name: JobBoard
  description: "Search vacancies and apply"
  intents:
  - {name: search_jobs, description: "Find open roles", required: [role, loc], optional: [min_pay, work_pattern, skills], offers: [employer, closes], say: ["any {role} jobs in {loc}?", "I'm job hunting", "looking for {work_pattern} work as a {role}", "what's going that pays over {min_pay}"], offer: ["Shall I search vacancies?"]}
  - {name: apply, description: "Send the saved CV to an employer", transactional: true, required: [employer, email], say: ["send them my CV", "apply to {employer} for me", "I want to apply, my email's {email}", "submit my resume to {employer}"], offer: ["Want to apply?"]}
  slots:
  - {name: role, description: "Job title", kind: text, values: [forklift driver, data analyst, sous chef, dental nurse, payroll clerk, UX designer, site manager, teaching assistant], noun: ["role", "job title"], ask: ["What kind of job?", "Which role are you after?"], say: ["I want to be a {role}", "{role} positions", "something like {role}"], part: ["as a {role}"]}
  - {name: loc, kind: city, noun: ["location", "city"], ask: ["Where do you want to work?", "Which city?"], say: ["around {loc}", "I'm relocating to {loc}", "commutable from {loc}"], part: ["in {loc}"]}
  - {name: min_pay, description: "Lowest acceptable salary", kind: money, values: [30k, "£45,000", "$60k", $22 an hour, fifty grand, "28000", £14/hr, "$85,000"], noun: ["minimum salary", "pay floor"], ask: ["What's the least you'd take?", "Salary expectations?"], say: ["at least {min_pay}", "I won't move for under {min_pay}", "{min_pay} and up"], part: ["paying {min_pay} or more"], any: ["pay's not the point"]}
  - {name: work_pattern, description: "Where the work is done", kind: category, choices: {"remote": ["remote", "home-based", "wfh"], "hybrid": ["hybrid", "half home half office"], "onsite": ["on-site", "in-person", "office-based"]}, noun: ["work pattern", "working arrangement"], ask: ["Remote, hybrid or on-site?", "What arrangement suits you?"], say: ["{work_pattern} only", "I'd prefer {work_pattern}", "it needs to be {work_pattern}"], part: ["that's {work_pattern}"], any: ["home or office, I'm easy"]}
  - {name: skills, description: "Skills to match", kind: text, list: true, values: [Excel, Python, first aid, Spanish, bookkeeping, welding, SQL, customer service], noun: ["skills", "key skills"], ask: ["Which skills should I match?", "What are you good at?"], say: ["I know {skills} and {also:skills}", "strong on {skills}", "I've ten years of {skills}"], part: ["using {skills}"], any: ["don't worry which skills"]}
  - {name: employer, description: "Hiring company", kind: venue, values: [Harlow Logistics, Bluefin Analytics, Oak & Ember, Medway Group, Tandem Labs, Corrigan Brothers, Northstar Foods, Pixel Yard], noun: ["employer", "company"], ask: ["Which company?", "Who are you applying to?"], say: ["the {employer} one", "I fancy working at {employer}", "{employer} please"], part: ["at {employer}"], tell: ["{employer} is hiring."]}
  - {name: email, kind: email, noun: ["email", "contact email"], ask: ["Your email?", "Where can they write to you?"], say: ["they can reach me at {email}", "use {email}", "{email} is my personal one"], part: ["replies to {email}"]}
  - {name: closes, description: "Application deadline", kind: date.end, noun: ["closing date"], query: ["when do applications close?"], tell: ["It closes {closes}."]}
  exchanges:
  - ["", "been a {old:role} for 6 yrs on {old:min_pay}, want {role} work in {loc}, {min_pay} minimum", search_jobs]
  - ["I found 14 roles. The newest is at {employer}.", "[ooh yes them|+employer], send my cv", apply]
  - ["No results at that salary.", "fine, [remove the salary filter|-min_pay] and try {loc} or {also:loc}"]
  - ["[What arrangement suits you|?work_pattern]?", "anything except {not:work_pattern}"]
  - ["[Your email|?email]?", "my current boss won't see this will he"]
  - ["[What are you good at|?skills]?", "{skills}, {also:skills}, bit of {also:skills}. and [pay really doesnt matter|*min_pay]"]
- name: Interview Scheduler
  description: "Candidates arrange or move their interviews"
  intents:
  - {name: Arrange Interview, description: "Choose an interview slot", transactional: true, required: [Company, New Date, Start], optional: [Format], say: ["{Company} invited me to interview, can I pick a slot", "I need to set up my interview", "schedule my interview {New Date} at {Start}", "book a {Format} interview with {Company}"], offer: ["Shall we schedule the interview?"]}
  - {name: Move Interview, description: "Change the day of an interview", transactional: true, required: [Current Date, New Date], optional: [Start], say: ["I have to reschedule my interview", "move my interview from {Current Date} to {New Date}", "can't make my interview {Current Date}, can it be moved", "could we push the interview to {New Date}?"], offer: ["Do you want to move it?"]}
  slots:
  - {name: Company, description: "Who is interviewing you?", kind: venue, values: [Harlow Logistics, Bluefin Analytics, Verity Legal, Medway Group, Tandem Labs, Kestrel Energy, Ashby Council, Pixel Yard], noun: ["company", "employer"], ask: ["Who is it with?", "Which employer?"], say: ["it's with {Company}", "for the job at {Company}", "{Company} asked to see me"], part: ["with {Company}"]}
  - {name: Current Date, description: "Which day is it booked for now?", kind: date, noun: ["current date", "original day"], ask: ["When is it at the moment?", "What's the existing date?"], say: ["it's currently {Current Date}", "the invite says {Current Date}", "I was down for {Current Date}"], part: ["that's booked for {Current Date}"]}
  - {name: New Date, description: "Which day do you want?", kind: date, noun: ["preferred date", "new day"], ask: ["Which day would you like?", "When are you free?"], say: ["I'm free {New Date}", "{New Date} would be better", "let's aim for {New Date}"], part: ["ideally {New Date}"]}
  - {name: Start, description: "At what time?", kind: time, noun: ["time", "start time"], ask: ["What time?", "When should it start?"], say: ["at {Start}", "my break's at {Start} so then", "start at {Start}"], part: ["at {Start}"], any: ["any time of day"]}
  - {name: Format, description: "How will you meet?", kind: category, choices: {"Video": ["video", "Zoom", "webcam"], "Phone": ["phone", "voice call"], "In Person": ["face to face", "in person"]}, noun: ["format", "interview type"], ask: ["Video, phone or in person?", "How would you like to meet?"], say: ["{Format} is easiest", "can it be {Format}", "I come across better {Format}"], part: ["done {Format}"], any: ["whatever format they prefer"]}
  - {name: Interviewer, kind: person.other, noun: ["interviewer"], query: ["who will I be meeting?"], tell: ["You'll meet {Interviewer}."]}
  exchanges:
  - ["", "So sorry, my son's ill. Could we do {New Date} rather than {Current Date} for the interview? {Start} if possible.", Move Interview]
  - ["[Which employer|?Company]?", "[the one i just applied to|^Company]"]
  - ["They have {New Date} at {Start}.", "[that day|+New Date] and [that time|+Start] both work"]
  - ["Confirming {old:Start}, {old:Format}.", "{Start} sorry, and {Format} instead"]
  - ["[When are you free|?New Date]?", "just not {not:New Date}"]
  - ["It lasts 45 minutes with a panel of 3. [What time|?Start]?", "yikes. should I wear a tie"]
links: ["JobBoard.employer -> Interview Scheduler.Company"]
