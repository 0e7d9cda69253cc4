business: pottery studio
services:
- name: clay_taster
  description: "Beginner pottery sessions"
  intents:
  - {name: reserve_wheels, description: "Book places on a taster session", transactional: true, required: [day, start, pax, lead], optional: [technique, lefties, voucher], say: ["can we book a pottery taster", "{pax} of us want to try pottery {day}", "I'd love a go at {technique}"], offer: ["Want to book a taster?"]}
  slots:
  - {name: day, description: "session date", kind: date, noun: ["day", "date"], ask: ["Which day?", "When were you thinking?"], say: ["we can come {day}", "{day} please"], part: ["{day}"]}
  - {name: start, description: "session start time", kind: time, noun: ["time", "start time"], ask: ["What time?", "Which sitting?"], say: ["the {start} one", "{start} would be lovely"], part: ["at {start}"], any: ["any sitting"]}
  - {name: pax, description: "people taking part", kind: people, range: [1, 10], noun: ["group size", "number of people"], ask: ["How many of you?", "How many potters?"], say: ["{pax} of us", "we're {pax}"], part: ["for {pax} people"]}
  - {name: lead, description: "name of the person booking", kind: person, noun: ["name", "lead name"], ask: ["Name for the booking?", "And you are?"], say: ["name's {lead}", "under {lead}"], part: ["in the name of {lead}"]}
  - {name: technique, kind: category, choices: {"wheel": ["throwing on the wheel", "the spinny wheel thing"], "handbuilding": ["handbuilding", "coil pots"], "painting": ["pottery painting", "decorating ready-made pots"]}, noun: ["technique", "activity"], ask: ["Wheel, handbuilding or painting?", "What would you like to try?"], say: ["we fancy {technique}", "{technique} please"], part: ["doing {technique}"], any: ["happy with any activity"]}
  - {name: lefties, description: "how many in the group are left-handed", kind: count, range: [0, 4], noun: ["number of left-handers", "lefties"], ask: ["Any left-handers?", "How many lefties?"], say: ["{lefties} left-handed", "[we're all right-handed|lefties=0]"], part: ["with {lefties} left-handed"]}
  - {name: voucher, description: "gift voucher code", kind: code, noun: ["voucher", "voucher code"], ask: ["Got a voucher?", "Voucher code?"], say: ["voucher is {voucher}", "I have a gift code, {voucher}"], part: ["using voucher {voucher}"]}
  - {name: seat_price, description: "cost a head", kind: money, noun: ["price"], query: ["how much each?"], tell: ["It's {seat_price} a head."]}
  exchanges:
  - ["", "{day}, {pax} of us, {start}, name's {lead}, pottery taster pls", reserve_wheels]
  - ["", "it's my sister Niamh's 40th and she's watched all 7 series of that throwdown show so we want to book {technique}. there'll be {pax} of us, {day}, around {start} as we've got drinks after. I've a voucher too, {voucher}", reserve_wheels]
  - ["[How many of you?|?pax]", "Well 14 were invited, then Gita dropped out and the whole Leeds lot followed, so {pax}, with {lefties} left-handed. We'd like {technique} and the only date everyone agreed on is {day}."]
  - ["[And you are?|?lead]", "{lead}. got voucher {voucher} from my aunt Rose for christmas 2024, think it's worth 60, hope it's not expired. we'd want the {start} session {day} if there's room"]
  - ["[What would you like to try?|?technique]", "{technique}; {pax} people; lefties {lefties}; code {voucher}"]
  - ["[How many potters?|?pax]", "{old:pax}, wait I didn't count right, {pax}"]
  - ["Thanks {old:lead}!", "oh that's whose account I'm on, I'm actually {lead}"]
  - ["We have 12 wheels and they go fast at weekends, but {day} at {start} is wide open. Allow 2 hours and wear something you hate!", "[that day's great|+day], is {start} possible instead"]
  - ["With little ones I'd suggest {technique}, it's less frustrating and they take home 2 pieces each.", "[yeah let's do that|+technique]. we're {pax} now btw"]
  - ["I've applied voucher {old:voucher}.", "actually [take the voucher off|-voucher], saving it for the 6 week course"]
  - ["{old:pax} people at {old:start}, is that right?", "no, {pax} people, and {start}"]
  - ["[Which day?|?day]", "we can't do {not:day} or {not:day}"]
  - ["There's a late cancellation at {start}, and Hana's teaching, she trained in Japan for 3 years.", "[how much is it per person|?seat_price]?"]
  - ["[Any left-handers?|?lefties]", "no idea, I'll ask the group chat"]
- name: KilnHire
  description: "Firing service for home potters"
  intents:
  - {name: BookFiring, description: "Reserve kiln space for your own work", transactional: true, required: [PieceCount, DropOffDate, PotterName], optional: [PeakTemperature, Glazes, CollectDate, NotifyEmail], say: ["I need some pots fired", "can you fire {PieceCount} pieces for me"], offer: ["Shall I reserve kiln space?"]}
  - {name: TraceFiring, description: "See whether a load is out of the kiln", transactional: false, required: [ShelfTag], say: ["is my stuff out of the kiln yet", "checking on tag {ShelfTag}"], offer: ["Shall I check on your load?"]}
  slots:
  - {name: PieceCount, description: "Number of items to be fired", kind: count, noun: ["number of pieces", "piece count"], ask: ["How many pieces?", "How many items?"], say: ["{PieceCount} pieces", "I've made {PieceCount}"], part: ["for {PieceCount} pieces"]}
  - {name: PeakTemperature, description: "Top heat or cone, such as cone 6", kind: measure, values: [cone 6, cone 04, 1240C, 1000 degrees, cone 10, 2200F, 1060 °C, cone 8, 1280 celsius, 950C], noun: ["temperature", "cone"], ask: ["Fire to what?", "What temperature?"], say: ["fire to {PeakTemperature}", "the clay wants {PeakTemperature}"], part: ["to {PeakTemperature}"]}
  - {name: Glazes, description: "Studio glazes to apply before firing", kind: item, list: true, values: [tenmoku, celadon, satin white, floating blue, shino, oxblood, clear gloss, honey, nuka, matt black, copper green], noun: ["glazes", "glaze choice"], ask: ["Which glazes?", "Want any of our glazes?"], say: ["dip them in {Glazes}", "{Glazes} and {also:Glazes}"], part: ["glazed in {Glazes}"], any: ["whichever glaze is mixed up"]}
  - {name: DropOffDate, description: "Day the work is brought in", kind: date.start, noun: ["drop-off date", "drop-off"], ask: ["When will you bring them?", "Drop-off day?"], say: ["I'll bring them {DropOffDate}", "dropping off {DropOffDate}"], part: ["dropped off {DropOffDate}"]}
  - {name: CollectDate, description: "Day the fired work is picked up", kind: date.end, noun: ["collection date", "pickup day"], ask: ["When will you collect?", "Pickup day?"], say: ["I'll collect {CollectDate}", "need them back {CollectDate}"], part: ["collecting {CollectDate}"], any: ["I can collect any day"]}
  - {name: PotterName, description: "Whose work it is", kind: person, noun: ["name", "potter's name"], ask: ["Whose name on the shelf?", "Your name?"], say: ["it's {PotterName}", "label them {PotterName}"], part: ["for {PotterName}"]}
  - {name: NotifyEmail, description: "Told when the kiln is unloaded", kind: email, noun: ["email", "email address"], ask: ["Email?", "Where shall we let you know?"], say: ["let me know at {NotifyEmail}", "email {NotifyEmail}"], part: ["notify {NotifyEmail}"]}
  - {name: ShelfTag, description: "Code on the ticket given at drop-off", kind: code, noun: ["shelf tag", "tag number"], ask: ["What's your shelf tag?", "Tag number?"], say: ["tag {ShelfTag}", "my ticket says {ShelfTag}"], part: ["with tag {ShelfTag}"]}
  exchanges:
  - ["", "My own kiln blew an element 9 days before a craft fair, typical. Could you fire {PieceCount} pieces to {PeakTemperature}? Tallest is 30cm. I can drop them {DropOffDate} and would need to collect {CollectDate}. {PotterName}", BookFiring]
  - ["", "firing: {PieceCount} pcs, {PeakTemperature}, in {DropOffDate}, out {CollectDate}, {NotifyEmail}", BookFiring]
  - ["Your taster is booked, see you soon!", "oh and I have {PieceCount} bowls at home that need firing, I'll bring them [that same day|^DropOffDate], [same name|^PotterName]", BookFiring]
  - ["[How many items?|?PieceCount]", "started with 25 but the cat had other ideas so {PieceCount}. I'd like {Glazes} on most and {also:Glazes} on the rest, like Tom did for me in the spring, and the bag says {PeakTemperature}"]
  - ["[When will you bring them?|?DropOffDate]", "they've been drying 2 weeks so {DropOffDate} should be safe, then I'm at my daughter Beth's for a bit and will pick up {CollectDate}. drop me a line at {NotifyEmail} if any explode"]
  - ["[What temperature?|?PeakTemperature]", "{old:PeakTemperature} NO sorry that's the other clay. {PeakTemperature}"]
  - ["We'll write to {old:NotifyEmail}, {old:PotterName}.", "Neither is quite right: {PotterName}, at {NotifyEmail}."]
  - ["The big kiln takes 36 hours to cool, so if you bring them {DropOffDate} you could collect {CollectDate}. We shut at 5.", "[drop-off's fine|+DropOffDate], but I'd collect {CollectDate}"]
  - ["We've just mixed 20 litres of {Glazes} and it's breaking beautifully over texture. Tempted?", "[ooh yes|+Glazes]"]
  - ["Collection is set for {old:CollectDate}.", "[leave the collection date open|-CollectDate], and it's {PieceCount} pieces now"]
  - ["[Which glazes?|?Glazes]", "{Glazes}, {also:Glazes}. keep the {not:Glazes} away from them, it ran last time"]
  - ["", "left 6 mugs with you on the 11th, tag {ShelfTag}, are they done", TraceFiring]
  - ["In {old:DropOffDate}, out {old:CollectDate}.", "car's in the garage, so in {DropOffDate} and out {CollectDate}"]
  - ["Most of that load is going to {PeakTemperature}, and sharing would save you about £12.", "no, I'd rather not risk it"]
links:
- "clay_taster.lead -> KilnHire.PotterName"
