service: Deli
description: A sandwich counter
slots:
  filling: {description: Filling of a roll, values: [egg, tuna, brie]}
  bread: {description: Bread of a roll, values: [white, rye]}
  sides: {description: Things on the side, list: true}
  day: {description: Day of the pickup, type: date}
  email: {description: Your email address, type: email}
  ticket: {description: Code of an order, type: text}
  progress: How far an order has come
  payee: Who gets a tip
  amount: {description: Size of a tip, type: integer}
intents:
  Order: {transactional: true, required: [filling, bread, day], optional: [sides, email], items: {rolls: [filling, bread]}, results: [ticket]}
  Track: {required: [ticket], results: [progress]}
  Cancel: {transactional: true, required: [ticket]}
  Tip: {transactional: true, required: [payee, amount], optional: [email]}
