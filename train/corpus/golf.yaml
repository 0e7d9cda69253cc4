business: golf tee times
services:
- name: TeeSheet
  description: "Tee time search and booking"
  intents:
  - name: findTeeTime
    description: "Look for open tee times"
    transactional: false
    required: [playDate, golfers]
    optional: [holes, course]
    offers: [teeOff, greenFee]
    say: ["any tee times {playDate}?", "{golfers} of us fancy a round", "want to play {holes} at {course}", "looking to get some golf in"]
    offer: ["Shall I check the tee sheet?"]
  - name: bookTeeTime
    description: "Confirm a tee time"
    transactional: true
    required: [teeOff, playDate, golfers]
    optional: [buggies]
    say: ["book that tee time", "put us down for {teeOff}", "reserve {teeOff} {playDate} for {golfers}", "lock in the round with {buggies} carts"]
    offer: ["Shall I book it?"]
  slots:
  - name: playDate
    description: "Day of play"
    kind: date
    noun: ["day", "date"]
    ask: ["Which day?", "When are you playing?"]
    say: ["we're playing {playDate}", "{playDate} weather permitting", "{playDate}"]
    part: ["{playDate}"]
  - name: golfers
    description: "Players in the group"
    kind: people
    range: [1, 4]
    noun: ["number of players", "group size"]
    ask: ["How many players?", "How big's your group?"]
    say: ["{golfers} players", "[a fourball|golfers=4]", "[just me|golfers=1]", "[we're a threesome|golfers=3]"]
    part: ["for {golfers} golfers"]
  - name: holes
    description: "Length of round"
    kind: category
    choices: {"9": ["nine holes", "a quick nine", "a half round"], "18": ["18 holes", "a full round", "all eighteen"]}
    noun: ["round length", "number of holes"]
    ask: ["Nine or eighteen?", "How many holes?"]
    say: ["{holes}", "we'll play {holes}", "only time for {holes}"]
    part: ["for {holes}"]
    any: ["nine or eighteen, either"]
  - name: course
    description: "Course name"
    kind: venue
    values: ["the Old Course", "Heron Lakes", "Pine Ridge", "the Links", "Badger's Run", "Cedar Hollow", "Championship", "Sandy Point"]
    noun: ["course", "layout"]
    ask: ["Which course?", "Where do you want to play?"]
    say: ["we like {course}", "{course} if it's open", "put us on {course}"]
    part: ["at {course}"]
    any: ["any course"]
  - name: teeOff
    description: "Time on the first tee"
    kind: time.start
    noun: ["tee time", "start time"]
    ask: ["What time?", "When do you want to tee off?"]
    say: ["tee off at {teeOff}", "the {teeOff} slot", "go out at {teeOff}"]
    part: ["at {teeOff}"]
    tell: ["There's a slot at {teeOff}."]
  - name: buggies
    description: "Carts to reserve"
    kind: count
    range: [0, 3]
    noun: ["number of buggies", "carts"]
    ask: ["How many buggies?", "Any carts?"]
    say: ["{buggies} buggies", "[we'll walk|buggies=0]", "we need {buggies} carts"]
    part: ["with {buggies} buggies"]
    any: ["however many carts you've got"]
  - name: greenFee
    description: "Price per player"
    kind: money
    noun: ["green fee", "price"]
    query: ["what's the green fee?", "how much each"]
    tell: ["The green fee is {greenFee}."]
  exchanges:
  - ["", "{golfers} of us, handicaps 12 to 24, after {holes} at {course} {playDate} ⛳", findTeeTime]
  - ["There's a society out first thing, but I have {teeOff}.", "[that works|+teeOff], book it with {buggies} buggies", bookTeeTime]
  - ["Booked for {old:golfers}.", "numbers changed, we're {golfers}"]
  - ["[Which course|?course]?", "not {not:course}, greens have just been sanded"]
  - ["[Any carts|?buggies]?", "[no thanks, we'll carry|buggies=0]. [price|?greenFee]?"]
  - ["I have {old:teeOff}.", "could we do {teeOff} or {also:teeOff}"]
- name: pro_shop_hire
  description: "Club hire from the pro shop"
  intents:
  - name: hire_clubs
    transactional: true
    required: [date, sets, hand]
    optional: [shaft, name, add_ons]
    say: ["I need to hire clubs", "can I rent {sets} sets for {date}", "got any {hand} clubs to borrow?", "didn't bring my sticks, need a set with {shaft} shafts"]
    offer: ["Do you need hire clubs?"]
  slots:
  - name: date
    kind: date
    noun: ["hire date", "day"]
    ask: ["For which day?", "When do you need them?"]
    say: ["for {date}", "need them {date}", "{date} only"]
    part: ["for {date}"]
  - name: sets
    description: "full bags"
    kind: count
    noun: ["number of sets", "sets"]
    ask: ["How many sets?", "How many bags?"]
    say: ["{sets} sets", "{sets} bags please", "we need {sets}"]
    part: ["{sets} sets"]
  - name: hand
    description: "dexterity"
    kind: category
    choices: {"RH": ["right-handed", "righty"], "LH": ["left-handed", "lefty", "southpaw"]}
    noun: ["hand", "handedness"]
    ask: ["Left or right-handed?", "Which way round do you play?"]
    say: ["I'm {hand}", "{hand} clubs", "I swing {hand}"]
    part: ["{hand}"]
  - name: shaft
    description: "flex"
    kind: category
    choices: {"stiff": ["stiff", "firm"], "regular": ["regular", "standard flex"], "senior": ["senior", "soft", "whippy"]}
    noun: ["shaft", "flex"]
    ask: ["Which flex?", "What shafts?"]
    say: ["{shaft} shafts", "I normally play {shaft}", "something {shaft}"]
    part: ["with {shaft} shafts"]
    any: ["any flex, I'm terrible anyway"]
  - name: name
    description: "bag tag"
    kind: person
    noun: ["name", "name for the tag"]
    ask: ["What name?", "Who's hiring?"]
    say: ["{name}", "name's {name}", "tag them {name}"]
    part: ["under {name}"]
    any: ["any name on the tag"]
  - name: add_ons
    description: "sundries"
    kind: item
    list: true
    values: ["a glove", "a dozen balls", "a push trolley", "a rangefinder", "tees", "an umbrella", "size 10 shoes", "a course guide"]
    noun: ["extras", "sundries"]
    ask: ["Anything else from the shop?", "Need any extras?"]
    say: ["add {add_ons}", "{add_ons} and {also:add_ons}", "I'll want {add_ons} too"]
    part: ["plus {add_ons}"]
    any: ["any extras you think"]
  - name: brand
    description: "make of clubs"
    kind: item
    values: ["Callaway", "Ping", "TaylorMade", "Titleist", "Cobra", "Mizuno", "Wilson", "Srixon"]
    noun: ["brand", "make"]
    query: ["what make are they?", "which brand"]
    tell: ["They're {brand}."]
  exchanges:
  - ["", "left my clubs in Denver. need {sets} sets, {hand}, {date}, plus {add_ons} and {also:add_ons}", hire_clubs]
  - ["[For which day|?date]?", "[when we're playing|^date]"]
  - ["If you drive it about 220 yards I'd go {shaft}.", "[you're the pro|+shaft]"]
  - ["[Left or right|?hand]?", "I write {old:hand} but play {hand}"]
  - ["Added {old:add_ons}.", "[bin the extras|-add_ons], found mine"]
  - ["[How many sets|?sets]?", "[what brand are they|?brand] first"]
links:
- "TeeSheet.playDate -> pro_shop_hire.date"
- "pro_shop_hire.date -> TeeSheet.playDate"
