- service: Berths
  description: Visitor moorings at our marinas.
  slots:
    marinaName: The marina.
    area: Town or stretch of coast to search in.
    vesselName: Name of the boat.
    loa: Length overall of the boat.
    arrivalDate: {description: Date the boat arrives., type: date}
    departureDate: {description: Date the boat leaves., type: date}
    mooringType:
      description: Kind of mooring.
      values: [pontoon, swinging mooring, quay wall]
    shorePower: {description: True if electric hook-up is needed., type: boolean}
    nightlyRate: {description: Price per night., type: money}
    vhfChannel: Radio channel of the marina office.
  intents:
    searchMarinas:
      description: Search for a marina with space.
      required: [area]
      optional: [mooringType, loa]
      results: [marinaName, nightlyRate, vhfChannel]
    reserveBerth:
      description: Reserve a visitor berth.
      required: [marinaName, vesselName, loa, arrivalDate, departureDate]
      optional: [mooringType, shorePower]
- service: Boatyard
  description: Crane lifts and hull work.
  slots:
    yard: Marina where the boat is lifted.
    boat: The boat's name.
    boatLength: How long the boat is.
    liftDate: {description: Date of the lift., type: date}
    job:
      description: Work to do once out of the water.
      values: [pressure wash, antifouling, survey, winter storage]
    ownerEmail: {description: Where the invoice goes., type: email}
    estimate: {description: Estimated cost., type: money}
  intents:
    bookLiftOut:
      description: Book the crane to lift a boat out.
      required: [yard, boat, boatLength, liftDate, job]
      optional: [ownerEmail]
      results: [estimate]
