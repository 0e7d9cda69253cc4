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
	Values     map[string]Goal   `json:"values,omitzero"`      // what it rests on
	ItemValues []map[string]Goal `json:"item_values,omitzero"` // what each of its Items rests on
	Claimed    bool              `json:"claimed,omitzero"`     // a proposal has been told to run it
	Closed     bool              `json:"closed,omitzero"`      // in version 1, a new request has begun
	Cancelled  bool              `json:"cancelled,omitzero"`   // the user wants it undone
	Warned     bool              `json:"warned,omitzero"`      // its rollback has been announced
	Answered   bool              `json:"answered,omitzero"`    // the user has replied to its failure
	Presumed   bool              `json:"presumed,omitzero"`    // its outcome comes from a system turn, and a Result may still correct it
}

// Call returns the call that the request at hand would make now.
func (sv *Service) Call(intent *schemas.Intent) Call {
	a := Call{Action: Action{
		Request: sv.ID, Service: sv.Name(), Intent: intent.Name, Transactional: intent.Transactional, Permission: intent.Permission,
		Evidence: map[string]Evidence{}, Constraints: map[string][]Constraint{},
	}}
	shared := slices.DeleteFunc(sv.Sent(intent), func(slot string) bool { return slices.Contains(sv.ItemSlots, slot) })
	var whole ActionItem
	whole, a.Values = sv.given(shared)
	a.Parameters, a.Lists = whole.Parameters, whole.Lists
	for _, slot := range shared {
		if g, ok := a.Values[slot]; ok {
			a.Evidence[slot] = g.Evidence
		} else if c := sv.Constraints[slot]; c != nil {
			a.Constraints[slot] = c
		}
	}
	if sv.Items != nil {
		sv.FirstItem(func() bool {
			item, values := sv.given(slices.DeleteFunc(sv.Sent(intent), func(slot string) bool { return !slices.Contains(sv.ItemSlots, slot) }))
			a.Items, a.ItemValues = append(a.Items, item), append(a.ItemValues, values)
			return false
		})
	}
	return a
}

// given returns those of the slots that have a value, as a call takes them and as they are held.
func (sv *Service) given(slots []string) (ActionItem, map[string]Goal) {
	item, values := ActionItem{Parameters: map[string]string{}}, map[string]Goal{}
	for _, slot := range slots {
		g, ok := sv.Goals[slot]
		if !ok || g.Text == schemas.DontCare {
			continue
		}
		values[slot], item.Parameters[slot] = g, g.parameter()
		if g.List != nil && item.Lists == nil {
			item.Lists = map[string][]string{}
		}
		if g.List != nil {
			item.Lists[slot] = g.Canonicals
		}
	}
	return item, values
}

func (sv *Service) needs(intent *schemas.Intent) (required, unused []string) {
	return intent.Needs(func(slot string) string { return sv.Goals[slot].parameter() })
}

// Sent is Parameters without those of an option that was not chosen.
func (sv *Service) Sent(intent *schemas.Intent) []string {
	_, unused := sv.needs(intent)
	return slices.DeleteFunc(sv.Parameters(intent), func(slot string) bool { return slices.Contains(unused, slot) })
}

// SameCall reports whether two calls would do the same.
func (a *Call) SameCall(b *Call) bool {
	sameValues := func(v, w map[string]Goal) bool { return maps.EqualFunc(v, w, Goal.Same) }
	sameConstraint := func(c, d Constraint) bool { return c.Op == d.Op && slices.Equal(c.Values, d.Values) }
	return a.Service == b.Service && a.Intent == b.Intent && sameValues(a.Values, b.Values) && slices.EqualFunc(a.ItemValues, b.ItemValues, sameValues) &&
		maps.EqualFunc(a.Constraints, b.Constraints, func(c, d []Constraint) bool { return slices.EqualFunc(c, d, sameConstraint) })
}

// MayHaveRun reports whether the action is a transaction that may be in effect.
func (a *Call) MayHaveRun() bool {
	return a.Transactional && (a.Status == Released || a.Status == Succeeded)
}

// Pending reports whether the action waits to be released.
func (a *Call) Pending() bool { return a.Status == Proposed || a.Status == Confirmed }

// Missing lists the required slots that have no usable value. A search can do
// with no preference or a constraint; a transaction or a strict intent cannot.
func (sv *Service) Missing(intent *schemas.Intent) []string {
	required, _ := sv.needs(intent)
	return slices.DeleteFunc(required, func(slot string) bool {
		g, filled := sv.Goals[slot]
		if intent.Transactional || intent.Strict {
			return filled && g.Text != schemas.DontCare
		}
		return filled || slices.ContainsFunc(sv.Constraints[slot], func(c Constraint) bool { return c.Op != Not })
	})
}

// Ready reports whether the intent's values are all there and all settled, in every item.
func (sv *Service) Ready(intent *schemas.Intent) bool {
	return !sv.Removed && !sv.Issues[""].Blocks() && sv.FirstItem(func() bool { return sv.Unsettled(intent) }) < 0
}

// Unsettled reports whether a value is missing or in doubt, with the item at hand.
func (sv *Service) Unsettled(intent *schemas.Intent) bool {
	return len(sv.Missing(intent)) > 0 ||
		slices.ContainsFunc(sv.Sent(intent), func(slot string) bool { return sv.Goals[slot].Stale || sv.Blocked(intent, slot) })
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
		return a.SameCall(call) && a.Status != Void && a.Status != RolledBack && (inFlight || a.Request == call.Request && !a.Closed && !a.Cancelled)
	})
}

// Add numbers a call and adds it to the actions.
func (s *Step) Add(call Call, status Status) *Call {
	if len(s.Actions) >= maxActions {
		i := slices.IndexFunc(s.Actions, func(a Call) bool { return !a.MayHaveRun() && !a.Pending() })
		if i < 0 {
			i = slices.IndexFunc(s.Actions, func(a Call) bool { return a.Status == Succeeded && !a.Rollback })
		}
		if i >= 0 { // never one that waits for a yes, a result or its rollback
			s.Actions = slices.Delete(s.Actions, i, i+1)
		}
	}
	s.Calls++
	call.ID = fmt.Sprintf("call-%d", s.Calls)
	if call.Arguments == nil {
		call.Arguments = s.Services[call.Service].Arguments(&call.Action, s.Now.Location())
	}
	s.Actions = append(s.Actions, call)
	a := &s.Actions[len(s.Actions)-1]
	if status == Released {
		s.Key(a)
	}
	s.SetStatus(a, status)
	return a
}

// SetStatus moves an action on.
func (s *Step) SetStatus(a *Call, status Status) {
	s.Change(s.Services[a.Service], Change{Kind: ChangeAction, Request: a.Request, Action: a.ID, Old: string(a.Status), New: string(status)})
	a.Status = status
	a.Rollback = a.Rollback && a.MayHaveRun()
	s.Acted = append(s.Acted, a.Action)
	if status == Void && !s.Ev.Version1 { // the history has the rest
		*a = Call{Action: Action{ID: a.ID, Service: a.Service, Status: Void}}
	}
}
