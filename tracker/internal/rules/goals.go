package rules

import (
	"slices"

	"github.com/turnstate/turnstate/tracker/internal/english"
	"github.com/turnstate/turnstate/tracker/internal/state"
	"github.com/turnstate/turnstate/tracker/internal/wording"
)

// commit gives a slot a value. The same value again only affirms it.
func (s *step) commit(sv *state.Service, slot string, g state.Goal) {
	m := s.Parse(sv, slot, g)
	for _, c := range m.Constraints {
		s.limit(sv, slot, c, g.Option)
	}
	if m.Constraints != nil && m.List == nil {
		return
	}
	g.Text, g.Canonical, g.List, g.Canonicals = m.Text, m.Canonical, m.List, m.Canonicals
	g.Event = s.Events
	old, had := sv.Goals[slot]
	if had && old.Same(g) {
		s.affirm(sv, slot, g)
		return
	}
	s.revise(sv, slot)
	s.Setback = s.Setback || sv.Issues[slot].Kind == state.ConflictInvalid && m.Invalid != ""
	sv.Replaced[slot] = state.PushBounded(sv.Replaced[slot], old, state.MaxReplaced)
	sv.Goals[slot] = g
	delete(sv.Issues, slot)
	s.loosen(sv, slot, g)
	kind := state.ChangeSet
	if had {
		kind = state.ChangeReplace
	}
	s.Change(sv, state.Change{Kind: kind, Slot: slot, Old: old.Text, New: g.Text, Source: g.Source})
	switch {
	case m.Invalid != "":
		s.raise(sv, slot, state.Issue{Kind: state.ConflictInvalid, Detail: m.Invalid, Misread: true})
	case len(m.Readings) > 1 && g.Canonical == "":
		is := state.Issue{Kind: state.ConflictAmbiguous}
		for _, text := range m.Readings {
			is.Options = append(is.Options, state.Option{Text: text, P: g.P, Source: g.Source, Evidence: g.Evidence})
		}
		s.raise(sv, slot, is)
	}
}

// affirm records that a slot's value was given or accepted once more, which
// settles any doubt about what the user wants.
func (s *step) affirm(sv *state.Service, slot string, again state.Goal) {
	g := sv.Goals[slot]
	is, doubted := sv.Issues[slot]
	if is.Kind == state.ConflictInvalid && again.Source != state.SourceHost || is.Kind == state.ConflictAmbiguous && again.Canonical == "" {
		s.Setback = s.Setback || again.Source == state.SourceUser
		return // insisting does not make it usable
	}
	if again.Source == state.SourceHost || again.Source == state.SourceUser && (g.Source == state.SourceCarried || !english.Same(g.Text, again.Text)) {
		g.Option, g.From, g.Grounds = again.Option, state.SlotRef{}, state.Grounds{}
	}
	if g.Stale || doubted {
		s.Change(sv, state.Change{Kind: state.ChangeSettle, Slot: slot, New: g.Text})
	}
	switch {
	case again.Selected && (g.Selected || g.Stale) && again.Rests != nil:
		g.Grounds = again.Grounds
	case g.Stale:
		g.Grounds = s.renewed(g.Grounds)
	}
	if g.Canonical == "" {
		g.Canonical = again.Canonical
	}
	g.Stale, g.P, g.Event = false, max(g.P, again.P), s.Events
	sv.Goals[slot] = g
	delete(sv.Issues, slot)
}

// clear empties a slot and keeps its value among those replaced.
func (s *step) clear(sv *state.Service, slot string, by state.Source) {
	delete(sv.Issues, slot)
	old, had := sv.Goals[slot]
	if !had {
		return
	}
	sv.Replaced[slot] = state.PushBounded(sv.Replaced[slot], old, state.MaxReplaced)
	delete(sv.Goals, slot)
	s.revise(sv, slot)
	s.Change(sv, state.Change{Kind: state.ChangeClear, Slot: slot, Old: old.Text, Source: by})
}

// withdraw empties a slot of its constraints too.
func (s *step) withdraw(sv *state.Service, slot string, by state.Source) {
	s.clear(sv, slot, by)
	for _, c := range sv.Constraints[slot] {
		s.revise(sv, slot)
		s.Change(sv, state.Change{Kind: state.ChangeConstraint, Slot: slot, Old: wording.Describe(sv, slot, c), Source: by})
	}
	delete(sv.Constraints, slot)
}

// constrain adds a constraint. Exclusions add up; any other replaces its kind.
func (s *step) constrain(sv *state.Service, slot string, c state.Constraint) {
	c.Canonical = s.canonicals(sv, slot, c.Values)
	kept := slices.DeleteFunc(slices.Clone(sv.Constraints[slot]), func(old state.Constraint) bool {
		return old.Op == c.Op && (c.Op != state.Not || slices.Equal(old.Values, c.Values)) || supersedes(c, old)
	})
	sv.Constraints[slot] = state.PushBounded(kept, c, state.MaxConstraints)
	s.revise(sv, slot)
	s.Change(sv, state.Change{Kind: state.ChangeConstraint, Slot: slot, New: wording.Describe(sv, slot, c), Source: state.SourceUser})
}

// loosen drops the constraints that a new value answers or overrules.
func (s *step) loosen(sv *state.Service, slot string, g state.Goal) {
	kept := slices.DeleteFunc(slices.Clone(sv.Constraints[slot]), func(c state.Constraint) bool {
		return c.Op != state.Not || slices.ContainsFunc(c.Values, func(v string) bool { return s.Means(sv, slot, v, g) })
	})
	if sv.Constraints[slot] = kept; len(kept) == 0 {
		delete(sv.Constraints, slot)
	}
}

// revise notes that the user's wishes changed, which gives the task new work.
func (s *step) revise(sv *state.Service, slot string) {
	if intent := sv.Working(); intent != nil && intent.Takes(slot) {
		sv.Idle, sv.Announced, sv.Results.Chosen = false, false, false
		delete(sv.Issues, "")
	}
}
