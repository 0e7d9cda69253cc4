business: childcare
services:
- name: "nursery_places"
  description: "Helps parents find a nursery with a free place and apply for it"
  intents:
  - name: "search_nurseries"
    description: "List nurseries with vacancies"
    transactional: false
    required: ["town", "age_group"]
    offers: ["nursery_name", "daily_rate"]
    say: ["I'm looking for a nursery", "any daycare in {town} for {age_group}?", "need childcare in {town}, going back to work", "who has spaces for {age_group}"]
  - name: "apply_for_place"
    description: "Submit an application for a child"
    transactional: true
    required: ["nursery_name", "child_full_name", "child_date_of_birth", "desired_start_date"]
    say: ["I'd like to apply", "put {child_full_name} down for {nursery_name}", "can we enrol from {desired_start_date}", "sign her up there"]
    offer: ["Would you like to apply?"]
  slots:
  - name: "town"
    description: "Town in which care is needed"
    kind: "city"
    noun: ["town", "area"]
    ask: ["Which town?", "Where do you need care?"]
    say: ["we live in {town}", "near my office in {town}", "{town} ideally"]
    part: ["in {town}"]
  - name: "age_group"
    description: "Room the child would join"
    kind: "category"
    choices: {"babies": ["a baby", "an infant"], "toddlers": ["a toddler", "a two year old"], "preschool": ["a preschooler", "a four year old"]}
    noun: ["age group", "room"]
    ask: ["What age group?", "Baby, toddler or preschool?"]
    say: ["it's for {age_group}", "I have {age_group}", "care for {age_group}"]
    part: ["for {age_group}"]
  - name: "nursery_name"
    description: "Name of the setting"
    kind: "venue"
    values: ["Little Acorns", "Tiny Explorers", "The Wendy House", "Puddle Ducks", "Sunbeam Daycare", "Maple Tree Montessori", "First Steps", "Ladybird Lodge"]
    noun: ["nursery", "daycare"]
    ask: ["Which nursery?", "Where are you applying?"]
    say: ["we liked {nursery_name}", "{nursery_name} is our first choice", "go with {nursery_name}"]
    part: ["at {nursery_name}"]
    tell: ["{nursery_name} has a vacancy.", "There's a place at {nursery_name}."]
  - name: "child_full_name"
    description: "The child's name"
    kind: "person.other"
    noun: ["child's name", "little one's name"]
    ask: ["What's your child's name?", "Who is the place for?"]
    say: ["her name is {child_full_name}", "my son, {child_full_name}", "he's called {child_full_name}"]
    part: ["for {child_full_name}"]
  - name: "child_date_of_birth"
    description: "The child's date of birth"
    kind: "date.birth"
    values: ["4 March 2024", "11/09/2023", "June 2nd 2025", "2024-12-19", "30 Jan 2023", "August 8, 2025", "17.5.24", "the 1st of October 2023"]
    noun: ["date of birth", "birthday"]
    ask: ["When were they born?", "Date of birth?"]
    say: ["she was born {child_date_of_birth}", "dob {child_date_of_birth}", "his birthday is {child_date_of_birth}"]
    part: ["born {child_date_of_birth}"]
  - name: "desired_start_date"
    description: "First day of attendance"
    kind: "date.start"
    noun: ["start date", "first day"]
    ask: ["When would they start?", "From when do you need the place?"]
    say: ["we'd start {desired_start_date}", "first day {desired_start_date}", "I need cover from {desired_start_date}"]
    part: ["starting {desired_start_date}"]
  - name: "daily_rate"
    description: "Fee for one day"
    kind: "money"
    noun: ["daily rate", "fees"]
    query: ["what are the fees?", "how much a day"]
    tell: ["It's {daily_rate} a day."]
  exchanges:
  - ["", "we're leaving {old:town} for {town} and need a nursery for {age_group}, any ideas", "search_nurseries"]
  - ["{nursery_name} has a big garden and one adult to every 3 children.", "[Sounds perfect|+nursery_name]. Please apply for {child_full_name}, born {child_date_of_birth}, to start {desired_start_date}.", "apply_for_place"]
  - ["Born {old:child_date_of_birth}?", "sorry thats her brother. {child_date_of_birth}"]
  - ["[Which nursery?|?nursery_name]", "{nursery_name} or {also:nursery_name}"]
  - ["What about {old:nursery_name}?", "not {not:nursery_name}, my friend had a bad time there"]
  - ["[When would they start?|?desired_start_date]", "sorry hes just tipped cereal everywhere 1 sec"]
- name: "Sitter"
  description: "Evening babysitters"
  intents:
  - name: "bookSitter"
    transactional: true
    required: ["night", "start", "end", "kids"]
    optional: ["noPets", "addr"]
    say: ["need a babysitter", "can someone mind the kids {night}", "sitter from {start} till {end} for {kids} children", "we're going out {night} and need a sitter"]
    offer: ["Need a sitter as well?"]
  slots:
  - name: "night"
    kind: "date"
    noun: ["night", "date"]
    ask: ["Which night?", "What date?"]
    say: ["it's for {night}", "we're out {night}", "{night} please"]
    part: ["for {night}"]
  - name: "start"
    description: "sitter arrives"
    kind: "time.start"
    noun: ["start", "arrival time"]
    ask: ["From when?", "When should the sitter arrive?"]
    say: ["come at {start}", "we leave at {start} so then", "starting {start}"]
    part: ["from {start}"]
  - name: "end"
    description: "parents return"
    kind: "time.end"
    noun: ["finish", "home time"]
    ask: ["Until when?", "When will you be back?"]
    say: ["we'll be back by {end}", "until {end}", "home around {end}"]
    part: ["till {end}"]
  - name: "kids"
    description: "children to mind"
    kind: "count"
    range: [1, 5]
    noun: ["number of kids", "children"]
    ask: ["How many children?", "How many kids will be there?"]
    say: ["{kids} kids", "there's {kids} to look after", "{kids} little monsters"]
    part: ["for {kids} children"]
  - name: "noPets"
    description: "home is pet-free"
    kind: "boolean"
    noun: ["pet-free status", "pets"]
    ask: ["Is the home pet-free?", "Is it a house without animals?"]
    yes: ["we don't have pets", "no animals here", "totally pet free"]
    no: ["we have a dog", "there's two cats", "we do have pets, a rabbit"]
    part: ["[no pets in the house|noPets=True]", "[we've a spaniel|noPets=False]"]
  - name: "addr"
    description: "where"
    kind: "address"
    noun: ["address", "house"]
    ask: ["Address?", "Where should they come?"]
    say: ["{addr} is us", "come to {addr}", "the kids will be at {addr}"]
    part: ["at {addr}"]
  - name: "rate"
    description: "per hour"
    kind: "money"
    values: ["£12", "$18", "£14.50", "$22"]
    noun: ["hourly rate", "rate"]
    query: ["what's the hourly rate", "how much do sitters get?"]
    tell: ["{rate} an hour."]
  exchanges:
  - ["", "date night finally 🎉 sitter {night} {start} to {end} pls, [twins|kids=2] aged 5, {addr}", "bookSitter"]
  - ["[Until when?|?end]", "show finishes {old:end} so more like {end}"]
  - ["[How many children?|?kids]", "[three|kids=3], they're 2, 4 and 9"]
  - ["[Is the home pet-free?|?noPets]", "[nope, big soppy labrador|noPets=False]"]
  - ["Our sitter could be with you at {start}.", "[great|+start], [whats she charge|?rate]"]
  - ["Booked for {old:night}.", "argh its been moved to {night}"]
- name: "HolidayClub"
  description: "School holiday activity club for ages 5 to 12"
  intents:
  - name: "EnrolChild"
    description: "Register a child for a run of club days"
    transactional: true
    required: ["CHILD", "FIRST_DAY", "LAST_DAY"]
    optional: ["ACTIVITIES", "PACKED_LUNCH", "EMERGENCY_TEL"]
    say: ["I want to book the holiday club", "enrol {CHILD} from {FIRST_DAY} to {LAST_DAY}", "any room in the half term club for {CHILD}", "summer club sign up please"]
    offer: ["Shall I enrol them in the holiday club?"]
  slots:
  - name: "CHILD"
    description: "Attendee name"
    kind: "person.other"
    noun: ["child", "attendee"]
    ask: ["Who's attending?", "Name of the child?"]
    say: ["it's my daughter {CHILD}", "{CHILD} is coming", "my grandson {CHILD}"]
    part: ["for {CHILD}"]
  - name: "FIRST_DAY"
    description: "First day attended"
    kind: "date.start"
    noun: ["first day", "start"]
    ask: ["First day?", "When do they begin?"]
    say: ["begin {FIRST_DAY}", "she'd join {FIRST_DAY}", "day one is {FIRST_DAY}"]
    part: ["from {FIRST_DAY}"]
  - name: "LAST_DAY"
    description: "Last day attended"
    kind: "date.end"
    noun: ["last day", "end"]
    ask: ["Last day?", "When do they finish?"]
    say: ["finishing {LAST_DAY}", "up to and including {LAST_DAY}", "his last day would be {LAST_DAY}"]
    part: ["through {LAST_DAY}"]
  - name: "ACTIVITIES"
    description: "Preferred activities, e.g. pottery"
    kind: "item"
    list: true
    values: ["pottery", "den building", "dodgeball", "coding", "drama", "slime making", "archery", "street dance", "chess"]
    noun: ["activities", "favourites"]
    ask: ["Which activities?", "What do they enjoy?"]
    say: ["she loves {ACTIVITIES}", "{ACTIVITIES} and {also:ACTIVITIES}", "put him in {ACTIVITIES}"]
    part: ["doing {ACTIVITIES}"]
    any: ["she'll join in with anything"]
  - name: "PACKED_LUNCH"
    description: "Child brings own lunch"
    kind: "boolean"
    noun: ["packed lunch", "lunch arrangement"]
    ask: ["Will they bring their own lunch?", "Packed lunch?"]
    yes: ["I'll send sandwiches", "he'll bring his own food", "packed lunch from home"]
    no: ["she'll need feeding", "hot dinners from you please", "no lunchbox, he'll eat yours"]
    part: ["[bringing a lunchbox|PACKED_LUNCH=True]"]
  - name: "EMERGENCY_TEL"
    description: "Number to call in an emergency"
    kind: "phone"
    noun: ["emergency number", "contact number"]
    ask: ["Emergency number?", "What number do we ring if needed?"]
    say: ["ring {EMERGENCY_TEL} if anything happens", "my work line is {EMERGENCY_TEL}", "use {EMERGENCY_TEL}"]
    part: ["contact {EMERGENCY_TEL}"]
  - name: "DOORS_OPEN"
    description: "Earliest drop-off"
    kind: "time"
    values: ["8am", "7:45", "half past eight"]
    noun: ["opening time", "drop-off time"]
    query: ["how early can I drop off?", "when do doors open"]
    tell: ["Doors open at {DOORS_OPEN}."]
  exchanges:
  - ["", "six weeks of holidays send help. {CHILD}, {FIRST_DAY} until {LAST_DAY}, mad about {ACTIVITIES} and {also:ACTIVITIES}", "EnrolChild"]
  - ["Ending {old:LAST_DAY}.", "can we stretch it to {LAST_DAY}"]
  - ["[Which activities?|?ACTIVITIES]", "no {not:ACTIVITIES}, he hated it"]
  - ["[Who's attending?|?CHILD]", "[same child as before|^CHILD]"]
  - ["I've ticked {old:ACTIVITIES}.", "[untick that|-ACTIVITIES], I'll ask her tonight. [what time is drop off|?DOORS_OPEN]?"]
  - ["[Packed lunch?|?PACKED_LUNCH]", "[yep|PACKED_LUNCH=True], and my number's {EMERGENCY_TEL}"]
links:
- "nursery_places.child_full_name -> HolidayClub.CHILD"
- "HolidayClub.CHILD -> nursery_places.child_full_name"
