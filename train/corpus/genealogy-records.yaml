business: genealogy records
services:
- name: AncestorSearch
  description: "Search historical records for a relative"
  intents:
  - {name: search_records, description: "Look up an ancestor", transactional: false, required: [ancestor], optional: [birthplace, deathplace, birth_year, death_year], offers: [record_ref], say: ["I'm tracing {ancestor}", "help me find an ancestor"], offer: ["Shall I search the index?"]}
  - {name: order_scan, description: "Order an image of a record", transactional: true, required: [record_ref], optional: [], say: ["send me a scan of {record_ref}", "I'd like the image"], offer: ["Want a scan?"]}
  slots:
  - {name: ancestor, description: "Name of the person sought", kind: person.other, noun: ["ancestor", "relative's name"], ask: ["Who are you tracing?", "Their name?"], say: ["the name was {ancestor}", "it's {ancestor} I'm after"], part: ["called {ancestor}"]}
  - {name: birthplace, description: "Where they were born", kind: city, values: &c ["Stow-on-the-Wold", "St. John's, Newfoundland", "Port of Spain", "Cork", "Newcastle upon Tyne", "the Isle of Skye", "Trinidad and Tobago", "Lodz", "Bridge of Allan", "Salem, Mass.", "Madras"], noun: ["birthplace", "place of birth"], ask: ["Born where?", "Where did their life begin?"], say: ["she was a native of {birthplace}", "he came into the world in {birthplace}"], part: ["originally from {birthplace}"], any: ["born anywhere"]}
  - {name: deathplace, description: "Where they died", kind: city, values: *c, noun: ["place of death", "death place"], ask: ["Where did they die?", "Place of death?"], say: ["he ended his days in {deathplace}", "she passed away in {deathplace}"], part: ["who perished in {deathplace}"]}
  - {name: birth_year, kind: date.birth, values: &y ["1842", "1901", "1799", "1888", "1916", "1867", "1923", "1850", "1874", "1910"], noun: ["birth year", "year of birth"], ask: ["Born in what year?", "Year of birth?"], say: ["she was a newborn in {birth_year}", "his mother had him in {birth_year}"], part: ["born {birth_year}"]}
  - {name: death_year, kind: date.end, values: *y, noun: ["death year", "year of death"], ask: ["When did they die?", "Year of death?"], say: ["he lived until {death_year}", "the funeral was in {death_year}"], part: ["deceased {death_year}"], any: ["any year of death"]}
  - {name: record_ref, description: "Archive reference of an entry", kind: code, noun: ["reference", "record number"], ask: ["Which record?", "Reference?"], say: ["entry {record_ref}", "the ref is {record_ref}"], part: ["under {record_ref}"]}
  exchanges:
  - ["", "Looking for {ancestor}, who drowned off {deathplace} but hailed from {birthplace}.", search_records]
  - ["", "find {ancestor} b. {birth_year}", search_records]
  - ["[Born where|?birthplace]?", "no idea, the fever took her in {deathplace}"]
  - ["[Where did they die|?deathplace]?", "Unknown. He started life in {birthplace}."]
  - ["[Year of birth|?birth_year]?", "the family lost him in {death_year}, thats all the bible says"]
  - ["[When did they die|?death_year]?", "hmm. she'd have been a brand new baby in {birth_year}"]
  - ["Died in {old:deathplace}?", "yes, killed there in {death_year}"]
  - ["Among 2 million entries the closest is {record_ref}.", "[that's him|+record_ref]!! scan please", order_scan]
  - ["Nothing for a birth in {old:birthplace}.", "try {birthplace}, gran may have muddled it"]
  - ["No deaths in {old:death_year}.", "[drop that year|-death_year]"]
  - ["[Place of death|?deathplace]?", "[search everywhere|*deathplace]"]
  - ["[Their name|?ancestor]?", "let me dig out the shoebox"]
  - ["What else do you know?", "breathed his last in {deathplace}, {death_year}, and his first in {birthplace}"]
  - ["Born {old:birth_year}.", "Right. And she survived till {death_year}."]
- name: family_tree_editor
  description: "Record a family in an online tree"
  intents:
  - {name: addFamily, description: "Add a child and parents to the tree", transactional: true, required: [child, mother], optional: [father, isPublic], say: ["add {child} to my tree", "I've a new branch to enter"], offer: ["Add them to your tree?"]}
  slots:
  - {name: child, description: "The son or daughter", kind: person.other, values: &p ["Francis X. Doyle", "Jean-Marie de Witt", "Evelyn St. John", "Kiran Rao", "Leslie O'Dea", "H. M. Abbott", "Sasha Petrenko", "Robin ap Rhys", "Ade Bello", "Marion van der Zee"], noun: ["child", "child's name"], ask: ["Who is the child?", "Name of the offspring?"], say: ["they had a baby called {child}", "their youngest was {child}"], part: ["with a son {child}"]}
  - {name: mother, description: "Female parent", kind: person.other, values: *p, noun: ["mother", "mum's name"], ask: ["Who was the mother?", "Mother's name?"], say: ["{mother} gave birth", "mom was {mother}"], part: ["borne by {mother}"]}
  - {name: father, description: "Male parent", kind: person.other, values: *p, noun: ["father", "dad's name"], ask: ["Who was the father?", "Father's name?"], say: ["{father} was the dad", "papa was {father}"], part: ["sired by {father}"]}
  - {name: isPublic, description: "Other members can see the entry", kind: boolean, noun: ["visibility", "public setting"], ask: ["Make it public?", "Can others see it?"], yes: ["let everyone see it", "share it"], no: ["keep it private", "for my eyes only"]}
  - {name: treeSize, description: "People in the tree so far", kind: count, noun: ["tree size", "head count"], query: ["how big is my tree now"], tell: ["Your tree has {treeSize} people."]}
  exchanges:
  - ["", "new entry: {mother} and her husband {father} had {child}", addFamily]
  - ["", "Please add {child}, daughter of a Mr {father}.", addFamily]
  - ["[Mother's name|?mother]?", "smudged. the dad is {father}"]
  - ["[Who was the father|?father]?", "Nobody ever said! {mother} had the baby on her own."]
  - ["[Who is the child|?child]?", "getting there, the mum first: {mother}"]
  - ["Mother {old:mother}, correct?", "yes and her little boy was {child}"]
  - ["Another member's tree gives {father} as the father.", "[I'll go with that|+father]"]
  - ["Father: {old:father}.", "[remove him|-father], DNA says otherwise 😬"]
  - ["[Make it public|?isPublic]? We have 80,000 members.", "[god no|isPublic=False]"]
  - ["Saved.", "[how many people have I got now|?treeSize]"]
  - ["Child: {old:child}.", "that's the cousin, sorry. {child}"]
  - ["Go on.", "{child} was born to {mother}, and [anyone may view it|isPublic=True]"]
  - ["[Father's name|?father]?", "I will ask to my aunt and tell later"]
  - ["Who's in this family?", "{father} had twins with his wife {mother}, only {child} survived"]
