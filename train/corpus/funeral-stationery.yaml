business: funeral stationery
services:
- name: order_of_service_booklets
  description: "Printed booklets for funeral and memorial services"
  intents:
  - {name: order_booklets, description: "Have orders of service designed and printed", transactional: true, required: [name_of_deceased, date_of_funeral, number_of_copies], optional: [time_of_funeral, place_of_service, hymns, date_of_birth, proof_email], say: ["I need orders of service printed", "we need {number_of_copies} booklets for a funeral", "I'm arranging the funeral booklets for {name_of_deceased}"], offer: ["Would you like us to prepare the booklets?"]}
  slots:
  - {name: name_of_deceased, description: "The person who has died, as it should appear on the cover", kind: person.other, values: [Margaret Ellen Shaw, Thomas O'Rourke, Winston Clarke, Kamala Devi Nair, Arthur J. Pike, Rosa Delgado, Stanislaw Nowak, Edith Bloom, Harold Finch, Grace Adeyemi, Li Wen Zhao], noun: ["name on the cover", "name"], ask: ["What name should be on the cover?", "May I have their full name?"], say: ["it's for {name_of_deceased}", "the cover should say {name_of_deceased}"], part: ["in memory of {name_of_deceased}"]}
  - {name: date_of_birth, description: "When they were born", kind: date.birth, values: [3 March 1938, "June 12, 1945", 21/11/1929, 9th January 1951, "October 4th, 1933", 17 August 1960, 02/05/1942, 30 April 1927], noun: ["date of birth", "birth date"], ask: ["When were they born?", "Their date of birth?"], say: ["born {date_of_birth}", "date of birth was {date_of_birth}"], part: ["born {date_of_birth}"]}
  - {name: date_of_funeral, kind: date, noun: ["funeral date", "date of the service"], ask: ["When is the funeral?", "What day is the service?"], say: ["the funeral is {date_of_funeral}", "service is {date_of_funeral}"], part: ["for the service {date_of_funeral}"]}
  - {name: time_of_funeral, description: "The hour at which the service begins", kind: time, noun: ["service time", "time"], ask: ["What time does it begin?", "And the time?"], say: ["it begins at {time_of_funeral}", "we've been given {time_of_funeral}"], part: ["at {time_of_funeral}"]}
  - {name: place_of_service, description: "The church, chapel or hall", kind: venue, values: [St Mary's Church, Oakwood Crematorium, Bethel Chapel, Holy Trinity, Greenacres Burial Ground, First Baptist, the Quaker Meeting House, Sacred Heart, Mortlake Chapel, All Saints], noun: ["venue", "place of service"], ask: ["Where is it being held?", "Which church or chapel?"], say: ["it's at {place_of_service}", "we're holding it at {place_of_service}"], part: ["at {place_of_service}"]}
  - {name: hymns, description: "Hymns whose words are printed inside", kind: item, list: true, values: [Abide with Me, Amazing Grace, The Lord's My Shepherd, Jerusalem, How Great Thou Art, Morning Has Broken, Be Still My Soul, The Old Rugged Cross, Lord of All Hopefulness, Calon Lan], noun: ["hymns", "hymn list"], ask: ["Which hymns?", "Are there hymns to include?"], say: ["we're singing {hymns}", "{hymns} and then {also:hymns}"], part: ["with the words to {hymns}"]}
  - {name: number_of_copies, kind: count, values: ["30", "forty", "50", "60", "75", "eighty", "100", "120", "25", "200"], noun: ["number of copies", "quantity"], ask: ["How many copies?", "How many shall we print?"], say: ["{number_of_copies} copies", "print {number_of_copies}"], part: ["{number_of_copies} copies"]}
  - {name: proof_email, description: "Where the draft is sent for approval", kind: email, noun: ["email", "proof address"], ask: ["Where may we send the proof?", "Your email?"], say: ["send the proof to {proof_email}", "my email is {proof_email}"], part: ["proof to {proof_email}"]}
  exchanges:
  - ["", "Sorry, I've never done this. We lost {name_of_deceased} on the 6th, aged 87, and Mr Hargreaves at the undertaker's said you do the booklets. The funeral is {date_of_funeral} at {time_of_funeral}, at {place_of_service}. I think {number_of_copies} copies.", order_booklets]
  - ["", "Order of service. {name_of_deceased}. b. {date_of_birth}. Funeral {date_of_funeral}, {time_of_funeral}. {number_of_copies} copies.", order_booklets]
  - ["[Which hymns?|?hymns]", "they sang in the choir for 35 years so this caused a row, but {hymns} first and {also:hymns} at the end. cousin Peter is reading Psalm 121. it's at {place_of_service}, and could the proof come to {proof_email}"]
  - ["[How many shall we print?|?number_of_copies]", "The place seats 150 but so many friends have gone already, so {number_of_copies}. Please put born {date_of_birth} under the photo, it's the one from 1972. We start at {time_of_funeral}, with tea afterwards."]
  - ["[When were they born?|?date_of_birth]", "{old:date_of_birth}. No, forgive me, I'm not sleeping. {date_of_birth}."]
  - ["The cover reads {old:name_of_deceased}.", "That isn't right. It must say {name_of_deceased}."]
  - ["I have {old:time_of_funeral} at {old:place_of_service}.", "it's all been moved, {place_of_service} at {time_of_funeral}"]
  - ["People often take a spare for someone who couldn't come, so I'd gently suggest {number_of_copies}. They're 8 pages, and we can print within 24 hours of your approval.", "[Yes, that's sensible|+number_of_copies]. Proof to {proof_email}, please."]
  - ["Many families choose {hymns}, as nearly everyone knows it and it's only 4 verses. There's no hurry to decide.", "no, I don't think so"]
  - ["We'll print the birth date as {old:date_of_birth}.", "please [leave the date of birth off|-date_of_birth], she never told anyone her age"]
  - ["[Are there hymns to include?|?hymns]", "{hymns}. And not {not:hymns}, he couldn't stand it"]
  - ["The proof has gone to {old:proof_email}.", "nothing's arrived, I think I mistyped. {proof_email}"]
  - ["[When is the funeral?|?date_of_funeral]", "we're still waiting on the coroner"]
  - ["I'd suggest {number_of_copies} copies, with {hymns} on the centre pages where there's room for large type.", "[the hymn is lovely|+hymns] but {number_of_copies} copies"]
- name: AcknowledgementCards
  description: "Thank-you and memorial cards sent after a funeral"
  intents:
  - {name: OrderCards, description: "Print cards for the family to send", transactional: true, required: [InMemoryOf, CardQty, DeliverTo], optional: [Motif, Verse, SignedFrom, NeededBy], say: ["we'd like some thank-you cards", "I need {CardQty} memorial cards"], offer: ["Would thank-you cards be helpful?"]}
  slots:
  - {name: InMemoryOf, description: "Who is being remembered", kind: person.other, noun: ["name", "remembered name"], ask: ["In whose memory?", "Who are the cards remembering?"], say: ["they're in memory of {InMemoryOf}", "remembering {InMemoryOf}"], part: ["in memory of {InMemoryOf}"]}
  - {name: SignedFrom, description: "Who the cards are from, e.g. The Smith family", kind: text, values: [the Okoye family, Jean and the boys, all at Hill Farm, Priya and Raj, the grandchildren, Tom Sr and family, the Murphys, his loving sisters, Carol and Dave, the whole clan], noun: ["sign-off", "from line"], ask: ["Who are they from?", "How shall we sign them?"], say: ["sign them from {SignedFrom}", "they're from {SignedFrom}"], part: ["from {SignedFrom}"]}
  - {name: Verse, description: "Short line printed inside", kind: text, values: [Forever in our hearts, Gone fishing, Until we meet again, A life well lived, Loved and remembered, At peace now, Thank you for your kindness, Always with us, Rest easy, Simply the best], noun: ["verse", "inscription"], ask: ["Any words inside?", "Which verse?"], say: ["inside put {Verse}", "the verse is \"{Verse}\""], part: ["reading \"{Verse}\""]}
  - {name: Motif, description: "Picture on the front", kind: category, choices: {"Lily": ["the lily", "the white flower"], "Dove": ["the dove", "the bird"], "Cross": ["the cross", "the crucifix"], "Seascape": ["the seascape", "the one with the waves"]}, noun: ["motif", "design"], ask: ["Which design?", "Lily, dove, cross or seascape?"], say: ["{Motif} please", "we like {Motif}"], part: ["with {Motif} on the front"], any: ["any design, you choose"]}
  - {name: CardQty, kind: count, values: ["20", "thirty", "35", "48", "50", "sixty", "80", "100", "15"], noun: ["quantity", "number of cards"], ask: ["How many cards?", "Quantity?"], say: ["{CardQty} cards", "{CardQty} should cover it"], part: ["{CardQty} cards"]}
  - {name: DeliverTo, description: "Where the box is posted", kind: address.destination, noun: ["address", "delivery address"], ask: ["Where shall we post them?", "Delivery address?"], say: ["post them to {DeliverTo}", "deliver to {DeliverTo}"], part: ["posted to {DeliverTo}"]}
  - {name: NeededBy, description: "Latest arrival date", kind: date.end, noun: ["deadline", "needed-by date"], ask: ["When do you need them?", "By when?"], say: ["I need them by {NeededBy}", "by {NeededBy} if you can"], part: ["by {NeededBy}"], any: ["whenever they're ready"]}
  - {name: PackPrice, description: "Price for ten", kind: money, noun: ["price"], query: ["what do they cost?"], tell: ["They're {PackPrice} for ten."]}
  exchanges:
  - ["", "It's been 5 weeks and I still haven't thanked anyone, and they raised £1,340 for the hospice. Could I have {CardQty} cards in memory of {InMemoryOf}, with {Motif}, signed from {SignedFrom}? Post to {DeliverTo}.", OrderCards]
  - ["", "thank you cards x {CardQty}, {Motif}, remembering {InMemoryOf}, {DeliverTo}, by {NeededBy}", OrderCards]
  - ["The booklets are in hand. Is there anything else I can take off your plate?", "some thank-you cards too, [same name on them|^InMemoryOf], and here by [the day of the funeral|^NeededBy]", OrderCards]
  - ["[Any words inside?|?Verse]", "Aunt Vi wanted a 12 line poem but we've settled on {Verse}. From {SignedFrom}. I fly home to Toronto soon and want to write them first, so I'd need them by {NeededBy}, at {DeliverTo}."]
  - ["[How many cards?|?CardQty]", "there were 112 in the condolence book but lots are couples, so {old:CardQty}, no, better say {CardQty}. we liked {Motif} on page 3 of your leaflet, and have them say {Verse}"]
  - ["In memory of {old:InMemoryOf}, from {old:SignedFrom}.", "The name should be {InMemoryOf}, and make it from {SignedFrom}."]
  - ["{Motif} is printed on a soft 300gsm card and is much loved. Inside we usually put \"{Verse}\". Envelopes are included.", "[That picture's fine|+Motif], but I'd prefer {Verse}"]
  - ["Inside it will say {old:Verse}.", "on reflection [leave the verse blank|-Verse], I'll write in each one"]
  - ["[Which design?|?Motif]", "not {not:Motif}, it wouldn't be him at all"]
  - ["We can have them with you by {NeededBy}; second class is £3.20 and takes a couple of days.", "[that's soon enough|+NeededBy]. [what do the cards themselves cost|?PackPrice]"]
  - ["Posting to {old:DeliverTo}.", "that house is being cleared, send to {DeliverTo} and up it to {CardQty}"]
  - ["[Who are they from?|?SignedFrom]", "I should ask my brother before I answer that"]
  - ["[By when?|?NeededBy]", "[no deadline|*NeededBy], and [drop the sign-off|-SignedFrom]"]
  - ["Our smallest sensible run is {CardQty}, as the set-up costs the same however few we do.", "they'd go to {DeliverTo}, is that in your area"]
links:
- "order_of_service_booklets.name_of_deceased -> AcknowledgementCards.InMemoryOf"
