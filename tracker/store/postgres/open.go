package postgres

import (
	"context"
	"fmt"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/turnstate/turnstate/tracker/store"
)

const (
	formatVersion = 1
	setupLock     = 0x7475726e // "turn"
)

const tables = `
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
CREATE UNIQUE INDEX ON turnstate_events (conversation, key) WHERE key IS NOT NULL;`

// adaptParameters deals with the parameters of libpq that the driver lacks, and
// would send to the server as settings. Those that only tune are dropped; those
// that restrict a connection are refused, as ignoring them would weaken it.
func adaptParameters(parameters map[string]string) error {
	if name := parameters["fallback_application_name"]; name != "" && parameters["application_name"] == "" {
		parameters["application_name"] = name
	}
	if mode := parameters["gssencmode"]; mode == "disable" || mode == "prefer" {
		delete(parameters, "gssencmode")
	}
	for _, name := range []string{
		"fallback_application_name", "keepalives", "keepalives_idle", "keepalives_interval", "keepalives_count",
		"sslcompression", "load_balance_hosts", "gsslib", "gssdelegation",
	} {
		delete(parameters, name)
	}
	for _, name := range []string{
		"hostaddr", "gssencmode", "requiressl", "requirepeer", "sslcrl", "sslcrldir", "ssl_min_protocol_version", "ssl_max_protocol_version",
	} {
		if _, given := parameters[name]; given {
			return fmt.Errorf("the connection parameter %s is not supported", name)
		}
	}
	return nil
}

// Open connects, and makes the tables if they are missing. The address is a URL
// or keyword string as libpq reads it, with the PG* environment variables as
// defaults; docs/deployment.md lists the parameters. Open refuses tables that a
// later release wrote.
func Open(ctx context.Context, address string) (store.Store, error) {
	config, err := pgxpool.ParseConfig(address)
	if err != nil {
		return nil, fmt.Errorf("PostgreSQL: %w", err)
	}
	if err := adaptParameters(config.ConnConfig.RuntimeParams); err != nil {
		return nil, fmt.Errorf("PostgreSQL: %w", err)
	}
	if config.ConnConfig.ConnectTimeout == 0 {
		config.ConnConfig.ConnectTimeout = 5 * time.Second
	}
	config.AfterConnect = func(ctx context.Context, conn *pgx.Conn) error {
		// A database's defaults must not weaken durability, nor turn a lost race into a failure.
		_, err := conn.Exec(ctx, `SET default_transaction_isolation = 'read committed';
			SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'`)
		return err
	}
	pool, err := pgxpool.NewWithConfig(context.WithoutCancel(ctx), config)
	if err != nil {
		return nil, fmt.Errorf("PostgreSQL: %w", err)
	}
	if err := pgx.BeginFunc(ctx, pool, func(tx pgx.Tx) error { return prepare(ctx, tx) }); err != nil {
		pool.Close()
		return nil, fmt.Errorf("PostgreSQL: %w", err)
	}
	return database{pool, new(atomic.Int64)}, nil
}

func prepare(ctx context.Context, tx pgx.Tx) error {
	// Replicas may start together.
	if _, err := tx.Exec(ctx, "SELECT pg_advisory_xact_lock($1)", setupLock); err != nil {
		return err
	}
	var exists bool
	err := tx.QueryRow(ctx, `SELECT EXISTS (SELECT FROM pg_tables
		WHERE tablename = 'turnstate_format' AND schemaname = ANY (current_schemas(false)))`).Scan(&exists)
	if err != nil {
		return err
	}
	if !exists {
		_, err := tx.Exec(ctx, fmt.Sprintf("%s INSERT INTO turnstate_format VALUES (%d)", tables, formatVersion))
		return err
	}
	var version int
	if err := tx.QueryRow(ctx, "SELECT version FROM turnstate_format").Scan(&version); err != nil {
		return fmt.Errorf("reading turnstate_format: %w", err)
	}
	if version != formatVersion {
		return fmt.Errorf("the store has format %d, and this release reads %d: upgrade turnstate", version, formatVersion)
	}
	return nil
}
