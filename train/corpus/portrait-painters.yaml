business: portrait painters' agency
services:
- name: PortraitSittings
  description: "Commission a portrait painted from life"
  intents:
  - name: FindPainter
    description: "Browse portrait artists"
    transactional: false
    required: [studio_city]
    optional: [medium]
    offers: [artist, starting_price]
    say: ["I'm looking for a portrait painter", "who paints people in {studio_city}?", "we want Grandad immortalised in {medium}", "show me artists who work from life", "is there a portraitist with a studio in {studio_city}", "I need someone who can catch a likeness"]
    offer: ["Shall I suggest a painter?"]
  - name: BookSitting
    description: "Commission the artist and fix the first sitting"
    transactional: true
    required: [artist, sitter, commissioned_by, sitting_date]
    say: ["I'd like {artist} to paint {sitter}", "book the first sitting", "{sitter} can come and pose {sitting_date}", "let's go ahead with the commission", "arrange for {sitter} to sit for {artist}", "I want to have my portrait done in the studio"]
    offer: ["Shall I arrange a sitting?"]
  slots:
  - name: studio_city
    description: "City where the sitter can attend"
    kind: city
    noun: ["city", "location"]
    ask: ["In which city?", "Where can the sitter get to?", "Where should the studio be?"]
    say: ["a studio in {studio_city}", "she won't travel beyond {studio_city}", "we're {studio_city} based", "{studio_city} if you have anyone"]
    part: ["in {studio_city}", "working in {studio_city}"]
  - name: medium
    description: "Materials used"
    kind: category
    choices: {"Oil": ["oils", "old master style on canvas", "thick glossy paint"], "Watercolour": ["watercolour", "soft transparent washes", "aquarelle"], "Drawing": ["a drawing", "charcoal", "pencil on paper"]}
    noun: ["medium", "technique"]
    ask: ["Which medium?", "What should it be done in?", "What sort of finish do you picture?"]
    say: ["I was imagining {medium}", "{medium} would suit the room", "we prefer {medium}", "let it be {medium}"]
    part: ["in {medium}", "done as {medium}"]
    any: ["I'll leave the medium to the artist"]
  - name: artist
    description: "The painter"
    kind: person.other
    values: ["Odile Ferrand", "Hugo", "Tamsin Reed", "Kwame Asante", "Lior", "Bronwen Vale", "Paolo Neri", "Xiu", "Edith Crane", "Rafe", "Marisol Vega", "Anders"]
    noun: ["artist", "painter"]
    ask: ["Which artist?", "Who should hold the brush?", "Whose work did you like?"]
    say: ["{artist} should paint it", "I love {artist}'s brushwork, so them", "commission {artist}", "she'll sit for {artist}"]
    part: ["painted by {artist}", "with {artist} at the easel"]
    tell: ["You might like {artist}.", "What about {artist}?"]
  - name: sitter
    description: "The person portrayed"
    kind: person.other
    noun: ["sitter", "subject"]
    ask: ["Who is being painted?", "Whose face are we capturing?", "Who'll be posing?"]
    say: ["it's a picture of {sitter}", "{sitter} will pose", "the subject is {sitter}", "we want {sitter} painted"]
    part: ["of {sitter}", "with {sitter} posing"]
  - name: commissioned_by
    description: "The client who pays"
    kind: person
    noun: ["client's name", "billing name"]
    ask: ["Who is commissioning it?", "Who gets the invoice?", "And your own name?"]
    say: ["invoice {commissioned_by}", "{commissioned_by} is footing the bill", "I'm the client, {commissioned_by}", "it's ordered by {commissioned_by}"]
    part: ["billed to {commissioned_by}", "paid for by {commissioned_by}"]
  - name: sitting_date
    description: "First sitting"
    kind: date
    noun: ["sitting date", "first sitting"]
    ask: ["When can they sit?", "Which day for the studio?", "When shall we begin?"]
    say: ["he can sit {sitting_date}", "we'll be at the studio {sitting_date}", "{sitting_date} for the first one", "begin {sitting_date}"]
    part: ["sitting {sitting_date}", "beginning {sitting_date}"]
  - name: starting_price
    description: "Price of a head and shoulders"
    kind: money
    values: ["£900", "$1,500", "£450", "€2,000", "$750", "£3,200", "£1,100", "$600", "€850", "£275", "$4,000", "£1,750"]
    noun: ["price", "starting price"]
    query: ["what would it cost?", "dare I ask the price"]
    tell: ["Prices start at {starting_price}.", "They ask {starting_price}."]
  exchanges:
  - ["", "Our chair, {sitter}, retires soon and we'd like {artist} to do the boardroom picture. First sitting {sitting_date}; invoice to {commissioned_by}.", BookSitting]
  - ["", "portrait artist {studio_city}, {medium}", FindPainter]
  - ["What about {artist}? Wonderful with older faces. Prices start at {starting_price}.", "[Yes, I think we've found our painter|+artist]."]
  - ["You might like {artist}.", "everyone in those pictures looks so cross"]
  - ["[Who is being painted|?sitter]?", "{sitter}, by {artist}"]
  - ["[Who gets the invoice|?commissioned_by]?", "{commissioned_by}. {sitter} only has to keep still"]
  - ["{old:artist} to paint {old:sitter}, billed to {old:commissioned_by}.", "no the bill goes to {commissioned_by}"]
  - ["The studio is free {sitting_date}.", "[that can be arranged|+sitting_date]"]
  - ["[Which medium|?medium]?", "We have {old:medium} of my aunt in the hall. Hmm, I really can't decide."]
  - ["[In which city|?studio_city]?", "I'm writing from {old:studio_city} but mother is in {studio_city}, so there"]
  - ["[Which artist|?artist]?", "{artist} probably. yes. [how much|?starting_price]"]
  - ["A portrait of {old:sitter}, sitting {old:sitting_date}.", "Sorry, not {old:sitter}. {sitter}."]
  - ["[When can they sit|?sitting_date]?", "how long does one have to stay still for?"]
  - ["[What should it be done in|?medium]?", "[whatever they do best|*medium], in {studio_city}"]
- name: pet_portrait_from_photo
  description: "Animal portraits painted from photographs and posted out"
  intents:
  - name: order_pet_portrait
    description: "Order a painting of an animal"
    transactional: true
    required: [pet, customer, need_by]
    optional: [painter, recipient, framed]
    say: ["can you paint my cat from a photo?", "I'd like a picture of {pet} done for {recipient}", "order a pet portrait", "we lost {pet} and I want something for the wall", "could {painter} do our rabbit", "I've got some snaps of the dog I'd like turned into a painting"]
    offer: ["Would you like an animal painted from a photo?"]
  slots:
  - name: pet
    description: "animal's name"
    kind: item
    values: ["Marmalade", "Oscar", "Duchess", "Noodle", "Captain", "Willow", "Gus", "Princess Fluff", "Bramble", "Milo", "Sushi", "Gerald"]
    noun: ["pet's name", "animal's name"]
    ask: ["What's the animal called?", "Who's in the photo?", "What name goes under the picture?"]
    say: ["the cat is {pet}", "it's of {pet}, our beagle", "{pet} is the furry one in the photo", "paint {pet}"]
    part: ["of {pet}", "showing {pet}"]
  - name: customer
    description: "who orders"
    kind: person
    noun: ["name", "customer name"]
    ask: ["Your name?", "Who's placing the order?", "Who approves the sketch?"]
    say: ["I'm {customer}", "order's under {customer}", "{customer} is paying", "show the sketch to me, {customer}"]
    part: ["ordered by {customer}", "from {customer}"]
  - name: painter
    description: "preferred artist"
    kind: person.other
    values: ["Tamsin Reed", "Hugo", "Nell", "Ivo Marek", "Jun", "Clara Boyd", "Femi", "Rosa Lind", "Wyn", "Patrice", "Dot Ellery", "Sven"]
    noun: ["painter", "artist"]
    ask: ["Which painter?", "Who should do it?", "Whose style do you prefer?"]
    say: ["have {painter} paint it", "{painter} does the best fur, so them", "I prefer {painter}'s style", "give the job to {painter}"]
    part: ["by {painter}", "from {painter}'s brush"]
    any: ["any of your painters"]
  - name: recipient
    description: "who it is given to"
    kind: person.other
    noun: ["recipient", "recipient's name"]
    ask: ["Who is it for?", "Who'll be unwrapping it?", "Who do we address the parcel to?"]
    say: ["it's a surprise for {recipient}", "send it to {recipient}", "{recipient} is getting it", "I'm giving it to {recipient}"]
    part: ["for {recipient}", "to give to {recipient}"]
  - name: need_by
    description: "deadline"
    kind: date.end
    noun: ["deadline", "date needed"]
    ask: ["When do you need it?", "Is there a deadline?", "By when must it arrive?"]
    say: ["I need it by {need_by}", "the birthday's {need_by}, it must be here then", "no later than {need_by}", "finished for {need_by} please"]
    part: ["by {need_by}", "in time for {need_by}"]
  - name: framed
    description: "supply framed"
    kind: boolean
    noun: ["framing", "frame"]
    ask: ["Would you like it framed?", "Should it arrive ready to hang?", "Shall we put it behind glass?"]
    yes: ["ready to hang please", "put a nice oak surround on it", "I want it framed", "it should go straight on the wall"]
    no: ["just the bare picture", "I've a frame already", "roll it in a tube", "I'll get it mounted locally"]
    part: ["[framed|framed=True]", "[unframed|framed=False]"]
  exchanges:
  - ["", "hi im {customer}, want {painter} to paint {pet} for {recipient}, [in a frame|framed=True], need it by {need_by}", order_pet_portrait]
  - ["", "{recipient} misses {pet} terribly and I thought a painting of the old cat would be a kind gift", order_pet_portrait]
  - ["[Who's in the photo|?pet]?", "{pet} on the left. ignore {old:pet}, who just barged in"]
  - ["[Who is it for|?recipient]?", "{pet}'s owner, {recipient}"]
  - ["{painter} is especially good at whiskers.", "[sold|+painter]"]
  - ["We could have it with you {need_by}.", "[that's soon enough|+need_by]"]
  - ["{old:pet} by {old:painter}, going to {old:recipient}.", "the animal's {pet} actually, rest is right"]
  - ["[Should it arrive ready to hang|?framed]?", "[no, she's fussy about frames|framed=False]"]
  - ["[Which painter|?painter]?", "[the one doing the sitting|^painter]"]
  - ["[When do you need it|?need_by]?", "all my photos are blurry, does that matter"]
  - ["It'll be addressed to {old:recipient}.", "I've decided to keep it, [forget the recipient|-recipient]"]
  - ["[Your name|?customer]?", "{customer}, but the parcel goes to {recipient}"]
  - ["I could ask {painter}.", "let me look through the gallery again first"]
  - ["Due {old:need_by}, for {old:customer}.", "sooner please, {need_by}"]
links:
- "PortraitSittings.commissioned_by -> pet_portrait_from_photo.customer"
- "pet_portrait_from_photo.customer -> PortraitSittings.commissioned_by"
- "PortraitSittings.artist -> pet_portrait_from_photo.painter"
- "pet_portrait_from_photo.painter -> PortraitSittings.artist"
