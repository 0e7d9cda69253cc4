service: Vet
description: Find and book appointments for a pet at a veterinary practice

slots:
  animal:
    description: Kind of animal
    values: [dog, cat, rabbit, bird, reptile]
    synonyms:
      dog: [puppy]
      cat: [kitten]
      rabbit: [bunny]
  pet_name: Name of the pet
  reason:
    description: Symptom or reason for the visit
    type: text
    examples: [vaccination, limping, not eating]
  vet_name: Name of the vet who sees the pet
  day:
    description: Day of the appointment
    type: date
  time:
    description: Time of the appointment
    type: time
  urgent:
    description: Whether the pet needs to be seen urgently
    type: boolean
  policy_number:
    description: Number of the pet's insurance policy
    type: text
    sensitive: true
  fee:
    description: Fee for the consultation
    type: money

intents:
  FindAppointment:
    description: Look for a free appointment with a vet
    transactional: false
    required: [animal, day]
    optional: [vet_name, urgent]
    results: [vet_name, time, fee]
  BookAppointment:
    description: Book an appointment for a pet
    transactional: true
    required: [animal, pet_name, reason, day, time]
    optional: [vet_name, policy_number]
    results: [fee]
