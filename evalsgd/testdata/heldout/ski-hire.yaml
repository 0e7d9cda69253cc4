skis-then-pass:
- u: Hi, I'm after some skis in Morzine
  set: {gear: skis, resort: Morzine}
- s: Alpine Corner is right by the gondola and has plenty in stock. Would that suit?
  u: Yes that one's fine, let's reserve
  set: {shop: Alpine Corner}
- s: When do you start, and for how many days?
  u: From 12 January, six days
  set: {first_day: 12 January, num_days: six|six days}
- s: What name shall I put it under?
  u: Harriet Okafor
  set: {customer_name: Harriet Okafor}
- s: So that's skis from Alpine Corner in Morzine, six days from 12 January, for Harriet Okafor. Shall I reserve?
  u: Please do
- s: Reserved. Anything else?
  u: I'll need a lift pass to go with that
  carry: {ski_area: resort, valid_from: first_day, length: num_days, holder: customer_name}
- s: Is that a child, adult or senior pass?
  u: adult
  set: {age_band: adult}
- s: Would you like rescue insurance on it?
  u: No, my travel policy covers that
  set: {piste_insurance: false}

one-long-message:
- u: Could you book me a snowboard at Board Barn in Avoriaz from next Saturday for 4 days, I'm intermediate and I'd like a helmet too. Name is Tom Brandt.
  set: {gear: snowboard, shop: Board Barn, resort: Avoriaz, first_day: next Saturday, num_days: 4|4 days, ability: intermediate, helmet: true, customer_name: Tom Brandt}
- s: Do you know your boot size?
  u: "44"
  set: {boot_size: 44}
- s: A snowboard at Board Barn, 4 days from next Saturday. Is that right?
  u: Sorry, make it 5 days
  set: {num_days: 5|5 days}
- s: 5 days, then. Go ahead?
  u: yep
- s: It's booked.
  u: What does that come to?
- s: It comes to 142 euros.
  u: Cheers, bye

pass-first:
- u: I want to buy a lift pass for Val d'Isère
  set: {ski_area: Val d'Isère}
- s: Which day should it start?
  u: February 3rd
  set: {valid_from: February 3rd}
- s: And how many days?
  u: just three
  set: {length: three}
- s: Who is it for?
  u: Me, Gordon Pryce. I'm 71 so I think I get the senior rate
  set: {holder: Gordon Pryce, age_band: senior}
- s: You do. Shall I buy the pass?
  u: Yes thank you
- s: Done, it will be waiting at the ticket office.
  u: Can I reserve touring skis for the same days as well?
  set: {gear: touring skis}
  carry: {resort: ski_area, first_day: valid_from, num_days: length, customer_name: holder}
- s: We have two shops there, Snowberry and Le Refuge Sports. Which do you prefer?
  u: The second one
  set: {shop: Le Refuge Sports}

choosing-a-shop:
- u: where can i hire stuff in tignes
  set: {resort: tignes}
- s: Skis or a snowboard?
  u: dont mind, i do both
  set: {gear: dontcare}
- s: There's Glacier Sports, from 95 euros a week.
  u: anything cheaper?
- s: Piste Off Rentals starts at 78 euros.
  u: ok that'll do
  set: {shop: Piste Off Rentals}
- s: Would you like to reserve now?
  u: not yet, need to talk to my mates first

pass-for-daughter:
- u: Reserve skis for me at Sport Hofer in Sölden please
  set: {gear: skis, shop: Sport Hofer, resort: Sölden}
- s: Certainly. From which day?
  u: Monday, and I'll keep them 7 days
  set: {first_day: Monday, num_days: 7|7 days}
- s: How would you describe your skiing?
  u: Never done it in my life
  set: {ability: beginner}
- s: Everyone starts somewhere! Your name?
  u: It's Anneke de Wit
  set: {customer_name: Anneke de Wit}
- s: Thanks, the skis are reserved.
  u: Now a child lift pass for my daughter Lotte, same dates
  set: {age_band: child, holder: Lotte}
  carry: {ski_area: resort, valid_from: first_day, length: num_days}
  nocarry: [holder]
- s: Shall I add rescue insurance for her?
  u: Definitely
  set: {piste_insurance: true}
- s: The pass is bought.
  u: Wonderful, that's everything

changing-mind:
- u: Need to rent a snowboard in Chamonix starting Tuesday
  set: {gear: snowboard, resort: Chamonix, first_day: Tuesday}
- s: For how long?
  u: Wait, not Tuesday, Wednesday. Two days.
  set: {first_day: Wednesday, num_days: Two|Two days}
- s: Do you want a helmet with it?
  u: Is the snow any good at the moment?
- s: I can't see the snow report, I'm afraid. Helmet?
  u: nah I've got my own
  set: {helmet: false}
- s: Summit Rides has boards free on those days. OK?
  u: Sounds good 👍
  set: {shop: Summit Rides}
- s: And your name?
  u: jake mulligan
  set: {customer_name: jake mulligan}
- s: Ready to reserve. Confirm?
  u: actually swap the board for skis
  set: {gear: skis}
- s: Skis it is. Confirm?
  u: confirmed

pass-only:
- u: How much is a lift pass?
- s: That depends on the area. Where are you skiing?
  u: Les Arcs, from 20 March
  set: {ski_area: Les Arcs, valid_from: 20 March}
- s: For how many days?
  u: "8"
  set: {length: 8}
- s: An adult pays 410 euros and a child 330.
  u: One adult then, in the name of Siobhán Kelly, with the insurance
  set: {age_band: adult, holder: Siobhán Kelly, piste_insurance: true}
- s: I'll buy that for 8 days from March 20th. Is that correct?
  u: That's correct
  also: {valid_from: March 20th}
- s: All paid. Enjoy the mountains!
  u: Thanks a million

boots:
- u: Hello there
- s: Hello! I can rent you equipment or sell you a lift pass.
  u: Equipment please. I'm an advanced skier and take a size 9 boot.
  set: {ability: advanced, boot_size: 9|size 9, gear: skis}
- s: Which resort are you going to?
  u: We're staying in Méribel
  set: {resort: Méribel}
- s: And the first day?
  u: Tomorrow. Oh and forget the boot size, I'll get measured in the shop
  set: {first_day: Tomorrow}
  clear: [boot_size]
- s: No problem. How many days?
  u: I'll get back to you on that
