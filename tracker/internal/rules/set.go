package rules

import (
	"slices"

	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker/internal/english"
	"github.com/turnstate/turnstate/tracker/internal/state"
)

// RequestThreshold is the probability from which a slot counts as asked about.
const RequestThreshold = 0.5

// applySlots applies what the user's own words say about each slot.
func (s *step) applySlots(x *exchange) {
	sv := x.sv
	for _, slot := range x.Slots {
		ref := sv.Ref(slot.Name)
		if slot.RequestedP >= RequestThreshold {
			sv.Requested = append(sv.Requested, slot.Name)
		}
		if slot.OptionsP >= RequestThreshold {
			s.AskedOptions, s.Restate = append(s.AskedOptions, ref), true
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
			s.commit(sv, slot.Name, state.Goal{Option: state.Option{Text: schemas.DontCare, P: slot.P, Source: state.SourceUser, Evidence: state.Evidence{Turn: s.Turns - 1}}})
		case slot.ChangeP >= RequestThreshold && (slot.Op == reading.Keep || slot.Op == reading.Clear):
			s.askAgain(sv, slot.Name)
		case slot.Op == reading.Clear:
			s.withdraw(sv, slot.Name, state.SourceUser)
		default:
			continue
		}
		s.touched[ref] = true
	}
	s.answerBoolean(x)
}

// userOptions returns a slot's distinct values, each with the confidence that
// both the operation and the value are right.
func (s *step) userOptions(sv *state.Service, slot reading.Slot) []state.Option {
	var options []state.Option
	for _, m := range slot.Values {
		if m.Value != "" && !slices.ContainsFunc(options, func(o state.Option) bool { return english.Same(o.Text, m.Value) }) {
			options = append(options, s.userOption(m, m.P))
			s.candidate(sv, slot.Name, options[len(options)-1])
		}
	}
	return options
}

func (s *step) set(x *exchange, slot reading.Slot, options []state.Option) {
	sv := x.sv
	g := state.Goal{Option: options[0]}
	switch {
	case sv.Schema.Slot(slot.Name).List:
		if g.List = state.Texts(options); slot.Adds {
			g.List = s.joinList(sv, slot, g.List)
		}
		for _, o := range options[1:] {
			g.P = min(g.P, o.P)
			g.Evidence.Start, g.Evidence.End = min(g.Evidence.Start, o.Evidence.Start), max(g.Evidence.End, o.Evidence.End)
		}
	case len(options) > 1 && s.allBounds(sv, slot.Name, options): // "over $20 but under $50"
		for _, o := range options {
			s.commit(sv, slot.Name, state.Goal{Option: o})
		}
		return
	case len(options) > 1 && s.Alternatives(options):
		span := state.Evidence{Turn: s.Turns - 1, Start: options[0].Evidence.Start, End: options[len(options)-1].Evidence.End}
		s.clear(sv, slot.Name, state.SourceUser)
		s.constrain(sv, slot.Name, state.Constraint{Op: state.OneOf, Values: state.Texts(options), Evidence: span})
		s.raise(sv, slot.Name, state.Issue{Kind: state.ConflictAmbiguous, Options: options})
		return
	default:
		for _, o := range options[1:] {
			if o.P >= g.P { // of equals, the later: people correct themselves
				g.Option = o
			}
		}
	}
	// Naming an offered value selects it.
	if offer := sv.Offers[slot.Name]; slices.ContainsFunc(offer.Options, func(o state.Option) bool { return english.Same(o.Text, g.Text) }) &&
		!sv.Goals[slot.Name].Stale {
		g.Grounds, g.Selected = offer.Grounds, true
	}
	s.commit(sv, slot.Name, g)
}

func (s *step) exclude(sv *state.Service, slot string, options []state.Option) {
	excluded := func(text string) bool {
		held := state.Goal{Option: state.Option{Text: text}, Canonical: s.Canonical(sv, slot, text)}
		return slices.ContainsFunc(options, func(o state.Option) bool {
			return s.Means(sv, slot, o.Text, held) || !s.Ev.Version1 && english.SameThing(o.Text, text)
		})
	}
	g := sv.Goals[slot]
	if rest := slices.DeleteFunc(slices.Clone(g.List), excluded); len(rest) > 0 {
		g.List = rest
		s.commit(sv, slot, g)
	} else if g.List != nil || excluded(g.Text) || g.Canonical != "" && excluded(g.Canonical) {
		s.clear(sv, slot, state.SourceUser)
	}
	s.constrain(sv, slot, state.Constraint{Op: state.Not, Values: state.Texts(options), Evidence: options[0].Evidence})
}

// answerBoolean takes a bare yes or no as the value of the one slot asked for.
func (s *step) answerBoolean(x *exchange) {
	asked := slices.DeleteFunc(slices.Clone(x.system), func(a state.Said) bool { return !a.Last || a.Act == reading.Inform })
	if len(asked) != 1 || asked[0].Act != reading.Request || s.touchedAny(x.sv) || x.did(reading.Affirm) == x.did(reading.Negate) {
		return
	}
	slot := x.sv.Schema.Slot(asked[0].Slot)
	if slot == nil {
		return
	}
	if yes, no, ok := state.BooleanValues(slot); ok {
		o := state.Option{Text: yes, P: x.UserActs[reading.Affirm], Source: state.SourceUser, Evidence: state.Evidence{Turn: s.Turns - 1}}
		if x.did(reading.Negate) {
			o.Text, o.P = no, x.UserActs[reading.Negate]
		}
		s.candidate(x.sv, slot.Name, o)
		s.commit(x.sv, slot.Name, state.Goal{Option: o})
		s.touched[x.sv.Ref(slot.Name)] = true
	}
}

// askAgain keeps a value that the user wants to change, and has the policy ask for the new one.
func (s *step) askAgain(sv *state.Service, slot string) {
	delete(sv.Issues, "")
	sv.Issues[slot] = state.Issue{Kind: state.ConflictDenied, Turn: s.Turns - 1}
	sv.Idle, s.Progress = false, true
}
