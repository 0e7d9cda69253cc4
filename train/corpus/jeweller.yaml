business: jeweller
services:
- name: Ring Boutique
  description: "Browse and order rings."
  intents:
  - {name: Browse Rings, description: "Find a ring design.", required: [Stone], optional: [Metal, Spend From, Spend Up To], offers: [Design], say: ["I'm looking for a ring", "show me {Stone} rings", "rings between {Spend From} and {Spend Up To}", "anything in {Metal} with {Stone}?"], offer: ["May I show you some rings?"]}
  - {name: Order Ring, description: "Have a design made to size.", transactional: true, required: [Design, Finger Size], optional: [Inscription], say: ["I'll order it", "order the {Design} in size {Finger Size}", "I'd like to buy the {Design}", "have the ring made up for me"], offer: ["Would you like to order it?"]}
  slots:
  - {name: Stone, description: "The main gem.", kind: text, values: [sapphire, diamond, emerald, opal, moissanite, ruby, black pearl, aquamarine], noun: ["stone", "gem"], ask: ["Which stone?", "What gem do they like?"], say: ["she loves {Stone}", "{Stone}, it's his birthstone", "set with {Stone}"], part: ["with {Stone}"]}
  - {name: Metal, kind: category, choices: {"Yellow Gold": ["yellow gold", "classic gold"], "Rose Gold": ["rose gold", "pink gold"], "Platinum": ["platinum", "plat"], "Silver": ["silver", "sterling"]}, noun: ["metal", "band"], ask: ["Which metal?", "What should the band be?"], say: ["a {Metal} band", "she only wears {Metal}", "in {Metal}"], part: ["in {Metal}"], any: ["any metal"]}
  - {name: Spend From, description: "The bottom of the price range.", kind: money, noun: ["minimum price", "lower limit"], ask: ["Starting from what price?", "Is there a minimum?"], say: ["nothing under {Spend From}", "I want to spend at least {Spend From}", "from {Spend From} up"], part: ["over {Spend From}"], any: ["no minimum"]}
  - {name: Spend Up To, description: "The top of the price range.", kind: money, noun: ["maximum price", "budget"], ask: ["What's your ceiling?", "Up to how much?"], say: ["no more than {Spend Up To}", "I've saved {Spend Up To}, that's the limit", "under {Spend Up To}"], part: ["below {Spend Up To}"], any: ["sky's the limit"]}
  - {name: Design, description: "The name of the design.", kind: item, values: [Aurora Halo, Willow Twist, Florence, Evening Star, Trinity Knot, Deco No. 7, Little Dipper, Marguerite], noun: ["design", "style"], ask: ["Which design?", "Which one caught your eye?"], say: ["the {Design}", "I keep coming back to the {Design}", "{Design} is the one"], part: ["in the {Design} style"], tell: ["Consider the {Design}."]}
  - {name: Finger Size, kind: measure, values: [M, "6", L and a half, "7.5", P, "54", K, nine], noun: ["ring size", "size"], ask: ["What size?", "Do you know the finger size?"], say: ["size {Finger Size}", "she's a {Finger Size}", "I measured it as {Finger Size}"], part: ["in size {Finger Size}"]}
  - {name: Inscription, description: "Words engraved inside the band.", kind: text, values: [always, to the moon and back, J & M, forever yours, you and me, "14.02.19", my best friend, put it back on], noun: ["inscription", "engraving"], ask: ["Any engraving?", "What should it say inside?"], say: ["engrave {Inscription}", "inside put {Inscription}", "I want it to read {Inscription}"], part: ["engraved with {Inscription}"], any: ["engrave whatever's traditional"]}
  - {name: Carats, kind: measure, values: [0.5 ct, one carat, 1.2 carats, 0.75 ct], noun: ["carat weight"], query: ["how big is the stone?"], tell: ["The stone is {Carats}."]}
  exchanges:
  - ["", "proposing after 8 years 😬 show me {Stone} in {Metal}, {Spend From} to {Spend Up To}", Browse Rings]
  - ["The {Design} is hand finished and has 12 small side stones.", "[thats the one|+Design]. order it in a {Finger Size}", Order Ring]
  - ["[Which metal|?Metal]?", "she can't stand {not:Metal}"]
  - ["Size {old:Finger Size}, engraved {old:Inscription}.", "change the words to {Inscription}"]
  - ["Engraved rings can't be returned.", "oh. [scrap the engraving|-Inscription] just in case lol"]
  - ["[Which stone|?Stone]?", "her sister got {old:Stone} so it has to be {Stone}"]
- name: valuations
  description: "Written appraisals of jewellery and watches"
  intents:
  - {name: book_appraisal, description: "Have pieces valued", transactional: true, required: [pieces, purpose, day], optional: [no_papers, phone], say: ["what's my {pieces} worth? can I get it appraised", "I need a valuation for {purpose}", "book an appraisal {day}", "could someone value some jewellery for me"], offer: ["Shall I book a valuation?"]}
  slots:
  - {name: pieces, description: "items to value", kind: item, list: true, values: [pocket watch, pearl necklace, cameo brooch, signet ring, charm bracelet, locket, tie pin, gold bangle], noun: ["pieces", "items"], ask: ["What are you bringing?", "Which pieces?"], say: ["gran's {pieces}", "a {pieces} and a {also:pieces}", "just my {pieces}"], part: ["for a {pieces}"]}
  - {name: purpose, description: "basis of valuation", kind: category, choices: {"insurance": ["insurance", "my contents policy"], "probate": ["probate", "settling an estate"], "resale": ["selling", "putting it up for auction"]}, noun: ["purpose", "reason"], ask: ["What's the valuation for?", "Insurance, probate or sale?"], say: ["it's for {purpose}", "I need a figure for {purpose}", "{purpose}, mainly"], part: ["for {purpose}"]}
  - {name: day, kind: date, noun: ["day", "appointment"], ask: ["When can you come?", "Which day?"], say: ["I could pop in {day}", "{day} would do", "say {day}"], part: ["coming in {day}"]}
  - {name: no_papers, description: "receipts and certificates are missing", kind: boolean, noun: ["missing paperwork", "papers"], ask: ["Is the paperwork missing?", "Are you without the certificates?"], yes: ["the papers are long gone", "I've no receipt", "never had a certificate"], no: ["I have box and papers", "still got the receipt", "certificate's in the drawer"], part: ["[without any papers|no_papers=True]"], any: ["value it with or without papers"]}
  - {name: phone, kind: phone, noun: ["number", "phone"], ask: ["Best number?", "How do we reach you?"], say: ["ring me on {phone}", "it's {phone}", "{phone} after six"], part: ["contact {phone}"], any: ["whichever number you have"]}
  - {name: appraisal_fee, kind: money, noun: ["fee"], query: ["is there a charge?"], tell: ["We charge {appraisal_fee}."]}
  exchanges:
  - ["", "Mother left a {pieces} and a {also:pieces}, circa 1930. Need them valued for {purpose}, {day} ideally. [No paperwork I'm afraid|no_papers=True].", book_appraisal]
  - ["Our valuer visits {day}.", "[lovely|+day], [do you charge|?appraisal_fee]"]
  - ["[Is the paperwork missing|?no_papers]?", "[no no, I kept it all|no_papers=False]"]
  - ["I've got {old:phone}.", "that's work. {phone}"]
  - ["[Which pieces|?pieces]?", "the {old:pieces} turned out to be fake so only the {pieces}"]
  - ["[Which day|?day]?", "I saw one go for £4000 on telly"]
links: []
