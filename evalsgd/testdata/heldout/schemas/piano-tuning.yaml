- service: tuning
  description: piano tuner home visits
  slots:
    piano_type: [upright, grand, baby grand]
    make: piano manufacturer
    addr: address where the piano is
    visit_date: date of visit
    visit_time: time of visit
    tuner: name of the tuner
    phone: customer phone no.
    pitch_raise: {description: needs a pitch raise, type: boolean}
    fee: tuning fee
  intents:
    find_tuner:
      description: see which tuners are free
      required: [visit_date]
      optional: [piano_type]
      results: [tuner, visit_time, fee]
    book_tuning:
      description: book a tuning
      required: [piano_type, addr, visit_date, visit_time]
      optional: [tuner, make, phone, pitch_raise]
    request_callback:
      description: ask a tuner to ring back
      required: [tuner, phone]
- service: piano_moving
  description: move a piano between two addresses
  slots:
    instrument:
      description: type of piano
      values: [upright, grand, baby grand]
    pickup_addr: address the piano is collected from
    dropoff_addr: address the piano is delivered to
    move_date: date of the move
    stairs: {description: flights of stairs, type: integer}
    contact_no: customer phone no.
    quote: price of the move
  intents:
    book_move:
      description: book piano movers
      required: [instrument, pickup_addr, dropoff_addr, move_date]
      optional: [stairs, contact_no]
      results: [quote]
