business: dog training
services:
- name: DogTrainers
  description: "Private obedience and behaviour training"
  intents:
  - name: findTrainer
    description: "Find a dog trainer"
    transactional: false
    required: [area]
    optional: [issue]
    offers: [trainer, rate]
    say: ["I need a dog trainer in {area}", "who can help with {issue}?", "my dog doesn't listen to a word I say", "any behaviourists near {area}", "the puppy is running our lives, help", "looking for someone to teach {dog} some manners"]
    offer: ["Shall I find you a trainer?"]
  - name: bookSession
    description: "Book a training session"
    transactional: true
    required: [trainer, dog, owner, sessionDate]
    say: ["book {dog} in with {trainer}", "let's arrange a training session", "can {trainer} see us {sessionDate}?", "I'd like an obedience lesson for {dog}", "get the first session in the diary", "{owner} here, wanting a one-to-one for {dog}"]
    offer: ["Would you like to book a session?"]
  slots:
  - name: area
    description: "Owner's town"
    kind: city
    noun: ["town", "area"]
    ask: ["Which town?", "Where do you two live?", "Where do you usually walk?"]
    say: ["we're in {area}", "they'd need to cover {area}", "north side of {area}", "home is {area}"]
    part: ["in {area}", "covering {area}"]
  - name: issue
    description: "Main behaviour to work on"
    kind: category
    choices: {"recall": ["recall", "not coming back when called", "bolting off after squirrels"], "lead walking": ["lead walking", "dragging me down the street", "pulling"], "reactivity": ["reactivity", "lunging at other dogs", "going berserk at strangers"], "separation": ["separation anxiety", "howling when we go out", "panicking when left alone"]}
    noun: ["issue", "behaviour"]
    ask: ["What needs work?", "What's the main issue?", "What are they getting up to?"]
    say: ["the trouble is {issue}", "we need help with {issue}", "it's {issue} mostly", "I'm at my wits' end over {issue}"]
    part: ["for {issue}", "to sort out {issue}"]
    any: ["no particular issue, an all-rounder is fine"]
  - name: trainer
    description: "Trainer's name"
    kind: person.other
    values: ["Jo", "Graham Tull", "Priya", "Wes Calloway", "Annika", "Sam Okafor", "Moira", "Diego", "Tess Hartley", "Bill", "Kasia Lis", "Lorna"]
    noun: ["trainer", "behaviourist"]
    ask: ["Which trainer?", "Who would you like to work with?", "Who should run the session?"]
    say: ["we'd like {trainer} to train us", "{trainer} did wonders for next door, so them", "book {trainer}", "have {trainer} run it"]
    part: ["with {trainer}", "run by {trainer}"]
    tell: ["How about {trainer}?", "{trainer} is good with that."]
  - name: dog
    description: "Dog's name"
    kind: item
    values: ["Biscuit", "Max", "Luna", "Mr Darcy", "Pickle", "Bella", "Rufus", "Nacho", "Winnie", "Thor", "Dave", "Pepper", "Mabel", "Ziggy"]
    noun: ["dog's name", "pup's name"]
    ask: ["What's your dog called?", "Who's the four-legged pupil?", "What name do they (not) answer to?"]
    say: ["my spaniel is {dog}", "{dog}, a rescue lurcher", "{dog} is the one on the lead", "the culprit is {dog}"]
    part: ["for {dog}", "for our collie {dog}"]
  - name: owner
    description: "Owner's name"
    kind: person
    noun: ["owner's name", "name"]
    ask: ["And your name?", "Who's the human?", "Who does the dog belong to?"]
    say: ["I'm {owner}", "she belongs to {owner}", "{owner} is the owner", "bill it to {owner}"]
    part: ["owned by {owner}", "under {owner}"]
  - name: sessionDate
    description: "Session day"
    kind: date
    noun: ["session date", "day"]
    ask: ["Which day?", "When would you like to begin?", "When are you both free?"]
    say: ["{sessionDate} is good", "we're around {sessionDate}", "could the session be {sessionDate}", "do {sessionDate}"]
    part: ["for {sessionDate}", "preferably {sessionDate}"]
  - name: rate
    description: "Price per session"
    kind: money
    noun: ["rate", "price"]
    query: ["what do they charge?", "is it expensive"]
    tell: ["A session is {rate}.", "They charge {rate}."]
  exchanges:
  - ["", "Hi it's {owner}, {dog}'s mum. Has {trainer} got anything {sessionDate}? He ate the sofa.", bookSession]
  - ["", "{dog} needs a trainer, its {issue}, we are in {area}", findTrainer]
  - ["How about {trainer}? Reward-based, lovely reviews, {rate} a session.", "[let's give them a try|+trainer]"]
  - ["{trainer} covers your area.", "not sure. he's funny with new people"]
  - ["[What's your dog called|?dog]?", "{dog}, and I'm {owner}"]
  - ["[And your name|?owner]?", "{owner}. the hairy one is {dog}"]
  - ["{old:trainer} will see {old:dog} and {old:owner} {old:sessionDate}.", "{old:dog} is our old good girl! the menace is {dog}"]
  - ["[What's the main issue|?issue]?", "we've cracked {old:issue}, now it's {issue}"]
  - ["There's a cancellation {sessionDate}.", "[we'll take it|+sessionDate]"]
  - ["[Which trainer|?trainer]?", "{dog} adores {trainer} so it had better be them"]
  - ["[Which town|?area]?", "{area}. we got him from a shelter in {old:area}"]
  - ["All booked.", "our last dog {old:dog} never needed any of this"]
  - ["[Which day|?sessionDate]?", "before that [what's the damage|?rate]"]
  - ["Session with {old:trainer}, {old:sessionDate}. Confirm?", "same day but with {trainer}"]
- name: agility_trial_entry
  description: "Enter a dog in an agility trial"
  intents:
  - name: enter_trial
    description: "Submit an agility entry"
    transactional: true
    required: [trial, call_name, handler]
    optional: [reg_owner, jump_ht, nfc]
    say: ["enter {call_name} in {trial}", "we're ready for our first agility show", "I want to run my dog at {trial}", "put us on the running order", "{handler} would like to take {call_name} round the jumps", "are entries open? we want a rosette"]
    offer: ["Would you like to enter an agility trial?"]
  slots:
  - name: trial
    description: "name of the show"
    kind: item
    values: ["Paws in the Park", "the Spring Scramble", "Weave Masters", "the Dashing Dogs Open", "Tunnel Vision", "the Chiltern Classic", "Jumpfest", "the Autumn Grand Prix", "Fast and Furriest", "the Valley Cup", "Clear Round Weekend", "the Novice Derby"]
    noun: ["trial", "show"]
    ask: ["Which trial?", "What are you entering?", "Which show is this for?"]
    say: ["we're aiming for {trial}", "{trial} please", "the show is {trial}", "get us into {trial}"]
    part: ["at {trial}", "in {trial}"]
  - name: call_name
    description: "dog's everyday name"
    kind: item
    values: ["Fly", "Jet", "Luna", "Moss", "Skye", "Rocket", "Tilly", "Bolt", "Meg", "Charlie", "Fizz", "Otis"]
    noun: ["dog's name", "call name"]
    ask: ["Which dog is running?", "What do you shout in the ring?", "Dog's call name?"]
    say: ["{call_name} is doing the jumping", "my sheltie {call_name}", "we're entering {call_name}", "she answers to {call_name}"]
    part: ["running {call_name}", "with my dog {call_name}"]
  - name: handler
    description: "person in the ring"
    kind: person.other
    noun: ["handler", "handler's name"]
    ask: ["Who's handling?", "Who goes in the ring with the dog?", "Who'll be running alongside?"]
    say: ["{handler} will handle", "{handler} takes him round", "{handler} is going in the ring", "my knees are shot so {handler} runs her"]
    part: ["handled by {handler}", "with {handler} in the ring"]
  - name: reg_owner
    description: "owner on the registration papers"
    kind: person
    noun: ["registered owner", "owner"]
    ask: ["Who owns the dog?", "Whose name is on the papers?", "Registered owner?"]
    say: ["he's registered to {reg_owner}", "{reg_owner} owns her", "papers say {reg_owner}", "it's {reg_owner}'s dog"]
    part: ["owned by {reg_owner}", "registered to {reg_owner}"]
  - name: jump_ht
    description: "jump height class"
    kind: category
    choices: {"small": ["small", "the lowest bars", "the little dogs' height"], "medium": ["medium", "the middle height", "the in-between bars"], "large": ["large", "full height", "the top bars"]}
    noun: ["jump height", "height class"]
    ask: ["Which height?", "How high do they jump?", "What were they measured into?"]
    say: ["she jumps {jump_ht}", "measured for {jump_ht}", "{jump_ht} for us", "set it to {jump_ht}"]
    part: ["jumping {jump_ht}", "over {jump_ht}"]
  - name: nfc
    description: "not for competition: a practice run with no score"
    kind: boolean
    noun: ["not-for-competition entry", "practice run"]
    ask: ["Is this a not-for-competition run?", "Just for practice?", "Should the judge leave it unscored?"]
    yes: ["it's only for ring experience", "don't score us", "training run, I'll carry a toy", "not for competition"]
    no: ["we're in it to win", "we want it judged properly", "it should count towards our grade", "a real timed run"]
    part: ["[just for practice|nfc=True]", "[competing for real|nfc=False]"]
  exchanges:
  - ["", "{trial} entry: {call_name}, owned by {reg_owner}, handled by {handler}, jumps {jump_ht}, [going for the win|nfc=False]", enter_trial]
  - ["", "can {handler} run {call_name} at {trial}", enter_trial]
  - ["[Who's handling|?handler]?", "{handler}, though it's {reg_owner}'s dog"]
  - ["[Which dog is running|?call_name]?", "{old:call_name} is lame so {call_name}"]
  - ["{trial} is friendly for first timers.", "[ok we'll be brave|+trial]"]
  - ["Entries for {trial} close soon.", "he still can't do the weaves. I'll think about it"]
  - ["{old:call_name}, {old:jump_ht}, handled by {old:handler}.", "got remeasured, it's {jump_ht} now"]
  - ["[Just for practice|?nfc]?", "[yes no pressure this time|nfc=True]"]
  - ["[Dog's call name|?call_name]?", "[the dog I booked the training for|^call_name]"]
  - ["[Whose name is on the papers|?reg_owner]?", "Mine, {reg_owner}. The breeder was {old:reg_owner}."]
  - ["You're entered.", "last time she left the ring and stole a sausage roll"]
  - ["Entering {old:trial} with {old:handler} handling.", "swap the handler to {handler} and show to {trial}"]
  - ["[Which trial|?trial]?", "not {not:trial}, too noisy"]
  - ["Anything else for the form?", "{call_name} does {jump_ht}"]
links:
- "DogTrainers.dog -> agility_trial_entry.call_name"
- "DogTrainers.owner -> agility_trial_entry.reg_owner"
- "agility_trial_entry.call_name -> DogTrainers.dog"
- "agility_trial_entry.reg_owner -> DogTrainers.owner"
