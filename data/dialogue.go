package data

// The speakers of a Turn.
const (
	User   = "USER"
	System = "SYSTEM"
)

// Dialogue is a conversation in SGD's format, which every data set is read into.
type Dialogue struct {
	ID       string   `json:"dialogue_id"`
	Services []string `json:"services"`
	Turns    []Turn   `json:"turns"`
}

// Turn is one utterance, with a frame for each service that it concerns.
type Turn struct {
	Speaker   string  `json:"speaker"`
	Utterance string  `json:"utterance"`
	Frames    []Frame `json:"frames"`
}

// Frame holds one service's labels for a turn.
type Frame struct {
	Service string   `json:"service"`
	Spans   []Span   `json:"slots"`
	Actions []Action `json:"actions"`
	// State is nil in system turns.
	State *State `json:"state,omitempty"`
	// Call is the call that the system made before this turn, or nil.
	Call    *Call               `json:"service_call,omitempty"`
	Results []map[string]string `json:"service_results,omitempty"`
}

// Span locates a slot's value in the utterance, in code points.
type Span struct {
	Slot  string `json:"slot"`
	Start int    `json:"start"`
	End   int    `json:"exclusive_end"`
}

// Action is a dialogue act such as INFORM, REQUEST or OFFER.
type Action struct {
	Act       string   `json:"act"`
	Slot      string   `json:"slot"`
	Values    []string `json:"values"`
	Canonical []string `json:"canonical_values,omitempty"`
}

// State is a service's dialogue state after a user turn. Each slot lists
// equivalent wordings of one value.
type State struct {
	Intent    string              `json:"active_intent"`
	Requested []string            `json:"requested_slots"`
	Values    map[string][]string `json:"slot_values"`
}

// Call is a request to a service's back end.
type Call struct {
	Method     string            `json:"method"`
	Parameters map[string]string `json:"parameters"`
}
