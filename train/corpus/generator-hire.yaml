business: generator hire
services:
- name: tempPower
  description: "Generators for sites, fairs and power cuts"
  intents:
  - {name: matchGenerator, description: "Search the fleet", transactional: false, required: [powering], optional: [fuel, silenced], offers: [unit, weeklyRate], say: ["what generators have you got?", "I need to run {powering} with no mains", "there's no electricity on site", "which genny would cope with {powering}", "looking for temporary power", "the grid's going to be off and we need a backup"], offer: ["Shall I look for a generator?"]}
  - {name: hireGenerator, description: "Put a unit on hire", transactional: true, required: [unit, dropAt, onHire, offHire], say: ["hire it", "deliver the {unit} to {dropAt}", "we'll have a generator from {onHire}", "put the {unit} on hire", "book the set until {offHire}", "order the genny"], offer: ["Shall I put it on hire?"]}
  slots:
  - {name: powering, description: "What the customer wants to run", kind: text, values: [two chest freezers, a coffee cart, stage lighting, a site cabin, the milking parlour, a cement mixer, a PA system, an irrigation pump, our server rack, a bouncy castle, the whole house, a welder], noun: ["load", "equipment to run"], ask: ["What are you powering?", "What'll be plugged in?", "What has to keep running?"], say: ["it's for {powering}", "we're running {powering}", "has to keep {powering} going", "only {powering}"], part: ["to run {powering}", "for {powering}"]}
  - {name: fuel, description: "Energy source", kind: category, choices: {diesel: ["diesel", "the same stuff as the tractor", "derv"], petrol: ["unleaded", "gasoline", "what goes in the lawnmower"], battery: ["stored charge", "lithium cells", "batteries with no exhaust"], lpg: ["propane", "bottled gas", "those orange cylinders"]}, noun: ["fuel", "fuel type"], ask: ["Which fuel?", "What should it run on?", "What can you feed it?"], say: ["it should run on {fuel}", "one that uses {fuel}", "we'd prefer {fuel}", "{fuel} is easiest for us"], part: ["running on {fuel}", "that takes {fuel}"], any: ["any fuel", "don't care what it burns"], query: ["what does it run on?"], tell: ["It runs on {fuel}."]}
  - {name: silenced, description: "Has an acoustic canopy", kind: boolean, noun: ["silencing", "acoustic canopy"], ask: ["Does it need to be quiet?", "Any neighbours to upset?", "Silenced set?"], yes: ["people will be sleeping next to it", "it mustn't drown out the speeches", "super quiet please", "the neighbours complain about everything"], no: ["an open frame one, they're cheaper", "I'm not paying for silencing", "the noisy sort is what I want", "no canopy"], part: ["[whisper quiet|silenced=True]", "[unsilenced|silenced=False]"], any: ["loud or quiet, no matter"], query: ["is it quiet?", "can you talk next to it"]}
  - {name: unit, description: "Fleet model", kind: item, values: [Honda EU22, Pramac P6000, Atlas QAS 20, Whisper 60, JCB G45, Stephill SSD10, Generac XG8, Hush Box 30, Kubota GL9, Volt Cube, Cat XQ35, Yamaha EF2], noun: ["generator", "model"], ask: ["Which unit?", "Which model?", "Which set do you want?"], say: ["the {unit}", "we'll take a {unit}", "the electrician said get a {unit}", "{unit} please"], part: ["the {unit} set", "with a {unit}"], tell: ["How about the {unit}?", "The {unit} would cope."]}
  - {name: dropAt, description: "Delivery address", kind: address, noun: ["address", "site"], ask: ["Where's it going?", "Delivery address?", "Where do we leave it?"], say: ["leave it at {dropAt}", "we're at {dropAt}", "round the back of {dropAt}", "bring it to {dropAt}"], part: ["to {dropAt}", "at {dropAt}"]}
  - {name: onHire, description: "First chargeable day", kind: date.start, noun: ["on-hire date", "start date"], ask: ["When do you need it?", "When does the mains go off?", "On hire from?"], say: ["we lose power {onHire}", "get it here {onHire}", "it should be running {onHire}", "start the hire {onHire}"], part: ["from {onHire}", "delivered {onHire}"]}
  - {name: offHire, description: "Last chargeable day", kind: date.end, noun: ["off-hire date", "end date"], ask: ["When can we have it back?", "When's the mains restored?", "Off hire when?"], say: ["we're reconnected {offHire}", "take it away {offHire}", "we won't need it past {offHire}", "end the hire {offHire}"], part: ["until {offHire}", "collected {offHire}"]}
  - {name: weeklyRate, description: "Price per week", kind: money, noun: ["weekly rate", "price"], query: ["how much a week?", "what's it cost"], tell: ["It's {weeklyRate} a week."]}
  exchanges:
  - ["", "need to run {powering}, pref on {fuel}, [and there's a baby asleep 10 feet away|silenced=True]", matchGenerator]
  - ["", "They're cutting us off {onHire} and reconnecting {offHire}. Please send a {unit} to {dropAt}.", hireGenerator]
  - ["How about the {unit}? {weeklyRate} a week.", "[that'll do|+unit], hire it till {offHire}", hireGenerator]
  - ["The {unit} would cope easily.", "[is it a quiet one|?silenced]? [and what fuel|?fuel]"]
  - ["There's the {unit}.", "looks enormous"]
  - ["[What are you powering|?powering]?", "let me go and ask the sparky"]
  - ["[What'll be plugged in|?powering]?", "last year it was {old:powering}, now just {powering}"]
  - ["[Which fuel|?fuel]?", "[whichever|*fuel]"]
  - ["[Which fuel|?fuel]?", "not {not:fuel}, the landowner won't have it"]
  - ["On hire {old:onHire}, off hire {old:offHire}.", "job's overrunning, we'll need it to {offHire}"]
  - ["{old:unit} to {old:dropAt}, {old:onHire} until {old:offHire}.", "all good except bring it {onHire}"]
  - ["Earliest I can deliver is {onHire}.", "[it'll have to do|+onHire]"]
  - ["[When do you need it|?onHire]?", "still to be decided, but you can collect {offHire}"]
  - ["[Silenced set?|?silenced]", "[makes no difference out here|*silenced]"]
- name: Fuel Runs
  description: "A bowser comes and refuels tanks on site"
  intents:
  - {name: Order Refuel, description: "Schedule a fuel delivery", transactional: true, required: [Site, Day, Tanks, Litres Each], optional: [Not Before, Not After, Unattended], say: ["we're running low on fuel", "send the bowser to {Site}", "top up {Tanks} tanks {Day}", "the gauge is in the red", "I need a diesel drop", "can someone come and fill us up"], offer: ["Do you want a refuelling visit?"]}
  slots:
  - {name: Site, description: "Where the tanks are", kind: address, noun: ["site address", "location"], ask: ["Where are the tanks?", "Which site?", "Where's the tanker headed?"], say: ["they're at {Site}", "come to {Site}", "the compound at {Site}", "{Site}, second gate"], part: ["at {Site}", "over at {Site}"]}
  - {name: Day, description: "Delivery day", kind: date, noun: ["delivery day", "date"], ask: ["Which day?", "When should we come?", "When do you want filling?"], say: ["fill us {Day}", "come {Day}", "we'll be dry {Day} so then", "{Day} is best"], part: ["{Day}", "for {Day}"]}
  - {name: Tanks, description: "How many tanks", kind: count, range: [1, 6], noun: ["number of tanks", "tank count"], ask: ["How many tanks?", "How many need filling?", "Is there more than one?"], say: ["{Tanks} tanks", "[both tanks|Tanks=2]", "[only the main one|Tanks=1]", "there are {Tanks} to fill"], part: ["for {Tanks} tanks", "across {Tanks} cubes"]}
  - {name: Litres Each, description: "Amount per tank", kind: count, values: ["50", "80", "100", "150", "200", "250", "300", "450", "500", "900", "two hundred", "sixty"], noun: ["litres per tank", "amount"], ask: ["How much in each?", "Litres per tank?", "What does one take?"], say: ["{Litres Each} litres each", "put {Litres Each} in every one", "{Litres Each} a tank", "they take {Litres Each} apiece"], part: ["{Litres Each} litres each", "at {Litres Each} L per tank"]}
  - {name: Not Before, description: "Window opens", kind: time.start, noun: ["earliest time", "window start"], ask: ["What's the earliest we can come?", "When do the gates open?", "From what time?"], say: ["gates open at {Not Before}", "any time after {Not Before}", "nobody's there till {Not Before}", "don't show up before {Not Before}"], part: ["after {Not Before}", "no earlier than {Not Before}"], any: ["as early as you like"]}
  - {name: Not After, description: "Window closes", kind: time.end, noun: ["latest time", "window end"], ask: ["What's the latest we can come?", "When do you lock up?", "By what time?"], say: ["we lock up at {Not After}", "it has to be before {Not After}", "someone's there till {Not After}", "be gone by {Not After}"], part: ["by {Not After}", "no later than {Not After}"], any: ["as late as you like"]}
  - {name: Unattended, description: "Driver may fill with nobody present", kind: boolean, noun: ["unattended delivery", "permission to fill alone"], ask: ["Can the driver fill with nobody there?", "OK to go ahead unattended?", "May he let himself in?"], yes: ["he can help himself", "no need to find anyone", "just fill up and go", "unattended is fine"], no: ["somebody has to watch the meter", "he must report to the office first", "not without me there", "wait for one of us"], part: ["[even if nobody's about|Unattended=True]", "[only with staff present|Unattended=False]"], query: ["can you deliver when we're out?"]}
  exchanges:
  - ["", "{Tanks} tanks, {Litres Each} in each, {Site}, {Day} between {Not Before} and {Not After}. [driver can crack on without us|Unattended=True]", Order Refuel]
  - ["", "we'll want fuel brought [to where the generator is|^Site]", Order Refuel]
  - ["[How many tanks|?Tanks]?", "{Litres Each} litres into each of {Tanks}"]
  - ["[How much in each|?Litres Each]?", "they hold {old:Litres Each} but only put in {Litres Each}"]
  - ["{old:Tanks} tanks at {old:Litres Each} litres.", "nearly, it's {Litres Each} in each"]
  - ["{old:Tanks} tanks, {old:Litres Each} litres, {old:Day}.", "I counted wrong, {Tanks} tanks"]
  - ["[From what time|?Not Before]?", "[doesn't matter|*Not Before] but before {Not After}"]
  - ["Between {old:Not Before} and {old:Not After}.", "site won't be open until {Not Before}"]
  - ["The tanker passes you {Day}.", "[we should last till then, book that|+Day]"]
  - ["We could come {Day}.", "cutting it fine. let me dip the tank first"]
  - ["[May he let himself in|?Unattended]?", "[not with our guard dog|Unattended=False]"]
  - ["Anything else?", "[do you ever deliver with nobody on site|?Unattended]"]
  - ["[Which day|?Day]?", "prices are shocking at the moment aren't they"]
  - ["No later than {old:Not After}.", "[scrap the cutoff|-Not After], we've got night security now"]
links:
- "tempPower.dropAt -> Fuel Runs.Site"
- "Fuel Runs.Site -> tempPower.dropAt"
