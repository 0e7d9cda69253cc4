# Model-written, without sight of the code or the training data.
schema: tools/toolhire.json
max_turns: 12
scenarios:
- name: toolhire 13
  tags: [list-edit]
  messages:
  - "need to hire a drill and a ladder on saturday"
  - "and a sander"
  - <confirm>
  expect:
    calls:
    - reserve_tools: {tools: [drill, ladder, sander], date: 2027-01-09}
- name: toolhire 14
  tags: [list-edit]
  messages:
  - "reserve a jigsaw, a wheelbarrow and a chainsaw for jan 15"
  - "take the chainsaw off"
  - <confirm>
  expect:
    calls:
    - reserve_tools: {tools: [jigsaw, wheelbarrow], date: 2027-01-15}
- name: toolhire 15
  tags: [list-edit]
  messages:
  - "can i get a shovel and a rake tomorrow"
  - "swap the rake for a pickaxe"
  - <confirm>
  expect:
    calls:
    - reserve_tools: {tools: [shovel, pickaxe], date: 2027-01-05}
- name: toolhire 16
  tags: [list-edit]
  messages:
  - "i want to hire a pressure washer"
  - "thursday"
  - "oh also a hose"
  - "plus a leaf blower"
  - <confirm>
  expect:
    calls:
    - reserve_tools: {tools: [pressure washer, hose, leaf blower], date: 2027-01-07}
- name: toolhire 17
  tags: [list-edit]
  messages:
  - "tile cutter, mixer and trowel for the 20th"
  - "no sorry just the tile cutter"
  - <confirm>
  expect:
    calls:
    - reserve_tools: {tools: [tile cutter], date: 2027-01-20}
- name: toolhire 18
  tags: [list-edit]
  messages:
  - "hire a generator and a heater for feb 2"
  - "dont need the heater but add a floodlight"
  - <confirm>
  expect:
    calls:
    - reserve_tools: {tools: [generator, floodlight], date: 2027-02-02}
- name: toolhire 19
  tags: [second]
  messages:
  - "reserve a lawn mower for wednesday"
  - <confirm>
  - "great, i also need a hedge trimmer on the 23rd"
  - <confirm>
  expect:
    calls:
    - reserve_tools: {tools: [lawn mower], date: 2027-01-06}
    - reserve_tools: {tools: [hedge trimmer], date: 2027-01-23}
- name: toolhire 20
  tags: [second]
  messages:
  - "a ladder and a nail gun for Jan 12 pls"
  - <confirm>
  - "same again on jan 19"
  - <confirm>
  expect:
    calls:
    - reserve_tools: {tools: [ladder, nail gun], date: 2027-01-12}
    - reserve_tools: {tools: [ladder, nail gun], date: 2027-01-19}
- name: toolhire 21
  tags: [interrupted]
  messages:
  - "i need to reserve a floor sander"
  - "hang on what are the hours at riverside"
  - "ok friday then"
  - <confirm>
  expect:
    calls:
    - reserve_tools: {tools: [floor sander], date: 2027-01-08}
    lookups:
    - get_opening_hours: {branch: riverside}
- name: toolhire 22
  tags: [simultaneous]
  messages:
  - "pls cancel R4410, R4411 and R5002"
  - <confirm>
  - <confirm>
  - <confirm>
  expect:
    calls:
    - cancel_reservation: {reservation_id: R4410}
    - cancel_reservation: {reservation_id: R4411}
    - cancel_reservation: {reservation_id: R5002}
- name: toolhire 23
  tags: [simultaneous]
  messages:
  - "i need a drill tomorrow and a cement mixer on sunday"
  - <confirm>
  - <confirm>
  expect:
    calls:
    - reserve_tools: {tools: [drill], date: 2027-01-05}
    - reserve_tools: {tools: [cement mixer], date: 2027-01-10}
- name: toolhire 24
  tags: [interrupted]
  messages:
  - "book me a router and a clamp for the 14th"
  - "before that, cancel my reservation R7730"
  - <confirm>
  - <confirm>
  expect:
    calls:
    - cancel_reservation: {reservation_id: R7730}
    - reserve_tools: {tools: [router, clamp], date: 2027-01-14}
