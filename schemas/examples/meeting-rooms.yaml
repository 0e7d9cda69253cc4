service: MeetingRooms
description: Find, book and cancel meeting rooms in the office

slots:
  room:
    description: Name of the meeting room
    examples: [Atrium, Boardroom, Library]
  day:
    description: Day of the meeting
    type: date
  start_time:
    description: Time at which the meeting starts
    type: time
  length:
    description: How long the meeting lasts
    type: duration
  people:
    description: Number of people attending
    type: integer
    min: 1
    max: 40
  equipment:
    description: Equipment that the room must have
    list: true
    values: [projector, whiteboard, video conferencing]
    synonyms:
      video conferencing: [video call, camera]
  step_free:
    description: Whether the room must be reachable without stairs
    type: boolean
  floor: Floor that the room is on

intents:
  FindRoom:
    description: Search for a free meeting room
    transactional: false
    required: [day, people]
    optional: [start_time, length, equipment, step_free]
    results: [room, floor, equipment]
  BookRoom:
    description: Reserve a meeting room
    transactional: true
    required: [room, day, start_time]
    optional: [length: PT1H, people]
    results: [floor]
  CancelBooking:
    description: Cancel the reservation of a meeting room
    transactional: true
    required: [room, day, start_time]
    permission: rooms.cancel
