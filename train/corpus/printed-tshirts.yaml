business: T-shirt screen printing
services:
- name: teePrint
  description: "Bulk printed T-shirts"
  intents:
  - name: orderTees
    description: "Have a run of shirts printed"
    transactional: true
    required: [adultQty, kidsQty, slogan, org]
    optional: [budget, placement, needBy]
    say: ["I need some T-shirts printed", "can you do {adultQty} tees for our staff", "we want matching tops for a fun run", "put {slogan} on some shirts for me", "our crew needs something to wear with the logo on", "looking to get a batch of tees made up"]
    offer: ["Would you like us to print a run for you?"]
  slots:
  - name: adultQty
    description: "Shirts in adult sizes"
    kind: count
    values: ["12", "twenty", "25", "30", "40", "fifty", "75", "100", "120", "200", "18", "sixty"]
    noun: ["adult quantity", "number of adult shirts"]
    ask: ["How many in adult sizes?", "How many grown-ups are you kitting out?", "Adult quantity?"]
    say: ["{adultQty} adult", "{adultQty} for the parents", "the coaches and helpers need {adultQty}", "{adultQty} in men's and women's sizes"]
    part: ["{adultQty} for grown-ups", "{adultQty} adult tees"]
  - name: kidsQty
    description: "Shirts in children's sizes"
    kind: count
    values: ["10", "fifteen", "20", "24", "30", "45", "eighty", "100", "8", "35", "150", "six"]
    noun: ["kids' quantity", "number of youth shirts"]
    ask: ["How many children's?", "And for the little ones?", "How many youth sizes?"]
    say: ["{kidsQty} kids", "{kidsQty} for the under-tens", "the pupils need {kidsQty}", "{kidsQty} youth size"]
    part: ["{kidsQty} for the juniors", "plus {kidsQty} child size"]
  - name: budget
    description: "Most the whole run may cost"
    kind: money
    values: ["£200", "$350", "500", "£750", "300 quid", "$1,000", "450", "600 dollars", "£180", "250", "900 euros", "$1200"]
    noun: ["budget", "spending limit"]
    ask: ["What's the budget?", "How much can you spend?", "Is there a ceiling on cost?"]
    say: ["we've got {budget} to spend", "keep the bill under {budget}", "the treasurer signed off {budget}", "can't pay over {budget}"]
    part: ["for under {budget}", "on a budget of {budget}"]
    any: ["cost isn't an issue"]
  - name: slogan
    description: "Words printed on the shirt"
    kind: text
    values: ["Run Like Mad", "CREW", "Team Otter", "Ask Me About Bees", "Class of 2027", "Here To Help", "Mud Is Good", "Dave's Last Stand", "Volunteer", "Small But Loud", "Keep Digging", "Eat Sleep Row"]
    noun: ["slogan", "wording"]
    ask: ["What should they say?", "What's the wording?", "What are we printing?"]
    say: ["they should read {slogan}", "print \"{slogan}\"", "{slogan} in big letters", "the words are {slogan}"]
    part: ["saying {slogan}", "with {slogan} on"]
  - name: org
    description: "Club or company ordering"
    kind: venue
    values: ["Otter Swim Club", "Elm Park Primary", "Brightside Ltd", "Mudlarks RFC", "Northgate Scouts", "Pixel Forge", "Hope Street Choir", "Kwan Logistics", "Team Valley Joggers", "Friends of Ash Wood", "Bolt Robotics", "St Anne's PTA"]
    noun: ["organisation", "club name"]
    ask: ["Who's ordering?", "What name goes on the invoice?", "Which organisation are you with?"]
    say: ["I'm from {org}", "invoice goes to {org}", "I'm secretary of {org}", "we're {org}"]
    part: ["for {org}", "billed to {org}"]
  - name: placement
    description: "Print position"
    kind: category
    choices: {"front": ["on the front", "across the chest", "over the heart"], "back": ["on the back", "between the shoulder blades", "where people behind can read it"], "sleeve": ["on the sleeve", "down the arm", "by the bicep"]}
    noun: ["print position", "placement"]
    ask: ["Where on the shirt?", "Front, back or sleeve?", "Where does the design sit?"]
    say: ["put it {placement}", "{placement} please", "it'd look best {placement}", "we voted for {placement}"]
    part: ["printed {placement}", "{placement}"]
    any: ["wherever looks best"]
  - name: needBy
    description: "Deadline"
    kind: date
    noun: ["deadline", "due date"]
    ask: ["When do you need them?", "What's the deadline?", "When will they first be worn?"]
    say: ["we need them by {needBy}", "we hand them out {needBy}", "they must be here {needBy}", "ready for {needBy} please"]
    part: ["by {needBy}", "in time for {needBy}"]
  exchanges:
  - ["", "Hello! {org} needs {adultQty} adult and {kidsQty} kids tees with {slogan} {placement}, by {needBy}, and we have {budget} to spend", orderTees]
  - ["", "got {budget}, need shirts for {kidsQty} children n {adultQty} leaders", orderTees]
  - ["[How many in adult sizes|?adultQty]?", "{adultQty}, as long as it stays below {budget}"]
  - ["[And for the little ones|?kidsQty]?", "{kidsQty}"]
  - ["[How much can you spend|?budget]?", "dunno yet. there's {adultQty} grown-ups though"]
  - ["[What should they say|?slogan]?", "{slogan}. don't print {org}, that's only for the invoice"]
  - ["[Who's ordering|?org]?", "{org}"]
  - ["[What's the wording|?slogan]?", "the committee is still arguing about it"]
  - ["{old:adultQty} adult, {old:kidsQty} youth, reading {old:slogan}.", "more toddlers signed up, make theirs {kidsQty}"]
  - ["That's {old:slogan} {old:placement} for {old:org}.", "Sorry, not {old:slogan}. {slogan}."]
  - ["The presses are busy this month but I could have them boxed by {needBy}.", "[tight but we can live with it|+needBy]"]
  - ["The price per shirt drops if you take {adultQty} adult.", "we'd never get rid of that many"]
  - ["[Where on the shirt|?placement]?", "last year it was {old:placement} and nobody noticed. {placement} this time"]
  - ["I've capped it at {old:budget}.", "a sponsor came through so [drop the cap|-budget]"]
- name: press_time
  description: "Rent a screen printing bench and print your own"
  intents:
  - name: book_bench
    description: "Reserve a block of bench sessions"
    transactional: true
    required: [n_sessions, mins, first_date, group_name]
    optional: [n_screens, technician]
    say: ["I want to print them myself", "can I rent a bench", "book me {n_sessions} slots on the press", "we'd like to use your equipment", "is the workshop open for DIY printing", "I've got blanks and ink, just need a carousel"]
    offer: ["Fancy booking a bench to print your own?"]
  slots:
  - name: n_sessions
    description: "sessions in the block"
    kind: count
    range: [1, 10]
    noun: ["number of sessions", "session count"]
    ask: ["How many sessions?", "How many times will you come in?", "How big a block?"]
    say: ["{n_sessions} sessions", "I'll come in {n_sessions} times", "a block of {n_sessions}", "[just the once|n_sessions=1]"]
    part: ["{n_sessions} slots", "over {n_sessions} visits"]
  - name: mins
    description: "length of one session in minutes"
    kind: count
    values: ["30", "45", "sixty", "75", "90", "120", "forty", "50", "100", "150", "ninety", "180"]
    noun: ["session length", "minutes per session"]
    ask: ["How many minutes each?", "How long at the bench each time?", "Session length in minutes?"]
    say: ["{mins} minutes each", "{mins} min slots", "I can stay {mins} minutes a time", "make each one {mins} mins"]
    part: ["of {mins} minutes", "{mins} mins a go"]
  - name: n_screens
    description: "screens to have ready"
    kind: count
    range: [2, 6]
    noun: ["number of screens", "screens"]
    ask: ["How many screens?", "How many colours in the design? It's a screen for each.", "How many meshes should we coat?"]
    say: ["{n_screens} screens", "coat {n_screens} meshes for me", "it's a {n_screens} colour design so that many screens", "have {n_screens} frames ready"]
    part: ["with {n_screens} screens", "using {n_screens} meshes"]
  - name: first_date
    description: "date of the first session"
    kind: date.start
    noun: ["first session", "start date"]
    ask: ["When's your first session?", "When would you like to begin?", "Start date?"]
    say: ["I'd start {first_date}", "first one {first_date}", "I can come in {first_date}", "kick off {first_date}"]
    part: ["from {first_date}", "beginning {first_date}"]
  - name: group_name
    description: "Brand or club the booking is under"
    kind: venue
    values: ["Inkblot Apparel", "Otter Swim Club", "Sad Robot", "Northgate Scouts", "Loud Threads", "Moth & Moon", "Year 11 Art", "Pixel Forge", "Grit Skate Co", "Hope Street Choir", "Second Wind", "Okra Studio"]
    noun: ["group name", "brand"]
    ask: ["What name is the bench under?", "Which group?", "Who shall I put on the rota?"]
    say: ["put it under {group_name}", "my label's called {group_name}", "we're {group_name}", "write {group_name} on the rota"]
    part: ["under {group_name}", "for {group_name}"]
  - name: technician
    description: "A technician stays to help"
    kind: boolean
    noun: ["technician", "supervision"]
    ask: ["Do you want a technician?", "Would you like someone on hand?", "Will you need showing the ropes?"]
    yes: ["I've never held a squeegee", "we'll need someone to show us", "yes to the technician", "total beginners so help would be good"]
    no: ["I've printed for years, leave me to it", "no supervision needed", "we know our way round a press", "I'd rather work alone"]
    part: ["[with a tech on hand|technician=True]", "[unsupervised|technician=False]"]
  - name: bench_fee
    description: "price of a session"
    kind: money
    values: ["£12", "$20", "£15", "£18", "$25", "£22", "$30", "16 euros", "£9", "$14", "£27", "$35"]
    noun: ["bench fee", "session price"]
    query: ["what's a session cost?", "how much is the bench"]
    tell: ["A session is {bench_fee}."]
  exchanges:
  - ["", "bench for {group_name} please, {n_sessions} x {mins} minutes from {first_date}, {n_screens} screens, [we've done it loads so no tech|technician=False]", book_bench]
  - ["", "Could I use your press for {mins} minutes, {n_sessions} times?", book_bench]
  - ["[How many sessions|?n_sessions]?", "{n_sessions} of {mins}"]
  - ["[How many minutes each|?mins]?", "{mins}"]
  - ["[How many sessions|?n_sessions]?", "depends, [what's each one cost|?bench_fee]? I'd want {mins} minutes"]
  - ["[How many screens|?n_screens]?", "{n_screens}. [no clue how to expose them, someone will have to help|technician=True]"]
  - ["{old:n_sessions} sessions of {old:mins} minutes with {old:n_screens} screens.", "longer please, {mins}"]
  - ["{old:n_sessions} sessions of {old:mins} minutes from {old:first_date}.", "not {old:n_sessions} visits, {n_sessions}"]
  - ["With set-up and washing out, people usually want {mins} minutes.", "[I'll trust you on that|+mins]"]
  - ["There's a bench free {first_date}.", "ugh I might be working, will check"]
  - ["[Which group|?group_name]?", "[the one on the shirt order|^group_name]"]
  - ["[Start date|?first_date]?", "our blanks turn up {old:first_date} so let's say {first_date}"]
  - ["You're all set.", "great. it took me {old:mins} minutes just to clean up at the last place lol"]
  - ["[Who shall I put on the rota|?group_name]?", "we are name {group_name}, we come {n_sessions} times"]
links:
- "teePrint.org -> press_time.group_name"
- "press_time.group_name -> teePrint.org"
