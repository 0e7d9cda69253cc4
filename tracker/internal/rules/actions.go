package rules

import (
	"github.com/turnstate/turnstate/tracker/internal/state"
	"github.com/turnstate/turnstate/tracker/internal/wording"
)

// ran reports whether the service's current request has been carried out.
func (s *step) ran(sv *state.Service) bool {
	return s.Find(func(a *state.Call) bool { return a.Request == sv.ID && a.MayHaveRun() && !a.Closed && !a.Rollback }) != nil
}

// cancel drops a service's request, and asks for what has run to be undone.
func (s *step) cancel(sv *state.Service) {
	if sv.ID == "" {
		return
	}
	for i := range s.Actions {
		switch a := &s.Actions[i]; {
		case a.Request != sv.ID:
		case a.Pending():
			s.SetStatus(a, state.Void)
		case a.MayHaveRun() && !a.Closed:
			a.Cancelled = true
		}
	}
	s.setIntent(sv, state.NoIntent, 1)
	if sv.Rivals != nil && !s.Introduced && len(s.Ev.Available) > 0 { // it is for none of those suggested
		s.Say(wording.Join(wording.Acknowledged, wording.Abilities(s.Ev.Available)))
		s.Introduced, s.Invite = true, true
	} else {
		s.Say(wording.Dropped)
	}
	sv.Idle, sv.Rivals, s.Progress = true, nil, true
}

// reviewActions voids what has not run and flags what has, wherever the values
// underneath have changed.
func (s *step) reviewActions() {
	for i := range s.Actions {
		a := &s.Actions[i]
		if !a.Pending() && (!a.MayHaveRun() || a.Closed) {
			continue
		}
		sv := s.Services[a.Service]
		if a.Request != sv.ID { // its values cannot change while it is not at hand
			if r := s.Request(a.Request); a.Status == state.Proposed || a.Pending() && (s.Handoff != "" || r == nil || r.Status != state.RequestOpen) {
				s.SetStatus(a, state.Void)
			}
			continue
		}
		intent := sv.Schema.Intent(a.Intent)
		same := intent != nil && a.SameCall(new(sv.Call(intent)))
		if a.Pending() {
			if !same || !sv.Ready(intent) || sv.Task != a.Intent || s.Handoff != "" || sv.Idle && a.Status == state.Proposed ||
				a.Permission != intent.Permission || !intent.Transactional {
				s.SetStatus(a, state.Void)
			}
			continue
		}
		disputed := false
		for slot := range a.Values {
			same = same && sv.Issues[slot].Kind != state.ConflictStale
			disputed = disputed || sv.Issues[slot].Kind == state.ConflictContradicted
		}
		if undo := a.Cancelled || !same && !disputed && intent != nil && !s.Settings.NoRepair; undo != a.Rollback {
			a.Rollback, a.Warned = undo, false
			s.Acted = append(s.Acted, a.Action)
			kind := state.ChangeSettle
			if undo {
				kind = state.ChangeRollback
			}
			s.Change(sv, state.Change{Kind: kind, Action: a.ID})
		}
	}
}
