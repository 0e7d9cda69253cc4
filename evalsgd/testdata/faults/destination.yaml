# Slots "from" and "to", and only a destination is said: only "to" is set.
- schema: freight
  cases:
  - {u: "I need to get a shipment to Leeds", set: {to: Leeds}}
  - {u: "Can you deliver to Aberdeen?", set: {to: Aberdeen}}
  - {u: "I've got a load going to Milton Keynes", set: {to: Milton Keynes}}
  - {u: "quote for freight into southampton pls", set: {to: southampton}}
  - {u: "The destination is Carlisle", set: {to: Carlisle}}
  - {u: "We have a consignment bound for Hull", set: {to: Hull}}
  - {u: "This lot has to end up in Swansea", set: {to: Swansea}}
  - {s: "Where are we collecting from?", u: "Not sure yet, but it's going to Derby", set: {to: Derby}}
- schema: wine
  cases:
  - {u: "I need to move some stock to Bristol", set: {to: Bristol}}
  - {u: "Set up a transfer to the Croydon depot", set: {to: Croydon|Croydon depot|the Croydon depot}}
  - {u: "Can we get stock sent over to Glasgow?", set: {to: Glasgow}}
  - {u: "stock transfer into reading please", set: {to: reading}}
  - {u: "I'd like to shift some inventory up to Newcastle", set: {to: Newcastle}}
  - {u: "Please arrange a transfer, the receiving depot is Exeter", set: {to: Exeter}}
  - {s: "How can I help?", u: "There's stock that has to get to Park Royal", set: {to: Park Royal}}
- schema: riding
  cases:
  - {u: "I'd like to trek to Hawes", set: {to: Hawes}}
  - {u: "Is there a trek that finishes at Tarr Steps?", set: {to: Tarr Steps}}
  - {u: "We want to get to Malham on horseback", set: {to: Malham}}
  - {u: "book a trek ending in dulverton", set: {to: dulverton}}
  - {u: "Can we ride out as far as Widecombe?", set: {to: Widecombe}}
  - {u: "A one-way ride over to Grassington, please", set: {to: Grassington}}
  - {s: "What can I do for you?", u: "I fancy a trek heading for Princetown", set: {to: Princetown}}
