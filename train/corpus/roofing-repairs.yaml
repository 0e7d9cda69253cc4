business: roofing repairs
services:
- name: RoofLeakResponse
  description: "Send a roofer to find and fix damage"
  intents:
  - {name: RequestRoofer, description: "Book a repair visit", transactional: true, required: [PropertyStreetAddress, DamageObserved, AttendanceDate], optional: [RoofCovering, AffectedRooms, HomeownerName, InsuranceClaimNumber], say: ["I need a roofer", "roof trouble, there's {DamageObserved}", "can a roofer come {AttendanceDate}"], offer: ["Shall I send a roofer?"]}
  slots:
  - {name: PropertyStreetAddress, description: "The building whose roof is damaged.", kind: address, noun: ["address", "property address"], ask: ["Where's the property?", "Street address?"], say: ["house is {PropertyStreetAddress}", "come to {PropertyStreetAddress}"], part: ["at {PropertyStreetAddress}"]}
  - {name: DamageObserved, description: "What the customer can see is wrong.", kind: text, values: [a row of slipped tiles, a hole near the ridge, loose flashing, a sagging patch, daylight through the rafters, a cracked skylight, standing water, a branch through the felt, crumbling mortar, a steady drip, a rotten valley board], noun: ["damage", "problem description"], ask: ["What can you see?", "What's the damage?"], say: ["there's {DamageObserved}", "we've got {DamageObserved}"], part: ["to fix {DamageObserved}"]}
  - {name: RoofCovering, description: "The material on the roof.", kind: category, choices: {"Slate": ["slate", "Welsh slate"], "Tile": ["clay tile", "concrete tile"], "Shingle": ["asphalt shingle", "shingle"], "Metal": ["corrugated steel", "tin"]}, noun: ["roof material", "covering"], ask: ["What's the roof made of?", "Which covering?"], say: ["it's {RoofCovering}", "a {RoofCovering} roof"], part: ["on a {RoofCovering} roof"]}
  - {name: AffectedRooms, description: "Rooms where water is getting in.", kind: item, list: true, values: [back bedroom, landing, kitchen, attic, nursery, upstairs bathroom, hallway, box room, den, utility room, study], noun: ["affected rooms", "room list"], ask: ["Which rooms are wet?", "Where is it coming through?"], say: ["it's coming into the {AffectedRooms}", "the {AffectedRooms} and the {also:AffectedRooms} are wet"], part: ["over the {AffectedRooms}"]}
  - {name: AttendanceDate, description: "The day on which the roofer comes.", kind: date, noun: ["visit date", "day"], ask: ["When can we attend?", "Which day are you in?"], say: ["someone's home {AttendanceDate}", "come {AttendanceDate}"], part: ["{AttendanceDate}"], any: ["any day you can manage"]}
  - {name: HomeownerName, kind: person, noun: ["name", "owner's name"], ask: ["Your name, please?", "Who owns the house?"], say: ["this is {HomeownerName}", "owner is me, {HomeownerName}"], part: ["for {HomeownerName}"]}
  - {name: InsuranceClaimNumber, description: "The insurer's reference, if a claim is open.", kind: code, noun: ["claim number", "insurance reference"], ask: ["Is there a claim number?", "Insurer's reference?"], say: ["claim is {InsuranceClaimNumber}", "insurers gave me {InsuranceClaimNumber}"], part: ["under claim {InsuranceClaimNumber}"]}
  - {name: GuaranteeLength, description: "How long repairs are guaranteed.", kind: duration, values: [two years, 12 months, five years, 10 years], noun: ["guarantee"], query: ["how long is the work guaranteed?"], tell: ["Repairs are guaranteed for {GuaranteeLength}."]}
  exchanges:
  - ["", "been up since 4 emptying 3 buckets, Storm Darragh has left us with {DamageObserved} and it's pouring into the {AffectedRooms} and the {also:AffectedRooms}. {PropertyStreetAddress}. please tell me you can send someone {AttendanceDate}", RequestRoofer]
  - ["", "roofer needed, {RoofCovering}, {DamageObserved}, {PropertyStreetAddress}, {AttendanceDate}, {HomeownerName}", RequestRoofer]
  - ["[What can you see?|?DamageObserved]", "So my buddy Rick went up there Sunday with a flashlight and says there's {DamageObserved}. It's {RoofCovering}, maybe 25 years old. Ceiling's stained in the {AffectedRooms}. Adjuster opened claim {InsuranceClaimNumber} and our deductible is $500."]
  - ["[Your name, please?|?HomeownerName]", "{HomeownerName}, though the deeds might still say Whitlock, we only bought it in April. it's {PropertyStreetAddress} and I work from home {AttendanceDate} so that's the day"]
  - ["[Insurer's reference?|?InsuranceClaimNumber]", "{old:InsuranceClaimNumber} - sorry that's the policy number. claim is {InsuranceClaimNumber}"]
  - ["I'll put it through on claim {old:InsuranceClaimNumber}.", "[drop the claim number|-InsuranceClaimNumber], they've refused it, we're paying ourselves"]
  - ["Thank you, {old:HomeownerName}. See you {old:AttendanceDate}.", "Autocorrect mangled that, I'm {HomeownerName}. Could it be {AttendanceDate}, too?"]
  - ["We've had 60 calls since the weekend, I'm afraid. Mick can get a tarp on and look properly {AttendanceDate}; the first hour is £85 and it's £40 after that.", "[fine, book him|+AttendanceDate]. it's reached the {AffectedRooms} now"]
  - ["From the street view it looks like {RoofCovering}, and I have a van free {AttendanceDate}.", "[yes to the day|+AttendanceDate], but it was redone in {RoofCovering} after that photo"]
  - ["[Which rooms are wet?|?AffectedRooms]", "{AffectedRooms}, {also:AffectedRooms}, {also:AffectedRooms}"]
  - ["[Which day are you in?|?AttendanceDate]", "can't do {not:AttendanceDate}. [how long's the guarantee|?GuaranteeLength] anyway"]
  - ["Gutters are booked. Anything else?", "actually get a roofer up there [on the same day|^AttendanceDate], [same house|^PropertyStreetAddress], I've just spotted {DamageObserved}", RequestRoofer]
  - ["[What's the roof made of?|?RoofCovering]", "I'd have to ask my wife, she dealt with the survey"]
  - ["Logged as {old:DamageObserved}.", "had a better look, it's really {DamageObserved}"]
- name: gutter_replace
  description: "New gutters and downpipes, supplied and fitted"
  intents:
  - {name: fit_gutters, description: "Order replacement guttering", transactional: true, required: [addr, run_len, fit_on], optional: [colour, downpipes, leaf_guard, max_spend], say: ["I want new gutters", "need {run_len} of guttering replaced"], offer: ["Would you like new gutters fitted?"]}
  slots:
  - {name: addr, description: "job address", kind: address, noun: ["address", "job address"], ask: ["Address?", "Where's the job?"], say: ["it's at {addr}", "job's at {addr}"], part: ["at {addr}"]}
  - {name: run_len, description: "total length of gutter, e.g. 12 m", kind: measure, values: [12 metres, 18m, 40 feet, 65 ft, nine metres, 22.5 m, 120 feet, thirty metres, 7m, 15 yards], noun: ["length", "gutter run"], ask: ["How long is the run?", "What length?"], say: ["it measures {run_len}", "about {run_len} of it"], part: ["{run_len} long"]}
  - {name: fit_on, description: "fitting date", kind: date, noun: ["fitting date", "date"], ask: ["Fit when?", "What day for fitting?"], say: ["fit them {fit_on}", "{fit_on} would do"], part: ["fitted {fit_on}"]}
  - {name: colour, kind: category, choices: {"black": ["black"], "white": ["white"], "grey": ["grey", "anthracite"], "brown": ["brown", "chocolate"]}, noun: ["colour", "color"], ask: ["What colour?", "Black, white, grey or brown?"], say: ["{colour} ones", "go with {colour}"], part: ["in {colour}"], any: ["don't care about colour"]}
  - {name: downpipes, description: "no. of downpipes", kind: count, range: [1, 6], noun: ["number of downpipes", "downspout count"], ask: ["How many downpipes?", "Downspouts, how many?"], say: ["{downpipes} downpipes", "we have {downpipes} downspouts"], part: ["with {downpipes} downpipes"]}
  - {name: leaf_guard, description: "add mesh to keep leaves out", kind: boolean, noun: ["leaf guard", "mesh"], ask: ["Leaf guard?", "Want mesh on top?"], yes: ["add the leaf guard", "I want the mesh"], no: ["no leaf guard", "don't bother with mesh"], part: ["[with leaf guard|leaf_guard=True]"]}
  - {name: max_spend, description: "customer's budget ceiling", kind: money, values: ["£600", "$1,200", "800 quid", "£450", "900 dollars", "€750", "£1500", "two grand"], noun: ["budget", "spending limit"], ask: ["What's your budget?", "Any limit on cost?"], say: ["no more than {max_spend}", "budget's {max_spend}"], part: ["under {max_spend}"], any: ["cost is no object"]}
  exchanges:
  - ["", "the cast iron ones have been up since 1955 and a chunk nearly hit the postman so I want new gutters. paced it out at {run_len}, {downpipes} downpipes, {colour} to match the door, and I can't go over {max_spend}", fit_gutters]
  - ["", "gutters: {run_len} {colour} {downpipes} downpipes [mesh yes|leaf_guard=True] {fit_on}", fit_gutters]
  - ["The roofer's confirmed.", "while the ladder's up can we get the gutters replaced, [same date|^fit_on] [same place|^addr]", fit_gutters]
  - ["[What's your budget?|?max_spend]", "Next door paid £2,300 which is daylight robbery. I have {max_spend} put by and that's that. There are 4 limes overhanging so [I do want the leaf guard|leaf_guard=True], and it's {addr}, any time {fit_on}."]
  - ["[What length?|?run_len]", "{old:run_len}, oh wait forgot the garage, {run_len}"]
  - ["We've got plenty of {colour} left from a school job so I could knock 10% off, and the lads are free {fit_on}. It's usually about 5 hours' work.", "[I'll have that colour|+colour], but push it to {fit_on}"]
  - ["For a roof that size I'd fit {downpipes} downpipes, otherwise it overflows in heavy rain like we had on the 6th.", "[ok you're the expert|+downpipes]"]
  - ["I'll keep it under {old:max_spend}.", "[scrap the budget|-max_spend], landlord's paying now. [add the mesh|leaf_guard=True]"]
  - ["[What colour?|?colour]", "not {not:colour} and not {not:colour}"]
  - ["{old:run_len} in {old:colour}, yes?", "sorry two changes, {run_len} and {colour}"]
  - ["[Leaf guard?|?leaf_guard]", "[nope|leaf_guard=False]. {downpipes} downspouts, {addr}, {max_spend} tops"]
  - ["I can offer {fit_on}; after that we're on a church roof for 3 weeks.", "is it plastic or aluminium you use"]
  - ["[Where's the job?|?addr]", "sorry my english. is house of my mother, she has 82 years, {addr}. I can be there {fit_on} for open the gate. she like {colour}, and length my cousin measure is {run_len}"]
  - ["[Fit when?|?fit_on]", "[whenever the roofer's here|^fit_on]"]
links:
- "RoofLeakResponse.PropertyStreetAddress -> gutter_replace.addr"
