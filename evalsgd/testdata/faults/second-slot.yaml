# Asked for the second of two slots of one type, a bare value: only that one is set.
- schema: freight
  opening: I want to book a pallet collection
  cases:
  - {s: "Where are the pallets going?", u: "Preston", set: {to: Preston}}
  - {s: "Which town should we deliver to?", u: "king's lynn", set: {to: king's lynn}}
  - {s: "And the destination?", u: "Dundee.", set: {to: Dundee}}
  - {s: "What day should they be delivered?", u: "Friday", set: {delivery_date: Friday}}
  - {s: "When does it have to arrive?", u: "12 March", set: {delivery_date: 12 March}}
- schema: freight
  opening: I want to book a pallet collection
  given: {from: Luton, collection_date: Monday, pallets: 2}
  cases:
  - {s: "Collecting in Luton. Where to?", u: "Wigan", set: {to: Wigan}}
  - {s: "We'll collect on Monday. And the delivery date?", u: "Wednesday", set: {delivery_date: Wednesday}}
  - {s: "How many cartons are on each pallet?", u: "40", set: {cartons_per_pallet: 40}}
- schema: wine
  opening: I'd like to place a wine order
  cases:
  - {s: "What's the latest we can deliver?", u: "4pm", set: {latest: 4pm}}
  - {s: "By what time must it be there?", u: "11:30", set: {latest: "11:30"}}
  - {s: "How many bottles to a box?", u: "twelve", set: {pack_size: twelve}}
  - {s: "Which pack size?", u: "6", set: {pack_size: 6}}
- schema: wine
  opening: I'd like to place a wine order
  given: {earliest: 9am, boxes: 5}
  cases:
  - {s: "No earlier than 9am. And no later than?", u: "noon", set: {latest: noon}}
  - {s: "And how many bottles in each?", u: "three", set: {pack_size: three}}
- schema: wine
  opening: I need to transfer some stock
  cases:
  - {s: "Which depot is it going to?", u: "Salford", set: {to: Salford}}
- schema: riding
  opening: Can I book a riding lesson?
  cases:
  - {s: "Who should we contact in an emergency?", u: "Diane Foster", set: {emergency_contact: Diane Foster}}
  - {s: "What number should we ring in an emergency?", u: "07700 900321", set: {emergency_phone: 07700 900321}}
- schema: riding
  opening: Can I book a riding lesson?
  given: {rider: Amy Cole, rider_phone: 07700 900555}
  cases:
  - {s: "Thanks, Amy. And your emergency contact's name?", u: "ben cole", set: {emergency_contact: ben cole}}
  - {s: "And an emergency phone number?", u: "01632 960448", set: {emergency_phone: 01632 960448}}
- schema: riding
  opening: We'd like to go on a trek
  cases:
  - {s: "Where would you like to finish?", u: "Reeth", set: {to: Reeth}}
  - {s: "Where should the trek end?", u: "Haytor Vale", set: {to: Haytor Vale}}
