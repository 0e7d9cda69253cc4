business: tea merchant
services:
- name: Tea Counter
  description: "Search and buy fine teas"
  intents:
  - name: browse teas
    description: "Get a tea recommendation"
    transactional: false
    required: [tea_family]
    optional: [decaf, loose_leaf]
    offers: [blend_name, steep_time]
    say: ["recommend me a tea", "what {tea_family} do you have?"]
    offer: ["May I recommend a tea?"]
  - name: buy tea
    description: "Purchase a named tea"
    transactional: true
    required: [blend_name, pack]
    optional: [loose_leaf, gift_wrap]
    say: ["I'd like to buy some {blend_name}", "I'll take it", "send me {pack} of {blend_name}"]
    offer: ["Would you like to buy some?"]
  slots:
  - name: tea_family
    description: "Broad type of tea"
    kind: category
    choices: {"Black": ["black tea", "builder's tea"], "Green": ["green tea", "sencha"], "White": ["white tea"], "Oolong": ["oolong", "wulong"], "Puerh": ["pu-erh", "aged fermented tea"], "Herbal": ["herbal tea", "tisane"]}
    noun: ["type of tea", "tea family"]
    ask: ["What sort of tea?", "Which type do you drink?"]
    say: ["I usually drink {tea_family}", "some {tea_family}"]
    part: ["in the way of {tea_family}"]
    any: ["I've never met a tea I didn't like"]
  - name: decaf
    description: "Free of caffeine"
    kind: boolean
    noun: ["decaf", "caffeine-free option"]
    ask: ["Decaf?", "Should it be caffeine free?"]
    yes: ["nothing that'll keep me awake", "I've been told to give up caffeine", "decaf only"]
    no: ["I need the caffeine", "it has to wake me up", "not decaf"]
    part: ["[without caffeine|decaf=True]", "[with caffeine|decaf=False]"]
    any: ["caffeine has no effect on me so either"]
  - name: loose_leaf
    description: "Sold loose, as opposed to in tea bags"
    kind: boolean
    noun: ["loose leaf", "loose tea"]
    ask: ["Would you like it loose?", "Loose leaf?"]
    yes: ["I brew in a pot with a strainer", "loose please, never bags"]
    no: ["teabags please", "I can't be doing with loose leaves"]
    part: ["[loose|loose_leaf=True]", "[in bags|loose_leaf=False]"]
  - name: gift_wrap
    kind: boolean
    noun: ["gift wrap", "wrapping"]
    ask: ["Gift wrapped?", "Shall I wrap it?"]
    yes: ["it's a present so make it pretty", "please gift wrap it"]
    no: ["it's only for me, no ribbons", "I'll wrap it myself"]
    part: ["[gift wrapped|gift_wrap=True]", "[unwrapped|gift_wrap=False]"]
  - name: pack
    description: "Container the tea comes in"
    kind: category
    choices: {"pouch": ["a pouch", "a resealable packet"], "tin": ["a tin", "a metal caddy"], "chest": ["a chest", "a wooden crate"], "sample": ["a sample", "a taster sachet"]}
    noun: ["pack", "container"]
    ask: ["Which pack?", "Pouch, tin, chest or sample?"]
    say: ["{pack} please", "I'll have {pack}"]
    part: ["as {pack}"]
  - name: blend_name
    description: "The tea's name on the label"
    kind: item
    values: ["Misty Peak", "Russian Caravan", "Duchess No. 4", "Monsoon Gold", "Iron Goddess", "Harbour Morning", "Jade Spring", "Quiet Hour", "Second Flush Reserve", "Smoky Lantern", "Nilgiri Frost"]
    noun: ["blend", "tea name"]
    ask: ["Which blend?", "What's the tea called?"]
    say: ["the {blend_name}", "it's called {blend_name}"]
    part: ["the {blend_name} blend"]
    tell: ["You might enjoy {blend_name}."]
  - name: steep_time
    description: "How long to brew"
    kind: duration
    values: ["three minutes", "90 seconds", "5 minutes", "two minutes", "4 mins", "a minute"]
    noun: ["brewing time", "steeping time"]
    query: ["how long do I brew it?", "what's the steep time"]
    tell: ["Steep it for {steep_time}."]
  exchanges:
  - ["", "got any {tea_family}? [in bags|loose_leaf=False], [no caffeine|decaf=True]", browse teas]
  - ["[Loose or bagged|?loose_leaf]?", "[Loose, naturally|loose_leaf=True]."]
  - ["[Do you want caffeine in it|?decaf]?", "[yes, lots|decaf=False]"]
  - ["[Regular or decaf|?decaf]?", "[it's for bedtime|decaf=True]"]
  - ["Wrapping is £2.50 and includes a card. [Shall I|?gift_wrap]?", "[that would be lovely|gift_wrap=True]"]
  - ["[Gift wrap|?gift_wrap]?", "[nah|gift_wrap=False] just {pack}"]
  - ["Try {blend_name}, it won 2 awards last year.", "[is it decaf|?decaf]? and [does it come loose|?loose_leaf]?"]
  - ["I recommend {blend_name}.", "[lovely, that one|+blend_name]. I'll buy {pack}, [wrapped|gift_wrap=True] but [bags not leaves|loose_leaf=False]", buy tea]
  - ["[Which type|?tea_family]?", "[chamomile, peppermint, that sort of thing|tea_family=Herbal]"]
  - ["[Which pack|?pack]?", "[only enough for a cup or two to try|pack=sample]"]
  - ["[Loose leaf|?loose_leaf]?", "[I'm not precious about it|*loose_leaf]"]
  - ["{old:blend_name}, then.", "sorry, wrong one, mum likes {blend_name}. [how long should she brew it|?steep_time]"]
  - ["[Decaf|?decaf]?", "one moment, kettle's boiling"]
  - ["Searching decaf only.", "[take off the decaf condition|-decaf], I'll ask her first"]
  - ["[What sort of tea|?tea_family]?", "not {not:tea_family}, had too much of it"]
- name: tasting_table
  description: "Guided tea tastings in the shop"
  intents:
  - name: reserve_tasting
    description: "Reserve stools at a tasting"
    transactional: true
    required: [region, tasting_date, stools]
    optional: [level, is_private, food_pairing]
    say: ["I'd like to come to a tea tasting", "book {stools} of us in to taste teas from {region}"]
    offer: ["Care to join a tasting?"]
  slots:
  - name: region
    description: "Country whose teas are tasted, as an ISO code"
    kind: category
    choices: {"CN": ["China", "Yunnan and Fujian"], "JP": ["Japan", "around Kyoto"], "IN": ["India", "Assam and Darjeeling"], "LK": ["Sri Lanka", "Ceylon"], "TW": ["Taiwan"], "KE": ["Kenya"]}
    noun: ["country", "region"]
    ask: ["Which country's teas?", "Which region interests you?"]
    say: ["teas from {region}", "I'm curious about the ones from {region}"]
    part: ["on teas from {region}"]
    any: ["any country will do"]
  - name: level
    description: "How much the guests already know"
    kind: category
    choices: {"novice": ["novices", "complete beginners"], "enthusiast": ["enthusiasts", "keen amateurs"], "trade": ["trade buyers", "tea professionals"]}
    noun: ["level", "experience"]
    ask: ["What level are you?", "How well do you know tea?"]
    say: ["we're {level}", "pitch it at {level}"]
    part: ["for {level}"]
  - name: is_private
    description: "The party has the table to itself"
    kind: boolean
    noun: ["private session", "private table"]
    ask: ["Do you want a private session?", "Just your party at the table?"]
    yes: ["no strangers please", "we'd like it to ourselves"]
    no: ["we'll join the public group", "it's more fun with other people there"]
    part: ["[privately|is_private=True]", "[in the open group|is_private=False]"]
    any: ["private or shared, we're relaxed"]
  - name: food_pairing
    description: "Are snacks served with each tea?"
    kind: boolean
    noun: ["food pairing", "snacks"]
    ask: ["Add the food pairing?", "Would you like nibbles with it?"]
    yes: ["we'll want something to nibble", "add the pairing"]
    no: ["just the tea, nothing to eat", "we'll have eaten already"]
    part: ["[with snacks|food_pairing=True]", "[without food|food_pairing=False]"]
  - name: tasting_date
    kind: date
    noun: ["date", "day"]
    ask: ["Which date?", "When would you like to come?"]
    say: ["we're free {tasting_date}", "{tasting_date} ideally"]
    part: ["for {tasting_date}"]
  - name: stools
    description: "Number of guests"
    kind: people
    noun: ["number of guests", "party size"]
    ask: ["How many guests?", "How many of you?"]
    say: ["{stools} of us", "we'll be {stools}"]
    part: ["for {stools} guests"]
  exchanges:
  - ["", "tasting for {stools} {tasting_date}, [private|is_private=True], [no food|food_pairing=False]", reserve_tasting]
  - ["[Shared table or your own|?is_private]?", "[shared is grand|is_private=False]"]
  - ["[Would you mind others joining you|?is_private]?", "[I would actually, I'm going to propose|is_private=True]"]
  - ["The pairing is 5 small bites for $12 a head. [Tempted|?food_pairing]?", "[very|food_pairing=True]"]
  - ["[Nibbles|?food_pairing]?", "[not this time|food_pairing=False]"]
  - ["[Level|?level]?", "[we couldn't tell oolong from dishwater|level=novice]"]
  - ["[Which region|?region]?", "[the Japanese one|region=JP], [with the sweets|food_pairing=True]"]
  - ["You're booked in.", "[will there be anything to eat|?food_pairing]"]
  - ["[China or India|?region]?", "[toss a coin|*region]"]
  - ["We have room {tasting_date}.", "[Good|+tasting_date]. [Is that a private session|?is_private]?"]
  - ["{old:stools} guests, teas from {old:region}.", "{stools} guests, and switch to {region}"]
  - ["[How many|?stools]?", "will confirm shortly. [We are importing tea for our living|level=trade], so please no basics"]
  - ["I have {old:tasting_date}.", "[pencil that out|-tasting_date] would you"]
  - ["[Private|?is_private]?", "is there parking nearby?"]
