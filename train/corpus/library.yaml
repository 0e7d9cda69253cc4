business: library
services:
- name: Catalogue
  description: "Search the library's stock and place holds"
  intents:
  - name: search
    description: "Find a book"
    transactional: false
    required: [subject]
    optional: [format]
    offers: [title, author]
    say: ["looking for something to read", "any books on {subject}?", "have you got {format} about {subject}", "can you search the catalogue for me"]
    offer: ["Shall I search the catalogue?"]
  - name: place_hold
    description: "Reserve a title for collection"
    transactional: true
    required: [title, card]
    optional: [branch]
    say: ["reserve it for me", "put a hold on {title}", "I'd like {title} sent to {branch}", "can I request a book, card {card}"]
    offer: ["Shall I place a hold?"]
  slots:
  - name: subject
    description: "topic"
    kind: text
    values: ["beekeeping", "the Roman empire", "sourdough", "black holes", "learning to knit", "the Cold War", "polar exploration", "grief", "Python programming"]
    noun: ["subject", "topic"]
    ask: ["What subject?", "What are you interested in?"]
    say: ["something on {subject}", "I'm into {subject} lately", "my son's project is about {subject}"]
    part: ["about {subject}"]
  - name: format
    kind: category
    choices: {"print": ["a paperback", "a proper paper book"], "large_print": ["a large print copy", "something with big text"], "audio": ["an audiobook", "something to listen to"], "ebook": ["an ebook", "a digital copy"]}
    noun: ["format", "edition"]
    ask: ["Which format?", "Print, audio or ebook?"]
    say: ["I'd prefer {format}", "{format} please", "it has to be {format}"]
    part: ["as {format}"]
    any: ["any format"]
  - name: title
    description: "book title"
    kind: item
    values: ["The Salt Orchard", "A Year of Small Things", "Nine Winters", "How Rivers Think", "The Last Cartographer", "Tomorrow in Lisbon", "Notes from the Hive", "We Were Giants", "Two for Sorrow"]
    noun: ["title", "book"]
    ask: ["Which title?", "What's the book called?"]
    say: ["it's called {title}", "{title}", "the one I want is \"{title}\""]
    part: ["for {title}"]
    tell: ["We have {title}."]
  - name: author
    description: "writer"
    kind: person.other
    noun: ["author", "writer"]
    query: ["who wrote it?", "who's it by"]
    tell: ["It's by {author}."]
  - name: card
    description: "library card no."
    kind: code
    noun: ["card number", "library card"]
    ask: ["Your card number?", "What's the barcode on your card?"]
    say: ["card {card}", "barcode is {card}", "mine's {card}"]
    part: ["on card {card}"]
  - name: branch
    description: "pickup library"
    kind: venue
    values: ["Central Library", "Hillcrest", "Carnegie Road", "the mobile library", "Eastfield", "Maple Park", "Docklands", "St Anne's"]
    noun: ["branch", "pickup library"]
    ask: ["Where will you collect?", "Which branch?"]
    say: ["I'll get it from {branch}", "send it to {branch}", "{branch} is my local"]
    part: ["at {branch}"]
    any: ["whichever branch has it"]
  exchanges:
  - ["", "just finished {old:title} and loved it. now after something on {subject}, {format} if poss", search]
  - ["You might enjoy {title}; it's 320 pages and was our book of the month in March.", "[yes that one|+title], reserve it at {branch}", place_hold]
  - ["There's {old:title}.", "read it. not {not:title}, what else"]
  - ["[Which format|?format]?", "{format} or {also:format}"]
  - ["Collect from {old:branch}?", "It's closed for roof repairs isn't it? {branch} then."]
  - ["[Card number|?card]?", "{card}. [who's the author|?author] again"]
- name: loanRenewals
  description: "Extend loans on borrowed items"
  intents:
  - name: renewLoan
    description: "Push back the due date"
    transactional: true
    required: [borrowerId, itemTitles]
    optional: [newDueDate, reminderEmail, autoRenew]
    say: ["I need to renew my books", "can I keep {itemTitles} until {newDueDate}", "extend the loans on {borrowerId}", "haven't finished {itemTitles}, renew please"]
    offer: ["Would you like to renew anything?"]
  slots:
  - name: borrowerId
    description: "Borrower barcode."
    kind: code
    noun: ["borrower number", "card"]
    ask: ["What's your borrower number?", "Card number, please?"]
    say: ["it's {borrowerId}", "my card reads {borrowerId}", "borrower {borrowerId}"]
    part: ["on account {borrowerId}"]
  - name: itemTitles
    description: "Titles to renew. Accepts several."
    kind: item
    list: true
    values: ["The Glass Meadow", "Easy Thai at Home", "Dragons Don't Dance", "Maths Made Simple", "One Last Summer", "Walking the Coast", "The Paris Letters", "Atlas of Birds"]
    noun: ["titles", "books"]
    ask: ["Which items?", "What do you want to renew?"]
    say: ["{itemTitles} and {also:itemTitles}", "just {itemTitles}", "I've still got {itemTitles}"]
    part: ["for {itemTitles}"]
  - name: newDueDate
    description: "Requested due date."
    kind: date.end
    noun: ["new due date", "return date"]
    ask: ["Until when?", "When can you return them?"]
    say: ["until {newDueDate}", "I can bring them back {newDueDate}", "extend to {newDueDate}"]
    part: ["till {newDueDate}"]
    any: ["whatever due date you can give"]
  - name: reminderEmail
    description: "Where reminders go."
    kind: email
    noun: ["email", "reminder address"]
    ask: ["Which email for reminders?", "Where do we send the reminder?"]
    say: ["remind me at {reminderEmail}", "email's {reminderEmail}", "use {reminderEmail}"]
    part: ["with reminders to {reminderEmail}"]
    any: ["any of my emails"]
  - name: autoRenew
    description: "Renew automatically in future."
    kind: boolean
    noun: ["auto-renew", "automatic renewal"]
    ask: ["Turn on auto-renew?", "Renew automatically next time?"]
    yes: ["just keep renewing them for me", "turn auto renew on", "do it automatically from now on"]
    no: ["only this once", "don't auto renew", "I'll renew by hand next time"]
    part: ["[with auto-renew on|autoRenew=True]"]
    any: ["auto-renew on or off, don't mind"]
  - name: finesOwed
    description: "Outstanding fines."
    kind: money
    noun: ["fines", "balance"]
    query: ["do I owe anything?", "what are my fines"]
    tell: ["You owe {finesOwed}."]
  exchanges:
  - ["", "oops {itemTitles} and {also:itemTitles} were due on the 3rd 🙈 can i have them til {newDueDate}", renewLoan]
  - ["I can extend to {newDueDate}, as nobody is waiting.", "[Splendid|+newDueDate], thank you. [Any fines|?finesOwed]?"]
  - ["[Borrower number|?borrowerId]?", "[the card I used for the hold|^borrowerId]"]
  - ["Reminders go to {old:reminderEmail}.", "old job. it's {reminderEmail}"]
  - ["[Turn on auto-renew|?autoRenew]?", "[yeah why not|autoRenew=True]"]
  - ["[Which items|?itemTitles]?", "I returned {old:itemTitles} already so only {itemTitles}"]
- name: "Story Time"
  description: "Children's sessions at the library"
  intents:
  - name: "Register Child"
    description: "Sign a child up for story time"
    transactional: true
    required: ["Child Name", "Parent Name", "Session Day"]
    optional: ["Child Age", Library]
    say: ["I'd like to sign up for story time", "can {Child Name} come to the kids' reading {Session Day}", "register my {Child Age} year old for stories", "is there room at story hour in {Library}? put us down"]
    offer: ["Shall I register your child?"]
  slots:
  - name: "Child Name"
    description: "Who is attending?"
    kind: person.other
    values: ["Poppy", "Mateo", "Aarav", "Isla Grant", "Noah", "Mei", "Freddie Oakes", "Zainab"]
    noun: ["child's name", "little one's name"]
    ask: ["What's your child's name?", "Who's coming?"]
    say: ["my little one is {Child Name}", "it's for {Child Name}", "the kid's called {Child Name}"]
    part: ["for {Child Name}"]
  - name: "Parent Name"
    description: "Which adult is bringing them?"
    kind: person
    noun: ["parent's name", "adult's name"]
    ask: ["And your name?", "Who's the accompanying adult?"]
    say: ["I'm {Parent Name}", "parent is {Parent Name}", "I'll bring her, I'm {Parent Name}"]
    part: ["accompanied by me, {Parent Name}"]
  - name: "Session Day"
    description: "Which day?"
    kind: date
    noun: ["day", "session date"]
    ask: ["Which day?", "When would you like to come?"]
    say: ["we'll come {Session Day}", "{Session Day} after nursery", "the one {Session Day}"]
    part: ["{Session Day}"]
  - name: "Child Age"
    description: "How old is the child in years?"
    kind: count
    range: [2, 7]
    noun: ["age", "child's age"]
    ask: ["How old are they?", "What age?"]
    say: ["she's {Child Age}", "he just turned {Child Age}", "{Child Age} years old"]
    part: ["aged {Child Age}"]
    any: ["any age group is fine"]
  - name: Library
    description: "At which library?"
    kind: venue
    values: ["Central Library", "Hillcrest", "Eastfield", "Maple Park", "Brook Green", "Westbury", "Old Mill", "Docklands"]
    noun: ["library", "branch"]
    ask: ["Which library?", "Where?"]
    say: ["at {Library}", "we live by {Library}", "{Library} is walkable"]
    part: ["at {Library}"]
    any: ["any library"]
  - name: Theme
    description: "What are the stories about?"
    kind: text
    values: ["pirates", "under the sea", "dinosaurs", "autumn", "space", "farm animals", "monsters", "friendship"]
    noun: ["theme", "topic"]
    query: ["what's the theme?", "what are they reading about"]
    tell: ["The theme is {Theme}."]
  exchanges:
  - ["", "Hi it's {Parent Name}, can I put {Child Name} (age {Child Age}) down for story time {Session Day}", "Register Child"]
  - ["[Which library|?Library]?", "[where I'm picking up my book|^Library]"]
  - ["The next one with space is {Session Day}.", "[we'll take it|+Session Day]! [what's the theme|?Theme]"]
  - ["[How old|?Child Age]?", "{Child Age}, his sister is 11 but she won't come"]
  - ["I've registered {old:Child Name}.", "wrong kid sorry, {Child Name}"]
  - ["[Which day|?Session Day]?", "is there somewhere to leave a buggy?"]
links:
- "Catalogue.card -> loanRenewals.borrowerId"
- "loanRenewals.borrowerId -> Catalogue.card"
- "Catalogue.branch -> Story Time.Library"
