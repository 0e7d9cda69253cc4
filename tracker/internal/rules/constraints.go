package rules

import (
	"maps"
	"slices"

	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/tracker/internal/state"
	"github.com/turnstate/turnstate/tracker/internal/values"
)

// limit records a constraint that was found in the words of a value.
func (s *step) limit(sv *state.Service, slot string, c state.Constraint, said state.Option) {
	var options []state.Option
	for _, text := range c.Values {
		options = append(options, state.Option{Text: text, P: said.P, Source: said.Source, Evidence: said.Evidence})
	}
	if c.Op == state.Not {
		s.exclude(sv, slot, options)
		return
	}
	c.Evidence = said.Evidence
	s.clear(sv, slot, said.Source)
	s.constrain(sv, slot, c)
	if c.Op == state.OneOf {
		s.raise(sv, slot, state.Issue{Kind: state.ConflictAmbiguous, Options: options})
	}
}

// allBounds reports whether every option is a bound and none a value.
func (s *step) allBounds(sv *state.Service, slot string, options []state.Option) bool {
	return !slices.ContainsFunc(options, func(o state.Option) bool {
		found := s.Parse(sv, slot, state.Goal{Option: o}).Constraints
		return found == nil || found[0].Op == state.Not || found[0].Op == state.OneOf
	})
}

func supersedes(c state.Constraint, old state.Constraint) bool {
	bound := func(c state.Constraint) values.Constraint {
		return values.Constraint{Op: values.Op(c.Op), Canonical: c.Canonical}
	}
	return bound(c).Supersedes(bound(old))
}

// canonicals does that for a constraint's values. It returns nil if none has a standard form.
func (s *step) canonicals(sv *state.Service, slot string, texts []string) []string {
	forms := make([]string, len(texts))
	for i, text := range texts {
		forms[i] = s.Canonical(sv, slot, text)
	}
	if slices.Max(append(forms, "")) == "" {
		return nil
	}
	return forms
}

// narrowed returns the reading of an ambiguous value that a reply such as "pm"
// or "in April" picks, or -1. A reply that is a value by itself is not one.
func (s *step) narrowed(x *exchange, read reading.Slot) int {
	sv, slot := x.sv, x.asked.Slot
	if _, filled := sv.Goals[slot]; !filled || sv.Issues[slot].Kind != state.ConflictAmbiguous || x.did(reading.Negate) ||
		read.Op != reading.Keep && read.Op != reading.Set && read.Op != reading.Accept {
		return -1
	}
	for _, m := range read.Values {
		if whole := s.Parse(sv, slot, state.Goal{Option: s.userOption(m, 1)}); whole.Canonical != "" || whole.Readings != nil || whole.Constraints != nil {
			return -1
		}
	}
	return s.Cues.Narrows
}

// setValid takes the host's list of a slot's valid values.
func (s *step) setValid(sv *state.Service, slot string, valid []string) {
	all := map[string][]string{}
	maps.Copy(all, sv.Valid)
	if all[slot] = state.Unique(slices.Clone(valid)); len(valid) == 0 {
		delete(all, slot)
	}
	sv.Valid = all
	s.reread(sv, slot)
}

// rereadEnds checks the end of each range whose start has changed.
func (s *step) rereadEnds() {
	for _, c := range slices.Clone(s.Changes) {
		sv := s.Services[c.Service]
		if sv == nil || c.Slot == "" || s.Ev.Version1 {
			continue
		}
		for _, pair := range values.Pairs(sv.Schema) {
			if pair.Start == c.Slot && sv.Goals[pair.End].Event != s.Events {
				s.reread(sv, pair.End)
			}
		}
	}
}

// reread checks a held value against a changed schema or list of valid values.
func (s *step) reread(sv *state.Service, slot string) {
	g, filled := sv.Goals[slot]
	if !filled {
		return
	}
	again := g
	if again.Evidence = (state.Evidence{Turn: -1}); g.List != nil && g.Canonical != "" {
		again.List = g.Canonicals
	}
	m, was := s.Parse(sv, slot, again), sv.Issues[slot]
	ownDoubt := was.Kind == state.ConflictAmbiguous || was.Misread
	switch {
	case m.Invalid != "":
		s.raise(sv, slot, state.Issue{Kind: state.ConflictInvalid, Detail: m.Invalid, Misread: true})
		s.Prompt.Outdated = true
	case m.Readings != nil:
		is := state.Issue{Kind: state.ConflictAmbiguous}
		for _, text := range m.Readings {
			is.Options = append(is.Options, state.Option{Text: text, P: g.P, Source: g.Source, Evidence: g.Evidence})
		}
		s.raise(sv, slot, is)
	case m.Constraints == nil:
		g.Canonical, g.Canonicals = m.Canonical, m.Canonicals
		if sv.Goals[slot] = g; ownDoubt {
			delete(sv.Issues, slot)
			s.Change(sv, state.Change{Kind: state.ChangeSettle, Slot: slot, New: g.Text})
		}
	}
}
