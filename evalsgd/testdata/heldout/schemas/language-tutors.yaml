- service: tutors
  description: Lets a student search our marketplace of private language teachers and book a one-to-one lesson with one of them.
  slots:
    language: The language that the student would like to learn.
    level:
      description: The student's current level in that language.
      values: [beginner, intermediate, advanced]
    format:
      description: Whether lessons take place over video or face to face.
      values: [online, in person]
    tutor-name: The name of the teacher.
    lesson-day: The day on which the lesson takes place.
    lesson-time: The time at which the lesson begins.
    lesson-length: How long the lesson should last.
    student-name: The full name of the student.
    hourly-rate: What the teacher charges for one hour.
    rating: The teacher's average review score.
  intents:
    search-tutors:
      description: Search for teachers of a language.
      required: [language]
      optional: [level, format]
      results: [tutor-name, hourly-rate, rating]
    book-lesson:
      description: Book a lesson with a particular teacher.
      required: [tutor-name, lesson-day, lesson-time, student-name]
      optional: [lesson-length, format, language]
- service: exams
  description: Registers candidates for official language proficiency exams at one of our test centres.
  slots:
    exam-language: The language that is being examined.
    grade:
      description: The CEFR grade of the exam.
      values: [A1, A2, B1, B2, C1, C2]
    centre: The city in which the candidate sits the exam.
    exam-date: The day on which the exam is sat.
    candidate: The full name of the person sitting the exam.
    extra-time: {description: Whether the candidate is entitled to extra time., type: boolean}
    entry-fee: The price of entering the exam.
  intents:
    register:
      description: Enter a candidate for an exam.
      required: [exam-language, grade, centre, exam-date, candidate]
      optional: [extra-time]
      results: [entry-fee]
