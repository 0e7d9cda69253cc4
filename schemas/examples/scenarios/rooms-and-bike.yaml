# Model-written. Today is Monday 4 January 2027.
schema: [../meeting-rooms.yaml, ../bike-repair.yaml]

wordings:
  BookRoom: ["I'd like to book a meeting room", "Please reserve a room for me", "Can you make a room booking?", "I want to reserve a meeting room"]
  BookRepair: ["I'd like to book my bike in", "Can I book a bike repair?", "I need to bring my bicycle in to be fixed", "Please book my bike into the workshop"]
  day: ["It's for {}", "I need it {}", "The day is {}", "Make it {}"]
  room: ["The room is {}", "It's the {} room", "I want the {} room", "{} is the room"]
  start_time: ["We start at {}", "The meeting begins at {}", "From {}", "The start time is {}"]
  problem: ["The bike has {}", "The problem is {}", "I've got {}", "It needs fixing because of {}"]
  phone: ["My number is {}", "Call me on {}", "You can reach me on {}", "Ring {} when it's ready"]

spoken:
  flat tyre: [a flat tyre]
  2027-01-06: [Wednesday, this Wednesday, 6 January]
  2027-01-08: [Friday, this Friday, January 8th]
  "10:00": [10 am, 10am]
  "07700900789": [07700 900789, "07700900789"]

scenarios:
- name: a room, then a bike repair on another day
  tags: [topic change]
  shards:
  - intent: BookRoom
  - gives: {room: Harbour}
  - gives: {day: 2027-01-06}
  - gives: {start_time: "10:00"}
  - intent: BookRepair
  - gives: {problem: flat tyre}
  - gives: {day: 2027-01-08}
  - gives: {phone: "07700900789"}
  expect:
    calls:
    - BookRoom: {room: Harbour, day: 2027-01-06, start_time: "10:00"}
    - BookRepair: {problem: flat tyre, day: 2027-01-08, phone: "07700900789"}
