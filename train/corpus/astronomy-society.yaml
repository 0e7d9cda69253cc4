business: amateur astronomy society
services:
- name: ObservingNights
  description: "Members' observing sessions at dark sites"
  intents:
  - name: findDarkSite
    description: "Find one of the society's observing sites"
    transactional: false
    required: [homeTown]
    offers: [site, warden]
    say: ["where can members observe near {homeTown}?", "I need somewhere away from street lights", "find me a dark site", "my garden's too bright to see {target}, where else can I go", "any society observing fields round {homeTown}", "I want to see the Milky Way properly"]
    offer: ["Shall I find a dark site?"]
  - name: reservePad
    description: "Reserve an observing pad for a night"
    transactional: true
    required: [site, observer, night]
    optional: [target, power]
    say: ["reserve a pad at {site}", "I'd like to go out observing {night}", "book {observer} a pitch on the observing field", "save me a spot to set up for {target}", "put me on the list for {site} {night}", "I'm planning an all-nighter, can I have a pad"]
    offer: ["Would you like a pad there?"]
  slots:
  - name: homeTown
    description: "Town the member sets out from"
    kind: city
    noun: ["town", "home town"]
    ask: ["Where do you live?", "Which town are you driving from?", "Whose street lights are you escaping?"]
    say: ["I'm in {homeTown}", "within an hour of {homeTown}", "coming from {homeTown}", "home's {homeTown}"]
    part: ["near {homeTown}", "outside {homeTown}"]
  - name: site
    description: "Observing site"
    kind: venue
    values: ["Gallows Hill", "Herschel Field", "Cold Knap", "Black Fen", "Coyote Flats", "the Old Airstrip", "Beacon Down", "Starvation Ridge", "Nightjar Heath", "Kepler Meadow", "High Moss", "Juniper Mesa"]
    noun: ["site", "observing site"]
    ask: ["Which site?", "Where do you want to set up?", "Which field?"]
    say: ["I'll set up at {site}", "{site} please", "I'll drive out to {site}", "{site} has the best horizon, so there"]
    part: ["at {site}", "up on {site}"]
    tell: ["{site} is the darkest.", "Try {site}."]
  - name: target
    description: "Object the member plans to observe"
    kind: item
    values: ["Saturn", "the Orion Nebula", "Andromeda", "M13", "the Pleiades", "Jupiter", "the Veil", "Albireo", "the Whirlpool", "the Perseids", "NGC 891", "the Double Cluster"]
    noun: ["target", "object"]
    ask: ["What do you plan to look at?", "Main target?", "What will you be pointing at?"]
    say: ["I want to see {target}", "I'm imaging {target}", "hoping to catch {target}", "I'll be pointing at {target}"]
    part: ["to look at {target}", "for a view of {target}"]
    any: ["no target, just whatever's up"]
  - name: observer
    description: "Member's name"
    kind: person
    noun: ["name", "member's name"]
    ask: ["Who's observing?", "Name for the gate list?", "Who should be let in?"]
    say: ["I'm {observer}", "gate list should say {observer}", "{observer} is going", "book it to {observer}"]
    part: ["for {observer}", "in {observer}'s name"]
  - name: night
    description: "Date of the session"
    kind: date
    noun: ["night", "date"]
    ask: ["Which night?", "When are you going out?", "What date?"]
    say: ["I'm going out {night}", "{night}, after dusk", "no moon {night} so then", "make it {night}"]
    part: ["for {night}", "after dark {night}"]
  - name: power
    description: "Pad with a mains socket"
    kind: boolean
    noun: ["mains power", "hook-up"]
    ask: ["Do you need power?", "Will you be plugging anything in?", "Should it be near a socket?"]
    yes: ["I have to run a laptop and dew heaters", "I need a socket", "my mount has no battery", "mains please"]
    no: ["everything's on batteries", "it's all pushed by hand", "no electrics needed", "I've got my own power pack"]
    part: ["[with a hook-up|power=True]", "[unpowered|power=False]"]
  - name: warden
    description: "Keyholder"
    kind: person.other
    noun: ["warden", "keyholder"]
    query: ["who has the key?", "who lets me in"]
    tell: ["{warden} has the key.", "{warden} looks after it."]
  exchanges:
  - ["", "Evening. {observer}, wanting a pad at {site} {night} to photograph {target}. [I'll need to plug in|power=True].", reservePad]
  - ["", "somewhere dark near {homeTown}? want to see {target}", findDarkSite]
  - ["Try {site}. {warden} has the key and there's a warm hut.", "[a warm hut settles it|+site]"]
  - ["{site} is the darkest.", "that track nearly took my exhaust off"]
  - ["[Where do you want to set up|?site]?", "{site}, for {target}"]
  - ["{target} is well placed at the moment.", "[I'll go for that then|+target]"]
  - ["[Main target|?target]?", "first thing I ever saw was {old:target}, I was nine. still thinking about this trip"]
  - ["{old:observer} at {old:site}, {old:night}, for {old:target}.", "{night} rather, I misread the moon chart"]
  - ["[Will you be plugging anything in|?power]?", "[just me and a dob, so no|power=False]"]
  - ["[Where do you live|?homeTown]?", "{homeTown}, orange sky and all"]
  - ["Your pad is reserved.", "[who do I get the key from|?warden]"]
  - ["[Which night|?night]?", "{night} or {also:night}"]
  - ["{old:site}, observing {old:target}.", "that sets too early, {target} instead"]
  - ["[Name for the gate list|?observer]?", "{observer}. It may still be under {old:observer} from before I married."]
- name: scope_loan
  description: "Borrow one of the society's named telescopes"
  intents:
  - name: borrow_scope
    description: "Take a telescope home on loan"
    transactional: true
    required: [scope, borrower, from, to]
    optional: [handover_by, n_eyepieces]
    say: ["can I borrow {scope}?", "I don't own a telescope yet, could you lend one", "I'd like a loan scope from {from} to {to}", "sign {scope} out to {borrower}", "want to try an instrument at home before I buy", "is there a spare reflector I could take away"]
    offer: ["Would you like to borrow a telescope?"]
  slots:
  - name: scope
    description: "telescope's nickname"
    kind: item
    values: ["Big Blue", "Caroline", "the Light Bucket", "Galileo", "Little Dob", "Tycho", "the Drainpipe", "Old Brass", "Henrietta", "Cyclops", "the Pumpkin", "Vera"]
    noun: ["telescope", "instrument"]
    ask: ["Which telescope?", "Which one do you want to take?", "What are you borrowing?"]
    say: ["I'd like to take {scope}", "{scope} fits in my boot, so that", "lend me {scope}", "I want to look through {scope}"]
    part: ["taking {scope}", "the one you call {scope}"]
  - name: borrower
    description: "member responsible"
    kind: person
    noun: ["borrower", "name"]
    ask: ["Who's borrowing it?", "Who signs for it?", "Whose house will it be at?"]
    say: ["{borrower} signs for it", "it'll live with {borrower}", "I'm {borrower}", "lend it to {borrower}"]
    part: ["to {borrower}", "signed out to {borrower}"]
  - name: handover_by
    description: "volunteer who demonstrates it"
    kind: person.other
    noun: ["demonstrator", "volunteer"]
    ask: ["Who should show you how it works?", "Which volunteer will hand it over?", "Who are you getting it from?"]
    say: ["{handover_by} will show me the ropes", "I'm getting it off {handover_by}", "{handover_by} offered to demonstrate", "have {handover_by} teach me to align it"]
    part: ["with a demo from {handover_by}", "handed over by {handover_by}"]
    any: ["any volunteer can show me"]
  - name: from
    description: "loan starts"
    kind: date.start
    noun: ["start date", "collection day"]
    ask: ["From when?", "When will you pick it up?", "When does the loan start?"]
    say: ["I'll collect {from}", "from {from}", "I can come for it {from}", "start the loan {from}"]
    part: ["from {from}", "collecting {from}"]
  - name: to
    description: "loan ends"
    kind: date.end
    noun: ["return date", "end date"]
    ask: ["Until when?", "When do we get it back?", "When will you be done with it?"]
    say: ["I'll bring it back {to}", "keep it through {to}", "done with it by {to}", "due back {to} suits me"]
    part: ["until {to}", "returning it {to}"]
  - name: n_eyepieces
    description: "eyepieces lent"
    kind: count
    range: [1, 5]
    noun: ["number of eyepieces", "eyepiece count"]
    ask: ["How many eyepieces?", "How many should go in the case?", "How many magnifications do you want?"]
    say: ["{n_eyepieces} eyepieces", "pop {n_eyepieces} oculars in", "[a single eyepiece|n_eyepieces=1] will do", "[a couple of eyepieces|n_eyepieces=2]"]
    part: ["with {n_eyepieces} eyepieces", "plus {n_eyepieces} oculars"]
  exchanges:
  - ["", "Could {borrower} have {scope} from {from} till {to} with {n_eyepieces} eyepieces? {handover_by} has promised a demo.", borrow_scope]
  - ["", "is {scope} free to borrow until {to}", borrow_scope]
  - ["{scope} is easy to carry and hard to break.", "[ideal for me then|+scope]"]
  - ["{scope} is on the shelf.", "I'd need to measure the car"]
  - ["[Who's borrowing it|?borrower]?", "{handover_by} is passing it on to me, {borrower}"]
  - ["[Which telescope|?scope]?", "had {old:scope} last time and couldn't lift it. {scope}"]
  - ["{old:scope} to {old:borrower}, {old:from} to {old:to}.", "I can't fetch it till {from}"]
  - ["[Until when|?to]?", "{to}, if I get it {from}"]
  - ["Someone else needs it after that. Could you return it {to}?", "[can do|+to]"]
  - ["[Who signs for it|?borrower]?", "[the name on the pad booking|^borrower]"]
  - ["Never point it at the Sun.", "the kids are more excited than I am"]
  - ["{old:handover_by} will demonstrate.", "[skip the demo|-handover_by], I've used one before"]
  - ["[How many eyepieces|?n_eyepieces]?", "{n_eyepieces}, and can {handover_by} explain them"]
  - ["So that's {old:scope} with {old:n_eyepieces} eyepieces.", "Sorry, not {old:scope}. {scope}."]
links:
- "ObservingNights.observer -> scope_loan.borrower"
- "scope_loan.borrower -> ObservingNights.observer"
