business: salad bar
services:
- name: buildABowl
  description: "Made-to-order salads for pickup"
  intents:
  - name: orderBowl
    description: "Order a salad"
    transactional: true
    required: [base, protein, bowlSize]
    optional: [croutons, dressingOnSide, noNuts, pickupAt]
    say: ["can I get a salad", "{bowlSize} bowl with {protein} please", "I'd like a salad on {base}"]
    offer: ["Want me to start a bowl?"]
  slots:
  - name: base
    description: "Leaves or grain at the bottom of the bowl"
    kind: category
    choices: {"romaine": ["romaine", "cos lettuce"], "kale": ["kale"], "arugula": ["arugula", "rocket"], "spinach": ["spinach", "palak"], "quinoa": ["quinoa"]}
    noun: ["base", "greens"]
    ask: ["Which base?", "What shall we build it on?"]
    say: ["start with {base}", "{base} underneath"]
    part: ["on {base}"]
    any: ["whichever base is freshest"]
  - name: protein
    description: "Main topping"
    kind: category
    choices: {"chicken": ["chicken", "grilled chicken breast"], "tofu": ["tofu", "bean curd"], "shrimp": ["shrimp", "prawns"], "egg": ["egg", "a couple of hard-boileds"], "steak": ["steak", "beef"], "chickpeas": ["chickpeas", "garbanzos", "chana"]}
    noun: ["protein", "topping"]
    ask: ["Which protein?", "What's going on top?"]
    say: ["top it with {protein}", "I'll have {protein}"]
    part: ["with {protein}"]
  - name: bowlSize
    kind: category
    choices: {"S": ["small", "little"], "M": ["medium", "regular"], "L": ["large", "big"]}
    noun: ["size", "bowl size"]
    ask: ["What size?", "Small, medium or large?"]
    say: ["a {bowlSize} one", "make it a {bowlSize} bowl"]
    part: ["in a {bowlSize} bowl"]
  - name: croutons
    kind: boolean
    noun: ["croutons", "bread cubes"]
    ask: ["Croutons?", "Want croutons on it?"]
    yes: ["pile on the croutons", "I love the crunchy bread bits, add those"]
    no: ["hold the croutons", "I'm off bread so none of that on top"]
    part: ["[with croutons|croutons=True]", "[sans croutons|croutons=False]"]
    any: ["croutons or not, I'm easy"]
  - name: dressingOnSide
    description: "Dressing comes in a separate pot rather than mixed in"
    kind: boolean
    noun: ["dressing on the side", "separate dressing"]
    ask: ["Dressing on the side?", "Shall I keep the dressing separate?"]
    yes: ["I'll pour the dressing myself", "dressing on the side"]
    no: ["toss the dressing through", "dress it for me"]
    part: ["[dressing separate|dressingOnSide=True]", "[already dressed|dressingOnSide=False]"]
  - name: noNuts
    description: "Leave out all nuts"
    kind: boolean
    noun: ["nut-free option", "nut-free prep"]
    ask: ["Should it be nut free?", "Shall I leave the nuts out?"]
    yes: ["I'm allergic to walnuts and almonds", "no nuts whatsoever"]
    no: ["keep the nuts in", "I do want the almonds"]
    part: ["[without nuts|noNuts=True]", "[with nuts|noNuts=False]"]
  - name: pickupAt
    description: "Time of collection"
    kind: time
    noun: ["pickup time", "collection time"]
    ask: ["When will you pick up?", "For what time?"]
    say: ["I'll swing by at {pickupAt}", "have it ready for {pickupAt}"]
    part: ["for {pickupAt}"]
  - name: kcal
    description: "Energy in the bowl"
    kind: measure
    values: ["420 calories", "610 kcal", "350 cals", "780 calories", "295 kcal", "540 calories"]
    noun: ["calories", "calorie count"]
    query: ["how many calories is that?", "what's the calorie count"]
    tell: ["That's {kcal}."]
  exchanges:
  - ["", "{bowlSize} {base} w {protein}, [croutons|croutons=True] but [no nuts|noNuts=True], [dressing on side|dressingOnSide=True] thx", orderBowl]
  - ["[Nuts on top|?noNuts]?", "[ooh yes|noNuts=False]"]
  - ["[Would you like walnuts in it|?noNuts]?", "[no!! they could kill me|noNuts=True]"]
  - ["[Tossed or on the side|?dressingOnSide]?", "[tossed|dressingOnSide=False]"]
  - ["Our croutons are baked at 7 every morning. [Some for you|?croutons]?", "[twist my arm|croutons=True]"]
  - ["[Croutons|?croutons]?", "[I'd better not|croutons=False]. [how many calories am I at|?kcal]?"]
  - ["[Size|?bowlSize]?", "[biggest you do, I skipped breakfast|bowlSize=L]"]
  - ["Anything else?", "[are there nuts in that|?noNuts]"]
  - ["[Which base|?base]?", "[dealer's choice|*base], but {protein} on top"]
  - ["A {old:bowlSize} bowl with {old:protein}.", "Right size, wrong topping. I said {protein}."]
  - ["[Pickup time|?pickupAt]?", "{pickupAt}, [I won't eat it till later so don't let the dressing touch it|dressingOnSide=True]"]
  - ["[Protein|?protein]?", "umm still reading the menu"]
  - ["It'll be ready at {old:pickupAt}.", "[scratch the time|-pickupAt], my meeting's overrunning"]
  - ["Can I suggest {base}?", "[sounds good|+base]. [neither nuts|noNuts=True] [nor croutons|croutons=False]"]
  - ["[Dressing on the side|?dressingOnSide]?", "[however it normally comes|*dressingOnSide]"]
- name: OFFICE_SALAD_DROP
  description: "Trays of salad delivered to workplaces"
  intents:
  - name: SET_UP_DROP
    description: "Arrange salad deliveries for a team"
    transactional: true
    required: [HEADCOUNT, OFFICE_ADDR, FREQ]
    optional: [DIET, CUTLERY, IS_INDIVIDUALLY_BOXED]
    say: ["I'd like salads delivered to our office", "lunch for {HEADCOUNT} staff {FREQ} please"]
    offer: ["Shall I set up an office drop?"]
  slots:
  - name: HEADCOUNT
    description: "People eating"
    kind: people
    values: ["12", "eight", "25", "forty", "16", "six", "30", "fifteen", "22", "ten"]
    noun: ["headcount", "number of people"]
    ask: ["How many are eating?", "Headcount?"]
    say: ["there's {HEADCOUNT} of us", "{HEADCOUNT} people"]
    part: ["for {HEADCOUNT} people"]
  - name: OFFICE_ADDR
    description: "Where to deliver"
    kind: address.destination
    noun: ["office address", "address"]
    ask: ["Where's the office?", "Delivery address?"]
    say: ["we're based at {OFFICE_ADDR}", "reception, {OFFICE_ADDR}"]
    part: ["to {OFFICE_ADDR}"]
  - name: FREQ
    description: "How often the delivery repeats"
    kind: category
    choices: {"ONCE": ["just the once", "as a one-off"], "DAILY": ["daily", "every working day"], "WEEKLY": ["weekly", "once a week"], "MONTHLY": ["monthly", "every month"]}
    noun: ["frequency", "schedule"]
    ask: ["How often?", "How frequently should we come?"]
    say: ["deliver {FREQ}", "we'd want it {FREQ}"]
    part: ["delivered {FREQ}"]
  - name: DIET
    description: "Menu: VG vegan, V vegetarian, GF gluten free, OMNI includes meat"
    kind: category
    choices: {"VG": ["vegan", "fully plant based"], "V": ["vegetarian", "veggie"], "GF": ["gluten free", "coeliac safe"], "OMNI": ["meaty", "non-veg"]}
    noun: ["menu", "diet"]
    ask: ["Which menu?", "Any particular diet?"]
    say: ["the {DIET} menu", "make it all {DIET}"]
    part: ["from the {DIET} menu"]
    any: ["this lot will eat anything"]
  - name: CUTLERY
    description: "Whether forks are included"
    kind: boolean
    noun: ["cutlery", "utensils"]
    ask: ["Need cutlery?", "Shall we include forks?"]
    yes: ["we've nothing to eat with here", "send forks"]
    no: ["our kitchen has plenty of forks", "no disposable cutlery"]
    part: ["[with utensils|CUTLERY=True]", "[without forks|CUTLERY=False]"]
  - name: IS_INDIVIDUALLY_BOXED
    description: "One box per person instead of sharing platters"
    kind: boolean
    noun: ["individual boxes", "individual packing"]
    ask: ["Individually boxed?", "Should each person get a box?"]
    yes: ["everyone needs their own box", "pack them separately"]
    no: ["big platters, we'll help ourselves", "no individual boxes"]
    part: ["[boxed per person|IS_INDIVIDUALLY_BOXED=True]", "[buffet style|IS_INDIVIDUALLY_BOXED=False]"]
    any: ["boxes or platters, either works"]
  exchanges:
  - ["", "Hi, we'd like salads {FREQ} for {HEADCOUNT}. [Separate boxes|IS_INDIVIDUALLY_BOXED=True], though [we don't need cutlery|CUTLERY=False].", SET_UP_DROP]
  - ["[Boxes or platters|?IS_INDIVIDUALLY_BOXED]?", "[second one|IS_INDIVIDUALLY_BOXED=False]"]
  - ["[Do you have your own forks|?CUTLERY]?", "[we do|CUTLERY=False]"]
  - ["Wooden cutlery is free on orders over £50. [Include it|?CUTLERY]?", "[by all means|CUTLERY=True]"]
  - ["[Which menu|?DIET]?", "[nothing from an animal, not even honey|DIET=VG]"]
  - ["[How often|?FREQ]?", "[monday through friday|FREQ=DAILY]"]
  - ["That's set up.", "[do forks come with it|?CUTLERY]? boss is asking"]
  - ["[Headcount|?HEADCOUNT]?", "waiting on replies, but [wheat is out for all of them|DIET=GF]"]
  - ["{old:HEADCOUNT} people, {old:FREQ}?", "yes, only we are now {HEADCOUNT}"]
  - ["[One box each|?IS_INDIVIDUALLY_BOXED]?", "[not necessary|IS_INDIVIDUALLY_BOXED=False], [forks are necessary|CUTLERY=True]"]
  - ["[Any diet|?DIET]?", "[no preference at all|*DIET]"]
  - ["I have the {old:DIET} menu.", "[clear that|-DIET], I'll run a poll"]
  - ["[Address|?OFFICE_ADDR]?", "do your drivers come upstairs?"]
  - ["Most teams have it {FREQ}.", "[same for us then|+FREQ], to {OFFICE_ADDR}"]
