business: tool hire
services:
- name: "ToolHire"
  description: "Hire power tools and site equipment by the day"
  intents:
  - name: "find_tool"
    description: "Suggest a tool for a job"
    transactional: false
    required: ["job"]
    optional: ["power"]
    offers: ["tool", "day_rate"]
    say: ["what do I need for {job}", "I'm {job} and need kit", "got anything {power} for {job}?", "not sure what tool I need"]
  - name: "hire"
    description: "Reserve a tool"
    transactional: true
    required: ["tool", "on_hire", "off_hire"]
    optional: ["waive_cover"]
    say: ["I want to hire the {tool}", "reserve it from {on_hire} to {off_hire}", "book that out for me", "can I get the {tool} {on_hire}"]
    offer: ["Want me to put one aside?"]
  slots:
  - name: "job"
    description: "What the customer is doing"
    kind: "text"
    values: ["laying a patio", "stripping wallpaper", "sanding floors", "taking down a tree", "breaking up concrete", "drying out a cellar", "digging post holes", "cutting tiles"]
    noun: ["job", "project"]
    ask: ["What's the job?", "What are you working on?"]
    say: ["I'm {job}", "we'll be {job}", "the job is {job}"]
    part: ["for {job}"]
  - name: "power"
    description: "Power source"
    kind: "category"
    choices: {"battery": ["cordless", "battery powered"], "mains": ["plug-in", "240v"], "petrol": ["petrol", "gas powered"]}
    noun: ["power source", "power type"]
    ask: ["Cordless, mains or petrol?", "How should it be powered?"]
    say: ["needs to be {power}", "{power} if you have it", "I prefer {power}"]
    part: ["that's {power}"]
    any: ["don't care how it's powered"]
  - name: "tool"
    description: "Catalogue item"
    kind: "item"
    values: ["wacker plate", "drum sander", "SDS drill", "14 inch chainsaw", "dehumidifier", "wet saw", "post hole borer", "steam stripper", "medium breaker"]
    noun: ["tool", "machine"]
    ask: ["Which tool?", "What do you want to hire?"]
    say: ["the {tool}", "give me the {tool}", "it's the {tool} I'm after"]
    part: ["for the {tool}"]
    tell: ["You want the {tool}.", "The {tool} will do it."]
  - name: "on_hire"
    description: "Hire begins"
    kind: "date.start"
    noun: ["start date", "pickup day"]
    ask: ["When do you want it?", "Picking up when?"]
    say: ["I'll grab it {on_hire}", "need it from {on_hire}", "collecting {on_hire}"]
    part: ["from {on_hire}"]
  - name: "off_hire"
    description: "Hire ends"
    kind: "date.end"
    noun: ["return date", "off-hire date"]
    ask: ["When's it coming back?", "Until when?"]
    say: ["I'll bring it back {off_hire}", "done with it by {off_hire}", "returning {off_hire}"]
    part: ["until {off_hire}"]
  - name: "waive_cover"
    description: "Customer declines damage cover"
    kind: "boolean"
    noun: ["cover opt-out", "damage cover"]
    ask: ["Are you declining damage cover?", "Going without the insurance?"]
    yes: ["I don't want the insurance", "skip the damage cover", "I'll risk it uninsured"]
    no: ["add the damage cover", "I want it insured", "better have the cover knowing me"]
    part: ["[without cover|waive_cover=True]", "[with damage cover|waive_cover=False]"]
  - name: "day_rate"
    kind: "money"
    noun: ["day rate", "price"]
    query: ["what's that a day", "how much to hire?"]
    tell: ["{day_rate} per day."]
  exchanges:
  - ["", "alright mate, {job} this weekend, about 20 sq m, no sockets so [battery|power=battery]. what do i need", "find_tool"]
  - ["For that I'd take the {tool}.", "[yep|+tool] book it {on_hire}, back {off_hire}, [no insurance|waive_cover=True]", "hire"]
  - ["Due back {old:off_hire}.", "job's bigger than i thought, {off_hire}"]
  - ["[How should it be powered?|?power]", "just not {not:power}"]
  - ["[Which tool?|?tool]", "the {tool}, or the {also:tool} if thats out"]
  - ["[When do you want it?|?on_hire]", "do i need to bring ID"]
- name: "site-drop"
  description: "Lorry delivery of hired equipment and materials."
  intents:
  - name: "scheduleDrop"
    description: "Schedules a delivery to site."
    transactional: true
    required: ["siteAddress", "dropDate", "siteContact"]
    optional: ["notBefore", "gateWidth"]
    say: ["can you deliver it", "drop it at {siteAddress} {dropDate}", "I haven't got a van so I need it brought", "arrange a site delivery, ask for {siteContact}"]
    offer: ["Do you need it delivered?"]
  slots:
  - name: "siteAddress"
    description: "Street address of the site."
    kind: "address.destination"
    noun: ["site address", "site"]
    ask: ["Where's the site?", "What address?"]
    say: ["site's at {siteAddress}", "we're working at {siteAddress}", "bring it to {siteAddress}"]
    part: ["to {siteAddress}"]
  - name: "dropDate"
    description: "Delivery date."
    kind: "date"
    noun: ["drop date", "delivery day"]
    ask: ["What day?", "When's the drop?"]
    say: ["drop it {dropDate}", "on site {dropDate}", "{dropDate} for delivery"]
    part: ["on {dropDate}"]
  - name: "siteContact"
    description: "Person who signs on site, e.g. the foreman."
    kind: "person.other"
    noun: ["site contact", "foreman"]
    ask: ["Who'll sign for it?", "Who's on site?"]
    say: ["ask for {siteContact}", "{siteContact} is the foreman", "{siteContact} will sign"]
    part: ["attention {siteContact}"]
  - name: "notBefore"
    description: "Earliest permitted arrival."
    kind: "time.start"
    noun: ["earliest arrival", "access time"]
    ask: ["What's the earliest we can come?", "When does the site open?"]
    say: ["gates open at {notBefore}", "nothing before {notBefore}", "the lads are there from {notBefore}"]
    part: ["no earlier than {notBefore}"]
    any: ["early as you like"]
  - name: "gateWidth"
    description: "Narrowest access point."
    kind: "measure"
    values: ["2.4 m", "eight feet", "900mm", "3 metres", "7ft", "a metre and a half", "36 inches", "12 foot"]
    noun: ["gate width", "access width"]
    ask: ["How wide is the access?", "What's the gate width?"]
    say: ["gate is {gateWidth} wide", "only {gateWidth} between the posts", "access is {gateWidth}"]
    part: ["through a gap of {gateWidth}"]
  - name: "haulage"
    description: "Transport charge."
    kind: "money"
    noun: ["haulage", "transport charge"]
    query: ["what's the transport cost?", "how much for the drop"]
    tell: ["Haulage is {haulage}."]
  exchanges:
  - ["", "deliver to {siteAddress} {dropDate}, not before {notBefore} cos the neighbours at no. 12 moan. {siteContact} will meet you", "scheduleDrop"]
  - ["[What day?|?dropDate]", "[day the hire starts|^dropDate]"]
  - ["The driver will ask for {old:siteContact}.", "off sick, ask for {siteContact}"]
  - ["Not before {old:notBefore}, noted.", "[ignore that|-notBefore], checking with the council"]
  - ["[How wide is the access?|?gateWidth]", "drive's 30m long and {gateWidth} wide"]
  - ["The lorry's out your way {dropDate}.", "[that'll do|+dropDate]"]
links:
- "ToolHire.on_hire -> site-drop.dropDate"
