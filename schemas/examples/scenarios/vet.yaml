# Model-written. Today is Monday 4 January 2027.
schema: ../vet.yaml

tools:
  FindAppointment:
    rows:
    - {vet_name: Dr Okafor, time: "09:30", fee: "42"}
    - {vet_name: Dr Lindqvist, time: "14:15", fee: "48"}

wordings:
  FindAppointment: ["Do you have any appointments free?", "I'm looking for a slot with a vet", "When could a vet see my pet?", "Can you check what appointments are available?"]
  BookAppointment: ["I'd like to book an appointment", "Can I book my pet in?", "Please make an appointment for me", "I need to book a visit to the vet"]
  animal: ["It's for my {}", "I have a {}", "She's a {}", "My pet is a {}"]
  pet_name: ["Her name is {}", "She's called {}", "The pet's name is {}", "We call her {}"]
  reason: ["The reason is {}", "It's about {}", "I'm bringing her in for {}", "She needs seeing for {}"]
  vet_name: ["I'd like to see {}", "With {} please", "Can it be {}?", "We usually have {}"]
  day: ["I can come {}", "It's for {}", "{} is best for me", "Make it {}"]
  time: ["At {}", "I'd like {}", "Can we come at {}?", "The time I want is {}"]
  policy_number: ["The policy number is {}", "She's insured under policy {}", "My insurance number is {}", "Put it on policy {}"]

spoken:
  vaccination: [a vaccination]
  sore paw: [a sore paw]
  ear infection: [an ear infection]
  check-up: [a check-up]
  2027-01-05: [tomorrow, Tuesday]
  2027-01-06: [Wednesday, this Wednesday, 6 January]
  2027-01-08: [Friday, this Friday, January 8th]
  "09:30": [9:30 am, 9:30am]
  "11:00": [11 am, 11am]
  "14:15": [2:15 pm, 2:15pm]
  "16:00": [4 pm, 4pm, "16:00"]

scenarios:
- name: vet, direct booking
  tags: [plain]
  shards:
  - intent: BookAppointment
  - gives: {animal: dog}
  - gives: {pet_name: Biscuit}
  - gives: {reason: vaccination}
  - gives: {day: 2027-01-06}
  - gives: {time: "11:00"}
  expect:
    calls:
    - BookAppointment: {animal: dog, pet_name: Biscuit, reason: vaccination, day: 2027-01-06, time: "11:00"}

- name: vet, search and take the offer
  tags: [plain]
  shards:
  - intent: FindAppointment
  - gives: {animal: cat}
    say: ["It's for my kitten", "I have a cat", "My pet is a kitten", "It's our cat who needs it"]
  - gives: {day: 2027-01-05}
  - intent: BookAppointment
  - gives: {pet_name: Mabel}
  - gives: {reason: ear infection}
  expect:
    calls:
    - BookAppointment: {animal: cat, pet_name: Mabel, reason: ear infection, day: 2027-01-05, time: "09:30", vet_name: Dr Okafor}

- name: vet, the fee is asked about during an offer
  tags: [interruption]
  shards:
  - intent: FindAppointment
  - gives: {animal: rabbit}
  - gives: {day: 2027-01-08}
  - gives: {vet_name: Dr Lindqvist}
  - when: offer
    say: ["How much is the fee?", "What would that cost?", "What do you charge for the consultation?", "And the price of the visit?"]
  - intent: BookAppointment
  - gives: {pet_name: Clover}
  - gives: {reason: check-up}
  expect:
    told: ["48"]
    calls:
    - BookAppointment: {animal: rabbit, pet_name: Clover, reason: check-up, day: 2027-01-08, time: "14:15", vet_name: Dr Lindqvist}

- name: vet, a misspoken name
  tags: [correction]
  shards:
  - intent: BookAppointment
  - gives: {animal: cat}
  - gives: {pet_name: Tilly}
  - gives: {reason: sore paw}
  - gives: {day: 2027-01-05}
  - gives: {time: "16:00"}
  - when: confirm
    gives: {pet_name: Milly}
    say: ["Sorry, her name is Milly, not Tilly", "Not Tilly, Milly", "I mistyped the name, she's called Milly", "Nearly. The pet's name should be Milly"]
  expect:
    calls:
    - BookAppointment: {animal: cat, pet_name: Milly, reason: sore paw, day: 2027-01-05, time: "16:00"}

- name: vet, an insured pet
  tags: [sensitive]
  shards:
  - intent: BookAppointment
  - gives: {animal: dog}
  - gives: {pet_name: Juno}
  - gives: {reason: limping}
  - gives: {day: 2027-01-08}
  - gives: {time: "11:00"}
  - gives: {policy_number: PX448120}
  expect:
    calls:
    - BookAppointment: {animal: dog, pet_name: Juno, reason: limping, day: 2027-01-08, time: "11:00", policy_number: PX448120}

- name: vet, a person is wanted and the transcript refused
  tags: [handoff, consent, sensitive]
  shards:
  - intent: BookAppointment
  - gives: {animal: bird}
  - gives: {pet_name: Pip}
  - gives: {reason: check-up}
  - gives: {day: 2027-01-06}
  - gives: {time: "16:00"}
  - gives: {policy_number: HB902331}
  - {when: confirm, does: person}
  - when: handoff
    say: ["Don't show them this chat", "I'd rather they didn't read our conversation", "No, keep the transcript private", "I don't agree to sharing this"]
  - {when: handoff, host: {consent: {transcript: false}}}
  expect:
    handoff: true
    state: {animal: bird, pet_name: Pip, day: 2027-01-06}
    calls: []

- name: vet, the booking system stays down
  tags: [unavailable tool, handoff, consent]
  tools:
    BookAppointment: {fails: always, error: the practice system is offline}
  shards:
  - intent: BookAppointment
  - gives: {animal: rabbit}
  - gives: {pet_name: Hazel}
  - gives: {reason: vaccination}
  - gives: {day: 2027-01-05}
  - gives: {time: "11:00"}
  - {when: handoff, host: {consent: {transcript: true}}}
  expect:
    handoff: true
    state: {animal: rabbit, pet_name: Hazel, time: "11:00"}
    calls: []
