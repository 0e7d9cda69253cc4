# Model-written. Today is Monday 4 January 2027.
schema: [../pizza.yaml, ../florist.yaml]

wordings:
  Order: ["I'd like to order pizza", "Can I get a pizza delivered?", "I want to order a pizza", "Let's get the pizza ordered"]
  SendFlowers: ["I'd like to send a bouquet", "Can you deliver some flowers for me?", "I want to order flowers for delivery", "Please have a bouquet delivered"]
  size: ["Make the pizza {}", "I want the {} size", "It should be a {} pizza", "I'll go for a {} pizza"]
  address: ["Deliver to {}", "The address is {}", "It's going to {}", "Bring it to {}"]
  day: ["It's for {}", "I need it {}", "The day is {}", "Make it {}"]
  bouquet: ["I want the {} bouquet", "The bouquet is {}", "Send the flowers called {}", "I've chosen the {} bouquet"]
  recipient: ["The flowers are for {}", "The recipient is {}", "Address the bouquet to {}", "They're a present for {}"]

spoken:
  2027-01-06: [Wednesday, this Wednesday, 6 January]
  2027-01-08: [Friday, this Friday, January 8th]

scenarios:
- name: flowers, then pizza to the same place on the same day
  tags: [topic change, ambiguity]
  shards:
  - intent: SendFlowers
  - gives: {bouquet: Sunny Days}
  - gives: {recipient: Lena Fischer}
  - gives: {address: 45 Poplar Avenue}
  - gives: {day: 2027-01-08}
  - intent: Order
  - gives: {size: large}
  - gives: {address: 45 Poplar Avenue}
    say: ["Send it to the same address", "Same address as the flowers", "Deliver it to the same place", "It goes where the bouquet is going"]
  - gives: {day: 2027-01-08}
    say: ["On the same day", "Same day as the flowers", "I want it that day too", "It's for the day the bouquet arrives"]
  expect:
    calls:
    - SendFlowers: {bouquet: Sunny Days, recipient: Lena Fischer, address: 45 Poplar Avenue, day: 2027-01-08}
    - Order: {size: large, address: 45 Poplar Avenue, day: 2027-01-08}

- name: flowers ordered in the middle of a pizza order
  tags: [topic change]
  shards:
  - intent: Order
  - gives: {size: medium}
  - gives: {address: 6 Foundry Square}
  - when: confirm
    intent: SendFlowers
    say: ["Wait, before I forget, I need to send some flowers", "Hold that thought, I want a bouquet delivered first", "First, can I order flowers for someone?", "Hang on, let me send a bouquet first"]
    shards:
    - gives: {bouquet: Quiet Grace}
    - gives: {recipient: Omar Haddad}
    - gives: {address: 81 Vicarage Lane}
    - gives: {day: 2027-01-06}
  expect:
    calls:
    - SendFlowers: {bouquet: Quiet Grace, recipient: Omar Haddad, address: 81 Vicarage Lane, day: 2027-01-06}
    - Order: {size: medium, address: 6 Foundry Square}
