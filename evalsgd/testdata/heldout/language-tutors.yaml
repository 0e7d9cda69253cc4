lesson-then-exam:
- u: I'm looking for a German teacher
  set: {language: German}
- s: What's your level?
  u: Intermediate I'd say
  set: {level: intermediate}
- s: Katrin Vogel has excellent reviews and charges £32 an hour.
  u: She sounds ideal. Can I have a lesson on Tuesday at 6pm?
  set: {tutor-name: Katrin Vogel, lesson-day: Tuesday, lesson-time: 6pm}
- s: What's your full name?
  u: Oliver Nwosu
  set: {student-name: Oliver Nwosu}
- s: Your lesson is booked.
  u: I also want to register for the B2 exam
  set: {grade: B2}
  carry: {exam-language: language, candidate: student-name}
  nocarry: [exam-date]
- s: Where and when would you like to sit it?
  u: In Manchester on 21 June
  set: {centre: Manchester, exam-date: 21 June}
- s: Shall I enter you?
  u: Yes, no backing out now

online:
- u: any online japanese tutors? total beginner
  set: {format: online, language: japanese, level: beginner}
- s: I found twelve. Haruka Mori is the most booked.
  u: what does she charge
- s: £28 an hour.
  u: and her reviews?
- s: 4.9 out of 5.
  u: sold, book her
  set: {tutor-name: Haruka Mori}
- s: Which day and time?
  u: sunday 9am, for 45 minutes
  set: {lesson-day: sunday, lesson-time: 9am, lesson-length: 45 minutes}
- s: And your name?
  u: beth carver
  set: {student-name: beth carver}
- s: Haruka Mori, Sunday at 9am, 45 minutes. Book it?
  u: yes!

exam-then-tutor:
- u: I have to take the A2 Portuguese exam for my residency
  set: {grade: A2, exam-language: Portuguese}
- s: We have centres in London and Edinburgh.
  u: Edinburgh is nearer
  set: {centre: Edinburgh}
- s: The next sitting there is 4 November. Would that do?
  u: That would do nicely
  set: {exam-date: 4 November}
- s: Candidate's name?
  u: Fiona MacAllister
  set: {candidate: Fiona MacAllister}
- s: You're registered.
  u: I'm going to need help. Can you find me a tutor?
  carry: {language: exam-language}
- s: João Teixeira prepares people for that exam.
  u: Book a lesson with him please
  set: {tutor-name: João Teixeira}
  carry: {student-name: candidate}
  nocarry: [lesson-day]
- s: When?
  u: Next Monday at 7:30pm
  set: {lesson-day: Next Monday, lesson-time: "7:30pm"}

for-my-son:
- u: My son needs a French tutor, face to face if possible
  set: {language: French, format: in person}
- s: There's Camille Roux or Peter Hale.
  u: The first, she sounds like a native speaker
  set: {tutor-name: Camille Roux}
- s: What is the student's name?
  u: I'm Sandra but the lesson's for Leo Baptiste
  set: {student-name: Leo Baptiste}
- s: When would suit him?
  u: Wednesday after school, so 4:15
  set: {lesson-day: Wednesday, lesson-time: "4:15"}
- s: For how long?
  u: An hour
  set: {lesson-length: An hour}
- s: Camille Roux on Wednesday at 4:15 for an hour. Correct?
  u: Oh he's got football. Thursday instead
  set: {lesson-day: Thursday}
- s: Thursday, same time. Correct?
  u: That's it

different-language:
- u: Book me a Spanish lesson with Marisol tomorrow at noon. I'm Ian Petrie.
  set: {language: Spanish, tutor-name: Marisol, lesson-day: tomorrow, lesson-time: noon, student-name: Ian Petrie}
- s: Online or in person?
  u: Either is fine
  set: {format: dontcare}
- s: That's booked.
  u: While I'm here, put me in for the C1 exam in Italian
  set: {grade: C1, exam-language: Italian}
  carry: {candidate: student-name}
  nocarry: [exam-language, exam-date]
- s: Which centre?
  u: Bristol
  set: {centre: Bristol}
- s: Are you entitled to extra time?
  u: I am, I'm dyslexic
  set: {extra-time: true}
- s: And the date?
  u: I'll need to check with work

exam-only:
- u: Hello I want register for English exam B1 in Birmingham
  set: {exam-language: English, grade: B1, centre: Birmingham}
- s: What is your full name?
  u: My name is Nguyễn Thị Lan
  set: {candidate: Nguyễn Thị Lan}
- s: Which sitting would you prefer?
  u: sorry I not understand
- s: What day do you want to do the exam?
  u: Ah ok. 15 March
  set: {exam-date: 15 March}
- s: English B1, Birmingham, 15 March. Is it right?
  u: Yes right
- s: You are registered.
  u: How much I pay?
- s: The fee is £150.
  u: Thank you very much

narrowing:
- u: Show me advanced Mandarin teachers who do in person lessons
  set: {level: advanced, language: Mandarin, format: in person}
- s: I couldn't find any.
  u: Drop the in person bit
  clear: [format]
- s: Then there's Wei Zhang, at £45 an hour.
  u: Too pricey for me
- s: He's the only one at the moment.
  u: What about Cantonese?
  set: {language: Cantonese}
- s: Winnie Lau teaches it for £30.
  u: Okay, she'll do
  set: {tutor-name: Winnie Lau}
- s: Do you want to book a lesson now?
  u: Later, thanks

quick:
- u: another lesson with Dmitri pls
  set: {tutor-name: Dmitri}
- s: Sure. When?
  u: fri at 8pm, no wait 8.30pm
  set: {lesson-day: fri, lesson-time: 8.30pm}
- s: How long would you like?
  u: 90 mins
  set: {lesson-length: 90 mins}
- s: Name?
  u: Aisha Bello
  set: {student-name: Aisha Bello}
- s: I'll book Dmitri for Friday at 8.30pm. OK?
  u: k
  also: {lesson-day: Friday}
