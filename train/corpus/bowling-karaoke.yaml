business: bowling and karaoke
services:
- name: "lanes"
  description: "ten-pin lane bookings"
  intents:
  - name: "book_lane"
    description: "reserve lanes"
    transactional: true
    required: ["when", "at", "players"]
    optional: ["games", "bumpers"]
    say: ["we want to go bowling", "lane for {players} {when} at {at}", "can I book {games} games {when}", "any lanes free? I'd like one"]
    offer: ["Fancy some bowling?"]
  slots:
  - name: "when"
    description: "day"
    kind: "date"
    noun: ["day", "date"]
    ask: ["What day?", "When are you bowling?"]
    say: ["{when} please", "we're thinking {when}", "has to be {when}"]
    part: ["for {when}"]
  - name: "at"
    description: "first ball"
    kind: "time"
    noun: ["time", "start"]
    ask: ["What time?", "When do you want to start?"]
    say: ["{at} ish", "start us at {at}", "we can be there by {at}"]
    part: ["at {at}"]
  - name: "players"
    description: "bowlers"
    kind: "people"
    noun: ["players", "number of bowlers"]
    ask: ["How many bowling?", "How many players?"]
    say: ["{players} bowling", "there'll be {players} of us", "{players} players"]
    part: ["for {players} people"]
  - name: "games"
    description: "games each"
    kind: "count"
    range: [1, 4]
    noun: ["number of games", "games"]
    ask: ["How many games?", "How many games each?"]
    say: ["{games} games each", "we'll play {games}", "time for {games} games"]
    part: ["{games} games apiece"]
    any: ["however many games fit"]
  - name: "bumpers"
    description: "gutter rails up"
    kind: "boolean"
    noun: ["bumpers", "side rails"]
    ask: ["Bumpers up?", "Do you want the rails?"]
    yes: ["bumpers up please", "we need the sides up", "block the gutters, we're terrible"]
    no: ["no bumpers", "rails down, we're pros", "we don't need the kiddie sides"]
    part: ["[with bumpers|bumpers=True]", "[rails down|bumpers=False]"]
    any: ["bumpers either way"]
  - name: "per_head"
    kind: "money"
    values: ["£8", "$11.50", "£14", "$9"]
    noun: ["price per person", "cost"]
    query: ["how much each?", "what's it per person"]
    tell: ["It's {per_head} each."]
  exchanges:
  - ["", "sons turning 9, bowling {when} {at}, {players} playing, {games} games, [sides up|bumpers=True] obv 🎳", "book_lane"]
  - ["League night takes lanes 1 to 16, but there's one free at {at}.", "[we'll take it|+at]"]
  - ["[How many players?|?players]", "{old:players} coming but only {players} bowling"]
  - ["{old:games} games, got it.", "nah make it {games}"]
  - ["[What day?|?when]", "cant do {not:when}"]
  - ["[What time?|?at]", "do you have size 13 shoes"]
- name: "KaraokeRooms"
  description: "Private singing booths with themed decor and drinks."
  intents:
  - name: "LookForBooth"
    description: "See which booths fit the group."
    transactional: false
    required: ["Singers", "Date"]
    offers: ["BoothName", "HourlyPrice"]
    say: ["got any karaoke rooms", "karaoke for {Singers} {Date}?", "we want to sing", "which booths are free {Date}"]
  - name: "HoldBooth"
    description: "Reserve a booth."
    transactional: true
    required: ["BoothName", "Date", "Length"]
    optional: ["Songs", "AdultsOnly"]
    say: ["book {BoothName}", "hold it for {Length}", "reserve that booth", "we'll have {BoothName} for {Length} {Date}"]
    offer: ["Shall I hold it for you?"]
  slots:
  - name: "Singers"
    description: "Size of the group."
    kind: "people"
    noun: ["group size", "singers"]
    ask: ["How many singers?", "How big is the group?"]
    say: ["{Singers} singers", "party of {Singers}", "about {Singers} of us"]
    part: ["for {Singers}"]
  - name: "Date"
    description: "The night of the booking."
    kind: "date"
    noun: ["night", "date"]
    ask: ["Which night?", "What date?"]
    say: ["{Date} is the big night", "we're out {Date}", "go for {Date}"]
    part: ["on {Date}"]
  - name: "BoothName"
    description: "The themed booth."
    kind: "venue"
    values: ["Neon Tokyo", "The Glitter Box", "Studio 9", "Honky Tonk", "Velvet Lounge", "Disco Den", "The Garage", "Diva Suite"]
    noun: ["booth", "room"]
    ask: ["Which booth?", "Got a favourite room?"]
    say: ["we want {BoothName}", "{BoothName} obviously", "put us in {BoothName}"]
    part: ["in {BoothName}"]
    tell: ["{BoothName} is free.", "You'd fit in {BoothName}."]
  - name: "Length"
    description: "How long the booth is held."
    kind: "duration"
    noun: ["length", "session length"]
    ask: ["For how long?", "How long do you want?"]
    say: ["{Length} should do", "our voices will last {Length}", "give us {Length}"]
    part: ["for {Length}"]
  - name: "Songs"
    description: "Tracks queued in advance."
    kind: "item"
    list: true
    values: ["Dancing Queen", "Mr Brightside", "9 to 5", "Jolene", "Don't Stop Me Now", "Wonderwall", "No Scrubs", "Friday I'm in Love", "Valerie"]
    noun: ["songs", "queue"]
    ask: ["Any songs to queue?", "What's your opening number?"]
    say: ["queue up {Songs}", "{Songs} then {also:Songs}", "we have to do {Songs}"]
    part: ["with {Songs} queued"]
    any: ["shuffle whatever songs"]
  - name: "AdultsOnly"
    description: "Nobody in the group is under 18."
    kind: "boolean"
    noun: ["over-18 status", "ages"]
    ask: ["Is everyone over 18?", "Adults only?"]
    yes: ["we're all adults", "no kids with us", "nobody under 18"]
    no: ["there'll be kids", "my niece is 15 and she's coming", "a few are underage"]
    part: ["[all over 18|AdultsOnly=True]"]
  - name: "HourlyPrice"
    kind: "money"
    noun: ["hourly price", "rate"]
    query: ["how much an hour?", "what's the room cost"]
    tell: ["{HourlyPrice} an hour."]
  exchanges:
  - ["", "HEN DO 🎤🎤 {Singers} of us {Date} what rooms u got", "LookForBooth"]
  - ["{BoothName} has 2 mics and a smoke machine.", "[omg yes|+BoothName] book {Length} and queue {Songs} + {also:Songs}", "HoldBooth"]
  - ["[How many singers?|?Singers]", "[same lot as the bowling|^Singers], [same night|^Date]"]
  - ["[Any songs to queue?|?Songs]", "please god no {not:Songs}"]
  - ["I've queued {old:Songs}.", "[clear that|-Songs] we'll pick on the night"]
  - ["Held for {old:Length}.", "can we do {Length} instead, [everyones over 18|AdultsOnly=True] btw"]
links:
- "lanes.when -> KaraokeRooms.Date"
- "lanes.players -> KaraokeRooms.Singers"
- "KaraokeRooms.Date -> lanes.when"
- "KaraokeRooms.Singers -> lanes.players"
