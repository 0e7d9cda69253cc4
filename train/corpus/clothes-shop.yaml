business: online clothes shop and returns
services:
- name: "WardrobeShop"
  description: "Online clothing catalogue and checkout"
  intents:
  - name: "FindClothes"
    description: "Search the catalogue"
    transactional: false
    required: ["garment"]
    optional: ["colour", "max_price"]
    offers: ["style_name", "fabric"]
    say: ["I'm after a {garment}", "show me a {garment} in {colour} under {max_price}", "need something new to wear", "just browsing for clothes"]
  - name: "Purchase"
    description: "Order an item"
    transactional: true
    required: ["style_name", "size"]
    optional: ["colour", "ship_to"]
    say: ["I'll buy it", "order the {style_name} in {size}", "get me that in {colour}", "checkout please"]
    offer: ["Would you like to order it?"]
  slots:
  - name: "garment"
    description: "Type of clothing"
    kind: "category"
    choices: {"knitwear": ["jumper", "sweater", "cardigan"], "outerwear": ["coat", "jacket", "parka"], "dresses": ["dress", "frock"], "trousers": ["pair of trousers", "pair of pants"], "tops": ["shirt", "blouse"]}
    noun: ["type of clothing", "category"]
    ask: ["What are you shopping for?", "What sort of item?"]
    say: ["a {garment}", "I need a new {garment}", "looking for a nice {garment}"]
    part: ["maybe a {garment}"]
  - name: "colour"
    description: "Colourway"
    kind: "text"
    values: ["navy", "forest green", "burgundy", "oatmeal", "black", "dusty pink", "rust", "charcoal", "off-white"]
    noun: ["colour", "shade"]
    ask: ["Which colour?", "Any shade in mind?"]
    say: ["{colour} please", "I look good in {colour}", "do it in {colour}"]
    part: ["in {colour}"]
    any: ["any color is fine"]
  - name: "max_price"
    description: "Upper price limit"
    kind: "money"
    noun: ["price limit", "budget"]
    ask: ["What's your limit?", "Up to how much?"]
    say: ["{max_price} tops", "can't go over {max_price}", "cheaper than {max_price}"]
    part: ["under {max_price}"]
    any: ["price doesn't matter"]
  - name: "style_name"
    description: "Product title"
    kind: "item"
    values: ["Harbour Classic", "Juno Relaxed", "Everyday Edit", "Marlowe", "Fjord Heavyweight", "Sunday Best", "Ada Cropped", "Weekender 2.0"]
    noun: ["style", "product"]
    ask: ["Which style?", "Which one would you like?"]
    say: ["the {style_name}", "I love the {style_name}", "I saw the {style_name} on insta, that one"]
    part: ["the {style_name} one"]
    tell: ["The {style_name} is popular.", "Take a look at the {style_name}."]
  - name: "size"
    kind: "category"
    choices: {"XS": ["extra small", "XS"], "S": ["small", "size S"], "M": ["medium", "size M"], "L": ["large", "size L"], "XL": ["extra large", "XL"]}
    noun: ["size", "fit"]
    ask: ["What size?", "Which size do you take?"]
    say: ["I'm usually {size}", "{size} fits me", "go with {size}"]
    part: ["in {size}"]
  - name: "ship_to"
    description: "Shipping address"
    kind: "address"
    noun: ["shipping address", "address"]
    ask: ["Where to?", "Where should we ship it?"]
    say: ["ship to {ship_to}", "send it to work, {ship_to}", "I live at {ship_to}"]
    part: ["shipped to {ship_to}"]
  - name: "fabric"
    description: "Material"
    kind: "text"
    values: ["merino wool", "organic cotton", "a linen blend", "recycled polyester"]
    noun: ["fabric", "material"]
    query: ["what's it made of?", "what material is that"]
    tell: ["It's made of {fabric}."]
  exchanges:
  - ["", "interview on the 9th!! need a {garment}, {colour} or {also:colour}, {max_price} max", "FindClothes"]
  - ["The {style_name} is back in stock. The model is 5'9\" and wears a small.", "[want it|+style_name]. order me {size}", "Purchase"]
  - ["[Which colour?|?colour]", "anything except {not:colour}, washes me out"]
  - ["That's {old:size}.", "reviews say the sizing is weird so {size} instead"]
  - ["[What size?|?size]", "does it shrink? [whats it made of|?fabric]"]
  - ["Only 2 items under {old:max_price}.", "meh. [take the price cap off|-max_price]"]
- name: "returns_desk"
  description: "Send back or exchange clothes bought online."
  intents:
  - name: "start_return"
    description: "Create a return for refund."
    transactional: true
    required: ["order_ref", "items", "reason"]
    optional: ["refund_to", "tags_removed"]
    say: ["I want to send something back", "returning the {items} from order {order_ref}", "refund please, {reason}", "how do I return the {items}"]
    offer: ["Shall I start a return?"]
  - name: "exchange_size"
    description: "Swap an item for another size."
    transactional: true
    required: ["order_ref", "size_received", "size_wanted"]
    say: ["can I swap for a different size", "exchange {size_received} for {size_wanted}", "order {order_ref} needs changing to {size_wanted}", "I'd like an exchange"]
    offer: ["Would an exchange help?"]
  slots:
  - name: "order_ref"
    description: "Order reference from the confirmation email."
    kind: "code"
    noun: ["order number", "order reference"]
    ask: ["What's the order number?", "Which order?"]
    say: ["order {order_ref}", "email says {order_ref}", "ref is {order_ref}"]
    part: ["from order {order_ref}"]
  - name: "items"
    description: "The things being returned."
    kind: "item"
    list: true
    values: ["striped scarf", "blue jeans", "linen shirt", "ankle boots", "pleated skirt", "hoodie", "leather belt", "pyjama set"]
    noun: ["items", "things going back"]
    ask: ["What are you returning?", "Which items?"]
    say: ["the {items}", "both the {items} and the {also:items}", "only the {items} can go back"]
    part: ["namely the {items}"]
  - name: "reason"
    description: "Why they are going back."
    kind: "text"
    values: ["seam came apart", "looks nothing like the photo", "too itchy", "arrived too late", "changed my mind", "zip is stuck", "see-through", "ordered twice by mistake"]
    noun: ["reason", "problem"]
    ask: ["What's the reason?", "Why is it going back?"]
    say: ["reason: {reason}", "honestly, {reason}", "just put {reason}"]
    part: ["because {reason}"]
  - name: "refund_to"
    description: "How the money is returned."
    kind: "category"
    choices: {"original": ["my card", "the way I paid"], "credit": ["store credit", "my shop account"], "gift_card": ["a gift card", "an e-voucher"]}
    noun: ["refund method", "refund"]
    ask: ["How would you like the refund?", "Card, credit or gift card?"]
    say: ["refund to {refund_to}", "{refund_to} is fine", "put it on {refund_to}"]
    part: ["refunded to {refund_to}"]
    any: ["whichever refund is quickest"]
  - name: "tags_removed"
    description: "The tags are no longer attached."
    kind: "boolean"
    noun: ["tags", "labels"]
    ask: ["Have the tags been removed?", "Did you cut the labels off?"]
    yes: ["I cut the tags off", "labels are gone sorry", "no tags on it now"]
    no: ["tags are still on", "never took the labels off", "all tags intact"]
    part: ["[tags still on|tags_removed=False]"]
  - name: "size_received"
    description: "The size that was delivered."
    kind: "measure"
    values: ["a 10", "a 14", "medium", "XL", "32 waist", "a UK 8", "small", "36 long"]
    noun: ["size received", "current size"]
    ask: ["What size did you get?", "Which size do you have?"]
    say: ["you sent {size_received}", "I've got {size_received} here", "what came was {size_received}"]
    part: ["instead of {size_received}"]
  - name: "size_wanted"
    description: "The size to send instead."
    kind: "measure"
    values: ["a 12", "a 16", "large", "XXL", "34 waist", "a UK 6", "extra small", "30 regular"]
    noun: ["new size", "size needed"]
    ask: ["What size do you need?", "Which size shall we send?"]
    say: ["I need {size_wanted}", "send {size_wanted}", "{size_wanted} should fit"]
    part: ["for {size_wanted}"]
  - name: "return_window"
    kind: "duration"
    values: ["28 days", "thirty days", "two weeks"]
    noun: ["return window", "deadline"]
    query: ["how long have I got to send it back?", "what's the returns window"]
    tell: ["You have {return_window}."]
  exchanges:
  - ["", "hi so {order_ref}, keeping the {old:items} but the {items} can go back, {reason}. [tags all on|tags_removed=False]", "start_return"]
  - ["", "need {size_wanted} but got {size_received}, swap pls", "exchange_size"]
  - ["If you take it as {refund_to} we add 10%.", "[oh go on then|+refund_to]"]
  - ["[How would you like the refund?|?refund_to]", "not {not:refund_to} thats for sure"]
  - ["[Why is it going back?|?reason]", "[makes me look like a traffic cone|reason] lol"]
  - ["[Order number?|?order_ref]", "it was around 3 weeks ago, about £60, let me look"]
- name: "alterations"
  description: "hemming and tailoring by post"
  intents:
  - name: "orderAlteration"
    description: "have a garment altered"
    transactional: true
    required: ["piece", "work", "by_how_much"]
    optional: ["needed_by", "return_address"]
    say: ["can you alter something for me", "I need my {piece} {work}", "get it {work} by {by_how_much}", "tailoring please, for {needed_by}"]
    offer: ["Would you like it tailored?"]
  slots:
  - name: "piece"
    description: "what to alter"
    kind: "item"
    values: ["suit trousers", "bridesmaid dress", "blazer", "chinos", "maxi skirt", "trench coat", "waistcoat", "jumpsuit"]
    noun: ["garment", "piece"]
    ask: ["Which garment?", "What are we altering?"]
    say: ["it's my {piece}", "the {piece} I just got", "my husband's {piece}"]
    part: ["on the {piece}"]
  - name: "work"
    description: "job"
    kind: "category"
    choices: {"shorten": ["taken up", "hemmed"], "lengthen": ["let down", "made longer"], "narrow": ["taken in", "made tighter"], "widen": ["let out", "loosened"]}
    noun: ["alteration", "job"]
    ask: ["What needs doing?", "Which alteration?"]
    say: ["I want it {work}", "needs to be {work}", "have it {work}"]
    part: ["to be {work}"]
  - name: "by_how_much"
    kind: "measure"
    values: ["2 inches", "3cm", "half an inch", "an inch", "45 mm", "five centimetres", "1.5\"", "two fingers' width"]
    noun: ["amount", "measurement"]
    ask: ["By how much?", "What's the measurement?"]
    say: ["by {by_how_much}", "about {by_how_much}", "I pinned it, {by_how_much}"]
    part: ["by {by_how_much}"]
  - name: "needed_by"
    description: "deadline"
    kind: "date.end"
    noun: ["deadline", "due date"]
    ask: ["When do you need it back?", "Any deadline?"]
    say: ["I need it back {needed_by}", "must have it by {needed_by}", "deadline's {needed_by}"]
    part: ["back by {needed_by}"]
    any: ["no deadline"]
  - name: "return_address"
    description: "where it's posted back"
    kind: "address"
    noun: ["return address", "address"]
    ask: ["Where do we send it back?", "Your address?"]
    say: ["post it back to {return_address}", "return to {return_address}", "I'm at {return_address}"]
    part: ["back to {return_address}"]
  - name: "charge"
    kind: "money"
    noun: ["charge", "cost"]
    query: ["what'll that cost", "how much for the work?"]
    tell: ["That's {charge}."]
  exchanges:
  - ["", "im 5ft2 so the {piece} needs to be {work} {by_how_much}, by {needed_by} if you can", "orderAlteration"]
  - ["[Where do we send it back?|?return_address]", "[where my order's going|^return_address]"]
  - ["By {old:by_how_much}.", "tried it with shoes on, {by_how_much}"]
  - ["[Any deadline?|?needed_by]", "party's {old:needed_by} but I'd want it by {needed_by}"]
  - ["We could return it {needed_by}.", "[perfect|+needed_by] 👌"]
  - ["[By how much?|?by_how_much]", "cant find the tape measure"]
links:
- "WardrobeShop.ship_to -> alterations.return_address"
- "alterations.return_address -> WardrobeShop.ship_to"
