package rules

import (
	"github.com/turnstate/turnstate/tracker/internal/policy"
	"github.com/turnstate/turnstate/tracker/internal/state"
)

// edit applies a change from the host.
func (s *step) edit(e *state.Edit) error {
	sv := s.Services[e.Service]
	switch e.Op {
	case state.EditIntent:
		switch {
		case e.Value == state.NoIntent:
		case s.Ev.Version1:
			s.startOfVersion1(sv, e.Value, true)
		case sv.ID == "":
			sv.ID, sv.Asked = s.newID(), s.Events
		case sv.Task != "" && (e.Value != sv.Task || s.made(&sv.Request)):
			left := s.status(sv, &sv.Request)
			if left == state.RequestOpen && !s.made(&sv.Request) {
				left = state.RequestDropped
			}
			s.start(&exchange{sv: sv}, left, func(string) bool { return true })
		}
		sv.Idle = sv.Idle && e.Value == state.NoIntent
		s.setIntent(sv, e.Value, 1)
	case state.EditSet:
		if m := s.Interpret(sv, e.Slot, e.Value); m.Invalid != "" {
			return state.Invalid("the value for %s.%s %s", e.Service, e.Slot, m.Invalid)
		}
		o := state.FromHost(e.Value)
		s.candidate(sv, e.Slot, o)
		s.commit(sv, e.Slot, state.Goal{Option: o})
	case state.EditValues:
		s.setValid(sv, e.Slot, e.Values)
		return nil
	case state.EditClear:
		s.withdraw(sv, e.Slot, state.SourceHost)
	case state.EditUndo:
		earlier := sv.Replaced[e.Slot]
		if len(earlier) == 0 {
			return state.Illegal("%s.%s has nothing to undo", e.Service, e.Slot)
		}
		g, now := earlier[len(earlier)-1], sv.Goals[e.Slot]
		s.withdraw(sv, e.Slot, state.SourceHost)
		if g.Text != "" {
			// The value comes back with its own evidence; invalidate decides afresh whether it is stale.
			g.Stale, s.Changes = false, nil
			s.commit(sv, e.Slot, g)
			if len(s.Changes) > 0 && now.Text != "" {
				s.Changes[0].Kind, s.Changes[0].Old = state.ChangeReplace, now.Text
			}
			for i := range s.Changes {
				s.Changes[i].Source = state.SourceHost
			}
		}
		sv.Replaced[e.Slot] = earlier[:len(earlier)-1]
	}
	// The system's earlier word on the slot must not overrule the edit on a later yes.
	delete(sv.Offers, e.Slot)
	return nil
}

// control passes the conversation to a person, or takes it back.
func (s *step) control(c state.Control) error {
	switch {
	case c == state.ControlResume && s.Handoff == "":
		return state.Illegal("cannot resume: the conversation has not been handed off")
	case c == state.ControlResume:
		s.Handoff, s.Failures = "", 0
		for _, sv := range s.Services {
			sv.Failures = 0
		}
		if err := policy.Resume(s.Step); err != nil {
			return err
		}
	case s.Handoff != "":
		return state.Illegal("the conversation has already been handed off")
	default:
		s.Handoff = "the host handed it off"
	}
	s.Prompt.Outdated = true
	return nil
}
