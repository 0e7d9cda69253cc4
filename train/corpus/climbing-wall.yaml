business: climbing walls and crag guiding
services:
- name: IndoorWalls
  description: "Find an indoor climbing wall and book an induction"
  intents:
  - name: SearchWalls
    description: "Find climbing centres"
    transactional: false
    required: [city]
    optional: [discipline]
    offers: [wall]
    say: ["where can I climb indoors in {city}?", "find me a climbing gym", "somewhere with a roof for {discipline}", "any walls near {city}", "I fancy pulling on some plastic holds", "is there a centre in {city} that does {discipline}"]
    offer: ["Want me to find a wall?"]
  - name: BookInduction
    description: "Book the first-visit safety induction"
    transactional: true
    required: [wall, climber, start]
    optional: [belayer, shoeHire]
    say: ["book an induction at {wall}", "{climber} needs signing off before using the wall", "I've never been, can I do the intro session at {start}?", "get me on the safety briefing", "first visit to {wall} for {climber}, please book it", "reserve an induction"]
    offer: ["Shall I book an induction there?"]
  slots:
  - name: city
    description: "city"
    kind: city
    noun: ["city", "town"]
    ask: ["Which city?", "Where do you live?", "What area am I searching?"]
    say: ["I'm in {city}", "around {city}", "I study in {city}, so there", "{city} or as near as you can get"]
    part: ["in {city}", "near {city}"]
  - name: discipline
    description: "kind of climbing"
    kind: category
    choices: {"bouldering": ["bouldering", "low problems over mats", "climbing without ropes"], "top rope": ["top roping", "routes with the rope already up", "being belayed from an anchor above"], "lead": ["leading", "clipping as I go", "the sharp end"]}
    noun: ["discipline", "style of climbing"]
    ask: ["What sort of climbing?", "Bouldering, top rope or lead?", "How do you like to get up a wall?"]
    say: ["I'm into {discipline}", "mainly {discipline}", "it must be good for {discipline}", "I want to try {discipline}"]
    part: ["for {discipline}", "set up for {discipline}"]
    any: ["I'll climb anything"]
  - name: wall
    description: "name of the centre"
    kind: venue
    values: ["The Crux", "Chalk Works", "Vertigo", "Boulder Barn", "High Ball", "The Old Silo", "Gravity Lab", "Crimp City", "Summit Loft", "Overhang", "Granite Garage", "Dyno House"]
    noun: ["wall", "centre"]
    ask: ["Which wall?", "Where do you want the induction?", "Which centre are you going to?"]
    say: ["at {wall}", "my mates all go to {wall} so that one", "{wall} looks best", "do it at {wall}"]
    part: ["at {wall}", "down at {wall}"]
    tell: ["{wall} is well liked.", "Try {wall}.", "What about {wall}?"]
  - name: climber
    description: "person being inducted"
    kind: person
    noun: ["climber's name", "name"]
    ask: ["Who's climbing?", "Who is the newcomer?", "What name for the waiver?"]
    say: ["{climber} is the new one", "I'm {climber}", "{climber} will be going up", "induct {climber}"]
    part: ["for {climber}", "with {climber} climbing"]
  - name: belayer
    description: "existing member who holds the rope"
    kind: person.other
    noun: ["belayer", "belay partner"]
    ask: ["Who will belay?", "Who's on the other end of the rope?", "Is a member coming to hold the rope? Who?"]
    say: ["{belayer} will hold the rope", "{belayer} is belaying", "{belayer} stays on the ground and catches", "I trust {belayer} to lower me"]
    part: ["belayed by {belayer}", "with {belayer} on the rope"]
  - name: start
    description: "induction start time"
    kind: time
    noun: ["start time", "time"]
    ask: ["What time?", "When can you get there?", "Which induction slot?"]
    say: ["{start} works", "I can be there for {start}", "the {start} one", "start us at {start}"]
    part: ["at {start}", "starting {start}"]
  - name: shoeHire
    description: "rental shoes wanted"
    kind: boolean
    noun: ["shoe hire", "rental shoes"]
    ask: ["Do you need to hire shoes?", "Shall we put a pair aside?", "Will you want something for your feet?"]
    yes: ["I've only got trainers", "I'll need to borrow shoes", "no footwear of my own yet", "add rental shoes"]
    no: ["I have my own shoes", "just bought a pair", "no rentals thanks", "my sister's lending me her rock boots"]
    part: ["[with hire shoes|shoeHire=True]", "[in my own shoes|shoeHire=False]"]
  exchanges:
  - ["", "hiya, induction for {climber} at {wall}, {start} if poss. {belayer} is a member and will belay, and [we need to rent shoes|shoeHire=True]", BookInduction]
  - ["", "I used to climb at {old:wall} but I've relocated to {city}. What's around?", SearchWalls]
  - ["{wall} has just reset all its routes and has a nice cafe.", "[that'll do nicely|+wall]"]
  - ["What about {wall}?", "isn't that the one that's freezing in winter"]
  - ["[Who's climbing|?climber]?", "{belayer} belays, {climber} climbs"]
  - ["[Who will belay|?belayer]?", "{belayer}. never letting {old:belayer} near a rope again"]
  - ["{old:climber} at {old:wall}, {old:start}. Shall I confirm?", "make it {start}, I don't get out of work in time"]
  - ["They can do {start}.", "[yeah go on|+start], and [I've got shoes|shoeHire=False]"]
  - ["[What sort of climbing|?discipline]?", "not {not:discipline}, it scares me"]
  - ["[Shall we put a pair aside|?shoeHire]?", "do they smell as bad as bowling ones?"]
  - ["[Which city|?city]?", "{city}. [any style|*discipline] really"]
  - ["I've put {old:belayer} on the rope.", "[scrap the partner|-belayer], I'll use the auto belays"]
  - ["Induction at {old:wall} for {old:climber}.", "right place wrong twin! it's {climber}"]
  - ["Your crag day is set.", "i should practise indoors first. somewhere for {discipline} in {city}?", SearchWalls]
- name: crag_guiding
  description: "Guided days on real rock"
  intents:
  - name: hire_guide
    description: "Book a mountain guide for a named route"
    transactional: true
    required: [crag, client_name, day]
    optional: [route, guide, ice_contact]
    say: ["I want a guided day at {crag}", "could {guide} take me up {route}?", "time I tried real rock", "book me a climbing guide for {day}", "I need a pro to lead {route} for me", "we'd like to get outdoors on {crag} with someone qualified"]
    offer: ["Would you like a guided day outside?"]
  slots:
  - name: crag
    description: "Cliff or outcrop to visit"
    kind: venue
    values: ["Stanage Edge", "Raven Crag", "Smith Rock", "Dinas Cromlech", "Seneca Rocks", "Bosigran", "Froggatt", "Eldorado Canyon", "Shepherd's Crag", "Fair Head", "Cathedral Ledge", "the Roaches"]
    noun: ["crag", "cliff"]
    ask: ["Which crag?", "Where do you want to go?", "Where should the guide meet you?"]
    say: ["let's go to {crag}", "meet at {crag}", "{crag} is where I want to be", "we'll walk in to {crag}"]
    part: ["at {crag}", "out at {crag}"]
  - name: route
    description: "Named climb the client hopes to do"
    kind: item
    values: ["Flying Buttress", "Little Chamonix", "Cenotaph Corner", "Old Man's Route", "Doorpost", "Valkyrie", "Thin Air", "Christmas Crack", "Wind Ridge", "Spiral Stairs", "Heather Wall", "Moonshadow"]
    noun: ["route", "climb"]
    ask: ["Any route in mind?", "What do you hope to get up?", "Which line are you after?"]
    say: ["I've always wanted to do {route}", "the goal is {route}", "get me up {route}", "I'd love to tick {route}"]
    part: ["to climb {route}", "seconding {route}"]
    any: ["whatever route is dry", "let the guide pick the climb"]
  - name: client_name
    description: "Who is being guided"
    kind: person
    noun: ["client name", "name"]
    ask: ["Who's being guided?", "Your name?", "Who will be following the guide up?"]
    say: ["my name is {client_name}", "it's a present for {client_name}, who'll be climbing", "{client_name} is the client", "they'll be taking {client_name} out"]
    part: ["for {client_name}", "taking {client_name}"]
  - name: guide
    description: "Preferred guide"
    kind: person.other
    values: ["Rhys", "Anouk Perrin", "Hamish", "Tenzin", "Libby Marsh", "Jonas Keller", "Cat", "Mateo Ruiz", "Fern", "Doug Strachan", "Yuki", "Orla Keane"]
    noun: ["guide", "leader"]
    ask: ["Any guide in particular?", "Who would you like leading?", "Who do you want to go out with?"]
    say: ["I'd like {guide} to lead", "send {guide} if you can", "{guide} should guide it", "I'd feel safest following {guide}"]
    part: ["led by {guide}", "with {guide} guiding"]
    any: ["any of your guides"]
  - name: ice_contact
    description: "Who to ring in case of emergency"
    kind: person.other
    noun: ["emergency contact", "next of kin"]
    ask: ["Who's your emergency contact?", "Who do we ring if there's an accident?", "Who at home will know where you are?"]
    say: ["if I fall off, ring {ice_contact}", "next of kin is {ice_contact}", "tell {ice_contact} if we're late down", "{ice_contact} will be at home by the phone"]
    part: ["with {ice_contact} as next of kin", "emergencies to {ice_contact}"]
  - name: day
    description: "Date of the outing"
    kind: date
    noun: ["date", "day"]
    ask: ["Which day?", "When are you free to go out?", "What date shall I hold?"]
    say: ["I'm off {day}", "let's head out {day}", "{day} please", "hold {day} for us"]
    part: ["for {day}", "going out {day}"]
  exchanges:
  - ["", "Good evening. I am {client_name} and I wish to climb {route} at {crag} {day}, with {guide} if possible. In emergency please call {ice_contact}.", hire_guide]
  - ["", "{crag}, {route}, need a guide", hire_guide]
  - ["{guide} is free and knows that cliff inside out.", "[perfect, them then|+guide]"]
  - ["For a first outing I'd suggest {route}.", "looked at the photos and felt sick. give me a minute"]
  - ["[Who do we ring if there's an accident|?ice_contact]?", "{ice_contact}. not {old:ice_contact}, who'd only panic"]
  - ["[Your name|?client_name]?", "{client_name}, and I was hoping for {guide}"]
  - ["So {old:guide} takes {old:client_name} up {old:route} at {old:crag}.", "all good except the climb, I meant {route}"]
  - ["[Which crag|?crag]?", "whichever side of {crag} has {route} on it"]
  - ["Birds are nesting at {old:crag}. We could use {crag} instead.", "[fair enough|+crag], [any climb will do|*route]"]
  - ["[Who's being guided|?client_name]?", "[same person as the induction|^client_name]"]
  - ["[Any route in mind|?route]?", "My dad did {old:route} in the seventies in plimsolls, or so he claims."]
  - ["I have {old:day} at {old:crag}.", "sorry {day}. and somewhere else, {crag}"]
  - ["[Any guide in particular|?guide]?", "anyone but {not:guide}"]
  - ["Anything to add?", "my wife {ice_contact} wants a call if anything goes wrong"]
links:
- "IndoorWalls.climber -> crag_guiding.client_name"
- "crag_guiding.client_name -> IndoorWalls.climber"
