business: camera hire
services:
- name: kit-room
  description: "Camera bodies for hire"
  intents:
  - {name: search-kit, description: "Find a camera for a job", transactional: false, required: [use], optional: [sealed], offers: [camera, day-rate], say: ["what cameras do you have?", "I need something to shoot {use} with", "recommend me a body for {use}", "mine's in for repair and I need a stand-in", "browsing your hire cameras", "which camera's good for {use}"], offer: ["Shall I see what's on the shelf?"]}
  - {name: rent-kit, description: "Hire a camera", transactional: true, required: [camera, start, end], optional: [batteries, company], say: ["I'll rent it", "book out the {camera}", "can I have the {camera} from {start} to {end}", "put a camera hire on the {company} account", "reserve the body till {end}", "I want to borrow a {camera}"], offer: ["Want to book it out?"]}
  slots:
  - {name: use, description: "What will be shot", kind: category, choices: {wildlife: ["birds", "a safari", "otters at dawn"], portrait: ["headshots", "family pictures", "people in a studio"], sport: ["a rugby match", "motor racing", "fast action on the track"], video: ["interviews", "a vlog", "4K footage"]}, noun: ["subject", "type of shoot"], ask: ["What are you shooting?", "What's the job?", "What will you point it at?"], say: ["I'm shooting {use}", "mostly {use}", "the job is {use}", "it's for {use}"], part: ["for {use}", "to capture {use}"]}
  - {name: sealed, description: "Sealed against dust and water", kind: boolean, noun: ["sealing", "splash protection"], ask: ["Does it need to be sealed?", "Will it get wet?", "Any dust or spray involved?"], yes: ["it's going to get soaked", "must be splashproof", "I'll be lying in a bog", "there'll be sand blowing everywhere"], no: ["it never leaves the studio so unsealed", "no sealing needed", "it'll stay bone dry", "I don't want to pay for a sealed body"], part: ["[that can take a drenching|sealed=True]", "[unsealed|sealed=False]"], any: ["sealed or not is all the same to me"], query: ["is it sealed?", "would it survive a splash"]}
  - {name: camera, description: "Make and model", kind: item, values: [Canon R5, Sony A7 IV, Nikon Z8, Fuji X-T5, Lumix GH6, Leica Q2, Sony FX3, OM-1, Hasselblad X2D, Pentax K-1, Nikon D850, Blackmagic 6K], noun: ["camera", "body"], ask: ["Which camera?", "Which body do you want?", "What shall I pull off the shelf?"], say: ["the {camera}", "I'm after a {camera}", "I know my way round the {camera} so that", "give me the {camera}"], part: ["a {camera}", "with the {camera}"], tell: ["How about the {camera}?", "We have a {camera} in."]}
  - {name: start, description: "first day of hire", kind: date.start, noun: ["start date", "pickup day"], ask: ["From when?", "When are you collecting?", "When do you need it in your bag?"], say: ["I'll grab it {start}", "I need it as of {start}", "out {start}", "my assistant collects {start}"], part: ["from {start}", "beginning {start}"]}
  - {name: end, description: "last day of hire", kind: date.end, noun: ["end date", "return day"], ask: ["Until when?", "When does it come back?", "When do you wrap?"], say: ["back with you {end}", "I'll hang on to it until {end}", "we wrap {end} and I'll return it then", "due in {end}"], part: ["to {end}", "thru {end}"]}
  - {name: batteries, description: "spares", kind: count, range: [0, 6], noun: ["number of spare batteries", "spares"], ask: ["How many spare batteries?", "Any spares?", "Need extra power?"], say: ["{batteries} spare batteries", "chuck in {batteries} batteries", "[no spares|batteries=0]", "[a pair of batteries|batteries=2]"], part: ["with {batteries} batteries", "plus {batteries} spares"]}
  - {name: company, description: "Customer's firm, for the invoice", kind: item, values: &co [Northlight Studio, Red Kite Media, Alder & Finch, Pixel Barn, Tandem Creative, Harbour Estates, Blue Door Agency, Okafor Images, Fieldwork Ltd, Silver Birch Design, Monocle Nine, Lantern House], noun: ["company", "account name"], ask: ["Which company?", "Who do we invoice?", "Who are you with?"], say: ["invoice {company}", "I'm with {company}", "it goes on the {company} account", "{company} is paying"], part: ["billed to {company}", "for {company}"]}
  - {name: day-rate, description: "per day", kind: money, noun: ["day rate", "price"], query: ["what's the day rate?", "how much is that one"], tell: ["It's {day-rate} a day."]}
  exchanges:
  - ["", "off to do {use} and [it will chuck it down|sealed=True], what would you take?", search-kit]
  - ["", "{company} here, need the {camera} {start} to {end} w/ {batteries} batteries", rent-kit]
  - ["How about the {camera}? {day-rate} a day.", "[sold|+camera]. book it till {end}", rent-kit]
  - ["The {camera} is free.", "[is that splashproof|?sealed]"]
  - ["I can do a {camera}.", "the menus on those drive me mad"]
  - ["[Which camera|?camera]?", "I own a {old:camera} but want to try the {camera}"]
  - ["[Who do we invoice|?company]?", "{company}, and make it the {camera}"]
  - ["{old:camera}, {old:start} to {old:end}, for {old:company}.", "shoot's been brought forward, I'll need it {start}. same return"]
  - ["Out {old:start}, in {old:end}.", "can I extend to {end}"]
  - ["Someone else has it after that, so it'd have to be back {end}.", "[tight but doable|+end]"]
  - ["[From when|?start]?", "waiting on the client. returning it {end} for sure"]
  - ["[Any spares|?batteries]?", "{batteries} please, I ran flat after 2 hours last time"]
  - ["[Will it get wet|?sealed]?", "[couldn't say, show me either|*sealed]"]
  - ["Billing {old:company}.", "[take the firm off|-company], this one's personal. [rate|?day-rate]?"]
- name: DronePilots
  description: "Licensed drone operators for aerial photographs and surveys"
  intents:
  - {name: FindPilot, description: "Find an operator near a place", transactional: false, required: [Location, ShootDate], optional: [Thermal], offers: [Pilot, Fee], say: ["I need aerial shots", "any drone operators in {Location}?", "who could get pictures from above {ShootDate}", "looking for someone with a drone", "we want a bird's eye view of the site", "find me a licensed flyer near {Location}"], offer: ["Would you like a drone operator?"]}
  - {name: BookPilot, description: "Engage the operator", transactional: true, required: [Pilot, OnSite, Wrap], optional: [ClientFirm], say: ["book the pilot", "get {Pilot} for us", "I'd like {Pilot} on site at {OnSite}", "lock in the drone session", "engage the operator for {ClientFirm}", "confirm the aerial job until {Wrap}"], offer: ["Shall I book them?"]}
  slots:
  - {name: Location, description: "Town of the job", kind: city, noun: ["location", "town"], ask: ["Where's the job?", "Which town?", "Where would they be working?"], say: ["the site's in {Location}", "just outside {Location}", "over {Location}", "it's a warehouse in {Location}"], part: ["in {Location}", "near {Location}"]}
  - {name: ShootDate, description: "Day of the job", kind: date, noun: ["shoot date", "day"], ask: ["Which day?", "When's the shoot?", "When do you need them?"], say: ["we shoot {ShootDate}", "it has to be {ShootDate}", "the scaffold's off {ShootDate} so then", "{ShootDate}, all being well"], part: ["{ShootDate}", "for {ShootDate}"]}
  - {name: Thermal, description: "Carries an infrared camera", kind: boolean, noun: ["thermal imaging", "infrared"], ask: ["Do you need thermal imaging?", "Infrared as well?", "Are you looking for heat loss?"], yes: ["we need to see where the heat escapes", "infrared is a must", "it's to find hot spots on panels", "with a thermal camera"], no: ["ordinary pictures only", "no infrared", "just pretty shots for a brochure", "we don't need heat maps"], part: ["[with infrared|Thermal=True]", "[visible light only|Thermal=False]"], any: ["thermal or not, no preference"], query: ["do they have a thermal camera?"]}
  - {name: Pilot, description: "Operator's name", kind: person.other, noun: ["pilot", "operator"], ask: ["Which pilot?", "Who do you want flying?", "Anyone you've used before?"], say: ["we want {Pilot}", "{Pilot} at the controls", "let {Pilot} fly it", "use {Pilot} again"], part: ["with {Pilot}", "flown by {Pilot}"], tell: ["How about {Pilot}?", "{Pilot} covers that area."]}
  - {name: OnSite, description: "Call time", kind: time.start, noun: ["call time", "start time"], ask: ["What's the call time?", "When should they get there?", "Starting when?"], say: ["be there at {OnSite}", "in the air by {OnSite}", "gates open at {OnSite}, start then", "kick off {OnSite}"], part: ["from {OnSite}", "starting {OnSite}"]}
  - {name: Wrap, description: "Finish time", kind: time.end, noun: ["wrap time", "finish"], ask: ["When do you wrap?", "Until what time?", "When must they be packed up?"], say: ["landed by {Wrap}", "we're done at {Wrap}", "the permit runs out at {Wrap}", "keep going till {Wrap}"], part: ["until {Wrap}", "wrapping at {Wrap}"]}
  - {name: ClientFirm, description: "Company being invoiced", kind: item, values: *co, noun: ["company", "firm"], ask: ["Which firm is it for?", "Who gets the invoice?", "What's your company?"], say: ["we're {ClientFirm}", "bill {ClientFirm}", "I work at {ClientFirm}", "charge it to {ClientFirm}"], part: ["for {ClientFirm}", "invoiced to {ClientFirm}"]}
  - {name: Fee, description: "Hourly fee", kind: money, noun: ["fee", "rate"], query: ["what do they charge?", "fee?"], tell: ["They charge {Fee} an hour."]}
  exchanges:
  - ["", "Our office is in {old:Location} but the roof we need looked at is in {Location}. Drone, {ShootDate}, [heat camera essential|Thermal=True]", FindPilot]
  - ["", "book {Pilot} {OnSite}-{Wrap}, bill {ClientFirm}", BookPilot]
  - ["How about {Pilot}? She charges {Fee}.", "[she sounds fine|+Pilot]"]
  - ["{Pilot} is nearest.", "[has he got infrared|?Thermal]? not saying we need it"]
  - ["I have {Pilot} and {also:Pilot}.", "[first one|+Pilot], book from {OnSite}", BookPilot]
  - ["{Pilot} could do it for {Fee} an hour.", "my nephew says he'd do it for a tenner"]
  - ["[What's the call time|?OnSite]?", "{OnSite}, and off site by {Wrap}"]
  - ["[Starting when|?OnSite]?", "up to them provided they're finished at {Wrap}"]
  - ["{old:Pilot}, {old:OnSite} to {old:Wrap}.", "start should be {OnSite}"]
  - ["The light is best if we carry on until {Wrap}.", "[let's do that then|+Wrap]"]
  - ["[Who gets the invoice|?ClientFirm]?", "[same account as the camera|^ClientFirm]"]
  - ["[Which pilot|?Pilot]?", "{Pilot}, who did the last one for us here at {ClientFirm}"]
  - ["[Infrared as well|?Thermal]?", "[it's only for the website, so no|Thermal=False]"]
  - ["[When's the shoot|?ShootDate]?", "was {old:ShootDate}, now {ShootDate}. [what's their rate|?Fee]"]
links:
- "kit-room.company -> DronePilots.ClientFirm"
- "DronePilots.ClientFirm -> kit-room.company"
- "DronePilots.ShootDate -> kit-room.start"
