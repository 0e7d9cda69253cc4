business: shift swapping at work
services:
- name: ShiftSwap
  description: "Trade a rostered shift with a colleague"
  intents:
  - name: RequestSwap
    description: "Give up one shift and take another"
    transactional: true
    required: [DayGivenUp, DayTakenOn, Colleague]
    optional: [Requester, ShiftWanted, ShiftHeld]
    say: ["I need to swap a shift", "can I trade my shift {DayGivenUp} with {Colleague}", "put in a swap so I work {DayTakenOn} instead"]
    offer: ["Want me to request a swap?"]
  slots:
  - name: DayTakenOn
    description: "Date the employee will work instead"
    kind: date
    noun: ["replacement day", "day I'm picking up"]
    ask: ["Which day will you work instead?", "What date are you picking up?"]
    say: ["I'll make it up {DayTakenOn}", "I can cover {DayTakenOn} in return"]
    part: ["in exchange for working {DayTakenOn}"]
    any: ["I'll work any day in return"]
  - name: DayGivenUp
    description: "Date the employee no longer wants to work"
    kind: date
    noun: ["day off", "day I'm dropping"]
    ask: ["Which day can't you do?", "What date are you dropping?"]
    say: ["I can't come in {DayGivenUp}", "get me out of {DayGivenUp}"]
    part: ["so I'm off {DayGivenUp}"]
  - name: ShiftHeld
    description: "Shift the employee is rostered on now"
    kind: category
    choices: {"early": ["earlies", "the morning shift"], "late": ["lates", "the evening shift"], "night": ["nights", "the graveyard shift"], "split": ["splits", "the split shift"]}
    noun: ["current shift", "rostered shift"]
    ask: ["What are you rostered on?", "Which shift do you have now?"]
    say: ["they've put me on {ShiftHeld}", "I'm down for {ShiftHeld}"]
    part: ["coming off {ShiftHeld}"]
  - name: ShiftWanted
    description: "Shift the employee wants to move to"
    kind: category
    choices: {"early": ["earlies", "the morning shift"], "late": ["lates", "the evening shift"], "night": ["nights", "the graveyard shift"], "split": ["splits", "the split shift"]}
    noun: ["preferred shift", "new shift"]
    ask: ["Which shift would you like?", "What do you want to move to?"]
    say: ["I'd rather do {ShiftWanted}", "hoping for {ShiftWanted}"]
    part: ["onto {ShiftWanted}"]
    any: ["I'll take any shift"]
  - name: Requester
    description: "Who is asking"
    kind: person
    noun: ["name", "own name"]
    ask: ["Who's this?", "Your name?"]
    say: ["{Requester} here", "I'm {Requester} from checkouts"]
    part: ["my name's {Requester}"]
  - name: Colleague
    description: "The other party to the swap"
    kind: person.other
    noun: ["colleague", "swap partner"]
    ask: ["Who are you swapping with?", "Who's covering?"]
    say: ["{Colleague} said they'd do it", "I've agreed it with {Colleague}"]
    part: ["with {Colleague}"]
  exchanges:
  - ["", "hey its {Requester}, me and {Colleague} wanna swap", RequestSwap]
  - ["", "Could I swap and work {DayTakenOn} rather than {DayGivenUp}?", RequestSwap]
  - ["", "swap request: my sister's getting married {DayGivenUp} and I'm rostered on", RequestSwap]
  - ["[Which day can't you do|?DayGivenUp]?", "{DayGivenUp}"]
  - ["Swaps need 48 hours' notice. [Which day will you work instead|?DayTakenOn]?", "{DayTakenOn} probably"]
  - ["[What date are you picking up|?DayTakenOn]?", "[any, honestly|*DayTakenOn], just need {DayGivenUp} free"]
  - ["[What are you rostered on|?ShiftHeld]?", "{ShiftHeld}"]
  - ["[Which shift would you like|?ShiftWanted]?", "{ShiftWanted} pls 🙏"]
  - ["What's the change?", "{ShiftWanted} instead of {ShiftHeld}"]
  - ["[What do you want to move to|?ShiftWanted]?", "haven't thought. all I know is being on {ShiftHeld} is killing me"]
  - ["[Who's covering|?Colleague]?", "{Colleague}"]
  - ["[Your name|?Requester]?", "{Requester}, and {Colleague} is taking it off me"]
  - ["{Colleague} is free that day and under 40 hours.", "[great ask them|+Colleague]. I can pay it back {DayTakenOn}"]
  - ["So you're off {old:DayGivenUp}.", "no I misread the sheet, {DayGivenUp}"]
  - ["Swapping with {old:Colleague}.", "they backed out, [remove them|-Colleague]"]
  - ["Anything else?", "ya switch me from {ShiftHeld} to {ShiftWanted}"]
- name: open_shift_board
  description: "Browse and claim shifts that coworkers have offered up"
  intents:
  - name: browse_shifts
    description: "Search the open shifts"
    transactional: false
    required: [work_date]
    optional: [clock_out, clock_in]
    offers: [site]
    say: ["any spare shifts {work_date}?", "looking for extra hours", "what's on the board that finishes by {clock_out}"]
    offer: ["Shall I look for open shifts?"]
  - name: claim_shift
    description: "Take an open shift"
    transactional: true
    required: [site, work_date, staff_no]
    optional: [mobile]
    say: ["I want to claim that shift", "sign me up for the shift at {site}"]
    offer: ["Claim it?"]
  slots:
  - name: work_date
    kind: date
    noun: ["date", "day"]
    ask: ["Which day?", "When are you free?"]
    say: ["I'm free {work_date}", "try {work_date}"]
    part: ["for {work_date}"]
  - name: clock_out
    description: "when the shift ends"
    kind: time.end
    noun: ["finish time", "end time"]
    ask: ["When do you need to finish?", "Working until?"]
    say: ["I have to be out by {clock_out}", "I can stay till {clock_out}"]
    part: ["ending {clock_out}"]
    any: ["I can stay as late as needed"]
  - name: clock_in
    description: "when the shift begins"
    kind: time.start
    noun: ["start time", "clock-in time"]
    ask: ["When can you start?", "Working from?"]
    say: ["I can get there for {clock_in}", "can't make it before {clock_in}"]
    part: ["from {clock_in}"]
    any: ["any start is fine"]
  - name: site
    description: "branch where the shift is worked"
    kind: venue
    values: ["Northgate", "Riverside Mall", "the High Street store", "Depot 2", "Elm Park", "Westfield", "Canal Road", "the retail park", "Midtown", "Kings Cross"]
    noun: ["branch", "site"]
    ask: ["Which branch?", "At which site?"]
    say: ["the one at {site}", "{site} is nearest"]
    part: ["at {site}"]
    tell: ["There's one at {site}."]
  - name: staff_no
    description: "payroll ID"
    kind: code
    noun: ["staff number", "payroll ID"]
    ask: ["Staff number?", "What's on your badge?"]
    say: ["badge {staff_no}", "my payroll number is {staff_no}"]
    part: ["staff no {staff_no}"]
  - name: mobile
    description: "number the manager can ring"
    kind: phone
    noun: ["mobile", "phone number"]
    ask: ["Best number to ring?", "Your mobile?"]
    say: ["ring me on {mobile}", "my cell is {mobile}"]
    part: ["reachable on {mobile}"]
  - name: hourly_pay
    kind: money
    values: ["$17", "£12.50", "$21.75", "£14", "16 dollars", "$19.20", "£13.10", "$24", "15 euros", "£11.90"]
    noun: ["hourly rate", "pay"]
    query: ["what's it pay?", "how much an hour"]
    tell: ["It pays {hourly_pay} an hour."]
  exchanges:
  - ["", "skint this month. anything going {work_date}, {clock_in} till {clock_out}?", browse_shifts]
  - ["", "show open shifts, I need to be home for the kids so done by {clock_out}", browse_shifts]
  - ["[When can you start|?clock_in]?", "{clock_in}"]
  - ["[Working until|?clock_out]?", "{clock_out}"]
  - ["[Working from|?clock_in]?", "[I'm easy|*clock_in] but I'm leaving at {clock_out} sharp"]
  - ["[When do you need to finish|?clock_out]?", "not sure, but my lecture's not over until {clock_in} so I'd begin then"]
  - ["There are 6 on the board. Which hours?", "knocking off at {clock_out}, in at {clock_in}"]
  - ["{site} needs someone from {clock_in}.", "[how much an hour|?hourly_pay]?"]
  - ["How about {site}? Includes a 30 minute break.", "[yes that one|+site], claim it, I'm {staff_no}", claim_shift]
  - ["[Staff number|?staff_no]?", "don't have my badge, can you find me by phone? {mobile}"]
  - ["[Your mobile|?mobile]?", "{mobile} and payroll is {staff_no}"]
  - ["[What's on your badge|?staff_no]?", "{staff_no}"]
  - ["Finishing at {old:clock_out}, yes?", "yeah well actually I could push on to {clock_out}"]
  - ["[Which day|?work_date]?", "not {not:work_date}"]
  - ["[Which day|?work_date]?", "{work_date}, arriving {clock_in}"]
