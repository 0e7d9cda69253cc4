business: ice factory
services:
- name: bagged_ice
  description: "Ice by the tub for traders and caterers"
  intents:
  - name: order_ice
    description: "Order insulated tubs of bagged ice"
    transactional: true
    required: [tubs, bags_per_tub, form, deliver_to]
    optional: [trader, earliest, latest]
    say: ["we need ice", "our ice machine's packed up", "send {tubs} tubs of {form}", "the drinks are getting warm, help", "can I get bagged ice to {deliver_to}", "need something to keep the fish cold"]
    offer: ["Do you want any bagged ice?"]
  slots:
  - name: tubs
    description: "Insulated tubs"
    kind: count
    range: [1, 10]
    noun: ["number of tubs", "tub count"]
    ask: ["How many tubs?", "How many coolers shall we bring?", "How many chests have you room for?"]
    say: ["{tubs} tubs", "{tubs} cool boxes", "there's room for {tubs} chests", "bring {tubs} bins"]
    part: ["{tubs} tubs", "in {tubs} chests"]
  - name: bags_per_tub
    description: "Bags in a tub"
    kind: count
    range: [4, 20]
    noun: ["bags per tub", "tub fill"]
    ask: ["How many bags in each?", "How full do you want them?", "Bags per tub?"]
    say: ["{bags_per_tub} bags in each", "load every one with {bags_per_tub}", "{bags_per_tub} bags a chest", "tubs of {bags_per_tub}"]
    part: ["{bags_per_tub} bags apiece", "holding {bags_per_tub} each"]
  - name: form
    description: "Type of ice"
    kind: category
    choices: {"cubed": ["cubes", "the square lumps", "ordinary rocks"], "crushed": ["crushed", "the smashed-up kind", "mojito ice"], "flake": ["flake", "the snowy stuff for fish counters", "thin shavings"]}
    noun: ["ice type", "form"]
    ask: ["Cubed, crushed or flake?", "What sort of ice?", "Which kind?"]
    say: ["{form} please", "we use {form}", "it has to be {form}", "give us {form}"]
    part: ["of {form}", "all {form}"]
    any: ["anything as long as it's cold"]
  - name: deliver_to
    description: "Place the ice is delivered"
    kind: venue
    values: ["Victoria Park", "the Showground", "Dock Street Market", "the Town Hall", "Lakeside Pavilion", "Pier 4", "the cricket ground", "Elmwood Barn", "Market Square", "the Drill Hall", "Sunset Beach", "Founders Field"]
    noun: ["delivery point", "location"]
    ask: ["Where do we bring it?", "Where are you pitched?", "Location?"]
    say: ["we're set up at {deliver_to}", "bring it to {deliver_to}", "our stall's at {deliver_to}", "meet me at {deliver_to}"]
    part: ["to {deliver_to}", "at {deliver_to}"]
  - name: trader
    description: "Customer's business"
    kind: venue
    values: ["Shaken Not Stirred", "Dock Street Fish", "Lemon Aid", "Park Life Catering", "Tiki Truck", "Pearl & Prawn", "Juice Box", "Nando Ruiz Events", "The Tipsy Horsebox", "Chill Out", "Boba Bros", "Fresh Catch"]
    noun: ["business name", "trading name"]
    ask: ["Who should the driver ask for?", "Business name?", "What's on your sign?"]
    say: ["ask for {trader}", "we're {trader}", "the sign says {trader}", "invoice {trader}"]
    part: ["for {trader}", "care of {trader}"]
  - name: earliest
    description: "Not before"
    kind: time.start
    noun: ["earliest time", "start of the window"]
    ask: ["Earliest we can come?", "When does someone arrive?", "From what time?"]
    say: ["not before {earliest}", "nobody's there until {earliest}", "gates open at {earliest}", "any time after {earliest}"]
    part: ["after {earliest}", "from {earliest}"]
  - name: latest
    description: "Not after"
    kind: time.end
    noun: ["latest time", "cut-off"]
    ask: ["Latest we can come?", "When do you start serving?", "By what time?"]
    say: ["no later than {latest}", "we start serving at {latest} so by then", "vehicles are banned after {latest}", "it must be here by {latest}"]
    part: ["by {latest}", "before {latest}"]
  exchanges:
  - ["", "{trader} at {deliver_to} needs {tubs} tubs of {form}, {bags_per_tub} bags in each, between {earliest} and {latest}", order_ice]
  - ["", "ice!! {bags_per_tub} bags per cooler, {tubs} coolers, by {latest}", order_ice]
  - ["[How many tubs|?tubs]?", "{tubs} of {bags_per_tub}"]
  - ["[How full do you want them|?bags_per_tub]?", "{bags_per_tub} bags"]
  - ["[Where are you pitched|?deliver_to]?", "{deliver_to}, look for {trader}"]
  - ["[Business name|?trader]?", "{trader}, we're over at {deliver_to}"]
  - ["[Earliest we can come|?earliest]?", "[early as you like|*earliest], just be gone by {latest}"]
  - ["[By what time|?latest]?", "{latest}, but not before {earliest} or it'll melt"]
  - ["{old:tubs} tubs of {old:bags_per_tub} to {old:deliver_to}.", "it's going to be a scorcher, {bags_per_tub} in each"]
  - ["Between {old:earliest} and {old:latest} at {old:deliver_to}.", "we can't get in till {earliest} now"]
  - ["For a crowd that size I'd take {tubs} tubs.", "[you're probably right, do it|+tubs]"]
  - ["We've plenty of {form} today.", "doesn't that melt faster?"]
  - ["[What sort of ice|?form]?", "not {not:form}, jams the blender"]
  - ["All booked.", "lifesaver. we ran dry at {old:deliver_to} last year, never again"]
- name: ClearBlocks
  description: "Crystal-clear carving blocks sawn to order"
  intents:
  - name: FindCarver
    description: "Find an ice carver within budget"
    transactional: false
    required: [Budget]
    offers: [Carver]
    say: ["do you know any ice sculptors?", "who could carve something for {Budget}", "I want a swan but can't carve", "looking for someone to make a luge", "recommend a carver", "we'd like our logo in ice, who does that"]
    offer: ["Would you like me to find a carver?"]
  - name: OrderBlocks
    description: "Order blocks for a carver"
    transactional: true
    required: [Carver, Blocks, BlockH, BlockW]
    optional: [BlockD, Venue, Client]
    say: ["I need a carving block", "saw me {Blocks} clear blocks", "order the ice for {Carver} to work on", "we want a big solid slab for a centrepiece", "can I get sculpture ice", "a see-through block {BlockH} tall please"]
    offer: ["Shall I order the blocks?"]
  slots:
  - name: Carver
    description: "Sculptor who will work the ice"
    kind: person.other
    values: ["Yuki", "Anders Holm", "Marisol", "Jonty", "Oksana", "Ben Achebe", "Freya", "Takeshi Mori", "Lou", "Priya Nair", "Mikko", "Carmen"]
    noun: ["carver", "sculptor"]
    ask: ["Who's carving?", "Which sculptor?", "Who'll have the chainsaw?"]
    say: ["{Carver} is carving", "we've hired {Carver}", "{Carver} will sculpt it", "I'd like {Carver} to do it"]
    part: ["carved by {Carver}", "for {Carver} to work on"]
    tell: ["How about {Carver}?", "{Carver} does lovely work."]
  - name: Budget
    description: "Spend limit"
    kind: money
    values: ["£300", "$500", "450", "£800", "$1,200", "250 quid", "600", "£1000", "350 euros", "$750", "£175", "two thousand"]
    noun: ["budget", "limit"]
    ask: ["What's the budget?", "How much can you spend?", "What have you set aside?"]
    say: ["we have {Budget}", "up to {Budget}", "I can't pay more than {Budget}", "finance approved {Budget}"]
    part: ["within {Budget}", "for {Budget} or less"]
    any: ["whatever it costs"]
  - name: Blocks
    description: "How many blocks"
    kind: count
    values: ["2", "three", "4", "five", "6", "eight", "10", "two", "12", "seven", "3", "fifteen"]
    noun: ["number of blocks", "block count"]
    ask: ["How many blocks?", "How many pieces?", "How many should we freeze?"]
    say: ["{Blocks} blocks", "freeze {Blocks}", "{Blocks} slabs, spare included", "the design takes {Blocks} pieces"]
    part: ["{Blocks} blocks", "{Blocks} of them"]
  - name: BlockH
    description: "Height"
    kind: measure
    values: ["1m", "40 inches", "80cm", "three feet", "60 cm", "24 in", "1.2 metres", "50cm", "30 inches", "90", "four foot", "750mm"]
    noun: ["height", "block height"]
    ask: ["How tall?", "How high off the table?", "Height?"]
    say: ["{BlockH} tall", "standing {BlockH}", "{BlockH} from base to top", "{BlockH} high"]
    part: ["{BlockH} tall", "{BlockH} high"]
  - name: BlockW
    description: "Width"
    kind: measure
    values: ["50cm", "20 inches", "40 cm", "two feet", "60 cm", "18 in", "half a metre", "35cm", "30 inches", "45", "a foot", "550mm"]
    noun: ["width", "block width"]
    ask: ["How wide?", "And side to side?", "Width?"]
    say: ["{BlockW} wide", "{BlockW} across the face", "{BlockW} left to right", "as broad as {BlockW}"]
    part: ["{BlockW} wide", "{BlockW} across"]
  - name: BlockD
    description: "Depth, front to back"
    kind: measure
    values: ["25cm", "10 inches", "20 cm", "a foot", "30 cm", "8 in", "15cm", "35cm", "six inches", "25", "12 inches", "200mm"]
    noun: ["depth", "thickness"]
    ask: ["How thick?", "And front to back?", "Depth?"]
    say: ["{BlockD} thick", "{BlockD} deep", "{BlockD} front to back", "{BlockD} through"]
    part: ["{BlockD} deep", "{BlockD} thick"]
    any: ["whatever thickness is standard"]
  - name: Venue
    description: "Where it will be displayed"
    kind: venue
    values: ["the Town Hall", "Lakeside Pavilion", "Elmwood Barn", "the Drill Hall", "Market Square", "the Orangery", "Expo Hall B", "Castle Green", "the Winter Gardens", "Pier 4", "Ashby Manor", "the Showground"]
    noun: ["venue", "display location"]
    ask: ["Where will it stand?", "Which venue?", "Where do the blocks go?"]
    say: ["it'll stand in {Venue}", "the do is at {Venue}", "take the blocks to {Venue}", "on show at {Venue}"]
    part: ["at {Venue}", "delivered to {Venue}"]
  - name: Client
    description: "Company paying"
    kind: venue
    values: ["Park Life Catering", "Shaken Not Stirred", "Glitter Events", "Northstar Insurance", "Pearl & Prawn", "Big Day Planners", "Vertex Software", "Tiki Truck", "Hall & Hart", "Frost PR", "Mehta Jewels", "Juice Box"]
    noun: ["company", "client"]
    ask: ["Who's paying?", "Company name?", "Who do we invoice?"]
    say: ["{Client} is paying", "I'm with {Client}", "invoice to {Client}", "it's a job for {Client}"]
    part: ["billed to {Client}", "on behalf of {Client}"]
  exchanges:
  - ["", "I'm with {Client}. We need {Blocks} blocks, {BlockH} tall, {BlockW} wide and {BlockD} thick, at {Venue} for {Carver} to carve", OrderBlocks]
  - ["", "who can do an ice dragon for about {Budget}?", FindCarver]
  - ["How about {Carver}? Won the winter festival twice.", "[brilliant, yes|+Carver]. order {Blocks} blocks", OrderBlocks]
  - ["{Carver} does lovely work.", "I'd want to see photos first"]
  - ["[How tall|?BlockH]?", "{BlockH}, and {BlockD} front to back"]
  - ["[And side to side|?BlockW]?", "{BlockW}"]
  - ["[How wide|?BlockW]?", "{BlockW} by {BlockH} high"]
  - ["[How many blocks|?Blocks]?", "{Blocks}, if {Budget} stretches to it"]
  - ["{old:BlockH} high, {old:BlockW} wide, {old:BlockD} deep.", "table's narrower than I thought, {BlockW} across"]
  - ["{old:Blocks} blocks to {old:Venue}, billed to {old:Client}.", "Sorry, not {old:Venue}. {Venue}."]
  - ["Our tanks freeze up to {BlockD} thick.", "[that's plenty, go with it|+BlockD]"]
  - ["[Which venue|?Venue]?", "[where the bagged ice is going|^Venue]"]
  - ["[Who do we invoice|?Client]?", "{Client}, not the people at {old:Venue}"]
  - ["[Height|?BlockH]?", "how long before it starts dripping?"]
links:
- "bagged_ice.deliver_to -> ClearBlocks.Venue"
- "ClearBlocks.Venue -> bagged_ice.deliver_to"
- "bagged_ice.trader -> ClearBlocks.Client"
- "ClearBlocks.Client -> bagged_ice.trader"
