- service: SkiHire
  description: Rent skis and snowboards from our shops in the Alps
  slots:
    resort: Resort where the equipment is collected
    gear:
      description: What to rent
      values: [skis, snowboard, touring skis]
    first_day: {description: First day of the rental, type: date}
    num_days: {description: How many days the rental lasts, type: integer}
    ability:
      description: How good the skier is
      values: [beginner, intermediate, advanced]
    boot_size: Boot size
    helmet: {description: Add a helmet, type: boolean}
    customer_name: Name on the booking
    shop: Name of the hire shop
    total: {description: Price of the rental, type: money}
  intents:
    FindShop:
      description: Find a hire shop in a resort
      required: [resort]
      optional: [gear]
      results: [shop, total]
    RentGear:
      description: Reserve equipment
      required: [resort, shop, gear, first_day, num_days, customer_name]
      optional: [ability, boot_size, helmet]
      results: [total]
- service: LiftPass
  description: Lift passes
  slots:
    ski_area: Resort the pass is for
    valid_from: {description: Day the pass starts, type: date}
    length: {description: Number of days the pass is valid, type: integer}
    holder: Name of the pass holder
    age_band: [child, adult, senior]
    piste_insurance: {description: Whether to add rescue insurance, type: boolean}
    cost: {description: Cost of the pass, type: money}
  intents:
    BuyPass:
      description: Buy a lift pass
      required: [ski_area, valid_from, length, holder, age_band]
      optional: [piste_insurance]
      results: [cost]
