# Model-written. Today is Monday 4 January 2027.
schema: ../bike-repair.yaml

tools:
  GetQuote:
    returns: {price: "35", repair_time: 2 hours}
  BookRepair:
    returns: {price: "35"}

wordings:
  GetQuote: ["How much would a repair cost?", "Can I get a quote for fixing my bike?", "I'd like a price for a repair", "What would you charge to fix my bicycle?"]
  BookRepair: ["I'd like to book my bike in", "Can I book a repair?", "I need to bring my bicycle in to be fixed", "Please book it into the workshop"]
  bike_type: ["It's my {} bike", "The bike is the {} kind", "I ride the {} type", "This is for my {} bicycle"]
  problem: ["It has {}", "The problem is {}", "I've got {}", "It needs fixing because of {}"]
  day: ["I can bring it {}", "I'd drop it off {}", "{} suits me", "Put me down for {}"]
  time: ["I'll be there at {}", "I can come at {}", "Drop-off at {}", "Let's say {}"]
  phone: ["My number is {}", "Call me on {}", "You can reach me on {}", "Ring {} when it's ready"]
  loan_bike=true: ["I'll need to borrow a bike meanwhile", "Can you lend me a bike while it's in?", "I'd like a loan bike", "I need a spare bicycle during the repair"]
  loan_bike=false: ["I don't need a loan bike", "No need to lend me a bike", "I can manage without borrowing one", "No loan bike for me"]

spoken:
  flat tyre: [a flat tyre]
  slipping chain: [a slipping chain]
  buckled wheel: [a buckled wheel]
  broken spoke: [a broken spoke]
  2027-01-05: [tomorrow, Tuesday]
  2027-01-06: [Wednesday, this Wednesday, 6 January]
  2027-01-07: [Thursday, this Thursday, January 7th]
  2027-01-08: [Friday, this Friday, 8 January]
  2027-01-09: [Saturday, this Saturday]
  "08:30": [8:30 am, 8:30am]
  "17:00": [5 pm, 5pm, "17:00"]
  "07700900123": [07700 900123, "07700900123"]
  "07700900456": [07700 900456, "07700900456"]

scenarios:
- name: bike, plain booking
  tags: [plain]
  shards:
  - intent: BookRepair
  - gives: {problem: flat tyre}
  - gives: {day: 2027-01-05}
  - gives: {phone: "07700900123"}
  expect:
    calls:
    - BookRepair: {problem: flat tyre, day: 2027-01-05, phone: "07700900123"}

- name: bike, quote and then booking
  tags: [topic change]
  shards:
  - intent: GetQuote
  - gives: {problem: squeaking brakes}
  - gives: {bike_type: mountain}
  - intent: BookRepair
  - gives: {day: 2027-01-07}
  - gives: {phone: "07700900456"}
  expect:
    told: ["35"]
    calls:
    - BookRepair: {problem: squeaking brakes, bike_type: mountain, day: 2027-01-07, phone: "07700900456"}

- name: bike, loan bike and a synonym
  tags: [plain]
  shards:
  - intent: BookRepair
  - gives: {problem: slipping chain}
  - gives: {bike_type: electric}
    say: ["It's an e-bike", "Mine is an ebike", "The bike is electric", "It's one of those electric ones"]
  - gives: {loan_bike: true}
  - gives: {day: 2027-01-06}
  - gives: {phone: "07700900123"}
  expect:
    calls:
    - BookRepair: {problem: slipping chain, bike_type: electric, loan_bike: true, day: 2027-01-06, phone: "07700900123"}

- name: bike, either of two days
  tags: [ambiguity]
  shards:
  - intent: BookRepair
  - gives: {problem: buckled wheel}
  - gives: {phone: "07700900456"}
  - gives: {day: 2027-01-09}
    vague: true
    say: ["I could come Friday or Saturday", "Either Friday or Saturday", "Maybe Friday or Saturday", "Friday or Saturday would work"]
  expect:
    calls:
    - BookRepair: {problem: buckled wheel, day: 2027-01-09, phone: "07700900456"}

- name: bike, the record has another phone number
  tags: [conflict]
  shards:
  - intent: BookRepair
  - gives: {problem: broken spoke}
  - gives: {day: 2027-01-08}
  - gives: {phone: "07700900123"}
  - when: confirm
    host: {facts: [{service: BikeRepair, slot: phone, value: 07700 900456, source: customer record}]}
  - {when: problem, gives: {phone: "07700900456"}}
  expect:
    calls:
    - BookRepair: {problem: broken spoke, day: 2027-01-08, phone: "07700900456"}

- name: bike, the diary is down once
  tags: [unavailable tool]
  tools:
    BookRepair: {fails: 1, error: the workshop diary is not responding}
  shards:
  - intent: BookRepair
  - gives: {problem: flat tyre}
  - gives: {day: 2027-01-06}
  - gives: {time: "08:30"}
  - gives: {phone: "07700900456"}
  expect:
    calls:
    - BookRepair: {problem: flat tyre, day: 2027-01-06, time: "08:30", phone: "07700900456"}

- name: bike, a bare no to the confirmation
  tags: [correction]
  shards:
  - intent: BookRepair
  - gives: {problem: slipping chain}
  - gives: {day: 2027-01-05}
  - gives: {phone: "07700900123"}
  - when: confirm
    gives: {day: 2027-01-07}
    vague: true
    say: ["No, that's not right", "No", "Hmm, no, that won't work", "No, something's wrong there"]
  expect:
    calls:
    - BookRepair: {problem: slipping chain, day: 2027-01-07, phone: "07700900123"}

- name: bike, the user loses the thread
  tags: [interruption]
  shards:
  - intent: BookRepair
  - gives: {problem: squeaking brakes}
  - gives: {day: 2027-01-08}
  - gives: {time: "17:00"}
  - gives: {phone: "07700900123"}
  - when: question
    say: ["Sorry, what?", "I didn't catch that", "Huh?", "Could you say that again?"]
  expect:
    calls:
    - BookRepair: {problem: squeaking brakes, day: 2027-01-08, time: "17:00", phone: "07700900123"}
