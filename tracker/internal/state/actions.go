package state

import (
	"fmt"
	"maps"
	"slices"

	"github.com/turnstate/turnstate/schemas"
)

// Call is an Action with what the workflow must remember about it.
type Call struct {
	Action
	Values    map[string]Goal `json:"values,omitzero"`    // what it rests on
	Closed    bool            `json:"closed,omitzero"`    // a new request has begun, so later changes do not concern it
	Cancelled bool            `json:"cancelled,omitzero"` // the user wants it undone
	Warned    bool            `json:"warned,omitzero"`    // its rollback has been announced
	Answered  bool            `json:"answered,omitzero"`  // the user has replied to its failure
	Presumed  bool            `json:"presumed,omitzero"`  // its outcome comes from a system turn, and a Result may still correct it
}

// Call returns the call that the state would make now.
func (sv *Service) Call(intent *schemas.Intent) Call {
	a := Call{Values: map[string]Goal{}, Action: Action{
		Service: sv.Name(), Intent: intent.Name, Transactional: intent.Transactional, Permission: intent.Permission,
		Parameters: map[string]string{}, Evidence: map[string]Evidence{}, Constraints: map[string][]Constraint{},
	}}
	for _, slot := range sv.Parameters(intent) {
		if g, ok := sv.Goals[slot]; ok && g.Text != schemas.DontCare {
			a.Values[slot], a.Parameters[slot], a.Evidence[slot] = g, g.parameter(), g.Evidence
			if g.List != nil && a.Lists == nil {
				a.Lists = map[string][]string{}
			}
			if g.List != nil {
				a.Lists[slot] = g.Canonicals
			}
		} else if c := sv.Constraints[slot]; c != nil {
			a.Constraints[slot] = c
		}
	}
	return a
}

func (a *Call) SameCall(b *Call) bool {
	sameConstraint := func(c, d Constraint) bool { return c.Op == d.Op && slices.Equal(c.Values, d.Values) }
	return a.Service == b.Service && a.Intent == b.Intent && maps.EqualFunc(a.Values, b.Values, Goal.Same) &&
		maps.EqualFunc(a.Constraints, b.Constraints, func(c, d []Constraint) bool { return slices.EqualFunc(c, d, sameConstraint) })
}

// MayHaveRun reports whether the action is a transaction that may be in effect.
func (a *Call) MayHaveRun() bool {
	return a.Transactional && (a.Status == Released || a.Status == Succeeded)
}

func (a *Call) Pending() bool { return a.Status == Proposed || a.Status == Confirmed }

// Missing lists the required slots that have no usable value. A search can do
// with no preference or a constraint; a transaction cannot.
func (sv *Service) Missing(intent *schemas.Intent) []string {
	return slices.DeleteFunc(slices.Clone(intent.Required), func(slot string) bool {
		g, filled := sv.Goals[slot]
		if intent.Transactional {
			return filled && g.Text != schemas.DontCare
		}
		return filled || slices.ContainsFunc(sv.Constraints[slot], func(c Constraint) bool { return c.Op != Not })
	})
}

// Ready reports whether the intent's values are all there and all settled.
func (sv *Service) Ready(intent *schemas.Intent) bool {
	unsettled := func(slot string) bool { return sv.Goals[slot].Stale || sv.Blocked(intent, slot) }
	return !sv.Removed && len(sv.Missing(intent)) == 0 && !sv.Issues[""].Blocks() && !slices.ContainsFunc(sv.Parameters(intent), unsettled)
}

// Blocked reports whether an issue about the slot stops the intent. A search
// can take "Friday or Saturday" as it is.
func (sv *Service) Blocked(intent *schemas.Intent, slot string) bool {
	is := sv.Issues[slot]
	_, filled := sv.Goals[slot]
	return is.Blocks() && (intent.Transactional || filled || is.Kind != ConflictAmbiguous || sv.Constraints[slot] == nil)
}

// Find returns the latest action that matches, or nil. The pointer is good
// until the next add.
func (s *Step) Find(match func(*Call) bool) *Call {
	for i := len(s.Actions) - 1; i >= 0; i-- {
		if match(&s.Actions[i]) {
			return &s.Actions[i]
		}
	}
	return nil
}

// Attempt returns the action that already stands for a call, or nil.
func (s *Step) Attempt(call *Call) *Call {
	return s.Find(func(a *Call) bool {
		inFlight := a.Transactional && a.Status == Released
		return a.SameCall(call) && a.Status != Void && a.Status != RolledBack && (inFlight || !a.Closed && !a.Cancelled)
	})
}

func (s *Step) Add(call Call, status Status) *Call {
	if len(s.Actions) >= maxActions {
		i := slices.IndexFunc(s.Actions, func(a Call) bool { return !a.MayHaveRun() && !a.Pending() })
		if i < 0 {
			i = slices.IndexFunc(s.Actions, func(a Call) bool { return a.Status == Succeeded && !a.Rollback })
		}
		i = max(i, 0)
		if s.Actions[i].Pending() {
			s.SetStatus(&s.Actions[i], Void)
		}
		s.Actions = slices.Delete(s.Actions, i, i+1)
	}
	s.Calls++
	call.ID = fmt.Sprintf("call-%d", s.Calls)
	s.Actions = append(s.Actions, call)
	a := &s.Actions[len(s.Actions)-1]
	if status == Released {
		s.Key(a)
	}
	s.SetStatus(a, status)
	return a
}

func (s *Step) SetStatus(a *Call, status Status) {
	s.Change(s.Services[a.Service], Change{Kind: ChangeAction, Action: a.ID, Old: string(a.Status), New: string(status)})
	a.Status = status
	a.Rollback = a.Rollback && a.MayHaveRun()
	s.Acted = append(s.Acted, a.Action)
	if status == Void && !s.Ev.Version1 { // the history has the rest
		*a = Call{Action: Action{ID: a.ID, Service: a.Service, Status: Void}}
	}
}
