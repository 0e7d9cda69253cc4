business: online course catalogue
services:
- name: CourseAtlas
  description: "Search and enrol in online courses"
  intents:
  - {name: SearchCourses, description: "Look for an online course on a topic", required: [Topic], optional: [Instructor, Institution, Level], offers: [CourseTitle, Instructor, Fee], say: ["I am looking for an online course.", "wanna learn {Topic}", "Are there any {Level} courses on {Topic} from {Institution}?", "what does {Instructor} teach"], offer: ["Shall I find you a course?"]}
  - {name: Enrol, description: "Sign up for a chosen course", transactional: true, required: [CourseTitle, StartDate], optional: [WithCertificate], say: ["I would like to enrol in a course.", "sign me up for {CourseTitle}", "Please register me for {CourseTitle}, beginning {StartDate}."], offer: ["Would you like to enrol?"]}
  slots:
  - {name: Topic, description: "Subject the learner wants to study", kind: text, values: ["statistics", "public speaking", "machine learning", "ancient Egypt", "project management", "how the brain works", "web design", "climate policy", "creative writing", "supply chains", "game theory", "spreadsheets", "human rights law", "drawing from life", "small business marketing"], noun: ["topic", "subject"], ask: ["What would you like to study?", "Which subject?"], say: ["I want to learn about {Topic}.", "need to brush up on {Topic}", "{Topic} mainly"], part: ["on {Topic}", "about {Topic}"]}
  - {name: CourseTitle, description: "Published name of the course", kind: item, values: ["Thinking in Numbers", "Start Here", "From Zero to Launch", "Say It Better", "The Art of Asking Why", "Data for Everyone", "Ten Ideas That Changed Us", "Build Your First App", "Getting Things Finished", "Foundations II", "Learning by Doing", "Beyond the Basics", "One Hour a Day", "Making Sense of Risk", "Small Steps", "How Things Break"], noun: ["course", "course name"], ask: ["Which course?", "What is the name of the course?"], say: ["The course is called {CourseTitle}.", "I want {CourseTitle}", "the one named {CourseTitle}"], part: ["for {CourseTitle}"]}
  - {name: Instructor, description: "Person who teaches it", kind: person.other, values: ["Dr. Amara Nwosu", "Professor Lindgren", "Kit Baxter", "Meera Subramanian", "Jonas Weil", "Prof. Ana Quiroga", "Hope Carter", "Daniel Oyelaran", "Wen Zhao", "Dr. Fell", "Siobhan McAteer", "Luis Ferreira Pinto", "Mark Young", "Tamar Eliav"], noun: ["instructor", "teacher"], ask: ["Any particular instructor?", "Who would you like to learn from?"], say: ["I would like it to be taught by {Instructor}.", "heard {Instructor} is a great lecturer"], part: ["taught by {Instructor}", "with {Instructor}"], any: ["I do not mind who teaches it."], query: ["Who teaches it?"], tell: ["It's taught by {Instructor}."]}
  - {name: Institution, description: "University or company that publishes the course", kind: item, values: ["Northmoor University", "Open Bench", "the Calder Institute", "Deccan School of Technology", "Brightpath", "St Aldric's College", "Pacific Rim Polytechnic", "Code Orchard", "University of Westhaven", "Lumen Labs", "the Royal Guild of Design", "Tern Academy", "Second Chance Learning", "KTI"], noun: ["institution", "provider"], ask: ["From which institution?", "Do you have a preferred provider?"], say: ["It should be offered by {Institution}.", "my boss only pays for {Institution} stuff"], part: ["from {Institution}"], any: ["any provider's ok"], query: ["Which institution offers it?"], tell: ["It comes from {Institution}."]}
  - {name: Level, kind: category, choices: {"Beginner": ["beginner", "introductory", "entry-level"], "Intermediate": ["intermediate", "mid-level"], "Advanced": ["advanced", "expert-level"]}, noun: ["level", "difficulty"], ask: ["At what level?", "How hard should it be?"], say: ["I need something {Level}.", "{Level} pls"], part: ["pitched as {Level}"], any: ["Any level is fine."]}
  - {name: Fee, description: "Cost of the course", kind: money, noun: ["fee", "price"], query: ["How much does the course cost?", "is it pricey"], tell: ["It costs {Fee}."]}
  - {name: StartDate, description: "When the learner begins", kind: date.start, noun: ["start date", "first day"], ask: ["When would you like to begin?", "Start date?"], say: ["I would like to begin {StartDate}.", "can start {StartDate}"], part: ["starting {StartDate}"]}
  - {name: WithCertificate, description: "True if a certificate of completion is wanted", kind: boolean, noun: ["certificate", "certificate option"], ask: ["Do you want a certificate?", "Add the certificate?"], yes: ["I will need a certificate at the end.", "want the cert for my CV"], no: ["I do not need a certificate.", "just auditing, skip the cert"], part: ["[with a certificate|WithCertificate=True]", "[without the certificate|WithCertificate=False]"]}
  exchanges:
  - ["", "Hello, I would like to find a course about {Topic}. A colleague recommended {Instructor} at {Institution}.", SearchCourses]
  - ["", "[total newbie|Level=Beginner] here, got anything on {Topic}??", SearchCourses]
  - ["There are 14 matches. The top one is {CourseTitle}, taught by {Instructor}, at {Fee}.", "[That sounds like|+CourseTitle] [just what I need|+Instructor]. Can I enrol and begin {StartDate}?", Enrol]
  - ["How about {CourseTitle}? It's rated 4.8 by 12,000 learners.", "Could you tell me [who teaches it|?Instructor] and [what it costs|?Fee]?"]
  - ["I found {CourseTitle} for {Fee}.", "did that one last year lol. anything else, {Level} this time"]
  - ["I can offer a course from {old:Institution}.", "I would rather have one from {Institution}, if there is another."]
  - ["Please confirm: {CourseTitle}, starting {old:StartDate}.", "No, I will be away then. Could it start {StartDate}?"]
  - ["[Which subject|?Topic]?", "Kindly show whatever {Institution} is offering, I will decide subject later only."]
  - ["[Any favourite teacher|?Instructor]?", "anyone but {not:Instructor}, put me to sleep"]
  - ["You could take {CourseTitle} or {also:CourseTitle}.", "[first one looks fun|+CourseTitle]"]
  - ["Enrolling you in {CourseTitle} from {StartDate}, correct?", "yep, oh and [add the certificate|WithCertificate=True]"]
  - ["Still searching for courses on {old:Topic}?", "My manager has changed her mind, so it is now {Topic}."]
  - ["[When do you want to start|?StartDate]?", "do the videos have subtitles"]
  - ["Nothing from {old:Institution} matches, I'm afraid.", "ok [drop the provider filter|-Institution]"]
  - ["{CourseTitle} takes about 4 hours a week.", "[I can live with that|+CourseTitle]. [which uni is it from|?Institution]?"]
  - ["[What level|?Level]?", "[It makes no difference to me|*Level], provided that it covers {Topic}."]
- name: study_groups
  description: "Peer study groups for online learners"
  intents:
  - {name: find_group, description: "Search for a study group for a course", required: [course], optional: [meets], offers: [grp, host], say: ["Is there a study group I could join?", "anyone else doing {course}? need study buddies", "I am looking for a group that meets {meets}."], offer: ["Want me to look for a study group?"]}
  - {name: join_group, description: "Ask to join a group", transactional: true, required: [grp, handle], optional: [goal], say: ["I would like to join a group.", "add me to {grp}", "Please put me in {grp} under the name {handle}."], offer: ["Shall I add you to the group?"]}
  slots:
  - {name: course, description: "title of the course being studied", kind: item, values: ["Thinking in Numbers", "Start Here", "Plain Words at Work", "Cells and Systems", "Money Explained", "The Long View", "Code Without Fear", "Logic 101", "Why Cities Grow", "Seeing Colour", "Lead from the Middle", "Maps and Power", "Everyday Physics", "Write It Down"], noun: ["course", "class"], ask: ["Which course are you taking?", "What course is it for?"], say: ["I am taking {course}.", "halfway through {course}"], part: ["for {course}"]}
  - {name: grp, description: "name of the study group", kind: item, values: ["Night Owls", "The Slow Lane", "Better Late", "Coffee and Quizzes", "Team Deadline", "No Silly Questions", "Cohort 12", "Parents Who Study", "Second Attempt", "Lagos Learners", "The Back Row", "Keep Going", "Margin Notes", "Almost There"], noun: ["group", "group name"], ask: ["Which group?", "What's the group called?"], say: ["The group is called {grp}.", "my mate's in {grp}, that one"], part: ["in {grp}"]}
  - {name: host, description: "learner who runs the group", kind: person.other, noun: ["host", "organiser"], query: ["Who runs the group?", "who's in charge"], tell: ["{host} runs it."]}
  - {name: meets, description: "part of the week when sessions are held", kind: category, choices: {"mornings": ["in the mornings", "before work"], "evenings": ["in the evenings", "after dinner"], "weekends": ["at weekends", "on Saturdays or Sundays"]}, noun: ["meeting time", "schedule"], ask: ["When can you meet?", "Mornings, evenings or weekends?"], say: ["I am free {meets}.", "only works {meets}"], part: ["meeting {meets}"], any: ["I can meet at any time."]}
  - {name: handle, description: "display name other members will see", kind: text, values: ["quietfox", "Priya K", "Old Dog New Tricks", "marco_88", "Bee", "StudyDad", "Just Jo", "tea and toast", "Nightshift Nurse", "Kwame", "lost_in_week3", "Captain Footnote", "Mrs H", "zed"], noun: ["display name", "nickname"], ask: ["What display name do you want?", "What should the others call you?"], say: ["Please show my name as {handle}.", "I go by {handle}"], part: ["as {handle}"]}
  - {name: goal, description: "short note on what the learner hopes to achieve", kind: text, values: ["pass the final", "stop falling behind", "change careers", "finish by summer", "get a promotion", "understand week four", "meet other learners", "build a portfolio", "keep my brain busy", "help my kids with homework", "get into university", "stay motivated", "retake the exam", "start a business"], noun: ["goal", "aim"], ask: ["What's your goal?", "What do you hope to achieve?"], say: ["My goal is to {goal}.", "just wanna {goal}"], part: ["so I can {goal}"]}
  - {name: size, description: "current number of members", kind: count, noun: ["group size", "number of members"], query: ["How many members does it have?", "how big is it"], tell: ["It has {size} members."]}
  exchanges:
  - ["", "I am finding {course} rather lonely. Is there a group that meets {meets}?", find_group]
  - ["", "stick me in {grp}, username {handle}", join_group]
  - ["There's {grp}, run by {host}, with {size} members.", "[They sound lovely|+grp]. Please add me as {handle}.", join_group]
  - ["How about {grp}?", "maybe. [who runs it|?host]"]
  - ["I suggest {grp}; {host} has hosted it for 2 years.", "Could you look for another one? I can only attend {meets}."]
  - ["[What should we call you|?handle]?", "{handle}. here to {goal} 🙏"]
  - ["Joining {grp} as {old:handle}, correct?", "No, please use {handle} for my name."]
  - ["[Which course|?course]?", "{course}, dropped {old:course} after a week"]
  - ["[What's your goal|?goal]?", "That is a good question, and I will have to think about it."]
  - ["I've put your goal as: {old:goal}.", "eek everyone sees that? [delete it|-goal]"]
  - ["Three have room: {grp}, {also:grp} and The Stragglers.", "[I will take the first|+grp]. [How many people are in it|?size]?"]
  - ["[When are you free|?meets]?", "retired so [whenever|*meets]"]
  - ["{grp} is looking for new people.", "[count me in|+grp]", join_group]
  - ["To recap, you're joining {old:grp} as {handle}.", "nah, {grp}. the name's right"]
  - ["[Which group would you like|?grp]?", "I am not sure yet, but I should mention that I hope to {goal}."]
links:
- "CourseAtlas.CourseTitle -> study_groups.course"
