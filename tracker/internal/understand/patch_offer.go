package understand

import (
	"slices"

	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker/internal/values"
)

// refileOffers corrects the model's reading of the system's text by what it is not
// told: the slots that a search returns. A name offered during a search, and read into
// a slot that the search neither takes nor returns, is the name of its result.
func refileOffers(schema *schemas.Service, active string, r *reading.Reading) {
	intent := schema.Intent(active)
	if intent == nil || intent.Transactional {
		return
	}
	result := slices.IndexFunc(intent.Results, func(name string) bool {
		needed := slices.ContainsFunc(schema.Intents, func(i schemas.Intent) bool { return slices.Contains(i.Required, name) })
		return needed && !intent.Takes(name) && freeText(schema.Slot(name))
	})
	if result < 0 || slices.ContainsFunc(r.System, func(a reading.Act) bool { return a.Slot == intent.Results[result] }) {
		return
	}
	stray := slices.IndexFunc(r.System, func(a reading.Act) bool {
		return a.Act == reading.Offer && !intent.Takes(a.Slot) && !slices.Contains(intent.Results, a.Slot) && freeText(schema.Slot(a.Slot))
	})
	if stray < 0 {
		return
	}
	from, to := r.System[stray].Slot, intent.Results[result]
	r.System = slices.Clone(r.System)
	r.System[stray].Slot = to
	if i := slices.IndexFunc(r.Slots, func(s reading.Slot) bool { return s.Name == from && s.Op == reading.Accept }); i >= 0 {
		r.Slots = slices.Clone(r.Slots)
		if slices.ContainsFunc(r.Slots, func(s reading.Slot) bool { return s.Name == to }) {
			r.Slots = slices.Delete(r.Slots, i, i+1)
		} else {
			r.Slots[i].Name = to
		}
	}
}

// freeText reports whether a slot takes words that have no type.
func freeText(slot *schemas.Slot) bool {
	if slot == nil || slot.Categorical {
		return false
	}
	kind, _ := values.Infer(slot)
	return kind == schemas.TypeText
}
