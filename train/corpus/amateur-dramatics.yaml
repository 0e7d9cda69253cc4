business: amateur dramatic societies
services:
- name: amdram_auditions
  description: "Casting calls from amateur drama groups"
  intents:
  - name: find_casting
    description: "See which plays are being cast"
    transactional: false
    required: [town]
    offers: [play, society]
    say: ["is anyone casting in {town}?", "I'd like to get back on stage", "any am-dram auditions coming up", "I want to act in a play near {town}", "which groups need actors", "I've caught the acting bug, what's being put on that I could be in"]
    offer: ["Shall I see what's being cast?"]
  - name: book_audition
    description: "Reserve an audition slot"
    transactional: true
    required: [play, actor, slot_time]
    optional: [role, reading_partner]
    say: ["I'd like to audition for {play}", "can I read for {role}?", "book {actor} an audition at {slot_time}", "give me a shot at {role} in {play}", "put me on the director's list", "I want to try out"]
    offer: ["Would you like to audition?"]
  slots:
  - name: town
    description: "Town of the society"
    kind: city
    noun: ["town", "area"]
    ask: ["Which town?", "Where could you get to for rehearsals?", "Where are you?"]
    say: ["I'm in {town}", "rehearsals would need to be in {town}", "{town} or the villages round it", "try {town}"]
    part: ["in {town}", "round {town}"]
  - name: play
    description: "Title of the production"
    kind: item
    values: ["Twelfth Night", "Blithe Spirit", "Our Town", "The Crucible", "Charley's Aunt", "Hedda Gabler", "Macbeth", "Murder at the Manor", "Pygmalion", "The Seagull", "Hobson's Choice", "Mother Goose"]
    noun: ["play", "production"]
    ask: ["Which play?", "What do you want to be in?", "Which production is this for?"]
    say: ["I want to be in {play}", "it's for {play}", "{play} is the one I've read", "they're staging {play}, that one"]
    part: ["in {play}", "for their {play}"]
    tell: ["{play} is casting now.", "How about {play}?"]
  - name: role
    description: "Character wanted"
    kind: item
    values: ["Malvolio", "Madame Arcati", "the Stage Manager", "John Proctor", "Eliza", "Banquo", "the Inspector", "Nina", "Lady Agatha", "the butler", "Viola", "Colonel Pickering"]
    noun: ["role", "part"]
    ask: ["Which part?", "Who do you want to play?", "Which character will you read?"]
    say: ["I'd love to play {role}", "I see myself as {role}", "I've learned {role}'s big speech", "cast me as {role}"]
    part: ["as {role}", "reading {role}"]
    any: ["any part, I'll carry a spear"]
  - name: actor
    description: "Real name of the person auditioning"
    kind: person
    noun: ["name", "actor's name"]
    ask: ["Your name?", "Who's auditioning?", "How should it appear in the programme?"]
    say: ["I'm {actor}", "{actor} is trying out", "offstage I'm {actor}", "put {actor} on the sheet"]
    part: ["for {actor}", "under the name {actor}"]
  - name: reading_partner
    description: "Friend who reads the other lines"
    kind: person.other
    noun: ["reading partner", "scene partner"]
    ask: ["Who's reading opposite you?", "Bringing anyone to feed you lines? Who?", "Scene partner's name?"]
    say: ["{reading_partner} will feed me the lines", "I'm doing the scene opposite {reading_partner}", "{reading_partner} is coming to read in", "{reading_partner} gives me my cues"]
    part: ["opposite {reading_partner}", "with {reading_partner} reading in"]
  - name: slot_time
    description: "Audition time"
    kind: time
    noun: ["audition time", "slot"]
    ask: ["What time?", "When shall the panel see you?", "Which slot?"]
    say: ["see me at {slot_time}", "{slot_time} if it's free", "I can get there by {slot_time}", "the {slot_time} slot"]
    part: ["at {slot_time}", "around {slot_time}"]
  - name: society
    description: "Group staging it"
    kind: item
    values: ["the Lamplighters", "Market Street Players", "the Thespians", "Attic Theatre Group", "Curtain Up", "the Barnstormers", "St Anne's Drama Circle", "Footlight Guild", "Stage Left", "the Garrick Society", "Rude Mechanicals", "Second Act"]
    noun: ["society", "company"]
    query: ["who's putting it on?", "which group is that"]
    tell: ["It's being staged by {society}.", "That's with {society}."]
  exchanges:
  - ["", "{actor} here, hoping to read {role} in {play} at {slot_time}. {reading_partner} is coming along to do the other lines.", book_audition]
  - ["", "any plays need people in {town}? did {old:play} at school", find_casting]
  - ["How about {play}? It's with {society}, who are short of people.", "[ooh I'd be up for that|+play]"]
  - ["{play} is casting now.", "so many lines. I don't know"]
  - ["[Who's auditioning|?actor]?", "{actor}, for {role}"]
  - ["[Which part|?role]?", "{role}. too old for {old:role} now, alas"]
  - ["They still need someone for {role}.", "[I'll have a crack at it|+role]"]
  - ["{old:actor} as {old:role} in {old:play}, {old:slot_time}.", "Not {old:role}, darling. {role}."]
  - ["[Which play|?play]?", "{play}, [any part going|*role]"]
  - ["[Who's reading opposite you|?reading_partner]?", "my flatmate {reading_partner}"]
  - ["There's {play}.", "[who's staging it|?society]?"]
  - ["Break a leg!", "I once dried completely as {old:role}, longest minute of my life"]
  - ["The panel is free at {slot_time}.", "[fine|+slot_time], name's {actor}"]
  - ["{old:slot_time}, opposite {old:reading_partner}.", "{slot_time} would be safer, and it's {reading_partner} helping now"]
- name: WardrobeStore
  description: "Costume loans from the drama federation's wardrobe"
  intents:
  - name: BorrowCostume
    description: "Reserve a costume for a character"
    transactional: true
    required: [character, wearer, outDate, backDate]
    optional: [production, era]
    say: ["I need a costume for {character}", "can we borrow something for {wearer} to wear?", "what can the wardrobe lend us for {production}", "we've nothing to dress {character} in", "reserve an outfit from {outDate} to {backDate}", "I got the part and now I need the frock"]
    offer: ["Do you need a costume?"]
  slots:
  - name: character
    description: "The fictional character being dressed"
    kind: item
    values: ["Lady Bracknell", "Puck", "Widow Twankey", "Scrooge", "the Vicar", "Portia", "Captain Hook", "Miss Prism", "Falstaff", "the Ghost", "Mrs Malaprop", "Sir Toby"]
    noun: ["character", "role"]
    ask: ["Which character?", "Who are they playing?", "Who should they look like on stage?"]
    say: ["she's playing {character}", "it's to dress {character}", "he has to pass for {character}", "the role is {character}"]
    part: ["as {character}", "to play {character}"]
  - name: wearer
    description: "The cast member it must fit"
    kind: person
    noun: ["cast member", "wearer"]
    ask: ["Who will wear it?", "Whose measurements shall I use?", "Who does it have to fit?"]
    say: ["it has to fit {wearer}", "{wearer} will be wearing it", "use {wearer}'s measurements", "{wearer} got the part"]
    part: ["to fit {wearer}", "worn by {wearer}"]
  - name: production
    description: "The play"
    kind: item
    values: ["Aladdin", "The Rivals", "A Christmas Carol", "Hamlet", "Peter Pan", "Hay Fever", "The Tempest", "Gaslight", "Tartuffe", "Little Women", "Uncle Vanya", "Dick Whittington"]
    noun: ["play", "production"]
    ask: ["Which play?", "What are you putting on?", "What's the show?"]
    say: ["we're doing {production}", "the show is {production}", "it's our spring {production}", "we open in {production} soon"]
    part: ["in {production}", "for our {production}"]
  - name: era
    description: "Period of dress"
    kind: category
    choices: {"Tudor": ["Tudor", "ruffs and doublets", "Shakespeare's own day"], "Victorian": ["Victorian", "bustles and top hats", "Dickensian"], "1920s": ["1920s", "flapper style", "Jazz Age"]}
    noun: ["period", "era"]
    ask: ["Which period?", "When is it set?", "What look is the director after?"]
    say: ["the look is {era}", "we're going {era}", "think {era}", "director wants {era}"]
    part: ["something {era}", "all {era}"]
    any: ["any period, it's a panto"]
  - name: outDate
    description: "Collected from the store"
    kind: date.start
    noun: ["collection date", "pickup day"]
    ask: ["When will you collect it?", "From when do you need it?", "When does it leave us?"]
    say: ["I'll fetch it {outDate}", "we need it from {outDate}", "picking up {outDate}", "have it on the rail for {outDate}"]
    part: ["from {outDate}", "out {outDate}"]
  - name: backDate
    description: "Returned to the store"
    kind: date.end
    noun: ["return date", "day back"]
    ask: ["When will it come back?", "How long will you keep it? Give me a date.", "Return date?"]
    say: ["you'll have it back {backDate}", "we'd keep it till {backDate}", "returning {backDate}", "I'll drop it in washed {backDate}"]
    part: ["until {backDate}", "back {backDate}"]
  exchanges:
  - ["", "Hello wardrobe! {wearer} is our {character} in {production}. We want {era}, collecting {outDate}, returning {backDate}.", BorrowCostume]
  - ["", "got anything {character} could wear? its for {wearer}", BorrowCostume]
  - ["[Who will wear it|?wearer]?", "{wearer}, since {old:wearer} dropped out"]
  - ["[Which character|?character]?", "{character} from {production}"]
  - ["[When will you collect it|?outDate]?", "dress rehearsal's {old:outDate} so I'll come {outDate}"]
  - ["It's out on loan, but you could have it {outDate}.", "[that still leaves us time|+outDate]"]
  - ["{old:character} for {old:wearer}, {old:outDate} to {old:backDate}.", "we've added a matinee, keep it till {backDate}"]
  - ["[What's the show|?production]?", "[the play I'm auditioning for|^production]"]
  - ["We've a lot of {era}.", "I'd better not decide without the director"]
  - ["[When is it set|?era]?", "meant to be {old:era} but we're doing it {era}"]
  - ["It's reserved.", "the last {old:character} split his breeches on opening night"]
  - ["[Return date|?backDate]?", "{backDate}, having taken it {outDate}"]
  - ["Dressing {old:wearer} as {old:character}?", "right actor, but the part's {character}"]
  - ["Could you bring it back {backDate}?", "[no problem|+backDate]"]
links:
- "amdram_auditions.actor -> WardrobeStore.wearer"
- "amdram_auditions.play -> WardrobeStore.production"
- "amdram_auditions.role -> WardrobeStore.character"
- "WardrobeStore.wearer -> amdram_auditions.actor"
- "WardrobeStore.production -> amdram_auditions.play"
- "WardrobeStore.character -> amdram_auditions.role"
