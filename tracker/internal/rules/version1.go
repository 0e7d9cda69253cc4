package rules

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker/internal/english"
	"github.com/turnstate/turnstate/tracker/internal/state"
)

// This file holds what migrating a version 1 event needs beyond today's rules. Such an
// event has readings and no effects, so it is decided again, and the log's own facts win.

// releaseReported makes a call that has a result one that was released.
func (s *step) releaseReported(r *state.Result) {
	a := s.Find(func(a *state.Call) bool { return a.ID == r.Action })
	var n int
	if _, err := fmt.Sscanf(r.Action, "call-%d", &n); a == nil && err == nil && n > s.Calls && n <= 2*s.Events {
		sv := s.Services[s.Focus]
		if sv == nil || sv.Working() == nil {
			return
		}
		s.Calls = n - 1
		a = s.Add(sv.Call(sv.Working()), state.Proposed)
	}
	if a != nil && (a.Pending() || a.Status == state.Void) {
		s.Key(a)
		s.SetStatus(a, state.Released)
	}
}

// oldWording has, by kind, how the moves of version 1 ended.
var oldWording = map[state.MoveKind]*regexp.Regexp{
	state.MoveConfirm: regexp.MustCompile(`Please confirm: .*\. Is that right\?$`),
	state.MoveOffer:   regexp.MustCompile(`(How about .*\?|I found .*\.|Would you like to .*\?)$`),
	state.MoveRequest: regexp.MustCompile(`(\?|Please tell me .*\.)$`),
	state.MoveClarify: regexp.MustCompile(`\b(I have|Since|I am not sure of|Did you mean|do you mean:|Shall I use|What should I change:) .*[?.]$`),
	state.MoveWarn:    regexp.MustCompile(`(Shall I try again\?|Would you like to change something\?|has to be undone\.)$`),
	state.MoveWait:    regexp.MustCompile(`Is there anything else\?$`),
}

// RecogniseOldWording prepares the state for a version 1 user turn. A system turn that
// repeated a move was known by its text, which today's wording may not match. The model
// then read no acts from it.
func RecogniseOldWording(st *state.State, ev *state.Event) {
	last, m := st.Prompt.Last(), st.Move
	text := strings.TrimSpace(last.Text)
	if last.Acts != nil || !m.Superseded || oldWording[m.Kind] == nil || !oldWording[m.Kind].MatchString(text) ||
		slices.ContainsFunc(ev.Readings, func(r reading.Reading) bool { return len(r.System) > 0 }) {
		return
	}
	if sv := st.Services[m.Service]; sv != nil {
		for _, a := range m.Acts {
			slot := sv.Schema.Slot(a.Slot)
			if slot == nil {
				continue
			}
			_, _, boolean := state.BooleanValues(slot)
			named := english.Has(text, english.Label(strings.TrimPrefix(a.Slot, m.Service+"-"))) || english.Has(text, strings.TrimRight(slot.Description, ".?"))
			if !named || m.Kind == state.MoveConfirm && !boolean && !slot.Sensitive && !english.Has(text, sv.Goals[a.Slot].Text) {
				return
			}
		}
	}
	part := m.Part(last.Turn)
	part.Text = last.Text
	st.Prompt.Parts[len(st.Prompt.Parts)-1] = part
}

// verdictOfVersion1 takes an answer to a confirmation by the gate that version 1 was written
// under. A call in flight has left no other trace in the log, and a stricter gate would forget it.
func (s *step) verdictOfVersion1(x *exchange) {
	sv := x.sv
	plainNo := x.did(reading.Negate) && !x.did(reading.Affirm) && !x.changesAny()
	if failed := s.Find(func(a *state.Call) bool { return a.Service == sv.Name() && a.Status == state.Failed && !a.Answered }); failed != nil {
		failed.Answered = true
		sv.Idle = sv.Idle || plainNo && !s.touchedAny(sv)
	}
	intent := sv.Working()
	if intent == nil || !intent.Transactional || sv.Task != x.task || s.Handoff != "" || !x.followsConfirmation() {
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
	if x.UserActs[reading.Affirm] < 0.6 || max(x.UserActs[reading.Negate], x.UserActs[reading.Correct]) >= 0.3 ||
		cancels || s.anyAct(reading.RequestHuman) {
		return
	}
	delete(sv.Issues, "")
	if !sv.Ready(intent) || s.amendedInVersion1(x, intent) || !s.coveredInVersion1(x, &call) {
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

// followsConfirmation reports whether the last thing that the user heard was a
// request to confirm. The tracker's clarifying questions are not.
func (x *exchange) followsConfirmation() bool {
	if x.prompt.Outdated {
		return false
	}
	if x.prompt.Last().Move != nil {
		return x.asked != nil && x.asked.Kind == state.MoveConfirm
	}
	return slices.ContainsFunc(x.system, func(a state.Said) bool { return a.Last && a.Act == reading.Confirm })
}

// amendedInVersion1 reports whether the turn changed the call beyond what was put to the
// user. Values that the model read from the host's words may restate the state
// or name a default, but are not trusted to alter a transaction.
func (s *step) amendedInVersion1(x *exchange, intent *schemas.Intent) bool {
	trusted := x.prompt.Last().Acts != nil
	return slices.ContainsFunc(s.Changes, func(c state.Change) bool {
		if c.Service != x.sv.Name() || !intent.Takes(c.Slot) || c.Kind == state.ChangeSettle {
			return false
		}
		restates := english.Has(c.New, c.Old) || c.Old == "" && english.Same(c.New, intent.Optional[c.Slot])
		return c.Source != state.SourceSystem || !trusted && !restates
	})
}

// coveredInVersion1 reports whether the confirmation named every value of the call.
func (s *step) coveredInVersion1(x *exchange, call *state.Call) bool {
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

// startOfVersion1 starts a request where a service had one set of values. A request made
// afresh left what had been done alone; a correction did not.
func (s *step) startOfVersion1(sv *state.Service, intent string, afresh bool) {
	if sv.ID == "" || intent != sv.Task || afresh && s.ran(sv) {
		sv.ID = s.newID()
	}
	sv.Idle = false
	for i := range s.Actions {
		if a := &s.Actions[i]; a.Service == sv.Name() {
			if a.Closed = a.Closed || afresh && !a.Pending(); !a.Closed {
				a.Request = sv.ID
			}
		}
	}
}
