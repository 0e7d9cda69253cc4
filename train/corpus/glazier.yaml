business: glazier
services:
- name: BrokenPane
  description: "Reglazing and boarding up of broken windows"
  intents:
  - {name: SendGlazier, description: "Get a glazier to a broken window", transactional: true, required: [Addr, WhatHappened, Phone], optional: [BoardUp, Floor, Panes, ClaimNo], say: ["I've got a broken window", "can a glazier come to {Addr}", "{WhatHappened}, can you help", "there's glass all over the carpet and a hole where the window was", "need a pane replacing", "who do I talk to about a smashed window"], offer: ["Shall I send a glazier round?"]}
  - {name: CancelGlazier, description: "Cancel the call-out", transactional: true, required: [Addr], optional: [Phone], say: ["cancel the glazier", "landlord's sending his own man for the window", "don't come to {Addr} after all", "the broken pane's been sorted", "please stop the van, window's fixed", "no longer need the reglazing"], offer: ["Do you want the call-out cancelled?"]}
  slots:
  - {name: Addr, description: "Address of the breakage", kind: address, values: ["52 Gladstone Street", "Ivy Cottage, Pound Lane", "Flat 6, Neptune House", "1409 Elmwood Avenue", "The Lodge, Cemetery Road", "3 Cricket Field Close", "Seaview", "88 Brick Kiln Lane", "Corner House, Market Hill", "275 Grand Street", "Bramleys, Orchard Way", "10a Station Parade"], noun: ["address", "property"], ask: ["What address?", "Where's the window?", "Where do you need us?"], say: ["it's at {Addr}", "we're {Addr}", "come to {Addr}", "{Addr}, you can't miss the hole"], part: ["at {Addr}", "to {Addr}"]}
  - {name: WhatHappened, description: "Cause of the damage", kind: text, values: ["a football went through it", "someone tried to break in", "the wind slammed it shut", "a pigeon flew into it", "the mower flung a stone", "it cracked in the frost", "I put a ladder through it", "a branch came down on it", "kids threw a brick", "it shattered by itself", "hail smashed it", "my son hit it with a golf ball"], noun: ["cause", "what happened"], ask: ["What happened?", "How did it break?", "What caused it?"], say: ["{WhatHappened}", "would you believe {WhatHappened}", "looks like {WhatHappened}", "while we were out {WhatHappened}"], part: ["after {WhatHappened}", "because {WhatHappened}"]}
  - {name: Phone, description: "Customer's phone", kind: phone, noun: ["phone number", "number"], ask: ["Your number?", "What can the glazier ring?", "How do we contact you?"], say: ["ring {Phone}", "I'm on {Phone}", "{Phone}, leave a voicemail", "get me on {Phone}"], part: ["phone {Phone}", "ring me on {Phone}"]}
  - {name: ClaimNo, description: "Insurer's claim reference", kind: code, noun: ["claim number", "insurance reference"], ask: ["Do you have a claim number?", "What did the insurer tell you to quote?", "Any reference for the invoice?"], say: ["the insurers gave me {ClaimNo}", "claim is {ClaimNo}", "bill it against {ClaimNo}", "quote {ClaimNo} on the invoice"], part: ["on claim {ClaimNo}", "insurance ref {ClaimNo}"]}
  - {name: BoardUp, description: "Make safe with plywood before new glass arrives", kind: boolean, noun: ["boarding up", "temporary board"], ask: ["Does it need boarding up?", "Is it open to the street?", "Shall we bring plywood?"], yes: ["anyone could climb in as it is", "the rain's pouring through", "I need it made secure tonight", "bring some ply to cover the hole"], no: ["the inner pane is holding so no boards", "I've screwed a sheet over it myself", "it's still weathertight", "no need to cover it"], part: ["[and make it secure first|BoardUp=True]", "[without boarding|BoardUp=False]"]}
  - {name: Floor, description: "Level of the window", kind: category, choices: {"ground": ["downstairs", "at street level", "on the ground floor"], "upper": ["upstairs", "up where you'd need a ladder", "on the top floor"], "basement": ["in the cellar", "below pavement level", "down in the basement"], "roof": ["in the roof", "overhead, a skylight", "set into the slates"]}, noun: ["floor", "level"], ask: ["Which floor?", "How high up is it?", "Whereabouts in the building?"], say: ["it's {Floor}", "the window's {Floor}", "the damage is {Floor}", "he'll be working {Floor}"], part: ["{Floor}", "located {Floor}"]}
  - {name: Panes, description: "Panes broken", kind: count, range: [1, 8], noun: ["number of panes", "panes"], ask: ["How many panes?", "How many are broken?", "How much glass has gone?"], say: ["{Panes} panes", "[just the one pane|Panes=1]", "{Panes} of them are cracked", "[a pair of panes|Panes=2]"], part: ["{Panes} panes", "for {Panes} bits of glass"]}
  exchanges:
  - ["", "{WhatHappened} at {Addr}. {Panes} panes, {Floor}, and [it's wide open to the weather|BoardUp=True]. Insurance claim {ClaimNo}, my phone {Phone}", SendGlazier]
  - ["", "window smashd {Floor} need glazier {Phone}", SendGlazier]
  - ["", "Sorry to mess you about but the housing association are doing the window at {Addr}, so cancel", CancelGlazier]
  - ["[How did it break?|?WhatHappened]", "embarrassing, [I threw a shoe at a wasp|WhatHappened]"]
  - ["[What happened?|?WhatHappened]", "does that affect the price?"]
  - ["[Your number?|?Phone]", "the claim one is {ClaimNo}, or did you mean phone? {Phone}"]
  - ["[What did the insurer tell you to quote?|?ClaimNo]", "{ClaimNo}"]
  - ["[How many are broken?|?Panes]", "It's a Georgian sash with 12 but only {Panes} went"]
  - ["To check: {old:Panes} panes at {old:Addr}, claim {old:ClaimNo}, phone {old:Phone}.", "Sorry, not {old:ClaimNo}. {ClaimNo}."]
  - ["I'd suggest [we board it tonight|BoardUp=True] and glaze once the unit's made.", "[yes do that|+BoardUp]"]
  - ["[Is it open to the street?|?BoardUp]", "[it's cracked but all still in the frame|BoardUp=False]"]
  - ["[How high up is it?|?Floor]", "I was {old:Floor} when I heard the crash, but the window's {Floor}"]
  - ["I've put claim {old:ClaimNo} on the job.", "[take the claim off|-ClaimNo], excess is more than the glass"]
  - ["Is it {Addr}, where we came before?", "[that's us|+Addr]"]
- name: glass_cut_to_size
  description: "Shelves, tabletops and mirrors cut to measure and delivered"
  intents:
  - {name: suggest_glass, description: "Recommend a glass for a purpose", transactional: false, required: [use], offers: [product, sqm_price], say: ["what glass should I use for {use}?", "which type do I need", "advise me on glass for {use}", "what kinds of sheet do you stock", "I'm making something and don't know what glass to buy", "show me the options for a cut piece"], offer: ["Would you like a recommendation?"]}
  - {name: order_cut, description: "Order cut pieces", transactional: true, required: [product, w, h, qty, deliver_to], optional: [polished], say: ["cut me some {product}", "I'd like to order glass {w} by {h}", "I'll fit it myself, just cut and deliver", "can you make {qty} pieces to my measurements", "place the order for the cut glass", "supply only please, I have the sizes"], offer: ["Shall I put the order through?"]}
  slots:
  - {name: use, description: "what it's for", kind: text, values: ["a coffee table", "bathroom shelves", "a greenhouse", "a splashback", "a picture frame", "cabinet doors", "a fish tank lid", "a desk top", "a cold frame", "a wood stove door", "a display case", "a home gym wall"], noun: ["purpose", "use"], ask: ["What's it for?", "Where will it go?", "What are you making?"], say: ["it's for {use}", "I'm doing {use}", "the project is {use}", "I need it for {use}"], part: ["for {use}", "to go in {use}"]}
  - {name: product, description: "glass product", kind: item, values: ["Toughened Clear", "Satin Etch", "Low Iron", "Bronze Tint", "Georgian Wired", "Reeded", "Antique Mirror", "Stippolyte", "Smoke Grey", "Laminate 6.4", "Horticultural", "Arctic"], noun: ["glass type", "product"], ask: ["Which glass?", "What shall we cut it from?", "Which one did you like?"], say: ["cut it from {product}", "I'll have {product}", "{product} please", "go with the {product}"], part: ["in {product}", "out of {product}"], tell: ["How about {product}?", "{product} is what I'd use.", "Try {product}."]}
  - {name: sqm_price, description: "price per m2", kind: money, noun: ["price per square metre", "price"], query: ["what's that per square metre?", "how much is it?"], tell: ["It's {sqm_price} a square metre."]}
  - {name: w, description: "width", kind: measure, values: ["600mm", "45 cm", "24 inches", "910 mm", "1.2m", "18in", "305mm", "three feet", "75cm", "1050mm", "30 inches", "52 cm"], noun: ["width", "measurement across"], ask: ["Width?", "How far across?", "Left to right?"], say: ["{w} wide", "{w} across", "left to right it's {w}", "{w} wide by {h} high"], part: ["{w} wide", "{w} across"]}
  - {name: h, description: "height", kind: measure, values: ["400mm", "90 cm", "36 inches", "1220 mm", "1.5m", "12in", "457mm", "two feet", "60cm", "750mm", "20 inches", "33 cm"], noun: ["height", "drop"], ask: ["Height?", "Top to bottom?", "How tall?"], say: ["{h} tall", "{h} top to bottom", "it stands {h}", "the drop is {h}"], part: ["{h} high", "{h} tall"]}
  - {name: qty, description: "pieces", kind: count, noun: ["quantity", "number of pieces"], ask: ["How many pieces?", "Quantity?", "How many the same?"], say: ["{qty} pieces", "I need {qty} of them", "{qty} off", "make {qty} identical"], part: ["x {qty}", "{qty} sheets"]}
  - {name: polished, description: "polish the edges", kind: boolean, noun: ["polished edges", "edge polishing"], ask: ["Polished edges?", "Will the edges be exposed?", "Could anyone touch the sides?"], yes: ["smooth the edges, little fingers will be on it", "the sides will be on show", "I don't want anything sharp", "grind and shine the rim"], no: ["the edges are hidden in a frame", "raw cut is fine", "putty will cover the sides", "don't pay to finish the edges"], part: ["[with smoothed edges|polished=True]", "[left as cut|polished=False]"]}
  - {name: deliver_to, description: "delivery addr", kind: address.destination, noun: ["delivery address", "address"], ask: ["Deliver where?", "Where's it going?", "Address for the van?"], say: ["bring it to {deliver_to}", "deliver to {deliver_to}", "drop at {deliver_to}", "my workshop, {deliver_to}"], part: ["to {deliver_to}", "delivered to {deliver_to}"]}
  exchanges:
  - ["", "Total beginner here, what sort of glass is safe for {use}?", suggest_glass]
  - ["", "{qty} no. {product}, {w} x {h}, [edges polished|polished=True], to {deliver_to}", order_cut]
  - ["How about {product}? It's {sqm_price} a square metre.", "[that'll do nicely|+product]. cut me {qty}, {h} tall and {w} wide", order_cut]
  - ["Try {product}.", "too fussy for my taste, anything else?"]
  - ["There's {product}, or {also:product} if you want to spend more.", "[first one's plenty|+product]"]
  - ["{product} is what I'd use.", "[what's the damage per square metre|?sqm_price]"]
  - ["[Width?|?w]", "height's {h}, width {w}"]
  - ["[Top to bottom?|?h]", "{h}"]
  - ["[How far across?|?w]", "hold on I've lost the tape measure"]
  - ["So {old:qty} pieces of {old:product}, {old:w} by {old:h}. Correct?", "measured again, it's {h} tall"]
  - ["[How many pieces?|?qty]", "I broke 11 last winter lol. {qty} for now"]
  - ["[Will the edges be exposed?|?polished]", "[they sit in a wooden rebate|polished=False]"]
  - ["[Deliver where?|?deliver_to]", "[same house as the broken window|^deliver_to]"]
  - ["[What are you making?|?use]", "I did {old:use} last year and now I'm trying {use}"]
links:
- "BrokenPane.Addr -> glass_cut_to_size.deliver_to"
- "glass_cut_to_size.deliver_to -> BrokenPane.Addr"
