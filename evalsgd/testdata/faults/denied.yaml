# A confirmation is denied and one value changed: that one changes, the others stay,
# and confirmation is asked again.
- schema: wine
  intent: OrderWine
  given: {wine: Sancerre, boxes: 4, pack_size: 6, delivery_day: tomorrow, business: Olive Branch}
  s: That's 4 boxes of Sancerre, 6 bottles in each, for Olive Branch, delivered tomorrow. Shall I place the order?
  next: confirm
  cases:
  - {u: "No, make it 5 boxes", set: {boxes: 5}}
  - {u: "no, deliver on 14 June", set: {delivery_day: 14 June}}
  - {u: "Not the Sancerre, I meant the Muscadet", set: {wine: Muscadet|the Muscadet}}
  - {u: "Nearly. It should be 12 bottles in each", set: {pack_size: 12}}
  - {u: "No, this one's for our other place, Fig Tree", set: {business: Fig Tree}}
  - {u: "Hold on, ten boxes rather than 4", set: {boxes: ten}}
  - {u: "Wrong day, we need it today", set: {delivery_day: today}}
- schema: freight
  intent: BookShipment
  given: {from: Leicester, to: Bath, pallets: 3, collection_date: 9 April, carrier: Swift Haulage}
  s: Swift Haulage will collect 3 pallets in Leicester on 9 April and take them to Bath. Is that correct?
  next: confirm
  cases:
  - {u: "No, they're going to Wells", set: {to: Wells}}
  - {u: "No, the pickup is in Loughborough", set: {from: Loughborough}}
  - {u: "nope, 2 pallets", set: {pallets: 2}}
  - {u: "That's not right, collection should be 11 April", set: {collection_date: 11 April}}
  - {u: "No, I'd rather use Northern Freight", set: {carrier: Northern Freight}}
  - {u: "Sorry, not Bath. Bristol.", set: {to: Bristol}}
  - {u: "All fine except that it's seven pallets", set: {pallets: seven}}
- schema: riding
  intent: BookLesson
  given: {rider: Nina Shah, instructor: Gemma, day: 6 May, time: 10am}
  s: A lesson for Nina Shah with Gemma on 6 May at 10am. Shall I book it?
  next: confirm
  cases:
  - {u: "No, 2pm please", set: {time: 2pm}}
  - {u: "Actually no, can we do 13 May", set: {day: 13 May}}
  - {u: "No, with Rob instead", set: {instructor: Rob}}
  - {u: "No, the rider is Mina Shah", set: {rider: Mina Shah}}
  - {u: "don't book that, 10am is too early, say 11:30am", set: {time: "11:30am"}}
  - {u: "Wait, change the day to tomorrow", set: {day: tomorrow}}
  - {u: "Not quite. I asked for Hannah as the instructor", set: {instructor: Hannah}}
