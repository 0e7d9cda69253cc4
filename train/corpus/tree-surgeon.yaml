business: tree surgeon
services:
- name: arborist_visit
  description: "Pruning, felling and stump work in private gardens"
  intents:
  - {name: book_tree_work, description: "Book a crew to work on trees", transactional: true, required: [site, job, work_date, client], optional: [species, n_trees, mob], say: ["I need a tree surgeon", "can you {job} at {site}", "got a {species} that's out of control"], offer: ["Shall I book the crew?"]}
  - {name: call_off_work, description: "Cancel a booked job", transactional: true, required: [job_ref], optional: [client], say: ["I need to call off the tree work", "cancel job {job_ref}"], offer: ["Do you want the job cancelled?"]}
  slots:
  - {name: site, description: "Where the trees stand", kind: address, noun: ["address", "site address"], ask: ["Where are the trees?", "Address?"], say: ["the garden's at {site}", "we're at {site}"], part: ["at {site}"]}
  - {name: job, description: "What should be done", kind: category, choices: {"prune": ["trim the branches back", "do some pruning"], "fell": ["take the whole thing down", "do a felling"], "stump removal": ["grind out the stump", "get rid of the stump"]}, noun: ["type of work", "job type"], ask: ["What needs doing?", "Pruning, felling or a stump?"], say: ["I want you to {job}", "just {job}"], part: ["to {job}"]}
  - {name: species, description: "Kinds of tree involved, e.g. oak", kind: item, list: true, values: [oak, silver birch, leylandii, sycamore, weeping willow, copper beech, horse chestnut, Scots pine, maple, monkey puzzle, walnut, poplar], noun: ["species", "tree type"], ask: ["What sort of tree?", "Do you know the species?"], say: ["it's {species}", "{species} and {also:species}"], part: ["for the {species}"]}
  - {name: n_trees, kind: count, noun: ["number of trees", "tree count"], ask: ["How many trees?", "How many are we looking at?"], say: ["{n_trees} trees", "there are {n_trees} to do"], part: ["on {n_trees} trees"]}
  - {name: work_date, description: "Day the crew attends", kind: date, noun: ["date", "work day"], ask: ["Which day suits?", "When can we come?"], say: ["come {work_date}", "{work_date} is clear"], part: ["{work_date}"], any: ["any day, the side gate's always open"]}
  - {name: client, description: "Customer's name", kind: person, noun: ["name", "customer name"], ask: ["Your name?", "Who's the job for?"], say: ["I'm {client}", "put it under {client}"], part: ["for {client}"]}
  - {name: mob, description: "Contact number", kind: phone, noun: ["mobile", "phone number"], ask: ["Best number?", "What can the foreman ring you on?"], say: ["ring {mob}", "my mobile's {mob}"], part: ["contact {mob}"]}
  - {name: job_ref, description: "Reference on the job sheet", kind: code, noun: ["job reference", "ref"], ask: ["What's the job reference?", "Ref please?"], say: ["ref is {job_ref}", "sheet says {job_ref}"], part: ["ref {job_ref}"]}
  - {name: day_rate, description: "Crew's price per day", kind: money, noun: ["day rate", "price"], query: ["what's your day rate?"], tell: ["The crew is {day_rate} a day."]}
  exchanges:
  - ["", "hiya, Maureen at number 14 has been on at me since 2021 about the {species} blocking her light so I give in, please {job}. We're at {site}, I'm off work {work_date}, name's {client}", book_tree_work]
  - ["", "tree work. {species}, {n_trees} trees, {work_date}, {site}, {client}, {mob}", book_tree_work]
  - ["[What needs doing?|?job]", "Well my late father planted them in 1978 and they're 40 foot now. {n_trees} trees altogether, {species} and {also:species}, and after a lot of arguing with my brother Colin we'd like you to {job}, ideally {work_date}."]
  - ["[Your name?|?client]", "{client}. the other lot quoted 900 quid in August and never showed so forgive me if I'm short with you. address is {site}, ring {mob} when you're 10 mins away because of the dog"]
  - ["[Which day suits?|?work_date]", "{old:work_date}, no hang on that's bin day and the lane's blocked, {work_date}"]
  - ["Thanks {old:client}, we'll ring {old:mob}.", "both wrong lol. {client}, and it's {mob}"]
  - ["We've had a cancellation after Tuesday's storm, so Gareth and 2 climbers are free {work_date}. They start at 7:30 and need room for a 6 metre chipper. Any good?", "[grab that for me|+work_date], but it's {n_trees} trees now, I went out and counted properly"]
  - ["Nesting season starts in about 5 weeks so I wouldn't leave it. I could do {work_date}, shall I pencil it in?", "[what do you charge for a day|?day_rate] first"]
  - ["[Do you know the species?|?species]", "app on my phone says {species}, {also:species} and one {also:species}"]
  - ["Anything else the crew should know?", "do NOT touch the {not:species}, it has a preservation order"]
  - ["I've got {old:mob} as the contact.", "[scrap the phone number|-mob], I'm changing networks. and make it {work_date}"]
  - ["So that's {old:n_trees} trees at {old:site}.", "no thats where I live, the trees are at my mums, {site}. and {n_trees} of them"]
  - ["", "so the wind did your job for you at 3 this morning and took out 2 fence panels with it 🙃 please cancel {job_ref}, was under {client}", call_off_work]
  - ["[Address?|?site]", "one sec someone's at the door"]
  - ["Your logs are all arranged. Was there something else?", "yeah could the lads {job} too, [same address|^site], [same name|^client]", book_tree_work]
- name: FirewoodDrop
  description: "Logs and woodchip delivered from the yard"
  intents:
  - {name: OrderLogs, description: "Order a delivery of firewood", transactional: true, required: [Bags, DropAddress, DropDay], optional: [Dryness, Stacked, DriverNote, Buyer], say: ["I'd like some logs", "send {Bags} bags of firewood to {DropAddress}"], offer: ["Would you like some logs delivered?"]}
  slots:
  - {name: Bags, description: "How many bulk bags?", kind: count, range: [1, 8], noun: ["number of bags", "quantity"], ask: ["How many bags?", "What quantity?"], say: ["{Bags} bags", "I'll take {Bags}"], part: ["{Bags} bags"]}
  - {name: Dryness, description: "How the wood was dried", kind: category, choices: {"Kiln": ["kiln dried", "oven dried"], "Seasoned": ["seasoned", "air dried"], "Green": ["green", "freshly cut"]}, noun: ["dryness", "wood grade"], ask: ["Kiln dried, seasoned or green?", "How dry do you want it?"], say: ["{Dryness} please", "the {Dryness} stuff"], part: ["all {Dryness}"], any: ["any grade so long as it burns"]}
  - {name: DropAddress, description: "Where is the load going?", kind: address.destination, noun: ["delivery address", "address"], ask: ["Where to?", "Delivery address?"], say: ["bring it to {DropAddress}", "it's going to {DropAddress}"], part: ["to {DropAddress}"]}
  - {name: DropDay, description: "When should it arrive?", kind: date, noun: ["delivery day", "date"], ask: ["What day?", "When do you want it?"], say: ["deliver {DropDay}", "I'm in {DropDay}"], part: ["arriving {DropDay}"]}
  - {name: Stacked, description: "Does the driver stack the logs?", kind: boolean, noun: ["stacking", "stacking service"], ask: ["Want them stacked?", "Should he stack them?"], yes: ["please stack them", "I'll need them stacked"], no: ["just tip them", "I'll stack them myself"], part: ["[stacked|Stacked=True]"]}
  - {name: DriverNote, description: "Instructions for the driver", kind: text, values: [use the side gate, mind the low cable, reverse in from the lane, honk when you arrive, keep off the lawn, leave by the green shed, don't block the garage, watch for chickens, second drive after the church, knock loudly], noun: ["driver note", "instructions"], ask: ["Any note for the driver?", "Instructions?"], say: ["tell him {DriverNote}", "note for the driver: {DriverNote}"], part: ["with the note {DriverNote}"]}
  - {name: Buyer, description: "Name on the order", kind: person, noun: ["name", "order name"], ask: ["Name for the order?", "Who's ordering?"], say: ["it's {Buyer}", "order's for {Buyer}"], part: ["under {Buyer}"]}
  exchanges:
  - ["", "boiler packed up on the 9th and the part is 3 weeks away so we're living round the stove. need {Bags} bags {Dryness} to {DropAddress} {DropDay} if humanly possible, and [can he stack them|Stacked=True], I'm 74", OrderLogs]
  - ["", "logs {Bags} bags {Dryness} {DropDay} {DropAddress} [no stacking|Stacked=False]", OrderLogs]
  - ["The crew is booked. Anything more?", "may as well get firewood while you're coming. {Bags} bags, [same day|^DropDay], [same address|^DropAddress]", OrderLogs]
  - ["[How many bags?|?Bags]", "last winter we got through 11 but the kids have moved out so say {Bags}. {Dryness} if you've got it. I won't be in, I'm at Sandra's till 4, so tell the driver {DriverNote}. it's {Buyer} btw"]
  - ["[Where to?|?DropAddress]", "{DropAddress} / {DropDay} / {Buyer} / note: {DriverNote}"]
  - ["For a 5kW stove lit most evenings I'd suggest {Bags} bags, and the truck is round your way {DropDay}. Delivery's free within 12 miles.", "[that many is fine|+Bags] but I can't do that day, {DropDay}?"]
  - ["Most people go for {Dryness}, it's on offer with 15% off until the yard's cleared.", "nah not this time"]
  - ["Note says: {old:DriverNote}.", "[leave the note blank|-DriverNote], I'll be there to wave him in"]
  - ["[How dry do you want it?|?Dryness]", "anything except {not:Dryness}"]
  - ["[What quantity?|?Bags]", "{old:Bags}... actually no the store only holds {Bags}"]
  - ["{old:Bags} bags, arriving {old:DropDay}.", "can we go {Bags} bags and {DropDay} instead"]
  - ["[Want them stacked?|?Stacked]", "[no|Stacked=False], I have two teenagers for that. name is {Buyer}"]
  - ["[Name for the order?|?Buyer]", "[same name as the tree job|^Buyer]"]
  - ["He can come {DropDay} with {Bags} bags, some time between 8 and 1.", "[day's good|+DropDay], [amount's good|+Bags], just say {DriverNote}"]
links:
- "arborist_visit.site -> FirewoodDrop.DropAddress"
- "arborist_visit.client -> FirewoodDrop.Buyer"
