// Package postgres keeps conversations in PostgreSQL, for any number of
// processes at once.
//
//	s, err := postgres.Open(ctx, "postgres://user@db/turnstate")
//	defer s.Close()
//
// Its tables are named turnstate_*, and made on first use in the first schema of
// the search path. Each write is one statement, and waits for its commit to be
// flushed. Connections are remade as needed after the database restarts.
//
// Deletion removes rows. Their bytes stay in the database's files until it
// reuses the space, and in its write-ahead log and backups.
package postgres
