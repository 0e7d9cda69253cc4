package tracker

import (
	"slices"

	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/schemas"
)

// Probabilities from which the model's Accept on a slot counts.
const (
	acceptThreshold = 0.4 // taken together with that of the system's value
	acceptOverride  = 0.9 // even in a service where the user's acts decide
)

// applyAccept takes values that the system proposed and the user agreed to.
//
// Where intents have required slots, the user's acts decide: a yes takes what
// was just confirmed or offered, and a selection takes the latest offered values
// that a later call needs. Otherwise the model decides slot by slot.
func (s *step) applyAccept(x *exchange) {
	sv := x.sv
	if x.asked != nil && x.asked.Kind == MoveClarify {
		return
	}
	byActs := slices.ContainsFunc(sv.schema.Intents, func(i schemas.Intent) bool { return len(i.Required) > 0 })
	if (byActs || x.asked != nil) && x.did(reading.Affirm) && !x.did(reading.Negate) {
		s.acceptOnYes(x)
	}
	if byActs && x.did(reading.Select) {
		for _, slot := range sv.schema.Slots {
			if offer, ok := sv.offers[slot.Name]; ok && sv.keptOnSelect(slot.Name) {
				s.accept(x, slot.Name, offer, x.UserActs[reading.Select])
			}
		}
	}
	for _, slot := range x.Slots {
		m, mentioned := sv.mentions[slot.Name]
		if slot.Op != reading.Accept || !mentioned || len(m.options) == 0 || m.act == reading.Confirm && x.prompt.outdated {
			continue
		}
		if !byActs && slot.P*m.options[0].p >= acceptThreshold || byActs && slot.P >= acceptOverride && sv.takes(slot.Name) && !x.did(reading.Negate) {
			if x.Ordinal == 0 {
				m.options = m.options[:1]
			}
			s.accept(x, slot.Name, m, slot.P)
		}
	}
}

func (s *step) acceptOnYes(x *exchange) {
	sv, p := x.sv, x.UserActs[reading.Affirm]
	for _, a := range x.system {
		switch {
		case len(a.options) == 0 || !sv.takes(a.slot):
		case a.act == reading.Offer:
			s.accept(x, a.slot, sv.offers[a.slot], p)
		case x.prompt.outdated:
		case a.act == reading.Confirm, a.act == reading.Request && len(a.options) == 1: // "From Leeds?"
			s.accept(x, a.slot, mention{act: a.act, options: a.options}, p)
		}
	}
	// After a correction a system may confirm only what changed, and the yes covers the rest too.
	if intent := sv.working(); intent != nil && x.asked == nil && x.systemDid(reading.Confirm) && !x.prompt.outdated {
		for _, slot := range sv.parameters(intent) {
			if m := sv.mentions[slot]; m.act == reading.Confirm && m.event > sv.taskEvent && sv.replaced[slot] == nil {
				s.accept(x, slot, m, p)
			}
		}
	}
}

// keptOnSelect reports whether selecting an offer commits its value for a slot.
// That is so where a later call depends on it: an intent requires the slot, or
// would otherwise apply a default, or the service has only searches and several
// of them take it. The rest of an offer only describes the thing offered.
func (sv *service) keptOnSelect(slot string) bool {
	takers, transactions := 0, false
	for _, intent := range sv.schema.Intents {
		if fallback := intent.Optional[slot]; intent.Transactional && fallback != "" && fallback != schemas.DontCare {
			return true
		}
		if intent.Takes(slot) {
			takers++
		}
		transactions = transactions || intent.Transactional
	}
	return sv.requires(slot) || !transactions && takers > 1
}

// accept commits the system's value, unless the user gave one in the same turn.
func (s *step) accept(x *exchange, slot string, m mention, p float64) {
	sv := x.sv
	old, had := sv.goals[slot]
	if s.touched[SlotRef{sv.name(), slot}] || had && old.event == s.events || len(m.options) == 0 {
		return
	}
	if m.act == reading.Confirm && old.text == schemas.DontCare && !sv.requires(slot) {
		return // the system named its default, and the user still has no preference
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
	case g.selected && had && !old.selected && !old.stale && old.text != schemas.DontCare && s.means(sv, slot, g.text, old):
		g.grounds, g.selected = old.grounds, false // the offer answers the user's own value
	}
	s.commit(sv, slot, g)
}
