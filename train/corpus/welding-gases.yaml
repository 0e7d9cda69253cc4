business: welding gas supplier
services:
- name: cyl_exchange
  description: "Swap empty gas cylinders for full ones"
  intents:
  - name: swap_cylinders
    description: "Deliver fulls and collect empties"
    transactional: true
    required: [gas, fulls, empties, acct]
    optional: [cyl_size, site_tel, swap_dt]
    say: ["we need a cylinder swap", "I've run out of {gas}", "bring {fulls} full bottles", "gauge is in the red, need refills", "can you exchange our empties", "the welders are standing about with no gas"]
    offer: ["Need any cylinders swapping?"]
  slots:
  - name: gas
    description: "gas product"
    kind: item
    values: ["Argoshield", "pure argon", "CO2", "oxygen", "WeldMix 15", "nitrogen", "helium", "Stainmix", "AluArc", "acetylene", "propane", "CutPro"]
    noun: ["gas", "product"]
    ask: ["Which gas?", "What's on the collar label?", "What do you weld with?"]
    say: ["it's {gas}", "we run {gas}", "{gas} as usual", "the label says {gas}"]
    part: ["of {gas}", "filled with {gas}"]
  - name: fulls
    description: "full cylinders to deliver"
    kind: count
    range: [1, 12]
    noun: ["number of fulls", "full cylinders"]
    ask: ["How many fulls?", "How many do we drop off?", "How many fresh ones do you need?"]
    say: ["bring {fulls}", "{fulls} fresh bottles", "leave us {fulls} new ones", "{fulls} full"]
    part: ["{fulls} in", "dropping off {fulls}"]
  - name: empties
    description: "empty cylinders to collect"
    kind: count
    range: [0, 12]
    noun: ["number of empties", "returns"]
    ask: ["How many empties?", "How many are we taking away?", "Anything going back?"]
    say: ["take away {empties}", "{empties} dead ones to go back", "[nothing to return|empties=0]", "we've drained {empties} so collect those"]
    part: ["{empties} going back", "collecting {empties}"]
  - name: cyl_size
    description: "cylinder size"
    kind: category
    choices: {"S": ["small", "hobby size", "the ones you can carry in one hand"], "M": ["medium", "waist high", "the 20 litre"], "L": ["large", "the shoulder-high ones", "the biggest you do"]}
    noun: ["cylinder size", "bottle size"]
    ask: ["What size?", "How big are your bottles?", "Which size fits your trolley?"]
    say: ["{cyl_size} please", "we have {cyl_size}", "go for {cyl_size}", "trolley takes {cyl_size}"]
    part: ["{cyl_size}", "all {cyl_size}"]
    any: ["any size you've got on the truck"]
  - name: acct
    description: "account number"
    kind: code
    noun: ["account number", "customer number"]
    ask: ["Account number?", "What's at the top of your last invoice?", "Customer number?"]
    say: ["account {acct}", "we're customer {acct}", "invoice header says {acct}", "charge it to {acct}"]
    part: ["on account {acct}", "ref {acct}"]
  - name: site_tel
    description: "phone for the driver"
    kind: phone
    noun: ["phone number", "contact number"]
    ask: ["Number for the driver?", "Who do we ring at the gate? Just the number.", "Contact number?"]
    say: ["ring {site_tel} at the gate", "I'm on {site_tel}", "driver can text {site_tel}", "workshop line is {site_tel}"]
    part: ["call {site_tel}", "tel {site_tel}"]
  - name: swap_dt
    description: "day of swap"
    kind: date
    noun: ["swap day", "delivery day"]
    ask: ["Which day?", "When do you need them?", "When's someone there to unlock the cage?"]
    say: ["swap them {swap_dt}", "we need gas {swap_dt}", "{swap_dt} please", "cage will be open {swap_dt}"]
    part: ["{swap_dt}", "for {swap_dt}"]
  exchanges:
  - ["", "acct {acct}, {fulls} full {gas} in and {empties} empties out, {cyl_size}, {swap_dt}, ring {site_tel} when close", swap_cylinders]
  - ["", "Could you take {empties} spent cylinders away and leave us {fulls}?", swap_cylinders]
  - ["[How many fulls|?fulls]?", "{fulls}, and there's {empties} to go back"]
  - ["[How many are we taking away|?empties]?", "{empties}"]
  - ["[How many empties|?empties]?", "need to go and count. want {fulls} new either way"]
  - ["[Account number|?acct]?", "{acct}"]
  - ["[Account number|?acct]?", "can't find it, ring me on {site_tel}"]
  - ["[Number for the driver|?site_tel]?", "{site_tel}, and it's {acct} for billing"]
  - ["{old:fulls} fulls, {old:empties} empties, {old:gas}.", "you'll be collecting {empties} actually"]
  - ["Dropping {old:fulls} and collecting {old:empties} {old:swap_dt}.", "drop {fulls}, rest is right"]
  - ["Stock's tight this week, I can spare {fulls} fulls.", "[better than nothing|+fulls]"]
  - ["The wagon's round your estate {swap_dt}.", "hm, don't know if anyone's in"]
  - ["[Which gas|?gas]?", "apprentice ordered {old:gas} by mistake last time. {gas}"]
  - ["Anything else?", "no ta. we once had {old:empties} nicked out of the yard, so we chain them now"]
- name: Manifold Pack Transfer
  description: "Relocate rented multi-cylinder packs between a customer's works"
  intents:
  - name: Relocate Packs
    description: "Move packs from one works to another"
    transactional: true
    required: [Origin Works, Destination Works, Packs, Customer No]
    optional: [Cylinders Per Pack, Crane Needed, Move Date]
    say: ["we need our gas packs moved to another plant", "can you take the manifolds over to {Destination Works}", "we're closing {Origin Works} and the banks are still there", "transfer rented packs between our sites", "our other factory needs the cylinder bank more than we do", "we aren't licensed to carry them, can you shift them"]
    offer: ["Do any packs need relocating?"]
  slots:
  - name: Origin Works
    description: "Town where the packs stand"
    kind: city.origin
    noun: ["origin", "current works"]
    ask: ["Where are they now?", "Which works is giving them up?", "Collect where?"]
    say: ["they're at our {Origin Works} plant", "lift them from {Origin Works}", "{Origin Works} has finished with them", "currently in {Origin Works}"]
    part: ["from {Origin Works}", "ex {Origin Works}"]
  - name: Destination Works
    description: "Town where they are wanted"
    kind: city.destination
    noun: ["destination", "receiving works"]
    ask: ["Where are they wanted?", "Which works gets them?", "Deliver where?"]
    say: ["{Destination Works} needs them", "take them to {Destination Works}", "the new line is in {Destination Works}", "set them down at the {Destination Works} shop"]
    part: ["to {Destination Works}", "for {Destination Works}"]
  - name: Packs
    description: "Packs to move"
    kind: count
    values: ["2", "three", "4", "five", "6", "two", "7", "eight", "9", "ten", "12", "3"]
    noun: ["number of packs", "pack count"]
    ask: ["How many packs?", "How many frames?", "How many banks are moving?"]
    say: ["{Packs} packs", "{Packs} banks", "there are {Packs} cradles", "shift {Packs} frames"]
    part: ["{Packs} packs", "{Packs} cradles in total"]
  - name: Cylinders Per Pack
    description: "Cylinders piped together in one pack"
    kind: count
    values: ["4", "six", "8", "nine", "12", "twelve", "15", "16", "18", "20", "6", "sixteen"]
    noun: ["pack size", "cylinders per pack"]
    ask: ["How many cylinders in each?", "What size are the packs?", "How many bottles to a frame?"]
    say: ["{Cylinders Per Pack} bottles in each", "they're {Cylinders Per Pack}-cylinder banks", "packs of {Cylinders Per Pack}", "each frame holds {Cylinders Per Pack}"]
    part: ["{Cylinders Per Pack} cylinders each", "{Cylinders Per Pack} to a frame"]
  - name: Customer No
    description: "Rental account"
    kind: code
    noun: ["customer number", "account"]
    ask: ["Customer number?", "Which account are they rented on?", "What's the reference on your rental statement?"]
    say: ["they're rented on {Customer No}", "our number is {Customer No}", "statement shows {Customer No}", "use account {Customer No}"]
    part: ["account {Customer No}", "under {Customer No}"]
  - name: Crane Needed
    description: "Send a lorry with a crane"
    kind: boolean
    noun: ["crane", "lifting gear"]
    ask: ["Do you need a crane?", "Should we bring lifting gear?", "Shall I send the Hiab?"]
    yes: ["they have to go over a wall", "we've nothing that can lift them", "send the crane truck", "our forklift's not rated for that weight"]
    no: ["forklifts at both ends", "a flatbed is enough", "our gantry will do the lifting", "no crane"]
    part: ["[with the Hiab|Crane Needed=True]", "[we'll fork them on|Crane Needed=False]"]
  - name: Move Date
    description: "Transfer date"
    kind: date
    noun: ["transfer date", "move date"]
    ask: ["When should they go?", "Transfer date?", "When will they be disconnected?"]
    say: ["move them {Move Date}", "they're disconnected {Move Date}", "shutdown is {Move Date}, do it then", "{Move Date}"]
    part: ["{Move Date}", "going {Move Date}"]
  exchanges:
  - ["", "Account {Customer No}. Please move {Packs} packs of {Cylinders Per Pack} from {Origin Works} to {Destination Works} {Move Date}. [We have no way of lifting them|Crane Needed=True].", Relocate Packs]
  - ["", "{Destination Works} is short and {Origin Works} has spare banks, can u move em", Relocate Packs]
  - ["[Where are they now|?Origin Works]?", "{Origin Works}"]
  - ["[Which works gets them|?Destination Works]?", "{Destination Works}, coming from {Origin Works}"]
  - ["[Collect where|?Origin Works]?", "I'm phoning from {old:Origin Works} but the packs are in {Origin Works}"]
  - ["[How many packs|?Packs]?", "the {Cylinders Per Pack}-bottle type, {Packs} of them"]
  - ["[What size are the packs|?Cylinders Per Pack]?", "{Cylinders Per Pack}"]
  - ["{old:Packs} packs of {old:Cylinders Per Pack}, {old:Origin Works} to {old:Destination Works}.", "nearly, {Cylinders Per Pack} in each"]
  - ["{old:Origin Works} to {old:Destination Works} {old:Move Date}, correct?", "Sorry, not {old:Destination Works}. {Destination Works}."]
  - ["One lorry can legally take {Packs} packs.", "[just move that many then|+Packs]"]
  - ["I have a driver {Move Date}.", "production won't like that. leave it with me"]
  - ["[Customer number|?Customer No]?", "[same account as the swap|^Customer No]"]
  - ["[Do you need a crane|?Crane Needed]?", "what do they weigh, roughly?"]
  - ["Pencilled in for {old:Move Date}.", "[unpencil it|-Move Date], the shutdown's slipped"]
links:
- "cyl_exchange.acct -> Manifold Pack Transfer.Customer No"
- "Manifold Pack Transfer.Customer No -> cyl_exchange.acct"
