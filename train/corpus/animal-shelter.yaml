business: animal shelter adoption
services:
- name: AdoptAPet
  description: "Find a rescue animal and arrange to meet it"
  intents:
  - name: SearchAnimals
    description: "Look for animals waiting for a home"
    transactional: false
    required: [species]
    optional: [life_stage, sex, good_with_children, house_trained, has_garden]
    offers: [animal_name]
    say: ["we'd like to adopt", "do you have {species} that needs a home?"]
    offer: ["Shall I see who's waiting for a home?"]
  - name: BookMeeting
    description: "Come in to meet an animal"
    transactional: true
    required: [animal_name, meet_on]
    say: ["can we come and meet {animal_name}?", "I'd like to arrange a visit {meet_on}"]
    offer: ["Would you like to come and say hello?"]
  slots:
  - name: species
    description: "Kind of animal"
    kind: category
    choices: {"dog": ["a dog", "a pooch", "a mutt"], "cat": ["a cat", "a moggy", "a feline"], "rabbit": ["a rabbit", "a bunny"], "bird": ["a bird", "a budgie"], "ferret": ["a ferret"], "rodent": ["a rodent", "a hamster"]}
    noun: ["species", "kind of animal"]
    ask: ["What kind of animal?", "What are you hoping to adopt?"]
    say: ["we're set on {species}", "{species} please"]
    part: ["ideally {species}"]
  - name: life_stage
    description: "How old the animal is"
    kind: category
    choices: {"baby": ["a baby", "a tiny young one"], "adult": ["an adult", "a fully grown one"], "senior": ["a senior", "a golden oldie", "an elderly one"]}
    noun: ["age", "life stage"]
    ask: ["What sort of age?", "Baby, adult or senior?"]
    say: ["I'd prefer {life_stage}", "{life_stage} would suit us"]
    part: ["preferably {life_stage}"]
    any: ["age is just a number"]
  - name: sex
    kind: category
    choices: {"M": ["a male", "a boy"], "F": ["a female", "a girl"]}
    noun: ["sex", "gender"]
    ask: ["Male or female?", "Boy or girl?"]
    say: ["we want {sex}", "{sex} if possible"]
    part: ["and {sex}"]
    any: ["boy or girl, we'd love either"]
  - name: good_with_children
    description: "The animal must be safe around kids"
    kind: boolean
    noun: ["child-friendliness", "child-friendly filter"]
    ask: ["Must it be good with children?", "Are there kids at home?"]
    yes: ["we've got twin toddlers", "has to be gentle with kids"]
    no: ["it's an adults-only house", "doesn't need to like children"]
    part: ["[good with kids|good_with_children=True]", "[for a child-free home|good_with_children=False]"]
  - name: house_trained
    description: "Already toilet trained"
    kind: boolean
    noun: ["house training", "toilet training"]
    ask: ["Should it be house trained?", "Only housebroken animals?"]
    yes: ["I can't deal with puddles on the carpet", "must be housebroken"]
    no: ["give me one that isn't trained yet", "I want to do the toilet training myself"]
    part: ["[house trained|house_trained=True]", "[not yet housebroken|house_trained=False]"]
    any: ["trained or not, we'll manage"]
  - name: has_garden
    description: "Does the adopter have outdoor space?"
    kind: boolean
    noun: ["garden", "yard"]
    ask: ["Do you have a garden?", "Is there a yard?"]
    yes: ["we have a big fenced yard", "there's half an acre out the back"]
    no: ["I'm on the ninth floor", "we've no outside space"]
    part: ["[for a home with a garden|has_garden=True]", "[for a place without a yard|has_garden=False]"]
  - name: animal_name
    description: "What the shelter calls the animal"
    kind: item
    values: ["Biscuit", "Luna", "Mr Pickles", "Ziggy", "Pepper", "Captain", "Mochi", "Dolly", "Rufus", "Clementine", "Bean", "Shadow"]
    noun: ["animal's name", "name"]
    ask: ["Who would you like to meet?", "Which animal?"]
    say: ["we fell for {animal_name}", "the one called {animal_name}"]
    part: ["to see {animal_name}"]
    tell: ["{animal_name} is looking for a home."]
  - name: meet_on
    description: "Date of the visit"
    kind: date
    noun: ["visit date", "day"]
    ask: ["When can you come in?", "Which day?"]
    say: ["we could come {meet_on}", "{meet_on} is free"]
    part: ["coming {meet_on}"]
  exchanges:
  - ["", "looking to adopt {species}, [ok with kids|good_with_children=True], [we don't have a garden|has_garden=False] tho", SearchAnimals]
  - ["[Any children at home|?good_with_children]?", "[three, god help me|good_with_children=True]"]
  - ["[Kids in the house|?good_with_children]?", "[all grown and gone|good_with_children=False]"]
  - ["[Garden or no garden|?has_garden]?", "[only a window box|has_garden=False]"]
  - ["About 30 of our residents need outdoor space. [Have you any|?has_garden]?", "[loads|has_garden=True]"]
  - ["[House trained|?house_trained]?", "[that's non-negotiable|house_trained=True]"]
  - ["Meet {animal_name}, with us for 6 weeks now.", "awww 😍 [house trained|?house_trained]? [good with children|?good_with_children]?"]
  - ["How about {animal_name}?", "[Yes, that's the one|+animal_name]! Can we visit {meet_on}?", BookMeeting]
  - ["[What kind of animal|?species]?", "[something that purrs|species=cat], [an old one to live out its last years with me|life_stage=senior]"]
  - ["[Male or female|?sex]?", "[don't mind in the slightest|*sex], as long as it's {life_stage}"]
  - ["Searching for {old:species}.", "husband says no. {species} instead"]
  - ["I'm only showing {old:sex}.", "[remove the gender bit|-sex]"]
  - ["[What age|?life_stage]?", "it's so sad that people abandon them"]
  - ["[Must it be housebroken|?house_trained]?", "[either's fine|*house_trained]. [We are having a lawn|has_garden=True] and [no children|good_with_children=False]."]
  - ["", "[a cat|species=cat] please, [only a few weeks old|life_stage=baby], [a little lady|sex=F]", SearchAnimals]
- name: fosterNetwork
  description: "Register to look after shelter animals temporarily"
  intents:
  - name: registerFosterer
    description: "Join the list of foster homes"
    transactional: true
    required: [homeType, stayLength, mobile]
    optional: [otherPets, suppliesRequired, givesMeds]
    say: ["I'd like to foster", "I could take an animal in {stayLength}"]
    offer: ["Would you consider fostering?"]
  slots:
  - name: homeType
    description: "The fosterer's dwelling"
    kind: category
    choices: {"APT": ["an apartment", "a flat", "a condo"], "HOUSE": ["a house", "a three-bed semi"], "FARM": ["a farm", "a smallholding"]}
    noun: ["type of home", "dwelling"]
    ask: ["What sort of home do you have?", "Flat, house or farm?"]
    say: ["we have {homeType}", "home is {homeType}"]
    part: ["at my place, {homeType}"]
  - name: stayLength
    description: "How long an animal can stay"
    kind: category
    choices: {"overnight": ["overnight", "for a single night"], "weeks": ["for a few weeks", "for a fortnight or so"], "months": ["for several months", "for half a year"], "until_adopted": ["until they're adopted", "till a forever home turns up"]}
    noun: ["length of stay", "commitment"]
    ask: ["How long could one stay?", "For what length of time?"]
    say: ["I can have them {stayLength}", "they could stay {stayLength}"]
    part: ["{stayLength}"]
    any: ["long or short, whatever's needed"]
  - name: otherPets
    description: "Animals already live in the home"
    kind: boolean
    noun: ["other pets", "resident animals"]
    ask: ["Any other pets?", "Do you have animals already?"]
    yes: ["I've an old labrador", "two cats rule this place"]
    no: ["no pets of my own", "it'd be the only animal here"]
    part: ["[alongside my own pets|otherPets=True]", "[in a pet-free home|otherPets=False]"]
  - name: suppliesRequired
    description: "Whether the shelter must send food and bedding"
    kind: boolean
    noun: ["supplies", "starter kit"]
    ask: ["Do you need supplies?", "Shall we send food and bedding?"]
    yes: ["I don't own so much as a bowl", "send the starter kit"]
    no: ["I'll buy the food myself", "I have all the gear"]
    part: ["[with supplies from you|suppliesRequired=True]", "[without the starter kit|suppliesRequired=False]"]
    any: ["send a kit or don't, as you see fit"]
  - name: givesMeds
    description: "Willing to give pills or injections"
    kind: boolean
    noun: ["medication duty", "willingness to medicate"]
    ask: ["Could you give medication?", "Are you OK giving pills?"]
    yes: ["I was a nurse, injections don't scare me", "happy to do tablets"]
    no: ["I faint at needles", "none that need medicating"]
    part: ["[including ones on medication|givesMeds=True]", "[no medicating|givesMeds=False]"]
  - name: mobile
    kind: phone
    noun: ["mobile", "phone number"]
    ask: ["Your mobile?", "What number can we call?"]
    say: ["I'm on {mobile}", "ring {mobile}"]
    part: ["number {mobile}"]
  exchanges:
  - ["", "I want to foster {stayLength}. [No pets here|otherPets=False], [can do meds|givesMeds=True], [would need food and a bed|suppliesRequired=True]", registerFosterer]
  - ["[Would it be the only animal|?otherPets]?", "[yes, the only one|otherPets=False]"]
  - ["[Other pets|?otherPets]?", "[a whole zoo|otherPets=True]"]
  - ["Some need tablets 2 or 3 times a day. [Could you manage|?givesMeds]?", "[no bother|givesMeds=True]"]
  - ["[Medication OK|?givesMeds]?", "[I'd sooner not|givesMeds=False]"]
  - ["[Our supplies or your own|?suppliesRequired]?", "[my own|suppliesRequired=False]"]
  - ["You're on the list.", "[is food being sent or what|?suppliesRequired]"]
  - ["[Type of home|?homeType]?", "[forty acres, barns and a tractor|homeType=FARM]"]
  - ["[How long|?stayLength]?", "[I'm totally flexible|*stayLength]"]
  - ["[Mobile|?mobile]?", "{mobile}. should mention [I have a parrot|otherPets=True]"]
  - ["I have {old:mobile}.", "old number, use {mobile}"]
  - ["[Need a kit|?suppliesRequired]?", "i'll look in the garage and get back to you"]
  - ["Marked as able to give medication.", "[leave that unanswered for now|-givesMeds]"]
  - ["New fosterers usually take one {stayLength}.", "[works for me|+stayLength], we have {homeType}"]
