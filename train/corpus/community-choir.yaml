business: community choirs
services:
- name: ChoirFinder
  description: "Find an amateur choir and go along to a taster rehearsal"
  intents:
  - name: FindChoir
    description: "Search for choirs taking members"
    transactional: false
    required: [Town]
    optional: [NoAudition]
    offers: [Choir, Hall, Director]
    say: ["I'd like to join a choir", "any singing groups in {Town}?", "I only sing in the shower and want company", "which choirs near {Town} want members", "looking for a weekly chorus", "where could I sing with other people?"]
    offer: ["Shall I look for a choir?"]
  - name: BookTaster
    description: "Attend one rehearsal as a guest"
    transactional: true
    required: [Choir, Singer, Voice]
    optional: [IntroducedBy]
    say: ["can I sit in with {Choir}?", "book me a taster", "{Singer} would like to try one rehearsal", "let them know I'm coming along", "I want to give {Choir} a go", "put me down as a guest singer"]
    offer: ["Would you like to try a rehearsal?"]
  slots:
  - name: Town
    description: "Where the singer lives"
    kind: city
    noun: ["town", "area"]
    ask: ["Which town are you in?", "Where do you live?", "Where should I search?"]
    say: ["I live in {Town}", "{Town} way", "I've retired to {Town}", "within reach of {Town}"]
    part: ["in {Town}", "near {Town}"]
  - name: NoAudition
    description: "Only list choirs that take all comers"
    kind: boolean
    noun: ["open entry", "no-audition filter"]
    ask: ["Only choirs without an audition?", "Should I stick to ones that take everyone?", "Would being tested put you off?"]
    yes: ["I'd die if I had to sing alone to get in", "no auditions please", "one that takes anybody", "I don't want to be tested"]
    no: ["I'm happy to audition", "selective ones are fine too", "I can sight-read, let them test me", "a voice trial doesn't bother me"]
    part: ["[open to all comers|NoAudition=True]", "[auditioned ones included|NoAudition=False]"]
  - name: Choir
    description: "Name of the choir"
    kind: item
    values: ["Harbour Voices", "Cantores Novi", "the Larks", "Sing Out Loud", "Vox Populi", "the Colliery Chorus", "Bel Canto", "Raise the Roof", "the Tuesday Singers", "Northern Lights", "Joyful Noise", "the Orpheus"]
    noun: ["choir", "group"]
    ask: ["Which choir?", "Who do you want to sing with?", "Which group caught your eye?"]
    say: ["I'd like to sing with {Choir}", "{Choir} please", "let me try {Choir}", "the group is {Choir}"]
    part: ["with {Choir}", "visiting {Choir}"]
    tell: ["There's {Choir}.", "You might enjoy {Choir}."]
  - name: Singer
    description: "The newcomer"
    kind: person
    noun: ["name", "singer's name"]
    ask: ["Your name?", "Who should they expect?", "What shall I write on the name badge?"]
    say: ["I'm {Singer}", "tell them to expect {Singer}", "{Singer} is the one coming to try it", "badge should say {Singer}"]
    part: ["for {Singer}", "under the name {Singer}"]
  - name: Voice
    description: "Section to sit in"
    kind: category
    choices: {"Soprano": ["soprano", "the top line", "the highest women's part"], "Alto": ["alto", "the lower women's part", "contralto"], "Tenor": ["tenor", "the higher men's part", "the upper male line"], "Bass": ["bass", "the very bottom line", "the deep rumbly part"]}
    noun: ["voice part", "section"]
    ask: ["Which voice part?", "How high or low do you sing?", "Where should they seat you?"]
    say: ["I sing {Voice}", "I'm comfortable on {Voice}", "{Voice}, I think", "put me on {Voice}"]
    part: ["singing {Voice}", "on {Voice}"]
  - name: IntroducedBy
    description: "Current member who invited them"
    kind: person.other
    noun: ["introducing member", "sponsor"]
    ask: ["Did a member invite you? Who?", "Who told you about them?", "Who do you know there?"]
    say: ["{IntroducedBy} talked me into it", "I'm a guest of {IntroducedBy}", "{IntroducedBy} sings there and invited me", "heard about it from {IntroducedBy}"]
    part: ["invited by {IntroducedBy}", "as {IntroducedBy}'s guest"]
  - name: Hall
    description: "Rehearsal venue"
    kind: venue
    values: ["St Bride's Hall", "the Corn Exchange", "Wesley Chapel", "the Friends Meeting House", "Maple Street School", "the Old Drill Hall", "Trinity Annex", "the Miners' Institute", "Grange Barn", "the Guildhall", "Unity Center", "the Scout Hut"]
    noun: ["rehearsal venue", "hall"]
    query: ["where do they rehearse?", "which hall is it"]
    tell: ["They meet in {Hall}.", "Rehearsals are at {Hall}."]
  - name: Director
    description: "Conductor"
    kind: person.other
    noun: ["conductor", "director"]
    query: ["who conducts?", "who's in charge of it"]
    tell: ["{Director} conducts.", "It's led by {Director}."]
  exchanges:
  - ["", "{IntroducedBy} from next door keeps nagging me to come to {Choir}, so here I am. {Singer}, I sing {Voice}. Book me in for a try.", BookTaster]
  - ["", "choirs in {Town}, [ones where u dont have to try out|NoAudition=True]", FindChoir]
  - ["There's {Choir}. {Director} conducts and they meet in {Hall}.", "[They sound just the ticket|+Choir]."]
  - ["You might enjoy {Choir}.", "[who conducts|?Director], and [where do they meet|?Hall]?"]
  - ["How about {Choir}?", "my ex is in that one"]
  - ["[Your name|?Singer]?", "{Singer}. {IntroducedBy} said to mention them"]
  - ["[How high or low do you sing|?Voice]?", "at school I did {old:Voice} but these days it's {Voice}"]
  - ["They're short of people on {Voice}. Could you try that?", "[I can have a bash|+Voice]"]
  - ["{old:Singer} visiting {old:Choir}, guest of {old:IntroducedBy}.", "It was {IntroducedBy} who invited me, sorry."]
  - ["[Would being tested put you off|?NoAudition]?", "[not at all, I have grade eight|NoAudition=False]"]
  - ["[Where do you live|?Town]?", "Born in {old:Town}, but {Town} for thirty years."]
  - ["[Which voice part|?Voice]?", "honestly no idea. how does one find out"]
  - ["A taster with {old:Choir}, singing {old:Voice}?", "not {old:Choir}, the other lot, {Choir}"]
  - ["[Who do you know there|?IntroducedBy]?", "only {IntroducedBy}, who is bringing me"]
- name: choir_apologies
  description: "Tell your choir that you will miss rehearsals"
  intents:
  - name: log_absence
    description: "Record a member's absence and who covers their duties"
    transactional: true
    required: [member, ensemble, away_from]
    optional: [back_on, stand_in, send_notes]
    say: ["I can't make rehearsal", "please give my apologies to {ensemble}", "{member} has lost their voice and will be off", "I'll miss choir from {away_from}", "mark me absent", "won't be singing again until {back_on}"]
    offer: ["Do you want me to record an absence?"]
  slots:
  - name: member
    description: "absent member"
    kind: person
    noun: ["member's name", "name"]
    ask: ["Who'll be away?", "Whose apologies are these?", "Member's name?"]
    say: ["{member} is the one who's off", "apologies from {member}", "this is {member}", "you'll be without {member}"]
    part: ["for {member}", "on behalf of {member}"]
  - name: ensemble
    description: "their choir"
    kind: item
    values: ["Harbour Voices", "the Madrigal Circle", "the Larks", "Gospel Train", "Vox Populi", "the Festival Chorus", "Bel Canto", "Sweet Sixteen", "the Shanty Crew", "Coro Allegro", "Joyful Noise", "the Glee Club"]
    noun: ["choir", "ensemble"]
    ask: ["Which choir?", "Who needs telling?", "Which group do you belong to?"]
    say: ["I'm in {ensemble}", "let {ensemble} know", "I belong to {ensemble}", "it's {ensemble} I'll be missing"]
    part: ["from {ensemble}", "missing {ensemble}"]
  - name: away_from
    description: "first day away"
    kind: date.start
    noun: ["first day away", "start of the absence"]
    ask: ["From when?", "What's the first rehearsal you'll miss?", "When do you go?"]
    say: ["I leave {away_from}", "off as of {away_from}", "the operation is {away_from} so from then", "first one I miss is {away_from}"]
    part: ["from {away_from}", "starting {away_from}"]
  - name: back_on
    description: "day of return"
    kind: date.end
    noun: ["return date", "day back"]
    ask: ["When are you back?", "When will we see you again?", "Until when?"]
    say: ["I'll be back {back_on}", "expect me again {back_on}", "should have a voice by {back_on}", "I rejoin {back_on}"]
    part: ["until {back_on}", "returning {back_on}"]
  - name: stand_in
    description: "member covering solos or rota duties"
    kind: person.other
    noun: ["stand-in", "cover"]
    ask: ["Who's covering for you?", "Who takes your turn on the tea rota?", "Who gets your solo meanwhile?"]
    say: ["{stand_in} will cover", "give my solo to {stand_in}", "{stand_in} has agreed to do my jobs", "I've swapped with {stand_in}"]
    part: ["with {stand_in} filling in", "covered by {stand_in}"]
    any: ["anyone can cover"]
  - name: send_notes
    description: "email the rehearsal notes"
    kind: boolean
    noun: ["rehearsal notes", "catch-up notes"]
    ask: ["Want the rehearsal notes?", "Would you like to keep up from home?", "Shall we tell you what you missed?"]
    yes: ["send me what I miss", "I'd like to keep up at home", "email the conductor's markings", "I don't want to fall behind, so notes please"]
    no: ["don't bother with notes", "I'll catch up when I'm back", "I won't be reading email", "I know the pieces already, send nothing"]
    part: ["[and send me the notes|send_notes=True]", "[no notes needed|send_notes=False]"]
  exchanges:
  - ["", "Dear secretary, {member} here from {ensemble}. I'm away from {away_from} and home again {back_on}; {stand_in} will do my solo. [Do forward the notes|send_notes=True].", log_absence]
  - ["", "laryngitis. no choir for me til {back_on}", log_absence]
  - ["[Who'll be away|?member]?", "{stand_in} is stepping in for {member}"]
  - ["[From when|?away_from]?", "back {back_on}, gone from {away_from}"]
  - ["{stand_in} has offered to cover.", "[how kind, yes|+stand_in]"]
  - ["We could ask {stand_in}.", "hmm, they've a lot on at the moment"]
  - ["Away {old:away_from}, back {old:back_on}, for {old:ensemble}.", "Nearly: I return {back_on}."]
  - ["[Which choir|?ensemble]?", "[the one I was just trying out|^ensemble]"]
  - ["[Would you like to keep up from home|?send_notes]?", "[nah I'll wing it|send_notes=False]"]
  - ["Get well soon!", "thank you, I caught it off {old:stand_in} I reckon"]
  - ["I've put you back {old:back_on}.", "[leave the return open|-back_on], could be longer"]
  - ["[Who needs telling|?ensemble]?", "{ensemble}. I left {old:ensemble} last year"]
  - ["{old:member} absent, {old:stand_in} covering. Right?", "cover is {stand_in} now, and I go {away_from}"]
  - ["Anything else?", "yes my husband {member} will miss {ensemble} from {away_from}", log_absence]
links:
- "ChoirFinder.Singer -> choir_apologies.member"
- "ChoirFinder.Choir -> choir_apologies.ensemble"
- "choir_apologies.member -> ChoirFinder.Singer"
