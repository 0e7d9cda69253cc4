business: self storage
services:
- name: StorageUnits
  description: "Rent a self-storage unit"
  intents:
  - name: search_units
    description: "Find available units"
    transactional: false
    required: [near, unit_size]
    optional: [climate_controlled]
    offers: [facility, monthly_rent]
    say: ["I need storage", "any units near {near}?", "looking for something {unit_size} to keep my stuff in", "got a {unit_size} space in {near}"]
    offer: ["Shall I look for a unit?"]
  - name: rent_unit
    description: "Start a rental"
    transactional: true
    required: [facility, move_in]
    optional: [term]
    say: ["I'll rent it", "take the unit at {facility} from {move_in}", "sign me up for {term}", "reserve a unit for {move_in}"]
    offer: ["Want to reserve it?"]
  slots:
  - name: near
    description: "Search location"
    kind: city
    noun: ["town", "location"]
    ask: ["Which town?", "Where do you need it?"]
    say: ["somewhere in {near}", "close to {near}", "{near} area"]
    part: ["near {near}"]
  - name: unit_size
    description: "Size band: S, M or L"
    kind: category
    choices: {"S": ["small", "closet-sized", "locker-sized"], "M": ["medium", "shed-sized"], "L": ["large", "garage-sized", "huge"]}
    noun: ["unit size", "size"]
    ask: ["What size?", "How much space?"]
    say: ["something {unit_size}", "a {unit_size} one", "{unit_size} should be enough"]
    part: ["in a {unit_size} size"]
  - name: climate_controlled
    description: "Temperature and humidity regulated"
    kind: boolean
    noun: ["climate control", "heating"]
    ask: ["Do you need climate control?", "Should it be temperature controlled?"]
    yes: ["it has to be climate controlled", "can't get damp, so regulated please", "I need steady temperature"]
    no: ["unheated is fine", "no need for climate control", "basic container will do"]
    part: ["[with climate control|climate_controlled=True]", "[unheated|climate_controlled=False]"]
    any: ["heated or not, whatever's free"]
  - name: facility
    description: "Site name"
    kind: venue
    values: ["SpaceBox North", "Lock & Leave", "Attic Depot", "StowAway Ring Road", "KeepSafe Central", "Cube Yard", "Squirrel Storage", "Depot 24"]
    noun: ["site", "facility"]
    ask: ["Which site?", "Which facility?"]
    say: ["{facility} please", "the {facility} site", "I pass {facility} every day so there"]
    part: ["at {facility}"]
    tell: ["There's one free at {facility}."]
  - name: move_in
    description: "First day of rental"
    kind: date.start
    noun: ["move-in date", "start date"]
    ask: ["When do you want to move in?", "From when?"]
    say: ["from {move_in}", "I'll bring things {move_in}", "starting {move_in}"]
    part: ["from {move_in}"]
  - name: term
    description: "Expected length of rental"
    kind: duration
    values: ["a month", "six weeks", "3 months", "half a year", "a year", "18 months", "two weeks", "nine months"]
    noun: ["rental length", "term"]
    ask: ["For how long?", "How long will you need it?"]
    say: ["about {term}", "{term} at least", "I'll need it {term}"]
    part: ["for {term}"]
    any: ["open-ended, any term"]
  - name: monthly_rent
    description: "Rent per month"
    kind: money
    noun: ["rent", "monthly price"]
    query: ["how much a month?", "what's the rent"]
    tell: ["It's {monthly_rent} a month."]
  exchanges:
  - ["", "going to Canada for work, need a {unit_size} unit in {near}, [must be temp controlled|climate_controlled=True] cos of 400 vinyl records", search_units]
  - ["{facility} has one on the ground floor, first 8 weeks half price.", "[deal|+facility]. from {move_in} for {term}", rent_unit]
  - ["Searching in {old:near}.", "try {near} or {also:near} instead"]
  - ["[What size|?unit_size]?", "no clue. would a piano fit?"]
  - ["That's for {old:term}.", "builder now says {term} 🙄"]
  - ["Anything else?", "[drop the climate thing|-climate_controlled], [what's the rent|?monthly_rent]"]
- name: "Gate Access"
  description: "Let someone else into your unit"
  intents:
  - name: "Add Visitor"
    description: "Issue a temporary gate pass"
    transactional: true
    required: ["Account Holder", Visitor, Site, "Valid From"]
    optional: ["Valid Until", "Number Plate"]
    say: ["I need to let someone into my unit", "give {Visitor} a gate pass", "can you allow access at {Site} from {Valid From}", "this is {Account Holder}, I want to add a visitor"]
    offer: ["Need a pass for anyone?"]
  slots:
  - name: "Account Holder"
    description: "Who rents the unit"
    kind: person
    noun: ["account name", "renter"]
    ask: ["Whose unit is it?", "Name on the account?"]
    say: ["the unit's under {Account Holder}", "I'm {Account Holder}", "account is {Account Holder}"]
    part: ["on the account of {Account Holder}"]
  - name: Visitor
    description: "Who is being let in"
    kind: person.other
    noun: ["visitor", "guest name"]
    ask: ["Who's visiting?", "Who should we let in?"]
    say: ["let {Visitor} in", "my brother-in-law {Visitor}", "pass is for {Visitor}"]
    part: ["for {Visitor}"]
  - name: Site
    description: "Storage site"
    kind: venue
    values: ["SpaceBox North", "Attic Depot", "Cube Yard", "Depot 24", "Harbour Stores", "Lock & Leave", "Vault West", "Big Barn"]
    noun: ["site", "location"]
    ask: ["Which site?", "Where's your unit?"]
    say: ["it's at {Site}", "{Site} branch", "my unit is in {Site}"]
    part: ["at {Site}"]
  - name: "Valid From"
    description: "First day of the pass"
    kind: date.start
    noun: ["first day", "start"]
    ask: ["From when?", "When does it start?"]
    say: ["starting {Valid From}", "they'll first come {Valid From}", "from {Valid From}"]
    part: ["from {Valid From}"]
  - name: "Valid Until"
    description: "Last day of the pass"
    kind: date.end
    noun: ["last day", "expiry"]
    ask: ["Until when?", "When should it expire?"]
    say: ["expire it {Valid Until}", "through {Valid Until}", "no access after {Valid Until}"]
    part: ["until {Valid Until}"]
    any: ["expiry doesn't matter"]
  - name: "Number Plate"
    description: "Visitor's vehicle"
    kind: code
    values: ["KX19 TRV", "7ABC123", "LD68 WPO", "HJK 4492", "MA21 ZZB", "TX 88R41", "YR70 FNE", "BRT-2210"]
    noun: ["number plate", "license plate"]
    ask: ["What's their plate?", "Vehicle registration?"]
    say: ["reg is {Number Plate}", "their plate's {Number Plate}", "white van, {Number Plate}"]
    part: ["driving {Number Plate}"]
    any: ["allow any vehicle"]
  - name: "Gate PIN"
    description: "Keypad code"
    kind: code
    noun: ["gate code", "PIN"]
    query: ["what's the gate code?", "what do they type in"]
    tell: ["The code is {Gate PIN}."]
  exchanges:
  - ["", "{Account Holder} here, unit 212. pls let {Visitor} in {Valid From} to {Valid Until}, plate {Number Plate}", "Add Visitor"]
  - ["[Which site|?Site], and [from when|?Valid From]?", "[the place I just rented|^Site], from [my move-in day|^Valid From]"]
  - ["Passes normally run until {Valid Until}.", "[that's plenty|+Valid Until]"]
  - ["Pass for {old:Visitor}.", "Sorry, it'll be {Visitor} now. [What's the code|?Gate PIN]?"]
  - ["Plate {old:Number Plate}.", "[scratch the plate|-Number Plate], he's borrowing a van"]
  - ["[Whose unit is it|?Account Holder]?", "mine, {Account Holder}. {Visitor} is the one visiting"]
links:
- "StorageUnits.facility -> Gate Access.Site"
- "StorageUnits.move_in -> Gate Access.Valid From"
