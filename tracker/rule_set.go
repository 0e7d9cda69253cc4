package tracker

import (
	"slices"

	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/schemas"
)

// requestThreshold is the probability from which a slot counts as asked about.
const requestThreshold = 0.5

// applySlots applies what the user's own words say about each slot.
func (s *step) applySlots(x *exchange) {
	sv := x.sv
	for _, slot := range x.Slots {
		ref := SlotRef{sv.name(), slot.Name}
		if slot.RequestedP >= requestThreshold {
			sv.requested = append(sv.requested, slot.Name)
		}
		if s.touched[ref] {
			continue
		}
		options := s.userOptions(sv, slot)
		switch {
		case slot.Op == reading.Set && len(options) > 0:
			s.set(x, slot, options)
		case slot.Op == reading.Exclude && len(options) > 0:
			s.exclude(sv, slot.Name, options)
		case slot.Op == reading.DontCare:
			s.commit(sv, slot.Name, goal{option: option{schemas.DontCare, slot.P, SourceUser, Evidence{Turn: s.turns - 1}}})
		case slot.Op == reading.Clear:
			s.withdraw(sv, slot.Name, SourceUser)
		default:
			continue
		}
		s.touched[ref] = true
	}
	s.answerBoolean(x)
}

// userOptions returns a slot's distinct values, each with the confidence that
// both the operation and the value are right.
func (s *step) userOptions(sv *service, slot reading.Slot) []option {
	var options []option
	for _, m := range slot.Values {
		if m.Value != "" && !slices.ContainsFunc(options, func(o option) bool { return sameText(o.text, m.Value) }) {
			options = append(options, s.userOption(m, m.P))
			s.candidate(sv, slot.Name, options[len(options)-1])
		}
	}
	return options
}

func (s *step) set(x *exchange, slot reading.Slot, options []option) {
	sv := x.sv
	g := goal{option: options[0]}
	switch {
	case sv.schema.Slot(slot.Name).List:
		g.list = texts(options)
		for _, o := range options[1:] {
			g.p = min(g.p, o.p)
			g.evidence.Start, g.evidence.End = min(g.evidence.Start, o.evidence.Start), max(g.evidence.End, o.evidence.End)
		}
	case len(options) > 1 && s.allBounds(sv, slot.Name, options): // "over $20 but under $50"
		for _, o := range options {
			s.commit(sv, slot.Name, goal{option: o})
		}
		return
	case len(options) > 1 && s.alternatives(options):
		span := Evidence{s.turns - 1, options[0].evidence.Start, options[len(options)-1].evidence.End}
		s.clear(sv, slot.Name, SourceUser)
		s.constrain(sv, slot.Name, Constraint{Op: OneOf, Values: texts(options), Evidence: span})
		s.raise(sv, slot.Name, issue{kind: ConflictAmbiguous, options: options})
		return
	default:
		for _, o := range options[1:] {
			if o.p >= g.p { // of equals, the later: people correct themselves
				g.option = o
			}
		}
	}
	// Naming an offered value selects it.
	if offer := sv.offers[slot.Name]; slices.ContainsFunc(offer.options, func(o option) bool { return sameText(o.text, g.text) }) &&
		!sv.goals[slot.Name].stale {
		g.grounds, g.selected = offer.grounds, true
	}
	s.commit(sv, slot.Name, g)
}

// alternatives reports whether the user joined the values with "or".
func (s *step) alternatives(options []option) bool {
	text := []rune(s.ev.Input.Text)
	from, to := options[0].evidence, options[len(options)-1].evidence
	if from.Start == from.End || to.Start == to.End {
		return hasWords(string(text), "or")
	}
	start, end := min(from.End, to.End, len(text)), min(max(from.Start, to.Start), len(text))
	return start < end && hasWords(string(text[start:end]), "or")
}

func (s *step) exclude(sv *service, slot string, options []option) {
	excluded := func(text string) bool {
		held := goal{option: option{text: text}, canonical: s.canonicalOf(sv, slot, text)}
		return slices.ContainsFunc(options, func(o option) bool { return s.means(sv, slot, o.text, held) })
	}
	g := sv.goals[slot]
	if rest := slices.DeleteFunc(slices.Clone(g.list), excluded); len(rest) > 0 {
		g.list = rest
		s.commit(sv, slot, g)
	} else if g.list != nil || excluded(g.text) || g.canonical != "" && excluded(g.canonical) {
		s.clear(sv, slot, SourceUser)
	}
	s.constrain(sv, slot, Constraint{Op: Not, Values: texts(options), Evidence: options[0].evidence})
}

// answerBoolean takes a bare yes or no as the value of the one slot asked for.
func (s *step) answerBoolean(x *exchange) {
	asked := slices.DeleteFunc(slices.Clone(x.system), func(a said) bool { return !a.last || a.act == reading.Inform })
	if len(asked) != 1 || asked[0].act != reading.Request || s.touchedAny(x.sv) || x.did(reading.Affirm) == x.did(reading.Negate) {
		return
	}
	slot := x.sv.schema.Slot(asked[0].slot)
	if slot == nil {
		return
	}
	if yes, no, ok := booleanValues(slot); ok {
		o := option{yes, x.UserActs[reading.Affirm], SourceUser, Evidence{Turn: s.turns - 1}}
		if x.did(reading.Negate) {
			o.text, o.p = no, x.UserActs[reading.Negate]
		}
		s.candidate(x.sv, slot.Name, o)
		s.commit(x.sv, slot.Name, goal{option: o})
		s.touched[SlotRef{x.sv.name(), slot.Name}] = true
	}
}

func texts(options []option) []string {
	var all []string
	for _, o := range options {
		all = append(all, o.text)
	}
	return all
}
