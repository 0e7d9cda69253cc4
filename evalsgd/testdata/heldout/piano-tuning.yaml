plain-tuning:
- u: My piano has gone horribly out of tune, can someone come and see to it?
- s: Of course. What kind of piano is it?
  u: A Yamaha upright
  set: {make: Yamaha, piano_type: upright}
- s: And the address?
  u: 18 Larch Grove, Stockport
  set: {addr: "18 Larch Grove, Stockport"}
- s: When would you like us?
  u: Thursday at 10am if you can
  set: {visit_date: Thursday, visit_time: 10am}
- s: That's an upright at 18 Larch Grove, Stockport, on Thursday at 10am. Book it?
  u: Yes, lovely
- s: You're in the diary.
  u: How much will I owe him?
- s: The fee is £75, payable on the day.
  u: Fine. Goodbye.

move-then-tune:
- u: I need a baby grand moved to 4 Orchard Close
  set: {instrument: baby grand, dropoff_addr: 4 Orchard Close}
- s: Where is it at the moment?
  u: At my late mother's house, 61 Station Road
  set: {pickup_addr: 61 Station Road}
- s: What day should we move it?
  u: 9 April
  set: {move_date: 9 April}
- s: Can I take a phone number?
  u: 07700 900412
  set: {contact_no: 07700 900412}
- s: The move is booked. Pianos need a few weeks to settle after a move.
  u: Then book a tuning for it at the new place on 2 May
  set: {visit_date: 2 May}
  carry: {piano_type: instrument, addr: dropoff_addr, phone: contact_no}
  nocarry: [visit_date]
- s: What time?
  u: half past two
  set: {visit_time: half past two}
- s: Booked.
  u: You've been very helpful

who-is-free:
- u: Are any of your tuners free on Friday?
  set: {visit_date: Friday}
- s: Martin Ashby could come at 9:30am.
  u: That's too early for me. Anyone else?
- s: Grace Lindqvist is free at 3pm and charges £80.
  u: Perfect, book her
  set: {tuner: Grace Lindqvist, visit_time: 3pm}
- s: Where is the piano, and what type is it?
  u: Its a grand, at St Anne's Church Hall
  set: {piano_type: grand, addr: St Anne's Church Hall}
- s: If it hasn't been tuned for years it may need a pitch raise. Shall I add one?
  u: Yes, better had
  set: {pitch_raise: true}
- s: Shall I confirm the visit?
  u: Go ahead

tune-then-move:
- u: tuning for an upright at 7 mill lane pls, monday 11am
  set: {piano_type: upright, addr: 7 mill lane, visit_date: monday, visit_time: 11am}
- s: Who made it?
  u: no idea, the name's worn off
- s: Never mind. A number in case the tuner is late?
  u: its 0161 496 0233
  set: {phone: 0161 496 0233}
- s: Your tuning is booked.
  u: im selling it afterwards, can you take it from there to the buyer
  carry: {instrument: piano_type, pickup_addr: addr, contact_no: phone}
  nocarry: [dropoff_addr, move_date]
- s: What's the buyer's address?
  u: flat 3 victoria court
  set: {dropoff_addr: flat 3 victoria court}
- s: How many flights of stairs are there?
  u: two, no lift
  set: {stairs: two}
- s: And which day?
  u: the 28th
  set: {move_date: the 28th|28th}

callback:
- u: Could you ask Mr Delgado to ring me back? He tuned for us last year.
  set: {tuner: Mr Delgado|Delgado}
- s: Certainly. On what number?
  u: 020 7946 0871
  set: {phone: 020 7946 0871}
- s: I'll ask Mr Delgado to call 020 7946 0871. Is that right?
  u: No, I mistyped, it's 020 7946 0817
  set: {phone: 020 7946 0817}
- s: 020 7946 0817. Correct?
  u: Correct now
- s: He'll ring this afternoon.
  u: Much obliged

concert:
- u: We have a recital on 14 June and need the Steinway tuned that day. It's a full size grand.
  set: {visit_date: 14 June, make: Steinway, piano_type: grand}
- s: We do a lot of concert work, and usually suggest tuning as close to the performance as you can manage, since stage lights shift the pitch. What time could we have the hall?
  u: Doors open at seven so let's say 4pm
  set: {visit_time: 4pm}
- s: Any particular tuner?
  u: Whoever's available
  set: {tuner: dontcare}
- s: What's the address?
  u: Corn Exchange, Market Street
  set: {addr: "Corn Exchange, Market Street"}
- s: Does it need a pitch raise?
  u: No it's done every month
  set: {pitch_raise: false}
- s: Shall I book June 14th at 4pm?
  u: Yes please
  also: {visit_date: June 14th}
- s: That's booked.
  u: Super, thanks

just-a-move:
- u: Do you do removals for pianos?
- s: We do. Where from and where to?
  u: From 22 Kingsway to 105 Beech Avenue
  set: {pickup_addr: 22 Kingsway, dropoff_addr: 105 Beech Avenue}
- s: What sort of piano?
  u: an old upright, weighs a ton
  set: {instrument: upright}
- s: Which day?
  u: Any day but Sunday really, let me look
- s: Take your time.
  u: OK, next Wednesday
  set: {move_date: next Wednesday}
- s: That would be £180. Shall I book it?
  u: I should have said there's 1 flight of stairs at the new house
  set: {stairs: 1}
- s: With the stairs it's £205. Still go ahead?
  u: Yes alright

rearranging:
- u: Book my Bösendorfer in for a tune tomorrow at noon
  set: {make: Bösendorfer, visit_date: tomorrow, visit_time: noon}
- s: Is it an upright, a grand or a baby grand?
  u: the last of those
  set: {piano_type: baby grand}
- s: And where do you live?
  u: I'm at 2 The Crescent
  set: {addr: 2 The Crescent}
- s: Sorry, noon is taken. I can do 1:15pm instead.
  u: That works
  set: {visit_time: "1:15pm"}
- s: You're booked.
  u: Who's coming?
- s: It will be Owen Price.
  u: Right you are, bye
