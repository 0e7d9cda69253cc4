package rules

import (
	"cmp"
	"slices"

	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker/internal/english"
	"github.com/turnstate/turnstate/tracker/internal/state"
)

const (
	referOdds    = 2.0 // the least product of the odds of a weaker link and of the user referring back
	referOdds1   = 0.5 // the same, for a version 1 event
	referAtMost  = 0.9 // however sure a reference is, it cannot make a payee into a city
	carryTie     = 0.1 // links this close to the best are equal, and the latest service wins
	CarrySources = 8   // how many recent services a value can come from
	DeclaredP    = 2.0 // ranks a link that the schema declares above any inferred one
)

// applyCarry fills slots from other services: the empty parameters of an
// intent that has just started, and any slot for which the user refers back.
func (s *step) applyCarry(x *exchange, started bool) {
	sv := x.sv
	// Destinations choose first, which gives them the later of two places.
	slots := slices.SortedStableFunc(slices.Values(sv.Schema.Slots), func(a, b schemas.Slot) int { return cmp.Compare(state.EndOf(&a), state.EndOf(&b)) })
	for _, slot := range slots {
		ref := sv.Ref(slot.Name)
		read := x.slot(slot.Name)
		old, filled := sv.Goals[slot.Name]
		refers := read.Op == reading.Refer
		switch {
		case s.touched[ref] || filled && old.Event == s.Events:
			continue
		case refers:
		case !started || filled || !sv.Working().Takes(slot.Name) || sv.Constraints[slot.Name] != nil:
			continue
		}
		g, p, ok := s.bestLink(sv, &slot, refers)
		least := referOdds
		if s.Ev.Version1 {
			least = referOdds1
		}
		if sure := min(read.P, referAtMost); !ok || refers && p < reading.LikelyLink && p*sure < least*(1-p)*(1-sure) {
			continue
		}
		if refers {
			p, s.touched[ref] = max(p, read.P), true
		}
		g.P *= min(p, 1)
		s.commit(sv, slot.Name, g)
		// The user has named an end that the tracker had guessed the wrong way round.
		if other := otherEnd(sv, &slot, g.Text); other != "" && refers && sv.Goals[other].Source == state.SourceCarried {
			if filled && old.Source == state.SourceCarried && !english.Same(old.Text, g.Text) {
				s.commit(sv, other, state.Goal{Option: old.Option, Grounds: old.Grounds, From: old.From})
			} else {
				s.clear(sv, other, state.SourceUser)
			}
		}
	}
}

// bestLink returns the value that a slot would take over, and the link's probability.
func (s *step) bestLink(sv *state.Service, slot *schemas.Slot, refers bool) (state.Goal, float64, bool) {
	type choice struct {
		state.Goal
		p        float64
		fit, age int
	}
	var choices []choice
	top := 0.0
	for _, l := range s.Ev.Links {
		from := s.Services[l.From.Service]
		if l.To != (sv.Ref(slot.Name)) || from == nil || !refers && (l.P < reading.LikelyLink || from == sv) {
			continue
		}
		g, ok := s.Carriable(from, l.From.Slot)
		if !ok || from.Sensitive(l.From.Slot) && !slot.Sensitive {
			continue
		}
		fit := s.Cues.Ends[from.Name()].Fit(slot)
		if other := otherEnd(sv, slot, g.Text); other != "" && l.P < DeclaredP && (!refers || fit <= 0 || sv.Goals[other].Source != state.SourceCarried) {
			continue // no journey ends where it starts
		}
		if _, listed := state.Spelling(slot, g.Text); slot.Categorical && !listed && !refers {
			continue
		}
		choices = append(choices, choice{g, l.P, fit, slices.Index(s.Recent, from.Name())})
		top = max(top, l.P)
	}
	choices = slices.DeleteFunc(choices, func(c choice) bool { return c.p < top-carryTie && (c.fit <= 0 || c.p < top/2 || top == DeclaredP) })
	if len(choices) == 0 {
		return state.Goal{}, 0, false
	}
	best := slices.MinFunc(choices, func(a, b choice) int { return cmp.Or(b.fit-a.fit, a.age-b.age, cmp.Compare(b.p, a.p)) })
	return best.Goal, best.p, true
}

// otherEnd returns the slot at the far end of a journey from the given one, if it holds the place.
func otherEnd(sv *state.Service, slot *schemas.Slot, place string) string {
	for _, other := range sv.Schema.Slots {
		g, filled := sv.Goals[other.Name]
		if filled && g.Canonical == "" && english.Same(g.Text, place) && state.EndOf(slot) != state.NoEnd && state.EndOf(&other) != state.NoEnd && state.EndOf(&other) != state.EndOf(slot) {
			return other.Name
		}
	}
	return ""
}
