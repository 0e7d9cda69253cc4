business: tile merchant
services:
- name: TileSales
  description: "Wall and floor tiles by the box"
  intents:
  - name: SearchRanges
    description: "Browse tile ranges within a budget"
    transactional: false
    required: [Room]
    optional: [MaxSpend]
    offers: [RangeName]
    say: ["I'm looking for tiles", "what have you got for {Room}?", "show me some ranges", "need ideas for retiling {Room}", "anything nice for under {MaxSpend}", "client can't decide on a tile, what's popular"]
    offer: ["Shall I show you some ranges?"]
  - name: BuyTiles
    description: "Order boxes from a range"
    transactional: true
    required: [RangeName, Boxes, TilesPerBox]
    optional: [TradeName, Site]
    say: ["I want to order tiles", "put me down for {Boxes} boxes", "we'll buy the {RangeName}", "I've run short halfway up the wall, send more", "get some {RangeName} sent to {Site}", "ready to order now"]
    offer: ["Would you like to order some?"]
  slots:
  - name: Room
    description: "Where the tiles will be laid"
    kind: category
    choices: {"Bathroom": ["the bathroom", "a walk-in shower", "the ensuite", "round the tub"], "Kitchen": ["the kitchen", "a splashback behind the hob", "the wall above the cooker"], "Outdoor": ["outside", "the patio", "a roof terrace", "the garden steps"]}
    noun: ["room", "setting"]
    ask: ["Which room?", "Where are they being laid?", "What are you tiling?"]
    say: ["it's for {Room}", "we're doing {Room}", "{Room}", "the job is {Room}"]
    part: ["for {Room}", "to suit {Room}"]
  - name: MaxSpend
    description: "Budget for the lot"
    kind: money
    values: ["£300", "$500", "400", "£850", "$1,200", "600 quid", "250", "£1500", "700 euros", "$90", "two grand", "£475"]
    noun: ["budget", "maximum spend"]
    ask: ["What's your budget?", "How much is there to spend?", "What did you allow for tiles in the quote?"]
    say: ["I allowed {MaxSpend}", "no dearer than {MaxSpend} in total", "client will pay up to {MaxSpend}", "{MaxSpend} tops"]
    part: ["under {MaxSpend}", "within {MaxSpend}"]
    any: ["money's no object on this job"]
  - name: RangeName
    description: "Tile range"
    kind: item
    values: ["Metro White", "Carrara Gloss", "Lisbon Blue", "Slate Riven", "Marrakesh", "Urban Concrete", "Terrazzo Fino", "Cotswold Buff", "Hex Noir", "Zellige Sage", "Oslo Grey", "Bevel Cream"]
    noun: ["range", "tile"]
    ask: ["Which range?", "Which tile did you like?", "What's the name on the sample?"]
    say: ["the {RangeName}", "she's picked {RangeName}", "sample says {RangeName}", "we're laying {RangeName}"]
    part: ["of {RangeName}", "in {RangeName}"]
    tell: ["How about {RangeName}?", "{RangeName} is a best seller."]
  - name: Boxes
    description: "Boxes wanted"
    kind: count
    values: ["3", "four", "7", "nine", "11", "14", "sixteen", "20", "22", "35", "six", "48"]
    noun: ["number of boxes", "box count"]
    ask: ["How many boxes?", "How many cartons does the job need?", "How many packs?"]
    say: ["{Boxes} boxes", "I make it {Boxes} cartons with wastage", "{Boxes} packs should cover it", "load {Boxes} boxes"]
    part: ["{Boxes} boxes", "{Boxes} packs in all"]
  - name: TilesPerBox
    description: "Tiles in a box"
    kind: count
    values: ["4", "six", "8", "ten", "12", "20", "25", "44", "50", "five", "16", "36"]
    noun: ["box size", "tiles per box"]
    ask: ["How many tiles to a box?", "Which pack size?", "How many in each?"]
    say: ["the boxes of {TilesPerBox}", "{TilesPerBox} tiles a pack", "the {TilesPerBox}-tile carton", "ones with {TilesPerBox} inside"]
    part: ["{TilesPerBox} to the box", "packed in {TilesPerBox}s"]
  - name: TradeName
    description: "Customer's firm"
    kind: venue
    values: ["Metro Bathrooms", "Grout Expectations", "J Silva Tiling", "Oslo Interiors", "Level Best", "Cotswold Refurbs", "Doyle & Son", "Urban Nest", "Square One Builders", "Patel Projects", "Wet Room Co", "Keystone"]
    noun: ["firm", "trade account"]
    ask: ["Which firm are you with?", "Trade account name?", "Who do I invoice?"]
    say: ["I'm with {TradeName}", "stick it on {TradeName}", "the firm's {TradeName}", "{TradeName} is paying"]
    part: ["on the {TradeName} account", "for {TradeName}"]
  - name: Site
    description: "Job address for delivery"
    kind: address.destination
    noun: ["site address", "delivery address"]
    ask: ["Where's the job?", "Where do we deliver?", "Site address?"]
    say: ["the job's at {Site}", "send them to {Site}", "I'm on site at {Site}", "drop at {Site}"]
    part: ["to {Site}", "delivered to {Site}"]
  exchanges:
  - ["", "{TradeName} here mate, {Boxes} boxes of {RangeName}, the ones with {TilesPerBox} in, to {Site}", BuyTiles]
  - ["", "We're redoing {Room} and have about {MaxSpend}. What would you suggest?", SearchRanges]
  - ["How about {RangeName}? It hides the dirt well.", "[love it|+RangeName], order {Boxes} packs of {TilesPerBox}", BuyTiles]
  - ["{RangeName} is very popular.", "bit too shiny for me"]
  - ["[How many boxes|?Boxes]?", "{Boxes}, provided that's under {MaxSpend}"]
  - ["[Which pack size|?TilesPerBox]?", "{TilesPerBox}s, and I need {Boxes} of them"]
  - ["[How many in each|?TilesPerBox]?", "{TilesPerBox}"]
  - ["[Who do I invoice|?TradeName]?", "{TradeName}"]
  - ["[Which range|?RangeName]?", "{RangeName}, for {TradeName}"]
  - ["{old:Boxes} boxes of {old:TilesPerBox}, {old:RangeName}, to {old:Site}.", "forgot the window reveal. {Boxes} boxes"]
  - ["{old:RangeName} on the {old:TradeName} account?", "Sorry, not {old:TradeName}. {TradeName}."]
  - ["That one is packed {TilesPerBox} to a box, is that all right?", "[makes no odds, go ahead|+TilesPerBox]"]
  - ["[What's your budget|?MaxSpend]?", "well the plumber's already had {old:MaxSpend} off me so I'll need to do some sums"]
  - ["[What are you tiling|?Room]?", "finished {old:Room} last month, now it's {Room}"]
- name: waterjet_cutting
  description: "Cuts large porcelain slabs into smaller pieces"
  intents:
  - name: cut_slabs
    description: "Book a cutting job"
    transactional: true
    required: [slabs, cuts_each, piece_w, piece_l]
    optional: [edge, firm, return_addr]
    say: ["I need some slabs cut down", "can you slice my porcelain into strips", "my cutter can't cope with these big ones", "cut {slabs} slabs for me", "I want skirting pieces made from floor tiles", "do you do waterjet work"]
    offer: ["Do you need any cut to size?"]
  slots:
  - name: slabs
    description: "whole slabs supplied"
    kind: count
    range: [1, 12]
    noun: ["number of slabs", "slab count"]
    ask: ["How many slabs?", "How many whole ones are you bringing?", "How many sheets go on the machine?"]
    say: ["{slabs} slabs", "I'm bringing {slabs} whole ones", "there's {slabs} sheets to do", "start from {slabs} full tiles"]
    part: ["from {slabs} slabs", "out of {slabs} sheets"]
  - name: cuts_each
    description: "pieces yielded by one slab"
    kind: count
    range: [2, 10]
    noun: ["pieces per slab", "yield"]
    ask: ["How many pieces from each?", "Split each into how many?", "Pieces per slab?"]
    say: ["split each into {cuts_each}", "{cuts_each} strips out of every one", "[just halve them|cuts_each=2]", "[quarter them|cuts_each=4]"]
    part: ["{cuts_each} pieces each", "each into {cuts_each}"]
  - name: piece_w
    description: "finished width"
    kind: measure
    values: ["80mm", "100 mm", "15cm", "4 inches", "200mm", "30 cm", "6 in", "250mm", "12 inches", "45cm", "120", "300"]
    noun: ["width", "piece width"]
    ask: ["How wide?", "What do they measure across?", "Finished width?"]
    say: ["{piece_w} wide", "{piece_w} across", "rip them to a width of {piece_w}", "the short side is {piece_w}"]
    part: ["{piece_w} wide", "{piece_w} in width"]
  - name: piece_l
    description: "finished length"
    kind: measure
    values: ["600mm", "90 cm", "1.2m", "24 inches", "450mm", "three feet", "800", "1000 mm", "45cm", "36 in", "750", "300"]
    noun: ["length", "piece length"]
    ask: ["How long?", "What do they measure end to end?", "Finished length?"]
    say: ["{piece_l} long", "{piece_l} end to end", "the long side is {piece_l}", "trim the length to {piece_l}"]
    part: ["{piece_l} long", "{piece_l} in length"]
  - name: edge
    description: "edge profile"
    kind: category
    choices: {"square": ["square", "as they come off the machine", "plain and straight"], "bullnose": ["bullnosed", "rounded over", "curved so nobody cuts a toe"], "mitre": ["mitred", "angled at 45 degrees", "sloped to meet at a corner"]}
    noun: ["edge", "edge profile"]
    ask: ["What edge?", "How should the edges be finished?", "Square, bullnose or mitre?"]
    say: ["edges {edge}", "I want them {edge}", "{edge} please", "finish them {edge}"]
    part: ["edges {edge}", "and {edge}"]
    any: ["edges are hidden so any finish"]
  - name: firm
    description: "company booking the job"
    kind: venue
    values: ["Level Best", "J Silva Tiling", "Doyle & Son", "Keystone", "Novak Stone", "Straight Edge Ltd", "Urban Nest", "AK Flooring", "Harbour Fit-Out", "Mosaic Mike", "Brightwell Homes", "Trowel & Error"]
    noun: ["company", "firm"]
    ask: ["Company name?", "Whose job is it?", "What do I write on the job card?"]
    say: ["job's for {firm}", "I work for {firm}", "mark the crate {firm}", "we are {firm}"]
    part: ["under {firm}", "for {firm}"]
  - name: return_addr
    description: "where cut pieces are sent"
    kind: address.destination
    noun: ["return address", "site"]
    ask: ["Where do the pieces go afterwards?", "Return address?", "Where are they being fitted?"]
    say: ["send the pieces to {return_addr}", "they're being fitted at {return_addr}", "back to {return_addr}", "once cut, {return_addr}"]
    part: ["returned to {return_addr}", "then on to {return_addr}"]
  exchanges:
  - ["", "Cutting job for {firm}: {slabs} slabs, each into {cuts_each}, {piece_w} wide by {piece_l} long, {edge}, back to {return_addr}", cut_slabs]
  - ["", "can you get {cuts_each} stair treads out of each of my {slabs} slabs", cut_slabs]
  - ["[How wide|?piece_w]?", "{piece_w}, by {piece_l}"]
  - ["[How long|?piece_l]?", "{piece_l} by {piece_w}"]
  - ["[How long|?piece_l]?", "haven't measured that yet, only know they're {piece_w} across"]
  - ["[Split each into how many|?cuts_each]?", "{cuts_each}"]
  - ["[How many slabs|?slabs]?", "had {old:slabs} but recounted and it's {slabs}"]
  - ["{old:piece_w} wide, {old:piece_l} long, {old:cuts_each} from each.", "width's wrong, {piece_w}"]
  - ["I have {old:piece_l} long and {old:piece_w} wide.", "Not {old:piece_l}. {piece_l}."]
  - ["Allowing for the kerf, the widest I can manage is {piece_w}.", "[the grout will hide it, fine|+piece_w]"]
  - ["For steps most people have them {edge}.", "I'll run it past the architect"]
  - ["[Return address|?return_addr]?", "[wherever the boxes are going|^return_addr]"]
  - ["[Whose job is it|?firm]?", "{firm}. is there much breakage?"]
  - ["Anything else for the job card?", "go gently, I cracked {old:slabs} of these trying it myself"]
links:
- "TileSales.TradeName -> waterjet_cutting.firm"
- "waterjet_cutting.firm -> TileSales.TradeName"
- "TileSales.Site -> waterjet_cutting.return_addr"
- "waterjet_cutting.return_addr -> TileSales.Site"
