package tracker

import (
	"slices"

	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/schemas"
)

const (
	carryThreshold = 0.5 // probability from which a link is used unasked
	referOdds      = 0.5 // the least product of the odds of a weaker link and of the user referring back
	carryTie       = 0.1 // links this close to the best are equal, and the latest service wins
	carrySources   = 8   // how many recent services a value can come from
	declaredP      = 2.0 // ranks a link that the schema declares above any inferred one
)

// applyCarry fills slots from other services: the empty parameters of an
// intent that has just started, and any slot for which the user refers back.
func (s *step) applyCarry(x *exchange, started bool) {
	sv := x.sv
	for _, slot := range sv.schema.Slots {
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
		if !ok || refers && p < carryThreshold && p*read.P < referOdds*(1-p)*(1-read.P) {
			continue
		}
		if refers {
			p, s.touched[ref] = max(p, read.P), true
		}
		g.p *= min(p, 1)
		s.commit(sv, slot.Name, g)
	}
}

// bestLink returns the value that a slot would take over, and the link's probability.
func (s *step) bestLink(sv *service, slot *schemas.Slot, refers bool) (best goal, p float64, ok bool) {
	type choice struct {
		goal
		p   float64
		age int
	}
	var choices []choice
	top := 0.0
	for _, l := range s.ev.Links {
		from := s.services[l.From.Service]
		if l.To != (SlotRef{sv.name(), slot.Name}) || from == nil || !refers && (l.P < carryThreshold || from == sv) {
			continue
		}
		g, ok := s.carriable(from, l.From.Slot)
		if !ok || from.sensitive(l.From.Slot) && !slot.Sensitive {
			continue
		}
		if _, listed := spelling(slot, g.text); slot.Categorical && !listed && !refers {
			continue
		}
		choices = append(choices, choice{g, l.P, slices.Index(s.recent, l.From.Service)})
		top = max(top, l.P)
	}
	age := 0
	for _, c := range choices {
		if c.p >= top-carryTie && (!ok || c.age < age || c.age == age && c.p > p) {
			best, p, age, ok = c.goal, c.p, c.age, true
		}
	}
	return best, p, ok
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
