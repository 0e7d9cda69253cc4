business: paintball
services:
- name: PAINTBALL_GAMES
  description: "Outdoor paintball days for groups"
  intents:
  - {name: BOOK_GAME, description: "Reserve a game day", transactional: true, required: [GAME_DATE, PLAYERS, ORGANISER], optional: [KICKOFF, ZONES, BALLS_EACH, LUNCH, ORG_PHONE], say: ["we want to go paintballing", "book paintball for {PLAYERS} {GAME_DATE}"], offer: ["Ready to book a game?"]}
  slots:
  - {name: GAME_DATE, description: "Day of play", kind: date, noun: ["date", "game day"], ask: ["What date?", "When are you playing?"], say: ["we're playing {GAME_DATE}", "{GAME_DATE} is the day"], part: ["{GAME_DATE}"]}
  - {name: KICKOFF, description: "Time of the first game", kind: time, noun: ["start time", "kickoff"], ask: ["Start time?", "When do you want to kick off?"], say: ["start us at {KICKOFF}", "{KICKOFF} start"], part: ["at {KICKOFF}"], any: ["any start time"]}
  - {name: PLAYERS, description: "People playing, not spectators", kind: people, values: ["6", "eight", "10", "twelve", "14", "fifteen", "18", "20", "23", "nine", "32"], noun: ["number of players", "headcount"], ask: ["How many players?", "How big's the group?"], say: ["{PLAYERS} players", "{PLAYERS} of us"], part: ["for {PLAYERS} players"]}
  - {name: ZONES, description: "Game maps requested", kind: venue, list: true, values: [Castle Siege, The Trenches, Jungle Run, Ghost Town, Bridge Assault, Speedball, Crash Site, Fort Apache, Zombie Woods, The Quarry, Sniper Alley], noun: ["zones", "maps"], ask: ["Which zones?", "Any maps you fancy?"], say: ["we want to play {ZONES}", "{ZONES} and {also:ZONES}"], part: ["on {ZONES}"], any: ["any maps, marshal's choice"]}
  - {name: BALLS_EACH, description: "Paintballs prepaid per player", kind: count, values: ["100", "200", "250", "300", "500", "a thousand", "750", "four hundred", "600"], noun: ["paint allowance", "number of paintballs"], ask: ["How many paintballs each?", "How much paint per player?"], say: ["{BALLS_EACH} balls each", "give everyone {BALLS_EACH} rounds"], part: ["with {BALLS_EACH} balls each"]}
  - {name: LUNCH, description: "Barbecue lunch included", kind: boolean, noun: ["lunch", "barbecue"], ask: ["Lunch as well?", "Add the barbecue?"], yes: ["we'll have the barbecue", "include lunch"], no: ["we'll bring sandwiches", "no lunch"], part: ["[with lunch|LUNCH=True]"]}
  - {name: ORGANISER, description: "Person making the booking", kind: person, noun: ["organiser", "name"], ask: ["Who's organising?", "Your name?"], say: ["I'm {ORGANISER}", "organiser is {ORGANISER}"], part: ["under {ORGANISER}"]}
  - {name: ORG_PHONE, kind: phone, noun: ["phone number", "mobile"], ask: ["Your mobile?", "Contact number?"], say: ["my number is {ORG_PHONE}", "get me on {ORG_PHONE}"], part: ["contact {ORG_PHONE}"]}
  - {name: MIN_AGE, description: "Youngest allowed to play", kind: count, values: ["10", "twelve", "14", "eleven"], noun: ["minimum age"], query: ["what's the minimum age?"], tell: ["Players must be at least {MIN_AGE}."]}
  exchanges:
  - ["", "alright, best man here, Dazza gets married on the 27th and we intend to hurt him first. paintball for {PLAYERS} {GAME_DATE}, {KICKOFF} start, {BALLS_EACH} balls each and [chuck the bbq in|LUNCH=True]. I'm {ORGANISER}", BOOK_GAME]
  - ["", "paintball {GAME_DATE}, {PLAYERS} of us, {KICKOFF}, name's {ORGANISER}, {ORG_PHONE}", BOOK_GAME]
  - ["[How big's the group?|?PLAYERS]", "It's a team day, department of 45, but Linda's expecting and 3 just want to watch, so {PLAYERS} actually playing. Finance approved {BALLS_EACH} rounds per person and [no catering|LUNCH=False]. We're looking at {GAME_DATE}."]
  - ["[Any maps you fancy?|?ZONES]", "my lad's turning 13 and has watched your videos 100 times, he's desperate for {ZONES} and {also:ZONES}. we're driving 2 hours so start us at {KICKOFF}. ring {ORG_PHONE} if it's rained off"]
  - ["[How many players?|?PLAYERS]", "{old:PLAYERS}. hold up, texts coming in. {PLAYERS}"]
  - ["[Who's organising?|?ORGANISER]", "{ORGANISER} {ORG_PHONE} {BALLS_EACH} balls [lunch yes|LUNCH=True]"]
  - ["Organiser {old:ORGANISER}, on {old:ORG_PHONE}.", "he's bailed so it's me now, {ORGANISER}, {ORG_PHONE}"]
  - ["Honestly the 50 free ones last about ten minutes. Most groups prepay {BALLS_EACH} each, and I'd start you at {KICKOFF} so you get 6 games in before dark.", "[paint sounds right|+BALLS_EACH] but start at {KICKOFF}"]
  - ["We've just rebuilt {ZONES} with 2 towers and a real helicopter shell. Want it on your list?", "[hell yes|+ZONES]"]
  - ["{GAME_DATE} is quiet, you'd have all 80 acres to yourselves.", "some of them are quite young, [how old do you have to be|?MIN_AGE]"]
  - ["[Which zones?|?ZONES]", "just not {not:ZONES}, I lost a shoe there"]
  - ["That's {old:BALLS_EACH} paintballs each.", "[scrap the prepaid paint|-BALLS_EACH], they can buy their own. and we're {PLAYERS} players"]
  - ["{old:PLAYERS} players {old:GAME_DATE}, shall I confirm?", "nope, its {PLAYERS} and its moved to {GAME_DATE}"]
  - ["[Add the barbecue?|?LUNCH]", "does it hurt as much as people say"]
- name: marker-workshop
  description: "Servicing for players' own paintball guns and air tanks"
  intents:
  - {name: book_marker_service, description: "Leave a marker with the technician", transactional: true, required: [marker_model, faults, bring_in_on, owner], optional: [approve_up_to, loaner], say: ["my marker needs a service", "can your tech look at my {marker_model}"], offer: ["Want our tech to look at it?"]}
  - {name: retest_tank, description: "Pressure test an air bottle", transactional: true, required: [tank_serial, bring_in_on], optional: [owner], say: ["my air tank needs retesting", "hydro test for bottle {tank_serial} please"], offer: ["Shall I book a tank test?"]}
  slots:
  - {name: marker_model, description: "Make and model of the gun.", kind: item, values: [Tippmann 98, Etha 3, Dye DSR, Empire Axe, Spyder Victor, Shocker AMP, Autococker, Emek 100, Luxe X, Mini GS], noun: ["model", "marker"], ask: ["Which marker?", "What model is it?"], say: ["it's my {marker_model}", "I shoot the {marker_model}"], part: ["for my {marker_model}"]}
  - {name: faults, description: "Everything that needs fixing.", kind: text, list: true, values: [barrel leak, sticky trigger, low velocity, chopping paint, double firing, dead board, cracked feedneck, bolt stick, hissing regulator, stripped grip screw], noun: ["faults", "fault list"], ask: ["What's wrong with it?", "Faults?"], say: ["problem is {faults}", "{faults} and {also:faults}"], part: ["to sort the {faults}"]}
  - {name: bring_in_on, description: "When it will be handed in.", kind: date, noun: ["drop-off day", "date"], ask: ["When can you bring it?", "Drop-off day?"], say: ["I'll bring it {bring_in_on}", "can drop it {bring_in_on}"], part: ["coming in {bring_in_on}"]}
  - {name: owner, kind: person, noun: ["name", "owner name"], ask: ["Owner's name?", "Name for the tag?"], say: ["tag it {owner}", "belongs to {owner}"], part: ["for {owner}"]}
  - {name: approve_up_to, description: "Most the tech may spend without asking.", kind: money, noun: ["spend limit", "repair budget"], ask: ["How much can we spend without asking?", "Spend limit?"], say: ["go up to {approve_up_to}", "call me if it's over {approve_up_to}"], part: ["up to {approve_up_to}"], any: ["spend whatever it takes"]}
  - {name: loaner, description: "Lend a marker in the meantime?", kind: boolean, noun: ["loaner", "loan marker"], ask: ["Need a loaner?", "Borrow one meanwhile?"], yes: ["I'll need a loaner", "lend me one please"], no: ["no loaner, I have a spare", "don't need to borrow one"], part: ["[with a loaner|loaner=True]"]}
  - {name: tank_serial, description: "Serial stamped on the air bottle.", kind: code, noun: ["tank serial", "serial number"], ask: ["Tank serial?", "What's stamped on the bottle?"], say: ["serial {tank_serial}", "bottle says {tank_serial}"], part: ["serial {tank_serial}"]}
  exchanges:
  - ["", "dude my {marker_model} cost us the final, we were up 3-1. got {faults} plus {also:faults}. can your tech take it {bring_in_on}? I paid 650 for it so go up to {approve_up_to} no questions", book_marker_service]
  - ["", "service - {marker_model} - {faults} - {bring_in_on} - {owner} - max {approve_up_to}", book_marker_service]
  - ["Game's booked, bring old boots!", "can I leave my {marker_model} for a service [the day we play|^bring_in_on], [under my name again|^owner]", book_marker_service]
  - ["", "marshal refused to fill my 4500 psi bottle because the stamp says 2019, so it needs a retest. serial is {tank_serial}, I'm passing {bring_in_on} anyway, name {owner}", retest_tank]
  - ["[What's wrong with it?|?faults]", "It's my son's and I don't speak the language, but he's written \"{faults}\" on a post-it. It says {marker_model} on the side. He has a match on the 19th so [he would need to borrow one|loaner=True]."]
  - ["[Tank serial?|?tank_serial]", "{old:tank_serial} wait thats the reg. {tank_serial}"]
  - ["Tagged for {old:owner}.", "nah that's my teammate, it's {owner}"]
  - ["Gaz is in {bring_in_on} and has only 3 on the bench. I'd set a limit of {approve_up_to}, which covers seals and an hour's labour.", "[that day's ok|+bring_in_on], limit {approve_up_to} though"]
  - ["We'll stop at {old:approve_up_to}.", "[remove the spend limit|-approve_up_to], I'll discuss it with him in person"]
  - ["[Need a loaner?|?loaner]", "[nah|loaner=False]. add {faults} to the list"]
  - ["[When can you bring it?|?bring_in_on]", "def not {not:bring_in_on}"]
  - ["One {old:marker_model}, coming in {old:bring_in_on}.", "bringing the {marker_model} instead, and {bring_in_on}"]
  - ["The workshop's shut for stocktake for 4 days, but I can take it {bring_in_on}.", "no good, I'm away"]
  - ["[Faults?|?faults]", "{faults}, {also:faults}, {also:faults}. yes really"]
links:
- "PAINTBALL_GAMES.ORGANISER -> marker-workshop.owner"
