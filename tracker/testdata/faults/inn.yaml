service: Inn
description: Book rooms at an inn
slots:
  check_in: {description: Day of arrival, type: date}
  check_out: {description: Day of departure, type: date}
intents:
  BookRoom: {description: Book a room, transactional: true, required: [check_in, check_out]}
