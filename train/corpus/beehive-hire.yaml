business: beehive hire and bee haulage
services:
- name: pollination_hire
  description: "Colonies placed on farms while the crop is in flower"
  intents:
  - {name: find_keeper, description: "Find a beekeeper with hives to let", transactional: false, required: [crop, near], optional: [organic], offers: [keeper, per_hive], say: ["I need bees for my {crop}", "who rents out hives near {near}?", "our fruit set was dreadful and we need pollinators", "looking for a beekeeper to work the {crop}", "any colonies to let around {near}", "blossom's coming and there's not a bee in sight"], offer: ["Shall I look for a beekeeper?"]}
  - {name: rent_hives, description: "Contract hives for the bloom", transactional: true, required: [keeper, hives, bees_in, bees_out], optional: [grower], say: ["let's rent the hives", "contract {hives} colonies from {keeper}", "I'd like bees on the farm from {bees_in}", "sign me up with {keeper}", "book pollination until {bees_out}", "draw up the hive agreement"], offer: ["Would you like to rent hives from them?"]}
  slots:
  - {name: crop, description: "What is flowering", kind: text, values: [almonds, apples, blueberries, cherries, oilseed rape, pumpkins, borage, raspberries, pears, field beans, cranberries, sunflowers], noun: ["crop", "planting"], ask: ["Which crop?", "What do you grow?", "What needs pollinating?"], say: ["we grow {crop}", "forty acres of {crop}", "it's for the {crop}", "{crop} mainly"], part: ["for {crop}", "to work our {crop}"]}
  - {name: near, description: "Nearest town", kind: city, noun: ["nearest town", "area"], ask: ["Where's the farm?", "Nearest town?", "Whereabouts are you?"], say: ["we farm outside {near}", "just north of {near}", "{near} is closest", "the orchard's by {near}"], part: ["near {near}", "outside {near}"]}
  - {name: organic, description: "Apiary is certified organic", kind: boolean, noun: ["organic status", "certification"], ask: ["Must the bees be certified organic?", "Does certification matter to your inspector?", "Organic only?"], yes: ["they must be certified organic", "our Soil Association licence requires it", "no chemically treated colonies", "organic apiaries only"], no: ["conventional hives please", "not organic ones, we spray", "I won't pay the organic premium", "an uncertified keeper is what I'm after"], part: ["[certified organic|organic=True]", "[conventionally kept|organic=False]"], any: ["bees are bees, organic or not"], query: ["are they organic?"]}
  - {name: keeper, description: "Beekeeper supplying the hives", kind: person.other, noun: ["beekeeper", "keeper"], ask: ["Which beekeeper?", "Whose bees do you want?", "Who's supplying?"], say: ["I want {keeper}'s bees", "get them from {keeper}", "{keeper} supplied us before, same again", "go with {keeper}"], part: ["from {keeper}", "supplied by {keeper}"], tell: ["How about {keeper}?", "{keeper} has colonies spare."]}
  - {name: grower, description: "Farmer renting them", kind: person, noun: ["grower's name", "your name"], ask: ["And your name?", "Who farms the land?", "Who's the contract with?"], say: ["I'm {grower}", "the farm's in my name, {grower}", "make it out to {grower}", "{grower} speaking"], part: ["for {grower}", "on {grower}'s land"]}
  - {name: hives, description: "Colonies", kind: count, noun: ["number of hives", "colonies"], ask: ["How many hives?", "How many colonies?", "How many shall they bring?"], say: ["{hives} hives", "{hives} colonies should cover it", "we usually take {hives}", "bring {hives}"], part: ["{hives} hives", "for {hives} colonies"]}
  - {name: bees_in, description: "Placement date", kind: date.start, noun: ["placement date", "start date"], ask: ["When should they go in?", "When do the buds open?", "From when?"], say: ["first flowers open {bees_in}", "set them out {bees_in}", "I want them working {bees_in}", "move them in {bees_in}"], part: ["from {bees_in}", "placed {bees_in}"]}
  - {name: bees_out, description: "Removal date", kind: date.end, noun: ["removal date", "end date"], ask: ["When should they come out?", "When's petal fall?", "Until when?"], say: ["petal fall is {bees_out}", "they have to be gone {bees_out}", "leave them till {bees_out}", "pull them {bees_out}"], part: ["until {bees_out}", "removed {bees_out}"]}
  - {name: per_hive, description: "Fee per colony", kind: money, noun: ["fee", "price per hive"], query: ["how much per hive?", "what's the fee"], tell: ["The fee is {per_hive} a hive."]}
  exchanges:
  - ["", "We grubbed out the {old:crop} and planted {crop}. Need bees, near {near}, [certified ones|organic=True]", find_keeper]
  - ["", "{grower} here. {hives} hives off {keeper}, in {bees_in}, out {bees_out}", rent_hives]
  - ["How about {keeper}? He charges {per_hive}.", "[he'll do|+keeper]. put me down for {hives}", rent_hives]
  - ["{keeper} is six miles from you.", "[organic|?organic]?"]
  - ["There's {keeper}.", "those bees chased my wife across the yard once"]
  - ["[And your name|?grower]?", "{grower}, and it's {keeper} I want the bees from"]
  - ["For that acreage I'd suggest {hives} hives.", "[go on then|+hives]"]
  - ["{old:hives} hives, {old:bees_in} to {old:bees_out}.", "bloom's running late. in {bees_in}"]
  - ["In {old:bees_in}, out {old:bees_out}, from {old:keeper}.", "we need to spray so get them off {bees_out}"]
  - ["[From when|?bees_in]?", "can't tell yet. finished {bees_out} at any rate"]
  - ["[Organic only|?organic]?", "[no preference|*organic]"]
  - ["[How many colonies|?hives]?", "30 acres, so {hives}"]
  - ["[What do you grow|?crop]?", "older and poorer, mostly. give me a minute"]
  - ["She needs them back {bees_out} for the heather.", "[that's long enough|+bees_out]. [what's she asking|?per_hive]"]
- name: HiveHaul
  description: "Netted flatbed transport of a beekeeper's own colonies"
  intents:
  - {name: moveColonies, description: "Truck hives between apiary sites", transactional: true, required: [fromYard, toYard, moveDate, stands], optional: [hivesPerStand, when, forklift], say: ["I need my own hives moved", "truck my bees to {toYard}", "the colonies at {fromYard} have to be shifted", "can you haul {stands} stands of bees", "I've lost an apiary site and need transport", "relocate my apiary {moveDate}"], offer: ["Do you need hives transported?"]}
  slots:
  - {name: fromYard, description: "Apiary being emptied", kind: venue, values: &y [Long Acre, Hollins Farm, Quarry Bottom, Miller Ranch, Top Orchard, Blackmoor Edge, Creek Yard, Abbey Meadow, Dyer's Copse, Sage Flat, Home Paddock, Windy Gap, Pear Tree Farm], noun: ["current site", "pickup yard"], ask: ["Where are the bees now?", "Which yard are we clearing?", "Load where?"], say: ["they're at {fromYard}", "they overwintered at {fromYard} and are still there", "clear {fromYard}", "they've finished at {fromYard}"], part: ["off {fromYard}", "from {fromYard}"]}
  - {name: toYard, description: "Apiary being filled", kind: venue, values: *y, noun: ["new site", "drop yard"], ask: ["Where are they going?", "Where is the new pitch?", "Unload where?"], say: ["set them down at {toYard}", "{toYard} is their next stop", "they'll spend the summer at {toYard}", "I want them on {toYard}"], part: ["to {toYard}", "onto {toYard}"]}
  - {name: moveDate, description: "Date of the move", kind: date, noun: ["move date", "day"], ask: ["When do they move?", "Which date?", "When shall we bring the truck?"], say: ["move them {moveDate}", "I'll have them strapped {moveDate}", "{moveDate} if you can", "truck needed {moveDate}"], part: ["{moveDate}", "for {moveDate}"]}
  - {name: stands, description: "Stands of hives", kind: count, noun: ["number of stands", "stand count"], ask: ["How many stands?", "How many lifts?", "How much deck space?"], say: ["{stands} stands", "they're on {stands} racks", "{stands} lifts altogether", "it comes to {stands} stands"], part: ["on {stands} stands", "{stands} racks"]}
  - {name: hivesPerStand, description: "Colonies on each", kind: count, range: [2, 8], noun: ["hives per stand", "colonies on each"], ask: ["How many hives on each?", "How are they grouped?", "Colonies per stand?"], say: ["{hivesPerStand} on each", "{hivesPerStand} hives to a stand", "[they're in pairs|hivesPerStand=2]", "each carries {hivesPerStand}"], part: ["{hivesPerStand} to a stand", "with {hivesPerStand} on each"]}
  - {name: when, description: "Loading slot", kind: category, choices: {dawn: ["at first light", "before they wake up", "around sunrise"], dusk: ["as the sun goes down", "once the foragers come home", "at twilight"], night: ["in the pitch dark", "around midnight", "in the small hours"]}, noun: ["loading slot", "time of day"], ask: ["When do you like to load?", "Dawn, dusk or night?", "What part of the day?"], say: ["load {when}", "best done {when}", "come {when}", "I always shift them {when}"], part: ["{when}", "loading {when}"], any: ["any slot will do"]}
  - {name: forklift, description: "Bring a loader", kind: boolean, noun: ["forklift", "loader"], ask: ["Shall we bring the forklift?", "Do you need a loader?", "Want us to do the lifting?"], yes: ["I've nothing to lift them with", "bring the forklift", "my loader's broken", "yes to the machine, my back's gone"], no: ["I have a Bobcat at both ends", "no forklift", "the farmer's lending his tractor forks", "we'll load them ourselves"], part: ["[with your loader|forklift=True]", "[using my own forks|forklift=False]"], query: ["does the truck carry a forklift?"]}
  exchanges:
  - ["", "{stands} stands, {hivesPerStand} on each, {fromYard} to {toYard}, {moveDate} {when}. [no loader here|forklift=True]", moveColonies]
  - ["", "the clover's out at {toYard} and I want my bees trucked there", moveColonies]
  - ["", "landlord wants my hives off {fromYard}. can you shift them", moveColonies]
  - ["[Where are the bees now|?fromYard]?", "{fromYard}, going to {toYard}"]
  - ["[Load where|?fromYard]?", "not decided which lot to move. they'll go to {toYard}"]
  - ["[How many stands|?stands]?", "{stands}, {hivesPerStand} hives apiece"]
  - ["{old:stands} stands of {old:hivesPerStand}.", "no, {hivesPerStand} on each"]
  - ["{old:fromYard} to {old:toYard}, {old:moveDate}.", "{old:toYard} is waterlogged, take them to {toYard}"]
  - ["The driver would rather load {when}.", "[suits the bees too|+when]"]
  - ["[What part of the day|?when]?", "[your call|*when]"]
  - ["Anything else?", "[is there a loader on the truck|?forklift]? I may or may not have mine back"]
  - ["[Do you need a loader|?forklift]?", "[got my own|forklift=False]"]
  - ["[When do they move|?moveDate]?", "I got stung 14 times doing this myself last year"]
  - ["We have a truck {moveDate}.", "[take it|+moveDate], that's {stands} stands"]
links: []
