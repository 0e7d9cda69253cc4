business: marathon entry
services:
- name: race_entry
  description: "Enter the city marathon weekend's races"
  intents:
  - name: enter_race
    description: "Register a runner"
    transactional: true
    required: [dist, runner, wave]
    optional: [is_club_member, bag_drop, no_tshirt]
    say: ["I want to enter", "put me in for the {dist}", "register {runner} for the {dist}"]
    offer: ["Ready to enter?"]
  - name: defer_entry
    description: "Move an entry to next year"
    transactional: true
    required: [bib]
    say: ["I need to defer my place", "roll bib {bib} over to next year"]
    offer: ["Would you like to defer?"]
  slots:
  - name: dist
    description: "Race distance (HM half marathon, FM full marathon)"
    kind: category
    choices: {"5K": ["5k", "five kilometre run"], "10K": ["10k", "ten k"], "HM": ["half", "half marathon", "13.1"], "FM": ["full marathon", "26.2", "42 km race"], "ULTRA": ["ultra", "ultramarathon"]}
    noun: ["distance", "race"]
    ask: ["Which distance?", "Which race are you running?"]
    say: ["I'm doing the {dist}", "the {dist}"]
    part: ["in the {dist}"]
  - name: wave
    description: "Starting group, from A (fastest) to D (walkers)"
    kind: category
    choices: {"A": ["wave A", "the fastest group"], "B": ["wave B", "the second wave"], "C": ["wave C", "the third wave"], "D": ["wave D", "the walkers' group"]}
    noun: ["wave", "start group"]
    ask: ["Which wave?", "Where do you want to start?"]
    say: ["put me in {wave}", "I'll go off in {wave}"]
    part: ["starting in {wave}"]
    any: ["stick me in any wave"]
  - name: runner
    description: "Entrant's name"
    kind: person
    noun: ["name", "runner's name"]
    ask: ["Name?", "Who's running?"]
    say: ["I'm {runner}", "enter me as {runner}"]
    part: ["under {runner}"]
  - name: is_club_member
    description: "Belongs to an affiliated running club"
    kind: boolean
    noun: ["club membership", "affiliation"]
    ask: ["Are you in a running club?", "Affiliated?"]
    yes: ["I run for Valley Harriers", "I'm an affiliated athlete"]
    no: ["I just jog on my own", "unattached"]
    part: ["[as a club runner|is_club_member=True]", "[unaffiliated|is_club_member=False]"]
  - name: bag_drop
    description: "Wants to leave a kit bag at the start"
    kind: boolean
    noun: ["bag drop", "gear check"]
    ask: ["Need the bag drop?", "Will you check a bag?"]
    yes: ["I'll need somewhere to leave my tracksuit", "add gear check"]
    no: ["my partner's holding my stuff", "no bag"]
    part: ["[with bag drop|bag_drop=True]", "[without gear check|bag_drop=False]"]
    any: ["bag drop or not, I'll cope"]
  - name: no_tshirt
    description: "Opts out of the finisher's T-shirt"
    kind: boolean
    noun: ["T-shirt opt-out", "no-shirt option"]
    ask: ["Skip the T-shirt?", "Would you like to opt out of the shirt?"]
    yes: ["I've too many race tees already", "no shirt for me"]
    no: ["I do want the T-shirt", "I'm only doing it for the shirt"]
    part: ["[without the tee|no_tshirt=True]", "[with the T-shirt|no_tshirt=False]"]
  - name: bib
    description: "Race number already issued"
    kind: code
    values: ["4471", "B2093", "118", "20554", "C731", "9902", "A15", "13026", "667", "D8840"]
    noun: ["bib number", "race number"]
    ask: ["Bib number?", "What's your race number?"]
    say: ["bib {bib}", "my number's {bib}"]
    part: ["with bib {bib}"]
  - name: gun_time
    description: "When the race starts"
    kind: time.start
    values: ["8 am", "7:30", "9:15 am", "half past eight", "10:00", "6:45 am"]
    noun: ["start time", "gun time"]
    query: ["what time's the start?", "when does the gun go"]
    tell: ["The start is at {gun_time}."]
  exchanges:
  - ["", "entering the {dist}, {runner}, [no club|is_club_member=False], [no tshirt|no_tshirt=True], [bag drop yes|bag_drop=True]", enter_race]
  - ["[Do you want a T-shirt|?no_tshirt]?", "[course I do|no_tshirt=False]"]
  - ["[Shirt, or plant a tree instead|?no_tshirt]?", "[tree|no_tshirt=True] 🌳"]
  - ["[Opt out of the shirt|?no_tshirt]?", "[yep|no_tshirt=True]"]
  - ["Club runners save £2. [Are you one|?is_club_member]?", "[used to be, not any more|is_club_member=False]"]
  - ["[Affiliated or unattached|?is_club_member]?", "[affiliated|is_club_member=True], {wave} please"]
  - ["[Bag drop|?bag_drop]?", "[won't be needing it|bag_drop=False]"]
  - ["You're in!", "brilliant. [do I get a t shirt|?no_tshirt] and [when's the start|?gun_time]"]
  - ["[Half or full|?dist]?", "[the whole hog|dist=FM]"]
  - ["[Which wave|?wave]?", "[right at the back, I'll be strolling|wave=D]"]
  - ["[Start group|?wave]?", "[no pref|*wave]"]
  - ["Hi, race office.", "torn my calf, can {bib} be carried to next year?", defer_entry]
  - ["The {old:dist}, yes?", "who am I kidding. the {dist}"]
  - ["[Name|?runner]?", "is the course hilly"]
  - ["You're in {old:wave}.", "[take me out of that wave|-wave] until I've done a time trial"]
- name: FinishLineExtras
  description: "Medal and keepsake orders for finishers"
  intents:
  - name: OrderKeepsake
    description: "Order a memento of the race"
    transactional: true
    required: [Keepsake, Handover]
    optional: [Inscription, ShowsFinishTime, Framed, Lettering]
    say: ["I'd like a memento of my run", "can I order {Keepsake}?"]
    offer: ["Fancy a keepsake?"]
  slots:
  - name: Keepsake
    description: "Item ordered"
    kind: category
    choices: {"Medal": ["an engraved medal", "an extra medal"], "Certificate": ["a certificate", "a finisher's diploma"], "Map": ["a route map", "a poster of the course"], "Plaque": ["a plaque", "a brass wall plate"]}
    noun: ["keepsake", "item"]
    ask: ["Which keepsake?", "What would you like?"]
    say: ["{Keepsake} please", "I'll go for {Keepsake}"]
    part: ["as {Keepsake}"]
  - name: Handover
    description: "How it reaches the runner"
    kind: category
    choices: {"Mail": ["by mail", "through the post"], "Shop": ["at the shop", "from your store"], "Finish": ["at the finish", "right after I cross the line"]}
    noun: ["handover", "delivery method"]
    ask: ["How do you want to get it?", "Mail, shop or finish line?"]
    say: ["I'll get it {Handover}", "{Handover} is easiest"]
    part: ["to get {Handover}"]
    any: ["get it to me however"]
  - name: Lettering
    description: "Style of type"
    kind: category
    choices: {"CAPS": ["capitals", "all upper case"], "SCRIPT": ["script", "joined-up writing"], "SERIF": ["serif", "classic book type"]}
    noun: ["lettering", "font"]
    ask: ["Which lettering?", "What font?"]
    say: ["write it in {Lettering}", "{Lettering} looks best"]
    part: ["in {Lettering}"]
    any: ["any font"]
  - name: Inscription
    description: "Words to put on it, such as 'For Dad'"
    kind: text
    values: ["Never Again", "For Mum", "First of Many", "Slow but Sure", "I Did It", "Team Patel", "No Regrets", "Run Jo Run", "Fifty and Flying", "Mind Over Miles"]
    noun: ["inscription", "wording"]
    ask: ["What should it say?", "Any inscription?"]
    say: ["have it say {Inscription}", "the words are {Inscription}"]
    part: ["inscribed {Inscription}"]
  - name: ShowsFinishTime
    description: "Is the runner's result displayed on it?"
    kind: boolean
    noun: ["finish time display", "result on it"]
    ask: ["Show your finish time?", "Should your result go on it?"]
    yes: ["I want everyone to see how fast I was", "put my time on"]
    no: ["the less said about my time the better", "leave the result off"]
    part: ["[with my time|ShowsFinishTime=True]", "[without the result|ShowsFinishTime=False]"]
  - name: Framed
    kind: boolean
    noun: ["frame", "framing"]
    ask: ["Framed?", "Would you like a frame?"]
    yes: ["frame it please", "I want it behind glass, ready to hang"]
    no: ["I've a frame at home", "unframed is fine"]
    part: ["[in a frame|Framed=True]", "[frameless|Framed=False]"]
    any: ["framed or unframed, you pick"]
  exchanges:
  - ["", "I'd like {Keepsake}, [framed|Framed=True] but [without my time|ShowsFinishTime=False]", OrderKeepsake]
  - ["[Show the time|?ShowsFinishTime]?", "[you bet, it was a PB|ShowsFinishTime=True]"]
  - ["[With your result or without|?ShowsFinishTime]?", "[without|ShowsFinishTime=False] 🙈"]
  - ["Oak frames are $28 and take 4 extra days. [Add one|?Framed]?", "[too steep for me|Framed=False]"]
  - ["[Frame|?Framed]?", "[please|Framed=True], and I'll get it {Handover}"]
  - ["Here's a preview.", "[Does it come framed|?Framed]? I can't tell from the picture."]
  - ["[Which keepsake|?Keepsake]?", "[the one showing all the streets we ran|Keepsake=Map]"]
  - ["[What should it say|?Inscription]?", "{Inscription}, in {Lettering}"]
  - ["[Font|?Lettering]?", "[beats me, choose one|*Lettering]"]
  - ["It will read {old:Inscription}.", "change to {Inscription} and [do add the time|ShowsFinishTime=True] after all"]
  - ["Inscribed {old:Inscription}.", "hmm cheesy. [scrap the words|-Inscription]"]
  - ["[How do you want to get it|?Handover]?", "[stick a stamp on it|Handover=Mail]"]
  - ["[Include your time|?ShowsFinishTime]?", "ask me after the race"]
  - ["I'd use {Lettering}.", "[agreed|+Lettering]. [time on|ShowsFinishTime=True], [frame off|Framed=False]"]
