business: tennis and squash courts
services:
- name: CourtBooking
  description: "Pay and play courts"
  intents:
  - {name: FindCourt, description: "See where a court is free", required: [sport, date, start], optional: [outdoor], offers: [club, court_fee], say: ["any {sport} courts free {date}?", "I'm looking for a court", "where can we play {sport} at {start}", "is there a court going {date} around {start}"], offer: ["Shall I look for a court?"]}
  - {name: BookCourt, description: "Reserve the court", transactional: true, required: [club, sport, date, start, length], optional: [racquets], say: ["book the court", "reserve {sport} at {club} for {length}", "get us a court at {club} {date}", "I'd like to book a {sport} court at {start}"], offer: ["Want to book it?"]}
  slots:
  - {name: sport, kind: category, choices: {"Tennis": ["tennis", "lawn tennis"], "Squash": ["squash"], "Padel": ["padel", "padel tennis"]}, noun: ["sport", "game"], ask: ["Which sport?", "Tennis, squash or padel?"], say: ["we play {sport}", "a game of {sport}", "{sport} this time"], part: ["for {sport}"]}
  - {name: date, kind: date, noun: ["day", "date"], ask: ["Which day?", "When do you want to play?"], say: ["we'd play {date}", "{date} works for both of us", "try {date}"], part: ["for {date}"]}
  - {name: start, description: "On-court time", kind: time.start, noun: ["start time", "time"], ask: ["What time?", "Starting when?"], say: ["on court at {start}", "{start} ish", "start at {start}"], part: ["at {start}"]}
  - {name: length, description: "Time on court", kind: duration, values: [an hour, 40 minutes, 90 mins, two hours, 45 min, an hour and a half, half an hour, 1 hr], noun: ["length", "session length"], ask: ["For how long?", "How long a session?"], say: ["{length} is enough", "we want {length}", "keep it for {length}"], part: ["for {length}"]}
  - {name: outdoor, description: "Court has no roof", kind: boolean, noun: ["outdoor option", "court setting"], ask: ["Do you want to play outside?", "Outdoor court?"], yes: ["outside please", "in the fresh air", "not indoors"], no: ["indoors, it's going to pour", "under a roof", "a covered court"], part: ["[outdoors|outdoor=True]", "[indoors|outdoor=False]"], any: ["inside or out"]}
  - {name: club, kind: venue, values: [Queensmead LTC, Baseline Centre, Victoria Park Courts, The Racquet Barn, Hillside Leisure, Ace Arena, Fairlawn Club, Westway Sports], noun: ["club", "venue"], ask: ["Which club?", "Where do you want to play?"], say: ["over at {club}", "{club} is halfway for us", "we like {club}"], part: ["at {club}"], tell: ["{club} has a court."]}
  - {name: racquets, description: "Racquets to borrow", kind: count, range: [0, 4], noun: ["racquets", "loan rackets"], ask: ["How many racquets do you need?", "How many loan rackets?"], say: ["lend us {racquets} racquets", "[we have our own rackets|racquets=0]", "[my mate needs a racket|racquets=1]"], part: ["with {racquets} racquets"], any: ["however many rackets are spare"]}
  - {name: court_fee, kind: money, noun: ["court fee"], query: ["how much is the court?"], tell: ["The court is {court_fee}."]}
  exchanges:
  - ["", "lost 6-0 6-1 last week, need a rematch. any {sport} courts {date} {start}? [under cover|outdoor=False]", FindCourt]
  - ["Nothing then, but {club} has court 3 at {start}.", "[that place|+club] and [time|+start] are fine, book {length}", BookCourt]
  - ["So {old:date} at {old:start}.", "same time but {date}"]
  - ["[Which club|?club]?", "{club} or {also:club}, dont mind which"]
  - ["[What time|?start]?", "I finish work at {old:start} so {start}"]
  - ["[For how long|?length]?", "are the showers fixed yet"]
- name: box_league
  description: "Members' ladder results"
  intents:
  - {name: report_result, description: "Record a finished match", transactional: true, required: [winner, loser, score], optional: [played_on, walkover, division], say: ["{winner} beat {loser} {score}", "I've a league result to enter", "log a win for {winner}", "record our ladder match from {played_on}"], offer: ["Do you want to enter a result?"]}
  slots:
  - {name: winner, description: "player who won", kind: person.other, noun: ["winner", "winning player"], ask: ["Who won?", "Winner?"], say: ["{winner} won", "it went to {winner}", "{winner} took it in the end"], part: ["won by {winner}"]}
  - {name: loser, description: "player who lost", kind: person.other, noun: ["loser", "beaten player"], ask: ["Who lost?", "Who did they beat?"], say: ["{loser} lost", "they beat {loser}", "{loser} got thrashed"], part: ["over {loser}"]}
  - {name: score, description: "e.g. 3-1", kind: text, values: ["3-0", "3-2", "6-4 6-3", three games to one, "7-6, 2-6, 10-8", two sets to love, "11-9 11-7 11-4", "2-1"], noun: ["score", "result"], ask: ["What was the score?", "Final score?"], say: ["it finished {score}", "{score}", "score was {score}"], part: ["by {score}"]}
  - {name: played_on, kind: date, values: [yesterday, last night, Monday, last Saturday, the 12th, this morning, May 4th, two days ago], noun: ["match date", "day played"], ask: ["When was it played?", "Match date?"], say: ["we played {played_on}", "it was {played_on}", "date it {played_on}"], part: ["played {played_on}"], any: ["any date in this round"]}
  - {name: walkover, description: "match was not played", kind: boolean, noun: ["walkover", "forfeit"], ask: ["Was it a walkover?", "Was it forfeited?"], yes: ["it was a no-show", "they conceded without playing", "mark it as a walkover"], no: ["it was played out properly", "no forfeit", "a full match"], part: ["[by default|walkover=True]"], any: ["count it as a walkover or not, whichever"]}
  - {name: division, kind: category, choices: {"A": ["the top box", "division A", "the premier group"], "B": ["the middle box", "division B"], "C": ["the bottom box", "division C", "the beginners' group"]}, noun: ["division", "box"], ask: ["Which division?", "Which box?"], say: ["we're in {division}", "it's for {division}", "{division}"], part: ["in {division}"], any: ["whichever box we're listed in"]}
  - {name: round_ends, kind: date.end, noun: ["end of the round"], query: ["when does this round finish?"], tell: ["The round ends {round_ends}."]}
  exchanges:
  - ["", "result: {loser} lost to {winner} {score} {played_on}, {division}", report_result]
  - ["A win for {old:winner}.", "no no, they only marked. {winner} won"]
  - ["The court sheet shows a match {played_on}. That one?", "[yep|+played_on]"]
  - ["[Final score|?score]?", "was {old:score} last time but this one {score} 💪 [when's the round over|?round_ends]"]
  - ["I've filed it under that division.", "[clear the division|-division], not sure it's right"]
  - ["[Who won|?winner]?", "honestly that ball was OUT"]
links: []
