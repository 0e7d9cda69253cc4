# Model-written. Today is Monday 4 January 2027.
schema: ../airport-parking.yaml

tools:
  FindParking:
    rows:
    - {airport: Gatwick, car_park: Meadow Park, parking_type: long stay, charging: false, price: "64"}
    - {airport: Gatwick, car_park: Terminal Deck, parking_type: short stay, charging: true, price: "118"}
    - {airport: Bristol, car_park: Hilltop, parking_type: long stay, charging: false, price: "52"}
    - {airport: Bristol, car_park: Keys Direct, parking_type: valet, charging: true, price: "97"}

wordings:
  FindParking: ["I'm looking for airport parking", "What car parks have space?", "Can you find me somewhere to leave the car while I fly?", "I want to compare airport car parks"]
  ReserveParking: ["I'd like to reserve a parking space", "Please book a space for me", "Can I reserve parking?", "I want to book my car in"]
  airport: ["I'm flying from {}", "It's at {}", "The airport is {}", "We leave from {}"]
  drop_off_day: ["I'll drop the car off on {}", "I'm leaving the car on {}", "We arrive at the car park on {}", "Drop-off is {}"]
  drop_off_time: ["I'll get there at {}", "I'm dropping it off at {}", "We'll arrive at {}", "The drop-off time is {}"]
  return_day: ["I'll collect it on {}", "We're back on {}", "I pick the car up on {}", "The return is {}"]
  parking_type: ["I want {}", "It should be {} parking", "{} would suit me", "Make it {}"]
  car_park: ["The car park is {}", "I want to park at {}", "It's for the {} car park", "Put me in {}"]
  registration: ["The number plate is {}", "My reg is {}", "The car's registration is {}", "The plate reads {}"]
  charging=true: ["I need a charger for my electric car", "The space must have EV charging", "It's an electric car, so I need to plug in", "I want a space with a charging point"]

spoken:
  valet: [valet, meet and greet]
  2027-01-08: [Friday, 8 January, January 8th]
  2027-01-12: [12 January, January 12th, the 12th of January]
  2027-01-15: [15 January, January 15th, the 15th of January]
  2027-01-19: [19 January, January 19th, the 19th of January]
  2027-02-03: [3 February, February 3rd]
  "06:00": [6 am, 6am]
  "13:30": [1:30 pm, 1:30pm, "13:30"]

scenarios:
- name: parking, direct reservation
  tags: [plain]
  shards:
  - intent: ReserveParking
  - gives: {car_park: Hilltop}
  - gives: {drop_off_day: 2027-01-12}
  - gives: {drop_off_time: "06:00"}
  - gives: {return_day: 2027-01-19}
  - gives: {registration: KM19 TZP}
  expect:
    calls:
    - ReserveParking: {car_park: Hilltop, drop_off_day: 2027-01-12, drop_off_time: "06:00", return_day: 2027-01-19, registration: KM19 TZP}

- name: parking, search for a charger
  tags: [plain]
  shards:
  - intent: FindParking
  - gives: {airport: Gatwick}
  - gives: {drop_off_day: 2027-01-08, return_day: 2027-01-15}
    say: ["From {drop_off_day} to {return_day}", "I leave on {drop_off_day} and come back on {return_day}", "Collecting on {return_day}, dropping off on {drop_off_day}", "I'm away between {drop_off_day} and {return_day}"]
  - gives: {charging: true}
  - intent: ReserveParking
  - gives: {drop_off_time: "13:30"}
  - gives: {registration: EV70 LMA}
  expect:
    calls:
    - ReserveParking: {car_park: Terminal Deck, drop_off_day: 2027-01-08, drop_off_time: "13:30", return_day: 2027-01-15, registration: EV70 LMA, charging: true}

- name: parking, one of two dates is corrected
  tags: [correction, ambiguity]
  shards:
  - intent: ReserveParking
  - gives: {car_park: Meadow Park}
  - gives: {drop_off_day: 2027-01-12}
  - gives: {drop_off_time: "13:30"}
  - gives: {return_day: 2027-01-15}
  - gives: {registration: YD66 OPR}
  - when: confirm
    gives: {return_day: 2027-01-19}
    say: ["No, I'm back on 19 January", "Not 15 January, 19 January", "Sorry, the return should be January 19th", "My flight home has moved to the 19th of January"]
  expect:
    calls:
    - ReserveParking: {car_park: Meadow Park, drop_off_day: 2027-01-12, drop_off_time: "13:30", return_day: 2027-01-19, registration: YD66 OPR}

- name: parking, the quote runs out
  tags: [stale]
  tools:
    FindParking:
      valid_for: 600
      rows:
      - {airport: Bristol, car_park: Keys Direct, parking_type: valet, price: "97"}
  shards:
  - intent: FindParking
  - gives: {airport: Bristol}
  - gives: {drop_off_day: 2027-01-15}
  - gives: {return_day: 2027-01-19}
  - gives: {parking_type: valet}
  - intent: ReserveParking
  - gives: {drop_off_time: "06:00"}
  - gives: {registration: BN21 WQA}
  - {when: confirm, pause: 25m}
  expect:
    told: [out of date]
    calls:
    - ReserveParking: {car_park: Keys Direct, drop_off_day: 2027-01-15, drop_off_time: "06:00", return_day: 2027-01-19, registration: BN21 WQA}

- name: parking, the search is down once
  tags: [unavailable tool]
  tools:
    FindParking:
      fails: 1
      error: the search timed out
      rows:
      - {airport: Gatwick, car_park: Meadow Park, parking_type: long stay, price: "64"}
  shards:
  - intent: FindParking
  - gives: {airport: Gatwick}
  - gives: {drop_off_day: 2027-01-08}
  - gives: {return_day: 2027-01-12}
  expect:
    told: [Meadow Park]
    state: {car_park: Meadow Park}
    calls: []

- name: parking, a date in figures
  tags: [ambiguity]
  shards:
  - intent: ReserveParking
  - gives: {car_park: Hilltop}
  - gives: {drop_off_day: 2027-01-19}
  - gives: {drop_off_time: "06:00"}
  - gives: {registration: LT18 HGF}
  - gives: {return_day: 2027-02-03}
    vague: true
    say: ["I'll collect it on 03/02", "We're back on 3/2", "The return is 03/02", "I pick the car up on 3/2"]
  expect:
    calls:
    - ReserveParking: {car_park: Hilltop, drop_off_day: 2027-01-19, drop_off_time: "06:00", return_day: 2027-02-03, registration: LT18 HGF}
