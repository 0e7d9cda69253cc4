package tracker

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"maps"
	"slices"

	"github.com/turnstate/turnstate/schemas"
)

// action is an Action with what the workflow must remember about it.
type action struct {
	Action
	values    map[string]goal // what it rests on
	closed    bool            // a new request has begun, so later changes do not concern it
	cancelled bool            // the user wants it undone
	warned    bool            // its rollback has been announced
	answered  bool            // the user has replied to its failure
	presumed  bool            // its outcome comes from a system turn, and a Result may still correct it
}

// call returns the call that the state would make now.
func (sv *service) call(intent *schemas.Intent) action {
	a := action{values: map[string]goal{}, Action: Action{
		Service: sv.name(), Intent: intent.Name, Transactional: intent.Transactional, Permission: intent.Permission,
		Parameters: map[string]string{}, Evidence: map[string]Evidence{}, Constraints: map[string][]Constraint{},
	}}
	for _, slot := range sv.parameters(intent) {
		if g, ok := sv.goals[slot]; ok && g.text != schemas.DontCare {
			a.values[slot], a.Parameters[slot], a.Evidence[slot] = g, g.parameter(), g.evidence
			if g.list != nil && a.Lists == nil {
				a.Lists = map[string][]string{}
			}
			if g.list != nil {
				a.Lists[slot] = g.canonicals
			}
		} else if c := sv.constraints[slot]; c != nil {
			a.Constraints[slot] = c
		}
	}
	return a
}

func (a *action) sameCall(b *action) bool {
	sameConstraint := func(c, d Constraint) bool { return c.Op == d.Op && slices.Equal(c.Values, d.Values) }
	return a.Service == b.Service && a.Intent == b.Intent && maps.EqualFunc(a.values, b.values, goal.same) &&
		maps.EqualFunc(a.Constraints, b.Constraints, func(c, d []Constraint) bool { return slices.EqualFunc(c, d, sameConstraint) })
}

// mayHaveRun reports whether the action is a transaction that may be in effect.
func (a *action) mayHaveRun() bool {
	return a.Transactional && (a.Status == Released || a.Status == Succeeded)
}

func (a *action) pending() bool { return a.Status == Proposed || a.Status == Confirmed }

// missing lists the required slots that have no usable value. A search can do
// with no preference or a constraint; a transaction cannot.
func (sv *service) missing(intent *schemas.Intent) []string {
	return slices.DeleteFunc(slices.Clone(intent.Required), func(slot string) bool {
		g, filled := sv.goals[slot]
		if intent.Transactional {
			return filled && g.text != schemas.DontCare
		}
		return filled || slices.ContainsFunc(sv.constraints[slot], func(c Constraint) bool { return c.Op != Not })
	})
}

// ready reports whether the intent's values are all there and all settled.
func (sv *service) ready(intent *schemas.Intent) bool {
	unsettled := func(slot string) bool { return sv.goals[slot].stale || sv.blocked(intent, slot) }
	return !sv.removed && len(sv.missing(intent)) == 0 && !sv.issues[""].blocks() && !slices.ContainsFunc(sv.parameters(intent), unsettled)
}

// blocked reports whether an issue about the slot stops the intent. A search
// can take "Friday or Saturday" as it is.
func (sv *service) blocked(intent *schemas.Intent, slot string) bool {
	is := sv.issues[slot]
	_, filled := sv.goals[slot]
	return is.blocks() && (intent.Transactional || filled || is.kind != ConflictAmbiguous || sv.constraints[slot] == nil)
}

// find returns the latest action that matches, or nil. The pointer is good
// until the next add.
func (s *step) find(match func(*action) bool) *action {
	for i := len(s.actions) - 1; i >= 0; i-- {
		if match(&s.actions[i]) {
			return &s.actions[i]
		}
	}
	return nil
}

// attempt returns the action that already stands for a call, or nil.
func (s *step) attempt(call *action) *action {
	return s.find(func(a *action) bool {
		inFlight := a.Transactional && a.Status == Released
		return a.sameCall(call) && a.Status != Void && a.Status != RolledBack && (inFlight || !a.closed && !a.cancelled)
	})
}

// ran reports whether the service's current request has been carried out.
func (s *step) ran(sv *service) bool {
	return s.find(func(a *action) bool { return a.Service == sv.name() && a.mayHaveRun() && !a.closed && !a.Rollback }) != nil
}

func (s *step) add(call action, status Status) *action {
	if len(s.actions) >= maxActions {
		i := slices.IndexFunc(s.actions, func(a action) bool { return !a.mayHaveRun() && !a.pending() })
		if i < 0 {
			i = slices.IndexFunc(s.actions, func(a action) bool { return a.Status == Succeeded && !a.Rollback })
		}
		i = max(i, 0)
		if s.actions[i].pending() {
			s.setStatus(&s.actions[i], Void)
		}
		s.actions = slices.Delete(s.actions, i, i+1)
	}
	s.calls++
	call.ID = fmt.Sprintf("call-%d", s.calls)
	s.actions = append(s.actions, call)
	a := &s.actions[len(s.actions)-1]
	if status == Released {
		s.key(a)
	}
	s.setStatus(a, status)
	return a
}

// key gives an action its idempotency key. A repeat of a call that is only
// presumed to have failed keeps that call's key, in case it did not.
func (s *step) key(a *action) {
	if earlier := s.find(func(b *action) bool { return b.Status == Failed && b.presumed && a.Transactional && b.sameCall(a) }); earlier != nil {
		a.Key = earlier.Key
		return
	}
	sum := sha256.Sum256(fmt.Appendf(nil, "%q %q %q %q %q", s.id, a.ID, a.Service, a.Intent, a.Parameters))
	a.Key = hex.EncodeToString(sum[:16])
}

func (s *step) setStatus(a *action, status Status) {
	s.change(s.services[a.Service], Change{Kind: ChangeAction, Action: a.ID, Old: string(a.Status), New: string(status)})
	a.Status = status
	a.Rollback = a.Rollback && a.mayHaveRun()
	s.acted = append(s.acted, a.Action)
}

func (s *step) closeActions(sv *service) {
	for i := range s.actions {
		if a := &s.actions[i]; a.Service == sv.name() && !a.pending() {
			a.closed = true
		}
	}
}

// cancel drops a service's request, and asks for what has run to be undone.
func (s *step) cancel(sv *service) {
	if sv.task == "" {
		return
	}
	for i := range s.actions {
		switch a := &s.actions[i]; {
		case a.Service != sv.name():
		case a.pending():
			s.setStatus(a, Void)
		case a.mayHaveRun() && !a.closed:
			a.cancelled = true
		}
	}
	s.setIntent(sv, NoIntent, 1)
	sv.idle, s.progress = true, true
	s.say("All right, I have dropped that.")
}

// reviewActions voids what has not run and flags what has, wherever the values
// underneath have changed.
func (s *step) reviewActions() {
	for i := range s.actions {
		a := &s.actions[i]
		if !a.pending() && (!a.mayHaveRun() || a.closed) {
			continue
		}
		sv := s.services[a.Service]
		intent := sv.schema.Intent(a.Intent)
		same := intent != nil && a.sameCall(new(sv.call(intent)))
		if a.pending() {
			if !same || !sv.ready(intent) || sv.task != a.Intent || s.handoff != "" || sv.idle && a.Status == Proposed ||
				a.Permission != intent.Permission || !intent.Transactional {
				s.setStatus(a, Void)
			}
			continue
		}
		disputed := false
		for slot := range a.values {
			same = same && sv.issues[slot].kind != ConflictStale
			disputed = disputed || sv.issues[slot].kind == ConflictContradicted
		}
		if undo := a.cancelled || !same && !disputed && intent != nil && !s.settings.NoRepair; undo != a.Rollback {
			a.Rollback, a.warned = undo, false
			s.acted = append(s.acted, a.Action)
			kind := ChangeSettle
			if undo {
				kind = ChangeRollback
			}
			s.change(sv, Change{Kind: kind, Action: a.ID})
		}
	}
}
