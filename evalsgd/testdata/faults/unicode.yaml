# Emoji before the value, letters beyond ASCII, non-breaking spaces: the value is whole
# and its offsets are right.
- schema: freight
  opening: I need to book a shipment
  offsets: true
  cases:
  - {s: "Where is it going?", u: "Zürich", set: {to: Zürich}}
  - {s: "Where to?", u: "🚚🚚 to Zürich please", set: {to: Zürich}}
  - {s: "Where do we collect?", u: "From İstanbul", set: {from: İstanbul}}
  - {s: "What's the route?", u: "From Málaga to Düsseldorf", set: {from: Málaga, to: Düsseldorf}}
  - {s: "What time should we collect?", u: "At 7\u00a0pm", set: {collection_time: "7\u00a0pm"}}
  - {s: "Which town are we delivering to?", u: "🇵🇱 it's going to Łódź", set: {to: Łódź}}
  - {s: "And the destination?", u: "Deliver it to Zu\u0308rich", set: {to: "Zu\u0308rich"}}
  - {s: "Which day should we collect?", u: "👍🏽 Thursday works", set: {collection_date: Thursday}}
- schema: wine
  opening: I want to order wine
  offsets: true
  cases:
  - {s: "Which wine?", u: "🍷 Gewürztraminer", set: {wine: Gewürztraminer}}
  - {s: "Which wine would you like?", u: "We'll have Côtes du Rhône", set: {wine: Côtes du Rhône}}
  - {s: "What's the name of your business?", u: "😊 It's Café Señorita", set: {business: Café Señorita}}
  - {s: "What's the latest we can deliver?", u: "no later than 7\u00a0pm", set: {latest: "7\u00a0pm"}}
  - {s: "What's the earliest we can come?", u: "⏰ 9:30\u202fam", set: {earliest: "9:30\u202fam"}}
  - {s: "Which day?", u: "🎉🥂🎉 for 31\u00a0December", set: {delivery_day: "31\u00a0December"}}
  - {s: "What shall I put down?", u: "Albariño for Friday", set: {wine: Albariño, delivery_day: Friday}}
- schema: riding
  opening: I'd like to book a lesson
  offsets: true
  cases:
  - {s: "Who is riding?", u: "🐴 Chloé Lefèvre", set: {rider: Chloé Lefèvre}}
  - {s: "What time?", u: "7\u00a0pm", set: {time: "7\u00a0pm"}}
  - {s: "When would you like to come?", u: "👩‍👧 we can do Saturday at 11\u00a0am", set: {day: Saturday, time: "11\u00a0am"}}
  - {s: "Which instructor?", u: "I’d like Søren", set: {instructor: Søren}}
  - {s: "Which horse would you like?", u: "❤️❤️ Éclair, always", set: {horse: Éclair}}
  - {s: "What's the rider's name?", u: "Her name’s Þóra Jónsdóttir", set: {rider: Þóra Jónsdóttir}}
