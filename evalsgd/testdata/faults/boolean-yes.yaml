# "Yes" to a question about a boolean slot: true.
- schema: wine
  opening: I'd like to order wine for the restaurant
  cases:
  - {s: "Would you like it delivered chilled?", u: "yes", set: {chilled: true}}
  - {s: "Should the wine arrive cold?", u: "Yes please", set: {chilled: true}}
  - {s: "Chilled?", u: "yep", set: {chilled: true}}
  - {s: "Do you want us to chill it before delivery?", u: "That would be great", set: {chilled: true}}
  - {s: "We can send it in the refrigerated van. Do you need it chilled?", u: "We do", set: {chilled: true}}
  - {s: "Is this a chilled delivery?", u: "Yeah, it is", set: {chilled: true}}
- schema: freight
  opening: I'd like to book a pallet delivery
  cases:
  - {s: "Will the lorry need a tail lift?", u: "Yes, it will", set: {tail_lift: true}}
  - {s: "Do you need a tail lift?", u: "yes, we've no forklift", set: {tail_lift: true}}
  - {s: "Tail lift required?", u: "y", set: {tail_lift: true}}
  - {s: "Shall I send a vehicle with a tail lift?", u: "Sure", set: {tail_lift: true}}
  - {s: "Are the goods hazardous?", u: "yes they are", set: {hazardous: true}}
  - {s: "Is any of it classed as dangerous goods?", u: "Afraid so, yes", set: {hazardous: true}}
  - {s: "Does the load contain anything hazardous?", u: "It does", set: {hazardous: true}}
  - {s: "One safety question. Is this a hazardous shipment?", u: "YES IT IS", set: {hazardous: true}}
- schema: riding
  opening: I want to book a lesson
  cases:
  - {s: "Do you need to borrow a hat?", u: "Yes, I do", set: {hat_hire: true}}
  - {s: "Will you be hiring a riding hat?", u: "yeah", set: {hat_hire: true}}
  - {s: "Everyone must wear a hat. Would you like one of ours?", u: "Please", set: {hat_hire: true}}
  - {s: "Shall I put a hat aside for you?", u: "Yes thanks", set: {hat_hire: true}}
  - {s: "Need a helmet?", u: "yup 👍", set: {hat_hire: true}}
  - {s: "Does the rider need to borrow a hat from us?", u: "Definitely", set: {hat_hire: true}}
  - {s: "Would you like hat hire?", u: "Ok, yes", set: {hat_hire: true}}
