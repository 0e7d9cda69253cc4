business: parcel courier
services:
- name: "SendParcel"
  description: "Compare courier options and book a door-to-door collection"
  intents:
  - name: "get_quotes"
    description: "Find courier products for a route"
    transactional: false
    required: ["from", "to"]
    optional: ["signature"]
    offers: ["product", "price"]
    say: ["how much to send a box from {from} to {to}?", "I need to post something", "what are my options for getting a package to {to}", "looking for a courier quote"]
  - name: "book_collection"
    description: "Book the chosen product"
    transactional: true
    required: ["product", "from", "to", "day"]
    optional: ["qty", "signature"]
    say: ["book {product} for {day}", "ok send a driver round", "I want {qty} parcels collected {day}", "let's get it booked"]
    offer: ["Shall I book a driver?", "Want to go ahead with the collection?"]
  slots:
  - name: "from"
    description: "Sender's town"
    kind: "city.origin"
    noun: ["collection town", "origin"]
    ask: ["Where is it being sent from?", "Which town do we collect in?"]
    say: ["it's sitting in {from} at the moment", "pick it up in {from}", "the sender is in {from}"]
    part: ["from {from}", "out of {from}"]
  - name: "to"
    description: "Recipient's town"
    kind: "city.destination"
    noun: ["destination", "delivery town"]
    ask: ["Where's it going?", "What town is the recipient in?"]
    say: ["it has to get to {to}", "my customer lives in {to}", "deliver it to {to}"]
    part: ["to {to}", "bound for {to}"]
  - name: "product"
    description: "Name of the shipping product"
    kind: "item"
    values: ["Swift 24", "Economy Ground", "ParcelPlus", "NightOwl Express", "Saver 72", "Red Kite Priority", "DoorDirect", "Metro Sprint"]
    noun: ["shipping product", "service"]
    ask: ["Which service would you like?", "How do you want it shipped?"]
    say: ["ship it with {product}", "I'll take {product}", "{product} is what we normally use"]
    part: ["via {product}"]
    tell: ["{product} covers that route.", "You could use {product}."]
  - name: "day"
    description: "Collection day"
    kind: "date"
    noun: ["collection day", "pickup date"]
    ask: ["When should we collect?", "What day will it be ready?"]
    say: ["it'll be packed by {day} so come then", "collect {day}", "{day} someone will be in"]
    part: ["collected {day}"]
  - name: "qty"
    description: "No. of parcels"
    kind: "count"
    noun: ["number of parcels", "box count"]
    ask: ["How many parcels?", "How many boxes are there?"]
    say: ["there are {qty} boxes", "{qty} packages altogether", "I got it all into {qty} cartons"]
    part: ["{qty} boxes in all"]
  - name: "signature"
    description: "Signature required on delivery"
    kind: "boolean"
    noun: ["signature", "signed-for option"]
    ask: ["Should it be signed for?", "Do you need a signature at the other end?"]
    yes: ["someone has to sign for it", "make it signed for", "I want a signature as proof"]
    no: ["no need for anyone to sign", "skip the signature", "they can just drop it, unsigned is fine"]
    part: ["[signed for|signature=True]", "[with no signature|signature=False]"]
    any: ["signed or not, I don't mind"]
  - name: "price"
    description: "Quoted price"
    kind: "money"
    noun: ["price", "postage"]
    query: ["what's the postage on that?", "how much?"]
    tell: ["It comes to {price}.", "Postage is {price}."]
  exchanges:
  - ["", "hiya my son left half his stuff here in {from} 🙄 hes at uni in {to} now, whats it cost to send", "get_quotes"]
  - ["So that's {old:from} to {old:to}.", "no it starts in {from} and ends up in {to}"]
  - ["We have a van in your area {day}, if that's any use.", "[yeah that works|+day], its {qty} boxes btw"]
  - ["[What day shall we collect?|?day]", "hang on, the dog's got the tape"]
  - ["I can do {old:product}.", "they lost 2 of mine last March. {product} pls, and [get it signed for|signature=True]"]
  - ["[When will it be ready?|?day]", "dunno yet, definitely not {not:day}. [whats the damage|?price]"]
- name: "Redelivery"
  intents:
  - name: "Rearrange Delivery"
    description: "Choose another day for a parcel we could not deliver."
    transactional: true
    required: ["Tracking No", "New Date"]
    optional: ["Safe Place", "Neighbour", "Mobile"]
    say: ["I missed my delivery", "got a sorry we missed you card, number {Tracking No}", "can you try again {New Date}", "redeliver {Tracking No} {New Date} please"]
    offer: ["Would you like us to try again?"]
  - name: "Track"
    description: "Where is my parcel?"
    transactional: false
    required: ["Tracking No"]
    say: ["where's my parcel", "track {Tracking No}", "any news on {Tracking No}?", "my package still hasn't shown up"]
  slots:
  - name: "Tracking No"
    description: "The number printed on the card"
    kind: "code"
    noun: ["tracking number", "card number"]
    ask: ["What's the tracking number?", "Can you read me the number on the card?"]
    say: ["the card says {Tracking No}", "tracking is {Tracking No}", "it's parcel {Tracking No}"]
    part: ["for parcel {Tracking No}"]
  - name: "New Date"
    kind: "date"
    noun: ["redelivery date", "new day"]
    ask: ["When shall we come back?", "Which day suits?"]
    say: ["bring it {New Date}", "I'm working from home {New Date}", "try {New Date} instead"]
    part: ["on {New Date}"]
  - name: "Safe Place"
    description: "Where may the driver leave it?"
    kind: "text"
    values: ["behind the bins", "in the porch", "under the bench", "in the greenhouse", "by the back door", "inside the meter cupboard", "with the concierge", "over the side gate"]
    noun: ["safe place", "drop spot"]
    ask: ["Where can we leave it if you're out?", "Is there a safe spot?"]
    say: ["leave it {Safe Place}", "{Safe Place} is safest", "if nobody answers pop it {Safe Place}"]
    part: ["left {Safe Place}"]
    any: ["leave it wherever"]
  - name: "Neighbour"
    description: "Who else may take it in?"
    kind: "person.other"
    noun: ["neighbour", "neighbour's name"]
    ask: ["Can a neighbour take it?", "Who next door could accept it?"]
    say: ["{Neighbour} next door will take it", "give it to {Neighbour}", "try {Neighbour} across the hall"]
    part: ["care of {Neighbour}"]
    any: ["any of the neighbours will do"]
  - name: "Mobile"
    description: "For driver texts"
    kind: "phone"
    noun: ["mobile", "cell number"]
    ask: ["What number can the driver text?", "Your mobile?"]
    say: ["text me on {Mobile}", "my cell is {Mobile}", "driver can ring {Mobile}"]
    part: ["with updates to {Mobile}"]
  - name: "Current Depot"
    description: "Last scan location"
    kind: "city"
    noun: ["depot", "last scan"]
    query: ["which depot has it?", "where was it last scanned"]
    tell: ["It's at our {Current Depot} depot."]
  exchanges:
  - ["", "I WAS IN. nobody knocked at 11:42 or any other time. {Tracking No}. bring it back {New Date}", "Rearrange Delivery"]
  - ["We'll leave it with {old:Neighbour}.", "oh [scrap the neighbour|-Neighbour], they've moved. just put it {Safe Place}"]
  - ["I'm sorry about that, our drivers do up to 140 stops a day and sometimes get it wrong. [When are you next home?|?New Date]", "{New Date} or {also:New Date}"]
  - ["The first free run is {New Date}.", "[fine|+New Date]"]
  - ["[Where should we leave it?|?Safe Place]", "[anywhere dry tbh|*Safe Place]"]
  - ["Texts will go to {old:Mobile}.", "thats my old one, use {Mobile}"]
- name: "courierClaims"
  description: "Compensation claims for lost or damaged shipments."
  intents:
  - name: "fileClaim"
    description: "Opens a claim against a shipment."
    transactional: true
    required: ["consignmentId", "problem", "contents", "claimedAmount"]
    optional: ["packagingDiscarded"]
    say: ["I want to make a claim", "my parcel was {problem}", "you owe me {claimedAmount} for the {contents}", "claiming on {consignmentId}, it was {problem}"]
    offer: ["Do you want to open a claim?"]
  slots:
  - name: "consignmentId"
    description: "Shipment identifier, e.g. as shown on the label."
    kind: "code"
    noun: ["consignment number", "shipment ID"]
    ask: ["Which consignment is this about?", "What's the ID on the label?"]
    say: ["label reads {consignmentId}", "consignment {consignmentId}", "the shipment was {consignmentId}"]
    part: ["on shipment {consignmentId}"]
  - name: "problem"
    description: "Claim type."
    kind: "category"
    choices: {"LOST": ["lost", "never delivered", "lost in transit"], "DAMAGED": ["smashed", "crushed", "broken on arrival"], "LATE": ["days late", "badly delayed"], "TAMPERED": ["opened", "slit and retaped"]}
    noun: ["problem", "claim type"]
    ask: ["What went wrong?", "What happened to it?"]
    say: ["it was {problem}", "the box was {problem}", "my buyer says it was {problem}"]
    part: ["because it was {problem}"]
  - name: "contents"
    description: "Goods inside, e.g. \"table lamp\"."
    kind: "item"
    list: true
    values: ["table lamp", "vinyl records", "teapot", "graphics card", "wool coat", "picture frame", "signed book", "camera lens", "chess set"]
    noun: ["contents", "goods"]
    ask: ["What was inside?", "What did the parcel hold?"]
    say: ["it had the {contents} in it", "inside were my {contents} and {also:contents}", "I was sending the {contents}"]
    part: ["for the {contents}"]
  - name: "claimedAmount"
    description: "Sum claimed."
    kind: "money"
    noun: ["claim amount", "value"]
    ask: ["How much are you claiming?", "What was it worth?"]
    say: ["I want {claimedAmount} back", "it was worth {claimedAmount}", "put down {claimedAmount}"]
    part: ["worth {claimedAmount}"]
  - name: "packagingDiscarded"
    description: "True if the packaging is no longer available."
    kind: "boolean"
    noun: ["packaging", "box"]
    ask: ["Has the packaging been thrown away?", "Did you get rid of the box?"]
    yes: ["I binned the box", "the packaging went in the recycling", "don't have the wrapping any more"]
    no: ["I kept the box", "still got all the packaging", "haven't thrown any of it out"]
    part: ["[box already binned|packagingDiscarded=True]"]
  - name: "reviewTime"
    description: "Time to a decision."
    kind: "duration"
    values: ["five working days", "two weeks", "48 hours", "ten days"]
    noun: ["review time", "wait"]
    query: ["how long till I hear back?", "how long do claims take"]
    tell: ["A decision takes {reviewTime}."]
  exchanges:
  - ["", "So my gran's {contents} turned up [in about 40 pieces|problem=DAMAGED]. Ref {consignmentId}. I'm claiming {claimedAmount} and yes [I still have the box|packagingDiscarded=False]", "fileClaim"]
  - ["I've noted {old:claimedAmount}.", "found the receipt, it was actually {claimedAmount}"]
  - ["[What was in it?|?contents]", "{contents}, {also:contents} and the {also:contents}"]
  - ["[How much are you claiming?|?claimedAmount]", "depends. [how long does this take|?reviewTime]?"]
  - ["[Which shipment?|?consignmentId]", "[the one we were just talking about|^consignmentId]"]
  - ["Standard cover would let you claim {claimedAmount}.", "[ok put that|+claimedAmount] 😒"]
links:
- "Redelivery.Tracking No -> courierClaims.consignmentId"
