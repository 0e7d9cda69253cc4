business: cruise excursions
services:
- name: ShoreExcursions
  description: "Guided trips for guests while the ship is in port"
  intents:
  - name: ListExcursions
    description: "Returns excursions for a port of call."
    transactional: false
    required: [PortOfCall]
    optional: [Exertion, StepFree]
    offers: [Excursion]
    say: ["what excursions are there in {PortOfCall}?", "we'd like a {Exertion} trip ashore", "show me the shore tours", "anything {Exertion} when we dock at {PortOfCall}"]
    offer: ["Would you like to see the excursions?"]
  - name: ReserveExcursion
    description: "Charges an excursion to the stateroom."
    transactional: true
    required: [Excursion, Stateroom, AdultTickets]
    optional: [ChildTickets]
    say: ["book us on it", "{AdultTickets} adults for {Excursion} please", "reserve {Excursion} and charge it to {Stateroom}", "we want to sign up for a tour"]
    offer: ["Shall I reserve places?"]
  slots:
  - name: PortOfCall
    description: "Port where the trip takes place, e.g. Cozumel."
    kind: city
    values: ["Cozumel", "Santorini", "Juneau", "Dubrovnik", "Bergen", "Nassau", "Madeira", "St Lucia", "Valletta"]
    noun: ["port", "stop"]
    ask: ["Which port?", "For which stop?"]
    say: ["when we're in {PortOfCall}", "the {PortOfCall} stop", "{PortOfCall}"]
    part: ["in {PortOfCall}"]
  - name: Exertion
    description: "Physical demand."
    kind: category
    choices: {"Easy": ["leisurely", "mostly seated", "relaxed"], "Moderate": ["moderate", "fairly active"], "Strenuous": ["strenuous", "challenging", "really energetic"]}
    noun: ["activity level", "exertion"]
    ask: ["How active?", "What activity level?"]
    say: ["something {Exertion}", "we want it {Exertion}", "{Exertion} suits us"]
    part: ["preferably {Exertion}"]
    any: ["any activity level"]
  - name: StepFree
    description: "Only trips without stairs."
    kind: boolean
    noun: ["step-free access", "wheelchair access"]
    ask: ["Do you need it step-free?", "Is wheelchair access needed?"]
    yes: ["my husband uses a wheelchair", "we can't manage steps", "must be accessible"]
    no: ["stairs are no problem", "we don't need accessible tours", "steps are fine"]
    part: ["[with no stairs|StepFree=True]"]
    any: ["step-free or not, doesn't matter"]
  - name: Excursion
    description: "Trip title."
    kind: item
    values: ["Reef Snorkel Safari", "Glacier by Kayak", "Old Town on Foot", "Sunset Catamaran", "Volcano and Vineyards", "Whale Watch", "Jungle Zipline", "Taste of the Island"]
    noun: ["excursion", "tour"]
    ask: ["Which excursion?", "Which tour?"]
    say: ["{Excursion} please", "we fancy {Excursion}", "the {Excursion} one"]
    part: ["on {Excursion}"]
    tell: ["I can recommend {Excursion}."]
  - name: Stateroom
    description: "Cabin number to bill."
    kind: code
    values: ["8214", "B312", "10056", "D427", "6120", "A109", "11302", "C555"]
    noun: ["stateroom", "cabin number"]
    ask: ["Your stateroom?", "Which cabin are you in?"]
    say: ["we're in {Stateroom}", "cabin {Stateroom}", "bill it to {Stateroom}"]
    part: ["charged to {Stateroom}"]
  - name: AdultTickets
    description: "Guests aged 13 and over."
    kind: people
    range: [1, 8]
    noun: ["number of adults", "adult tickets"]
    ask: ["How many adults?", "Adult places?"]
    say: ["{AdultTickets} adults", "[my wife and me|AdultTickets=2]", "{AdultTickets} grown-ups"]
    part: ["for {AdultTickets} adults"]
  - name: ChildTickets
    description: "Guests under 13."
    kind: count
    range: [0, 5]
    noun: ["number of children", "child tickets"]
    ask: ["Any children?", "How many kids?"]
    say: ["{ChildTickets} children", "[no kids|ChildTickets=0]", "[our grandson too, he's 8|ChildTickets=1]"]
    part: ["and {ChildTickets} kids"]
    any: ["any number of child places"]
  - name: BackOnBoard
    description: "Time the trip returns."
    kind: time.end
    noun: ["return time", "time back"]
    query: ["when do we get back?", "what time does it finish"]
    tell: ["You're back by {BackOnBoard}."]
  exchanges:
  - ["", "We did Rome last year and it nearly finished us off. Something {Exertion} in {PortOfCall} please, [no stairs|StepFree=True].", ListExcursions]
  - ["{Excursion} runs about 4 hours and includes lunch.", "[Wonderful|+Excursion], {AdultTickets} adults and {ChildTickets} children, cabin {Stateroom}", ReserveExcursion]
  - ["There's {old:Excursion}.", "we've done {not:Excursion}, something else?"]
  - ["Billing {old:Stateroom}.", "we got upgraded! {Stateroom}"]
  - ["[How many adults|?AdultTickets]?", "[when does it get back|?BackOnBoard]? dinner's at 6"]
  - ["Nothing matches.", "then [drop the activity level|-Exertion] and try {PortOfCall}"]
- name: beach_day
  description: "Loungers and cabanas at the line's beach clubs"
  intents:
  - name: rent_spot
    description: "Reserve a place on the beach"
    transactional: true
    required: [island, cabin, from_time, to_time]
    optional: [loungers, adults_only]
    say: ["we want a beach day", "can we get {loungers} loungers at {island}", "reserve a beach spot from {from_time} to {to_time}", "beach club please, cabin {cabin}"]
    offer: ["Fancy a spot at the beach club?"]
  slots:
  - name: island
    description: "port"
    kind: city
    values: ["Cozumel", "Nassau", "St Lucia", "Aruba", "Grand Turk", "Mykonos", "Antigua", "Roatan"]
    noun: ["port", "island"]
    ask: ["Which port?", "Which island?"]
    say: ["at {island}", "the day we're in {island}", "{island}"]
    part: ["in {island}"]
  - name: cabin
    kind: code
    values: ["7031", "E218", "9440", "B116", "12008", "5523", "F702", "8890"]
    noun: ["cabin", "room number"]
    ask: ["Cabin number?", "Which cabin?"]
    say: ["cabin {cabin}", "we're {cabin}", "room {cabin}"]
    part: ["on cabin {cabin}"]
  - name: from_time
    description: "arrive"
    kind: time.start
    noun: ["arrival time", "start"]
    ask: ["From what time?", "When will you arrive?"]
    say: ["from {from_time}", "we'll get there at {from_time}", "starting {from_time}"]
    part: ["from {from_time}"]
  - name: to_time
    description: "leave"
    kind: time.end
    noun: ["leaving time", "end"]
    ask: ["Until when?", "When will you leave?"]
    say: ["till {to_time}", "we'll head back at {to_time}", "done by {to_time}"]
    part: ["until {to_time}"]
  - name: loungers
    description: "sunbeds"
    kind: count
    noun: ["number of loungers", "sunbeds"]
    ask: ["How many loungers?", "How many sunbeds?"]
    say: ["{loungers} loungers", "we need {loungers} sunbeds", "{loungers} chairs"]
    part: ["with {loungers} loungers"]
    any: ["however many are left"]
  - name: adults_only
    description: "no children in the area"
    kind: boolean
    noun: ["adults-only area", "child-free zone"]
    ask: ["Adults-only area?", "Do you want the child-free side?"]
    yes: ["no kids around please", "the grown-ups' section", "somewhere child free"]
    no: ["we've got little ones with us", "family side", "needs to allow children"]
    part: ["[away from kids|adults_only=True]", "[in the family area|adults_only=False]"]
    any: ["either side of the beach"]
  - name: cost
    kind: money
    noun: ["cost", "price"]
    query: ["how much?", "what's it cost"]
    tell: ["It's {cost}."]
  exchanges:
  - ["", "{loungers} sunbeds {island} {from_time} to {to_time} 🏖 cabin {cabin}", rent_spot]
  - ["[Which port|?island] and [cabin|?cabin]?", "[same stop as our tour|^island], [same cabin|^cabin]"]
  - ["To make the last tender you should leave by {to_time}.", "[ok we'll do that|+to_time]"]
  - ["From {old:from_time}.", "ha we won't be up. {from_time}"]
  - ["[How many loungers|?loungers]?", "there's 9 in our group but only {loungers} want beds"]
  - ["[Adults-only area|?adults_only]?", "[oh god yes|adults_only=True]"]
links:
- "ShoreExcursions.PortOfCall -> beach_day.island"
- "ShoreExcursions.Stateroom -> beach_day.cabin"
- "beach_day.cabin -> ShoreExcursions.Stateroom"
- "beach_day.island -> ShoreExcursions.PortOfCall"
