package tracker

import (
	"fmt"
	"slices"
	"strings"

	"github.com/turnstate/turnstate/internal/reading"
)

const (
	unsureBelow   = 0.5  // confidence under which a value is in doubt
	rivalFrom     = 0.25 // probability from which another reading is a rival
	possibleFrom  = 0.35 // probability from which a value that was not committed is asked about
	answeredP     = 0.99 // confidence of a value picked in answer to a question
	maxFailures   = 3    // repairs, or calls, that may fail in a row
	maxAlternates = 3    // named in one question
)

// issue is an open Conflict.
type issue struct {
	kind    ConflictKind
	options []option
	detail  string
	turn    int
	misread bool // it comes from the slot's type or valid values, and not from a tool
	waived  bool // it was asked about, and the user moved on
}

// blocks reports whether no action may be taken until the issue is settled.
// Lesser doubts can be left to the confirmation.
func (is issue) blocks() bool {
	return is.kind != "" && is.kind != ConflictUnsure && is.kind != ConflictRivals
}

// raise opens an issue about a slot, or about the whole request if slot is empty.
func (s *step) raise(sv *service, slot string, is issue) {
	if s.settings.NoRepair || sv.issues[slot].blocks() && !is.blocks() {
		return
	}
	is.turn = s.turns - 1
	sv.issues[slot] = is
}

// detect looks for trouble in the values that the user has just given.
func (s *step) detect(x *exchange) {
	sv := x.sv
	for _, slot := range x.Slots {
		g, filled := sv.goals[slot.Name]
		var rivals []option
		for _, m := range slot.Rivals {
			if m.Value != "" {
				rivals = append(rivals, s.userOption(m, m.P))
				s.candidate(sv, slot.Name, rivals[len(rivals)-1])
			}
		}
		if slot.Op == reading.Keep && !filled && len(rivals) > 0 && rivals[0].p >= possibleFrom {
			s.raise(sv, slot.Name, issue{kind: ConflictUnsure, options: rivals[:1]})
		}
		i := slices.IndexFunc(s.changes, func(c Change) bool {
			return c.Service == sv.name() && c.Slot == slot.Name && (c.Kind == ChangeSet || c.Kind == ChangeReplace)
		})
		if i < 0 || !filled || g.source != SourceUser || g.evidence.Turn != s.turns-1 || slot.Op != reading.Set {
			continue
		}
		if c := s.changes[i]; c.Kind == ChangeReplace && !s.settings.NoRepair && !c.Sensitive {
			s.say("I changed the %s to %s.", sv.label(slot.Name), sv.show(slot.Name, g.text))
		}
		if g.list == nil {
			for _, m := range slot.Values {
				rivals = append(rivals, s.userOption(m, m.P))
			}
		}
		options := []option{g.option}
		for _, o := range rivals {
			// A longer or shorter stretch of the same words is not another value.
			overlaps := o.evidence.Start < g.evidence.End && g.evidence.Start < o.evidence.End && !sv.schema.Slot(slot.Name).Categorical
			known := slices.ContainsFunc(options, func(k option) bool { return sameText(k.text, o.text) })
			if o.p >= rivalFrom && !overlaps && !known && g.list == nil && len(options) < maxAlternates {
				options = append(options, o)
			}
		}
		switch f := sv.facts[slot.Name]; {
		case f.standing && !s.expired(f.expires()) && !s.means(sv, slot.Name, f.Value, g):
			s.contradict(sv, f.Fact)
		case len(options) > 1:
			s.raise(sv, slot.Name, issue{kind: ConflictRivals, options: options})
		case g.p < unsureBelow:
			s.raise(sv, slot.Name, issue{kind: ConflictUnsure, options: options})
		}
	}
}

// hearAnswer understands the reply to one of the tracker's own questions that
// named alternatives: "the first", "yes", "neither". A reply that gives a new
// value is left to applySlots.
func (s *step) hearAnswer(x *exchange) {
	m, sv := x.asked, x.sv
	if m == nil || m.Service == "" || m.Kind != MoveClarify && m.Kind != MoveRequest || x.prompt.outdated {
		return
	}
	if m.Slot == "" {
		if m.Kind == MoveClarify {
			s.hearWhich(x)
		}
		return
	}
	if sv.schema.Slot(m.Slot) == nil {
		return
	}
	read := x.slot(m.Slot)
	i := s.chosen(x, read)
	switch {
	case i >= 0:
		g := m.choices[i]
		g.p, g.stale = max(g.p, answeredP), false
		if held, filled := sv.goals[m.Slot]; filled && held.same(g) {
			g.grounds = grounds{} // it is kept, on whatever holds now
		}
		if f := sv.facts[m.Slot]; f.standing && !s.means(sv, m.Slot, f.Value, g) {
			delete(sv.facts, m.Slot) // overruled
		}
		if g.source == "" {
			g.source, g.evidence = SourceUser, Evidence{Turn: s.turns - 1}
		}
		s.commit(sv, m.Slot, g)
		s.yieldWords(sv, m.Slot)
	case m.Kind == MoveClarify && len(m.choices) > 0 && x.did(reading.Negate) && !x.did(reading.Affirm) && !x.changesAny():
		s.withdraw(sv, m.Slot, SourceUser)
		delete(sv.facts, m.Slot)
		delete(sv.offers, m.Slot)
		sv.results.chosen = false
	default:
		if is, open := sv.issues[m.Slot]; open && !is.blocks() {
			is.waived = true
			sv.issues[m.Slot] = is
		}
		return
	}
	s.touched[SlotRef{sv.name(), m.Slot}], s.progress = true, true
}

// yieldWords empties any slot that was read from the very words which the user has just settled for another.
func (s *step) yieldWords(sv *service, settled string) {
	words := sv.goals[settled].evidence
	for _, slot := range sortedKeys(sv.goals) {
		if g := sv.goals[slot]; slot != settled && g.source == SourceUser && g.evidence == words && words.Start < words.End && g.p < answeredP {
			s.clear(sv, slot, SourceUser)
		}
	}
}

// chosen returns the index of the alternative that the user picked, or -1.
func (s *step) chosen(x *exchange, read reading.Slot) int {
	choices := x.asked.choices
	matching := func(match func(goal) bool) int {
		i := slices.IndexFunc(choices, match)
		if i >= 0 && slices.ContainsFunc(choices[i+1:], match) {
			return -1
		}
		return i
	}
	named := func(g goal) bool {
		return slices.ContainsFunc(read.Values, func(m reading.Mention) bool { return sameText(m.Value, g.text) })
	}
	if x.asked.Kind == MoveRequest {
		if read.Op == reading.Keep || read.Op == reading.Accept {
			return pick(x.Ordinal, len(choices))
		}
		return -1
	}
	if i := s.narrowed(x, read); i >= 0 {
		return i
	}
	switch read.Op {
	case reading.Set:
		if i := matching(named); i >= 0 || len(choices) < 2 {
			return i
		}
		return pick(x.Ordinal, len(choices))
	case reading.Exclude:
		if len(choices) == 2 {
			return matching(func(g goal) bool { return !named(g) })
		}
		return -1
	case reading.DontCare, reading.Clear, reading.Refer:
		return -1
	}
	if i := pick(x.Ordinal, len(choices)); i >= 0 {
		return i
	}
	if x.did(reading.Negate) {
		return -1
	}
	if len(choices) == 1 && (x.did(reading.Affirm) || x.did(reading.Select) || read.Op == reading.Accept) {
		return 0
	}
	return matching(func(g goal) bool { return hasWords(s.ev.Input.Text, g.text) && !x.changesAny() })
}

// changesAny reports whether the user's own words bear on any slot.
func (x *exchange) changesAny() bool {
	return slices.ContainsFunc(x.Slots, func(slot reading.Slot) bool { return slot.Op != reading.Keep && slot.Op != reading.Accept })
}

// hearWhich understands the reply to "Which should I change?".
func (s *step) hearWhich(x *exchange) {
	if x.changesAny() {
		delete(x.sv.issues, "")
		return
	}
	slots := x.asked.Options
	i := slices.IndexFunc(slots, func(slot string) bool { return hasWords(s.ev.Input.Text, x.sv.label(slot)) })
	if i < 0 {
		i = slices.IndexFunc(slots, func(slot string) bool {
			return x.slot(slot).RequestedP >= requestThreshold || slices.ContainsFunc(strings.Fields(x.sv.label(slot)), func(word string) bool {
				return len(word) > 3 && hasWords(s.ev.Input.Text, word)
			})
		})
	}
	if i < 0 {
		i = pick(x.Ordinal, len(slots))
	}
	switch {
	case i >= 0 && x.sv.schema.Slot(slots[i]) != nil:
		s.raise(x.sv, slots[i], issue{kind: ConflictDenied})
	case !x.did(reading.Affirm) && !x.did(reading.Negate):
		return
	}
	delete(x.sv.issues, "")
	s.progress = i >= 0
}

// userStartsRepair handles "huh?" and "you mean Friday?": the turn is answered
// and changes nothing.
func (s *step) userStartsRepair() bool {
	if s.settings.NoRepair || !s.anyAct(reading.NotUnderstood) && !s.anyAct(reading.CheckBack) ||
		s.anyAct(reading.Inform) || s.anyAct(reading.InformIntent) || s.anyAct(reading.Correct) {
		return false
	}
	s.restate = true
	sv := s.services[s.focus]
	if sv == nil {
		return true
	}
	for _, r := range s.ev.Readings {
		for _, slot := range r.Slots {
			g, filled := sv.goals[slot.Name]
			named := slices.Concat(slot.Values, slot.Rivals)
			if r.Service != s.focus || !filled || len(named) == 0 || slot.Op == reading.Keep && (1-slot.P)*named[0].P < possibleFrom {
				continue
			}
			answer := "No"
			if s.means(sv, slot.Name, named[0].Value, g) {
				answer = "Yes"
			}
			s.say("%s, the %s is %s.", answer, sv.label(slot.Name), sv.show(slot.Name, g.text))
			return true
		}
	}
	if s.move.Kind != MoveConfirm && s.move.Kind != MoveClarify { // these state it themselves
		s.say("%s", sv.understanding(""))
	}
	return true
}

// escalate hands over when the user asks for a person or repairs keep failing.
// x is the exchange of the service that the last move was about, or nil.
func (s *step) escalate(p prompt, x *exchange) {
	if s.handoff != "" {
		return
	}
	if s.anyAct(reading.RequestHuman) {
		s.handoff = "the user asked for a person"
		return
	}
	kind := s.move.Kind
	asked := p.last().move != nil && (kind == MoveRequest || kind == MoveClarify || kind == MoveConfirm) ||
		x != nil && slices.ContainsFunc(x.system, func(a said) bool { return a.act == reading.Request && a.slot == s.move.Slot })
	switch {
	case s.settings.NoRepair || s.closing:
	case !s.progress && x != nil && kind == MoveRequest && s.move.Slot == "" && len(s.move.Options) > 1 && x.sv.task != "" &&
		(x.Ordinal != 0 || x.did(reading.InformIntent)):
		s.restate = true // the intent was right after all, so the question before is put again
	case s.setback, s.restate && s.anyAct(reading.NotUnderstood), asked && !s.progress && !s.restate:
		if s.failures++; s.failures >= maxFailures {
			s.handoff = fmt.Sprintf("%d attempts at repair failed in a row", s.failures)
		}
		s.astray = x != nil && x.asked != nil && kind == MoveRequest && s.move.Slot != "" && !s.restate &&
			(x.UserActs[reading.InformIntent] >= possibleFrom || s.failures == maxFailures-1)
	case s.progress:
		s.failures = 0
	}
}
