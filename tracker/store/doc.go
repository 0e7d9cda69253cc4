// Package store says what a database must do to keep conversations.
//
// A conversation is an append-only log. [Store.Append] adds one event, and only
// at the position that the writer expects, so several processes can share a
// store without locks: the one that loses a race gets [ErrConflict], catches up
// with [Store.Load], and tries again.
//
// Package sqlite keeps a store in one file, and package postgres in a database
// that replicas share. Package server uses either. To write another, implement
// [Store] and run storetest.Run on it.
//
// Events hold the user's words, unmasked and unencrypted.
package store
