business: septic tank services
services:
- name: tank_emptying
  description: "Tanker visits to desludge septic tanks and cesspits"
  intents:
  - {name: order_tanker, description: "Have a tank pumped out", transactional: true, required: [property, village, empty_on], optional: [last_emptied, overflowing, hose_run], say: ["the septic needs emptying", "can you send the tanker to {property}", "our tank's due a pump-out", "it's that time of year again, the honey wagon please", "need desludging {empty_on}", "I want the cesspit sucked out"], offer: ["Shall I book the tanker?"]}
  - {name: move_tanker, description: "Rebook a pump-out", transactional: true, required: [docket, empty_on], say: ["can the tanker come a different day", "shift docket {docket} to {empty_on}", "the lane's closed when your lorry is due, we'll have to rebook", "I need to put the emptying back", "change my pump-out date", "could you empty us {empty_on} instead"], offer: ["Do you want to rebook the tanker?"]}
  slots:
  - {name: property, description: "House or farm name", kind: address, values: ["Foxhole Farm", "Bryn Awel", "The Old Dairy", "Nettlebed Cottage", "Moorside", "2 Forestry Houses", "Higher Trewint", "Cold Harbour", "Mill House", "Badgers End", "Netherton Croft", "Long Meadow"], noun: ["house name", "property"], ask: ["What's the property called?", "What's on the gate?", "Which house?"], say: ["the house is {property}", "sign on the gate says {property}", "we're {property}", "it's {property}, in {village}"], part: ["at {property}", "up at {property}"]}
  - {name: village, description: "Nearest village", kind: city, values: ["Little Marcle", "Llanfair", "Chagford", "Upper Slaughter", "St Neot", "Kirkby Malzeard", "Bratton Fleming", "Aberlady", "Hartington", "East Meon", "Clun", "Great Massingham"], noun: ["village", "nearest village"], ask: ["Which village?", "Where's that near?", "What should the driver head for?"], say: ["just outside {village}", "a mile past {village}", "head for {village}", "we come under {village}"], part: ["near {village}", "in {village}"]}
  - {name: empty_on, description: "Day the tanker comes", kind: date, noun: ["emptying day", "date"], ask: ["When should the tanker come?", "Which day?", "When can you have the lid uncovered?"], say: ["pump it {empty_on}", "send him {empty_on}", "{empty_on} will do", "I'll have the lid off ready {empty_on}"], part: ["{empty_on}", "for {empty_on}"], any: ["whenever he's next out this way"]}
  - {name: last_emptied, description: "When it was previously emptied", kind: date, values: ["last March", "two years ago", "in 2021", "eighteen months ago", "last autumn", "June 2022", "before Christmas", "five years back", "a year ago", "last Easter", "in 2018", "the summer before last"], noun: ["last emptying", "previous pump-out"], ask: ["When was it last done?", "How long since a tanker came?", "When was it previously emptied?"], say: ["it was last done {last_emptied}", "you came {last_emptied}", "the old owners had it pumped {last_emptied}", "previous one was {last_emptied}"], part: ["last done {last_emptied}", "previously emptied {last_emptied}"]}
  - {name: overflowing, description: "Tank is already spilling or backing up", kind: boolean, noun: ["overflow", "backing up"], ask: ["Is it overflowing?", "Is anything coming up where it shouldn't?", "Has it started backing up?"], yes: ["it's seeping across the lawn", "the loos won't flush away", "there's sewage round the lid", "it's coming up in the shower tray"], no: ["it's only routine, nothing's spilling", "still a foot below the top", "everything drains normally", "no leaks yet, touch wood"], part: ["[as it's spilling over|overflowing=True]", "[though it isn't full to the brim yet|overflowing=False]"]}
  - {name: hose_run, description: "Distance from hard standing to the lid", kind: measure, values: ["10 metres", "25 yards", "60 feet", "30m", "fifteen metres", "100 ft", "forty yards", "5 metres", "20 paces", "45m", "eighty feet", "50 metres"], noun: ["hose length", "distance to the tank"], ask: ["How far is the tank from where we can park?", "How much hose will he need?", "How close can the lorry get?"], say: ["about {hose_run} from the drive", "he'll need {hose_run} of hose", "the lid's {hose_run} off the road", "he can get within {hose_run}"], part: ["{hose_run} from the lane", "with {hose_run} of pipe"]}
  - {name: docket, description: "Booking docket", kind: code, noun: ["docket number", "reference"], ask: ["Docket number?", "What reference did the office give you?", "Which booking is it?"], say: ["docket {docket}", "the office said {docket}", "it's {docket} on the card", "reference {docket}"], part: ["docket {docket}", "under {docket}"]}
  exchanges:
  - ["", "Morning. {property}, {village}. Tank was done {last_emptied} and now [it's bubbling up through the grass|overflowing=True]. About {hose_run} from the yard. Can you come {empty_on}?", order_tanker]
  - ["", "septic pump out, {village} area, {empty_on}", order_tanker]
  - ["", "They're resurfacing our track {old:empty_on} so the tanker won't get up. Make {docket} {empty_on} please", move_tanker]
  - ["[Which house?|?property]", "go through {village} and we're {property}, on the left"]
  - ["[Where's that near?|?village]", "post says {old:village} but really it's {village}"]
  - ["[What's on the gate?|?property]", "{property}. mind the geese"]
  - ["[When should the tanker come?|?empty_on]", "well it was emptied {last_emptied} so it's due. {empty_on}?"]
  - ["[How long since a tanker came?|?last_emptied]", "couldn't tell you, the paperwork's in the loft"]
  - ["That's {old:property} near {old:village}, {old:empty_on}. All correct?", "right village, but we're {property}"]
  - ["We've a lorry going past you half empty {empty_on}, which would save you the mileage charge.", "[might as well then|+empty_on]"]
  - ["How about {empty_on}?", "that's ages away, we've got people staying"]
  - ["[Is anything coming up where it shouldn't?|?overflowing]", "[all dry so far|overflowing=False]"]
  - ["[How close can the lorry get?|?hose_run]", "Drive is half a mile long but from the top of it only {hose_run}"]
  - ["I've noted {old:hose_run} of hose.", "better say {hose_run}, I forgot he can't cross the cattle grid"]
- name: SepticSaleSurvey
  description: "Compliance inspection and written report on a private drainage system"
  intents:
  - {name: OrderSurvey, description: "Inspect the system and issue a report", transactional: true, required: [site, inspect_dt, client, report_to], optional: [key_holder, system_type, report_due], say: ["I need a septic inspection report", "the solicitor wants proof the tank is legal", "can you survey the drainage at {site}", "does our system meet the new rules? I'd like it checked", "not an emptying, an inspection with paperwork", "book a tank survey {inspect_dt}"], offer: ["Would you like the system inspected?"]}
  - {name: CancelSurvey, description: "Withdraw a survey order", transactional: true, required: [site, client], say: ["cancel the drainage survey", "we won't be needing the report", "call off the inspection at {site}", "we found last year's certificate so don't send the surveyor", "withdraw my survey order", "the council's dropped it, no inspection needed"], offer: ["Shall I cancel the inspection?"]}
  slots:
  - {name: site, description: "Address inspected", kind: address, values: ["Rushy Bottom, Ford Lane", "8120 County Road 9", "Two Chimneys", "The Old Chapel, Bethel", "340 Old Quarry Road", "Stone Barn", "Well Cottage, Dean", "1 Railway Cottages", "Heather Brae", "5567 Route 30", "Brook Farm", "Owl's Hoot, Wood Lane"], noun: ["site", "address"], ask: ["Which property?", "Where is the system?", "Where does the surveyor go?"], say: ["it's at {site}", "inspect {site}", "the place is {site}", "{site} is the one"], part: ["at {site}", "on {site}"]}
  - {name: inspect_dt, description: "Day on site", kind: date.start, noun: ["inspection date", "site visit"], ask: ["When can we get on site?", "Which day for the inspection?", "When should he lift the lids?"], say: ["come and look {inspect_dt}", "he can get in {inspect_dt}", "do the visit {inspect_dt}", "on site {inspect_dt} please"], part: ["visiting {inspect_dt}", "inspected {inspect_dt}"]}
  - {name: report_due, description: "Deadline for the write-up", kind: date.end, noun: ["report deadline", "due date"], ask: ["When do you need the report?", "Is there a deadline for the paperwork?", "When must it be in your inbox?"], say: ["I need it in writing by {report_due}", "the lawyer wants it by {report_due}", "paperwork by {report_due}", "must have the PDF by {report_due}"], part: ["written up by {report_due}", "report by {report_due}"], any: ["the write-up can come whenever"]}
  - {name: client, description: "Person commissioning the report", kind: person, noun: ["client name", "name"], ask: ["Your name?", "Who is the report addressed to?", "Who's paying?"], say: ["I'm {client}", "address it to {client}", "{client}, I'm the one paying", "this is {client}"], part: ["for {client}", "in the name of {client}"]}
  - {name: key_holder, description: "Who meets the surveyor", kind: person.other, noun: ["key holder", "site contact"], ask: ["Who'll meet him there?", "Who has the keys?", "Who can show him where the tank is?"], say: ["{key_holder} will meet him", "get the key off {key_holder}", "{key_holder} next door can show him round", "he should ask for {key_holder}"], part: ["met by {key_holder}", "keys with {key_holder}"]}
  - {name: report_to, description: "Email", kind: email, noun: ["email", "email address"], ask: ["Which email?", "Where shall we send it?", "Where do you want the findings?"], say: ["send it to {report_to}", "{report_to} please", "email {report_to}", "findings to {report_to}"], part: ["sent to {report_to}", "via {report_to}"]}
  - {name: system_type, description: "Kind of installation", kind: category, choices: {"septic tank": ["a tank with a soakaway", "an ordinary septic", "a tank and leach field"], "cesspool": ["a sealed pit with no outlet", "a cesspit", "a holding tank"], "treatment plant": ["a Klargester", "an electric one with an air blower", "a mini sewage works"]}, noun: ["system type", "kind of system"], ask: ["What kind of system is it?", "What's in the ground?", "Septic, cesspool or treatment plant?"], say: ["it's {system_type}", "the plans show {system_type}", "we're on {system_type}", "I'm told there's {system_type}"], part: ["on {system_type}", "for {system_type}"]}
  exchanges:
  - ["", "Dear Sirs, I require a survey of {system_type} at {site}, {inspect_dt} if possible. {key_holder} has the keys. Report to {report_to} by {report_due}. Regards, {client}", OrderSurvey]
  - ["The tanker's booked. Anything else?", "can someone inspect it [the day it's emptied|^inspect_dt] and write me a certificate", OrderSurvey]
  - ["", "its {client}, dont need the inspection at {site} anymore sorry", CancelSurvey]
  - ["[Who'll meet him there?|?key_holder]", "I live 200 miles off so {key_holder} will"]
  - ["[Your name?|?client]", "{client}. But it's {key_holder} he'll see on the day"]
  - ["[Who's paying?|?client]", "good question, we're still arguing about that"]
  - ["[When can we get on site?|?inspect_dt]", "I need the result by {report_due}, so could he go {inspect_dt}"]
  - ["[When do you need the report?|?report_due]", "{report_due} at the very latest, to {report_to}"]
  - ["To confirm: visit {old:inspect_dt}, report by {old:report_due}, for {old:client}.", "the visit's fine but I now need the document by {report_due}"]
  - ["I have {old:client} as client and {old:key_holder} with the keys.", "No, {key_holder} has them now"]
  - ["Lab results take a little while. We could promise the report by {report_due}.", "[tight but workable|+report_due]"]
  - ["[What's in the ground?|?system_type]", "everyone else on the lane has {old:system_type}, ours is {system_type}"]
  - ["We'll ask for {old:key_holder}.", "[no need to meet anyone now|-key_holder], it's all open"]
  - ["Would {inspect_dt} suit?", "will he have to dig up the lawn?"]
links:
- "tank_emptying.property -> SepticSaleSurvey.site"
- "SepticSaleSurvey.site -> tank_emptying.property"
