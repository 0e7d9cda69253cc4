package tracker

import (
	"fmt"

	"github.com/turnstate/turnstate/internal/reading"
)

// NoIntent is the intent of a service that the user has not asked anything of,
// or has finished with.
const NoIntent = reading.NoIntent

// Update is the outcome of one Input. Its JSON form is an output line of
// "turnstate track". It shares no memory with the conversation.
type Update struct {
	// Dialogue is the conversation's ID.
	Dialogue string `json:"dialogue"`
	// Turn numbers the latest turn, counting both speakers from 0; -1 before the first.
	Turn int `json:"turn"`
	// Event is empty for a user turn. Otherwise it is "system", or the JSON key
	// of the input, such as "result".
	Event string `json:"event,omitempty"`
	// Concerns lists the services that a user turn was about. The conversation
	// is left at the last.
	Concerns []string `json:"concerns,omitempty"`
	State    State    `json:"services"`
	// Requests lists, oldest first, the requests that are open or that the input changed.
	Requests []Request `json:"requests"`
	Changes  []Change  `json:"changes"`
	Stage    Stage     `json:"stage"`
	Next     Move      `json:"next"`
	// Verdict is the answer to a proposal.
	Verdict *Verdict `json:"verdict,omitempty"`
}

// State holds, for each service that has come up, its latest request, with the values
// that earlier ones left in other slots.
type State map[string]Goal

// Value returns a slot's value as said, or "" if it has none.
func (s State) Value(service, slot string) string { return s[service].Slots[slot].Value }

// Goal is what the user wants of one service.
type Goal struct {
	// Intent is the active intent, or NoIntent.
	Intent           string  `json:"intent"`
	IntentConfidence float64 `json:"intent_confidence,omitempty"`
	// Requested lists the slots that the latest user turn asked about.
	Requested []string         `json:"requested"`
	Slots     map[string]Value `json:"slots"`
	// Constraints holds, by slot, wishes that are not one value.
	Constraints map[string][]Constraint `json:"constraints,omitempty"`
}

// Request is one use of one intent, with its own values, confirmation, call and outcome.
type Request struct {
	// ID is unique within the conversation. Actions and changes name it.
	ID      string `json:"id"`
	Service string `json:"service"`
	// Intent is NoIntent while the user is asked which is meant.
	Intent string        `json:"intent"`
	Status RequestStatus `json:"status"`
	// Waiting marks an open request that stands behind another of its service.
	Waiting bool `json:"waiting,omitempty"`
	// Slots holds the values that the intent takes, apart from those in Items.
	Slots       map[string]Value        `json:"slots"`
	Constraints map[string][]Constraint `json:"constraints,omitempty"`
	// Items holds the values of each item, if there are several.
	Items []map[string]Value `json:"items,omitempty"`
}

// RequestStatus is how far a Request has come.
type RequestStatus string

// The statuses of a Request.
const (
	RequestOpen    RequestStatus = "open"
	RequestDone    RequestStatus = "done"    // its call succeeded
	RequestDropped RequestStatus = "dropped" // the user gave it up, or asked for something else in its place
)

// Value is a committed value: a claim about the evidence, which can be wrong.
type Value struct {
	// Value is the text as said, a categorical value as the schema spells it,
	// or schemas.DontCare.
	Value string `json:"value"`
	// Canonical is the value in its type's standard form, if it has one.
	Canonical string `json:"canonical,omitempty"`
	// List holds the members of a list slot's value.
	List []string `json:"list,omitempty"`
	// CanonicalList holds them again, canonical where they can be.
	CanonicalList []string `json:"canonical_list,omitempty"`
	Confidence    float64  `json:"confidence"`
	Source        Source   `json:"source"`
	Evidence      Evidence `json:"evidence"`
	// From is where a carried value came from.
	From SlotRef `json:"from,omitzero"`
	// Stale says that something the value rested on has changed or expired. No
	// action is released on it until it is settled.
	Stale bool `json:"stale,omitempty"`
	// Conflict is the kind of the open Conflict about the value, if any.
	Conflict ConflictKind `json:"conflict,omitempty"`
	// Sensitive repeats the schema's mark: do not show or log the value.
	Sensitive bool `json:"sensitive,omitempty"`
	// Replaced holds the slot's last few values, oldest first. Snapshot.Changes
	// has them all.
	Replaced []Value `json:"replaced,omitempty"`
}

// Source says who supplied a value.
type Source string

// The sources of a value.
const (
	SourceUser    Source = "user"
	SourceSystem  Source = "system"  // offered or confirmed, and accepted by the user
	SourceCarried Source = "carried" // taken over from another slot
	SourceHost    Source = "host"
)

// Evidence points at the words that a value rests on.
type Evidence struct {
	// Turn is -1 for a value that came from the host and not from a turn.
	Turn int `json:"turn"`
	// Start and End count code points. They are equal when no particular words
	// of the turn stand for the value.
	Start int `json:"start"`
	End   int `json:"end"`
}

// SlotRef names a slot of a service.
type SlotRef struct {
	Service string `json:"service"`
	Slot    string `json:"slot"`
}

// Constraint limits a slot without giving it one value.
type Constraint struct {
	Op     ConstraintOp `json:"op"`
	Values []string     `json:"values"`
	// Canonical, unless nil, has the standard form of each value, or "" for one that has none.
	Canonical []string `json:"canonical,omitempty"`
	Evidence  Evidence `json:"evidence"`
}

// ConstraintOp is the kind of a Constraint.
type ConstraintOp string

// The kinds of Constraint.
const (
	Not   ConstraintOp = "not"    // "not Italian"
	OneOf ConstraintOp = "one_of" // "Friday or Saturday"

	// Bounds have one value. For dates and times, less is earlier.
	LessThan ConstraintOp = "less_than" // "under $50", "before noon"
	AtMost   ConstraintOp = "at_most"   // "up to 4", "by Friday"
	MoreThan ConstraintOp = "more_than" // "over 18", "after 6 pm"
	AtLeast  ConstraintOp = "at_least"  // "4 stars or more"
)

// Change is one difference that an input made.
type Change struct {
	Kind    ChangeKind `json:"kind"`
	Turn    int        `json:"turn"`
	Service string     `json:"service"`
	Slot    string     `json:"slot,omitempty"`
	// Request is the ID of the request concerned, if any.
	Request string `json:"request,omitempty"`
	// Action is the ID of the action concerned, if any.
	Action    string `json:"action,omitempty"`
	Old       string `json:"old,omitempty"`
	New       string `json:"new,omitempty"`
	Source    Source `json:"source,omitempty"`
	Sensitive bool   `json:"sensitive,omitempty"`
}

// ChangeKind is the kind of a Change.
type ChangeKind string

// The kinds of Change.
const (
	ChangeIntent     ChangeKind = "intent"
	ChangeRequest    ChangeKind = "request" // the service turns to a request with other values; Old and New are IDs
	ChangeItem       ChangeKind = "item"    // an item is added or removed; New or Old is its place, from 1
	ChangeSet        ChangeKind = "set"
	ChangeReplace    ChangeKind = "replace"
	ChangeClear      ChangeKind = "clear"
	ChangeConstraint ChangeKind = "constraint"
	ChangeStale      ChangeKind = "stale"    // Old is the value
	ChangeSettle     ChangeKind = "settle"   // New is the value, no longer in doubt
	ChangeAction     ChangeKind = "action"   // Old and New are statuses
	ChangeRollback   ChangeKind = "rollback" // the action ran on values that no longer hold
)

// String describes the change in one line, with sensitive values masked.
func (c Change) String() string {
	c = c.masked()
	subject := c.Service
	switch {
	case c.Action != "":
		subject += " " + c.Action
	case c.Slot != "":
		subject += "." + c.Slot
	}
	text := fmt.Sprintf("%s %s", c.Kind, subject)
	switch {
	case c.Old != "" && c.New != "":
		text += fmt.Sprintf(": %s → %s", c.Old, c.New)
	case c.Old != "" || c.New != "":
		text += ": " + c.Old + c.New
	}
	if c.Source != "" && c.Source != SourceUser {
		text += fmt.Sprintf(" (%s)", c.Source)
	}
	return text
}

// Conflict is a doubt that has not been settled.
type Conflict struct {
	Kind    ConflictKind `json:"kind"`
	Service string       `json:"service"`
	// Slot is empty if the conflict is about the request as a whole.
	Slot    string   `json:"slot,omitempty"`
	Options []string `json:"options,omitempty"`
	Detail  string   `json:"detail,omitempty"`
	Turn    int      `json:"turn"`
}

// ConflictKind is the kind of a Conflict.
type ConflictKind string

// The kinds of Conflict.
const (
	ConflictUnsure       ConflictKind = "unsure"       // the confidence is low
	ConflictRivals       ConflictKind = "rivals"       // another reading is nearly as likely
	ConflictAmbiguous    ConflictKind = "ambiguous"    // the user's words leave several values open
	ConflictInvalid      ConflictKind = "invalid"      // the schema or a tool refuses the value
	ConflictStale        ConflictKind = "stale"        // what it rested on has changed
	ConflictExpired      ConflictKind = "expired"      // the tool's answer is too old
	ConflictContradicted ConflictKind = "contradicted" // a tool says otherwise
	ConflictDenied       ConflictKind = "denied"       // the user said no without saying to what
)

// Stage is where a conversation stands in the workflow.
type Stage string

// The stages.
const (
	StageIdentification Stage = "issue_identification"
	StageCollection     Stage = "evidence_collection"
	StageProposal       Stage = "proposed_resolution"
	StageConfirmation   Stage = "confirmation"
	StageExecution      Stage = "execution"
	StageFailure        Stage = "failure"
	StageHandoff        Stage = "human_handoff"
)
