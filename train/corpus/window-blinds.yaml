business: window blinds
services:
- name: made_to_measure_blinds
  description: "Blinds cut to the customer's window"
  intents:
  - name: order_blind
    description: "Order a blind"
    transactional: true
    required: [blind_style, width, fabric_colour]
    optional: [blackout, motorised, no_drill, mount]
    say: ["I want to order a blind", "need a {blind_style} blind, {width} wide", "can you make me a blind in {fabric_colour}"]
    offer: ["Shall I start an order?"]
  slots:
  - name: blind_style
    description: "Construction of the blind"
    kind: category
    choices: {"roller": ["roller", "roll-up"], "venetian": ["venetian", "horizontal slat"], "roman": ["roman", "soft fold"], "vertical": ["vertical", "hanging strip"], "cellular": ["cellular", "honeycomb"]}
    noun: ["style", "type of blind"]
    ask: ["Which style?", "What kind of blind?"]
    say: ["a {blind_style} one", "I like the {blind_style} type"]
    part: ["in the {blind_style} style"]
    any: ["any style that fits"]
  - name: width
    description: "Measurement across the window, e.g. 120 cm"
    kind: measure
    values: ["120 cm", "36 inches", "900mm", "1.5 metres", "four feet", "62cm", "47.5 in", "two metres", "1830 mm", "28 inches"]
    noun: ["width", "window width"]
    ask: ["How wide is it?", "Width?"]
    say: ["it's {width} across", "I measured {width}"]
    part: ["{width} wide"]
  - name: fabric_colour
    kind: text
    values: ["duck egg", "charcoal", "off white", "mustard", "navy stripe", "sage green", "oatmeal", "blush pink", "terracotta", "dove grey", "teal"]
    noun: ["colour", "shade"]
    ask: ["What colour?", "Which shade did you like?"]
    say: ["{fabric_colour} would match the walls", "let's do {fabric_colour}"]
    part: ["in {fabric_colour}"]
  - name: blackout
    description: "Lined to block all light"
    kind: boolean
    noun: ["blackout lining", "blackout"]
    ask: ["Do you want blackout lining?", "Should it block all the light?"]
    yes: ["I work nights, the room has to be pitch dark", "blackout please", "not a chink of light"]
    no: ["I still want daylight coming through", "no blackout", "sheer is what I'm after"]
    part: ["[with blackout lining|blackout=True]", "[unlined|blackout=False]"]
    any: ["lined or unlined, whichever's in stock"]
  - name: motorised
    description: "Whether an electric motor raises the blind"
    kind: boolean
    noun: ["motor", "electric operation"]
    ask: ["Would you like it motorised?", "Add a motor?"]
    yes: ["I want to work it with a remote", "make it electric"]
    no: ["a plain pull chain will do", "I don't want a motor"]
    part: ["[with a motor|motorised=True]", "[hand operated|motorised=False]"]
  - name: no_drill
    description: "Fits without drilling any holes"
    kind: boolean
    noun: ["no-drill fitting", "drill-free brackets"]
    ask: ["Do you need the no-drill fitting?", "Should it go up without drilling?"]
    yes: ["my landlord won't allow holes", "no drilling please", "the clip-on sort"]
    no: ["I'll screw it into the wall", "drilling is fine, ordinary brackets"]
    part: ["[without drilling|no_drill=True]", "[with screw-in brackets|no_drill=False]"]
  - name: mount
    description: "Inside mount (IM) or outside mount (OM) relative to the recess"
    kind: category
    choices: {"IM": ["inside the recess", "within the frame"], "OM": ["outside the recess", "on the wall over the opening"]}
    noun: ["mount", "mounting position"]
    ask: ["Where will it be mounted?", "Inside or outside the recess?"]
    say: ["it'll hang {mount}", "I want it {mount}"]
    part: ["fitted {mount}"]
  exchanges:
  - ["", "{blind_style} blind for the nursery, [blackout|blackout=True] but [not electric|motorised=False], {width}", order_blind]
  - ["[Chain or motor|?motorised]?", "[chain|motorised=False]"]
  - ["[Are you able to drill into the wall|?no_drill]?", "[no, it's all tiles and I daren't|no_drill=True]"]
  - ["[Can you put screws in, or do you need the clip-on kind|?no_drill]?", "[screws are no problem|no_drill=False], going {mount}"]
  - ["Blackout lining adds 15% and about 3 days. [Shall I include it|?blackout]?", "[might as well|blackout=True]"]
  - ["[What colour|?fabric_colour]?", "{fabric_colour}. [is that fabric blackout|?blackout] btw"]
  - ["[Inside or outside mount|?mount]?", "[whatever you think looks best|*mount]"]
  - ["[Width|?width]?", "cant find the tape measure, one min"]
  - ["One {old:blind_style} in {old:fabric_colour}.", "colour's right, but I meant {blind_style}"]
  - ["[Which style|?blind_style]?", "[the ones with long strips that hang down like in an office|blind_style=vertical]"]
  - ["[Motorised|?motorised]?", "[Has to be|motorised=True], the window is four metres up. [No lining needed|blackout=False]."]
  - ["I've noted {old:mount}.", "[leave the mounting blank|-mount] till my husband's had a look"]
  - ["How about {fabric_colour}?", "[ooh yes|+fabric_colour]. [would I need to drill|?no_drill]?"]
  - ["[How wide|?width]?", "{width}, and [no holes|no_drill=True], [no motor|motorised=False], just [keep the streetlight out completely|blackout=True]"]
  - ["[Blackout|?blackout]?", "[meh, either way|*blackout]"]
- name: BlindFitterVisit
  description: "Home visits to measure, fit or mend blinds"
  intents:
  - name: BookFitter
    description: "Book a fitter's visit"
    transactional: true
    required: [JobType, VisitDate]
    optional: [Slot, LadderRequired, BringSamples]
    say: ["can a fitter come out?", "I need someone round {VisitDate} to {JobType}"]
    offer: ["Want a fitter to call?"]
  - name: CancelVisit
    description: "Call off a booked visit"
    transactional: true
    required: [BookingRef]
    say: ["cancel the fitter please", "call off visit {BookingRef}"]
    offer: ["Should I cancel the visit?"]
  slots:
  - name: JobType
    description: "Purpose of the visit"
    kind: category
    choices: {"Measure": ["measure up", "take the dimensions"], "Install": ["install the blinds", "put the new ones up"], "Repair": ["repair a blind", "fix a snapped cord"]}
    noun: ["job", "type of visit"]
    ask: ["What's the job?", "What does the fitter need to do?"]
    say: ["they need to {JobType}", "just to {JobType}"]
    part: ["to {JobType}"]
  - name: VisitDate
    description: "Day of the visit"
    kind: date
    noun: ["date", "visit day"]
    ask: ["Which day?", "What date suits?"]
    say: ["I'm in {VisitDate}", "{VisitDate} works"]
    part: ["for {VisitDate}"]
  - name: Slot
    description: "Part of the day"
    kind: category
    choices: {"AM": ["in the morning", "before lunch", "first thing"], "PM": ["in the afternoon", "after lunch"], "EVE": ["in the evening", "after dinner"]}
    noun: ["time slot", "part of the day"]
    ask: ["Morning, afternoon or evening?", "What part of the day?"]
    say: ["come {Slot}", "best {Slot}"]
    part: ["{Slot}"]
    any: ["I'm home all day"]
  - name: LadderRequired
    description: "Is a long ladder needed to reach the window?"
    kind: boolean
    noun: ["ladder", "long ladder"]
    ask: ["Will they need a ladder?", "Is any window out of reach?"]
    yes: ["it's a skylight way up over the stairs", "they'll need a ladder"]
    no: ["you can reach everything from the floor", "no ladder needed"]
    part: ["[with a ladder|LadderRequired=True]", "[no ladder|LadderRequired=False]"]
  - name: BringSamples
    description: "Fitter brings the fabric sample books"
    kind: boolean
    noun: ["samples", "swatch books"]
    ask: ["Should they bring samples?", "Like to see swatches?"]
    yes: ["I'd love to see the fabrics in my own light", "bring the swatches"]
    no: ["I've already picked the fabric so no books", "don't bother with samples"]
    part: ["[with samples|BringSamples=True]", "[without the swatch books|BringSamples=False]"]
    any: ["samples or not, up to the fitter"]
  - name: BookingRef
    description: "Reference on the confirmation"
    kind: code
    noun: ["reference", "booking number"]
    ask: ["Reference?", "What's the booking number?"]
    say: ["it's {BookingRef}", "the email says {BookingRef}"]
    part: ["ref {BookingRef}"]
  - name: VisitFee
    description: "Charge for the visit"
    kind: money
    noun: ["fee", "visit charge"]
    query: ["is there a charge?", "how much is the visit"]
    tell: ["The visit costs {VisitFee}."]
  exchanges:
  - ["", "Could someone come {VisitDate} to {JobType}? [Bring a ladder|LadderRequired=True], [leave the samples|BringSamples=False].", BookFitter]
  - ["We carry over 400 fabrics. [Shall Marek bring the books|?BringSamples]?", "[oh please do|BringSamples=True]"]
  - ["[Are the windows at normal height or high up|?LadderRequired]?", "[normal|LadderRequired=False], its a bungalow"]
  - ["[Ladder needed|?LadderRequired]?", "[afraid so|LadderRequired=True]"]
  - ["[Morning or afternoon|?Slot]?", "[the earlier one|Slot=AM]"]
  - ["[What part of the day|?Slot]?", "[makes no difference, I'm retired|*Slot]"]
  - ["[What's the job|?JobType]?", "[cat swung on it and now it hangs wonky and won't go up|JobType=Repair]"]
  - ["I can do {VisitDate}.", "[that'll do|+VisitDate]. [does he bring samples|?BringSamples]? and [what's it cost|?VisitFee]"]
  - ["Hello!", "we've sold the house so cancel {BookingRef}", CancelVisit]
  - ["Booked for {old:VisitDate}, {old:Slot}.", "same day but {Slot} pls"]
  - ["[Which day|?VisitDate]?", "Not sure yet. [The window is 15 feet off the ground|LadderRequired=True], please tell him."]
  - ["[Samples|?BringSamples]?", "is the fitter the same chap as last time?"]
  - ["Down for {old:VisitDate}.", "[drop that date|-VisitDate], builders are running late"]
  - ["[Would swatches help|?BringSamples]?", "[no need thanks|BringSamples=False], [they're here in boxes and only want hanging|JobType=Install]"]
