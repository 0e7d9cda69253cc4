package adapt

import (
	"cmp"
	"slices"

	"github.com/turnstate/turnstate/internal/adapter"
	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/schemas"
)

// linkEvidence says, if an intent starts, which of the other services' values its
// empty slots took over and which they left.
func (x *exchange) linkEvidence() (links []adapter.Link) {
	service := x.frame.Service
	intent := service.Intent(x.now.intent)
	if intent == nil || x.now.intent == x.was.intent {
		return nil
	}
	for _, slot := range service.Slots {
		now := x.now.values[slot.Name]
		if !intent.Takes(slot.Name) || len(x.was.values[slot.Name]) > 0 || slices.Contains(x.now.constrained, slot.Name) ||
			holds(now, schemas.DontCare) || x.spoken(&slot, now) || x.proposed(&slot, now) || x.guessed(slot.Name, now) {
			continue
		}
		var sources []string // services that hold the value
		for ref, held := range x.held {
			if ref.Service != service.Name && overlap(held, now) {
				sources = append(sources, ref.Service)
			}
		}
		for ref, held := range x.held {
			l := adapter.Link{FromService: ref.Service, FromSlot: ref.Slot, Intent: intent.Name, Slot: slot.Name}
			switch {
			case ref.Service == service.Name || holds(held, schemas.DontCare):
				continue
			case overlap(held, now):
				l.Carried = 1
			case len(now) == 0 || slices.Contains(sources, ref.Service):
				l.Left = 1
			default:
				continue // another service may simply have been later
			}
			links = append(links, l)
		}
	}
	return links
}

// guessed reports whether the model found the value in the user's words, such as 1 in "just me".
func (x *exchange) guessed(slot string, values []string) bool {
	return slices.ContainsFunc(x.guess.Slots, func(s reading.Slot) bool {
		return s.Name == slot && s.Op == reading.Set && holds(values, s.Values[0].Value)
	})
}

// sumLinks adds up the evidence on each link.
func sumLinks(lessons []*lesson) (sums []adapter.Link) {
	var all []adapter.Link
	for _, l := range lessons {
		all = append(all, l.links...)
	}
	order := func(a, b adapter.Link) int {
		return cmp.Or(cmp.Compare(a.FromService, b.FromService), cmp.Compare(a.FromSlot, b.FromSlot),
			cmp.Compare(a.Intent, b.Intent), cmp.Compare(a.Slot, b.Slot))
	}
	slices.SortFunc(all, order)
	for _, l := range all {
		if last := len(sums) - 1; last >= 0 && order(sums[last], l) == 0 {
			sums[last].Carried, sums[last].Left = sums[last].Carried+l.Carried, sums[last].Left+l.Left
		} else {
			sums = append(sums, l)
		}
	}
	return sums
}
