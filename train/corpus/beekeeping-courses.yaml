business: beekeeping association
services:
- name: bee_school
  description: "Beekeeping courses at teaching apiaries"
  intents:
  - name: list_courses
    description: "Find a beekeeping course"
    transactional: false
    required: [loc]
    offers: [course, apiary, tutor]
    say: ["I'd like to learn beekeeping", "any bee courses in {loc}?", "I want to know what I'm doing before I buy a hive", "what classes does the {loc} branch run", "where do people learn to make their own honey", "show me beekeeping workshops"]
    offer: ["Shall I list our courses?"]
  - name: join_course
    description: "Take a place on a course"
    transactional: true
    required: [course, student]
    optional: [gift_from, sting_allergy]
    say: ["sign {student} up for {course}", "I'll take a place", "book me onto {course}", "I'd like to give {student} a bee course", "reserve a seat in that class", "enrol me please"]
    offer: ["Would you like a place on it?"]
  slots:
  - name: loc
    description: "branch town"
    kind: city
    noun: ["town", "branch"]
    ask: ["Which town?", "Where's your nearest branch?", "Where could you travel to?"]
    say: ["I'm near {loc}", "{loc} would be handy", "we have a smallholding outside {loc}", "the {loc} branch"]
    part: ["in {loc}", "around {loc}"]
  - name: course
    description: "course title"
    kind: item
    values: ["Bees for Beginners", "Your First Hive", "Queen Rearing", "Swarm Control", "Comb to Jar", "Winter Prep", "Meet the Bees", "Top Bar Basics", "Healthy Colonies", "Rooftop Beekeeping", "Wax Works", "The Beekeeper's Year"]
    noun: ["course", "class"]
    ask: ["Which course?", "What would you like to study?", "Which title shall I book?"]
    say: ["I want to do {course}", "{course} sounds right", "the one called {course}", "go with {course}"]
    part: ["on {course}", "for {course}"]
    tell: ["{course} has places.", "I'd suggest {course}."]
  - name: student
    description: "who attends"
    kind: person
    noun: ["student's name", "attendee"]
    ask: ["Who's attending?", "Who'll be wearing the veil?", "What name for the certificate?"]
    say: ["{student} will attend", "it's for {student}", "{student} is the budding beekeeper", "certificate should read {student}"]
    part: ["for {student}", "with {student} attending"]
  - name: gift_from
    description: "giver, if the place is a present"
    kind: person.other
    noun: ["giver", "name on the gift card"]
    ask: ["Who is the gift from?", "How shall we sign the card?", "Who's treating them?"]
    say: ["it's from {gift_from}", "sign it love {gift_from}", "{gift_from} is treating her", "say {gift_from} bought it"]
    part: ["from {gift_from}", "as a present from {gift_from}"]
  - name: sting_allergy
    description: "student is allergic to stings"
    kind: boolean
    noun: ["sting allergy", "allergy status"]
    ask: ["Any allergy to stings?", "Ever had a bad reaction to a bee?", "Should the first aider be warned?"]
    yes: ["I carry an EpiPen for stings", "he swelled up badly last time one got him", "allergic to bee venom, yes", "a sting once put me in hospital"]
    no: ["stings don't bother me", "been stung plenty and was fine", "no allergies", "she only gets the normal little bump"]
    part: ["[allergic to stings|sting_allergy=True]", "[no allergies|sting_allergy=False]"]
  - name: apiary
    description: "teaching site"
    kind: venue
    values: ["Clover Bank", "the Walled Garden", "Honeypot Farm", "Linden Yard", "Abbey Orchard", "Heather Top", "Skep Corner", "the College Roof", "Borage Field", "Sweetwater Ranch", "Glebe Paddock", "Foxglove Apiary"]
    noun: ["apiary", "venue"]
    query: ["where's it held?", "which apiary is that"]
    tell: ["It's held at {apiary}.", "You'd be at {apiary}."]
  - name: tutor
    description: "who teaches"
    kind: person.other
    noun: ["tutor"]
    query: ["who runs it?", "who's teaching"]
    tell: ["{tutor} teaches it.", "Your tutor is {tutor}."]
  exchanges:
  - ["", "Retirement present! {course} for {student}, from {gift_from}. [Not allergic|sting_allergy=False], I checked.", join_course]
  - ["", "is there bee lesson in {loc} for person who knows nothing", list_courses]
  - ["I'd suggest {course}, with {tutor} at {apiary}. Suits and gloves are provided.", "[Just what I was after|+course]."]
  - ["{course} has places.", "sounds a bit advanced. [who runs it|?tutor]"]
  - ["[Who's attending|?student]?", "{gift_from} is buying, {student} is going"]
  - ["[How shall we sign the card|?gift_from]?", "To {student} from {gift_from}"]
  - ["[Ever had a bad reaction to a bee|?sting_allergy]?", "[my throat closed up once|sting_allergy=True]"]
  - ["[Any allergy to stings|?sting_allergy]?", "I'd have to ask him without giving the game away"]
  - ["{old:student} on {old:course}, a gift from {old:gift_from}.", "she's done {old:course} already, sorry. {course}"]
  - ["[Which town|?loc]?", "{loc} or {also:loc}"]
  - ["The card says from {old:gift_from}.", "[no name on it|-gift_from], keep it a mystery"]
  - ["You're enrolled.", "great, [where do I turn up|?apiary]?"]
  - ["[Which course|?course]?", "My neighbour raved about {old:course}. Let me read the leaflet again."]
  - ["Place for {old:student}, yes?", "that's me, the place is for {student}"]
- name: HiveMentorVisit
  description: "An experienced beekeeper inspects your hives with you"
  intents:
  - name: RequestMentorVisit
    description: "Ask a mentor to come to the member's apiary"
    transactional: true
    required: [KeeperName, SiteName, VisitDate]
    optional: [MentorName, SiteTown, HiveCount]
    say: ["could someone come and look at my bees?", "I can't find my queen and need a second pair of eyes", "ask {MentorName} to visit {SiteName}", "I'd like a mentor out {VisitDate}", "something's wrong with the brood", "need help going through {HiveCount} hives"]
    offer: ["Would a mentor's visit help?"]
  slots:
  - name: KeeperName
    description: "The member who owns the bees"
    kind: person
    noun: ["name", "beekeeper's name"]
    ask: ["Whose bees are they?", "Your name?", "Who will the mentor be meeting?"]
    say: ["they're {KeeperName}'s bees", "I'm {KeeperName}", "{KeeperName} keeps them", "ask for {KeeperName} at the gate"]
    part: ["for {KeeperName}", "kept by {KeeperName}"]
  - name: MentorName
    description: "The experienced beekeeper asked for"
    kind: person.other
    values: ["Wilf", "Beatrix Holm", "Old Ted", "Farida", "Colin Mabey", "Agnes", "Janek", "Rosalind Fry", "Hank", "Maeve Doolan", "Isaac", "Sunita Rao"]
    noun: ["mentor", "mentor's name"]
    ask: ["Which mentor?", "Who would you like to come?", "Whose advice do you want?"]
    say: ["send {MentorName}", "I'd value {MentorName}'s opinion", "can {MentorName} come over", "{MentorName} should do the inspecting"]
    part: ["with {MentorName} advising", "by {MentorName}"]
    any: ["whichever mentor is nearest"]
  - name: SiteName
    description: "The named farm, garden or plot where the hives stand"
    kind: venue
    values: ["Rose Cottage", "Hilltop Farm", "Brook Lane Allotments", "the Old Rectory", "Cherry Orchard", "Sunnyside", "Miller's Paddock", "St Luke's churchyard", "Three Oaks", "Pond House", "Cobbler's Croft", "Windy Ridge"]
    noun: ["site", "apiary name"]
    ask: ["Where do the hives stand?", "What's the place called?", "Which site?"]
    say: ["they're behind {SiteName}", "I keep them at {SiteName}", "come to {SiteName}", "the place is called {SiteName}"]
    part: ["at {SiteName}", "up at {SiteName}"]
  - name: SiteTown
    description: "The town the site is in or near"
    kind: city
    noun: ["town", "nearest town"]
    ask: ["Which town is that in?", "What's the nearest town?", "Whereabouts is that?"]
    say: ["it's on the edge of {SiteTown}", "that's in {SiteTown}", "two miles from {SiteTown}", "head for {SiteTown}"]
    part: ["in {SiteTown}", "just outside {SiteTown}"]
  - name: HiveCount
    description: "Colonies to be opened"
    kind: count
    range: [1, 8]
    noun: ["number of hives", "colony count"]
    ask: ["How many hives?", "How many need opening?", "How many colonies are there?"]
    say: ["{HiveCount} hives", "there are {HiveCount} colonies to check", "[a lone hive|HiveCount=1]", "we'll open {HiveCount}"]
    part: ["to see {HiveCount} hives", "for {HiveCount} colonies"]
  - name: VisitDate
    description: "The day of the inspection"
    kind: date
    noun: ["visit date", "day"]
    ask: ["Which day?", "When should they come?", "When will you be at the hives?"]
    say: ["come {VisitDate}", "I'll have the smoker lit {VisitDate}", "{VisitDate} is best", "I'm there {VisitDate}"]
    part: ["for {VisitDate}", "visiting {VisitDate}"]
  exchanges:
  - ["", "{KeeperName} here. I've {HiveCount} hives at {SiteName}, {SiteTown}, and they've turned nasty. Could {MentorName} look in {VisitDate}?", RequestMentorVisit]
  - ["", "queen cells everywhere!! need a mentor in {SiteTown}, {SiteName}", RequestMentorVisit]
  - ["{MentorName} lives nearby and has kept bees forty years.", "[I'd be glad of them|+MentorName]"]
  - ["[Where do the hives stand|?SiteName]?", "moved them from {old:SiteName} to {SiteName} for the clover"]
  - ["[Whereabouts is that|?SiteTown]?", "{SiteTown}, although I myself live in {old:SiteTown}"]
  - ["[How many hives|?HiveCount]?", "had {old:HiveCount} in autumn, now {HiveCount}"]
  - ["{old:MentorName} to {old:SiteName} in {old:SiteTown}, {old:VisitDate}.", "Right name, wrong town. It's the one in {SiteTown}."]
  - ["Would {VisitDate} do?", "[should be fine|+VisitDate]"]
  - ["They could come {VisitDate}.", "will they bring their own suit?"]
  - ["[Your name|?KeeperName]?", "[same as on the course booking|^KeeperName]"]
  - ["[Which mentor|?MentorName]?", "ask {MentorName}, say it's {KeeperName} with the grumpy bees"]
  - ["That's arranged.", "got 40 jars last year, gave most away"]
  - ["Visit {old:VisitDate} to open {old:HiveCount} hives.", "{HiveCount} hives, and can it be {VisitDate}"]
  - ["[Who would you like to come|?MentorName]?", "please not {not:MentorName}, we fell out over varroa"]
links:
- "bee_school.student -> HiveMentorVisit.KeeperName"
- "HiveMentorVisit.KeeperName -> bee_school.student"
- "HiveMentorVisit.SiteTown -> bee_school.loc"
- "bee_school.loc -> HiveMentorVisit.SiteTown"
