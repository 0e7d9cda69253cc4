business: file format conversion API
services:
- name: convert_api
  description: "Converts documents and images between file formats"
  intents:
  - name: convert_file
    description: "Run one conversion job"
    transactional: true
    required: [input_format, output_format]
    optional: [last_page, first_page, ocr]
    say: ["convert a file for me", "turn this {input_format} into {output_format}", "I need this converted to {output_format}", "make a {output_format} out of my {input_format}"]
    offer: ["Start a conversion?"]
  - name: cancel_job
    description: "Stop a running job"
    transactional: true
    required: [job_id]
    say: ["kill job {job_id}", "stop my conversion"]
    offer: ["Cancel the job?"]
  slots:
  - name: output_format
    description: "Format to produce"
    kind: category
    choices: {"pdf": ["PDF", ".pdf"], "docx": ["Word", "docx"], "png": ["PNG"], "html": ["HTML"], "epub": ["EPUB", ".epub"], "md": ["Markdown"]}
    noun: ["output format", "export type"]
    ask: ["What format do you want out?", "Save as?"]
    say: ["save it as {output_format}", "export {output_format}", "spit out {output_format}"]
    part: ["to {output_format}", "saved as {output_format}"]
  - name: input_format
    description: "Format of the uploaded file"
    kind: category
    choices: {"pdf": ["PDF", ".pdf"], "docx": ["Word", "docx"], "png": ["PNG"], "html": ["HTML"], "epub": ["EPUB", ".epub"], "md": ["Markdown"]}
    noun: ["input format", "current format"]
    ask: ["What format is the file now?", "What are you uploading?"]
    say: ["it's currently {input_format}", "I'm uploading {input_format}", "they sent it to me as {input_format}"]
    part: ["from {input_format}"]
  - name: first_page
    description: "Page at which conversion begins"
    kind: count
    values: ["1", "2", "3", "5", "8", "10", "12", "four", "17", "20", "six"]
    noun: ["first page", "start page"]
    ask: ["Start at which page?", "First page?"]
    say: ["begin on page {first_page}", "skip everything before page {first_page}"]
    part: ["from page {first_page}"]
  - name: last_page
    description: "Page after which conversion stops"
    kind: count
    values: ["12", "17", "20", "24", "31", "48", "60", "fifteen", "99", "112", "thirty"]
    noun: ["last page", "end page"]
    ask: ["Stop at which page?", "Last page?"]
    say: ["stop at page {last_page}", "ignore whatever comes after {last_page}"]
    part: ["through page {last_page}"]
    any: ["end on any page"]
  - name: ocr
    description: "Recognise text in scanned images"
    kind: boolean
    noun: ["OCR", "text recognition"]
    ask: ["Run OCR?", "Should scanned text be made searchable?"]
    yes: ["turn OCR on", "make the scanned text searchable"]
    no: ["OCR off", "don't bother recognising text"]
  - name: job_id
    kind: code
    noun: ["job id", "job number"]
    ask: ["Job ID?", "Which job?"]
    say: ["id is {job_id}", "job {job_id}"]
    part: ["id {job_id}"]
  - name: credit_cost
    description: "What the job costs"
    kind: money
    noun: ["cost", "price"]
    query: ["what will that cost", "how much is this job?"]
    tell: ["The job costs {credit_cost}."]
  exchanges:
  - ["", "{input_format} 2 {output_format} pls", convert_file]
  - ["", "My professor will only take {output_format} and I stupidly did the whole thing in {input_format}. Can you convert it?", convert_file]
  - ["[Save as|?output_format]?", "{output_format}"]
  - ["Uploads are limited to 200 MB. [What format is the file now|?input_format]?", "{input_format}"]
  - ["[What are you uploading|?input_format]?", "no idea, it has no extension. I just want {output_format} at the end"]
  - ["[What do you want out|?output_format]?", "what are my options when starting with {input_format}?"]
  - ["[First page|?first_page]?", "{first_page}"]
  - ["[Last page|?last_page]?", "{last_page}"]
  - ["The file has 140 pages. All of them?", "nope just {first_page}-{last_page}"]
  - ["[Start at which page|?first_page]?", "let me look. it should cut off after {last_page} though"]
  - ["Ready to run.", "wait go up to page {last_page}, beginning at {first_page}, [with OCR|ocr=True]"]
  - ["Producing {old:output_format}.", "my tablet can't open that, give me {output_format} instead"]
  - ["This looks like {input_format}. Is it?", "[yep|+input_format]. [whats it cost|?credit_cost]"]
  - ["Stopping at page {old:last_page}.", "[remove the end page|-last_page]"]
  - ["", "{job_id} has been at 99% for an hour, abort it", cancel_job]
  - ["[Run OCR|?ocr]?", "[yes|ocr=True], and the real content only starts on {first_page}"]
- name: BatchTranscoder
  description: "Bulk conversion of data files between folders"
  intents:
  - name: CreateBatch
    description: "Schedule a batch conversion"
    transactional: true
    required: [ReadFrom, WriteTo, TargetType]
    optional: [SourceType, NotBefore, FinishBy]
    say: ["set up a batch conversion", "batch convert everything in {ReadFrom}", "I want a bulk job that writes {TargetType} to {WriteTo}"]
    offer: ["Shall I create the batch?"]
  slots:
  - name: ReadFrom
    description: "Folder holding the originals"
    kind: text
    values: ["/data/raw", "exports/2024", "Shared Drive", "/mnt/nas/scans", "staging", "team-uploads", "/tmp/work", "Q3 Reports", "legacy_dump", "Desktop", "/srv/files", "finance-bucket"]
    noun: ["input folder", "source folder"]
    ask: ["Where are the files?", "Which folder do I read?"]
    say: ["they're sitting in {ReadFrom}", "pull them out of {ReadFrom}"]
    part: ["reading {ReadFrom}"]
  - name: WriteTo
    description: "Folder that receives the converted files"
    kind: text
    values: ["/data/raw", "exports/2024", "Shared Drive", "/mnt/nas/scans", "staging", "team-uploads", "/tmp/work", "Q3 Reports", "legacy_dump", "Desktop", "/srv/files", "finance-bucket"]
    noun: ["output folder", "destination folder"]
    ask: ["Where should results go?", "Which folder do I write to?"]
    say: ["dump the results in {WriteTo}", "they should land in {WriteTo}"]
    part: ["saving to {WriteTo}"]
  - name: SourceType
    description: "File type before conversion, e.g. CSV"
    kind: item
    values: ["CSV", "JSON", "Parquet", "XML", "xlsx", "Avro", "YAML", "TSV", "SQLite", "ndjson", "ORC", "dBase"]
    noun: ["source type", "existing file type"]
    ask: ["What type are they now?", "Source type?"]
    say: ["right now they're {SourceType}", "we're migrating off {SourceType}"]
    part: ["from {SourceType}"]
    any: ["take any input type"]
  - name: TargetType
    description: "File type after conversion, e.g. CSV"
    kind: item
    values: ["CSV", "JSON", "Parquet", "XML", "xlsx", "Avro", "YAML", "TSV", "SQLite", "ndjson", "ORC", "dBase"]
    noun: ["target type", "new file type"]
    ask: ["What should they become?", "Target type?"]
    say: ["they need to become {TargetType}", "emit {TargetType}"]
    part: ["rewritten as {TargetType}"]
  - name: FinishBy
    description: "Time by which the batch must be complete"
    kind: time.end
    noun: ["finish time", "cutoff"]
    ask: ["When must it be done?", "Cutoff time?"]
    say: ["has to be done by {FinishBy}", "I need the results at {FinishBy}"]
    part: ["wrapped up by {FinishBy}"]
    any: ["it can finish whenever"]
  - name: NotBefore
    description: "Earliest time the batch may start"
    kind: time.start
    noun: ["start time", "earliest start"]
    ask: ["When can it start?", "Earliest start?"]
    say: ["kick off at {NotBefore}", "hold it until {NotBefore}"]
    part: ["starting {NotBefore}"]
  exchanges:
  - ["", "need a batch job, fill {WriteTo} with {TargetType} copies of whatever's in {ReadFrom}", CreateBatch]
  - ["", "We've got about 9000 {SourceType} files nobody can use. Bulk convert please", CreateBatch]
  - ["[Where are the files|?ReadFrom]?", "{ReadFrom}"]
  - ["[Where should results go|?WriteTo]?", "{WriteTo}"]
  - ["[Which folder do I read|?ReadFrom]?", "checking. output's heading for {WriteTo} in any case"]
  - ["[Target type|?TargetType]?", "{TargetType}, the originals live under {ReadFrom}"]
  - ["[What type are they now|?SourceType]?", "[a mix, accept anything|*SourceType]. downstream expects {TargetType}"]
  - ["What's the change?", "replace {SourceType} with {TargetType}"]
  - ["Which formats?", "we want {TargetType} in place of the {SourceType} we have today"]
  - ["Off-peak is 30% cheaper. [When can it start|?NotBefore]?", "{NotBefore}"]
  - ["[Earliest start|?NotBefore]?", "[whenever|*NotBefore], provided it's over by {FinishBy}"]
  - ["[When must it be done|?FinishBy]?", "{FinishBy}. and don't touch anything until {NotBefore}, people are still editing"]
  - ["Writing to {old:WriteTo}.", "that's read only 🙄 use {WriteTo}"]
  - ["I can begin at {NotBefore}.", "[ok do that|+NotBefore]"]
  - ["Cutoff is {old:FinishBy}.", "[scrap the cutoff|-FinishBy]"]
  - ["[Source type|?SourceType]?", "brb standup"]
