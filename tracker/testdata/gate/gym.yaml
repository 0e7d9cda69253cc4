service: Gym
description: Book and cancel classes at a gym
slots:
  class_name:
    description: Kind of class
    values: [yoga, spin, pilates, boxing]
  day: {description: Day of the class, type: date}
  time: {description: Time at which the class starts, type: time}
intents:
  CancelClass:
    description: Cancel a booking for a class
    transactional: true
    required: [class_name, day, time]
