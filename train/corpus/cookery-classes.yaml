business: cookery classes
services:
- name: "CookerySchool"
  description: "Hands-on classes in a teaching kitchen"
  intents:
  - name: "searchClasses"
    description: "Find a class by topic and level"
    transactional: false
    required: ["topic"]
    optional: ["skill", "classDate"]
    offers: ["classTitle", "chef"]
    say: ["I want to learn to cook", "any classes on {topic}", "{topic} for {skill}, {classDate}?", "what courses are coming up"]
  - name: "bookStations"
    description: "Book places on a class"
    transactional: true
    required: ["classTitle", "classDate", "cooks"]
    optional: ["dietaryNeeds"]
    say: ["book me on it", "{cooks} places on {classTitle} please", "sign us up for {classDate}", "I'd like to do {classTitle}"]
    offer: ["Shall I save you a place?"]
  slots:
  - name: "topic"
    description: "What would you like to learn?"
    kind: "text"
    values: ["bread making", "knife skills", "fresh pasta", "dumplings", "fermenting", "pastry", "curries", "filleting fish", "chocolate work"]
    noun: ["topic", "subject"]
    ask: ["What do you want to learn?", "Any topic?"]
    say: ["I'm keen on {topic}", "teach me {topic}", "something about {topic}"]
    part: ["on {topic}"]
  - name: "skill"
    description: "How experienced are you?"
    kind: "category"
    choices: {"1-Beginner": ["a total novice", "someone who burns toast"], "2-Intermediate": ["a decent home cook", "someone with a bit of experience"], "3-Advanced": ["an ex chef", "a seriously experienced cook"]}
    noun: ["level", "experience"]
    ask: ["What's your level?", "How much have you cooked?"]
    say: ["I'm {skill}", "pitch it at {skill}", "think of me as {skill}"]
    part: ["for {skill}"]
    any: ["any level"]
  - name: "classTitle"
    description: "Which class?"
    kind: "item"
    values: ["Kitchen Confidence", "Saturday Skills Lab", "From Scratch", "The Chef's Bench", "Five Easy Wins", "Slow and Steady", "Hands in the Bowl", "Masterclass No. 3"]
    noun: ["class", "course"]
    ask: ["Which class?", "Which course did you want?"]
    say: ["{classTitle} please", "the one called {classTitle}", "I fancy {classTitle}"]
    part: ["on {classTitle}"]
    tell: ["{classTitle} covers that.", "We run {classTitle}."]
  - name: "classDate"
    description: "When?"
    kind: "date"
    noun: ["date", "class day"]
    ask: ["Which date?", "When are you free?"]
    say: ["I'm free {classDate}", "the session {classDate}", "{classDate} is good"]
    part: ["on {classDate}"]
    any: ["any date"]
  - name: "cooks"
    description: "How many are cooking?"
    kind: "people"
    noun: ["number of places", "cooks"]
    ask: ["How many places?", "How many are cooking?"]
    say: ["{cooks} places", "{cooks} of us cooking", "aprons for {cooks}"]
    part: ["for {cooks}"]
  - name: "dietaryNeeds"
    description: "Any dietary needs?"
    kind: "text"
    list: true
    values: ["halal", "dairy free", "coeliac", "pescatarian", "nut free", "kosher", "low salt", "vegan"]
    noun: ["dietary needs", "diet"]
    ask: ["Any dietary needs?", "Anything you don't eat?"]
    say: ["one of us is {dietaryNeeds}", "{dietaryNeeds} and {also:dietaryNeeds}", "please note {dietaryNeeds}"]
    part: ["noting {dietaryNeeds}"]
  - name: "chef"
    description: "Who teaches it?"
    kind: "person.other"
    noun: ["chef", "teacher"]
    query: ["who teaches it?", "who's the chef"]
    tell: ["It's taught by {chef}."]
  exchanges:
  - ["", "im {skill} and 34 yrs old, got anything on {topic}?", "searchClasses"]
  - ["{classTitle} runs {classDate}, and you eat what you make.", "[that class|+classTitle] and [that date|+classDate], book {cooks} places", "bookStations"]
  - ["Nothing {old:classDate}, sorry.", "[any other day then|*classDate]"]
  - ["[Any topic?|?topic]", "already did {old:topic}, so {topic} or {also:topic}"]
  - ["Noted as {old:dietaryNeeds}.", "she's not coming now so [remove that|-dietaryNeeds]. [who's teaching|?chef]"]
  - ["[How many places?|?cooks]", "do we get to take the food home"]
- name: "team_cookoff"
  description: "Private cooking competitions for company away days."
  intents:
  - name: "request_cookoff"
    description: "Request a private session."
    transactional: true
    required: ["company", "headcount", "event_day", "kickoff"]
    optional: ["teams", "wrap_up"]
    say: ["we want a team building thing", "cook-off for {headcount} staff {event_day}", "I'm organising an away day for {company}", "can we hire the kitchen from {kickoff} to {wrap_up}"]
    offer: ["Interested in a private cook-off?"]
  slots:
  - name: "company"
    description: "Organisation to invoice."
    kind: "text"
    values: ["Brightwell Legal", "Nimbus Labs", "Harker & Pye", "Oakridge Primary", "Tandem Health", "4Front Media", "Kestrel Logistics", "Blue Door Design"]
    noun: ["company", "organisation"]
    ask: ["Which company?", "Who do we invoice?"]
    say: ["we're {company}", "invoice {company}", "I work at {company}"]
    part: ["billed to {company}"]
  - name: "headcount"
    description: "Total attending."
    kind: "people"
    values: ["12", "eighteen", "24", "thirty", "9", "16", "twenty", "40"]
    noun: ["headcount", "total number"]
    ask: ["What's the headcount?", "How many people in total?"]
    say: ["{headcount} people", "the department is {headcount} strong", "expecting {headcount}"]
    part: ["for {headcount} staff"]
  - name: "teams"
    description: "Number of competing groups."
    kind: "count"
    range: [2, 6]
    noun: ["number of teams", "teams"]
    ask: ["How many teams?", "How many groups shall we make?"]
    say: ["split us into {teams}", "{teams} teams", "make {teams} groups"]
    part: ["in {teams} teams"]
    any: ["split us however you like"]
  - name: "event_day"
    kind: "date"
    noun: ["date", "day"]
    ask: ["Which day?", "When's the away day?"]
    say: ["it's {event_day}", "we've blocked out {event_day}", "aim for {event_day}"]
    part: ["on {event_day}"]
  - name: "kickoff"
    description: "Start."
    kind: "time.start"
    noun: ["start time", "kickoff"]
    ask: ["Start time?", "When do you arrive?"]
    say: ["kick off at {kickoff}", "we'll arrive at {kickoff}", "aprons on at {kickoff}"]
    part: ["from {kickoff}"]
  - name: "wrap_up"
    description: "Finish."
    kind: "time.end"
    noun: ["finish time", "end"]
    ask: ["When must you finish?", "End time?"]
    say: ["done by {wrap_up}", "hard stop at {wrap_up}", "wrap at {wrap_up}"]
    part: ["until {wrap_up}"]
    any: ["no fixed finish"]
  - name: "deposit"
    description: "Due on booking."
    kind: "money"
    noun: ["deposit", "upfront payment"]
    query: ["what's the deposit?", "how much up front"]
    tell: ["The deposit is {deposit}."]
  exchanges:
  - ["", "Hi, EA at {company} here. Looking to bring {headcount} people in {teams} teams, {event_day}, {kickoff}–{wrap_up}. Best, J", "request_cookoff"]
  - ["With that many I'd suggest {teams} teams.", "[makes sense|+teams]"]
  - ["{old:kickoff} to {old:wrap_up}.", "push it: start {kickoff}, end {wrap_up}"]
  - ["[Headcount?|?headcount]", "invited {old:headcount}, {headcount} said yes"]
  - ["[Which day?|?event_day]", "not {not:event_day}, board meeting"]
  - ["[Who do we invoice?|?company]", "need to ask finance. [deposit|?deposit]?"]
links:
- "CookerySchool.classDate -> team_cookoff.event_day"
