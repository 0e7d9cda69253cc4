package tracker

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/turnstate/turnstate/schemas"
)

// meaning is what a value's words come to, given the slot's type.
type meaning struct {
	// text is the value to commit: as said, or as the schema spells it.
	text      string
	canonical string
	// readings holds the values that ambiguous words could mean, each worded so
	// that it is not ambiguous itself. Two or more become a question.
	readings []string
	// invalid completes "The <slot> …" with why the value cannot be used. The
	// value is committed all the same, in conflict, and blocks any action.
	invalid string
	// constraints, if any, are recorded in place of a value.
	constraints []Constraint
}

// interpret is the one place where values are typed: every value passes through
// it on its way into the state, as does every value compared with one. It must
// stay pure, depending only on the schema, s.now, s.settings and the state.
func (s *step) interpret(sv *service, name, text string) meaning {
	slot := sv.schema.Slot(name)
	if slot == nil || text == schemas.DontCare {
		return meaning{text: text}
	}
	spelt, listed := spelling(slot, text)
	m := meaning{text: text}
	switch {
	case listed && slot.Categorical:
		m.text = spelt
	case listed:
		m.canonical = spelt
	case slot.Categorical && len(slot.Values) <= maxNamedOptions:
		m.invalid = "must be " + list(slot.Values, "or")
	case slot.Categorical:
		m.invalid = "is not one that I know"
	}
	if slot.Pattern != "" {
		if ok, err := regexp.MatchString(slot.Pattern, text); err == nil && !ok {
			m.invalid = "is not in the right form"
		}
	}
	if n, err := strconv.ParseFloat(strings.TrimSpace(text), 64); err == nil {
		switch {
		case slot.Min != nil && n < *slot.Min:
			m.invalid = "must be at least " + strconv.FormatFloat(*slot.Min, 'f', -1, 64)
		case slot.Max != nil && n > *slot.Max:
			m.invalid = "must be at most " + strconv.FormatFloat(*slot.Max, 'f', -1, 64)
		}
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
	m := s.interpret(sv, slot, text)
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
