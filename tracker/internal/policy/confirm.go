package policy

import (
	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker/internal/state"
	"github.com/turnstate/turnstate/tracker/internal/wording"
)

func (s *step) confirmMove(sv *state.Service, intent *schemas.Intent, a *state.Call) move {
	reason := "a transaction needs the user's yes to exactly these values"
	if s.Move.Kind == state.MoveConfirm && !s.Move.Superseded && !s.Settings.MovesSaid && s.Ev.Input.Speaker == state.User {
		reason += "; the last confirmation was not sent back as a system turn, so it does not count as put"
	}
	if why := holdReasons[s.Held]; why != "" {
		reason += "; " + why
	}
	m := actionMove(state.MoveConfirm, toConfirm, a, reason, "")
	m.Call = new(*a)
	m.Text = wording.Confirmation(s.Step, sv, intent, a)
	// After a change, the new values are the answer.
	if s.Move.Call != nil && s.Move.Call.SameCall(a) {
		m.Deferred = s.Move.Deferred || s.Held == state.Hold(state.Delayed) || s.Held == state.Hold(state.Conditional)
		m.Text = wording.Join(wording.Held(s.Step), m.Text)
	}
	for _, slot := range sv.Parameters(intent) {
		if g, ok := a.Values[slot]; ok {
			m.act(reading.Confirm, slot, g.Text)
		}
	}
	if len(a.Values)+len(a.Constraints) == 0 {
		m.act(reading.Confirm, "")
	}
	return m
}
