skip-on-the-road:
- u: I need a builders skip at 40 Cromwell Street
  set: {SKIP_SIZE: builders, SITE_ADDRESS: 40 Cromwell Street}
- s: When should we drop it off?
  u: Drop it 6 May and pick it up 13 May
  set: {DELIVERY_DT: 6 May, COLLECTION_DT: 13 May}
- s: Will it be on a public road?
  u: It'll have to be, we've no drive
  set: {ON_ROAD: true}
- s: And your name?
  u: Darren Whitlock
  set: {CUST_NAME: Darren Whitlock}
- s: The skip is ordered. You'll need a council permit, though.
  u: Can you apply for the permit for me?
  carry: {LOCATION: SITE_ADDRESS, START_DT: DELIVERY_DT, END_DT: COLLECTION_DT, APPLICANT: CUST_NAME}
- s: Yes. Does a parking bay need suspending?
  u: No, it's not marked out round here
  set: {BAY_SUSPENSION: false}
- s: The application is in.
  u: Champion, thanks

quote:
- u: how much for a mini skip
  set: {SKIP_SIZE: mini}
- s: What's the postcode?
  u: LS6 2QT
  set: {POSTCODE: LS6 2QT}
- s: And what will you be putting in it?
  u: garden waste mostly
  set: {WASTE_TYPE: garden waste}
- s: That's £115 including VAT.
  u: and the midi?
  set: {SKIP_SIZE: midi}
- s: The midi is £160.
  u: ok order that, for thursday
  set: {DELIVERY_DT: thursday}
- s: What's the street address?
  u: 9 Ash Terrace
  set: {SITE_ADDRESS: 9 Ash Terrace}
- s: A midi skip to 9 Ash Terrace on thursday. Place the order?
  u: yes pls

permit-first:
- u: I'd like to apply for a skip permit outside 112 Albion Road
  set: {LOCATION: 112 Albion Road}
- s: From what date?
  u: 1st October
  set: {START_DT: 1st October}
- s: And the last day?
  u: 8th October
  set: {END_DT: 8th October}
- s: Who is the applicant?
  u: Mrs Priya Raman
  set: {APPLICANT: Mrs Priya Raman|Priya Raman}
- s: Submitted. The council charges £45.
  u: Now I need to order the skip itself, a maxi
  set: {SKIP_SIZE: maxi}
  carry: {SITE_ADDRESS: LOCATION, DELIVERY_DT: START_DT, COLLECTION_DT: END_DT, CUST_NAME: APPLICANT}
- s: What kind of waste?
  u: Old furniture
  set: {WASTE_TYPE: Old furniture}
- s: Shall I order it?
  u: Yes, go ahead and order

status:
- u: Has my permit come through yet?
- s: What's the permit number?
  u: SP/2291/B
  set: {PERMIT_NO: SP/2291/B}
- s: It was granted this morning.
  u: About time. Separate job, what would a midi cost at BS7 8NP?
  set: {SKIP_SIZE: midi, POSTCODE: BS7 8NP}
- s: £172 for a week.
  u: Bit steep. I'll ring round
- s: Understood. Anything else?
  u: No

trade:
- u: Morning, Kowalski Building here. Need a maxi for rubble at 3 Quarry Lane tomorrow, going on the driveway so not on the road
  set: {CUST_NAME: Kowalski Building, SKIP_SIZE: maxi, WASTE_TYPE: rubble, SITE_ADDRESS: 3 Quarry Lane, DELIVERY_DT: tomorrow, ON_ROAD: false}
- s: We can't lift our largest skip when it's full of heavy material. Would a builders skip do?
  u: Yeah go on then
  set: {SKIP_SIZE: builders}
- s: When should we collect?
  u: Friday
  set: {COLLECTION_DT: Friday}
- s: Delivery tomorrow, collection Friday. OK?
  u: no collect it Monday, we wont be done
  set: {COLLECTION_DT: Monday}
- s: Collection Monday. OK?
  u: Sorted
- s: The order is placed.
  u: Cheers pal

clearing-a-house:
- u: We're clearing out my dad's garage and I think we need a skip
- s: I can help. We have mini, midi, builders and maxi sizes, and as a rule people fill more than they expect, so it's worth going one up. Which would you like?
  u: The smallest should be plenty
  set: {SKIP_SIZE: mini}
- s: Where should it go?
  u: 27 Fern Drive, the postcode's NG5 4LT
  set: {SITE_ADDRESS: 27 Fern Drive, POSTCODE: NG5 4LT}
- s: Which day?
  u: Can I put paint tins in it?
- s: Only empty ones. Which day would you like it?
  u: This Saturday, and fetch it on the 19th
  set: {DELIVERY_DT: This Saturday, COLLECTION_DT: the 19th|19th}
- s: Anything to change before I order?
  u: Take the collection date off, I'll phone when it's full
  clear: [COLLECTION_DT]
- s: Done. Order it now?
  u: Yes thanks

permit-in-landlords-name:
- u: order a midi skip to 58 Canal Street for 11 November, name of Ellie Tran
  set: {SKIP_SIZE: midi, SITE_ADDRESS: 58 Canal Street, DELIVERY_DT: 11 November, CUST_NAME: Ellie Tran}
- s: What's going in it?
  u: plasterboard
  set: {WASTE_TYPE: plasterboard}
- s: Thanks, that's ordered.
  u: it needs a permit too but the applicant has to be my landlord, George Adu
  set: {APPLICANT: George Adu}
  carry: {LOCATION: SITE_ADDRESS, START_DT: DELIVERY_DT}
  nocarry: [APPLICANT, END_DT]
- s: When should the permit end?
  u: 25 November
  set: {END_DT: 25 November}
- s: Do we need to suspend a parking bay?
  u: yes its residents parking
  set: {BAY_SUSPENSION: true}
- s: Shall I send the application?
  u: whats the fee
- s: £98 with the bay.
  u: fine send it

typos:
- u: can i get a qoute for a skip in CF24 3AA
  set: {POSTCODE: CF24 3AA}
- s: Which size?
  u: buliders
  set: {SKIP_SIZE: builders}
- s: What sort of waste?
  u: soil and bricks
  set: {WASTE_TYPE: soil and bricks}
- s: That would be £235.
  u: sory wrong postcode its CF24 4AA
  set: {POSTCODE: CF24 4AA}
- s: It's the same price there. Would you like to order?
  u: maybe next month

second-load:
- u: Can I have a mini skip on Wednesday for some old carpet
  set: {SKIP_SIZE: mini, DELIVERY_DT: Wednesday, WASTE_TYPE: old carpet|some old carpet|carpet}
- s: Of course. What's the address?
  u: We're at 14 Bramble Way
  set: {SITE_ADDRESS: 14 Bramble Way}
- s: Is it going on the road?
  u: No, on the front lawn
  set: {ON_ROAD: false}
- s: Then you won't need a permit. Shall I order it?
  u: Good, yes
