first-tattoo:
- u: hiya, who do you have that does fine line work?
  set: {style: fine line}
- s: That would be Mika, she's been with us six years.
  u: ooh yes I've seen her stuff, can I book with her
  set: {artist: Mika}
- s: What would you like done?
  u: a sprig of lavender on my wrist
  set: {design: a sprig of lavender|sprig of lavender|lavender, placement: wrist|my wrist}
- s: Roughly how big?
  u: about 5cm
  set: {size: 5cm|about 5cm}
- s: When would you like to come in?
  u: saturday at 1pm?
  set: {date: saturday, start_time: 1pm}
- s: Mika is free then. Shall I book it?
  u: yesss 🎉
- s: You're booked in.
  u: does it hurt a lot there
- s: Most people find it bearable, and it's a quick one.
  u: ok phew, thank you!

cancel:
- u: I have to cancel my appointment
- s: Sorry to hear it. What's the booking reference?
  u: hang on, looking for the email
- s: No rush.
  u: Found it, INK-48213
  set: {booking_ref: INK-48213}
- s: Cancel booking INK-48213?
  u: Yes
- s: It's cancelled.
  u: Ta

cover-up:
- u: I want to get my ex's name covered up
  set: {cover_up: true}
- s: We do that a lot. What would you like over it?
  u: A panther
  set: {design: A panther|panther}
- s: Where is it?
  u: left shoulder
  set: {placement: left shoulder}
- s: Dev and Big Ron both take on that kind of job. Any preference?
  u: Big Ron did my brother's, so him
  set: {artist: Big Ron}
- s: He has 22 February at 11am.
  u: That's good for me
  set: {date: 22 February, start_time: 11am}
- s: What email should the confirmation go to?
  u: carl_w88@example.net
  set: {client_email: carl_w88@example.net}
- s: All set.
  u: Nice one

regular:
- u: Book me in with Sasha next Thursday at 2pm, koi carp on the calf, around 8 inches. Not a cover up.
  set: {artist: Sasha, date: next Thursday, start_time: 2pm, design: koi carp, placement: calf|the calf, size: 8 inches|around 8 inches, cover_up: false}
- s: Sasha, next Thursday at 2pm, koi carp on the calf. Is that right?
  u: Make it the thigh actually, more room
  set: {placement: thigh|the thigh}
- s: On the thigh. Shall I book?
  u: Yeah
- s: Sorry, that slot has just gone. She could start at 4:30pm.
  u: Too late in the day. What about Friday at 10am
  set: {date: Friday, start_time: 10am}
- s: Friday at 10am is free. Book that?
  u: Do it
- s: Booked.
  u: See you then

browsing:
- u: I'm trying to find an artist for a portrait
- s: Which style are you thinking of?
  u: Realism, I want it to look like the photo
  set: {style: realism}
- s: Inês Carvalho is our realism specialist.
  u: Is there anybody else?
- s: There's also our guest artist Yusuf.
  u: I'll go with Inês
  set: {artist: Inês|Inês Carvalho}
- s: Which day would you like to come?
  u: Could do March 5th
  set: {date: March 5th}
- s: And where on the body?
  u: inner forearm
  set: {placement: inner forearm}
- s: What time shall we start?
  u: Whenever, I've got the day off
  set: {start_time: dontcare}

undecided:
- u: do u have anyone for japanese style
  set: {style: japanese}
- s: Kenji does. Would you like to book with him?
  u: hmm no, thinking about it id rather go blackwork
  set: {style: blackwork}
- s: For blackwork I'd suggest Rhiannon.
  u: cool, her then
  set: {artist: Rhiannon}
- s: What's the design?
  u: do you take card or is it cash only
- s: Both are fine. What design did you have in mind?
  u: moth
  set: {design: moth}
- s: And the placement?
  u: ribs, palm sized
  set: {placement: ribs, size: palm sized}
- s: Which day?
  u: tmrw if poss. and scrap the size, ill let her decide
  set: {date: tmrw}
  clear: [size]

cancel-and-rebook:
- u: Please cancel INK-90377, I've got flu
  set: {booking_ref: INK-90377}
- s: Get well soon. Are you sure you want to cancel?
  u: I'm sure
- s: Cancelled. Would you like a new session?
  u: Yes, with Dev again, on 18 April
  set: {artist: Dev, date: 18 April}
- s: Remind me what you were having?
  u: It was an anchor, going on my chest
  set: {design: an anchor|anchor, placement: chest|my chest}
- s: Is it covering an old tattoo?
  u: nope
  set: {cover_up: false}
- s: He can start at 10am or 3pm.
  u: The later one
  set: {start_time: 3pm}
- s: Dev on April 18th at 3pm. Confirm?
  u: Spot on
  also: {date: April 18th}

walk-in:
- u: What time do you shut?
- s: I only handle bookings, but the studio's hours are on the door and the website.
  u: Fine. I'd like a swallow done today
  set: {design: a swallow|swallow, date: today}
- s: Where do you want it?
  u: Back of the hand
  set: {placement: Back of the hand|hand}
- s: Lou could fit you in at 5pm.
  u: Great, I'll be there. My email's n.farouk@example.com if you need it
  set: {artist: Lou, start_time: 5pm, client_email: n.farouk@example.com}
- s: Thanks, it's in the book. Bring photo ID.
  u: Will do
