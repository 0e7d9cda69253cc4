package tracker

import (
	"encoding/json"
	"fmt"
)

// Move is what the tracker would do next.
type Move struct {
	Kind    MoveKind `json:"move"`
	Service string   `json:"service,omitempty"`
	Slot    string   `json:"slot,omitempty"`
	// Also lists further slots that the same question asks for.
	Also []string `json:"also,omitempty"`
	// Options are the alternatives that Text names, in its order.
	Options []string `json:"options,omitempty"`
	// Action is the call concerned. Run it only if Kind is MoveExecute. Its sensitive
	// values are masked unless it is to be run or rolled back.
	Action *Action `json:"action,omitempty"`
	// Permission names what the host must grant before anything more can be done.
	Permission string `json:"permission,omitempty"`
	// Reason says why, for developers.
	Reason string `json:"reason"`
	// Text is the default wording, for the user. It may be empty for MoveWait.
	Text string `json:"text"`
}

// String returns the kind and the wording.
func (m Move) String() string {
	if m.Text == "" {
		return string(m.Kind)
	}
	return fmt.Sprintf("%s: %s", m.Kind, m.Text)
}

// MoveKind is the kind of a Move.
type MoveKind string

// The kinds of Move.
const (
	MoveWait    MoveKind = "wait"
	MoveRequest MoveKind = "request"
	MoveOffer   MoveKind = "offer"
	MoveClarify MoveKind = "clarify"
	MoveWarn    MoveKind = "warn"
	MoveConfirm MoveKind = "confirm"
	MoveExecute MoveKind = "execute"
	MoveHandoff MoveKind = "handoff"
)

// Action is a call for the host to make.
type Action struct {
	// ID is unique within the conversation. A Result names it.
	ID string `json:"id"`
	// Request is the ID of the request that the call carries out.
	Request       string `json:"request,omitempty"`
	Service       string `json:"service"`
	Intent        string `json:"intent"`
	Transactional bool   `json:"transactional"`
	// Arguments is the JSON object that the tool's own definition asks for, nested and typed. It
	// is nil if the values cannot take that shape, as with a time that the clocks skip.
	Arguments json.RawMessage `json:"arguments,omitempty"`
	// Parameters are the values that the intent takes, canonical where they can
	// be, without schemas.DontCare and without defaults.
	Parameters map[string]string `json:"parameters"`
	// Lists holds the members of each parameter that is a list, canonical where they can be.
	Lists       map[string][]string     `json:"lists,omitempty"`
	Constraints map[string][]Constraint `json:"constraints,omitempty"`
	// Items holds each item of a call that has several. Their slots are then not in Parameters.
	Items []ActionItem `json:"items,omitempty"`
	// Evidence says, by parameter, which words the call rests on.
	Evidence map[string]Evidence `json:"evidence,omitempty"`
	Status   Status              `json:"status"`
	// Confirmation is the turn in which the user said yes, or nil.
	Confirmation *Evidence `json:"confirmation,omitempty"`
	// Permission is what the host must grant before the call is released.
	Permission string `json:"permission,omitempty"`
	// Key is the idempotency key, set on release.
	Key   string `json:"idempotency_key,omitempty"`
	Error string `json:"error,omitempty"`
	// Rollback asks the host to undo the call and then report RolledBack.
	Rollback bool `json:"rollback,omitempty"`
	// Responsible is who must act on it: "user", "host", or empty for nobody.
	Responsible string `json:"responsible,omitempty"`
}

// ActionItem is one object of an array that a call takes. Its fields are as in Action.
type ActionItem struct {
	Parameters map[string]string   `json:"parameters"`
	Lists      map[string][]string `json:"lists,omitempty"`
}

// Status is how far an Action has come.
type Status string

// The statuses of an Action.
const (
	Proposed   Status = "proposed"  // waits for the user's yes
	Confirmed  Status = "confirmed" // waits for a permission
	Released   Status = "released"  // handed to the host; waits for the result
	Succeeded  Status = "succeeded"
	Failed     Status = "failed"
	Void       Status = "void" // dropped before it was released
	RolledBack Status = "rolled_back"
)
