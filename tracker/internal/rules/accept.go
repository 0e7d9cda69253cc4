package rules

import (
	"slices"
	"strings"

	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker/internal/english"
	"github.com/turnstate/turnstate/tracker/internal/state"
)

// Probabilities from which the model's Accept on a slot counts.
const (
	acceptThreshold = 0.4 // taken together with that of the system's value
	acceptOverride  = 0.9 // even in a service where the user's acts decide
)

// applyAccept takes values that the system proposed and the user agreed to.
//
// Where intents have required slots, the user's acts decide: a yes takes what
// was just confirmed or offered, and a selection takes the latest offered values
// that a later call needs. Otherwise the model decides slot by slot.
func (s *step) applyAccept(x *exchange) {
	sv := x.sv
	if x.asked != nil && x.asked.Kind == state.MoveClarify {
		return
	}
	byActs := slices.ContainsFunc(sv.Schema.Intents, func(i schemas.Intent) bool { return len(i.Required) > 0 })
	if (byActs || x.asked != nil) && x.did(reading.Affirm) && !x.did(reading.Negate) {
		s.acceptOnYes(x)
	}
	if byActs && x.did(reading.Select) {
		for _, slot := range sv.Schema.Slots {
			if offer, ok := sv.Offers[slot.Name]; ok && sv.KeptOnSelect(slot.Name) {
				s.accept(x, slot.Name, offer, x.UserActs[reading.Select])
			}
		}
	}
	for _, slot := range x.Slots {
		m, mentioned := sv.Mentions[slot.Name]
		if slot.Op != reading.Accept || !mentioned || len(m.Options) == 0 || m.Act == reading.Confirm && x.prompt.Outdated {
			continue
		}
		if !byActs && slot.P*m.Options[0].P >= acceptThreshold || byActs && slot.P >= acceptOverride && sv.Takes(slot.Name) && !x.did(reading.Negate) {
			if x.Ordinal == 0 {
				m.Options = m.Options[:1]
			}
			s.accept(x, slot.Name, m, slot.P)
		}
	}
}

func (s *step) acceptOnYes(x *exchange) {
	sv, p := x.sv, x.UserActs[reading.Affirm]
	for _, a := range x.system {
		switch {
		case len(a.Options) == 0 || !sv.Takes(a.Slot):
		case a.Act == reading.Offer:
			s.accept(x, a.Slot, sv.Offers[a.Slot], p)
		case x.prompt.Outdated:
		case a.Act == reading.Confirm, a.Act == reading.Request && len(a.Options) == 1: // "From Leeds?"
			s.accept(x, a.Slot, state.Mention{Act: a.Act, Options: a.Options}, p)
		}
	}
	// After a correction a system may confirm only what changed, and the yes covers the rest too.
	if intent := sv.Working(); intent != nil && x.asked == nil && x.systemDid(reading.Confirm) && !x.prompt.Outdated {
		for _, slot := range sv.Parameters(intent) {
			if m := sv.Mentions[slot]; m.Act == reading.Confirm && m.Event > sv.TaskEvent && sv.Replaced[slot] == nil {
				s.accept(x, slot, m, p)
			}
		}
	}
}

// accept commits the system's value, unless the user gave one in the same turn.
func (s *step) accept(x *exchange, slot string, m state.Mention, p float64) {
	sv := x.sv
	old, had := sv.Goals[slot]
	if s.touched[sv.Ref(slot)] || had && old.Event == s.Events || len(m.Options) == 0 || slices.Contains(sv.ItemSlots, slot) {
		return
	}
	if m.Act == reading.Confirm && old.Text == schemas.DontCare && !sv.Requires(slot) {
		return // the system named its default, and the user still has no preference
	}
	g := state.Goal{Option: m.Options[0], Grounds: m.Grounds, Selected: m.Act == reading.Offer}
	switch i := pick(x.Ordinal, len(m.Options)); {
	case i >= 0 && len(m.Options) > 1:
		g.Option = m.Options[i]
	case sv.Schema.Slot(slot).List && m.Act == reading.Confirm:
		if g.List = state.Texts(m.Options); len(g.List) == 1 && english.Same(g.Text, old.Text) {
			g.List = old.List
		}
	case len(m.Options) > 1:
		if !had {
			s.raise(sv, slot, state.Issue{Kind: state.ConflictAmbiguous, Options: m.Options})
		}
		return
	}
	if s.misquotes(sv, slot, m.Act, g) {
		if g.List != nil {
			g.Text = strings.Join(g.List, ", ")
		}
		s.raise(sv, slot, state.Issue{Kind: state.ConflictContradicted, Options: []state.Option{old.Option, g.Option}})
		return
	}
	g.P *= p
	switch {
	case m.Act == reading.Confirm && !old.Stale:
		g.Grounds, g.Selected = old.Grounds, old.Selected // it is the old value in the system's words
	case g.Selected && had && !old.Selected && !old.Stale && old.Text != schemas.DontCare && s.Means(sv, slot, g.Text, old):
		g.Grounds, g.Selected = old.Grounds, false // the offer answers the user's own value
	}
	s.commit(sv, slot, g)
}
