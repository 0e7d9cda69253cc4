business: staff handover and asset reassignment
services:
- name: assetRegister
  description: "Record company equipment changing hands"
  intents:
  - name: reassignAsset
    description: "Pass a piece of equipment to a different employee"
    transactional: true
    required: [asset, newHolder, previousHolder]
    optional: [oldDept, newDept, wipe]
    say: ["I need to reassign some kit", "put the {asset} in the name of {newHolder}", "reassign the {asset} that {previousHolder} had"]
    offer: ["Shall I reassign it?"]
  slots:
  - name: asset
    description: "The equipment"
    kind: item
    values: ["ThinkPad", "iPad", "label printer", "docking station", "work phone", "27 inch monitor", "barcode scanner", "DSLR", "headset", "MacBook Air", "standing desk"]
    noun: ["asset", "equipment"]
    ask: ["Which item?", "What's being reassigned?"]
    say: ["the {asset}", "it's that spare {asset}"]
    part: ["for the {asset}"]
  - name: newHolder
    description: "Employee receiving it"
    kind: person.other
    noun: ["new holder", "recipient"]
    ask: ["Who's getting it?", "Assign to whom?"]
    say: ["{newHolder} is inheriting it", "it goes to {newHolder}", "{newHolder} needs it now"]
    part: ["to {newHolder}"]
  - name: previousHolder
    description: "Employee giving it up"
    kind: person.other
    noun: ["previous holder", "last user"]
    ask: ["Who had it?", "Who is it signed out to now?"]
    say: ["{previousHolder} handed it in", "it used to belong to {previousHolder}", "take it off {previousHolder}"]
    part: ["from {previousHolder}"]
  - name: oldDept
    description: "Department losing the asset"
    kind: category
    choices: {"Sales": ["sales"], "Finance": ["finance", "accounts"], "HR": ["HR", "the people team"], "Engineering": ["engineering", "the dev team"], "Legal": ["legal"]}
    noun: ["old department", "releasing department"]
    ask: ["Which department is it leaving?", "Old department?"]
    say: ["it's leaving {oldDept}", "{oldDept} don't want it any more"]
    part: ["out of {oldDept}"]
  - name: newDept
    description: "Department gaining the asset"
    kind: category
    choices: {"Sales": ["sales"], "Finance": ["finance", "accounts"], "HR": ["HR", "the people team"], "Engineering": ["engineering", "the dev team"], "Legal": ["legal"]}
    noun: ["new department", "receiving department"]
    ask: ["Which department is it joining?", "New department?"]
    say: ["it's heading for {newDept}", "{newDept} are taking it on"]
    part: ["over to {newDept}"]
  - name: wipe
    description: "Erase data first"
    kind: boolean
    noun: ["wipe", "data erase"]
    ask: ["Wipe it first?", "Should we erase it?"]
    yes: ["wipe it", "factory reset first please"]
    no: ["leave the data on it", "no wipe"]
  - name: bookValue
    kind: money
    noun: ["book value", "value"]
    query: ["what's it worth on the books?", "book value?"]
    tell: ["It's carried at {bookValue}."]
  exchanges:
  - ["", "{previousHolder} quit, so their {asset} needs reassigning", reassignAsset]
  - ["", "pls update register: {newHolder} got the {asset} from {previousHolder}", reassignAsset]
  - ["", "Can you log that {previousHolder} gave {newHolder} the {asset}?", reassignAsset]
  - ["[Who had it|?previousHolder]?", "{previousHolder}"]
  - ["[Who's getting it|?newHolder]?", "{newHolder}"]
  - ["[Who is it signed out to now|?previousHolder]?", "no idea it was in a cupboard. it's for {newHolder}"]
  - ["[Assign to whom|?newHolder]?", "TBC, just get it off {previousHolder}"]
  - ["[Old department|?oldDept]?", "{oldDept}"]
  - ["Transfers post on the 1st. [Which department is it joining|?newDept]?", "{newDept}"]
  - ["Is it changing department?", "yep {newDept} are pinching it from {oldDept}"]
  - ["[New department|?newDept]?", "will check. till now it's been with {oldDept}"]
  - ["The register shows {previousHolder} as the holder.", "[correct|+previousHolder], and {newHolder} takes over"]
  - ["Assigning to {old:newHolder}.", "sorry no, {newHolder}. [what's it valued at|?bookValue]?"]
  - ["[Wipe it first|?wipe]?", "[god yes|wipe=True], it's going to {newDept}"]
  - ["Moving it to {old:newDept}.", "[clear the new department|-newDept], not agreed yet"]
- name: DUTY_HANDOVER
  description: "Hand a standing duty from one staff member to another"
  intents:
  - name: HAND_OVER
    description: "Log a handover of responsibility"
    transactional: true
    required: [DUTY, INCOMING, OUTGOING]
    optional: [OPEN_ITEMS, CLOSED_ITEMS, HANDOVER_AT]
    say: ["I'm handing over", "log a handover of {DUTY} to {INCOMING}", "need to pass on {DUTY}"]
    offer: ["Log a handover?"]
  slots:
  - name: DUTY
    description: "The responsibility"
    kind: item
    values: ["front desk", "fire warden duty", "the on-call pager", "first aid cover", "keyholder duty", "the support queue", "petty cash", "floor supervision", "the shared inbox", "lock-up"]
    noun: ["duty", "role"]
    ask: ["Which duty?", "What are you handing over?"]
    say: ["it's {DUTY}", "{DUTY}, as usual"]
    part: ["for {DUTY}"]
  - name: OUTGOING
    description: "You, the person being relieved"
    kind: person
    noun: ["name", "outgoing person"]
    ask: ["Who's going off duty?", "Your name?"]
    say: ["{OUTGOING} signing off", "this is {OUTGOING}"]
    part: ["from me, {OUTGOING}"]
  - name: INCOMING
    description: "The person taking over"
    kind: person.other
    noun: ["relief", "incoming person"]
    ask: ["Who's taking over?", "Who's your relief?"]
    say: ["{INCOMING} is relieving me", "{INCOMING} has it from here"]
    part: ["to {INCOMING}"]
  - name: CLOSED_ITEMS
    description: "Tasks finished before the handover"
    kind: count
    noun: ["completed count", "number of finished tasks"]
    ask: ["How many did you finish?", "Tasks completed?"]
    say: ["I cleared {CLOSED_ITEMS}", "got through {CLOSED_ITEMS} jobs"]
    part: ["{CLOSED_ITEMS} done"]
  - name: OPEN_ITEMS
    description: "Tasks left for the next person"
    kind: count
    noun: ["outstanding count", "number of open tasks"]
    ask: ["How many are left?", "Tasks outstanding?"]
    say: ["{OPEN_ITEMS} still to do", "I never got to {OPEN_ITEMS} of them"]
    part: ["{OPEN_ITEMS} pending"]
  - name: HANDOVER_AT
    kind: time
    noun: ["handover time", "changeover"]
    ask: ["What time is the changeover?", "Effective when?"]
    say: ["we switch at {HANDOVER_AT}", "effective {HANDOVER_AT}"]
    part: ["at {HANDOVER_AT}"]
    any: ["any time suits"]
  exchanges:
  - ["", "{INCOMING} is taking {DUTY} off me, log it. - {OUTGOING}", HAND_OVER]
  - ["", "{OUTGOING} here, handing over at {HANDOVER_AT}, {CLOSED_ITEMS} done {OPEN_ITEMS} left", HAND_OVER]
  - ["[Who's taking over|?INCOMING]?", "{INCOMING}"]
  - ["[Who's going off duty|?OUTGOING]?", "me, {OUTGOING}"]
  - ["[Your name|?OUTGOING]?", "you should have it already. the one stepping in is {INCOMING}"]
  - ["[Who's your relief|?INCOMING]?", "nobody's turned up yet 😑 I'm {OUTGOING} and I want to go home"]
  - ["[Tasks completed|?CLOSED_ITEMS]?", "{CLOSED_ITEMS}"]
  - ["The team average is 4. [How many are left|?OPEN_ITEMS]?", "{OPEN_ITEMS}, sorry"]
  - ["[How many did you finish|?CLOSED_ITEMS]?", "lost count. {OPEN_ITEMS} remain"]
  - ["How did it go?", "{OPEN_ITEMS} carrying over, but I knocked out {CLOSED_ITEMS}"]
  - ["{INCOMING} is next on the rota.", "[fine by me|+INCOMING], from {HANDOVER_AT}"]
  - ["{old:OPEN_ITEMS} open, {old:CLOSED_ITEMS} closed.", "open should say {OPEN_ITEMS}"]
  - ["[Who's taking over|?INCOMING]?", "can't be {not:INCOMING}, off sick"]
  - ["Changeover at {old:HANDOVER_AT}.", "[take the time off it|-HANDOVER_AT], we'll see how it goes"]
