business: energy supplier
services:
- name: "tariffs"
  description: "Compare and switch household energy tariffs."
  intents:
  - name: "compareTariffs"
    description: "Returns tariffs matching the filters."
    transactional: false
    required: ["supply"]
    optional: ["renewable", "termMonths"]
    offers: ["tariffName", "monthlyEstimate"]
    say: ["my bills are ridiculous, what else have you got", "show me {supply} tariffs", "any [green|renewable=True] deals for {supply}?", "I want to compare plans"]
  - name: "switchTariff"
    description: "Moves an account to a tariff."
    transactional: true
    required: ["tariffName", "accountNumber"]
    optional: ["switchDate"]
    say: ["switch me over", "move account {accountNumber} to {tariffName}", "I want to go on {tariffName} from {switchDate}", "change my plan"]
    offer: ["Shall I switch you?"]
  slots:
  - name: "supply"
    description: "Fuel(s) supplied."
    kind: "category"
    choices: {"elec": ["electricity", "power only"], "gas": ["gas", "just gas"], "dual": ["gas and electric", "both fuels"]}
    noun: ["supply type", "fuel"]
    ask: ["Gas, electricity or both?", "Which supply is it for?"]
    say: ["it's for {supply}", "we take {supply} from you", "{supply} at our place"]
    part: ["for {supply}"]
  - name: "renewable"
    description: "Restrict to 100% renewable sources."
    kind: "boolean"
    noun: ["green option", "renewable filter"]
    ask: ["Renewable only?", "Must it be a green tariff?"]
    yes: ["it has to be green", "wind and solar only", "no fossil fuels please"]
    no: ["not the green ones", "a standard mix is what I want", "leave the eco plans out"]
    part: ["[fully renewable|renewable=True]"]
    any: ["not fussed where it comes from"]
  - name: "termMonths"
    description: "Fixed term in months, e.g. 12."
    kind: "count"
    choices: {"12": ["a year", "12 months"], "18": ["eighteen months", "a year and a half"], "24": ["two years", "24 months"], "36": ["three years", "36 months"]}
    noun: ["term", "contract length"]
    ask: ["How long do you want to fix for?", "What term?"]
    say: ["fix it for {termMonths}", "I'd commit to {termMonths}", "lock in {termMonths}"]
    part: ["fixed for {termMonths}"]
    any: ["any contract length"]
  - name: "tariffName"
    description: "Product name."
    kind: "item"
    values: ["Steady Saver", "Flex Online v4", "Night Shift", "Evergreen Fix", "Tracker Plus", "Simple Home", "EV Overnight", "Loyalty 2027"]
    noun: ["tariff", "plan"]
    ask: ["Which tariff?", "What plan are you moving to?"]
    say: ["put me on {tariffName}", "{tariffName} looks best", "I want {tariffName}"]
    part: ["onto {tariffName}"]
    tell: ["{tariffName} is our best match.", "There's {tariffName}."]
  - name: "accountNumber"
    description: "Customer account reference."
    kind: "code"
    noun: ["account number", "customer reference"]
    ask: ["Your account number?", "What's the reference on your bill?"]
    say: ["account {accountNumber}", "top of the bill says {accountNumber}", "my ref is {accountNumber}"]
    part: ["on account {accountNumber}"]
  - name: "switchDate"
    description: "Effective date."
    kind: "date.start"
    noun: ["switch date", "effective date"]
    ask: ["From when?", "When should it take effect?"]
    say: ["effective {switchDate}", "change it over {switchDate}", "start it {switchDate}"]
    part: ["as of {switchDate}"]
    any: ["whenever you can"]
  - name: "monthlyEstimate"
    description: "Projected monthly cost."
    kind: "money"
    noun: ["monthly cost", "estimate"]
    query: ["what would I pay a month?", "how much is that monthly"]
    tell: ["About {monthlyEstimate} a month."]
  exchanges:
  - ["", "paying £240 a month for a 2 bed is insane. whats cheaper for {supply}, fixed {termMonths}", "compareTariffs"]
  - ["Most people like you go for {tariffName}, which has no exit fee for the first 14 days.", "[ok do that|+tariffName], acct {accountNumber}", "switchTariff"]
  - ["[Which tariff?|?tariffName]", "im on {old:tariffName} now and want {tariffName}"]
  - ["No fixes for {old:termMonths} at present.", "[any length then|*termMonths]"]
  - ["[From when?|?switchDate]", "wait [what would it cost me|?monthlyEstimate]"]
  - ["[What term?|?termMonths]", "not {not:termMonths}, we might sell up"]
- name: "MeterReadings"
  description: "Submit a reading from a two-rate meter"
  intents:
  - name: "submit"
    description: "Record day and night registers"
    transactional: true
    required: ["acct", "day_reg", "night_reg"]
    optional: ["taken_on", "smart"]
    say: ["I want to give a meter reading", "day {day_reg} night {night_reg}, can you log those", "submitting readings for {acct}", "my bill's estimated, let me send the real numbers"]
    offer: ["Want to give a reading while you're here?"]
  slots:
  - name: "acct"
    description: "account"
    kind: "code"
    noun: ["account", "account no"]
    ask: ["Account number?", "Which account?"]
    say: ["it's {acct}", "acct {acct}", "customer number {acct}"]
    part: ["for {acct}"]
  - name: "day_reg"
    description: "daytime register, kWh"
    kind: "measure"
    values: ["40213", "08871", "15,602", "77310", "2954", "61008", "33947", "90125"]
    noun: ["day reading", "rate 1"]
    ask: ["What's the day reading?", "What does rate 1 show?"]
    say: ["day is {day_reg}", "rate 1 shows {day_reg}", "{day_reg} on the daytime dial"]
    part: ["day rate {day_reg}"]
  - name: "night_reg"
    description: "overnight register, kWh"
    kind: "measure"
    values: ["12077", "05530", "21,448", "9316", "48802", "30761", "17259", "66014"]
    noun: ["night reading", "rate 2"]
    ask: ["And the night reading?", "What does rate 2 show?"]
    say: ["night is {night_reg}", "rate 2 says {night_reg}", "{night_reg} for overnight"]
    part: ["night rate {night_reg}"]
  - name: "taken_on"
    description: "when read"
    kind: "date"
    values: ["today", "yesterday", "this morning", "last Sunday", "the 1st", "March 31st", "two days ago", "on Monday"]
    noun: ["reading date", "date taken"]
    ask: ["When did you take it?", "What day was it read?"]
    say: ["I read it {taken_on}", "took a photo {taken_on}", "those are from {taken_on}"]
    part: ["taken {taken_on}"]
  - name: "smart"
    kind: "boolean"
    noun: ["smart meter", "meter type"]
    ask: ["Is it a smart meter?", "Do you have a smart meter?"]
    yes: ["it's a smart meter", "we had a smart one fitted", "smart, with the little display"]
    no: ["it's the old dial kind", "not a smart meter", "just a dumb one"]
    part: ["[off a smart meter|smart=True]", "[off the old analogue meter|smart=False]"]
  - name: "balance"
    description: "amount owing"
    kind: "money"
    noun: ["balance", "amount owed"]
    query: ["what do I owe now?", "what's my balance"]
    tell: ["You owe {balance}."]
  exchanges:
  - ["", "readings for {acct}: {day_reg} (day) {night_reg} (night), read {taken_on}", "submit"]
  - ["Day reading {old:day_reg}.", "misread it, dark in there. {day_reg}"]
  - ["[And the night reading?|?night_reg]", "last quarter it was {old:night_reg}, now {night_reg}"]
  - ["[Account number?|?acct]", "[you already have it|^acct]"]
  - ["[What's the day reading?|?day_reg]", "which button do i press, theres A and B"]
  - ["We estimated {night_reg} overnight. Does that match?", "[spot on|+night_reg] actually. [what do i owe|?balance]"]
- name: "Moving Home"
  description: "Tell us you are moving so that we can close one supply and open another."
  intents:
  - name: "Report Move"
    description: "Notify a change of address"
    transactional: true
    required: ["Old Address", "New Address", "Move Out Date"]
    optional: ["Move In Date", "Final Bill Email"]
    say: ["we're moving house", "I'm leaving {Old Address} {Move Out Date}", "moving from {Old Address} to {New Address}", "need to take my supply to a new place"]
    offer: ["Shall I record your move?"]
  slots:
  - name: "Old Address"
    description: "Which property are you leaving?"
    kind: "address.origin"
    noun: ["old address", "current address"]
    ask: ["Where are you moving from?", "Which address are you leaving?"]
    say: ["we're leaving {Old Address}", "currently at {Old Address}", "the old place is {Old Address}"]
    part: ["from {Old Address}"]
  - name: "New Address"
    description: "Which property are you going to?"
    kind: "address.destination"
    noun: ["new address", "new place"]
    ask: ["Where are you moving to?", "What's the new address?"]
    say: ["we've bought {New Address}", "new place is {New Address}", "heading to {New Address}"]
    part: ["to {New Address}"]
  - name: "Move Out Date"
    description: "When do you hand back the keys?"
    kind: "date.end"
    noun: ["move-out date", "leaving date"]
    ask: ["When do you move out?", "What's your last day there?"]
    say: ["we're out {Move Out Date}", "keys go back {Move Out Date}", "lease ends {Move Out Date}"]
    part: ["leaving {Move Out Date}"]
  - name: "Move In Date"
    description: "When do you get the new keys?"
    kind: "date.start"
    noun: ["move-in date", "key date"]
    ask: ["When do you move in?", "When do you get the new keys?"]
    say: ["we get the keys {Move In Date}", "moving in {Move In Date}", "new tenancy starts {Move In Date}"]
    part: ["in from {Move In Date}"]
  - name: "Final Bill Email"
    description: "Where should the closing statement go?"
    kind: "email"
    noun: ["email", "billing email"]
    ask: ["Where shall we email the final bill?", "Your email?"]
    say: ["final bill to {Final Bill Email}", "email {Final Bill Email}", "I'm on {Final Bill Email}"]
    part: ["bill to {Final Bill Email}"]
  - name: "Exit Fee"
    kind: "money"
    noun: ["exit fee", "leaving charge"]
    query: ["is there a fee for leaving?", "what's the exit charge"]
    tell: ["The exit fee is {Exit Fee}."]
  exchanges:
  - ["", "Good afternoon. After 31 years we are selling {Old Address}. We leave {Move Out Date} and take possession of {New Address} {Move In Date}.", "Report Move"]
  - ["[When do you move in?|?Move In Date]", "[same day we move out|^Move In Date]"]
  - ["Moving in {old:Move In Date}.", "chain's collapsed so [scratch that date|-Move In Date] 😭"]
  - ["You're going to {old:New Address}.", "no that fell through, it's {New Address}"]
  - ["[When do you move out?|?Move Out Date]", "in {Move In Date}, out {Move Out Date}"]
  - ["[Your email?|?Final Bill Email]", "why do you need that"]
links:
- "tariffs.accountNumber -> MeterReadings.acct"
- "MeterReadings.acct -> tariffs.accountNumber"
- "Moving Home.Move In Date -> tariffs.switchDate"
