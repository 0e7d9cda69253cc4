business: video game store
services:
- name: GameCatalog
  description: "Find and buy video games"
  intents:
  - {name: find_game, description: "Browse games", required: [platform], optional: [genre, players, no_violence], offers: [game, size_gb], say: ["what's good on {platform}?", "need a new game", "any {genre} games for {players} players", "find me a {genre} game for {platform}"], offer: ["Want some game suggestions?"]}
  - {name: buy_game, description: "Buy a download code", transactional: true, required: [game, platform, send_code_to], say: ["I'll buy it", "purchase {game} for {platform}", "I want a download code for {game}", "buy a game and send the key to {send_code_to}"], offer: ["Ready to buy?"]}
  slots:
  - {name: platform, description: "System the game runs on", kind: category, choices: {"PlayStation": ["PS5", "playstation"], "Xbox": ["Xbox", "Series X"], "Nintendo": ["Switch", "nintendo"], "PC": ["PC", "Steam", "Windows"]}, noun: ["platform", "system"], ask: ["What do you play on?", "Which platform?"], say: ["I'm on {platform}", "{platform} version", "we play on {platform}"], part: ["for {platform}"]}
  - {name: genre, kind: text, values: [puzzle, racing, open world, farming sim, roguelike, turn-based strategy, survival horror, platformer], noun: ["genre", "type of game"], ask: ["What sort of game?", "Favourite genre?"], say: ["I like {genre} stuff", "in the mood for {genre}", "a {genre} one"], part: ["in the {genre} section"], any: ["I'll play any genre"]}
  - {name: players, description: "Local players supported", kind: people, range: [1, 4], noun: ["player count", "number of players"], ask: ["How many players?", "How many on the couch?"], say: ["{players} player", "[I play solo|players=1]", "[me and my boyfriend|players=2] will play"], part: ["for {players} players"], any: ["any number of players"]}
  - {name: no_violence, description: "Exclude violent games", kind: boolean, noun: ["violence filter", "family filter"], ask: ["Should I hide violent games?", "Non-violent only?"], yes: ["nothing violent", "no guns or gore, it's for a kid", "keep it peaceful"], no: ["gore is fine", "don't filter the violent ones out", "the bloodier the better"], part: ["[with no fighting|no_violence=True]"], any: ["violent or not, don't care"]}
  - {name: game, description: "Name of the game", kind: item, values: [Starfall 2, Moss & Marrow, Kart Chaos, Hollow Tide, Midnight Courier, Tiny Kingdoms IV, Rust Runner, One More Floor], noun: ["game", "title"], ask: ["Which game?", "What title?"], say: ["I want {game}", "{game}, the new one", "my friends are all on {game} so that"], part: ["namely {game}"], tell: ["Check out {game}."]}
  - {name: send_code_to, kind: email, noun: ["email", "address for the code"], ask: ["Where do I send the code?", "Email?"], say: ["code to {send_code_to}", "it's {send_code_to}", "shoot it over to {send_code_to}"], part: ["sent to {send_code_to}"]}
  - {name: size_gb, description: "Download size", kind: measure, values: [12 GB, 85 GB, 3.4 GB, 140 GB], noun: ["download size"], query: ["how big is the download?"], tell: ["It's {size_gb}."]}
  exchanges:
  - ["", "nephew is turning 9, he has {platform}, find me smth {genre} [without shooting|no_violence=True]", find_game]
  - ["{game} scored 92 and is 20% off this week.", "[bet|+game]. buy it, {send_code_to}", buy_game]
  - ["Searching {old:platform}.", "oops we got rid of that, {platform}"]
  - ["[Favourite genre|?genre]?", "so sick of {not:genre}"]
  - ["No matches.", "[lose the player count|-players], and {genre} or {also:genre}"]
  - ["[Email|?send_code_to]?", "brb mid match"]
- name: console-repair
  description: "Workshop repairs for consoles and controllers"
  intents:
  - {name: open-ticket, description: "Book hardware in for repair", transactional: true, required: [device, symptom, serial, branch], optional: [spend-cap, in-warranty], say: ["my {device} is busted", "need a repair for {symptom}", "can {branch} fix my {device}?", "book my console in for repair"], offer: ["Shall I open a repair ticket?"]}
  slots:
  - {name: device, description: "hardware model", kind: item, values: [PS5 Slim, Switch Lite, Xbox controller, Steam Deck, VR headset, arcade stick, Game Boy Color, racing wheel], noun: ["device", "model"], ask: ["What's broken?", "Which device?"], say: ["it's my {device}", "an old {device}", "my son's {device}"], part: ["on my {device}"]}
  - {name: symptom, kind: text, values: [stick drift, overheating, no picture, a cracked screen, random shutdowns, a loose charging port, sticky buttons, a loud fan], noun: ["symptom", "problem"], ask: ["What's wrong with it?", "What's the symptom?"], say: ["the problem is {symptom}", "{symptom}, getting worse", "I'm dealing with {symptom}"], part: ["for {symptom}"]}
  - {name: serial, description: "S/N from the label", kind: code, noun: ["serial", "serial number"], ask: ["Serial number?", "What's on the label underneath?"], say: ["sticker says {serial}", "s/n {serial}", "serial is {serial}"], part: ["serial {serial}"]}
  - {name: branch, description: "drop-off store", kind: venue, values: [Eastgate Mall, Market Street, Riverside Retail Park, Union Square, Kingsway, the Arndale, Harbor Plaza, Old Town], noun: ["store", "branch"], ask: ["Which store?", "Where will you drop it?"], say: ["{branch} is closest", "I'll take it to {branch}", "your shop at {branch}"], part: ["at {branch}"]}
  - {name: spend-cap, description: "do not repair above this cost", kind: money, noun: ["spending cap", "limit"], ask: ["What's the most you'd pay?", "Any cost limit?"], say: ["not worth more than {spend-cap}", "stop at {spend-cap}", "max {spend-cap}"], part: ["for up to {spend-cap}"], any: ["whatever it costs"]}
  - {name: in-warranty, kind: boolean, noun: ["warranty", "warranty status"], ask: ["Is it under warranty?", "Still covered?"], yes: ["it's still under guarantee", "warranty hasn't run out", "it's covered"], no: ["warranty expired ages ago", "no cover, it was second hand", "it's out of warranty"], part: ["[under warranty|in-warranty=True]"], any: ["do it with or without the warranty"]}
  - {name: ready-on, kind: date, noun: ["ready date"], query: ["when will I get it back?"], tell: ["It should be ready {ready-on}."]}
  exchanges:
  - ["", "paid {old:spend-cap} for this {device} and now {symptom} 😭 can u fix, wont go over {spend-cap}", open-ticket]
  - ["[Serial number|?serial]?", "{old:serial} no wait thats the receipt. {serial}"]
  - ["{branch} has a technician in all week.", "[there then|+branch]. [when would it be done|?ready-on]"]
  - ["[Still covered|?in-warranty]?", "[nope|in-warranty=False], ran out in May"]
  - ["[Which store|?branch]?", "not {not:branch}, parking's a nightmare"]
  - ["[What's wrong with it|?symptom]?", "will i lose my saves"]
links: []
