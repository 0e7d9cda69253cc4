package tracker

import (
	"cmp"
	"slices"

	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/schemas"
)

const (
	referOdds    = 0.5 // the least product of the odds of a weaker link and of the user referring back
	referAtMost  = 0.9 // however sure a reference is, it cannot make a payee into a city
	carryTie     = 0.1 // links this close to the best are equal, and the latest service wins
	carrySources = 8   // how many recent services a value can come from
	declaredP    = 2.0 // ranks a link that the schema declares above any inferred one
)

// applyCarry fills slots from other services: the empty parameters of an
// intent that has just started, and any slot for which the user refers back.
func (s *step) applyCarry(x *exchange, started bool) {
	sv := x.sv
	// Destinations choose first, which gives them the later of two places.
	slots := slices.SortedStableFunc(slices.Values(sv.schema.Slots), func(a, b schemas.Slot) int { return cmp.Compare(endOf(&a), endOf(&b)) })
	for _, slot := range slots {
		ref := SlotRef{sv.name(), slot.Name}
		read := x.slot(slot.Name)
		old, filled := sv.goals[slot.Name]
		refers := read.Op == reading.Refer
		switch {
		case s.touched[ref] || filled && old.event == s.events:
			continue
		case refers:
		case !started || filled || !sv.working().Takes(slot.Name) || sv.constraints[slot.Name] != nil:
			continue
		}
		g, p, ok := s.bestLink(sv, &slot, refers)
		if sure := min(read.P, referAtMost); !ok || refers && p < reading.LikelyLink && p*sure < referOdds*(1-p)*(1-sure) {
			continue
		}
		if refers {
			p, s.touched[ref] = max(p, read.P), true
		}
		g.p *= min(p, 1)
		s.commit(sv, slot.Name, g)
		// The user has named an end that the tracker had guessed the wrong way round.
		if other := sv.otherEnd(&slot, g.text); other != "" && refers && sv.goals[other].source == SourceCarried {
			if filled && old.source == SourceCarried && !sameText(old.text, g.text) {
				s.commit(sv, other, goal{option: old.option, grounds: old.grounds, from: old.from})
			} else {
				s.clear(sv, other, SourceUser)
			}
		}
	}
}

// bestLink returns the value that a slot would take over, and the link's probability.
func (s *step) bestLink(sv *service, slot *schemas.Slot, refers bool) (goal, float64, bool) {
	type choice struct {
		goal
		p        float64
		fit, age int
	}
	var choices []choice
	top := 0.0
	for _, l := range s.ev.Links {
		from := s.services[l.From.Service]
		if l.To != (SlotRef{sv.name(), slot.Name}) || from == nil || !refers && (l.P < reading.LikelyLink || from == sv) {
			continue
		}
		g, ok := s.carriable(from, l.From.Slot)
		if !ok || from.sensitive(l.From.Slot) && !slot.Sensitive {
			continue
		}
		fit := endFit(s.ev.Input.Text, from.name(), slot)
		if other := sv.otherEnd(slot, g.text); other != "" && l.P < declaredP && (!refers || fit <= 0 || sv.goals[other].source != SourceCarried) {
			continue // no journey ends where it starts
		}
		if _, listed := spelling(slot, g.text); slot.Categorical && !listed && !refers {
			continue
		}
		choices = append(choices, choice{g, l.P, fit, slices.Index(s.recent, from.name())})
		top = max(top, l.P)
	}
	choices = slices.DeleteFunc(choices, func(c choice) bool { return c.p < top-carryTie && (c.fit <= 0 || c.p < top/2 || top == declaredP) })
	if len(choices) == 0 {
		return goal{}, 0, false
	}
	best := slices.MinFunc(choices, func(a, b choice) int { return cmp.Or(b.fit-a.fit, a.age-b.age, cmp.Compare(b.p, a.p)) })
	return best.goal, best.p, true
}

// carriable returns what another service knows about a slot: the user's goal,
// or else what the system or a tool said about the thing that was chosen.
func (s *step) carriable(from *service, slot string) (goal, bool) {
	ref := SlotRef{from.name(), slot}
	var g goal
	held, filled := from.goals[slot]
	m := from.mentions[slot]
	f, known := from.facts[slot]
	switch {
	case filled && held.text != schemas.DontCare:
		g.option, g.list, g.canonical = held.option, held.list, held.canonical
		g.rests = []support{supportOf(ref, held, false)}
	case len(m.options) == 1:
		g.option, g.grounds = m.options[0], grounds{from.selection(), m.expires}
	case known:
		g.option = option{f.Value, 1, SourceHost, Evidence{Turn: -1}}
		g.grounds = grounds{from.selection(), f.expires()}
	default:
		return g, false
	}
	g.source, g.from = SourceCarried, ref
	return g, true
}
