business: document translation agency
services:
- name: certified_translation
  description: "Written translation of official and business documents"
  intents:
  - name: order_translation
    description: "Commission a translation"
    transactional: true
    required: [document, source_language, target_language]
    optional: [send_date, due_date, notarised]
    say: ["I need something translated", "translate my {document} into {target_language}", "can you do a {target_language} version of a {source_language} {document}", "got a {document} in {source_language} that needs translating"]
    offer: ["Shall I open a translation order?"]
  slots:
  - name: document
    description: "Kind of paper to translate"
    kind: item
    values: ["birth certificate", "marriage certificate", "diploma", "supplier contract", "will", "police clearance", "user manual", "court order", "transcript", "patent filing", "divorce decree"]
    noun: ["document", "document type"]
    ask: ["What's the document?", "What are we translating?"]
    say: ["it's a {document}", "just my {document}"]
    part: ["for a {document}"]
  - name: source_language
    description: "Language the original is written in"
    kind: item
    values: ["Polish", "German", "Tamil", "Portuguese", "English", "Mandarin", "Farsi", "Ukrainian", "French", "Tagalog", "Greek", "Spanish", "Korean", "Turkish"]
    noun: ["original language", "source language"]
    ask: ["What language is it in now?", "Translating from?"]
    say: ["it's written in {source_language}", "the original is {source_language}", "it was issued in {source_language}"]
    part: ["from {source_language}", "out of {source_language}"]
  - name: target_language
    description: "Language the finished translation should be in"
    kind: item
    values: ["Polish", "German", "Tamil", "Portuguese", "English", "Mandarin", "Farsi", "Ukrainian", "French", "Tagalog", "Greek", "Spanish", "Korean", "Turkish"]
    noun: ["target language", "language needed"]
    ask: ["What language do you need it in?", "Translating into?"]
    say: ["I need it in {target_language}", "the consulate only accepts {target_language}", "make it {target_language} when you translate it"]
    part: ["into {target_language}"]
  - name: due_date
    description: "When the client must have the finished work"
    kind: date.end
    noun: ["deadline", "due date"]
    ask: ["When do you need it back?", "Deadline?"]
    say: ["it's due {due_date}", "I need it back by {due_date}"]
    part: ["ready by {due_date}"]
    any: ["take as long as you like"]
  - name: send_date
    description: "When the client will supply the original"
    kind: date.start
    noun: ["hand-in date", "drop-off day"]
    ask: ["When can you get the original to us?", "When will you send it?"]
    say: ["I'll scan it over {send_date}", "you'll have the original {send_date}"]
    part: ["dropping it off {send_date}"]
  - name: notarised
    description: "Should a notary stamp the translation?"
    kind: boolean
    noun: ["notarisation", "notary stamp"]
    ask: ["Do you need it notarised?", "Notary stamp?"]
    yes: ["it must be notarised", "add the notary stamp"]
    no: ["no notary needed", "skip the stamp"]
  - name: price_per_page
    kind: money
    noun: ["page rate", "price per page"]
    query: ["how much a page?", "what's the rate"]
    tell: ["It's {price_per_page} a page."]
  exchanges:
  - ["", "Hello, please I need translation. Office here say they want {target_language} but my {document} is {source_language}", order_translation]
  - ["", "{source_language}>{target_language} translation, {document}, due {due_date}", order_translation]
  - ["[Translating from|?source_language]?", "{source_language}"]
  - ["We have 300 sworn translators covering 60 languages. [Which do you need it in|?target_language]?", "{target_language} please"]
  - ["[What language is it in now|?source_language]?", "honestly can't tell, I just need to be able to read it in {target_language}"]
  - ["[Into which language|?target_language]?", "I'll have to ask the lawyer. It was drawn up in {source_language} if that matters"]
  - ["[When will you send it|?send_date]?", "{send_date}"]
  - ["[Deadline|?due_date]?", "{due_date}, and that's firm"]
  - ["[When can you get the original to us|?send_date]?", "soon. main thing is I have it back by {due_date}"]
  - ["Tell me about timing.", "can you finish by {due_date} if I bring it in {send_date}?"]
  - ["So that's into {old:target_language}.", "Sorry, my mistake, the people reading it speak {target_language}"]
  - ["We could deliver {due_date}.", "[perfect|+due_date], [how much per page|?price_per_page]?"]
  - ["[Notary stamp|?notarised]? It adds 2 days.", "[nah|notarised=False]. oh and I can't upload it till {send_date}"]
  - ["Your deadline is {old:due_date}.", "hearing got postponed so [forget the deadline|-due_date]"]
  - ["[What's the document|?document]?", "a {document}, handwritten, all in {source_language}"]
  - ["Anything else?", "yes the recipient reads only {target_language}, and they want it [stamped by a notary|notarised=True]"]
- name: TranslatorFinder
  description: "Find and hire a freelance translator from the agency's panel"
  intents:
  - name: searchPanel
    description: "Search freelancers by language pair and fee"
    transactional: false
    required: [tgt, src]
    optional: [feeMax, feeMin]
    offers: [translator]
    say: ["who on your panel translates into {tgt}?", "looking for a freelance translator", "find me someone who works from {src}"]
    offer: ["Shall I search our freelancers?"]
  - name: hireTranslator
    description: "Engage a named freelancer"
    transactional: true
    required: [translator, clientName]
    say: ["I'd like to hire {translator}", "let's sign them up"]
    offer: ["Do you want to hire them?"]
  slots:
  - name: tgt
    description: "translates into"
    kind: category
    choices: {"English": ["English"], "Arabic": ["Arabic"], "Italian": ["Italian"], "Japanese": ["Japanese"], "Hindi": ["Hindi"], "Dutch": ["Dutch"]}
    noun: ["output language", "target"]
    ask: ["Into which language?", "What do your readers speak?"]
    say: ["our readers speak {tgt}", "the result should be {tgt}"]
    part: ["into {tgt}"]
  - name: src
    description: "translates out of"
    kind: category
    choices: {"English": ["English"], "Arabic": ["Arabic"], "Italian": ["Italian"], "Japanese": ["Japanese"], "Hindi": ["Hindi"], "Dutch": ["Dutch"]}
    noun: ["input language", "source"]
    ask: ["Out of which language?", "What's the manuscript written in?"]
    say: ["I wrote it in {src}", "our material is currently {src}"]
    part: ["from {src}"]
  - name: feeMax
    description: "Highest project fee to show"
    kind: money
    noun: ["top fee", "maximum fee"]
    ask: ["What's the most you'd pay?", "Upper limit?"]
    say: ["keep it under {feeMax}", "I can stretch to {feeMax}"]
    part: ["for less than {feeMax}"]
    any: ["the sky's the limit"]
  - name: feeMin
    description: "Lowest project fee to show"
    kind: money
    noun: ["bottom fee", "minimum fee"]
    ask: ["Lowest fee worth showing?", "Lower limit?"]
    say: ["nobody cheaper than {feeMin}", "start the range at {feeMin}"]
    part: ["charging over {feeMin}"]
    any: ["as cheap as you like"]
  - name: translator
    description: "The freelancer"
    kind: person.other
    noun: ["translator", "freelancer"]
    ask: ["Which translator?", "Who would you like?"]
    say: ["give the job to {translator}", "{translator} did our last one, use them"]
    part: ["with {translator}"]
    tell: ["{translator} is available."]
  - name: clientName
    description: "Your name, for the contract"
    kind: person
    noun: ["client name", "name"]
    ask: ["Your name?", "Who's signing as the client?"]
    say: ["my name is {clientName}", "{clientName} speaking"]
    part: ["billed to me, {clientName}"]
  exchanges:
  - ["", "want my novel to come out in {tgt}, who have you got?", searchPanel]
  - ["", "any freelancers for {tgt} from {src}? {feeMin} to {feeMax}", searchPanel]
  - ["[Out of which language|?src]?", "{src}"]
  - ["[Into|?tgt]?", "{tgt}"]
  - ["[What do your readers speak|?tgt]?", "still deciding on the market. the draft's {src} anyway"]
  - ["I found 14 people.", "hide anyone below {feeMin}, been burned by bargains before"]
  - ["[Lowest fee worth showing|?feeMin]?", "[don't mind|*feeMin] as long as it doesn't exceed {feeMax}"]
  - ["[Upper limit|?feeMax]?", "{feeMax}"]
  - ["[Lower limit|?feeMin]?", "say {feeMin}"]
  - ["{translator} has 12 years' experience and a 4.9 rating.", "[they'll do|+translator], hire them. I'm {clientName}", hireTranslator]
  - ["Hi there.", "{clientName} here, I'd like to engage {translator} again", hireTranslator]
  - ["[Your name|?clientName]?", "first make sure it's {translator} who gets the job"]
  - ["[Which translator|?translator]?", "not {not:translator}, never again"]
  - ["Searching from {old:src}.", "wrong, the text we have is in {src}"]
  - ["Nobody under {old:feeMax}, I'm afraid.", "ugh ok raise it to {feeMax}"]
  - ["[Who would you like|?translator]?", "{translator}"]
