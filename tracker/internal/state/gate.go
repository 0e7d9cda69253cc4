package state

import "time"

// Gate is what the closed grammars make of a user's turn as the answer to a confirmation.
type Gate struct {
	Service, Intent string
	// Asked says that the last thing that the user heard asked for leave to make the call, and nothing else.
	Asked bool
	// Put is the call, if the tracker worded that question. Otherwise Stated holds the
	// values that the host's question gave or vouched for, by slot.
	Put    *Call
	Stated map[string][]string
	// When is the time of the question.
	When   time.Time
	Answer Answer
}

// Answer is what a reply to a confirmation comes to.
type Answer string

// The answers. Only the first two can release a call; the rest choose what to say next.
const (
	// Assent is a yes that names no value, and so can mean nothing else.
	Assent Answer = "assent"
	// Restated is a yes that repeats values of the call. The model has to agree.
	Restated    Answer = "restated"
	Refusal     Answer = "refusal"
	Conditional Answer = "conditional"
	Delayed     Answer = "delayed"
	Asking      Answer = "asking"
	Unclear     Answer = "unclear"
)

// Hold is why the gate did not open. Besides these, it may be any Answer that is no yes.
type Hold string

// The holds that do not come from the reply.
const (
	NotAsked  Hold = "not asked"
	NotStated Hold = "not stated"
	Lapsed    Hold = "lapsed"
)
