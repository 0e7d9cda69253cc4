business: egg farm wholesale
services:
- name: egg_orders
  description: "Trade orders of eggs direct from the farm"
  intents:
  - name: order_eggs
    description: "Place a one-off trade order"
    transactional: true
    required: [eggs_per_box, boxes, grade]
    optional: [delivery_day, laid_after]
    say: ["I want to order eggs", "send us {boxes} boxes of {eggs_per_box}", "need {grade} eggs for the shop"]
    offer: ["Shall I put an egg order through?"]
  slots:
  - name: eggs_per_box
    description: "Pack size"
    kind: count
    choices: {"6": ["6", "six"], "10": ["10", "ten"], "12": ["12", "twelve"], "18": ["18", "eighteen"], "30": ["30", "thirty"]}
    noun: ["pack size", "box size"]
    ask: ["How many eggs to a box?", "What pack size?"]
    say: ["{eggs_per_box} in each", "the {eggs_per_box}-egg packs", "pack them [by the dozen|eggs_per_box=12]"]
    part: ["{eggs_per_box} to a box"]
    any: ["any pack size"]
  - name: boxes
    description: "Number of packs ordered"
    kind: count
    values: ["6", "ten", "12", "18", "30", "twenty", "45", "eight", "60", "five", "150"]
    noun: ["number of boxes", "quantity"]
    ask: ["How many boxes?", "How many packs do you want?"]
    say: ["{boxes} boxes", "we'll take {boxes} cartons"]
    part: ["{boxes} packs"]
  - name: grade
    description: "Egg size"
    kind: category
    choices: {"S": ["small", "pullet"], "M": ["medium"], "L": ["large"], "XL": ["extra large", "jumbo"]}
    noun: ["egg size", "grade"]
    ask: ["What size eggs?", "Which grade?"]
    say: ["{grade} ones", "make them {grade}"]
    part: ["all {grade}"]
    any: ["any grade will do"]
  - name: laid_after
    description: "Oldest acceptable lay date"
    kind: date
    values: ["yesterday", "last Monday", "the 3rd", "March 9th", "last Friday", "the 14th", "June 2", "Sunday", "the 20th", "October 5th"]
    noun: ["lay date", "earliest lay date"]
    ask: ["Oldest lay date you'd accept?", "Laid since when?"]
    say: ["nothing laid before {laid_after}", "only eggs gathered since {laid_after}"]
    part: ["laid {laid_after} or later"]
    any: ["lay date doesn't matter"]
  - name: delivery_day
    description: "When the van brings them"
    kind: date
    noun: ["delivery day", "drop date"]
    ask: ["When do you want them?", "Delivery day?"]
    say: ["bring them {delivery_day}", "I need them here {delivery_day}"]
    part: ["arriving {delivery_day}"]
  - name: box_price
    kind: money
    values: ["£1.80", "$3.40", "£2.25", "$4", "£5.10", "$2.95", "£3", "$6.50", "2 euros", "£4.45"]
    noun: ["price per box", "box price"]
    query: ["what are they a box?", "price?"]
    tell: ["They're {box_price} a box."]
  exchanges:
  - ["", "morning, eggs please, {boxes} x {eggs_per_box}-packs, {grade}", order_eggs]
  - ["", "We require eggs in trays of {eggs_per_box}. Kindly send {boxes} trays {delivery_day}.", order_eggs]
  - ["[How many boxes|?boxes]?", "{boxes}"]
  - ["[How many eggs to a box|?eggs_per_box]?", "{eggs_per_box}"]
  - ["[How many packs do you want|?boxes]?", "depends, I'd want the ones holding {eggs_per_box}. [how much are they|?box_price]"]
  - ["[What pack size|?eggs_per_box]?", "[whatever's going|*eggs_per_box], just make it {boxes} packs"]
  - ["Our 4000 hens are all free range. What can I get you?", "{boxes} [half-dozens|eggs_per_box=6] of the {grade}", order_eggs]
  - ["That's {old:boxes} boxes of {old:eggs_per_box}.", "same number of boxes but {eggs_per_box} in each"]
  - ["That's {old:boxes} boxes of {old:eggs_per_box}.", "size is right, I need {boxes} of them though"]
  - ["[Delivery day|?delivery_day]?", "{delivery_day}"]
  - ["[Laid since when|?laid_after]?", "{laid_after}"]
  - ["[When do you want them|?delivery_day]?", "I'll get back to you. they're for poaching so none older than {laid_after}"]
  - ["The van passes you {delivery_day}.", "[grand|+delivery_day], and {grade} this time"]
  - ["[Which grade|?grade]?", "not {not:grade}, customers moaned"]
  - ["Laid after {old:laid_after}, noted.", "actually they're for boiling, [forget the lay date|-laid_after]"]
- name: EggStandingOrder
  description: "Manage a weekly egg delivery"
  intents:
  - name: PauseDeliveries
    description: "Suspend deliveries for a while"
    transactional: true
    required: [Account, PauseOn, ResumeOn]
    optional: [Tel]
    say: ["we need to pause our eggs", "hold deliveries until {ResumeOn}", "suspend the weekly order as of {PauseOn}"]
    offer: ["Shall I pause it?"]
  - name: MoveDeliveryDay
    description: "Switch the weekday of the regular drop"
    transactional: true
    required: [Account, OldWeekday, NewWeekday]
    say: ["I'd like to change our regular day", "move our weekly drop to {NewWeekday}"]
    offer: ["Want to change your regular day?"]
  slots:
  - name: NewWeekday
    description: "Weekday wanted in future"
    kind: category
    choices: {"Mon": ["Mondays"], "Tue": ["Tuesdays", "tues"], "Wed": ["Wednesdays"], "Thu": ["Thursdays", "thurs"], "Fri": ["Fridays"]}
    noun: ["new day", "preferred weekday"]
    ask: ["Which day would suit better?", "New day?"]
    say: ["{NewWeekday} would be better", "from now on come {NewWeekday}"]
    part: ["over to {NewWeekday}"]
  - name: OldWeekday
    description: "Weekday delivered at present"
    kind: category
    choices: {"Mon": ["Mondays"], "Tue": ["Tuesdays", "tues"], "Wed": ["Wednesdays"], "Thu": ["Thursdays", "thurs"], "Fri": ["Fridays"]}
    noun: ["current day", "usual weekday"]
    ask: ["Which day do we come now?", "Current day?"]
    say: ["you've been coming {OldWeekday}", "we normally get them {OldWeekday}"]
    part: ["instead of {OldWeekday}"]
  - name: PauseOn
    description: "Date deliveries stop"
    kind: date.start
    noun: ["stop date", "start of the pause"]
    ask: ["When should we stop?", "Pause from when?"]
    say: ["we shut {PauseOn}", "no more eggs from {PauseOn}"]
    part: ["from {PauseOn}"]
  - name: ResumeOn
    description: "Date deliveries start again"
    kind: date.end
    noun: ["restart date", "end of the pause"]
    ask: ["When should we restart?", "Resume when?"]
    say: ["we reopen {ResumeOn}", "start up again {ResumeOn}"]
    part: ["until {ResumeOn}"]
  - name: Account
    description: "Trade account reference"
    kind: code
    noun: ["account number", "account ref"]
    ask: ["Account number?", "What's the ref on your invoice?"]
    say: ["account {Account}", "invoice says {Account}"]
    part: ["on account {Account}"]
  - name: Tel
    kind: phone
    noun: ["phone", "contact number"]
    ask: ["Contact number?", "Where can we ring you?"]
    say: ["call {Tel}", "the shop line is {Tel}"]
    part: ["tel {Tel}"]
  exchanges:
  - ["", "kitchen refit, so pause the eggs. back in business {ResumeOn}", PauseDeliveries]
  - ["", "can we have our regular drop {NewWeekday} rather than {OldWeekday}", MoveDeliveryDay]
  - ["", "{OldWeekday} don't work for us any more, change the day pls", MoveDeliveryDay]
  - ["[Current day|?OldWeekday]?", "{OldWeekday}"]
  - ["[Which day would suit better|?NewWeekday]?", "{NewWeekday}"]
  - ["[Which day do we come now|?OldWeekday]?", "you tell me, it's never the same! I want {NewWeekday}"]
  - ["[Pause from when|?PauseOn]?", "{PauseOn}"]
  - ["No charge for breaks under 6 weeks. [Resume when|?ResumeOn]?", "{ResumeOn} all being well"]
  - ["[When should we restart|?ResumeOn]?", "god knows. we close our doors {PauseOn}"]
  - ["Which dates?", "start again {ResumeOn}, having stopped {PauseOn}"]
  - ["[Account number|?Account]?", "no clue, our phone's {Tel}"]
  - ["[Contact number|?Tel]?", "{Tel}, acct {Account}"]
  - ["[What's the ref on your invoice|?Account]?", "{Account}"]
  - ["Restarting {old:ResumeOn}.", "builders overran, {ResumeOn} now"]
  - ["We're in your area {NewWeekday}.", "[that'll do nicely|+NewWeekday]"]
