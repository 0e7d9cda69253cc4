-- A store in format 1. Later releases must still read it.
PRAGMA page_size = 1024;
PRAGMA application_id = 0x7475726e;
PRAGMA user_version = 1;
CREATE TABLE conversations (
	id      TEXT PRIMARY KEY,
	written INTEGER NOT NULL, -- microseconds since 1970
	events  INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX conversations_written ON conversations (written);
-- Apart from conversations, whose row is rewritten by every turn.
CREATE TABLE setups (
	conversation TEXT PRIMARY KEY REFERENCES conversations ON DELETE CASCADE,
	pad          BLOB DEFAULT (zeroblob(1024)),
	setup        BLOB
) STRICT;
CREATE TABLE events (
	conversation TEXT NOT NULL REFERENCES conversations ON DELETE CASCADE,
	seq          INTEGER NOT NULL,
	key          TEXT,
	pad          BLOB DEFAULT (zeroblob(1024)),
	data         BLOB,
	receipt      BLOB,
	PRIMARY KEY (conversation, seq)
) STRICT;
CREATE UNIQUE INDEX events_key ON events (conversation, key) WHERE key IS NOT NULL;
INSERT INTO conversations VALUES ('a', 1799055000000000, 1);
INSERT INTO setups (conversation, setup) VALUES ('a', CAST('setup' AS BLOB));
INSERT INTO events (conversation, seq, key, data, receipt) VALUES ('a', 0, 'key', CAST('event' AS BLOB), CAST('receipt' AS BLOB));
