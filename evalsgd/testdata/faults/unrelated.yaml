# An unrelated reply to a question about a free-text slot: the slot stays empty.
- schema: wine
  opening: I need to put in an order
  cases:
  - {s: "Which wine would you like?", u: "Hang on, someone's at the door"}
  - {s: "What's the name of your business?", u: "Why do you need to know that?"}
  - {s: "Do you have a purchase order number?", u: "Is it raining where you are?"}
  - {s: "Which wine?", u: "sorry, wrong window"}
  - {s: "Who is the order for?", u: "Your website is really slow"}
  - {s: "What's the PO number?", u: "let me ask my manager"}
  - {s: "What wine shall I put down?", u: "Did you see the match last night"}
- schema: freight
  opening: I have some freight to book
  cases:
  - {s: "What are you shipping?", u: "Can I pay by invoice?"}
  - {s: "Where should we collect?", u: "one moment please"}
  - {s: "Which town is it going to?", u: "Am I talking to a robot?"}
  - {s: "Which carrier would you like?", u: "My computer keeps freezing"}
  - {s: "What are the goods?", u: "lol"}
  - {s: "Where from?", u: "I don't understand the question"}
  - {s: "What's on the pallets?", u: "Are you hiring drivers?"}
- schema: riding
  opening: Please book me a riding lesson
  cases:
  - {s: "What's the rider's name?", u: "Is there a cafe on site?"}
  - {s: "Which horse would you like?", u: "brb"}
  - {s: "Who is your emergency contact?", u: "That sounds a bit worrying"}
  - {s: "Which instructor would you like?", u: "What should I wear?"}
  - {s: "May I take your name?", u: "The kettle's just boiled"}
  - {s: "Do you have a favourite horse?", u: "Tell me a joke"}
  - {s: "Who will be riding?", u: "hello? are you still there"}
