package tracker

import (
	"encoding/json"
	"time"
)

// Turn is one utterance.
type Turn struct {
	Turn        int               `json:"turn"`
	Speaker     Speaker           `json:"speaker"`
	Text        string            `json:"text"`
	Time        time.Time         `json:"time"`
	Attachments []json.RawMessage `json:"attachments,omitempty"`
	// Prompt is the wording of the move that a user turn was taken to answer,
	// where the host did not send that as a turn.
	Prompt string `json:"prompt,omitempty"`
}

// ChannelEvent is an event of the medium.
type ChannelEvent struct {
	Event string `json:"event"`
	// After is the turn that it followed, or -1.
	After int       `json:"after"`
	Time  time.Time `json:"time"`
}

// Candidate is a value that either side mentioned, or may have.
type Candidate struct {
	Service    string   `json:"service"`
	Slot       string   `json:"slot"`
	Value      string   `json:"value"`
	Confidence float64  `json:"confidence"`
	Source     Source   `json:"source"`
	Evidence   Evidence `json:"evidence"`
	// Standing is "committed" if the slot has this value now, "open" if it is on
	// offer or part of a Conflict, and otherwise "rejected".
	Standing  string `json:"standing"`
	Sensitive bool   `json:"sensitive,omitempty"`
}
