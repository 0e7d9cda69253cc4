business: motorcycle shipping
services:
- name: MotoFreight
  description: "Compare carriers and have a motorcycle transported"
  intents:
  - {name: GetCarriers, description: "Find carriers on a lane", transactional: false, required: [From, To], optional: [Enclosed, Runner], offers: [Carrier, Quote], say: ["I need a motorbike transported", "who can take my motorcycle to {To}?", "I've bought a bike in {From} and can't ride it home", "quotes for {From} to {To} please", "how do I get my Vespa across the country", "I'm moving to {To} and the motorbike has to follow"], offer: ["Shall I get some quotes?"]}
  - {name: BookCarrier, description: "Book the transport", transactional: true, required: [Carrier, Bike, PickupDate], say: ["book the transport", "have {Carrier} collect the {Bike}", "accept that quote", "get it on the van {PickupDate}", "I'll ship with {Carrier}", "arrange collection of my {Bike}"], offer: ["Do you want to book them?"]}
  slots:
  - {name: From, description: "Pickup city", kind: city.origin, noun: ["pickup city", "origin"], ask: ["Where's the bike now?", "Collecting from where?", "Where's the seller?"], say: ["it's sitting in {From}", "the seller lives in {From}", "I had to leave it in {From}", "it died on me in {From}", "{From} is where it's parked"], part: ["from {From}", "out of {From}"]}
  - {name: To, description: "Delivery city", kind: city.destination, noun: ["delivery city", "destination"], ask: ["Where's it going?", "Deliver where?", "Where do you want to be reunited with it?"], say: ["bring it home to {To}", "the buyer's in {To}", "I want it waiting for me in {To}", "it needs to get to {To}", "{To} is where it should end up"], part: ["to {To}", "over to {To}"]}
  - {name: Enclosed, description: "Closed van rather than open trailer", kind: boolean, noun: ["enclosed transport", "covered van"], ask: ["Does it need to be enclosed?", "Should it travel under cover?", "Want it out of the elements?"], yes: ["I don't want a speck of road salt on it", "inside a van", "it's a show bike, keep it covered", "enclosed only"], no: ["an open trailer please", "it's a dirt bike, strap it on the back", "not enclosed, too dear", "out in the open air is what I want"], part: ["[under cover|Enclosed=True]", "[on an open trailer|Enclosed=False]"], any: ["open or closed, whichever"], query: ["is theirs a closed van?"]}
  - {name: Runner, description: "Bike starts and moves under its own power", kind: boolean, noun: ["running condition", "runner status"], ask: ["Does it run?", "Can it be ridden up the ramp?", "Will it start?"], yes: ["starts on the button", "it runs fine", "I rode it this morning", "it's in perfect working order"], no: ["the engine's seized", "it's a barn find, hasn't fired in years", "non-runner", "you'll have to push it"], part: ["[in running order|Runner=True]", "[not running|Runner=False]"], query: ["does it have to be a runner?"]}
  - {name: Carrier, description: "Transport firm", kind: item, values: [Two Wheel Transit, Chock & Strap, MotoMovers, Iron Horse Haulage, Kickstand Express, Bennett & Sons, SafeRide Logistics, Apex Vans, Ratchet Brothers, Northern Bike Link, Redline Carriers, Pillion Post], noun: ["carrier", "firm"], ask: ["Which carrier?", "Who do you want to move it?", "Whose quote do you like?"], say: ["use {Carrier}", "{Carrier} can have the job", "I trust {Carrier}", "give it to {Carrier}"], part: ["with {Carrier}", "by {Carrier}"], tell: ["How about {Carrier}?", "{Carrier} runs that lane."]}
  - {name: Bike, description: "Make and model", kind: item, values: &b [Triumph Bonneville, Honda CB500, Ducati Monster, BMW R1250GS, Royal Enfield Bullet, Yamaha MT-07, Norton Commando, Vespa GTS, Indian Scout, KTM 390, Moto Guzzi V7, Suzuki Bandit], noun: ["bike", "make and model"], ask: ["What's the bike?", "Make and model?", "What are they loading?"], say: ["it's a {Bike}", "my old {Bike}", "a red {Bike}", "the machine is a {Bike}"], part: ["for a {Bike}", "carrying my {Bike}"]}
  - {name: PickupDate, description: "Collection day", kind: date.start, noun: ["pickup date", "collection day"], ask: ["When can it be collected?", "Which day?", "When's someone there to hand it over?"], say: ["collect it {PickupDate}", "the seller's home {PickupDate}", "it's ready {PickupDate}", "load it {PickupDate}"], part: ["picked up {PickupDate}", "{PickupDate}"]}
  - {name: Quote, description: "Price", kind: money, noun: ["quote", "price"], query: ["what's their quote?", "how much"], tell: ["They quote {Quote}."]}
  exchanges:
  - ["", "I'm in {To} and just won an auction in {From}. [It doesn't start|Runner=False]. Who could bring it, [in a closed van|Enclosed=True]?", GetCarriers]
  - ["", "sold my motorbike to a guy in {To}, need it shipped", GetCarriers]
  - ["", "my motorcycle is remaining in {From} after I break my leg. who can bring it", GetCarriers]
  - ["How about {Carrier}? They quote {Quote}.", "[deal|+Carrier]. it's a {Bike}, book for {PickupDate}", BookCarrier]
  - ["{Carrier} has a van on that road weekly.", "[enclosed|?Enclosed]?"]
  - ["Cheapest is {Carrier} at {Quote}.", "the forum's full of horror stories about them"]
  - ["[Where's the bike now|?From]?", "registered in {old:From} but garaged in {From}"]
  - ["[Collecting from where|?From]?", "waiting for the seller to say. it's coming to {To}"]
  - ["{old:From} to {old:To}.", "change the delivery end to {To}"]
  - ["[Which carrier|?Carrier]?", "{Carrier}, for the {Bike}"]
  - ["{old:Carrier} will collect a {old:Bike} {old:PickupDate}.", "wrong bike, I'm sending the {Bike}"]
  - ["They could collect {PickupDate}.", "[I can be around then|+PickupDate]"]
  - ["[Will it start|?Runner]?", "[first kick|Runner=True]. and [I don't mind what it travels on|*Enclosed]"]
  - ["[Which day|?PickupDate]?", "rode it to Spain in 2016, you know. sad to see it go"]
- name: winter_layup
  description: "Dry, alarmed winter storage for motorcycles"
  intents:
  - {name: store_bike, description: "Lay a motorcycle up between two dates", transactional: true, required: [bike, depot_city, in_dt, out_dt], optional: [trickle, tank, mob, reg], say: ["I need somewhere to keep the bike over winter", "store my {bike} until {out_dt}", "I've no garage and the salt's coming", "lay it up in {depot_city}", "can you look after a motorcycle from {in_dt}", "tuck it away till spring"], offer: ["Would you like it stored?"]}
  slots:
  - {name: bike, description: "make/model", kind: item, values: *b, noun: ["bike", "model"], ask: ["What are we storing?", "Which bike?", "What do you ride?"], say: ["a {bike}", "I ride a {bike}", "it's my {bike}", "the {bike} is going into hibernation"], part: ["for my {bike}", "for a {bike}"]}
  - {name: depot_city, description: "which depot", kind: city, noun: ["depot", "city"], ask: ["Which depot?", "Where do you want it kept?", "Which city is handy?"], say: ["your {depot_city} place", "keep it in {depot_city}", "{depot_city} is nearest", "the unit at {depot_city}"], part: ["in {depot_city}", "at the {depot_city} depot"]}
  - {name: in_dt, description: "date in", kind: date.start, noun: ["drop-off date", "date in"], ask: ["When are you bringing it?", "When's your last ride?", "In when?"], say: ["I'll ride it over {in_dt}", "it goes to sleep {in_dt}", "take it in {in_dt}", "dropping it {in_dt}"], part: ["from {in_dt}", "in {in_dt}"]}
  - {name: out_dt, description: "date out", kind: date.end, noun: ["collection date", "date out"], ask: ["When do you want it back?", "When's it back on the road?", "Out when?"], say: ["wake it up {out_dt}", "I'll want it again {out_dt}", "hold it till {out_dt}", "back on the road {out_dt}"], part: ["until {out_dt}", "out {out_dt}"]}
  - {name: trickle, description: "keep on a battery tender", kind: boolean, noun: ["trickle charging", "battery tender"], ask: ["Put it on a trickle charger?", "Shall we keep the battery alive?", "Plug it in?"], yes: ["I don't want a flat battery in spring", "keep it plugged in", "on a tender please", "the immobiliser drains it so keep it charged"], no: ["I'm taking the battery home", "no charger", "leave it unplugged", "it's kickstart, there's no battery"], part: ["[on a charger|trickle=True]", "[unplugged|trickle=False]"], any: ["charger or not, as you see fit"], query: ["do you keep the batteries charged?"]}
  - {name: tank, description: "fuel prep", kind: category, choices: {drain: ["bone dry", "emptied", "with every drop siphoned out"], stabilise: ["brimmed with additive", "full and treated", "dosed with preserver"], as_is: ["untouched", "just as it comes", "the way I bring it"]}, noun: ["fuel prep", "tank treatment"], ask: ["What about the fuel?", "How should we leave the tank?", "Drain, stabilise or leave?"], say: ["leave the tank {tank}", "I like the tank {tank}", "tank {tank} please", "store it {tank}"], part: ["with the tank {tank}", "tank {tank}"], any: ["do what you like with the fuel"]}
  - {name: mob, description: "owner mobile", kind: phone, noun: ["mobile", "phone number"], ask: ["Your mobile?", "How do we reach you?", "Best number?"], say: ["I'm on {mob}", "text {mob}", "any problems ring {mob}", "my cell is {mob}"], part: ["contact {mob}", "phone {mob}"]}
  - {name: reg, description: "number plate", kind: code, values: [KX19 ABZ, 7HJ442, YD68 TRU, MC-4821, LB07 WEN, 22B9917, R512 OPG, GN21 KLV, 5T8830, HVK 44E, WA70 ZZD, JM3019], noun: ["registration", "plate"], ask: ["Registration?", "What's on the plate?", "Tag number?"], say: ["plate is {reg}", "it's registered {reg}", "reg {reg}", "the tag reads {reg}"], part: ["reg {reg}", "plate {reg}"]}
  exchanges:
  - ["", "{bike}, {reg}, to store in {depot_city} {in_dt} till {out_dt}. [battery on charge|trickle=True], tank {tank}. {mob}", store_bike]
  - ["", "when it gets there can you store it? [same bike|^bike], [the city it's being delivered to|^depot_city]", store_bike]
  - ["[When are you bringing it|?in_dt]?", "when it gets too cold! I'd want it back {out_dt}"]
  - ["[When do you want it back|?out_dt]?", "{out_dt}, and you'll have it from {in_dt}"]
  - ["In {old:in_dt}, out {old:out_dt}, {old:depot_city}.", "one more ride planned, so I'll bring it {in_dt}"]
  - ["That depot's full, but there's room in {depot_city}.", "[bit of a trek but fine|+depot_city]"]
  - ["We have space in {depot_city}.", "that's miles away"]
  - ["[Registration|?reg]?", "{reg}, {mob} if you need me"]
  - ["Plate {old:reg}, mobile {old:mob}.", "that's my other bike's. {reg}"]
  - ["[What about the fuel|?tank]?", "[whatever you normally do|*tank]"]
  - ["[Plug it in|?trickle]?", "[don't bother|trickle=False], but have the tank {tank}"]
  - ["Anything else?", "[is trickle charging available|?trickle], or is that extra"]
  - ["[Which bike|?bike]?", "the {old:bike} stays with me for commuting. it's the {bike}"]
  - ["We recommend leaving the tank {tank}.", "[do that|+tank]"]
links:
- "MotoFreight.Bike -> winter_layup.bike"
- "winter_layup.bike -> MotoFreight.Bike"
- "MotoFreight.To -> winter_layup.depot_city"
