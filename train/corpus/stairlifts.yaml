business: stairlifts and home adaptations
services:
- name: stairlift_service
  description: "Breakdown and maintenance visits for stairlifts"
  intents:
  - {name: book_engineer, description: "Send an engineer to a stairlift", transactional: true, required: [lift_address, rider, fault_note, visit_day], optional: [reported_by, stranded, serial], say: ["the stairlift has broken down", "can an engineer look at the chair on the stairs", "Mum's lift is playing up, {fault_note}", "stairlift repair at {lift_address}", "the seat that takes me upstairs isn't right", "we need the lift seen to {visit_day}"], offer: ["Shall I send a lift engineer?"]}
  - {name: rearrange_engineer, description: "Move a stairlift visit", transactional: true, required: [rider, visit_day], say: ["can the lift engineer come another day", "move the stairlift visit for {rider}", "she's at the day centre when your engineer's due, can we change it", "make the lift appointment {visit_day}", "I need to rearrange the stairlift man", "put off the lift service for a bit"], offer: ["Would you like to rearrange the engineer?"]}
  slots:
  - {name: lift_address, description: "Where the lift is installed", kind: address, values: ["Eventide, Chapel Lane", "27 Steep Hill", "4 Almond Close", "The Haven, Marine Drive", "918 Willow Creek Road", "Restharrow", "63 Windsor Terrace", "Bide-a-Wee, Loch Road", "150 Garfield Avenue", "8 Alma Cottages", "Lavender House", "31 Churchill Way"], noun: ["address", "home address"], ask: ["Where is the lift?", "What's the address?", "Where should the engineer go?"], say: ["it's fitted at {lift_address}", "the house is {lift_address}", "go to {lift_address}", "{lift_address}, knock loudly"], part: ["at {lift_address}", "in {lift_address}"]}
  - {name: rider, description: "The person who uses the lift", kind: person.other, noun: ["user's name", "lift user"], ask: ["Who uses the lift?", "Who lives there?", "Who rides on it?"], say: ["it's for my father, {rider}", "{rider} uses it", "{rider} depends on it", "it was put in for {rider}"], part: ["for {rider}", "used by {rider}"]}
  - {name: reported_by, description: "Relative or carer making the call", kind: person, noun: ["caller's name", "own name"], ask: ["And who's calling?", "Your own name?", "Who am I speaking to?"], say: ["I'm the daughter, {reported_by}", "this is {reported_by}, the carer", "my name is {reported_by}", "{reported_by} calling on their behalf"], part: ["reported by {reported_by}", "this is {reported_by}"]}
  - {name: fault_note, description: "Description of the fault for the engineer", kind: text, values: ["it beeps all the time", "it stops on the bend", "the seat won't swivel", "it judders going up", "the footrest won't fold", "the display shows E4", "the battery won't hold a charge", "the seat belt is frayed", "the remote does nothing", "it crawls along", "the armrest is loose", "it makes a clunking noise"], noun: ["fault", "problem"], ask: ["What's it doing?", "What seems to be wrong?", "What shall I tell the engineer?"], say: ["{fault_note}", "apparently {fault_note}", "she says {fault_note}", "since the power cut {fault_note}"], part: ["because {fault_note}", "as {fault_note}"]}
  - {name: visit_day, description: "Day of the visit", kind: date, noun: ["day", "visit date"], ask: ["Which day?", "When will someone be there to answer the door?", "When should we come?"], say: ["{visit_day} please", "I can be over there {visit_day}", "come {visit_day}", "the carer's in {visit_day} so then"], part: ["{visit_day}", "for {visit_day}"]}
  - {name: stranded, description: "User cannot reach a bed or toilet without the lift", kind: boolean, noun: ["priority status", "stranded user"], ask: ["Is anyone stranded?", "Are they cut off from the bathroom or bed?", "Is it leaving them stuck?"], yes: ["he's having to sleep in the armchair", "she's marooned upstairs", "the only toilet is up there and he can't get to it", "she can't do the stairs at all without it"], no: ["he can manage the stairs slowly for now", "there's a bed and a loo downstairs", "she's getting about fine meanwhile", "nobody's stuck"], part: ["[and she's stuck upstairs|stranded=True]", "[though he's coping without it|stranded=False]"]}
  - {name: serial, description: "Serial number under the seat", kind: code, noun: ["serial number", "serial"], ask: ["Serial number?", "What's on the sticker under the seat?", "Can you read me the plate on the rail?"], say: ["sticker says {serial}", "serial {serial}", "under the seat it's {serial}", "the plate reads {serial}"], part: ["serial {serial}", "unit {serial}"]}
  exchanges:
  - ["", "This is {reported_by}, ringing about my aunt {rider} at {lift_address}. Her stairlift, {fault_note}, and [she hasn't been able to get up to bed|stranded=True]. Serial {serial}. Can you come {visit_day}?", book_engineer]
  - ["", "DEAR SIR THE STAIR LIFT [GOES UP BUT WILL NOT COME DOWN|fault_note] PLEASE SEND A MAN", book_engineer]
  - ["", "{rider} has the chiropodist {old:visit_day}, could the lift engineer do {visit_day}", rearrange_engineer]
  - ["[Who uses the lift?|?rider]", "{rider}. I'm just the neighbour, {reported_by}"]
  - ["[Who am I speaking to?|?reported_by]", "{reported_by}, I look after {rider}"]
  - ["[And who's calling?|?reported_by]", "{reported_by}"]
  - ["I have the lift user as {old:rider}, reported by {old:reported_by}.", "no, the one who rides it is {rider}"]
  - ["To confirm: {old:lift_address}, {old:visit_day}, serial {old:serial}.", "had my glasses off, the sticker's {serial}"]
  - ["[What seems to be wrong?|?fault_note]", "He's 91 and won't admit it but {fault_note}"]
  - ["[What's on the sticker under the seat?|?serial]", "I can't bend down that far dear"]
  - ["[Is it leaving them stuck?|?stranded]", "[we've moved his bed down so he's alright|stranded=False]"]
  - ["Our engineer Pauline can come {visit_day}. She'll show her badge at the door.", "[that would be a relief|+visit_day]"]
  - ["How about {visit_day}?", "I'd need to ring my brother, he has the spare key"]
  - ["[Where is the lift?|?lift_address]", "I'm at {old:lift_address} myself, but Dad's is {lift_address}"]
- name: GrabRailFitting
  description: "Grab rails and half steps fitted around the home"
  intents:
  - {name: FitRails, description: "Book a fitter", transactional: true, required: [homeAddr, resident, fitDate], optional: [place, railCount, stepCount, vatExempt], say: ["we need some grab rails put in", "Dad needs something to hold on to {place}", "can you fit {railCount} handles for {resident}", "I'm getting unsteady and want some support bars", "book a fitter for handrails {fitDate}", "after her fall we want the house made safer"], offer: ["Would you like some rails fitted?"]}
  - {name: CancelFitting, description: "Cancel the fitter", transactional: true, required: [resident], optional: [fitDate], say: ["cancel the grab rails", "the council are doing the handles after all", "{resident} is refusing to have them, call it off", "no need for the rail fitter now", "please drop the handrail appointment", "she's moving in with us so don't fit anything"], offer: ["Shall I cancel the fitting?"]}
  slots:
  - {name: homeAddr, description: "Home being adapted", kind: address, noun: ["address", "home"], ask: ["What's the address?", "Where are they going in?", "Which home?"], say: ["it's {homeAddr}", "she lives at {homeAddr}", "fit them at {homeAddr}", "the bungalow at {homeAddr}"], part: ["at {homeAddr}", "for {homeAddr}"]}
  - {name: resident, description: "Who the aids are for", kind: person.other, noun: ["resident's name", "resident"], ask: ["Who are they for?", "Whose height do we set them to?", "Who lives there?"], say: ["they're for {resident}", "my mother, {resident}", "{resident} will be using them", "set them to suit {resident}"], part: ["for {resident}", "to help {resident}"]}
  - {name: fitDate, description: "Fitting date", kind: date, noun: ["fitting date", "day"], ask: ["Which day?", "When should the fitter come?", "When do they need to be in?"], say: ["fit them {fitDate}", "{fitDate} would do", "come {fitDate}", "I'll be there {fitDate} to let him in"], part: ["{fitDate}", "fitted {fitDate}"]}
  - {name: place, description: "Part of the home", kind: category, choices: {"bathroom": ["by the toilet", "in the shower", "for getting out of the tub"], "stairs": ["up the staircase", "on the way up to the landing", "beside the stairs"], "entrance": ["by the front door", "in the porch", "where you come in from the garden"], "bedroom": ["next to the bed", "in the bedroom", "for getting up in the night"]}, noun: ["location", "part of the home"], ask: ["Whereabouts in the home?", "Where's the struggle?", "Where is support needed?"], say: ["they're needed {place}", "mainly {place}", "put them {place}", "we want them {place}"], part: ["{place}", "mostly {place}"]}
  - {name: railCount, description: "Rails", kind: count, range: [1, 8], noun: ["number of rails", "rails"], ask: ["How many rails?", "How many handholds?", "How many bars go on the wall?"], say: ["{railCount} rails", "{railCount} handles", "{railCount} bars to hold", "{railCount} things to grab"], part: ["{railCount} rails", "with {railCount} grab bars"]}
  - {name: stepCount, description: "Half steps", kind: count, range: [0, 4], noun: ["number of half steps", "half steps"], ask: ["How many half steps?", "Any doorsteps too high?", "How many platforms?"], say: ["{stepCount} half steps", "{stepCount} of the low platforms", "[no half steps|stepCount=0]", "{stepCount} boxes to step on"], part: ["and {stepCount} half steps", "plus {stepCount} platforms"]}
  - {name: vatExempt, description: "Resident has a long-term disability, so no VAT is charged", kind: boolean, noun: ["VAT relief", "VAT exemption"], ask: ["Do they qualify for VAT relief?", "Is it a long-term condition?", "Are they registered disabled?"], yes: ["she's had Parkinson's for years", "he's registered disabled", "we've signed the tax relief form", "it's chronic arthritis, it won't improve"], no: ["it's only while his ankle heals", "she's fit as a fiddle, it's a precaution", "we don't qualify for the relief", "charge the VAT as normal"], part: ["[VAT free|vatExempt=True]", "[with VAT|vatExempt=False]"]}
  - {name: fitTime, description: "How long fitting takes", kind: duration, noun: ["fitting time", "duration"], query: ["how long will he be drilling?", "how long does it take?"], tell: ["It takes about {fitTime}."]}
  exchanges:
  - ["", "Could you fit {railCount} rails and {stepCount} half steps for {resident} at {homeAddr}, {fitDate}? Mostly {place}. [He has MS so I believe there's no VAT|vatExempt=True].", FitRails]
  - ["The lift engineer is booked. Anything else?", "could [she|^resident] have a handle put in {place} too", FitRails]
  - ["", "cancel the rails for {resident}, says they make the place look like a ward", CancelFitting]
  - ["[How many rails?|?railCount]", "{stepCount} platforms and {railCount} of those"]
  - ["[How many platforms?|?stepCount]", "{stepCount} I reckon"]
  - ["That's {old:railCount} rails and {old:stepCount} half steps for {old:resident}. Correct?", "nearly, {railCount} to hold on to"]
  - ["From what you describe I'd suggest {railCount} rails.", "[if you think so, yes|+railCount]. [how long does it take|?fitTime]"]
  - ["People usually have {railCount}.", "do they come in anything other than white"]
  - ["[Who are they for?|?resident]", "Nurse Adeyemi said to call you. They're for {resident}"]
  - ["[Where's the struggle?|?place]", "he's fine {old:place}, it's {place} he needs them"]
  - ["[Is it a long-term condition?|?vatExempt]", "[she'll be right as rain in six weeks|vatExempt=False]"]
  - ["[When should the fitter come?|?fitDate]", "She's discharged {old:fitDate}, so {fitDate} please"]
  - ["The fitter could come {fitDate}.", "[we could manage that|+fitDate], it's {homeAddr}"]
  - ["[Which home?|?homeAddr]", "[where the stairlift is|^homeAddr]"]
links:
- "stairlift_service.lift_address -> GrabRailFitting.homeAddr"
- "GrabRailFitting.homeAddr -> stairlift_service.lift_address"
- "stairlift_service.rider -> GrabRailFitting.resident"
- "GrabRailFitting.resident -> stairlift_service.rider"
