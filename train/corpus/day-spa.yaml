business: day spa
services:
- name: "Spa Treatments"
  description: "Browse the treatment menu and reserve an appointment at the spa."
  intents:
  - name: "Browse Menu"
    description: "Suggest treatments that suit the guest."
    transactional: false
    required: ["Focus Area"]
    optional: ["Budget"]
    offers: ["Treatment Name", "Session Length"]
    say: ["what treatments do you do", "I need pampering", "something for my {Focus Area}, under {Budget}", "any treatments for the {Focus Area}?"]
  - name: "Reserve Treatment"
    description: "Reserve a treatment room."
    transactional: true
    required: ["Treatment Name", "Visit Day", "Start Time"]
    optional: ["Unscented"]
    say: ["book me the {Treatment Name}", "I'd love to reserve that", "can I have the {Treatment Name} {Visit Day} at {Start Time}", "put me in for it {Visit Day}"]
    offer: ["May I reserve that for you?"]
  slots:
  - name: "Focus Area"
    description: "The part of the body to be treated."
    kind: "category"
    choices: {"Face": ["face", "complexion"], "Back": ["shoulders", "back and neck"], "Hands and Feet": ["nails", "feet"], "Whole Body": ["whole body", "entire body"]}
    noun: ["focus area", "body area"]
    ask: ["Where would you like us to focus?", "Which area needs attention?"]
    say: ["focus on my {Focus Area}", "mostly my {Focus Area}", "my {Focus Area} could use some love"]
    part: ["for my {Focus Area}"]
  - name: "Treatment Name"
    description: "The treatment as it appears on the menu."
    kind: "item"
    values: ["Hot Stone Ritual", "Seaweed Wrap", "Rose Quartz Glow", "deep tissue massage", "Salt and Oil Scrub", "Midnight Renewal", "hydrating facial", "Bamboo Release"]
    noun: ["treatment", "ritual"]
    ask: ["Which treatment would you like?", "What have you chosen?"]
    say: ["the {Treatment Name} please", "I've heard good things about the {Treatment Name} so that", "I'll try the {Treatment Name}"]
    part: ["for the {Treatment Name}"]
    tell: ["Our {Treatment Name} would be lovely.", "I recommend the {Treatment Name}."]
  - name: "Budget"
    description: "The most the guest wishes to spend."
    kind: "money"
    noun: ["budget", "spending limit"]
    ask: ["Is there a budget?", "How much would you like to spend?"]
    say: ["no more than {Budget}", "I've got {Budget} to play with", "keep it below {Budget}"]
    part: ["for under {Budget}"]
    any: ["money's no object today"]
  - name: "Visit Day"
    description: "The day of the appointment."
    kind: "date"
    noun: ["day", "appointment date"]
    ask: ["Which day will you visit?", "When would you like to come in?"]
    say: ["I'm off {Visit Day} so then", "{Visit Day} would be bliss", "let's say {Visit Day}"]
    part: ["for {Visit Day}"]
  - name: "Start Time"
    description: "When the treatment begins."
    kind: "time"
    noun: ["start time", "time"]
    ask: ["At what time?", "When shall we begin?"]
    say: ["start at {Start Time}", "{Start Time} if there's room", "I can get there for {Start Time}"]
    part: ["at {Start Time}"]
  - name: "Unscented"
    description: "Whether only fragrance-free products are to be used."
    kind: "boolean"
    noun: ["fragrance-free option", "unscented products"]
    ask: ["Would you prefer unscented products?", "Shall we avoid fragrance?"]
    yes: ["perfume gives me migraines, none please", "fragrance free only", "no scented oils"]
    no: ["I love the scented ones", "bring on the lavender", "fragrance is fine"]
    part: ["[with no fragrance|Unscented=True]", "[with the scented oils|Unscented=False]"]
    any: ["scented or not, surprise me"]
  - name: "Session Length"
    kind: "duration"
    noun: ["length", "duration"]
    query: ["how long does it last?", "how long would I be in there"]
    tell: ["It lasts {Session Length}."]
  exchanges:
  - ["", "been hunched over a laptop for 11 hrs a day, my [shoulders are concrete|Focus Area=Back]. what can you do for {Budget} max", "Browse Menu"]
  - ["May I tempt you with the {Treatment Name}? It includes tea in our 3rd floor lounge.", "[you may|+Treatment Name] 😍 book it {Visit Day}, {Start Time}", "Reserve Treatment"]
  - ["There's the {old:Treatment Name}.", "had that last time, not the {not:Treatment Name} again"]
  - ["Nothing comes in under {old:Budget}, I'm afraid.", "ok [ignore the budget|-Budget] then"]
  - ["[At what time?|?Start Time]", "{Start Time} or {also:Start Time}, whichever's free"]
  - ["You're down for {old:Visit Day}.", "Oh dear, that's my dentist. Could it be {Visit Day}?"]
- name: "thermalPass"
  description: "Day passes for pools, sauna and steam rooms"
  intents:
  - name: "buyPass"
    description: "buy entry"
    transactional: true
    required: ["date", "guests", "session"]
    optional: ["robes", "memberNo"]
    say: ["I'd like to use the pools", "{guests} passes for {date}", "can we get into the sauna {date}, {session}", "day pass please"]
    offer: ["Would you like a thermal pass too?"]
  slots:
  - name: "date"
    description: "entry date"
    kind: "date"
    noun: ["date", "pass date"]
    ask: ["For which date?", "When are you coming?"]
    say: ["we're coming {date}", "valid {date} please", "{date} is the plan"]
    part: ["for {date}"]
  - name: "guests"
    description: "bathers"
    kind: "people"
    noun: ["number of guests", "group size"]
    ask: ["How many guests?", "How many are bathing?"]
    say: ["{guests} of us", "we'll be {guests}", "a group of {guests}"]
    part: ["for {guests} guests"]
  - name: "robes"
    description: "robes to hire"
    kind: "count"
    range: [1, 6]
    noun: ["robe count", "robes"]
    ask: ["How many robes?", "How many of you need a robe?"]
    say: ["we need {robes} robes", "robes for {robes}", "just {robes} to borrow a dressing gown"]
    part: ["plus {robes} robes"]
  - name: "session"
    kind: "category"
    choices: {"am": ["the morning session", "before lunch"], "pm": ["the afternoon session", "after lunch"], "twilight": ["the evening one", "after dark"], "full": ["all day", "open to close"]}
    noun: ["session", "part of the day"]
    ask: ["Which session?", "Morning, afternoon, twilight or all day?"]
    say: ["{session} please", "we fancy {session}", "make it {session}"]
    part: ["for {session}"]
  - name: "memberNo"
    description: "loyalty no."
    kind: "code"
    noun: ["member number", "loyalty card"]
    ask: ["Have you a member number?", "What's on your loyalty card?"]
    say: ["I'm a member, {memberNo}", "card number {memberNo}", "put the points on {memberNo}"]
    part: ["on membership {memberNo}"]
  - name: "poolTemp"
    description: "water temperature"
    kind: "measure"
    values: ["34 degrees", "36°C", "98°F", "31 degrees"]
    noun: ["pool temperature", "water temperature"]
    query: ["how warm is the water", "is the pool heated, what temp?"]
    tell: ["The pool is kept at {poolTemp}."]
  exchanges:
  - ["", "its my sisters 40th!! passes for {guests} {date}, {session}, only {robes} need robes", "buyPass"]
  - ["[Which date?|?date]", "[same day as the treatment|^date]"]
  - ["[How many guests?|?guests]", "{guests} including my mum"]
  - ["Passes for {old:guests}, then.", "someone's dropped out, so {guests}"]
  - ["I've added {old:robes} robes.", "[take the robes off|-robes], we'll bring our own"]
  - ["It's quietest if you choose {session}.", "[sold|+session]. [how warm is it|?poolTemp]"]
- name: "gift_vouchers"
  description: "Sends a spa gift voucher to someone"
  intents:
  - name: "send_voucher"
    description: "Purchase and email a voucher"
    transactional: true
    required: ["amount", "recipient", "sender", "recipient_email"]
    optional: ["message", "send_on"]
    say: ["I want to buy a voucher", "a {amount} gift card for {recipient}", "send {recipient} a voucher from {sender}", "do you do gift certificates? I'd like one"]
    offer: ["Can I interest you in a gift voucher?"]
  slots:
  - name: "amount"
    description: "Face value"
    kind: "money"
    noun: ["value", "amount"]
    ask: ["For how much?", "What value?"]
    say: ["load it with {amount}", "{amount} worth", "make it out for {amount}"]
    part: ["for {amount}"]
  - name: "recipient"
    description: "Who receives the gift"
    kind: "person.other"
    noun: ["recipient", "lucky person"]
    ask: ["Who is it for?", "Who's receiving it?"]
    say: ["it's for {recipient}", "to {recipient}", "I'm treating {recipient}"]
    part: ["for {recipient}"]
  - name: "sender"
    description: "Who gives the gift"
    kind: "person"
    noun: ["sender", "giver's name"]
    ask: ["Who is it from?", "How shall we sign it?"]
    say: ["from me, {sender}", "sign it {sender}", "my name's {sender}"]
    part: ["from {sender}"]
  - name: "recipient_email"
    description: "Inbox the voucher goes to"
    kind: "email"
    noun: ["email", "recipient's email"]
    ask: ["Where shall we email it?", "What's their email?"]
    say: ["her email is {recipient_email}", "send to {recipient_email}", "he uses {recipient_email}"]
    part: ["emailed to {recipient_email}"]
  - name: "message"
    description: "Greeting printed on the voucher"
    kind: "text"
    values: ["Happy 50th", "Put your feet up", "Thanks for everything", "You earned this", "Love you to bits", "Congrats on the new job", "Relax for once", "See you on Sunday"]
    noun: ["greeting", "message"]
    ask: ["What should it say?", "Any greeting?"]
    say: ["write \"{message}\"", "have it say {message}", "the greeting is {message}"]
    part: ["saying \"{message}\""]
  - name: "send_on"
    description: "Day the email goes out"
    kind: "date"
    noun: ["send date", "delivery day"]
    ask: ["When should it go out?", "Which day shall we send it?"]
    say: ["hold it until {send_on}", "send it {send_on}", "it should land {send_on}"]
    part: ["to arrive {send_on}"]
    any: ["doesn't matter when it goes"]
  - name: "validity"
    kind: "duration"
    values: ["twelve months", "two years", "18 months"]
    noun: ["validity", "expiry"]
    query: ["how long is it good for?", "when does it run out"]
    tell: ["It's valid for {validity}."]
  exchanges:
  - ["", "voucher, {amount}, to {recipient} from {sender}. {recipient_email}. thx", "send_voucher"]
  - ["It's to {old:recipient}, from {old:sender}.", "both wrong! for {recipient}, and I'm {sender}"]
  - ["[Any greeting?|?message]", "just put [Happy Friday, love you x|message]"]
  - ["The most popular value is {amount}.", "[That'll do nicely|+amount]."]
  - ["It will read \"{old:message}\".", "too cheesy, [lose the message|-message]"]
  - ["[Who is it for?|?recipient]", "can it be used online as well"]
links:
- "Spa Treatments.Visit Day -> thermalPass.date"
- "thermalPass.date -> Spa Treatments.Visit Day"
