business: house cleaning
services:
- name: "Regular Cleaning"
  description: "Find a domestic cleaner and set up recurring visits"
  intents:
  - name: "Find Cleaner"
    description: "Match with cleaners nearby"
    transactional: false
    required: ["Zip"]
    optional: ["Brings Supplies"]
    offers: ["Cleaner", "Hourly Rate"]
    say: ["I need a cleaner", "anyone cleaning around {Zip}?", "my place is a tip, find me help", "looking for a housekeeper in {Zip} [with their own products|Brings Supplies=True]"]
  - name: "Start Visits"
    description: "Begin a recurring clean"
    transactional: true
    required: ["Cleaner", "Frequency", "First Visit"]
    optional: ["Hours Per Visit"]
    say: ["set it up {Frequency}", "book {Cleaner} starting {First Visit}", "let's get regular visits going", "I'd like {Cleaner} {Frequency} for {Hours Per Visit}"]
    offer: ["Want to set up visits?"]
  slots:
  - name: "Zip"
    description: "Postal code of the home"
    kind: "postcode"
    noun: ["zip code", "postcode"]
    ask: ["What's your zip?", "Postcode?"]
    say: ["I'm in {Zip}", "zip is {Zip}", "{Zip} area"]
    part: ["in {Zip}"]
  - name: "Brings Supplies"
    description: "Cleaner provides products and vacuum"
    kind: "boolean"
    noun: ["supplies", "products"]
    ask: ["Should they bring supplies?", "Do you need them to provide products?"]
    yes: ["they'll need to bring everything", "I don't own a mop so they should bring one", "with their own kit please"]
    no: ["I have all the products", "they can use my stuff", "no need to bring anything"]
    part: ["[using my products|Brings Supplies=False]"]
    any: ["their products or mine, whatever"]
  - name: "Cleaner"
    description: "Name of the cleaner"
    kind: "person.other"
    noun: ["cleaner", "housekeeper"]
    ask: ["Who would you like?", "Which cleaner?"]
    say: ["I'd like {Cleaner}", "send {Cleaner}", "my neighbour swears by {Cleaner}, so them"]
    part: ["with {Cleaner}"]
    tell: ["{Cleaner} has openings.", "{Cleaner} works near you."]
  - name: "Frequency"
    description: "Interval between visits"
    kind: "category"
    choices: {"Weekly": ["every week", "once a week"], "Fortnightly": ["every other week", "every two weeks"], "Monthly": ["once a month", "every four weeks"], "Twice Weekly": ["twice a week", "two days a week"]}
    noun: ["frequency", "schedule"]
    ask: ["How often?", "How frequently should they come?"]
    say: ["{Frequency} is enough", "come {Frequency}", "I can afford {Frequency}"]
    part: ["coming {Frequency}"]
  - name: "First Visit"
    kind: "date.start"
    noun: ["first visit", "start date"]
    ask: ["When's the first visit?", "Starting when?"]
    say: ["first clean {First Visit}", "begin {First Visit}", "can they start {First Visit}"]
    part: ["starting {First Visit}"]
  - name: "Hours Per Visit"
    description: "Length of each clean"
    kind: "duration"
    values: ["two hours", "3 hours", "2.5 hrs", "four hours", "90 minutes", "half a day", "5 hrs", "an hour and a half"]
    noun: ["visit length", "hours"]
    ask: ["How long each time?", "How many hours?"]
    say: ["{Hours Per Visit} each time", "it takes about {Hours Per Visit}", "book {Hours Per Visit} a go"]
    part: ["for {Hours Per Visit}"]
    any: ["however long it takes"]
  - name: "Hourly Rate"
    kind: "money"
    values: ["£16", "$28", "£18.50", "$35"]
    noun: ["rate", "hourly rate"]
    query: ["what do they charge?", "how much per hour"]
    tell: ["The rate is {Hourly Rate} an hour."]
  exchanges:
  - ["", "3 kids 2 dogs 0 energy. cleaner needed, {Zip}", "Find Cleaner"]
  - ["{Cleaner} has been with us for 6 years and gets lovely reviews.", "[great, them|+Cleaner]. {Frequency} from {First Visit}", "Start Visits"]
  - ["I could send {old:Cleaner}.", "rather not have {not:Cleaner} again tbh"]
  - ["So {old:Frequency}.", "on reflection {Frequency}, but {Hours Per Visit}"]
  - ["[How many hours?|?Hours Per Visit]", "[leave that up to them|*Hours Per Visit]"]
  - ["[Starting when?|?First Visit]", "do i have to tidy before they come lol"]
- name: "deepClean"
  description: "one-off and end of tenancy cleans"
  intents:
  - name: "bookDeepClean"
    description: "book a team for a full clean"
    transactional: true
    required: ["postcode", "beds", "baths", "date"]
    optional: ["extras", "unfurnished"]
    say: ["need an end of tenancy clean", "deep clean for a {beds} bed {baths} bath", "can a team blitz the place {date}", "one-off clean in {postcode} please"]
    offer: ["Would a one-off deep clean help?"]
  slots:
  - name: "postcode"
    kind: "postcode"
    noun: ["postcode", "location"]
    ask: ["Postcode?", "Where's the property?"]
    say: ["it's in {postcode}", "{postcode} is the postcode", "flat's at {postcode}"]
    part: ["in {postcode}"]
  - name: "beds"
    description: "bedrooms"
    kind: "count"
    range: [1, 6]
    noun: ["bedrooms", "bedroom count"]
    ask: ["How many bedrooms?", "Number of bedrooms?"]
    say: ["{beds} bedrooms", "it's a {beds} bed", "bedrooms, {beds}"]
    part: ["with {beds} bedrooms"]
  - name: "baths"
    description: "bathrooms"
    kind: "count"
    range: [1, 4]
    noun: ["bathrooms", "bathroom count"]
    ask: ["How many bathrooms?", "And bathrooms?"]
    say: ["{baths} bathrooms", "{baths} counting the ensuite", "it has {baths} baths"]
    part: ["and {baths} bathrooms"]
  - name: "date"
    description: "day of clean"
    kind: "date"
    noun: ["date", "cleaning day"]
    ask: ["Which day?", "When?"]
    say: ["do it {date}", "{date} if you can", "the team can get in {date}"]
    part: ["on {date}"]
  - name: "extras"
    description: "add-ons"
    kind: "item"
    list: true
    values: ["oven", "fridge", "carpets", "inside windows", "balcony", "blinds", "garage", "grout"]
    noun: ["extras", "add-ons"]
    ask: ["Any extras?", "Anything needing special attention?"]
    say: ["do the {extras} too", "add {extras} and {also:extras}", "please include the {extras}"]
    part: ["plus the {extras}"]
  - name: "unfurnished"
    description: "no furniture in the property"
    kind: "boolean"
    noun: ["furniture", "empty status"]
    ask: ["Will it be empty?", "Is it unfurnished?"]
    yes: ["it'll be completely empty", "no furniture left", "we'll have cleared everything out"]
    no: ["furniture's staying", "it's fully furnished", "all our stuff is still in"]
    part: ["[empty of furniture|unfurnished=True]", "[furnished|unfurnished=False]"]
  - name: "crew"
    description: "cleaners sent"
    kind: "count"
    noun: ["crew size", "team"]
    query: ["how many people come?", "how big is the team"]
    tell: ["We send a team of {crew}."]
  exchanges:
  - ["", "want my £1400 deposit back!! {beds}bed {baths}bath {postcode}, {date}, {extras} + {also:extras}, [place will be bare|unfurnished=True]", "bookDeepClean"]
  - ["[Which day?|?date]", "inspection is {old:date} so {date}"]
  - ["Includes the {old:extras}.", "[no extras after all|-extras]"]
  - ["[How many bedrooms?|?beds]", "[3|beds=3], and [just the one|baths=1] bathroom"]
  - ["[Postcode?|?postcode]", "[same house|^postcode]"]
  - ["Most landlords check the {extras}. Add that?", "[ugh yes|+extras]"]
links:
- "Regular Cleaning.Zip -> deepClean.postcode"
- "deepClean.postcode -> Regular Cleaning.Zip"
