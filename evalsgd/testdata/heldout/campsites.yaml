family:
- u: We're looking for a campsite in the Lake District
  set: {region: Lake District|the Lake District}
- s: Are you bringing a tent, a caravan or a campervan?
  u: A big family tent
  set: {unit: tent}
- s: Low Wray is right on the shore, at £29 a night.
  u: Does it have showers?
- s: Yes, and a small shop.
  u: Lovely, book us in there from 25 July for five nights
  set: {site_name: Low Wray, check_in: 25 July, nights: five|five nights}
- s: How many of you?
  u: 2 adults and 3 kids
  set: {n_adults: 2, n_children: 3}
- s: And the lead guest?
  u: Joanne Pickering
  set: {lead_name: Joanne Pickering}
- s: Low Wray from 25 July, five nights, 2 adults and 3 children. Reserve it?
  u: Yes, the kids will be thrilled

with-dog:
- u: dog friendly sites in Norfolk for a campervan?
  set: {dogs: true, region: Norfolk, unit: campervan}
- s: Do you need electric hook-up?
  u: no we've got solar
  set: {ehu: false}
- s: Try Deepdale Farm or Kelling Heath.
  u: lets go with Kelling Heath
  set: {site_name: Kelling Heath}
- s: When do you arrive?
  u: this friday
  set: {check_in: this friday}
- s: For how many nights?
  u: "2"
  set: {nights: 2}
- s: How many adults?
  u: also 2
  set: {n_adults: 2}
- s: What name is it under?
  u: Marek Dvořák
  set: {lead_name: Marek Dvořák}

returning:
- u: Hi, we stayed at Three Cliffs last year and would love to come back with the caravan, arriving 1 June for 7 nights, two adults, with electric please. It's Alan Rees.
  set: {site_name: Three Cliffs, unit: caravan, check_in: 1 June, nights: 7|7 nights, n_adults: two, ehu: true, lead_name: Alan Rees}
- s: Welcome back! Any dogs this time?
  u: Not this year sadly
  set: {dogs: false}
- s: Three Cliffs from June 1st for 7 nights. Shall I reserve?
  u: Yes that's the one
  also: {check_in: June 1st}
- s: I'm sorry, they're full that day. They could take you from 3 June.
  u: We could manage that
  set: {check_in: 3 June}
- s: Reserved.
  u: What's the nightly price these days?
- s: £36.
  u: Gone up a bit! Never mind, thanks

hiker:
- u: need a pitch tonight somewhere in Snowdonia
  set: {check_in: tonight, region: Snowdonia}
- s: Gwern Gof Isaf has space for £10.
  u: perfect
  set: {site_name: Gwern Gof Isaf}
- s: Shall I reserve it?
  u: yes, one adult, small tent
  set: {n_adults: one, unit: tent}
- s: How many nights?
  u: signal is terrible up here
- s: I'm still with you. How many nights?
  u: three
  set: {nights: three}
- s: Name?
  u: kit sandhu
  set: {lead_name: kit sandhu}
- s: You're booked.
  u: legend

changing-area:
- u: Show me sites in Devon with hook-up
  set: {region: Devon, ehu: true}
- s: There are nine. Ocean Pitch is £42 a night.
  u: That's more than I wanted to spend
- s: Cockingford Farm is £16.
  u: Actually my husband says Dorset, not Devon
  set: {region: Dorset}
- s: In Dorset there's Tom's Field, at £22.
  u: What facilities has it got?
- s: Toilets, showers and a freezer for ice packs.
  u: OK, I like the sound of that one
  set: {site_name: Tom's Field}
- s: Would you like to reserve a pitch?
  u: Not today

scouts:
- u: I want to reserve at Beech Bottom Farm for a youth group
  set: {site_name: Beech Bottom Farm}
- s: How many adults will there be?
  u: Four leaders
  set: {n_adults: Four}
- s: And children?
  u: eighteen
  set: {n_children: eighteen}
- s: What will you be sleeping in, and when do you arrive?
  u: Tents, on 14 September. Just the one night
  set: {unit: tent, check_in: 14 September, nights: one|one night}
- s: Who is the lead guest?
  u: Put it under Helen Achebe
  set: {lead_name: Helen Achebe}
- s: Four adults and eighteen children, 14 September. Is that right?
  u: No, it's twenty children now
  set: {n_children: twenty}
- s: Twenty children. Shall I reserve?
  u: Yes, before any more sign up

motorhome:
- u: Where can we park a motorhome on Skye?
  set: {unit: campervan, region: Skye}
- s: Will you want electric?
  u: Can take it or leave it
  set: {ehu: dontcare}
- s: Glenbrittle sits at the foot of the Cuillins with its own beach, and although the road in is narrow and the midges are fierce in August, it's the one people come back to. It's £27 a night.
  u: You've convinced me. Reserve it from next Sunday
  set: {site_name: Glenbrittle, check_in: next Sunday}
- s: For how long?
  u: 4 nights, no, 6 nights
  set: {nights: 6|6 nights}
- s: How many people?
  u: Three grown ups and the labrador
  set: {n_adults: Three, dogs: true}
- s: And a name for the booking?
  u: Can I speak to a human about the road first?

weekend:
- u: anywhere to camp near the New Forest on Saturday
  set: {region: New Forest|the New Forest, check_in: Saturday}
- s: Nothing is free on Saturday, sorry.
  u: ignore the date, just show me whats there
  clear: [check_in]
- s: There's Hollands Wood and Ashurst.
  u: how much are they
- s: Both are £25 a night.
  u: ok ill have a think

festival:
- u: got room for a campervan at Orchard Meadow on 27 June?
  set: {unit: campervan, site_name: Orchard Meadow, check_in: 27 June}
- s: We have. How long are you staying?
  u: four nights, and we'll need to plug in
  set: {nights: four|four nights, ehu: true}
- s: How many adults?
  u: 3, and a toddler so 1 child
  set: {n_adults: 3, n_children: 1}
- s: Whose name shall I use?
  u: Use mine, Femi Adeyemi
  set: {lead_name: Femi Adeyemi}
- s: Shall I make the reservation?
  u: yes go for it
