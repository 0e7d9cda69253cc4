business: broadband installation
services:
- name: fibre_plans
  description: "Compare and order home broadband"
  intents:
  - {name: check_deals, description: "See packages available at a postcode", required: [postcode], optional: [min_speed, no_contract, max_monthly], offers: [package, setup_fee], say: ["what broadband can I get at {postcode}?", "I'm shopping for internet", "any internet deals under {max_monthly}?", "looking for {min_speed} broadband in {postcode}"], offer: ["Shall I see what's available?"]}
  - {name: sign_up, description: "Order a package", transactional: true, required: [package, account_holder], say: ["sign me up", "I want to order {package}", "open an account for {account_holder} on {package}", "let's get that line ordered"], offer: ["Do you want to sign up?"]}
  slots:
  - {name: postcode, kind: postcode, noun: ["postcode", "zip"], ask: ["What's your postcode?", "Which postcode should I check?"], say: ["we're in {postcode}", "the new place is {postcode}", "try {postcode}"], part: ["at {postcode}"]}
  - {name: min_speed, description: "Slowest acceptable download speed", kind: measure, values: [50 Mbps, 100 meg, 300Mb, half a gig, 1 Gbps, 900 megabits, 70 mbps, two gig], noun: ["speed", "minimum speed"], ask: ["How fast does it need to be?", "What speed are you after?"], say: ["at least {min_speed}", "nothing slower than {min_speed}", "I upload video so {min_speed}"], part: ["with {min_speed} or better"], any: ["speed isn't important"]}
  - {name: no_contract, description: "Customer does not want a minimum term", kind: boolean, noun: ["no-contract option", "rolling option"], ask: ["Do you want to avoid a contract?", "Rolling monthly only?"], yes: ["I don't want to be tied in", "month to month please", "no lock-in"], no: ["I want a fixed term", "put me on a long contract", "I'd rather commit for a couple of years"], part: ["[without a contract|no_contract=True]", "[on a fixed term|no_contract=False]"], any: ["contract or not, whatever"]}
  - {name: max_monthly, description: "Monthly budget", kind: money, noun: ["budget", "monthly limit"], ask: ["What's your monthly budget?", "How much a month at most?"], say: ["{max_monthly} a month tops", "I can stretch to {max_monthly}", "keep it below {max_monthly}"], part: ["for under {max_monthly}"], any: ["price is no object"]}
  - {name: package, description: "Package name", kind: item, values: [Fibre Starter, Gigafast Home, Stream Max, Full Fibre 500, Lightwave Plus, Essential Connect, Gamer Pro, Family Unlimited], noun: ["package", "plan"], ask: ["Which package?", "Which plan do you want?"], say: ["{package} please", "my neighbour has {package}, I'll have that", "the {package} plan"], part: ["on {package}"], tell: ["You can get {package}."]}
  - {name: account_holder, description: "Name on the bill", kind: person, noun: ["account name", "name on the bill"], ask: ["Whose name goes on the bill?", "Your full name?"], say: ["I'm {account_holder}", "put it under {account_holder}", "bill it to {account_holder}"], part: ["in the name of {account_holder}"]}
  - {name: setup_fee, description: "One-off cost", kind: money, noun: ["setup fee"], query: ["anything to pay up front?", "is there a setup fee?"], tell: ["Setup is {setup_fee}."]}
  exchanges:
  - ["", "paying {old:max_monthly} now for rubbish wifi. what can u do at {postcode} for {max_monthly} or less", check_deals]
  - ["Good news, your street was upgraded in 2023 and {package} is available, router included.", "[Sounds good|+package], sign me up. Name's {account_holder}", sign_up]
  - ["[What speed are you after|?min_speed]?", "there's 5 of us and 2 xboxes if that helps"]
  - ["Nothing matches, I'm afraid.", "ok [drop the budget|-max_monthly] but [i still cant be locked in|no_contract=True]"]
  - ["[Which plan do you want|?package]?", "anything but {not:package}, had it before"]
  - ["Checking {old:postcode} now.", "wait thats my old one! {postcode}"]
- name: EngineerVisit
  description: "Schedule the line installation"
  intents:
  - {name: BookInstall, description: "Book an installer", transactional: true, required: [day, earliest, latest, mobile], optional: [property, access_note], say: ["when can you install the line?", "book the installer for {day}", "I need the fibre fitted {day} between {earliest} and {latest}", "get an engineer out to connect my {property}"], offer: ["Shall we book the installation?"]}
  slots:
  - {name: day, kind: date, noun: ["install date", "day"], ask: ["Which day will you be in?", "What date for the install?"], say: ["I'm home {day}", "I've booked {day} off", "do it {day}"], part: ["for {day}"]}
  - {name: earliest, description: "Start of the arrival window", kind: time.start, noun: ["earliest time", "window start"], ask: ["What's the earliest they can arrive?", "From what time are you in?"], say: ["not before {earliest}", "I'm back from the school run at {earliest}", "from {earliest} onwards"], part: ["after {earliest}"]}
  - {name: latest, description: "End of the arrival window", kind: time.end, noun: ["latest time", "window end"], ask: ["And the latest?", "Until when are you in?"], say: ["no later than {latest}", "I have to leave at {latest}", "up until {latest}"], part: ["before {latest}"]}
  - {name: mobile, description: "Number the engineer rings ahead", kind: phone, noun: ["mobile", "cell number"], ask: ["What number can they ring?", "Best mobile for the day?"], say: ["ring {mobile}", "my cell is {mobile}", "they can get me on {mobile}"], part: ["and call {mobile} first"]}
  - {name: property, description: "Building type", kind: category, choices: {"SDU": ["house", "bungalow", "cottage"], "MDU": ["flat", "apartment"], "Commercial": ["shop", "office"]}, noun: ["property type", "kind of building"], ask: ["What sort of building is it?", "House, flat or business?"], say: ["it's a little {property}", "the line's for my {property}", "just an ordinary {property}"], part: ["at my {property}"], any: ["put any building type"]}
  - {name: access_note, description: "Note for the installer", kind: text, values: [use the side gate, the doorbell is broken, beware of the dog, park behind the garages, knock loudly, buzz number 12, the lift is out, baby asleep so don't ring], noun: ["note", "access instructions"], ask: ["Anything they should know?", "Any access notes?"], say: ["tell them {access_note}", "add a note: {access_note}", "oh and {access_note}"], part: ["with a note saying {access_note}"], any: ["write whatever you like in the note"]}
  - {name: job_length, description: "How long the work takes", kind: duration, noun: ["job length"], query: ["how long does it take?"], tell: ["Allow {job_length}."]}
  exchanges:
  - ["", "old line gets cut off {old:day} so pls install {day}, im in {earliest} til {latest}, mob {mobile}", BookInstall]
  - ["Could you do {day}, from {earliest}?", "[day's fine|+day] but not before [11.30|earliest]"]
  - ["[Any access notes|?access_note]?", "yeah [the intercom doesn't work|access_note]. [how long will they be here|?job_length]"]
  - ["The window closes at {old:latest}.", "can we push that to {latest}?"]
  - ["[What date for the install|?day]?", "can't do {not:day}, I'm in Leeds"]
  - ["[What number can they ring|?mobile]?", "will they need to drill through the wall?"]
links: []
