business: cloud hosting
services:
- name: "compute_instances"
  description: "Provision virtual servers."
  intents:
  - name: "list_plans"
    description: "Lists plans meeting minimum specs."
    transactional: false
    required: ["vcpus", "ram"]
    offers: ["plan_id", "monthly_usd"]
    say: ["what VM sizes do you have", "I need {vcpus} cores and {ram}", "which plan has {ram} of memory", "help me size a server"]
  - name: "create_instance"
    description: "Creates a server."
    transactional: true
    required: ["plan_id", "hostname", "region"]
    optional: ["disable_ipv6"]
    say: ["spin one up", "create a {plan_id} in {region}", "launch a box called {hostname}", "deploy {hostname} on {plan_id}"]
    offer: ["Shall I provision it?"]
  slots:
  - name: "vcpus"
    description: "int. Virtual CPU count."
    kind: "count"
    choices: {"2": ["2", "two"], "4": ["4", "four"], "8": ["8", "eight"], "16": ["16", "sixteen"], "32": ["32", "thirty two"]}
    noun: ["core count", "vCPUs"]
    ask: ["How many vCPUs?", "How many cores?"]
    say: ["{vcpus} cores", "at least {vcpus} vcpus", "{vcpus} CPUs should do"]
    part: ["with {vcpus} cores"]
  - name: "ram"
    description: "Memory, e.g. \"8 GB\"."
    kind: "measure"
    values: ["4GB", "8 gigs", "16 GB", "512MB", "64G", "32 GiB", "two gigabytes", "128gb"]
    noun: ["memory", "RAM"]
    ask: ["How much memory?", "RAM?"]
    say: ["{ram} of ram", "memory {ram}", "the JVM needs {ram}"]
    part: ["and {ram} RAM"]
  - name: "plan_id"
    description: "Plan slug."
    kind: "item"
    values: ["gp-small", "c2.large", "Nano", "mem-opt-4", "Workhorse", "s-2x", "Burst Medium", "hx9"]
    noun: ["plan", "instance type"]
    ask: ["Which plan?", "What instance type?"]
    say: ["use {plan_id}", "go with {plan_id}", "{plan_id} is enough"]
    part: ["on {plan_id}"]
    tell: ["{plan_id} meets that.", "Closest match is {plan_id}."]
  - name: "hostname"
    description: "Server label."
    kind: "text"
    values: ["web-01", "staging-db", "gandalf", "api-prod-2", "minecraft", "build_runner", "blog", "test123"]
    noun: ["hostname", "server name"]
    ask: ["What hostname?", "What should it be called?"]
    say: ["call it {hostname}", "hostname {hostname}", "name the box {hostname}"]
    part: ["named {hostname}"]
  - name: "region"
    description: "Data centre."
    kind: "category"
    choices: {"eu-central": ["Frankfurt", "Germany"], "uk-south": ["London", "the UK"], "us-east": ["Virginia", "the US east coast"], "ap-southeast": ["Singapore", "south east Asia"]}
    noun: ["region", "data centre"]
    ask: ["Which region?", "Where should it run?"]
    say: ["host it in {region}", "the data must stay in {region}", "{region} for latency"]
    part: ["in {region}"]
  - name: "disable_ipv6"
    description: "bool. Turns IPv6 off."
    kind: "boolean"
    noun: ["IPv6 opt-out", "IPv6 setting"]
    ask: ["Disable IPv6?", "Should IPv6 be off?"]
    yes: ["turn ipv6 off", "v4 only", "no IPv6"]
    no: ["keep ipv6 on", "dual stack please", "I need v6"]
    part: ["[v4 only|disable_ipv6=True]", "[with IPv6 enabled|disable_ipv6=False]"]
    any: ["don't care about v6"]
  - name: "monthly_usd"
    description: "Monthly price."
    kind: "money"
    values: ["$6", "$24", "$48", "$190"]
    noun: ["monthly price", "cost"]
    query: ["cost per month?", "what's that run me"]
    tell: ["{monthly_usd} a month."]
  exchanges:
  - ["", "current box has {old:ram} and OOMs at 3am daily. what do you have with {ram} and {vcpus} cores", "list_plans"]
  - ["{plan_id} fits, with 2 TB of transfer included.", "[lgtm|+plan_id], create it as {hostname} in {region}", "create_instance"]
  - ["Hostname {old:hostname}.", "s/{old:hostname}/{hostname}/"]
  - ["[Which region?|?region]", "anywhere but {not:region}, legal says so"]
  - ["[Disable IPv6?|?disable_ipv6]", "[y|disable_ipv6=True]"]
  - ["[Which plan?|?plan_id]", "do you have a terraform provider"]
- name: "Backups"
  description: "Snapshot schedules and restores"
  intents:
  - name: "ScheduleBackups"
    description: "Turn on automatic snapshots"
    transactional: true
    required: ["Server", "RunAt", "KeepFor"]
    optional: ["AlertEmail"]
    say: ["set up backups", "snapshot {Server} nightly at {RunAt}", "I want backups kept for {KeepFor}", "we have no backups and I'm scared"]
    offer: ["Enable backups too?"]
  - name: "Restore"
    description: "Restore a snapshot onto a server"
    transactional: true
    required: ["Server", "SnapshotDate", "TargetServer"]
    say: ["I need to restore", "roll back {Server} to the snapshot from {SnapshotDate}", "restore {Server} onto {TargetServer}", "I deleted everything, get it back"]
    offer: ["Shall I restore a snapshot?"]
  slots:
  - name: "Server"
    description: "The server that is backed up"
    kind: "text"
    values: ["web-01", "prod-db", "frodo", "mail2", "shop-live", "wiki", "analytics-3", "jenkins"]
    noun: ["server", "source server"]
    ask: ["Which server?", "Whose snapshots?"]
    say: ["the server is {Server}", "it's {Server} I care about", "source is {Server}"]
    part: ["of {Server}"]
  - name: "TargetServer"
    description: "The server that the snapshot is written onto"
    kind: "text"
    values: ["scratch-1", "web-02", "recovery", "staging", "samwise", "tmp-restore", "db-replica", "sandbox"]
    noun: ["target", "destination server"]
    ask: ["Restore onto which server?", "What's the target?"]
    say: ["put it on {TargetServer}", "target {TargetServer}", "overwrite {TargetServer} with it"]
    part: ["onto {TargetServer}"]
  - name: "RunAt"
    description: "Daily start time"
    kind: "time"
    values: ["2am", "03:30", "midnight", "23:00", "4 in the morning", "01:15 UTC", "5:45 am", "11pm"]
    noun: ["run time", "backup time"]
    ask: ["When should it run?", "What time each day?"]
    say: ["run at {RunAt}", "traffic's lowest at {RunAt} so then", "fire it at {RunAt}"]
    part: ["at {RunAt}"]
  - name: "KeepFor"
    description: "Retention period"
    kind: "duration"
    values: ["7 days", "a month", "90 days", "two weeks", "a year", "48h", "six months", "30d"]
    noun: ["retention", "retention period"]
    ask: ["How long should we keep them?", "Retention?"]
    say: ["keep them {KeepFor}", "retention {KeepFor}", "purge after {KeepFor}"]
    part: ["kept for {KeepFor}"]
  - name: "SnapshotDate"
    description: "Day the snapshot was taken"
    kind: "date"
    values: ["yesterday", "last Friday", "the 12th", "2026-03-04", "Monday", "Nov 30", "two days ago", "last night"]
    noun: ["snapshot date", "restore point"]
    ask: ["From which day?", "Which snapshot?"]
    say: ["the one from {SnapshotDate}", "it was still fine {SnapshotDate}, use that", "go back to {SnapshotDate}"]
    part: ["from {SnapshotDate}"]
  - name: "AlertEmail"
    description: "Notified on failure"
    kind: "email"
    noun: ["alert email", "alert address"]
    ask: ["Who gets failure alerts?", "Alert email?"]
    say: ["alert {AlertEmail}", "failures go to {AlertEmail}", "ping {AlertEmail} if it breaks"]
    part: ["alerting {AlertEmail}"]
  - name: "StorageUsed"
    kind: "measure"
    values: ["41 GB", "1.2 TB", "300 MB"]
    noun: ["storage used", "usage"]
    query: ["how much space are they using?", "what's my backup usage"]
    tell: ["You're using {StorageUsed}."]
  exchanges:
  - ["", "intern dropped a table 🙃 restore {Server} from {SnapshotDate} to {TargetServer}", "Restore"]
  - ["", "back up {Server} @ {RunAt}, keep {KeepFor}, alerts to {AlertEmail}", "ScheduleBackups"]
  - ["[Which server?|?Server]", "[the one I just made|^Server]"]
  - ["This will overwrite {old:TargetServer}.", "NO. stop. {TargetServer}"]
  - ["The default retention is {KeepFor}.", "[default's fine|+KeepFor]"]
  - ["Alerts go to {old:AlertEmail}.", "[unset that|-AlertEmail], too noisy"]
- name: "domain-names"
  description: "Register a domain and point it at a server"
  intents:
  - name: "register"
    description: "Buy a domain"
    transactional: true
    required: ["domain", "years", "registrant"]
    optional: ["pointsTo", "autoRenew"]
    say: ["I want to buy a domain", "register {domain} for {years} years", "grab {domain} before someone else does", "new domain for {registrant} please"]
    offer: ["Need a domain for it?"]
  slots:
  - name: "domain"
    description: "fully qualified name"
    kind: "text"
    values: ["mossandmoth.example", "tinyforge.test", "bakeclub.example", "jo-writes.example", "42widgets.test", "northpaw.example", "my-cv.test", "quietbox.example"]
    noun: ["domain", "domain name"]
    ask: ["Which domain?", "What name do you want?"]
    say: ["I want {domain}", "{domain} if it's free", "the name is {domain}"]
    part: ["for {domain}"]
  - name: "years"
    description: "registration term"
    kind: "count"
    range: [1, 10]
    noun: ["term", "number of years"]
    ask: ["For how many years?", "What term?"]
    say: ["{years} years", "pay {years} years up front", "lock it in for {years} yrs"]
    part: ["for {years} years"]
  - name: "registrant"
    description: "legal owner"
    kind: "person"
    noun: ["registrant", "owner"]
    ask: ["Who's the registrant?", "In whose name?"]
    say: ["owner is me, {registrant}", "register it to {registrant}", "registrant {registrant}"]
    part: ["owned by {registrant}"]
  - name: "pointsTo"
    description: "server it resolves to"
    kind: "text"
    values: ["web-01", "blog", "shop-live", "edge-2", "landing", "api-prod-2", "gandalf", "static-site"]
    noun: ["target server", "DNS target"]
    ask: ["Point it at which server?", "Where should it resolve?"]
    say: ["point it at {pointsTo}", "A record to {pointsTo}", "it should resolve to {pointsTo}"]
    part: ["pointing at {pointsTo}"]
  - name: "autoRenew"
    kind: "boolean"
    noun: ["auto-renew", "renewal"]
    ask: ["Renew automatically?", "Auto-renew on?"]
    yes: ["keep it renewing", "auto renew on", "never let it lapse"]
    no: ["let it expire", "I'll renew by hand", "no auto renewal"]
    part: ["[auto-renewing|autoRenew=True]", "[with auto-renew off|autoRenew=False]"]
    any: ["renewal setting doesn't matter"]
  - name: "annualFee"
    kind: "money"
    values: ["$12", "£9.99", "$35", "€15"]
    noun: ["annual fee", "price"]
    query: ["how much a year?", "what's the renewal price"]
    tell: ["It's {annualFee} a year."]
  exchanges:
  - ["", "side project #17 lol. {domain}, [one year|years=1], [dont auto renew|autoRenew=False], owner {registrant}", "register"]
  - ["{old:domain} was taken in 2011, but {domain} is free.", "[ugh fine that one|+domain]"]
  - ["[Point it at which server?|?pointsTo]", "[my new vm|^pointsTo]"]
  - ["Registering {old:domain}.", "changed my mind, {domain}. [price|?annualFee]?"]
  - ["It'll resolve to {old:pointsTo}.", "[dont point it anywhere yet|-pointsTo]"]
  - ["[For how many years?|?years]", "brb standup"]
links:
- "compute_instances.hostname -> Backups.Server"
- "compute_instances.hostname -> domain-names.pointsTo"
