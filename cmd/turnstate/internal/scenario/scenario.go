// Package scenario tests a tracker on whole conversations.
//
// [Load] reads scenario files, whose format docs/scenarios.md describes. [Run]
// plays each scenario, from its script or with a simulated user and mock tools,
// and judges how the conversation ends. The [Report] has every trial and the
// measures over them.
package scenario

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker"
)

// Scenario is one conversation to test. It is read-only once loaded.
type Scenario struct {
	Name string
	File string
	Line int
	Tags []string

	setting
	turns    []scriptedTurn // either these,
	tasks    []*task        // or these and expect,
	messages [][]string     // or these, each with its wordings, and expect
	expect   ending
}

// Scripted reports whether the turns are fixed, so that one trial is enough.
func (s *Scenario) Scripted() bool { return s.turns != nil }

// setting is what a file gives its scenarios, and each may override.
type setting struct {
	services     []schemas.Service
	now          time.Time
	dateOrder    tracker.DateOrder
	fewQuestions bool
	movesSaid    bool
	maxTurns     int
	tools        map[ref]*tool
	wordings     map[phrase][]string
	spoken       map[string][]string
	replies      map[string][]string
}

// ref names a slot or an intent.
type ref struct{ service, name string }

func (r ref) String() string { return r.service + "." + r.name }

// phrase is what wordings are filed under: an intent, a slot, or one value of a slot.
type phrase struct {
	ref
	intent bool
	value  string
}

// wishes are values by slot, each as a tool takes it. "a|b" accepts either.
type wishes map[ref]string

func (w wishes) slots() []ref {
	return slices.SortedFunc(maps.Keys(w), func(a, b ref) int {
		return cmp.Or(cmp.Compare(a.service, b.service), cmp.Compare(a.name, b.name))
	})
}

// task is an intent that the user wants carried out, and the shards that belong to it.
type task struct {
	intent  ref
	opening *shard
	shards  []*shard
}

// shard is one piece of the user's goal, or one thing that happens to the conversation.
type shard struct {
	when  trigger
	gives wishes
	say   []string
	vague bool // the words leave the values open
	does  deed
	task  *task // the topic that it turns to
	host  *tracker.Input
	pause time.Duration
}

func (s *shard) silent() bool { return s.host != nil || s.pause > 0 }

// trigger says when a shard comes up.
type trigger string

const (
	inTurn       trigger = ""
	whenAsked    trigger = "asked"
	onQuestion   trigger = "question"
	onOffer      trigger = "offer"
	onConfirm    trigger = "confirm"
	onProblem    trigger = "problem"
	onPermission trigger = "permission"
	onDone       trigger = "done"
	onHandoff    trigger = "handoff"
)

// deed is a wish that is not a value.
type deed string

const (
	cancels     deed = "cancel"
	wantsPerson deed = "person"
)

// ending is how a simulated conversation must end.
type ending struct {
	calls   []call // exactly the transactions that stand
	lookups []call // searches that must have been made
	state   wishes
	told    []string
	handoff bool
}

// call is a transaction and its values.
type call struct {
	intent ref
	values wishes
	items  []wishes // if there are several
}

// scriptedTurn is an input and what must hold after it.
type scriptedTurn struct {
	line     int
	input    tracker.Input
	intents  []ref
	requests []ref // the intents of the open requests, unless nil
	state    wishes
	exact    bool
	move     tracker.MoveKind
	slot     ref
	stage    tracker.Stage
}

func (s *setting) service(name string) *schemas.Service {
	for i := range s.services {
		if s.services[i].Name == name {
			return &s.services[i]
		}
	}
	return &schemas.Service{}
}

func (s *setting) intent(r ref) *schemas.Intent { return s.service(r.service).Intent(r.name) }

// slot returns the zero Slot for an unknown name.
func (s *setting) slot(r ref) *schemas.Slot {
	return cmp.Or(s.service(r.service).Slot(r.name), &schemas.Slot{})
}

// allShards lists every shard in the order written.
func allShards(tasks ...*task) []*shard {
	var all []*shard
	for _, t := range tasks {
		all = append(all, t.opening)
		for _, s := range t.shards {
			if s.task != nil {
				all = append(all, allShards(s.task)...)
			} else {
				all = append(all, s)
			}
		}
	}
	return all
}
