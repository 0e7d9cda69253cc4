business: tabletop roleplaying guild
services:
- name: open_tables
  description: "Find a roleplaying campaign with a free seat"
  intents:
  - name: find_campaign
    description: "Search campaigns looking for players"
    transactional: false
    required: [city]
    optional: [genre]
    offers: [campaign, gm]
    say: ["any RPG groups in {city}?", "looking for a table that plays {genre}", "I've got dice and no party", "who needs another player near {city}", "my old group broke up and I miss it", "find me a campaign"]
    offer: ["Shall I look for an open table?"]
  - name: claim_seat
    description: "Join a campaign"
    transactional: true
    required: [campaign, player, pc_name]
    optional: [newbie]
    say: ["I want to join {campaign}", "save me a seat at that table", "add {player} to the party", "can I bring {pc_name} into {campaign}?", "count me in as a player", "I'll take the empty chair"]
    offer: ["Do you want the seat?"]
  slots:
  - name: city
    description: "real-world city"
    kind: city
    noun: ["city", "town"]
    ask: ["Which city?", "Where are you, in real life?", "Where can you get to for games?"]
    say: ["I'm in {city}", "{city} irl", "games in {city} only", "just started college in {city}"]
    part: ["in {city}", "near {city}"]
  - name: genre
    description: "setting"
    kind: category
    choices: {"fantasy": ["fantasy", "elves and dragons", "swords and sorcery"], "horror": ["horror", "tentacles and lost sanity", "something properly scary"], "sci-fi": ["sci-fi", "starships and lasers", "space opera"]}
    noun: ["genre", "setting"]
    ask: ["Which genre?", "What sort of world do you like?", "What kind of story are you after?"]
    say: ["I like {genre}", "in the mood for {genre}", "{genre} all the way", "give me {genre}"]
    part: ["playing {genre}", "with {genre}"]
    any: ["I'll play any setting"]
  - name: campaign
    description: "campaign title"
    kind: item
    values: ["The Sunken Crown", "Ashes of Veyra", "Dead Orbit", "Hollow Parish", "The Salt Road", "Rust and Starlight", "Goblin Market", "Nine Lanterns", "The Long Dark", "Tomb of Echoes", "Iron Tide", "Witchlight Marsh"]
    noun: ["campaign", "game"]
    ask: ["Which campaign?", "Which table?", "What game are you joining?"]
    say: ["{campaign} sounds fun, that one", "I'm joining {campaign}", "the {campaign} table", "put me in {campaign}"]
    part: ["in {campaign}", "at the {campaign} table"]
    tell: ["{campaign} needs one more.", "How about {campaign}?"]
  - name: player
    description: "player's real name"
    kind: person
    noun: ["name", "real name"]
    ask: ["What's your real name?", "Who's rolling the dice?", "What do we call you out of character?"]
    say: ["I'm {player}", "out of character it's {player}", "{player} is the human", "played by {player}"]
    part: ["for {player}", "played by {player}"]
  - name: pc_name
    description: "player character's name"
    kind: item
    values: ["Thorin Ashbeard", "Vex", "Sister Maud", "Pip Underbough", "Kaelith", "Grug", "Captain Okoro", "Nyx", "Bartholomew Quill", "Zara-7", "Elowen", "Bob the Unwise"]
    noun: ["character name", "character"]
    ask: ["What's your character called?", "Who will you be playing?", "What name is on the sheet?"]
    say: ["I play {pc_name}", "my rogue is {pc_name}", "I've rolled up {pc_name}", "in game I go by {pc_name}"]
    part: ["as {pc_name}", "playing {pc_name}"]
  - name: newbie
    description: "first time playing"
    kind: boolean
    noun: ["beginner status", "first-timer flag"]
    ask: ["Is this your first game?", "Will you need the rules explained?", "New to the hobby?"]
    yes: ["never rolled a d20 in my life", "I've only watched others play", "total beginner", "someone will have to explain the rules"]
    no: ["been playing since the nineties", "I know the rules backwards", "not my first dungeon", "I've done three campaigns"]
    part: ["[as a first-timer|newbie=True]", "[as an old hand|newbie=False]"]
  - name: gm
    description: "who runs it"
    kind: person.other
    noun: ["game master", "GM"]
    query: ["who's running it?", "who's the GM"]
    tell: ["{gm} runs it.", "{gm} is behind the screen."]
  exchanges:
  - ["", "hey, {player} here, wanna bring my bard {pc_name} to {campaign} in {city}. [played loads before|newbie=False]", claim_seat]
  - ["", "LFG {city}, {genre}", find_campaign]
  - ["How about {campaign}? {gm} runs it and they badly need a healer.", "[I'm in|+campaign]"]
  - ["{campaign} needs one more.", "hm. is it heavy on combat"]
  - ["[What's your real name|?player]?", "{player}, but at the table I'm {pc_name}"]
  - ["[Who will you be playing|?pc_name]?", "{old:pc_name} got eaten so {pc_name}"]
  - ["{old:player} as {old:pc_name} in {old:campaign}.", "character is {pc_name}, I renamed her"]
  - ["[Will you need the rules explained|?newbie]?", "[yes please, all of them|newbie=True]"]
  - ["There's a ready-made character called {pc_name}.", "[I'll use that one|+pc_name]"]
  - ["[Which genre|?genre]?", "anything but {not:genre}"]
  - ["I found {campaign}.", "[who GMs|?gm]"]
  - ["Seat saved.", "in my last game {old:pc_name} burned down an entire tavern by accident"]
  - ["[Which city|?city]?", "{city}, [dont care about genre|*genre]"]
  - ["Joining {old:campaign} as {old:pc_name}?", "no the other game, {campaign}"]
- name: MiniPainting
  description: "Commission a painted miniature of your character"
  intents:
  - name: CommissionMini
    description: "Order a hand-painted figure"
    transactional: true
    required: [heroName, clientName, mainColour]
    optional: [painterName, trimColour, dueDate]
    say: ["I want a painted mini of {heroName}", "can {painterName} paint my figure?", "sick of using a bottle cap as my character", "commission a miniature in {mainColour}", "I need a little model painted by {dueDate}", "my figure is still bare grey plastic, can someone sort it"]
    offer: ["Would you like a miniature painted?"]
  slots:
  - name: heroName
    description: "Character depicted, lettered on the base"
    kind: item
    values: ["Vex", "Sir Aldous", "Mirabel Thorn", "Grug", "Oona Swiftfoot", "Drax", "Brother Tuck", "Lyra", "Skarn", "Fennel", "Queen Isolde", "Unit 12"]
    noun: ["character name", "name on the base"]
    ask: ["Who is the figure of?", "What goes on the base?", "Character's name?"]
    say: ["it's of {heroName}", "letter the base {heroName}", "my paladin {heroName}", "the model is {heroName}"]
    part: ["of {heroName}", "depicting {heroName}"]
  - name: clientName
    description: "Customer"
    kind: person
    noun: ["name", "customer name"]
    ask: ["Your name?", "Who's collecting it?", "Who is the order for?"]
    say: ["I'm {clientName}", "{clientName} will pick it up", "order under {clientName}", "charge {clientName}"]
    part: ["for {clientName}", "ordered by {clientName}"]
  - name: painterName
    description: "Guild painter"
    kind: person.other
    values: ["Duncan", "Mags", "Ren Ishida", "Tiny Tim", "Sofia Brandt", "Lex", "Omar", "Heather Coyle", "Jiri", "Bo", "Angel Cruz", "Nat"]
    noun: ["painter", "artist"]
    ask: ["Which painter?", "Who should do the brushwork?", "Whose queue shall I put it in?"]
    say: ["get {painterName} to paint it", "{painterName} does amazing eyes, so them", "put it in {painterName}'s queue", "I want {painterName}'s brushwork"]
    part: ["painted by {painterName}", "done by {painterName}"]
    any: ["whoever has the shortest queue"]
  - name: mainColour
    description: "Colour of the cloak or armour"
    kind: text
    values: ["crimson", "forest green", "midnight blue", "black", "bone white", "purple", "rust orange", "slate grey", "teal", "mustard", "burgundy", "hot pink"]
    noun: ["main colour", "base colour"]
    ask: ["Main colour?", "What colour is the cloak?", "What should most of it be?"]
    say: ["mostly {mainColour}", "the cloak is {mainColour}", "{mainColour} armour", "dress him head to toe in {mainColour}"]
    part: ["in {mainColour}", "robed in {mainColour}"]
  - name: trimColour
    description: "Colour of edges and details"
    kind: text
    values: ["gold", "silver", "copper", "white", "scarlet", "ice blue", "brass", "lime", "jet black", "ivory", "violet", "emerald"]
    noun: ["trim colour", "accent colour"]
    ask: ["And the trim?", "What about buckles and edges?", "Accent colour?"]
    say: ["edge it in {trimColour}", "{trimColour} buckles", "pick out the details in {trimColour}", "just a touch of {trimColour}"]
    part: ["with {trimColour} trim", "edged with {trimColour}"]
    any: ["painter's choice for the details"]
  - name: dueDate
    description: "Needed by"
    kind: date.end
    noun: ["deadline", "due date"]
    ask: ["When do you need it?", "Any deadline?", "When must it be on the table?"]
    say: ["need it by {dueDate}", "it has to be dry by {dueDate}", "ready {dueDate} please", "boss fight is {dueDate} so before then"]
    part: ["by {dueDate}", "ready for {dueDate}"]
  exchanges:
  - ["", "Commission for {painterName}: {heroName} in {mainColour} with {trimColour} details, by {dueDate}. I'm {clientName}.", CommissionMini]
  - ["", "can u paint {heroName} for me, {trimColour} edging on {mainColour}", CommissionMini]
  - ["[Main colour|?mainColour]?", "{mainColour}, with bits of {trimColour}"]
  - ["{trimColour} would set that off nicely.", "[ooh yes do that|+trimColour]"]
  - ["{painterName} could start straight away.", "can I see some of their work first"]
  - ["{old:heroName}, {old:mainColour} with {old:trimColour} trim.", "make the edges {trimColour}"]
  - ["[Who is the figure of|?heroName]?", "[the character I just signed up|^heroName]"]
  - ["[Your name|?clientName]?", "{clientName}. the dwarf is {heroName}"]
  - ["It could be ready {dueDate}.", "[that works|+dueDate]"]
  - ["Order placed.", "I tried doing one myself in {old:mainColour} and it looked like a melted sweet"]
  - ["[Which painter|?painterName]?", "{painterName}, who did {old:heroName} for my mate"]
  - ["With {old:trimColour} trim, due {old:dueDate}.", "[forget the deadline|-dueDate], game's postponed"]
  - ["[What colour is the cloak|?mainColour]?", "def not {not:mainColour}"]
  - ["{old:painterName} painting {old:heroName} for {old:clientName}.", "it's for {clientName}, I'm on my brother's account"]
links:
- "open_tables.player -> MiniPainting.clientName"
- "open_tables.pc_name -> MiniPainting.heroName"
- "MiniPainting.clientName -> open_tables.player"
- "MiniPainting.heroName -> open_tables.pc_name"
