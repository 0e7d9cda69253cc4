# A count and a pack size in one phrase: each number in its own slot.
- schema: wine
  opening: I'd like to order some wine
  s: How much would you like?
  cases:
  - {u: "six boxes of twelve", set: {boxes: six, pack_size: twelve}}
  - {u: "Twelve boxes of six", set: {boxes: Twelve, pack_size: six}}
  - {u: "3 cases of 6 please", set: {boxes: 3, pack_size: 6}}
  - {u: "Ten boxes with 12 bottles in each", set: {boxes: Ten, pack_size: 12}}
  - {u: "The 6 bottle boxes, and I'll take 20 of them", set: {boxes: 20, pack_size: 6}}
  - {u: "twelve to a box, four boxes", set: {boxes: four, pack_size: twelve}}
  - {u: "send 8 boxes, 3 bottles per box", set: {boxes: 8, pack_size: 3}}
  - {u: "Can we have two boxes of 24?", set: {boxes: two, pack_size: 24}}
- schema: freight
  opening: I want to book a shipment
  s: How big is the load?
  cases:
  - {u: "four pallets of sixty cartons", set: {pallets: four, cartons_per_pallet: sixty}}
  - {u: "2 pallets of 48", set: {pallets: 2, cartons_per_pallet: 48}}
  - {u: "There are 30 cartons on each of 5 pallets", set: {pallets: 5, cartons_per_pallet: 30}}
  - {u: "Six pallets, twenty cartons apiece", set: {pallets: Six, cartons_per_pallet: twenty}}
  - {u: "36 cartons per pallet and 10 pallets", set: {pallets: 10, cartons_per_pallet: 36}}
  - {u: "just one pallet with 18 cartons on it", set: {pallets: one, cartons_per_pallet: 18}}
  - {u: "It's 12 pallets, each holding 8 cartons", set: {pallets: 12, cartons_per_pallet: 8}}
- schema: riding
  opening: I'd like to buy some lessons in advance
  s: What would you like to buy?
  cases:
  - {u: "two blocks of ten", set: {blocks: two, block_size: ten}}
  - {u: "3 blocks of 5 lessons", set: {blocks: 3, block_size: 5}}
  - {u: "One block of six, please", set: {blocks: One, block_size: six}}
  - {u: "The 8 lesson block, 2 of those", set: {blocks: 2, block_size: 8}}
  - {u: "four blocks with twelve lessons in each", set: {blocks: four, block_size: twelve}}
  - {u: "ten lessons a block, and three blocks", set: {blocks: three, block_size: ten}}
