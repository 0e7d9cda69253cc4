service: Florist
description: Choose a bouquet and have flowers delivered

slots:
  occasion:
    description: Occasion that the flowers are for
    values: [birthday, anniversary, wedding, sympathy, thank you]
    synonyms:
      sympathy: [funeral, condolences]
  flowers:
    description: Kinds of flower in the bouquet
    list: true
    examples: [roses, tulips, lilies]
  colour: Main colour of the flowers
  budget:
    description: Amount that the customer wants to spend
    type: money
    min: 15
    max: 500
  bouquet: Name of the bouquet
  recipient: Name of the person who receives the flowers
  address:
    description: Address to deliver the flowers to
    type: text
  day:
    description: Day of the delivery
    type: date
  card_text:
    description: Words to write on the card
    type: text
  email:
    description: Email address for the receipt
    type: email
  price:
    description: Price of the bouquet
    type: money

intents:
  FindBouquet:
    description: Browse bouquets for an occasion
    transactional: false
    required: [occasion]
    optional: [flowers, colour, budget]
    results: [bouquet, flowers, colour, price]
  SendFlowers:
    description: Order a bouquet for delivery to someone
    transactional: true
    required: [bouquet, recipient, address, day]
    optional: [card_text, email]
    results: [price]
