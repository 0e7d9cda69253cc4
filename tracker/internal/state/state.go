// Package state holds a conversation's five layers, and the questions that rules
// and policy ask of them. It holds no threshold, and reads no user's text.
package state

import (
	"maps"
	"math"
	"slices"
	"time"
)

//go:generate go run mirror.go

// Bounds on the working state. What falls out of it stays in the history.
const (
	MaxReplaced    = 8  // earlier values of a slot, and so the depth of undo
	MaxConstraints = 16 // of a slot
	maxActions     = 32 // that can still take a result
	MaxItems       = 50 // of a result
)

// State is all that the next update depends on. Its size is bounded by the
// schemas, not by the length of the conversation. A state is never modified
// once it is a conversation's: a Step works on a clone.
type State struct {
	ID       string    `json:"id,omitzero"`
	Salt     string    `json:"salt,omitzero"` // part of every idempotency key
	Settings Settings  `json:"settings,omitzero"`
	Events   int       `json:"events,omitzero"`
	Turns    int       `json:"turns,omitzero"`
	Calls    int       `json:"calls,omitzero"`    // actions so far
	Requests int       `json:"requests,omitzero"` // requests so far
	Now      time.Time `json:"now,omitzero"`

	Services map[string]*Service `json:"services,omitzero"`
	Recent   []string            `json:"recent,omitzero"` // the keys of services, latest discussed first
	Focus    string              `json:"focus,omitzero"`  // where the conversation was left

	Prompt Prompt `json:"prompt,omitzero" effect:"whole"` // the system's turns since the user's last
	Move   Plan   `json:"move,omitzero" effect:"whole"`   // the latest move

	Actions     []Call          `json:"actions,omitzero"`
	ToolCalls   []ToolCall      `json:"tool_calls,omitzero"` // those in chat messages that have no result yet
	Consent     map[string]bool `json:"consent,omitzero"`
	Permissions map[string]bool `json:"permissions,omitzero"`
	Stage       Stage           `json:"stage,omitzero"`
	Handoff     string          `json:"handoff,omitzero"`  // why a person has the conversation, or empty
	Failures    int             `json:"failures,omitzero"` // repairs that have failed in a row

	Greeted    bool `json:"greeted,omitzero"`
	Introduced bool `json:"introduced,omitzero"` // the user has heard what can be done
	Asides     int  `json:"asides,omitzero"`     // turns in a row that were understood and changed nothing
}

func NewState(id string) *State {
	return &State{ID: id, Stage: StageIdentification, Services: map[string]*Service{}}
}

// Clone returns a copy that shares nothing but the schemas.
func (st *State) Clone() (c *State) {
	Copy(&c, st)
	return c
}

// Settings are the options that update depends on. They are stored in the
// event log, so that a conversation restores as it ran.
type Settings struct {
	NoRepair      bool          `json:"no_repair,omitempty"`
	FewQuestions  bool          `json:"few_questions,omitempty"`
	MovesSaid     bool          `json:"moves_said,omitempty"`
	PlainBounds   bool          `json:"plain_bounds,omitempty"`
	DateOrder     DateOrder     `json:"date_order,omitempty"`
	ConfirmWithin time.Duration `json:"confirm_within,omitempty"`
}

func Round(p float64) float64 { return math.Round(min(max(p, 0), 1)*1e4) / 1e4 }

func SortedKeys[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }

// PushBounded returns a new slice: the last n of list followed by item.
func PushBounded[T any](list []T, item T, n int) []T {
	return append(slices.Clone(list[max(0, len(list)+1-n):]), item)
}
