service: PalletFreight
description: Quote and book pallet deliveries by road
slots:
  from: Town where the pallets are collected
  to: Town where the pallets are delivered
  pallets: {description: Number of pallets, type: integer}
  cartons_per_pallet: {description: Cartons on each pallet, type: integer}
  goods: What is being shipped
  collection_date: {description: Day of collection, type: date}
  delivery_date: {description: Day of delivery, type: date}
  collection_time: {description: Time of collection, type: time}
  tail_lift: {description: Whether the lorry needs a tail lift, type: boolean}
  hazardous: {description: Whether the goods are hazardous, type: boolean}
  carrier: Haulage company
  rate: {description: Price of the shipment, type: money}
  transit_time: How long the journey takes
intents:
  GetQuote:
    description: Compare carriers for a shipment
    required: [from, to]
    optional: [pallets]
    results: [carrier, rate, transit_time]
  BookShipment:
    description: Book a pallet collection
    required: [from, to, pallets, collection_date, carrier]
    optional: [cartons_per_pallet, goods, delivery_date, collection_time, tail_lift, hazardous]
    results: [rate]
