package understand

import (
	"maps"
	"slices"

	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker/internal/state"
)

// patches correct the model's reading of a turn by what the tracker knows for certain:
// the schema's names and types, and what its own move asked. They apply in order.
var patches = []struct {
	when  scope
	apply func(reply)
}{
	{always, func(r reply) { refileOffers(r.sv.Schema, r.sv.Intent, r.Reading) }},
	{always, func(r reply) { doubtHandoff(r.Reading, r.text) }},
	{always, func(r reply) { negateFlags(r.sv.Schema, r.Reading, r.text) }},
	{always, func(r reply) { referToEnds(r.sv.Schema, r.Reading, r.text, r.recent) }},
	{answering, func(r reply) { r.closed = r.closedAnswer() }},
	{answering, func(r reply) { r.left = r.leaves() }},
	{leading, reply.namedIntent},
	{leading, reply.dropLabels},
	{leading, reply.refile},
	{leading, reply.ground},
	{leading, reply.recognise},
	{leading, reply.impliedIntent},
	{leading, reply.namedFlags},
	{answering, reply.verdict},
	{answering, reply.removals},
	{answering, reply.expectValue},
	{answering, reply.reclaim},
	{leading, reply.venture},
	{leading, reply.followCues},
}

// scope says which turns a patch applies to. Each includes those after it.
type scope int

const (
	always    scope = iota
	leading         // the tracker leads the conversation
	answering       // the turn answers the tracker's own move about this service
)

// ending lets a patch say that the reading needs no more.
type ending struct {
	closed bool // the turn only answers the move, so it concerns no other service
	left   bool
}

// patch applies the patches to each reading.
func patch(st *state.State, schemaOf map[string]*schemas.Service, p state.Prompt, with state.Settings, in *state.Input, readings []reading.Reading) {
	asked, answered := p.Last().Move, -1
	for i := range readings {
		r := reply{Reading: &readings[i], ending: &ending{}, in: in, text: in.Text, prompt: p, recent: st.Recent}
		if r.sv = st.Services[r.Service]; r.sv == nil {
			r.sv = state.NewService(nil)
		}
		r.sv = new(*r.sv)
		r.sv.Schema = schemaOf[r.Service]
		r.Slots, r.UserActs = slices.Clone(r.Slots), maps.Clone(r.UserActs)
		if r.UserActs == nil {
			r.UserActs = map[string]float64{}
		}
		reach := always
		if asked != nil && asked.Service == r.Service {
			reach, r.asked = answering, asked
		} else if answered < 0 && (asked != nil || with.MovesSaid && len(p.Parts) == 0) {
			reach = leading
		}
		for _, one := range patches {
			if one.when <= reach && !r.closed && !r.left {
				one.apply(r)
			}
		}
		if r.closed {
			answered = i
		}
	}
	switch {
	case answered >= 0:
		for i := range readings {
			readings[i].Relevance, readings[i].Parts, readings[i].IntentRivals = 0, nil, nil
		}
		readings[answered].Relevance = 1
	case asked != nil:
		keepToAsked(asked.Service, readings)
	}
}

// keepToAsked stops an answer from also changing another service that has slots of the same kind.
func keepToAsked(service string, readings []reading.Reading) {
	i := slices.IndexFunc(readings, func(r reading.Reading) bool { return r.Service == service })
	if i < 0 || readings[i].Relevance < routeThreshold {
		return
	}
	answer := reply{Reading: &readings[i]}
	for j, r := range readings {
		shared, own := false, false
		for _, slot := range r.Slots {
			for _, m := range slot.Values {
				shared, own = shared || answer.claimed("", m), own || !answer.claimed("", m)
			}
		}
		if j != i && r.Intent == "" && shared && !own {
			readings[j].Relevance = 0
		}
	}
}
