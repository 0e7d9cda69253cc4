business: EV charging
services:
- name: ChargeNetwork
  description: "Public charge points"
  intents:
  - {name: locate_charger, description: "Find a charge point along a route", required: [from, to], optional: [plug], offers: [station, tariff], say: ["where can I charge between {from} and {to}?", "I need a charger", "driving to {to}, find me a {plug} charger on the way", "find a charging stop from {from}"], offer: ["Shall I look for a charger?"]}
  - {name: reserve_bay, description: "Hold a charging bay", transactional: true, required: [station, eta], optional: [hold_for], say: ["reserve a bay", "hold a charger at {station} for {eta}", "book me a plug at {station}", "I want to reserve charging for {hold_for}"], offer: ["Want me to hold a bay?"]}
  slots:
  - {name: from, kind: city.origin, noun: ["starting point", "origin"], ask: ["Where are you starting?", "Setting off from where?"], say: ["leaving {from}", "I start in {from}", "coming from {from}"], part: ["from {from}"]}
  - {name: to, kind: city.destination, noun: ["destination", "end point"], ask: ["Where are you headed?", "Driving to where?"], say: ["heading for {to}", "I have to reach {to}", "{to} is where I end up"], part: ["on the way to {to}"]}
  - {name: plug, description: "connector", kind: category, choices: {"CCS": ["CCS", "combo"], "CHAdeMO": ["chademo", "old Leaf style"], "Type 2": ["type two", "Mennekes"], "NACS": ["NACS", "Tesla style"]}, noun: ["connector", "plug"], ask: ["Which connector?", "What plug does the car take?"], say: ["it takes {plug}", "a {plug} plug", "has to be {plug}"], part: ["with {plug}"], any: ["I've adapters for everything"]}
  - {name: station, kind: venue, values: [Junction 14 Hub, Voltway Services, Greenacre Farm Shop, Amp Plaza, Ridgeway North, Spark Stop West, Canal Street Garage, Oakwood Forecourt], noun: ["station", "charging site"], ask: ["Which station?", "Where do you want to charge?"], say: ["the one at {station}", "I'll stop at {station}", "{station} has coffee, so there"], part: ["at {station}"], tell: ["{station} has free bays."]}
  - {name: eta, description: "arrival time", kind: time, noun: ["arrival time", "ETA"], ask: ["When will you arrive?", "ETA?"], say: ["satnav says {eta}", "I'll pull in at {eta}", "there by {eta}"], part: ["arriving {eta}"]}
  - {name: hold_for, description: "session length", kind: duration, noun: ["session length", "charging time"], ask: ["How long will you charge?", "For how long?"], say: ["I need {hold_for}", "plugging in for {hold_for}", "{hold_for} should fill it"], part: ["for {hold_for}"], any: ["any length of session"]}
  - {name: tariff, description: "price per kWh", kind: money, values: [79p, "$0.48", 65 cents, "£0.55"], noun: ["rate"], query: ["what's it per kWh?"], tell: ["It's {tariff} per kWh."]}
  exchanges:
  - ["", "on 18%, {from} to {to}, need a {plug} charger asap", locate_charger]
  - ["{station} is 42 miles on and has six 150kW units.", "[thatll do|+station] reserve for {eta}", reserve_bay]
  - ["Searching towards {old:to}.", "no we're skipping {old:to}, going straight to {to}"]
  - ["[Which station|?station]?", "not {not:station}, always broken"]
  - ["Held from {old:eta}.", "traffic 😩 {eta} now, for {hold_for}"]
  - ["[What plug does the car take|?plug]?", "no idea its a hire car"]
- name: Home Wallbox
  description: "Installation of a charger at the customer's home."
  intents:
  - {name: Request Quote, description: "Price up a home charger.", transactional: true, required: [Installation Address, Cable Run, Power Rating, Contact Email], optional: [Untethered, Vehicle], say: ["I want a charger fitted at home", "quote me for a {Power Rating} wallbox", "getting a {Vehicle}, need a home charger", "can you install a charge point at {Installation Address}"], offer: ["Would you like a quote for a home charger?"]}
  slots:
  - {name: Installation Address, kind: address, noun: ["address", "install address"], ask: ["Where is it to be fitted?", "Your address?"], say: ["the house is {Installation Address}", "fit it at {Installation Address}", "we live at {Installation Address}"], part: ["at {Installation Address}"]}
  - {name: Cable Run, description: "The distance from the fuse box to the charger.", kind: measure, values: [5 metres, 12m, twenty feet, 30 ft, three meters, 18 metres, ten yards, 8 m], noun: ["cable run", "distance"], ask: ["How far from the fuse box?", "How long is the cable run?"], say: ["about {Cable Run} from the panel", "I paced out {Cable Run}", "the meter's {Cable Run} away"], part: ["with a run of {Cable Run}"]}
  - {name: Power Rating, description: "The output of the unit.", kind: category, choices: {"3.6 kW": ["3.6kW", "slow", "16 amp"], "7 kW": ["7kW", "seven kilowatt", "32 amp"], "22 kW": ["22kW", "three phase"]}, noun: ["power", "rating"], ask: ["What power?", "3.6, 7 or 22 kW?"], say: ["the {Power Rating} unit", "{Power Rating} is what I need", "go {Power Rating}"], part: ["the {Power Rating} kind"]}
  - {name: Untethered, description: "The unit has no cable attached.", kind: boolean, noun: ["untethered option", "cable choice"], ask: ["Do you want it untethered?", "Socket only?"], yes: ["just a socket", "no cable hanging off it", "I'll use my own lead"], no: ["with the cable attached", "tethered please", "I want a built-in lead"], part: ["[tethered|Untethered=False]", "[socket only|Untethered=True]"], any: ["tethered or not, no preference"]}
  - {name: Vehicle, description: "The make and model.", kind: item, values: [Kia Niro, Model Y, Nissan Leaf, ID.3, Ioniq 5, Chevy Bolt, MG4, Polestar 2], noun: ["car", "vehicle"], ask: ["Which car is it for?", "What do you drive?"], say: ["I drive a {Vehicle}", "we've ordered a {Vehicle}", "it's for the {Vehicle}"], part: ["for a {Vehicle}"], any: ["it should suit any car"]}
  - {name: Contact Email, kind: email, noun: ["email", "email address"], ask: ["Where do we send the quote?", "Your email?"], say: ["quote to {Contact Email}", "{Contact Email} gets me", "email {Contact Email}"], part: ["and email {Contact Email}"]}
  - {name: Grant Amount, kind: money, noun: ["grant"], query: ["how much is the grant?"], tell: ["You could get {Grant Amount} off."]}
  exchanges:
  - ["", "Trading the {old:Vehicle} for a {Vehicle} in 3 weeks. Quote pls: {Power Rating}, {Cable Run} from the board, {Installation Address}", Request Quote]
  - ["For most homes we recommend {Power Rating}.", "[you're the expert|+Power Rating]. [any grant|?Grant Amount]?"]
  - ["Cable run {old:Cable Run}.", "measured properly and its {Cable Run}"]
  - ["[What power|?Power Rating]?", "the electrician said not {not:Power Rating}"]
  - ["[Socket only|?Untethered]?", "[no, cant be bothered getting a lead out the boot|Untethered=False]"]
  - ["I've noted the car.", "[take the car off|-Vehicle], might change my mind. {Contact Email} btw"]
links: []
