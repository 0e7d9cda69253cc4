// Package sqlite keeps conversations in one SQLite file. It needs no cgo.
//
//	s, err := sqlite.Open(ctx, "turnstate.db", sqlite.Options{})
//	defer s.Close()
//
// Each write is synced to disk before it returns. Deleted rows are overwritten
// and the write-ahead log is then emptied. The file must be on a local disk, and
// its -wal and -shm companions belong to it while it is open or after a crash.
package sqlite
