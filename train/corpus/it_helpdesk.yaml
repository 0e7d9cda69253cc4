business: IT helpdesk
services:
- name: ServiceDesk
  description: "Internal IT support tickets"
  intents:
  - name: createIncident
    description: "POST a new incident"
    transactional: true
    required: [summary, affectedApp, reporterEmail]
    optional: [severity, assetTag, remoteAccessDenied]
    say: ["I need to log a ticket", "{affectedApp} is playing up, {summary}", "something's wrong with my computer", "raise a {severity} ticket for {affectedApp}"]
    offer: ["Shall I raise a ticket?"]
  slots:
  - name: summary
    description: "string. Short description of the fault, e.g. \"screen flickers\""
    kind: text
    values: ["it crashes on startup", "stuck on the login page", "error 503", "nothing will sync", "it freezes every ten minutes", "no sound on calls", "files open as read-only", "the screen goes blank"]
    noun: ["summary", "problem description"]
    ask: ["What's it doing?", "Describe the problem?"]
    say: ["{summary}", "the issue is {summary}", "since the update, {summary}"]
    part: ["symptom: {summary}"]
  - name: affectedApp
    description: "string. Application or system affected"
    kind: item
    values: ["Outlook", "the VPN", "Excel", "SAP", "Jira", "the shared drive", "Teams", "Salesforce", "the payroll portal"]
    noun: ["application", "system"]
    ask: ["Which application?", "What system is affected?"]
    say: ["it's {affectedApp}", "happens in {affectedApp}", "only {affectedApp} as far as I can tell"]
    part: ["with {affectedApp}"]
  - name: reporterEmail
    description: "string. Work email of the requester"
    kind: email
    noun: ["work email", "email"]
    ask: ["Your work email?", "Where do we send updates?"]
    say: ["I'm {reporterEmail}", "updates to {reporterEmail}", "my login is {reporterEmail}"]
    part: ["updates to {reporterEmail}"]
  - name: severity
    description: "enum. P1 is the highest"
    kind: category
    choices: {"P1": ["critical", "drop-everything", "top priority"], "P2": ["high priority", "pretty serious"], "P3": ["normal priority", "routine"], "P4": ["low priority", "minor"]}
    noun: ["priority", "severity"]
    ask: ["How urgent is it?", "What priority?"]
    say: ["it's {severity}", "mark it {severity}", "I'd call it {severity}"]
    part: ["as {severity}"]
    any: ["triage it however you like"]
  - name: assetTag
    description: "string, optional. Sticker on the device"
    kind: code
    noun: ["asset tag", "device number"]
    ask: ["What's the asset tag?", "Number on the sticker?"]
    say: ["sticker says {assetTag}", "asset {assetTag}", "the laptop is {assetTag}"]
    part: ["on device {assetTag}"]
    any: ["any of my machines"]
  - name: remoteAccessDenied
    description: "bool. True when technicians may not connect remotely"
    kind: boolean
    noun: ["remote access block", "no-remote flag"]
    ask: ["Should we avoid connecting remotely?", "Is remote access off limits?"]
    yes: ["don't remote in", "nobody's to take over my screen", "in person only, I've got confidential files open"]
    no: ["feel free to remote in", "you can take control", "screen share is fine"]
    part: ["[no remote sessions|remoteAccessDenied=True]", "[remote is ok|remoteAccessDenied=False]"]
    any: ["remote or in person, whichever"]
  - name: ticketId
    description: "read-only"
    kind: code
    noun: ["ticket number", "reference"]
    query: ["what's the ticket number?", "got a ref for that"]
    tell: ["Your ticket is {ticketId}."]
  exchanges:
  - ["", "3rd time this week!! {affectedApp}: {summary}. board meeting at 2 so this is {severity}. {reporterEmail}", createIncident]
  - ["Have you tried turning it off and on again?", "yes. twice."]
  - ["As it affects only you, I'd log it as {severity}.", "[fair enough|+severity], [ticket no|?ticketId]?"]
  - ["Logging against {old:affectedApp}.", "no {old:affectedApp} works fine, it's {affectedApp}"]
  - ["[May a technician connect remotely|?remoteAccessDenied]?", "[sure|remoteAccessDenied=False], asset is {assetTag}"]
  - ["Device {old:assetTag} noted.", "[remove the tag|-assetTag], happens on every pc"]
- name: equipment_loans
  description: "Borrow hardware from IT"
  intents:
  - name: check_availability
    description: "See what kit can be borrowed"
    transactional: false
    required: [device_category, loan_start]
    offers: [model]
    say: ["have you got {device_category} spare?", "what can I borrow {loan_start}", "I need loan equipment", "is there {device_category} free from {loan_start}"]
    offer: ["Shall I check what's available?"]
  - name: borrow
    description: "Sign out a device"
    transactional: true
    required: [model, loan_start, loan_end, staff_email]
    optional: [approver]
    say: ["sign it out to me", "I'll borrow the {model} until {loan_end}", "reserve that for {staff_email}", "I'd like to check out a device"]
    offer: ["Want to sign it out?"]
  slots:
  - name: device_category
    description: "The sort of equipment wanted"
    kind: category
    choices: {"laptop": ["a laptop", "a notebook computer"], "monitor": ["a monitor", "a second screen"], "projector": ["a projector", "something to show slides"], "headset": ["a headset", "headphones with a mic"]}
    noun: ["equipment type", "kind of device"]
    ask: ["What do you need?", "What sort of kit?"]
    say: ["{device_category}", "I'm after {device_category}", "just {device_category}"]
    part: ["for {device_category}"]
  - name: model
    description: "The specific device"
    kind: item
    values: ["ThinkPad T14", "Dell U2720", "Epson EB-X49", "Jabra Evolve 65", "MacBook Air", "Surface Pro 9", "BenQ MH560", "HP EliteBook"]
    noun: ["model", "device"]
    ask: ["Which model?", "Which one?"]
    say: ["the {model}", "I'd prefer the {model}", "give me the {model}"]
    part: ["the {model} ideally"]
    tell: ["There's a {model} on the shelf."]
  - name: loan_start
    description: "The day the loan begins"
    kind: date.start
    noun: ["start date", "collection day"]
    ask: ["From when?", "When will you collect?"]
    say: ["from {loan_start}", "I'll grab it {loan_start}", "need it starting {loan_start}"]
    part: ["from {loan_start}"]
  - name: loan_end
    description: "The day it comes back"
    kind: date.end
    noun: ["return date", "end date"]
    ask: ["When will you return it?", "Until when?"]
    say: ["back {loan_end}", "I'll return it {loan_end}", "till {loan_end}"]
    part: ["until {loan_end}"]
  - name: staff_email
    description: "The borrower's work address"
    kind: email
    noun: ["email", "staff email"]
    ask: ["Your email?", "Who's borrowing?"]
    say: ["{staff_email}", "put it against {staff_email}", "mine is {staff_email}"]
    part: ["for {staff_email}"]
  - name: approver
    description: "The manager who signs off"
    kind: person.other
    noun: ["approver", "manager"]
    ask: ["Who's approving?", "Your line manager?"]
    say: ["{approver} okayed it", "my manager is {approver}", "ask {approver} to approve"]
    part: ["approved by {approver}"]
    any: ["any manager can sign"]
  exchanges:
  - ["", "off to a conference, need {device_category} from {loan_start}", check_availability]
  - ["We have a {model}, a bit scuffed but working.", "[that's fine|+model] i'll have it till {loan_end}, {approver} approved", borrow]
  - ["[Your email|?staff_email]?", "[same as on my ticket|^staff_email]"]
  - ["There's a {old:model}.", "anything but the {not:model}"]
  - ["Approver is {old:approver}.", "she left in August, I report to {approver}"]
  - ["Out {old:loan_start}, back {old:loan_end}.", "shift both: out {loan_start}, back {loan_end}"]
- name: "New Starter Setup"
  description: "Accounts for new employees"
  intents:
  - name: Onboard
    description: "Create accounts for a new hire"
    transactional: true
    required: ["New Hire", "Requested By", "First Day"]
    optional: [Software, "Admin Rights", Office]
    say: ["I've got someone new starting", "set up accounts for {New Hire}, joining {First Day}", "new joiner needs {Software}", "{Requested By} here, need to onboard a hire in {Office}"]
    offer: ["Shall I set up their accounts?"]
  slots:
  - name: "New Hire"
    description: "Who is joining?"
    kind: person.other
    noun: ["new starter's name", "employee"]
    ask: ["Who's joining?", "New starter's name?"]
    say: ["the new person is {New Hire}", "we've hired {New Hire}", "it's for {New Hire}"]
    part: ["for {New Hire}"]
  - name: "Requested By"
    description: "Who is asking?"
    kind: person
    noun: ["requester", "your name"]
    ask: ["And you are?", "Who's requesting?"]
    say: ["I'm {Requested By}", "request is from me, {Requested By}", "put {Requested By} as requester"]
    part: ["requested by {Requested By}"]
  - name: "First Day"
    description: "When do they start?"
    kind: date.start
    noun: ["first day", "start date"]
    ask: ["When do they start?", "First day?"]
    say: ["they start {First Day}", "day one is {First Day}", "she joins {First Day}"]
    part: ["starting {First Day}"]
  - name: Software
    description: "Which licences do they need?"
    kind: item
    list: true
    values: ["Photoshop", "Slack", "AutoCAD", "Tableau", "Figma", "Visio", "MATLAB", "Zoom Pro"]
    noun: ["software", "licences"]
    ask: ["What software?", "Which licences?"]
    say: ["they'll need {Software}", "install {Software} and {also:Software}", "{Software} is a must"]
    part: ["with {Software}"]
    any: ["whatever software is standard"]
  - name: "Admin Rights"
    description: "Can they install things themselves?"
    kind: boolean
    noun: ["admin rights", "local admin"]
    ask: ["Do they need admin rights?", "Local admin?"]
    yes: ["give them admin", "they need to install their own tools", "full privileges"]
    no: ["standard user only", "no admin", "keep it locked down"]
    part: ["[with admin rights|Admin Rights=True]", "[no admin|Admin Rights=False]"]
    any: ["admin or not, your call"]
  - name: Office
    description: "Where are they based?"
    kind: city
    noun: ["office", "base"]
    ask: ["Which office?", "Where are they based?"]
    say: ["based in {Office}", "the {Office} office", "he'll sit in {Office}"]
    part: ["in {Office}"]
    any: ["any office"]
  - name: Username
    description: "What will they log in as?"
    kind: code
    noun: ["username", "login"]
    query: ["what's their username?", "what login do they get"]
    tell: ["The username is {Username}."]
  exchanges:
  - ["", "Hi team, {New Hire} joins us in {Office} {First Day} and needs {Software} + {also:Software}. Thanks, {Requested By}", Onboard]
  - ["[Who's joining|?New Hire]?", "{New Hire}, replacing {old:New Hire}"]
  - ["People in that role usually get {Software}.", "[yes add that|+Software]"]
  - ["Starting {old:First Day}.", "visa delay, now {First Day}"]
  - ["[Local admin|?Admin Rights]?", "[absolutely not|Admin Rights=False] 😂"]
  - ["[Which office|?Office]?", "I'm in {old:Office} but they're in {Office}"]
links:
- "ServiceDesk.reporterEmail -> equipment_loans.staff_email"
- "equipment_loans.staff_email -> ServiceDesk.reporterEmail"
- "New Starter Setup.First Day -> equipment_loans.loan_start"
