business: travel insurance
services:
- name: TripCover
  description: "Travel insurance policies"
  intents:
  - name: BuyPolicy
    description: "Take out cover for a trip"
    transactional: true
    required: [Zone, Insured, CoverStart]
    optional: [Tier, WinterSports, HasMedicalConditions, NoExcess]
    say: ["I need travel insurance", "cover for {Insured} going to {Zone}", "insure me from {CoverStart}"]
    offer: ["Shall I set up a policy?"]
  slots:
  - name: Zone
    description: "Area of the world covered"
    kind: category
    choices: {"EU": ["Europe", "Spain", "France and Italy"], "NA": ["North America", "the States", "Canada"], "APAC": ["Asia Pacific", "Thailand", "Australia"], "AFR": ["Africa", "Tanzania"], "LATAM": ["Latin America", "Peru"]}
    noun: ["zone", "region"]
    ask: ["Where are you going?", "Which part of the world?"]
    say: ["the trip is to {Zone}", "heading to {Zone}"]
    part: ["for {Zone}"]
  - name: Insured
    description: "Who the policy covers"
    kind: category
    choices: {"Individual": ["just me", "one individual"], "Couple": ["me and my wife", "a couple", "my partner and me"], "Family": ["the whole family", "us and the kids"], "Group": ["a group of friends", "our rugby club"]}
    noun: ["party type", "people insured"]
    ask: ["Who's travelling?", "Who needs cover?"]
    say: ["it's for {Insured}", "{Insured}"]
    part: ["covering {Insured}"]
  - name: Tier
    description: "Level of cover, Bronze lowest"
    kind: category
    choices: {"Bronze": ["bronze", "most basic", "cheapest"], "Silver": ["silver", "middle"], "Gold": ["gold", "top", "most comprehensive"]}
    noun: ["tier", "level of cover"]
    ask: ["Which tier?", "What level of cover?"]
    say: ["the {Tier} plan", "put me on the {Tier} level"]
    part: ["on the {Tier} plan"]
    any: ["any tier, I just need the certificate"]
  - name: WinterSports
    description: "Covers accidents on snow and ice"
    kind: boolean
    noun: ["winter sports cover", "snow cover"]
    ask: ["Add winter sports?", "Will you be on the slopes?"]
    yes: ["I'll be snowboarding", "add winter sports"]
    no: ["it's a beach trip, no snow", "leave off winter sports"]
    part: ["[with winter sports|WinterSports=True]", "[excluding winter sports|WinterSports=False]"]
  - name: HasMedicalConditions
    description: "Whether any traveller has a pre-existing illness"
    kind: boolean
    noun: ["medical conditions", "medical declaration"]
    ask: ["Any pre-existing conditions?", "Anything medical to declare?"]
    yes: ["I'm diabetic", "I should declare my asthma", "there is a heart condition"]
    no: ["fit as a fiddle", "nothing medical to declare"]
    part: ["[with a pre-existing condition|HasMedicalConditions=True]", "[no health problems|HasMedicalConditions=False]"]
  - name: NoExcess
    description: "The deductible is waived, so nothing is taken off a claim"
    kind: boolean
    noun: ["excess waiver", "zero deductible"]
    ask: ["Waive the excess?", "Do you want zero deductible?"]
    yes: ["I don't want to pay any excess", "zero deductible please"]
    no: ["keep the normal excess", "I'll pay the first bit of a claim myself"]
    part: ["[without an excess|NoExcess=True]", "[with the usual deductible|NoExcess=False]"]
    any: ["excess or none, I have no strong feelings"]
  - name: CoverStart
    description: "First day of cover"
    kind: date.start
    noun: ["start date", "first day"]
    ask: ["When does cover start?", "When do you leave?"]
    say: ["start it {CoverStart}", "the trip begins {CoverStart}"]
    part: ["starting {CoverStart}"]
  - name: Premium
    description: "Price of the policy"
    kind: money
    noun: ["premium", "price"]
    query: ["what's the premium?", "how much will that be"]
    tell: ["The premium is {Premium}."]
  exchanges:
  - ["", "need cover for {Insured}, {Zone}, [with skiing|WinterSports=True], [no medical issues|HasMedicalConditions=False]", BuyPolicy]
  - ["[Any pre-existing conditions|?HasMedicalConditions]?", "[none, touch wood|HasMedicalConditions=False]"]
  - ["[Is everyone in good health|?HasMedicalConditions]?", "[not quite, I have epilepsy|HasMedicalConditions=True]"]
  - ["The excess is £150, or you can remove it for £9. [Remove it|?NoExcess]?", "[no-brainer, do it|NoExcess=True]"]
  - ["[With an excess or without|?NoExcess]?", "[with|NoExcess=False]"]
  - ["[Winter sports|?WinterSports]?", "[with my knees? not a chance|WinterSports=False]"]
  - ["That's the quote ready.", "[does it cover snowboarding|?WinterSports]? and [is there a deductible|?NoExcess]"]
  - ["[Bronze, Silver or Gold|?Tier]?", "[all the bells and whistles|Tier=Gold]"]
  - ["[Where to|?Zone]?", "[Portugal|Zone=EU], [travelling solo|Insured=Individual]"]
  - ["[Which tier|?Tier]?", "[they all look alike to me, any|*Tier]. [how much|?Premium]?"]
  - ["Cover begins {old:CoverStart}, correct?", "No, {CoverStart}. Also [I am taking tablets for blood pressure|HasMedicalConditions=True]."]
  - ["[Anything medical to declare|?HasMedicalConditions]?", "why do you need to know that"]
  - ["I'd suggest the {Tier} plan.", "[ok|+Tier], [lose the snow cover|WinterSports=False] and [lose the excess too|NoExcess=True]"]
  - ["Starting {old:CoverStart}.", "[unset the date|-CoverStart], leave hasn't been approved"]
- name: holiday_claims
  description: "Claims on a travel policy"
  intents:
  - name: open_claim
    description: "Report a loss on a trip"
    transactional: true
    required: [policy_no, claim_type, amt]
    optional: [has_receipts, still_abroad, contact_via]
    say: ["I need to make a claim", "claiming {amt} for {claim_type}"]
    offer: ["Do you want to open a claim?"]
  - name: track_claim
    description: "Check progress of an existing claim"
    transactional: false
    required: [claim_ref]
    say: ["what's happening with my claim", "chasing claim {claim_ref}"]
    offer: ["Shall I look up the claim?"]
  slots:
  - name: policy_no
    kind: code
    noun: ["policy number", "policy"]
    ask: ["Policy number?", "What's the number on your policy?"]
    say: ["policy {policy_no}", "my policy number is {policy_no}"]
    part: ["on policy {policy_no}"]
  - name: claim_ref
    description: "Reference of a claim already made"
    kind: code
    noun: ["claim reference", "claim number"]
    ask: ["Claim reference?", "What's the claim number?"]
    say: ["the claim ref is {claim_ref}", "claim {claim_ref}"]
    part: ["under claim {claim_ref}"]
  - name: claim_type
    description: "What went wrong"
    kind: category
    choices: {"MED": ["medical bills", "a night in hospital"], "BAG": ["lost baggage", "a suitcase that never arrived"], "CANX": ["cancellation", "a trip we had to call off"], "THEFT": ["theft", "a stolen camera"], "DELAY": ["a delay", "being held up for hours"]}
    noun: ["type of claim", "reason"]
    ask: ["What's the claim for?", "What happened?"]
    say: ["it's for {claim_type}", "this is about {claim_type}"]
    part: ["for {claim_type}"]
  - name: amt
    description: "Sum claimed"
    kind: money
    noun: ["amount", "sum"]
    ask: ["How much are you claiming?", "Amount?"]
    say: ["I'm out {amt}", "it cost me {amt}"]
    part: ["worth {amt}"]
  - name: has_receipts
    description: "The claimant holds proof of what was spent"
    kind: boolean
    noun: ["receipts", "proof of purchase"]
    ask: ["Do you have receipts?", "Can you prove the cost?"]
    yes: ["I kept every receipt", "I've got all the invoices"]
    no: ["I threw the paperwork away", "no receipts I'm afraid"]
    part: ["[with receipts|has_receipts=True]", "[without any proof of purchase|has_receipts=False]"]
  - name: still_abroad
    description: "Is the claimant out of the country right now?"
    kind: boolean
    noun: ["abroad status", "overseas status"]
    ask: ["Are you still abroad?", "Are you overseas at the moment?"]
    yes: ["I'm still stuck out here", "I haven't come home yet"]
    no: ["I'm back home now", "we've already returned"]
    part: ["[from overseas|still_abroad=True]", "[now that I'm home|still_abroad=False]"]
  - name: contact_via
    description: "How the handler gets in touch"
    kind: category
    choices: {"phone": ["by phone", "with a call"], "email": ["by email", "through my inbox"], "post": ["by post", "by letter", "by snail mail"]}
    noun: ["contact method", "way to reach you"]
    ask: ["How should we contact you?", "Phone, email or post?"]
    say: ["reach me {contact_via}", "updates {contact_via} please"]
    part: ["and reply {contact_via}"]
    any: ["contact me any way you like"]
  exchanges:
  - ["", "[got pickpocketed|claim_type=THEFT], want to claim {amt}. [still out here|still_abroad=True] and [no I haven't got receipts|has_receipts=False]", open_claim]
  - ["[Are you home or still away|?still_abroad]?", "[home thank god|still_abroad=False]"]
  - ["[Have you got back yet|?still_abroad]?", "[not yet|still_abroad=True]"]
  - ["Claims with receipts settle in about 5 days. [Do you have them|?has_receipts]?", "[every last one|has_receipts=True]"]
  - ["[Receipts|?has_receipts]?", "[sadly not|has_receipts=False]"]
  - ["[What happened|?claim_type]?", "[stood at the carousel for ages and my case never came|claim_type=BAG]"]
  - ["[Phone or email|?contact_via]?", "[neither, I like things on paper|contact_via=post]"]
  - ["How can I help?", "THIRD time asking where claim {claim_ref} has got to", track_claim]
  - ["It's with a handler.", "[does your file show me as having receipts|?has_receipts]?"]
  - ["[How should we contact you|?contact_via]?", "[couldn't care less|*contact_via] so long as you pay"]
  - ["[Policy number|?policy_no]?", "it's somewhere in my bag. [I have the bills|has_receipts=True], total {amt}"]
  - ["{old:amt} on policy {old:policy_no}?", "policy's right, amount is {amt}"]
  - ["[Amount|?amt]?", "I'll have to add it up tonight"]
  - ["We'll be in touch {old:contact_via}.", "[strike that|-contact_via], I'll tell you later what's best"]
