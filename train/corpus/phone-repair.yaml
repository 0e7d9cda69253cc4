business: phone repair
services:
- name: "fixmyphone"
  description: "walk-in phone and tablet repairs"
  intents:
  - name: "repair"
    description: "book a device in"
    transactional: true
    required: ["model", "issues", "dropoff"]
    optional: ["oem", "callback"]
    say: ["my phone's broken", "{model} with {issues}, can you fix it", "can I bring my {model} in {dropoff}", "need a repair for {issues}"]
    offer: ["Want to book it in?"]
  slots:
  - name: "model"
    description: "handset"
    kind: "item"
    values: ["iPhone 13", "Galaxy S22", "Pixel 7a", "iPad mini", "OnePlus 9 Pro", "Moto G54", "Xperia 10", "Fairphone 4", "iPhone SE"]
    noun: ["model", "handset"]
    ask: ["Which model?", "What phone is it?"]
    say: ["it's the {model}", "I have the {model}", "{model}, the blue one"]
    part: ["on my {model}"]
  - name: "issues"
    description: "symptoms"
    kind: "text"
    list: true
    values: ["cracked screen", "dead battery", "water damage", "no sound", "loose charging port", "blurry camera", "stuck power button", "boot loop", "green lines"]
    noun: ["issues", "symptoms"]
    ask: ["What's wrong with it?", "What are the symptoms?"]
    say: ["main thing is {issues}", "{issues} and {also:issues}", "I'm dealing with {issues}"]
    part: ["with {issues}"]
  - name: "dropoff"
    description: "day it comes in"
    kind: "date"
    noun: ["drop-off day", "day"]
    ask: ["When can you bring it in?", "Drop-off day?"]
    say: ["I'll bring it {dropoff}", "can swing by {dropoff}", "dropping it off {dropoff}"]
    part: ["dropped off {dropoff}"]
  - name: "oem"
    description: "genuine parts only"
    kind: "boolean"
    noun: ["genuine parts", "parts choice"]
    ask: ["Genuine parts only?", "Must parts be original?"]
    yes: ["original parts only", "no knockoffs", "I want the manufacturer's parts"]
    no: ["aftermarket is what I want", "use the cheap copy", "third party parts please"]
    part: ["[with genuine parts|oem=True]", "[with aftermarket parts|oem=False]"]
    any: ["any parts as long as it works"]
  - name: "callback"
    description: "another number to reach the owner"
    kind: "phone"
    noun: ["callback number", "other number"]
    ask: ["Another number we can call?", "How do we reach you meanwhile?"]
    say: ["call my landline {callback}", "use my wife's, {callback}", "ring {callback} when it's done"]
    part: ["call {callback} when ready"]
  - name: "est"
    description: "estimate"
    kind: "money"
    noun: ["estimate", "cost"]
    query: ["ballpark price?", "what's it going to cost me"]
    tell: ["Around {est}."]
  exchanges:
  - ["", "dropped my {model} down 2 flights of stairs, {issues} + {also:issues}. can i come {dropoff}", "repair"]
  - ["[What phone is it?|?model]", "typing this on my {old:model}, the broken one is the {model}"]
  - ["[Genuine parts only?|?oem]", "[nah cheapest copy|oem=False]. [how much|?est]"]
  - ["We'll ring {old:callback}.", "duh thats the broken phone. {callback}"]
  - ["The part comes in {dropoff}, so bring it then?", "[k|+dropoff]"]
  - ["[When can you bring it in?|?dropoff]", "will i lose my photos"]
- name: "DeviceTradeIn"
  description: "Sell a used handset to the shop."
  intents:
  - name: "ValueDevice"
    description: "Get an indicative offer."
    transactional: false
    required: ["DeviceModel", "Condition"]
    optional: ["Storage"]
    offers: ["OfferAmount"]
    say: ["what's my old phone worth", "how much for a {DeviceModel}, {Condition}", "value my {Storage} {DeviceModel}", "thinking of trading in"]
  - name: "SellDevice"
    description: "Accept and get a postage pack."
    transactional: true
    required: ["DeviceModel", "IMEI", "LabelEmail"]
    optional: ["Unlocked"]
    say: ["I'll sell it", "send me the label at {LabelEmail}", "trade in my {DeviceModel}", "let's do the trade, IMEI {IMEI}"]
    offer: ["Would you like to sell it to us?"]
  slots:
  - name: "DeviceModel"
    description: "Make and model."
    kind: "item"
    values: ["iPhone 11", "Galaxy A53", "Pixel 6", "iPhone 14 Pro", "Redmi Note 12", "Galaxy Z Flip", "Nokia G22", "iPad Air"]
    noun: ["device", "model"]
    ask: ["Which device?", "What are you selling?"]
    say: ["my old {DeviceModel}", "I'm selling the {DeviceModel}", "it's the {DeviceModel}"]
    part: ["for my {DeviceModel}"]
  - name: "Condition"
    description: "Cosmetic grade."
    kind: "category"
    choices: {"A": ["like new", "mint", "spotless"], "B": ["lightly scuffed", "a bit worn"], "C": ["badly scratched", "dented"], "Faulty": ["not turning on", "completely dead"]}
    noun: ["condition", "grade"]
    ask: ["What condition is it in?", "How does it look?"]
    say: ["it's {Condition}", "I'd say {Condition}", "honestly it's {Condition}"]
    part: ["which is {Condition}"]
  - name: "Storage"
    description: "Capacity in GB."
    kind: "category"
    choices: {"64": ["64GB", "64 gig"], "128": ["128GB", "128 gigs"], "256": ["256 GB", "256 gig"], "1024": ["1TB", "one terabyte"]}
    noun: ["storage", "capacity"]
    ask: ["How much storage?", "What capacity?"]
    say: ["it's the {Storage} version", "{Storage} of storage", "settings says {Storage}"]
    part: ["with {Storage}"]
    any: ["quote me for any capacity"]
  - name: "IMEI"
    description: "Handset identifier, e.g. from dialling *#06#."
    kind: "code"
    values: ["356938035643809", "49-015420-323751-8", "861234050098712", "352099001761481", "01 326300 774120 5", "359881030314356", "867530912004455", "354407118822093"]
    noun: ["IMEI", "serial"]
    ask: ["What's the IMEI?", "Can you give me the IMEI?"]
    say: ["IMEI is {IMEI}", "it shows {IMEI}", "the box says {IMEI}"]
    part: ["IMEI {IMEI}"]
  - name: "LabelEmail"
    description: "Where the label is sent."
    kind: "email"
    noun: ["email", "email address"]
    ask: ["Where do we send the label?", "Your email?"]
    say: ["label to {LabelEmail}", "{LabelEmail} is best", "email me at {LabelEmail}"]
    part: ["label to {LabelEmail}"]
  - name: "Unlocked"
    description: "Not tied to a carrier."
    kind: "boolean"
    noun: ["network lock", "unlock status"]
    ask: ["Is it unlocked?", "Does it work on any network?"]
    yes: ["it's unlocked", "sim free", "takes any sim"]
    no: ["it's locked to my carrier", "only works on one network", "never had it unlocked"]
    part: ["[sim free|Unlocked=True]", "[carrier locked|Unlocked=False]"]
  - name: "OfferAmount"
    description: "What the shop will pay."
    kind: "money"
    noun: ["offer", "trade-in value"]
    query: ["what would you give me?", "what was the offer again"]
    tell: ["We can offer {OfferAmount}."]
  exchanges:
  - ["", "paid 900 for this {DeviceModel} 3 yrs ago, {Storage}, {Condition}. worth anything?", "ValueDevice"]
  - ["[Which device?|?DeviceModel]", "[the one i was gonna get fixed|^DeviceModel]"]
  - ["Graded as {old:Condition}.", "just took the case off and um. its {Condition}"]
  - ["We'd pay within 2 days of getting it.", "alright sell it. {IMEI}, {LabelEmail}, [works with any sim|Unlocked=True]", "SellDevice"]
  - ["I've put {old:Storage}.", "[dont put that|-Storage] im not actually sure"]
  - ["[What's the IMEI?|?IMEI]", "the what"]
links:
- "fixmyphone.model -> DeviceTradeIn.DeviceModel"
- "DeviceTradeIn.DeviceModel -> fixmyphone.model"
