- service: Prints
  description: Order prints of uploaded photos
  slots:
    album: Name of the uploaded album to print from
    printSize:
      description: Print size in inches
      values: [6x4, 7x5, 10x8, 12x12]
    finish: {description: Paper finish, values: [gloss, matte, lustre]}
    copies: {description: Copies of each photo, type: int}
    border: {description: White border, type: bool}
    shipTo: Delivery address
    promo: Discount code
    orderId: ID of an order already placed
    total: Order total
    eta: Expected delivery day
  intents:
    orderPrints:
      description: Order photo prints
      required: [album, printSize, finish, copies, shipTo]
      optional: [border, promo]
      results: [total, eta]
    trackOrder:
      description: Where is my order
      required: [orderId]
      results: [eta]
- service: PhotoBooks
  description: Make a bound photo book from an album
  slots:
    sourceAlbum: Album the photos come from
    cover: {description: Cover type, values: [hardback, softback, linen]}
    title: Text printed on the front cover
    pages: {description: Page count, type: int}
    qty: {description: How many books, type: int}
    deliveryAddress: Where to send the books
    giftWrap: {type: bool}
    bookPrice: Price per book
  intents:
    orderBook:
      description: Order a photo book
      required: [sourceAlbum, cover, qty, deliveryAddress]
      optional: [title, pages, giftWrap]
      results: [bookPrice]
