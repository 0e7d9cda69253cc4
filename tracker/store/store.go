package store

import (
	"context"
	"errors"
	"time"
)

// Errors to test for with errors.Is. Each means that nothing was changed. After
// any other error a write may or may not have happened.
var (
	// ErrNotFound marks a conversation or key that the store does not have.
	ErrNotFound = errors.New("not found")
	// ErrConflict marks a write whose ID, Seq or Key is taken or out of order.
	ErrConflict = errors.New("conflicting write")
	// ErrFull marks a write for which there is no room.
	ErrFull = errors.New("the store's disk is full")
)

// Store keeps conversations. It is safe for concurrent use, and a write that
// returns nil is durable. IDs and keys are UTF-8 without NUL; a store keeps all
// byte slices exactly, and never reads them.
type Store interface {
	// Create starts an empty conversation, or returns ErrConflict if it exists.
	Create(ctx context.Context, id string, setup []byte, now time.Time) error
	// Load returns a conversation, as it was at one moment, with its events from
	// the given Seq on.
	Load(ctx context.Context, id string, from int) (*Conversation, error)
	// Append adds an entry, whole or not at all. It returns ErrConflict unless the
	// entry's Seq is the conversation's Len and its Key is new.
	Append(ctx context.Context, id string, entry Entry) error
	// Receipt returns what was appended under a key.
	Receipt(ctx context.Context, id, key string) ([]byte, error)
	// Delete removes a conversation with its events and receipts, even if the store is full.
	Delete(ctx context.Context, id string) error
	// Expire deletes the conversations last written before a time, and counts them.
	Expire(ctx context.Context, before time.Time) (int, error)
	// Ping reports whether the store can be reached and has room for a write.
	Ping(ctx context.Context) error
	// Close waits for calls in progress. It can be repeated.
	Close() error
}

// Conversation is what Load returns.
type Conversation struct {
	// Setup is what Create was given. It is set only when loading from 0.
	Setup []byte
	// Written is the time of the last write, to the microsecond.
	Written time.Time
	// Len counts all events, whether loaded or not.
	Len int
	// Events holds the Data of each event that was asked for, in order.
	Events [][]byte
}

// Entry is one write to a conversation.
type Entry struct {
	// Seq and Data are those of a tracker.Event.
	Seq  int
	Data []byte
	Time time.Time
	// Key, unless empty, names the request that made the entry, and Receipt is
	// what a retry of that request should find.
	Key     string
	Receipt []byte
}
