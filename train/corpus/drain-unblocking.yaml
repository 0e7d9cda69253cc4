business: drainage company
services:
- name: drain_jetting
  description: "Blocked drains cleared the same day"
  intents:
  - {name: clear_blockage, description: "Dispatch a jetting van", transactional: true, required: [premises, blocked, caller_phone], optional: [signs, eta, onsite_phone], say: ["I've got a blockage", "{blocked} won't drain", "can you unblock us at {premises}", "plunger's not shifting it, send the van", "I need the drains rodded", "water's going nowhere, help"], offer: ["Shall I send the jetting van?"]}
  - {name: stand_down, description: "Cancel the van", transactional: true, required: [call_ref], optional: [premises], say: ["cancel the van, it's cleared", "it suddenly all glugged away so don't come", "call off {call_ref}", "the water company is unblocking it for free, cancel", "no need for the jetter now", "please stand your man down"], offer: ["Should I turn the van around?"]}
  slots:
  - {name: premises, description: "Address with the blockage", kind: address, values: ["15 Waterside", "Brook House, Wash Lane", "Basement Flat, 70 Fleet Road", "2207 Canal Street", "The Old Laundry", "38 Conduit Place", "Springfield, Well Lane", "9 Bazalgette Close", "864 River Bend Drive", "Weir Cottage", "101 Lower Marsh", "Ferndale, Dyke Road"], noun: ["address", "premises"], ask: ["Where's the van going?", "Address?", "Which property is affected?"], say: ["it's {premises}", "get them to {premises}", "we're at {premises}", "my mum's, {premises}"], part: ["at {premises}", "over at {premises}"]}
  - {name: blocked, description: "Fixture that is not draining", kind: category, choices: {"toilet": ["the loo", "the downstairs WC", "the toilet", "the john"], "sink": ["the kitchen basin", "the sink", "where we do the washing up"], "bath or shower": ["the tub", "the shower tray", "the wet room floor"], "outside": ["the manhole", "the gully in the yard", "the grate by the back step"]}, noun: ["blocked fixture", "blockage"], ask: ["What's blocked?", "Where is the water sitting?", "Which drain?"], say: ["it's {blocked}", "{blocked} is backed up", "the trouble's with {blocked}", "{blocked} is the bad one"], part: ["in {blocked}", "for {blocked}"]}
  - {name: signs, description: "Extra detail for the engineer", kind: text, values: ["it gurgles constantly", "there's an awful smell", "a toy went down it", "it takes an hour to empty", "grey water is coming back up", "we poured fat down it", "it's right up to the rim", "little flies are coming out", "the builders washed cement down it", "it's worse after rain", "it's been slow for weeks", "I already tried caustic soda"], noun: ["details", "note for the engineer"], ask: ["Anything the engineer should know?", "What have you noticed?", "Any clue as to the cause?"], say: ["{signs}", "tell him {signs}", "I should mention {signs}", "for what it's worth {signs}"], part: ["and {signs}", "plus {signs}"]}
  - {name: caller_phone, description: "Number of the person reporting it", kind: phone, noun: ["own number", "caller's number"], ask: ["Your own number?", "How do we get back to you?", "What are you ringing from?"], say: ["I'm on {caller_phone}", "mine is {caller_phone}", "ring me about payment on {caller_phone}", "call me back on {caller_phone}"], part: ["I'm on {caller_phone}", "my number {caller_phone}"]}
  - {name: onsite_phone, description: "Number of whoever is at the property, if different", kind: phone, noun: ["on-site number", "occupant's number"], ask: ["And a number for whoever's there?", "Who can the driver ring from outside, what number?", "What's the occupant's phone?"], say: ["my lodger's there, on {onsite_phone}", "she's on {onsite_phone} and will let him in", "the person at the house is on {onsite_phone}", "for the door, ring my son on {onsite_phone}"], part: ["tenant on {onsite_phone}", "they're on {onsite_phone}"]}
  - {name: eta, description: "Arrival time", kind: time, noun: ["arrival time", "time"], ask: ["What time?", "When can he get in?", "When should he turn up?"], say: ["come at {eta}", "{eta} would be OK", "someone's there at {eta}", "aim for {eta}"], part: ["at {eta}", "for {eta}"], any: ["I don't care what time"]}
  - {name: call_ref, description: "Call log reference", kind: code, noun: ["call reference", "log number"], ask: ["Call reference?", "What did the dispatcher give you?", "Which call is it?"], say: ["ref {call_ref}", "they gave me {call_ref}", "it's call {call_ref}", "log number {call_ref}"], part: ["ref {call_ref}", "logged as {call_ref}"]}
  exchanges:
  - ["", "Ringing for my dad at {premises}. {blocked} is blocked and {signs}. He's on {onsite_phone}, I'm on {caller_phone}. Could you do {eta}?", clear_blockage]
  - ["", "{blocked} blocked pls come {premises}", clear_blockage]
  - ["", "Good news, a coat hanger did the trick. Cancel {call_ref}", stand_down]
  - ["[Your own number?|?caller_phone]", "{caller_phone}, but I'm abroad, so the cleaner on {onsite_phone} will open up"]
  - ["[And a number for whoever's there?|?onsite_phone]", "{onsite_phone}. let it ring, she's slow on the stairs"]
  - ["To confirm, you're on {old:caller_phone} and the occupant is on {old:onsite_phone}.", "his is wrong, should be {onsite_phone}"]
  - ["I have {old:premises} at {old:eta}, calling you on {old:caller_phone}.", "Sorry, not {old:eta}. {eta}."]
  - ["[Any clue as to the cause?|?signs]", "[my daughter flushed a whole pack of wipes|signs], she's four"]
  - ["[Anything the engineer should know?|?signs]", "can't think of anything"]
  - ["[What's blocked?|?blocked]", "{old:blocked} is running fine, it's {blocked}"]
  - ["The van's finishing a job nearby and can be there at {eta}. Try not to run any water until then.", "[we'll hold on till then|+eta]"]
  - ["I can do {eta}.", "is that the no-clear-no-fee thing I saw on your van?"]
  - ["[Which call is it?|?call_ref]", "{call_ref}, the one for {premises}"]
  - ["I've noted {old:onsite_phone} for the door.", "[remove that one|-onsite_phone], I'll go over myself"]
- name: DrainCamera
  description: "CCTV surveys of underground pipework"
  intents:
  - {name: BookCameraSurvey, description: "Film the drains and report on their condition", transactional: true, required: [SurveyAddress, SurveyDate, Reason, Email], optional: [Manholes, WantsFootage, Name], say: ["I'd like a camera put down the drains", "can you film the pipes at {SurveyAddress}", "I want to know what state the pipework's in underground", "book a CCTV drain survey {SurveyDate}", "nothing's blocked right now, I just want them inspected", "I need a drain report because {Reason}"], offer: ["Would you like a camera survey?"]}
  - {name: MoveCameraSurvey, description: "Change the survey date", transactional: true, required: [Name, SurveyDate], say: ["can we move the camera survey", "do the filming {SurveyDate} instead", "I've double booked myself for the CCTV visit", "reschedule the pipe inspection for {Name}", "the camera crew need to come another day", "bring the drain survey forward please"], offer: ["Shall I move the survey?"]}
  slots:
  - {name: SurveyAddress, description: "Property to survey", kind: address, noun: ["address", "property"], ask: ["Which property?", "Where are the drains?", "Address for the survey?"], say: ["survey {SurveyAddress}", "it's {SurveyAddress}", "the pipes under {SurveyAddress}", "we own {SurveyAddress}"], part: ["at {SurveyAddress}", "under {SurveyAddress}"]}
  - {name: SurveyDate, description: "Day of the survey", kind: date, noun: ["survey date", "day"], ask: ["Which day?", "When can the crew come?", "What date suits?"], say: ["{SurveyDate} suits", "film it {SurveyDate}", "send them {SurveyDate}", "I've kept {SurveyDate} free"], part: ["{SurveyDate}", "for {SurveyDate}"]}
  - {name: Reason, description: "Why the survey is wanted", kind: category, choices: {"recurring blockage": ["it clogs every few months", "this is the third blockage this year", "it keeps backing up"], "building work": ["we're putting an extension over them", "the architect needs to know where they run", "we're about to dig foundations"], "subsidence": ["the walls are cracking", "the patio is sinking", "one corner of the house has dropped"], "rats": ["rodents are getting in somehow", "we hear scratching under the floor", "we've got rats"]}, noun: ["reason", "purpose"], ask: ["What's prompted it?", "Why do you want the survey?", "What are we looking for?"], say: ["{Reason}", "it's because {Reason}", "well, {Reason}", "the thing is {Reason}"], part: ["as {Reason}", "because {Reason}"]}
  - {name: Email, description: "Address for the report", kind: email, noun: ["email", "email address"], ask: ["Email?", "Where does the report go?", "Where shall we send the results?"], say: ["results to {Email}", "send it to {Email}", "I'm {Email}", "{Email} for the report"], part: ["report to {Email}", "sent to {Email}"]}
  - {name: Name, description: "Customer name", kind: person, noun: ["name", "customer name"], ask: ["Your name?", "Whose name is it in?", "Who's the customer?"], say: ["I'm {Name}", "it's in the name of {Name}", "{Name} speaking", "put {Name}"], part: ["for {Name}", "under {Name}"]}
  - {name: Manholes, description: "Inspection chambers on the plot", kind: count, range: [0, 6], noun: ["number of manholes", "inspection covers"], ask: ["How many manholes?", "How many metal covers can you see?", "How many places can we get in?"], say: ["{Manholes} manholes", "I've found {Manholes} covers", "[can't find a single cover|Manholes=0]", "{Manholes} lids in the garden"], part: ["with {Manholes} manholes", "through {Manholes} covers"]}
  - {name: WantsFootage, description: "Supply the video as well as the written report", kind: boolean, noun: ["video copy", "footage"], ask: ["Do you want the footage?", "Would you like to watch it yourself?", "Does anyone need the recording?"], yes: ["the loss adjuster will want to watch it", "send me the video too", "I'd like to see it with my own eyes", "include the recording"], no: ["a written summary is plenty", "I've no wish to watch that", "skip the video", "just the diagram and the notes"], part: ["[with a copy of the video|WantsFootage=True]", "[written report only|WantsFootage=False]"]}
  - {name: SurveyLength, description: "Time on site", kind: duration, noun: ["time on site", "duration"], query: ["how long does it take?", "how long will they be here?"], tell: ["Allow {SurveyLength}."]}
  exchanges:
  - ["", "Hello, I'm {Name} at {SurveyAddress}. I'd like a camera survey {SurveyDate} as {Reason}. There are {Manholes} covers. [Please send the film too|WantsFootage=True], {Email}", BookCameraSurvey]
  - ["The van is on its way. Anything else?", "[it's forever blocking|Reason=recurring blockage], can someone put a camera down [there|^SurveyAddress]", BookCameraSurvey]
  - ["", "{Name} here. cctv is down for {old:SurveyDate} but I need {SurveyDate}", MoveCameraSurvey]
  - ["[What's prompted it?|?Reason]", "[Saw something with a long tail come out of the gully|Reason=rats]"]
  - ["[Why do you want the survey?|?Reason]", "do I need a reason?"]
  - ["[How many metal covers can you see?|?Manholes]", "plans show 8 but I can only find {Manholes}"]
  - ["[Would you like to watch it yourself?|?WantsFootage]", "[not over my dinner, thanks|WantsFootage=False]"]
  - ["The camera van is free {SurveyDate}.", "[go on, that works|+SurveyDate]. [how long are they here for|?SurveyLength]"]
  - ["How about {SurveyDate}? Allow {SurveyLength}.", "I'll have to check with work"]
  - ["To confirm: {old:Name}, {old:SurveyAddress}, {old:SurveyDate}, report to {old:Email}.", "two things: it's {SurveyAddress}, and send it to {Email}"]
  - ["[Who's the customer?|?Name]", "My builder Steve told me to ring but it's me, {Name}"]
  - ["[Which property?|?SurveyAddress]", "[Pear Tree Farm, off the B4362|SurveyAddress]"]
  - ["[Where does the report go?|?Email]", "{Email} and [attach the video for my engineer|WantsFootage=True]"]
  - ["Unfortunately {old:SurveyDate} has gone.", "then {SurveyDate} please if is possible"]
links:
- "drain_jetting.premises -> DrainCamera.SurveyAddress"
- "DrainCamera.SurveyAddress -> drain_jetting.premises"
