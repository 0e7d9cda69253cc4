berth-then-lift:
- u: Looking for somewhere to tie up near Falmouth
  set: {area: Falmouth}
- s: Mylor Harbour has visitor space at £38 a night.
  u: Good, I'd like to reserve there
  set: {marinaName: Mylor Harbour}
- s: What's the boat's name and length?
  u: She's called Kittiwake, 32 feet
  set: {vesselName: Kittiwake, loa: 32 feet}
- s: And your dates?
  u: In on 3 July and out on 10 July
  set: {arrivalDate: 3 July, departureDate: 10 July}
- s: The berth is reserved.
  u: Could you lift her out for a pressure wash while we're there?
  set: {job: pressure wash}
  carry: {yard: marinaName, boat: vesselName, boatLength: loa}
  nocarry: [liftDate]
- s: Which day would you like the crane?
  u: 6 July would be best
  set: {liftDate: 6 July}
- s: The lift is booked.
  u: Grand, see you then

short-stop:
- u: Berth for tonight at Haslar Marina please, leaving Sunday
  set: {marinaName: Haslar Marina, arrivalDate: tonight, departureDate: Sunday}
- s: Name of the vessel?
  u: Second Wind
  set: {vesselName: Second Wind}
- s: Length overall?
  u: 11.5m
  set: {loa: 11.5m}
- s: Do you need shore power?
  u: yes we do
  set: {shorePower: true}
- s: Second Wind, 11.5m, at Haslar Marina from tonight until Sunday with shore power. All correct?
  u: All correct
- s: Reserved.
  u: Which channel do I call you on?
- s: Channel 80.
  u: Roger that

lift-then-berth:
- u: I need my boat craned out for a survey
  set: {job: survey}
- s: At which marina?
  u: Largs Yacht Haven
  set: {yard: Largs Yacht Haven}
- s: Tell me about the boat.
  u: Morag II, a 28ft Westerly
  set: {boat: Morag II, boatLength: 28ft}
- s: When should we lift her?
  u: On 17 September. Send the bill to d.munro@example.org
  set: {liftDate: 17 September, ownerEmail: d.munro@example.org}
- s: That's arranged.
  u: I'd better have a berth there too, arriving 15 September
  set: {arrivalDate: 15 September}
  carry: {marinaName: yard, vesselName: boat, loa: boatLength}
  nocarry: [arrivalDate, departureDate]
- s: And when will you leave?
  u: 19 September
  set: {departureDate: 19 September}
- s: Shall I reserve it?
  u: Aye, go on

comparing:
- u: any swinging moorings free around Poole?
  set: {mooringType: swinging mooring, area: Poole}
- s: There are three places with space. Parkstone Bay, Lake Yard and Cobbs Quay.
  u: whats the nightly rate at those
- s: All between £18 and £24.
  u: hmm actually I'd rather be on a pontoon, dinghy has a puncture
  set: {mooringType: pontoon}
- s: For a pontoon it's Cobbs Quay or Salterns.
  u: first one
  set: {marinaName: Cobbs Quay}
- s: Would you like to reserve?
  u: yes from friday
  set: {arrivalDate: friday}
- s: Until when?
  u: depends on the weather tbh
- s: I can change it later, but I need a date for now.
  u: put tuesday
  set: {departureDate: tuesday}

visitor-from-abroad:
- u: Good evening, we are sailing yacht Étoile du Nord, 14 metres, and wish to reserve a place at Dover Marina from 8 August until 11 August. We do not need electricity.
  set: {vesselName: Étoile du Nord, loa: 14 metres, marinaName: Dover Marina, arrivalDate: 8 August, departureDate: 11 August, shorePower: false}
- s: Would you prefer a pontoon or the quay wall?
  u: It makes no difference to us
  set: {mooringType: dontcare}
- s: I have you arriving 8 August and leaving 11 August. May I confirm?
  u: No, excuse me, we leave 12 August
  set: {departureDate: 12 August}
- s: Leaving 12 August. May I confirm?
  u: Yes, it is good
- s: Your berth is confirmed.
  u: Is there a bakery near the port?
- s: I'm afraid I only know about the marina.
  u: No matter. Good night

laying-up:
- u: Time to get the boat out for winter storage
  set: {job: winter storage}
- s: Happy to help. What is she called, and where is she lying?
  u: Dabchick, at Woolverstone
  set: {boat: Dabchick, yard: Woolverstone}
- s: How long is she?
  u: twenty six foot
  set: {boatLength: twenty six foot}
- s: The crane is free on 30 October. Does that suit?
  u: Suits me fine
  set: {liftDate: 30 October}
- s: Where should I email the invoice?
  u: pat.and.jen@example.com
  set: {ownerEmail: pat.and.jen@example.com}
- s: Thanks. Shall I book it?
  u: Roughly what will it cost first?
- s: About £640 for the season.
  u: OK book it

wrong-place:
- u: find me a marina in Whitby for a 9 metre boat
  set: {area: Whitby, loa: 9 metre}
- s: Nothing is free in Whitby, I'm sorry.
  u: Try Scarborough then
  set: {area: Scarborough}
- s: Old Harbour Moorings can take you.
  u: How much per night
- s: £27.
  u: I'll take it
  set: {marinaName: Old Harbour Moorings}
- s: When are you arriving?
  u: Saturday, on the evening tide. Boat's name is Puffin
  set: {arrivalDate: Saturday, vesselName: Puffin}
- s: And departing?
  u: Monday
  set: {departureDate: Monday}
- s: That's reserved for you.
  u: Also can she be lifted for antifouling on the day we arrive
  set: {job: antifouling}
  carry: {yard: marinaName, boat: vesselName, boatLength: loa, liftDate: arrivalDate}

enquiry:
- u: Are you a real person?
- s: I'm an automated assistant for berths and boatyard bookings.
  u: Alright. What have you got in Plymouth, not on a quay wall
  set: {area: Plymouth}
- s: Mayflower Marina has room this week.
  u: What's their VHF channel?
- s: They listen on 80.
  u: No, I'll leave it for now thanks
- s: Can I help with anything else?
  u: That's all
