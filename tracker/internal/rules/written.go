package rules

import (
	"encoding/json"
	"reflect"
	"slices"

	"github.com/turnstate/turnstate/tracker/internal/policy"
	"github.com/turnstate/turnstate/tracker/internal/state"
)

// hearChat takes the calls and results of a chat message. A call counts only once its result
// comes, since the host may yet propose it, or decline to run it.
func (s *step) hearChat() error {
	chat := s.Ev.Input.Chat
	if chat == nil {
		return nil
	}
	for _, r := range s.Ev.Reports {
		if r.Call != nil {
			a := s.standingFor(r.Call)
			if a == nil && (r.Status == state.Failed || r.Call.Fault != "") {
				continue
			} else if a == nil {
				a = s.takeOver(r.Call)
			}
			r.Action = a.ID
		}
		if err := s.report(&r.Result); err != nil {
			return err
		}
	}
	s.ToolCalls = slices.DeleteFunc(s.ToolCalls, func(c state.ToolCall) bool {
		return slices.ContainsFunc(chat.Results, func(r state.ToolResult) bool { return r.ID == c.ID }) ||
			slices.ContainsFunc(chat.Calls, func(again state.ToolCall) bool { return again.ID == c.ID })
	})
	for _, call := range chat.Calls {
		s.ToolCalls = state.PushBounded(s.ToolCalls, call, state.MaxToolCalls)
	}
	return nil
}

// standingFor returns the released action that a written call carries out, or nil.
func (s *step) standingFor(w *state.Written) *state.Call {
	sv := s.Services[w.Service]
	call := sv.CallOf(w.Request)
	return s.Find(func(a *state.Call) bool {
		return (a.Status == state.Released || a.Presumed) && a.Service == w.Service && a.Intent == call.Intent &&
			(sameJSON(a.Arguments, w.Arguments) || w.Fault == "" && sv.SameEffect(a, &call))
	})
}

func sameJSON(a, b []byte) bool {
	var x, y any
	return json.Unmarshal(a, &x) == nil && json.Unmarshal(b, &y) == nil && reflect.DeepEqual(x, y)
}

// release carries out the decision to run a proposal.
func (s *step) release(w *state.Written) error {
	a := s.Find(func(a *state.Call) bool { return a.ID == w.Action })
	if a == nil {
		a = s.takeOver(w)
	}
	a.Claimed, a.Arguments, a.Confirmation = true, w.Arguments, w.Confirmation
	s.Acted = append(s.Acted, a.Action)
	return policy.Release(s.Step, a)
}

// takeOver records a written call as released, for the open request that it answers or for a new one.
func (s *step) takeOver(w *state.Written) *state.Call {
	sv := s.Services[w.Service]
	intent := sv.Schema.Intent(w.Request.Task)
	var next state.Request
	state.Copy(&next, w.Request)
	i := slices.IndexFunc(sv.All(), func(r *state.Request) bool {
		differs := func(slot string) bool {
			g, held := r.Goals[slot]
			return held && !g.Same(next.Goals[slot])
		}
		return r.Task == intent.Name && r.Status == state.RequestOpen && !s.made(r) && !slices.ContainsFunc(intent.Required, differs)
	})
	switch {
	case i >= 0:
		s.TakeUp(sv, sv.All()[i].ID)
	case sv.ID == "":
		sv.ID, sv.Asked = s.newID(), s.Events
	default:
		if sv.Status = s.status(sv, &sv.Request); sv.Status == state.RequestOpen && s.made(&sv.Request) && !sv.Working().Transactional {
			sv.Status = state.RequestDone
		} else if sv.Status == state.RequestOpen && sv.Task == "" {
			sv.Status = state.RequestDropped
		}
		id := s.newID()
		sv.Leave(state.Request{ID: id, Line: id, Asked: s.Events, Values: state.NewValues()})
		sv.ForgetPrompts()
	}
	for i := range s.Actions {
		if a := &s.Actions[i]; a.Request == sv.ID && a.Pending() {
			s.SetStatus(a, state.Void)
		}
	}
	s.turnTo(sv.Name())
	s.setIntent(sv, intent.Name, 1)
	sv.Status, sv.Idle, sv.Queued = state.RequestOpen, false, false
	sv.Items, sv.ItemSlots, sv.ItemAt = next.Items, next.ItemSlots, 0
	for _, slot := range sv.Parameters(intent) {
		g, given := next.Goals[slot]
		switch old, had := sv.Goals[slot]; {
		case !given:
			s.withdraw(sv, slot, state.SourceHost)
			continue
		case had && old.Same(g):
			g.Option = old.Option
		case had:
			s.Change(sv, state.Change{Kind: state.ChangeReplace, Slot: slot, Old: old.Text, New: g.Text, Source: g.Source})
		default:
			s.Change(sv, state.Change{Kind: state.ChangeSet, Slot: slot, New: g.Text, Source: g.Source})
		}
		g.Event = s.Events
		sv.Forget(slot)
		sv.Goals[slot] = g
	}
	call := sv.Call(intent)
	call.Arguments = w.Arguments
	return s.Add(call, state.Released)
}
