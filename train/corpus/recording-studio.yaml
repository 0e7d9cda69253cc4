business: recording studio hire
services:
- name: LiveRoomHire
  description: "Hire a recording studio by the session"
  intents:
  - {name: searchStudios, description: "Find a free studio", transactional: false, required: [sessionDate, performers], optional: [gear], offers: [studioName, hourlyRate], say: ["any studios free {sessionDate}?", "we're looking for somewhere to record"], offer: ["Shall I see what's free?"]}
  - {name: holdStudio, description: "Book a studio session", transactional: true, required: [studioName, sessionDate, loadIn, actName], optional: [wrapTime, performers, gear, withEngineer], say: ["book us {studioName}", "I want to book a recording session"], offer: ["Shall I hold the room?"]}
  slots:
  - {name: studioName, description: "The room being hired", kind: venue, values: [Studio A, The Chapel, Red Room, The Bunker, Loft Two, Echo Chamber, The Boathouse, Studio 5, The Snug, Old Dairy], noun: ["studio", "room"], ask: ["Which room?", "Which studio do you want?"], say: ["we'd like {studioName}", "put us in {studioName}"], part: ["in {studioName}"]}
  - {name: sessionDate, kind: date, noun: ["date", "session date"], ask: ["What date?", "When's the session?"], say: ["we're all free {sessionDate}", "has to be {sessionDate}"], part: ["{sessionDate}"]}
  - {name: loadIn, description: "Time the session begins", kind: time.start, noun: ["start time", "load-in"], ask: ["Starting when?", "What time's load-in?"], say: ["we'll load in at {loadIn}", "start at {loadIn}"], part: ["from {loadIn}"]}
  - {name: wrapTime, description: "Time the session ends", kind: time.end, noun: ["finish time", "wrap time"], ask: ["Until when?", "What time will you wrap?"], say: ["we'll be out by {wrapTime}", "finish at {wrapTime}"], part: ["until {wrapTime}"]}
  - {name: actName, description: "Band, artist or show the session is for", kind: item, values: [The Paper Kites Club, Velvet Moth, DJ Okra, Sunday Drivers, Nine Bad Habits, Lena and the Lodgers, Gravel Choir, MC Tiffin, Low Tide Trio, Dad Jokes Podcast, Kid Meridian], noun: ["act name", "band name"], ask: ["What's the act called?", "Band name?"], say: ["we're called {actName}", "the act is {actName}"], part: ["for {actName}"]}
  - {name: performers, description: "Headcount in the live room", kind: people, range: [1, 9], noun: ["headcount", "number of performers"], ask: ["How many performers?", "How many playing?"], say: ["{performers} of us", "we're a {performers} piece"], part: ["for {performers} players"]}
  - {name: gear, description: "House equipment to set up", kind: item, list: true, values: [drum kit, bass amp, Rhodes, ribbon mic, Hammond organ, Marshall stack, tape machine, vocal booth, Moog, DI box, conga set], noun: ["gear", "equipment list"], ask: ["Need any gear?", "What should we set up?"], say: ["we need the {gear}", "set up the {gear} and the {also:gear}"], part: ["with the {gear}"]}
  - {name: withEngineer, description: "A house engineer runs the desk", kind: boolean, noun: ["engineer", "house engineer"], ask: ["Need an engineer?", "Want someone on the desk?"], yes: ["we need an engineer", "give us someone on the desk"], no: ["we'll run the desk ourselves", "bringing our own engineer"], part: ["[with an engineer|withEngineer=True]", "[dry hire|withEngineer=False]"]}
  - {name: hourlyRate, description: "Price for an hour", kind: money, noun: ["hourly rate", "rate"], query: ["what's it per hour?"], tell: ["It's {hourlyRate} an hour."]}
  exchanges:
  - ["", "yo so we've got 5 songs to track before Marco moves to Berlin on the 1st, anything free {sessionDate}? there's {performers} of us and we'd need the {gear} and the {also:gear} cos the van died", searchStudios]
  - ["", "book {studioName} {sessionDate} {loadIn} to {wrapTime} {actName} [no engineer|withEngineer=False]", holdStudio]
  - ["", "Hello, I manage {actName}. We did 2 days with you in 2023 with Phil. I'd like to book {studioName} {sessionDate}, starting {loadIn} and done by {wrapTime}, and [we will need an engineer|withEngineer=True] as ours is on tour.", holdStudio]
  - ["[What time's load-in?|?loadIn]", "drummer does a 12 hour shift the night before and he's always 20 min late anyway so call it {loadIn}, out by {wrapTime}. we're {actName} btw, {performers} playing plus maybe someone's girlfriend on the sofa"]
  - ["[Band name?|?actName]", "{old:actName}. ah no we changed it after the lawsuit lol, {actName}"]
  - ["{studioName} is free, it has a 32 channel desk and 5 metre ceilings, lovely for drums. It goes for {hourlyRate} an hour with a 3 hour minimum.", "[we'll take it|+studioName], book it from {loadIn} till {wrapTime}", holdStudio]
  - ["I can give you {studioName} from {loadIn}. There's a choir of 30 in beforehand so I can't go earlier.", "[room's fine|+studioName] but we'd start {loadIn}"]
  - ["There's {studioName} at {hourlyRate}, up 3 flights with no lift I'm afraid.", "with our amps? no chance. what about {sessionDate}"]
  - ["You're in from {old:loadIn} until {old:wrapTime}.", "make that {loadIn} until {wrapTime}"]
  - ["Wrap is at {old:wrapTime}.", "[scrap the finish time|-wrapTime], we'll go till it's done"]
  - ["[What should we set up?|?gear]", "{gear}, {also:gear}, {also:gear}. don't need the {not:gear}"]
  - ["[Need an engineer?|?withEngineer]", "[yeah|withEngineer=True] and we're {performers} now, not {old:performers}"]
  - ["[Which room?|?studioName]", "any but {not:studioName}. [what's the hourly|?hourlyRate]"]
  - ["[How many playing?|?performers]", "depends if the horn section's speaking to us, I'll find out"]
- name: mastering_desk
  description: "Online mastering of finished mixes"
  intents:
  - {name: order_master, description: "Send mixes to be mastered", transactional: true, required: [release_title, track_qty, due, dl_email], optional: [formats, artist, rush], say: ["I need some mixes mastered", "can you master {track_qty} tracks by {due}"], offer: ["Would you like it mastered too?"]}
  slots:
  - {name: release_title, description: "title of the album or EP", kind: text, values: [Salt and Static, Last Bus Home, Room 12, Nothing Personal, Live at the Laundrette, Blue Monday Blues, Small Hours, Demos Vol 2, Northern Grit, After the Flood, Okay Then], noun: ["title", "release title"], ask: ["What's the release called?", "Title?"], say: ["it's called {release_title}", "title is {release_title}"], part: ["titled {release_title}"]}
  - {name: artist, description: "who is credited", kind: item, values: [Velvet Moth, Ada Kwan, Sunday Drivers, DJ Okra, The Hollow Men, Rafi Sol, Gravel Choir, June Harlow, Kid Meridian, Two Left Feet], noun: ["artist", "artist credit"], ask: ["Artist?", "Who gets the credit?"], say: ["artist is {artist}", "credit it to {artist}"], part: ["by {artist}"]}
  - {name: track_qty, kind: count, noun: ["track count", "number of tracks"], ask: ["How many tracks?", "Track count?"], say: ["{track_qty} tracks", "there are {track_qty} songs"], part: ["with {track_qty} tracks"]}
  - {name: formats, description: "media to prepare masters for", kind: category, list: true, choices: {"streaming": ["streaming", "digital"], "vinyl": ["vinyl", "LP"], "cd": ["CD", "compact disc"], "cassette": ["cassette", "tape"]}, noun: ["formats", "format list"], ask: ["Which formats?", "What's it coming out on?"], say: ["it's for {formats}", "{formats} and {also:formats}"], part: ["for {formats}"]}
  - {name: due, description: "deadline for the finished files", kind: date.end, noun: ["deadline", "due date"], ask: ["When do you need them?", "Deadline?"], say: ["need them by {due}", "deadline's {due}"], part: ["by {due}"]}
  - {name: dl_email, description: "download link is sent here", kind: email, noun: ["email", "download email"], ask: ["Where do we send the link?", "Email?"], say: ["link to {dl_email}", "send files to {dl_email}"], part: ["sent to {dl_email}"]}
  - {name: rush, description: "pay to jump the queue", kind: boolean, noun: ["rush option", "priority"], ask: ["Rush it?", "Want priority?"], yes: ["rush it", "I'll pay for priority"], no: ["normal queue is fine", "no rush fee thanks"], part: ["[as a rush job|rush=True]"]}
  exchanges:
  - ["", "After 3 years and 2 bassists the record is finally mixed!! It's called {release_title}, {track_qty} tracks, and we need it mastered for {formats} and {also:formats} by {due} because the plant's pressing 300 copies. Link to {dl_email}", order_master]
  - ["", "mastering / {artist} / title {release_title} / {track_qty} trks / {formats} / due {due}", order_master]
  - ["The room is yours. Anything else?", "can you master it after too, {track_qty} songs, credit [the same band name|^artist]", order_master]
  - ["[How many tracks?|?track_qty]", "we recorded 19 but Jonah hates half of them so {track_qty}. all 24 bit 48k wavs. the label wants them by {due}, so [yeah put the rush on|rush=True], and send it to {dl_email}"]
  - ["[Title?|?release_title]", "{release_title}, and the artist is {artist}, that's my stage name, invoice will say Pemberton. it's about 41 minutes long and just {formats} for now"]
  - ["[Email?|?dl_email]", "{old:dl_email}, scratch that, inbox is full, {dl_email}"]
  - ["I've got {old:release_title} by {old:artist}.", "we renamed it {release_title} and the credit should be {artist}"]
  - ["Sam has 4 albums ahead of yours, but could have it back by {due}, with two rounds of revisions included. Does that work?", "[that works|+due], [no need to rush it|rush=False]"]
  - ["Lots of bands add {formats} these days, it's only $25 more a track and sells well at shows.", "link goes to {dl_email} by the way"]
  - ["[Which formats?|?formats]", "{formats} + {also:formats}, definitely not {not:formats}"]
  - ["Credited to {old:artist}.", "[leave the artist field empty|-artist], it's an anonymous thing"]
  - ["{old:track_qty} tracks due {old:due}. Confirm?", "no, {track_qty} tracks, and by {due}"]
  - ["I'd pencil in {due} and prepare it for {formats}, that's our usual £200 package.", "[format's right|+formats], but I need it by {due}"]
  - ["[Deadline?|?due]", "how loud do you normally make them"]
links:
- "LiveRoomHire.actName -> mastering_desk.artist"
