service: Campsite
description: Reserve a pitch at a campsite
slots:
  pitch_type:
    description: Kind of pitch
    values: [tent, caravan, campervan]
  arrival: {description: Day of arrival, type: date}
  nights: {description: Number of nights, type: integer, min: 1, max: 28}
intents:
  ReservePitch:
    description: Reserve a pitch for a stay
    transactional: true
    required: [pitch_type, arrival, nights]
