package tracker

import (
	"maps"
	"slices"

	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker/internal/values"
)

// limit records a constraint that was found in the words of a value.
func (s *step) limit(sv *service, slot string, c Constraint, said option) {
	var options []option
	for _, text := range c.Values {
		options = append(options, option{text, said.p, said.source, said.evidence})
	}
	if c.Op == Not {
		s.exclude(sv, slot, options)
		return
	}
	c.Evidence = said.evidence
	s.clear(sv, slot, said.source)
	s.constrain(sv, slot, c)
	if c.Op == OneOf {
		s.raise(sv, slot, issue{kind: ConflictAmbiguous, options: options})
	}
}

// allBounds reports whether every option is a bound and none a value.
func (s *step) allBounds(sv *service, slot string, options []option) bool {
	return !slices.ContainsFunc(options, func(o option) bool {
		found := s.understand(sv, slot, goal{option: o}).constraints
		return found == nil || found[0].Op == Not || found[0].Op == OneOf
	})
}

func (c Constraint) supersedes(old Constraint) bool {
	bound := func(c Constraint) values.Constraint {
		return values.Constraint{Op: values.Op(c.Op), Canonical: c.Canonical}
	}
	return bound(c).Supersedes(bound(old))
}

// canonicalOf returns the standard form of a value that need not be a valid one, or "".
func (s *step) canonicalOf(sv *service, slot, text string) string {
	return values.Canonical(sv.schema.Slot(slot), text, s.context(sv, slot))
}

// canonicals does that for a constraint's values. It returns nil if none has a standard form.
func (s *step) canonicals(sv *service, slot string, texts []string) []string {
	forms := make([]string, len(texts))
	for i, text := range texts {
		forms[i] = s.canonicalOf(sv, slot, text)
	}
	if slices.Max(append(forms, "")) == "" {
		return nil
	}
	return forms
}

var momentBounds = map[ConstraintOp]string{LessThan: "before", AtMost: "no later than", MoreThan: "after", AtLeast: "no earlier than"}

// describe puts a constraint in words.
func (sv *service) describe(slot string, c Constraint) string {
	words := label(string(c.Op))
	if schema := sv.schema.Slot(slot); schema != nil && momentBounds[c.Op] != "" {
		if t, _ := values.Infer(schema); t == schemas.TypeDate || t == schemas.TypeTime {
			words = momentBounds[c.Op]
		}
	}
	return words + " " + list(c.Values, "or")
}

// gloss spells out, for a confirmation, what a value is taken to mean where its
// words alone do not say: a "7" that was read as 7 pm, or a misspelt name.
func (s *step) gloss(sv *service, slot string, g goal) string {
	schema := sv.schema.Slot(slot)
	if g.canonical == "" || g.list != nil || schema.Categorical || schema.Sensitive || sameText(g.text, g.canonical) ||
		sv.valid[slot] == nil && s.canonicalOf(sv, slot, g.text) == g.canonical {
		return ""
	}
	if worded := values.Word(schema, g.canonical); !sameText(worded, g.text) {
		return " (" + worded + ")"
	}
	return ""
}

// narrowed returns the reading of an ambiguous value that a reply such as "pm"
// or "in April" picks, or -1. A reply that is a value by itself is not one.
func (s *step) narrowed(x *exchange, read reading.Slot) int {
	sv, slot := x.sv, x.asked.Slot
	if _, filled := sv.goals[slot]; !filled || sv.issues[slot].kind != ConflictAmbiguous || x.did(reading.Negate) ||
		read.Op != reading.Keep && read.Op != reading.Set && read.Op != reading.Accept {
		return -1
	}
	for _, m := range read.Values {
		if whole := s.understand(sv, slot, goal{option: s.userOption(m, 1)}); whole.canonical != "" || whole.readings != nil || whole.constraints != nil {
			return -1
		}
	}
	return values.Pick(s.ev.Input.Text, x.asked.Options)
}

// validValues returns the closed list of a slot's values, or nil if it has none.
func (sv *service) validValues(slot *schemas.Slot) []string {
	if valid := sv.valid[slot.Name]; valid != nil || !slot.Categorical {
		return valid
	}
	return slot.Values
}

// setValid takes the host's list of a slot's valid values.
func (s *step) setValid(sv *service, slot string, valid []string) {
	all := map[string][]string{}
	maps.Copy(all, sv.valid)
	if all[slot] = unique(slices.Clone(valid)); len(valid) == 0 {
		delete(all, slot)
	}
	sv.valid = all
	s.reread(sv, slot)
}

// reread checks a held value against a changed schema or list of valid values.
func (s *step) reread(sv *service, slot string) {
	g, filled := sv.goals[slot]
	if !filled {
		return
	}
	again := g
	if again.evidence = (Evidence{Turn: -1}); g.list != nil && g.canonical != "" {
		again.list = g.canonicals
	}
	m, was := s.understand(sv, slot, again), sv.issues[slot]
	ownDoubt := was.kind == ConflictAmbiguous || was.misread
	switch {
	case m.invalid != "":
		s.raise(sv, slot, issue{kind: ConflictInvalid, detail: m.invalid, misread: true})
		s.prompt.outdated = true
	case m.readings != nil:
		is := issue{kind: ConflictAmbiguous}
		for _, text := range m.readings {
			is.options = append(is.options, option{text, g.p, g.source, g.evidence})
		}
		s.raise(sv, slot, is)
	case m.constraints == nil:
		g.canonical, g.canonicals = m.canonical, m.canonicals
		if sv.goals[slot] = g; ownDoubt {
			delete(sv.issues, slot)
			s.change(sv, Change{Kind: ChangeSettle, Slot: slot, New: g.text})
		}
	}
}
