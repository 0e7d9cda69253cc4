package tracker_test

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/turnstate/turnstate/internal/tooltest"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker"
	"github.com/turnstate/turnstate/tracker/trackertest"
)

// A user volunteers values, answers questions with values that may break the
// tool's limits or with "any", and agrees to whatever is proposed.
func TestReleasedCallsAreValidForTheirSource(t *testing.T) {
	tooltest.Seed()
	ctx, conversations, released := t.Context(), 0, 0
	rapid.Check(t, func(t *rapid.T) {
		tool := tooltest.Draw(t)
		var script trackertest.Script
		tr, err := tracker.Open(ctx, nil, []schemas.Service{*tool.Service}, tracker.WithReader(&script), tracker.WithMovesSaid())
		if err != nil {
			t.Fatal(err)
		}
		defer func() { _ = tr.Close() }()
		c := tr.NewConversation()
		give := func(name string) (text, spec string) {
			slot, most := tool.Service.Slot(name), 1
			if slot.List {
				most = 3
			}
			if rapid.IntRange(0, 9).Draw(t, "indifferent") == 9 {
				return "any", "*" + name
			}
			values := rapid.SliceOfN(rapid.SampledFrom(tooltest.Values(slot)), 1, most).Draw(t, name)
			return strings.Join(values, " and "), name + "=" + strings.Join(values, "|")
		}
		text, spec := "do it", ">"+tool.Intent.Name
		for _, slot := range tool.Service.Slots {
			if rapid.IntRange(0, 2).Draw(t, "volunteers") == 2 {
				words, item := give(slot.Name)
				text, spec = text+", "+words, spec+"; "+item
			}
		}
		conversations++
		for range 40 {
			script.Teach(text, spec)
			update, err := c.User(ctx, text)
			if err != nil {
				t.Fatalf("%q (%s): %v", text, spec, err)
			}
			next := update.Next
			t.Log(text, " (", spec, ") -> ", next.Text)
			switch {
			case next.Kind == tracker.MoveExecute:
				tool.Check(t, next.Action.Arguments)
				released++
				return
			case next.Kind == tracker.MoveHandoff:
				return
			case next.Slot != "":
				text, spec = give(next.Slot)
			default:
				text, spec = "yes", "AFFIRM"
			}
		}
	})
	t.Logf("%d of %d conversations made a call", released, conversations)
	if released < conversations/2 {
		t.Error("too few conversations made a call")
	}
}
