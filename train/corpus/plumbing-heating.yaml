business: plumbing and heating
services:
- name: "PlumberCallout"
  description: "Get a plumber out to a leak, blockage or other fault"
  intents:
  - name: "FindPlumber"
    description: "Which plumbers cover the area?"
    transactional: false
    required: ["postcode"]
    optional: ["emergency"]
    offers: ["firm", "calloutFee"]
    say: ["I need a plumber", "who covers {postcode}?", "know any plumbers near {postcode}, [it's urgent|emergency=True]", "find me someone who does pipes"]
  - name: "SendPlumber"
    description: "Book a visit"
    transactional: true
    required: ["firm", "fault", "visitDate"]
    optional: ["arrival", "emergency"]
    say: ["get {firm} out {visitDate}", "book them in", "send someone for the {fault}", "can they come {visitDate} at {arrival} to look at the {fault}"]
    offer: ["Shall I send them out?"]
  slots:
  - name: "postcode"
    description: "Where is the property?"
    kind: "postcode"
    noun: ["postcode", "zip"]
    ask: ["What's your postcode?", "Which zip code is the house in?"]
    say: ["we're in {postcode}", "postcode {postcode}", "the flat's at {postcode}"]
    part: ["around {postcode}"]
  - name: "firm"
    description: "Which company will attend?"
    kind: "venue"
    values: ["Drip Stop Ltd", "Okafor & Sons", "AquaFix", "Pipe Dreams", "Mainline Plumbing", "U-Bend Brothers", "A1 Drains", "Copper Kettle Services"]
    noun: ["firm", "plumber"]
    ask: ["Which firm do you want?", "Do you have a plumber in mind?"]
    say: ["use {firm}", "{firm} did a good job before so them", "I'd like {firm}"]
    part: ["with {firm}"]
    tell: ["{firm} works in your area.", "I'd suggest {firm}."]
  - name: "fault"
    description: "What is wrong?"
    kind: "text"
    values: ["dripping tap", "blocked toilet", "burst pipe", "leak under the sink", "low water pressure", "slow shower drain", "banging pipes", "overflowing cistern"]
    noun: ["fault", "problem"]
    ask: ["What's the trouble?", "What needs fixing?"]
    say: ["we've got a problem with the {fault}", "it's about the {fault}", "{fault}, again"]
    part: ["for the {fault}"]
  - name: "visitDate"
    description: "What day should they come?"
    kind: "date"
    noun: ["visit day", "date"]
    ask: ["What day?", "When can you let them in?"]
    say: ["have them come {visitDate}", "I can be there {visitDate}", "{visitDate} if poss"]
    part: ["for {visitDate}"]
  - name: "arrival"
    description: "At what time?"
    kind: "time"
    noun: ["arrival time", "time"]
    ask: ["What time?", "When should they arrive?"]
    say: ["about {arrival}", "tell them {arrival}", "I'll be back for {arrival}"]
    part: ["at {arrival}"]
    any: ["I'm in all day so any time"]
  - name: "emergency"
    description: "Is it an emergency?"
    kind: "boolean"
    noun: ["emergency status", "urgency"]
    ask: ["Is it an emergency?", "Is this urgent?"]
    yes: ["it's an emergency", "water's coming through the ceiling, hurry", "this really can't wait"]
    no: ["it's not urgent", "it can wait, I've put a bucket under", "just a routine job"]
    part: ["[as an emergency|emergency=True]", "[no rush|emergency=False]"]
  - name: "calloutFee"
    description: "What do they charge to attend?"
    kind: "money"
    noun: ["call-out fee", "charge"]
    query: ["what's their call out?", "what do they charge just to turn up"]
    tell: ["The call-out is {calloutFee}."]
  exchanges:
  - ["", "HELP kitchen is flooding need a plumber [right now|emergency=True] {postcode}", "FindPlumber"]
  - ["{firm} has 4.8 stars from 212 jobs and has been going since 1994.", "[they'll do|+firm]. book them {visitDate} for the {fault}", "SendPlumber"]
  - ["How about {old:firm}?", "god no not {not:firm}, cowboys"]
  - ["[What's wrong?|?fault]", "thought it was the {old:fault} but its really the {fault}"]
  - ["They'll be there at {old:arrival}.", "actually [forget the time|-arrival] i need to ask my wife"]
  - ["[What day?|?visitDate]", "it started on Tuesday. could they do {visitDate}, or failing that {also:visitDate}"]
- name: "boiler_care"
  description: "Annual boiler servicing and landlord gas safety checks"
  intents:
  - name: "book_boiler_service"
    transactional: true
    required: ["boiler_make", "fuel", "service_date", "property_postcode"]
    optional: ["tenant_name", "landlord_name"]
    say: ["boiler's due its service", "can you service a {boiler_make} {service_date}", "I need my {fuel} boiler checked over", "annual check please, at {property_postcode}"]
    offer: ["Want the boiler serviced as well?"]
  slots:
  - name: "boiler_make"
    description: "manufacturer"
    kind: "item"
    values: ["Worcester Bosch", "Vaillant", "Baxi", "Ideal Logic", "Viessmann", "Glow-worm", "Navien", "Potterton"]
    noun: ["make", "boiler brand"]
    ask: ["What make is it?", "Which brand is on the front?"]
    say: ["it's a {boiler_make}", "says {boiler_make} on the panel", "an ancient {boiler_make}"]
    part: ["on my {boiler_make}"]
  - name: "fuel"
    kind: "category"
    choices: {"Natural gas": ["mains gas", "natural gas"], "Oil": ["oil", "kerosene"], "LPG": ["propane", "bottled gas"], "Electric": ["electric"]}
    noun: ["fuel", "fuel type"]
    ask: ["What does it run on?", "Which fuel?"]
    say: ["runs on {fuel}", "we're on {fuel} out here", "{fuel} system"]
    part: ["running on {fuel}"]
  - name: "service_date"
    description: "day of the engineer's visit"
    kind: "date"
    noun: ["service date", "day"]
    ask: ["When shall the engineer come?", "Which date?"]
    say: ["do it {service_date}", "{service_date} suits", "send the engineer {service_date}"]
    part: ["on {service_date}"]
  - name: "property_postcode"
    kind: "postcode"
    noun: ["postcode", "property postcode"]
    ask: ["Postcode of the property?", "Where is the boiler?"]
    say: ["the house is in {property_postcode}", "it's {property_postcode}", "property postcode is {property_postcode}"]
    part: ["at {property_postcode}"]
  - name: "tenant_name"
    description: "occupant who gives access"
    kind: "person.other"
    noun: ["tenant", "occupant"]
    ask: ["Who lives there?", "Who will let us in?"]
    say: ["my tenant is {tenant_name}", "{tenant_name} will let you in", "it's rented to {tenant_name}"]
    part: ["with {tenant_name} giving access"]
  - name: "landlord_name"
    description: "owner named on the certificate"
    kind: "person"
    noun: ["landlord", "owner's name"]
    ask: ["Who owns the property?", "Whose name goes on the certificate?"]
    say: ["I'm the owner, {landlord_name}", "certificate in the name of {landlord_name}", "landlord is {landlord_name}"]
    part: ["made out to {landlord_name}"]
  - name: "service_length"
    description: "time on site"
    kind: "duration"
    noun: ["time on site", "length of the visit"]
    query: ["how long will the heating be off?", "how long's it take"]
    tell: ["Allow {service_length}."]
  exchanges:
  - ["", "{landlord_name} here, I let a flat at {property_postcode} to {tenant_name} and the cert runs out on the 30th. Could you service the {boiler_make} {service_date}?", "book_boiler_service"]
  - ["[Which date?|?service_date]", "[when the plumber's here|^service_date], saves me a day off"]
  - ["I have {old:tenant_name} as the tenant.", "moved out in june, its {tenant_name} now"]
  - ["[What make?|?boiler_make]", "no idea its white"]
  - ["Our records say it runs on {fuel}.", "[thats right|+fuel]"]
  - ["[Which fuel?|?fuel]", "used to be {old:fuel}, we converted to {fuel} in 2019"]
links:
- "PlumberCallout.postcode -> boiler_care.property_postcode"
- "PlumberCallout.visitDate -> boiler_care.service_date"
- "boiler_care.property_postcode -> PlumberCallout.postcode"
