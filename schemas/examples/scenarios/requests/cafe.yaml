# Model-written, without sight of the code or the training data.
schema: tools/cafe.json
max_turns: 12
wordings:
  drinks_drink: ["The drink is a {}"]
  drinks_size: ["The size is {}"]
  drinks_milk: ["With {} milk"]
  drinks_quantity: ["The quantity is {}"]
scenarios:
- name: cafe 01
  tags: [multi-item]
  messages:
  - "two large lattes and a small tea, name is Priya"
  - <confirm>
  expect:
    calls:
    - order_drinks: {each: [{drinks_drink: latte, drinks_size: large, drinks_quantity: 2}, {drinks_drink: tea, drinks_size: small}], pickup_name: Priya}
- name: cafe 02
  tags: [multi-item]
  messages:
  - "can i get a medium cappuccino with oat milk and a large americano"
  - "Tom"
  - <confirm>
  expect:
    calls:
    - order_drinks: {each: [{drinks_drink: cappuccino, drinks_size: medium, drinks_milk: oat}, {drinks_drink: americano, drinks_size: large}], pickup_name: Tom}
- name: cafe 03
  tags: [multi-item]
  messages:
  - "office run for Dee: 3 small mochas, 1 large soy latte, 2 medium teas"
  - <confirm>
  expect:
    calls:
    - order_drinks: {each: [{drinks_drink: mocha, drinks_size: small, drinks_quantity: 3}, {drinks_drink: latte, drinks_size: large, drinks_quantity: 1, drinks_milk: soy}, {drinks_drink: tea, drinks_size: medium, drinks_quantity: 2}], pickup_name: Dee}
- name: cafe 04
  tags: [multi-item]
  messages:
  - "one large latte w oat and one small latte w whole milk pls, under Marcus"
  - <confirm>
  expect:
    calls:
    - order_drinks: {each: [{drinks_drink: latte, drinks_size: large, drinks_quantity: 1, drinks_milk: oat}, {drinks_drink: latte, drinks_size: small, drinks_quantity: 1, drinks_milk: whole}], pickup_name: Marcus}
- name: cafe 05
  tags: [multi-item]
  messages:
  - "small americano for Jo"
  - "oh and add a large mocha"
  - <confirm>
  expect:
    calls:
    - order_drinks: {each: [{drinks_drink: americano, drinks_size: small}, {drinks_drink: mocha, drinks_size: large}], pickup_name: Jo}
- name: cafe 06
  tags: [multi-item]
  messages:
  - "a medium latte and a medium tea, for Ken"
  - "actually make the tea a large"
  - <confirm>
  expect:
    calls:
    - order_drinks: {each: [{drinks_drink: latte, drinks_size: medium}, {drinks_drink: tea, drinks_size: large}], pickup_name: Ken}
- name: cafe 07
  tags: [multi-item]
  messages:
  - "large mocha, small cappuccino and a small tea. name Ola"
  - "drop the cappuccino she doesnt want it"
  - <confirm>
  expect:
    calls:
    - order_drinks: {each: [{drinks_drink: mocha, drinks_size: large}, {drinks_drink: tea, drinks_size: small}], pickup_name: Ola}
- name: cafe 08
  tags: [second]
  messages:
  - "large oat latte for Sam"
  - <confirm>
  - "can i also order a small tea for Bea"
  - <confirm>
  expect:
    calls:
    - order_drinks: {each: [{drinks_drink: latte, drinks_size: large, drinks_milk: oat}], pickup_name: Sam}
    - order_drinks: {each: [{drinks_drink: tea, drinks_size: small}], pickup_name: Bea}
- name: cafe 09
  tags: [simultaneous]
  messages:
  - "cancel orders C204 and C219"
  - <confirm>
  - <confirm>
  expect:
    calls:
    - cancel_order: {order_number: C204}
    - cancel_order: {order_number: C219}
- name: cafe 10
  tags: [interrupted]
  messages:
  - "id like a medium mocha"
  - "wait is my other order C310 ready yet"
  - "ok the name for the mocha is Lin"
  - <confirm>
  expect:
    calls:
    - order_drinks: {each: [{drinks_drink: mocha, drinks_size: medium}], pickup_name: Lin}
    lookups:
    - get_order_status: {order_number: C310}
- name: cafe 11
  tags: [second]
  tools: {order_drinks: {returns: {order_number: C587}}}
  messages:
  - "small latte for Abe please"
  - <confirm>
  - "is my order ready?"
  expect:
    calls:
    - order_drinks: {each: [{drinks_drink: latte, drinks_size: small}], pickup_name: Abe}
    lookups:
    - get_order_status: {order_number: C587}
- name: cafe 12
  tags: [simultaneous]
  messages:
  - "cancel C118 and order me a large cappuccino instead, name Ruth"
  - <confirm>
  - <confirm>
  expect:
    calls:
    - cancel_order: {order_number: C118}
    - order_drinks: {each: [{drinks_drink: cappuccino, drinks_size: large}], pickup_name: Ruth}
