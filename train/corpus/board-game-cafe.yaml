business: board game cafe lending
services:
- name: game_library
  description: "Borrow board games from the cafe's shelves"
  intents:
  - {name: suggest_game, description: "Get a board game recommendation", required: [player_count], optional: [theme, designer, weight], offers: [game, play_time], say: ["Could you recommend a board game?", "what's good for {player_count} players", "We would like a game about {theme}.", "anything designed by {designer} on the shelf?"], offer: ["Want a game suggestion?"]}
  - {name: borrow_game, description: "Take a game home on loan", transactional: true, required: [game, collect_on, return_on], say: ["I would like to borrow a game.", "can i take {game} home", "Please lend me {game} from {collect_on} until {return_on}."], offer: ["Would you like to borrow it?"]}
  slots:
  - {name: game, description: "Name on the box", kind: item, values: ["Last One Out", "Kingdoms of Salt", "Oh No Goats", "Tin Harbour", "Trust Me", "Seven Lanterns", "Dig Deeper", "The King Is Late", "Moth and Flame", "Yes Chef", "Orbit", "Not My Dragon", "Paper Empires", "Two Doors Down", "Quick Quick Slow", "Market Day", "Who Goes First"], noun: ["game", "title"], ask: ["Which game?", "What's it called?"], say: ["The game I want is {game}.", "we're after {game}", "{game} if it's in"], part: ["for {game}"]}
  - {name: theme, description: "What the game is about", kind: text, values: ["pirates", "space exploration", "farming", "solving a murder", "birds", "ancient Rome", "building a city", "zombies", "spies in the Cold War", "deep sea diving", "wizards", "running a zoo", "dinosaurs", "haunted houses"], noun: ["theme", "setting"], ask: ["Any theme you fancy?", "What should it be about?"], say: ["We like games about {theme}.", "kids are obsessed with {theme}"], part: ["about {theme}"], any: ["The theme does not matter."]}
  - {name: designer, description: "Person credited with inventing the game", kind: person.other, values: ["Uta Rehberg", "Matteo Sarti", "Liz Hargreave", "Kenji Mori", "Bruno Castel", "Vlad Horak", "Amy King", "Rainer Voss", "Tunde Bakare", "Isla Penn", "C. J. Whitt", "Antoine Roux", "Marta Zielinska", "Phil Hill"], noun: ["designer", "game's creator"], ask: ["Any favourite designer?", "Whose games do you like?"], say: ["I would like one designed by {designer}.", "love everything {designer} makes"], part: ["by {designer}"], any: ["couldn't name a designer, any"], query: ["Who designed it?"], tell: ["It's a {designer} design."]}
  - {name: player_count, description: "How many will be playing", kind: people, range: [2, 8], noun: ["number of players", "player count"], ask: ["How many players?", "How many of you are there?"], say: ["There will be {player_count} of us.", "{player_count} players"], part: ["for {player_count} players"]}
  - {name: weight, description: "Complexity of the rules", kind: category, choices: {"light": ["light", "easy to learn", "simple"], "medium": ["medium-weight", "moderately tricky"], "heavy": ["heavy", "really complex", "brain-burning"]}, noun: ["complexity", "weight"], ask: ["How complex?", "Light, medium or heavy?"], say: ["We would prefer something {weight}.", "make it {weight}"], part: ["that's {weight}"], any: ["easy or hard, either"]}
  - {name: play_time, description: "Typical length of one play", kind: duration, values: ["20 minutes", "an hour", "45 minutes", "two hours", "90 minutes", "half an hour", "three hours", "15 mins", "75 minutes", "40 minutes"], noun: ["play time", "game length"], query: ["How long does a game last?", "is it a long one"], tell: ["It plays in {play_time}."]}
  - {name: collect_on, description: "First day of the loan", kind: date.start, noun: ["collection day", "pickup date"], ask: ["When will you collect it?", "From when?"], say: ["I will collect it {collect_on}.", "can swing by for it {collect_on}"], part: ["from {collect_on}"]}
  - {name: return_on, description: "Day the game comes back", kind: date.end, noun: ["return date", "due date"], ask: ["When will you bring it back?", "Until when?"], say: ["I will return it {return_on}.", "you'll have it back {return_on}"], part: ["until {return_on}"]}
  exchanges:
  - ["", "in-laws coming, {player_count} of us, need something {weight} before we start talking politics", suggest_game]
  - ["", "Good morning. May I borrow {game}? I could collect it {collect_on} and return it {return_on}.", borrow_game]
  - ["How about {game} by {designer}? It plays in {play_time}.", "[Yes, that sounds|+game] [like great fun|+designer]."]
  - ["Staff pick this month is {game}.", "[how long's a game|?play_time]? we've got a toddler"]
  - ["There's {game}, about {play_time} a go.", "We have played that many times. Do you have another one about {theme}?"]
  - ["I'd suggest {game}. Loans are £3 a night.", "[deal|+game], I'll grab it {collect_on}", borrow_game]
  - ["So that's {game}, out {collect_on} and back {old:return_on}. Correct?", "No, I would need to keep it until {return_on}."]
  - ["[How many players|?player_count]?", "[me and my wife|player_count=2]. she's into {theme}"]
  - ["[Any theme|?theme]?", "Anything except {not:theme}, please."]
  - ["On the shelf now: {game} and {also:game}.", "[gimme the last one|+game]"]
  - ["[When will you bring it back|?return_on]?", "what happens if the dog eats a piece"]
  - ["Sorry, everything by {old:designer} is out on loan.", "Then [please forget about the designer|-designer] and look for something {weight}."]
  - ["I have you down for {old:game} from {collect_on}.", "no not that, {game}"]
  - ["[Light or heavy|?weight]?", "[We are happy with any difficulty|*weight], and there will be {player_count} of us."]
  - ["You might like {game}.", "hmm [who designed it|?designer]"]
  - ["I found a few for {old:player_count} players.", "oh wait plans changed, we're {player_count} now, what else have you got"]
- name: TableTalkMeetups
  description: "Open gaming tables at the cafe"
  intents:
  - {name: FindTable, description: "Find a club session with free seats", required: [Day], optional: [Playing], offers: [Club, StartsAt, Teacher], say: ["I am looking for people to play with.", "any open tables {Day}?", "Is anyone playing {Playing} {Day}?"], offer: ["Shall I look for an open table?"]}
  - {name: TakeSeat, description: "Sign up to a club's session", transactional: true, required: [Club, Day, BadgeName], optional: [Bringing], say: ["Please sign me up for a session.", "save me a chair with {Club}", "I'd like to join {Club} {Day}."], offer: ["Want me to put your name down?"]}
  slots:
  - {name: Club, description: "The gaming group that hosts the table.", kind: item, values: ["Roll With It", "The Meeple People", "Sore Losers", "Dice and Slice", "Cardboard Anonymous", "One More Turn", "Eastside Strategists", "Girls Who Game", "Rules Lawyers", "Silver Pawns", "Bad Hands", "The Long Table", "Victory Point Society", "Newcomers Welcome"], noun: ["club", "group"], ask: ["Which club?", "Whose table?"], say: ["I would like to sit with {Club}.", "the {Club} lot"], part: ["with {Club}"]}
  - {name: Playing, description: "The game the user wants to play at the table.", kind: item, values: ["Tin Harbour", "Trust Me", "Ghost Road", "Hold the Line", "Copper and Coal", "Bees", "A Fine Mess", "Winter Court", "All In Good Time", "River Kings", "Double or Nothing", "Skyward", "The Ninth Guest", "Mind the Gap"], noun: ["game to play", "game"], ask: ["What do you want to play?", "Any game in mind?"], say: ["I am hoping to play {Playing}.", "dying to try {Playing}"], part: ["playing {Playing}"], any: ["I'll play anything"]}
  - {name: Bringing, description: "A game from the user's own collection that they will bring along to share.", kind: item, values: ["Moth and Flame", "Orbit", "Snap Judgement", "Lost Property", "Five Towers", "Say When", "Pocket Planets", "The Great Cheese Robbery", "Night Market", "Over the Hill", "Tiles of Fez", "Bluff", "Second Guess", "Castles in the Air"], noun: ["game I'm bringing", "game to share"], ask: ["Are you bringing a game of your own?", "What will you bring?"], say: ["I will bring my own copy of {Bringing}.", "got {Bringing} in my bag to share"], part: ["bringing {Bringing}"]}
  - {name: Day, description: "The date of the session.", kind: date, noun: ["day", "date"], ask: ["Which day?", "When are you coming in?"], say: ["I am free {Day}.", "{Day} ideally"], part: ["for {Day}"]}
  - {name: StartsAt, description: "When the session begins.", kind: time.start, noun: ["start time", "kick-off"], query: ["What time does it begin?", "when do they start"], tell: ["They start at {StartsAt}."]}
  - {name: Teacher, description: "The member who explains the rules.", kind: person.other, noun: ["rules teacher", "teacher"], query: ["Who will explain the rules?", "who's teaching"], tell: ["{Teacher} will teach."]}
  - {name: BadgeName, description: "The attendee's name, for their sticker.", kind: person, noun: ["name", "badge name"], ask: ["What name for the badge?", "Your name?"], say: ["My name is {BadgeName}.", "put {BadgeName}"], part: ["under {BadgeName}"]}
  exchanges:
  - ["", "new in town, know nobody. anyone playing {Playing} {Day}?", FindTable]
  - ["", "This is {BadgeName}. I would like a place with {Club} {Day}, and I can bring {Bringing}.", TakeSeat]
  - ["{Club} have 2 chairs free at {StartsAt}, with {Teacher} teaching.", "[That suits me very well|+Club]. Please sign me up.", TakeSeat]
  - ["How about {Club}?", "depends [what time they start|?StartsAt]"]
  - ["There's {Club} at {StartsAt}.", "Are there any other groups? I would really like to play {Playing}."]
  - ["[What do you want to play|?Playing]?", "{Playing}, and I'll bring {Bringing} as a filler"]
  - ["Confirming {BadgeName} with {Club}, {old:Day}.", "ah no, working then. {Day}"]
  - ["I've noted that you're bringing {old:Bringing}.", "I have just found that pieces are missing, so [please cross that out|-Bringing]."]
  - ["[Name for the badge|?BadgeName]?", "is there step free access"]
  - ["Either {Club} or {also:Club} would have you.", "[I would prefer the second group|+Club]. [Who will be teaching|?Teacher]?"]
  - ["[Any game in mind|?Playing]?", "[whatever hits the table|*Playing] 🎲"]
  - ["It's quiet tonight but {Club} meet {Day}. Cover charge is $5.", "[cool|+Club], [I'm there|+Day]"]
  - ["[Which day|?Day]?", "I need to check my diary. My name is {BadgeName}, by the way."]
  - ["You're with {old:Club} {Day}, is that right?", "No, I asked for {Club}."]
  - ["So you'll bring {old:Bringing}?", "lent it out, it'll be {Bringing} instead"]
