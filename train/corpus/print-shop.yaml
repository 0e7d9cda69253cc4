business: print shop
services:
- name: "PrintJobs"
  description: "Flyers, booklets and other business printing"
  intents:
  - name: "order_print"
    description: "Place a print order"
    transactional: true
    required: ["doc", "copies", "paper_size"]
    optional: ["pages", "duplex", "ready_by"]
    say: ["I need some printing done", "{copies} copies of my {doc}", "can you run off a {doc} in {paper_size} by {ready_by}", "got a file to print"]
    offer: ["Shall I put the job through?"]
  slots:
  - name: "doc"
    description: "What is being printed"
    kind: "item"
    values: ["flyer", "dissertation", "price list", "order of service", "newsletter", "training manual", "zine", "annual report"]
    noun: ["document", "job"]
    ask: ["What are we printing?", "What's the document?"]
    say: ["it's a {doc}", "our {doc}", "the file is my {doc}"]
    part: ["of the {doc}"]
  - name: "copies"
    description: "Size of the run"
    kind: "count"
    values: ["50", "200", "1,000", "twenty five", "500", "a dozen", "75", "three hundred", "6"]
    noun: ["number of copies", "run"]
    ask: ["How many copies?", "What size run?"]
    say: ["{copies} copies", "print {copies}", "a run of {copies}"]
    part: ["{copies} copies in total"]
  - name: "pages"
    description: "Pages per copy"
    kind: "count"
    values: ["4", "16", "32", "eight", "120", "48", "two", "64"]
    noun: ["page count", "pages"]
    ask: ["How many pages is it?", "What's the page count?"]
    say: ["it's {pages} pages", "{pages} pages long", "each one has {pages} pages"]
    part: ["at {pages} pages each"]
  - name: "paper_size"
    kind: "category"
    choices: {"A3": ["A3", "double A4"], "A4": ["A4", "normal office size"], "A5": ["A5", "half A4"], "Letter": ["US letter", "8.5 x 11"]}
    noun: ["paper size", "format"]
    ask: ["What size paper?", "Which format?"]
    say: ["{paper_size} please", "print it {paper_size}", "it's laid out as {paper_size}"]
    part: ["in {paper_size}"]
  - name: "duplex"
    description: "Print on both sides"
    kind: "boolean"
    noun: ["double-sided option", "sides"]
    ask: ["Double-sided?", "Print on both sides?"]
    yes: ["both sides", "front and back please", "do it double sided"]
    no: ["one side only", "leave the backs blank", "single sided"]
    part: ["[double sided|duplex=True]", "[single sided|duplex=False]"]
    any: ["one side or two, your call"]
  - name: "ready_by"
    description: "Due date"
    kind: "date.end"
    noun: ["due date", "deadline"]
    ask: ["When do you need it?", "What's the deadline?"]
    say: ["I need them {ready_by}", "ready for {ready_by}", "I'll collect {ready_by}"]
    part: ["by {ready_by}"]
    any: ["no particular deadline"]
  - name: "quote"
    kind: "money"
    noun: ["quote", "price"]
    query: ["what's that come to?", "can I get a price"]
    tell: ["That'll be {quote}."]
  exchanges:
  - ["", "URGENT {doc}, {pages} pages, {copies} copies, {paper_size}, [2 sided|duplex=True], by {ready_by}", "order_print"]
  - ["{old:copies} copies of {old:pages} pages.", "no {copies} copies, and it's {pages} pages now"]
  - ["It's barely dearer to do {copies}.", "[may as well then|+copies]"]
  - ["[What size paper?|?paper_size]", "{paper_size} or {also:paper_size} whichevers cheaper"]
  - ["[How many copies?|?copies]", "is 300 dpi ok for the logo"]
  - ["[Double-sided?|?duplex]", "[no|duplex=False]. [price|?quote]?"]
- name: "signsAndBanners"
  description: "Large-format signs made to measure."
  intents:
  - name: "recommendMaterial"
    description: "Suggests a substrate for the intended use."
    transactional: false
    required: ["outdoor"]
    offers: ["material"]
    say: ["what should I make my sign from", "what material for an [outside|outdoor=True] banner?", "advise me on signage", "need advice on a sign for [indoors|outdoor=False]"]
  - name: "orderSign"
    description: "Orders a sign."
    transactional: true
    required: ["material", "w", "h", "wording"]
    optional: ["dueDate"]
    say: ["I want to order a banner", "make me a sign {w} wide by {h} high", "a sign in {material} saying {wording}", "let's order it"]
    offer: ["Ready to order the sign?"]
  slots:
  - name: "outdoor"
    description: "Whether it will hang outside."
    kind: "boolean"
    noun: ["outdoor use", "location"]
    ask: ["Will it be outside?", "Is it for outdoors?"]
    yes: ["it's going on the fence", "it'll be out in the rain", "for outside"]
    no: ["it's for the lobby", "indoors only", "it'll never go outside"]
    part: ["[for outdoor use|outdoor=True]"]
  - name: "material"
    description: "Substrate, e.g. foam board."
    kind: "item"
    values: ["foam board", "PVC mesh", "brushed aluminium", "440gsm vinyl", "corrugated plastic", "clear acrylic", "canvas", "plywood"]
    noun: ["material", "substrate"]
    ask: ["Which material?", "What should it be made of?"]
    say: ["use {material}", "{material} would look good", "go for {material}"]
    part: ["on {material}"]
    tell: ["I'd use {material}.", "{material} suits that."]
  - name: "w"
    description: "Width."
    kind: "measure"
    values: ["2 m", "six feet", "120cm", "48 inches", "3 metres", "10ft", "850mm", "1.5m"]
    noun: ["width", "measurement across"]
    ask: ["How wide?", "What width?"]
    say: ["{w} wide", "{w} across", "width is {w}"]
    part: ["{w} wide"]
  - name: "h"
    description: "Height."
    kind: "measure"
    values: ["1 m", "two feet", "60cm", "24 inches", "half a metre", "3ft", "400mm", "1.5m"]
    noun: ["height", "drop"]
    ask: ["How tall?", "What height?"]
    say: ["{h} tall", "{h} top to bottom", "height {h}"]
    part: ["{h} high"]
  - name: "wording"
    description: "Text to print."
    kind: "text"
    values: ["Grand Opening", "No Parking", "Welcome Home Dad", "Open 7 Days", "Sale Ends Friday", "Staff Only", "Under New Management", "Fresh Eggs Here"]
    noun: ["wording", "text"]
    ask: ["What should it say?", "What's the wording?"]
    say: ["it should say {wording}", "big letters: {wording}", "text is \"{wording}\""]
    part: ["reading \"{wording}\""]
  - name: "dueDate"
    kind: "date.end"
    noun: ["due date", "deadline"]
    ask: ["Needed by when?", "When's it due?"]
    say: ["I need it by {dueDate}", "it goes up {dueDate}", "have it done {dueDate}"]
    part: ["for {dueDate}"]
    any: ["take as long as you need"]
  - name: "lifespan"
    description: "Expected life."
    kind: "duration"
    values: ["three years", "six months", "a decade"]
    noun: ["lifespan", "life"]
    query: ["how long will it last?", "how many years before it fades"]
    tell: ["It should last {lifespan}."]
  exchanges:
  - ["", "banner pls, {h} high x {w} wide, {material}, \"{wording}\"", "orderSign"]
  - ["That's {old:w} wide.", "measured again and the wall only takes {w}"]
  - ["[Needed by when?|?dueDate]", "[with the other printing|^dueDate]"]
  - ["For a windy spot I'd go with {material}.", "[ok you know best|+material]. [how long does it last|?lifespan]"]
  - ["[What should it say?|?wording]", "[Closed Monday 3rd for stocktake|wording]"]
  - ["[Which material?|?material]", "not {not:material}, the last one looked cheap"]
links:
- "PrintJobs.ready_by -> signsAndBanners.dueDate"
- "signsAndBanners.dueDate -> PrintJobs.ready_by"
