package schemas_test

import (
	"reflect"
	"slices"
	"strconv"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/turnstate/turnstate/internal/tooltest"
	"github.com/turnstate/turnstate/schemas"
)

// allowed draws a value that the slot says it takes.
func allowed(t *rapid.T, slot *schemas.Slot) any {
	values := slices.DeleteFunc(slices.Clone(tooltest.Values(slot)), func(v string) bool {
		x, _ := strconv.ParseFloat(v, 64)
		return slot.Breach(v) != "" || slot.Min != nil && x < *slot.Min || slot.Max != nil && x > *slot.Max
	})
	if slot.List {
		return rapid.SliceOfN(rapid.SampledFrom(values), max(slot.MinItems, 1), slot.MaxItems).Draw(t, slot.Name)
	}
	return rapid.SampledFrom(values).Draw(t, slot.Name)
}

// converse volunteers some of the slots, then answers until none of them is needed.
func converse(t *rapid.T, tool tooltest.Tool, slots []string, values map[string]any) {
	for _, name := range slots {
		if delete(values, name); rapid.Bool().Draw(t, "volunteers") {
			values[name] = allowed(t, tool.Service.Slot(name))
		}
	}
	for {
		required, _ := tool.Intent.Needs(func(slot string) string {
			if list, ok := values[slot].([]string); ok {
				return list[0]
			}
			text, _ := values[slot].(string)
			return text
		})
		i := slices.IndexFunc(required, func(slot string) bool { return values[slot] == nil })
		if i < 0 {
			return
		}
		values[required[i]] = allowed(t, tool.Service.Slot(required[i]))
	}
}

func TestArgumentsAreValidForTheirSource(t *testing.T) {
	tooltest.Seed()
	zone := time.FixedZone("", -5*3600)
	rapid.Check(t, func(t *rapid.T) {
		tool := tooltest.Draw(t)
		if again, err := schemas.Parse("s", schemas.Format([]schemas.Service{*tool.Service})); err != nil || !reflect.DeepEqual(&again[0], tool.Service) {
			t.Fatalf("the terse form differs: %v\n%s", err, tool.Source)
		}
		var slots []string
		for _, slot := range tool.Service.Slots {
			slots = append(slots, slot.Name)
		}
		values := map[string]any{}
		converse(t, tool, slots, values)
		call, err := tool.Service.Arguments("act", values, zone)
		if err != nil {
			t.Fatalf("%v\n%s", err, tool.Source)
		}
		tool.Check(t, call)

		var items []map[string]any
		for range 3 {
			item := map[string]any{}
			for _, name := range tool.Intent.ItemSlots() {
				if values[name] != nil {
					item[name] = values[name]
				}
			}
			items = append(items, item)
		}
		if call, err = tool.Service.ArgumentsWithItems("act", values, items, zone); err != nil {
			t.Fatalf("%v\n%s", err, tool.Source)
		}
		tool.Check(t, call)
	})
}
