business: postal mail redirection
services:
- name: redirect_post
  description: "Forward letters after a change of address"
  intents:
  - name: start_redirect
    description: "Set up forwarding for a household"
    transactional: true
    required: [new_addr, old_addr, begins]
    optional: [ends, children, adults]
    say: ["I need my post redirected", "forward my mail to {new_addr}", "set up forwarding, we're leaving {old_addr}"]
    offer: ["Shall I set up a redirection?"]
  slots:
  - name: new_addr
    description: "Where letters should be sent on to"
    kind: address.destination
    noun: ["new address", "forwarding address"]
    ask: ["What's the new address?", "Forward to where?"]
    say: ["we'll be living at {new_addr}", "I'm moving into {new_addr}"]
    part: ["to {new_addr}"]
  - name: old_addr
    description: "The address being vacated"
    kind: address.origin
    noun: ["old address", "previous address"]
    ask: ["What's the old address?", "Where are you moving from?"]
    say: ["we've sold {old_addr}", "I used to be at {old_addr}"]
    part: ["from {old_addr}"]
  - name: begins
    description: "First day of forwarding"
    kind: date.start
    noun: ["start date", "first day"]
    ask: ["When should it start?", "From what date?"]
    say: ["switch it on {begins}", "start {begins}"]
    part: ["as of {begins}"]
  - name: ends
    description: "Last day of forwarding"
    kind: date.end
    noun: ["end date", "last day"]
    ask: ["When should it stop?", "Until what date?"]
    say: ["it can run out {ends}", "keep it going till {ends}"]
    part: ["through {ends}"]
    any: ["end it whenever"]
  - name: children
    description: "Under-16s in the household"
    kind: count
    range: [0, 5]
    noun: ["number of children", "under-16s"]
    ask: ["How many children?", "Anyone under 16?"]
    say: ["{children} kids", "[no little ones|children=0]", "add [the twins|children=2], they're toddlers"]
    part: ["and {children} children"]
  - name: adults
    description: "People aged 16 or over"
    kind: count
    range: [1, 5]
    noun: ["number of adults", "adult count"]
    ask: ["How many adults?", "How many are 16 or over?"]
    say: ["{adults} grown-ups", "[me and my wife|adults=2]"]
    part: ["for {adults} adults"]
  - name: fee
    kind: money
    noun: ["fee", "price"]
    query: ["how much is it?", "what do I pay"]
    tell: ["It comes to {fee}."]
  exchanges:
  - ["", "my letters keep going to {old_addr} and I don't live there!! redirect them", start_redirect]
  - ["", "Please forward to {new_addr} everything addressed to {old_addr}.", start_redirect]
  - ["[What's the old address|?old_addr]?", "{old_addr}"]
  - ["[Forward to where|?new_addr]?", "{new_addr}"]
  - ["[Where are you moving from|?old_addr]?", "one sec. we just got the keys to {new_addr}"]
  - ["We need 5 working days. [When should it start|?begins]?", "{begins}"]
  - ["[Until what date|?ends]?", "{ends}"]
  - ["[From what date|?begins]?", "waiting on the solicitor, but I won't need it past {ends}"]
  - ["What period?", "stopping {ends}, starting {begins}"]
  - ["[How many adults|?adults]?", "{adults}"]
  - ["[Anyone under 16|?children]?", "yes {children}"]
  - ["[How many adults|?adults]?", "{children} kids and {adults} of us older ones"]
  - ["Who's in the household?", "[just me|adults=1] and [my baby|children=1]. [how much|?fee]?"]
  - ["{old:adults} adults, {old:children} children.", "kids should be {children}"]
  - ["It'll stop {old:ends}.", "[remove the end date|-ends] please"]
  - ["We could begin {begins}.", "[lovely|+begins]"]
- name: PoBoxTransfer
  description: "Move a rented post office box to another branch"
  intents:
  - name: TransferBox
    description: "Close a box in one town and open one in another"
    transactional: true
    required: [ClosingTown, OpeningTown]
    optional: [PresentSize, RequestedSize]
    say: ["I want to transfer my PO box", "can my box follow me to {OpeningTown}", "move my PO box out of {ClosingTown}"]
    offer: ["Shall I transfer your box?"]
  - name: ChangePhone
    description: "Replace the phone number on the box account"
    transactional: true
    required: [PhoneOnFile, NewPhone]
    say: ["I need to update my phone number", "change my number to {NewPhone}"]
    offer: ["Do you want to update your number?"]
  slots:
  - name: ClosingTown
    description: "Town where the box is today"
    kind: city.origin
    noun: ["current town", "old branch"]
    ask: ["Where's your box now?", "Which town are you leaving?"]
    say: ["I'm leaving {ClosingTown}", "I've had it in {ClosingTown} for years"]
    part: ["from {ClosingTown}"]
  - name: OpeningTown
    description: "Town where the box is wanted"
    kind: city.destination
    noun: ["new town", "new branch"]
    ask: ["Where do you want it?", "Which town are you going to?"]
    say: ["I'm heading to {OpeningTown}", "work is sending me to {OpeningTown}"]
    part: ["to {OpeningTown}"]
  - name: RequestedSize
    description: "Size of box to rent next"
    kind: category
    choices: {"small": ["small"], "medium": ["medium", "mid-size"], "large": ["large", "big"], "drawer": ["drawer-size"]}
    noun: ["new size", "size wanted"]
    ask: ["What size would you like?", "New size?"]
    say: ["give me a {RequestedSize} one this time", "I'll need a {RequestedSize} box there"]
    part: ["switching to {RequestedSize}"]
    any: ["any size that's free"]
  - name: PresentSize
    description: "Size of box rented so far"
    kind: category
    choices: {"small": ["small"], "medium": ["medium", "mid-size"], "large": ["large", "big"], "drawer": ["drawer-size"]}
    noun: ["current size", "existing size"]
    ask: ["What size do you have?", "Current size?"]
    say: ["mine's a {PresentSize} one", "I've been renting a {PresentSize} box"]
    part: ["giving up my {PresentSize} one"]
  - name: NewPhone
    kind: phone
    noun: ["new number", "new phone"]
    ask: ["What's the new number?", "Change it to?"]
    say: ["from now on use {NewPhone}", "my new cell is {NewPhone}"]
    part: ["to {NewPhone}"]
  - name: PhoneOnFile
    description: "The number being replaced"
    kind: phone
    noun: ["old number", "number on file"]
    ask: ["What number do we have for you?", "Old number?"]
    say: ["it used to be {PhoneOnFile}", "you've got {PhoneOnFile} down"]
    part: ["replacing {PhoneOnFile}"]
  exchanges:
  - ["", "relocating to {OpeningTown}, need my po box to come too", TransferBox]
  - ["", "I am shifting to {OpeningTown} from {ClosingTown}, please transfer the box", TransferBox]
  - ["", "{PhoneOnFile} is dead, update my number to {NewPhone}", ChangePhone]
  - ["[Where's your box now|?ClosingTown]?", "{ClosingTown}"]
  - ["We have 1,100 branches. [Where do you want it|?OpeningTown]?", "{OpeningTown}"]
  - ["[Which town are you going to|?OpeningTown]?", "not decided, I just gotta get out of {ClosingTown}"]
  - ["[Which town are you leaving|?ClosingTown]?", "can it be ready when I get to {OpeningTown}?"]
  - ["[Current size|?PresentSize]?", "{PresentSize}, and I want {RequestedSize}"]
  - ["[New size|?RequestedSize]?", "{RequestedSize}"]
  - ["[What size would you like|?RequestedSize]?", "hmm. the one I've got is {PresentSize}, what do you suggest"]
  - ["[Old number|?PhoneOnFile]?", "{PhoneOnFile}"]
  - ["[What number do we have for you|?PhoneOnFile]?", "can't remember. these days I'm on {NewPhone}"]
  - ["[Change it to|?NewPhone]?", "{NewPhone}"]
  - ["Opening a box in {old:OpeningTown}.", "plans changed, it's {OpeningTown}"]
  - ["They have a {RequestedSize} box free.", "[I'll take it|+RequestedSize]"]
