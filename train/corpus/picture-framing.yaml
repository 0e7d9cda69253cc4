business: picture framer
services:
- name: bespoke_frames
  description: "Frames made to measure"
  intents:
  - name: suggest_moulding
    description: "Get a moulding suggestion for a budget"
    transactional: false
    required: [budget]
    offers: [moulding]
    say: ["what frame would suit my painting?", "show me some mouldings", "what can I get for {budget}", "I can't decide on a style of frame", "what profiles do you stock", "need advice on framing a watercolour"]
    offer: ["Would you like a moulding suggestion?"]
  - name: make_frames
    description: "Order frames of a given size"
    transactional: true
    required: [moulding, w, h, qty]
    optional: [border, glazing, gallery]
    say: ["I want something framed", "make me {qty} frames", "order it in {moulding}", "my prints are an odd size and nothing off the shelf fits", "please go ahead and build the frames", "I have a canvas needing a surround"]
    offer: ["Shall I make them up?"]
  slots:
  - name: w
    description: "Artwork width"
    kind: measure
    values: ["30cm", "40 cm", "12 inches", "18 in", "500mm", "24 inches", "21cm", "70 cm", "two feet", "16", "45", "297mm"]
    noun: ["width", "picture width"]
    ask: ["How wide is it?", "What's it measure left to right?", "Width?"]
    say: ["it's {w} wide", "{w} across", "{w} from side to side", "the bottom edge is {w}"]
    part: ["{w} wide", "{w} across"]
  - name: h
    description: "Artwork height"
    kind: measure
    values: ["30cm", "50 cm", "10 inches", "20 in", "420mm", "24 inches", "60cm", "1 metre", "three feet", "14", "45", "36 inches"]
    noun: ["height", "picture height"]
    ask: ["How tall is it?", "And top to bottom?", "Height?"]
    say: ["it's {h} tall", "{h} high", "{h} top to bottom", "it stands {h}"]
    part: ["{h} high", "{h} tall"]
  - name: border
    description: "Size of the card mount showing around the picture"
    kind: measure
    values: ["5cm", "2 inches", "40mm", "3 in", "7 cm", "an inch", "60 mm", "10cm", "2.5 inches", "25mm", "four inches", "8 cm"]
    noun: ["mount border", "mat size"]
    ask: ["How much mount around it?", "What size mat?", "How much card should show?"]
    say: ["a {border} mount", "{border} of card all round", "leave {border} between picture and frame", "mat it with {border} showing"]
    part: ["with a {border} mat", "{border} margin all round"]
    any: ["whatever border looks right"]
  - name: qty
    description: "Frames wanted"
    kind: count
    range: [1, 12]
    noun: ["number of frames", "quantity"]
    ask: ["How many frames?", "How many pictures that size?", "How many shall I make?"]
    say: ["{qty} frames", "it's a set of {qty}", "[a matching pair|qty=2]", "[it's a triptych, a frame for each panel|qty=3]"]
    part: ["{qty} of them", "times {qty}"]
  - name: budget
    description: "Most the customer will pay"
    kind: money
    values: ["£60", "$100", "80", "£150", "$45", "200 dollars", "£35", "120", "75 quid", "$300", "90 euros", "£400"]
    noun: ["budget", "price limit"]
    ask: ["What's your budget?", "What were you hoping to pay?", "How far can you stretch?"]
    say: ["I can pay {budget}", "nothing above {budget}", "I'd hoped to spend {budget}", "{budget} is my limit"]
    part: ["for under {budget}", "spending {budget} at most"]
    any: ["price doesn't matter"]
  - name: moulding
    description: "Name of the frame profile"
    kind: item
    values: ["Gallery Black", "Florentine Gilt", "Shaker Oak", "Nordic Ash", "Hogarth", "Studio White", "Driftwood", "Walnut Scoop", "Slimline Silver", "Regency Swept", "Soho Box", "Antique Pewter"]
    noun: ["moulding", "frame style"]
    ask: ["Which moulding?", "Which corner sample did you like?", "What style of frame?"]
    say: ["the {moulding}", "frame it in {moulding}", "I liked {moulding} best", "match my others, they're {moulding}"]
    part: ["in {moulding}", "using {moulding}"]
    tell: ["How about {moulding}?", "{moulding} would set it off."]
  - name: glazing
    description: "What covers the picture"
    kind: category
    choices: {"standard": ["ordinary glass", "plain float", "the basic pane"], "museum": ["museum glass", "the kind that stops fading", "something with no reflections"], "acrylic": ["perspex", "plexi", "something that can't shatter"]}
    noun: ["glazing", "glass"]
    ask: ["What glazing?", "What goes in front of it?", "Standard, museum or acrylic?"]
    say: ["{glazing} please", "cover it with {glazing}", "I'd want {glazing}", "better use {glazing}"]
    part: ["with {glazing}", "behind {glazing}"]
  - name: gallery
    description: "Trade customer's name"
    kind: venue
    values: ["White Wall Gallery", "Hogarth & Lee", "Studio Nine", "The Print Room", "Soho Contemporary", "Nordlys", "Amara Fine Art", "Oak Street Arts", "Little Easel", "Cobalt", "Quayside Editions", "Mori Projects"]
    noun: ["gallery", "trade account"]
    ask: ["Which gallery is it for?", "Whose account?", "Who do I bill?"]
    say: ["bill {gallery}", "I curate at {gallery}", "we're {gallery}", "use the {gallery} account"]
    part: ["for {gallery}", "charged to {gallery}"]
  exchanges:
  - ["", "{gallery} needs {qty} frames in {moulding}, {w} wide and {h} high, {border} mount, {glazing}", make_frames]
  - ["", "can you frame a poster, its {h} tall n {w} across", make_frames]
  - ["", "I've {budget} to spend, what sort of frame does that buy?", suggest_moulding]
  - ["How about {moulding}? Simple and not too heavy.", "[that's the one|+moulding], make {qty}", make_frames]
  - ["{moulding} would set it off.", "hmm, my husband would hate it"]
  - ["[How wide is it|?w]?", "{w}, and {h} the other way"]
  - ["[And top to bottom|?h]?", "{h}"]
  - ["[How tall is it|?h]?", "{h}, and I'd like {border} of card showing"]
  - ["[How many frames|?qty]?", "{qty} if I can get away with {budget}"]
  - ["{old:w} wide, {old:h} high, {old:border} mount.", "I measured it badly, it's {h} tall"]
  - ["{old:qty} in {old:moulding}, {old:w} wide by {old:h} high.", "Sorry, not {old:w}. {w}."]
  - ["A picture that size wants about {border} of mount.", "[go with that|+border]"]
  - ["[Whose account|?gallery]?", "{gallery}, same {moulding} as our last show"]
  - ["[What's your budget|?budget]?", "funny thing is the painting only cost {old:budget} at a flea market"]
  - ["[What glazing|?glazing]?", "[it's going over a cot so it mustn't be breakable|glazing=acrylic]"]
- name: ArtShuttle
  description: "Van that carries framed work between galleries and hangs it"
  intents:
  - name: BookShuttle
    description: "Transport crated pictures"
    transactional: true
    required: [CollectFrom, DeliverTo, Crates, Day]
    optional: [WorksPerCrate, Hang, BilledTo]
    say: ["I need pictures taken to another gallery", "can your van collect from {CollectFrom}", "our show is touring to {DeliverTo}", "the paintings won't fit in my car", "book the art van", "we've a loan to get across town"]
    offer: ["Do you need the van to move them?"]
  slots:
  - name: CollectFrom
    description: "Pickup venue"
    kind: venue
    values: ["the Corn Exchange", "Kiln Studios", "City Library", "the Assembly Rooms", "Unit 4 Arts", "the Guildhall", "Riverside Pavilion", "St Mark's Hall", "the Custom House", "Beacon College", "Foundry Space", "the Old Chapel"]
    noun: ["pickup venue", "collection point"]
    ask: ["Where do we collect?", "Where's the work now?", "Where does the van start?"]
    say: ["they're hanging at {CollectFrom} now", "collect from {CollectFrom}", "the show closes at {CollectFrom}", "load up at {CollectFrom}"]
    part: ["from {CollectFrom}", "leaving {CollectFrom}"]
  - name: DeliverTo
    description: "Drop-off venue"
    kind: venue
    values: ["the Corn Exchange", "Kiln Studios", "County Museum", "the Assembly Rooms", "Northlight", "the Guildhall", "Riverside Pavilion", "the Atrium", "the Custom House", "Beacon College", "Tannery Arts", "the Old Chapel"]
    noun: ["destination", "drop-off venue"]
    ask: ["Where are they going?", "Where's the next show?", "Where do we unload?"]
    say: ["take them to {DeliverTo}", "they open next at {DeliverTo}", "{DeliverTo} is borrowing them", "unload at {DeliverTo}"]
    part: ["to {DeliverTo}", "bound for {DeliverTo}"]
  - name: Crates
    description: "Crate count"
    kind: count
    values: ["2", "three", "4", "five", "6", "seven", "8", "nine", "10", "twelve", "14", "11"]
    noun: ["number of crates", "crates"]
    ask: ["How many crates?", "How many cases will we be lifting?", "How many boxes?"]
    say: ["{Crates} crates", "it packs into {Crates} cases", "{Crates} boxes to lift", "there are {Crates} travel cases"]
    part: ["in {Crates} crates", "{Crates} cases"]
  - name: WorksPerCrate
    description: "Pictures inside each crate"
    kind: count
    range: [1, 8]
    noun: ["pictures per crate", "works per crate"]
    ask: ["How many pictures in each?", "What's in one crate?", "Works per crate?"]
    say: ["{WorksPerCrate} pictures in each", "each holds {WorksPerCrate} canvases", "[every painting has its own|WorksPerCrate=1]", "packed {WorksPerCrate} to a case"]
    part: ["{WorksPerCrate} works apiece", "holding {WorksPerCrate} each"]
  - name: Day
    description: "Date of the run"
    kind: date
    noun: ["date", "moving day"]
    ask: ["Which day?", "When should the van come?", "When are they free to go?"]
    say: ["send the van {Day}", "they can go {Day}", "{Day} please", "changeover is {Day}"]
    part: ["{Day}", "travelling {Day}"]
  - name: Hang
    description: "Crew hangs the work on arrival"
    kind: boolean
    noun: ["hanging", "installation"]
    ask: ["Should we hang them too?", "Shall the crew bring ladders and fixings?", "Do you want them on the walls before we go?"]
    yes: ["put them up as well", "nobody there can use a drill", "we need them on the walls", "yes to hanging"]
    no: ["just leave them crated", "their own technician installs", "transport only", "I'm fussy and will put them up myself"]
    part: ["[hung on arrival|Hang=True]", "[drop and go|Hang=False]"]
  - name: BilledTo
    description: "Business paying for the trip"
    kind: venue
    values: ["White Wall Gallery", "Hogarth & Lee", "Studio Nine", "Amara Fine Art", "Cobalt", "Quayside Editions", "Mori Projects", "Valley Art Society", "The Print Room", "Ember Collective", "Dunmore Trust", "Ortiz Contemporary"]
    noun: ["billing name", "payer"]
    ask: ["Who's paying?", "Who gets the invoice?", "Billing name?"]
    say: ["{BilledTo} is paying", "invoice {BilledTo}", "it goes on the {BilledTo} account", "send the bill to {BilledTo}"]
    part: ["billed to {BilledTo}", "paid for by {BilledTo}"]
  exchanges:
  - ["", "Please take {Crates} crates, {WorksPerCrate} pictures in each, from {CollectFrom} to {DeliverTo} {Day}, [and put them up|Hang=True]. Invoice {BilledTo}.", BookShuttle]
  - ["", "{DeliverTo} wants the paintings that are at {CollectFrom}, can you drive them", BookShuttle]
  - ["[Where's the work now|?CollectFrom]?", "{CollectFrom}"]
  - ["[Where are they going|?DeliverTo]?", "{DeliverTo}, but the bill's for {BilledTo}"]
  - ["[Where do we collect|?CollectFrom]?", "checking with the artist. destination's definitely {DeliverTo}"]
  - ["[How many crates|?Crates]?", "at {WorksPerCrate} a crate it comes to {Crates}"]
  - ["[What's in one crate|?WorksPerCrate]?", "{WorksPerCrate} oils"]
  - ["{old:CollectFrom} to {old:DeliverTo}, {old:Day}.", "pickup's changed, they got moved to {CollectFrom} for safekeeping"]
  - ["{old:Crates} crates of {old:WorksPerCrate} to {old:DeliverTo}.", "not {old:DeliverTo}, {DeliverTo}"]
  - ["We're passing that way {Day} and could share the van.", "[that would be handy|+Day]"]
  - ["[Should we hang them too|?Hang]?", "is that extra?"]
  - ["[Who's paying|?BilledTo]?", "[the gallery that ordered the frames|^BilledTo]"]
  - ["Lovely, that's noted.", "we showed at {old:DeliverTo} years ago and sold nothing, fingers crossed this time"]
  - ["[Which day|?Day]?", "{Day}. [their staff do the walls|Hang=False]"]
links:
- "bespoke_frames.gallery -> ArtShuttle.BilledTo"
- "ArtShuttle.BilledTo -> bespoke_frames.gallery"
