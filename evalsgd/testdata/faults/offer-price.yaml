# An offer with a price is accepted: only slots that an intent takes enter the state.
- schema: wine
  opening: Can you suggest a wine from your list?
  cases:
  - {s: "How about Picpoul de Pinet, at £54 a box?", u: "Sounds good", set: {wine: Picpoul de Pinet}}
  - {s: "We have Barolo for £190 a box.", u: "I'll take it", set: {wine: Barolo}}
  - {s: "Mendoza Malbec is £66 a box and 14% alcohol. Interested?", u: "Yes, that one", set: {wine: Mendoza Malbec}}
  - {s: "At £48 a box, Vinho Verde is good value.", u: "£48 is fine, go with that", set: {wine: Vinho Verde}}
  - {s: "I'd suggest Chianti Classico. A box costs £82.", u: "Perfect, let's order it", set: {wine: Chianti Classico}}
  - {s: "There's Pouilly-Fumé on offer for £99.", u: "ok that'll do nicely", set: {wine: Pouilly-Fumé}}
  - {s: "Would Prosecco Brut at £60 a box suit you?", u: "It would, at that price", set: {wine: Prosecco Brut}}
- schema: freight
  opening: I'd like a quote for a pallet delivery
  given: {from: Crewe, to: Perth}
  cases:
  - {s: "Swift Haulage can do it for £140.", u: "That works for me", set: {carrier: Swift Haulage}}
  - {s: "The cheapest is Pallet Express at £96, taking two days.", u: "Great, go with them", set: {carrier: Pallet Express}}
  - {s: "How about Northern Freight, for £210?", u: "Yes, book that", set: {carrier: Northern Freight}}
  - {s: "For £175, Reid Transport will get it there in 24 hours.", u: "deal", set: {carrier: Reid Transport}}
  - {s: "I have a rate of £122.50 from Blue Line Logistics.", u: "I'm happy with £122.50", set: {carrier: Blue Line Logistics}}
  - {s: "I found 4 carriers. Roadrunner is the best, at £158.", u: "Fine, they'll do", set: {carrier: Roadrunner}}
  - {s: "McCall & Sons quote £133. Would you like to use them?", u: "yes please", set: {carrier: McCall & Sons}}
- schema: riding
  opening: I'm looking for a riding instructor
  cases:
  - {s: "Gemma Hart teaches for £45 a lesson.", u: "She sounds great", set: {instructor: Gemma Hart}}
  - {s: "How about Rob? He charges £38.", u: "Yes, he'll be fine", set: {instructor: Rob}}
  - {s: "Lucy Tennant has taught for 15 years, and a lesson is £52.", u: "Lovely, I'll go with her", set: {instructor: Lucy Tennant}}
  - {s: "For £40 you could have a lesson with Ahmed.", u: "£40 is OK, book him", set: {instructor: Ahmed}}
  - {s: "I'd recommend Fran Oakes, at £60 a lesson. Would she suit?", u: "Absolutely", set: {instructor: Fran Oakes}}
  - {s: "Our newest instructor, Tilly, is only £30.", u: "that's perfect thanks", set: {instructor: Tilly}}
  - {s: "There is Marcus Bell, whose fee is £48.", u: "Good, I'd like him", set: {instructor: Marcus Bell}}
