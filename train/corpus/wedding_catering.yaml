business: wedding catering
services:
- name: "Wedding Menus"
  description: "Reception catering packages"
  intents:
  - name: "Explore Menus"
    description: "Find a menu for a reception"
    transactional: false
    required: ["Service Style"]
    optional: ["Budget Per Head", "Dietary Needs"]
    offers: [Menu]
    say: ["we're getting married and need a caterer", "what menus do you do for {Service Style}?", "looking for wedding food at {Budget Per Head} a head", "any menus that cover {Dietary Needs} guests"]
    offer: ["Shall I suggest a menu?"]
  - name: "Book Catering"
    description: "Reserve the caterers for the day"
    transactional: true
    required: [Menu, "Wedding Date", "Day Guests"]
    optional: ["Evening Guests"]
    say: ["we'd like to book you", "reserve {Menu} for {Wedding Date}", "book catering for {Day Guests} guests", "let's confirm the food for {Wedding Date}"]
    offer: ["Shall I hold your date?"]
  slots:
  - name: "Service Style"
    description: "How the meal is served to guests."
    kind: category
    choices: {"Plated": ["a sit-down meal", "table service"], "Buffet": ["a buffet", "a help-yourself spread"], "Family Style": ["sharing platters", "big dishes to pass around"], "Canapes": ["canapés", "finger food"]}
    noun: ["service style", "meal format"]
    ask: ["How would you like it served?", "Plated, buffet or something else?"]
    say: ["we're picturing {Service Style}", "{Service Style} feels more us", "my fiancé wants {Service Style}"]
    part: ["as {Service Style}"]
  - name: "Budget Per Head"
    description: "The most the couple will spend on each guest."
    kind: money
    noun: ["budget per head", "per-person budget"]
    ask: ["What's your budget per head?", "How much per guest?"]
    say: ["{Budget Per Head} a head", "up to {Budget Per Head} each", "we've allowed {Budget Per Head} per person"]
    part: ["at {Budget Per Head} a head"]
    any: ["no fixed budget, show us anything"]
  - name: "Dietary Needs"
    description: "Diets the kitchen must cater for."
    kind: text
    list: true
    values: ["vegan", "halal", "gluten free", "kosher", "dairy-free", "pescatarian", "Jain", "low sodium"]
    noun: ["dietary needs", "diets"]
    ask: ["Any dietary needs?", "Which diets should we cover?"]
    say: ["some guests are {Dietary Needs}", "we need {Dietary Needs} and {also:Dietary Needs} options", "my side is mostly {Dietary Needs}"]
    part: ["with {Dietary Needs} options"]
    any: ["any diet mix is fine"]
  - name: Menu
    description: "The name of the set menu."
    kind: item
    values: ["Tuscan Feast", "Garden Party", "Highland Banquet", "Spice Route", "Smokehouse", "Coastal Catch", "Harvest Table", "Midsummer"]
    noun: ["menu", "package"]
    ask: ["Which menu?", "Which package did you like?"]
    say: ["the {Menu} menu", "we loved {Menu}", "{Menu} it is"]
    part: ["with the {Menu} menu"]
    tell: ["Our {Menu} menu would suit."]
  - name: "Wedding Date"
    description: "The date of the reception."
    kind: date
    noun: ["wedding date", "big day"]
    ask: ["When's the wedding?", "What's the date?"]
    say: ["we're marrying {Wedding Date}", "the big day is {Wedding Date}", "it's {Wedding Date}"]
    part: ["for {Wedding Date}"]
  - name: "Day Guests"
    description: "Guests at the main meal."
    kind: people
    values: ["40", "65", "eighty", "100", "120", "fifty-five", "90", "150"]
    noun: ["day guest count", "number for the meal"]
    ask: ["How many for the main meal?", "How many day guests?"]
    say: ["{Day Guests} for the meal", "{Day Guests} during the day", "we're seating {Day Guests}"]
    part: ["for {Day Guests} day guests"]
  - name: "Evening Guests"
    description: "Guests at the evening party."
    kind: count
    values: ["30", "75", "110", "140", "two hundred", "180", "sixty", "95"]
    noun: ["evening guest count", "evening numbers"]
    ask: ["How many in the evening?", "And evening guests?"]
    say: ["{Evening Guests} in the evening", "the night do is {Evening Guests}", "{Evening Guests} for the party after"]
    part: ["and {Evening Guests} at night"]
    any: ["evening numbers are flexible"]
  - name: Deposit
    description: "The sum due on booking."
    kind: money
    noun: ["deposit", "down payment"]
    query: ["what's the deposit?", "how much to secure it"]
    tell: ["The deposit is {Deposit}."]
  exchanges:
  - ["", "just got engaged!!! 💍 thinking {Service Style}, about {Budget Per Head} pp, with {Dietary Needs} and {also:Dietary Needs} choices", "Explore Menus"]
  - ["Couples adore our {Menu} menu: 3 courses, all sourced within 30 miles.", "[we'll have it|+Menu]. {Wedding Date}, {Evening Guests} evening and {Day Guests} daytime", "Book Catering"]
  - ["I have {old:Day Guests} for the meal.", "my mother has been at the list again. {Day Guests}"]
  - ["[How would you like it served|?Service Style]?", "definitely not {not:Service Style}"]
  - ["[When's the wedding|?Wedding Date]?", "registry office is {old:Wedding Date} but the reception you'd cater is {Wedding Date}"]
  - ["Anything else?", "[leave evening numbers blank|-Evening Guests] for now. [deposit|?Deposit]?"]
- name: mobile_bar
  description: "Staffed bar hire"
  intents:
  - name: hire_bar
    description: "Book the bar for a reception"
    transactional: true
    required: [event_date, site, opens, closes]
    optional: [dry, signature_drink]
    say: ["we need a bar too", "can you run a bar at {site} {event_date}", "bar from {opens} to {closes} please", "I'd like to hire the cocktail van"]
    offer: ["Would you like a bar?"]
  slots:
  - name: event_date
    description: "date"
    kind: date
    noun: ["date", "day"]
    ask: ["What date?", "When is it?"]
    say: ["it's {event_date}", "we need you {event_date}", "reception is {event_date}"]
    part: ["{event_date}"]
  - name: site
    description: "reception venue"
    kind: venue
    values: ["Oakley Barn", "The Old Rectory", "Willow Creek Ranch", "Thornton Hall", "the village hall", "Pier 12", "Rosewood Vineyard", "The Glasshouse"]
    noun: ["venue", "site"]
    ask: ["Where's the reception?", "Which venue?"]
    say: ["we're at {site}", "it's being held at {site}", "venue is {site}"]
    part: ["at {site}"]
  - name: opens
    description: "first drinks"
    kind: time.start
    noun: ["opening time", "start"]
    ask: ["When should the bar open?", "First drinks at?"]
    say: ["open at {opens}", "start pouring at {opens}", "drinks from {opens}"]
    part: ["from {opens}"]
  - name: closes
    description: "last orders"
    kind: time.end
    noun: ["closing time", "last orders"]
    ask: ["When should it close?", "Last orders at?"]
    say: ["close at {closes}", "last call {closes}", "we have to stop by {closes}"]
    part: ["until {closes}"]
  - name: dry
    description: "no alcohol served"
    kind: boolean
    noun: ["alcohol-free option", "dry bar"]
    ask: ["Is it alcohol-free?", "Should it be a dry bar?"]
    yes: ["no alcohol at all", "mocktails and soft drinks only", "it's a dry wedding"]
    no: ["we definitely want booze", "beer, wine, the lot", "full bar with spirits"]
    part: ["[alcohol-free|dry=True]", "[with alcohol|dry=False]"]
    any: ["with or without alcohol, we're easy"]
  - name: signature_drink
    description: "featured drink"
    kind: item
    values: ["mojito", "elderflower fizz", "espresso martini", "Pimm's", "paloma", "mango cooler", "Moscow mule", "French 75"]
    noun: ["signature drink", "house cocktail"]
    ask: ["Any signature drink?", "What should we feature?"]
    say: ["feature the {signature_drink}", "our drink is {signature_drink}", "{signature_drink} as the special"]
    part: ["serving {signature_drink}"]
    any: ["bartender's choice"]
  - name: staff
    description: "bartenders supplied"
    kind: count
    noun: ["number of bartenders", "staff"]
    query: ["how many staff come?", "how many bartenders do we get"]
    tell: ["We send {staff} staff."]
  exchanges:
  - ["", "ceremony's at 1 so bar {opens} til {closes}, {site}, and lots of {signature_drink}", hire_bar]
  - ["[What date|?event_date]?", "[the wedding day|^event_date], silly"]
  - ["That venue's licence means we'd close at {closes}.", "[ah ok that's fine|+closes]"]
  - ["Opening at {old:opens}.", "push it to {opens}, speeches will overrun"]
  - ["[Is it alcohol-free|?dry]?", "[haha no|dry=False], you haven't met my uncles"]
  - ["[Any signature drink|?signature_drink]?", "{signature_drink} or {also:signature_drink}, can't decide"]
- name: TastingSessions
  description: "Try the food before committing"
  intents:
  - name: ScheduleTasting
    description: "Books a tasting at the kitchen."
    transactional: true
    required: [menuToTaste, tastingDate, hostName]
    optional: [partnerName, email]
    say: ["can we try the food first?", "book a tasting of {menuToTaste}", "we'd like to come and sample things {tastingDate}", "tasting for me, {hostName}, and {partnerName}"]
    offer: ["Would you like a tasting?"]
  slots:
  - name: menuToTaste
    description: "Menu to be sampled, e.g. \"Harvest Table\"."
    kind: item
    values: ["Tuscan Feast", "Garden Party", "Spice Route", "Smokehouse", "Harvest Table", "Winter Warmer", "Street Food", "Mezze"]
    noun: ["menu", "sample menu"]
    ask: ["Which menu would you like to taste?", "What shall we cook?"]
    say: ["we want to try {menuToTaste}", "the {menuToTaste} dishes", "{menuToTaste} please"]
    part: ["of {menuToTaste}"]
  - name: tastingDate
    description: "Date of the tasting (not the wedding)."
    kind: date
    noun: ["tasting date", "day"]
    ask: ["When can you come?", "Which day for the tasting?"]
    say: ["we can come {tastingDate}", "{tastingDate} we're both off", "try {tastingDate}"]
    part: ["{tastingDate}"]
  - name: hostName
    description: "Person making the booking."
    kind: person
    noun: ["your name", "booking name"]
    ask: ["Your name?", "Who's booking?"]
    say: ["I'm {hostName}", "under {hostName}", "this is {hostName}"]
    part: ["under {hostName}"]
  - name: partnerName
    description: "Person coming along."
    kind: person.other
    noun: ["companion's name", "partner"]
    ask: ["Who's coming with you?", "Your partner's name?"]
    say: ["I'm bringing {partnerName}", "my fiancée is {partnerName}", "{partnerName} will join me"]
    part: ["along with {partnerName}"]
    any: ["guest's name doesn't matter"]
  - name: email
    description: "Address for the confirmation."
    kind: email
    noun: ["email", "email address"]
    ask: ["Where do I send the confirmation?", "Your email?"]
    say: ["send it to {email}", "our wedding inbox is {email}", "{email}"]
    part: ["confirm to {email}"]
    any: ["either email on file"]
  - name: chef
    description: "Chef hosting."
    kind: person.other
    noun: ["chef", "cook"]
    query: ["who's the chef?", "who'll be cooking"]
    tell: ["{chef} will cook for you."]
  exchanges:
  - ["", "{partnerName} and I would love to taste {menuToTaste} {tastingDate}. Regards, {hostName} ({email})", ScheduleTasting]
  - ["[Which menu|?menuToTaste]?", "[the one we picked|^menuToTaste]"]
  - ["[When can you come|?tastingDate]?", "wedding's {old:tastingDate} so before that, {tastingDate}?"]
  - ["Our next open kitchen is {tastingDate}.", "[count us in|+tastingDate]"]
  - ["You're bringing {old:partnerName}.", "he's on shift, so {partnerName} is coming instead"]
  - ["[Your email|?email]?", "should we eat beforehand or is it a full meal"]
links:
- "Wedding Menus.Wedding Date -> mobile_bar.event_date"
- "mobile_bar.event_date -> Wedding Menus.Wedding Date"
- "Wedding Menus.Menu -> TastingSessions.menuToTaste"
