business: deed poll name change
services:
- name: DeedPoll
  description: "Prepare the paperwork for a legal change of surname"
  intents:
  - name: draft_deed
    description: "Draw up a change of name deed"
    transactional: true
    required: [former_surname, chosen_surname, dob]
    optional: [effective_on, witness, certified_copies]
    say: ["I want to change my surname", "draw up a deed so I become {chosen_surname}", "I'd like to legally stop being {former_surname}"]
    offer: ["Shall I draft the deed?"]
  slots:
  - name: former_surname
    description: "Family name being given up"
    kind: person
    values: ["Okafor", "Smith", "Kowalski", "Patel", "O'Brien", "Nguyen", "Hughes-Bell", "Garcia", "Lindqvist", "Cohen", "MacLeod", "Rahman", "Stone", "De Luca"]
    noun: ["old surname", "current surname"]
    ask: ["What's your surname at present?", "Which name are you giving up?"]
    say: ["I've been {former_surname} until now", "I'm dropping {former_surname}"]
    part: ["from {former_surname}"]
  - name: chosen_surname
    description: "Family name being adopted"
    kind: person
    values: ["Okafor", "Smith", "Kowalski", "Patel", "O'Brien", "Nguyen", "Hughes-Bell", "Garcia", "Lindqvist", "Cohen", "MacLeod", "Rahman", "Stone", "De Luca"]
    noun: ["new surname", "chosen name"]
    ask: ["What will your surname be?", "Which name are you taking?"]
    say: ["I want to be known as {chosen_surname}", "I'm taking {chosen_surname}"]
    part: ["to {chosen_surname}"]
  - name: effective_on
    description: "Date the new name takes effect"
    kind: date
    noun: ["effective date", "signing date"]
    ask: ["When should it take effect?", "What date goes on the deed?"]
    say: ["make it official {effective_on}", "it should count from {effective_on}"]
    part: ["effective {effective_on}"]
    any: ["it can take effect any day"]
  - name: dob
    kind: date.birth
    noun: ["date of birth", "birth date"]
    ask: ["Date of birth?", "When were you born?"]
    say: ["I was born {dob}", "DOB {dob}"]
    part: ["born {dob}"]
  - name: witness
    description: "Who will watch the signing"
    kind: person.other
    noun: ["witness", "witness's name"]
    ask: ["Who's your witness?", "Who will countersign?"]
    say: ["{witness} will watch me sign", "my neighbour {witness} can witness"]
    part: ["witnessed by {witness}"]
  - name: certified_copies
    kind: count
    range: [1, 8]
    noun: ["number of copies", "certified copies"]
    ask: ["How many certified copies?", "Copies?"]
    say: ["{certified_copies} copies", "print {certified_copies}"]
    part: ["with {certified_copies} copies"]
  - name: deed_fee
    kind: money
    noun: ["fee", "cost"]
    query: ["what does it cost?", "how much is the deed"]
    tell: ["The deed is {deed_fee}."]
  exchanges:
  - ["", "divorce came through 🎉 going back to {chosen_surname}, need a deed poll", draft_deed]
  - ["", "name change please. {chosen_surname}, formerly {former_surname}", draft_deed]
  - ["", "I've hated being a {former_surname} all my life and I'm finally changing it", draft_deed]
  - ["[What's your surname at present|?former_surname]?", "{former_surname}"]
  - ["[Which name are you taking|?chosen_surname]?", "{chosen_surname}"]
  - ["[What will your surname be|?chosen_surname]?", "still choosing. my licence says {former_surname} for now"]
  - ["Tell me both names.", "goodbye {former_surname}, hello {chosen_surname}"]
  - ["You must be 16 or over. [Date of birth|?dob]?", "{dob}"]
  - ["[When should it take effect|?effective_on]?", "{effective_on}. born {dob} if you need that"]
  - ["[When were you born|?dob]?", "before that, can it be dated {effective_on}?"]
  - ["[Who's your witness|?witness]?", "{witness}"]
  - ["Your new name will be {old:chosen_surname}.", "I've had second thoughts, {chosen_surname}"]
  - ["Witness: {old:witness}.", "turns out relatives can't, [cross them off|-witness]"]
  - ["Most people order {certified_copies}.", "[that many then|+certified_copies], [what's the total|?deed_fee]"]
  - ["[Copies|?certified_copies]?", "{certified_copies}, and do spell {chosen_surname} right, I'll have it forever"]
- name: companyRename
  description: "File a new trading name and contact email for a business"
  intents:
  - name: fileRename
    description: "Register a change of business name"
    transactional: true
    required: [nameAfter, nameBefore, regNo]
    say: ["we're rebranding", "rename the company to {nameAfter}", "file a name change for {nameBefore}"]
    offer: ["Shall I file the change?"]
  - name: swapEmail
    description: "Replace the registered email"
    transactional: true
    required: [emailBefore, emailAfter]
    say: ["our registered email needs changing", "switch our email to {emailAfter}"]
    offer: ["Update the registered email too?"]
  slots:
  - name: nameAfter
    description: "What will the business be called?"
    kind: item
    values: ["Blue Heron Ltd", "Northwind Labs", "Acorn & Oak", "Brightside Studio", "K2 Joinery", "Patel Brothers", "Little Fox Co", "Summit Partners", "Redbrick Digital", "Harbour Goods", "Nimbus LLC", "Two Rivers"]
    noun: ["new name", "future name"]
    ask: ["What's the new name?", "Renaming to what?"]
    say: ["we're becoming {nameAfter}", "we relaunch as {nameAfter}"]
    part: ["to {nameAfter}"]
  - name: nameBefore
    description: "What is the business called so far?"
    kind: item
    values: ["Blue Heron Ltd", "Northwind Labs", "Acorn & Oak", "Brightside Studio", "K2 Joinery", "Patel Brothers", "Little Fox Co", "Summit Partners", "Redbrick Digital", "Harbour Goods", "Nimbus LLC", "Two Rivers"]
    noun: ["old name", "existing name"]
    ask: ["What's it called now?", "Existing name?"]
    say: ["we've been trading as {nameBefore}", "we're retiring {nameBefore}"]
    part: ["from {nameBefore}"]
  - name: regNo
    description: "Company registration number"
    kind: code
    noun: ["registration number", "company number"]
    ask: ["Company number?", "Registration number?"]
    say: ["company no {regNo}", "we're registered under number {regNo}"]
    part: ["reg {regNo}"]
  - name: emailBefore
    description: "Which email is being removed?"
    kind: email
    noun: ["old email", "current email"]
    ask: ["Which email do we hold?", "Old email?"]
    say: ["stop using {emailBefore}", "it was {emailBefore}"]
    part: ["instead of {emailBefore}"]
  - name: emailAfter
    description: "Which email takes its place?"
    kind: email
    noun: ["new email", "replacement email"]
    ask: ["What's the new email?", "Where should we write in future?"]
    say: ["write to {emailAfter} from now on", "we've moved to {emailAfter}"]
    part: ["to {emailAfter}"]
  - name: filingTime
    description: "How long does approval take?"
    kind: duration
    noun: ["processing time", "wait"]
    query: ["how long does it take?", "what's the wait"]
    tell: ["Approval takes {filingTime}."]
  exchanges:
  - ["", "{nameBefore} is now {nameAfter}, please file it", fileRename]
  - ["", "We'd like to register {nameAfter} in place of {nameBefore}. Company number {regNo}.", fileRename]
  - ["", "nobody reads {emailBefore} any more, can I change it", swapEmail]
  - ["[Existing name|?nameBefore]?", "{nameBefore}"]
  - ["Names can be up to 160 characters. [Renaming to what|?nameAfter]?", "{nameAfter}"]
  - ["[What's the new name|?nameAfter]?", "board votes soon. we got sued over {nameBefore} so that has to go"]
  - ["[Company number|?regNo]?", "not to hand, look us up under {nameBefore}"]
  - ["[What's it called now|?nameBefore]?", "just use our number, {regNo}. the sign's going to say {nameAfter}"]
  - ["[Old email|?emailBefore]?", "{emailBefore}"]
  - ["[Where should we write in future|?emailAfter]?", "{emailAfter}"]
  - ["What's the email change?", "add {emailAfter}, delete {emailBefore}"]
  - ["{old:nameAfter} is taken, sorry.", "damn. try {nameAfter}"]
  - ["{nameAfter} is available.", "[we'll have it|+nameAfter]! [how long till it's approved|?filingTime]"]
  - ["New email {old:emailAfter}.", "[hold off on that one|-emailAfter], the domain isn't live"]
