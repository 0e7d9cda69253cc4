# Every wording is one that scriptedReader in run_test.go has been taught.
version: 1
schema: [../../../../../schemas/examples/pizza.yaml, ../../../../../schemas/examples/vet.yaml]
now: 2027-01-04T09:00:00Z
max_turns: 12

tools:
  TrackOrder:
    rows: [{order_number: PZ4821, status: in the oven}]
  FindAppointment:
    rows:
    - {vet_name: Okafor, time: "09:30", animal: cat}
    - {vet_name: Berg, time: "11:00", animal: dog}
    - {vet_name: Lind, time: "14:15", animal: cat}

wordings:
  Order: [Pizza]
  TrackOrder: [Track]
  FindAppointment: [Find]
  BookAppointment: [Book]
  size: ["size {}"]
  address: ["to {}"]
  quantity: ["count {}"]
  order_number: ["order {}"]
  animal: ["my {}"]
  Vet.day: ["for {}"]
  policy_number: ["policy {}"]
  pet_name: ["named {}"]
  reason: ["about {}"]
  vet_name: ["with {}"]

spoken:
  2027-01-05: [tomorrow]

replies:
  yes: [Yes]
  agree: [Yes]
  accept: [Fine]
  another: [Another]
  answer: ["just {}"]
  first: [First]
  second: [Second]
  correct: ["No. {}"]
  change: ["No. {}"]
  add: ["Please. {}"]
  remove: ["drop {name}"]
  cancel: [Cancel]
  person: [Person]
  bye: [Bye]

x-order: &order
  calls:
  - Order: {size: large, address: Elm St}

scenarios:
- name: plain
  tags: [plain]
  shards:
  - intent: Order
  - gives: {size: large}
  - gives: {address: Elm St}
  - gives: {quantity: 2}
  expect:
    calls:
    - Order: {size: large, address: Elm St, quantity: 2}

- name: changed afterwards
  shards:
  - {intent: Order, gives: {size: small, address: Elm St}}
  - {when: done, gives: {size: large}}
  expect: *order

- name: refused value
  tools:
    Order:
      refuses: [{slot: size, value: small, error: sold out, instead: [medium, large]}]
  shards:
  - {intent: Order, gives: {size: small, address: Elm St}}
  - {when: problem, gives: {size: large}}
  expect: *order

- name: interrupted
  shards:
  - {intent: Order, gives: {size: large, address: Elm St}}
  - {when: confirm, host: {channel: interrupted}}
  expect: *order

- name: other topic
  shards:
  - intent: Order
  - gives: {size: large}
  - gives: {address: Elm St}
  - {when: question, intent: TrackOrder, gives: {order_number: PZ4821}}
  expect:
    <<: *order
    told: [in the oven]

- name: vague
  shards:
  - {intent: Order, gives: {address: Elm St}}
  - {gives: {size: large}, vague: true, say: [small or large]}
  expect: *order

- name: cancelled
  shards:
  - {intent: Order, gives: {size: large, address: Elm St}}
  - {when: done, does: cancel}
  expect: {calls: []}

- name: second offer
  shards:
  - {intent: FindAppointment, gives: {animal: cat, day: 2027-01-05}}
  - {when: asked, gives: {vet_name: Lind}}
  - intent: BookAppointment
  - gives: {pet_name: Pip, reason: fleas}
  expect:
    calls:
    - BookAppointment: {animal: cat, day: 2027-01-05, vet_name: Lind, time: 14:15, pet_name: Pip, reason: fleas}

- name: handoff
  shards:
  - {intent: BookAppointment, gives: {animal: cat, policy_number: PX448120}}
  - {when: question, does: person}
  - {when: handoff, host: {consent: {transcript: yes}}}
  expect: {handoff: true, state: {animal: cat}}

- name: tool down
  tools:
    Order: {fails: always}
  shards:
  - {intent: Order, gives: {size: large, address: Elm St}}
  expect: {handoff: true}

- name: script
  turns:
  - user: Pizza. size large
    expect: {intent: [Order, Vet.NONE], state: {size: large, address: null}, exact: true, move: request, slot: address}
  - system: Where to?
    acts: [{service: Pizza, act: REQUEST, slot: address}]
  - user: just Elm St
  - user: Yes
    expect: {move: execute, stage: execution}
  - result: {action: call-1, items: [{total: 18}], valid_for: 60}
    expect: {stage: issue_identification}
