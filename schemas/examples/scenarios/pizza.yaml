# Model-written. Today is Monday 4 January 2027.
schema: ../pizza.yaml

tools:
  Order:
    returns: {order_number: PZ7310, total: "21.50"}
  TrackOrder:
    rows:
    - {order_number: PZ4821, status: in the oven}
    - {order_number: PZ1177, status: out for delivery}

wordings:
  Order: ["I'd like to order pizza", "Can I get a pizza delivered?", "Hi, I want to place an order", "Pizza delivery please"]
  TrackOrder: ["Where has my order got to?", "I want to track an order", "Can you check on a pizza I ordered earlier?", "I'm chasing up a delivery"]
  pizza: ["I'll have the {}", "Make it a {}", "The {} is the one I want", "I fancy a {}"]
  size: ["Make it {}", "I want the {} size", "It should be a {} one", "I'll go for {}"]
  toppings: ["Put {} on it", "I'd like {} on top", "With {} as extras", "The toppings should be {}"]
  quantity: ["I need {} of them", "Make that {} pizzas", "We want {} pizzas", "Send {} of those"]
  day: ["It's for {}", "I need it {}", "Deliver it {}", "The day I want is {}"]
  time: ["Deliver it at {}", "I'd like it for {}", "Can it arrive at {}?", "We're eating at {}"]
  address: ["Send it to {}", "I'm at {}", "The address is {}", "It's going to {}"]
  order_number: ["The order number is {}", "It's order {}", "My reference is {}", "I have {} on the receipt"]

spoken:
  2027-01-05: [tomorrow, Tuesday]
  2027-01-08: [Friday, this Friday, 8 January]
  2027-01-09: [Saturday, this Saturday, January 9th]
  "18:30": [6:30 pm, 6:30pm, "18:30"]
  "19:00": [7 pm, 7pm, "19:00"]
  "20:00": [8 pm, 8pm, "20:00"]
  "2": ["2", two]
  "3": ["3", three]
  "15": ["15", fifteen]

scenarios:
- name: pizza, plain order
  tags: [plain]
  shards:
  - intent: Order
  - gives: {pizza: margherita}
  - gives: {size: large}
  - gives: {address: 14 Orchard Lane}
  expect:
    calls:
    - Order: {pizza: margherita, size: large, address: 14 Orchard Lane}

- name: pizza, party order with toppings
  tags: [plain]
  shards:
  - intent: Order
  - gives: {size: medium}
  - gives: {toppings: [ham, olives]}
  - gives: {quantity: 3}
  - gives: {day: 2027-01-08}
  - gives: {time: "19:00"}
  - gives: {address: 7 Canal Street}
  expect:
    calls:
    - Order: {size: medium, toppings: [ham, olives], quantity: 3, day: 2027-01-08, time: "19:00", address: 7 Canal Street}

- name: pizza, size changed at the confirmation
  tags: [correction]
  shards:
  - intent: Order
  - gives: {pizza: diavola}
  - gives: {size: small}
  - gives: {address: 92 Kiln Road}
  - when: confirm
    gives: {size: large}
    say: ["Actually, make it a large", "No wait, large instead of small", "Sorry, can I change that to large?", "I'm hungrier than I thought, so large please"]
  expect:
    calls:
    - Order: {pizza: diavola, size: large, address: 92 Kiln Road}

- name: pizza, time corrected in mid-sentence
  tags: [correction]
  shards:
  - intent: Order
  - gives: {size: large}
  - gives: {address: 3 Mill Yard}
  - gives: {time: "20:00"}
    say: ["Deliver at 7 pm, no, make it 8 pm", "I want it for 7pm, sorry, I mean 8pm", "Bring it at 6 pm... actually 8 pm", "It's for 7 pm, or rather 8 pm"]
  expect:
    calls:
    - Order: {size: large, address: 3 Mill Yard, time: "20:00"}

- name: pizza, address changed after the order has gone in
  tags: [correction, stale]
  shards:
  - intent: Order
  - gives: {size: medium}
  - gives: {address: 21 Ferry Road}
  - when: done
    gives: {address: 58 Quarry Hill}
    say: ["Oh no, wrong address. It should be {}", "Wait, I'm not at home. Send it to {} instead", "Sorry, can you change the address to {}?", "I made a mistake, the address is {}"]
  expect:
    calls:
    - Order: {size: medium, address: 58 Quarry Hill}

- name: pizza, more than the shop allows
  tags: [conflict]
  shards:
  - intent: Order
  - gives: {size: large}
  - gives: {quantity: 30}
  - gives: {address: 1 College Green}
  - {when: problem, gives: {quantity: 15}}
  expect:
    calls:
    - Order: {size: large, quantity: 15, address: 1 College Green}

- name: pizza, earlier order tracked in the middle of a new one
  tags: [topic change]
  shards:
  - intent: Order
  - gives: {size: small}
  - gives: {address: 40 Beacon Way}
  - when: question
    intent: TrackOrder
    gives: {order_number: PZ4821}
    say: ["Hang on, first tell me where order {} is", "Before that, what's happening with my order {}?", "Wait, can you track {} for me?", "Quick question: how far along is order {}?"]
  expect:
    told: [in the oven]
    calls:
    - Order: {size: small, address: 40 Beacon Way}

- name: pizza, tracking only
  tags: [plain]
  shards:
  - intent: TrackOrder
  - gives: {order_number: PZ1177}
  expect:
    told: [out for delivery]
    calls: []

- name: pizza, line drops during the confirmation
  tags: [interruption]
  shards:
  - intent: Order
  - gives: {size: large}
  - gives: {quantity: 2}
  - gives: {address: 66 Station Approach}
  - {when: confirm, host: {channel: interrupted}}
  expect:
    calls:
    - Order: {size: large, quantity: 2, address: 66 Station Approach}

- name: pizza, dropped before the order
  tags: [correction]
  shards:
  - intent: Order
  - gives: {size: medium}
  - gives: {address: 9 Tanner Close}
  - when: confirm
    does: cancel
    say: ["Actually forget it, we'll cook", "No, cancel the whole thing", "Never mind, I don't want to order any more", "Scrap that, I've changed my mind about ordering"]
  expect:
    calls: []
