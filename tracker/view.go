package tracker

import (
	"cmp"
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
		for slot := range sv.Goals {
			g.Slots[slot] = slotView(sv, sv.Values, slot)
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
	u.Requests = requests(st, func(r *state.Request) bool {
		old := before.Request(r.ID)
		return r.Status == state.RequestOpen || old == nil || old.Status != r.Status ||
			slices.ContainsFunc(out.Changes, func(c state.Change) bool { return c.Request == r.ID })
	})
	switch in := ev.Input; {
	case in.Speaker == state.User:
	case in.Silent() && in.Channel == "":
		u.Event = string(System)
	case in.Chat != nil:
		u.Event = "result"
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

func slotView(sv *state.Service, of state.Values, slot string) Value {
	v := value(of.Goals[slot])
	v.Conflict, v.Sensitive = ConflictKind(of.Issues[slot].Kind), sv.Sensitive(slot)
	for _, old := range of.Replaced[slot] {
		if old.Text != "" {
			v.Replaced = append(v.Replaced, value(old))
		}
	}
	return v
}

// requests returns the wanted requests in their public form, oldest first.
func requests(st *state.State, wanted func(*state.Request) bool) []Request {
	views := []Request{}
	for _, sv := range st.Services {
		for _, r := range sv.All() {
			if r.ID != "" && wanted(r) {
				views = append(views, requestView(sv, r))
			}
		}
	}
	slices.SortFunc(views, func(a, b Request) int { return state.CompareIDs(a.ID, b.ID) })
	return views
}

func requestView(sv *state.Service, r *state.Request) Request {
	view := Request{
		ID: r.ID, Service: sv.Name(), Intent: cmp.Or(r.Task, NoIntent), Status: RequestStatus(r.Status),
		Waiting: r.Status == state.RequestOpen && r.ID != sv.ID, Slots: map[string]Value{},
	}
	intent := sv.Schema.Intent(r.Task)
	for slot := range r.Goals {
		if (intent == nil || intent.Takes(slot)) && !slices.Contains(r.ItemSlots, slot) {
			view.Slots[slot] = slotView(sv, r.Values, slot)
		}
	}
	if len(r.Constraints) > 0 {
		view.Constraints = recast[map[string][]Constraint](r.Constraints)
	}
	for i := range r.Items {
		item, held := map[string]Value{}, r.Item(i)
		for slot := range held.Goals {
			item[slot] = slotView(sv, held, slot)
		}
		view.Items = append(view.Items, item)
	}
	return view
}
