service: BikeRepair
description: Get a quote for a bicycle repair and book it in at the workshop

slots:
  bike_type:
    description: Kind of bicycle
    values: [road, mountain, hybrid, folding, electric]
    synonyms:
      road: [racer]
      mountain: [MTB]
      electric: [e-bike, ebike]
  problem:
    description: What is wrong with the bicycle
    type: text
    examples: [flat tyre, squeaking brakes, slipping chain]
  day:
    description: Day to drop the bicycle off
    type: date
  time:
    description: Time to drop the bicycle off
    type: time
  loan_bike:
    description: Whether the customer wants to borrow a bicycle during the repair
    type: boolean
  phone:
    description: Phone number to call when the repair is done
    type: phone
  price:
    description: Estimated cost of the repair
    type: money
  repair_time:
    description: How long the repair takes
    type: duration

intents:
  GetQuote:
    description: Find out what a repair would cost
    transactional: false
    required: [problem]
    optional: [bike_type]
    results: [price, repair_time]
  BookRepair:
    description: Book the bicycle in for a repair
    transactional: true
    required: [problem, day, phone]
    optional: [bike_type, time, loan_bike: false]
    results: [price, repair_time]
