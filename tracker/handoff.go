package tracker

// Handoff is what a person needs to take over. Sensitive values are masked.
type Handoff struct {
	ID string `json:"id"`
	// Reason is empty if the conversation has not been handed off.
	Reason    string          `json:"reason"`
	State     State           `json:"services"`
	Requests  []Request       `json:"requests"`
	Changes   []Change        `json:"changes"`
	Facts     []Fact          `json:"facts"`
	Conflicts []Conflict      `json:"conflicts"`
	Actions   []Action        `json:"actions"`
	Consent   map[string]bool `json:"consent"`
	// Transcript is nil without ConsentTranscript.
	Transcript []Turn `json:"transcript,omitempty"`
}

// Handoff returns the package for a person. It changes nothing, and can be
// called at any time.
func (c *Conversation) Handoff() *Handoff {
	c.mu.RLock()
	snap, reason := snapshot(c.state, &c.history), c.state.Handoff
	c.mu.RUnlock()
	snap = snap.Masked()
	h := &Handoff{
		ID: snap.ID, Reason: reason, State: snap.State, Requests: snap.Requests, Changes: snap.Changes, Facts: snap.Facts,
		Conflicts: snap.Conflicts, Actions: snap.Actions, Consent: snap.Consent,
	}
	if h.Consent == nil {
		h.Consent = map[string]bool{}
	}
	if h.Consent[ConsentTranscript] {
		h.Transcript = snap.Turns
	}
	return h
}
