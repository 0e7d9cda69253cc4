package tracker

import (
	"slices"
)

// commit gives a slot a value. The same value again only affirms it.
func (s *step) commit(sv *service, slot string, g goal) {
	m := s.understand(sv, slot, g)
	for _, c := range m.constraints {
		s.limit(sv, slot, c, g.option)
	}
	if m.constraints != nil && m.list == nil {
		return
	}
	g.text, g.canonical, g.list, g.canonicals = m.text, m.canonical, m.list, m.canonicals
	g.event = s.events
	old, had := sv.goals[slot]
	if had && old.same(g) {
		s.affirm(sv, slot, g)
		return
	}
	s.revise(sv, slot)
	s.setback = s.setback || sv.issues[slot].kind == ConflictInvalid && m.invalid != ""
	sv.replaced[slot] = pushBounded(sv.replaced[slot], old, maxReplaced)
	sv.goals[slot] = g
	delete(sv.issues, slot)
	s.loosen(sv, slot, g)
	kind := ChangeSet
	if had {
		kind = ChangeReplace
	}
	s.change(sv, Change{Kind: kind, Slot: slot, Old: old.text, New: g.text, Source: g.source})
	switch {
	case m.invalid != "":
		s.raise(sv, slot, issue{kind: ConflictInvalid, detail: m.invalid, misread: true})
	case len(m.readings) > 1 && g.canonical == "":
		is := issue{kind: ConflictAmbiguous}
		for _, text := range m.readings {
			is.options = append(is.options, option{text, g.p, g.source, g.evidence})
		}
		s.raise(sv, slot, is)
	}
}

// affirm records that a slot's value was given or accepted once more, which
// settles any doubt about what the user wants.
func (s *step) affirm(sv *service, slot string, again goal) {
	g := sv.goals[slot]
	is, doubted := sv.issues[slot]
	if is.kind == ConflictInvalid && again.source != SourceHost || is.kind == ConflictAmbiguous && again.canonical == "" {
		s.setback = s.setback || again.source == SourceUser
		return // insisting does not make it usable
	}
	if again.source == SourceHost || again.source == SourceUser && (g.source == SourceCarried || !sameText(g.text, again.text)) {
		g.option, g.from, g.grounds = again.option, SlotRef{}, grounds{}
	}
	if g.stale || doubted {
		s.change(sv, Change{Kind: ChangeSettle, Slot: slot, New: g.text})
	}
	switch {
	case again.selected && (g.selected || g.stale) && again.rests != nil:
		g.grounds = again.grounds
	case g.stale:
		g.grounds = s.renewed(g.grounds)
	}
	if g.canonical == "" {
		g.canonical = again.canonical
	}
	g.stale, g.p, g.event = false, max(g.p, again.p), s.events
	sv.goals[slot] = g
	delete(sv.issues, slot)
}

func (g goal) same(other goal) bool {
	if g.canonical != "" && other.canonical != "" {
		return g.canonical == other.canonical
	}
	return sameText(g.text, other.text)
}

// parameter is the value as a call takes it.
func (g goal) parameter() string {
	if g.canonical != "" {
		return g.canonical
	}
	return g.text
}

// clear empties a slot and keeps its value among those replaced.
func (s *step) clear(sv *service, slot string, by Source) {
	delete(sv.issues, slot)
	old, had := sv.goals[slot]
	if !had {
		return
	}
	sv.replaced[slot] = pushBounded(sv.replaced[slot], old, maxReplaced)
	delete(sv.goals, slot)
	s.revise(sv, slot)
	s.change(sv, Change{Kind: ChangeClear, Slot: slot, Old: old.text, Source: by})
}

// withdraw empties a slot of its constraints too.
func (s *step) withdraw(sv *service, slot string, by Source) {
	s.clear(sv, slot, by)
	for _, c := range sv.constraints[slot] {
		s.revise(sv, slot)
		s.change(sv, Change{Kind: ChangeConstraint, Slot: slot, Old: sv.describe(slot, c), Source: by})
	}
	delete(sv.constraints, slot)
}

// constrain adds a constraint. Exclusions add up; any other replaces its kind.
func (s *step) constrain(sv *service, slot string, c Constraint) {
	c.Canonical = s.canonicals(sv, slot, c.Values)
	kept := slices.DeleteFunc(slices.Clone(sv.constraints[slot]), func(old Constraint) bool {
		return old.Op == c.Op && (c.Op != Not || slices.Equal(old.Values, c.Values)) || c.supersedes(old)
	})
	sv.constraints[slot] = pushBounded(kept, c, maxConstraints)
	s.revise(sv, slot)
	s.change(sv, Change{Kind: ChangeConstraint, Slot: slot, New: sv.describe(slot, c), Source: SourceUser})
}

// loosen drops the constraints that a new value answers or overrules.
func (s *step) loosen(sv *service, slot string, g goal) {
	kept := slices.DeleteFunc(slices.Clone(sv.constraints[slot]), func(c Constraint) bool {
		return c.Op != Not || slices.ContainsFunc(c.Values, func(v string) bool { return s.means(sv, slot, v, g) })
	})
	if sv.constraints[slot] = kept; len(kept) == 0 {
		delete(sv.constraints, slot)
	}
}

// revise notes that the user's wishes changed, which gives the task new work.
func (s *step) revise(sv *service, slot string) {
	if intent := sv.working(); intent != nil && intent.Takes(slot) {
		sv.idle, sv.results.chosen = false, false
		delete(sv.issues, "")
	}
}
