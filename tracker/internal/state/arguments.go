package state

import (
	"encoding/json"
	"time"

	"github.com/turnstate/turnstate/schemas"
)

// Arguments returns an action's values in its tool's shape, or nil if they cannot take it.
func (sv *Service) Arguments(a *Action, zone *time.Location) json.RawMessage {
	values := ActionItem{a.Parameters, a.Lists}.bySlot()
	// A search can run with no preference, or only a constraint, for a required slot.
	for _, slot := range sv.Schema.Slots {
		if values[slot.Name] == nil && !a.Transactional {
			values[slot.Name] = schemas.DontCare
		}
	}
	var items []map[string]any
	for _, item := range a.Items {
		items = append(items, item.bySlot())
	}
	arguments, err := sv.Schema.ArgumentsWithItems(a.Intent, values, items, zone)
	if err != nil {
		return nil
	}
	encoded, _ := json.Marshal(arguments) // strings, booleans and checked numbers
	return encoded
}

func (item ActionItem) bySlot() map[string]any {
	values := map[string]any{}
	for slot, value := range item.Parameters {
		values[slot] = value
	}
	for slot, members := range item.Lists {
		values[slot] = members
	}
	return values
}
