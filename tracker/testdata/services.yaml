- service: Kayaks
  description: Find and hire kayaks
  slots:
    lake: Lake to paddle on
    day: Day of the hire
    boat: Name of the kayak
    hull: {description: Kind of hull, values: [sea, river, touring]}
    paddlers: {description: Number of paddlers, type: integer, min: 1, max: 4}
    guide: {description: Whether a guide comes along, type: boolean}
    card: {description: Number of the membership card, type: text, sensitive: true}
    price: Price of the hire
    jetty: Address of the jetty
  intents:
    FindKayak:
      description: Find a free kayak
      transactional: false
      required: [lake]
      optional: [hull]
      results: [boat, price, jetty]
    HireKayak:
      description: Hire a kayak
      transactional: true
      required: [boat, day]
      optional: [paddlers, guide, card]
- service: Shuttle
  description: Book a shuttle
  slots:
    stop: Where the shuttle goes
    date: Day of the trip
    trailer: {description: Whether a trailer is needed, type: boolean}
  intents:
    BookShuttle:
      description: Book a shuttle
      transactional: true
      required: [stop, date, trailer]
- service: Locker
  description: Reserve a locker
  slots:
    date: Day of use
    size: {description: Size of the locker, values: [small, large]}
  intents:
    ReserveLocker:
      description: Reserve a locker
      transactional: true
      permission: member
      required: [date, size]
