// Package eventlog encodes a conversation's log: one line of versioned JSON for each input.
//
// A version 2 event holds effects, which say how the state changed. Restoring applies
// them, and runs no rule, parser or policy. An effect's path is made of the JSON names of
// the state's fields, so those names are part of the format.
//
// A version 1 event holds the model's readings. It is migrated by deciding it again: see
// version1.go in package rules.
package eventlog

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
)

const (
	// Version is the version that is written.
	Version = 2
	// MaxBytes is the size of the largest event.
	MaxBytes = 32 << 20
)

// Header is what the events of every version share.
type Header struct {
	Version int `json:"v"`
	Seq     int `json:"seq"`
}

// ErrTooLong refuses an event above MaxBytes.
var ErrTooLong = fmt.Errorf("the event is longer than the limit of %d bytes", MaxBytes)

// ReadHeader checks that data is the event with the number seq, in a version that can be read.
func ReadHeader(data []byte, seq int) (h Header, err error) {
	if len(data) > MaxBytes {
		return h, ErrTooLong
	}
	switch err := json.Unmarshal(data, &h); {
	case h.Version > Version:
		return h, fmt.Errorf("the log has version %d, and this release reads up to %d: upgrade turnstate", h.Version, Version)
	case err != nil:
		return h, err
	case h.Version < 1:
		return h, errors.New(`not an event of a saved conversation: it has no version "v"`)
	case h.Seq != seq:
		return h, fmt.Errorf("found event %d where %d should be: the log has a gap or a repeat", h.Seq, seq)
	}
	return h, nil
}

// Decode is json.Unmarshal, but refuses unknown keys: what they stand for would be lost.
func Decode(data []byte, to any) error {
	dec := json.NewDecoder(bytes.NewReader(data))
	dec.DisallowUnknownFields()
	return dec.Decode(to)
}
