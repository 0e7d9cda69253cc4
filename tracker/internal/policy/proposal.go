package policy

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/turnstate/turnstate/tracker/internal/english"
	"github.com/turnstate/turnstate/tracker/internal/state"
	"github.com/turnstate/turnstate/tracker/internal/wording"
)

// Verdict decides on a proposal, and returns the move that goes with any decision but to run it.
// For that one, it notes in the event what the release rests on.
func Verdict(t *state.Trial) (state.Verdict, state.Move) {
	w := t.Ev.Proposed
	v := state.Verdict{Arguments: map[string]state.Finding{}}
	next := state.Move{Kind: state.MoveWait, Service: w.Service}
	decide := func(d state.Decision, reason string) (state.Verdict, state.Move) {
		v.Decision, v.Reason, next.Reason = d, reason, reason
		return v, next
	}
	if w.Fault != "" {
		return decide(state.DecisionRefuse, w.Fault)
	}
	var faults []string
	for _, f := range t.Findings {
		// A date and a time may share one argument, which is as good as the worse of them.
		if old, seen := v.Arguments[f.Path]; seen && old.Status != state.Supported {
			continue
		}
		if v.Arguments[f.Path] = f.Finding; f.Status != state.Supported {
			faults, next.Slot = append(faults, fmt.Sprintf("%s is %s", f.Path, f.Status)), cmp.Or(next.Slot, f.Slot)
		}
	}
	sv := t.Services[w.Service]
	intent := sv.Working()
	call := sv.Call(intent)
	same := func(a *state.Call) bool { return a.Service == call.Service && sv.SameEffect(a, &call) }
	waiting := t.Find(func(a *state.Call) bool { return a.Status == state.Released && same(a) })
	switch {
	case intent.Transactional && t.Handoff != "":
		return decide(state.DecisionRefuse, "a person has the conversation: "+t.Handoff)
	case intent.Permission != "" && !t.Permissions[intent.Permission]:
		next.Permission = intent.Permission
		return decide(state.DecisionRefuse, fmt.Sprintf("the permission %q has not been granted", intent.Permission))
	case faults != nil:
		next.Kind = state.MoveRequest
		next.Text, _ = wording.Question(sv, next.Slot)
		return decide(state.DecisionAsk, english.List(faults, "and"))
	case waiting != nil && waiting.Claimed && intent.Transactional:
		return decide(state.DecisionRefuse, "the same call has been released as "+waiting.ID+", and has no result yet")
	case waiting != nil:
		w.Action = waiting.ID
	}
	if !intent.Transactional {
		return decide(state.DecisionRun, "the call changes nothing, and its arguments are supported")
	}

	// One yes releases one call. The tracker may have released this one already, by the same gate.
	spent := t.Find(func(a *state.Call) bool {
		return a.Confirmation != nil && a.Confirmation.Turn == t.Reply.Turn && a.Key != ""
	})
	t.Held = Gate(t.Step, t.Gate, t.Reading, &call)
	reason := "a transaction needs the user's yes to exactly these values"
	switch {
	case spent != nil && spent != waiting:
		reason += "; the last yes has released " + spent.ID
	case t.Held == "", spent != nil && t.Gate != nil && t.Now.Sub(t.Gate.When) <= cmp.Or(t.Settings.ConfirmWithin, defaultLapse):
		w.Confirmation = &t.Reply
		return decide(state.DecisionRun, "the user confirmed these values")
	case holdReasons[t.Held] != "" && t.Gate != nil && t.Gate.Answer == state.Assent:
		reason += "; " + holdReasons[t.Held]
	}
	next.Kind, next.Text = state.MoveConfirm, wording.Proposed(t.Step, sv)
	if slices.ContainsFunc(t.Actions, func(a state.Call) bool { return a.Status == state.Succeeded && same(&a) }) {
		reason += "; the same call has been made before"
	}
	return decide(state.DecisionConfirm, reason)
}

// Release makes a proposal's call the next move, or returns an error if the workflow does not allow that.
func Release(update *state.Step, a *state.Call) error {
	s := &step{Step: update}
	m := executeMove(a)
	if s.Handoff == "" {
		if a.Transactional {
			s.enter(toConfirm, state.MoveWait)
		}
		s.enter(m.via, m.Kind)
	}
	// The user has not seen it, so their next turn still answers what was last said.
	s.Next, s.Move.Superseded = m.Move, true
	return s.violation
}
