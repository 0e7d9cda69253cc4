prints-then-book:
- u: I'd like prints of my Cornwall 2026 album
  set: {album: Cornwall 2026}
- s: What size and finish?
  u: 6x4 in gloss
  set: {printSize: 6x4, finish: gloss}
- s: How many copies of each?
  u: Two
  set: {copies: Two}
- s: Where shall we send them?
  u: 73 Alma Road, Norwich
  set: {shipTo: "73 Alma Road, Norwich"}
- s: Your prints are ordered.
  u: Could I get those photos as a hardback book too?
  set: {cover: hardback}
  carry: {sourceAlbum: album, deliveryAddress: shipTo}
  nocarry: [qty]
- s: How many books?
  u: One is enough
  set: {qty: One}
- s: Would you like a title on the cover?
  u: Put Summer by the Sea
  set: {title: Summer by the Sea}

tracking:
- u: my photos still havent turned up
- s: I'm sorry. What's the order ID?
  u: PX-7731904
  set: {orderId: PX-7731904}
- s: That order was posted yesterday.
  u: so when will it get here
- s: It should arrive on Thursday.
  u: and what about PX-7732011
  set: {orderId: PX-7732011}
- s: That one is still being printed.
  u: ugh ok

wedding:
- u: Three linen photo books from the album Wedding Day please, 60 pages each
  set: {qty: Three, cover: linen, sourceAlbum: Wedding Day, pages: 60}
- s: What should the cover say?
  u: Amara & José
  set: {title: Amara & José}
- s: Would you like them gift wrapped?
  u: Oh yes, two are for our parents
  set: {giftWrap: true}
- s: And the delivery address?
  u: 5 Linden Gardens
  set: {deliveryAddress: 5 Linden Gardens}
- s: The books are ordered.
  u: I'd also like 10x8 prints of the same album
  set: {printSize: 10x8}
  carry: {album: sourceAlbum, shipTo: deliveryAddress}
  nocarry: [copies]
- s: Which finish?
  u: What would you recommend?
- s: Lustre is the usual choice for weddings. Shall I use that?
  u: Sure, and 1 copy of each
  set: {finish: lustre, copies: 1}

discount:
- u: Print Baby Noah at 7x5, matte, 4 copies, no border, to 12 Dove Street. I have the code SPRING20
  set: {album: Baby Noah, printSize: 7x5, finish: matte, copies: 4, border: false, shipTo: 12 Dove Street, promo: SPRING20}
- s: That code has expired, I'm afraid.
  u: Try WELCOME10
  set: {promo: WELCOME10}
- s: That's only for new customers.
  u: Oh forget the code then
  clear: [promo]
- s: 4 copies at 7x5 in matte, to 12 Dove Street. Place the order?
  u: How much is it without?
- s: £18.40.
  u: That's OK, place it
- s: Ordered.
  u: Thank you

book-for-gran:
- u: can i get 12x12 prints from my Graduation album sent to 9 Elm Court
  set: {printSize: 12x12, album: Graduation, shipTo: 9 Elm Court}
- s: Gloss, matte or lustre?
  u: anything but gloss
- s: Matte, then?
  u: yeah thats fine
  set: {finish: matte}
- s: How many of each?
  u: "1"
  set: {copies: 1}
- s: Done, they're ordered.
  u: and make a book of it for my gran, posted straight to her at 2 Abbey Close
  set: {deliveryAddress: 2 Abbey Close}
  carry: {sourceAlbum: album}
  nocarry: [deliveryAddress]
- s: Which cover would she like?
  u: softback, and gift wrap it
  set: {cover: softback, giftWrap: true}
- s: How many books?
  u: just 1 for her
  set: {qty: 1}

club:
- u: Good afternoon. I want to order some photographs for our cricket club.
- s: Certainly. Which album are they in?
  u: It is called Team Photos
  set: {album: Team Photos}
- s: What size?
  u: Ten by eight, and I shall need 22 copies
  set: {printSize: 10x8, copies: 22}
- s: With a white border?
  u: Yes, I think that looks smarter
  set: {border: true}
- s: And the finish?
  u: Glossy
  set: {finish: gloss}
- s: Where should they go?
  u: The Pavilion, Green Lane
  set: {shipTo: "The Pavilion, Green Lane"}
- s: 22 gloss prints at 10x8 with a border. Shall I order them?
  u: Better make it 24, I forgot the umpires
  set: {copies: 24}
- s: 24 copies. Shall I order?
  u: Kindly do

book-only:
- u: how much are your photo books
- s: From £19, depending on the cover and the number of pages.
  u: hardback with 40 pages
  set: {cover: hardback, pages: 40}
- s: That's £34 a book. Which album?
  u: Iceland
  set: {sourceAlbum: Iceland}
- s: Any title for the front?
  u: will it come before christmas?
- s: Yes, if you order this week. Any title?
  u: Fire and Ice ❄️
  set: {title: Fire and Ice|Fire and Ice ❄️}
- s: Gift wrap?
  u: no need
  set: {giftWrap: false}
- s: How many, and where to?
  u: 2 to 48 Ropewalk
  set: {qty: 2, deliveryAddress: 48 Ropewalk}

wrong-album:
- u: Order 6x4s of Holiday please
  set: {printSize: 6x4, album: Holiday}
- s: You have two albums like that, Holiday Spain and Holiday Wales. Which one?
  u: The second
  set: {album: Holiday Wales}
- s: Which finish would you like?
  u: No preference
  set: {finish: dontcare}
- s: How many copies?
  u: Hold on, I haven't finished uploading. I'll come back
- s: No problem, I'll be here.
  u: Thanks anyway
