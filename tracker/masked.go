package tracker

import (
	"encoding/json"
	"maps"
	"slices"

	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker/internal/state"
	"github.com/turnstate/turnstate/tracker/internal/wording"
)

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
				secrets, *v = append(secrets, *v), wording.Mask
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
		a.Error = wording.MaskAll(a.Error, secrets)
	}
	secrets = state.Unique(secrets)
	for i := range m.Actions {
		m.Actions[i].Error = wording.MaskAll(m.Actions[i].Error, secrets)
	}
	for i := range m.Turns {
		t := &m.Turns[i]
		t.Text, t.Prompt = wording.MaskAll(t.Text, secrets), wording.MaskAll(t.Prompt, secrets)
		if slices.Contains(s.secret, i) {
			t.Text = wording.Dots(t.Text)
		}
	}
	return m
}

func (c Change) masked() Change {
	if c.Sensitive && c.Old != "" {
		c.Old = wording.Mask
	}
	if c.Sensitive && c.New != "" {
		c.New = wording.Mask
	}
	return c
}

// maskSpan hides the evidence, or with orAll the whole text if no words are marked.
func maskSpan(text string, e Evidence, orAll bool) string {
	runes := []rune(text)
	switch {
	case e.Start >= 0 && e.Start < e.End && e.End <= len(runes):
		return string(runes[:e.Start]) + wording.Dots(string(runes[e.Start:e.End])) + string(runes[e.End:])
	case orAll:
		return wording.Dots(text)
	}
	return text
}
