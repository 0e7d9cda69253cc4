business: firewood yard
services:
- name: log_delivery
  description: "Split logs, netted and delivered"
  intents:
  - name: order_logs
    description: "Buy firewood for delivery"
    transactional: true
    required: [nets, logs_per_net, addr, deliver_on]
    optional: [species, log_len, stack_it]
    say: ["I need firewood", "the woodshed's nearly empty, can you top us up", "send {nets} nets of logs to {addr}", "we've nothing left to burn", "can I buy some {species} for the stove", "getting cold, time I ordered a load of logs"]
    offer: ["Shall I put you down for some logs?", "Do you want firewood delivered too?"]
  slots:
  - name: nets
    description: "How many nets"
    kind: count
    values: ["4", "six", "8", "ten", "12", "15", "twenty", "24", "30", "five", "40", "eighteen"]
    noun: ["number of nets", "net count"]
    ask: ["How many nets?", "How many bags shall we load?", "How big an order is it?"]
    say: ["{nets} nets", "the porch has room for {nets} sacks", "put {nets} bags on the truck", "{nets} nets should see us to spring"]
    part: ["{nets} nets", "in {nets} bags"]
  - name: logs_per_net
    description: "Logs packed in one net"
    kind: count
    range: [6, 20]
    noun: ["logs per net", "net size"]
    ask: ["How many logs to a net?", "How full should each one be?", "And in each bag?"]
    say: ["{logs_per_net} logs in each", "I can only lift about {logs_per_net} at once so bag them like that", "nets of {logs_per_net}", "{logs_per_net} to a sack"]
    part: ["{logs_per_net} logs apiece", "packed in lots of {logs_per_net}"]
    any: ["fill them however you normally do"]
  - name: log_len
    description: "Cut length"
    kind: measure
    values: ["8 inches", "20cm", "25 cm", "ten inches", "12 inches", "30cm", "16 inches", "40 cm", "250mm", "nine inches", "18 in", "half a metre"]
    noun: ["log length", "cut length"]
    ask: ["How long should they be cut?", "What will your stove take?", "Log length?"]
    say: ["cut them to {log_len}", "my firebox takes {log_len}", "each log {log_len} long", "saw them at {log_len} please"]
    part: ["cut to {log_len}", "{log_len} long"]
  - name: species
    description: "Kind of wood"
    kind: category
    choices: {"hardwood": ["hardwood", "oak or ash", "beech", "the dense slow-burning stuff"], "softwood": ["softwood", "pine", "larch", "spruce"], "mixed": ["a mix", "a bit of everything", "half hard half soft"]}
    noun: ["wood type", "timber"]
    ask: ["Hardwood, softwood or mixed?", "What do you like to burn?", "Which wood?"]
    say: ["{species} please", "we get on best with {species}", "I'd like {species}", "make it {species} this year"]
    part: ["in {species}", "{species} if possible"]
    any: ["anything that burns"]
  - name: addr
    description: "Delivery address"
    kind: address.destination
    noun: ["address", "delivery address"]
    ask: ["Where's it going?", "What's the address?", "Where should the truck come?"]
    say: ["bring it to {addr}", "we're at {addr}", "it's for my mum's, {addr}", "unload at {addr}"]
    part: ["to {addr}", "dropped at {addr}"]
  - name: deliver_on
    description: "Day of delivery"
    kind: date
    noun: ["delivery day", "delivery date"]
    ask: ["When do you want it?", "Which day will someone be in?", "Delivery day?"]
    say: ["bring the logs {deliver_on}", "I'm home {deliver_on}", "{deliver_on} would suit", "could the truck come {deliver_on}"]
    part: ["for {deliver_on}", "arriving {deliver_on}"]
  - name: stack_it
    description: "Driver carries and stacks the wood"
    kind: boolean
    noun: ["stacking", "stacking service"]
    ask: ["Should the driver stack it?", "Will you need a hand putting it away?", "Want it carried round to the store?"]
    yes: ["please stack it for me", "I'm 84 and can't shift it myself", "it needs carrying round to the shed", "with my back I'll need it put away"]
    no: ["just leave it on the drive", "I'll stack it myself", "my sons can carry it in", "kerbside is fine"]
    part: ["[stacked|stack_it=True]", "[left at the gate|stack_it=False]"]
  exchanges:
  - ["", "Hi, {nets} nets of {logs_per_net} please, {species}, cut to {log_len}, to {addr} {deliver_on}. [I'll barrow it in myself|stack_it=False]", order_logs]
  - ["", "do you do logs in bags of {logs_per_net}? I'd have {nets}", order_logs]
  - ["[How many nets|?nets]?", "{nets}, with {logs_per_net} in each"]
  - ["[How many nets|?nets]?", "not sure yet but no more than {logs_per_net} logs in any one, they get heavy"]
  - ["[And in each bag|?logs_per_net]?", "{logs_per_net}"]
  - ["That's {old:nets} nets of {old:logs_per_net}, cut to {old:log_len}.", "nearly, it's {logs_per_net} in each"]
  - ["So {old:nets} nets, {old:logs_per_net} logs apiece, for {old:deliver_on}?", "Sorry, not {old:nets} nets. {nets}."]
  - ["We're rushed off our feet with this frost, but the truck is out your way {deliver_on}.", "[we could manage that|+deliver_on]"]
  - ["Most cottages get through {nets} nets a month.", "blimey. let me think about it"]
  - ["[Which wood|?species]?", "my neighbour swears by {old:species} but give me {species}"]
  - ["[What will your stove take|?log_len]?", "hang on, looking for the tape measure"]
  - ["[Where's it going|?addr]?", "{addr}. [I've just had a hip done so he'll have to put it in the shed|stack_it=True]"]
  - ["Anything else?", "last winter we burned {old:nets} nets before Christmas, can you believe it"]
  - ["Our standard cut is {log_len}.", "[that fits|+log_len], {nets} sacks then"]
- name: TimberSplitting
  description: "Hire an operator with a log splitter to process the customer's own felled wood"
  intents:
  - name: FindOperator
    description: "Look for a splitter operator nearby"
    transactional: false
    required: [town]
    optional: [trunkDiameter]
    offers: [operator, hourlyRate]
    say: ["who can split my own timber?", "I've a fallen oak that needs turning into logs", "anyone with a splitter around {town}?", "I've got the wood already, I just can't chop it", "looking for someone to process a pile of rounds", "there's a heap of trunks in my field wanting splitting"]
    offer: ["Shall I look for someone to split your own wood?"]
  - name: BookOperator
    description: "Book the operator's visits"
    transactional: true
    required: [operator, visits, hoursPerVisit, firstVisit, siteAddress]
    say: ["book {operator} to do the splitting", "get the splitter out here", "let's have them come and chop it", "I'd like to hire {operator}", "sign me up for {visits} splitting visits", "arrange for my pile to be split"]
    offer: ["Would you like to book the splitting?"]
  slots:
  - name: town
    description: "Nearest town"
    kind: city
    noun: ["town", "area"]
    ask: ["Which town are you near?", "Whereabouts are you?", "What area should I search?"]
    say: ["we're just outside {town}", "near {town}", "{town} is the closest town", "look around {town}"]
    part: ["near {town}", "in the {town} area"]
  - name: trunkDiameter
    description: "Thickness of the biggest rounds"
    kind: measure
    values: ["two feet", "60cm", "18 inches", "a metre", "45 cm", "30 inches", "three feet", "80cm", "14 inches", "500mm", "20 in", "35 cm"]
    noun: ["diameter", "trunk thickness"]
    ask: ["How thick are the biggest pieces?", "What diameter?", "How wide across is the trunk?"]
    say: ["they're {trunkDiameter} across", "the fattest is {trunkDiameter}", "{trunkDiameter} at the butt", "up to {trunkDiameter} thick"]
    part: ["{trunkDiameter} across", "rounds up to {trunkDiameter}"]
  - name: operator
    description: "Who does the splitting"
    kind: person.other
    values: ["Gethin", "Marta", "Big Col", "Ross Tennant", "Ingrid", "Dale Hutchins", "Pawel", "Morag", "Wes", "Tom Okafor", "Bryony", "Luc"]
    noun: ["operator", "contractor"]
    ask: ["Who would you like?", "Which operator?", "Anyone in mind?"]
    say: ["send {operator}", "{operator} did it last time, them again", "I'd like {operator}", "is {operator} free? I'll have them"]
    part: ["with {operator}", "done by {operator}"]
    tell: ["How about {operator}?", "{operator} covers your area."]
  - name: hourlyRate
    description: "Charge per hour"
    kind: money
    values: ["£30", "$45", "£28", "£35", "$60", "40 euros", "£42", "$38", "£25", "$55", "£48", "£32.50"]
    noun: ["hourly rate", "rate"]
    query: ["what do they charge?", "how much an hour"]
    tell: ["They charge {hourlyRate} an hour.", "It's {hourlyRate} hourly."]
  - name: visits
    description: "Number of separate sessions"
    kind: count
    range: [1, 6]
    noun: ["number of visits", "sessions"]
    ask: ["How many visits?", "How many times should they come?", "Over how many sessions?"]
    say: ["{visits} visits", "spread it over {visits} sessions", "have them come [twice|visits=2]", "[a single trip|visits=1] will do"]
    part: ["over {visits} visits", "in {visits} goes"]
  - name: hoursPerVisit
    description: "Hours on site each time"
    kind: count
    range: [2, 8]
    noun: ["hours per visit", "session length"]
    ask: ["How many hours each time?", "How long should they stay?", "Hours per visit?"]
    say: ["{hoursPerVisit} hours a time", "the neighbours will stand {hoursPerVisit} hours of noise at most", "{hoursPerVisit}-hour sessions", "{hoursPerVisit} hrs each"]
    part: ["{hoursPerVisit} hours each", "for {hoursPerVisit} hours a go"]
  - name: firstVisit
    description: "Date work begins"
    kind: date.start
    noun: ["start date", "first visit"]
    ask: ["When should they start?", "Date of the first visit?", "When can they get at the pile?"]
    say: ["start {firstVisit}", "they can begin splitting {firstVisit}", "first one {firstVisit}", "the field's clear from {firstVisit}"]
    part: ["starting {firstVisit}", "from {firstVisit}"]
  - name: siteAddress
    description: "Where the timber is lying"
    kind: address
    noun: ["site address", "address"]
    ask: ["Where's the wood?", "Site address?", "Where do they bring the machine?"]
    say: ["the pile is at {siteAddress}", "it's lying behind {siteAddress}", "come to {siteAddress}", "the tree came down at {siteAddress}"]
    part: ["at {siteAddress}", "round the back of {siteAddress}"]
  exchanges:
  - ["", "storm took down a beech, about {trunkDiameter} across. anyone near {town} who could split it?", FindOperator]
  - ["", "I want {operator} for {visits} sessions of {hoursPerVisit} hours from {firstVisit}, the rounds are at {siteAddress}", BookOperator]
  - ["How about {operator}? It'd be {hourlyRate} an hour.", "[sounds good|+operator], book {hoursPerVisit} hours, {visits} times", BookOperator]
  - ["{operator} has a towable splitter and charges {hourlyRate}.", "that's more than buying the logs would cost"]
  - ["There's {operator}.", "[what's the rate|?hourlyRate]?"]
  - ["[How many visits|?visits]?", "{visits}, {hoursPerVisit} hrs each"]
  - ["[How long should they stay|?hoursPerVisit]?", "{hoursPerVisit} I reckon"]
  - ["{old:visits} visits of {old:hoursPerVisit} hours with {old:operator}, correct?", "hours are right but have them come {visits} times"]
  - ["[Where's the wood|?siteAddress]?", "[same place you're delivering the logs|^siteAddress]"]
  - ["The first free day is {firstVisit}.", "[go on then|+firstVisit]"]
  - ["[Anyone in mind|?operator]?", "anyone but {not:operator}, churned up the lawn"]
  - ["[What diameter|?trunkDiameter]?", "huge. my grandad planted it"]
  - ["[Whereabouts are you|?town]?", "i work in {old:town} but the wood is by {town}"]
  - ["Starting {old:firstVisit} at {old:siteAddress}.", "Please not {old:firstVisit}, is better {firstVisit}"]
links:
- "log_delivery.addr -> TimberSplitting.siteAddress"
- "TimberSplitting.siteAddress -> log_delivery.addr"
