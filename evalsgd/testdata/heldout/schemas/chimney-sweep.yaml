service: sweep
slots:
  appliance: [open fire, wood burner, gas fire, range cooker]
  flues: number of chimneys
  address:
  date:
  slot: [morning, afternoon]
  problem: what's wrong, if anything
  cert: {description: wants a certificate for insurance, type: bool}
  name: customer name
  mobile:
  job_no: existing job number
  price:
intents:
  book:
    description: book a chimney sweep
    required: [appliance, address, date, slot, name]
    optional: [flues, problem, cert, mobile]
    results: [price]
  reschedule:
    description: move a booked visit
    required: [job_no, date]
    optional: [slot]
