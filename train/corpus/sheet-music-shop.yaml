business: sheet music shop
services:
- name: scoreCatalogue
  description: "Printed scores for sale"
  intents:
  - {name: searchScores, description: "Find a printed score", transactional: false, required: [], optional: [composer, arranger, lyricist], offers: [piece, pages], say: ["any scores by {composer}?", "I'm hunting for some sheet music"], offer: ["Shall I search the catalogue?"]}
  - {name: buyScore, description: "Order copies of a score", transactional: true, required: [piece, qty], optional: [], say: ["order me {piece}", "I'll buy {qty} copies"], offer: ["Would you like to order it?"]}
  slots:
  - {name: composer, description: "Person who wrote the original music", kind: person.other, values: &p ["C.P.E. Lindner", "Amy Beecham", "R. Vaughan Ellis", "Dvorsky", "Johann Kraus II", "Manuel de la Vega", "Hildegard of Mainz", "Rogers and Hale", "Florence B. Pryce", "Saint-Aubin", "Toru Mori"], noun: ["composer", "original composer"], ask: ["Who composed it?", "Whose music is it?"], say: ["the tune is by {composer}", "{composer} wrote the melody"], part: ["music by {composer}"]}
  - {name: arranger, description: "Person who adapted the piece for other instruments or voices", kind: person.other, values: *p, noun: ["arranger", "transcriber"], ask: ["Whose arrangement?", "Adapted by whom?"], say: ["as reworked by {arranger}", "{arranger} did the transcription"], part: ["adapted by {arranger}"], any: ["anybody's adaptation is fine"]}
  - {name: lyricist, description: "Author of the sung words", kind: person.other, values: *p, noun: ["lyricist", "poet"], ask: ["Who wrote the words?", "Whose text?"], say: ["it sets a poem by {lyricist}", "{lyricist} supplied the verses"], part: ["with words by {lyricist}"]}
  - {name: piece, description: "Title of the work", kind: item, values: ["Nocturne in E-flat, Op. 9", "The Lark and the Linnet", "Songs of the Sea", "Suite No. 2", "O Come, Sweet Night", "Ave Verum", "3 Shanties", "Hymn to St. Agnes", "Theme and Variations", "Winter's End"], noun: ["piece", "title"], ask: ["Which piece?", "Title?"], say: ["it's {piece}", "we're doing {piece}"], part: ["for {piece}"]}
  - {name: qty, kind: count, noun: ["quantity", "number of copies"], ask: ["How many?", "Number of copies?"], say: ["{qty} copies", "make it {qty}"], part: ["{qty} of them"]}
  - {name: pages, description: "Page count", kind: measure, values: ["4", "12", "16", "28", "32", "48", "64", "110"], noun: ["page count", "length"], query: ["how many pages is it"], tell: ["It runs to {pages} pages."]}
  exchanges:
  - ["", "Do you stock what {arranger} made for brass band out of that old {composer} tune?", searchScores]
  - ["", "need a choral thing, text {lyricist}, music {composer}", searchScores]
  - ["[Who composed it|?composer]?", "dunno, but it was rescored for flute by {arranger}"]
  - ["[Whose arrangement|?arranger]?", "The original is {composer}, that's all I know."]
  - ["[Whose music is it|?composer]?", "the poem is {lyricist} if that helps"]
  - ["Music by {old:composer}, right?", "yes, simplified for beginners by {arranger}"]
  - ["We have {piece}, {pages} pages.", "[Perfect|+piece], I'll take {qty}", buyScore]
  - ["There are 6 editions. [Adapted by whom|?arranger]?", "[makes no odds|*arranger]"]
  - ["Words by {old:lyricist}.", "sorry I misread the cover, {lyricist}"]
  - ["No hits with {old:arranger}.", "[leave the adapter out|-arranger] then"]
  - ["[How many|?qty]? Postage is free over £30.", "I'll have to count the altos"]
  - ["There's {piece}.", "[is it long|?pages]? I hate page turns"]
  - ["Tell me more?", "{composer} set some verses of {lyricist} and later {arranger} redid it for guitar"]
  - ["", "pls send {qty} copies of {piece} for our school", buyScore]
- name: PartsHire
  description: "Orchestral parts on loan and transposed to order"
  intents:
  - {name: HireParts, description: "Borrow a set of parts", transactional: true, required: [NeededFrom, ReturnBy], optional: [ConcertDate, OriginalKey, TargetKey], say: ["we'd like to hire a set of parts", "can we borrow parts until {ReturnBy}"], offer: ["Would you like to hire the parts?"]}
  slots:
  - {name: NeededFrom, description: "Day the loan starts", kind: date.start, noun: ["start date", "delivery day"], ask: ["When should they arrive?", "From when?"], say: ["get them to us {NeededFrom}", "we want them in hand {NeededFrom}"], part: ["starting {NeededFrom}"]}
  - {name: ReturnBy, description: "Day the loan ends", kind: date.end, noun: ["return date", "end of the loan"], ask: ["When will they come back?", "Until when?"], say: ["I need them until {ReturnBy}", "you'll have them back {ReturnBy}"], part: ["till {ReturnBy}"]}
  - {name: ConcertDate, description: "Day of the public performance", kind: date, noun: ["concert date", "performance day"], ask: ["When do you perform?", "When's the concert?"], say: ["we're on stage {ConcertDate}", "the big night is {ConcertDate}"], part: ["for a show {ConcertDate}"]}
  - {name: OriginalKey, description: "Key in which the music is printed now", kind: text, values: &k ["B-flat major", "C major", "F# minor", "E flat", "D minor", "G major", "A-flat", "C sharp minor", "Bb", "E minor"], noun: ["original key", "printed key"], ask: ["What key is it in now?", "Printed key?"], say: ["it's written in {OriginalKey}", "at present it sits in {OriginalKey}"], part: ["out of {OriginalKey}"]}
  - {name: TargetKey, description: "Key to transpose into", kind: text, values: *k, noun: ["new key", "target key"], ask: ["Which key do you want?", "Transposed to what?"], say: ["take it down to {TargetKey}", "our soloist needs {TargetKey}"], part: ["moved into {TargetKey}"], any: ["whatever key you like"]}
  exchanges:
  - ["", "We play to the public {ConcertDate} and would like to borrow parts from {NeededFrom}.", HireParts]
  - ["", "parts hire pls, shifted to {TargetKey} from {OriginalKey}", HireParts]
  - ["[From when|?NeededFrom]?", "not settled, but we'd hang on to them through {ReturnBy}"]
  - ["[Until when|?ReturnBy]?", "well the gig itself is {ConcertDate}"]
  - ["[When's the concert|?ConcertDate]?", "{ConcertDate}. I'll post everything back {ReturnBy}"]
  - ["[Which key do you want|?TargetKey]?", "I must ask the singer. Now it is in {OriginalKey}"]
  - ["Printed in {old:OriginalKey}?", "yep and it has to end up in {TargetKey}"]
  - ["We could deliver {NeededFrom}. Hire is £45 per 4 weeks.", "[that works|+NeededFrom]"]
  - ["Due back {old:ReturnBy}.", "too tight!! {ReturnBy}"]
  - ["Transposing into {old:TargetKey}.", "[scrap the transposition|-TargetKey], she's got her voice back"]
  - ["[When should they arrive|?NeededFrom]?", "do we have to rub out our pencil marks?"]
  - ["Dates?", "back to you {ReturnBy}, out to us {NeededFrom}"]
  - ["[Transposed to what|?TargetKey]?", "anything but {not:TargetKey}, the clarinets will mutiny"]
  - ["Performance {old:ConcertDate}, noted.", "and they should land on my doormat {NeededFrom}"]
