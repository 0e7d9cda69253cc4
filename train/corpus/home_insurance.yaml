business: home insurance
services:
- name: homeCoverQuotes
  description: "Quotes and new policies for buildings and contents"
  intents:
  - name: getQuote
    description: "Price a policy"
    transactional: false
    required: [riskPostcode, coverType]
    optional: [contentsValue, excess]
    offers: [product, premium]
    say: ["I need home insurance", "quote me for {coverType} at {riskPostcode}", "how much to insure {contentsValue} worth of stuff", "my renewal's shot up, can you beat it?"]
    offer: ["Would you like a quote?"]
  - name: buyPolicy
    description: "Start cover"
    transactional: true
    required: [product, inceptionDate]
    say: ["I'll take the policy", "start {product} from {inceptionDate}", "get me covered from {inceptionDate}", "sign me up to {product}"]
    offer: ["Shall I start the cover?"]
  slots:
  - name: riskPostcode
    description: "Postcode of the insured property"
    kind: postcode
    noun: ["postcode", "zip code"]
    ask: ["What's the property's postcode?", "Which zip is it in?"]
    say: ["the house is in {riskPostcode}", "postcode {riskPostcode}", "it's {riskPostcode}"]
    part: ["at {riskPostcode}"]
  - name: coverType
    description: "Scope of cover"
    kind: category
    choices: {"buildings": ["buildings only", "just the structure"], "contents": ["contents only", "just my belongings"], "combined": ["buildings and contents", "the house and everything in it"]}
    noun: ["cover type", "kind of cover"]
    ask: ["Buildings, contents or both?", "What should be covered?"]
    say: ["{coverType} please", "I want to cover {coverType}", "it's for {coverType}"]
    part: ["for {coverType}"]
  - name: contentsValue
    description: "Replacement value of belongings"
    kind: money
    values: ["£20,000", "$50,000", "35k", "ten grand", "£75,000", "$15,000", "60 thousand", "$100k"]
    noun: ["contents value", "sum insured"]
    ask: ["What are your belongings worth?", "How much contents cover?"]
    say: ["our things are worth about {contentsValue}", "insure the contents for {contentsValue}", "replacing everything would cost {contentsValue}"]
    part: ["with contents of {contentsValue}"]
    any: ["any contents limit is fine"]
  - name: excess
    description: "Amount paid by the customer per claim (deductible)"
    kind: money
    values: ["£100", "$500", "£250", "$1,000", "300 quid", "750 dollars", "£50", "$200"]
    noun: ["excess", "deductible"]
    ask: ["What excess do you want?", "How high a deductible?"]
    say: ["{excess} excess", "I'd pay the first {excess}", "set the deductible at {excess}"]
    part: ["with a {excess} excess"]
    any: ["don't care about the excess"]
  - name: product
    description: "Policy name"
    kind: item
    values: ["HomeSure Silver", "Nest Essential", "Hearth Premier", "Renter Basic", "Castle Gold", "SafeKeep Plus", "Brick and Beam", "Haven Complete"]
    noun: ["policy", "product"]
    ask: ["Which policy?", "Which product would you like?"]
    say: ["{product} please", "let's go with {product}", "I liked {product}"]
    part: ["on {product}"]
    tell: ["I recommend {product}."]
  - name: inceptionDate
    description: "First day of cover"
    kind: date.start
    noun: ["start date", "first day of cover"]
    ask: ["When should cover start?", "From what date?"]
    say: ["start it {inceptionDate}", "I need cover from {inceptionDate}", "begin {inceptionDate}"]
    part: ["from {inceptionDate}"]
  - name: premium
    description: "Monthly price"
    kind: money
    noun: ["premium", "monthly price"]
    query: ["what's the premium?", "how much a month"]
    tell: ["The premium is {premium}."]
  exchanges:
  - ["", "1930s semi, {riskPostcode}, no claims in 6 yrs. want {coverType}, stuff's worth {contentsValue}, excess {excess}", getQuote]
  - ["{product} includes accidental damage and a 24 hour helpline.", "[That'll do|+product]. Start it {inceptionDate}.", buyPolicy]
  - ["That's with an excess of {old:excess}.", "what if I make it {excess}"]
  - ["[What are your belongings worth|?contentsValue]?", "the house was £240,000 but contents maybe {contentsValue}"]
  - ["There's {old:product}.", "reviews for {not:product} are awful, not that"]
  - ["Anything else?", "[forget the excess I picked|-excess] and tell me [the monthly price|?premium]"]
- name: claims_intake
  description: "Report loss or damage"
  intents:
  - name: file_claim
    description: "Open a new claim"
    transactional: true
    required: [policy_no, peril, loss_date]
    optional: [damaged_items, uninhabitable, inspect_on]
    say: ["I need to make a claim", "we had {peril} {loss_date}", "claiming on policy {policy_no} for {damaged_items}", "want to report {peril}"]
    offer: ["Do you want to open a claim?"]
  slots:
  - name: policy_no
    description: "What is the policy number?"
    kind: code
    noun: ["policy number", "policy ref"]
    ask: ["Your policy number?", "Which policy is it?"]
    say: ["policy {policy_no}", "the letter says {policy_no}", "it's {policy_no}"]
    part: ["under {policy_no}"]
  - name: peril
    description: "What caused the loss?"
    kind: category
    choices: {"water": ["a burst pipe", "a leak from upstairs"], "theft": ["a break-in", "a burglary"], "fire": ["a kitchen fire", "a blaze"], "storm": ["storm damage", "a gale"]}
    noun: ["cause", "type of incident"]
    ask: ["What happened?", "What caused it?"]
    say: ["it was {peril}", "we've had {peril}", "came home to {peril}"]
    part: ["after {peril}"]
  - name: loss_date
    description: "When did it happen?"
    kind: date
    values: ["yesterday", "last night", "last Tuesday", "March 2nd", "two days ago", "the 14th", "this morning", "9 November"]
    noun: ["incident date", "date of loss"]
    ask: ["When did it happen?", "What date was that?"]
    say: ["it happened {loss_date}", "{loss_date} while we were out", "that was {loss_date}"]
    part: ["which happened {loss_date}"]
  - name: damaged_items
    description: "What was lost or damaged?"
    kind: item
    list: true
    values: ["the hall carpet", "my laptop", "the kitchen ceiling", "a gold ring", "the sofa", "the TV", "two fence panels", "the fridge freezer"]
    noun: ["damaged items", "losses"]
    ask: ["What was affected?", "What are you claiming for?"]
    say: ["we lost {damaged_items}", "{damaged_items} and {also:damaged_items}", "I'm claiming for {damaged_items}"]
    part: ["including {damaged_items}"]
    any: ["list whichever items the assessor finds"]
  - name: uninhabitable
    description: "Is the home unfit to live in?"
    kind: boolean
    noun: ["habitability", "living situation"]
    ask: ["Is the home unfit to live in?", "Have you had to move out?"]
    yes: ["we can't stay there", "had to move in with my sister", "the place is unlivable"]
    no: ["we can still live here", "it's habitable", "no need to move out"]
    part: ["[and we can't live there|uninhabitable=True]"]
    any: ["record it either way, livable or not"]
  - name: inspect_on
    description: "When can an assessor visit?"
    kind: date
    noun: ["inspection day", "assessor visit"]
    ask: ["When can the assessor come?", "Which day for the inspection?"]
    say: ["send the assessor {inspect_on}", "I'm home {inspect_on} for a visit", "they can inspect {inspect_on}"]
    part: ["with an inspection {inspect_on}"]
    any: ["assessor can come any day"]
  - name: handler
    description: "Who manages the claim?"
    kind: person.other
    noun: ["claim handler", "case manager"]
    query: ["who's dealing with it?", "who do I ask for"]
    tell: ["Your handler is {handler}."]
  exchanges:
  - ["", "Awful week. We had {peril} {loss_date} and lost {damaged_items} and {also:damaged_items}. Policy {policy_no}. Could someone come and look {inspect_on}?", file_claim]
  - ["I'm so sorry to hear that. [Have you had to move out|?uninhabitable]?", "[no we're managing|uninhabitable=False]"]
  - ["An assessor is in your area {inspect_on}.", "[yes please send them|+inspect_on]"]
  - ["So it happened {old:loss_date}.", "no that's when I noticed. it happened {loss_date}"]
  - ["[Policy number|?policy_no]?", "will this put my premium up??"]
  - ["Logged.", "[cancel the inspection date|-inspect_on] for now. [who's my contact|?handler]"]
links:
