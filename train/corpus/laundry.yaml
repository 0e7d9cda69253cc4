business: laundry
services:
- name: WashFold
  description: "Wash-and-fold with home pickup"
  intents:
  - name: schedulePickup
    description: "Arrange for laundry to be collected and returned"
    transactional: true
    required: [addr, pickupAt, bags]
    optional: [returnAt, washTemp, noSoftener]
    say: ["I need my laundry done", "can you grab {bags} bags from {addr}", "washing machine died, come get my washing at {pickupAt}", "set up a wash and fold"]
    offer: ["Shall I send the driver?"]
  slots:
  - name: addr
    description: "Street address for pickup and return"
    kind: address
    noun: ["address", "street address"]
    ask: ["Where do we collect?", "What's your address?"]
    say: ["I'm at {addr}", "come to {addr}", "{addr}, side door"]
    part: ["from {addr}"]
  - name: pickupAt
    description: "Time the driver collects"
    kind: time.start
    noun: ["pickup time", "collection time"]
    ask: ["What time should we collect?", "When will the bags be ready?"]
    say: ["collect at {pickupAt}", "bags will be out by {pickupAt}", "swing by for them at {pickupAt}"]
    part: ["collected at {pickupAt}"]
  - name: returnAt
    description: "Time clean laundry is brought back"
    kind: time.end
    noun: ["return time", "drop-back time"]
    ask: ["What time do you want it back?", "When should we return it?"]
    say: ["bring it back at {returnAt}", "I need it returned by {returnAt}", "drop it home {returnAt}"]
    part: ["back by {returnAt}"]
    any: ["bring it back whenever", "return time doesn't matter"]
  - name: bags
    description: "Number of bags (approx. 6 kg each)"
    kind: count
    noun: ["number of bags", "bag count"]
    ask: ["How many bags?", "How much is there, in bags?"]
    say: ["{bags} bags", "about {bags} sacks", "I've filled {bags}"]
    part: ["{bags} bags in all"]
  - name: washTemp
    description: "One of cold, warm, hot"
    kind: category
    choices: {"cold": ["cold", "30 degrees", "the coolest setting"], "warm": ["warm", "40 degrees"], "hot": ["hot", "60 degrees", "a boil wash"]}
    noun: ["temperature", "wash setting"]
    ask: ["What temperature?", "How hot should we wash it?"]
    say: ["wash on {washTemp}", "{washTemp} for everything", "do it all on {washTemp}"]
    part: ["washed on {washTemp}"]
    any: ["whatever temp you normally use"]
  - name: noSoftener
    description: "If true, fabric softener is left out"
    kind: boolean
    noun: ["softener opt-out", "no-softener option"]
    ask: ["Should we leave out the softener?", "Skip fabric conditioner?"]
    yes: ["no softener please", "conditioner gives me a rash", "detergent only"]
    no: ["do use softener", "I love fabric conditioner, pile it in", "yes to softener"]
    part: ["[without softener|noSoftener=True]", "[with conditioner|noSoftener=False]"]
    any: ["softener's up to you"]
  - name: pricePerBag
    description: "Charge for each bag"
    kind: money
    noun: ["price per bag", "rate"]
    query: ["how much a bag?", "what's your rate"]
    tell: ["It's {pricePerBag} a bag."]
  exchanges:
  - ["", "back from 2 weeks camping 🤢 {bags} bags at {addr}. get them at {pickupAt}, back by {returnAt}, wash on {washTemp}", schedulePickup]
  - ["[Should we leave out the softener|?noSoftener]?", "[yes|noSoftener=True], baby has eczema"]
  - ["The driver can be there at {pickupAt}.", "[ok|+pickupAt] and return at {returnAt} pls"]
  - ["Pickup is at {old:pickupAt}.", "I've a call at 11 that'll overrun, say {pickupAt}"]
  - ["[What temperature|?washTemp]?", "not {not:washTemp}, last time it went wrong"]
  - ["Anything else?", "[never mind the return time|-returnAt], the concierge can take it"]
- name: "Launderette Locator"
  description: "Self-service launderettes and machine reservations"
  intents:
  - name: "Find Launderette"
    description: "Find a coin laundry nearby"
    transactional: false
    required: ["Postal Code"]
    optional: ["Machine Size"]
    offers: ["Shop Name"]
    say: ["where's the nearest launderette", "any laundromats around {Postal Code}?", "need somewhere with a {Machine Size} washer", "find me a coin laundry near {Postal Code} with {Machine Size} machines"]
    offer: ["Shall I find a launderette?"]
  - name: "Hold Machine"
    description: "Reserve a washer"
    transactional: true
    required: ["Shop Name", "Start Time"]
    optional: [Loads]
    say: ["hold a washer for me", "reserve a machine at {Shop Name} for {Start Time}", "I want to bag a machine for {Loads} loads", "can I reserve one?"]
    offer: ["Shall I hold a machine?"]
  slots:
  - name: "Postal Code"
    description: "Area to search"
    kind: postcode
    noun: ["postcode", "zip"]
    ask: ["What's your postcode?", "Which zip code?"]
    say: ["I'm in {Postal Code}", "near {Postal Code}", "zip is {Postal Code}"]
    part: ["around {Postal Code}"]
  - name: "Machine Size"
    description: "Drum capacity"
    kind: category
    choices: {"Standard": ["regular", "normal size"], "Large": ["large", "family size"], "Extra Large": ["duvet size", "jumbo", "extra large"]}
    noun: ["machine size", "drum size"]
    ask: ["What size machine?", "How big a drum?"]
    say: ["a {Machine Size} one", "I need the {Machine Size} drum", "{Machine Size} should do"]
    part: ["with {Machine Size} machines"]
    any: ["any size", "drum size isn't important"]
  - name: "Shop Name"
    description: "Name of the launderette"
    kind: venue
    values: ["Suds City", "The Wash House", "Spin Cycle", "Bubbles on Main", "Lost Sock Laundry", "Clean Machine", "Tumble Inn", "Soap Opera"]
    noun: ["launderette", "shop"]
    ask: ["Which launderette?", "Where do you want to go?"]
    say: ["{Shop Name} please", "I usually use {Shop Name}", "the one called {Shop Name}"]
    part: ["at {Shop Name}"]
    tell: ["{Shop Name} is closest."]
  - name: "Start Time"
    description: "When the hold begins"
    kind: time.start
    noun: ["start time", "time"]
    ask: ["From what time?", "When will you get there?"]
    say: ["I'll be in at {Start Time}", "from {Start Time}", "start me at {Start Time}"]
    part: ["starting {Start Time}"]
  - name: Loads
    kind: count
    range: [1, 5]
    noun: ["number of loads", "load count"]
    ask: ["How many loads?", "How many washes?"]
    say: ["{Loads} loads", "[a single wash|Loads=1]", "got {Loads} lots to do"]
    part: ["for {Loads} loads"]
    any: ["however many loads you can fit in"]
  - name: "Closing Time"
    description: "When the doors are locked"
    kind: time.end
    noun: ["closing time", "last entry"]
    query: ["when do they shut?", "how late is it open"]
    tell: ["It closes at {Closing Time}."]
  exchanges:
  - ["", "cat threw up on the duvet. laundromat near {Postal Code}, {Machine Size} drum", "Find Launderette"]
  - ["{Shop Name} is 5 minutes' walk and takes cards.", "[great|+Shop Name] hold me one at {Start Time}", "Hold Machine"]
  - ["There's {old:Shop Name}.", "anywhere other than {not:Shop Name}, their dryers ate my coins"]
  - ["[When will you get there|?Start Time]?", "depends, [when do they close|?Closing Time]"]
  - ["Held for {old:Loads} loads.", "{Loads} actually, found more towels"]
  - ["[What size machine|?Machine Size]?", "{Machine Size} or {also:Machine Size}, either's ok"]
links:
- "WashFold.bags -> Launderette Locator.Loads"
