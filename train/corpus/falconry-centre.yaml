business: falconry centre
services:
- name: HawkHandling
  description: "Hands-on lessons flying a bird of prey"
  intents:
  - name: ChooseBird
    description: "See which birds are flying"
    transactional: false
    required: [BirdType]
    offers: [BirdName, FlyingWeight]
    say: ["which birds could I fly?", "have you got {BirdType} that beginners can handle", "tell me who's in the mews", "I've always wanted {BirdType} on my glove", "what raptors do you train people with", "show me the birds available for lessons"]
    offer: ["Would you like to hear which birds are flying?"]
  - name: BookHandling
    description: "Book a lesson with a bird"
    transactional: true
    required: [BirdName, Participant, LessonDay]
    optional: [Falconer, LeftHanded]
    say: ["book {Participant} a session with {BirdName}", "I'd like a falconry lesson {LessonDay}", "can I come and fly {BirdName}?", "reserve an hour on the glove", "I want {Falconer} to teach me to handle a bird", "let's book the handling"]
    offer: ["Shall I book a handling lesson?"]
  slots:
  - name: BirdType
    description: "Family of bird"
    kind: category
    choices: {"Owl": ["an owl", "one of the silent night hunters", "something that hoots"], "Hawk": ["a hawk", "a Harris's", "a red-tail"], "Falcon": ["a falcon", "a peregrine", "a kestrel"], "Eagle": ["an eagle", "the very biggest sort", "a golden or a steppe"]}
    noun: ["type of bird", "species"]
    ask: ["What type of bird?", "What would you like on your fist?", "Owl, hawk, falcon or eagle?"]
    say: ["I'd love {BirdType}", "{BirdType} if I'm allowed", "she's set on {BirdType}", "give me {BirdType}"]
    part: ["preferably {BirdType}", "with {BirdType}"]
    any: ["anything with feathers"]
  - name: BirdName
    description: "The individual bird"
    kind: item
    values: ["Athena", "Merlin", "Bracken", "Storm", "Sir Percy", "Nutmeg", "Khan", "Echo", "Boris", "Saffron", "Arrow", "Maud"]
    noun: ["bird", "bird's name"]
    ask: ["Which bird?", "Who would you like to fly?", "Which of them caught your eye?"]
    say: ["I want to fly {BirdName}", "{BirdName} on my glove please", "let me feed and fly {BirdName}", "the bird should be {BirdName}"]
    part: ["flying {BirdName}", "handling {BirdName}"]
    tell: ["{BirdName} is very steady.", "How about {BirdName}?"]
  - name: Participant
    description: "Person wearing the glove"
    kind: person
    noun: ["participant", "name"]
    ask: ["Who's taking part?", "Who'll wear the glove?", "Whose lesson is it?"]
    say: ["{Participant} wears the glove", "it's for {Participant}", "I'm {Participant}", "{Participant} is taking part"]
    part: ["for {Participant}", "as a treat for {Participant}"]
  - name: Falconer
    description: "Staff member instructing"
    kind: person.other
    values: ["Rowan", "Jemima Platt", "Ewan", "Salma", "Geoff Tarn", "Birgit", "Cody", "Nia Morgan", "Yusuf", "Hattie", "Lars Ek", "Robin"]
    noun: ["falconer", "instructor"]
    ask: ["Which falconer?", "Who should instruct?", "Anyone on the team you'd like to show you?"]
    say: ["I'd like {Falconer} to instruct", "{Falconer} can show me how", "have {Falconer} supervise", "{Falconer} explained things so well, them again"]
    part: ["under {Falconer}", "with {Falconer} teaching"]
    any: ["whoever's on duty"]
  - name: LessonDay
    description: "Date of the lesson"
    kind: date
    noun: ["date", "lesson day"]
    ask: ["Which day?", "When can you come out to us?", "What date suits?"]
    say: ["we'll come {LessonDay}", "{LessonDay} please", "I have {LessonDay} off", "aim for {LessonDay}"]
    part: ["for {LessonDay}", "coming {LessonDay}"]
  - name: LeftHanded
    description: "Participant is left-handed, so needs the other glove"
    kind: boolean
    noun: ["left-handedness", "left-hander's glove"]
    ask: ["Are they left-handed?", "Do you write with your left?", "Will you need a left-hander's glove?"]
    yes: ["I'm a southpaw", "she writes with her left", "lefty here", "he does everything left-handed"]
    no: ["I'm right-handed", "the usual glove is fine", "she writes with her right", "no, a righty"]
    part: ["[left-handed|LeftHanded=True]", "[right-handed|LeftHanded=False]"]
  - name: FlyingWeight
    description: "What the bird weighs"
    kind: measure
    values: ["11 ounces", "2 lb", "900 grams", "1lb 7oz", "3 kilos", "six pounds", "340g", "two and a half pounds", "1.2 kg", "7 oz", "four pounds", "650 g"]
    noun: ["weight", "flying weight"]
    query: ["how heavy is the bird?", "what does it weigh"]
    tell: ["The bird weighs {FlyingWeight}.", "That's {FlyingWeight} on your arm."]
  exchanges:
  - ["", "Could {Participant} fly {BirdName} {LessonDay}, with {Falconer} teaching? [She's a lefty|LeftHanded=True] if that matters.", BookHandling]
  - ["", "do u have {BirdType} i could hold", ChooseBird]
  - ["How about {BirdName}? Gentle, greedy and only {FlyingWeight}.", "[aww yes please|+BirdName]"]
  - ["{BirdName} is flying this week.", "does that one bite"]
  - ["[Which bird|?BirdName]?", "{BirdName}, and {Falconer} for the human"]
  - ["[Who'll wear the glove|?Participant]?", "{Participant}. I'm staying well back"]
  - ["{old:Participant} flies {old:BirdName} under {old:Falconer}.", "Can we swap the bird for {BirdName}?"]
  - ["{Falconer} is on that day.", "[no complaints|+Falconer]"]
  - ["[What type of bird|?BirdType]?", "I saw {old:BirdType} over the motorway this morning, gorgeous thing"]
  - ["[Do you write with your left|?LeftHanded]?", "[nope the other one|LeftHanded=False]"]
  - ["{old:BirdName} is moulting. {BirdName} could step in.", "[fine by me|+BirdName], [how heavy|?FlyingWeight]?"]
  - ["Lesson {old:LessonDay} for {old:Participant}.", "not {old:LessonDay}, {LessonDay}"]
  - ["[Which falconer|?Falconer]?", "[don't mind|*Falconer] so long as I get {BirdName}"]
  - ["[What would you like on your fist|?BirdType]?", "not {not:BirdType}, those eyes unnerve me"]
- name: ring_bearer_owl
  description: "A trained owl delivers the rings at a wedding"
  intents:
  - name: hire_owl
    description: "Book an owl and handler for a ceremony"
    transactional: true
    required: [ceremony_venue, ceremony_date, booked_by]
    optional: [owl, catcher, venue_town]
    say: ["we want an owl to bring the rings", "can {owl} fly down the aisle at {ceremony_venue}?", "I'm getting married {ceremony_date} and want a feathered ring bearer", "book a bird for our ceremony", "do you do the wedding thing with the barn owl", "I'd like the rings flown to {catcher}"]
    offer: ["Would you like an owl at the wedding?"]
  slots:
  - name: ceremony_venue
    description: "name of the wedding venue"
    kind: venue
    values: ["Ashcombe Manor", "the Orangery", "Pendle Castle", "Wren's Barn", "All Saints", "Magnolia House", "the Old Priory", "Holly Court", "Stonebridge Mill", "the Assembly Rooms", "Fernleigh Hall", "Lakeview Chapel"]
    noun: ["venue", "wedding venue"]
    ask: ["Where's the ceremony?", "Which venue?", "What building will the bird be flying in?"]
    say: ["we're marrying at {ceremony_venue}", "it's {ceremony_venue}", "the long room at {ceremony_venue}", "vows are at {ceremony_venue}"]
    part: ["at {ceremony_venue}", "to {ceremony_venue}"]
  - name: venue_town
    description: "town of the venue"
    kind: city
    noun: ["town", "nearest town"]
    ask: ["Which town is that?", "Where's the handler driving to?", "What's it near?"]
    say: ["it's in {venue_town}", "just past {venue_town}", "over {venue_town} way", "nearest town's {venue_town}"]
    part: ["in {venue_town}", "near {venue_town}"]
  - name: ceremony_date
    description: "wedding day"
    kind: date
    noun: ["wedding date", "date"]
    ask: ["When's the wedding?", "What date?", "When's the happy day?"]
    say: ["we wed {ceremony_date}", "ceremony is {ceremony_date}", "big day's {ceremony_date}", "keep {ceremony_date} for us"]
    part: ["for {ceremony_date}", "marrying {ceremony_date}"]
  - name: booked_by
    description: "customer"
    kind: person
    noun: ["name", "booking name"]
    ask: ["Your name?", "Who's arranging this?", "Who do we send the contract to?"]
    say: ["I'm the bride, {booked_by}", "contract to {booked_by}", "{booked_by} is arranging it", "this is {booked_by}"]
    part: ["booked by {booked_by}", "under {booked_by}"]
  - name: catcher
    description: "guest the owl lands on"
    kind: person.other
    noun: ["catcher", "glove wearer"]
    ask: ["Who will it fly to?", "Who wears the glove at the front?", "Who's catching?"]
    say: ["it should land on {catcher}", "{catcher} will catch", "best man {catcher} takes the rings off it", "{catcher} is brave enough to hold an arm out"]
    part: ["landing on {catcher}", "flying to {catcher}"]
  - name: owl
    description: "which owl"
    kind: item
    values: ["Ghost", "Pearl", "Archimedes", "Dusty", "Willow", "Barnaby", "Snowdrop", "Hoot", "Ophelia", "Whisper", "Toffee", "Casper"]
    noun: ["owl", "owl's name"]
    ask: ["Which owl?", "Who should carry the rings?", "Do you have a favourite bird?"]
    say: ["we'd like {owl} to carry them", "{owl}, the white one", "bring {owl}", "{owl} has the prettiest wings, so that one"]
    part: ["using {owl}", "with {owl} doing the flying"]
    any: ["whichever owl is most reliable"]
  exchanges:
  - ["", "It's a secret from my fiancé! {ceremony_date}, {ceremony_venue} near {venue_town}, {owl} swoops down to {catcher}. I'm {booked_by}. Can you do it?", hire_owl]
  - ["", "owl for a wedding in {venue_town} pls, at {ceremony_venue}", hire_owl]
  - ["{owl} has done sixty weddings without dropping a ring.", "[then that's our bird|+owl]"]
  - ["[Who will it fly to|?catcher]?", "{catcher}. {old:catcher} is terrified of birds"]
  - ["[Where's the ceremony|?ceremony_venue]?", "{ceremony_venue}. the meal after is at {old:ceremony_venue} but you're not needed there"]
  - ["{old:owl} to {old:catcher} at {old:ceremony_venue}, {old:ceremony_date}.", "everything but the date. {ceremony_date}"]
  - ["[Which owl|?owl]?", "could {catcher} have {owl} land on them"]
  - ["[Which town is that|?venue_town]?", "postal address says {old:venue_town} but it's really {venue_town}"]
  - ["We'd bring {owl}.", "what happens if it goes up in the rafters?"]
  - ["[Your name|?booked_by]?", "{booked_by}, and my brother {catcher} does the catching"]
  - ["All confirmed.", "my mother is going to faint"]
  - ["It will land on {old:catcher}.", "[scratch that name|-catcher], we're still arguing"]
  - ["[Which venue|?ceremony_venue]?", "need to check they allow animals first"]
  - ["So {old:ceremony_venue} in {old:venue_town}?", "town's right, place is {ceremony_venue}"]
links: []
