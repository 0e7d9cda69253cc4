package tracker

import (
	"slices"

	"github.com/turnstate/turnstate/internal/reading"
)

// actThreshold is the probability from which a user act counts.
const actThreshold = 0.5

// exchange is a user turn and the system's words before it, as they bear on one service.
type exchange struct {
	reading.Reading
	sv     *service
	prompt prompt
	system []said
	// asked is the tracker's own move, if that is what the user answers.
	asked *move
	task  string // the service's task before the turn
}

func (x *exchange) did(act string) bool { return x.UserActs[act] >= actThreshold }

func (x *exchange) slot(name string) reading.Slot {
	for _, slot := range x.Slots {
		if slot.Name == name {
			return slot
		}
	}
	return reading.Slot{Name: name, Op: reading.Keep}
}

func (x *exchange) systemDid(act string) bool {
	return slices.ContainsFunc(x.system, func(a said) bool { return a.act == act })
}

func (s *step) userTurn() {
	p := s.heard(s.settings)
	focus := p.focus(s.state)
	if last := p.last(); last.turn < 0 {
		s.addTurn(last.text)
	} else {
		s.addTurn("")
	}
	s.prompt = prompt{}

	exchanges := map[string]*exchange{}
	for _, name := range s.recent {
		x := &exchange{sv: s.services[name], prompt: p, task: s.services[name].task}
		x.sv.requested = nil
		if i := slices.IndexFunc(s.ev.Readings, func(r reading.Reading) bool { return r.Service == name }); i >= 0 {
			x.Reading = s.ev.Readings[i]
		}
		x.Slots = slices.DeleteFunc(slices.Clone(x.Slots), func(slot reading.Slot) bool { return x.sv.schema.Slot(slot.Name) == nil })
		if focus != "" && focus != name {
			x.System = nil
		}
		if m := p.last().move; m != nil && (m.Service == name || m.Service == "") {
			x.asked = m
		}
		x.system = p.acts(name, x.System, s.turns-1)
		s.hearSystem(x)
		exchanges[name] = x
	}

	s.turnTo(focus)
	if !s.userStartsRepair() {
		for _, name := range s.ev.Concerns {
			s.turnTo(name)
			s.hearUser(exchanges[name])
		}
		s.invalidate()
		for _, name := range s.ev.Concerns {
			s.hearVerdict(exchanges[name])
		}
	}
	s.escalate(p, exchanges[s.move.Service])
	if x := exchanges[focus]; x != nil {
		s.turn.secret = s.missedSecret(x)
	}
}

// missedSecret reports whether the system asked for a sensitive value and none
// was found in the reply, which may hold it all the same.
func (s *step) missedSecret(x *exchange) bool {
	missed := func(slot string) bool { return x.sv.sensitive(slot) && !s.touched[SlotRef{x.sv.name(), slot}] }
	return x.asked != nil && missed(x.asked.Slot) ||
		slices.ContainsFunc(x.system, func(a said) bool { return a.act == reading.Request && missed(a.slot) })
}

// anyAct reports whether the turn does something that no one service owns.
func (s *step) anyAct(act string) bool {
	return slices.ContainsFunc(s.ev.Readings, func(r reading.Reading) bool { return r.UserActs[act] >= actThreshold })
}

// hearSystem notes the values that the system mentioned, as candidates.
func (s *step) hearSystem(x *exchange) {
	sv := x.sv
	if x.asked != nil && x.asked.Kind == MoveClarify {
		x.system = slices.DeleteFunc(x.system, func(a said) bool { return a.last }) // hearAnswer deals with these
	}
	for i, a := range x.system {
		slot := sv.schema.Slot(a.slot)
		if slot == nil || !slices.Contains([]string{reading.Offer, reading.Confirm, reading.Inform, reading.Request}, a.act) {
			continue
		}
		a.options = slices.DeleteFunc(a.options, func(o option) bool { return o.text == "" })
		if x.system[i] = a; len(a.options) == 0 {
			continue
		}
		for j := range a.options {
			a.options[j].text, _ = spelling(slot, a.options[j].text)
			s.candidate(sv, a.slot, a.options[j])
		}
		if a.act == reading.Request && len(a.options) > 1 {
			continue // examples of answers
		}
		m := mention{act: a.act, options: a.options, event: s.events}
		if a.act == reading.Offer {
			m.grounds = s.offerGrounds(sv, a.slot)
			// Acts that offer one value each for the same slot are alternatives.
			if earlier := sv.offers[a.slot]; earlier.event == s.events && earlier.options != nil &&
				earlier.options[0].evidence.Turn == a.options[0].evidence.Turn {
				m.options = slices.Concat(earlier.options, a.options)
			}
			sv.offers[a.slot] = m
		}
		sv.mentions[a.slot] = m
	}
	s.presumeOutcome(x)
}

// hearUser applies the rules that turn a reading into goal values, in order.
func (s *step) hearUser(x *exchange) {
	sv := x.sv
	before := len(s.changes)
	started := s.applyIntent(x)
	s.hearAnswer(x)
	s.applySlots(x)
	s.applyAccept(x)
	s.applyCarry(x, started)
	s.detect(x)
	s.browse(x)
	if len(s.changes) > before || len(sv.requested) > 0 {
		s.progress = true
	}
	if x.did(reading.Goodbye) {
		s.closing = true
	}
	if x.did(reading.Cancel) && !x.did(reading.Affirm) && !started && !s.touchedAny(sv) {
		s.cancel(sv)
	}
	s.answerRequests(sv)
}

func (s *step) touchedAny(sv *service) bool {
	for ref := range s.touched {
		if ref.Service == sv.name() {
			return true
		}
	}
	return false
}

// userOption makes a candidate of a mention in the current turn.
func (s *step) userOption(m reading.Mention, p float64) option {
	return option{m.Value, p, SourceUser, evidence(s.turns-1, s.ev.Input.Text, m.Value, m.Start, m.End)}
}

func (s *step) candidate(sv *service, slot string, o option) {
	s.candidates = append(s.candidates, Candidate{
		Service: sv.name(), Slot: slot, Value: o.text, Confidence: round(o.p), Source: o.source, Evidence: o.evidence,
		Sensitive: sv.sensitive(slot),
	})
}
