business: sports memorabilia
services:
- name: memorabilia_consign
  description: "Sell signed sports items through the shop"
  intents:
  - {name: consign_item, description: "List an item for sale", transactional: true, required: [item, asking_price], optional: [signer, witness, floor_price], say: ["I want to sell my {item}", "can you list something for me"], offer: ["Shall we list it?"]}
  slots:
  - {name: item, description: "The object for sale", kind: item, values: ["1966 cup final programme", "No. 23 road jersey", "bat and ball set", "Hall of Fame plaque", "boxing glove", "Player of the Year photo", "game-used helmet", "1998 rookie card", "size 11 cleats", "cricket cap"], noun: ["item", "object"], ask: ["What is it?", "What are you selling?"], say: ["it's my {item}", "I've got this {item}"], part: ["for my {item}"]}
  - {name: signer, description: "Whose autograph is on it", kind: person.other, values: &p ["Ken Griffith Jr.", "M.S. Rathore", "Dot O'Hara", "Zezinho", "Sir Alf Barnes", "Marco van der Berg", "Billie-Jo King", "A.J. Okafor", "Li Wen", "Tomas de la Cruz"], noun: ["signer", "autograph"], ask: ["Who signed it?", "Whose autograph?"], say: ["{signer} scrawled on it", "it bears the name of {signer} in marker"], part: ["autographed by {signer}"]}
  - {name: witness, description: "Person who saw it being signed", kind: person.other, values: *p, noun: ["witness", "eyewitness"], ask: ["Who saw it signed?", "Any witness?"], say: ["{witness} was watching", "{witness} can vouch for it"], part: ["in front of {witness}"]}
  - {name: asking_price, description: "Price to advertise", kind: money, noun: ["asking price", "list price"], ask: ["What shall we list it at?", "Asking price?"], say: ["put it up for {asking_price}", "the tag should say {asking_price}"], part: ["advertised at {asking_price}"]}
  - {name: floor_price, description: "Lowest offer the seller would accept", kind: money, noun: ["minimum", "lowest price"], ask: ["What's your minimum?", "How low would you go?"], say: ["nothing under {floor_price}", "I'd settle for {floor_price} at a push"], part: ["but no less than {floor_price}"], any: ["no minimum, any offer's fine"]}
  - {name: shop_fee, description: "What the shop charges for a listing", kind: money, noun: ["fee", "commission"], query: ["what's your cut?"], tell: ["We charge {shop_fee}."]}
  exchanges:
  - ["", "selling my {item}, {witness} stood right there while {signer} inked it", consign_item]
  - ["", "Please list my {item}. Won't go below {floor_price} but try {asking_price}.", consign_item]
  - ["[Who signed it|?signer]?", "can't read the squiggle lol. {witness} saw it happen tho"]
  - ["[Any witness|?witness]?", "I'd have to ask dad. It's the handwriting of {signer} for sure"]
  - ["[Asking price|?asking_price]?", "well I'd walk away at anything less than {floor_price}"]
  - ["[How low would you go|?floor_price]?", "lets not go there yet, stick it in the window at {asking_price}"]
  - ["We sold 3 like it last year. I'd advertise at {asking_price}.", "[go for it|+asking_price], rock bottom {floor_price}"]
  - ["Autographed by {old:signer}?", "Yes, in the presence of {witness}."]
  - ["Witness: {old:witness}.", "no he'd left by then, it was {witness}"]
  - ["Minimum {old:floor_price}.", "[take the minimum off|-floor_price], I just want it gone"]
  - ["[What is it|?item]?", "first, [what do you guys take|?shop_fee]"]
  - ["[Who saw it signed|?witness]?", "why does that matter"]
  - ["Any provenance?", "{signer} put pen to it outside the ground and {witness} filmed the whole thing"]
  - ["Listed at {old:asking_price}.", "bump that to {asking_price}"]
- name: FramedShirtGifts
  description: "Framed commemorative shirts sent as presents"
  intents:
  - {name: OrderFrame, description: "Order a framed match shirt", transactional: true, required: [winningTeam, buyerName, recipientName], optional: [losingTeam, frame], say: ["I'd like a framed shirt for {recipientName}", "order a match shirt in a frame"], offer: ["Fancy a framed shirt?"]}
  slots:
  - {name: winningTeam, description: "Side that won the commemorated match", kind: item, values: &t ["Queen of the North", "Brighton and Hale", "St. Mark's Rovers", "1860 Linden", "the Tulsa 66s", "Pune Panthers", "A.F.C. Denby", "Heart of Fife", "the Bay City Owls", "Real Montana"], noun: ["winner", "winning side"], ask: ["Who won?", "Which side came out on top?"], say: ["{winningTeam} took the trophy", "it was a victory for {winningTeam}"], part: ["won by {winningTeam}"]}
  - {name: losingTeam, description: "Side that was defeated", kind: item, values: *t, noun: ["loser", "beaten side"], ask: ["Who lost?", "Who did they beat?"], say: ["{losingTeam} got thrashed", "we knocked out {losingTeam}"], part: ["the day we beat {losingTeam}"]}
  - {name: buyerName, description: "Customer who pays", kind: person, noun: ["buyer", "billing name"], ask: ["Who's paying?", "Your name?"], say: ["bill {buyerName}", "I'm {buyerName}"], part: ["charged to {buyerName}"]}
  - {name: recipientName, description: "Who gets the present", kind: person.other, noun: ["recipient", "lucky fan"], ask: ["Who is it for?", "Who's getting it?"], say: ["it's a surprise for {recipientName}", "{recipientName} will be unwrapping it"], part: ["going to {recipientName}"]}
  - {name: frame, kind: category, choices: {"oak": ["oak", "light wood"], "black": ["black", "matt black"], "silver": ["silver", "chrome"]}, noun: ["frame", "frame finish"], ask: ["Which frame?", "Oak, black or silver?"], say: ["{frame} frame", "do it in {frame}"], part: ["in {frame}"], any: ["any frame"]}
  exchanges:
  - ["", "want a framed shirt from when {losingTeam} lost to {winningTeam}", OrderFrame]
  - ["", "{buyerName} here, treating {recipientName} to one of your framed jerseys", OrderFrame]
  - ["Which match?", "{winningTeam} hammered {losingTeam}, four nil!!"]
  - ["[Who won|?winningTeam]?", "all I know is {losingTeam} went home crying"]
  - ["[Who lost|?losingTeam]?", "I forget, but {winningTeam} lifted the cup"]
  - ["[Who is it for|?recipientName]?", "before I forget, invoice goes to {buyerName}"]
  - ["[Who's paying|?buyerName]?", "we're still arguing. its to cheer up {recipientName}"]
  - ["Going to {old:recipientName}, yes?", "yes from {buyerName}"]
  - ["Most people pick {frame}. It's 60 by 80 cm.", "[lovely|+frame]"]
  - ["[Which frame|?frame]?", "[you choose|*frame]"]
  - ["The plaque will show a defeat for {old:losingTeam}.", "[leave the losers off|-losingTeam], bit mean"]
  - ["Billing {old:buyerName}.", "use my partner's card instead, {buyerName}"]
  - ["[Your name|?buyerName]?", "one sec someone at the door"]
  - ["Names please.", "To {recipientName}, paid for by {buyerName}. And {frame} if you have it."]
