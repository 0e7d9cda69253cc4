business: patient transport
services:
- name: NEPT_Bookings
  description: "Non-emergency patient transport between homes, wards and care homes"
  intents:
  - {name: book_journey, description: "Arrange a crewed vehicle for a patient", transactional: true, required: [pt_name, from, to, jrny_date, mobility], optional: [ready_at, due_at, escort, o2], say: ["I need to arrange patient transport", "{pt_name} has to be moved to {to}", "mum's being discharged from {from} and can't get in a car", "can a crew take my husband to {to} {jrny_date}", "book a non-urgent ambulance", "we have a ward transfer for {jrny_date}"], offer: ["Shall I arrange transport?"]}
  slots:
  - {name: pt_name, description: "Patient", kind: person.other, noun: ["patient's name", "patient"], ask: ["Who is the patient?", "Who are we moving?", "Who will the crew be looking after?"], say: ["the patient is {pt_name}", "it's my father, {pt_name}", "you're collecting {pt_name}", "{pt_name} in bed 4"], part: ["for {pt_name}", "to move {pt_name}"]}
  - {name: escort, description: "Companion riding with the patient", kind: person.other, noun: ["escort", "companion"], ask: ["Who's going along with them?", "Name of the escort?", "Who'll keep them company?"], say: ["{escort} will ride along", "her carer {escort} goes too", "save a seat for {escort}", "{escort} is accompanying him"], part: ["accompanied by {escort}", "with {escort} alongside"]}
  - {name: from, description: "pickup site", kind: venue, values: &h [St Brendan's, Riverside General, Elm Court, the Royal Infirmary, Fairhaven Hospice, Mercy West, Larkfield Rehab, Beechwood Care Home, the Renal Unit, County Memorial, Ashgrove Lodge, Queen Anne's, Sunny Bank, Northgate Community Hospital], noun: ["pickup site", "collection point"], ask: ["Where is the patient now?", "Where do the crew collect?", "Coming from?"], say: ["she's currently in {from}", "he's being discharged by {from}", "fetch her from {from}", "{from} needs the bed back", "he's leaving {from}"], part: ["from {from}", "out of {from}"]}
  - {name: to, description: "receiving site", kind: venue, values: *h, noun: ["destination", "receiving site"], ask: ["Where are they going?", "Who is receiving them?", "Going to?"], say: ["{to} has a bed for her", "he's being admitted to {to}", "they're expecting her at {to}", "{to} has agreed to take him", "over to {to}"], part: ["to {to}", "into {to}"]}
  - {name: jrny_date, description: "date of journey", kind: date, noun: ["journey date", "day"], ask: ["Which day?", "When is the move?", "What date do you need us?"], say: ["the move is {jrny_date}", "she goes {jrny_date}", "they've said {jrny_date}", "{jrny_date} please"], part: ["{jrny_date}", "for {jrny_date}"]}
  - {name: mobility, description: "How the patient travels", kind: category, choices: {walker: ["on foot with an arm to lean on", "with just a stick", "under their own steam"], chair: ["in a wheelchair", "seated and being pushed", "in a powerchair"], stretcher: ["lying flat", "on a trolley", "without sitting up at all"]}, noun: ["mobility", "mobility category"], ask: ["How do they get about?", "Walking, chair or stretcher?", "How will they get to the vehicle?"], say: ["she travels {mobility}", "he'll come out {mobility}", "it has to be {mobility}", "they'll go {mobility}"], part: ["{mobility}", "travelling {mobility}"]}
  - {name: ready_at, description: "Collection time", kind: time.start, noun: ["collection time", "ready time"], ask: ["When will they be ready?", "What time should the crew knock?", "Collect at what time?"], say: ["she'll be dressed and waiting at {ready_at}", "come for him at {ready_at}", "can't leave before {ready_at}", "set off at {ready_at}"], part: ["leaving at {ready_at}", "collected at {ready_at}"], any: ["collect whenever suits the crew"]}
  - {name: due_at, description: "Latest arrival", kind: time.end, noun: ["arrival time", "time due"], ask: ["When must they be there?", "What time are they expected?", "Arriving by when?"], say: ["he must be there by {due_at}", "they expect her at {due_at}", "admissions closes at {due_at} so in by then", "get there for {due_at}"], part: ["arriving by {due_at}", "due at {due_at}"], any: ["they can arrive any time"]}
  - {name: o2, description: "Oxygen on board", kind: boolean, noun: ["oxygen", "O2"], ask: ["Is oxygen needed?", "Any help with breathing on the way?", "Should the crew bring a cylinder?"], yes: ["he's on oxygen", "she has the tubes in her nose all day", "bring a cylinder", "needs O2 en route"], no: ["breathing's fine", "no oxygen", "she's on room air", "he came off the oxygen last week"], part: ["[on oxygen|o2=True]", "[no O2|o2=False]"], query: ["do the vehicles carry oxygen?"]}
  exchanges:
  - ["", "Ward 6 here. {pt_name}, {from} to {to}, {jrny_date}, {mobility}, ready {ready_at}, [on O2|o2=True]. {escort} travelling with.", book_journey]
  - ["", "my nan needs getting to {to} by {due_at}", book_journey]
  - ["", "{from} say dad can leave {jrny_date} but we've no way to move him", book_journey]
  - ["[Who is the patient|?pt_name]?", "{pt_name}, and I'm {escort}, I'll be going with her"]
  - ["[Who's going along with them|?escort]?", "{escort}. it was {old:escort} last time but he gets car sick"]
  - ["[Coming from|?from]?", "I must ask my sister where they put him. He goes to {to}, this I know"]
  - ["{old:pt_name} from {old:from} to {old:to}, {old:jrny_date}.", "the bed fell through, it's {to} now"]
  - ["Collecting at {old:ready_at} to arrive by {old:due_at}.", "her tablets won't be ready. can't go till {ready_at}"]
  - ["[When will they be ready|?ready_at]?", "[any time|*ready_at], as long as he's there for {due_at}"]
  - ["The crew could be with you at {ready_at}.", "[we'll have him ready|+ready_at]"]
  - ["[How do they get about|?mobility]?", "used to be {old:mobility} but now it's {mobility}"]
  - ["Anything else?", "[is there oxygen on board|?o2], out of interest"]
  - ["We have a crew free {jrny_date}.", "oh it's all such a worry. I'll ring you back"]
  - ["[Is oxygen needed|?o2]?", "[lungs are the one bit that works|o2=False]"]
- name: MobilityLoans
  description: "Short loans of wheelchairs and other aids"
  intents:
  - {name: BorrowAid, description: "Lend an aid for some weeks", transactional: true, required: [aid, userName, neededFrom, weeks], optional: [collectorName, folding], say: ["can we borrow {aid}", "{userName} needs something to get around the house with", "I'd like a loan for {weeks} weeks", "do you lend out equipment? we need some", "she can't manage at home without some kit", "we need {aid} from {neededFrom}"], offer: ["Would you like to borrow any equipment?"]}
  slots:
  - {name: aid, description: "Equipment lent", kind: category, choices: {wheelchair: ["a wheelchair", "a chair I can push her in", "a self-propelled chair"], rollator: ["a wheeled walker", "a frame with wheels and brakes", "one of those walkers with a seat"], commode: ["a bedside toilet", "a commode", "a chair with a pan in it"], ramp: ["a ramp", "a slope for the front step", "something to wheel over the doorstep on"]}, noun: ["equipment", "aid"], ask: ["What do you need?", "Which piece of equipment?", "What would help most?"], say: ["we need {aid}", "the nurse suggested {aid}, so that", "{aid} would help", "just {aid}"], part: ["namely {aid}", "for {aid}"]}
  - {name: userName, description: "Person who will use it", kind: person.other, noun: ["user's name", "person using it"], ask: ["Who is it for?", "Who will be using it?", "Who's recovering?"], say: ["it's for {userName}", "{userName} will be using it", "{userName} has broken a hip", "my neighbour {userName} needs it"], part: ["for {userName}", "for {userName} to use"]}
  - {name: collectorName, description: "Person who fetches it", kind: person, noun: ["collector", "person collecting"], ask: ["Who's picking it up?", "Who will come to the depot?", "Who signs for it?"], say: ["{collectorName} will fetch it", "I'll come myself, I'm {collectorName}", "hand it to {collectorName}", "{collectorName} has the big car so he'll come"], part: ["collected by {collectorName}", "with {collectorName} picking up"]}
  - {name: neededFrom, description: "Loan start", kind: date.start, noun: ["start date", "first day"], ask: ["When do you need it?", "From what date?", "When does the loan start?"], say: ["we need it {neededFrom}", "she's home {neededFrom} so from then", "starting {neededFrom}", "as of {neededFrom}"], part: ["from {neededFrom}", "beginning {neededFrom}"]}
  - {name: weeks, description: "Loan length in weeks", kind: count, range: [1, 12], noun: ["number of weeks", "loan length"], ask: ["For how many weeks?", "How long for?", "How long is the recovery?"], say: ["{weeks} weeks", "[a fortnight|weeks=2]", "the plaster's on for {weeks} weeks", "[just a week|weeks=1]"], part: ["for {weeks} weeks", "over {weeks} weeks"]}
  - {name: folding, description: "Must fold", kind: boolean, noun: ["folding model", "foldability"], ask: ["Does it need to fold?", "Will it go in a car boot?", "Short of storage space?"], yes: ["it has to go in a small hatchback", "a folding one", "it must collapse to go under the stairs", "we need to pack it flat"], no: ["a rigid one please", "not a folding one, they wobble", "fixed frame", "it needn't fold"], part: ["[that folds up|folding=True]", "[with a rigid frame|folding=False]"], any: ["folding or rigid, whatever you have"], query: ["does it fold?"]}
  - {name: donation, description: "Suggested weekly donation", kind: money, noun: ["donation", "cost"], query: ["is there a charge?", "what do people usually give"], tell: ["We suggest {donation}."]}
  exchanges:
  - ["", "{collectorName} here, I want to pick up {aid} for {userName}, {weeks} weeks from {neededFrom}, [has to fit in a Fiesta|folding=True]", BorrowAid]
  - ["", "she'll need {aid} too, [from the day she's moved|^neededFrom]", BorrowAid]
  - ["[Who is it for|?userName]?", "[the same patient|^userName]"]
  - ["[Who's picking it up|?collectorName]?", "{userName} obviously can't, being the one who needs it, so {collectorName}"]
  - ["[Who will be using it|?userName]?", "{userName}. {collectorName} is only the chauffeur"]
  - ["Most people keep it {weeks} weeks.", "[that sounds about right|+weeks]"]
  - ["[How long for|?weeks]?", "he's 84 and slow to mend, say {weeks} weeks"]
  - ["For {old:userName}, {old:weeks} weeks, collected by {old:collectorName}.", "{collectorName} is coming for it instead"]
  - ["So {old:aid} from {old:neededFrom}.", "right day, but it's {aid} we want"]
  - ["We have one spare.", "[does it fold at all|?folding] and [is there a fee|?donation]"]
  - ["[Does it need to fold|?folding]?", "[not bothered|*folding]"]
  - ["One is due back {neededFrom}, you could have it then.", "[we'll cope till then, yes|+neededFrom]"]
  - ["[What would help most|?aid]?", "a new pair of knees, frankly"]
  - ["I could lend you {aid}.", "he's too proud to be seen with that"]
links:
- "NEPT_Bookings.pt_name -> MobilityLoans.userName"
- "MobilityLoans.userName -> NEPT_Bookings.pt_name"
- "NEPT_Bookings.jrny_date -> MobilityLoans.neededFrom"
- "MobilityLoans.neededFrom -> NEPT_Bookings.jrny_date"
