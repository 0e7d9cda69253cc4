package tracker

import (
	"encoding/json"
	"maps"
	"slices"

	"github.com/turnstate/turnstate/tracker/internal/mask"
	"github.com/turnstate/turnstate/tracker/internal/state"
)

// Masked returns a copy for reports, with the values of sensitive slots and all
// card numbers hidden everywhere. In the turns each of their characters becomes
// a dot, so that evidence still lines up.
func (s *Snapshot) Masked() *Snapshot {
	m := &Snapshot{}
	encoded, _ := json.Marshal(s) // a Snapshot holds nothing that JSON cannot
	_ = json.Unmarshal(encoded, m)

	// A Snapshot that was read from JSON has only the marks on its values.
	sensitive := map[string]bool{}
	maps.Copy(sensitive, s.sensitive)
	for _, c := range s.Changes {
		sensitive[c.Slot] = sensitive[c.Slot] || c.Sensitive
	}
	for _, c := range s.Candidates {
		sensitive[c.Slot] = sensitive[c.Slot] || c.Sensitive
	}
	for i := range m.Turns {
		if t := &m.Turns[i]; slices.Contains(s.secret, i) {
			t.Text = mask.Dots(t.Text)
		} else if t.Speaker == User {
			t.Text = mask.Volunteered(t.Text)
		}
	}
	// Before the spans, which may cover only a part of a card number.
	mask.All(m, sensitive, s.secrets)
	for _, c := range m.Candidates {
		if e := c.Evidence; c.Sensitive && e.Turn >= 0 && e.Turn < len(m.Turns) {
			m.Turns[e.Turn].Text = maskSpan(m.Turns[e.Turn].Text, e, c.Source == SourceUser)
		}
	}
	return m
}

// maskedMove hides the secrets in a move. Only a call that is to be run or undone keeps its values.
func maskedMove(st *state.State, m Move) Move {
	call, text := m.Action, m.Text
	if m.Kind == MoveExecute || m.Kind == MoveWarn && call != nil && call.Rollback {
		m.Action = nil
	}
	sensitive, secrets := st.Secrets()
	mask.All(&m, sensitive, secrets)
	m.Action, m.Text = call, text // the policy has masked the text, which must stay as it is stored
	return m
}

func (c Change) masked() Change {
	mask.All(&c, map[string]bool{c.Slot: c.Sensitive}, nil)
	return c
}

// maskSpan hides the evidence, or with orAll the whole text if no words are marked.
func maskSpan(text string, e Evidence, orAll bool) string {
	runes := []rune(text)
	switch {
	case e.Start >= 0 && e.Start < e.End && e.End <= len(runes):
		return string(runes[:e.Start]) + mask.Dots(string(runes[e.Start:e.End])) + string(runes[e.End:])
	case orAll:
		return mask.Dots(text)
	}
	return text
}
