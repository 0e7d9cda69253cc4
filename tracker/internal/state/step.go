package state

import "time"

// Outcome is what one event adds to the history.
type Outcome struct {
	Turn *Turn `json:"turn,omitzero"` // without the text and attachments, which the input has
	// Secret marks a turn that answers a request for a sensitive value that was not found in it.
	Secret     bool          `json:"secret,omitzero"`
	Channel    *ChannelEvent `json:"channel,omitzero"`
	Candidates []Candidate   `json:"candidates,omitzero"`
	Changes    []Change      `json:"changes,omitzero"`
	Acted      []Action      `json:"acted,omitzero"` // each as it stood after a change
	Next       Move          `json:"-"`
}

// Step is an update in progress.
type Step struct {
	*State
	Outcome
	Parser
	Ev   *Event // without the text of a user turn
	Cues Cues

	// Leading says that the user is following the tracker's moves, and not the host's own policy.
	Leading bool
	// AskedOptions lists the slots of which the user asks what the value may be.
	AskedOptions []SlotRef

	Progress bool     // the turn moved the conversation on
	Setback  bool     // an answer was itself in doubt
	Astray   bool     // the answer suggests that the tracker has the wrong intent
	Restate  bool     // the user started a repair
	Invite   bool     // the user is about to ask for something
	Closing  bool     // the user is taking leave
	Held     Hold     // why a reply to a confirmation did not release the call
	Preface  []string // sentences to say before the next move
}

func (s *Step) Change(sv *Service, c Change) {
	c.Turn, c.Service, c.Sensitive = s.Turns-1, sv.Name(), sv.Sensitive(c.Slot)
	if c.Request == "" {
		c.Request = sv.ID
	}
	s.Changes = append(s.Changes, c)
}

// Say adds a sentence before the next move's wording.
func (s *Step) Say(sentence string) {
	if sentence != "" {
		s.Preface = append(s.Preface, sentence)
	}
}

func (s *Step) Expired(at time.Time) bool { return !at.IsZero() && !s.Now.Before(at) }

// Interpret reads a value that the host or a tool gave.
func (s *Step) Interpret(sv *Service, name, text string) Meaning {
	return s.Parse(sv, name, Goal{Option: Option{Text: text, Source: SourceHost}})
}
