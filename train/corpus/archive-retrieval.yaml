business: archive records retrieval
services:
- name: RecordOfficeSearch
  description: "Search a county archive and order copies"
  intents:
  - name: SearchRegisters
    description: "Look for a person in historical records"
    transactional: false
    required: [SubjectName]
    optional: [LatestYear, EarliestYear, BornIn, DiedIn]
    offers: [ShelfMark]
    say: ["I'm tracing an ancestor", "do you have anything on {SubjectName}", "search the registers up to {LatestYear}"]
    offer: ["Shall I search the registers?"]
  - name: OrderCopy
    description: "Order a copy of a record"
    transactional: true
    required: [ShelfMark, ResearcherName]
    say: ["I'd like a copy made", "order a scan of {ShelfMark}"]
    offer: ["Would you like a copy?"]
  slots:
  - name: SubjectName
    description: "The person whom the record is about"
    kind: person.other
    noun: ["ancestor's name", "subject"]
    ask: ["Who are you looking for?", "Whose record?"]
    say: ["I'm researching {SubjectName}", "my great-grandparent, {SubjectName}"]
    part: ["about {SubjectName}"]
  - name: ResearcherName
    description: "The person making the enquiry"
    kind: person
    noun: ["own name", "reader's name"]
    ask: ["And your own name?", "Who is enquiring?"]
    say: ["I am {ResearcherName}", "my reader's card says {ResearcherName}"]
    part: ["for me, {ResearcherName}"]
  - name: LatestYear
    description: "End of the span of years to search"
    kind: date.end
    values: ["1871", "1880", "1895", "1901", "1911", "1918", "1926", "1939", "1945", "1952"]
    noun: ["latest year", "end year"]
    ask: ["Up to which year?", "Latest year?"]
    say: ["no later than {LatestYear}", "you can stop at {LatestYear}"]
    part: ["before {LatestYear}"]
    any: ["any end year"]
  - name: EarliestYear
    description: "Start of the span of years to search"
    kind: date.start
    values: ["1790", "1812", "1837", "1841", "1850", "1863", "1871", "1880", "1895", "1901"]
    noun: ["earliest year", "start year"]
    ask: ["How far back?", "Earliest year?"]
    say: ["go back as far as {EarliestYear}", "{EarliestYear} onwards"]
    part: ["since {EarliestYear}"]
    any: ["start as far back as you like"]
  - name: DiedIn
    description: "Town of death or burial"
    kind: city
    noun: ["place of death", "burial town"]
    ask: ["Where did they die?", "Buried where?"]
    say: ["they passed away in {DiedIn}", "the grave's in {DiedIn}"]
    part: ["buried in {DiedIn}"]
  - name: BornIn
    description: "Town of birth"
    kind: city
    noun: ["birthplace", "town of birth"]
    ask: ["Where were they born?", "Birthplace?"]
    say: ["they were a native of {BornIn}", "originally from {BornIn}"]
    part: ["born in {BornIn}"]
  - name: ShelfMark
    description: "Catalogue reference of the record"
    kind: code
    noun: ["shelf mark", "catalogue reference"]
    ask: ["Which shelf mark?", "Catalogue reference?"]
    say: ["it's catalogued as {ShelfMark}", "item {ShelfMark}"]
    part: ["ref {ShelfMark}"]
    tell: ["It's filed under {ShelfMark}."]
  - name: CopyFee
    kind: money
    noun: ["copy fee", "charge"]
    query: ["what does a copy cost?", "is there a charge"]
    tell: ["A copy is {CopyFee}."]
  exchanges:
  - ["", "Good afternoon. My name is {ResearcherName} and I am trying to trace {SubjectName}, who ended their days in {DiedIn}.", SearchRegisters]
  - ["", "any records for {SubjectName} {EarliestYear}-{LatestYear}", SearchRegisters]
  - ["[Who are you looking for|?SubjectName]?", "{SubjectName}"]
  - ["[And your own name|?ResearcherName]?", "{ResearcherName}"]
  - ["Our holdings begin in 1538. [How far back|?EarliestYear]?", "{EarliestYear}"]
  - ["[Latest year|?LatestYear]?", "{LatestYear} or so"]
  - ["[Earliest year|?EarliestYear]?", "no idea, but there'll be nothing after {LatestYear}"]
  - ["What period?", "work backwards from {LatestYear} and give up at {EarliestYear}"]
  - ["[Birthplace|?BornIn]?", "that's the mystery! we only know the funeral was in {DiedIn}"]
  - ["[Where did they die|?DiedIn]?", "{DiedIn}, though she came into the world in {BornIn}"]
  - ["[Where were they born|?BornIn]?", "{BornIn}"]
  - ["One match: {ShelfMark}, 3 pages.", "oh wow. [that's the one|+ShelfMark], copy it please. [what's the fee|?CopyFee]", OrderCopy]
  - ["Nothing up to {old:LatestYear}.", "try running on to {LatestYear}"]
  - ["No births in {old:BornIn}.", "[leave the birthplace out|-BornIn] then, granny may have been wrong"]
  - ["[Whose record|?SubjectName]?", "one moment, finding the spelling. I'm {ResearcherName} by the way"]
- name: offsite_boxes
  description: "Recall company files from an offsite records store"
  intents:
  - name: recall_box
    description: "Borrow a stored box of files"
    transactional: true
    required: [barcode, out_date, back_date]
    optional: [desk_phone, cost_centre, scan_only]
    say: ["I need a box back from storage", "recall {barcode}", "pull some archived files for {out_date}"]
    offer: ["Shall I recall a box?"]
  slots:
  - name: cost_centre
    description: "budget code to charge"
    kind: code
    noun: ["cost centre", "budget code"]
    ask: ["Cost centre?", "Which budget pays?"]
    say: ["charge it to {cost_centre}", "bill {cost_centre}"]
    part: ["charged to {cost_centre}"]
  - name: barcode
    description: "label on the box"
    kind: code
    noun: ["barcode", "box number"]
    ask: ["Which box?", "Barcode?"]
    say: ["box {barcode}", "the carton is marked {barcode}"]
    part: ["box {barcode}"]
  - name: desk_phone
    description: "number for the driver to call"
    kind: phone
    noun: ["phone number", "desk phone"]
    ask: ["Number for the driver?", "Your phone?"]
    say: ["driver can ring {desk_phone}", "I'm on {desk_phone}"]
    part: ["call {desk_phone}"]
  - name: back_date
    description: "day the box returns to the store"
    kind: date.end
    noun: ["return date", "refile date"]
    ask: ["When will you be done with it?", "Return date?"]
    say: ["you can have it back {back_date}", "we'll hang on to it until {back_date}"]
    part: ["going back {back_date}"]
  - name: out_date
    description: "day the box reaches your office"
    kind: date.start
    noun: ["delivery date", "day needed"]
    ask: ["When do you need it?", "Deliver when?"]
    say: ["I want it on my desk {out_date}", "bring it over {out_date}"]
    part: ["delivered {out_date}"]
    any: ["bring it any day"]
  - name: scan_only
    description: "send scans and keep the paper in store"
    kind: boolean
    noun: ["scan option", "scanning"]
    ask: ["Would scans do?", "Scans only?"]
    yes: ["scans are enough", "just email me images"]
    no: ["I need the actual paper", "originals, not scans"]
  exchanges:
  - ["", "auditors are in {out_date} and want box {barcode} that day. pls retrieve", recall_box]
  - ["", "recall request. bill {cost_centre}, carton {barcode}, ph {desk_phone}", recall_box]
  - ["[Which box|?barcode]?", "{barcode}"]
  - ["[Which budget pays|?cost_centre]?", "{cost_centre}"]
  - ["[Barcode|?barcode]?", "looking. finance said to put it against {cost_centre}"]
  - ["[Cost centre|?cost_centre]?", "I don't know it, ring me on {desk_phone} and I'll find out"]
  - ["Vans leave at 8 and 2. [Deliver when|?out_date]?", "{out_date}"]
  - ["[Return date|?back_date]?", "{back_date}"]
  - ["[When do you need it|?out_date]?", "[whenever the van's passing|*out_date], we'll be through with it {back_date}"]
  - ["For how long?", "till {back_date}, assuming it gets here {out_date}"]
  - ["We're due to fetch it {old:back_date}.", "can we keep it until {back_date}"]
  - ["Earliest we can bring it is {out_date}.", "[ok if that's the best you can do|+out_date]"]
  - ["[Would scans do|?scan_only]?", "[no|scan_only=False], legal want wet signatures. take it away again {back_date}"]
  - ["Box {old:barcode}, charged to {old:cost_centre}.", "wrong box, it's {barcode}"]
  - ["Charging {old:cost_centre}.", "[don't use that code|-cost_centre], it's closed"]
