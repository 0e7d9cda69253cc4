annual:
- u: Hello, our chimney's due its yearly sweep
- s: What do you have, an open fire or a stove?
  u: It's a wood burner
  set: {appliance: wood burner}
- s: What's the address?
  u: Rose Cottage, Church Lane
  set: {address: "Rose Cottage, Church Lane"}
- s: Which day suits?
  u: Tuesday morning
  set: {date: Tuesday, slot: morning}
- s: And your name?
  u: Margaret Ellwood
  set: {name: Margaret Ellwood}
- s: Will you want a certificate for your insurer?
  u: Yes, they always ask for one
  set: {cert: true}
- s: We'll see you Tuesday morning.
  u: Thank you dear

nest:
- u: I think there's a bird's nest in my chimney
  set: {problem: bird's nest|a bird's nest}
- s: We can clear that. What's at the bottom of the flue?
  u: open fire
  set: {appliance: open fire}
- s: The soonest we can come is Thursday afternoon.
  u: I'll take that
  set: {date: Thursday, slot: afternoon}
- s: Name and address, please?
  u: Colin Shaw, 15 Weavers Row
  set: {name: Colin Shaw, address: 15 Weavers Row}
- s: Shall I book it?
  u: What's the damage going to be?
- s: £95 with the nest removal.
  u: Go on then

move-visit:
- u: I need to change my appointment
- s: What's the job number?
  u: J5520
  set: {job_no: J5520}
- s: And the new date?
  u: I can't do the 3rd any more, so the 10th please
  set: {date: the 10th|10th}
- s: Morning or afternoon?
  u: Doesn't matter, I'm in all day
  set: {slot: dontcare}
- s: I'll move job J5520 to the 10th. OK?
  u: Great stuff
- s: It's moved.
  u: Sorry for the bother

landlord:
- u: I manage a rental at 88 Park View with 3 chimneys, all open fires. Need them swept on 7 October with a certificate. Name's Raj Malhotra, mobile 07700 900856.
  set: {address: 88 Park View, flues: 3, appliance: open fire, date: 7 October, cert: true, name: Raj Malhotra, mobile: 07700 900856}
- s: Morning or afternoon?
  u: pm
  set: {slot: afternoon}
- s: 3 chimneys at 88 Park View on 7 October in the afternoon. Correct?
  u: The tenant's just told me one is bricked up. Only 2.
  set: {flues: 2}
- s: 2 chimneys. Book it?
  u: Yes.
- s: Booked.
  u: Total?
- s: £120.
  u: Noted, thanks.

smoky:
- u: can u come friday
  set: {date: friday}
- s: I should think so. Is anything wrong, or is it routine?
  u: smoke coming back into the room
  set: {problem: smoke coming back into the room|smoke coming back}
- s: Please don't light it until we've been. What kind of appliance?
  u: log burner
  set: {appliance: wood burner}
- s: Where are you?
  u: 6 hillside ave
  set: {address: 6 hillside ave}
- s: Would the morning be all right?
  u: no im at work til 1, afternoon
  set: {slot: afternoon}
- s: And who am I booking for?
  u: steph
  set: {name: steph}
- s: All booked.
  u: thx

new-house:
- u: We've just moved in and there's a range cooker with a flue, no idea when it was last done
  set: {appliance: range cooker}
- s: Congratulations on the house! It's always wise to have it swept and smoke-tested before the first winter, and we put sheets down so there's no mess. Where is the property?
  u: It's Yew Tree Farm
  set: {address: Yew Tree Farm}
- s: Have you noticed any problems?
  u: Sorry, the dog's going mad at the postman, one sec
- s: No hurry.
  u: Right, back. Could you do next Monday?
  set: {date: next Monday}
- s: We have the morning free. Would that work?
  u: Yep works for us
  set: {slot: morning}
- s: May I have a name and mobile number?
  u: Zoë Hartmann, 07700 900144
  set: {name: Zoë Hartmann, mobile: 07700 900144}
- s: Do you need a certificate?
  u: Don't think so, no
  set: {cert: false}

gas:
- u: I have a gas fire. Does that need sweeping?
  set: {appliance: gas fire}
- s: It does, about once a year. Shall I book you in?
  u: Yes, for 19 January
  set: {date: 19 January}
- s: How many chimneys?
  u: Only the one
  set: {flues: one}
- s: What's your mobile number?
  u: I'd rather not give it
- s: That's fine. The address?
  u: 31 Granby Street, and the name is Mr Osei
  set: {address: 31 Granby Street, name: Mr Osei|Osei}
- s: Morning or afternoon?
  u: Before lunch
  set: {slot: morning}
- s: January 19th in the morning at 31 Granby Street. Shall I book?
  u: Please
  also: {date: January 19th}

move-again:
- u: Move job J7781 to Wednesday morning please
  set: {job_no: J7781, date: Wednesday, slot: morning}
- s: I can't find that job.
  u: My mistake, it's J7718
  set: {job_no: J7718}
- s: Found it, but Wednesday is full. Saturday is free.
  u: Saturday's no good. Try 24 November
  set: {date: 24 November}
- s: 24 November in the morning. Shall I move it?
  u: Yes do
- s: That's changed.
  u: Lovely job
