business: appliance repair
services:
- name: white_goods_engineer
  description: "Home visits to mend kitchen and laundry appliances"
  intents:
  - {name: book_engineer, description: "Get an engineer out", transactional: true, required: [appliance, symptoms, visit_day, zip], optional: [make, under_warranty, cell], say: ["my {appliance} is broken, can someone come", "need a repair guy {visit_day}", "I'd like an engineer to look at an appliance"], offer: ["Shall I book an engineer?"]}
  - {name: chase_repair, description: "Check progress on an existing repair", transactional: false, required: [ticket], say: ["what's happening with my repair", "any news on {ticket}?"], offer: ["Want me to check on the repair?"]}
  slots:
  - {name: appliance, description: "Which machine is faulty?", kind: category, choices: {"washer": ["washing machine", "washer"], "dryer": ["tumble dryer", "dryer"], "dishwasher": ["dishwasher"], "fridge": ["fridge freezer", "refrigerator"], "oven": ["oven", "cooker"]}, noun: ["appliance", "machine"], ask: ["Which appliance?", "What's broken?"], say: ["it's the {appliance}", "our {appliance}"], part: ["for the {appliance}"]}
  - {name: make, description: "Who manufactured it?", kind: item, values: [Bosch, Hotpoint, Whirlpool, Miele, Beko, Samsung, Zanussi, Maytag, LG, Fisher & Paykel, Godrej, Smeg], noun: ["make", "brand"], ask: ["What make?", "Which brand is it?"], say: ["made by {make}", "badge says {make}"], part: ["made by {make}"]}
  - {name: symptoms, description: "What is it doing wrong? Several allowed.", kind: text, list: true, values: [tripping the fuse, making a grinding noise, leaking underneath, smelling of burning, beeping nonstop, not turning on, flashing all its lights, cutting out, shaking badly, not latching shut, running very hot], noun: ["symptoms", "fault description"], ask: ["What's it doing?", "Describe the fault?"], say: ["it's {symptoms}", "it's {symptoms} and {also:symptoms}"], part: ["as it's {symptoms}"]}
  - {name: visit_day, description: "When should the engineer call?", kind: date, noun: ["visit day", "appointment date"], ask: ["Which day?", "When's someone home?"], say: ["I can wait in {visit_day}", "send them {visit_day}"], part: ["{visit_day}"], any: ["any day, I'm retired"]}
  - {name: zip, description: "Postal code of the home", kind: postcode, noun: ["postcode", "zip code"], ask: ["Postcode?", "What's your zip?"], say: ["we're in {zip}", "postcode {zip}"], part: ["in {zip}"]}
  - {name: under_warranty, description: "Is it still covered?", kind: boolean, noun: ["warranty", "warranty status"], ask: ["Is it under warranty?", "Still covered?"], yes: ["it's still under warranty", "guarantee is still valid"], no: ["the warranty ran out", "it isn't covered"], part: ["[under warranty|under_warranty=True]"]}
  - {name: cell, kind: phone, noun: ["cell number", "mobile"], ask: ["Cell number?", "A mobile for the engineer?"], say: ["text {cell}", "my cell is {cell}"], part: ["call {cell}"]}
  - {name: ticket, description: "Number of a repair already logged", kind: code, noun: ["ticket number", "repair reference"], ask: ["Ticket number?", "Got the reference?"], say: ["ticket {ticket}", "the reference was {ticket}"], part: ["on ticket {ticket}"]}
  exchanges:
  - ["", "ok so with 3 kids and 12 people coming for lunch on the 20th naturally the {appliance} has started {symptoms}. its a {make}, paid 480 for it, [warranty ended last month of course|under_warranty=False]. can anyone come to {zip} {visit_day}", book_engineer]
  - ["", "engineer pls. {make} {appliance}, {symptoms}, {zip}, {visit_day}, {cell}", book_engineer]
  - ["[What's it doing?|?symptoms]", "It was fine until about 9 last night, then it began {symptoms} and this morning it's {also:symptoms} as well. My son-in-law Neil watched 2 videos and made it worse. It's a {make}, and [we do still have the guarantee|under_warranty=True]."]
  - ["[Postcode?|?zip]", "{zip}, flat 6, buzzer's dead so he'll have to ring {cell}. I do nights 10 till 6 so I'm knackered most of the week but {visit_day} is my day off"]
  - ["[Which appliance?|?appliance]", "the {old:appliance}, sorry no, brain's gone, the {appliance}"]
  - ["He'll text {old:cell} when he's 30 minutes away.", "I gave you a digit wrong. {cell}"]
  - ["Right, a {old:make} unit, visit {old:visit_day}.", "pulled it out and it's actually {make}. also swap to {visit_day}"]
  - ["Our diagnostic fee is $89, waived if you go ahead, and slots run 8-12 or 12-5. Priya covers your area and has room {visit_day}. Would that work?", "[yeah that works|+visit_day]. forgot to say it's also {symptoms}"]
  - ["Earliest is {visit_day}, sorry, we're 2 engineers down with flu.", "that's useless to me"]
  - ["I have the make as {old:make}.", "I was guessing tbh, [leave the brand blank|-make]"]
  - ["", "THIRD time asking. engineer came on the 4th, said 48 hours, nothing since. {ticket}. where are we with it", chase_repair]
  - ["[Is it under warranty?|?under_warranty]", "[yes|under_warranty=True] and my number's {cell}"]
  - ["[Which day?|?visit_day]", "anything but {not:visit_day}"]
  - ["Part's ordered. Anything else?", "I won't manage fitting it, send an engineer [the day it arrives|^visit_day]", book_engineer]
- name: SparesCounter
  description: "Look up and buy appliance spare parts"
  intents:
  - {name: findPart, description: "Search stock for a spare", transactional: false, required: [partType, modelNo], optional: [genuineOnly], offers: [sku, unitPrice], say: ["do you stock spares", "looking for a {partType} for model {modelNo}"], offer: ["Shall I search our spares?"]}
  - {name: buyPart, description: "Order a spare", transactional: true, required: [sku, qty, receiptEmail], optional: [deliverOn], say: ["I want to order a part", "order {sku} for me"], offer: ["Want to order it?"]}
  slots:
  - {name: partType, description: "Sort of component", kind: item, values: [door seal, drain pump, drive belt, heating element, thermostat, cutlery basket, fan motor, control knob, lint filter, salad drawer, spray arm, hinge], noun: ["part", "component"], ask: ["Which part?", "What component do you need?"], say: ["I need the {partType}", "it's the {partType} that's gone"], part: ["for a {partType}"]}
  - {name: modelNo, description: "Model of the machine, from its rating plate", kind: code, values: [WAN28281GB, DW60M6050, WTG841B2, KDF-620, MVWC565, F4V509WSE, ZWF814, HSG 164, RT38K50, SUK92], noun: ["model number", "model"], ask: ["Model number?", "What's on the rating plate?"], say: ["model {modelNo}", "plate says {modelNo}"], part: ["to fit model {modelNo}"]}
  - {name: genuineOnly, description: "Manufacturer's own parts only", kind: boolean, noun: ["genuine parts filter", "OEM preference"], ask: ["Genuine only?", "Must it be an original part?"], yes: ["original parts only", "has to be genuine"], no: ["a copy is fine", "aftermarket's ok"], any: ["genuine or not, I don't mind"]}
  - {name: sku, description: "Our stock code for the part", kind: code, noun: ["stock code", "SKU"], ask: ["Which stock code?", "SKU?"], say: ["stock code {sku}", "SKU is {sku}"], part: ["stock code {sku}"], tell: ["We have stock code {sku}."]}
  - {name: qty, kind: count, range: [1, 6], noun: ["quantity", "amount"], ask: ["How many?", "Quantity?"], say: ["{qty} of them", "send {qty}"], part: ["quantity {qty}"]}
  - {name: receiptEmail, description: "Gets the receipt", kind: email, noun: ["email", "receipt address"], ask: ["Email for the receipt?", "Your email?"], say: ["receipt to {receiptEmail}", "I'm {receiptEmail}"], part: ["receipt to {receiptEmail}"]}
  - {name: deliverOn, description: "Named delivery day", kind: date, noun: ["delivery date", "delivery day"], ask: ["Deliver when?", "Any particular delivery day?"], say: ["get it here {deliverOn}", "deliver {deliverOn}"], part: ["delivered {deliverOn}"], any: ["any delivery day"]}
  - {name: unitPrice, description: "Price each", kind: money, noun: ["price"], query: ["how much is it?"], tell: ["It's {unitPrice}."]}
  exchanges:
  - ["", "Afternoon. I've kept this machine going since 2009 and don't intend to stop. Have you a {partType} for a {modelNo}? [Genuine only please|genuineOnly=True], the £7 one off eBay lasted all of 5 weeks.", findPart]
  - ["", "{partType} {modelNo} [aftermarket ok|genuineOnly=False] in stock?", findPart]
  - ["", "order: sku {sku}, x {qty}, {deliverOn}, {receiptEmail}", buyPart]
  - ["", "your guy Stan wrote stock code {sku} on the back of invoice 20417 and told me to order it myself. I manage 14 rentals so give me {qty}, need them {deliverOn}, receipt to {receiptEmail}", buyPart]
  - ["[Model number?|?modelNo]", "lying on the floor with a torch here. there's 240V, 50Hz, a serial starting 88, ah, model {modelNo}. it's the {partType} I'm after and [a pattern part will do|genuineOnly=False] as we move in March"]
  - ["Good news, {sku} fits that model and 30-odd others. It's {unitPrice}, and orders before 3pm go out the same day.", "[that's the one|+sku], I'll buy {qty}", buyPart]
  - ["Closest match is {sku} at {unitPrice}, there are only 4 left on the shelf.", "wait I told you the wrong thing, it's the {partType} and the model is {modelNo}"]
  - ["Receipt's going to {old:receiptEmail}.", "I'm locked out of that one, use {receiptEmail}"]
  - ["[How many?|?qty]", "{old:qty}. no, {qty}. final answer"]
  - ["Named-day delivery for {old:deliverOn} adds £6.95.", "oh then [scrap the delivery date|-deliverOn]"]
  - ["The courier can do {deliverOn}, and people generally take {qty} to get over the free postage line.", "[delivery day's fine|+deliverOn], but {qty} is what I need"]
  - ["[Deliver when?|?deliverOn]", "[same day as the engineer|^deliverOn]"]
  - ["[Genuine only?|?genuineOnly]", "[either|*genuineOnly], depends [how much it is|?unitPrice]"]
  - ["[Your email?|?receiptEmail]", "why do you need that, I don't want newsletters"]
