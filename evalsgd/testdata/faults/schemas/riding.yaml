service: RidingSchool
description: Horse riding lessons and one-way treks
slots:
  rider: Name of the rider
  emergency_contact: Name of the person to call in an emergency
  rider_phone: {description: Rider's phone number, type: phone}
  emergency_phone: {description: Phone number to call in an emergency, type: phone}
  day: {description: Day of the lesson, type: date}
  time: {description: Time of the lesson, type: time}
  discipline: {description: Kind of riding, values: [dressage, jumping, cross country]}
  instructor: Name of the instructor
  horse: Name of the horse to ride
  hat_hire: {description: Whether the rider needs to borrow a hat, type: boolean}
  blocks: {description: Number of lesson blocks to buy, type: integer}
  block_size: {description: Lessons in each block, type: integer}
  from: Place where the trek starts
  to: Place where the trek ends
  fee: {description: Price of a lesson, type: money}
  experience: How long the instructor has taught
intents:
  FindInstructor:
    description: Find a riding instructor
    optional: [discipline]
    results: [instructor, fee, experience]
  BookLesson:
    description: Book a riding lesson
    required: [rider, instructor, day, time]
    optional: [discipline, horse, hat_hire, rider_phone, emergency_contact, emergency_phone]
    results: [fee]
  BuyBlocks:
    description: Buy blocks of lessons in advance
    required: [blocks, block_size]
  BookTrek:
    description: Book a one-way trek on horseback
    required: [from, to]
