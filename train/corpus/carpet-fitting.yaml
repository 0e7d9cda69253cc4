business: carpet fitting
services:
- name: CarpetLaying
  description: "Measure, supply and lay carpet"
  intents:
  - {name: ArrangeFitting, description: "Book fitters to lay a carpet", transactional: true, required: [Rooms, FloorArea, FittingDay, FitAt], optional: [Underlay, UpliftOld, Customer], say: ["I need carpet laid", "want the {Rooms} recarpeted", "can your fitters come {FittingDay}"], offer: ["Shall I book the fitters?"]}
  - {name: ArrangeMeasure, description: "Have an estimator measure up", transactional: true, required: [FitAt, MeasureTime], optional: [Rooms, Customer], say: ["could someone come and measure up", "send an estimator at {MeasureTime}"], offer: ["Would a free measure help?"]}
  slots:
  - {name: Rooms, description: "Rooms to be carpeted", kind: item, list: true, values: [lounge, master bedroom, stairs, hall, dining room, spare room, loft, playroom, basement, home office, snug, landing], noun: ["rooms", "room list"], ask: ["Which rooms?", "Where's the carpet going?"], say: ["the {Rooms}", "the {Rooms} and the {also:Rooms}"], part: ["in the {Rooms}"]}
  - {name: FloorArea, description: "Total area to cover", kind: measure, values: [18 square metres, 24 sqm, 300 square feet, 45 m2, 520 sq ft, thirty square yards, 12.5 square meters, 60 sqm, 850 sq ft, nine square metres], noun: ["floor area", "size"], ask: ["What's the area?", "How big is the floor?"], say: ["it comes to {FloorArea}", "roughly {FloorArea}"], part: ["covering {FloorArea}"]}
  - {name: FittingDay, kind: date, noun: ["fitting day", "date"], ask: ["Which day for fitting?", "When do you want it down?"], say: ["lay it {FittingDay}", "{FittingDay} ideally"], part: ["{FittingDay}"], any: ["any day's fine, the place is empty"]}
  - {name: FitAt, description: "Address of the home", kind: address, noun: ["address", "fitting address"], ask: ["What's the address?", "Where are we going?"], say: ["we're at {FitAt}", "address is {FitAt}"], part: ["at {FitAt}"]}
  - {name: Underlay, description: "Padding beneath the carpet", kind: category, choices: {"Foam": ["foam", "PU foam"], "Rubber": ["rubber", "crumb rubber"], "Felt": ["felt", "wool felt"]}, noun: ["underlay", "padding"], ask: ["Which underlay?", "Foam, rubber or felt?"], say: ["{Underlay} underlay", "put {Underlay} under it"], part: ["on {Underlay} underlay"], any: ["whichever underlay"]}
  - {name: UpliftOld, description: "True if we remove the existing carpet", kind: boolean, noun: ["uplift", "old carpet removal"], ask: ["Shall we take up the old one?", "Need the old carpet removed?"], yes: ["take the old one away", "please rip out what's there"], no: ["I'll pull the old one up myself", "it's bare boards, nothing to remove"], part: ["[with the old one taken away|UpliftOld=True]"]}
  - {name: Customer, description: "Name on the booking", kind: person, noun: ["name", "booking name"], ask: ["Name?", "Who am I booking for?"], say: ["name's {Customer}", "I'm {Customer}"], part: ["for {Customer}"]}
  - {name: MeasureTime, description: "Time the estimator calls", kind: time, noun: ["measuring time", "appointment time"], ask: ["What time for the estimator?", "When can he measure?"], say: ["he can measure at {MeasureTime}", "I'm home from {MeasureTime}"], part: ["at {MeasureTime}"]}
  exchanges:
  - ["", "We finally got the keys on the 2nd after 7 months of solicitors and the place reeks of dog. Need carpet laid in the {Rooms} and {also:Rooms}, about {FloorArea}, {FittingDay} if poss, at {FitAt}. [Please take the old stuff away|UpliftOld=True]!", ArrangeFitting]
  - ["", "carpet fit {FittingDay}, {Rooms}, {FloorArea}, {Underlay} underlay, {Customer}", ArrangeFitting]
  - ["", "my husband Alan has measured 3 times and got 3 answers, so can you send a professional? {FitAt}, it's only the {Rooms}. I do the school run at 3:15 but {MeasureTime} is fine. {Customer}", ArrangeMeasure]
  - ["[How big is the floor?|?FloorArea]", "agent's plan says {FloorArea}, ceilings are 9 ft if that matters. downstairs neighbor complained twice about the noise so put {Underlay} under it, and [we already tore out the old carpet|UpliftOld=False], took us 2 weekends"]
  - ["[Name?|?Customer]", "{Customer} {FitAt} {FittingDay} [uplift yes|UpliftOld=True]"]
  - ["[Which rooms?|?Rooms]", "{Rooms}, {also:Rooms} and the {also:Rooms}. not the {not:Rooms}, that's getting laminate"]
  - ["[Which day for fitting?|?FittingDay]", "{old:FittingDay} please. Oh, bother, the plasterer's in. Make that {FittingDay}."]
  - ["Lovely, that's under {old:Customer} at {old:FitAt}.", "that's the previous owner and my old address! I'm {Customer}, {FitAt}"]
  - ["I'd go for {Underlay} underlay, it's 11mm and only £4 a metre more. Kev and Dan could be with you {FittingDay}, and they'll trim up to 3 doors for free.", "[happy with that underlay|+Underlay]. day's no good though, {FittingDay}"]
  - ["Our estimator has 40 sample books in his van and finishes a job nearby at {MeasureTime}. Shall he pop round then?", "[yes do|+MeasureTime], and add the {Rooms}"]
  - ["Underlay is down as {old:Underlay}.", "[take the underlay choice off|-Underlay] for now, I want to feel them first"]
  - ["[Shall we take up the old one?|?UpliftOld]", "[yes please|UpliftOld=True], oh and it's {FloorArea} not {old:FloorArea}"]
  - ["The roll arrives from Belgium in 10 days, so I could offer {FittingDay}.", "do I have to move the wardrobe myself"]
  - ["Your samples are on their way. Anything else?", "let's book the fitting while I'm here, [same name|^Customer] and [same address|^FitAt], {FittingDay}", ArrangeFitting]
- name: swatch_post
  description: "Free carpet samples by mail"
  intents:
  - {name: send_swatches, description: "Post samples to a customer", transactional: true, required: [shades, post_to, addressee], optional: [fibre, max_per_sqm, track_email], say: ["can I get some samples", "post me a swatch in {shades}"], offer: ["Would you like some samples?"]}
  slots:
  - {name: shades, description: "colours wanted (one or more)", kind: text, list: true, values: [oatmeal, dove grey, sage green, charcoal, navy, mushroom, terracotta, ivory, mustard, dusky pink, teal, biscuit], noun: ["shades", "colours"], ask: ["Which shades?", "What colours are you thinking?"], say: ["{shades} please", "{shades} and {also:shades}"], part: ["in {shades}"], any: ["any colours, send a mix"]}
  - {name: fibre, description: "what the pile is made from", kind: category, choices: {"wool": ["wool", "pure wool"], "nylon": ["nylon"], "polypropylene": ["polypropylene", "the bleach-cleanable stuff"], "sisal": ["sisal", "plant fibre"]}, noun: ["fibre", "material"], ask: ["Which fibre?", "Any material in mind?"], say: ["I'd like {fibre}", "{fibre} only"], part: ["made of {fibre}"], any: ["any material"]}
  - {name: max_per_sqm, description: "only ranges up to this price per square metre", kind: money, values: ["£20", "$35", "15 quid", "£42.50", "thirty pounds", "€28", "$18", "50 dollars"], noun: ["price cap", "budget"], ask: ["Top price per metre?", "Any budget?"], say: ["nothing over {max_per_sqm} a metre", "cap it at {max_per_sqm}"], part: ["under {max_per_sqm} a metre"]}
  - {name: post_to, description: "mailing address", kind: address.destination, noun: ["address", "postal address"], ask: ["Post them where?", "Mailing address?"], say: ["send to {post_to}", "mail them to {post_to}"], part: ["to {post_to}"]}
  - {name: addressee, description: "name on the envelope", kind: person, noun: ["name", "name on the envelope"], ask: ["Addressed to whom?", "Name for the label?"], say: ["address it to {addressee}", "I'm {addressee}"], part: ["addressed to {addressee}"]}
  - {name: track_email, description: "tracking link goes here", kind: email, noun: ["email", "tracking email"], ask: ["Email for tracking?", "Where do I send the link?"], say: ["tracking to {track_email}", "email is {track_email}"], part: ["tracking to {track_email}"]}
  - {name: swatch_size, description: "dimensions of each sample", kind: measure, values: [10 by 10 cm, A5, six inches square, 15cm square], noun: ["sample size"], query: ["how big are the samples?"], tell: ["Each one is {swatch_size}."]}
  exchanges:
  - ["", "hi!! redoing the house before baby no. 2 arrives in May and Jess and I can't agree on anything 😅 could you send samples in {shades} and {also:shades}, {fibre} ideally, nothing over {max_per_sqm} a metre, to {post_to}", send_swatches]
  - ["", "samples. {shades}, {also:shades}. {fibre}. {addressee}. {post_to}.", send_swatches]
  - ["The estimator's booked.", "could you post some {shades} samples beforehand, [same address|^post_to], [same name|^addressee]", send_swatches]
  - ["[Post them where?|?post_to]", "Not home, we've had 2 parcels pinched since October. Use my office, {post_to}, and mark it {addressee} or Brenda on reception will bin it. Tracking can go to {track_email}."]
  - ["[Any budget?|?max_per_sqm]", "we've 4 grand for the whole house and the boiler ate half, so {max_per_sqm} a metre max. {fibre} if that's doable, and my mother swears by {shades} so stick that in"]
  - ["[Name for the label?|?addressee]", "{old:addressee} - actually I'll be away, put {addressee}"]
  - ["Tracking will go to {old:track_email}.", "no it's {track_email}, you've misheard"]
  - ["Our best seller 3 years running is {shades}, it hides everything. With pets I'd say {fibre}, which carries a 15 year stain warranty.", "[include that shade|+shades] but I'd rather {fibre}"]
  - ["We've just had a new range in {shades}, it was in two magazines last month. Pop one in?", "god no"]
  - ["I'll stay under {old:max_per_sqm} and email {old:track_email}.", "[lose the price cap|-max_per_sqm] and [leave the email blank|-track_email]"]
  - ["[Which shades?|?shades]", "anything but {not:shades}, had it for 20 yrs"]
  - ["[Which fibre?|?fibre]", "[not fussed|*fibre]. [how big are the pieces|?swatch_size]?"]
  - ["Samples in {old:fibre} to {old:post_to}. OK?", "change to {fibre}, and send to {post_to} instead"]
  - ["[Email for tracking?|?track_email]", "hang on, I never remember it"]
links:
- "CarpetLaying.FitAt -> swatch_post.post_to"
- "CarpetLaying.Customer -> swatch_post.addressee"
