# A value, required or optional, is volunteered before it is asked for: it is kept,
# also after a later exchange ("then").
- schema: wine
  opening: I want to order some wine
  then: {s: "One moment while I check.", u: "Sure, no rush"}
  cases:
  - {s: "Which wine?", u: "The Chablis, and we need it on Thursday", set: {wine: Chablis|The Chablis, delivery_day: Thursday}}
  - {s: "Which wine would you like?", u: "Rioja Reserva. Our PO number is 55817", set: {wine: Rioja Reserva, po_number: 55817}}
  - {s: "How many boxes?", u: "Eight, delivered chilled please", set: {boxes: Eight, chilled: true}}
  - {s: "What day shall we deliver?", u: "Monday, but not before 10am", set: {delivery_day: Monday, earliest: 10am}}
  - {s: "Who is the order for?", u: "Bistro Margaux, and it's 4 boxes", set: {business: Bistro Margaux, boxes: 4}}
  - {s: "What can I get you?", u: "First off, this is for Corkscrew Wines", set: {business: Corkscrew Wines}}
  - {s: "Which day suits?", u: "tomorrow, by 3pm at the latest", set: {delivery_day: tomorrow, latest: 3pm}}
- schema: freight
  opening: I need to book a shipment
  then: {s: "Let me note that down.", u: "Okay"}
  cases:
  - {s: "Where from?", u: "Stoke, and we'll need a tail lift", set: {from: Stoke, tail_lift: true}}
  - {s: "How many pallets?", u: "Three, they're floor tiles", set: {pallets: Three, goods: floor tiles}}
  - {s: "Where is it going?", u: "To Ipswich, collecting on Tuesday", set: {to: Ipswich, collection_date: Tuesday}}
  - {s: "What day should we collect?", u: "8 May at 2pm", set: {collection_date: 8 May, collection_time: 2pm}}
  - {s: "Where do we pick up?", u: "Telford. Use Palletways as the carrier", set: {from: Telford, carrier: Palletways}}
  - {s: "How many pallets are there?", u: "5, nothing hazardous", set: {pallets: 5, hazardous: false}}
  - {s: "Where are we collecting?", u: "Before I forget, it must be delivered on Friday", set: {delivery_date: Friday}}
- schema: riding
  opening: I'd like a riding lesson
  then: {s: "Bear with me a second.", u: "Of course"}
  cases:
  - {s: "What's the rider's name?", u: "Isla Grant, and she'd like Saturday", set: {rider: Isla Grant, day: Saturday}}
  - {s: "Which day?", u: "Sunday. I'll need to borrow a hat", set: {day: Sunday, hat_hire: true}}
  - {s: "What time?", u: "10am, and can I ride Biscuit again", set: {time: 10am, horse: Biscuit}}
  - {s: "Which instructor?", u: "Fran, for some jumping", set: {instructor: Fran, discipline: jumping}}
  - {s: "Who is riding?", u: "Me, Paul Devlin. My number's 07700 900778", set: {rider: Paul Devlin, rider_phone: 07700 900778}}
  - {s: "What day were you thinking of?", u: "next wednesday at 5pm", set: {day: next wednesday, time: 5pm}}
  - {s: "May I have your name?", u: "Just so you know, it's dressage I'm interested in", set: {discipline: dressage}}
