business: HR leave and expenses
services:
- name: "TimeOff"
  description: "Employee self-service for absence requests"
  intents:
  - name: "requestLeave"
    description: "Submit a leave request for approval"
    transactional: true
    required: ["leaveType", "firstDayOff", "lastDayOff", "approver"]
    optional: ["coveredBy", "employeeId"]
    say: ["I need some time off", "book {leaveType} from {firstDayOff} to {lastDayOff}", "I'd like to put in for {leaveType}", "off from {firstDayOff}, can you send the request to {approver}"]
    offer: ["Shall I raise a leave request?"]
  - name: "checkAllowance"
    description: "Look up remaining leave"
    transactional: false
    required: ["employeeId"]
    say: ["how much holiday have I got left", "check the PTO balance for {employeeId}", "look up my allowance", "am I out of vacation days?"]
  slots:
  - name: "leaveType"
    description: "Absence code"
    kind: "category"
    choices: {"ANNUAL": ["holiday", "vacation", "PTO"], "SICK": ["sick leave", "medical leave"], "PARENTAL": ["paternity leave", "maternity leave"], "UNPAID": ["leave without pay", "unpaid time"], "COMPASSIONATE": ["bereavement leave", "compassionate leave"]}
    noun: ["leave type", "kind of absence"]
    ask: ["What type of leave?", "How should it be recorded?"]
    say: ["it's {leaveType}", "log it as {leaveType}", "I'm taking {leaveType}"]
    part: ["as {leaveType}"]
  - name: "firstDayOff"
    description: "First day of absence (inclusive)"
    kind: "date.start"
    noun: ["first day off", "start date"]
    ask: ["When does it start?", "First day away?"]
    say: ["I'm off from {firstDayOff}", "starts {firstDayOff}", "first day out is {firstDayOff}"]
    part: ["from {firstDayOff}"]
  - name: "lastDayOff"
    description: "Last day of absence (inclusive)"
    kind: "date.end"
    noun: ["last day off", "end date"]
    ask: ["When does it end?", "Last day away?"]
    say: ["through {lastDayOff}", "my last day off is {lastDayOff}", "away until {lastDayOff} inclusive"]
    part: ["to {lastDayOff}"]
  - name: "approver"
    description: "Line manager who signs off"
    kind: "person.other"
    noun: ["approver", "manager"]
    ask: ["Who approves your leave?", "Who's your manager?"]
    say: ["I report to {approver}", "{approver} signs it off", "my boss is {approver}"]
    part: ["for {approver} to approve"]
  - name: "coveredBy"
    description: "Colleague handling the work meanwhile"
    kind: "person.other"
    noun: ["cover", "stand-in"]
    ask: ["Who's covering?", "Who will stand in?"]
    say: ["{coveredBy} is covering", "handing over to {coveredBy}", "{coveredBy} has my inbox"]
    part: ["with {coveredBy} covering"]
    any: ["anyone on the team can cover"]
  - name: "employeeId"
    description: "Staff number"
    kind: "code"
    noun: ["staff number", "employee ID"]
    ask: ["Your staff number?", "What's your employee ID?"]
    say: ["badge says {employeeId}", "I'm employee {employeeId}", "ID {employeeId}"]
    part: ["under {employeeId}"]
  - name: "daysRemaining"
    description: "Unused allowance"
    kind: "count"
    noun: ["remaining days", "balance"]
    query: ["how many days does that leave me?", "what's my balance"]
    tell: ["You have {daysRemaining} days left."]
  exchanges:
  - ["", "{leaveType} {firstDayOff} thru {lastDayOff}. {coveredBy} said they'd cover and {approver} has already ok'd it verbally", "requestLeave"]
  - ["This goes to {old:approver}.", "reorg, I'm under {approver} now"]
  - ["Cover is {old:coveredBy}.", "ah theyre off too. [leave cover blank|-coveredBy]"]
  - ["[Last day away?|?lastDayOff]", "[just the one day|^lastDayOff]"]
  - ["The directory lists {approver} as your manager. Send it there?", "[yes pls|+approver]. [how many days will I have left|?daysRemaining]"]
  - ["[When does it start?|?firstDayOff]", "was going to be {old:firstDayOff} but theres the Q3 review, so {firstDayOff}"]
- name: "expense_claims"
  description: "Reimbursement of work costs paid out of pocket"
  intents:
  - name: "submit_expense"
    description: "File one expense line"
    transactional: true
    required: ["expense_category", "total", "spent_on", "merchant"]
    optional: ["receipt_missing", "staff_no"]
    say: ["I need to expense something", "claim {total} for {expense_category}", "spent {total} at {merchant} {spent_on}, want it back", "got a receipt to put through"]
    offer: ["Any expenses to file?"]
  slots:
  - name: "expense_category"
    description: "what was it for?"
    kind: "category"
    choices: {"subsistence": ["lunch", "a meal", "coffee and food"], "equipment": ["a keyboard", "a headset"], "training": ["a course", "an exam fee"], "stationery": ["pens and paper", "notebooks"]}
    noun: ["category", "expense type"]
    ask: ["What was it for?", "Which category?"]
    say: ["it was for {expense_category}", "I paid for {expense_category}", "that's {expense_category}"]
    part: ["for {expense_category}"]
  - name: "total"
    description: "how much, including tax?"
    kind: "money"
    noun: ["total", "amount"]
    ask: ["How much?", "What was the total?"]
    say: ["came to {total}", "{total} including tax", "I'm {total} out of pocket"]
    part: ["totalling {total}"]
  - name: "spent_on"
    description: "when was it paid?"
    kind: "date"
    values: ["yesterday", "last Thursday", "3 Feb", "the 18th", "Monday", "October 12th", "06/14", "this morning"]
    noun: ["purchase date", "date"]
    ask: ["When was that?", "Date on the receipt?"]
    say: ["I paid {spent_on}", "it's dated {spent_on}", "that was {spent_on}"]
    part: ["dated {spent_on}"]
  - name: "merchant"
    description: "who was paid?"
    kind: "venue"
    values: ["Deskworks", "Corner Deli", "Paper & Co", "SkillForge", "Bean There", "TechBarn", "Office Outlet", "Lena's Kitchen"]
    noun: ["merchant", "vendor"]
    ask: ["Where did you buy it?", "Who was the vendor?"]
    say: ["bought at {merchant}", "vendor was {merchant}", "it's from {merchant}"]
    part: ["at {merchant}"]
  - name: "receipt_missing"
    description: "is there no receipt?"
    kind: "boolean"
    noun: ["receipt", "missing-receipt flag"]
    ask: ["Is the receipt missing?", "Are you without a receipt?"]
    yes: ["I lost the receipt", "they never gave me one", "no receipt I'm afraid"]
    no: ["I have the receipt", "receipt's attached", "got a photo of the slip"]
    part: ["[no receipt|receipt_missing=True]", "[receipt attached|receipt_missing=False]"]
  - name: "staff_no"
    kind: "code"
    noun: ["staff number", "payroll number"]
    ask: ["Staff number?", "What's your payroll number?"]
    say: ["payroll no {staff_no}", "mine's {staff_no}", "staff number is {staff_no}"]
    part: ["against {staff_no}"]
  - name: "payout_date"
    description: "when is it reimbursed?"
    kind: "date"
    noun: ["payout date", "payment run"]
    query: ["when do I get the money?", "when's the next payment run"]
    tell: ["It'll be paid {payout_date}."]
  exchanges:
  - ["", "pls expense {total}, {merchant}, {spent_on}, {expense_category}. [receipt went thru the wash|receipt_missing=True]", "submit_expense"]
  - ["[How much?|?total]", "bill was {old:total} but my share is {total}"]
  - ["[Staff number?|?staff_no]", "[as on my leave request|^staff_no]"]
  - ["Policy 4.2 caps meals at $75 and claims must be in within 60 days. [When was it?|?spent_on]", "{spent_on}, so we're good"]
  - ["The scan reads {total}.", "[correct|+total]. [when do I get paid|?payout_date]"]
  - ["[Which category?|?expense_category]", "this system is so much worse than the old one"]
- name: "Employment Letters"
  intents:
  - name: "Request Letter"
    description: "Have HR confirm employment in writing"
    transactional: true
    required: ["Purpose", "Addressee", "Employee Name"]
    optional: ["Hide Salary", "Send To"]
    say: ["I need proof of employment", "can HR write a letter for {Purpose}", "a letter to {Addressee} saying I work here", "this is {Employee Name}, I need a reference letter"]
    offer: ["Do you need a letter from HR?"]
  slots:
  - name: "Purpose"
    description: "Why the letter is needed"
    kind: "text"
    values: ["a visa application", "jury duty", "a new lease", "an adoption assessment", "a student grant", "a professional licence", "a school place", "a court hearing"]
    noun: ["purpose", "reason"]
    ask: ["What is it for?", "Why do you need it?"]
    say: ["it's for {Purpose}", "I need it because of {Purpose}", "to support {Purpose}"]
    part: ["for {Purpose}"]
  - name: "Addressee"
    description: "Person or body the letter is written to"
    kind: "text"
    values: ["the Canadian consulate", "Hartley Lettings", "the county clerk", "Ms Adeyemi", "Northfield Council", "the admissions office", "Brook & Vane LLP", "the licensing board"]
    noun: ["addressee", "recipient"]
    ask: ["Who should it be addressed to?", "Who's asking for it?"]
    say: ["address it to {Addressee}", "it's going to {Addressee}", "{Addressee} asked for it"]
    part: ["addressed to {Addressee}"]
  - name: "Employee Name"
    description: "Legal name of the employee"
    kind: "person"
    noun: ["name", "legal name"]
    ask: ["Your full legal name?", "What name should appear?"]
    say: ["I'm {Employee Name}", "legal name {Employee Name}", "it should say {Employee Name}"]
    part: ["in the name of {Employee Name}"]
  - name: "Hide Salary"
    description: "Omit pay details"
    kind: "boolean"
    noun: ["salary omission", "pay details"]
    ask: ["Should we leave out your salary?", "Omit pay?"]
    yes: ["don't mention my pay", "leave the salary off", "they don't need to know what I earn"]
    no: ["include my salary", "it must show what I earn", "put the pay in"]
    part: ["[with salary shown|Hide Salary=False]", "[without my pay|Hide Salary=True]"]
    any: ["salary in or out, no matter"]
  - name: "Send To"
    kind: "email"
    noun: ["email", "inbox"]
    ask: ["Where shall we send the PDF?", "Which email?"]
    say: ["PDF to {Send To}", "use my personal, {Send To}", "mail it to {Send To}"]
    part: ["sent to {Send To}"]
  - name: "Turnaround"
    kind: "duration"
    values: ["two working days", "24 hours", "a week"]
    noun: ["turnaround", "wait"]
    query: ["how soon will I get it?", "what's the turnaround"]
    tell: ["It takes {Turnaround}."]
  exchanges:
  - ["", "Hi team, {Employee Name} from floor 3. Could I get a letter to {Addressee} for {Purpose}, [showing my salary|Hide Salary=False]? Thanks!", "Request Letter"]
  - ["[What name should appear?|?Employee Name]", "system still has {old:Employee Name} but I'm {Employee Name}"]
  - ["[Omit pay?|?Hide Salary]", "[yes, omit|Hide Salary=True]"]
  - ["I'll send it to {old:Send To}.", "[dont email it|-Send To] i'll swing by"]
  - ["[Who's it to?|?Addressee]", "not sure, [how long does it take|?Turnaround] anyway"]
  - ["We hold {Send To} for you.", "[that one's fine|+Send To]"]
links:
- "TimeOff.employeeId -> expense_claims.staff_no"
- "expense_claims.staff_no -> TimeOff.employeeId"
