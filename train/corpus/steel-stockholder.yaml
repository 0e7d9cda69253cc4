business: steel stockholder
services:
- name: barStock
  description: "Bar and tube sawn to length and bundled"
  intents:
  - name: orderBar
    description: "Order bundles of cut bar"
    transactional: true
    required: [section, barLen, bundles, barsPerBundle]
    optional: [dia, buyer, millCert]
    say: ["I need some steel bar", "can you saw me some {section}", "send {bundles} bundles", "we're short of tube for a railing job", "want lengths cut and strapped up", "the bar rack's empty"]
    offer: ["Do you need any bar or tube?"]
  slots:
  - name: section
    description: "Product"
    kind: item
    values: ["bright round", "EN8", "rebar", "black round bar", "ERW tube", "Silver Steel", "galv pipe", "303 stainless", "threaded rod", "EN24T", "Chromoly", "scaffold tube"]
    noun: ["product", "section"]
    ask: ["Which product?", "What material?", "What does the drawing call for?"]
    say: ["{section}", "drawing calls for {section}", "we machine {section}", "it needs to be {section}"]
    part: ["of {section}", "in {section}"]
  - name: dia
    description: "Outside diameter"
    kind: measure
    values: ["10mm", "12 mm", "16mm", "20mm", "half inch", "25 mm", "3/4 inch", "1 inch", "32mm", "40", "48.3mm", "2 in"]
    noun: ["diameter", "OD"]
    ask: ["What diameter?", "How thick?", "What do the calipers say?"]
    say: ["{dia} diameter", "{dia} thick", "OD {dia}", "it has to slide through a {dia} hole"]
    part: ["{dia} dia", "{dia} thick"]
  - name: barLen
    description: "Sawn length"
    kind: measure
    values: ["1m", "1.5 metres", "3m", "900mm", "six feet", "10 ft", "2400", "500 mm", "48 inches", "two metres", "750mm", "20 foot"]
    noun: ["length", "cut length"]
    ask: ["How long?", "Where do we set the saw stop?", "Cut length?"]
    say: ["{barLen} lengths", "saw at {barLen}", "each {barLen} long", "my van takes {barLen} so cut to that"]
    part: ["cut to {barLen}", "{barLen} long"]
  - name: bundles
    description: "Bundles"
    kind: count
    range: [1, 10]
    noun: ["number of bundles", "bundle count"]
    ask: ["How many bundles?", "How many lifts?", "How many lots do we strap up?"]
    say: ["{bundles} bundles", "strap up {bundles} lots", "{bundles} packs", "one bundle per gang and I've {bundles} gangs"]
    part: ["{bundles} bundles", "as {bundles} lots"]
  - name: barsPerBundle
    description: "Lengths in each bundle"
    kind: count
    values: ["5", "six", "10", "twelve", "15", "20", "25", "thirty", "50", "8", "37", "100"]
    noun: ["bars per bundle", "bundle size"]
    ask: ["How many bars in each?", "How many to a strap?", "Bundle size?"]
    say: ["{barsPerBundle} bars in each", "bundles of {barsPerBundle}", "tie them in {barsPerBundle}s", "{barsPerBundle} lengths a pack"]
    part: ["{barsPerBundle} to a bundle", "{barsPerBundle} pieces each"]
  - name: buyer
    description: "Customer firm"
    kind: venue
    values: ["Bright Engineering", "Blackwell Forge", "Silverdale Gates", "TubeTech", "Anvil & Arc", "Hsu Precision", "Marlow Fabrications", "Ironside Ltd", "RK Welding", "Torque Shop", "Delta Frames", "Gault Bros"]
    noun: ["firm", "company"]
    ask: ["Which firm?", "Who's buying?", "Whose name goes on the tags?"]
    say: ["it's {buyer}", "I buy for {buyer}", "tag it {buyer}", "put it on {buyer}"]
    part: ["for {buyer}", "on the {buyer} account"]
  - name: millCert
    description: "Supply test certificates"
    kind: boolean
    noun: ["mill certificate", "test certs"]
    ask: ["Do you need certs?", "Does it have to be traceable?", "Will an inspector want paperwork?"]
    yes: ["we need full traceability", "the inspector will want the heat numbers", "include the certs", "it's structural so paperwork please"]
    no: ["it's only for garden stakes, skip the paperwork", "no certs", "commercial quality, nobody's checking", "don't need traceability"]
    part: ["[with test certs|millCert=True]", "[uncertified|millCert=False]"]
  exchanges:
  - ["", "{buyer} order: {section}, {dia} dia, cut to {barLen}, {bundles} bundles of {barsPerBundle}, [3.1 certs required|millCert=True]", orderBar]
  - ["", "{barLen} lengths of {dia} {section} pls, {barsPerBundle} to a pack, {bundles} packs", orderBar]
  - ["[How long|?barLen]?", "{barLen}"]
  - ["[How thick|?dia]?", "{dia}, by {barLen}"]
  - ["[How many bundles|?bundles]?", "{bundles}, {barsPerBundle} in each"]
  - ["[How many to a strap|?barsPerBundle]?", "{barsPerBundle}, any more and we can't lift it"]
  - ["[Who's buying|?buyer]?", "{buyer}"]
  - ["[What material|?section]?", "{section} for {buyer}"]
  - ["{old:bundles} bundles of {old:barsPerBundle}, {old:dia} by {old:barLen}.", "saw them at {barLen} instead"]
  - ["{old:bundles} bundles of {old:barsPerBundle} {old:section}.", "no, {bundles} bundles"]
  - ["Nearest diameter on the rack is {dia}.", "[we can turn it down, send that|+dia]"]
  - ["{section} would be a good bit cheaper.", "engineer would have my head"]
  - ["[Do you need certs|?millCert]?", "[it's for a sculpture, so no|millCert=False]"]
  - ["[Cut length|?barLen]?", "wait, the drawing's upside down"]
- name: PlateProfiling
  description: "Rectangular plates cut and drilled"
  intents:
  - name: FindOffcut
    description: "Look for a cheap remnant big enough"
    transactional: false
    required: [Width, Length]
    offers: [Grade, Price]
    say: ["got any plate offcuts?", "is there a remnant about {Width} wide", "I only need a scrap of sheet", "what flat stuff is in the bargain rack", "anything left over that's {Length} long", "check your remnants for me"]
    offer: ["Shall I check the remnants?"]
  - name: CutPlates
    description: "Order finished plates"
    transactional: true
    required: [Grade, Width, Length, Plates]
    optional: [Thk, HolesEach, Company]
    say: ["I need some base plates made", "cut me {Plates} plates", "can you profile and drill flat steel", "put some rectangles on the plasma table", "I want blanks out of {Grade}", "make up some brackets from sheet"]
    offer: ["Shall we cut the plates?"]
  slots:
  - name: Grade
    description: "Plate material"
    kind: item
    values: ["S275", "Corten", "Hardox", "316 stainless", "Durbar", "S355", "Zintec", "A36", "boiler plate", "5083 aluminium", "CR4", "chequer plate"]
    noun: ["grade", "material"]
    ask: ["Which grade?", "Cut from what?", "What material?"]
    say: ["use {Grade}", "spec says {Grade}", "{Grade} please", "they must be {Grade}"]
    part: ["in {Grade}", "from {Grade}"]
    tell: ["How about {Grade}?", "There's a piece of {Grade}."]
  - name: Width
    description: "Shorter side"
    kind: measure
    values: ["100mm", "150", "200 mm", "6 inches", "25cm", "300mm", "a foot", "400", "8 in", "120mm", "45 cm", "250"]
    noun: ["width", "plate width"]
    ask: ["How wide?", "Short side?", "What's it measure across?"]
    say: ["{Width} wide", "{Width} across", "short side {Width}", "{Width} on the narrow edge"]
    part: ["{Width} wide", "{Width} across"]
  - name: Length
    description: "Longer side"
    kind: measure
    values: ["300mm", "450", "500 mm", "18 inches", "60cm", "1m", "two feet", "400", "30 in", "750mm", "1200", "250"]
    noun: ["length", "plate length"]
    ask: ["How long?", "Long side?", "And end to end?"]
    say: ["{Length} long", "long side {Length}", "{Length} end to end", "they run {Length} lengthways"]
    part: ["{Length} long", "{Length} lengthways"]
  - name: Thk
    description: "Thickness"
    kind: measure
    values: ["3mm", "5 mm", "6mm", "8mm", "10 mil", "12mm", "quarter inch", "3/8", "15mm", "20 mm", "16 gauge", "half an inch"]
    noun: ["thickness", "gauge"]
    ask: ["How thick?", "What gauge?", "How heavy a plate?"]
    say: ["{Thk} thick", "out of {Thk} sheet", "gauge is {Thk}", "{Thk} so it won't flex"]
    part: ["{Thk} thick", "in {Thk} plate"]
    any: ["any thickness you have lying about"]
  - name: Plates
    description: "Quantity"
    kind: count
    values: ["2", "four", "6", "eight", "10", "12", "sixteen", "20", "24", "50", "three", "36"]
    noun: ["number of plates", "quantity"]
    ask: ["How many plates?", "How many off?", "How many identical pieces?"]
    say: ["{Plates} plates", "{Plates} off", "I need {Plates} blanks", "{Plates} pieces all alike"]
    part: ["{Plates} off", "{Plates} pieces"]
  - name: HolesEach
    description: "Holes drilled per plate"
    kind: count
    range: [0, 8]
    noun: ["holes per plate", "hole count"]
    ask: ["How many holes in each?", "How many bolts does one take?", "Any drilling?"]
    say: ["{HolesEach} holes in each", "each takes {HolesEach} bolts", "[a hole at every corner|HolesEach=4]", "[leave them undrilled|HolesEach=0]"]
    part: ["with {HolesEach} holes each", "drilled for {HolesEach} bolts"]
  - name: Company
    description: "Customer"
    kind: venue
    values: ["Bright Engineering", "Blackwell Forge", "Anvil & Arc", "Hsu Precision", "Marlow Fabrications", "Ironside Ltd", "RK Welding", "Delta Frames", "Corrigan Trailers", "Hardy Plant", "Studio Ferro", "Boiler Room Ltd"]
    noun: ["company", "customer name"]
    ask: ["Company?", "Who's the job for?", "Which account?"]
    say: ["job's for {Company}", "we're {Company}", "bill {Company}", "{Company} here"]
    part: ["for {Company}", "billed to {Company}"]
  - name: Price
    description: "Price of the remnant"
    kind: money
    values: ["£15", "$40", "£28", "£60", "$75", "35 euros", "£12", "$22", "£90", "£45", "$110", "£8"]
    noun: ["price", "remnant price"]
    query: ["what do you want for it?", "how much"]
    tell: ["Yours for {Price}."]
  exchanges:
  - ["", "{Company} needs {Plates} plates in {Grade}, {Length} long x {Width} wide x {Thk} thick, {HolesEach} holes in each", CutPlates]
  - ["", "any offcuts going? {Width} across, {Length} long", FindOffcut]
  - ["How about {Grade}? Yours for {Price}.", "[that'll do|+Grade], cut {Plates} out of it", CutPlates]
  - ["There's a piece of {Grade}.", "[how much|?Price]? is it rusty?"]
  - ["[How wide|?Width]?", "{Width} and {Thk} thick"]
  - ["[Long side|?Length]?", "{Length}"]
  - ["Can I have [length|?Length], [width|?Width] and [thickness|?Thk]?", "{Length} by {Width} by {Thk}"]
  - ["[How many plates|?Plates]?", "{HolesEach} holes each, {Plates} off"]
  - ["[How many bolts does one take|?HolesEach]?", "{HolesEach}"]
  - ["{old:Plates} plates, {old:HolesEach} holes, {old:Thk} thick.", "should be {HolesEach} in each"]
  - ["{old:Width} wide, {old:Length} long, {old:Thk} thick.", "Not {old:Length}. {Length}."]
  - ["For that load I'd go {Thk} thick.", "[ok, play safe|+Thk]"]
  - ["[Which account|?Company]?", "[same as the bar|^Company]"]
  - ["[What gauge|?Thk]?", "the old ones were {old:Thk} and bent like bananas. I'll ask the engineer"]
links:
- "barStock.buyer -> PlateProfiling.Company"
- "PlateProfiling.Company -> barStock.buyer"
