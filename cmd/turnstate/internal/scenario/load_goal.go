package scenario

import (
	"maps"
	"math"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/turnstate/turnstate/internal/tree"
	"github.com/turnstate/turnstate/tracker"
)

var (
	shardKeys   = []string{"intent", "gives", "say", "when", "vague", "does", "shards", "host", "pause"}
	placeholder = regexp.MustCompile(`\{([^{}]*)\}`)
)

// tasks groups the shards under the intents that they follow.
func (f *file) tasks(n *tree.Node) []*task {
	var tasks []*task
	for _, item := range f.list(n, "shards") {
		switch {
		case !f.keys(item, "a shard", shardKeys...):
		case !item.Get("intent").Empty() && item.Get("when").Empty():
			tasks = append(tasks, f.task(item))
		case len(tasks) == 0:
			f.fail(item.Line, "the first shard needs an intent, and no when")
			return nil
		default:
			f.addShard(tasks[len(tasks)-1], item)
		}
	}
	if len(tasks) == 0 {
		f.fail(n.Line, "shards needs at least one with an intent")
	}
	return tasks
}

func (f *file) task(n *tree.Node) *task {
	t := &task{}
	t.intent, _ = f.resolve(f.text(n.Get("intent"), "intent"), n.Line, "intent", "", intentNames)
	if t.opening = f.shard(n, t); t.opening.does != "" || t.opening.silent() {
		f.fail(n.Line, "a shard with an intent cannot have does, host or pause")
	}
	for _, item := range f.list(n.Get("shards"), "shards") {
		if f.keys(item, "a shard", shardKeys...) {
			f.addShard(t, item)
		}
	}
	return t
}

func (f *file) addShard(t *task, n *tree.Node) {
	if !n.Get("intent").Empty() {
		topic := f.task(n)
		if when := topic.opening.when; when == inTurn || when == whenAsked {
			f.fail(n.Line, "a shard that changes the topic needs a when, such as question")
		}
		t.shards = append(t.shards, &shard{when: topic.opening.when, task: topic})
		return
	}
	s := f.shard(n, t)
	speaks := len(s.gives) > 0 || s.say != nil || s.does != ""
	switch {
	case n.Get("shards") != nil:
		f.fail(n.Line, "only a shard with an intent has shards of its own")
	case s.silent() == speaks && len(f.faults) == 0:
		f.fail(n.Line, "a shard needs either something for the user (intent, gives, say, does) or something for the host (host, pause)")
	case s.when == whenAsked && len(s.gives) == 0:
		f.fail(n.Line, "a shard that waits to be asked for must give a value")
	case s.does != "" && s.when == inTurn:
		f.fail(n.Line, "a shard with does needs a when")
	}
	t.shards = append(t.shards, s)
}

func (f *file) shard(n *tree.Node, t *task) *shard {
	s := &shard{
		when: trigger(f.oneOf(n.Get("when"), "when", string(whenAsked), string(onQuestion), string(onOffer), string(onConfirm),
			string(onProblem), string(onPermission), string(onDone), string(onHandoff))),
		does:  deed(f.oneOf(n.Get("does"), "does", string(cancels), string(wantsPerson))),
		gives: f.wishes(n.Get("gives"), "gives", t.intent.service),
		vague: f.flag(n.Get("vague"), "vague"),
	}
	if v := n.Get("say"); v != nil {
		s.say = f.sentences(v, v.Line, "say")
		for _, m := range placeholder.FindAllStringSubmatch(strings.Join(s.say, "\n"), -1) {
			if _, ok := s.named(m[1]); !ok {
				f.fail(v.Line, "%.60s in a wording is not a slot that the shard gives", m[0])
			}
		}
	}
	if s.vague && (s.say == nil || len(s.gives) == 0) {
		f.fail(n.Line, "a vague shard needs say and gives")
	}
	if v := n.Get("host"); !v.Empty() && f.keys(v, "host", hostKeys...) {
		s.host = new(f.input(v))
	}
	if v := n.Get("pause"); !v.Empty() {
		var err error
		if s.pause, err = time.ParseDuration(f.text(v, "pause")); err != nil || s.pause <= 0 {
			f.fail(v.Line, "pause must be a length of time such as 90s or 20m, not %s", v.Describe())
		}
	}
	return s
}

// named returns the slot that a placeholder stands for. {} is the shard's only slot.
func (s *shard) named(name string) (ref, bool) {
	for _, slot := range s.gives.slots() {
		if name == slot.name || name == slot.String() || name == "" && len(s.gives) == 1 {
			return slot, true
		}
	}
	return ref{}, false
}

func (f *file) ending(n *tree.Node, line int) ending {
	if n.Empty() {
		f.fail(line, "a scenario with shards or messages needs expect; write \"expect: {calls: []}\" if nothing may be done")
		return ending{}
	}
	if !f.keys(n, "expect", "calls", "lookups", "state", "told", "handoff") {
		return ending{}
	}
	e := ending{state: f.wishes(n.Get("state"), "state", ""), told: f.texts(n.Get("told"), "told"), handoff: f.flag(n.Get("handoff"), "handoff")}
	e.calls, e.lookups = f.calls(n.Get("calls"), true), f.calls(n.Get("lookups"), false)
	return e
}

func (f *file) calls(n *tree.Node, transactional bool) (calls []call) {
	for _, item := range f.list(n, "calls") {
		if len(item.Fields) != 1 {
			f.fail(item.Line, "a call is one intent and its values, as in \"Order: {size: large}\"")
			continue
		}
		intent, ok := f.resolve(item.Fields[0].Key, item.Line, "intent", "", intentNames)
		if !ok {
			continue
		}
		c, values := call{intent: intent}, item.Fields[0].Value
		if each := values.Get("each"); each != nil && f.service(intent.service).Slot("each") == nil {
			for _, one := range f.list(each, "each") {
				c.items = append(c.items, f.wishes(one, "an item", intent.service))
			}
			values = new(*values)
			values.Fields = slices.DeleteFunc(slices.Clone(values.Fields), func(e tree.Field) bool { return e.Value == each })
		}
		if c.values = f.wishes(values, "a call", intent.service); len(c.items) == 1 {
			maps.Copy(c.values, c.items[0])
			c.items = nil
		}
		if is := f.intent(intent).Transactional; transactional && !is {
			f.fail(item.Line, "%s is not transactional; check a search with lookups, told or state", intent.name)
		} else if is && !transactional {
			f.fail(item.Line, "%s is transactional; list it under calls", intent.name)
		}
		for _, w := range append([]wishes{c.values}, c.items...) {
			for _, slot := range w.slots() {
				if slot.service != intent.service || !f.intent(intent).Takes(slot.name) {
					f.fail(item.Line, "%s does not take %s", intent.name, slot)
				}
			}
		}
		calls = append(calls, c)
	}
	return calls
}

func (f *file) tool(n *tree.Node, intent ref) *tool {
	t := &tool{}
	if n.Empty() || !f.keys(n, "a tool", "rows", "returns", "refuses", "fails", "error", "valid_for") {
		return t
	}
	for _, row := range f.list(n.Get("rows"), "rows") {
		t.rows = append(t.rows, f.item(row, "a row", intent.service))
	}
	if v := n.Get("returns"); !v.Empty() {
		t.returns = f.item(v, "returns", intent.service)
	}
	for _, item := range f.list(n.Get("refuses"), "refuses") {
		if !f.keys(item, "a refusal", "slot", "value", "error", "instead") {
			continue
		}
		slot, _ := f.resolve(f.text(item.Get("slot"), "slot"), item.Line, "slot", intent.service, slotNames)
		r := refusal{slot.name, f.value(item.Get("value"), "value"), f.text(item.Get("error"), "error"), f.texts(item.Get("instead"), "instead")}
		if r.value == "" {
			f.fail(item.Line, "a refusal needs a value")
		}
		t.refuses = append(t.refuses, r)
	}
	if v := n.Get("fails"); tree.SameKey(v.String(), "always") {
		t.fails = math.MaxInt
	} else {
		t.fails = f.count(v, "fails, unless it is always,", 0, mostTurns)
	}
	t.failure, t.validFor = f.text(n.Get("error"), "error"), f.count(n.Get("valid_for"), "valid_for", 0, math.MaxInt32)
	return t
}

func (f *file) item(n *tree.Node, what, service string) tracker.Item {
	item := tracker.Item{}
	for slot, value := range f.wishes(n, what, service) {
		if slot.service != service {
			f.fail(n.Line, "%s has no slot %q", service, slot.name)
		}
		item[slot.name] = value
	}
	return item
}
