package rules

import (
	"slices"
	"strings"

	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/internal/words"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker/internal/english"
	"github.com/turnstate/turnstate/tracker/internal/policy"
	"github.com/turnstate/turnstate/tracker/internal/state"
)

// hearVerdict takes the user's answer to a confirmation or a failure. It is the
// only place where an action becomes Confirmed.
func (s *step) hearVerdict(x *exchange) {
	sv := x.sv
	plainNo := x.did(reading.Negate) && !x.did(reading.Affirm) && !x.changesAny()
	if failed := s.Find(func(a *state.Call) bool { return a.Request == sv.ID && a.Status == state.Failed && !a.Answered }); failed != nil {
		failed.Answered = true
		sv.Idle = sv.Idle || plainNo && !s.touchedAny(sv)
	}
	intent := sv.Working()
	if intent == nil || !intent.Transactional || sv.Task != x.task || s.Handoff != "" || s.anyAct(reading.RequestHuman) {
		return
	}
	call := sv.Call(intent)
	existing := s.Attempt(&call)
	if existing != nil && existing.MayHaveRun() {
		return
	}
	hold := policy.Gate(s.Step, s.Ev.Gate, x.Reading, &call)
	switch {
	case hold == state.NotAsked && x.asked != nil, hold == state.NotAsked && len(x.prompt.Parts) == 0:
		return
	case hold == state.Hold(state.Refusal) && (!x.changesAny() || existing != nil && existing.Pending() && sv.Ready(intent)), plainNo && hold != "" && (hold != state.NotAsked || x.systemDid(reading.Confirm)):
		s.deny(sv, &call, existing)
		return
	case hold != "":
		s.Held = hold
		// A user who has a condition or a question, or wants time, has been understood.
		s.Restate = s.Restate || hold != state.Hold(state.Unclear) && hold != state.NotAsked && !s.Progress
		return
	}
	if delete(sv.Issues, ""); !sv.Ready(intent) {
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

// deny takes a no that changes nothing, and asks what is wrong unless the user has named the slot.
func (s *step) deny(sv *state.Service, call, existing *state.Call) {
	if existing != nil && existing.Pending() {
		s.SetStatus(existing, state.Void)
	}
	if len(call.Values)+len(call.Items) == 0 {
		sv.Idle = true
	} else if named := slices.ContainsFunc(state.SortedKeys(sv.Issues), func(slot string) bool { return sv.Issues[slot].Kind == state.ConflictDenied }); !sv.Idle && !named {
		s.raise(sv, "", state.Issue{Kind: state.ConflictDenied})
	}
}

// misquotes reports whether the system has repeated the user's own value wrongly. A yes does not
// settle that, as people do not read an echo closely.
func (s *step) misquotes(sv *state.Service, slot, act string, echo state.Goal) bool {
	own, had := sv.Goals[slot]
	switch kind := sv.Issues[slot].Kind; {
	case s.Ev.Version1, !had, own.Stale, own.Text == schemas.DontCare, own.Source != state.SourceUser && own.Source != state.SourceHost,
		kind == state.ConflictAmbiguous, kind == state.ConflictInvalid, kind == state.ConflictDenied:
		return false
	case echo.List != nil:
		echo.Text = strings.Join(echo.List, ", ")
	}
	if s.Means(sv, slot, echo.Text, own) {
		return false
	}
	if act == reading.Confirm || act == reading.Request {
		return own.Canonical != "" || own.List != nil || !english.Has(echo.Text, own.Text) // a name may be given in full
	}
	// An offer is meant to differ, unless it is a code with a slip in it.
	code := len(own.Text) > 5 && !strings.ContainsAny(own.Text, " :/$") && strings.ContainsAny(own.Text, "0123456789") && s.Canonical(sv, slot, own.Text) == ""
	return code && words.Distance(strings.ToLower(own.Text), strings.ToLower(echo.Text), 2) <= 2
}
