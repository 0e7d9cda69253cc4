service: WineWholesale
description: Trade orders of wine, and stock transfers between depots
slots:
  wine: Name of the wine
  colour: {description: Colour of the wine, values: [red, white, rosé]}
  boxes: {description: Number of boxes, type: integer}
  pack_size: {description: Bottles in each box, type: integer}
  delivery_day: {description: Day of delivery, type: date}
  earliest: {description: Earliest time for the delivery, type: time}
  latest: {description: Latest time for the delivery, type: time}
  business: Name of the restaurant or shop that is ordering
  po_number: Purchase order number
  chilled: {description: Whether to deliver the wine chilled, type: boolean}
  from: Depot the stock leaves
  to: Depot the stock goes to
  price: {description: Price of a box, type: money}
  abv: Alcohol content
intents:
  FindWine:
    description: Look for a wine on the trade list
    optional: [colour]
    results: [wine, price, abv]
  OrderWine:
    description: Order boxes of wine
    required: [wine, boxes, pack_size, delivery_day, business]
    optional: [earliest, latest, po_number, chilled]
    results: [price]
  TransferStock:
    description: Move stock from one depot to another
    required: [from, to]
