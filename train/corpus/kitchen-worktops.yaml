business: kitchen worktops
services:
- name: worktopQuote
  description: "Quotes for cut-to-size kitchen worktops"
  intents:
  - name: requestQuote
    description: "Get a price for new worktops"
    transactional: true
    required: [material, runLength]
    optional: [edgeProfile, sinkCutout, hasUpstand, supplyOnly]
    say: ["I'd like a quote for countertops", "price me up {runLength} of {material}", "we're redoing the kitchen and need worktops"]
    offer: ["Shall I work out a quote?"]
  slots:
  - name: material
    description: "What the worktop is made of"
    kind: category
    choices: {"granite": ["granite"], "quartz": ["quartz", "engineered stone"], "timber": ["solid wood", "oak", "butcher block"], "laminate": ["laminate", "Formica"], "steel": ["stainless steel", "metal"], "concrete": ["concrete", "polished cement"]}
    noun: ["material", "surface"]
    ask: ["Which material?", "What would you like it made from?"]
    say: ["we've settled on {material}", "{material} I think"]
    part: ["in {material}"]
  - name: runLength
    description: "Total length of worktop"
    kind: measure
    values: ["3 metres", "4.2m", "twelve feet", "2400mm", "96 inches", "six and a half metres", "18 ft", "5m", "310 cm", "nine feet"]
    noun: ["length", "total run"]
    ask: ["How long is the run?", "Total length?"]
    say: ["about {runLength} altogether", "it comes to {runLength}"]
    part: ["{runLength} long"]
  - name: edgeProfile
    description: "Shape of the front edge"
    kind: category
    choices: {"SQ": ["square", "straight"], "BULL": ["bullnose", "fully rounded"], "BEV": ["bevelled", "chamfered"], "OGEE": ["ogee", "fancy S-curved"]}
    noun: ["edge", "edge profile"]
    ask: ["Which edge?", "How should the edge be shaped?"]
    say: ["{edgeProfile} edges", "make the edge {edgeProfile}"]
    part: ["with {edgeProfile} edges"]
    any: ["I've no opinion on edges"]
  - name: sinkCutout
    description: "Whether a hole is cut for a sink"
    kind: boolean
    noun: ["sink cut-out", "sink hole"]
    ask: ["Do you need a sink cut-out?", "Is a sink going in it?"]
    yes: ["the basin drops into this piece", "cut a hole for the sink"]
    no: ["the sink's on the other wall", "one unbroken slab, no holes"]
    part: ["[with a sink cut-out|sinkCutout=True]", "[no sink hole|sinkCutout=False]"]
  - name: hasUpstand
    description: "Includes a matching strip up the wall (upstand or short backsplash)"
    kind: boolean
    noun: ["upstand", "matching backsplash"]
    ask: ["Would you like upstands?", "Add a matching strip along the wall?"]
    yes: ["add the matching upstand", "I want that little lip up the wall"]
    no: ["we're tiling right down to the counter", "no upstands"]
    part: ["[with upstands|hasUpstand=True]", "[without a backsplash|hasUpstand=False]"]
    any: ["I can take or leave the upstand"]
  - name: supplyOnly
    description: "Delivered without installation"
    kind: boolean
    noun: ["supply-only option", "supply only"]
    ask: ["Is it supply only?", "Will you fit it yourself?"]
    yes: ["my joiner will fit it", "just deliver, I'll do the rest", "supply only"]
    no: ["I need your people to install it", "include fitting"]
    part: ["[without fitting|supplyOnly=True]", "[with installation|supplyOnly=False]"]
  - name: guarantee
    description: "Length of the warranty"
    kind: duration
    values: ["ten years", "25 years", "five years", "12 months", "two years", "15 years"]
    noun: ["guarantee", "warranty"]
    query: ["how long's the warranty?", "what guarantee do I get"]
    tell: ["It's guaranteed for {guarantee}."]
  exchanges:
  - ["", "quote for {runLength} of {material} [with a hole for the sink|sinkCutout=True] but [no upstand|hasUpstand=False]", requestQuote]
  - ["[Would you like us to fit it|?supplyOnly]? Our team takes about 4 hours.", "[yes please|supplyOnly=False], I'm useless with tools"]
  - ["[Do you need installation|?supplyOnly]?", "[nope, brother-in-law's doing it|supplyOnly=True]"]
  - ["[Fitted or supply only|?supplyOnly]?", "[the latter|supplyOnly=True]"]
  - ["[Upstands|?hasUpstand]?", "[yeah why not|hasUpstand=True]"]
  - ["[Which edge|?edgeProfile]?", "[nice and round so the kids don't crack their heads|edgeProfile=BULL]"]
  - ["That comes to £2,140.", "[is fitting part of that|?supplyOnly]? and [how long is it guaranteed|?guarantee]"]
  - ["[Is there a sink in this run|?sinkCutout]?", "[There is not|sinkCutout=False]. It is island only, {runLength}."]
  - ["Quoting for {old:material}.", "just saw the price of {old:material} 😳 try {material}"]
  - ["[Material|?material]?", "[like a professional kitchen, all shiny and silver|material=steel]"]
  - ["[Square or bevelled|?edgeProfile]?", "[six of one, half a dozen of the other|*edgeProfile]"]
  - ["[Total length|?runLength]?", "the plans are in the car, bear with me"]
  - ["I've put {old:edgeProfile} edges.", "[forget the edge for now|-edgeProfile]. [we do want the backsplash|hasUpstand=True] though"]
  - ["For a busy family I'd go with {material}.", "[ok do that|+material], [installed|supplyOnly=False], [sink cut|sinkCutout=True], [skip the upstands|hasUpstand=False]"]
  - ["Anything else?", "[does the quote have a sink cutout in it|?sinkCutout]"]
- name: Surface Restoration
  description: "Repairs and refinishing of worn worktops"
  intents:
  - name: book_restoration
    description: "Send a technician to restore a worktop"
    transactional: true
    required: [damage, site_address, day]
    optional: [sheen, reseal, under_warranty]
    say: ["my worktop needs repairing", "there's {damage} on my counter, can you send somebody"]
    offer: ["Shall I book a technician?"]
  slots:
  - name: damage
    description: "Kind of damage"
    kind: category
    choices: {"chip": ["a chip", "a small piece knocked out"], "crack": ["a crack", "a long split"], "stain": ["a stain", "a red wine ring"], "burn": ["a burn", "a scorch mark"], "scratch": ["a scratch", "a knife mark"]}
    noun: ["damage", "problem"]
    ask: ["What's the damage?", "What happened to it?"]
    say: ["it's got {damage}", "there's {damage} by the hob"]
    part: ["to sort out {damage}"]
  - name: sheen
    description: "Finish after refinishing"
    kind: category
    choices: {"Gloss": ["glossy", "shiny", "like a mirror"], "Satin": ["satin", "with a slight sheen"], "Matt": ["matt", "matte", "completely dull"]}
    noun: ["finish", "sheen"]
    ask: ["What finish?", "Gloss, satin or matt?"]
    say: ["leave it {sheen}", "I'd like it {sheen}"]
    part: ["finished {sheen}"]
    any: ["any finish is OK"]
  - name: reseal
    description: "Apply fresh sealant afterwards?"
    kind: boolean
    noun: ["resealing", "sealant"]
    ask: ["Reseal it as well?", "Do you want new sealant?"]
    yes: ["seal it again while you're at it", "water soaks right in so it needs a fresh coat of sealer"]
    no: ["it was sealed last month, leave that", "no sealant"]
    part: ["[plus a reseal|reseal=True]", "[without resealing|reseal=False]"]
  - name: under_warranty
    description: "The worktop's guarantee is still running"
    kind: boolean
    noun: ["warranty cover", "warranty status"]
    ask: ["Is it under warranty?", "Is the guarantee still valid?"]
    yes: ["it's still under guarantee", "there's three years left on the warranty"]
    no: ["the warranty ran out ages ago", "it never had a guarantee"]
    part: ["[under warranty|under_warranty=True]", "[out of warranty|under_warranty=False]"]
  - name: site_address
    kind: address
    noun: ["address", "property address"]
    ask: ["Address?", "Where's the kitchen?"]
    say: ["we're at {site_address}", "come to {site_address}"]
    part: ["at {site_address}"]
  - name: day
    description: "When the technician calls"
    kind: date
    noun: ["day", "date"]
    ask: ["What day?", "When can we come?"]
    say: ["{day} is good", "try for {day}"]
    part: ["for {day}"]
  exchanges:
  - ["", "[put a hot pan straight on the counter and it's left a black circle|damage=burn]. can you fix it {day}?", book_restoration]
  - ["[Still under guarantee|?under_warranty]?", "[I wish|under_warranty=False]"]
  - ["Resealing is £60 and lasts 2 years. [Interested|?reseal]?", "[I'll pass|reseal=False]"]
  - ["[Repair only, or reseal too|?reseal]?", "[do both|reseal=True]"]
  - ["[What finish|?sheen]?", "[so I can see my face in it|sheen=Gloss]"]
  - ["[What's wrong with it|?damage]?", "{damage}. [its covered by the warranty|under_warranty=True] and [I dont want it sealed|reseal=False]"]
  - ["All noted.", "could you check [whether mine's still under warranty|?under_warranty]?"]
  - ["[Matt or satin|?sheen]?", "[I'll leave that to the expert|*sheen]"]
  - ["We've a gap {day}.", "[perfect|+day], it's {site_address}"]
  - ["So, {old:damage}.", "looked closer and it's really {damage}"]
  - ["[Address|?site_address]?", "will there be a lot of dust"]
  - ["Finish: {old:sheen}.", "[remove that|-sheen], I want to see examples first"]
  - ["[Is the warranty current|?under_warranty]?", "[It is indeed|under_warranty=True], I have the certificate in my hand."]
  - ["[When can we come|?day]?", "{day}. [sealer yes|reseal=True], [zero shine|sheen=Matt]"]
