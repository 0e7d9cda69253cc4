service: Pizza
description: Order pizza for delivery and follow an order

slots:
  pizza:
    description: Which pizza from the menu
    examples: [margherita, diavola, four cheeses, marinara]
  size:
    description: Size of the pizza
    values: [small, medium, large]
    synonyms:
      medium: [regular]
      large: [big, family size]
  toppings:
    description: Extra toppings to put on the pizza
    list: true
    examples: [ham, olives, basil, mushrooms]
  quantity:
    description: Number of pizzas to order
    type: integer
    min: 1
    max: 20
  day:
    description: Day of the delivery
    type: date
  time:
    description: Time of the delivery
    type: time
  address:
    description: Street address to deliver to
    type: text
  order_number:
    description: Number of an existing order, such as PZ4821
    type: pattern
    pattern: '^PZ[0-9]{4}$'
  total:
    description: Total price of the order
    type: money
  status: How far along the order is

intents:
  Order:
    description: Order pizza for delivery
    transactional: true
    required: [size, address]
    optional: [pizza, toppings, quantity: 1, day, time]
    results: [order_number, total]
  TrackOrder:
    description: Find out where an existing order is
    transactional: false
    required: [order_number]
    results: [status, time]
