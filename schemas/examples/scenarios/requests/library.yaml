# Model-written, without sight of the code or the training data.
schema: tools/library.json
max_turns: 12
scenarios:
- name: library 25
  tags: [second]
  messages:
  - "renew Middlemarch please"
  - <confirm>
  - "and Dune too"
  - <confirm>
  expect:
    calls:
    - renew_book: {title: Middlemarch}
    - renew_book: {title: Dune}
- name: library 26
  tags: [simultaneous]
  messages:
  - "can you renew Beloved and put a hold on Piranesi at eastside"
  - <confirm>
  - <confirm>
  expect:
    calls:
    - renew_book: {title: Beloved}
    - place_hold: {title: Piranesi, branch: eastside}
- name: library 27
  tags: [simultaneous]
  messages:
  - "renew Emma and Dracula"
  - <confirm>
  - <confirm>
  expect:
    calls:
    - renew_book: {title: Emma}
    - renew_book: {title: Dracula}
- name: library 28
  tags: [second]
  messages:
  - "hold Circe for me at central"
  - <confirm>
  - "i want to place another hold"
  - "Wolf Hall"
  - "hillview this time"
  - <confirm>
  expect:
    calls:
    - place_hold: {title: Circe, branch: central}
    - place_hold: {title: Wolf Hall, branch: hillview}
- name: library 29
  tags: [interrupted]
  messages:
  - "study room for 4 on thursday"
  - "oh do i owe any fines? card is L20931"
  - "right, 2pm for the room"
  - <confirm>
  expect:
    calls:
    - book_study_room: {date: 2027-01-07, time: "14:00", people: 4}
    lookups:
    - get_fines: {card_id: L20931}
- name: library 30
  tags: [second]
  messages:
  - "book a study room tomorrow 10am for 2 people"
  - <confirm>
  - "the same on friday pls"
  - <confirm>
  expect:
    calls:
    - book_study_room: {date: 2027-01-05, time: "10:00", people: 2}
    - book_study_room: {date: 2027-01-08, time: "10:00", people: 2}
- name: library 31
  tags: [change]
  messages:
  - "study room jan 13 at 3pm, 5 of us"
  - "i want to change the time"
  - "4:30pm"
  - <confirm>
  expect:
    calls:
    - book_study_room: {date: 2027-01-13, time: "16:30", people: 5}
- name: library 32
  tags: [interrupted]
  messages:
  - "put a hold on Rebecca"
  - "ooh first renew Hamnet its due today"
  - <confirm>
  - "central"
  - <confirm>
  expect:
    calls:
    - renew_book: {title: Hamnet}
    - place_hold: {title: Rebecca, branch: central}
- name: library 33
  tags: [second]
  messages:
  - "pls renew The Hobbit"
  - <confirm>
  - "thanks!"
  - "when is it due now?"
  - "book me a study room saturday 11am for 3"
  - <confirm>
  expect:
    calls:
    - renew_book: {title: The Hobbit}
    - book_study_room: {date: 2027-01-09, time: "11:00", people: 3}
- name: library 34
  tags: [simultaneous]
  messages:
  - "3 things: check fines on L77102, renew Persuasion, and book a study room for 6 people wednesday at 5pm"
  - <confirm>
  - <confirm>
  expect:
    calls:
    - renew_book: {title: Persuasion}
    - book_study_room: {date: 2027-01-06, time: "17:00", people: 6}
    lookups:
    - get_fines: {card_id: L77102}
