-- A store in format 1. Later releases must still read it.
CREATE TABLE turnstate_format (version integer NOT NULL);
CREATE TABLE turnstate_conversations (
	id      text PRIMARY KEY,
	written timestamptz NOT NULL,
	events  integer NOT NULL,
	setup   bytea
);
CREATE INDEX ON turnstate_conversations (written);
CREATE TABLE turnstate_events (
	conversation text NOT NULL REFERENCES turnstate_conversations ON DELETE CASCADE,
	seq          integer NOT NULL,
	key          text,
	data         bytea,
	receipt      bytea,
	PRIMARY KEY (conversation, seq)
);
CREATE UNIQUE INDEX ON turnstate_events (conversation, key) WHERE key IS NOT NULL;
INSERT INTO turnstate_format VALUES (1);
INSERT INTO turnstate_conversations VALUES ('a', '2027-01-04T09:30:00Z', 1, 'setup');
INSERT INTO turnstate_events VALUES ('a', 0, 'key', 'event', 'receipt');
