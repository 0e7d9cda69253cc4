business: fleet telematics software
services:
- name: fleet_trips
  description: "Read and annotate the journeys recorded by vehicle trackers"
  intents:
  - {name: query_trips, description: "query_trips(vehicle, start_city?, end_city?, date_min?, date_max?, speeding?) -> Trip[]", transactional: false, required: [vehicle], optional: [start_city, end_city, date_min, date_max, speeding], offers: [trip_id], say: ["where has {vehicle} been?", "pull up the journey history", "find runs that ended in {end_city}", "show trips since {date_min}", "I need to know who went where", "list everything {vehicle} did out of {start_city}"], offer: ["Shall I search the trip history?"]}
  - {name: classify_trip, description: "classify_trip(trip_id, purpose) -> ok", transactional: true, required: [trip_id, purpose], say: ["tag that trip", "mark {trip_id} as {purpose}", "I need to categorise a journey for the tax return", "that one was {purpose}, record it", "set the purpose on {trip_id}", "reclassify a run"], offer: ["Do you want to classify it?"]}
  slots:
  - {name: vehicle, description: "Vehicle nickname or fleet number", kind: item, values: &v [Van 12, Big Bertha, Transit 3, Unit 407, Old Blue, Sprinter B, Truck 9, Daisy, Luton 2, EV-05, Reefer 6, Gordon], noun: ["vehicle", "van"], ask: ["Which vehicle?", "Which one of the fleet?", "What's it called on the dashboard?"], say: ["the vehicle is {vehicle}", "look at {vehicle}", "the van we call {vehicle}", "{vehicle}'s tracker"], part: ["for {vehicle}", "made by {vehicle}"]}
  - {name: start_city, description: "Filter: ignition on here", kind: city.origin, noun: ["start city", "origin"], ask: ["Starting where?", "Where did it set out?", "Filter by origin?"], say: ["ones that began in {start_city}", "it left {start_city}", "departures out of {start_city}", "coming back from {start_city}"], part: ["from {start_city}", "originating in {start_city}"], any: ["from anywhere"]}
  - {name: end_city, description: "Filter: ignition off here", kind: city.destination, noun: ["end city", "destination"], ask: ["Ending where?", "Where did it wind up?", "Filter by destination?"], say: ["ones that finished in {end_city}", "it wound up in {end_city}", "arrivals at {end_city}", "whenever it was driven to {end_city}"], part: ["to {end_city}", "terminating in {end_city}"], any: ["going anywhere"]}
  - {name: date_min, description: "On or after", kind: date.start, values: &p [last Monday, April 1st, 2024-01-15, yesterday, the 6th, 3 March, last Thursday, Dec 12, 2023-09-30, the 21st of May, 7/4, Sunday], noun: ["earliest date", "start of the period"], ask: ["Since when?", "How far back?", "Period start?"], say: ["from {date_min} on", "nothing before {date_min}", "go back to {date_min}", "{date_min} or later"], part: ["since {date_min}", "after {date_min}"], any: ["as far back as it goes"]}
  - {name: date_max, description: "On or before", kind: date.end, values: *p, noun: ["latest date", "end of the period"], ask: ["Up to when?", "Where should I cut it off?", "Period end?"], say: ["up to {date_max}", "nothing after {date_max}", "cut off at {date_max}", "{date_max} or earlier"], part: ["before {date_max}", "through {date_max}"], any: ["no end date"]}
  - {name: speeding, description: "true: only trips over the limit; false: only clean trips", kind: boolean, noun: ["speeding flag", "speeding"], ask: ["Only trips with speeding?", "Just the ones over the limit?", "Are you looking for fast driving?"], yes: ["only where they broke the limit", "the ones with a heavy right foot", "speeding trips only", "where it was going too fast"], no: ["only the clean ones", "trips within the limit", "exclude any speeding", "where they behaved themselves"], part: ["[over the limit|speeding=True]", "[with no violations|speeding=False]"], any: ["speeding or not"], query: ["was there speeding on that one?"]}
  - {name: trip_id, description: "Primary key", kind: code, noun: ["trip id", "trip"], ask: ["Which trip?", "Trip id?", "Which journey do you mean?"], say: ["trip {trip_id}", "it's {trip_id}", "the row marked {trip_id}", "{trip_id} in the report"], part: ["on {trip_id}", "for trip {trip_id}"], tell: ["I found {trip_id}.", "Best match is {trip_id}."]}
  - {name: purpose, description: "enum", kind: category, choices: {BUSINESS: ["a customer visit", "a delivery", "work mileage"], PERSONAL: ["the school run", "a weekend jaunt", "private use"], COMMUTE: ["the drive in to work", "home to depot", "getting home after the shift"]}, noun: ["purpose", "category"], ask: ["What was it for?", "Which category?", "Why was the journey made?"], say: ["it was {purpose}", "count it as {purpose}", "that's {purpose}", "just {purpose}"], part: ["as {purpose}", "being {purpose}"]}
  exchanges:
  - ["", "{vehicle}, {start_city} to {end_city}, between {date_min} and {date_max}, [only where it sped|speeding=True]", query_trips]
  - ["", "why was {vehicle} driven to {end_city}?? show me", query_trips]
  - ["", "any journeys leaving {start_city} before {date_max}", query_trips]
  - ["I found {trip_id}.", "[that's it|+trip_id], mark it as {purpose}", classify_trip]
  - ["Best match is {trip_id}.", "[was he over the limit|?speeding]"]
  - ["There's {trip_id}.", "odd, Keith swore he was at the depot all day"]
  - ["[Filter by origin|?start_city]?", "[no, from wherever|*start_city], but ending in {end_city}"]
  - ["[Ending where|?end_city]?", "[anywhere|*end_city] so long as it left {start_city}"]
  - ["{old:vehicle}, {old:date_min} through {old:date_max}.", "stop at {date_max}, we sold it after that"]
  - ["No trips from {old:start_city} to {old:end_city}.", "try starting in {start_city}"]
  - ["The tracker was fitted {date_min}. Search from then?", "[yes from then|+date_min]"]
  - ["Still filtering on {old:end_city}.", "[clear the destination|-end_city]"]
  - ["[What was it for|?purpose]?", "he claimed {old:purpose} but it was {purpose}"]
  - ["[Only trips with speeding|?speeding]?", "[both kinds|*speeding]"]
- name: vehicleAssignments
  description: "Hands a vehicle to a driver for a shift"
  intents:
  - {name: createAssignment, description: "POST /assignments. Grants key-card access for the shift.", transactional: true, required: [vehicleName, driverName, shiftDate], optional: [validFrom, validTo, approvedBy, takeHome], say: ["assign a van", "give {vehicleName} to {driverName}", "{driverName} needs wheels {shiftDate}", "put someone on {vehicleName}", "let the new starter unlock a vehicle", "allocate a truck until {validTo}"], offer: ["Shall I assign it to a driver?"]}
  slots:
  - {name: vehicleName, description: "required, string", kind: item, values: *v, noun: ["vehicle", "vehicle name"], ask: ["Which vehicle?", "What will they drive?", "Which keys?"], say: ["they can take {vehicleName}", "the keys to {vehicleName}", "put them in {vehicleName}", "{vehicleName} is sitting idle, use that"], part: ["in {vehicleName}", "driving {vehicleName}"]}
  - {name: driverName, description: "required. Employee behind the wheel", kind: person.other, noun: ["driver", "driver's name"], ask: ["Who's driving?", "Who gets the keys?", "For which employee?"], say: ["{driverName} is driving", "hand it to {driverName}", "{driverName} will be at the wheel", "it's for {driverName}"], part: ["to {driverName}", "for {driverName}"]}
  - {name: approvedBy, description: "optional. Manager who signed it off", kind: person.other, noun: ["approver", "authorising manager"], ask: ["Who approved it?", "Who said yes?", "On whose authority?"], say: ["{approvedBy} okayed it", "signed off by {approvedBy}", "{approvedBy} gave the nod", "I cleared it with {approvedBy}"], part: ["approved by {approvedBy}", "per {approvedBy}"]}
  - {name: shiftDate, description: "required, date", kind: date, noun: ["shift date", "day"], ask: ["For which day?", "When's the shift?", "What date?"], say: ["the shift is {shiftDate}", "they're on {shiftDate}", "just for {shiftDate}", "{shiftDate}'s round"], part: ["{shiftDate}", "for {shiftDate}"]}
  - {name: validFrom, description: "Card starts working", kind: time.start, noun: ["start time", "access start"], ask: ["From what time?", "When do they clock on?", "When should it unlock?"], say: ["clocks on at {validFrom}", "unlock it at {validFrom}", "she heads out at {validFrom}", "active from {validFrom}"], part: ["from {validFrom}", "starting at {validFrom}"], any: ["from any time"]}
  - {name: validTo, description: "Card stops working", kind: time.end, noun: ["end time", "access end"], ask: ["Until what time?", "When do they clock off?", "When should access lapse?"], say: ["knocks off at {validTo}", "expire it at {validTo}", "keys back by {validTo}", "good until {validTo}"], part: ["until {validTo}", "ending at {validTo}"]}
  - {name: takeHome, description: "bool. May be kept at the driver's address", kind: boolean, noun: ["take-home permission", "home parking"], ask: ["Can they take it home?", "Allow it off site afterwards?", "May it stay on their drive?"], yes: ["he can park it at his house", "take-home allowed", "she's on call so it stays with her", "no need to return to the depot"], no: ["it sleeps in the yard", "must come back to the depot", "no taking it home", "I want it behind our gates afterwards"], part: ["[with take-home|takeHome=True]", "[back to base after|takeHome=False]"], query: ["are drivers allowed to take them home?"]}
  exchanges:
  - ["", "{approvedBy} says {driverName} can have {vehicleName} {shiftDate}, {validFrom} to {validTo}, [back in the yard after|takeHome=False]", createAssignment]
  - ["", "assign [that same van|^vehicleName] to {driverName}", createAssignment]
  - ["[Who's driving|?driverName]?", "{driverName}, with {approvedBy}'s blessing"]
  - ["[Who approved it|?approvedBy]?", "{old:approvedBy} is on leave so {approvedBy} did"]
  - ["[Which keys|?vehicleName]?", "{driverName} always likes {vehicleName}, do that"]
  - ["{old:driverName} in {old:vehicleName}, approved by {old:approvedBy}.", "swap the driver to {driverName}"]
  - ["{old:shiftDate}, {old:validFrom} until {old:validTo}.", "he's doing overtime, till {validTo}"]
  - ["[From what time|?validFrom]?", "rota isn't out. finishes {validTo} though"]
  - ["That one's in the workshop. {vehicleName} is free.", "[that'll have to do|+vehicleName]"]
  - ["{vehicleName} is available.", "nobody likes that one, it smells of fish"]
  - ["Anything else?", "[could she take it home under the policy|?takeHome]? she hasn't asked, I just wondered"]
  - ["[Can they take it home|?takeHome]?", "[sure, he lives next to the first job|takeHome=True]"]
  - ["Their usual start is {validFrom}.", "[keep that|+validFrom], ending {validTo}"]
  - ["[Who gets the keys|?driverName]?", "anyone but {not:driverName} after last week"]
links:
- "fleet_trips.vehicle -> vehicleAssignments.vehicleName"
- "vehicleAssignments.vehicleName -> fleet_trips.vehicle"
