business: cycle and walking route software
services:
- name: routing_v2
  description: "Tool: computes cycling routes and pushes them to a GPS unit"
  intents:
  - {name: get_route, description: "Return candidate routes between two places. Omitted filters are not applied.", transactional: false, required: [src, dst], optional: [via, profile, avoid_hills], offers: [route_name, km], say: ["plot me a ride to {dst}", "how do I cycle from {src} to {dst}", "I need directions for the bike", "best way out of {src} on two wheels?", "work out a route through {via}", "I'm pedalling to {dst}, which way"], offer: ["Shall I work out a route?"]}
  - {name: push_to_device, description: "Send a route to a paired device", transactional: true, required: [route_name, device], say: ["send it to my GPS", "sync {route_name} to {device}", "I want that on my handlebars", "load the route on {device}", "push {route_name}", "get the turn by turn onto my unit"], offer: ["Shall I send it to your device?"]}
  slots:
  - {name: src, description: "string: start place", kind: city.origin, noun: ["start", "starting point"], ask: ["Where from?", "Where does the ride begin?", "Where are you now?"], say: ["I'm rolling out of {src}", "start me in {src}", "I'm in {src} right now", "point A is {src}", "I'll wake up in {src}"], part: ["from {src}", "leaving {src}"]}
  - {name: dst, description: "string: end place", kind: city.destination, noun: ["destination", "end point"], ask: ["Where to?", "Where does it finish?", "Where do you need to be?"], say: ["I need to end up in {dst}", "finish in {dst}", "making for {dst}", "I'm sleeping in {dst} at the end of it", "{dst} is the target"], part: ["to {dst}", "ending at {dst}"]}
  - {name: via, description: "string, optional: waypoint", kind: city, noun: ["waypoint", "stop on the way"], ask: ["Any waypoint?", "Passing through anywhere?", "Want to stop somewhere en route?"], say: ["go through {via}", "I'd like lunch in {via} on the way", "swing by {via}", "with a detour to {via}"], part: ["via {via}", "by way of {via}"], any: ["it can go through anywhere"]}
  - {name: profile, description: "one of road | gravel | mtb", kind: category, choices: {road: ["smooth tarmac", "paved lanes", "surfaces fit for skinny tyres"], gravel: ["towpaths and farm tracks", "forest roads", "unpaved but rideable stuff"], mtb: ["singletrack", "rocks and roots", "proper technical trails"]}, noun: ["profile", "surface"], ask: ["Which profile?", "What do you like riding on?", "What surface?"], say: ["keep me on {profile}", "I want {profile}", "as much {profile} as possible", "my bike's built for {profile}"], part: ["on {profile}", "sticking to {profile}"], any: ["any surface", "my bike will go over anything"]}
  - {name: avoid_hills, description: "boolean: penalise climbing", kind: boolean, noun: ["hill avoidance", "flat routing"], ask: ["Avoid hills?", "Should I keep it flat?", "Want to dodge the climbs?"], yes: ["keep it flat", "I've only got one gear", "my legs are shot, no climbing", "I'm towing a toddler so nothing steep"], no: ["bring on the climbs", "don't route around hills", "I'm training for the Alps", "straight over the top is fine"], part: ["[as flat as possible|avoid_hills=True]", "[hills included|avoid_hills=False]"], any: ["flat or hilly, whatever"], query: ["does that one avoid the hills?"]}
  - {name: route_name, description: "label of a result", kind: item, values: [Canal Line, Quiet Lanes, Ridge Direct, Old Railway, River Loop, Coast Option, Greenway North, Orchard Way, Fast A, Moor Crossing, Valley Floor, Backroads B], noun: ["route", "route name"], ask: ["Which route?", "Which option?", "Which one do you want?"], say: ["I'll ride {route_name}", "the {route_name} one", "pick {route_name}", "{route_name} looks best"], part: ["the {route_name} route", "using {route_name}"], tell: ["Try {route_name}.", "How about {route_name}?"]}
  - {name: device, description: "paired device nickname", kind: item, values: [Edge 530, Wahoo Bolt, Karoo, Fenix 7, Pixel 8, Old Garmin, Bryton 420, Suunto, Work iPhone, Coros Dura, eTrex, Roam], noun: ["device", "GPS unit"], ask: ["Which device?", "What should I send it to?", "What's on your bars?"], say: ["my {device}", "I navigate with the {device}", "put it on the {device}", "the {device} is charged, use that"], part: ["to my {device}", "on the {device}"]}
  - {name: km, description: "length", kind: measure, values: [42 km, 18 km, 67 km, 103 km, 25 km, 88 km, 9 km, 54 km, 130 km, 31 km, 76 km, 160 km], noun: ["distance", "length"], query: ["how long is it?", "how many km"], tell: ["It's {km}."]}
  exchanges:
  - ["", "{dst} from {src} via {via}, {profile}, [no big climbs|avoid_hills=True]", get_route]
  - ["", "get me out of {src} by bike", get_route]
  - ["", "I would like bicycle way for arriving in {dst}, passing {via}", get_route]
  - ["How about {route_name}? {km}.", "[looks good|+route_name] stick it on my {device}", push_to_device]
  - ["Try {route_name}.", "[is that the flat one|?avoid_hills]"]
  - ["Best match is {route_name}.", "got 3 punctures along there in June"]
  - ["[Where from|?src]?", "depends whose sofa I'm on. finishing in {dst} anyway"]
  - ["[Where to|?dst]?", "{dst}, but call in at {via} first"]
  - ["{old:src} to {old:dst} through {old:via}.", "swap the middle stop for {via}"]
  - ["Routing {old:src} to {old:dst}.", "I've moved, I start in {src} now"]
  - ["It's prettier if you go through {via}.", "[ok add that|+via]"]
  - ["Still going via {old:via}?", "[drop the detour|-via], [how far is it then|?km]"]
  - ["[What surface|?profile]?", "[don't mind|*profile] and [I actually like hills|avoid_hills=False]"]
  - ["[Which device|?device]?", "{route_name} to the {device}"]
- name: activityLog
  description: "Tool: writes a finished ride to the athlete's training diary"
  intents:
  - {name: logActivity, description: "logActivity(date, startTime, endTime, endPlace?, avgHr?, maxHr?, isPrivate?)", transactional: true, required: [date, startTime, endTime], optional: [endPlace, avgHr, maxHr, isPrivate], say: ["log a ride", "my GPS died so add {date} by hand", "record that I rode to {endPlace}", "I did a session from {startTime} to {endTime}, save it", "put a workout in my diary", "that ride needs to count towards my total"], offer: ["Want to log the ride?"]}
  slots:
  - {name: date, description: "Day ridden", kind: date, values: [yesterday, today, last Sunday, Tuesday, April 9th, the 3rd, last Thursday, 14 May, 2024-06-02, Saturday, the day before yesterday, Sept 21], noun: ["date", "day"], ask: ["Which day was it?", "When did you ride?", "What date should it show?"], say: ["it was {date}", "I rode {date}", "date it {date}", "went out {date}"], part: ["for {date}", "dated {date}"]}
  - {name: startTime, description: "Clock time at start", kind: time.start, noun: ["start time", "time you left"], ask: ["When did you set off?", "Start time?", "When did you clip in?"], say: ["left at {startTime}", "I was rolling by {startTime}", "out the door at {startTime}", "began {startTime}"], part: ["from {startTime}", "setting off at {startTime}"]}
  - {name: endTime, description: "Clock time at finish", kind: time.end, noun: ["end time", "time you finished"], ask: ["When did you finish?", "End time?", "When did you get in?"], say: ["got in at {endTime}", "stopped the clock at {endTime}", "I was done by {endTime}", "crawled home at {endTime}"], part: ["till {endTime}", "finishing {endTime}"]}
  - {name: endPlace, description: "Town where it ended", kind: city.destination, noun: ["finish town", "end place"], ask: ["Where did you finish?", "Where did you get to?", "Where did it end?"], say: ["I made it to {endPlace}", "finished in {endPlace}", "got as far as {endPlace}", "rolled into {endPlace}"], part: ["to {endPlace}", "ending in {endPlace}"]}
  - {name: avgHr, description: "int, bpm, mean", kind: count, values: ["118", "124", "131", "135", "138", "142", "145", "149", "152", "127", "110", "156"], noun: ["average heart rate", "mean pulse"], ask: ["Average heart rate?", "What did your pulse sit at?", "Typical bpm?"], say: ["averaged {avgHr}", "my pulse sat around {avgHr}", "mean HR {avgHr}", "{avgHr} bpm overall"], part: ["averaging {avgHr} bpm", "avg {avgHr}"]}
  - {name: maxHr, description: "int, bpm, peak", kind: count, values: ["158", "162", "167", "171", "174", "178", "181", "185", "188", "192", "196", "169"], noun: ["max heart rate", "peak pulse"], ask: ["Max heart rate?", "How high did it go?", "What was the peak?"], say: ["peaked at {maxHr}", "hit {maxHr} on the climb", "topped out at {maxHr}", "highest was {maxHr}"], part: ["maxing at {maxHr}", "with a spike to {maxHr}"]}
  - {name: isPrivate, description: "Hide from followers", kind: boolean, noun: ["privacy", "private flag"], ask: ["Keep it private?", "Hide it from followers?", "Is this one just for you?"], yes: ["don't let anyone see it", "my boss follows me and I was off sick, hide it", "private", "for my eyes only"], no: ["let everyone see", "I want the kudos", "make it public", "show it to the club"], part: ["[hidden|isPrivate=True]", "[publicly|isPrivate=False]"], query: ["will it be hidden from others?"]}
  exchanges:
  - ["", "log {date}: {startTime} to {endTime}, finished in {endPlace}, hr {avgHr} avg {maxHr} max, [keep it off the feed|isPrivate=True]", logActivity]
  - ["", "just got to {endPlace}!! 2 flats and a headwind. save the ride", logActivity]
  - ["[When did you set off|?startTime]?", "no idea but I was back at {endTime}"]
  - ["[When did you finish|?endTime]?", "{endTime}, having left at {startTime}"]
  - ["[Average heart rate|?avgHr]?", "it touched {maxHr} once but mostly {avgHr}"]
  - ["[How high did it go|?maxHr]?", "{maxHr}. thought I'd die"]
  - ["Average {old:avgHr}, max {old:maxHr}.", "the peak was {maxHr}"]
  - ["{old:date}, {old:startTime} until {old:endTime}.", "times are right but it was {date}"]
  - ["Your phone started moving at {startTime}. Use that?", "[must be right|+startTime]"]
  - ["[Where did you get to|?endPlace]?", "aimed for {old:endPlace}, gave up in {endPlace}"]
  - ["[Where did it end|?endPlace]?", "[where the route went to|^endPlace]"]
  - ["Ready to save.", "wait [is this private|?isPrivate]"]
  - ["[Hide it from followers|?isPrivate]?", "[after that effort? I want it seen|isPrivate=False]"]
  - ["[Max heart rate|?maxHr]?", "my mate Dev gets to 200, the freak. let me find mine"]
links:
- "routing_v2.dst -> activityLog.endPlace"
