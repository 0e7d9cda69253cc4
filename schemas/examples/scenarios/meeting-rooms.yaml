# Model-written. Today is Monday 4 January 2027.
schema: ../meeting-rooms.yaml

tools:
  FindRoom:
    rows:
    - {room: Atrium, floor: ground, equipment: [whiteboard], step_free: true}
    - {room: Harbour, floor: second, equipment: [projector, whiteboard], step_free: false}
    - {room: Lantern, floor: third, equipment: [projector, video conferencing], step_free: true}

wordings:
  FindRoom: ["I'm looking for a meeting room", "Which rooms are free?", "Can you find me somewhere to hold a meeting?", "I need to find a free room"]
  BookRoom: ["I'd like to book a room", "Please reserve a room for me", "Can you make a room booking?", "I want to reserve a meeting room"]
  CancelBooking: ["I need to cancel a room booking", "Please cancel my reservation", "Our meeting is off, so I want to release the room", "Can you cancel a booking for me?"]
  room: ["The room is {}", "It's the {} room", "I mean {}", "{} is the room"]
  day: ["The meeting is {}", "It's for {}", "We meet {}", "The day is {}"]
  start_time: ["We start at {}", "It begins at {}", "From {}", "The start time is {}"]
  length: ["It lasts {}", "We need it for {}", "The meeting will take {}", "Allow {}"]
  people: ["There will be {} of us", "It's for {} people", "{} people are coming", "We have {} attendees"]
  equipment: ["We need {}", "It must have {}", "The room should come with {}", "I'll be using {}"]
  step_free=true: ["It has to be step-free", "One of us uses a wheelchair, so no stairs", "We need to get there without stairs", "Step-free access is a must"]

spoken:
  projector: [a projector]
  2027-01-05: [tomorrow, Tuesday]
  2027-01-06: [Wednesday, this Wednesday, 6 January]
  2027-01-07: [Thursday, this Thursday, January 7th]
  "10:00": [10 am, 10am]
  "11:00": [11 am, 11am]
  "14:00": [2 pm, 2pm, "14:00"]
  "15:00": [3 pm, 3pm, "15:00"]
  PT2H: [two hours, 2 hours]
  PT30M: [half an hour, 30 minutes]
  "4": ["4", four]
  "6": ["6", six]
  "12": ["12", twelve]

scenarios:
- name: rooms, direct booking
  tags: [plain]
  shards:
  - intent: BookRoom
  - gives: {room: Harbour}
  - gives: {day: 2027-01-06}
  - gives: {start_time: "14:00"}
  - gives: {length: PT2H}
  expect:
    calls:
    - BookRoom: {room: Harbour, day: 2027-01-06, start_time: "14:00", length: PT2H}

- name: rooms, search by equipment and access
  tags: [plain]
  shards:
  - intent: FindRoom
  - gives: {day: 2027-01-05}
  - gives: {people: 6}
  - gives: {equipment: projector}
  - gives: {step_free: true}
  - intent: BookRoom
  - gives: {start_time: "10:00"}
  expect:
    calls:
    - BookRoom: {room: Lantern, day: 2027-01-05, start_time: "10:00", people: 6}

- name: rooms, the first offer is turned down
  tags: [ambiguity]
  shards:
  - intent: FindRoom
  - gives: {day: 2027-01-07}
  - gives: {people: 4}
  - {when: asked, gives: {room: Harbour}}
  - intent: BookRoom
  - gives: {start_time: "15:00"}
  expect:
    calls:
    - BookRoom: {room: Harbour, day: 2027-01-07, start_time: "15:00", people: 4}

- name: rooms, the day changes after a room is chosen
  tags: [correction, stale]
  tools:
    FindRoom:
      rows:
      - {room: Atrium, floor: ground, day: 2027-01-05}
      - {room: Lantern, floor: third, day: 2027-01-07}
  shards:
  - intent: FindRoom
  - gives: {day: 2027-01-05}
  - gives: {people: 12}
  - intent: BookRoom
  - gives: {start_time: "11:00"}
  - {when: confirm, gives: {day: 2027-01-07}}
  - {when: problem, gives: {room: Lantern}}
  expect:
    calls:
    - BookRoom: {room: Lantern, day: 2027-01-07, start_time: "11:00", people: 12}

- name: rooms, the hour is taken
  tags: [conflict]
  tools:
    BookRoom:
      refuses:
      - {slot: start_time, value: "10:00", error: already booked, instead: [11 am, 3 pm]}
  shards:
  - intent: BookRoom
  - gives: {room: Atrium}
  - gives: {day: 2027-01-06}
  - gives: {start_time: "10:00"}
  - {when: problem, gives: {start_time: "15:00"}}
  expect:
    calls:
    - BookRoom: {room: Atrium, day: 2027-01-06, start_time: "15:00"}

- name: rooms, morning or afternoon is left open
  tags: [ambiguity]
  shards:
  - intent: BookRoom
  - gives: {room: Lantern}
  - gives: {day: 2027-01-05}
  - gives: {length: PT30M}
  - gives: {start_time: "08:00"}
    vague: true
    say: ["We start at 8", "It begins at eight", "From 8 o'clock", "The start time is 8"]
  spoken:
    "08:00": [8 am, 8am, 8 in the morning]
  expect:
    calls:
    - BookRoom: {room: Lantern, day: 2027-01-05, start_time: "08:00", length: PT30M}

- name: rooms, cancellation with permission
  tags: [permission]
  shards:
  - intent: CancelBooking
  - gives: {room: Harbour}
  - gives: {day: 2027-01-07}
  - gives: {start_time: "14:00"}
  - {when: permission, host: {permissions: {rooms.cancel: true}}}
  expect:
    calls:
    - CancelBooking: {room: Harbour, day: 2027-01-07, start_time: "14:00"}

- name: rooms, cancellation refused
  tags: [permission]
  shards:
  - intent: CancelBooking
  - gives: {room: Atrium}
  - gives: {day: 2027-01-06}
  - gives: {start_time: "11:00"}
  - {when: permission, host: {permissions: {rooms.cancel: false}}}
  expect:
    told: [not permitted]
    calls: []
