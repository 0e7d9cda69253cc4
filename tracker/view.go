package tracker

import (
	"slices"

	"github.com/turnstate/turnstate/tracker/internal/state"
)

func value(g state.Goal) Value {
	return Value{
		Value: g.Text, Canonical: g.Canonical, List: slices.Clone(g.List), Confidence: state.Round(g.P),
		Source: Source(g.Source), Evidence: Evidence(g.Evidence), From: SlotRef(g.From), Stale: g.Stale, CanonicalList: slices.Clone(g.Canonicals),
	}
}

// goals returns layer three in its public form.
func goals(st *state.State) State {
	goals := make(State, len(st.Services))
	for name, sv := range st.Services {
		g := Goal{
			Intent: sv.Intent, IntentConfidence: state.Round(sv.IntentP), Requested: append([]string{}, sv.Requested...),
			Slots: make(map[string]Value, len(sv.Goals)),
		}
		if len(sv.Constraints) > 0 {
			g.Constraints = recast[map[string][]Constraint](sv.Constraints)
		}
		if g.Intent == "" {
			g.Intent = NoIntent
		}
		for slot, held := range sv.Goals {
			v := value(held)
			v.Conflict, v.Sensitive = ConflictKind(sv.Issues[slot].Kind), sv.Sensitive(slot)
			for _, old := range sv.Replaced[slot] {
				if old.Text != "" {
					v.Replaced = append(v.Replaced, value(old))
				}
			}
			g.Slots[slot] = v
		}
		goals[name] = g
	}
	return goals
}

// view describes the state just after an event.
func view(before *state.State, t *transition, ev *state.Event) *Update {
	st, out := t.after, t.Outcome
	u := &Update{
		Dialogue: st.ID, Turn: st.Turns - 1, Concerns: slices.Clone(ev.Concerns), State: goals(st),
		Changes: append([]Change{}, recast[[]Change](out.Changes)...), Stage: Stage(st.Stage), Next: maskedMove(st, moveView(out.Next)),
	}
	switch Speaker(ev.Input.Speaker) {
	case User:
	case System:
		u.Event = string(System)
	default:
		u.Event = ev.Input.Kinds()[0]
	}
	return u
}

func moveView(m state.Move) Move {
	view := recast[Move](m)
	if m.Action != nil {
		view.Action = new(actionView(*m.Action))
	}
	return view
}

func actionView(held state.Action) Action {
	a := recast[Action](held)
	if len(a.Constraints) == 0 {
		a.Constraints = nil
	}
	switch {
	case a.Status == Proposed:
		a.Responsible = "user"
	case a.Status == Confirmed, a.Status == Released, a.Rollback:
		a.Responsible = "host"
	}
	return a
}
