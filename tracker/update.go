package tracker

import (
	"maps"
	"slices"

	"github.com/turnstate/turnstate/schemas"
)

// outcome is what one event adds to the history.
type outcome struct {
	turn       *Turn
	channel    *ChannelEvent
	candidates []Candidate
	changes    []Change
	acted      []Action // each as it stood after a change
	next       Move
}

// step is an update in progress.
type step struct {
	*state
	outcome
	ev *event

	touched   map[SlotRef]bool // slots that the user's words or the host acted on
	progress  bool             // the turn moved the conversation on
	setback   bool             // an answer was itself in doubt
	astray    bool             // the answer suggests that the tracker has the wrong intent
	restate   bool             // the user started a repair
	closing   bool             // the user is taking leave
	preface   []string         // sentences to say before the next move
	violation error            // a transition that the workflow table does not have
}

// update returns the state after an event. It is pure: it does no I/O, reads no
// clock, runs no model and does not modify its arguments.
func update(before *state, ev *event) (*state, *outcome, error) {
	s := &step{state: before.clone(), ev: ev, touched: map[SlotRef]bool{}}
	if err := s.begin(); err != nil {
		return nil, nil, err
	}
	var err error
	switch in := &ev.Input; {
	case in.Speaker == User:
		s.userTurn()
	case in.Speaker == System:
		s.systemTurn()
	case in.Channel != "":
		s.channelEvent()
	case in.Result != nil:
		err = s.report(in.Result)
	case in.Edit != nil:
		err = s.edit(in.Edit)
	case in.Control != "":
		err = s.control(in.Control)
	default:
		s.consent = merged(s.consent, in.Consent)
		s.permissions = merged(s.permissions, in.Permissions)
		for _, f := range in.Facts {
			s.learn(f)
		}
	}
	if err != nil {
		return nil, nil, err
	}
	if ev.Input.Speaker == System || ev.Input.Channel != "" {
		s.next = Move{Kind: MoveWait, Reason: "it is the user's turn"}
	} else {
		s.invalidate()
		if ev.Input.Speaker == "" && len(s.changes) > 0 {
			s.prompt.outdated = true
		}
		s.decide()
	}
	if s.violation != nil {
		return nil, nil, s.violation
	}
	s.events++
	return s.state, new(s.outcome), nil
}

// begin checks the event and takes in its settings and schemas.
func (s *step) begin() error {
	ev := s.ev
	if ev.Seq != s.events {
		return invalid("found event %d where %d should be: the log has a gap or a repeat", ev.Seq, s.events)
	}
	if err := ev.Input.checkShape(); err != nil {
		return err
	}
	if ev.Seq == 0 {
		s.id = ev.ID
	}
	if ev.Settings != nil {
		s.settings = *ev.Settings
	}
	s.now = ev.Input.Time
	for _, stored := range ev.Schemas {
		if stored.Service == nil {
			return invalid("a stored schema is empty")
		}
		if err := checkSchema(stored.Service); err != nil {
			return err
		}
		s.adopt(stored)
	}
	for _, name := range ev.Removed {
		if sv := s.services[name]; sv != nil {
			sv.removed = true
		}
	}
	for _, name := range ev.Concerns {
		if s.services[name] == nil {
			return invalid("the log has no schema for service %q", name)
		}
	}
	return ev.Input.checkNames(func(name string) *schemas.Service {
		if sv := s.services[name]; sv != nil {
			return sv.schema
		}
		return nil
	})
}

// adopt adds a service, or moves it to a new version of its schema.
func (s *step) adopt(stored storedSchema) {
	schema := stored.Service
	sv := s.services[schema.Name]
	if sv == nil {
		sv = newService(schema)
		s.services[schema.Name] = sv
		s.recent = append(s.recent, schema.Name)
	} else {
		s.prompt.outdated, s.move.unheard = true, true
	}
	for _, slot := range sortedKeys(sv.goals) {
		if schema.Slot(slot) == nil {
			s.clear(sv, slot, SourceHost)
		}
	}
	sv.schema, sv.digest, sv.removed = schema, stored.Digest, false
	dropUnknown(sv.constraints, schema)
	dropUnknown(sv.mentions, schema)
	dropUnknown(sv.offers, schema)
	dropUnknown(sv.facts, schema)
	dropUnknown(sv.issues, schema)
	if sv.task != "" && sv.working() == nil {
		s.setIntent(sv, NoIntent, 1)
		sv.task = ""
	}
	for _, slot := range sortedKeys(sv.goals) {
		s.reread(sv, slot)
	}
}

func dropUnknown[V any](bySlot map[string]V, schema *schemas.Service) {
	maps.DeleteFunc(bySlot, func(slot string, _ V) bool { return schema.Slot(slot) == nil })
}

// turnTo leaves the conversation at a service.
func (s *step) turnTo(name string) {
	if i := slices.Index(s.recent, name); i >= 0 {
		s.recent = slices.Insert(slices.Delete(s.recent, i, i+1), 0, name)
		s.focus = name
	}
}

func (s *step) change(sv *service, c Change) {
	c.Turn, c.Service, c.Sensitive = s.turns-1, sv.name(), sv.sensitive(c.Slot)
	s.changes = append(s.changes, c)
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
