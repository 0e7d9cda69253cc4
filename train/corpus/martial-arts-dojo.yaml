business: martial arts dojos
services:
- name: DojoSearch
  description: "Find a dojo and book a free first class"
  intents:
  - name: FindDojo
    description: "Search martial arts schools"
    transactional: false
    required: [Suburb]
    optional: [Art]
    offers: [Dojo, Sensei]
    say: ["martial arts in {Suburb}?", "I want to learn to defend myself", "where can I train in {Art}", "find a dojo near {Suburb}", "my son needs discipline and a white belt", "who teaches {Art} in {Suburb}"]
    offer: ["Shall I look for a dojo?"]
  - name: BookFirstClass
    description: "Reserve a free first class"
    transactional: true
    required: [Dojo, Student, ClassTime]
    optional: [NeedsGi]
    say: ["book a free class at {Dojo}", "can {Student} get on the mat at {ClassTime}?", "I'd like to try a session", "sign {Student} up for the intro", "save me a place in the beginners' class", "let's do the free trial"]
    offer: ["Would you like a free first class?"]
  slots:
  - name: Suburb
    description: "Town or suburb"
    kind: city
    noun: ["town", "area"]
    ask: ["Which area?", "Where do you live?", "Where would be convenient?"]
    say: ["I'm in {Suburb}", "{Suburb} side", "office is in {Suburb} so there", "walking distance of {Suburb}"]
    part: ["in {Suburb}", "near {Suburb}"]
  - name: Art
    description: "Martial art"
    kind: category
    choices: {"Judo": ["judo", "throws and pins", "the Olympic jacket wrestling"], "Karate": ["karate", "Shotokan", "punching and kata"], "Taekwondo": ["taekwondo", "the Korean high kicks", "TKD"], "Kendo": ["kendo", "bamboo sword fighting", "the shinai and armour stuff"]}
    noun: ["martial art", "style"]
    ask: ["Which martial art?", "What would you like to learn?", "Any style in mind?"]
    say: ["I'm drawn to {Art}", "{Art} please", "she wants to do {Art}", "I'd enjoy {Art}"]
    part: ["for {Art}", "teaching {Art}"]
    any: ["any style is fine"]
  - name: Dojo
    description: "School name"
    kind: venue
    values: ["Red Crane Dojo", "Seishinkan", "Tiger's Den", "Bushido Hall", "Iron Lotus", "Kodo Club", "White Pine Academy", "Shin Gi Tai", "Riverside Budokai", "Five Rings", "Master Cho's", "The Mat Room"]
    noun: ["dojo", "school"]
    ask: ["Which dojo?", "Where do you want to train?", "Which school?"]
    say: ["I'll train at {Dojo}", "{Dojo} please", "let's try {Dojo}", "the class at {Dojo}"]
    part: ["at {Dojo}", "with the {Dojo} beginners"]
    tell: ["{Dojo} is close by.", "How about {Dojo}?"]
  - name: Student
    description: "New student"
    kind: person
    noun: ["student's name", "name"]
    ask: ["Who's training?", "Student's name?", "Who will be stepping on the mat?"]
    say: ["it's {Student}", "{Student} will be training", "my name is {Student}", "for my grandson {Student}"]
    part: ["for {Student}", "under {Student}"]
  - name: ClassTime
    description: "Start of class"
    kind: time
    noun: ["class time", "time"]
    ask: ["Which class time?", "When can you get there?", "What time suits?"]
    say: ["the {ClassTime} class", "I can make {ClassTime}", "{ClassTime} is best", "we'll bow in at {ClassTime}"]
    part: ["at {ClassTime}", "for {ClassTime}"]
  - name: NeedsGi
    description: "Lend a uniform"
    kind: boolean
    noun: ["loan uniform", "gi loan"]
    ask: ["Do you need to borrow a uniform?", "Should they lend you something to wear?", "Want a loan gi?"]
    yes: ["I haven't got the white pyjamas", "I'd need to borrow a suit", "only have joggers, so lend me one", "he has nothing to wear for it"]
    no: ["my old gi still fits", "we've got a uniform", "I'll wear my own kit", "she has her cousin's suit"]
    part: ["[with a loan suit|NeedsGi=True]", "[in my own gi|NeedsGi=False]"]
  - name: Sensei
    description: "Chief instructor"
    kind: person.other
    values: ["Sensei Mori", "Dawn Phelps", "Master Han", "Luis Prado", "Sensei Kate", "Hiro Tanabe", "Errol", "Grace Adeyemi", "Mr Baek", "Sensei Tom", "Olga Vidmar", "Keiko"]
    noun: ["instructor", "sensei"]
    query: ["who's the instructor?", "who teaches there"]
    tell: ["{Sensei} teaches there.", "It's led by {Sensei}."]
  exchanges:
  - ["", "free class for {Student} at {Dojo} in {Suburb}, {ClassTime}, [needs a suit lending|NeedsGi=True]", BookFirstClass]
  - ["", "Did {old:Art} as a kid but now I'm curious about {Art}. Anything in {Suburb}?", FindDojo]
  - ["How about {Dojo}? {Sensei} has taught there for twenty years.", "[yeah that sounds solid|+Dojo]"]
  - ["{Dojo} is close by.", "is it full of teenagers? I'm 52"]
  - ["[Which dojo|?Dojo]?", "{Dojo} in {Suburb}"]
  - ["Beginners start at {ClassTime}.", "[I can just about get there|+ClassTime]"]
  - ["{old:Student}, {old:Dojo}, {old:ClassTime}. Shall I book?", "later please, {ClassTime}"]
  - ["[Who's training|?Student]?", "{Student}. {old:Student} chickened out"]
  - ["[Want a loan gi|?NeedsGi]?", "[ordered one online already|NeedsGi=False]"]
  - ["There's {Dojo}.", "[who runs the classes|?Sensei]"]
  - ["[Which martial art|?Art]?", "no {not:Art}, bad shoulder"]
  - ["[Where do you live|?Suburb]?", "live in {old:Suburb} but search {Suburb}, I go straight from work"]
  - ["You're on the list.", "I'm going to ache tomorrow aren't I"]
  - ["First class at {old:Dojo} for {old:Student}.", "I meant {Dojo}, sorry, they all sound alike"]
- name: belt_grading
  description: "Apply for a belt examination"
  intents:
  - name: apply_for_grading
    description: "Register a candidate for a grading"
    transactional: true
    required: [cand, cur_belt, next_belt, home_dojo]
    optional: [uke, recommended_by]
    say: ["I'm ready to grade", "put {cand} in for {next_belt}", "register me for the belt exam", "I want to move up from {cur_belt}", "{recommended_by} says it's time I tested", "application for promotion to {next_belt}"]
    offer: ["Do you want to apply for a grading?"]
  slots:
  - name: cand
    description: "candidate"
    kind: person
    noun: ["candidate", "name"]
    ask: ["Who's grading?", "What name goes on the certificate?", "Who is being examined?"]
    say: ["{cand} is grading", "the candidate is {cand}", "I'm {cand}", "{cand} is taking the test"]
    part: ["for {cand}", "candidate {cand}"]
  - name: cur_belt
    description: "grade held now"
    kind: item
    values: ["white belt", "yellow", "orange belt", "green", "8th kyu", "6th kyu", "blue belt", "red stripe", "purple", "4th kyu", "yellow tag", "brown belt"]
    noun: ["current belt", "present grade"]
    ask: ["What grade now?", "What's round your waist at the moment?", "Current belt?"]
    say: ["I'm {cur_belt} at the moment", "been {cur_belt} for a year", "she currently wears {cur_belt}", "I hold {cur_belt}"]
    part: ["up from {cur_belt}", "currently {cur_belt}"]
  - name: next_belt
    description: "grade attempted"
    kind: item
    values: ["green belt", "blue", "purple belt", "brown", "black belt", "1st dan", "3rd kyu", "shodan", "5th kyu", "orange", "black tag", "second dan"]
    noun: ["target belt", "grade attempted"]
    ask: ["Which grade are you attempting?", "What are you going for?", "What do you hope to come away with?"]
    say: ["going for {next_belt}", "hoping to earn {next_belt}", "he's testing for {next_belt}", "{next_belt} is the goal"]
    part: ["to try for {next_belt}", "aiming at {next_belt}"]
  - name: home_dojo
    description: "where the candidate trains"
    kind: venue
    values: ["Red Crane Dojo", "Seishinkan", "Iron Lotus", "Five Rings", "Kodo Club", "Eastgate Karate", "Zanshin", "Black Bear Judo", "Tora Kai", "the Budo Shed", "Musubi", "Golden Dragon"]
    noun: ["dojo", "home club"]
    ask: ["Where do you train?", "Which dojo?", "Which club holds your licence?"]
    say: ["I train at {home_dojo}", "we're from {home_dojo}", "licensed through {home_dojo}", "{home_dojo}, twice a week"]
    part: ["from {home_dojo}", "training at {home_dojo}"]
  - name: uke
    description: "partner the techniques are shown on"
    kind: person.other
    noun: ["partner", "uke"]
    ask: ["Who's your partner?", "Who will you be throwing?", "Who takes the falls?"]
    say: ["{uke} will take the falls", "I'll demonstrate on {uke}", "{uke} is partnering me", "poor {uke} gets thrown"]
    part: ["partnered by {uke}", "throwing {uke}"]
    any: ["pair me with anybody"]
  - name: recommended_by
    description: "instructor who approved the attempt"
    kind: person.other
    values: ["Sensei Mori", "Dawn Phelps", "Master Han", "Luis Prado", "Errol", "Keiko", "Coach Brennan", "Ahmed Saleh", "Sensei Jill", "Viktor", "Mrs Ueda", "Paul Dacre"]
    noun: ["recommending instructor", "instructor"]
    ask: ["Who recommended you?", "Which instructor signed your card?", "Who says you're ready?"]
    say: ["{recommended_by} signed my card", "{recommended_by} thinks I'm ready", "my teacher {recommended_by} approved it", "{recommended_by} put me forward"]
    part: ["on {recommended_by}'s say-so", "approved by {recommended_by}"]
  exchanges:
  - ["", "Grading form: {cand}, {home_dojo}, {cur_belt} going to {next_belt}, signed off by {recommended_by}, {uke} as partner.", apply_for_grading]
  - ["", "want to test for {next_belt}, been stuck on {cur_belt} forever", apply_for_grading]
  - ["[Current belt|?cur_belt]?", "{cur_belt}, hopefully {next_belt} by the end of the day"]
  - ["[What are you going for|?next_belt]?", "{next_belt}. failed {old:next_belt} in another style once, long story"]
  - ["The next step would be {next_belt}.", "[yep that|+next_belt]"]
  - ["{uke} is about your size and needs a partner too.", "[pair us up|+uke]"]
  - ["{old:cand}, from {old:cur_belt} to {old:next_belt}.", "no I'm already {cur_belt}"]
  - ["[Who's grading|?cand]?", "{cand}. {uke} is only there to be thrown"]
  - ["[Who says you're ready|?recommended_by]?", "{recommended_by} at {home_dojo}"]
  - ["[Where do you train|?home_dojo]?", "[the dojo you found me|^home_dojo]"]
  - ["You could partner {uke}.", "let me see who else is going"]
  - ["Partner {old:uke}, approved by {old:recommended_by}.", "[drop the partner|-uke], broken toe"]
  - ["Application received.", "so nervous. I always forget the last kata"]
  - ["{old:cand} of {old:home_dojo}?", "transferred to {home_dojo} in the spring"]
links:
- "DojoSearch.Student -> belt_grading.cand"
- "DojoSearch.Dojo -> belt_grading.home_dojo"
- "belt_grading.cand -> DojoSearch.Student"
- "belt_grading.home_dojo -> DojoSearch.Dojo"
