business: fishing lakes
services:
- name: lake_day_tickets
  description: "Find a fishery and reserve a peg"
  intents:
  - name: find_lake
    description: "Search fisheries by town and species"
    transactional: false
    required: [near]
    optional: [quarry]
    offers: [lake, ticket_price]
    say: ["where can I fish near {near}?", "I want a water with {quarry} in it", "looking for somewhere to wet a line", "any day ticket lakes round {near}", "find me a fishery", "where's good for {quarry} close to {near}"]
    offer: ["Shall I look for a lake?"]
  - name: reserve_peg
    description: "Reserve a place on the bank"
    transactional: true
    required: [lake, angler, fishing_date]
    optional: [rods]
    say: ["reserve a peg on {lake}", "book {angler} a swim for {fishing_date}", "I'll have a day ticket", "save me a spot on the bank", "I'd like to fish {lake} {fishing_date}", "can I get a {rods} rod ticket"]
    offer: ["Do you want a peg there?"]
  slots:
  - name: near
    description: "Nearest town"
    kind: city
    noun: ["town", "area"]
    ask: ["Near which town?", "Where are you driving from?", "What part of the country?"]
    say: ["I'm staying in {near}", "not far from {near}", "{near} area", "I'll be setting off from {near}"]
    part: ["near {near}", "outside {near}"]
  - name: quarry
    description: "Fish the angler is after"
    kind: category
    choices: {"carp": ["carp", "big mirrors and commons", "something that takes boilies"], "trout": ["trout", "rainbows", "brownies on the fly"], "predators": ["predators", "pike", "zander and big perch"]}
    noun: ["species", "target fish"]
    ask: ["What are you hoping to catch?", "Which species?", "Carp, trout or predators?"]
    say: ["I'm after {quarry}", "it needs to hold {quarry}", "{quarry} for me", "I mostly go for {quarry}"]
    part: ["for {quarry}", "stocked with {quarry}"]
    any: ["anything that bites"]
  - name: lake
    description: "Name of the water"
    kind: venue
    values: ["Heron Pool", "Willow Mere", "Blackwater Pit", "Monk's Pond", "Lake Tamarack", "Kingfisher Water", "the Clay Hole", "Otter Springs", "Loch Ardle", "Mill Lodge", "Cedar Reservoir", "Horseshoe Lake"]
    noun: ["lake", "water"]
    ask: ["Which lake?", "Where do you want to fish?", "Which water is the ticket for?"]
    say: ["put me on {lake}", "{lake} please", "I fancy {lake}", "I hear {lake} is fishing well, so there"]
    part: ["on {lake}", "at {lake}"]
    tell: ["{lake} is fishing well.", "How about {lake}?"]
  - name: angler
    description: "Ticket holder"
    kind: person
    noun: ["angler's name", "name"]
    ask: ["Name for the ticket?", "Who's fishing?", "Who should the bailiff look out for?"]
    say: ["ticket's for {angler}", "I'm {angler}", "{angler} will be fishing", "make it out to {angler}"]
    part: ["for {angler}", "in the name of {angler}"]
  - name: fishing_date
    description: "Day on the bank"
    kind: date
    noun: ["date", "day"]
    ask: ["Which day?", "When are you going?", "What date should the ticket show?"]
    say: ["I'm going {fishing_date}", "{fishing_date}, dawn till dusk", "I've got a pass from the family for {fishing_date}", "make it {fishing_date}"]
    part: ["for {fishing_date}", "going {fishing_date}"]
  - name: rods
    description: "Rods in use at once"
    kind: count
    range: [1, 4]
    noun: ["number of rods", "rod count"]
    ask: ["How many rods?", "How many lines will you have out?", "What size ticket, in rods?"]
    say: ["{rods} rods", "I'll have {rods} lines in the water", "[a single rod|rods=1]", "I fish [a pair of rods|rods=2]"]
    part: ["with {rods} rods", "on a {rods} rod ticket"]
  - name: ticket_price
    description: "Day ticket cost"
    kind: money
    values: ["£8", "£12", "$15", "£10", "€14", "$22", "£25", "£7.50", "$9", "£18", "€20", "$30"]
    noun: ["ticket price", "cost"]
    query: ["how much for the day?", "what's a ticket cost"]
    tell: ["It's {ticket_price} a day.", "Tickets are {ticket_price}."]
  exchanges:
  - ["", "alright mate, {angler} here, peg on {lake} {fishing_date}, {rods} rods", reserve_peg]
  - ["", "Visiting the in-laws in {near} and need an escape. Anywhere with {quarry}?", find_lake]
  - ["How about {lake}? It's {ticket_price} a day and the pegs are flat.", "[that'll do me|+lake]"]
  - ["{lake} is the nearest.", "blanked there 3 times running"]
  - ["[Which lake|?lake]?", "{lake}, the one just outside {near}"]
  - ["[Near which town|?near]?", "{near}. I usually fish {old:lake} but it's shut"]
  - ["{old:angler}, {old:lake}, {old:fishing_date}, {old:rods} rods.", "nearly, {rods} rods"]
  - ["There's a match on {old:fishing_date}. I can offer {fishing_date}.", "[suppose so|+fishing_date]"]
  - ["[What are you hoping to catch|?quarry]?", "had enough of {old:quarry}. {quarry}"]
  - ["[Who's fishing|?angler]?", "my father-in-law {angler}, I only carry the flask"]
  - ["Your peg is held.", "I lost a thirty pounder at the net once, still think about it"]
  - ["[How many rods|?rods]?", "depends, [how much is it|?ticket_price]"]
  - ["Booking {old:lake} for {old:angler}.", "Wrong water. {lake}. And {fishing_date} please"]
  - ["[Where do you want to fish|?lake]?", "anywhere but {not:lake}, all weed"]
- name: CatchReturns
  description: "Log specimen catches in the fishery record book"
  intents:
  - name: ReportCatch
    description: "Record a notable fish"
    transactional: true
    required: [captor, water, weight]
    optional: [fishName, witness, caughtOn]
    say: ["I want to report a catch", "just landed {fishName}!", "put a {weight} fish in the record book", "new personal best, who do I tell", "{captor} had a monster out of {water}", "I need to send in my catch return"]
    offer: ["Would you like to log a catch?"]
  slots:
  - name: captor
    description: "Angler who caught it"
    kind: person
    noun: ["captor", "angler"]
    ask: ["Who caught it?", "Whose rod was it on?", "Who gets the credit?"]
    say: ["{captor} caught it", "it fell to {captor}", "credit goes to {captor}", "{captor} played it for twenty minutes"]
    part: ["caught by {captor}", "on {captor}'s rod"]
  - name: witness
    description: "Person who saw the weighing"
    kind: person.other
    noun: ["witness", "witness's name"]
    ask: ["Who saw it weighed?", "Can anyone vouch for it?", "Name of the witness?"]
    say: ["{witness} saw the scales", "{witness} will vouch for it", "{witness} came round from the next peg to watch", "ask {witness} if you don't believe me"]
    part: ["witnessed by {witness}", "in front of {witness}"]
  - name: fishName
    description: "Nickname of a known resident fish"
    kind: item
    values: ["Big Bertha", "Two Tone", "the Parrot", "Scar", "Clarissa", "Old Leathery", "Half Moon", "Gertrude", "the Submarine", "Stumpy", "Black Eye", "Nigel"]
    noun: ["fish's name", "nickname"]
    ask: ["Was it one of the named fish? Which?", "Did you recognise it?", "What do the regulars call it?"]
    say: ["the fish was {fishName}", "pretty sure I had {fishName} in the net", "regulars call it {fishName}", "{fishName} took the bait"]
    part: ["known as {fishName}", "a fish called {fishName}"]
  - name: water
    description: "Lake it came from"
    kind: venue
    values: ["Heron Pool", "Willow Mere", "the Match Lake", "Monk's Pond", "Snag Bay", "Kingfisher Water", "Pit Four", "Otter Springs", "Lily Pond", "Mill Lodge", "Bass Hollow", "the Top Pool"]
    noun: ["lake", "water"]
    ask: ["Which lake did it come from?", "Where were you fishing?", "Where was it landed?"]
    say: ["it came out of {water}", "I was on {water}", "far bank of {water}", "hooked it in {water}"]
    part: ["from {water}", "out of {water}"]
  - name: weight
    description: "Weight on the scales"
    kind: measure
    values: ["32lb 4oz", "18 lb", "9.5 kg", "twenty-six pounds", "41lb", "14 kilos", "7lb 12oz", "22.5 lbs", "eleven pounds", "29lb 15oz", "16.2kg", "35 pounds"]
    noun: ["weight", "scale reading"]
    ask: ["What did it weigh?", "How big?", "What did the scales say?"]
    say: ["it went {weight}", "{weight} on the nose", "scales settled at {weight}", "{weight} after taking off the sling"]
    part: ["at {weight}", "weighing {weight}"]
  - name: caughtOn
    description: "Date of capture"
    kind: date
    values: ["yesterday", "last Sunday", "today", "June 16th", "3 May", "last Friday", "the 9th", "Saturday", "10/2", "two days ago", "August 21", "Monday"]
    noun: ["capture date", "date"]
    ask: ["When was it caught?", "What day was this?", "Date for the book?"]
    say: ["this was {caughtOn}", "landed it {caughtOn}", "date it {caughtOn}", "happened {caughtOn}"]
    part: ["landed {caughtOn}", "dated {caughtOn}"]
  exchanges:
  - ["", "GET IN. {captor} had {fishName} from {water} {caughtOn}, {weight}, {witness} watched the weigh in", ReportCatch]
  - ["", "{witness} saw me land {fishName} and said I should report it", ReportCatch]
  - ["[Who caught it|?captor]?", "{captor}. {witness} just watched and checked the scales"]
  - ["From the scale pattern that looks like {fishName}.", "[yes thats the one|+fishName]"]
  - ["Could it have been {fishName}?", "hard to say, it was dark"]
  - ["[What did it weigh|?weight]?", "{weight}. my old best was {old:weight}"]
  - ["{old:fishName}, {old:weight}, caught by {old:captor} on {old:water}.", "Sorry, not {old:fishName}. {fishName}. Split tail."]
  - ["[Where were you fishing|?water]?", "[the lake I had the ticket for|^water]"]
  - ["[Can anyone vouch for it|?witness]?", "bailiff did, name of {witness}"]
  - ["It's in the book. Well done!", "one day I'll get {old:fishName}, one day"]
  - ["Witness {old:witness}.", "[leave the witness off|-witness], was meant to be at work lol"]
  - ["[When was it caught|?caughtOn]?", "{caughtOn}, on {water}"]
  - ["So {old:weight} from {old:water}?", "typo, {weight}"]
  - ["[Did you recognise it|?fishName]?", "{fishName}, and {captor} is who hooked her"]
links:
- "lake_day_tickets.angler -> CatchReturns.captor"
- "lake_day_tickets.lake -> CatchReturns.water"
- "CatchReturns.captor -> lake_day_tickets.angler"
- "CatchReturns.water -> lake_day_tickets.lake"
