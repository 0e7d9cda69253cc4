service: Charity
description: Give money to a charity's appeals
slots:
  amount: {description: Amount to donate in dollars, type: money, min: 1, max: 5000}
  appeal:
    description: Appeal that the donation goes to
    values: [flood relief, food bank, animal shelter]
intents:
  Donate:
    description: Make a donation to an appeal
    transactional: true
    required: [amount, appeal]
