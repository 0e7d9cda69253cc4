package tracker

import (
	"slices"

	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/schemas"
)

const (
	clearYes = 0.6 // probability of AFFIRM from which a transaction is confirmed
	someNo   = 0.3 // probability of a no or a correction from which it is not
)

// hearVerdict takes the user's answer to a confirmation or a failure. It is the
// only place where an action becomes Confirmed.
func (s *step) hearVerdict(x *exchange) {
	sv := x.sv
	plainNo := x.did(reading.Negate) && !x.did(reading.Affirm) && !x.changesAny()
	if failed := s.find(func(a *action) bool { return a.Service == sv.name() && a.Status == Failed && !a.answered }); failed != nil {
		failed.answered = true
		sv.idle = sv.idle || plainNo && !s.touchedAny(sv)
	}
	intent := sv.working()
	if intent == nil || !intent.Transactional || sv.task != x.task || s.handoff != "" || !x.answersConfirmation() {
		return
	}
	call := sv.call(intent)
	existing := s.attempt(&call)
	if existing != nil && existing.mayHaveRun() {
		return
	}
	if plainNo {
		if existing != nil && existing.pending() {
			s.setStatus(existing, Void)
		}
		if len(call.values) == 0 {
			sv.idle = true
		} else if !sv.idle {
			s.raise(sv, "", issue{kind: ConflictDenied})
		}
		return
	}
	// "Yes, cancel it" is a yes only if cancelling is the request.
	cancels := x.did(reading.Cancel) && !hasWords(label(intent.Name), "cancel")
	if x.UserActs[reading.Affirm] < clearYes || max(x.UserActs[reading.Negate], x.UserActs[reading.Correct]) >= someNo ||
		cancels || s.anyAct(reading.RequestHuman) {
		return
	}
	delete(sv.issues, "")
	if !sv.ready(intent) || s.amended(x, intent) || !s.covers(x, &call) {
		return
	}
	if existing == nil || !existing.pending() {
		existing = s.add(call, Proposed)
	}
	if existing.Status == Proposed {
		existing.Confirmation = &Evidence{Turn: s.turns - 1, End: len([]rune(s.ev.Input.Text))}
		s.setStatus(existing, Confirmed)
	}
	sv.idle, s.progress = false, true
}

// answersConfirmation reports whether the last thing that the user heard was a
// request to confirm. The tracker's clarifying questions are not.
func (x *exchange) answersConfirmation() bool {
	if x.prompt.outdated {
		return false
	}
	if x.prompt.last().move != nil {
		return x.asked != nil && x.asked.Kind == MoveConfirm
	}
	return slices.ContainsFunc(x.system, func(a said) bool { return a.last && a.act == reading.Confirm })
}

// amended reports whether the turn changed the call beyond what was put to the
// user. Values that the model read from the host's words may restate the state
// or name a default, but are not trusted to alter a transaction.
func (s *step) amended(x *exchange, intent *schemas.Intent) bool {
	trusted := x.prompt.last().acts != nil
	return slices.ContainsFunc(s.changes, func(c Change) bool {
		if c.Service != x.sv.name() || !intent.Takes(c.Slot) || c.Kind == ChangeSettle {
			return false
		}
		restates := hasWords(c.New, c.Old) || c.Old == "" && sameText(c.New, intent.Optional[c.Slot])
		return c.Source != SourceSystem || !trusted && !restates
	})
}

// covers reports whether the confirmation named every value of the call.
func (s *step) covers(x *exchange, call *action) bool {
	if x.asked != nil {
		return x.asked.call != nil && x.asked.call.sameCall(call)
	}
	last := x.prompt.last()
	named := func(slot string, match func(string) bool) bool {
		return slices.ContainsFunc(x.system, func(a said) bool {
			if !a.last || a.act != reading.Confirm {
				return false
			}
			// A host that sends CONFIRM without values vouches for those in the state.
			vouched := last.acts != nil && len(a.options) == 0 && (a.slot == "" || a.slot == slot)
			return vouched || a.slot == slot && slices.ContainsFunc(texts(a.options), match)
		})
	}
	for slot, g := range call.values {
		members := g.list
		if members == nil {
			members = []string{g.text}
		}
		for _, member := range members {
			match := func(text string) bool { return sameText(text, member) || s.means(x.sv, slot, text, g) }
			if !named(slot, match) && (last.acts != nil || !hasWords(last.text, member)) {
				return false
			}
		}
	}
	for slot, constraints := range call.Constraints {
		for _, c := range constraints {
			if !named(slot, func(string) bool { return false }) && slices.ContainsFunc(c.Values, func(v string) bool { return !hasWords(last.text, v) }) {
				return false
			}
		}
	}
	return true
}
