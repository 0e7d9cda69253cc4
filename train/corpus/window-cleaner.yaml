business: window cleaner
services:
- name: windowRound
  description: "Regular domestic window cleaning"
  intents:
  - {name: joinRound, description: "Sign a house up for cleans", transactional: true, required: [houseAddress, firstClean, frequency], optional: [windowCount, addOns, gateCode, invoiceEmail], say: ["can you add me to your window round", "need my windows done {frequency}", "looking for a window cleaner for {houseAddress}"], offer: ["Want to join the round?"]}
  - {name: skipClean, description: "Miss out one visit", transactional: true, required: [dateToSkip, houseAddress], say: ["I need to miss a clean", "please skip us {dateToSkip}"], offer: ["Shall we miss one out?"]}
  slots:
  - {name: houseAddress, kind: address, noun: ["address", "house"], ask: ["Which house?", "What's the address?"], say: ["we live at {houseAddress}", "{houseAddress} is us"], part: ["at {houseAddress}"]}
  - {name: firstClean, description: "date of the first visit", kind: date.start, noun: ["start date", "first clean"], ask: ["When shall we start?", "First clean when?"], say: ["start {firstClean}", "first one {firstClean}"], part: ["starting {firstClean}"], any: ["start whenever you're passing"]}
  - {name: frequency, description: "how often we come", kind: category, choices: {"once": ["as a one-off", "just the once"], "fortnightly": ["every two weeks", "fortnightly"], "monthly": ["monthly", "every month"], "quarterly": ["every three months", "four times a year"]}, noun: ["frequency", "schedule"], ask: ["How often?", "Regular or one-off?"], say: ["come {frequency}", "{frequency} is enough"], part: ["{frequency}"]}
  - {name: windowCount, description: "windows on the property", kind: count, values: ["6", "nine", "11", "twelve", "14", "17", "eight", "22", "fifteen", "30"], noun: ["number of windows", "window count"], ask: ["How many windows?", "Roughly how many windows are there?"], say: ["{windowCount} windows", "I count {windowCount}"], part: ["for {windowCount} windows"]}
  - {name: addOns, description: "other things to wash on the same visit", kind: category, list: true, choices: {"conservatory": ["the conservatory", "the sunroom"], "skylights": ["the skylights", "the Veluxes"], "fascias": ["the fascias", "the soffits and fascias"], "garage door": ["the garage door"], "insides": ["the insides", "the indoor glass"]}, noun: ["add-ons", "extras"], ask: ["Any extras?", "Anything else to wash?"], say: ["do {addOns} too", "{addOns} and {also:addOns}"], part: ["plus {addOns}"]}
  - {name: gateCode, description: "keypad number for the side gate", kind: code, values: ["4471", "0852", "C1966", "2580#", "7713", "90210", "1357", "X449Z", "6060", "3108"], noun: ["gate code", "keypad number"], ask: ["Is there a gate code?", "Code for the gate?"], say: ["gate is {gateCode}", "punch in {gateCode}"], part: ["gate code {gateCode}"]}
  - {name: invoiceEmail, description: "where bills are sent", kind: email, noun: ["email", "billing email"], ask: ["Email for the bill?", "Where do invoices go?"], say: ["bill {invoiceEmail}", "invoices to {invoiceEmail}"], part: ["billed to {invoiceEmail}"]}
  - {name: dateToSkip, description: "the visit the customer doesn't want", kind: date, noun: ["date to skip", "skipped visit"], ask: ["Which visit shall we miss?", "Skip which date?"], say: ["miss out {dateToSkip}", "skip {dateToSkip}"], part: ["for {dateToSkip}"]}
  exchanges:
  - ["", "Our old chap Terry retired in June after 19 years and I can't see out any more. It's {houseAddress}, {windowCount} windows plus {addOns}, we'd want you {frequency} and if you could begin {firstClean} that'd be marvellous.", joinRound]
  - ["", "windows pls. {houseAddress}. {frequency}. from {firstClean}. gate {gateCode}. {invoiceEmail}", joinRound]
  - ["[How many windows?|?windowCount]", "ok walking round now, 3 bed semi, built 1930s, hang on the cat's got out... right {windowCount}. also {addOns} and {also:addOns} are filthy. you'll need {gateCode} to get round the back, and send the bill to {invoiceEmail}"]
  - ["[How often?|?frequency]", "number 52 has you weekly I think but they've got more money than sense, {frequency} for us, first one {firstClean} as the in-laws land on the 28th, and it's {windowCount} windows"]
  - ["[Email for the bill?|?invoiceEmail]", "{old:invoiceEmail} ugh no that's work, {invoiceEmail}"]
  - ["Invoices to {old:invoiceEmail}, gate code {old:gateCode}.", "typo in the email, should be {invoiceEmail}. code changed too its {gateCode} now"]
  - ["We're on your street {firstClean} doing 6 other houses, and most of them have us {frequency}. First wash is £5 more as it takes longer. Sound OK?", "[that date's fine|+firstClean] but {frequency} for me"]
  - ["While the ladders are out we could do {addOns} for another tenner, it only takes 20 minutes.", "gate code is {gateCode} before I forget"]
  - ["[Any extras?|?addOns]", "{addOns}, {also:addOns}, but leave {not:addOns} alone"]
  - ["I've noted {old:gateCode} for the gate.", "you can [scrap the gate code|-gateCode], it's fallen off its hinges"]
  - ["", "scaffolding's up for 6 weeks at {houseAddress} so no point coming {dateToSkip}, miss us out", skipClean]
  - ["[When shall we start?|?firstClean]", "not {not:firstClean}, whatever happens"]
  - ["All set with {old:addOns} included.", "[forget the extras|-addOns] and [take the email off|-invoiceEmail], I'll pay cash"]
  - ["[What's the address?|?houseAddress]", "do you use ladders or that pole thing"]
- name: SHOPFRONT_GLASS
  description: "Commercial glass cleaning for shops and offices"
  intents:
  - {name: BOOK_SHOPFRONT, description: "Arrange a clean of business premises", transactional: true, required: [TRADING_NAME, VISIT_DT, ARRIVE_TM], optional: [KEYHOLDER, KEYHOLDER_TEL, FLOORS], say: ["I need the shop windows cleaned", "can you do the frontage at {TRADING_NAME}"], offer: ["Shall I book a shopfront clean?"]}
  slots:
  - {name: TRADING_NAME, description: "Name over the door.", kind: venue, values: [Patel's Hardware, The Wool Basket, Finch & Sons, Vape Kingdom, Corner Deli, Bright Sparks Toys, Hobbs Lettings, Second Chapter Books, Kwik Kopy, Luna Bridal, Pound Planet, Okafor Opticians], noun: ["shop name", "business name"], ask: ["What's the business called?", "Name of the shop?"], say: ["we're {TRADING_NAME}", "sign says {TRADING_NAME}"], part: ["at {TRADING_NAME}"]}
  - {name: VISIT_DT, description: "Date of the clean.", kind: date, noun: ["date", "day"], ask: ["Which day?", "What date do you need?"], say: ["make it {VISIT_DT}", "we need it {VISIT_DT}"], part: ["{VISIT_DT}"]}
  - {name: ARRIVE_TM, description: "Time the cleaners turn up.", kind: time, noun: ["time", "arrival time"], ask: ["What time?", "When should we arrive?"], say: ["get here for {ARRIVE_TM}", "{ARRIVE_TM} is quiet"], part: ["at {ARRIVE_TM}"], any: ["any time of day"]}
  - {name: KEYHOLDER, description: "Staff member who lets us in.", kind: person.other, noun: ["keyholder", "site contact"], ask: ["Who'll let us in?", "Who has the keys?"], say: ["{KEYHOLDER} will open up", "ask for {KEYHOLDER}"], part: ["with {KEYHOLDER} letting you in"]}
  - {name: KEYHOLDER_TEL, description: "That person's phone.", kind: phone, noun: ["keyholder's number", "phone number"], ask: ["Their number?", "Phone for the keyholder?"], say: ["they're on {KEYHOLDER_TEL}", "phone {KEYHOLDER_TEL}"], part: ["reachable on {KEYHOLDER_TEL}"]}
  - {name: FLOORS, description: "Storeys of glass to clean.", kind: count, range: [1, 5], noun: ["number of floors", "storeys"], ask: ["How many floors?", "How many storeys of glass?"], say: ["{FLOORS} floors", "it's a {FLOORS} storey building"], part: ["over {FLOORS} floors"]}
  - {name: INSURED_SUM, description: "Our public liability cover.", kind: money, values: ["£2 million", "£5m", "$1,000,000", "ten million pounds"], noun: ["liability cover", "insurance"], query: ["how much are you insured for?"], tell: ["We're covered for {INSURED_SUM}."]}
  exchanges:
  - ["", "Hi, manager at {TRADING_NAME} here. Our regional director Mr Aldous visits on the 30th and somebody egged the front, so we need a clean {VISIT_DT} at {ARRIVE_TM}. I'm off but {KEYHOLDER} has keys, {KEYHOLDER_TEL}.", BOOK_SHOPFRONT]
  - ["", "shopfront - {TRADING_NAME} - {FLOORS} floors - {VISIT_DT} - {ARRIVE_TM}", BOOK_SHOPFRONT]
  - ["You're on the round. Can I help with anything else?", "could you do my shop [the same day|^VISIT_DT]? it's {TRADING_NAME}", BOOK_SHOPFRONT]
  - ["[Who'll let us in?|?KEYHOLDER]", "Normally it is Deepak only but he has gone for his sister's marriage for 2 weeks, so kindly contact {KEYHOLDER} on {KEYHOLDER_TEL}. Please do come by {ARRIVE_TM} itself, and note there are {FLOORS} floors."]
  - ["[Which day?|?VISIT_DT]", "{VISIT_DT} {ARRIVE_TM} keys {KEYHOLDER} {KEYHOLDER_TEL}"]
  - ["[What time?|?ARRIVE_TM]", "let's say {old:ARRIVE_TM}. wait the delivery truck's out front then. {ARRIVE_TM}"]
  - ["We'll ask for {old:KEYHOLDER}.", "they quit yesterday 😬 it's {KEYHOLDER} now, on {KEYHOLDER_TEL}"]
  - ["The high street is closed to vans on market days and parking's £3 an hour, so we like to batch jobs. How about {VISIT_DT} at {ARRIVE_TM}, straight after the bank?", "[time works|+ARRIVE_TM], day doesn't. {VISIT_DT}"]
  - ["Luis has a gap at {ARRIVE_TM}. He's been with us 9 years and is very quick, you'd hardly know he was there.", "[go on then|+ARRIVE_TM]. head office will want to know [your liability cover|?INSURED_SUM]"]
  - ["Contact number is {old:KEYHOLDER_TEL}.", "[leave the number blank|-KEYHOLDER_TEL] please, she doesn't want it given out"]
  - ["Booking {old:TRADING_NAME} for {old:VISIT_DT}. Correct?", "no, other branch trades as {TRADING_NAME}, and we said {VISIT_DT}"]
  - ["[When should we arrive?|?ARRIVE_TM]", "[honestly whenever|*ARRIVE_TM], we're open 24 hours"]
  - ["I could squeeze you in {VISIT_DT}, although there'd be a 10% short-notice surcharge.", "no thanks, not paying extra"]
  - ["[How many floors?|?FLOORS]", "building has 9 but we only rent {FLOORS}, the rest is a call centre. we rebranded in 2022 so ignore google, the sign says {TRADING_NAME} now, and {VISIT_DT} would be best for us"]
