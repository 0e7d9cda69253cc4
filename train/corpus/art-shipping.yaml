business: art shipping
services:
- name: FineArtTransit
  description: "Specialist door to door transport of paintings and sculpture"
  intents:
  - {name: ship_artwork, description: "Move a work between two cities", transactional: true, required: [work_title, origin, destination, collect_on], optional: [deliver_by, artist, consignee, climate], say: ["I need a painting moved", "ship {work_title} to {destination}", "we have a sculpture that has to leave {origin}", "I've sold a canvas and the buyer's in {destination}", "arrange transport for a loan to another gallery", "can your handlers collect a work {collect_on}"], offer: ["Shall I arrange the shipment?"]}
  slots:
  - {name: work_title, description: "Title of the piece", kind: item, values: &w [Harbour at Dusk, Untitled No. 7, Woman with Pears, Blue Interior, Portrait of Agnes, Winter in Lisbon, Standing Figure II, Three Crows, The Long Field, Salt and Iron, Sunday Bathers, Red Fold], noun: ["title", "work"], ask: ["What's the title?", "Which piece is it?", "What are we carrying?"], say: ["it's called {work_title}", "the piece is {work_title}", "an oil, {work_title}", "the label reads {work_title}"], part: ["titled {work_title}", "for {work_title}"]}
  - {name: artist, description: "Who made it", kind: person.other, noun: ["artist", "maker"], ask: ["Who's it by?", "Who is the artist?", "Whose signature is on it?"], say: ["{artist} painted it", "it's an early {artist}", "signed {artist}", "the sculptor is {artist}"], part: ["by {artist}", "attributed to {artist}"]}
  - {name: consignee, description: "Who receives it", kind: person.other, noun: ["recipient", "consignee"], ask: ["Who's receiving it?", "Who signs on arrival?", "Who is the new owner?"], say: ["{consignee} bought it", "hand it to {consignee}", "the registrar {consignee} will sign", "it's going to {consignee}"], part: ["for the attention of {consignee}", "to be received by {consignee}"]}
  - {name: origin, description: "City it leaves", kind: city.origin, noun: ["origin", "collection city"], ask: ["Where is it now?", "Where do we collect?", "Which city does it leave from?"], say: ["it's hanging in {origin} at present", "the studio's in {origin}", "it ships out of {origin}", "the seller has it in {origin}"], part: ["from {origin}", "currently in {origin}"]}
  - {name: destination, description: "City it goes to", kind: city.destination, noun: ["destination", "delivery city"], ask: ["Where's it going?", "Where will it hang next?", "Which city do we deliver to?"], say: ["its new home is {destination}", "it's wanted in {destination}", "the next show is in {destination}", "it has to reach {destination}"], part: ["to {destination}", "bound for {destination}"]}
  - {name: collect_on, description: "Pickup date", kind: date.start, noun: ["collection date", "release date"], ask: ["When can we collect?", "When does it come off the wall?", "When is it released?"], say: ["it comes off the wall {collect_on}", "you can have it {collect_on}", "send the handlers {collect_on}", "it's released {collect_on}"], part: ["leaving {collect_on}", "collected {collect_on}"]}
  - {name: deliver_by, description: "Deadline for arrival", kind: date.end, noun: ["deadline", "delivery date"], ask: ["When must it arrive?", "Is there a deadline?", "When do they need it?"], say: ["it must be there {deliver_by}", "they hang {deliver_by} so by then", "no later than {deliver_by}", "in their hands {deliver_by}"], part: ["arriving by {deliver_by}", "due {deliver_by}"], any: ["it can arrive whenever"]}
  - {name: climate, description: "Temperature and humidity controlled vehicle", kind: boolean, noun: ["climate control", "conditioned truck"], ask: ["Does it need climate control?", "Is it sensitive to damp or heat?", "Conditioned truck?"], yes: ["it's on a wood panel that warps", "the lender insists on steady humidity", "climate controlled please", "it's wax so it can't get warm"], no: ["it's bronze, nothing bothers it", "an ordinary truck will do", "no climate control", "it's lived in a garden for years, skip the conditioning"], part: ["[at constant temperature|climate=True]", "[in a standard van|climate=False]"], any: ["conditioned or not, whichever truck's going"], query: ["are your trucks climate controlled?"]}
  exchanges:
  - ["", "Please ship {work_title} by {artist} to {consignee} in {destination}. It's in {origin}, available {collect_on}, needed {deliver_by}.", ship_artwork]
  - ["", "how do i get a big canvas to {destination}? can you do it", ship_artwork]
  - ["", "My late aunt's picture is stuck in {origin} and I'd like it fetched", ship_artwork]
  - ["[Which piece is it|?work_title]?", "{artist}'s {work_title}"]
  - ["[Who's it by|?artist]?", "{artist}. {consignee} is just the buyer"]
  - ["[Where is it now|?origin]?", "it was painted in {old:origin} but these days it's in {origin}"]
  - ["[Where do we collect|?origin]?", "the dealer hasn't told me. delivery is {destination} though"]
  - ["{old:work_title}, {old:origin} to {old:destination}, for {old:consignee}.", "they want it at their other house, in {destination}"]
  - ["Collecting {old:collect_on} for delivery {old:deliver_by}.", "show's been extended, you can't take it until {collect_on}"]
  - ["Our shared truck would get it there {deliver_by}.", "[they can live with that|+deliver_by]"]
  - ["[Is there a deadline|?deliver_by]?", "[none at all|*deliver_by] but [it mustn't get damp|climate=True]"]
  - ["Anything else?", "[is the van air conditioned|?climate]? I'll ask the conservator whether it matters"]
  - ["[Who signs on arrival|?consignee]?", "good question. it's a hideous thing really, I'm glad to see it go"]
  - ["Artist {old:artist}, recipient {old:consignee}.", "no it's {consignee} who's receiving"]
- name: art_vaults
  description: "Secure storage for artworks"
  intents:
  - {name: findVault, description: "Find a store in a city", transactional: false, required: [city], optional: [bonded], offers: [facility, monthly], say: ["I need somewhere safe to keep a painting", "art storage in {city}?", "we've run out of wall space", "where can a collection sit while we renovate", "find me a vault near {city}", "the picture needs to be put away for a while"], offer: ["Shall I look for storage?"]}
  - {name: depositWork, description: "Place a work in store", transactional: true, required: [facility, piece, inDate, months], optional: [nCrates], say: ["book the storage", "put {piece} into {facility}", "store it for {months} months", "I'd like to deposit a work {inDate}", "reserve rack space at {facility}", "lock {piece} away for me"], offer: ["Would you like to reserve space there?"]}
  slots:
  - {name: city, description: "where to store", kind: city, noun: ["city", "location"], ask: ["In which city?", "Where should it be kept?", "Where's convenient?"], say: ["keep it in {city}", "{city} is handiest", "somewhere around {city}", "I'd want to visit it so {city}"], part: ["in {city}", "close to {city}"]}
  - {name: bonded, description: "Customs bonded warehouse", kind: boolean, noun: ["bonded status", "customs bond"], ask: ["Does it need to be bonded?", "Is import duty still unpaid?", "Should it stay under customs control?"], yes: ["it hasn't cleared customs", "bonded please", "I want to defer the import tax", "it has to be a freeport"], no: ["duty's all paid", "not bonded", "it's never left the country so no bond", "an ordinary domestic store"], part: ["[under bond|bonded=True]", "[outside customs bond|bonded=False]"], any: ["bonded or not is immaterial"], query: ["is it a bonded warehouse?"]}
  - {name: facility, description: "Name of the store", kind: venue, values: [Ironside Vaults, The Depository, Argent Store, Keystone Fine Art, Old Mint Storage, Halcyon Racks, Granite Hall, Unit Zero, Palladium Keep, Canal Wharf Secure, Citadel East, Stillroom], noun: ["facility", "store"], ask: ["Which facility?", "Which store do you prefer?", "Who should hold it?"], say: ["use {facility}", "{facility} has the rest of my things so there", "lodge it with {facility}", "I prefer {facility}"], part: ["at {facility}", "with {facility}"], tell: ["How about {facility}?", "{facility} has rack space."]}
  - {name: piece, description: "title", kind: item, values: *w, noun: ["title", "artwork"], ask: ["Which work?", "What's going into store?", "Title for the inventory?"], say: ["it's {piece}", "we're storing {piece}", "list it as {piece}", "the big one, {piece}"], part: ["for {piece}", "to hold {piece}"]}
  - {name: inDate, description: "intake date", kind: date.start, noun: ["intake date", "start date"], ask: ["When does it come in?", "From when?", "When should they expect it?"], say: ["it comes in {inDate}", "expect it {inDate}", "from {inDate} onward", "I'll bring it {inDate}"], part: ["from {inDate}", "arriving {inDate}"]}
  - {name: months, description: "term", kind: count, range: [1, 12], noun: ["number of months", "term"], ask: ["For how many months?", "How long will it stay?", "What term?"], say: ["{months} months", "[half a year|months=6]", "[a full year|months=12]", "[one quarter|months=3]"], part: ["for {months} months", "on a {months} month term"]}
  - {name: nCrates, description: "crates it is packed in", kind: count, range: [1, 6], noun: ["number of crates", "crate count"], ask: ["How many crates?", "How many cases does it fill?", "Is it in several pieces?"], say: ["{nCrates} crates", "it packs into {nCrates} cases", "[a single case|nCrates=1]", "it comes apart into {nCrates} boxes"], part: ["in {nCrates} crates", "packed as {nCrates} cases"]}
  - {name: monthly, description: "rent", kind: money, noun: ["monthly rent", "price"], query: ["how much a month?", "what's the rent"], tell: ["It's {monthly} a month."]}
  exchanges:
  - ["", "bought something in {old:city}, want it stored in {city}. [tax not paid yet|bonded=True]", findVault]
  - ["", "{piece}, {nCrates} crates, into {facility} {inDate} for {months} months please", depositWork]
  - ["How about {facility}? {monthly} a month.", "[very well|+facility], reserve it for {months} months", depositWork]
  - ["{facility} has a private viewing room.", "[bonded, is it|?bonded]?"]
  - ["There is {facility}.", "didn't they have a flood?"]
  - ["[What's going into store|?piece]?", "[the one you're shipping|^piece]"]
  - ["[Which facility|?facility]?", "{piece} should go to {facility}"]
  - ["[How long will it stay|?months]?", "{months}, and it's {nCrates} crates"]
  - ["{old:nCrates} crates for {old:months} months at {old:facility}.", "I miscounted the cases, there are {nCrates}"]
  - ["There's a discount if you take {months} months.", "[might as well|+months]"]
  - ["[Does it need to be bonded|?bonded]?", "[either is acceptable|*bonded]"]
  - ["[From when|?inDate]?", "builders start {old:inDate}, so let's bring it in {inDate}"]
  - ["The rent is {monthly}.", "more than the painting's worth, I suspect"]
  - ["Searching in {old:city}.", "{city} rather. and [what sort of rent|?monthly]?"]
links:
- "FineArtTransit.work_title -> art_vaults.piece"
- "art_vaults.piece -> FineArtTransit.work_title"
- "FineArtTransit.destination -> art_vaults.city"
- "FineArtTransit.deliver_by -> art_vaults.inDate"
