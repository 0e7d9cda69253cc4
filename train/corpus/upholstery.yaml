business: upholstery workshop
services:
- name: Reupholster
  description: "Choose a cloth and have furniture re-covered in the workshop"
  intents:
  - {name: BrowseFabrics, description: "Suggest a fabric", transactional: false, required: [piece], optional: [pet_proof], offers: [fabric, per_metre], say: ["what fabrics would suit my {piece}?", "I want ideas for a new cover", "show me some cloth", "the {piece} is threadbare, what could it be re-covered in", "can I see your swatches", "looking for material to give an old seat a new life"], offer: ["Shall I suggest some fabrics?"]}
  - {name: OrderRecover, description: "Book the piece in to be re-covered", transactional: true, required: [fabric, piece, from, collect_on], optional: [to, back_by], say: ["please re-cover my {piece}", "go ahead in {fabric}", "take it away and reupholster it", "book the recovering, fetch it {collect_on}", "I'm ready to order the new upholstery", "strip it and redo it in {fabric}"], offer: ["Shall I book it into the workshop?"]}
  slots:
  - {name: piece, description: "Furniture to be re-covered", kind: item, values: ["wing chair", "Chesterfield", "chaise longue", "footstool", "two-seater sofa", "nursing chair", "ottoman", "headboard", "Parker Knoll armchair", "window seat", "loveseat", "tub chair"], noun: ["piece of furniture", "item"], ask: ["What are we re-covering?", "Which piece is it?", "What have you got for us?"], say: ["it's my gran's {piece}", "the {piece}", "an old {piece} from a junk shop", "our {piece} needs doing"], part: ["for the {piece}", "on my {piece}"]}
  - {name: fabric, description: "Name of the cloth in our pattern book", kind: item, values: ["Harris Moss", "Amalfi Ochre", "Clarence Stripe", "Willow Bough", "Oslo Bouclé", "Midnight Plush", "Dalby Check", "Marlow Linen", "Saffron Damask", "Ticking No. 4", "Foxglove", "Bramble Weave"], noun: ["fabric", "cloth"], ask: ["Which fabric?", "What should we cover it in?", "Did a swatch catch your eye?"], say: ["do it in {fabric}", "I've fallen for {fabric}", "use the {fabric}", "{fabric} matches the curtains so that one"], part: ["in {fabric}", "using {fabric}"], tell: ["How about {fabric}?", "{fabric} would look handsome.", "People love {fabric}."]}
  - {name: per_metre, description: "Cloth price", kind: money, values: ["£28", "£34", "£41.50", "$55", "£62", "£19", "€48", "£75", "$38", "£90", "£23", "£57"], noun: ["price per metre", "cloth price"], query: ["how much a metre?", "is it expensive?"], tell: ["It's {per_metre} a metre."]}
  - {name: pet_proof, description: "Only claw and stain resistant cloths", kind: boolean, noun: ["pet-proof cloth", "claw resistance"], ask: ["Does it need to be pet-proof?", "Will any animals be getting on it?", "Must it stand up to claws?"], yes: ["the cat sharpens her claws on everything", "our labrador sleeps on it", "it has to survive two terriers", "something muddy paws won't ruin"], no: ["no animals here", "we only have a goldfish", "delicate is fine, the dog's not allowed in that room", "it needn't be pet-proof"], part: ["[that the cats can't shred|pet_proof=True]", "[for a house with no pets|pet_proof=False]"]}
  - {name: from, description: "Address we collect at", kind: address.origin, values: ["The Old Rectory, Stoke Lane", "31 Albion Place", "Magpie Cottage", "902 Walnut Street", "6 Tanners Hill", "Beechcroft, Warren Road", "Flat 2, 17 Marine Parade", "Home Farm, Eastleach", "74 Cromwell Gardens", "The Gables", "2260 Ridge Road", "1 School House Lane"], noun: ["collection address", "pickup address"], ask: ["Where do we fetch it from?", "Where is it now?", "Collection address?"], say: ["it's sitting at {from}", "fetch it from {from}", "at the moment it lives at {from}", "pick up at {from}"], part: ["from {from}", "collected at {from}"]}
  - {name: to, description: "Address it goes to when finished", kind: address.destination, values: ["Lark Rise, Common Road", "58 Waterloo Street", "The Malthouse", "415 Cedar Lane", "9 Bishops Walk", "Greystones, Moor Edge", "Apartment 30, Dock House", "Yew Tree Farm", "120 Victoria Avenue", "Kiln Cottage, Potters End", "77 Harbor View", "4 The Paddocks"], noun: ["return address", "delivery address"], ask: ["Where should it end up?", "And deliver it where?", "Where does it go afterwards?"], say: ["bring it back to {to}", "when it's done it goes to {to}", "drop it at {to} afterwards", "its new home is {to}"], part: ["returned to {to}", "then on to {to}"]}
  - {name: collect_on, description: "Pickup day", kind: date.start, noun: ["pickup day", "collection date"], ask: ["When can we take it?", "Which day for the van?", "When can you part with it?"], say: ["take it away {collect_on}", "the van can come {collect_on}", "you can have it {collect_on}", "fetch it {collect_on}"], part: ["picked up {collect_on}", "going {collect_on}"]}
  - {name: back_by, description: "Deadline for the finished piece", kind: date.end, noun: ["deadline", "return date"], ask: ["When do you need it back?", "Is there a deadline?", "When must it be finished?"], say: ["I need it home by {back_by}", "finished by {back_by} please", "we want to be sitting on it by {back_by}", "no later than {back_by}"], part: ["back by {back_by}", "ready for {back_by}"], any: ["take as long as you need"]}
  exchanges:
  - ["", "I've inherited a {piece} and [we have three cats|pet_proof=True]. what would you cover it in?", BrowseFabrics]
  - ["", "Please redo the {piece} in {fabric}. It's at my late aunt's, {from}, and should come to me at {to}. Collect {collect_on}; I'd like it by {back_by}.", OrderRecover]
  - ["How about {fabric}? It's {per_metre} a metre and wears beautifully.", "[oh that's the one|+fabric], come and get it {collect_on}", OrderRecover]
  - ["{fabric} is very popular just now.", "bit hotel lobby for me. what else is there"]
  - ["I'd suggest {fabric} or {also:fabric}.", "[the first|+fabric]. [how much a metre|?per_metre]?"]
  - ["You might like {fabric}.", "I'll think about it, need to see it in daylight"]
  - ["[Where is it now?|?from]", "it's going to {to} in the end but right now {from}"]
  - ["[And deliver it where?|?to]", "[back where you got it|^to]"]
  - ["[When can we take it?|?collect_on]", "as long as it's home by {back_by} you can have it {collect_on}"]
  - ["To recap: {old:piece} in {old:fabric}, from {old:from} to {old:to}.", "nearly. it comes back to {to}"]
  - ["So we collect {old:collect_on} and return by {old:back_by}?", "no, the van should come {collect_on}. the other date's right"]
  - ["The bench is busy but we could have it finished by {back_by}.", "[I can live with that|+back_by]"]
  - ["[What are we re-covering?|?piece]", "{fabric} on the {piece} is what I had in mind"]
  - ["[Will any animals be getting on it?|?pet_proof]", "[not since old Bertie died|pet_proof=False]"]
- name: sofa_repair_onsite
  description: "A technician mends springs, frames and seams in your home"
  intents:
  - {name: book_technician, description: "Book a home repair", transactional: true, required: [damage, addr, day, email], optional: [covering, n_seats, alt_day], say: ["can someone mend my sofa at home", "{damage}, can it be fixed where it stands?", "I don't want it recovered, only repaired", "send your furniture technician {day}", "couch is broken", "need a settee patched up at {addr}"], offer: ["Would you like a technician to call?"]}
  - {name: move_visit, description: "Change the technician's day", transactional: true, required: [ref, day], say: ["I need to rearrange the sofa repair", "move {ref} to {day}", "can't be in for the technician after all, another day?", "could the couch man come {day} instead", "change my home repair appointment", "bring the mending visit forward"], offer: ["Shall I find the technician another day?"]}
  slots:
  - {name: damage, description: "what needs mending", kind: text, values: ["a spring has gone", "the seam has split", "one arm is wobbly", "the recliner is stuck open", "a leg snapped off", "the webbing has collapsed", "a button popped out", "there's a burn hole in the cushion", "the frame creaks", "the zip has burst", "the middle sinks to the floor", "the piping is coming away"], noun: ["damage", "problem"], ask: ["What's happened to it?", "What needs mending?", "How is it broken?"], say: ["{damage}", "the kids jumped on it and {damage}", "annoyingly {damage}", "I sat down and realised {damage}"], part: ["as {damage}", "where {damage}"]}
  - {name: addr, description: "customer address", kind: address, noun: ["address", "home address"], ask: ["Where do you live?", "Address for the technician?", "Where's the sofa?"], say: ["we're at {addr}", "it's in the lounge at {addr}", "come to {addr}", "{addr} is the house"], part: ["at {addr}", "here at {addr}"]}
  - {name: day, description: "visit day", kind: date, noun: ["day", "visit date"], ask: ["What day are you in?", "When should he call?", "Pick a day?"], say: ["I'm home {day}", "{day} would be good", "have him call {day}", "only {day} works"], part: ["{day}", "for {day}"]}
  - {name: email, description: "for the confirmation", kind: email, noun: ["email", "email address"], ask: ["Email?", "Where do I send the confirmation?", "Where can we write to ask for photos?"], say: ["write to {email}", "it's {email}", "confirm to {email}", "{email} is the one I check"], part: ["confirmation to {email}", "email {email}"]}
  - {name: covering, description: "outer material", kind: category, choices: {"leather": ["real hide", "leather", "cowhide"], "fabric": ["cloth", "a woven tweed", "velvet", "corduroy"], "faux leather": ["vinyl", "leatherette", "that fake plasticky skin"]}, noun: ["covering", "material"], ask: ["What's it covered in?", "Leather, faux or fabric?", "What does it feel like to sit on?"], say: ["it's {covering}", "covered in {covering}", "{covering} all over", "the label says {covering}"], part: ["in {covering}", "done in {covering}"]}
  - {name: n_seats, description: "how many it seats", kind: count, range: [2, 7], noun: ["number of seats", "size"], ask: ["How many does it seat?", "How big is the sofa?", "How many can sit on it?"], say: ["it's a {n_seats} seater", "seats {n_seats}", "{n_seats} of us fit on it", "room for {n_seats}"], part: ["on a {n_seats} seater", "that sits {n_seats}"]}
  - {name: ref, description: "repair ref", kind: code, noun: ["repair reference", "ref"], ask: ["Repair reference?", "What's in the subject line of our email?", "Which job is it?"], say: ["ref {ref}", "the subject line has {ref}", "it's {ref}", "my job is {ref}"], part: ["ref {ref}", "for job {ref}"]}
  - {name: alt_day, description: "second choice of day if the first fills up", kind: date, noun: ["second choice", "fallback day"], ask: ["And a fallback day?", "If that fills up, when else?", "Second choice?"], say: ["failing that, {alt_day}", "{alt_day} as a backup", "at a push I could do {alt_day}", "plan B is {alt_day}"], part: ["or failing that {alt_day}", "with {alt_day} in reserve"]}
  exchanges:
  - ["", "We've a {n_seats} seater in {covering} and {damage}. Could someone come to {addr} {day}, or {alt_day} if not? {email}", book_technician]
  - ["", "sofa broke lol. [the back has come away from the base|damage]. can u fix at my place", book_technician]
  - ["", "re {ref}: please move to {day}", move_visit]
  - ["[What's happened to it?|?damage]", "Bought it 6 years ago, never a problem, then my brother-in-law visits and {damage}"]
  - ["[What needs mending?|?damage]", "would it be easier if I sent a picture"]
  - ["[What day are you in?|?day]", "{alt_day} if I must, but I'd much prefer {day}"]
  - ["[If that fills up, when else?|?alt_day]", "{alt_day} I suppose"]
  - ["I have {old:day}, with {old:alt_day} as the fallback, at {old:addr}.", "make the backup {alt_day}"]
  - ["He's in your town {day} and carries most springs on the van.", "[then let's do that|+day], confirm to {email}"]
  - ["Would {day} work?", "{not:day} is hopeless I'm afraid"]
  - ["[What's it covered in?|?covering]", "shop swore it was {old:covering} but it's really {covering}"]
  - ["[How big is the sofa?|?n_seats]", "we're a family of 9 but it only takes {n_seats}"]
  - ["Confirmation is going to {old:email}, correct?", "thats my ex's!! use {email}"]
  - ["[Where's the sofa?|?addr]", "[same house you're collecting the chair from|^addr]"]
links:
- "Reupholster.from -> sofa_repair_onsite.addr"
- "sofa_repair_onsite.addr -> Reupholster.from"
