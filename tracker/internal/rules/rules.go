// Package rules says what a reading, a result or an edit does to the requests.
// It never sees the text of a user's turn.
package rules

import (
	"maps"
	"slices"

	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker/internal/policy"
	"github.com/turnstate/turnstate/tracker/internal/state"
)

// step is an update in progress.
type step struct {
	*state.Step
	touched map[state.SlotRef]bool // slots that the user's words or the host acted on
	unknown []state.SlotRef        // slots that the user asked about, and that have no value
	leftOut int                    // requests and items of the turn that there was no room for
}

// Decide works an event into the step's state, and has the policy choose the next
// move. It does no I/O, reads no clock and runs no model.
func Decide(update *state.Step) error {
	s, ev := &step{Step: update, touched: map[state.SlotRef]bool{}}, update.Ev
	if err := s.begin(); err != nil {
		return err
	}
	s.Leading = true
	err := s.hearChat()
	switch in := &ev.Input; {
	case err != nil:
	case ev.Proposed != nil:
		err = s.release(ev.Proposed)
	case in.Speaker == state.User:
		s.userTurn()
	case in.Speaker == state.System:
		s.systemTurn()
	case in.Channel != "":
		s.channelEvent()
	case in.Result != nil:
		if ev.Version1 {
			s.releaseReported(in.Result)
		}
		err = s.report(in.Result)
	case in.Edit != nil:
		err = s.edit(in.Edit)
	case in.Control != "":
		err = s.control(in.Control)
	default:
		s.Consent = merged(s.Consent, in.Consent)
		s.Permissions = merged(s.Permissions, in.Permissions)
		for _, f := range in.Facts {
			s.learn(f)
		}
	}
	// An input in a log was allowed when it was made, whatever the rules say now.
	if err != nil && (!ev.Version1 || ev.Input.Result != nil) {
		return err
	}
	if ev.Input.Silent() {
		s.Next = state.Move{Kind: state.MoveWait, Reason: "it is the user's turn"}
	} else if ev.Proposed == nil {
		s.rereadEnds()
		s.invalidate()
		if ev.Input.Speaker == "" && len(s.Changes) > 0 {
			s.Prompt.Outdated = true
		}
		s.settle()
		if err := policy.Choose(s.Step); err != nil {
			return err
		}
	}
	s.settle()
	for _, sv := range s.Services {
		sv.Trim()
	}
	s.Events++
	return nil
}

// begin checks the event and takes in its settings and schemas.
func (s *step) begin() error {
	ev := s.Ev
	if ev.Seq == 0 {
		s.ID, s.Salt = ev.ID, ev.Salt
	}
	if ev.Settings != nil {
		s.Settings = *ev.Settings
	}
	s.Now = ev.Input.Time
	for _, stored := range ev.Schemas {
		if stored.Service == nil {
			return state.Invalid("a stored schema is empty")
		}
		if err := state.CheckSchema(stored.Service); err != nil {
			return err
		}
		s.adopt(stored)
	}
	for _, name := range ev.Removed {
		if sv := s.Services[name]; sv != nil {
			sv.Removed = true
		}
	}
	for _, name := range ev.Concerns {
		if s.Services[name] == nil {
			return state.Invalid("the log has no schema for service %q", name)
		}
	}
	return ev.Input.CheckNames(func(name string) *schemas.Service {
		if sv := s.Services[name]; sv != nil {
			return sv.Schema
		}
		return nil
	})
}

// adopt adds a service, or moves it to a new version of its schema.
func (s *step) adopt(stored state.StoredSchema) {
	schema := stored.Service
	sv := s.Services[schema.Name]
	if sv == nil {
		sv = state.NewService(schema)
		s.Services[schema.Name] = sv
		s.Recent = append(s.Recent, schema.Name)
	} else {
		s.Prompt.Outdated, s.Move.Unheard = true, true
	}
	sv.Others = slices.DeleteFunc(sv.Others, func(r state.Request) bool { return r.Status != state.RequestOpen })
	s.eachItem(sv, func() {
		for _, slot := range state.SortedKeys(sv.Goals) {
			if schema.Slot(slot) == nil {
				s.clear(sv, slot, state.SourceHost)
			}
		}
	})
	sv.Schema, sv.Digest, sv.Removed = schema, stored.Digest, false
	dropUnknown(sv.Mentions, schema)
	dropUnknown(sv.Offers, schema)
	dropUnknown(sv.Facts, schema)
	s.eachItem(sv, func() {
		dropUnknown(sv.Constraints, schema)
		dropUnknown(sv.Issues, schema)
		if sv.Task != "" && sv.Working() == nil {
			s.setIntent(sv, state.NoIntent, 1)
			sv.Task = ""
		}
		for _, slot := range state.SortedKeys(sv.Goals) {
			s.reread(sv, slot)
		}
	})
}

// eachItem puts every item of every request of a service at hand in turn.
func (s *step) eachItem(sv *state.Service, do func()) {
	for _, r := range sv.All() {
		undo := sv.Swap(r.ID)
		sv.FirstItem(func() bool { do(); return false })
		undo()
	}
}

func dropUnknown[V any](bySlot map[string]V, schema *schemas.Service) {
	maps.DeleteFunc(bySlot, func(slot string, _ V) bool { return schema.Slot(slot) == nil })
}

// turnTo leaves the conversation at a service.
func (s *step) turnTo(name string) {
	if i := slices.Index(s.Recent, name); i >= 0 {
		s.Recent = slices.Insert(slices.Delete(s.Recent, i, i+1), 0, name)
		s.Focus = name
	}
}

func merged(old, added map[string]bool) map[string]bool {
	if len(added) == 0 {
		return old
	}
	all := maps.Clone(added)
	for name, v := range old {
		if _, replaced := all[name]; !replaced {
			all[name] = v
		}
	}
	return all
}
