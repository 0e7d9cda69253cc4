business: custom PC builder
services:
- name: rig_configurator
  description: "Desktop computers built to order"
  intents:
  - name: configure_pc
    description: "Specify and order a new computer"
    transactional: true
    required: [use_case, budget]
    optional: [form_factor, os, rgb, wifi, is_liquid_cooled]
    say: ["I want a PC built", "build me something for {use_case}, {budget} tops", "need a new desktop running {os}"]
    offer: ["Shall we spec a build?"]
  slots:
  - name: use_case
    description: "What the machine will mainly do"
    kind: category
    choices: {"gaming": ["gaming", "playing shooters"], "office": ["office work", "spreadsheets and email"], "video": ["video editing", "cutting 4K footage"], "cad": ["CAD", "engineering drawings"], "ml": ["machine learning", "training neural nets"]}
    noun: ["main use", "purpose"]
    ask: ["What will you use it for?", "Main use?"]
    say: ["mostly {use_case}", "it's for {use_case}"]
    part: ["for {use_case}"]
  - name: budget
    description: "Most the customer will spend"
    kind: money
    values: ["$1200", "£900", "1500 dollars", "two grand", "€1,750", "800 quid", "$3,000", "95000 rupees", "$650", "£2400"]
    noun: ["budget", "price limit"]
    ask: ["What's the budget?", "How much can you spend?"]
    say: ["I can stretch to {budget}", "{budget} max"]
    part: ["under {budget}"]
  - name: form_factor
    description: "Case size: ITX is the smallest, EATX the largest"
    kind: category
    choices: {"ITX": ["mini ITX", "tiny", "shoebox-sized"], "mATX": ["micro ATX", "matx"], "ATX": ["standard ATX", "mid tower"], "EATX": ["E-ATX", "extended ATX", "huge"]}
    noun: ["case size", "form factor"]
    ask: ["What size of case?", "Form factor?"]
    say: ["go for the {form_factor} case", "{form_factor} chassis please"]
    part: ["in the {form_factor} case"]
    any: ["it's going under the desk, any size"]
  - name: os
    description: "Operating system installed"
    kind: category
    choices: {"WIN": ["Windows", "win 11", "the Microsoft one"], "LNX": ["Linux", "Ubuntu"], "NONE": ["no operating system", "a blank drive"]}
    noun: ["OS", "operating system"]
    ask: ["Which OS?", "What should we install?"]
    say: ["ship it with {os}", "{os} for me"]
    part: ["with {os}"]
  - name: rgb
    description: "Coloured LED lighting in the case"
    kind: boolean
    noun: ["RGB", "case lighting"]
    ask: ["Want RGB?", "Should the case light up?"]
    yes: ["make it glow like a Christmas tree", "RGB on everything"]
    no: ["I'm 47, I don't need rainbow fans", "no lights at all"]
    part: ["[with RGB|rgb=True]", "[without the LEDs|rgb=False]"]
    any: ["lights or no lights, I won't see it"]
  - name: wifi
    description: "Whether a wireless card is fitted"
    kind: boolean
    noun: ["wifi", "wireless card"]
    ask: ["Do you need wifi?", "Add a wireless card?"]
    yes: ["the router's two floors down and I can't run a cable", "it needs wifi"]
    no: ["it'll always be on ethernet", "leave out the wireless card"]
    part: ["[with wifi|wifi=True]", "[wired only|wifi=False]"]
  - name: is_liquid_cooled
    description: "Water cooling instead of an air cooler"
    kind: boolean
    noun: ["liquid cooling", "water cooling"]
    ask: ["Liquid cooling?", "Do you want it water cooled?"]
    yes: ["give it a water loop", "I want liquid cooling"]
    no: ["air cooling is plenty", "I don't trust water near electronics"]
    part: ["[water cooled|is_liquid_cooled=True]", "[on air|is_liquid_cooled=False]"]
  - name: build_time
    description: "Wait until the machine ships"
    kind: duration
    values: ["five days", "two weeks", "10 working days", "a week", "three weeks", "72 hours"]
    noun: ["build time", "wait"]
    query: ["how long to build it?", "what's the wait"]
    tell: ["Builds take {build_time}."]
  exchanges:
  - ["", "yo need a rig for {use_case}, {budget}, [wifi yes|wifi=True] [rgb no|rgb=False]", configure_pc]
  - ["[Air or liquid|?is_liquid_cooled]?", "[air|is_liquid_cooled=False]"]
  - ["The lighting kit has 6 fans and 16 million colours. [Add it|?rgb]?", "[hell yeah|rgb=True]"]
  - ["[Will you need wireless|?wifi]?", "[can't see why I would|wifi=False]"]
  - ["[Which OS|?os]?", "[I'll put my own on|os=NONE]"]
  - ["Here's the parts list.", "[has that board got wifi|?wifi]? also [is it water cooled|?is_liquid_cooled]"]
  - ["[Case size|?form_factor]?", "[smallest you've got|form_factor=ITX], [no light show|rgb=False]"]
  - ["[RGB|?rgb]?", "[idc|*rgb]"]
  - ["[Budget|?budget]?", "depends. [how long's the wait|?build_time]?"]
  - ["I'd put {os} on it.", "[yep|+os] and bump the budget to {budget}"]
  - ["Water cooled, {old:form_factor} case.", "Sorry, I have changed my mind: [ordinary heatsink and fan|is_liquid_cooled=False], and the {form_factor} case."]
  - ["[What's it for|?use_case]?", "[my son plays Fortnite all day|use_case=gaming] and [he insists on the flashy lights|rgb=True]"]
  - ["Capped at {old:budget}.", "[ignore the cap|-budget], lemme redo my sums"]
  - ["[Liquid cooling|?is_liquid_cooled]?", "[sure|is_liquid_cooled=True]. just don't put {not:os} on it"]
  - ["[Windows or Linux|?os]?", "[I'm equally at home in both|*os]"]
- name: UpgradeBench
  description: "Upgrades to a computer the customer already owns"
  intents:
  - name: BookUpgrade
    description: "Bring a computer in for a new part"
    transactional: true
    required: [Component, DropOffDate]
    optional: [Turnaround, OwnPart, BackupRequired]
    say: ["I'd like to upgrade my PC", "can you swap my {Component} {DropOffDate}?"]
    offer: ["Book it onto the bench?"]
  - name: CheckJob
    description: "See how a job is going"
    transactional: false
    required: [JobNo]
    say: ["is my computer ready?", "any news on job {JobNo}"]
    offer: ["Shall I check on the job?"]
  slots:
  - name: Component
    description: "The part to be replaced"
    kind: category
    choices: {"GPU": ["graphics card", "GPU", "video card"], "CPU": ["processor", "CPU"], "RAM": ["memory", "RAM"], "SSD": ["storage drive", "SSD"], "PSU": ["power supply", "PSU"], "MOBO": ["motherboard", "mainboard"]}
    noun: ["component", "part"]
    ask: ["Which component?", "What are we upgrading?"]
    say: ["it's the {Component}", "my {Component} is ancient"]
    part: ["for the {Component}"]
  - name: Turnaround
    description: "Speed of service"
    kind: category
    choices: {"WhileYouWait": ["while I wait", "on the spot"], "Overnight": ["overnight", "by the following morning"], "Standard": ["at standard speed", "in the normal queue"]}
    noun: ["turnaround", "service speed"]
    ask: ["How fast do you need it?", "Which turnaround?"]
    say: ["do it {Turnaround}", "I'd like it done {Turnaround}"]
    part: ["done {Turnaround}"]
    any: ["fast or slow, I don't care"]
  - name: OwnPart
    description: "The customer supplies the new part"
    kind: boolean
    noun: ["own part option", "customer-supplied part"]
    ask: ["Are you bringing your own part?", "Have you already bought the part?"]
    yes: ["I've got the new one here in its box", "I'm supplying the part"]
    no: ["you'll have to order the part", "I haven't bought anything yet, use your stock"]
    part: ["[using my own part|OwnPart=True]", "[with a part from you|OwnPart=False]"]
  - name: BackupRequired
    description: "Should files be copied before work starts?"
    kind: boolean
    noun: ["backup", "data backup"]
    ask: ["Back it up first?", "Do you want a backup taken?"]
    yes: ["the only copy of my thesis is on there, save it first", "please back it up"]
    no: ["everything's in the cloud already", "skip the backup"]
    part: ["[with a backup first|BackupRequired=True]", "[no backup|BackupRequired=False]"]
  - name: DropOffDate
    kind: date.start
    noun: ["drop-off date", "day"]
    ask: ["When will you bring it?", "Drop-off day?"]
    say: ["I'll bring it {DropOffDate}", "{DropOffDate} is my day off"]
    part: ["dropping it in {DropOffDate}"]
  - name: JobNo
    description: "Number on the job receipt"
    kind: code
    noun: ["job number", "receipt number"]
    ask: ["Job number?", "What's on the receipt?"]
    say: ["receipt says {JobNo}", "it's {JobNo}"]
    part: ["job {JobNo}"]
  exchanges:
  - ["", "[bought a new|OwnPart=True] {Component} and I'm scared to fit it. can you? [no need to back anything up|BackupRequired=False]", BookUpgrade]
  - ["[Your part or ours|?OwnPart]?", "[yours|OwnPart=False]"]
  - ["[Shall we source it, or do you have one|?OwnPart]?", "[got one off eBay|OwnPart=True]"]
  - ["A backup is $25 for up to 2 TB. [Want one|?BackupRequired]?", "[better safe than sorry|BackupRequired=True]"]
  - ["[Backup|?BackupRequired]?", "[don't bother|BackupRequired=False], bringing it {DropOffDate}"]
  - ["[What are we upgrading|?Component]?", "[I've only 8 gigs and need more sticks|Component=RAM]"]
  - ["[How fast|?Turnaround]?", "[I'll sit in the shop till it's done|Turnaround=WhileYouWait]"]
  - ["You're booked.", "remind me, [am I down for a backup|?BackupRequired]?"]
  - ["Bench here.", "pls tell status of {JobNo}", CheckJob]
  - ["{old:Component} swap, correct?", "no no, the {Component}. [And I do not have the part|OwnPart=False]."]
  - ["[Overnight or standard|?Turnaround]?", "[whichever|*Turnaround]"]
  - ["[Have you got the part|?OwnPart]?", "let me see if the parcel came"]
  - ["There's bench space {DropOffDate}.", "[cool|+DropOffDate]. [copy my photos off before you start|BackupRequired=True]"]
  - ["See you {old:DropOffDate}.", "ah [take that day out|-DropOffDate], car's broken down"]
