package tracker

// Verdict says whether a proposed call rests on the conversation.
type Verdict struct {
	Decision Decision `json:"decision"`
	// Reason says why, for developers and for the LLM. It quotes no value.
	Reason string `json:"reason"`
	// Arguments has an entry for each value of the call, and for each that it lacks. A nested
	// one is named by its keys and indexes, as in "items.0.size".
	Arguments map[string]Finding `json:"arguments"`
}

// Decision is what to do about a proposed call.
type Decision string

// The decisions. All but the first leave the conversation as it was.
const (
	DecisionRun     Decision = "run"     // the call is released, as Next.Action
	DecisionConfirm Decision = "confirm" // it needs the user's yes to Next.Text
	DecisionAsk     Decision = "ask"     // an argument is not supported, and Next.Text asks for it
	DecisionRefuse  Decision = "refuse"  // it breaks its schema, or may not be made
)

// Finding is what the conversation says of one argument.
type Finding struct {
	Status Standing `json:"status"`
	// Source is who gave the value, or the one that contradicts it.
	Source Source `json:"source,omitempty"`
	// Evidence is their words, if they are in a turn.
	Evidence *Evidence `json:"evidence,omitempty"`
	// Call is the ID of the call whose result has the value.
	Call string `json:"call,omitempty"`
}

// Standing is the status of a Finding.
type Standing string

// The statuses of a Finding.
const (
	Supported    Standing = "supported"
	Contradicted Standing = "contradicted" // the conversation has another value, or has replaced this one
	Unsupported  Standing = "unsupported"  // nobody gave it
	Missing      Standing = "missing"      // the tool requires it, or the user gave it, and the call lacks it
)

// The sources that only a Finding has.
const (
	SourceTool    Source = "tool"
	SourceDefault Source = "default"
)
