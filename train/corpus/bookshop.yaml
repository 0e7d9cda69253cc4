business: bookshop and audiobooks
services:
- name: shop_books
  description: "Independent bookshop stock and reservations"
  intents:
  - {name: recommend, description: "Suggest a book", required: [topic], optional: [author, binding], offers: [title, price], say: ["got anything on {topic}?", "I need something to read", "recommend me a book by {author} about {topic}", "after a {binding} on {topic}"], offer: ["Would you like a recommendation?"]}
  - {name: hold_copy, description: "Keep a copy behind the till", transactional: true, required: [title, hold_until], optional: [binding, copies], say: ["can you put {title} aside for me", "reserve it please", "hold {copies} copies of {title} until {hold_until}", "save me a book behind the counter"], offer: ["Shall I put it aside?"]}
  slots:
  - {name: topic, kind: text, values: [beekeeping, the Tudors, sourdough, black holes, polar exploration, grief, chess openings, Japanese gardens], noun: ["topic", "subject"], ask: ["What about?", "What are you interested in?"], say: ["something about {topic}", "my dad's mad on {topic}", "I've been getting into {topic}"], part: ["about {topic}"]}
  - {name: author, description: "writer", kind: person.other, noun: ["author", "writer"], ask: ["Any particular author?", "Who's it by?"], say: ["by {author}", "{author} wrote it", "I love anything {author} does"], part: ["by {author}"], any: ["I don't mind who wrote it"]}
  - {name: binding, kind: category, choices: {"HB": ["hardback", "hardcover"], "PB": ["paperback", "softcover"], "LP": ["large print edition", "big type version"]}, noun: ["format", "binding"], ask: ["Hardback, paperback or large print?", "Which edition?"], say: ["the {binding}", "{binding} if you have it", "I prefer a {binding}"], part: ["in {binding}"], any: ["any edition"]}
  - {name: title, description: "book title", kind: item, values: &titles [The Salt Orchard, Nine Days in March, A Map of Small Things, Leaving Lisbon, What the River Kept, Tomorrow at Noon, Two for Sorrow, Cold Harbour, How to Be Still], noun: ["title", "book"], ask: ["Which book?", "What's the title?"], say: ["it's called {title}", "the book is {title}", "{title}, with the blue cover"], part: ["called {title}"], tell: ["Try {title}."]}
  - {name: hold_until, description: "last day of the hold", kind: date.end, noun: ["hold date", "last day"], ask: ["How long shall we keep it?", "Hold until when?"], say: ["keep it till {hold_until}", "I'll be in by {hold_until}", "until {hold_until}"], part: ["until {hold_until}"]}
  - {name: copies, kind: count, range: [1, 9], noun: ["number of copies", "quantity"], ask: ["How many copies?", "How many do you need?"], say: ["{copies} copies", "I need {copies} for book club", "[a single copy|copies=1]"], part: ["{copies} copies"], any: ["however many you've got"]}
  - {name: price, kind: money, noun: ["price"], query: ["how much is it?"], tell: ["It's {price}."]}
  exchanges:
  - ["", "just finished {old:title} and cried for 2 days. pls hold {title} for me til {hold_until}, {binding}", hold_copy]
  - ["Our staff pick is {title}, 412 pages and impossible to put down.", "[sold|+title]! keep [a couple|copies=2] back for me", hold_copy]
  - ["[Any particular author|?author]?", "anyone but {not:author}"]
  - ["Nothing by that writer.", "[never mind the author then|-author], what about {topic}"]
  - ["That's {old:copies} in {old:binding}.", "{binding}, sorry. The number's right"]
  - ["[Hold until when|?hold_until]?", "is the shop cat still around?"]
- name: ListenUp
  description: "Audiobook membership: buy titles and send them as gifts"
  intents:
  - {name: buyAudiobook, description: "Add an audiobook to the member's library", transactional: true, required: [bookTitle], optional: [narrator, unabridged], say: ["get me {bookTitle} on audio", "I want to buy an audiobook", "download {bookTitle} read by {narrator}", "add the audio version to my library"], offer: ["Would you like the audiobook?"]}
  - {name: giftAudiobook, description: "Send an audiobook to someone else", transactional: true, required: [bookTitle, recipientEmail], optional: [giftMessage], say: ["gift the audiobook of {bookTitle} to {recipientEmail}", "can I give an audiobook as a present?", "I'd like to send my sister an audiobook", "send {bookTitle} as an audio gift"], offer: ["Want to send it as a gift?"]}
  slots:
  - {name: bookTitle, description: "Title of the work, e.g. Moby Dick", kind: item, values: *titles, noun: ["title", "audiobook"], ask: ["Which title?", "What would you like to listen to?"], say: ["{bookTitle} please", "the one called {bookTitle}", "everyone's on about {bookTitle}, that one"], part: ["of {bookTitle}"]}
  - {name: narrator, description: "Voice artist", kind: person.other, noun: ["narrator", "reader"], ask: ["Preferred narrator?", "Whose reading do you want?"], say: ["read by {narrator}", "the {narrator} recording", "{narrator} has a lovely voice, that version"], part: ["narrated by {narrator}"], any: ["any narrator's fine"]}
  - {name: unabridged, description: "Whether the text is uncut", kind: boolean, noun: ["unabridged option", "version"], ask: ["Unabridged?", "Do you want the complete text?"], yes: ["the whole thing, no cuts", "unabridged always", "not the shortened one"], no: ["the abridged one", "give me the short version", "condensed please"], part: ["[uncut|unabridged=True]", "[abridged|unabridged=False]"], any: ["long or short version, whichever"]}
  - {name: recipientEmail, description: "Address the gift link is sent to", kind: email, noun: ["recipient's email", "gift address"], ask: ["What's their email?", "Where should the gift go?"], say: ["she's {recipientEmail}", "to {recipientEmail}", "his email is {recipientEmail}"], part: ["to {recipientEmail}"]}
  - {name: giftMessage, description: "Free text shown with the gift", kind: text, values: [Happy birthday Mum, for the long drive, get well soon, you'll love this, Merry Christmas from us all, thanks for everything, no spoilers, congrats on the new job], noun: ["message", "gift note"], ask: ["Add a message?", "What should the note say?"], say: ["write {giftMessage}", "have it say {giftMessage}", "message: {giftMessage}"], part: ["saying {giftMessage}"], any: ["any standard message"]}
  - {name: runningTime, kind: duration, values: [11 hours, six and a half hours, 23 hours, 9h 40m], noun: ["running time"], query: ["how long is it?"], tell: ["It runs for {runningTime}."]}
  exchanges:
  - ["", "gift {bookTitle} audiobook to {recipientEmail} w/ the note [see you on Friday, love Jo|giftMessage]", giftAudiobook]
  - ["Anything else?", "can I buy [that same book|^bookTitle] on audio too? [full length|unabridged=True]", buyAudiobook]
  - ["The default recording is by {old:narrator}.", "ugh sends me to sleep. {narrator} pls"]
  - ["There's a new reading by {narrator}.", "[that'll do nicely|+narrator], [how many hours|?runningTime]?"]
  - ["Your note is attached.", "actually [delete the note|-giftMessage], too soppy"]
  - ["[What's their email|?recipientEmail]?", "I'll have to ask her, she has about 4"]
- name: BuyBack
  description: "We buy second-hand books"
  intents:
  - {name: SellBooks, description: "Arrange a valuation", transactional: true, required: [NumBoxes, Condition, When], optional: [StoreCredit, Tel], say: ["I have some books to sell", "would you buy {NumBoxes} boxes of old books?", "can I get my books valued {When}", "downsizing, want to sell my {Condition} books"], offer: ["Shall I book a valuation?"]}
  slots:
  - {name: NumBoxes, kind: count, noun: ["number of boxes", "amount"], ask: ["How many boxes?", "How much is there?"], say: ["{NumBoxes} boxes", "they fill {NumBoxes} crates", "about {NumBoxes} boxfuls"], part: ["{NumBoxes} boxes in all"]}
  - {name: Condition, description: "Overall state of the books", kind: category, choices: {"Fine": ["mint", "unread", "like new"], "Good": ["gently used", "lightly worn"], "Poor": ["tatty", "dog-eared", "water damaged"]}, noun: ["condition", "state"], ask: ["What condition are they in?", "How worn are they?"], say: ["they're {Condition}", "mostly {Condition}", "{Condition}, to be honest"], part: ["all {Condition}"]}
  - {name: When, description: "Valuation day", kind: date, noun: ["day", "valuation date"], ask: ["When can you bring them?", "Which day?"], say: ["I've got the car {When}", "I'll bring them {When}", "{When} suits"], part: ["coming in {When}"]}
  - {name: StoreCredit, description: "Paid in vouchers rather than cash", kind: boolean, noun: ["store credit", "voucher option"], ask: ["Will you take store credit?", "Vouchers OK?"], yes: ["credit's good, I'll only spend it here", "pay me in vouchers", "I'll take the store credit"], no: ["cash please", "no vouchers", "I need real money"], part: ["[for cash|StoreCredit=False]", "[for credit|StoreCredit=True]"], any: ["cash or credit, either"]}
  - {name: Tel, kind: phone, noun: ["phone number", "contact number"], ask: ["A number for the buyer to call?", "Phone?"], say: ["call {Tel}", "landline is {Tel}", "I'm on {Tel}"], part: ["phone {Tel}"], any: ["any of my numbers"]}
  - {name: Buyer, description: "Staff member valuing", kind: person.other, noun: ["buyer"], query: ["who do I ask for?"], tell: ["Ask for {Buyer}."]}
  exchanges:
  - ["", "Selling my late uncle's books, maybe 300, in {NumBoxes} boxes, {Condition}. Could bring them {When}. {Tel}", SellBooks]
  - ["[Which day|?When]?", "[the day my hold runs out|^When], two birds one stone"]
  - ["We pay 30% more in vouchers. [Will you take store credit|?StoreCredit]?", "tempting but [nah, cash|StoreCredit=False]"]
  - ["Our buyer is next in {When}.", "[Right you are|+When]. [Who is it I'm seeing|?Buyer]?"]
  - ["{old:NumBoxes} boxes, noted.", "wife says {NumBoxes}"]
  - ["[How worn are they|?Condition]?", "well they're not {not:Condition}"]
links: ["shop_books.title -> ListenUp.bookTitle", "ListenUp.bookTitle -> shop_books.title"]
