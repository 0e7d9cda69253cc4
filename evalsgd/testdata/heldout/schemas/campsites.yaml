service: campsite_booking
description: Search campsites and reserve a pitch
slots:
  region: county, national park or area
  site_name: campsite
  unit:
    description: what they sleep in
    values: [tent, caravan, campervan]
    synonyms: {campervan: [motorhome]}
  check_in: {description: arrival day, type: date}
  nights: {description: "# of nights", type: integer}
  n_adults: {description: "# of adults", type: integer}
  n_children: {description: "# of children", type: integer}
  ehu: {description: electric hook-up wanted, type: boolean}
  dogs: {description: bringing a dog, type: boolean}
  lead_name: lead guest
  price_per_night: {type: money}
  facilities: showers, shop etc.
intents:
  search_sites:
    description: find campsites in an area
    required: [region]
    optional: [unit, dogs, ehu, check_in]
    results: [site_name, price_per_night, facilities]
  reserve_pitch:
    description: reserve a pitch
    required: [site_name, unit, check_in, nights, n_adults, lead_name]
    optional: [n_children, ehu, dogs]
