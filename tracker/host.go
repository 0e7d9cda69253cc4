package tracker

// edit applies a change from the host.
func (s *step) edit(e *Edit) error {
	sv := s.services[e.Service]
	switch e.Op {
	case EditIntent:
		if e.Value != NoIntent {
			s.closeActions(sv)
			sv.idle = false
		}
		s.setIntent(sv, e.Value, 1)
	case EditSet:
		if m := s.interpret(sv, e.Slot, e.Value); m.invalid != "" {
			return invalid("the value for %s.%s %s", e.Service, e.Slot, m.invalid)
		}
		o := option{e.Value, 1, SourceHost, Evidence{Turn: -1}}
		s.candidate(sv, e.Slot, o)
		s.commit(sv, e.Slot, goal{option: o})
	case EditValues:
		s.setValid(sv, e.Slot, e.Values)
		return nil
	case EditClear:
		s.withdraw(sv, e.Slot, SourceHost)
	case EditUndo:
		earlier := sv.replaced[e.Slot]
		if len(earlier) == 0 {
			return illegal("%s.%s has nothing to undo", e.Service, e.Slot)
		}
		g, now := earlier[len(earlier)-1], sv.goals[e.Slot]
		s.withdraw(sv, e.Slot, SourceHost)
		if g.text != "" {
			// The value comes back with its own evidence; invalidate decides afresh whether it is stale.
			g.stale, s.changes = false, nil
			s.commit(sv, e.Slot, g)
			if len(s.changes) > 0 && now.text != "" {
				s.changes[0].Kind, s.changes[0].Old = ChangeReplace, now.text
			}
			for i := range s.changes {
				s.changes[i].Source = SourceHost
			}
		}
		sv.replaced[e.Slot] = earlier[:len(earlier)-1]
	}
	// The system's earlier word on the slot must not overrule the edit on a later yes.
	delete(sv.offers, e.Slot)
	return nil
}

// control passes the conversation to a person, or takes it back.
func (s *step) control(c Control) error {
	switch {
	case c == ControlResume && s.handoff == "":
		return illegal("cannot resume: the conversation has not been handed off")
	case c == ControlResume:
		s.handoff, s.failures = "", 0
		for _, sv := range s.services {
			sv.failures = 0
		}
		s.enter(toResume, MoveWait)
	case s.handoff != "":
		return illegal("the conversation has already been handed off")
	default:
		s.handoff = "the host handed it off"
	}
	s.prompt.outdated = true
	return nil
}
