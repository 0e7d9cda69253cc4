package scenario

import (
	"encoding/json"
	"math"
	"slices"
	"strings"

	"github.com/turnstate/turnstate/internal/tree"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker"
)

var hostKeys = []string{"result", "edit", "facts", "consent", "permissions", "channel", "control"}

func (f *file) script(n *tree.Node) []scriptedTurn {
	turns, expects := []scriptedTurn{}, false
	for _, item := range f.list(n, "turns") {
		if !f.keys(item, "a turn", append([]string{"user", "system", "acts", "services", "time", "expect"}, hostKeys...)...) {
			continue
		}
		t := scriptedTurn{line: item.Line, input: f.input(item)}
		if e := item.Get("expect"); !e.Empty() {
			f.expectation(e, &t)
			expects = expects || len(e.Fields) > 0
		}
		turns = append(turns, t)
	}
	if !expects && len(f.faults) == 0 {
		f.fail(n.Line, "no turn has an expect, so the scenario tests nothing")
	}
	return turns
}

func (f *file) expectation(n *tree.Node, t *scriptedTurn) {
	if !f.keys(n, "expect", "intent", "requests", "state", "exact", "move", "slot", "stage") {
		return
	}
	withNone := func(s *schemas.Service) []string { return append(intentNames(s), tracker.NoIntent) }
	for _, item := range f.list(n.Get("intent"), "intent") {
		if intent, ok := f.resolve(f.text(item, "intent"), item.Line, "intent", "", withNone); ok {
			t.intents = append(t.intents, intent)
		}
	}
	if v := n.Get("requests"); v != nil {
		t.requests = []ref{}
		for _, item := range f.list(v, "requests") {
			intent, _ := f.resolve(f.text(item, "requests"), item.Line, "intent", "", withNone)
			t.requests = append(t.requests, intent)
		}
	}
	t.state, t.exact = f.wishes(n.Get("state"), "state", ""), f.flag(n.Get("exact"), "exact")
	t.move = tracker.MoveKind(f.oneOf(n.Get("move"), "move", "wait", "request", "offer", "clarify", "warn", "confirm", "execute", "handoff"))
	t.stage = tracker.Stage(f.oneOf(n.Get("stage"), "stage",
		string(tracker.StageIdentification), string(tracker.StageCollection), string(tracker.StageProposal),
		string(tracker.StageConfirmation), string(tracker.StageExecution), string(tracker.StageFailure), string(tracker.StageHandoff)))
	if v := n.Get("slot"); !v.Empty() {
		t.slot, _ = f.resolve(f.text(v, "slot"), v.Line, "slot", "", slotNames)
	}
}

// input turns a node into a line of "turnstate track", so that one parser decides what is valid.
func (f *file) input(n *tree.Node) tracker.Input {
	line := map[string]any{}
	for _, e := range n.Fields {
		switch key := strings.ToLower(e.Key); {
		case key == "expect" || strings.HasPrefix(key, "x-"):
		case key == "user" || key == "system":
			if line["speaker"] != nil {
				f.fail(e.Line, "a turn has one speaker; start the next with a dash")
			}
			f.text(e.Value, key)
			line["speaker"], line["text"] = key, e.Value.String()
		case key == "consent" || key == "permissions":
			flags := map[string]bool{}
			for _, flag := range f.entries(e.Value, key) {
				flags[flag.Key] = f.flag(flag.Value, flag.Key)
			}
			line[key] = flags
		default:
			line[key] = f.json(key, e.Value)
		}
	}
	if !slices.ContainsFunc(append([]string{"speaker"}, hostKeys...), func(key string) bool { return line[key] != nil }) {
		f.fail(n.Line, "a turn needs user, system or one of %s", strings.Join(hostKeys, ", "))
		return tracker.Input{}
	}
	encoded, _ := json.Marshal(line) // it holds only text, numbers, booleans, lists and maps
	in, err := tracker.ParseInput(encoded)
	if err != nil {
		f.fail(n.Line, "%v", err)
	}
	return in
}

func (f *file) json(key string, n *tree.Node) any {
	switch {
	case n.Empty():
		return nil
	case n.Is(tree.Map):
		fields := map[string]any{}
		for _, e := range n.Fields {
			if key == "items" {
				fields[e.Key] = f.value(e.Value, e.Key)
			} else {
				fields[e.Key] = f.json(e.Key, e.Value)
			}
		}
		return fields
	case n.Is(tree.List):
		items := []any{}
		for _, item := range n.Items {
			items = append(items, f.json(key, item))
		}
		return items
	case key == "valid_for":
		return f.count(n, key, 0, math.MaxInt32)
	}
	return n.Text
}
