package wording

import (
	"github.com/turnstate/turnstate/tracker/internal/mask"
	"github.com/turnstate/turnstate/tracker/internal/state"
)

// Proposed confirms the call of a proposal, which is the request at hand. The words depend on that call
// alone, so that they are known again when they come back as a system turn.
func Proposed(s *state.Step, sv *state.Service) string {
	alone := &state.Service{Schema: sv.Schema, Request: sv.Request}
	bare := &state.Step{State: &state.State{Services: map[string]*state.Service{sv.Name(): alone}}, Parser: s.Parser, Ev: s.Ev}
	_, secrets := bare.Secrets()
	return mask.Text(Confirmation(bare, alone, sv.Working(), new(sv.Call(sv.Working()))), secrets)
}

// Unsendable is said of a call whose values cannot take the shape that its tool asks for.
const Unsendable = "I cannot send those details as they are, so I have not done it. What would you like to change?"
