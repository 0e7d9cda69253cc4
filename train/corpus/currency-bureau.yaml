business: currency exchange bureau
services:
- name: BureauCashCounter
  description: "Swap banknotes of one currency for another at a high street counter"
  intents:
  - name: reserve_notes
    description: "Reserve banknotes to collect at the counter"
    transactional: true
    required: [to_currency, from_currency, amount]
    optional: [collector_name, customer_name]
    say: ["I need to change some cash", "change {amount} {from_currency} into {to_currency}", "can you put some {to_currency} aside for me", "I've got {from_currency} to get rid of"]
    offer: ["Shall I reserve the notes?"]
  - name: check_rate
    description: "Look up today's rate between two currencies"
    transactional: false
    required: [to_currency, from_currency]
    say: ["what are {to_currency} going for today if I pay in {from_currency}", "I'd like to see your rates", "rates for {from_currency} to {to_currency} pls"]
    offer: ["Want to see today's rates?"]
  slots:
  - name: to_currency
    description: "Currency the customer walks away with"
    kind: category
    choices: {"EUR": ["euros", "EUR"], "USD": ["US dollars", "USD"], "GBP": ["pounds", "sterling"], "JPY": ["yen", "Japanese yen"], "INR": ["rupees", "INR"], "CHF": ["Swiss francs"]}
    noun: ["currency I'm buying", "currency to receive"]
    ask: ["Which currency do you need?", "What are we changing it into?"]
    say: ["I need to end up with {to_currency}", "give me {to_currency}", "I'm buying {to_currency}"]
    part: ["into {to_currency}", "to get {to_currency}"]
  - name: from_currency
    description: "Currency the customer hands over"
    kind: category
    choices: {"EUR": ["euros", "EUR"], "USD": ["US dollars", "USD"], "GBP": ["pounds", "sterling"], "JPY": ["yen", "Japanese yen"], "INR": ["rupees", "INR"], "CHF": ["Swiss francs"]}
    noun: ["currency I'm selling", "currency handed in"]
    ask: ["What currency are you bringing in?", "What will you pay with?"]
    say: ["I'm holding {from_currency}", "I'll be paying in {from_currency}", "I'm selling {from_currency}"]
    part: ["out of my {from_currency}", "paying with {from_currency}"]
  - name: amount
    description: "How much is being changed, as a number"
    kind: measure
    values: ["200", "350", "1,000", "five hundred", "80", "2500", "two thousand", "640", "15,000", "120", "three hundred", "975"]
    noun: ["amount", "sum"]
    ask: ["How much are you changing?", "What amount?"]
    say: ["I'm changing {amount}", "it comes to {amount}"]
    part: ["{amount} in total"]
  - name: collector_name
    description: "Somebody else who will pick up the envelope"
    kind: person.other
    noun: ["collector", "person picking up"]
    ask: ["Who is collecting for you?", "Whose ID should we check at pickup?"]
    say: ["{collector_name} will fetch it", "hand it to {collector_name}", "I'm sending {collector_name} in"]
    part: ["for {collector_name} to pick up"]
  - name: customer_name
    description: "Name of the person placing the order"
    kind: person
    noun: ["name", "customer name"]
    ask: ["Your name, please?", "Who am I speaking with?"]
    say: ["I'm {customer_name}", "this is {customer_name}"]
    part: ["under my name, {customer_name}"]
  - name: commission
    description: "Fee charged by the bureau"
    kind: money
    noun: ["commission", "fee"]
    query: ["do you take commission?", "what's your cut"]
    tell: ["Commission is {commission}."]
  exchanges:
  - ["", "found an envelope of {from_currency} in my late uncle's desk, can I change them", reserve_notes]
  - ["", "I want {to_currency} for my {from_currency}, please keep them ready", reserve_notes]
  - ["Good morning, counter 2 here.", "show me rates, {from_currency} -> {to_currency}", check_rate]
  - ["[What are you bringing in|?from_currency]?", "{from_currency}"]
  - ["We stock 42 currencies and close at 5:30. [Which one do you need|?to_currency]?", "{to_currency} thx"]
  - ["[What will you pay with|?from_currency]?", "not sure yet, but it has to come out as {to_currency}"]
  - ["[Into which currency|?to_currency]?", "well what I have on me is {amount} {from_currency}"]
  - ["So you'd receive {old:to_currency}.", "no!! {to_currency}. the trip changed"]
  - ["[Your name|?customer_name]?", "{collector_name} is the one coming to the shop, does that help"]
  - ["[Who is collecting|?collector_name]?", "{collector_name}. Myself {customer_name}, I will be out of station"]
  - ["[And who am I speaking with|?customer_name]?", "{customer_name}"]
  - ["We'll release it to {old:collector_name}.", "[take them off it|-collector_name], I can come after all"]
  - ["That's {old:amount} to change, correct?", "yes but bump it to {amount}, and [is there a fee|?commission]"]
  - ["[How much are you changing|?amount]?", "hang on, still counting"]
  - ["Anything else?", "the market stalls over there only take {to_currency} so that's what I'm after"]
  - ["Most people going there take {to_currency}.", "[go on then|+to_currency], I'll hand over {from_currency}"]
  - ["Notes only, we can't take coins.", "fine. I'm trying to offload {from_currency} btw"]
- name: FxRateLock
  description: "Hold a cash exchange rate for a period"
  intents:
  - name: LockRate
    description: "Fix a rate for a window of dates"
    transactional: true
    required: [SellCcy, BuyCcy, ValidUntil]
    optional: [ValidFrom, MinSpend, MaxSpend]
    say: ["can I lock in a rate", "freeze the rate on buying {BuyCcy} until {ValidUntil}", "I'd like a guaranteed rate for selling my {SellCcy}"]
    offer: ["Would you like to lock this rate?"]
  - name: ReleaseLock
    description: "Give up a held rate"
    transactional: true
    required: [LockRef]
    say: ["release my rate lock", "drop lock {LockRef}, I don't need it"]
    offer: ["Shall I release the lock?"]
  slots:
  - name: SellCcy
    description: "What you give us"
    kind: item
    values: ["Thai baht", "zloty", "Mexican pesos", "rand", "dirhams", "Turkish lira", "Canadian dollars", "forints", "Korean won", "naira", "Danish kroner", "euros"]
    noun: ["currency sold", "source currency"]
    ask: ["What are you selling?", "Converting from what?"]
    say: ["I came home with {SellCcy}", "I'd be cashing in {SellCcy}"]
    part: ["from {SellCcy}"]
  - name: BuyCcy
    description: "What you get back"
    kind: item
    values: ["Thai baht", "zloty", "Mexican pesos", "rand", "dirhams", "Turkish lira", "Canadian dollars", "forints", "Korean won", "naira", "Danish kroner", "euros"]
    noun: ["currency bought", "target currency"]
    ask: ["What are you buying?", "Converting to what?"]
    say: ["I'll be needing {BuyCcy}", "pay me out in {BuyCcy}"]
    part: ["to {BuyCcy}"]
  - name: ValidUntil
    description: "Last day the held rate can be used"
    kind: date.end
    noun: ["expiry date", "last day"]
    ask: ["When should the hold expire?", "Held until when?"]
    say: ["let it lapse {ValidUntil}", "keep it open through {ValidUntil}"]
    part: ["until {ValidUntil}"]
  - name: ValidFrom
    description: "First day the held rate can be used"
    kind: date.start
    noun: ["start date", "first day"]
    ask: ["When should the hold begin?", "Effective when?"]
    say: ["have it kick in {ValidFrom}", "activate it {ValidFrom}"]
    part: ["starting {ValidFrom}"]
    any: ["it can start whenever"]
  - name: MinSpend
    description: "The least the customer commits to exchanging"
    kind: money
    noun: ["minimum", "lower limit"]
    ask: ["What's the least you'll exchange?", "Minimum?"]
    say: ["I'll do at least {MinSpend}", "it won't be under {MinSpend}"]
    part: ["{MinSpend} or more"]
  - name: MaxSpend
    description: "The most the customer might exchange"
    kind: money
    noun: ["maximum", "upper limit"]
    ask: ["What's the most you might exchange?", "Maximum?"]
    say: ["{MaxSpend} tops", "I can't go past {MaxSpend}"]
    part: ["up to {MaxSpend}"]
    any: ["any upper limit is ok"]
  - name: LockRef
    kind: code
    noun: ["lock reference", "reference"]
    ask: ["Lock reference?", "What's the code on your slip?"]
    say: ["slip says {LockRef}", "ref {LockRef}"]
    part: ["reference {LockRef}"]
  exchanges:
  - ["", "markets are all over the place, lock me a rate for getting {BuyCcy} with {SellCcy}", LockRate]
  - ["", "Kindly fix the rate till {ValidUntil}, with effect from {ValidFrom}.", LockRate]
  - ["[Held until when|?ValidUntil]?", "{ValidUntil}"]
  - ["[Effective when|?ValidFrom]?", "{ValidFrom} I guess"]
  - ["Holds cost 1% and last up to 90 days. [When should yours begin|?ValidFrom]?", "all I care about is that it's still good {ValidUntil}, it can run out that night"]
  - ["[Minimum|?MinSpend]?", "{MinSpend}"]
  - ["[And the most you'd exchange|?MaxSpend]?", "oh, {MaxSpend}"]
  - ["[What's the least you'll exchange|?MinSpend]?", "dunno, but def no more than {MaxSpend}"]
  - ["Roughly what size of deal?", "ceiling {MaxSpend}, floor {MinSpend}"]
  - ["I've capped it at {old:MaxSpend}.", "[remove the cap|-MaxSpend]. you can count on {MinSpend} at the very least"]
  - ["[What are you selling|?SellCcy]?", "{SellCcy}, and turn them into {BuyCcy}"]
  - ["[Converting to what|?BuyCcy]?", "{BuyCcy}"]
  - ["You're giving us {old:SellCcy}?", "no sorry, my leftover cash is {SellCcy}"]
  - ["How can I help?", "trip's off 😞 cancel the hold, {LockRef}", ReleaseLock]
  - ["It could expire {ValidUntil}.", "[that works|+ValidUntil], [start it any day you like|*ValidFrom]"]
  - ["[What are you buying|?BuyCcy]?", "anything but {not:BuyCcy}, got plenty of those"]
