business: memoir and speech writers
services:
- name: MemoirWriters
  description: "Ghostwriters who interview someone and write their life story"
  intents:
  - name: findBiographer
    description: "Find a writer who can visit"
    transactional: false
    required: [livesIn]
    offers: [writer, packagePrice]
    say: ["I want someone to write my father's life story", "any memoir ghostwriters near {livesIn}?", "Gran's stories need getting down before they're lost", "looking for a personal biographer", "who could turn my memories into a book", "find a life story writer who covers {livesIn}"]
    offer: ["Shall I suggest a biographer?"]
  - name: bookInterview
    description: "Book the first interview"
    transactional: true
    required: [writer, storyteller, familyContact]
    optional: [grewUpIn, workingTitle]
    say: ["have {writer} come and interview {storyteller}", "let's get the memoir started", "book the first interview", "{storyteller} is ready to start talking", "we'd like {writer} to write the book", "set up a recording visit for the life story"]
    offer: ["Shall I book the first interview?"]
  slots:
  - name: livesIn
    description: "Town where the storyteller lives now"
    kind: city
    noun: ["current town", "town"]
    ask: ["Where do they live now?", "Where would the writer visit?", "Which town are they in these days?"]
    say: ["he lives in {livesIn}", "she's in a care home in {livesIn}", "the writer would come to {livesIn}", "settled in {livesIn} now"]
    part: ["living in {livesIn}", "now in {livesIn}"]
  - name: grewUpIn
    description: "Childhood town, for background research"
    kind: city.origin
    noun: ["childhood town", "birthplace"]
    ask: ["Where did they grow up?", "Where does the story begin?", "Where are they from originally?"]
    say: ["she was raised in {grewUpIn}", "it all starts in {grewUpIn}", "he's {grewUpIn} born and bred", "childhood was in {grewUpIn}"]
    part: ["originally from {grewUpIn}", "born in {grewUpIn}"]
  - name: writer
    description: "Ghostwriter"
    kind: person.other
    values: ["Judith Amory", "Col", "Nadia Rahman", "Piers", "Eileen Shaw", "Tobias", "Luz Ortega", "Martin Keel", "Abi", "Ngozi Eze", "Frank", "Helena Roos"]
    noun: ["writer", "biographer"]
    ask: ["Which writer?", "Who should do the interviewing?", "Who would you like to hold the pen?"]
    say: ["{writer} should write it", "we'd like {writer} asking the questions", "send {writer}", "I trust {writer} to tell it well"]
    part: ["written by {writer}", "interviewed by {writer}"]
    tell: ["How about {writer}?", "{writer} is a wonderful listener."]
  - name: storyteller
    description: "Person whose life it is"
    kind: person.other
    noun: ["storyteller", "subject"]
    ask: ["Whose story is it?", "Who'll be doing the remembering?", "Who is the book about?"]
    say: ["it's about {storyteller}", "{storyteller} will do the talking", "my grandfather, {storyteller}", "it's {storyteller}'s life"]
    part: ["about {storyteller}", "on the life of {storyteller}"]
  - name: familyContact
    description: "Relative who makes the arrangements"
    kind: person
    noun: ["family contact", "contact"]
    ask: ["Who should we arrange things with?", "Your own name?", "Who in the family gets the drafts?"]
    say: ["go through {familyContact}", "I'm the daughter, {familyContact}", "drafts to {familyContact}", "{familyContact} handles the arrangements"]
    part: ["arranged through {familyContact}", "with {familyContact} as contact"]
  - name: workingTitle
    description: "Provisional book title"
    kind: item
    values: ["Mustn't Grumble", "A Long Way Round", "Coal Dust and Roses", "My Nine Lives", "No Regrets", "Letters from Home", "The Baker's Girl", "Still Standing", "Two Suitcases", "As I Recall", "Salt in the Blood", "Ninety Summers"]
    noun: ["title", "working title"]
    ask: ["Any title in mind?", "What shall we call the book?", "What goes on the cover?"]
    say: ["call it {workingTitle}", "she wants {workingTitle} on the cover", "the title's {workingTitle}", "we thought {workingTitle} for a name"]
    part: ["to be called {workingTitle}", "titled {workingTitle}"]
    any: ["the writer can choose a title"]
  - name: packagePrice
    description: "Price of the book"
    kind: money
    values: ["£1,200", "$2,500", "£850", "€1,900", "$3,400", "£2,750", "$990", "£4,000", "€1,450", "$1,800", "£600", "$5,200"]
    noun: ["price", "cost"]
    query: ["what does a book cost?", "how much do they charge"]
    tell: ["They charge {packagePrice}.", "The whole book is {packagePrice}."]
  exchanges:
  - ["", "I'm {familyContact}. My mum {storyteller}, born in {grewUpIn} and now in {livesIn}, has agreed to talk to {writer}. She's already decided it's called {workingTitle}. Can we book?", bookInterview]
  - ["", "need biographer for my father. he came from {grewUpIn} to {livesIn} in 1968 and is still there", findBiographer]
  - ["How about {writer}? Used to be a radio journalist, and charges {packagePrice}.", "[I think he'd get on with them|+writer]"]
  - ["{writer} covers that area.", "I need to talk to my sisters about it"]
  - ["[Where do they live now|?livesIn]?", "{livesIn}, but grew up in {grewUpIn}"]
  - ["[Whose story is it|?storyteller]?", "{storyteller}'s. I'm only the go-between, {familyContact}"]
  - ["{old:writer} interviews {old:storyteller}; contact is {old:familyContact}.", "make {familyContact} the contact, I'm away a lot"]
  - ["[Where does the story begin|?grewUpIn]?", "{grewUpIn}. there's a bit about national service in {old:grewUpIn} later"]
  - ["From what you say, {workingTitle} might suit.", "[oh that's her to a T, use it|+workingTitle]"]
  - ["[Which writer|?writer]?", "{writer}. [what will it come to|?packagePrice]?"]
  - ["The interview is arranged.", "bring biscuits and don't get him started on {old:storyteller}"]
  - ["Working title {old:workingTitle}.", "[no title yet please|-workingTitle], he hates it"]
  - ["Raised in {old:grewUpIn}, living in {old:livesIn}.", "she's just moved, it's {livesIn}"]
  - ["[Who in the family gets the drafts|?familyContact]?", "not {not:familyContact}, who would cut all the good bits"]
- name: toast_writing
  description: "Speeches and toasts written to order"
  intents:
  - name: order_speech
    description: "Commission a speech"
    transactional: true
    required: [speaker, honoree, delivered_on]
    optional: [wordsmith, tone, draft_due]
    say: ["I have to give a speech and I'm terrified", "write me a toast to {honoree}", "can {wordsmith} do a best man's speech?", "I need a few words to say at a retirement {delivered_on}", "{speaker} needs something to read out at the party", "I'm standing up after dinner and have no idea what to say"]
    offer: ["Would you like a speech written?"]
  slots:
  - name: speaker
    description: "who reads it out"
    kind: person
    noun: ["speaker", "speaker's name"]
    ask: ["Who's giving it?", "Who'll be holding the microphone?", "In whose voice should we write?"]
    say: ["{speaker} is giving it", "I'll be reading it, {speaker}", "{speaker} has the microphone", "it should sound like {speaker}"]
    part: ["read by {speaker}", "for {speaker} to deliver"]
  - name: honoree
    description: "who it is about"
    kind: person.other
    noun: ["honoree", "person being toasted"]
    ask: ["Who is it about?", "Who are we raising a glass to?", "Who'll be blushing?"]
    say: ["it's about {honoree}", "we're toasting {honoree}", "{honoree} is the one retiring", "in praise of {honoree}"]
    part: ["about {honoree}", "in honour of {honoree}"]
  - name: wordsmith
    description: "staff writer"
    kind: person.other
    values: ["Piers", "Abi", "Judith Amory", "Frank", "Nadia Rahman", "Gil", "Roz Tennant", "Marcus", "Ida Bloom", "Sol", "Hattie Vaughan", "Deepak"]
    noun: ["writer", "speechwriter"]
    ask: ["Which writer?", "Who should draft it?", "Anyone you'd like to pen it?"]
    say: ["have {wordsmith} draft it", "{wordsmith} should write it", "I'd like {wordsmith}'s way with words", "give it to {wordsmith} to pen"]
    part: ["written by {wordsmith}", "drafted by {wordsmith}"]
    any: ["any writer who's free"]
  - name: tone
    description: "style"
    kind: category
    choices: {"funny": ["funny", "full of jokes", "a proper roast"], "heartfelt": ["heartfelt", "a tear-jerker", "warm and soppy"], "formal": ["formal", "dignified", "fit for the board of governors"]}
    noun: ["tone", "style"]
    ask: ["What tone?", "Laughs, tears or gravitas?", "How should the room feel?"]
    say: ["make it {tone}", "it should be {tone}", "I want it {tone}", "{tone} is what they'll expect"]
    part: ["and make it {tone}", "keeping it {tone}"]
    any: ["whatever tone the writer thinks"]
  - name: delivered_on
    description: "day of the occasion"
    kind: date
    noun: ["date of the occasion", "event date"]
    ask: ["When's the occasion?", "When do you stand up?", "What day is the do?"]
    say: ["the dinner is {delivered_on}", "I give it {delivered_on}", "I'm on my feet {delivered_on}", "party's {delivered_on}"]
    part: ["to give {delivered_on}", "for a party {delivered_on}"]
  - name: draft_due
    description: "first draft deadline"
    kind: date.end
    noun: ["draft deadline", "draft date"]
    ask: ["When do you want the draft?", "When would you like to start practising?", "By when should we send it?"]
    say: ["send a draft by {draft_due}", "I want to read it over {draft_due}", "in my inbox {draft_due} please", "I need the text {draft_due} to rehearse"]
    part: ["with a draft by {draft_due}", "sent over by {draft_due}"]
  exchanges:
  - ["", "{speaker} here. Toasting {honoree} {delivered_on}, want it {tone}, draft by {draft_due}, and {wordsmith} to write it if free.", order_speech]
  - ["", "{honoree} is getting married and has asked me, {speaker}, to speak. pls write it for me", order_speech]
  - ["[Who's giving it|?speaker]?", "{speaker}, about {honoree}"]
  - ["[When's the occasion|?delivered_on]?", "I'd want the words by {draft_due}; the thing itself is {delivered_on}"]
  - ["{wordsmith} is our best at these.", "[go with them|+wordsmith]"]
  - ["We could send a draft {draft_due}.", "[that gives me long enough|+draft_due]"]
  - ["{old:speaker} toasts {old:honoree} {old:delivered_on}, draft {old:draft_due}.", "draft earlier pls, {draft_due}"]
  - ["[What tone|?tone]?", "my brother's was {old:tone} and it bombed. mine should be {tone}"]
  - ["[Who is it about|?honoree]?", "[the person the memoir's about|^honoree]"]
  - ["We could make it {tone}.", "not sure how that'd go down with the in-laws"]
  - ["It's ordered.", "I feel sick just thinking about the microphone"]
  - ["[Which writer|?wordsmith]?", "[whoever's doing the book|^wordsmith]"]
  - ["To be read by {old:speaker}, written by {old:wordsmith}.", "{old:speaker} has lost their nerve so {speaker} will read it"]
  - ["[Who are we raising a glass to|?honoree]?", "{honoree}. and whatever you do don't mention {old:honoree}"]
links:
- "MemoirWriters.storyteller -> toast_writing.honoree"
- "MemoirWriters.writer -> toast_writing.wordsmith"
- "MemoirWriters.familyContact -> toast_writing.speaker"
- "toast_writing.honoree -> MemoirWriters.storyteller"
- "toast_writing.wordsmith -> MemoirWriters.writer"
- "toast_writing.speaker -> MemoirWriters.familyContact"
