service: AirportParking
description: Compare and reserve car parking at an airport

slots:
  airport:
    description: Airport to park at
    examples: [Gatwick, Manchester, Dublin]
  drop_off_day:
    description: Day on which the car is left at the car park
    type: date
  drop_off_time:
    description: Time at which the car is left at the car park
    type: time
  return_day:
    description: Day on which the car is collected
    type: date
  parking_type:
    description: Kind of parking
    values: [short stay, long stay, valet]
    synonyms:
      valet: [meet and greet]
  charging:
    description: Whether the space must have a charger for an electric car
    type: boolean
  car_park: Name of the car park
  registration:
    description: Number plate of the car
    type: text
  price:
    description: Total price of the stay
    type: money
  transfer_time:
    description: How long it takes to get to the terminal
    type: duration

intents:
  FindParking:
    description: Search for car parks with free spaces at an airport
    transactional: false
    required: [airport, drop_off_day, return_day]
    optional: [parking_type, charging]
    results: [car_park, parking_type, price, transfer_time]
  ReserveParking:
    description: Reserve a space in a car park
    transactional: true
    required: [car_park, drop_off_day, drop_off_time, return_day, registration]
    optional: [charging: false]
    results: [price]
