business: garage doors
services:
- name: GarageDoorRepair
  description: "Engineers for stuck or damaged garage doors"
  intents:
  - {name: bookRepair, description: "Send an engineer to a faulty door", transactional: true, required: [fault, addr, day, tel], optional: [doorType, carTrapped], say: ["my garage door's broken", "{fault}, can you send an engineer", "can't get the garage open", "the door I've got needs fixing, not replacing", "garage door repair at {addr}", "could someone sort out the garage {day}"], offer: ["Shall I send an engineer?"]}
  - {name: moveRepair, description: "Change the engineer's visit", transactional: true, required: [jobRef, day], say: ["I need to move the door repair", "can {jobRef} be done {day}", "the engineer's day doesn't work any more", "rebook my garage repair", "push the repair back a bit", "could the repair man come sooner"], offer: ["Do you want to move the repair?"]}
  slots:
  - {name: fault, description: "problem description", kind: text, values: ["the cable has snapped", "it stops halfway", "the spring went with a bang", "it's come off its track", "it hangs crooked", "it opens by itself at night", "I reversed into it", "the bottom seal is torn", "it screeches terribly", "it slams down", "the handle turns but nothing moves", "a wheel has fallen out"], noun: ["fault", "problem"], ask: ["What's it doing?", "What's gone wrong?", "What happens when you try it?"], say: ["{fault}", "so {fault}", "the issue is {fault}", "out of nowhere {fault}"], part: ["because {fault}", "since {fault}"]}
  - {name: addr, description: "site address", kind: address, values: ["29 Bentley Avenue", "Stable End, Manor Road", "8803 Hickory Bend", "The Sidings", "5 Morris Close", "Tall Timbers, Forest Drive", "412 Lincoln Way", "Rear of 60 High Street", "Cherry Garth", "13 Austin Grove", "Whitegates, Bath Road", "2290 Sunset Circle"], noun: ["address", "location"], ask: ["Address?", "Where's the garage?", "Where should he come?"], say: ["it's at {addr}", "we're {addr}", "the garage belongs to {addr}", "come out to {addr}"], part: ["at {addr}", "to {addr}"]}
  - {name: day, description: "visit date", kind: date, noun: ["day", "date"], ask: ["Which day?", "When are you around?", "When should he come?"], say: ["{day} if he can", "I'm around {day}", "send him {day}", "let's say {day}"], part: ["{day}", "for {day}"]}
  - {name: tel, description: "contact no.", kind: phone, noun: ["phone", "contact number"], ask: ["Contact number?", "What does he ring?", "Your phone?"], say: ["{tel} is my cell", "ring {tel}", "try me on {tel}", "number's {tel}"], part: ["tel {tel}", "ringing {tel} first"]}
  - {name: doorType, description: "mechanism", kind: category, choices: {"up and over": ["is one panel that tips up", "is an up-and-over", "swings out and overhead in one piece"], "roller": ["winds up into a drum", "is a roller", "coils up like a shop shutter"], "sectional": ["bends in panels along the ceiling", "is a sectional", "goes up in hinged strips"], "side hinged": ["opens like barn doors", "is side hinged", "has two leaves that swing outwards"]}, noun: ["door type", "mechanism"], ask: ["What type of door?", "How does it open, normally?", "Which way does it move?"], say: ["it {doorType}", "ours {doorType}", "the door {doorType}", "when it works it {doorType}"], part: ["on one that {doorType}", "for a door which {doorType}"]}
  - {name: carTrapped, description: "vehicle stuck inside", kind: boolean, noun: ["trapped car", "vehicle inside"], ask: ["Is a car trapped inside?", "Is it stopping you driving?", "Anything with wheels shut in there?"], yes: ["my van's in there and I need it for work", "we can't get the Volvo out", "I'm having to walk everywhere, the car's behind it", "car's stuck inside"], no: ["there's only junk in there", "luckily I'd parked on the street", "the car's on the drive", "we just use it for storage"], part: ["[with my car shut inside|carTrapped=True]", "[no car in it|carTrapped=False]"]}
  - {name: jobRef, description: "job id", kind: code, noun: ["job reference", "job id"], ask: ["Job reference?", "What's the code in our text?", "Which job?"], say: ["job {jobRef}", "the text had {jobRef}", "reference is {jobRef}", "it's down as {jobRef}"], part: ["ref {jobRef}", "on {jobRef}"]}
  exchanges:
  - ["", "Garage door at {addr}: {fault} and [my wife's car is on the wrong side of it|carTrapped=True]. It {doorType}. Can you come {day}? {tel}", bookRepair]
  - ["", "garage wont shut. well, [it goes down then bounces straight back up|fault]. send someone?", bookRepair]
  - ["", "It's about {jobRef}. I've a funeral {old:day}, is {day} possible", moveRepair]
  - ["[What happens when you try it?|?fault]", "I watched three YouTube videos and still {fault}"]
  - ["[What's gone wrong?|?fault]", "if I knew that I'd fix it myself mate"]
  - ["[Which job?|?jobRef]", "you texted {tel}, my mobile, with {jobRef}"]
  - ["[What does he ring?|?tel]", "{tel}. doorbell doesn't work"]
  - ["Confirming job {old:jobRef}, {old:day}, phone {old:tel}.", "got the job wrong sorry, {jobRef}"]
  - ["Gary can be there {day}. Please don't try to lift it yourself, the springs are under a lot of tension.", "[ok we'll wait for him|+day]"]
  - ["The soonest is {day}.", "seriously? that's not great"]
  - ["[Is it stopping you driving?|?carTrapped]", "[hasn't had a car in it since 1998|carTrapped=False]"]
  - ["[How does it open, normally?|?doorType]", "next door's {old:doorType}, mine {doorType}"]
  - ["[Where's the garage?|?addr]", "I live at {old:addr} but I rent the garage at {addr}"]
  - ["I have you down for {old:day} at {old:addr}.", "address ok. day no, {day}"]
- name: new_garage_door
  description: "Browse replacement doors and book an installation"
  intents:
  - {name: browse_doors, description: "Find a door in the range", transactional: false, required: [colour], optional: [insulated], offers: [model, fitted_price], say: ["I'm after a new garage door", "what have you got in {colour}", "ours is past repair, show me replacements", "what doors do you sell", "I fancy smartening up the front of the garage", "let me see the range"], offer: ["Would you like to see some new doors?"]}
  - {name: order_install, description: "Order a door, fitted", transactional: true, required: [model, install_address, install_date], optional: [n_doors, n_remotes], say: ["I'll order the {model}", "get the new door fitted {install_date}", "go ahead with the installation", "rip out the old one and put that in", "book the fitters for {install_address}", "I want to buy it, installed"], offer: ["Shall I book the installation?"]}
  slots:
  - {name: colour, description: "Finish of the door", kind: category, choices: {"white": ["white", "a plain snowy finish", "something to match white windows"], "anthracite": ["dark grey", "charcoal", "anthracite"], "oak": ["a wood effect", "golden oak", "a timber look"], "green": ["sage", "racing green", "olive"]}, noun: ["colour", "finish"], ask: ["What colour?", "Which finish?", "What would go with the house?"], say: ["I'd like {colour}", "we're thinking {colour}", "{colour} would go with the brick", "has to be {colour}"], part: ["in {colour}", "finished in {colour}"], any: ["colour's not important"]}
  - {name: insulated, description: "Foam-filled, double skin", kind: boolean, noun: ["insulation", "insulated panels"], ask: ["Do you want it insulated?", "Do you spend time in there in winter?", "Does it need to keep the heat in?"], yes: ["I use it as a gym and it's freezing", "my office is in there so it must hold the warmth", "the pipes in there froze, I want a thermal one", "foam-filled please"], no: ["single skin is fine", "the lawnmower doesn't feel the cold", "it's unheated anyway", "don't need the thermal kind"], part: ["[that keeps the cold out|insulated=True]", "[uninsulated|insulated=False]"]}
  - {name: model, description: "Door model", kind: item, values: ["Carlton", "Georgian Classic", "RollMatic", "Windsor", "Thermo 42", "Salisbury", "Horizon", "Canyon Ridge", "Beaumont", "Ribline", "Kingston", "Compact 55"], noun: ["model", "door"], ask: ["Which model?", "Which door did you choose?", "Which one from the brochure?"], say: ["the {model}", "we like the {model}", "fit the {model}", "{model} is our pick"], part: ["the {model} one", "with the {model}"], tell: ["How about the {model}?", "The {model} is a best seller.", "There's the {model}."]}
  - {name: fitted_price, description: "Price including fitting", kind: money, values: ["£895", "£1,250", "$1,600", "£2,100", "£740", "$2,450", "€1,380", "£1,575", "$980", "£3,000", "£1,099", "$1,875"], noun: ["fitted price", "price"], query: ["how much fitted?", "what does it come to?"], tell: ["It's {fitted_price} fitted."]}
  - {name: install_address, description: "Where it will be fitted", kind: address, noun: ["address", "installation address"], ask: ["Where's it being fitted?", "Your address?", "Where do the fitters go?"], say: ["fit it at {install_address}", "we're at {install_address}", "it's for {install_address}", "the house is {install_address}"], part: ["at {install_address}", "for {install_address}"]}
  - {name: install_date, description: "Fitting day", kind: date, noun: ["fitting day", "installation date"], ask: ["When shall we fit it?", "By which day can you have the garage emptied?", "What date for the fitters?"], say: ["fit it {install_date}", "{install_date} is clear", "put it in {install_date}", "we'll be ready {install_date}"], part: ["fitted {install_date}", "{install_date}"]}
  - {name: n_doors, description: "Openings to fit", kind: count, range: [1, 4], noun: ["number of doors", "doors"], ask: ["How many doors?", "How many openings?", "How many bays has the garage?"], say: ["{n_doors} doors", "there are {n_doors} bays to do", "[just the one opening|n_doors=1]", "[a matching pair|n_doors=2]"], part: ["{n_doors} doors", "across {n_doors} openings"]}
  - {name: n_remotes, description: "Handsets supplied", kind: count, range: [0, 6], noun: ["number of remotes", "handsets"], ask: ["How many remotes?", "How many people need a clicker?", "How many handsets?"], say: ["{n_remotes} remotes", "we'll need {n_remotes} clickers", "[no remotes, I'll lift it by hand|n_remotes=0]", "{n_remotes} zappers for the cars"], part: ["with {n_remotes} handsets", "and {n_remotes} fobs"]}
  exchanges:
  - ["", "Looking for a replacement door in {colour}. [My son's band practises in there all winter so it needs to be warm|insulated=True]", browse_doors]
  - ["", "We'd like {n_doors} of the {model} with {n_remotes} remotes, fitted at {install_address} {install_date}", order_install]
  - ["How about the {model}? It's {fitted_price} fitted.", "[sold|+model]. when can you put it in, {install_date}?", order_install]
  - ["There's the {model} at {fitted_price}.", "ouch. anything else?"]
  - ["I'd suggest the {model} or the {also:model}.", "[last one you said|+model]"]
  - ["The {model} is a best seller.", "[what does it come to|?fitted_price], all in"]
  - ["You might like the {model}.", "my brother's got that. I'll go and have a look at his first"]
  - ["[How many doors?|?n_doors]", "{n_doors}, and {n_remotes} clickers between us"]
  - ["[How many people need a clicker?|?n_remotes]", "{n_remotes}"]
  - ["So {old:n_doors} doors and {old:n_remotes} remotes, {old:install_date}. Correct?", "make that {n_remotes} handsets, we always lose them"]
  - ["[What colour?|?colour]", "it's {old:colour} now and I hate it. {colour}"]
  - ["[Do you spend time in there in winter?|?insulated]", "[only to fetch the de-icer|insulated=False]"]
  - ["It's made to order, so the fitters could come {install_date}.", "[we can work with that|+install_date]"]
  - ["[Where do the fitters go?|?install_address]", "[where the engineer came|^install_address]"]
links:
- "GarageDoorRepair.addr -> new_garage_door.install_address"
- "new_garage_door.install_address -> GarageDoorRepair.addr"
