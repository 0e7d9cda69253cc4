package rules

import (
	"slices"

	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/tracker/internal/english"
	"github.com/turnstate/turnstate/tracker/internal/state"
)

// sourceThreshold is the probability from which the value that the model points at is taken. Only
// the service's own values are: between services, the links are right more often.
const sourceThreshold = 0.5

// applyEarlier fills the slots for which the user points back to a value, and those that a
// request just started requires and an earlier one's result has.
func (s *step) applyEarlier(x *exchange, started bool) {
	sv := x.sv
	for _, slot := range x.Slots {
		if slot.Op != reading.Refer && slot.Op != reading.Accept || s.touched[sv.Ref(slot.Name)] {
			continue
		}
		var g state.Goal
		switch left := len(sv.Others) - 1; {
		case slot.Source != nil && slot.Source.Service == sv.Name() && slot.SourceP >= sourceThreshold && (slot.Op == reading.Refer || !x.did(reading.Negate)):
			g = s.pointedAt(sv, slot)
		case x.afresh && sv.Goals[slot.Name].Text == "":
			g = carried(sv, slot.Name, sv.Others[left].Goals[slot.Name])
		}
		if g.Text != "" {
			g.P *= slot.P
			s.commit(sv, slot.Name, g)
			s.touched[sv.Ref(slot.Name)] = true
		}
	}
	if started && !s.Ev.Version1 {
		s.useResults(sv)
	}
}

// carried is an earlier request's value, for one that does not depend on it.
func carried(from *state.Service, slot string, g state.Goal) state.Goal {
	g = state.Goal{Option: g.Option, List: g.List, Canonical: g.Canonical, From: from.Ref(slot)}
	g.Source = state.SourceCarried
	return g
}

// pointedAt returns the value that a slot's Source names, or the zero goal.
func (s *step) pointedAt(sv *state.Service, slot reading.Slot) state.Goal {
	source := slot.Source
	if sv.Sensitive(source.Slot) && !sv.Sensitive(slot.Name) {
		return state.Goal{}
	}
	own := source.Slot == slot.Name
	if own && english.Same(sv.Goals[slot.Name].Text, source.Value) || !own && s.Interpret(sv, slot.Name, source.Value).Invalid != "" {
		return state.Goal{}
	}
	for _, m := range []state.Mention{sv.Offers[source.Slot], sv.Mentions[source.Slot]} {
		if i := slices.IndexFunc(m.Options, func(o state.Option) bool { return english.Same(o.Text, source.Value) }); i >= 0 && own {
			return state.Goal{Option: m.Options[i], Grounds: m.Grounds, Selected: m.Act == reading.Offer}
		} else if i >= 0 && len(m.Options) > 1 {
			return carried(sv, source.Slot, state.Goal{Option: m.Options[i]})
		}
	}
	if g, ok := s.Carriable(sv, source.Slot); ok && english.Same(g.Text, source.Value) {
		return g
	}
	for _, r := range sv.All() {
		if g := r.Goals[source.Slot]; english.Same(g.Text, source.Value) {
			return carried(sv, source.Slot, g)
		}
	}
	return carried(sv, source.Slot, state.Goal{Option: state.FromHost(source.Value)})
}

// useResults gives the request at hand what the latest call of another intent returned, if that was one thing.
func (s *step) useResults(sv *state.Service) {
	for _, slot := range sv.Working().Required {
		held, filled := sv.Goals[slot]
		for _, r := range sv.All()[1:] {
			from, results := sv.Schema.Intent(r.Task), r.Results
			if r.Status != state.RequestDone || from == nil || r.Task == sv.Task || from.Takes(slot) || results.Count != 1 || len(results.Items) == 0 ||
				results.Items[0][slot] == "" || s.Expired(results.Expires) || !from.Transactional && !results.Told && sv.Results.Action == results.Action && sv.FollowUp() != nil {
				continue
			}
			if !s.touched[sv.Ref(slot)] && (!filled || held.Event < results.Event) {
				g := carried(sv, slot, state.Goal{Option: state.FromHost(results.Items[0][slot])})
				g.Canonical = s.Interpret(sv, slot, g.Text).Canonical
				s.commit(sv, slot, g)
			}
			break
		}
	}
}
