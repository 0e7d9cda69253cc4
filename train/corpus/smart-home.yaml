business: smart home lights and heating
services:
- name: lights
  description: "Control smart bulbs"
  intents:
  - {name: set_lights, description: "Change the lighting in rooms", transactional: true, required: [room, level], optional: [tone, fade], say: ["{room} lights to {level}", "adjust the lights", "dim the {room}", "make the lamps {tone} at {level}"], offer: ["Shall I adjust the lights?"]}
  - {name: run_scene, description: "Activate a saved scene", transactional: true, required: [scene], optional: [room], say: ["run {scene}", "put on one of my scenes", "activate {scene} in the {room}", "switch to a lighting preset"], offer: ["Want to run a scene?"]}
  slots:
  - {name: room, kind: text, list: true, values: &rooms [kitchen, living room, hallway, nursery, master bedroom, study, den, conservatory, landing], noun: ["room", "rooms"], ask: ["Which room?", "Where?"], say: ["in the {room}", "{room} and {also:room}", "just the {room}"], part: ["in the {room}"]}
  - {name: level, description: "brightness 0-100", kind: measure, values: ["50%", 20 percent, full, half, "75%", ten percent, minimum, "35"], noun: ["brightness", "level"], ask: ["How bright?", "What level?"], say: ["take it to {level}", "brightness {level}", "{level} is plenty"], part: ["at {level}"]}
  - {name: tone, description: "colour temperature", kind: category, choices: {"2700K": ["warm", "cosy yellow", "candle-like"], "4000K": ["neutral", "plain white"], "6500K": ["cool", "daylight", "bluish"]}, noun: ["tone", "light colour"], ask: ["Warm, neutral or cool?", "What tone?"], say: ["make it {tone}", "{tone} light", "I want it {tone}"], part: ["and {tone}"], any: ["any tone"]}
  - {name: fade, description: "transition time", kind: duration, values: [five seconds, 30 secs, a minute, ten minutes, 2 min, half an hour, 15 seconds, three minutes], noun: ["fade time", "transition"], ask: ["Fade over how long?", "How slow a transition?"], say: ["fade over {fade}", "take {fade} to get there", "gradually, across {fade}"], part: ["over {fade}"], any: ["any fade speed"]}
  - {name: scene, kind: item, values: [Wind Down, Good Morning, Dinner Party, Focus, Night Feed, Sunset Glow, Away Mode, Homework Time], noun: ["scene", "preset"], ask: ["Which scene?", "Which preset?"], say: ["the {scene} one", "{scene} please", "I saved it as {scene}"], part: ["using {scene}"]}
  - {name: watts, description: "current draw", kind: measure, values: [18 W, 42 watts, 7 W, 110 W], noun: ["power use"], query: ["how much power are they using?"], tell: ["They're drawing {watts}."]}
  exchanges:
  - ["", "{room} n {also:room} lights {level}, {tone}, got a headache", set_lights]
  - ["Setting the {old:room}.", "no!! baby's asleep in there. the {room}"]
  - ["They are at {old:level} now. [What level|?level]?", "{level} over {fade}"]
  - ["Around 9pm you usually run {scene}.", "[yeah that|+scene], run it", run_scene]
  - ["Ready to apply.", "[skip the fade|-fade]"]
  - ["[Which room|?room]?", "wasn't talking to you"]
- name: Heating Schedule
  description: "Programs the thermostat zone by zone."
  intents:
  - {name: Add Heating Period, description: "Heat a zone between two times.", transactional: true, required: [Zone, Target Temperature, On At, Off At], optional: [Skip Weekends], say: ["heat the {Zone} to {Target Temperature}", "I want to program the heating", "heating on from {On At} to {Off At}", "schedule the radiators in the {Zone}"], offer: ["Shall I schedule the heating?"]}
  slots:
  - {name: Zone, description: "The part of the house to be heated.", kind: text, values: *rooms, noun: ["zone", "room"], ask: ["Which zone?", "Which room should be heated?"], say: ["the {Zone} is freezing, do that one", "for the {Zone}", "{Zone} only"], part: ["in the {Zone}"]}
  - {name: Target Temperature, description: "The temperature to reach.", kind: measure, values: [21 degrees, 19C, "68F", "20.5", seventy, 18°, twenty two degrees, 72 degrees], noun: ["temperature", "target"], ask: ["How warm?", "What temperature?"], say: ["get it up to {Target Temperature}", "{Target Temperature} is comfy", "hold it at {Target Temperature}"], part: ["at {Target Temperature}"]}
  - {name: On At, description: "The time at which heating starts.", kind: time.start, noun: ["start time", "on time"], ask: ["When should it come on?", "Starting when?"], say: ["on at {On At}", "fire it up at {On At}", "kick in at {On At}"], part: ["from {On At}"]}
  - {name: Off At, description: "The time at which heating stops.", kind: time.end, noun: ["end time", "off time"], ask: ["When should it go off?", "Until when?"], say: ["off at {Off At}", "let it run till {Off At}", "cut out at {Off At}"], part: ["until {Off At}"]}
  - {name: Skip Weekends, description: "The period does not run on Saturday or Sunday.", kind: boolean, noun: ["weekend skip", "weekdays-only setting"], ask: ["Skip weekends?", "Weekdays only?"], yes: ["weekdays only", "not at the weekend", "just on work days"], no: ["every day of the week", "weekends as well", "all seven days"], part: ["[daily|Skip Weekends=False]", "[on weekdays|Skip Weekends=True]"], any: ["weekends don't matter either way"]}
  - {name: Running Cost, kind: money, noun: ["running cost"], query: ["what'll that cost a week?"], tell: ["About {Running Cost} a week."]}
  exchanges:
  - ["", "its {old:Target Temperature} in here and i hate it. {Zone} heating {Target Temperature} {On At} - {Off At} [mon to fri|Skip Weekends=True]", Add Heating Period]
  - ["[Which zone|?Zone]?", "[where I just changed the lights|^Zone]"]
  - ["On at {old:On At}, off at {old:Off At}.", "Start's right but go off at {Off At}."]
  - ["Your tariff is cheapest from {On At}. Start then?", "[makes sense|+On At], [whats it gonna cost|?Running Cost]"]
  - ["[When should it come on|?On At]?", "I get up at {old:On At}... hmm, say {On At}"]
  - ["[How warm|?Target Temperature]?", "meant to be minus 4 tonight apparently"]
- name: awayMode
  description: "Put the house to sleep during a trip"
  intents:
  - {name: planAbsence, description: "Set the away period", transactional: true, required: [leave, back], optional: [fakeOccupancy, keyholder, alertPhone], say: ["we're going away, set the house up", "away mode from {leave} to {back}", "turn on vacation mode {leave}", "put the house in holiday mode until {back}"], offer: ["Would you like to set away mode?"]}
  slots:
  - {name: leave, kind: date.start, noun: ["leaving date", "first day away"], ask: ["When do you leave?", "First day away?"], say: ["we set off {leave}", "house is empty from {leave}", "gone as of {leave}"], part: ["from {leave}"]}
  - {name: back, kind: date.end, noun: ["return date", "day we're home"], ask: ["When are you back?", "Return date?"], say: ["home again {back}", "we get in {back}", "away through {back}"], part: ["until {back}"]}
  - {name: fakeOccupancy, description: "Switch lamps at random so the house looks lived in", kind: boolean, noun: ["occupancy simulation", "random lights"], ask: ["Should it look like you're home?", "Random lights in the evening?"], yes: ["make it look like someone's in", "flick the lamps on and off", "fool the burglars"], no: ["leave it dark", "no random lights", "keep every lamp off"], part: ["[with the lights simulating us|fakeOccupancy=True]"], any: ["do what you like with the lamps"]}
  - {name: keyholder, description: "Neighbour or friend with a key", kind: person.other, noun: ["keyholder", "person with the key"], ask: ["Who has a key?", "Who's minding the place?"], say: ["{keyholder} has the spare", "{keyholder} next door is popping in", "keyholder is {keyholder}"], part: ["with {keyholder} as keyholder"], any: ["any of my saved keyholders"]}
  - {name: alertPhone, description: "Number for frost and leak warnings", kind: phone, noun: ["alert number", "emergency number"], ask: ["Which number gets warnings?", "Where do alerts go?"], say: ["alerts to {alertPhone}", "if a pipe bursts ring {alertPhone}", "use {alertPhone}"], part: ["alerting {alertPhone}"], any: ["alert any phone on the account"]}
  - {name: saving, kind: money, noun: ["saving"], query: ["how much will we save?"], tell: ["You'll save roughly {saving}."]}
  exchanges:
  - ["", "Off to Malaga ☀️ back {back}, leaving {leave}. Holiday mode please and [make the place look occupied|fakeOccupancy=True]", planAbsence]
  - ["Away until {old:back}.", "we extended! {back}"]
  - ["Last time your keyholder was {keyholder}.", "[same again|+keyholder], alerts on {alertPhone}"]
  - ["[Who has a key|?keyholder]?", "{old:keyholder} is coming with us so it's {keyholder}"]
  - ["All set to save.", "[take the keyholder off|-keyholder], she's moved"]
  - ["[When do you leave|?leave]?", "haven't even packed"]
links: ["lights.room -> Heating Schedule.Zone", "Heating Schedule.Zone -> lights.room"]
