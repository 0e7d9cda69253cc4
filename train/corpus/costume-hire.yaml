business: costume hire
services:
- name: CostumeRail
  description: "Browse and hire fancy dress"
  intents:
  - {name: BrowseCostumes, description: "Search the rail by theme", transactional: false, required: [Theme], optional: [Fit, WigIncluded], offers: [Outfit, Deposit], say: ["I need something to wear to a fancy dress do", "what have you got for {Theme}?", "show me costumes", "I've been invited to a {Theme} party and have nothing", "help me pick a disguise", "looking to dress up, theme is {Theme}"], offer: ["Shall I look through the rail?"]}
  - {name: HireCostume, description: "Hire one outfit between two dates", transactional: true, required: [Outfit, OutDate, DueBack], optional: [Hirer], say: ["I'd like to hire it", "put the {Outfit} aside for me", "can I borrow the {Outfit} until {DueBack}", "reserve the costume", "I'll rent an outfit from {OutDate}", "book the {Outfit} under {Hirer}"], offer: ["Would you like to hire it?"]}
  slots:
  - {name: Theme, description: "Theme of the occasion", kind: text, values: [roaring twenties, Wild West, seventies disco, under the sea, fairy tale, ancient Rome, outer space, circus, medieval, Halloween, masquerade, heroes and villains], noun: ["theme", "dress code"], ask: ["What's the theme?", "What does the invitation say?", "What sort of party is it?"], say: ["the invite says {Theme}", "it's a {Theme} night", "everyone's doing {Theme}", "anything {Theme}"], part: ["for a {Theme} party", "on a {Theme} theme"]}
  - {name: Outfit, description: "Catalogue name of the costume", kind: item, values: [Gatsby Flapper, Captain Blackheart, Ringmaster, Giant Lobster, Marie Antoinette, Plague Doctor, Sheriff Dusty, Moon Walker, Lady Guinevere, Centurion, Big Bad Wolf, Count Orlok], noun: ["costume", "outfit"], ask: ["Which costume?", "Who are you going as?", "Which one caught your eye?"], say: ["I'm going as {Outfit}", "the {Outfit} one", "I want to be {Outfit}", "{Outfit} from your window"], part: ["as {Outfit}", "the {Outfit} outfit"], tell: ["How about {Outfit}?", "{Outfit} is always a hit."]}
  - {name: Fit, description: "size band", kind: category, choices: {Child: ["a seven year old", "my little boy", "someone in primary school"], Petite: ["a petite adult", "a very slight woman", "someone who wears XS"], Regular: ["an average build", "a medium", "a standard adult size"], Plus: ["a fuller figure", "a 3XL", "a really big bloke"]}, noun: ["size", "fit"], ask: ["What size?", "Who does it have to fit?", "What build is the wearer?"], say: ["it has to fit {Fit}", "sized for {Fit}", "it's for {Fit}", "cut for {Fit} please"], part: ["to fit {Fit}", "for {Fit}"], any: ["show me all sizes", "size doesn't matter, I can pin it"]}
  - {name: WigIncluded, description: "Comes with a wig", kind: boolean, noun: ["wig", "hairpiece"], ask: ["Do you want one with a wig?", "Should it come with the hair?", "Need a hairpiece too?"], yes: ["it must come with a wig", "I'm bald so I'll need the hair too", "wig and all", "I want the full look, hairpiece included"], no: ["no wigs, they itch", "I'll use my own hair", "without a wig", "nothing with fake hair"], part: ["[with a wig|WigIncluded=True]", "[minus the wig|WigIncluded=False]"], any: ["wig or no wig, whichever"], query: ["does it come with a wig?", "is the hair included"]}
  - {name: OutDate, description: "Day it leaves the shop", kind: date.start, noun: ["collection date", "first day"], ask: ["When will you collect it?", "From when?", "When can you pop in for it?"], say: ["I'll come for it {OutDate}", "I need it in my hands {OutDate}", "my son can fetch it {OutDate}", "have it ready {OutDate}"], part: ["from {OutDate}", "collecting {OutDate}"]}
  - {name: DueBack, description: "Day it is returned", kind: date.end, noun: ["return date", "last day"], ask: ["When will you bring it back?", "Until when?", "When will we see it again?"], say: ["you'll have it back {DueBack}", "I'd keep it till {DueBack}", "I can drop it in again {DueBack}", "I'm done with it {DueBack}"], part: ["until {DueBack}", "returning it {DueBack}"]}
  - {name: Hirer, description: "Customer name", kind: person, noun: ["name", "booking name"], ask: ["What name for the ticket?", "Who's hiring?", "And you are?"], say: ["I'm {Hirer}", "put {Hirer} on the hanger", "under {Hirer}", "{Hirer} is the name"], part: ["for {Hirer}", "in the name of {Hirer}"]}
  - {name: Deposit, description: "Refundable deposit", kind: money, noun: ["deposit", "bond"], query: ["what's the deposit?", "how much do I leave with you"], tell: ["The deposit is {Deposit}."]}
  exchanges:
  - ["", "last year was {old:Theme}, this year they've picked {Theme}. got anything for {Fit}?", BrowseCostumes]
  - ["", "{Hirer} here. I want the {Outfit} from {OutDate} through {DueBack}.", HireCostume]
  - ["How about {Outfit}? The deposit is {Deposit}.", "haha [yes that's so me|+Outfit]"]
  - ["We have {Outfit} or {also:Outfit}.", "[the first|+Outfit], I'll hire it till {DueBack}", HireCostume]
  - ["{Outfit} has just come back from the cleaners and looks splendid.", "my ex wore that once, bad memories"]
  - ["I can offer {Outfit}.", "[is there a wig with that|?WigIncluded]"]
  - ["Out {old:OutDate}, back {old:DueBack}, for {old:Hirer}.", "I can't return it before {DueBack} I'm afraid"]
  - ["[From when|?OutDate]?", "the party's {old:OutDate} but I'd collect {OutDate}"]
  - ["[When will you collect it|?OutDate]?", "tbc. you'd get it back {DueBack} regardless"]
  - ["We're closed that day for stocktaking. Could you return it {DueBack}?", "[shouldn't be a problem|+DueBack]"]
  - ["[Who are you going as|?Outfit]?", "{Outfit}. real name {Hirer} lol"]
  - ["[What size|?Fit]?", "[any, I'm just getting ideas|*Fit]. [no wigs though|WigIncluded=False]"]
  - ["[What's the theme|?Theme]?", "hang on I've lost the invitation"]
  - ["Filtering for {old:Fit}.", "[take the size off|-Fit] and tell me [about the deposit|?Deposit]"]
- name: mascot_visits
  description: "A performer in a character suit comes to your party"
  intents:
  - {name: book_mascot, description: "Send a costumed performer", transactional: true, required: [character, party_date, arrive, leave], optional: [bday_child, booked_by, outdoors], say: ["can I get a mascot for a party", "I want {character} to turn up {party_date}", "do you send someone in the suit? I'd like that", "book a character visit for {bday_child}", "we need a performer to surprise the kids", "could {character} come at {arrive}"], offer: ["Would you like a character to visit?"]}
  slots:
  - {name: character, description: "which suit", kind: item, values: [Barnaby Bear, Princess Marigold, Dino Dave, Sparkle the Unicorn, Robo Rex, Pip the Penguin, Captain Comet, Mr Hopps, Fairy Fern, Gus Gorilla, Lottie Ladybird, Father Christmas], noun: ["character", "mascot"], ask: ["Which character?", "Who should turn up?", "Who's the favourite?"], say: ["send {character}", "she's obsessed with {character} so that one", "it's got to be {character}", "we'd love {character}"], part: ["with {character}", "dressed as {character}"]}
  - {name: party_date, description: "date", kind: date, noun: ["party date", "day"], ask: ["When's the party?", "Which day?", "When's the big day?"], say: ["the party is {party_date}", "we're celebrating {party_date}", "come {party_date}", "it's all happening {party_date}"], part: ["for {party_date}", "{party_date}"]}
  - {name: arrive, description: "Performer walks in", kind: time.start, noun: ["arrival time", "entrance time"], ask: ["When should they appear?", "What time is the grand entrance?", "Starting when?"], say: ["knock at {arrive}", "have him burst in at {arrive}", "show up for {arrive}", "be there no later than {arrive}"], part: ["from {arrive}", "appearing at {arrive}"]}
  - {name: leave, description: "Performer goes", kind: time.end, noun: ["leaving time", "end time"], ask: ["When should they wave goodbye?", "Until when?", "What time does it wind up?"], say: ["stay until {leave}", "they can slip away at {leave}", "wrap up by {leave}", "gone by {leave} please"], part: ["till {leave}", "finishing at {leave}"]}
  - {name: bday_child, description: "Child the visit is for", kind: person.other, values: [Amelia, Noah, Zainab, Theo, Mei, Oscar, Priya, Mateo, Freya, Kofi, Isla, Jonah, Ruby Mae], noun: ["child's name", "birthday child"], ask: ["Whose birthday is it?", "Who's the guest of honour?", "What name should they sing?"], say: ["it's for {bday_child}", "{bday_child} is turning five", "make a fuss of {bday_child}", "my youngest, {bday_child}"], part: ["to surprise {bday_child}", "for little {bday_child}"]}
  - {name: booked_by, description: "Adult making the booking", kind: person, noun: ["your name", "parent's name"], ask: ["And your name?", "Who's the grown-up in charge?", "Who am I speaking to?"], say: ["I'm the mum, {booked_by}", "this is {booked_by}", "invoice me, {booked_by}", "I'm {booked_by}"], part: ["booked by {booked_by}", "my name being {booked_by}"]}
  - {name: outdoors, description: "Event is in the open air", kind: boolean, noun: ["outdoor setting", "open air"], ask: ["Is it outdoors?", "Will they be in the open air?", "Is it a garden do?"], yes: ["it's in the garden", "we'll be at the park", "it's a beach picnic", "all outside"], no: ["it's in our living room", "we've hired the church hall", "indoors", "everything's under a roof"], part: ["[on the lawn|outdoors=True]", "[in the school gym|outdoors=False]"], query: ["can they perform outside?"]}
  exchanges:
  - ["", "Hi I'm {booked_by}, {bday_child} turns 6 and we'd love {character} to come {party_date}, {arrive} to {leave}, [in the back yard|outdoors=True]", book_mascot]
  - ["", "{bday_child} wants {character} at the party. can u send him", book_mascot]
  - ["[Who am I speaking to|?booked_by]?", "{bday_child}'s dad, {booked_by}"]
  - ["[Whose birthday is it|?bday_child]?", "{bday_child}. Not {old:bday_child}, that's the big sister, she'll pretend it's hers"]
  - ["That suit is being mended, but {character} is free.", "[he'll be just as thrilled with that|+character]"]
  - ["Would {character} do?", "she screamed the place down last time she saw that one"]
  - ["{old:character}, {old:party_date}, {old:arrive} until {old:leave}.", "could they hang on till {leave}? the rest's fine"]
  - ["We'd arrive at {old:arrive} and leave at {old:leave}.", "they'll still be eating then. come at {arrive}"]
  - ["[Starting when|?arrive]?", "flexible really but we lose the room at {leave} so finish then"]
  - ["The performer has another party first and could be with you at {arrive}.", "[go on then|+arrive]"]
  - ["[Is it outdoors|?outdoors]?", "[village hall|outdoors=False]"]
  - ["Anything more?", "[do they ever do outdoor ones|?outdoors]? no plans yet"]
  - ["[When's the party|?party_date]?", "real birthday is {old:party_date}, but party we make {party_date}"]
  - ["[And your name|?booked_by]?", "[same as on the costume|^booked_by]"]
links:
- "CostumeRail.Hirer -> mascot_visits.booked_by"
- "mascot_visits.booked_by -> CostumeRail.Hirer"
