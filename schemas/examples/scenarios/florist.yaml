# Model-written. Today is Monday 4 January 2027.
schema: ../florist.yaml

tools:
  FindBouquet:
    rows:
    - {bouquet: Sunny Days, occasion: birthday, flowers: [sunflowers], colour: yellow, price: "32"}
    - {bouquet: Spring Parade, occasion: birthday, flowers: [tulips], colour: pink, price: "28"}
    - {bouquet: Forever Yours, occasion: anniversary, flowers: [roses], colour: red, price: "55"}
    - {bouquet: Quiet Grace, occasion: sympathy, flowers: [lilies], colour: white, price: "45"}

wordings:
  FindBouquet: ["I'm looking for a bouquet", "What bouquets do you have?", "Can you help me choose some flowers?", "Show me some bouquets"]
  SendFlowers: ["I'd like to send a bouquet", "Can you deliver some flowers for me?", "I want to order flowers for delivery", "Please have a bouquet delivered"]
  occasion: ["The occasion is {}", "It's for {}", "They're for {}", "I need something for {}"]
  flowers: ["I'd like {}", "Something with {}", "She loves {}", "It should have {} in it"]
  colour: ["Mostly {}", "The colour should be {}", "In {} if possible", "I want them {}"]
  bouquet: ["I want the {} bouquet", "The bouquet is {}", "Send the one called {}", "I've chosen {}"]
  recipient: ["They're for {}", "The recipient is {}", "Address them to {}", "It's going to {}"]
  address: ["Deliver to {}", "The address is {}", "She lives at {}", "Take them to {}"]
  day: ["They should arrive {}", "Deliver them {}", "It's for {}", "The delivery day is {}"]
  card_text: ['The card should say "{}"', 'Write "{}" on the card', 'For the card: {}', 'Put "{}" as the message']
  email: ["Send the receipt to {}", "My email is {}", "Email me at {}", "The receipt can go to {}"]

spoken:
  birthday: [a birthday]
  anniversary: [an anniversary, our anniversary]
  sympathy: [a funeral]
  2027-01-05: [tomorrow, Tuesday]
  2027-01-07: [Thursday, this Thursday, 7 January]
  2027-01-08: [Friday, this Friday, January 8th]
  2027-01-09: [Saturday, this Saturday]

scenarios:
- name: florist, direct order with a card
  tags: [plain]
  shards:
  - intent: SendFlowers
  - gives: {bouquet: Sunny Days}
  - gives: {recipient: Anita Rao}
  - gives: {address: 12 Linden Grove}
  - gives: {day: 2027-01-07}
  - gives: {card_text: Get well soon}
  expect:
    calls:
    - SendFlowers: {bouquet: Sunny Days, recipient: Anita Rao, address: 12 Linden Grove, day: 2027-01-07, card_text: Get well soon}

- name: florist, browse and send
  tags: [plain]
  shards:
  - intent: FindBouquet
  - gives: {occasion: birthday}
  - gives: {flowers: tulips}
  - intent: SendFlowers
  - gives: {recipient: Grace Mensah}
  - gives: {address: 5 Abbey Walk}
  - gives: {day: 2027-01-09}
  expect:
    calls:
    - SendFlowers: {bouquet: Spring Parade, recipient: Grace Mensah, address: 5 Abbey Walk, day: 2027-01-09}

- name: florist, the occasion changes during the offer
  tags: [correction]
  shards:
  - intent: FindBouquet
  - gives: {occasion: birthday}
  - when: offer
    gives: {occasion: anniversary}
    say: ["Sorry, it's not a birthday, it's an anniversary", "Actually it's for an anniversary", "My mistake, the occasion is our anniversary", "Wait, I need anniversary flowers instead"]
  - intent: SendFlowers
  - gives: {recipient: Helen Novak}
  - gives: {address: 27 Priory Road}
  - gives: {day: 2027-01-08}
  expect:
    calls:
    - SendFlowers: {bouquet: Forever Yours, recipient: Helen Novak, address: 27 Priory Road, day: 2027-01-08}

- name: florist, no delivery on that day
  tags: [conflict]
  tools:
    SendFlowers:
      refuses:
      - {slot: day, value: 2027-01-05, error: the van is full, instead: [Thursday]}
  shards:
  - intent: SendFlowers
  - gives: {bouquet: Quiet Grace}
  - gives: {recipient: Mrs Dunne}
  - gives: {address: 8 Chapel Row}
  - gives: {day: 2027-01-05}
  - {when: problem, gives: {day: 2027-01-07}}
  expect:
    calls:
    - SendFlowers: {bouquet: Quiet Grace, recipient: Mrs Dunne, address: 8 Chapel Row, day: 2027-01-07}

- name: florist, the record has an old address
  tags: [conflict]
  shards:
  - intent: SendFlowers
  - gives: {bouquet: Forever Yours}
  - gives: {recipient: Sofia Marin}
  - gives: {address: 33 Weir Street}
  - gives: {day: 2027-01-08}
  - when: confirm
    host: {facts: [{service: Florist, slot: address, value: 2 Old Bakery Court, source: address book}]}
  expect:
    calls:
    - SendFlowers: {bouquet: Forever Yours, recipient: Sofia Marin, address: 33 Weir Street, day: 2027-01-08}

- name: florist, someone at the door
  tags: [interruption]
  shards:
  - intent: FindBouquet
  - gives: {occasion: sympathy}
  - intent: SendFlowers
  - gives: {recipient: Ruth Abara}
  - gives: {address: 19 Fell Lane}
  - gives: {day: 2027-01-07}
  - gives: {email: sam@example.com}
  - when: question
    say: ["One second, there's someone at the door", "Hold on, the dog is barking", "Sorry, my other phone is ringing", "Just a moment, I need to turn the oven off"]
  expect:
    calls:
    - SendFlowers: {bouquet: Quiet Grace, recipient: Ruth Abara, address: 19 Fell Lane, day: 2027-01-07, email: sam@example.com}

- name: florist, cancelled after it was sent
  tags: [correction, stale]
  shards:
  - intent: SendFlowers
  - gives: {bouquet: Spring Parade}
  - gives: {recipient: Tom Ellery}
  - gives: {address: 74 Marsh Road}
  - gives: {day: 2027-01-09}
  - when: done
    does: cancel
    say: ["Oh wait, he's away. Please cancel that order", "Actually, cancel it", "Sorry, I need to call the whole thing off", "Can you cancel that? I don't want them sent after all"]
  expect:
    calls: []
