# Model-written. Fixed turns with expected states, as a regression test for a schema.
schema: ../pizza.yaml

scenarios:
- name: pizza, scripted order with a correction
  turns:
  - user: I'd like to order a large pizza for tomorrow
    expect:
      intent: Order
      state: {size: large, day: 2027-01-05}
      move: request
      slot: address
  - user: 4 Elm Street
    expect: {move: confirm}
  - user: No, make it small
    expect:
      state: {size: small, day: tomorrow, address: 4 Elm Street}
      move: confirm
  - user: Yes
    expect: {move: execute, stage: execution}
