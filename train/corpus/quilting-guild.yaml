business: quilters' guild
services:
- name: quilt_circles
  description: "Local sewing circles of the guild"
  intents:
  - name: find_circle
    description: "Find a quilting circle"
    transactional: false
    required: [town]
    optional: [meets]
    offers: [circle, hostess]
    say: ["is there a quilting group in {town}?", "I'd like company while I stitch", "find me a patchwork circle", "who sews together {meets} near {town}", "I have a cupboard of fabric and no friends who understand", "looking for a quilting bee"]
    offer: ["Shall I look for a circle?"]
  - name: visit_circle
    description: "Arrange to attend a meeting"
    transactional: true
    required: [circle, visitor]
    optional: [lift_from, step_free]
    say: ["I'd like to come along to {circle}", "tell them {visitor} is coming", "save me a chair at the next meeting", "can my mother {visitor} join {circle} for a session?", "arrange a first visit", "I'll bring my sewing to {circle} if they'll have me"]
    offer: ["Would you like to go to a meeting?"]
  slots:
  - name: town
    description: "Town"
    kind: city
    noun: ["town", "area"]
    ask: ["Which town?", "Where do you live, dear?", "Where shall I look?"]
    say: ["I live in {town}", "{town} is my nearest", "somewhere in {town}", "I'm a little way out of {town}"]
    part: ["in {town}", "close to {town}"]
  - name: meets
    description: "Time of day"
    kind: category
    choices: {"morning": ["in the morning", "before lunch", "straight after the school drop-off"], "afternoon": ["in the afternoon", "after lunch", "between lunch and teatime"], "evening": ["in the evening", "after supper", "once I'm home from work"]}
    noun: ["time of day", "meeting time"]
    ask: ["What time of day?", "When are you usually free?", "When do you like to sew?"]
    say: ["I'm free {meets}", "it would have to be {meets}", "I sew best {meets}", "{meets} suits"]
    part: ["meeting {meets}", "that gathers {meets}"]
    any: ["any time of day, I'm retired"]
  - name: circle
    description: "Circle's name"
    kind: item
    values: ["Loose Threads", "the Piecemakers", "Sew Sociable", "Fat Quarters", "the Thimbles", "Material Girls", "Busy Bobbins", "Scrap Happy", "Needles and Natter", "the Seam Rippers", "Prairie Stitchers", "In Stitches"]
    noun: ["circle", "group"]
    ask: ["Which circle?", "Who would you like to sew with?", "Which group shall I tell?"]
    say: ["I'll try {circle}", "{circle} sound friendly, so them", "I'd like to sew with {circle}", "{circle}, please"]
    part: ["with {circle}", "to {circle}"]
    tell: ["{circle} would be glad of you.", "There's {circle}."]
  - name: visitor
    description: "Newcomer"
    kind: person
    noun: ["name", "visitor's name"]
    ask: ["Who's coming?", "Your name?", "Who shall they put the kettle on for?"]
    say: ["I'm {visitor}", "{visitor} is the newcomer", "it's my aunt, {visitor}, who'd attend", "say {visitor} is coming"]
    part: ["for {visitor}", "name of {visitor}"]
  - name: lift_from
    description: "Member who drives the newcomer"
    kind: person.other
    noun: ["driver", "person giving a lift"]
    ask: ["Is a member bringing you? Who?", "Who's driving?", "Who will you be arriving with?"]
    say: ["{lift_from} is driving me", "{lift_from} will pick her up", "I'm going in {lift_from}'s car", "{lift_from} offered a lift"]
    part: ["brought by {lift_from}", "riding with {lift_from}"]
  - name: step_free
    description: "Needs level access"
    kind: boolean
    noun: ["level access", "step-free access"]
    ask: ["Do you need level access?", "Would stairs be a problem?", "Should they meet downstairs?"]
    yes: ["she uses a walking frame", "I can't do stairs since my hip", "I come on a mobility scooter", "it must be on the ground floor"]
    no: ["stairs are no bother", "I'm spry enough", "upstairs is fine", "no access needs"]
    part: ["[with no steps|step_free=True]", "[stairs being fine|step_free=False]"]
  - name: hostess
    description: "Member who hosts"
    kind: person.other
    noun: ["host", "organiser"]
    query: ["who hosts it?", "whose house is it at"]
    tell: ["{hostess} hosts.", "They gather at {hostess}'s."]
  exchanges:
  - ["", "My mother {visitor} would love to try {circle} in {town}. {lift_from} can drive her. [She's on two sticks|step_free=True].", visit_circle]
  - ["", "quilt group {town}, {meets} only", find_circle]
  - ["There's {circle}. {hostess} hosts and there is always cake.", "[You had me at cake|+circle]."]
  - ["{circle} would be glad of you.", "I expect they're all far better than me"]
  - ["[Who's coming|?visitor]?", "{lift_from} is bringing {visitor}"]
  - ["{lift_from} passes your door and could drive you.", "[how very kind, I accept|+lift_from]"]
  - ["{old:visitor} to {old:circle}, driven by {old:lift_from}.", "{old:lift_from} has given up driving. It's {lift_from}."]
  - ["[Would stairs be a problem|?step_free]?", "[goodness no, I walk five miles a day|step_free=False]"]
  - ["[When are you usually free|?meets]?", "I mind the grandchildren {old:meets}, so {meets}"]
  - ["How about {circle}?", "[whose house is that at|?hostess]?"]
  - ["[Which town|?town]?", "{town}. I was with {old:circle} before we moved"]
  - ["They'll expect you.", "I've been working on the same quilt since 2009"]
  - ["A visit to {old:circle}?", "No, I said {circle}."]
  - ["{old:lift_from} will collect you.", "[no lift needed after all|-lift_from], I'll walk"]
- name: QuiltShowEntry
  description: "Enter a quilt in the guild's annual show"
  intents:
  - name: EnterQuilt
    description: "Submit an exhibit"
    transactional: true
    required: [Title, PiecedBy, Pattern]
    optional: [QuiltedBy, Width, Length]
    say: ["I'd like to enter a quilt in the show", "please hang {Title} this year", "I've finally finished one worth exhibiting", "submit my {Pattern} for judging", "entry form for a quilt pieced by {PiecedBy}", "I'm trying for a ribbon"]
    offer: ["Have you a quilt for the show?"]
  slots:
  - name: Title
    description: "The name the maker gave this quilt"
    kind: item
    values: ["Dad's Shirts", "Winter at Home", "Marmalade Sky", "For Rosie", "Lockdown Blues", "Low Tide", "Forty Years", "Never Again", "Kitchen Window", "Harvest Supper", "Blue Monday", "The Long Wait"]
    noun: ["title", "quilt's name"]
    ask: ["What have you called it?", "What title goes on the card?", "Has it a name?"]
    say: ["I call it {Title}", "the card should say {Title}", "it's titled {Title}", "I named it {Title}"]
    part: ["called {Title}", "entitled {Title}"]
  - name: Pattern
    description: "The traditional block design used"
    kind: item
    values: ["Log Cabin", "Flying Geese", "Ohio Star", "Double Wedding Ring", "Bear's Paw", "Dresden Plate", "Irish Chain", "Drunkard's Path", "Nine Patch", "Storm at Sea", "Tumbling Blocks", "Churn Dash"]
    noun: ["pattern", "block"]
    ask: ["Which pattern?", "What block did you use?", "What's the design based on?"]
    say: ["the blocks are {Pattern}", "it's a traditional {Pattern}", "I used {Pattern}", "based on {Pattern}"]
    part: ["in {Pattern} blocks", "based on {Pattern}"]
  - name: PiecedBy
    description: "Who sewed the top"
    kind: person
    noun: ["piecer", "maker of the top"]
    ask: ["Who pieced it?", "Who sewed the patches together?", "Who made the top?"]
    say: ["{PiecedBy} made the top", "the patchwork is by {PiecedBy}", "{PiecedBy} cut and joined every piece", "I pieced it, {PiecedBy}"]
    part: ["pieced by {PiecedBy}", "top by {PiecedBy}"]
  - name: QuiltedBy
    description: "Who stitched the layers together"
    kind: person.other
    noun: ["quilter", "longarmer"]
    ask: ["Who quilted it?", "Who stitched the layers?", "Did it go out to a longarmer? Who?"]
    say: ["{QuiltedBy} quilted it", "it went on {QuiltedBy}'s longarm", "{QuiltedBy} stitched through the layers", "I sent the top off to {QuiltedBy} to finish"]
    part: ["quilted by {QuiltedBy}", "longarmed by {QuiltedBy}"]
  - name: Width
    description: "Side to side"
    kind: measure
    values: ["60 inches", "48in", "150 cm", "five feet", "72 inches", "36 in", "1.2 m", "54 inches", "90cm", "four feet", "66 in", "180 cm"]
    noun: ["width", "measurement across"]
    ask: ["How wide is it?", "What does it measure across?", "How much rail will it take?"]
    say: ["{Width} across", "it's {Width} wide", "side to side it's {Width}", "needs {Width} of rail"]
    part: ["{Width} wide", "{Width} across"]
  - name: Length
    description: "Top to bottom"
    kind: measure
    values: ["80 inches", "72in", "200 cm", "seven feet", "90 inches", "60 in", "2.1 m", "84 inches", "150cm", "six feet", "96 in", "230 cm"]
    noun: ["length", "drop"]
    ask: ["How long is it?", "How far does it hang down?", "And top to bottom?"]
    say: ["{Length} long", "it hangs down {Length}", "the drop is {Length}", "{Length} top to bottom"]
    part: ["{Length} long", "with a {Length} drop"]
  exchanges:
  - ["", "Show entry: {Title}, a {Pattern}, top by {PiecedBy}, quilted by {QuiltedBy}, {Width} wide and {Length} long.", EnterQuilt]
  - ["", "can i exhibit my {Pattern}? its called {Title}", EnterQuilt]
  - ["[What have you called it|?Title]?", "{Title}, though really it's just {Pattern}"]
  - ["[Who pieced it|?PiecedBy]?", "{QuiltedBy} only did the quilting. {PiecedBy} did the rest"]
  - ["[How wide is it|?Width]?", "{Length} down by {Width} across"]
  - ["From your description that's {Pattern}.", "[so it is, put that|+Pattern]"]
  - ["{old:Title}, {old:Width} wide by {old:Length}.", "it shrank in the wash, the drop is {Length} now"]
  - ["[Which pattern|?Pattern]?", "started as {old:Pattern} and went wrong, so it's {Pattern}"]
  - ["[Who made the top|?PiecedBy]?", "[the same lady who's visiting the circle|^PiecedBy]"]
  - ["You could call it {Title}.", "I'll sleep on it"]
  - ["It's entered.", "the cat has slept on it throughout, I hope they don't mark down for fur"]
  - ["Pieced by {old:PiecedBy}, quilted by {old:QuiltedBy}.", "The longarm work was {QuiltedBy}, sorry."]
  - ["[How far does it hang down|?Length]?", "let me find the tape measure"]
  - ["The card will read {old:Title}, {old:Pattern}.", "change the name to {Title}"]
links:
- "quilt_circles.visitor -> QuiltShowEntry.PiecedBy"
- "QuiltShowEntry.PiecedBy -> quilt_circles.visitor"
