business: locksmith
services:
- name: locksmith_callout
  description: "Mobile locksmith for lockouts and lock changes"
  intents:
  - name: send_locksmith
    description: "Dispatch a locksmith to a property"
    transactional: true
    required: [property_address, nature_of_problem, callback_number]
    optional: [door_affected, is_emergency, arrival_time]
    say: ["I need a locksmith", "can someone come to {property_address}, {nature_of_problem}", "send a locksmith for {door_affected} at {arrival_time}", "help, {nature_of_problem}"]
    offer: ["Shall I send someone out?"]
  slots:
  - name: property_address
    description: "The full address of the property needing attention"
    kind: address
    noun: ["address", "property"]
    ask: ["What's the address?", "Where should we come?"]
    say: ["I'm outside {property_address}", "it's {property_address}", "the house is {property_address}"]
    part: ["at {property_address}"]
  - name: nature_of_problem
    description: "The customer's own account of what has gone wrong"
    kind: text
    values: ["key snapped in the lock", "I'm locked out", "the bolt is jammed", "my keys were stolen", "the handle just spins", "the key won't turn", "tenant left with the keys", "someone glued the keyhole"]
    noun: ["problem", "issue"]
    ask: ["What's happened?", "What's the trouble?"]
    say: ["{nature_of_problem}", "basically {nature_of_problem}", "long story but {nature_of_problem}"]
    part: ["because {nature_of_problem}"]
  - name: callback_number
    description: "A number on which the locksmith can ring the customer"
    kind: phone
    noun: ["phone number", "callback number"]
    ask: ["What number can we ring?", "Your phone number?"]
    say: ["call {callback_number}", "I'm on {callback_number}", "use my neighbour's phone, {callback_number}"]
    part: ["reach me on {callback_number}"]
  - name: door_affected
    description: "Which entrance has the faulty lock"
    kind: category
    choices: {"front": ["the front door", "the main entrance"], "back": ["the back door", "the kitchen door to the yard"], "garage": ["the garage", "the up-and-over"], "patio": ["the patio slider", "the French windows"]}
    noun: ["door", "entrance"]
    ask: ["Which door?", "Which entrance is it?"]
    say: ["it's {door_affected}", "{door_affected} is the problem", "they need to look at {door_affected}"]
    part: ["on {door_affected}"]
    any: ["any door, just get me in"]
  - name: is_emergency
    description: "Whether the job should be treated as urgent"
    kind: boolean
    noun: ["urgency", "emergency status"]
    ask: ["Is it an emergency?", "Is this urgent?"]
    yes: ["it's urgent, the oven is on", "this is an emergency", "my toddler's inside, hurry"]
    no: ["it can wait", "not urgent", "no panic, I can get in another way"]
    part: ["[urgently|is_emergency=True]", "[no rush|is_emergency=False]"]
    any: ["urgent or standard, you decide"]
  - name: arrival_time
    description: "The time at which the locksmith should attend"
    kind: time
    noun: ["arrival time", "visit time"]
    ask: ["What time should they come?", "When will you be there?"]
    say: ["come at {arrival_time}", "I'll be back by {arrival_time} to meet them", "{arrival_time} suits"]
    part: ["at {arrival_time}"]
    any: ["whenever they can"]
  - name: callout_charge
    description: "The fixed charge for attending"
    kind: money
    noun: ["call-out charge", "fee"]
    query: ["what's the call out fee", "how much just to come?"]
    tell: ["The call-out is {callout_charge}."]
  exchanges:
  - ["", "its 2am and {nature_of_problem}. {property_address}. [come asap|is_emergency=True], {callback_number}", send_locksmith]
  - ["Dave is finishing a job across town and can be with you at {arrival_time}. You'll need photo ID.", "[ok|+arrival_time] but my ID is inside lol"]
  - ["I'll ring {old:callback_number}.", "that phone's in the house! use {callback_number}"]
  - ["[Which door|?door_affected]?", "{old:door_affected} is fine, it's {door_affected} that's stuck"]
  - ["[What's the address|?property_address]?", "first tell me [what you charge|?callout_charge]"]
  - ["Booked for {old:arrival_time}.", "[cancel that time|-arrival_time], not sure when I finish"]
- name: KeyCutting
  description: "Duplicate keys by post"
  intents:
  - name: CutKeys
    description: "Order copies from a key code"
    transactional: true
    required: [KeyCode, Copies, ShipTo]
    optional: [Fobs, TagText]
    say: ["I need spare keys", "cut me {Copies} copies of {KeyCode}", "can you post duplicates to {ShipTo}", "want extra keys tagged {TagText}"]
    offer: ["Do you want spares cut?"]
  slots:
  - name: KeyCode
    description: "Code stamped on the key, e.g. AB1234"
    kind: code
    noun: ["key code", "stamped number"]
    ask: ["What's stamped on the key?", "Key code?"]
    say: ["it says {KeyCode}", "the code is {KeyCode}", "{KeyCode} I think, it's a bit worn"]
    part: ["from code {KeyCode}"]
  - name: Copies
    description: "Metal keys wanted"
    kind: count
    noun: ["number of keys", "copies"]
    ask: ["How many keys?", "How many copies?"]
    say: ["{Copies} keys", "cut {Copies}", "{Copies} copies should do"]
    part: ["{Copies} copies"]
  - name: Fobs
    description: "Electronic fobs wanted"
    kind: count
    range: [0, 5]
    noun: ["number of fobs", "fob count"]
    ask: ["How many fobs?", "Any entry fobs?"]
    say: ["{Fobs} fobs", "[no fobs|Fobs=0]", "also {Fobs} of the beepy door tags"]
    part: ["and {Fobs} fobs"]
    any: ["however many fobs come as standard"]
  - name: ShipTo
    description: "Postal address"
    kind: address.destination
    noun: ["postal address", "shipping address"]
    ask: ["Where do we post them?", "Shipping address?"]
    say: ["mail them to {ShipTo}", "post to {ShipTo}", "send them to my work, {ShipTo}"]
    part: ["posted to {ShipTo}"]
  - name: TagText
    description: "Label for the key ring"
    kind: text
    values: ["Shed", "Flat 2B", "Grandma's", "Spare Front", "Do Not Copy", "Office", "Cleaner", "Beach Hut 9"]
    noun: ["tag text", "label"]
    ask: ["What should the tag say?", "Any label?"]
    say: ["label them {TagText}", "put \"{TagText}\" on the tag", "tag should read {TagText}"]
    part: ["labelled {TagText}"]
    any: ["any label's fine"]
  - name: LeadTime
    description: "Time until dispatch"
    kind: duration
    values: ["two days", "24 hours", "a week", "3 working days", "five days", "48 hours", "ten days", "a day"]
    noun: ["lead time", "turnaround"]
    query: ["how long will it take?", "what's the turnaround"]
    tell: ["They ship in {LeadTime}."]
  exchanges:
  - ["", "3 new lodgers moving in so I need {Copies} keys and {Fobs} fobs, code {KeyCode}", CutKeys]
  - ["[Where do we post them|?ShipTo]?", "[where the locksmith's going|^ShipTo]"]
  - ["Code {old:KeyCode}, right?", "misread it, {KeyCode}"]
  - ["Most households take {Copies}.", "[sure, that many|+Copies]. [how soon do they ship|?LeadTime]"]
  - ["Tagged {old:TagText}.", "hm [no tag actually|-TagText], bad idea if I lose them"]
  - ["[Shipping address|?ShipTo]?", "don't send to {not:ShipTo}, post goes missing there"]
links:
- "locksmith_callout.property_address -> KeyCutting.ShipTo"
