package tracker

import (
	"slices"

	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/schemas"
)

// acceptOverride is the probability from which the model's Accept on a slot
// counts even in a service where the user's acts decide.
const acceptOverride = 0.9

// applyAccept takes values that the system proposed and the user agreed to.
//
// Where intents have required slots, the user's acts decide: a yes takes what
// was just confirmed or offered, and a selection takes the latest offered value
// of each required slot. Otherwise the model decides slot by slot.
func (s *step) applyAccept(x *exchange) {
	sv := x.sv
	if x.asked != nil && x.asked.Kind == MoveClarify {
		return
	}
	byActs := slices.ContainsFunc(sv.schema.Intents, func(i schemas.Intent) bool { return len(i.Required) > 0 })
	if (byActs || x.asked != nil) && x.did(reading.Affirm) && !x.did(reading.Negate) {
		for _, a := range x.system {
			switch {
			case len(a.options) == 0 || !sv.takes(a.slot):
			case a.act == reading.Confirm && !x.prompt.outdated:
				s.accept(x, a.slot, mention{act: a.act, options: a.options}, x.UserActs[reading.Affirm])
			case a.act == reading.Offer:
				s.accept(x, a.slot, sv.offers[a.slot], x.UserActs[reading.Affirm])
			}
		}
	}
	if byActs && x.did(reading.Select) {
		for _, slot := range sv.schema.Slots {
			if offer, ok := sv.offers[slot.Name]; ok && sv.requires(slot.Name) {
				s.accept(x, slot.Name, offer, x.UserActs[reading.Select])
			}
		}
	}
	for _, slot := range x.Slots {
		m, mentioned := sv.mentions[slot.Name]
		if slot.Op != reading.Accept || !mentioned || m.act == reading.Confirm && x.prompt.outdated {
			continue
		}
		if !byActs || slot.P >= acceptOverride && sv.takes(slot.Name) && !x.did(reading.Negate) {
			if x.Ordinal == 0 {
				m.options = m.options[:1]
			}
			s.accept(x, slot.Name, m, slot.P)
		}
	}
}

// accept commits the system's value, unless the user gave one in the same turn.
func (s *step) accept(x *exchange, slot string, m mention, p float64) {
	sv := x.sv
	old, had := sv.goals[slot]
	if s.touched[SlotRef{sv.name(), slot}] || had && old.event == s.events || len(m.options) == 0 {
		return
	}
	g := goal{option: m.options[0], grounds: m.grounds, selected: m.act == reading.Offer}
	switch i := pick(x.Ordinal, len(m.options)); {
	case i >= 0 && len(m.options) > 1:
		g.option = m.options[i]
	case sv.schema.Slot(slot).List && m.act == reading.Confirm:
		if g.list = texts(m.options); len(g.list) == 1 && sameText(g.text, old.text) {
			g.list = old.list
		}
	case len(m.options) > 1:
		if !had {
			s.raise(sv, slot, issue{kind: ConflictAmbiguous, options: m.options})
		}
		return
	}
	g.p *= p
	switch {
	case m.act == reading.Confirm && !old.stale:
		g.grounds, g.selected = old.grounds, old.selected // it is the old value in the system's words
	case g.selected && had && !old.selected && !old.stale && old.text != schemas.DontCare:
		g.grounds, g.selected = old.grounds, false // the offer answers the user's own value
	}
	s.commit(sv, slot, g)
}
