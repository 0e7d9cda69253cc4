business: project issue tracker
services:
- name: IssuesApi
  description: "Create and hand over tickets"
  intents:
  - {name: createIssue, description: "Open a new ticket", transactional: true, required: [project, summary], optional: [priority, assignee, labels, dueDate], say: ["file a bug in {project}", "new ticket: {summary}", "I need to raise an issue", "open a {priority} ticket for {assignee} titled {summary}"], offer: ["Shall I open a ticket?"]}
  - {name: reassignIssue, description: "Give a ticket to someone else", transactional: true, required: [issueKey, assignee], say: ["give {issueKey} to {assignee}", "I need to reassign a ticket", "hand {issueKey} over", "move one of my tickets to {assignee}"], offer: ["Want to reassign it?"]}
  slots:
  - {name: project, description: "Project name, e.g. Website", kind: item, values: &projects [Atlas, Mobile App, billing-service, Data Platform, Phoenix, Checkout V2, infra, Design System], noun: ["project", "board"], ask: ["Which project?", "What board does it go on?"], say: ["it belongs in {project}", "the {project} board", "under {project}"], part: ["in {project}"]}
  - {name: summary, description: "One-line title", kind: text, values: [login button does nothing, export times out after 30 seconds, dark mode text unreadable, crash on startup, wrong tax on refunds, update the Friday backup job, search ignores accents, add a cancel button, emails sent twice], noun: ["title", "summary"], ask: ["What's the title?", "Summarise the issue?"], say: ["call it {summary}", "title is {summary}", "basically {summary}"], part: ["titled {summary}"]}
  - {name: priority, description: "One of P0-P3", kind: category, choices: {"P0": ["critical", "blocker", "drop-everything"], "P1": ["high priority", "important"], "P2": ["medium", "normal priority"], "P3": ["low priority", "nice-to-have", "minor"]}, noun: ["priority", "severity"], ask: ["How urgent?", "Priority?"], say: ["mark it {priority}", "it's {priority}", "{priority} I'd say"], part: ["as {priority}"], any: ["any priority, triage can decide"]}
  - {name: assignee, description: "User responsible", kind: person.other, noun: ["assignee", "owner"], ask: ["Who should take it?", "Assign to whom?"], say: ["assign {assignee}", "{assignee} knows that code, give it to them", "it's one for {assignee}"], part: ["assigned to {assignee}"], any: ["whoever's free"]}
  - {name: labels, description: "Zero or more tags", kind: text, list: true, values: [frontend, regression, security, tech-debt, good first issue, ios, performance, needs-design], noun: ["labels", "tags"], ask: ["Any labels?", "How should I tag it?"], say: ["tag it {labels}", "labels {labels} and {also:labels}", "stick {labels} on it"], part: ["tagged {labels}"], any: ["tag it however"]}
  - {name: dueDate, kind: date.end, noun: ["due date", "deadline"], ask: ["When is it due?", "Deadline?"], say: ["due {dueDate}", "has to land by {dueDate}", "deadline's {dueDate}"], part: ["due {dueDate}"], any: ["any due date"]}
  - {name: issueKey, description: "Ticket identifier, e.g. WEB-1", kind: code, values: &keys [ATL-204, "#1873", MOB-77, bill-1290, INF-9, "4521", PHX-318, DS-56], noun: ["ticket number", "issue key"], ask: ["Which ticket?", "Issue key?"], say: ["it's {issueKey}", "ticket {issueKey}", "I mean {issueKey}"], part: ["for {issueKey}"], query: ["what's the ticket number?"], tell: ["The ticket is {issueKey}."]}
  exchanges:
  - ["", "{old:assignee} spotted this in v2.3, pls file in {project}: {summary}. {priority}, give to {assignee}, due {dueDate}", createIssue]
  - ["", "{old:assignee} is on leave, move {issueKey} to {assignee}", reassignIssue]
  - ["{assignee} has the fewest open tickets, 4.", "[sgtm|+assignee]"]
  - ["[What's the title|?summary]?", "[500 error when uploading a 2GB file|summary], and [prod is down so top urgency|priority=P0]"]
  - ["Ready to create.", "wait [no due date|-dueDate] and [unassign it|-assignee]"]
  - ["[Who should take it|?assignee]?", "not {not:assignee}, already drowning"]
- name: Sprint Planner
  description: "Sets up iterations for a team."
  intents:
  - {name: Plan Sprint, description: "Create the next sprint.", transactional: true, required: [Board, First Day, Last Day], optional: [Goal, Capacity In Points, Do Not Carry Over], say: ["set up a new sprint", "plan a sprint for {Board} from {First Day} to {Last Day}", "start an iteration {First Day}", "create a sprint with the goal {Goal}"], offer: ["Shall I create the next sprint?"]}
  slots:
  - {name: Board, description: "The project that the sprint belongs to.", kind: item, values: *projects, noun: ["board", "project"], ask: ["For which board?", "Which team's project?"], say: ["for {Board}", "on the {Board} board", "it's the {Board} team"], part: ["for {Board}"]}
  - {name: First Day, kind: date.start, noun: ["start date", "first day"], ask: ["When does it start?", "First day?"], say: ["kick off {First Day}", "we begin {First Day}", "day one is {First Day}"], part: ["starting {First Day}"]}
  - {name: Last Day, kind: date.end, noun: ["end date", "last day"], ask: ["When does it end?", "Last day?"], say: ["wrap up {Last Day}", "it runs through {Last Day}", "close it {Last Day}"], part: ["ending {Last Day}"]}
  - {name: Goal, description: "What the team means to achieve.", kind: text, values: [ship the beta, halve page load time, clear the bug backlog, finish onboarding, migrate to Postgres, pass the audit, launch in Germany, stabilise the tests], noun: ["goal", "objective"], ask: ["What's the goal?", "Sprint objective?"], say: ["goal is {Goal}", "we want to {Goal}", "the aim: {Goal}"], part: ["to {Goal}"], any: ["put anything for the goal"]}
  - {name: Capacity In Points, description: "The most story points allowed.", kind: count, values: ["21", thirty, "34", "40", fifty five, "18", twenty, "60"], noun: ["capacity", "points"], ask: ["How many points?", "What capacity?"], say: ["cap it at {Capacity In Points} points", "we can manage {Capacity In Points}", "{Capacity In Points} pts"], part: ["with {Capacity In Points} points"], any: ["any capacity"]}
  - {name: Do Not Carry Over, description: "Unfinished work returns to the backlog.", kind: boolean, noun: ["clean start", "carry-over setting"], ask: ["Start without the leftovers?", "Send unfinished work back to the backlog?"], yes: ["start clean", "don't roll anything over", "leftovers go to the backlog"], no: ["roll the open tickets over", "bring the unfinished stuff along", "carry everything forward"], part: ["[with leftovers rolled in|Do Not Carry Over=False]"], any: ["carry over or don't, either's fine"]}
  - {name: Velocity, kind: count, values: ["28", "35", "42"], noun: ["velocity"], query: ["what's our velocity?"], tell: ["You average {Velocity} points."]}
  exchanges:
  - ["", "make sprint 14 for {Board}, {First Day} thru {Last Day}, {Capacity In Points} pts since 2 devs are out", Plan Sprint]
  - ["[For which board|?Board]?", "[where that bug went|^Board]"]
  - ["A two week sprint would end {Last Day}.", "[yup|+Last Day], [and dont carry anything over|Do Not Carry Over=True]"]
  - ["[How many points|?Capacity In Points]?", "we planned {old:Capacity In Points} last time and it was wrong. {Capacity In Points}"]
  - ["Starting {old:First Day}.", "thats a holiday, {First Day}. also [blank the goal|-Goal]"]
  - ["[What's the goal|?Goal]?", "lol good question. [whats our velocity again|?Velocity]"]
- name: worklog
  description: "Time tracking against tickets"
  intents:
  - {name: log_time, description: "Record time spent", transactional: true, required: [ticket, spent], optional: [remaining, activity, non_billable], say: ["log {spent} on {ticket}", "I need to do my timesheet", "record {spent} of {activity}", "add some time to {ticket}"], offer: ["Want to log time on it?"]}
  slots:
  - {name: ticket, kind: code, values: *keys, noun: ["ticket", "issue"], ask: ["Against which ticket?", "Ticket?"], say: ["against {ticket}", "I was on {ticket}", "book it to {ticket}"], part: ["on {ticket}"]}
  - {name: spent, description: "time worked", kind: duration, values: &durs [2h, 45 minutes, half a day, three hours, 1h 30m, 20 mins, two days, an hour], noun: ["time spent", "hours worked"], ask: ["How long did you spend?", "Time worked?"], say: ["took me {spent}", "I put in {spent}", "{spent} so far"], part: ["for {spent}"]}
  - {name: remaining, description: "estimate left", kind: duration, values: *durs, noun: ["remaining estimate", "time left"], ask: ["How much is left?", "Remaining estimate?"], say: ["{remaining} to go", "needs another {remaining}", "reckon {remaining} left"], part: ["with {remaining} remaining"], any: ["any estimate for what's left"]}
  - {name: activity, kind: category, choices: {"dev": ["coding", "development"], "review": ["code review", "reading PRs"], "qa": ["testing", "QA"], "mtg": ["meetings", "calls"]}, noun: ["activity", "type of work"], ask: ["Doing what?", "Which activity?"], say: ["it was {activity}", "all {activity}", "put it down as {activity}"], part: ["as {activity}"], any: ["any activity code"]}
  - {name: non_billable, description: "don't charge the client", kind: boolean, noun: ["non-billable flag", "billing"], ask: ["Is it non-billable?", "Keep it off the invoice?"], yes: ["don't bill for it", "that one's on us", "internal time"], no: ["bill the client", "it's chargeable", "put it on the invoice"], part: ["[billable|non_billable=False]", "[unbilled|non_billable=True]"], any: ["billable or not, let finance pick"]}
  - {name: week_total, kind: duration, values: [31 hours, 12h, 38.5 hours], noun: ["weekly total"], query: ["how much have I logged this week?"], tell: ["You've logged {week_total}."]}
  exchanges:
  - ["", "log {spent} {activity} {ticket}, {remaining} left, [my own bug so no charge|non_billable=True]", log_time]
  - ["[Against which ticket|?ticket]?", "[the one i just reassigned|^ticket]"]
  - ["Your timer ran for {spent}. Use that?", "[sure|+spent]. [weekly total|?week_total]?"]
  - ["[How long did you spend|?spent]?", "estimated {old:spent}, actually took {spent} 🫠"]
  - ["Logging to {old:ticket}.", "wrong one, {ticket}"]
  - ["[Doing what|?activity]?", "brb standup"]
links: ["IssuesApi.project -> Sprint Planner.Board", "Sprint Planner.Board -> IssuesApi.project", "IssuesApi.issueKey -> worklog.ticket", "worklog.ticket -> IssuesApi.issueKey"]
