package tracker

import (
	"cmp"
	"slices"
	"strings"

	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker/internal/values"
)

// SlotType returns the type by which a slot's values are read, and what it was
// told by: "declared", "values", "pattern", "name", "description" or "default".
func SlotType(slot *schemas.Slot) (t schemas.Type, basis string) { return values.Infer(slot) }

// meaning is what a value's words come to, given the slot's type.
type meaning struct {
	// text is the value to commit: as said, or as the schema spells it.
	text      string
	canonical string
	// list and canonicals are the same for the members of a list.
	list, canonicals []string
	// readings holds the values that ambiguous words could mean, each worded so
	// that it is not ambiguous itself. Two or more become a question.
	readings []string
	// invalid completes "I have <value>, but that …" with why the value cannot be used. The
	// value is committed all the same, in conflict, and blocks any action.
	invalid string
	// constraints, if any, are recorded in place of a value, or beside a list.
	constraints []Constraint
}

// context is what a slot's values are read against. Reading must stay pure,
// depending only on the schema, the event and the state.
func (s *step) context(sv *service, slot string) values.Context {
	return values.Context{Now: s.now, Order: values.Order(s.settings.DateOrder), Valid: sv.valid[slot], PlainBounds: s.settings.PlainBounds}
}

// interpret reads a value that the host or a tool gave.
func (s *step) interpret(sv *service, name, text string) meaning {
	return s.understand(sv, name, goal{option: option{text: text, source: SourceHost}})
}

// understand reads a value on its way into the state.
func (s *step) understand(sv *service, name string, g goal) meaning {
	slot := sv.schema.Slot(name)
	if slot == nil || g.text == schemas.DontCare {
		return meaning{text: g.text}
	}
	ctx := s.context(sv, name)
	ctx.Written, ctx.PlainBounds = g.source == SourceHost, ctx.PlainBounds || g.source != SourceUser
	if slot.List {
		return s.readList(slot, g, ctx)
	}
	// A value that was read before keeps its meaning: yesterday's "tomorrow" is today.
	old := sv.goals[name]
	if g.canonical == "" && g.source == SourceSystem && sameText(g.text, old.text) {
		g.canonical = old.canonical
	}
	if g.canonical != "" {
		ctx.Written = true
		m := s.readOne(slot, g.canonical, ctx)
		if !slot.Categorical || m.invalid != "" {
			m.text = g.text
		}
		if m.invalid == "" && m.readings == nil {
			m.canonical = cmp.Or(m.canonical, g.canonical)
		}
		return m
	}
	ctx.Likely = []string{old.canonical}
	for _, o := range sv.mentions[name].options {
		ctx.Likely = append(ctx.Likely, values.Read(slot, o.text, ctx).Canonical())
	}
	if text, e := []rune(s.ev.Input.Text), g.evidence; g.source == SourceUser && e.Turn == s.turns-1 && e.Start < e.End && e.End <= len(text) {
		ctx.Before, ctx.After = string(text[:e.Start]), string(text[e.End:])
	}
	return s.readOne(slot, g.text, ctx)
}

func (s *step) readOne(slot *schemas.Slot, text string, ctx values.Context) meaning {
	read := values.Read(slot, text, ctx)
	m := meaning{text: read.Text, canonical: read.Canonical(), invalid: read.Problem}
	if len(read.Readings) > 1 && s.settings.NoRepair {
		m.canonical = read.Readings[0].Canonical // nobody will be asked
	} else if len(read.Readings) > 1 {
		for _, r := range read.Readings {
			m.readings = append(m.readings, r.Text)
		}
	}
	for _, c := range read.Constraints {
		m.constraints = append(m.constraints, Constraint{Op: ConstraintOp(c.Op), Values: c.Values})
	}
	return m
}

// readList reads each distinct member of a list.
func (s *step) readList(slot *schemas.Slot, g goal, ctx values.Context) meaning {
	var m meaning
	said, typed := g.list, false
	if said == nil {
		said = []string{g.text}
	}
	ctx.PlainBounds = true
	for _, text := range said {
		for _, member := range values.Split(slot, text, ctx) {
			one := s.readOne(slot, member, ctx)
			form := cmp.Or(one.canonical, one.text)
			m.constraints = append(m.constraints, one.constraints...)
			if one.constraints != nil || slices.ContainsFunc(m.canonicals, func(c string) bool { return sameText(c, form) }) {
				continue
			}
			m.list, m.canonicals, typed = append(m.list, one.text), append(m.canonicals, form), typed || one.canonical != ""
			if one.readings != nil && !slot.Sensitive {
				one.invalid = "could be " + list(one.readings, "or")
			} else if one.readings != nil {
				one.invalid = "is unclear"
			}
			if one.invalid != "" && !slot.Sensitive {
				m.invalid = "has " + one.text + ", which " + one.invalid
			} else if one.invalid != "" {
				m.invalid = "has a member that " + one.invalid
			}
		}
	}
	if m.text = strings.Join(m.list, ", "); typed && m.invalid == "" {
		m.canonical = strings.Join(m.canonicals, ", ")
	}
	return m
}

// spelling returns a categorical slot's own spelling of a value, and whether
// the schema lists the value or has it as a synonym.
func spelling(slot *schemas.Slot, text string) (string, bool) {
	if slot.Categorical {
		if i := slices.IndexFunc(slot.Values, func(v string) bool { return strings.EqualFold(v, text) }); i >= 0 {
			return slot.Values[i], true
		}
	}
	for _, value := range sortedKeys(slot.Synonyms) {
		if sameText(value, text) || slices.ContainsFunc(slot.Synonyms[value], func(v string) bool { return sameText(v, text) }) {
			return value, true
		}
	}
	return text, false
}

// means reports whether text is another way to give the goal's value.
func (s *step) means(sv *service, slot, text string, g goal) bool {
	schema := sv.schema.Slot(slot)
	if schema == nil || sameText(text, g.text) {
		return sameText(text, g.text)
	}
	ctx := s.context(sv, slot)
	ctx.Likely, ctx.PlainBounds = []string{g.canonical}, true
	m := s.readOne(schema, text, ctx)
	if schema.List {
		m = s.interpret(sv, slot, text)
	}
	return g.same(goal{option: option{text: m.text}, canonical: m.canonical}) || g.canonical != "" && sameText(text, g.canonical)
}

// booleanValues returns how a yes-or-no slot spells its two values.
func booleanValues(slot *schemas.Slot) (yes, no string, ok bool) {
	for _, v := range slot.Values {
		switch strings.ToLower(v) {
		case "true", "yes":
			yes = v
		case "false", "no":
			no = v
		}
	}
	if slot.Type == schemas.TypeBoolean && len(slot.Values) == 0 {
		return "True", "False", true
	}
	return yes, no, yes != "" && no != "" && len(slot.Values) == 2
}
