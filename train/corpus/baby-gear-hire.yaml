business: baby equipment hire
services:
- name: pram_library
  description: "Pushchairs lent to visiting families and new parents"
  intents:
  - {name: browse_prams, description: "Search available pushchairs", transactional: false, required: [age_band], optional: [twin, all_terrain], offers: [pram, per_day], say: ["what pushchairs do you have?", "I need a stroller for {age_band}", "we don't want to lug our buggy all that way", "the grandchildren are coming and we've nothing to push them in", "show me prams", "something on wheels for {age_band}?"], offer: ["Shall I see which pushchairs are in?"]}
  - {name: hire_pram, description: "Reserve a pushchair", transactional: true, required: [pram, first_day, days], optional: [parent], say: ["I'll hire that buggy", "reserve the {pram}", "can we have the {pram} for {days} days", "book a stroller from {first_day}", "hold a pram for {parent}", "we'd like to borrow it"], offer: ["Would you like to reserve it?"]}
  slots:
  - {name: age_band, description: "Age of the child", kind: category, choices: {newborn: ["a three week old", "a brand new baby", "a tiny one who has to lie flat"], infant: ["a nine month old", "a baby who's just sitting up", "a crawler"], toddler: ["a two year old", "a preschooler", "a little one who walks but tires"]}, noun: ["age", "age group"], ask: ["How old is the child?", "Who's riding in it?", "What stage are they at?"], say: ["it's for {age_band}", "we have {age_band}", "she's {age_band}", "suitable for {age_band}"], part: ["for {age_band}", "to suit {age_band}"]}
  - {name: twin, description: "Two seats", kind: boolean, noun: ["double buggy", "second seat"], ask: ["Do you need a double?", "Is it for two?", "Need a second seat?"], yes: ["we have twins", "both of them need to ride", "a double", "two seats please"], no: ["just the one child", "a single", "her brother walks so one seat", "doubles won't fit our door"], part: ["[with two seats|twin=True]", "[single seat|twin=False]"], any: ["single or double, either would do"], query: ["is that a double?"]}
  - {name: all_terrain, description: "Large wheels for rough ground", kind: boolean, noun: ["all-terrain wheels", "off-road ability"], ask: ["Do you need all-terrain wheels?", "Will you be going off the pavement?", "Any rough ground?"], yes: ["we'll be on the beach a lot", "it's all cobbles and mud here", "big chunky tyres please", "we do woodland walks"], no: ["pavements and shops only", "small city wheels", "not an off-roader, too bulky", "it'll never see mud"], part: ["[that handles trails|all_terrain=True]", "[just for town|all_terrain=False]"], any: ["any wheels"], query: ["would it cope off road?", "is it any good on sand"]}
  - {name: pram, description: "Model", kind: item, values: [Bugaboo Fox, Babyzen Yoyo, City Mini, Nipper Sport, UPPAbaby Vista, Silver Cross Reef, Joie Pact, Thule Glide, Maclaren Quest, Mountain Buggy Duet, Cybex Mios, Nuna Mixx], noun: ["pushchair", "model"], ask: ["Which pushchair?", "Which one do you like?", "Which model?"], say: ["the {pram}", "we're used to the {pram} so that", "I'd like a {pram}", "go for the {pram}"], part: ["a {pram}", "the {pram} model"], tell: ["How about the {pram}?", "The {pram} is in."]}
  - {name: first_day, description: "Hire begins", kind: date.start, noun: ["start date", "first day"], ask: ["From when?", "When do they arrive?", "When will you pick it up?"], say: ["we get in {first_day}", "from {first_day}", "I'd fetch it {first_day}", "they descend on us {first_day}"], part: ["starting {first_day}", "from {first_day}"]}
  - {name: days, description: "Hire length in days", kind: count, range: [1, 14], noun: ["number of days", "hire length"], ask: ["For how many days?", "How long is the visit?", "How long will you need it?"], say: ["{days} days", "[a week|days=7]", "[two weeks|days=14]", "we're staying {days} days"], part: ["for {days} days", "over {days} days"]}
  - {name: parent, description: "Adult responsible", kind: person, noun: ["your name", "name"], ask: ["Your name?", "Who's signing for it?", "Who shall I put down?"], say: ["I'm {parent}", "put down {parent}", "it's {parent}, the granny", "name of {parent}"], part: ["under {parent}", "for {parent}"]}
  - {name: per_day, description: "Daily charge", kind: money, noun: ["daily charge", "price"], query: ["how much a day?", "what's the charge"], tell: ["It's {per_day} a day."]}
  exchanges:
  - ["", "hiya need a buggy for {age_band}, [only one kid|twin=False], [we'll be on coast paths|all_terrain=True]", browse_prams]
  - ["", "{parent} here, reserving the {pram}, {days} days from {first_day}", hire_pram]
  - ["How about the {pram}? {per_day} a day.", "[lovely|+pram], book it for {days} days", hire_pram]
  - ["The {pram} folds with one hand.", "[does it take two|?twin]? [and is it ok on gravel|?all_terrain]"]
  - ["We have the {pram}.", "my sister had one and the wheel fell off"]
  - ["[Is it for two|?twin]?", "[yes, double trouble|twin=True]. [wheels I don't mind about|*all_terrain]"]
  - ["[Any rough ground|?all_terrain]?", "[only the supermarket car park|all_terrain=False]"]
  - ["[How long is the visit|?days]?", "{days} days, with 2 kids, pray for me"]
  - ["{old:pram} from {old:first_day} for {old:days} days.", "they're staying longer now, {days}"]
  - ["It's being cleaned, but you could have it {first_day}.", "[we can carry him till then, ok|+first_day]"]
  - ["[Who's signing for it|?parent]?", "me, {parent}. the baby's Elsie but she can't write"]
  - ["[From when|?first_day]?", "we leave home {old:first_day} but only need it {first_day}"]
  - ["[Which pushchair|?pram]?", "sorry, somebody's just been sick on me. back in a min"]
  - ["Showing off-roaders only.", "[remove that filter|-all_terrain]"]
- name: CotDrop
  description: "Travel cots and high chairs delivered, assembled and collected"
  intents:
  - {name: DeliverNursery, description: "Deliver cots and high chairs for a stay", transactional: true, required: [Address, DropDate, CollectDate, Cots], optional: [HighChairs, Guest, Host], say: ["we need somewhere for the baby to sleep", "deliver {Cots} cots to {Address}", "can you set up a crib before {Guest} arrives", "I'd like to hire a travel cot", "kit out the spare room for a baby from {DropDate}", "need cots and {HighChairs} high chairs"], offer: ["Do you need a cot delivered too?"]}
  slots:
  - {name: Address, description: "Where the family is staying", kind: address, noun: ["address", "delivery address"], ask: ["Where are you staying?", "Where shall we set up?", "Address?"], say: ["we're staying at {Address}", "set up at {Address}", "my in-laws', {Address}", "it's {Address}"], part: ["to {Address}", "at {Address}"]}
  - {name: DropDate, description: "Set-up day", kind: date.start, noun: ["delivery date", "set-up day"], ask: ["When should we bring it?", "Which is the first night?", "Set up when?"], say: ["first night is {DropDate}", "bring it {DropDate}", "have it assembled {DropDate}", "we turn up {DropDate}"], part: ["from {DropDate}", "delivered {DropDate}"]}
  - {name: CollectDate, description: "Take-away day", kind: date.end, noun: ["collection date", "last day"], ask: ["When do we take it away?", "When do you go home?", "Until when?"], say: ["we go home {CollectDate}", "fetch it back {CollectDate}", "we're there till {CollectDate}", "clear it {CollectDate}"], part: ["until {CollectDate}", "taken away {CollectDate}"]}
  - {name: Cots, description: "Number of cots", kind: count, range: [1, 4], noun: ["number of cots", "cribs"], ask: ["How many cots?", "How many need a bed?", "How many babies are sleeping over?"], say: ["{Cots} cots", "[a single crib|Cots=1]", "beds for {Cots} babies", "[one for each twin to sleep in|Cots=2]"], part: ["{Cots} cribs", "with {Cots} cots"]}
  - {name: HighChairs, description: "Number of high chairs", kind: count, range: [0, 4], noun: ["number of high chairs", "feeding chairs"], ask: ["How many high chairs?", "Anything for mealtimes?", "How many will be at the table?"], say: ["{HighChairs} high chairs", "[no high chair|HighChairs=0]", "{HighChairs} seats for feeding", "[something for her to eat in, just one|HighChairs=1]"], part: ["and {HighChairs} high chairs", "plus {HighChairs} feeding chairs"]}
  - {name: Guest, description: "Visiting parent who is hiring", kind: person, noun: ["hirer's name", "guest name"], ask: ["Who's hiring?", "Which parent is visiting?", "Name for the booking?"], say: ["I'm {Guest}", "the visitor is {Guest}", "book it to {Guest}", "{Guest}, I'm the one with the baby"], part: ["for {Guest}", "hired by {Guest}"]}
  - {name: Host, description: "Householder who lets the driver in", kind: person.other, noun: ["host", "householder"], ask: ["Who'll let us in?", "Whose house is it?", "Who are you staying with?"], say: ["{Host} will answer the door", "we're staying with {Host}", "it's {Host}'s house", "ask {Host} for the key"], part: ["care of {Host}", "with {Host} letting you in"]}
  exchanges:
  - ["", "I'm {Guest}, staying with {Host} at {Address} {DropDate} to {CollectDate}. We need {Cots} cots and {HighChairs} high chairs", DeliverNursery]
  - ["", "oh and a cot, [from the same day as the buggy|^DropDate], [same name|^Guest]", DeliverNursery]
  - ["[How many cots|?Cots]?", "{Cots} for sleeping, {HighChairs} for eating"]
  - ["[Anything for mealtimes|?HighChairs]?", "[no he's only on milk|HighChairs=0]"]
  - ["{old:Cots} cots and {old:HighChairs} high chairs.", "chairs should be {HighChairs}"]
  - ["[Who'll let us in|?Host]?", "{Host}, as I won't be there yet. I'm {Guest}"]
  - ["[Who's hiring|?Guest]?", "{Host} owns the place but the hire's mine, {Guest}"]
  - ["Delivery {old:DropDate}, collection {old:CollectDate}.", "we're leaving early, {CollectDate}"]
  - ["Our van could collect {CollectDate}, if it can stay in the hall till then.", "[I'm sure they won't mind|+CollectDate]"]
  - ["[When should we bring it|?DropDate]?", "I know only the departure, it is {CollectDate}"]
  - ["All our mattresses are steam cleaned.", "he'll end up in our bed anyway, always does"]
  - ["Going to {old:Address}, care of {old:Host}.", "they've moved! {Address}"]
  - ["We could deliver {DropDate}.", "hmm I need to check someone's in"]
  - ["[Whose house is it|?Host]?", "my cousin {Host}"]
links:
- "pram_library.first_day -> CotDrop.DropDate"
- "CotDrop.DropDate -> pram_library.first_day"
- "pram_library.parent -> CotDrop.Guest"
- "CotDrop.Guest -> pram_library.parent"
