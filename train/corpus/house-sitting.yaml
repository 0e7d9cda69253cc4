business: house-sitting
services:
- name: HouseSitters
  description: "Find someone to mind your home while you are away"
  intents:
  - name: findSitter
    description: "Search for available sitters"
    transactional: false
    required: [homeTown, leaveDate, returnDate]
    optional: [dogs, cats]
    offers: [sitterName]
    say: ["I need a house sitter", "who could mind my place in {homeTown} until {returnDate}", "looking for someone to watch the house from {leaveDate}"]
    offer: ["Shall I look for a sitter?"]
  - name: bookSitter
    description: "Confirm a sitter"
    transactional: true
    required: [sitterName, ownerName, leaveDate, returnDate]
    say: ["book {sitterName} for me", "let's confirm the sit"]
    offer: ["Would you like to book them?"]
  slots:
  - name: returnDate
    description: "Day the owner comes home and the sit ends"
    kind: date.end
    noun: ["return date", "last day"]
    ask: ["When are you back?", "Until when?"]
    say: ["we get home {returnDate}", "I'm away through {returnDate}", "back by {returnDate}"]
    part: ["till {returnDate}"]
  - name: leaveDate
    description: "Day the owner goes away and the sit begins"
    kind: date.start
    noun: ["leaving date", "first day"]
    ask: ["When do you go?", "From when?"]
    say: ["we set off {leaveDate}", "I'm heading out {leaveDate}", "the house is empty as of {leaveDate}"]
    part: ["from {leaveDate}"]
  - name: homeTown
    description: "Where the house is"
    kind: city
    noun: ["town", "location"]
    ask: ["Where's the house?", "Which town?"]
    say: ["we live in {homeTown}", "just outside {homeTown}"]
    part: ["in {homeTown}"]
  - name: dogs
    description: "Dogs to look after"
    kind: count
    range: [0, 4]
    noun: ["number of dogs", "dog count"]
    ask: ["How many dogs?", "Any dogs?"]
    say: ["{dogs} dogs", "[no dogs|dogs=0]", "[just the one labrador|dogs=1]"]
    part: ["with {dogs} dogs"]
  - name: cats
    description: "Cats to look after"
    kind: count
    range: [0, 4]
    noun: ["number of cats", "cat count"]
    ask: ["How many cats?", "Any cats?"]
    say: ["{cats} cats", "[no cats|cats=0]", "[a pair of kittens|cats=2]"]
    part: ["and {cats} cats"]
  - name: sitterName
    kind: person.other
    noun: ["sitter", "sitter's name"]
    ask: ["Which sitter?", "Who would you like to stay?"]
    say: ["we'd love {sitterName} again", "go with {sitterName}"]
    part: ["with {sitterName}"]
    tell: ["{sitterName} is free then."]
  - name: ownerName
    description: "The homeowner making the booking"
    kind: person
    noun: ["name", "owner's name"]
    ask: ["And your name?", "Who's the homeowner?"]
    say: ["I'm {ownerName}", "it's my house, {ownerName}"]
    part: ["under {ownerName}"]
  - name: dailyFee
    description: "What the sitter charges a day"
    kind: money
    noun: ["daily fee", "rate"]
    query: ["what do they charge?", "how much per day"]
    tell: ["They charge {dailyFee} a day."]
  exchanges:
  - ["", "Hello dear, I'm off to my daughter's and shan't be home until {returnDate}. Is there anybody who'd mind the cottage?", findSitter]
  - ["", "sitter needed {homeTown} {leaveDate} - {returnDate}", findSitter]
  - ["[When do you go|?leaveDate]?", "{leaveDate}"]
  - ["All 900 of our sitters are vetted. [Until when|?returnDate]?", "{returnDate}"]
  - ["[When do you go|?leaveDate]?", "that's still up in the air, we're due back {returnDate} regardless"]
  - ["[When are you back|?returnDate]?", "open ended I'm afraid. leaving {leaveDate}"]
  - ["Which dates?", "home again {returnDate}, gone from {leaveDate}"]
  - ["[How many dogs|?dogs]?", "{dogs}"]
  - ["[Any dogs|?dogs]?", "[none|dogs=0], but {cats} cats"]
  - ["[How many cats|?cats]?", "{cats}, plus [one very old beagle|dogs=1]"]
  - ["{sitterName} has done 23 sits nearby.", "[sounds lovely|+sitterName], please book. name's {ownerName}", bookSitter]
  - ["[Which sitter|?sitterName]?", "{sitterName}. [what's the daily rate|?dailyFee]"]
  - ["[And your name|?ownerName]?", "{ownerName}"]
  - ["The sit runs {old:leaveDate} to {old:returnDate}.", "we're staying on longer, till {returnDate}"]
  - ["I've got {old:leaveDate} to {old:returnDate}.", "they'd need to move in {leaveDate} now"]
  - ["[Which town|?homeTown]?", "{homeTown}. do sitters water plants?"]
- name: sitter_key_run
  description: "A runner carries house keys between owner and sitter"
  intents:
  - name: arrange_key_run
    description: "Have keys collected and delivered"
    transactional: true
    required: [collect_at, deliver_to, handover_time]
    optional: [ready_time, signature]
    say: ["I need my keys taken to the sitter", "run a set of keys over to {deliver_to}", "can a runner fetch my keys from {collect_at}"]
    offer: ["Shall I arrange a key run?"]
  slots:
  - name: collect_at
    description: "Where does the runner get the keys?"
    kind: address.origin
    noun: ["collection address", "pickup point"]
    ask: ["Where are the keys?", "Collect from where?"]
    say: ["they're waiting at {collect_at}", "grab them at {collect_at}"]
    part: ["from {collect_at}"]
  - name: deliver_to
    description: "Where does the runner take the keys?"
    kind: address.destination
    noun: ["delivery address", "drop point"]
    ask: ["Where are they going?", "Deliver where?"]
    say: ["they need to reach {deliver_to}", "leave them at {deliver_to}"]
    part: ["to {deliver_to}"]
  - name: handover_time
    description: "By what time must the keys arrive?"
    kind: time.end
    noun: ["arrival time", "delivery time"]
    ask: ["When must they arrive?", "Delivered by when?"]
    say: ["the sitter needs them by {handover_time}", "get them there for {handover_time}"]
    part: ["arriving by {handover_time}"]
  - name: ready_time
    description: "From what time can the keys be picked up?"
    kind: time.start
    noun: ["pickup time", "collection time"]
    ask: ["When can we collect?", "Pickup time?"]
    say: ["come for them at {ready_time}", "they'll be ready at {ready_time}"]
    part: ["collected at {ready_time}"]
    any: ["pick up whenever"]
  - name: signature
    description: "Must the recipient sign?"
    kind: boolean
    noun: ["signature", "signing"]
    ask: ["Need a signature?", "Should they sign for them?"]
    yes: ["get a signature", "they must be signed for"]
    no: ["letterbox is fine, no signing", "no signature"]
  - name: run_price
    kind: money
    noun: ["price", "charge"]
    query: ["how much is the run?", "what's the charge"]
    tell: ["The run is {run_price}."]
  exchanges:
  - ["", "argh forgot to give the sitter keys. can you get them to {deliver_to}", arrange_key_run]
  - ["", "Key run please, to {deliver_to} from {collect_at}.", arrange_key_run]
  - ["[Where are the keys|?collect_at]?", "{collect_at}"]
  - ["[Deliver where|?deliver_to]?", "{deliver_to}, second floor"]
  - ["[Collect from where|?collect_at]?", "depends where I am by then. they're headed for {deliver_to}"]
  - ["[Where are they going|?deliver_to]?", "waiting on her address. runner should start at {collect_at}"]
  - ["Runners work 7 to 7. [When can we collect|?ready_time]?", "{ready_time}"]
  - ["[Delivered by when|?handover_time]?", "{handover_time} latest"]
  - ["[Pickup time|?ready_time]?", "[up to you|*ready_time], so long as she has them at {handover_time}"]
  - ["What timings?", "in his hand by {handover_time}, and I can part with them from {ready_time}"]
  - ["Dropping at {old:deliver_to}.", "she's at work today, {deliver_to}"]
  - ["We can pick up at {ready_time}.", "[fine|+ready_time]. [cost|?run_price]?"]
  - ["[Need a signature|?signature]?", "[yes|signature=True], and my neighbor's holding them at {collect_at}"]
  - ["Collection is {old:ready_time}.", "[drop that time|-ready_time], I'll confirm later"]
