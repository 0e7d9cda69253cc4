business: log search software
services:
- name: logs_query
  description: "Function tools over the indexed application logs"
  intents:
  - {name: search_logs, description: "Searches log lines. Args: app (required), t_from, t_to, level, contains, case_sensitive.", transactional: false, required: [app], optional: [t_from, t_to, level, contains, case_sensitive], offers: [trace_id, hits], say: ["search the logs", "what was {app} doing around then?", "grep {app} for {contains}", "something broke and I need to see why", "show me {level} since {t_from}", "dig through the output of {app}"], offer: ["Shall I search the logs?"]}
  - {name: pin_trace, description: "Pins a trace so that it is not expired.", transactional: true, required: [trace_id], say: ["pin that trace", "keep {trace_id} for the postmortem", "don't let that one expire", "bookmark {trace_id}", "save the trace", "I'll need that request later, hold on to it"], offer: ["Want me to pin it?"]}
  slots:
  - {name: app, description: "Emitting service", kind: item, values: &a [checkout-api, nginx, auth, worker-7, search-indexer, mailer, gateway, cron-runner, image-resizer, cart_svc, postgres, ingest], noun: ["app", "service"], ask: ["Which app?", "Whose logs?", "What's misbehaving?"], say: ["look at {app}", "it's {app} that's acting up", "lines written by {app}", "only {app}"], part: ["in {app}", "from {app}"]}
  - {name: contains, description: "Substring to match", kind: text, values: [connection refused, OutOfMemory, timeout, user_id=4471, deadlock detected, ECONNRESET, invalid token, "502", disk full, NullPointer, retrying, permission denied], noun: ["search string", "text to match"], ask: ["What text should I match?", "Any phrase to look for?", "What did the error say?"], say: ["lines with {contains}", "it says {contains} somewhere", "match \"{contains}\"", "anything mentioning {contains}"], part: ["containing {contains}", "that mention {contains}"], any: ["any text, show it all"]}
  - {name: t_from, description: "Inclusive lower time bound", kind: time.start, noun: ["start time", "lower bound"], ask: ["From what time?", "When did it start?", "How early should I look?"], say: ["it began at {t_from}", "everything after {t_from}", "skip what's before {t_from}", "{t_from} onwards"], part: ["since {t_from}", "later than {t_from}"], any: ["from as early as you have"]}
  - {name: t_to, description: "Exclusive upper time bound", kind: time.end, noun: ["end time", "upper bound"], ask: ["Up to what time?", "When did it recover?", "Where should I stop?"], say: ["it had cleared up by {t_to}", "stop at {t_to}", "nothing past {t_to}", "the run-up to {t_to}"], part: ["before {t_to}", "up to {t_to}"], any: ["no upper limit"]}
  - {name: level, description: "Severity", kind: category, choices: {DEBUG: ["the really verbose stuff", "debug lines", "developer chatter"], INFO: ["routine messages", "normal activity", "info lines"], WARN: ["warnings", "the yellow ones", "things that look iffy but didn't fail"], ERROR: ["failures", "the red ones", "exceptions"]}, noun: ["level", "severity"], ask: ["Which level?", "How severe?", "What kind of lines?"], say: ["just {level}", "I only want {level}", "filter to {level}", "give me {level}"], part: ["showing {level}", "limited to {level}"], any: ["all levels", "severity doesn't matter"]}
  - {name: case_sensitive, description: "If true, match case exactly", kind: boolean, noun: ["case sensitivity", "exact case"], ask: ["Case sensitive?", "Do capitals matter?", "Match the case exactly?"], yes: ["capitals matter", "exactly as I typed it", "case sensitive", "don't match the lowercase version"], no: ["ignore case", "upper or lower, match both", "like grep -i", "I can't remember how it's capitalised"], part: ["[exact case|case_sensitive=True]", "[ignoring capitals|case_sensitive=False]"], any: ["use whatever case setting you like"], query: ["is the search case sensitive?"]}
  - {name: trace_id, description: "Trace identifier", kind: code, noun: ["trace id", "trace"], ask: ["Which trace?", "Trace id?", "Which request?"], say: ["trace {trace_id}", "the id is {trace_id}", "{trace_id} is the culprit", "request {trace_id}"], part: ["for trace {trace_id}", "id {trace_id}"], tell: ["Top hit is {trace_id}.", "{trace_id} stands out."]}
  - {name: hits, description: "Matching line count", kind: count, noun: ["hit count", "number of matches"], query: ["how many matches?", "how often did it happen"], tell: ["There are {hits} matches."]}
  exchanges:
  - ["", "{app} logs {t_from} to {t_to}, {level} with {contains}, [any case|case_sensitive=False]", search_logs]
  - ["", "everyone's blaming {old:app} but I think it's {app}. show me what it logged before {t_to}", search_logs]
  - ["", "any {contains} in {app}?", search_logs]
  - ["{hits} matches. {trace_id} stands out.", "[that's our guy|+trace_id], pin it", pin_trace]
  - ["Top hit is {trace_id}.", "that's just the health check, it always does that"]
  - ["[From what time|?t_from]?", "unclear. it was over by {t_to}"]
  - ["[When did it start|?t_from]?", "I got paged at {old:t_from} but look from {t_from}"]
  - ["{old:app}, {old:t_from} to {old:t_to}.", "widen the far end to {t_to}"]
  - ["There was a deploy at {t_from}. Start there?", "[good shout|+t_from]"]
  - ["Nothing found.", "hm. [is it fussy about capitals|?case_sensitive]"]
  - ["No lines contain {old:contains}.", "[lose the text filter|-contains] and show {level}"]
  - ["[Which level|?level]?", "[all of them|*level]. [how many hits is that|?hits]"]
  - ["[What did the error say|?contains]?", "brb standup"]
  - ["Looking for {old:contains} in {old:app}.", "sorry the message is {contains}"]
- name: LogArchiveMover
  description: "Moves old log indices between storage clusters"
  intents:
  - {name: moveIndices, description: "Relocate an application's indices for a date range. Asynchronous.", transactional: true, required: [application, sourceCluster, targetCluster], optional: [firstDay, lastDay, deleteSource, dryRun], say: ["move some old logs", "{sourceCluster} is out of disk, get logs off it", "archive {application} to {targetCluster}", "I need to relocate indices", "shift everything up to {lastDay} somewhere cheaper", "migrate the log history"], offer: ["Would you like to archive older logs?"]}
  slots:
  - {name: application, description: "Index prefix, same as the app name", kind: item, values: *a, noun: ["application", "index prefix"], ask: ["Which application's logs?", "Whose indices?", "What are we moving?"], say: ["the {application} logs", "indices belonging to {application}", "{application} is the hog", "everything {application} wrote"], part: ["for {application}", "belonging to {application}"]}
  - {name: sourceCluster, description: "Cluster that holds the data now", kind: item, values: &c [hot-1, warm-eu, frozen, es-old, dublin-b, cold-02, onprem, us-east-logs, bigdisk, tier3, atlas, borealis, ssd-pool], noun: ["source cluster", "source"], ask: ["Where are they now?", "Off which cluster?", "Which cluster needs emptying?"], say: ["they live on {sourceCluster}", "take them off {sourceCluster}", "drain {sourceCluster}", "we need to free up {sourceCluster}"], part: ["off {sourceCluster}", "from {sourceCluster}"]}
  - {name: targetCluster, description: "Cluster that will hold it", kind: item, values: *c, noun: ["target cluster", "destination"], ask: ["Where should they go?", "Onto which cluster?", "Which cluster has room?"], say: ["park them on {targetCluster}", "{targetCluster} has loads of room, use it", "they belong on {targetCluster}", "land them in {targetCluster}"], part: ["onto {targetCluster}", "over to {targetCluster}"]}
  - {name: firstDay, description: "Oldest index date to include", kind: date.start, values: &p [January 1st, 2023-07-01, last Monday, 5 March, the 10th, Nov 30, 2024-02-15, yesterday, June 6th, last Friday, 1 October, 12/31], noun: ["first day", "start of the range"], ask: ["Starting from which day?", "What's the oldest to include?", "Range start?"], say: ["begin with {firstDay}", "{firstDay} and later", "leave anything older than {firstDay}", "oldest is {firstDay}"], part: ["since {firstDay}", "dated {firstDay} onward"], any: ["go back as far as there is"]}
  - {name: lastDay, description: "Newest index date to include", kind: date.end, values: *p, noun: ["last day", "end of the range"], ask: ["Through which day?", "What's the newest to include?", "Range end?"], say: ["stop at {lastDay}", "{lastDay} and earlier", "leave anything newer than {lastDay}", "up to and including {lastDay}"], part: ["through {lastDay}", "until {lastDay}"]}
  - {name: deleteSource, description: "Remove originals after copying", kind: boolean, noun: ["source deletion", "cleanup"], ask: ["Delete the originals afterwards?", "Should I clean up behind me?", "Reclaim the space once copied?"], yes: ["bin the originals", "I need the space back afterwards", "mv not cp", "remove them once they're across"], no: ["keep both copies", "leave the originals alone", "copy only", "don't delete a thing"], part: ["[deleting the originals|deleteSource=True]", "[keeping the originals|deleteSource=False]"], query: ["does it delete the originals?"]}
  - {name: dryRun, description: "Report only, change nothing", kind: boolean, noun: ["dry run", "simulation"], ask: ["Dry run?", "Just a rehearsal?", "Only report what would happen?"], yes: ["only tell me what it would do", "simulate it first", "dry run", "preview, no real changes"], no: ["do it for real", "no rehearsal", "this is the live run", "actually execute it"], part: ["[as a dry run|dryRun=True]", "[for real|dryRun=False]"], query: ["is there a dry run mode?"]}
  exchanges:
  - ["", "move {application} {firstDay}..{lastDay} to {targetCluster} from {sourceCluster}, [keep originals|deleteSource=False], [just pretend for now|dryRun=True]", moveIndices]
  - ["", "{sourceCluster} is at 97%, evacuate some logs", moveIndices]
  - ["", "we bought {targetCluster} for old logs, let's start filling it", moveIndices]
  - ["[Whose indices|?application]?", "[the app I was searching|^application]"]
  - ["[Where are they now|?sourceCluster]?", "would have to check. they're headed for {targetCluster}"]
  - ["[Where should they go|?targetCluster]?", "{targetCluster}, replacing {sourceCluster} where they are now"]
  - ["{old:sourceCluster} to {old:targetCluster}, through {old:lastDay}.", "they're on {sourceCluster}, not {old:sourceCluster}"]
  - ["Range is {old:firstDay} to {old:lastDay}.", "carry on to {lastDay}"]
  - ["{targetCluster} has the most free space.", "[go with it|+targetCluster]"]
  - ["I could use {targetCluster}.", "isn't that being decommissioned?"]
  - ["[Dry run|?dryRun]?", "[no, live|dryRun=False], and [clear out the old ones after|deleteSource=True]"]
  - ["Ready when you are.", "[will the originals be removed|?deleteSource] nervous"]
  - ["[Range start|?firstDay]?", "[the dawn of time|*firstDay] up to {lastDay}"]
  - ["This may take several hours.", "last time it took 3 days and Priya had to babysit it"]
links:
- "logs_query.app -> LogArchiveMover.application"
- "LogArchiveMover.application -> logs_query.app"
