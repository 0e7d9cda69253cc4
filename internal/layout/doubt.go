package layout

import (
	"slices"

	"github.com/turnstate/turnstate/internal/reading"
)

// The least probabilities at which the network's likeliest reading stands, chosen on the development sets.
const (
	leastGuess       = 0.55 // of a categorical value that the user neither spells nor was asked for
	leastSystemValue = 0.3
)

// doubtGuesses makes a weak guess at a categorical value a rival only. Small talk such as
// "sure, no rush" looks a little like an answer to every yes-or-no slot.
func (d decoder) doubtGuesses(slots []reading.Slot) {
	for i, s := range slots {
		if s.Op != reading.Set || len(s.Values) != 1 {
			continue
		}
		m, v := d.marker(s.Name), s.Values[0]
		if len(m.Choices) > 0 && v.P < leastGuess && d.places(m, UserSide, v.Value) == nil && !d.asked(m) {
			slots[i].Op, slots[i].P = reading.Keep, Round(1-v.P)
			slots[i].Values, slots[i].Rivals = nil, append(s.Values, s.Rivals...)
		}
	}
}

// asked reports whether the system's turn asks for a slot.
func (d decoder) asked(m SlotMarker) bool {
	if d.Features[0]&fActsKnown != 0 {
		return d.Features[m.At]&fRequested != 0
	}
	ps := d.softmax(span(m.At*Columns+ColSlotAct, len(SlotActs), 1))
	return len(d.Sides[SystemSide].Tokens) > 0 && ps[slices.Index(SlotActs, reading.Request)] >= 0.5
}

// doubtActs drops the system's faint values, and checks its confirmations against the state, which
// the network sees only in summary. Words that would overwrite one slot with the value of another,
// which the turn does not otherwise mention, confirm that other slot.
func (d decoder) doubtActs(acts []reading.Act, state map[string]string) []reading.Act {
	acts = slices.DeleteFunc(acts, func(a reading.Act) bool {
		return a.Act != reading.Request && len(a.Values) == 1 && a.Values[0].P < leastSystemValue
	})
	for i, a := range acts {
		if a.Act != reading.Confirm || len(a.Values) != 1 || d.marker(a.Slot).Categorical {
			continue
		}
		said := fold(a.Values[0].Value)
		if held := fold(state[a.Slot]); said == "" || held == "" || held == said {
			continue
		}
		if other := slices.IndexFunc(d.Part.Slots, func(m SlotMarker) bool {
			return !m.Categorical && fold(state[m.Name]) == said && !slices.ContainsFunc(acts, func(b reading.Act) bool { return b.Slot == m.Name })
		}); other >= 0 {
			acts[i].Slot = d.Part.Slots[other].Name
		}
	}
	return acts
}

func (d decoder) marker(slot string) SlotMarker {
	return d.Part.Slots[slices.IndexFunc(d.Part.Slots, func(m SlotMarker) bool { return m.Name == slot })]
}
