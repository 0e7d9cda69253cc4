business: luggage storage and forwarding
services:
- name: BagDrop
  description: "Leave bags for a few hours with a local shop"
  intents:
  - {name: findSpot, description: "Find somewhere to leave bags", required: [city], offers: [host, hostAddress], say: ["where can I leave my bags in {city}?", "I need luggage storage", "left luggage near {city}", "somewhere to dump my suitcase for a bit"], offer: ["Shall I find a storage spot?"]}
  - {name: storeBags, description: "Reserve storage", transactional: true, required: [host, bags, dropTime, pickupTime], optional: [oversize], say: ["book storage for {bags} bags", "reserve space at {host}", "store my stuff from {dropTime} to {pickupTime}", "let's book the bag storage"], offer: ["Want to reserve space there?"]}
  slots:
  - {name: city, kind: city, noun: ["city", "town"], ask: ["Which city?", "Where are you?"], say: ["I'm in {city}", "central {city}", "we've a stopover in {city}"], part: ["in {city}"]}
  - {name: host, description: "Business holding the bags", kind: venue, values: [Corner News, Lock & Go, Mario's Mini Mart, Central Copy Shop, Bag Butler, Sunny Laundrette, Phone Fix 24, The Stash], noun: ["storage spot", "shop"], ask: ["Which spot?", "Where will you leave them?"], say: ["at {host}", "{host} looks closest", "we'll use {host}"], part: ["at {host}"], tell: ["{host} has space."]}
  - {name: bags, description: "Number of items", kind: count, range: [1, 8], noun: ["number of bags", "bag count"], ask: ["How many bags?", "How many items?"], say: ["{bags} bags", "[a suitcase and a backpack|bags=2]", "[just my rucksack|bags=1]"], part: ["for {bags} bags"]}
  - {name: dropTime, kind: time.start, noun: ["drop-off time", "arrival time"], ask: ["When will you drop them?", "Drop-off time?"], say: ["dropping at {dropTime}", "I'll bring them at {dropTime}", "in at {dropTime}"], part: ["from {dropTime}"]}
  - {name: pickupTime, kind: time.end, noun: ["pickup time", "collection time"], ask: ["When will you be back?", "Pickup time?"], say: ["back for them at {pickupTime}", "grab them {pickupTime}", "out at {pickupTime}"], part: ["until {pickupTime}"]}
  - {name: oversize, description: "Includes something bigger than a suitcase", kind: boolean, noun: ["oversize option", "bulky item"], ask: ["Anything oversized?", "Any bulky items?"], yes: ["one's a cello", "there's a huge surfboard bag", "yes something oversized"], no: ["all normal size", "nothing bulky", "only carry-ons"], part: ["[including a bulky one|oversize=True]"], any: ["standard or oversize space, either"]}
  - {name: hostAddress, kind: address, noun: ["address"], query: ["where is it exactly?"], tell: ["It's at {hostAddress}."]}
  exchanges:
  - ["", "4 of us, {bags} bags, kicked out of our room at {old:dropTime}. book {host} {dropTime} til {pickupTime}", storeBags]
  - ["{host} is 3 minutes away and rated 4.8.", "[great|+host] [whats the address|?hostAddress]"]
  - ["Pickup at {old:pickupTime}.", "we might be late, say {pickupTime}"]
  - ["[Which city|?city]?", "just got in from {old:city}, now in {city}"]
  - ["[Which spot|?host]?", "not {not:host}, looked dodgy"]
  - ["[How many bags|?bags]?", "are they insured"]
- name: send_my_luggage
  description: "Door to door shipping of suitcases"
  intents:
  - {name: ship_bags, description: "Send luggage ahead", transactional: true, required: [collect_from, deliver_to, number_of_pieces, collection_date, name_of_person_receiving], optional: [heaviest_piece, declared_value], say: ["I want to send my luggage ahead", "ship {number_of_pieces} cases to {deliver_to}", "can you take my bags from {collect_from} to {deliver_to}", "forward my suitcases {collection_date}"], offer: ["Would you like them sent on?"]}
  slots:
  - {name: collect_from, description: "Where the courier picks the luggage up", kind: address.origin, noun: ["collection address", "pickup point"], ask: ["Where do we collect?", "From where?"], say: ["they're at {collect_from}", "pick up at {collect_from}", "fetch them from {collect_from}"], part: ["from {collect_from}"]}
  - {name: deliver_to, description: "Where the luggage ends up", kind: address.destination, noun: ["delivery address", "destination"], ask: ["Where are they going?", "To what address?"], say: ["they need to get to {deliver_to}", "my dorm, {deliver_to}, is where they're going", "deliver to {deliver_to}"], part: ["to {deliver_to}"]}
  - {name: number_of_pieces, kind: count, range: [1, 8], noun: ["number of pieces", "cases"], ask: ["How many pieces?", "How many cases?"], say: ["{number_of_pieces} suitcases", "there's {number_of_pieces}", "[a pair of cases|number_of_pieces=2]"], part: ["{number_of_pieces} pieces"]}
  - {name: collection_date, kind: date.start, noun: ["collection date", "pickup day"], ask: ["When should we collect?", "Which day?"], say: ["they'll be packed {collection_date}", "collect {collection_date}", "courier {collection_date} please"], part: ["leaving {collection_date}"]}
  - {name: name_of_person_receiving, description: "Who signs at the other end", kind: person.other, noun: ["recipient", "person signing"], ask: ["Who will receive them?", "Who signs for them?"], say: ["{name_of_person_receiving} will sign", "care of {name_of_person_receiving}", "my cousin {name_of_person_receiving} will be in"], part: ["for the attention of {name_of_person_receiving}"]}
  - {name: heaviest_piece, description: "Weight of the heaviest case", kind: measure, values: [23 kg, 30 kilos, 50 lbs, fifteen kilos, 18kg, 66 pounds, 27.5 kg, forty lbs], noun: ["weight", "top weight"], ask: ["How heavy is the biggest?", "Top weight?"], say: ["the big one's {heaviest_piece}", "none over {heaviest_piece}", "scales say {heaviest_piece}"], part: ["up to {heaviest_piece} each"], any: ["any weight band"]}
  - {name: declared_value, description: "Sum to insure", kind: money, noun: ["value", "cover"], ask: ["What are the contents worth?", "How much cover?"], say: ["insure for {declared_value}", "worth about {declared_value}", "declare {declared_value}"], part: ["insured for {declared_value}"], any: ["any level of cover"]}
  - {name: arrives, kind: date.end, noun: ["arrival date"], query: ["when will they get there?"], tell: ["They arrive {arrives}."]}
  exchanges:
  - ["", "airline wants {old:declared_value} for extra bags, no way. send {number_of_pieces} cases to {deliver_to} from {collect_from}, {heaviest_piece} max", ship_bags]
  - ["[Where do we collect|?collect_from]?", "[the shop where they're stored|^collect_from], [all of the ones I left|^number_of_pieces]"]
  - ["The first courier is {collection_date}.", "[fine|+collection_date], [when do they land|?arrives]?"]
  - ["Addressed to {old:name_of_person_receiving}.", "he's away, put {name_of_person_receiving}"]
  - ["Cover adds 6% to the price.", "meh [cancel the declared value|-declared_value]"]
  - ["[Top weight|?heaviest_piece]?", "can I put shampoo in them?"]
links: ["BagDrop.bags -> send_my_luggage.number_of_pieces", "BagDrop.hostAddress -> send_my_luggage.collect_from"]
