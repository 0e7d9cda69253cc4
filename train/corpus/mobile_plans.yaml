business: mobile phone plans
services:
- name: PlanShop
  description: "Compare and buy SIM plans"
  intents:
  - name: ComparePlans
    description: "Recommend a tariff"
    transactional: false
    required: [data_gb]
    optional: [max_monthly, no_contract]
    offers: [plan]
    say: ["I want a better phone plan", "what have you got with {data_gb} of data", "any SIM deals under {max_monthly}?", "need {data_gb} a month for no more than {max_monthly}"]
    offer: ["Shall I compare plans?"]
  - name: SwitchPlan
    description: "Move a number on to a tariff"
    transactional: true
    required: [plan, msisdn]
    optional: [lines]
    say: ["switch me over", "put {msisdn} on {plan}", "I'll sign up for {plan} with {lines} lines", "change my tariff please"]
    offer: ["Want to switch to it?"]
  slots:
  - name: data_gb
    description: "Monthly data allowance (e.g. 20GB)"
    kind: measure
    values: ["5GB", "10 gigs", "20GB", "50 GB", "100gb", "two gigabytes", "30 gig", "250GB"]
    noun: ["data allowance", "data"]
    ask: ["How much data?", "What allowance do you need?"]
    say: ["about {data_gb}", "I burn through {data_gb} a month", "at least {data_gb}"]
    part: ["with {data_gb}"]
  - name: max_monthly
    description: "Upper limit on the monthly bill"
    kind: money
    values: ["£10", "$25", "15 quid", "40 dollars", "£22", "$60", "thirty pounds", "€18"]
    noun: ["budget", "monthly limit"]
    ask: ["What's your budget?", "Most you'd pay a month?"]
    say: ["no more than {max_monthly}", "{max_monthly} tops", "I can stretch to {max_monthly}"]
    part: ["under {max_monthly}"]
    any: ["price isn't an issue"]
  - name: no_contract
    description: "Exclude plans with a minimum term"
    kind: boolean
    noun: ["no-contract option", "rolling terms"]
    ask: ["Do you want to avoid a contract?", "Rolling monthly only?"]
    yes: ["I don't want to be tied in", "month to month only", "no contracts"]
    no: ["I want a fixed term", "sign me up for 24 months", "I'd rather have a contract"]
    part: ["[with no commitment|no_contract=True]", "[on a contract|no_contract=False]"]
    any: ["contract or rolling, either"]
  - name: plan
    description: "Tariff name"
    kind: item
    values: ["Flex 20", "Max Unlimited", "Essentials", "Family Share", "Go Lite", "Roamer Plus", "Student Saver", "Big Data 100"]
    noun: ["plan", "tariff"]
    ask: ["Which plan?", "Which tariff do you want?"]
    say: ["{plan} please", "I'll go for {plan}", "the {plan} one"]
    part: ["on {plan}"]
    tell: ["{plan} would suit you."]
  - name: msisdn
    description: "Subscriber number"
    kind: phone
    noun: ["mobile number", "number"]
    ask: ["Which number?", "What's your mobile number?"]
    say: ["my number is {msisdn}", "it's for {msisdn}", "{msisdn} is the line"]
    part: ["for {msisdn}"]
  - name: lines
    description: "SIMs on the account"
    kind: count
    range: [1, 5]
    noun: ["number of lines", "SIM count"]
    ask: ["How many lines?", "How many SIMs?"]
    say: ["{lines} lines", "[one for me and one for my wife|lines=2]", "we need {lines} sims"]
    part: ["with {lines} lines"]
    any: ["any number of lines"]
  - name: setup_fee
    description: "One-off charge"
    kind: money
    noun: ["setup fee", "upfront cost"]
    query: ["anything to pay upfront?", "is there an activation fee"]
    tell: ["There's a one-off {setup_fee}."]
  exchanges:
  - ["", "paying {old:max_monthly} atm which is a joke. want {data_gb} for {max_monthly} max, [no lock in|no_contract=True]", ComparePlans]
  - ["{plan} includes 5G, unlimited texts and 6 months of cloud backup.", "[ok that one|+plan], switch {msisdn}", SwitchPlan]
  - ["I'd suggest {old:plan}.", "I'm on {not:plan} already and hate it, anything else"]
  - ["Looking under {old:max_monthly}.", "[ignore the budget|-max_monthly], work's paying now"]
  - ["[How much data|?data_gb]?", "no idea, is that the wifi thing"]
  - ["So {old:lines} lines.", "{lines}. and [what's due today|?setup_fee]"]
- name: roaming
  description: "Travel add-ons for using a phone abroad"
  intents:
  - name: add_pass
    description: "Add a roaming pass"
    transactional: true
    required: [num, countries, from, to]
    optional: [cap]
    say: ["I need roaming", "going to {countries} from {from} to {to}, sort my phone out", "add a travel pass to {num}", "make my phone work in {countries}"]
    offer: ["Need a roaming pass?"]
  slots:
  - name: num
    kind: phone
    noun: ["number", "line"]
    ask: ["Which line?", "For which number?"]
    say: ["on {num}", "my cell, {num}", "number's {num}"]
    part: ["on {num}"]
  - name: countries
    description: "where"
    kind: city.destination
    list: true
    values: ["Spain", "Japan", "Mexico", "Turkey", "New Zealand", "Morocco", "the USA", "Vietnam", "Switzerland"]
    noun: ["countries", "destination"]
    ask: ["Where are you going?", "Which countries?"]
    say: ["I'm off to {countries}", "{countries} then {also:countries}", "visiting {countries}"]
    part: ["for {countries}"]
  - name: from
    kind: date.start
    noun: ["start date", "first day"]
    ask: ["When do you leave?", "Start when?"]
    say: ["I leave {from}", "start it {from}", "I get there {from}"]
    part: ["from {from}"]
  - name: to
    kind: date.end
    noun: ["end date", "last day"]
    ask: ["When are you back?", "End when?"]
    say: ["back {to}", "stop it {to}", "I come home {to}"]
    part: ["until {to}"]
  - name: cap
    description: "spend limit"
    kind: money
    noun: ["spending cap", "limit"]
    ask: ["Want a spending cap?", "What limit shall I set?"]
    say: ["cap it at {cap}", "cut me off at {cap}", "don't let it go over {cap}"]
    part: ["capped at {cap}"]
    any: ["any cap, I don't mind"]
  - name: rate
    description: "per day"
    kind: money
    noun: ["daily rate", "price"]
    query: ["how much a day?", "what's the daily charge"]
    tell: ["It's {rate} a day."]
  exchanges:
  - ["", "got stung for $300 last year. need roaming in {countries} and {also:countries}, home {to}, leaving {from}, cap {cap}", add_pass]
  - ["[Which line|?num]?", "[the one we just switched|^num]"]
  - ["Most travellers set a cap of {cap}.", "[do that|+cap]"]
  - ["Runs {old:from} to {old:to}.", "start's right but I'm back {to}"]
  - ["[Where are you going|?countries]?", "{countries}. was meant to be {old:countries} but plans changed"]
  - ["All set.", "wait [remove the cap|-cap], I need it for work"]
- name: "Handset Repair"
  description: "Phone repairs in store"
  intents:
  - name: "Book Repair"
    description: "Reserve a repair slot"
    transactional: true
    required: [Handset, Damage, "Visit Day"]
    optional: ["Contact Number", "Backed Up"]
    say: ["my phone's broken", "can you fix {Damage} on my {Handset}?", "book a repair for {Visit Day}", "need my {Handset} mended"]
    offer: ["Shall I book a repair?"]
  slots:
  - name: Handset
    description: "Model of the phone."
    kind: item
    values: ["iPhone 13", "Galaxy S22", "Pixel 7a", "iPhone SE", "Moto G54", "OnePlus 9", "Xperia 10", "Fairphone 4"]
    noun: ["model", "handset"]
    ask: ["Which phone is it?", "What model?"]
    say: ["it's the {Handset}", "an old {Handset}", "{Handset} in black"]
    part: ["on my {Handset}"]
  - name: Damage
    description: "The part that needs repair."
    kind: category
    choices: {"Screen": ["a cracked screen", "smashed glass", "a dead display"], "Battery": ["a dying battery", "a battery that won't last"], "Port": ["a loose charging socket", "a broken charge port"], "Liquid": ["water damage", "a dunk in the sink"]}
    noun: ["damage", "fault"]
    ask: ["What's wrong with it?", "What needs fixing?"]
    say: ["it's had {Damage}", "the problem is {Damage}", "{Damage} sadly"]
    part: ["for {Damage}"]
  - name: "Visit Day"
    description: "The day it is brought in."
    kind: date
    noun: ["day", "visit date"]
    ask: ["When can you come in?", "Which day?"]
    say: ["I'll come {Visit Day}", "I'm in town {Visit Day}", "{Visit Day} is good"]
    part: ["{Visit Day}"]
  - name: "Contact Number"
    description: "A number for updates."
    kind: phone
    noun: ["contact number", "number for updates"]
    ask: ["How can we reach you?", "Number for updates?"]
    say: ["ring me on {Contact Number}", "try {Contact Number}", "landline is {Contact Number}"]
    part: ["updates to {Contact Number}"]
    any: ["any number on my account"]
  - name: "Backed Up"
    description: "Whether the data has been saved."
    kind: boolean
    noun: ["backup", "backup status"]
    ask: ["Is it backed up?", "Have you saved your data?"]
    yes: ["everything's in the cloud", "I backed it up last night", "data's all saved"]
    no: ["nothing's backed up", "I never did a backup", "my photos are only on the phone"]
    part: ["[all backed up|Backed Up=True]"]
    any: ["backup doesn't matter to me"]
  - name: "Repair Time"
    description: "How long the work takes."
    kind: duration
    noun: ["repair time", "turnaround"]
    query: ["how long will I be without it?", "how long's it take"]
    tell: ["It takes about {Repair Time}."]
  exchanges:
  - ["", "dropped my {Handset} down 2 flights of stairs, now it's got {Damage}. can i come {Visit Day}", "Book Repair"]
  - ["[Is it backed up|?Backed Up]? We can't guarantee data.", "[erm no|Backed Up=False]"]
  - ["The part arrives soon, so {Visit Day} is the first day we can do it.", "[k|+Visit Day]"]
  - ["An {old:Handset}?", "that's what I'm typing on. broken one is the {Handset}"]
  - ["[When can you come in|?Visit Day]?", "not {not:Visit Day}. [how long does it take|?Repair Time]"]
  - ["[Number for updates|?Contact Number]?", "[same mobile as before|^Contact Number]"]
links:
- "PlanShop.msisdn -> roaming.num"
- "roaming.num -> PlanShop.msisdn"
- "PlanShop.msisdn -> Handset Repair.Contact Number"
