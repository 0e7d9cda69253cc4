business: chess clubs
services:
- name: chess_club_directory
  description: "Find and join a chess club"
  intents:
  - name: search_clubs
    description: "List chess clubs in a city"
    transactional: false
    required: [city]
    optional: [strength]
    offers: [club, meets_at, secretary]
    say: ["is there a chess club in {city}?", "I'm tired of playing online, I want real opponents", "where can {strength} get a game", "find chess nights near {city}", "looking for over the board chess", "somewhere to push wood of an evening"]
    offer: ["Shall I look up clubs near you?"]
  - name: join_club
    description: "Apply for membership"
    transactional: true
    required: [club, applicant]
    optional: [proposer]
    say: ["I'd like to join {club}", "make {applicant} a member", "sign me up for the season", "how do I become a member? I'm ready to", "put in a membership form for {club}", "{proposer} has proposed me for membership"]
    offer: ["Would you like to join?"]
  slots:
  - name: city
    description: "City to search"
    kind: city
    noun: ["city", "town"]
    ask: ["Which city?", "Where do you live?", "Where do you want to play?"]
    say: ["I've moved to {city}", "{city}", "central {city} ideally", "anywhere in {city}"]
    part: ["in {city}", "near {city}"]
  - name: strength
    description: "Playing level"
    kind: category
    choices: {"novice": ["a novice", "someone who just learned the moves", "a total patzer"], "club": ["an average club player", "a middling league player", "a 1500 or so"], "expert": ["an expert", "a titled player", "someone rated over 2200"]}
    noun: ["level", "playing strength"]
    ask: ["How strong are you?", "What level?", "How much have you played?"]
    say: ["I'm {strength}", "it should suit {strength}", "think {strength}", "you'd call me {strength}"]
    part: ["for {strength}", "suitable for {strength}"]
    any: ["any standard of opposition"]
  - name: club
    description: "Club name"
    kind: item
    values: ["Castle Knights", "the Gambiteers", "Zugzwang", "Railway Rooks", "the Philidor Society", "Pawn Stars", "Eastside Chess Circle", "the Sixty-Four", "Black Bishop CC", "Checkmates", "the Athenaeum", "Fianchetto"]
    noun: ["club", "club name"]
    ask: ["Which club?", "Who do you want to play for?", "Which one are you joining?"]
    say: ["{club} for me", "I want to play for {club}", "I'll go with {club}", "membership of {club}"]
    part: ["with {club}", "to play for {club}"]
    tell: ["{club} is welcoming.", "There's {club}."]
  - name: applicant
    description: "New member"
    kind: person
    noun: ["name", "applicant"]
    ask: ["Who is joining?", "Name for the membership card?", "What are you called?"]
    say: ["my name's {applicant}", "{applicant} is joining", "card in the name of {applicant}", "the new member is {applicant}"]
    part: ["for {applicant}", "as {applicant}"]
  - name: proposer
    description: "Member who vouches for the applicant"
    kind: person.other
    noun: ["proposer", "sponsor"]
    ask: ["Who's proposing you?", "Does a member know you? Who?", "Who'll put in a word?"]
    say: ["{proposer} will vouch for me", "{proposer} put me forward", "I was recommended by {proposer}", "{proposer} is a member and will sign"]
    part: ["proposed by {proposer}", "on {proposer}'s recommendation"]
  - name: meets_at
    description: "Meeting place"
    kind: venue
    values: ["the King's Head", "Carnegie Library", "the Polish Club", "Cafe Caissa", "the Union Hall", "St Olave's crypt", "the Bridge Centre", "Grant Park Fieldhouse", "the Liberal Club", "Room 101", "the Crown", "Beacon House"]
    noun: ["meeting place", "venue"]
    query: ["where do they meet?", "where's club night"]
    tell: ["They meet at {meets_at}.", "Club night is at {meets_at}."]
  - name: secretary
    description: "Club contact"
    kind: person.other
    noun: ["secretary", "contact"]
    query: ["who do I speak to?", "who's the secretary"]
    tell: ["Ask for {secretary}.", "{secretary} is the secretary."]
  exchanges:
  - ["", "I am {applicant}, new in {city}, and {proposer} proposes me for {club}. I would like to become member.", join_club]
  - ["", "chess club {city}? im {strength}", search_clubs]
  - ["There's {club}, who meet at {meets_at}. Ask for {secretary}.", "[they'll do|+club]"]
  - ["{club} is the strongest in town.", "I'd get slaughtered"]
  - ["[Who is joining|?applicant]?", "{proposer} is proposing {applicant}"]
  - ["[Which city|?city]?", "played for years in {old:city}, now I'm in {city}"]
  - ["{old:applicant} joining {old:club}, proposed by {old:proposer}.", "{old:proposer} has lapsed apparently, so {proposer}"]
  - ["[How strong are you|?strength]?", "I like to think {old:strength} but honestly {strength}"]
  - ["How about {club}?", "[where do they meet|?meets_at], and [who runs the admin|?secretary]"]
  - ["[Which club|?club]?", "{club}, the {city} one"]
  - ["Welcome aboard.", "my grandfather once drew with a grandmaster in a simul you know"]
  - ["[Who'll put in a word|?proposer]?", "give me a sec to think who I know"]
  - ["Membership of {old:club}, then?", "no, {club}. {old:club} is who we beat"]
  - ["The result's recorded.", "good. I liked the place, can I join {club} properly", join_club]
- name: GameResults
  description: "Submit rated games to the league grader"
  intents:
  - name: submitResult
    description: "Report the result of one game"
    transactional: true
    required: [white, black, result]
    optional: [event, arbiter, bd]
    say: ["I have a result to hand in", "please grade last night's game", "{white} had White against {black}, can you log it", "reporting a game from {event}", "our scoresheet needs entering", "update the ladder, we've finished our game"]
    offer: ["Do you have a result to report?"]
  slots:
  - name: white
    description: "Player with the white pieces"
    kind: person.other
    noun: ["White player", "player with White"]
    ask: ["Who had White?", "Who moved first?", "Who opened the game?"]
    say: ["{white} had White", "{white} moved first", "{white} opened 1.e4", "white pieces: {white}"]
    part: ["with {white} as White", "{white} moving first"]
  - name: black
    description: "Player with the black pieces"
    kind: person.other
    noun: ["Black player", "player with Black"]
    ask: ["Who had Black?", "Who moved second?", "Who was defending the dark pieces?"]
    say: ["{black} had Black", "{black} answered with the Sicilian", "{black} moved second", "the dark pieces were {black}'s"]
    part: ["with {black} as Black", "{black} replying"]
  - name: result
    description: "Outcome"
    kind: category
    choices: {"1-0": ["1-0", "a win for White", "Black resigning", "Black getting mated"], "0-1": ["0-1", "a win for Black", "White resigning", "White losing on time"], "draw": ["a draw", "stalemate", "half a point each", "threefold repetition"]}
    noun: ["result", "outcome"]
    ask: ["What was the result?", "How did it end?", "Who took the point?"]
    say: ["it ended in {result}", "{result}", "put down {result}", "four hours and then {result}"]
    part: ["ending in {result}", "finishing with {result}"]
  - name: event
    description: "Competition the game belongs to"
    kind: item
    values: ["the Winter League", "the Club Championship", "the Harding Cup", "the Summer Ladder", "Division Two", "the Centenary Swiss", "the Friday Rapid", "the President's Knockout", "the Metro Open", "the Veterans' Shield", "the Easter Congress", "the Junior Grand Prix"]
    noun: ["competition", "event"]
    ask: ["Which competition?", "What was it played in?", "What does it count towards?"]
    say: ["it was in {event}", "counts towards {event}", "a game from {event}", "file it under {event}"]
    part: ["in {event}", "for {event}"]
  - name: arbiter
    description: "Official who signed the scoresheets"
    kind: person.other
    noun: ["arbiter", "controller"]
    ask: ["Who was the arbiter?", "Who countersigned?", "Who was in charge of the room?"]
    say: ["{arbiter} signed it off", "{arbiter} was officiating", "{arbiter} ran the room", "checked by {arbiter}"]
    part: ["countersigned by {arbiter}", "with {arbiter} officiating"]
  - name: bd
    description: "Board number"
    kind: count
    range: [1, 8]
    noun: ["board number", "board"]
    ask: ["Which board?", "Where in the team order was it?", "Board number?"]
    say: ["board {bd}", "it was on [top board|bd=1]", "they sat at table {bd}", "number {bd} board"]
    part: ["on board {bd}", "at table {bd}"]
  exchanges:
  - ["", "Result from {event}, board {bd}: {white} (W) v {black} (B), {result}. {arbiter} signed.", submitResult]
  - ["", "pls log that {black} [won with the black pieces|result=0-1] against {white}", submitResult]
  - ["[Who had White|?white]?", "{black} was Black so {white}"]
  - ["[Who moved second|?black]?", "{black}, facing {white}"]
  - ["[How did it end|?result]?", "[they shook hands and split the point|result=draw]"]
  - ["{old:white} against {old:black}, {old:result}.", "ah no, it was {result}"]
  - ["Was this in {event}?", "[that's the one|+event]"]
  - ["The rota shows {arbiter} on duty.", "could have been, I never looked up"]
  - ["[Who countersigned|?arbiter]?", "{arbiter}, standing in for {old:arbiter}"]
  - ["Recorded, thank you.", "hung a whole rook on move 31, I could weep"]
  - ["White was {old:white}, on board {old:bd}.", "{old:white} was ill, {white} subbed. same board"]
  - ["[Which competition|?event]?", "{event}, table {bd}"]
  - ["I'll count it towards {old:event}.", "[take the competition off|-event], it was a friendly"]
  - ["[Who took the point|?result]?", "{white} [did, with White|result=1-0]"]
links: []
