business: database backups
services:
- name: dump_scheduler
  description: "schedule_dump(db, bucket, window_start, window_end, ...) -> job id"
  intents:
  - {name: schedule_dump, description: "Creates a recurring logical backup job. Returns the job id.", transactional: true, required: [db, bucket, window_start, window_end], optional: [mode, keep_n, workers, encrypt], say: ["set up backups for {db}", "I want {db} dumped to {bucket} regularly", "we have no backups at all, fix that", "schedule a dump starting {window_start}", "make sure we never lose {db}", "add a backup job"], offer: ["Shall I schedule a backup job?"]}
  slots:
  - {name: db, description: "str. Database to read.", kind: item, values: &d [orders_prod, crm, analytics, users-main, billing_v2, inventory, wiki, ledger_eu, sessions, catalog_db, hr_core, telemetry, staging_copy, scratch2], noun: ["database", "db name"], ask: ["Which database?", "What are we backing up?", "What should be dumped?"], say: ["back up {db}", "the db is {db}", "read from {db}", "{db} is the one I care about"], part: ["of {db}", "for {db}"]}
  - {name: bucket, description: "str. Where dumps are written.", kind: item, values: [cold-store, acme-backups, offsite-2, "s3://dumps", nas01, vault-eu, dr-west, archive_b, glacier-main, bk-nightly, "gs://safe-copy", tape-gw], noun: ["bucket", "target"], ask: ["Which bucket?", "Where should the files land?", "Write them where?"], say: ["write to {bucket}", "put the files in {bucket}", "they should land in {bucket}", "upload them to {bucket}"], part: ["into {bucket}", "stored on {bucket}"]}
  - {name: window_start, description: "time. Job may not begin before this.", kind: time.start, noun: ["window start", "start time"], ask: ["When may it begin?", "When does traffic die down?", "Earliest start?"], say: ["kick off at {window_start}", "not before {window_start}", "it's quiet after {window_start}", "fire it at {window_start}"], part: ["from {window_start}", "starting {window_start}"]}
  - {name: window_end, description: "time. Job is killed if still running.", kind: time.end, noun: ["window end", "cutoff"], ask: ["When must it be done?", "What's the cutoff?", "When does load come back?"], say: ["kill it at {window_end}", "it must be over by {window_end}", "don't let it run past {window_end}", "users are back at {window_end} so stop then"], part: ["until {window_end}", "done by {window_end}"]}
  - {name: mode, description: "enum", kind: category, choices: {full: ["everything each time", "the whole lot", "a complete copy"], incremental: ["only what changed", "just the deltas", "changes since the last run"], schema_only: ["table definitions with no rows", "just the DDL", "structure but no data"]}, noun: ["mode", "backup type"], ask: ["Which mode?", "How much should each run capture?", "Full, incremental or schema only?"], say: ["capture {mode}", "I want {mode}", "save {mode}", "{mode} is enough"], part: ["capturing {mode}", "saving {mode}"], any: ["any mode, you pick"]}
  - {name: keep_n, description: "int. Dumps retained.", kind: count, noun: ["retention count", "number to keep"], ask: ["How many should be kept?", "How many before the oldest is deleted?", "Retention?"], say: ["keep the last {keep_n}", "retain {keep_n} copies", "rotate after {keep_n}", "{keep_n} generations"], part: ["keeping {keep_n}", "with {keep_n} retained"]}
  - {name: workers, description: "int. Parallel jobs.", kind: count, range: [1, 8], noun: ["worker count", "parallelism"], ask: ["How many workers?", "How parallel?", "How many cores can it use?"], say: ["{workers} threads", "run {workers} in parallel", "[single threaded|workers=1]", "give it {workers} cores"], part: ["on {workers} workers", "with -j {workers}"]}
  - {name: encrypt, description: "bool, default false", kind: boolean, noun: ["encryption", "encrypt flag"], ask: ["Encrypt the files?", "Should they be unreadable without a key?", "Need them protected at rest?"], yes: ["encrypt them", "nobody should be able to read them without our key", "GPG on", "compliance wants them scrambled at rest"], no: ["plaintext is fine", "no encryption", "I want to be able to grep them as they are", "leave them in the clear"], part: ["[encrypted|encrypt=True]", "[in plain text|encrypt=False]"], any: ["encrypted or not, don't care"], query: ["are dumps encrypted by default?"]}
  exchanges:
  - ["", "dump {db} -> {bucket} between {window_start} and {window_end}, {mode}, keep {keep_n}, {workers} workers, [aes pls|encrypt=True]", schedule_dump]
  - ["", "We lost {old:db} in March and I don't want the same to happen to {db}. Set up backups", schedule_dump]
  - ["[Which database|?db]?", "{bucket} should get a copy of {db}"]
  - ["[Write them where|?bucket]?", "{old:bucket} is nearly full so {bucket}"]
  - ["[When may it begin|?window_start]?", "need to look at the graphs. hard stop is {window_end}"]
  - ["Window {old:window_start} to {old:window_end}, keeping {old:keep_n}.", "clashes with the ETL, push the start to {window_start}"]
  - ["{old:workers} workers, {old:keep_n} dumps retained.", "threads ok but hold on to {keep_n}"]
  - ["For a database that size I'd use {workers} workers.", "[sgtm|+workers]"]
  - ["[Retention|?keep_n]?", "{keep_n}. and {workers} threads max, the box is tiny"]
  - ["Anything else?", "[does it encrypt|?encrypt]? security will ask me"]
  - ["[Which mode|?mode]?", "[whatever's normal|*mode]"]
  - ["I suggest saving {mode}.", "hmm, our last DBA had strong views on that"]
  - ["Job: {old:db} to {old:bucket}.", "wrong db, {db}"]
  - ["Retention is set to {old:keep_n}.", "[unset that|-keep_n], the bucket has its own lifecycle rule"]
- name: restore_tool
  description: "List restore points and load one into a database"
  intents:
  - {name: list_restore_points, description: "list_restore_points(source_db, since=None, until=None, verified=None)", transactional: false, required: [source_db], optional: [since, until, verified], offers: [point_id, size], say: ["what backups exist for {source_db}?", "someone dropped a table, what can we go back to", "list restore points since {since}", "do we have a copy of {source_db} from before {until}", "show me old dumps", "I need to find yesterday's data again"], offer: ["Shall I list the restore points?"]}
  - {name: restore, description: "restore(point_id, target_db, overwrite=False)", transactional: true, required: [point_id, target_db], optional: [overwrite], say: ["restore it", "load {point_id} into {target_db}", "bring the data back", "roll back using {point_id}", "recover that into {target_db}", "run the restore"], offer: ["Do you want to restore it?"]}
  slots:
  - {name: source_db, description: "Database the backup was taken from", kind: item, values: *d, noun: ["source database", "source"], ask: ["Backups of which database?", "Where did the data live?", "Which one lost data?"], say: ["the ones taken from {source_db}", "the data was in {source_db}", "{source_db} is what got corrupted", "dumps of {source_db}"], part: ["of {source_db}", "taken from {source_db}"]}
  - {name: target_db, description: "Database to load into", kind: item, values: *d, noun: ["target database", "target"], ask: ["Into which database?", "Where should it be loaded?", "Where do you want the data to end up?"], say: ["load it into {target_db}", "put it in {target_db}", "{target_db} can receive it", "spin it up as {target_db}"], part: ["into {target_db}", "onto {target_db}"]}
  - {name: since, description: "Lower bound on backup date", kind: date.start, values: &p [yesterday, last Monday, March 3rd, 2024-05-01, the 12th, last Friday, 1 June, New Year's Day, Oct 20, 2023-11-30, Tuesday, the 28th of February, 9/14, August 8], noun: ["earliest date", "lower bound"], ask: ["How far back?", "Oldest date of interest?", "Starting from when?"], say: ["nothing older than {since}", "from {since} on", "newer than {since}", "go back as far as {since}"], part: ["since {since}", "after {since}"], any: ["however old"]}
  - {name: until, description: "Upper bound on backup date", kind: date.end, values: *p, noun: ["latest date", "upper bound"], ask: ["Up to when?", "Newest date of interest?", "When was the data last good?"], say: ["nothing newer than {until}", "it has to predate {until}", "up to {until}", "ignore anything after {until}"], part: ["before {until}", "prior to {until}"], any: ["as recent as you like"]}
  - {name: verified, description: "Filter on whether a test restore passed", kind: boolean, noun: ["verification", "verified flag"], ask: ["Only verified ones?", "Must it have passed a test restore?", "Restrict to known good?"], yes: ["only ones known to work", "verified only", "it must have passed the check", "skip anything untested"], no: ["show the untested ones", "only unverified", "the ones nobody has checked yet", "those still awaiting a test"], part: ["[that passed testing|verified=True]", "[not yet checked|verified=False]"], any: ["tested or not, I'm desperate"], query: ["has that one been verified?"]}
  - {name: point_id, description: "Restore point identifier", kind: code, values: [rp-1042, bk_77f3, D-20931, rp-0088, dump-5512, a91c4e, RP7730, bk_0e12, nightly-311, x42-b, rp-9904, full-0617], noun: ["restore point", "backup id"], ask: ["Which restore point?", "What's the id?", "Which one should I use?"], say: ["use {point_id}", "id {point_id}", "{point_id} looks clean", "go with {point_id}"], part: ["using {point_id}", "from {point_id}"], tell: ["There's {point_id}.", "The closest is {point_id}."]}
  - {name: overwrite, description: "Drop existing objects first", kind: boolean, noun: ["overwrite flag", "overwriting"], ask: ["Overwrite what's there?", "May I drop existing tables?", "Is the current content disposable?"], yes: ["wipe whatever's there", "clobber it", "what's in there is junk anyway", "drop and recreate"], no: ["don't touch existing tables", "no overwriting", "fail if anything's there already", "I need to keep the current rows"], part: ["[replacing everything|overwrite=True]", "[non-destructively|overwrite=False]"], query: ["will that overwrite things?"]}
  - {name: size, description: "Bytes on disk", kind: measure, values: [4 GB, 120 MB, 1.2 TB, 38 GB, 760 MB, 9.5 GB, 210 GB, 55 MB, 17 GB, 2 TB, 640 GB, 3.3 GB], noun: ["size", "dump size"], query: ["how big is it?"], tell: ["It's {size}."]}
  exchanges:
  - ["", "list {source_db} backups between {since} and {until}, [known good only|verified=True]", list_restore_points]
  - ["", "intern ran DELETE without a WHERE. what have we got for {source_db} older than {until}", list_restore_points]
  - ["", "{target_db} needs refreshing from {point_id}, [blow away what's there|overwrite=True]", restore]
  - ["The closest is {point_id}, {size}.", "[that one|+point_id], restore into {target_db}", restore]
  - ["I found {point_id}.", "[was it ever test restored|?verified]"]
  - ["There's {point_id}.", "ugh that's probably after the bad migration"]
  - ["[Into which database|?target_db]?", "god not {not:target_db}"]
  - ["[Backups of which database|?source_db]?", "{source_db}, and it'll end up in {target_db}"]
  - ["Copy of {old:source_db} going into {old:target_db}. Proceed?", "stop, put it in {target_db}"]
  - ["Searching {old:since} to {old:until}.", "go further back, {since}"]
  - ["[How far back|?since]?", "[no limit|*since], just nothing after {until}"]
  - ["I could load it into {target_db}, which is idle.", "[yeah that's safest|+target_db]. [would it wipe the tables there|?overwrite]"]
  - ["[Which one lost data|?source_db]?", "[the db we just set the job up for|^source_db]"]
  - ["[Is the current content disposable|?overwrite]?", "[absolutely not|overwrite=False]"]
links:
- "dump_scheduler.db -> restore_tool.source_db"
- "restore_tool.source_db -> dump_scheduler.db"
