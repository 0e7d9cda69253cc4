package scenario

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"github.com/turnstate/turnstate/tracker"
)

// playScript stops at the first turn that differs, since later differences follow from it.
func playScript(ctx context.Context, st *stage) error {
	for _, t := range st.turns {
		u, err := st.apply(ctx, t.input, lineOf(t.input))
		switch {
		case refused(err):
			st.differ("line %d: %v", t.line, err)
		case err != nil:
			return err
		default:
			st.check(t, u)
		}
		if !st.Passed() {
			break
		}
	}
	return nil
}

func (st *stage) check(t scriptedTurn, u *tracker.Update) {
	for _, want := range t.intents {
		if got := cmp.Or(u.State[want.service].Intent, tracker.NoIntent); got != want.name {
			st.differ("line %d: intent of %s: want %s, got %s", t.line, want.service, want.name, got)
		}
	}
	open := []ref{}
	for _, r := range u.Requests {
		if r.Status == tracker.RequestOpen {
			open = append(open, ref{r.Service, r.Intent})
		}
	}
	if t.requests != nil && !slices.Equal(t.requests, open) {
		st.differ("line %d: open requests: want %s, got %s", t.line, t.requests, open)
	}
	want := maps.Clone(t.state)
	for service, goal := range u.State {
		for name := range goal.Slots {
			if slot := (ref{service, name}); t.exact {
				want[slot] = t.state[slot]
			}
		}
	}
	for _, difference := range st.compareState(u.State, want) {
		st.differ("line %d: %s", t.line, difference)
	}
	if t.move != "" && u.Next.Kind != t.move {
		st.differ("line %d: move: want %s, got %s", t.line, t.move, u.Next.Kind)
	}
	if got := (ref{u.Next.Service, u.Next.Slot}); !slices.Contains([]ref{{}, got}, t.slot) {
		st.differ("line %d: slot of the move: want %s, got %s", t.line, t.slot.name, cmp.Or(got.name, "none"))
	}
	if t.stage != "" && u.Stage != t.stage {
		st.differ("line %d: stage: want %s, got %s", t.line, t.stage, u.Stage)
	}
}
