business: fence panel maker
services:
- name: FencePanels
  description: "Timber fence panels built to size"
  intents:
  - name: OrderPanels
    description: "Order panels and posts"
    transactional: true
    required: [style, panelCount, panelHeight, panelWidth]
    optional: [postCount, treated, dropAddress]
    say: ["I need new fence panels", "the wind took half my fence", "can you make {panelCount} panels", "I want to screen off the neighbours", "do you build {style} to size", "our boundary's rotten and wants replacing"]
    offer: ["Shall I order some panels for you?"]
  slots:
  - name: style
    description: "Panel design"
    kind: item
    values: ["Featheredge", "Waney Lap", "Hit and Miss", "Venetian", "Picket", "Closeboard", "Omega Lattice", "Shadowbox", "Tongue and Groove", "Kyoto Slat", "Board on Board", "Hazel Hurdle"]
    noun: ["style", "design"]
    ask: ["Which design?", "What look are you after?", "What's there at the moment, if you're matching it?"]
    say: ["{style} please", "we like the {style}", "it has to match the {style} next to it", "build them as {style}"]
    part: ["in {style}", "{style} style"]
  - name: panelCount
    description: "Panels needed"
    kind: count
    range: [1, 20]
    noun: ["number of panels", "panel count"]
    ask: ["How many panels?", "How many gaps are you filling?", "How many bays?"]
    say: ["{panelCount} panels", "{panelCount} sections blew down", "there's {panelCount} bays to fill", "make {panelCount} sections"]
    part: ["{panelCount} panels", "for {panelCount} bays"]
  - name: postCount
    description: "Posts needed"
    kind: count
    range: [0, 20]
    noun: ["number of posts", "post count"]
    ask: ["How many posts?", "Any uprights, and how many?", "How many holes will you be digging?"]
    say: ["{postCount} posts", "{postCount} uprights", "[the old posts are sound so none|postCount=0]", "throw in {postCount} posts"]
    part: ["with {postCount} posts", "and {postCount} uprights"]
  - name: panelHeight
    description: "Height of a panel"
    kind: measure
    values: ["6ft", "five foot", "1.8m", "4 feet", "1.2 metres", "3ft", "150cm", "900mm", "two metres", "72 inches", "5'6", "165 cm"]
    noun: ["height", "fence height"]
    ask: ["How high?", "How tall should it stand?", "What do they measure from the ground up?"]
    say: ["{panelHeight} high", "{panelHeight} tall so the dog can't jump it", "it should stand {panelHeight}", "{panelHeight} from ground to top"]
    part: ["{panelHeight} high", "standing {panelHeight}"]
  - name: panelWidth
    description: "Width of a panel"
    kind: measure
    values: ["6ft", "1.83m", "eight foot", "4 feet", "1.5 metres", "180cm", "1750mm", "two metres", "70 inches", "3ft", "2.4m", "5 ft"]
    noun: ["width", "panel width"]
    ask: ["How wide?", "What's the gap between posts?", "What does each one have to span?"]
    say: ["{panelWidth} wide", "the posts are {panelWidth} apart", "each spans {panelWidth}", "the gaps are {panelWidth}"]
    part: ["{panelWidth} wide", "to span {panelWidth}"]
  - name: treated
    description: "Pressure treated against rot"
    kind: boolean
    noun: ["pressure treatment", "preservative"]
    ask: ["Pressure treated?", "Do you want them protected against rot?", "Shall we put them through the tank?"]
    yes: ["tanalised please", "it's a boggy corner so they need rot protection", "I never want to paint preservative on", "yes, treated"]
    no: ["bare wood please", "no chemicals, it's by the veg patch", "I'll oil them myself", "leave them untreated"]
    part: ["[tanalised|treated=True]", "[in raw timber|treated=False]"]
  - name: dropAddress
    description: "Where they're delivered"
    kind: address.destination
    noun: ["delivery address", "address"]
    ask: ["Where do we bring them?", "Address?", "Where's the garden?"]
    say: ["deliver to {dropAddress}", "the garden's at {dropAddress}", "lean them on the garage at {dropAddress}", "I live at {dropAddress}"]
    part: ["to {dropAddress}", "for {dropAddress}"]
  exchanges:
  - ["", "After {panelCount} {style} panels, {panelHeight} high x {panelWidth} wide, [tanalised|treated=True], plus {postCount} posts, to {dropAddress}", OrderPanels]
  - ["", "storm damage :( need {postCount} posts and {panelCount} panels", OrderPanels]
  - ["", "my posts are {panelWidth} apart and I want fencing {panelHeight} tall between them", OrderPanels]
  - ["[How high|?panelHeight]?", "{panelHeight}"]
  - ["[How wide|?panelWidth]?", "{panelWidth}, {panelCount} of them"]
  - ["[How high|?panelHeight]?", "next door's is {old:panelHeight} but I want {panelHeight}"]
  - ["[How many posts|?postCount]?", "{postCount}"]
  - ["[How many posts|?postCount]?", "you work it out, there's {panelCount} bays"]
  - ["{old:panelCount} panels, {old:postCount} posts, {old:panelHeight} high.", "uprights should be {postCount}"]
  - ["{old:panelWidth} wide and {old:panelHeight} high in {old:style}.", "they need to span {panelWidth} actually"]
  - ["Next to a road you'd be safest at {panelHeight} high.", "[that'll have to do|+panelHeight]"]
  - ["{style} stands up to wind better.", "maybe. I'll show my wife a picture"]
  - ["[Pressure treated|?treated]?", "[the goats chew everything so nothing toxic|treated=False]"]
  - ["[Where's the garden|?dropAddress]?", "{dropAddress}, mind the cat"]
- name: site_fence_hire
  description: "Temporary mesh fencing for building sites"
  intents:
  - name: hire_fencing
    description: "Hire stacks of temporary fence"
    transactional: true
    required: [stacks, per_stack, weeks, site]
    optional: [contractor, on_hire]
    say: ["I need temporary fencing", "got to keep the public off a dig for {weeks} weeks", "can I rent some mesh barriers", "we need the site secured while we build", "hire {stacks} stacks of Heras", "something to close off the garden just until the job's done"]
    offer: ["Need temporary fencing in the meantime?"]
  - name: transfer_fencing
    description: "Move hired fence from one site to the next"
    transactional: true
    required: [prev_site, site]
    optional: [stacks]
    say: ["move our hired fence to the next job", "we've finished at {prev_site}, shift the barriers", "can the mesh go straight on to {site}", "site to site transfer please", "don't off-hire it, we need it elsewhere", "relocate the temporary panels"]
    offer: ["Shall we move it on to your next site?"]
  slots:
  - name: stacks
    description: "Stillages of fence"
    kind: count
    values: ["2", "three", "4", "five", "6", "seven", "8", "ten", "12", "nine", "15", "11"]
    noun: ["number of stacks", "stillage count"]
    ask: ["How many stacks?", "How many stillages?", "How many lifts off the lorry?"]
    say: ["{stacks} stacks", "{stacks} stillages", "we've space for {stacks} bundles", "drop {stacks} racks"]
    part: ["{stacks} stacks", "in {stacks} stillages"]
  - name: per_stack
    description: "Panels in a stack"
    kind: count
    values: ["10", "twelve", "15", "20", "25", "thirty", "8", "18", "24", "35", "40", "five"]
    noun: ["panels per stack", "stack size"]
    ask: ["How many panels in each?", "What size stack?", "How many can your forklift take at once?"]
    say: ["{per_stack} panels in each", "stacks of {per_stack}", "band them in {per_stack}s", "{per_stack} to a stillage"]
    part: ["{per_stack} panels each", "banded {per_stack} at a time"]
  - name: weeks
    description: "Hire period, weeks"
    kind: count
    range: [2, 16]
    noun: ["number of weeks", "hire period"]
    ask: ["For how many weeks?", "How long's the job?", "How long will you keep it?"]
    say: ["{weeks} weeks", "the job runs {weeks} weeks", "[a fortnight|weeks=2]", "we'll keep it {weeks} wks"]
    part: ["for {weeks} weeks", "on a {weeks}-week hire"]
  - name: site
    description: "Site where the fence is needed"
    kind: address.destination
    noun: ["site address", "delivery site"]
    ask: ["Where's it needed?", "Which site is it going to?", "Where are you starting work?"]
    say: ["it's needed at {site}", "we break ground at {site}", "set it down at {site}", "the new job is {site}"]
    part: ["to {site}", "for the job at {site}"]
  - name: prev_site
    description: "Site where it stands now"
    kind: address.origin
    noun: ["current site", "old site"]
    ask: ["Where is it standing now?", "Which job has finished?", "Where do we lift it from?"]
    say: ["it's up at {prev_site} now", "we're done at {prev_site}", "lift it from {prev_site}", "clear {prev_site}"]
    part: ["from {prev_site}", "off {prev_site}"]
  - name: contractor
    description: "Hiring company"
    kind: venue
    values: ["Brennan Groundworks", "Apex Build", "K&M Civils", "Oakline Landscapes", "Stanek Construction", "Dig It Ltd", "Ferris Demolition", "Westway Homes", "Cole Brothers", "Trench Tech", "Adeyemi Contracts", "Plumb & True"]
    noun: ["contractor", "company"]
    ask: ["Who's hiring?", "Company name?", "Whose account?"]
    say: ["it's {contractor}", "I'm foreman for {contractor}", "on hire to {contractor}", "account is {contractor}"]
    part: ["for {contractor}", "charged to {contractor}"]
  - name: on_hire
    description: "First day of hire"
    kind: date.start
    noun: ["start date", "on-hire date"]
    ask: ["From when?", "When does the hire start?", "When do the diggers arrive?"]
    say: ["start the hire {on_hire}", "it must be up {on_hire}", "we're on site {on_hire}", "from {on_hire}"]
    part: ["from {on_hire}", "starting {on_hire}"]
  exchanges:
  - ["", "{contractor} - hire of {stacks} stacks, {per_stack} panels each, {weeks} weeks from {on_hire}, to {site}", hire_fencing]
  - ["", "the barriers at {prev_site} need to be at {site}", transfer_fencing]
  - ["", "Could you bring {stacks} of our hired stacks to {site}? They're lying idle at {prev_site}.", transfer_fencing]
  - ["[How many stacks|?stacks]?", "{stacks} for {weeks} weeks"]
  - ["[For how many weeks|?weeks]?", "{weeks}"]
  - ["[What size stack|?per_stack]?", "{per_stack} a piece and {stacks} of those"]
  - ["[How long's the job|?weeks]?", "ha. last one was meant to be {old:weeks} weeks and took a year"]
  - ["{old:stacks} stacks of {old:per_stack} for {old:weeks} weeks.", "make the hire {weeks}"]
  - ["{old:stacks} stacks of {old:per_stack} to {old:site}.", "no {per_stack} in each, forklift's only small"]
  - ["The minimum hire is {weeks} weeks.", "[we can swallow that|+weeks]"]
  - ["Earliest wagon is {on_hire}.", "that's no good to me"]
  - ["[Where's it needed|?site]?", "[same address as the timber panels|^site]"]
  - ["[Which job has finished|?prev_site]?", "{prev_site}"]
  - ["From {old:prev_site} to {old:site}?", "first bit's right, but it goes to {site}"]
links:
- "FencePanels.dropAddress -> site_fence_hire.site"
- "site_fence_hire.site -> FencePanels.dropAddress"
