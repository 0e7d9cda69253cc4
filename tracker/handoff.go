package tracker

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/turnstate/turnstate/schemas"
)

// mask stands for a sensitive value.
const mask = "••••"

// Handoff is what a person needs to take over. Sensitive values are masked.
type Handoff struct {
	ID string `json:"id"`
	// Reason is empty if the conversation has not been handed off.
	Reason    string          `json:"reason"`
	State     State           `json:"services"`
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
	snap, reason := snapshot(c.state, &c.history), c.state.handoff
	c.mu.RUnlock()
	snap = snap.Masked()
	h := &Handoff{
		ID: snap.ID, Reason: reason, State: snap.State, Changes: snap.Changes, Facts: snap.Facts,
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

// Masked returns a copy for reports, with the values of sensitive slots hidden
// everywhere. In the turns each of their characters becomes a dot, so that
// evidence still lines up. Attachments are kept as they are.
func (s *Snapshot) Masked() *Snapshot {
	m := &Snapshot{}
	encoded, _ := json.Marshal(s) // a Snapshot holds nothing that JSON cannot
	_ = json.Unmarshal(encoded, m)

	// A Snapshot that was read from JSON has only the marks on its values.
	sensitive := map[SlotRef]bool{}
	maps.Copy(sensitive, s.sensitive)
	for _, c := range s.Candidates {
		sensitive[SlotRef{c.Service, c.Slot}] = c.Sensitive || sensitive[SlotRef{c.Service, c.Slot}]
	}
	for _, c := range s.Changes {
		sensitive[SlotRef{c.Service, c.Slot}] = c.Sensitive || sensitive[SlotRef{c.Service, c.Slot}]
	}
	var secrets []string
	hide := func(service, slot string, values ...*string) {
		for _, v := range values {
			if sensitive[SlotRef{service, slot}] && *v != "" && *v != schemas.DontCare {
				secrets, *v = append(secrets, *v), mask
			}
		}
	}
	hideEach := func(service, slot string, values []string) {
		for i := range values {
			hide(service, slot, &values[i])
		}
	}
	hideConstraints := func(service string, bySlot map[string][]Constraint) {
		for slot, constraints := range bySlot {
			for _, c := range constraints {
				hideEach(service, slot, c.Values)
				hideEach(service, slot, c.Canonical)
			}
		}
	}
	hideAction := func(a *Action) {
		for slot, v := range a.Parameters {
			hide(a.Service, slot, &v)
			a.Parameters[slot] = v
			hideEach(a.Service, slot, a.Lists[slot])
		}
		hideConstraints(a.Service, a.Constraints)
	}
	for service, g := range m.State {
		for slot, v := range g.Slots {
			hide(service, slot, &v.Value, &v.Canonical)
			hideEach(service, slot, v.List)
			hideEach(service, slot, v.CanonicalList)
			for i := range v.Replaced {
				hide(service, slot, &v.Replaced[i].Value, &v.Replaced[i].Canonical)
				hideEach(service, slot, v.Replaced[i].List)
				hideEach(service, slot, v.Replaced[i].CanonicalList)
			}
			g.Slots[slot] = v
		}
		hideConstraints(service, g.Constraints)
	}
	for i := range m.Candidates {
		c := &m.Candidates[i]
		if e := c.Evidence; sensitive[SlotRef{c.Service, c.Slot}] && e.Turn >= 0 && e.Turn < len(m.Turns) {
			m.Turns[e.Turn].Text = maskSpan(m.Turns[e.Turn].Text, e, c.Source == SourceUser)
		}
		hide(c.Service, c.Slot, &c.Value)
	}
	for i := range m.Changes {
		hide(m.Changes[i].Service, m.Changes[i].Slot, &m.Changes[i].Old, &m.Changes[i].New)
	}
	for i := range m.Facts {
		hide(m.Facts[i].Service, m.Facts[i].Slot, &m.Facts[i].Value)
	}
	for _, c := range m.Conflicts {
		hideEach(c.Service, c.Slot, c.Options)
	}
	for i := range m.Actions {
		hideAction(&m.Actions[i])
	}
	hideEach(m.Next.Service, m.Next.Slot, m.Next.Options)
	if a := m.Next.Action; a != nil {
		hideAction(a)
		a.Error = maskAll(a.Error, secrets)
	}
	secrets = unique(secrets)
	for i := range m.Actions {
		m.Actions[i].Error = maskAll(m.Actions[i].Error, secrets)
	}
	for i := range m.Turns {
		t := &m.Turns[i]
		t.Text, t.Prompt = maskAll(t.Text, secrets), maskAll(t.Prompt, secrets)
		if s.Turns[i].secret {
			t.Text = dots(t.Text)
		}
	}
	return m
}

func (c Change) masked() Change {
	if c.Sensitive && c.Old != "" {
		c.Old = mask
	}
	if c.Sensitive && c.New != "" {
		c.New = mask
	}
	return c
}

func dots(text string) string { return strings.Repeat("•", utf8.RuneCountInString(text)) }

// maskSpan hides the evidence, or with orAll the whole text if no words are marked.
func maskSpan(text string, e Evidence, orAll bool) string {
	runes := []rune(text)
	switch {
	case e.Start >= 0 && e.Start < e.End && e.End <= len(runes):
		return string(runes[:e.Start]) + dots(string(runes[e.Start:e.End])) + string(runes[e.End:])
	case orAll:
		return dots(text)
	}
	return text
}

// maskAll hides every occurrence of the secrets, the longest first.
func maskAll(text string, secrets []string) string {
	secrets = slices.Clone(secrets)
	slices.SortFunc(secrets, func(a, b string) int { return cmp.Or(len(b)-len(a), strings.Compare(a, b)) })
	for _, secret := range secrets {
		var masked strings.Builder
		for {
			start, end := findWords(text, secret)
			if end == 0 {
				break
			}
			masked.WriteString(text[:start] + dots(text[start:end]))
			text = text[end:]
		}
		text = masked.String() + text
		if len(secret) >= 4 { // even inside a longer word
			text = strings.ReplaceAll(text, secret, dots(secret))
		}
	}
	return text
}
