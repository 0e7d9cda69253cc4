package rules

import (
	"slices"

	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker/internal/english"
	"github.com/turnstate/turnstate/tracker/internal/state"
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
	if failed := s.Find(func(a *state.Call) bool { return a.Service == sv.Name() && a.Status == state.Failed && !a.Answered }); failed != nil {
		failed.Answered = true
		sv.Idle = sv.Idle || plainNo && !s.touchedAny(sv)
	}
	intent := sv.Working()
	if intent == nil || !intent.Transactional || sv.Task != x.task || s.Handoff != "" || !x.answersConfirmation() {
		return
	}
	call := sv.Call(intent)
	existing := s.Attempt(&call)
	if existing != nil && existing.MayHaveRun() {
		return
	}
	if plainNo {
		if existing != nil && existing.Pending() {
			s.SetStatus(existing, state.Void)
		}
		if len(call.Values) == 0 {
			sv.Idle = true
		} else if !sv.Idle {
			s.raise(sv, "", state.Issue{Kind: state.ConflictDenied})
		}
		return
	}
	// "Yes, cancel it" is a yes only if cancelling is the request.
	cancels := x.did(reading.Cancel) && !english.Has(english.Label(intent.Name), "cancel")
	if x.UserActs[reading.Affirm] < clearYes || max(x.UserActs[reading.Negate], x.UserActs[reading.Correct]) >= someNo ||
		cancels || s.anyAct(reading.RequestHuman) {
		return
	}
	delete(sv.Issues, "")
	if !sv.Ready(intent) || s.amended(x, intent) || !s.covers(x, &call) {
		return
	}
	if existing == nil || !existing.Pending() {
		existing = s.Add(call, state.Proposed)
	}
	if existing.Status == state.Proposed {
		existing.Confirmation = &state.Evidence{Turn: s.Turns - 1, End: s.Cues.Length}
		s.SetStatus(existing, state.Confirmed)
	}
	sv.Idle, s.Progress = false, true
}

// answersConfirmation reports whether the last thing that the user heard was a
// request to confirm. The tracker's clarifying questions are not.
func (x *exchange) answersConfirmation() bool {
	if x.prompt.Outdated {
		return false
	}
	if x.prompt.Last().Move != nil {
		return x.asked != nil && x.asked.Kind == state.MoveConfirm
	}
	return slices.ContainsFunc(x.system, func(a state.Said) bool { return a.Last && a.Act == reading.Confirm })
}

// amended reports whether the turn changed the call beyond what was put to the
// user. Values that the model read from the host's words may restate the state
// or name a default, but are not trusted to alter a transaction.
func (s *step) amended(x *exchange, intent *schemas.Intent) bool {
	trusted := x.prompt.Last().Acts != nil
	return slices.ContainsFunc(s.Changes, func(c state.Change) bool {
		if c.Service != x.sv.Name() || !intent.Takes(c.Slot) || c.Kind == state.ChangeSettle {
			return false
		}
		restates := english.Has(c.New, c.Old) || c.Old == "" && english.Same(c.New, intent.Optional[c.Slot])
		return c.Source != state.SourceSystem || !trusted && !restates
	})
}

// covers reports whether the confirmation named every value of the call.
func (s *step) covers(x *exchange, call *state.Call) bool {
	if x.asked != nil {
		return x.asked.Call != nil && x.asked.Call.SameCall(call)
	}
	last := x.prompt.Last()
	named := func(slot string, match func(string) bool) bool {
		return slices.ContainsFunc(x.system, func(a state.Said) bool {
			if !a.Last || a.Act != reading.Confirm {
				return false
			}
			// A host that sends CONFIRM without values vouches for those in the state.
			vouched := last.Acts != nil && len(a.Options) == 0 && (a.Slot == "" || a.Slot == slot)
			return vouched || a.Slot == slot && slices.ContainsFunc(state.Texts(a.Options), match)
		})
	}
	for slot, g := range call.Values {
		members := g.List
		if members == nil {
			members = []string{g.Text}
		}
		for _, member := range members {
			match := func(text string) bool { return english.Same(text, member) || s.Means(x.sv, slot, text, g) }
			if !named(slot, match) && (last.Acts != nil || !english.Has(last.Text, member)) {
				return false
			}
		}
	}
	for slot, constraints := range call.Constraints {
		for _, c := range constraints {
			if !named(slot, func(string) bool { return false }) && slices.ContainsFunc(c.Values, func(v string) bool { return !english.Has(last.Text, v) }) {
				return false
			}
		}
	}
	return true
}
