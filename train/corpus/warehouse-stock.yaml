business: warehouse stock moves
services:
- name: wms_moves
  description: "Relocate stock between locations inside a warehouse"
  intents:
  - name: move_stock
    description: "Raise a task to move goods"
    transactional: true
    required: [product, dst_loc, src_loc, n_cases]
    optional: [case_size, forklift]
    say: ["I need to shift some stock", "move the {product} to {dst_loc}", "raise a move out of {src_loc}", "top up {dst_loc} with {product} from {src_loc}"]
    offer: ["Raise a move task?"]
  slots:
  - name: product
    description: "Goods being moved"
    kind: item
    values: ["AA batteries", "dish soap", "LED bulbs", "work gloves", "tinned tomatoes", "cable ties", "bin liners", "phone cases", "masking tape", "shampoo", "tea towels"]
    noun: ["product", "item"]
    ask: ["Which product?", "What's moving?"]
    say: ["it's the {product}", "we're moving {product}"]
    part: ["of {product}"]
  - name: dst_loc
    description: "put-away location"
    kind: venue
    values: ["aisle 7", "bay C", "the mezzanine", "rack B-12", "cold store", "goods in", "dock 3", "bin 44A", "the returns cage", "pick face 9", "overflow", "zone F", "the packing bench"]
    noun: ["destination", "put-away location"]
    ask: ["Where's it going?", "Put away where?"]
    say: ["it belongs in {dst_loc}", "get it over to {dst_loc}", "{dst_loc} needs refilling"]
    part: ["to {dst_loc}"]
  - name: src_loc
    description: "location the stock is taken out of"
    kind: venue
    values: ["aisle 7", "bay C", "the mezzanine", "rack B-12", "cold store", "goods in", "dock 3", "bin 44A", "the returns cage", "pick face 9", "overflow", "zone F", "the packing bench"]
    noun: ["source location", "current location"]
    ask: ["Where is it now?", "Pick from where?"]
    say: ["it's stacked in {src_loc} at the moment", "clear it out of {src_loc}", "it's leaving {src_loc}"]
    part: ["from {src_loc}"]
  - name: case_size
    description: "units in each case"
    kind: count
    values: ["6", "12", "24", "48", "ten", "twenty", "8", "36", "100", "four"]
    noun: ["case size", "units per case"]
    ask: ["How many in a case?", "Case size?"]
    say: ["they're packed {case_size} to a case", "each holds {case_size}"]
    part: ["in cases of {case_size}"]
    any: ["any case size"]
  - name: n_cases
    description: "how many cases to move"
    kind: count
    values: ["6", "12", "3", "15", "ten", "twenty", "8", "two", "40", "four"]
    noun: ["number of cases", "case count"]
    ask: ["How many cases?", "Number of cases?"]
    say: ["{n_cases} cases", "take {n_cases} boxes"]
    part: ["{n_cases} cases"]
  - name: forklift
    description: "forklift required"
    kind: boolean
    noun: ["forklift", "lift truck"]
    ask: ["Need a forklift?", "Is it a forklift job?"]
    yes: ["it'll need the forklift", "send a lift truck"]
    no: ["no forklift", "can be carried by hand"]
  exchanges:
  - ["", "{dst_loc} is bare, bring {product} across from {src_loc}", move_stock]
  - ["", "someone's left {product} blocking {src_loc} AGAIN. get it moved", move_stock]
  - ["Scanner 14 signed in.", "move {n_cases} cases x {case_size} {product}, {src_loc} > {dst_loc}", move_stock]
  - ["[Where is it now|?src_loc]?", "{src_loc}"]
  - ["[Put away where|?dst_loc]?", "{dst_loc}"]
  - ["[Pick from where|?src_loc]?", "wherever has the oldest dates, [doesn't matter|*src_loc]. has to end up in {dst_loc}"]
  - ["[Where's it going|?dst_loc]?", "boss hasn't said, he just wants {src_loc} emptied"]
  - ["[How many cases|?n_cases]?", "{n_cases}"]
  - ["[How many in a case|?case_size]?", "{case_size} i think"]
  - ["There are 312 units on hand. [How many cases|?n_cases]?", "the ones with {case_size} inside, {n_cases} of those"]
  - ["[Number of cases|?n_cases]?", "haven't counted. they're the {case_size}-packs"]
  - ["Taking it to {old:dst_loc}.", "no room there mate, stick it in {dst_loc}"]
  - ["The system shows it in {src_loc}.", "[that's right|+src_loc] and it's bound for {dst_loc}"]
  - ["[Need a forklift|?forklift]?", "[no|forklift=False] it's only {n_cases} boxes"]
  - ["[Which product|?product]?", "{product}. you'll find it round {src_loc}"]
  - ["Case size {old:case_size}.", "[leave the case size blank|-case_size], they're mixed"]
- name: InventoryAdjustments
  description: "Correct stock counts and relabel items"
  intents:
  - name: correctCount
    description: "Fix a wrong quantity on record"
    transactional: true
    required: [currentSku, countedQuantity]
    optional: [recordedQuantity, approvedBy, reportedBy]
    say: ["the stock count is wrong", "correct {currentSku} to {countedQuantity} units", "need to log a count discrepancy"]
    offer: ["Shall I correct the count?"]
  - name: relabelItem
    description: "Give an item a different SKU"
    transactional: true
    required: [currentSku, replacementSku]
    say: ["I need to relabel a line", "renumber {currentSku} as {replacementSku}"]
    offer: ["Do you want it relabelled?"]
  slots:
  - name: replacementSku
    description: "The SKU that the item will carry from now on."
    kind: code
    noun: ["new SKU", "replacement code"]
    ask: ["What's the new SKU?", "What should the label say instead?"]
    say: ["it becomes {replacementSku}", "going forward it's {replacementSku}"]
    part: ["changing to {replacementSku}"]
  - name: currentSku
    description: "The SKU that the item carries today."
    kind: code
    noun: ["current SKU", "existing code"]
    ask: ["What's on the label now?", "Existing SKU?"]
    say: ["the sticker reads {currentSku}", "it's listed under {currentSku}"]
    part: ["currently {currentSku}"]
  - name: recordedQuantity
    description: "The old figure, as shown by the system."
    kind: count
    values: ["14", "52", "130", "nine", "77", "210", "36", "eighteen", "5", "480", "63"]
    noun: ["system figure", "old quantity"]
    ask: ["What does the system show?", "Old figure?"]
    say: ["the screen says {recordedQuantity}", "we're supposed to have {recordedQuantity}"]
    part: ["booked as {recordedQuantity}"]
  - name: countedQuantity
    description: "The new figure, as physically counted."
    kind: count
    values: ["14", "52", "130", "nine", "77", "210", "36", "eighteen", "5", "480", "63"]
    noun: ["counted figure", "new quantity"]
    ask: ["How many did you count?", "New figure?"]
    say: ["there's really {countedQuantity}", "I make it {countedQuantity} on the shelf"]
    part: ["actually {countedQuantity}"]
  - name: approvedBy
    description: "The supervisor who signs off the change."
    kind: person.other
    noun: ["approver", "supervisor"]
    ask: ["Who approved it?", "Which supervisor?"]
    say: ["{approvedBy} okayed it", "I cleared it with {approvedBy}"]
    part: ["signed off by {approvedBy}"]
    any: ["any supervisor can sign"]
  - name: reportedBy
    description: "The name of the worker making this request."
    kind: person
    noun: ["name", "reporter"]
    ask: ["Who's reporting?", "Your name?"]
    say: ["it's {reportedBy} on nights", "I'm {reportedBy}"]
    part: ["from me, {reportedBy}"]
  - name: unitValue
    description: "Book value of one unit."
    kind: money
    noun: ["unit value", "cost each"]
    query: ["what are they worth each?", "unit value?"]
    tell: ["Each is valued at {unitValue}."]
  exchanges:
  - ["", "count's off. found {countedQuantity}, system reckons {recordedQuantity}", correctCount]
  - ["", "pls amend stock of {currentSku} from {recordedQuantity} to {countedQuantity}", correctCount]
  - ["", "Relabel job: {replacementSku} supersedes {currentSku}.", relabelItem]
  - ["[How many did you count|?countedQuantity]?", "{countedQuantity}"]
  - ["[What does the system show|?recordedQuantity]?", "{recordedQuantity}"]
  - ["[New figure|?countedQuantity]?", "still counting, but it sure isn't the {recordedQuantity} on the printout"]
  - ["[Old figure|?recordedQuantity]?", "can't see it from here. just set it to {countedQuantity}"]
  - ["[Existing SKU|?currentSku]?", "label's torn off. it's going to be {replacementSku}"]
  - ["[What's the new SKU|?replacementSku]?", "{replacementSku}"]
  - ["[What's on the label now|?currentSku]?", "{currentSku}"]
  - ["Changes above 50 units need a second signature. [Who approved it|?approvedBy]?", "{approvedBy}"]
  - ["[Your name|?reportedBy]?", "{approvedBy} authorised this, and I am {reportedBy}"]
  - ["Updating to {old:countedQuantity}.", "hold on, recounted. {countedQuantity}. [what's each one worth|?unitValue]"]
  - ["Sending it to {old:approvedBy} for sign-off.", "on leave, [take that name off|-approvedBy]"]
  - ["I have {recordedQuantity} on record.", "[yes same on my sheet|+recordedQuantity], shelf has {countedQuantity} though"]
