business: tailoring
services:
- name: Bespoke
  description: "Made to measure clothing"
  intents:
  - {name: browseCloth, description: "Find a cloth", required: [colour], optional: [fibre], offers: [cloth, pricePerMetre], say: ["what cloths do you have in {colour}?", "I'd like to see some fabrics", "show me {colour} {fibre}", "help me choose a material"], offer: ["Would you like to look at cloths?"]}
  - {name: commission, description: "Order a garment to be made", transactional: true, required: [cloth, chest, waist, neededBy], optional: [unlined], say: ["I'd like a suit made", "make me one up in {cloth}", "I want to commission a suit for {neededBy}", "can you cut me a suit, chest {chest}, waist {waist}"], offer: ["Shall we make it up for you?"]}
  slots:
  - {name: colour, kind: text, values: [navy, charcoal, bottle green, oatmeal, midnight blue, burgundy, light grey, tobacco brown], noun: ["colour", "shade"], ask: ["What colour?", "Which shade had you in mind?"], say: ["I was thinking {colour}", "{colour} suits me", "something in {colour}"], part: ["in {colour}"]}
  - {name: fibre, description: "What the cloth is woven from", kind: category, choices: {"Wool": ["wool", "worsted", "merino"], "Linen": ["linen", "flax"], "Cotton": ["cotton", "corduroy", "seersucker"]}, noun: ["fibre", "material"], ask: ["Wool, linen or cotton?", "Which material?"], say: ["{fibre} ideally", "I like the feel of {fibre}", "it should be {fibre}"], part: ["made of {fibre}"], any: ["I'm open on material"]}
  - {name: cloth, description: "Name of the cloth in the swatch book", kind: item, values: [Pennine Twill, Riviera Weave, Old Mill No. 4, Highland Herringbone, City Birdseye, Summer Hopsack, Regent Stripe, Donegal Fleck], noun: ["cloth", "fabric"], ask: ["Which cloth?", "Have you picked a fabric?"], say: ["the {cloth}", "I loved the {cloth} swatch", "use {cloth}"], part: ["in the {cloth}"], tell: ["May I suggest {cloth}?"]}
  - {name: chest, description: "Chest measurement", kind: measure, values: [38 inches, 40in, "42", 102 cm, forty four, 96cm, "36", 46 inch], noun: ["chest", "chest size"], ask: ["Your chest measurement?", "What are you round the chest?"], say: ["chest is {chest}", "I'm {chest} round the chest", "{chest} across the top"], part: ["with a {chest} chest"]}
  - {name: waist, description: "Waist measurement", kind: measure, values: [32 inches, 34in, "36", 86 cm, thirty, 92cm, "38", 40 inch], noun: ["waist", "waist size"], ask: ["And the waist?", "What waist are you?"], say: ["waist {waist}", "I'm {waist} round the middle", "my trousers are a {waist}"], part: ["with a {waist} waist"]}
  - {name: neededBy, description: "Deadline for the finished garment", kind: date.end, noun: ["deadline", "finish date"], ask: ["When do you need it?", "What's the deadline?"], say: ["I need it by {neededBy}", "it must be done {neededBy}", "I'm wearing it {neededBy}"], part: ["ready by {neededBy}"]}
  - {name: unlined, description: "Leave the lining out", kind: boolean, noun: ["unlined option", "lining choice"], ask: ["Would you like it unlined?", "Shall we leave out the lining?"], yes: ["no lining, I run hot", "unlined please", "skip the lining"], no: ["fully lined please", "I want a silk lining", "keep the lining in"], part: ["[with no lining|unlined=True]", "[fully lined|unlined=False]"], any: ["lined or not, you decide"]}
  - {name: pricePerMetre, kind: money, noun: ["price per metre"], query: ["what does that cloth run to?"], tell: ["It is {pricePerMetre} a metre."]}
  exchanges:
  - ["", "Best man duties. Need a suit made by {neededBy}; I'm {chest} chest and {waist} waist, 6 foot 1.", commission]
  - ["[Which material|?fibre]?", "not {not:fibre}, brings me out in a rash"]
  - ["I have a waist of {old:waist} on your card.", "ha, that was before christmas. {waist}"]
  - ["There's {cloth}, woven by the same family since 1890, and it drapes beautifully.", "[oh go on then|+cloth], [no lining tho|unlined=True]"]
  - ["[What colour|?colour]?", "already own a {old:colour} one so {colour} or maybe {also:colour}"]
  - ["[Your chest measurement|?chest]?", "how do i even measure that"]
- name: alterations_desk
  description: "Repairs and adjustments to clothes you already own"
  intents:
  - {name: book_alteration, description: "Leave a garment to be altered", transactional: true, required: [garment, work, drop_off, collect], optional: [customer], say: ["I need my {garment} altered", "do you do alterations?", "can I bring my {garment} in {drop_off} for {work}", "I've got something that needs {work}"], offer: ["Would you like to book an alteration?"]}
  slots:
  - {name: garment, description: "the piece", kind: item, values: [wedding dress, jeans, linen blazer, winter coat, pleated skirt, work trousers, leather jacket, prom dress], noun: ["garment", "item"], ask: ["What's the garment?", "What are you bringing in?"], say: ["it's my {garment}", "my daughter's {garment}", "the {garment} I bought online"], part: ["on my {garment}"]}
  - {name: work, description: "jobs to do", kind: text, list: true, values: [hemming, a new zip, taking in, shorter sleeves, relining, new buttons, letting out, a patch], noun: ["work", "alterations"], ask: ["What needs doing?", "Which alterations?"], say: ["it needs {work}", "{work} and {also:work}", "just {work}"], part: ["for {work}"]}
  - {name: drop_off, description: "day in", kind: date.start, noun: ["drop-off day", "day I bring it"], ask: ["When will you bring it?", "Drop-off day?"], say: ["I'll drop it in {drop_off}", "I'm passing {drop_off} so I'll leave it then", "you'll have it {drop_off}"], part: ["dropping off {drop_off}"]}
  - {name: collect, description: "day out", kind: date.end, noun: ["collection day", "pickup date"], ask: ["When do you want it back?", "Collection day?"], say: ["I'll fetch it {collect}", "I want it back {collect}", "pick up {collect}"], part: ["back by {collect}"]}
  - {name: customer, description: "name on ticket", kind: person, noun: ["name", "ticket name"], ask: ["Name for the ticket?", "Who's it under?"], say: ["it's {customer}", "write {customer} on it", "under {customer}"], part: ["under {customer}"], any: ["any name on the ticket is fine"]}
  - {name: estimate, kind: money, noun: ["estimate"], query: ["roughly how much?", "what'll it set me back?"], tell: ["Around {estimate}."]}
  exchanges:
  - ["", "lost 2 stone 🎉 so my {garment} needs {work} and {also:work}, in {drop_off} out {collect} poss?", book_alteration]
  - ["[When do you want it back|?collect]?", "[same day the suit's ready|^collect]"]
  - ["We could have it done {collect}.", "[perfect|+collect]. [how much|?estimate]?"]
  - ["Drop-off is {old:drop_off}, then.", "sorry no, {drop_off}, got my weeks muddled"]
  - ["[What needs doing|?work]?", "my mum tried {old:work} and made it worse. all I want from you is {work}"]
  - ["All noted.", "[scrub the pickup date|-collect] ill ring when i know"]
links: ["Bespoke.neededBy -> alterations_desk.collect"]
