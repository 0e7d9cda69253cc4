package tracker

import (
	"maps"
	"math"
	"slices"
	"time"

	"github.com/turnstate/turnstate/schemas"
)

// Bounds on the working state. What falls out of it stays in the history.
const (
	maxReplaced    = 8  // earlier values of a slot, and so the depth of undo
	maxConstraints = 16 // of a slot
	maxActions     = 32 // that can still take a result
	maxItems       = 50 // of a result
)

// state is all that the next update depends on. Its size is bounded by the
// schemas, not by the length of the conversation. A state is never modified
// once update has returned it: update works on a clone, and slices and maps
// that clone does not copy are replaced and never written to.
type state struct {
	id       string
	settings settings
	events   int
	turns    int
	calls    int // actions so far
	now      time.Time

	services map[string]*service
	recent   []string // the keys of services, latest discussed first
	focus    string   // where the conversation was left

	prompt prompt // the system's turns since the user's last
	move   move   // the latest move

	actions     []action
	consent     map[string]bool
	permissions map[string]bool
	stage       Stage
	handoff     string // why a person has the conversation, or empty
	failures    int    // repairs that have failed in a row
}

type service struct {
	schema  *schemas.Service
	digest  string
	removed bool // the tracker no longer has it; its values stay

	intent    string // empty if there never was one
	intentP   float64
	task      string // the last intent other than NoIntent
	taskEvent int    // when it started
	idle      bool   // nothing is to be done about the task until the user takes it up
	requested []string

	goals       map[string]goal
	replaced    map[string][]goal // oldest first; a zero goal means that the slot was empty
	constraints map[string][]Constraint
	mentions    map[string]mention // the system's latest word on each slot
	offers      map[string]mention // its latest offer for each slot
	facts       map[string]fact
	issues      map[string]issue    // by slot
	valid       map[string][]string // the host's valid values, by slot
	results     results
	failures    int // calls that have failed in a row
}

// option is a value that someone mentioned.
type option struct {
	text     string
	p        float64
	source   Source
	evidence Evidence
}

// goal is a committed value.
type goal struct {
	option
	grounds
	canonical  string
	list       []string
	canonicals []string // of the list
	from       SlotRef
	stale      bool
	selected   bool // the user took it from an offer
	event      int  // when it was last set or affirmed
}

// grounds is what a value rests on besides its words.
type grounds struct {
	rests   []support
	expires time.Time
}

// support is another slot's value, as it was when something came to rest on it.
type support struct {
	SlotRef
	value goal // without grounds of its own
	// loose survives the user's accepting the system's wording of that value.
	loose bool
}

// mention is what the system said about a slot.
type mention struct {
	grounds
	act     string
	options []option
	event   int
}

func newState(id string) *state {
	return &state{id: id, stage: StageIdentification, services: map[string]*service{}}
}

func newService(schema *schemas.Service) *service {
	return &service{
		schema: schema, goals: map[string]goal{}, replaced: map[string][]goal{}, constraints: map[string][]Constraint{},
		mentions: map[string]mention{}, offers: map[string]mention{}, facts: map[string]fact{}, issues: map[string]issue{},
	}
}

func (st *state) clone() *state {
	c := *st
	c.recent, c.actions = slices.Clone(st.recent), slices.Clone(st.actions)
	c.services = make(map[string]*service, len(st.services))
	for name, sv := range st.services {
		v := *sv
		v.goals, v.replaced, v.constraints = maps.Clone(v.goals), maps.Clone(v.replaced), maps.Clone(v.constraints)
		v.mentions, v.offers = maps.Clone(v.mentions), maps.Clone(v.offers)
		v.facts, v.issues = maps.Clone(v.facts), maps.Clone(v.issues)
		c.services[name] = &v
	}
	return &c
}

func (sv *service) name() string { return sv.schema.Name }

// working returns the intent being worked on, or nil.
func (sv *service) working() *schemas.Intent { return sv.schema.Intent(sv.task) }

func (sv *service) sensitive(slot string) bool {
	s := sv.schema.Slot(slot)
	return s != nil && s.Sensitive
}

// takes reports whether any intent takes the slot.
func (sv *service) takes(slot string) bool {
	return slices.ContainsFunc(sv.schema.Intents, func(i schemas.Intent) bool { return i.Takes(slot) })
}

// requires reports whether any intent requires the slot.
func (sv *service) requires(slot string) bool {
	return slices.ContainsFunc(sv.schema.Intents, func(i schemas.Intent) bool { return slices.Contains(i.Required, slot) })
}

// parameters lists the slots that the intent takes: the required in their
// order, then the optional in the schema's.
func (sv *service) parameters(intent *schemas.Intent) []string {
	names := slices.Clone(intent.Required)
	for _, slot := range sv.schema.Slots {
		if _, optional := intent.Optional[slot.Name]; optional && !slices.Contains(intent.Required, slot.Name) {
			names = append(names, slot.Name)
		}
	}
	return names
}

func (g goal) value() Value {
	return Value{
		Value: g.text, Canonical: g.canonical, List: slices.Clone(g.list), Confidence: round(g.p),
		Source: g.source, Evidence: g.evidence, From: g.from, Stale: g.stale, CanonicalList: slices.Clone(g.canonicals),
	}
}

// goals returns layer three in its public form.
func (st *state) goals() State {
	goals := make(State, len(st.services))
	for name, sv := range st.services {
		g := Goal{
			Intent: sv.intent, IntentConfidence: round(sv.intentP), Requested: append([]string{}, sv.requested...),
			Slots: make(map[string]Value, len(sv.goals)), Constraints: cloneConstraints(sv.constraints),
		}
		if g.Intent == "" {
			g.Intent = NoIntent
		}
		for slot, held := range sv.goals {
			v := held.value()
			v.Conflict, v.Sensitive = sv.issues[slot].kind, sv.sensitive(slot)
			for _, old := range sv.replaced[slot] {
				if old.text != "" {
					v.Replaced = append(v.Replaced, old.value())
				}
			}
			g.Slots[slot] = v
		}
		goals[name] = g
	}
	return goals
}

// view describes the state just after an event.
func (st *state) view(ev *event, out *outcome) *Update {
	u := &Update{
		Dialogue: st.id, Turn: st.turns - 1, Concerns: slices.Clone(ev.Concerns), State: st.goals(),
		Changes: append([]Change{}, out.changes...), Stage: st.stage, Next: out.next.clone(),
	}
	switch ev.Input.Speaker {
	case User:
	case System:
		u.Event = string(System)
	default:
		u.Event = ev.Input.kinds()[0]
	}
	return u
}

func round(p float64) float64 { return math.Round(min(max(p, 0), 1)*1e4) / 1e4 }

func sortedKeys[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }

// pushBounded returns a new slice: the last n of list followed by item.
func pushBounded[T any](list []T, item T, n int) []T {
	return append(slices.Clone(list[max(0, len(list)+1-n):]), item)
}
