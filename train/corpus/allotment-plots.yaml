business: co-op allotment plots
services:
- name: PlotRegister
  description: "Growing plots let by a community gardening co-operative"
  intents:
  - name: findPlot
    description: "Search the vacant plots"
    transactional: false
    required: [plotSize]
    optional: [light, hasShed, waterTap, isStepFree]
    offers: [site, annualRent]
    say: ["any allotments going?", "I'm looking for {plotSize} to grow veg on"]
    offer: ["Shall I check the vacancies?"]
  - name: takePlot
    description: "Sign up for a plot at a site"
    transactional: true
    required: [site, memberName]
    say: ["I'd like to take the plot", "sign me up at {site}"]
    offer: ["Do you want to take it on?"]
  slots:
  - name: plotSize
    description: "Share of a standard plot"
    kind: category
    choices: {"FULL": ["a full plot", "a whole one"], "HALF": ["a half plot", "half of one"], "QTR": ["a quarter plot", "a quarter"], "BED": ["a single raised bed", "just one planter"]}
    noun: ["plot size", "size"]
    ask: ["What size of plot?", "How much ground do you want?"]
    say: ["I could manage {plotSize}", "{plotSize} is enough"]
    part: ["for {plotSize}"]
  - name: light
    description: "Amount of sun the plot gets"
    kind: category
    choices: {"sun": ["in full sun", "bright all day"], "partial": ["in partial shade", "dappled", "sunny half the day"], "shade": ["in deep shade", "out of the sun"]}
    noun: ["light", "sun exposure"]
    ask: ["Sun or shade?", "How much sun do you need?"]
    say: ["I want it {light}", "somewhere {light}"]
    part: ["that's {light}"]
    any: ["I'll grow to suit whatever light there is"]
  - name: hasShed
    description: "A shed stands on the plot"
    kind: boolean
    noun: ["shed", "tool hut"]
    ask: ["Do you want a shed?", "Should it have a shed?"]
    yes: ["I need somewhere to keep my spade", "a shed's essential"]
    no: ["a shed would only waste growing space", "no shed"]
    part: ["[with a shed|hasShed=True]", "[without a hut on it|hasShed=False]"]
    any: ["shed or no shed, I'm not picky"]
  - name: waterTap
    description: "Whether the plot has its own mains water"
    kind: boolean
    noun: ["tap", "mains water"]
    ask: ["Do you need a tap?", "Mains water on the plot?"]
    yes: ["I have to be able to connect a hose", "it needs a tap"]
    no: ["I'll collect rainwater", "I can do without a standpipe"]
    part: ["[with running water|waterTap=True]", "[with no tap|waterTap=False]"]
  - name: isStepFree
    description: "Reachable with no steps"
    kind: boolean
    noun: ["step-free access", "level access"]
    ask: ["Do you need step-free access?", "Must it be on the level?"]
    yes: ["I use a wheelchair", "no steps please"]
    no: ["steps are no trouble", "I don't need level access"]
    part: ["[without steps|isStepFree=True]", "[up the steps is fine|isStepFree=False]"]
  - name: site
    description: "Name of the allotment field"
    kind: venue
    values: ["Gasworks Lane", "Old Orchard", "Mill Meadow", "St Bride's Field", "Canal Side", "Hilltop Gardens", "Foxglove Corner", "The Sidings", "Brook End", "Jubilee Acres"]
    noun: ["site", "field"]
    ask: ["Which site?", "At which field?"]
    say: ["the one at {site}", "{site} is nearest me"]
    part: ["at {site}"]
    tell: ["There's a vacancy at {site}."]
  - name: memberName
    kind: person
    noun: ["name", "member name"]
    ask: ["Your name?", "Who will hold the plot?"]
    say: ["it's {memberName}", "put {memberName} on the agreement"]
    part: ["for {memberName}"]
  - name: annualRent
    description: "Yearly charge"
    kind: money
    noun: ["rent", "yearly charge"]
    query: ["what's the rent?", "how much a year"]
    tell: ["Rent is {annualRent} a year."]
  exchanges:
  - ["", "after {plotSize} [with water|waterTap=True], [no shed|hasShed=False] and [no steps|isStepFree=True]", findPlot]
  - ["[Can you manage steps|?isStepFree]?", "[oh yes, easily|isStepFree=False]"]
  - ["The top field is up 22 steps. [Is that all right, or do you need level access|?isStepFree]?", "[not with my hip|isStepFree=True]"]
  - ["[Shed|?hasShed]?", "[too right|hasShed=True], where else would I drink my tea"]
  - ["[Tap or water butt|?waterTap]?", "[butt'll do|waterTap=False]"]
  - ["[Need mains water|?waterTap]?", "[definitely|waterTap=True], and {light}"]
  - ["One's free at {site} for {annualRent}.", "[has it got a shed|?hasShed]? [a tap|?waterTap]?"]
  - ["There's a plot at {site}.", "[I'll have it|+site]. Sign me up, name's {memberName}", takePlot]
  - ["[Size|?plotSize]?", "[as much land as you'll give me|plotSize=FULL]"]
  - ["[Sun or shade|?light]?", "[chillies need to bake from dawn to dusk|light=sun]"]
  - ["[Do you want a shed|?hasShed]?", "[after six years on the list I'll take either|*hasShed]"]
  - ["Looking for {old:plotSize}.", "on reflection {plotSize}. [how much per year|?annualRent]"]
  - ["Only plots {old:light}.", "[drop the light requirement|-light]"]
  - ["[Your name|?memberName]?", "are we allowed chickens?"]
- name: coop_work_parties
  description: "Members' shared work days on the allotments"
  intents:
  - name: join_work_party
    description: "Put a member down for a work day"
    transactional: true
    required: [chore, work_date, plot_id]
    optional: [effort, own_tools, soup, gloves_required]
    say: ["put me down for a work party", "I can help with {chore} {work_date}"]
    offer: ["Can you join a work party?"]
  slots:
  - name: chore
    description: "Job the member takes on"
    kind: category
    choices: {"compost": ["the compost", "turning the heaps"], "hedges": ["the hedges", "clipping the privet"], "paths": ["the paths", "woodchipping the walkways"], "pond": ["the pond", "clearing duckweed"], "fence": ["the fence", "mending the railings"], "litter": ["litter", "picking up rubbish"], "mowing": ["mowing", "cutting the grass"]}
    noun: ["job", "chore"]
    ask: ["Which job?", "What would you like to help with?"]
    say: ["I'll help with {chore}", "put me on {chore}"]
    part: ["helping with {chore}"]
    any: ["give me whatever job nobody else wants"]
  - name: effort
    description: "How strenuous the work may be"
    kind: category
    choices: {"LO": ["light", "gentle"], "MID": ["moderate", "middling"], "HI": ["heavy", "back-breaking"]}
    noun: ["effort level", "workload"]
    ask: ["How hard can you work?", "Light, moderate or heavy?"]
    say: ["{effort} work for me", "give me something {effort}"]
    part: ["on {effort} duties"]
  - name: own_tools
    description: "Member brings tools"
    kind: boolean
    noun: ["own tools", "tools from home"]
    ask: ["Bringing your own tools?", "Have you tools of your own?"]
    yes: ["I'll bring my fork and shears", "got my own kit"]
    no: ["I'll have to borrow the co-op's tools", "I'm coming empty handed"]
    part: ["[with my own tools|own_tools=True]", "[without tools|own_tools=False]"]
  - name: soup
    description: "Staying for the shared soup afterwards?"
    kind: boolean
    noun: ["soup", "soup afterwards"]
    ask: ["Staying for soup?", "Shall we count you in for soup?"]
    yes: ["save me a bowl", "I'll stop for the soup"]
    no: ["I have to dash straight after the work", "no soup for me"]
    part: ["[with soup after|soup=True]", "[skipping the soup|soup=False]"]
    any: ["soup or none, see how the numbers go and decide for me"]
  - name: gloves_required
    description: "The co-op should lend gloves"
    kind: boolean
    noun: ["gloves", "loan gloves"]
    ask: ["Need gloves?", "Shall we put gloves aside for you?"]
    yes: ["my gloves are full of holes, lend me some", "I'll need gloves"]
    no: ["I have gloves", "I prefer bare hands"]
    part: ["[borrowing gloves|gloves_required=True]", "[no gloves needed|gloves_required=False]"]
  - name: work_date
    kind: date
    noun: ["date", "work day"]
    ask: ["Which day?", "When can you help?"]
    say: ["I'm about {work_date}", "I can do {work_date}"]
    part: ["for {work_date}"]
  - name: plot_id
    description: "The member's plot, like 14B"
    kind: code
    values: ["14B", "7", "22a", "103", "9C", "41", "18b", "W12", "56", "3A"]
    noun: ["plot number", "plot"]
    ask: ["Which plot is yours?", "Plot number?"]
    say: ["I'm plot {plot_id}", "mine's number {plot_id}"]
    part: ["from plot {plot_id}"]
  exchanges:
  - ["", "plot {plot_id} here, can help with {chore} {work_date}. [got tools|own_tools=True] but [no gloves, lend us some|gloves_required=True]", join_work_party]
  - ["[Will you need to borrow tools|?own_tools]?", "[yes please|own_tools=False]"]
  - ["[Your tools or the co-op's|?own_tools]?", "[mine|own_tools=True], yours are all blunt"]
  - ["Brenda's making leek and potato for 20 at 1 o'clock. [Staying|?soup]?", "[wouldn't miss it|soup=True]"]
  - ["[Soup|?soup]?", "[count me out|soup=False]"]
  - ["[Gloves|?gloves_required]?", "[all sorted thanks|gloves_required=False]. [soup I will have|soup=True]"]
  - ["You're on the rota.", "[am I on the soup list|?soup]?"]
  - ["[Which job|?chore]?", "[I'll get in with the frogs, I have waders|chore=pond]"]
  - ["[Light or heavy|?effort]?", "[just had an operation so go easy on me|effort=LO]"]
  - ["[Hedges or paths|?chore]?", "[it's all one to me|*chore]"]
  - ["We're short of help with {chore}.", "[go on then|+chore], but [I own no tools|own_tools=False]"]
  - ["See you {old:work_date}.", "cant, wedding. {work_date}?"]
  - ["[Plot number|?plot_id]?", "I never remember, it's the one with the scarecrow"]
  - ["Down for {old:chore}.", "[rub that out|-chore], I'll pick a job later"]
