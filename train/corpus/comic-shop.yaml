business: comic shop
services:
- name: BackIssueFinder
  description: "Search and reserve comics from the back issue bins"
  intents:
  - {name: FindComic, description: "Look for comics by creator", transactional: false, required: [], optional: [Writer, Illustrator], offers: [Title, Price], say: ["got anything drawn by {Illustrator}?", "I'm after comics scripted by {Writer}", "help me find a back issue"], offer: ["Shall I search the bins?"]}
  - {name: HoldComic, description: "Put a comic aside", transactional: true, required: [Title, HoldUntil], optional: [], say: ["put {Title} aside for me", "can you hold a comic till {HoldUntil}"], offer: ["Want it put aside?"]}
  slots:
  - {name: Writer, description: "Who wrote the story and dialogue", kind: person.other, values: &p ["Ines K. Vaughan", "J.M. De Soto", "Kenji Arakawa", "Moebler", "Fiona St. Clair", "Walt Simmons Jr.", "Gil and Jaime Ortega", "Nnedi Obi", "P. Craig Rudd", "Denny O'Rourke", "the Luna Sisters"], noun: ["writer", "author"], ask: ["Who wrote it?", "Whose script?"], say: ["{Writer} did the script", "the story's by {Writer}"], part: ["penned by {Writer}"], any: ["don't care who wrote it"]}
  - {name: Illustrator, description: "Who drew the pages", kind: person.other, values: *p, noun: ["artist", "illustrator"], ask: ["Who drew it?", "Whose artwork?"], say: ["{Illustrator} did the pencils", "the art is by {Illustrator}"], part: ["drawn by {Illustrator}"], any: ["anyone's art will do"]}
  - {name: Title, description: "Name of the comic", kind: item, values: ["Moth and the Lantern #12", "Tales of the Deep, Vol. 3", "Agent 99: Year One", "Rustbelt", "The Last of the Sky Kings", "Zap! Annual 1987", "Salt & Iron #1", "Night Nurse vs. the Moon", "Kid Comet", "House of Owls: Book Two"], noun: ["title", "comic"], ask: ["Which comic?", "What's it called?"], say: ["it's called {Title}", "{Title} is the one"], part: ["namely {Title}"]}
  - {name: HoldUntil, description: "Last day the comic is kept behind the counter", kind: date.end, noun: ["hold date", "last day of the hold"], ask: ["Until when?", "How long should we keep it?"], say: ["keep it till {HoldUntil}", "I'll be in by {HoldUntil}"], part: ["until {HoldUntil}"]}
  - {name: Price, kind: money, noun: ["price", "cost"], query: ["how much is it?"], tell: ["It's stickered at {Price}."]}
  exchanges:
  - ["", "looking for that run where {Illustrator} drew and {Writer} did the words", FindComic]
  - ["", "hiya, my son loves how {Illustrator} draws monsters, what have u got", FindComic]
  - ["[Who wrote it|?Writer]?", "no clue. the pictures were {Illustrator} though"]
  - ["[Whose artwork|?Illustrator]?", "All I remember is that {Writer} came up with the plot."]
  - ["Searching for scripts by {old:Writer}. We have 40 long boxes so bear with me.", "and {Illustrator} on inks pls"]
  - ["Art by {old:Illustrator}?", "nope, {Illustrator} had taken over by then"]
  - ["I found {Title} for {Price}.", "[that's the one|+Title]! stash it for me till {HoldUntil} 🙏", HoldComic]
  - ["How about {Title}?", "[what's it going for|?Price]"]
  - ["[Any particular artist|?Illustrator]?", "[Anyone|*Illustrator], so long as {Writer} is telling the story"]
  - ["Nothing by {old:Writer} with {old:Illustrator}, sorry.", "ok [forget who wrote it|-Writer]"]
  - ["[Until when|?HoldUntil]? We shut at 6.", "hang on, checking my shifts"]
  - ["", "Kindly keep {Title} for me, I am coming by {HoldUntil} only", HoldComic]
  - ["[Who's the author|?Writer]?", "{Writer}, with visuals from {Illustrator}"]
  - ["More from the same artist?", "honestly I want whatever {Writer} has been writing lately"]
- name: comic_subscription
  description: "Monthly standing order for a comic series"
  intents:
  - {name: subscribe, description: "Start a standing order", transactional: true, required: [series, first_issue], optional: [last_issue, drop_series, bagged], say: ["add {series} to my pull list", "I want a standing order"], offer: ["Want a standing order?"]}
  slots:
  - {name: series, description: "Series to start receiving", kind: item, values: &s ["Captain Ember", "The League of Odd Cats", "Sector 7-G", "Blood and Thunder", "Ms. Meteor", "Queen of the Wastes", "3000 B.C.", "Grimjaw: Reborn", "Hex, Lies & Videotape", "Tiny Titans of Ohio"], noun: ["new series", "series to add"], ask: ["What are we adding?", "Which series do you want?"], say: ["sign me up for {series}", "start sending {series}"], part: ["picking up {series}"]}
  - {name: drop_series, description: "Series the customer no longer wants", kind: item, values: *s, noun: ["series to drop", "cancelled series"], ask: ["Dropping anything?", "What comes off the list?"], say: ["I'm done with {drop_series}", "take me off {drop_series}"], part: ["in place of {drop_series}"]}
  - {name: first_issue, description: "Issue number the order begins with", kind: code, values: &n ["#1", "#14", "27", "no. 50", "#100", "6", "#33", "212", "no. 9", "#75"], noun: ["first issue", "starting issue"], ask: ["Starting at which issue?", "Where do we begin?"], say: ["kick off with {first_issue}", "{first_issue} onwards"], part: ["from {first_issue}"]}
  - {name: last_issue, description: "Issue number after which the order stops", kind: code, values: *n, noun: ["last issue", "final issue"], ask: ["Where should it end?", "Final issue?"], say: ["nothing past {last_issue}", "wrap it up at {last_issue}"], part: ["through {last_issue}"], any: ["end it wherever"]}
  - {name: bagged, description: "Should copies come in a protective sleeve?", kind: boolean, noun: ["bagging", "sleeve option"], ask: ["Bagged and boarded?", "Want sleeves?"], yes: ["bag and board them", "sleeves please"], no: ["no sleeves", "loose is fine"]}
  exchanges:
  - ["", "swap {drop_series} for {series} on my pulls", subscribe]
  - ["", "Could I get {series} monthly rather than {drop_series}?", subscribe]
  - ["[What are we adding|?series]?", "first things first, bin {drop_series}. its gone so downhill"]
  - ["[Dropping anything|?drop_series]?", "let me think. I definitely want {series} coming in though"]
  - ["[Where do we begin|?first_issue]?", "not sure but cut me off after {last_issue}"]
  - ["The new arc opens at {first_issue}. Subscribers get 10% off.", "[start there|+first_issue] and go up to {last_issue}"]
  - ["Ending at {old:last_issue}, correct?", "yes, and the earliest I need is {first_issue}"]
  - ["From {old:first_issue}.", "oops got that one already, {first_issue}"]
  - ["[Want sleeves|?bagged]? They're 25 cents each.", "[nah|bagged=False] I read them in the bath"]
  - ["I'll cancel {old:drop_series}.", "wait [don't cancel anything|-drop_series]"]
  - ["[Final issue|?last_issue]?", "[whichever|*last_issue]"]
  - ["Anything else?", "stop at {last_issue}, begin at {first_issue}, [all in bags|bagged=True]"]
  - ["[Which series do you want|?series]?", "is the cat still living in your window"]
  - ["So that's {old:series}.", "No no. {series} is what I want to receive."]
