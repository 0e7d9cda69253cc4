business: newspaper subscription
services:
- name: courier_subscriptions
  description: "Subscriptions to the Evening Courier newspaper"
  intents:
  - name: subscribe
    description: "Start a subscription"
    transactional: true
    required: [format, billing_cycle, reader_name]
    optional: [auto_renew, ad_free, puzzles, concession]
    say: ["I'd like to subscribe", "sign me up for {format}", "I want the paper, paying {billing_cycle}"]
    offer: ["Would you like to subscribe?"]
  slots:
  - name: format
    description: "How the paper is read"
    kind: category
    choices: {"print": ["print only", "just the physical paper"], "digital": ["digital only", "just the app", "online access alone"], "bundle": ["the bundle", "paper plus online"]}
    noun: ["format", "package"]
    ask: ["Print, digital or the bundle?", "How do you want to read it?"]
    say: ["I'd like {format}", "{format} suits me"]
    part: ["for {format}"]
  - name: billing_cycle
    description: "Payment interval: month, quarter or year"
    kind: category
    choices: {"MO": ["monthly", "month by month"], "QTR": ["quarterly", "every three months"], "YR": ["annually", "once a year", "twelve months up front"]}
    noun: ["billing cycle", "payment interval"]
    ask: ["How often shall we bill you?", "Billing cycle?"]
    say: ["bill me {billing_cycle}", "I'll pay {billing_cycle}"]
    part: ["billed {billing_cycle}"]
    any: ["bill me on whatever schedule"]
  - name: concession
    description: "Discount group that the reader belongs to"
    kind: category
    choices: {"student": ["a student", "at uni"], "senior": ["a senior", "a pensioner"], "teacher": ["a teacher", "an educator"], "forces": ["in the forces", "a serving soldier"]}
    noun: ["concession", "discount group"]
    ask: ["Which discount applies?", "Are you in one of our discount groups?"]
    say: ["I'm {concession}", "put down that I'm {concession}"]
    part: ["as I'm {concession}"]
  - name: auto_renew
    description: "Renews by itself at the end of the term"
    kind: boolean
    noun: ["auto-renewal", "automatic renewal"]
    ask: ["Renew automatically?", "Turn on auto-renew?"]
    yes: ["keep it rolling until I say stop", "auto renew on"]
    no: ["let it lapse at the end", "don't charge me again without asking"]
    part: ["[with auto-renewal|auto_renew=True]", "[non-renewing|auto_renew=False]"]
  - name: ad_free
    description: "Whether advertisements are removed"
    kind: boolean
    noun: ["ad-free upgrade", "ad-free edition"]
    ask: ["Go ad free?", "Shall we remove the adverts?"]
    yes: ["I can't stand adverts", "no ads please"]
    no: ["leave the ads in", "I'll put up with adverts to save money"]
    part: ["[without ads|ad_free=True]", "[with ads|ad_free=False]"]
    any: ["ads or no ads, doesn't matter"]
  - name: puzzles
    description: "Crossword and sudoku add-on"
    kind: boolean
    noun: ["puzzles", "puzzle pack"]
    ask: ["Add the puzzles?", "Do you want the crossword pack?"]
    yes: ["I can't start the day without the crossword", "include the puzzles"]
    no: ["I never touch the sudoku or any of that", "just news, no games"]
    part: ["[with puzzles|puzzles=True]", "[without the crossword pack|puzzles=False]"]
  - name: reader_name
    description: "Name on the account"
    kind: person
    noun: ["name", "account name"]
    ask: ["Your name?", "Whose name goes on the account?"]
    say: ["I'm {reader_name}", "put it under {reader_name}"]
    part: ["in the name of {reader_name}"]
  - name: rate
    description: "Cost per billing period"
    kind: money
    noun: ["rate", "cost"]
    query: ["what does it cost?", "what's the rate"]
    tell: ["The rate is {rate}."]
  exchanges:
  - ["", "subscribe me, {format}, [no ads|ad_free=True], [no puzzles|puzzles=False], [no auto renew|auto_renew=False]", subscribe]
  - ["[Should it renew by itself|?auto_renew]? We remind you 14 days before.", "[over my dead body|auto_renew=False]"]
  - ["[Fixed term or rolling|?auto_renew]?", "[rolling|auto_renew=True], one less thing to remember"]
  - ["[Are adverts OK|?ad_free]?", "[yes, leave them|ad_free=False]"]
  - ["[Ad free|?ad_free]?", "[100%|ad_free=True]"]
  - ["Puzzles are 99p extra. [Add them|?puzzles]?", "[oh all right|puzzles=True]"]
  - ["Nearly done.", "wait [does this renew automatically|?auto_renew]"]
  - ["[Print or digital|?format]?", "[both|format=bundle]"]
  - ["[Your name|?reader_name]?", "{reader_name}. [I'm 81 and long retired|concession=senior], if that gets me anything"]
  - ["[Monthly or yearly|?billing_cycle]?", "[I'm indifferent|*billing_cycle]. [Is the crossword included|?puzzles]?"]
  - ["You'll be billed {old:billing_cycle}.", "no, {billing_cycle}, and [what's that come to|?rate]"]
  - ["I've noted you're {old:concession}.", "[take the discount off|-concession], I can't prove it"]
  - ["Our most popular choice is {format}.", "[That will do|+format]. [Crosswords I want|puzzles=True], [advertisements I do not|ad_free=True]."]
  - ["[Puzzles|?puzzles]?", "who's your editor these days"]
- name: DoorstepRound
  description: "Manage home delivery of the printed paper"
  intents:
  - name: pauseDelivery
    description: "Stop the paper while away"
    transactional: true
    required: [pauseFrom, resumeOn]
    optional: [keepBackIssues]
    say: ["I need to pause my paper", "stop deliveries from {pauseFrom} and restart {resumeOn}"]
    offer: ["Shall I pause the paper?"]
  - name: changeRound
    description: "Change which days and how the paper is delivered"
    transactional: true
    required: [days, dropSpot]
    optional: [isBagged]
    say: ["I want to change my delivery", "from now on bring it {days} and leave it {dropSpot}"]
    offer: ["Want to change how it's delivered?"]
  slots:
  - name: pauseFrom
    description: "First day without a paper"
    kind: date.start
    noun: ["pause date", "first day off"]
    ask: ["From when?", "When should it stop?"]
    say: ["stop it {pauseFrom}", "we go away {pauseFrom}"]
    part: ["from {pauseFrom}"]
  - name: resumeOn
    description: "Day delivery restarts"
    kind: date.end
    noun: ["restart date", "resume date"]
    ask: ["When should it restart?", "Until when?"]
    say: ["start again {resumeOn}", "resume {resumeOn}"]
    part: ["restarting {resumeOn}"]
  - name: keepBackIssues
    description: "Missed copies are saved and delivered afterwards"
    kind: boolean
    noun: ["back issues", "saved copies"]
    ask: ["Shall we save the missed copies?", "Want the back issues afterwards?"]
    yes: ["I'll want to catch up on the ones I missed", "save them for me"]
    no: ["recycle the missed ones", "I've no use for old news"]
    part: ["[keeping the back issues|keepBackIssues=True]", "[without saving copies|keepBackIssues=False]"]
  - name: days
    description: "Days of the week delivered"
    kind: category
    choices: {"7DAY": ["every day", "all week long"], "M-F": ["on weekdays", "Monday to Friday"], "WKND": ["at weekends", "Saturdays and Sundays"], "SUN": ["on Sundays only", "just for the Sunday edition"]}
    noun: ["delivery days", "days"]
    ask: ["Which days?", "On what days do you want it?"]
    say: ["deliver {days}", "come {days}"]
    part: ["delivered {days}"]
  - name: dropSpot
    description: "Where the carrier leaves it"
    kind: category
    choices: {"Letterbox": ["in the letterbox", "in the mail slot"], "Porch": ["on the porch", "on the front stoop"], "Driveway": ["on the driveway", "on the drive by the car"], "Lobby": ["in the lobby", "with the doorman"]}
    noun: ["drop spot", "place to leave it"]
    ask: ["Where should we leave it?", "Drop spot?"]
    say: ["leave it {dropSpot}", "{dropSpot} is best"]
    part: ["left {dropSpot}"]
    any: ["anywhere I can find it"]
  - name: isBagged
    description: "Comes in a plastic rain sleeve"
    kind: boolean
    noun: ["rain sleeve", "plastic bag"]
    ask: ["Want it bagged?", "Should it come in a sleeve?"]
    yes: ["it keeps arriving soaked, protect it", "bag it please"]
    no: ["stop wrapping it in plastic", "no sleeve"]
    part: ["[in a rain sleeve|isBagged=True]", "[unbagged|isBagged=False]"]
    any: ["bag or no bag is up to the carrier"]
  exchanges:
  - ["", "Please hold the paper from {pauseFrom} until {resumeOn}, and [don't keep the old copies|keepBackIssues=False].", pauseDelivery]
  - ["", "switch me to delivery {days}, {dropSpot}, [minus the plastic|isBagged=False]", changeRound]
  - ["[Save them or donate them|?keepBackIssues]?", "[donate|keepBackIssues=False]"]
  - ["We can hold up to 21 issues. [Shall we|?keepBackIssues]?", "[if you'd be so kind|keepBackIssues=True]"]
  - ["[Rain sleeve|?isBagged]?", "[in this climate? obviously|isBagged=True]"]
  - ["[Bagged|?isBagged]?", "[no ta|isBagged=False], just leave it {dropSpot}"]
  - ["[Which days|?days]?", "[all except saturday and sunday|days=M-F]"]
  - ["[Where should we leave it|?dropSpot]?", "[push it through the flap in the door|dropSpot=Letterbox]"]
  - ["Paused.", "[will I get the missed ones after|?keepBackIssues]?"]
  - ["[Porch or driveway|?dropSpot]?", "[wherever's easiest for the lad|*dropSpot]"]
  - ["Restarting {old:resumeOn}.", "we extended! {resumeOn} now"]
  - ["[Until when|?resumeOn]?", "depends how my sister recovers"]
  - ["Stopping {old:pauseFrom}.", "[forget that date|-pauseFrom], plans are up in the air"]
  - ["We could leave it {dropSpot}.", "[aye fine|+dropSpot]. [does it come in a bag|?isBagged]?"]
