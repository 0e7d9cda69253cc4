package rules

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker/internal/english"
	"github.com/turnstate/turnstate/tracker/internal/state"
)

// addItem takes a turn that names a further thing as part of the request at hand, where the
// call has room for it: as an item of an array of objects, or as members of a list.
func (s *step) addItem(x *exchange, intent *schemas.Intent) bool {
	sv := x.sv
	var list string
	var members []int
	for i, slot := range x.Slots {
		held, filled := sv.Goals[slot.Name]
		switch in := intent.ItemList(slot.Name); {
		case slot.Op != reading.Set || len(slot.Values) == 0:
		case in != "":
			list = cmp.Or(list, in)
		case sv.Schema.Slot(slot.Name).List:
			members = append(members, i)
		case filled && !s.Means(sv, slot.Name, slot.Values[0].Value, held):
			return false // it is for another day, or another person
		}
	}
	if list == "" && x.further {
		return false
	} else if list == "" {
		for _, i := range members {
			x.Slots[i].Adds = true
		}
		return members != nil
	}
	if sv.Items == nil {
		slots := slices.DeleteFunc(intent.ItemSlots(), func(slot string) bool { return intent.ItemList(slot) != list })
		if !slices.ContainsFunc(slots, func(slot string) bool { return sv.Goals[slot].Text != "" }) {
			return true // it is the first
		}
		sv.Items, sv.ItemSlots = []state.Values{state.NewValues()}, slots
	}
	if intent.ItemList(sv.ItemSlots[0]) != list {
		return false
	}
	if x.refused = len(sv.Items) >= state.MaxRequests; !x.refused {
		sv.Items, x.item, x.asked = append(sv.Items, state.NewValues()), true, nil
		sv.Select(len(sv.Items) - 1)
		s.Change(sv, state.Change{Kind: state.ChangeItem, New: strconv.Itoa(len(sv.Items))})
	}
	return true
}

// chooseItem puts at hand the item that a turn names by one of its values, and removes one that it turns down.
func (s *step) chooseItem(x *exchange) {
	sv := x.sv
	answers := x.asked != nil && slices.Contains(sv.ItemSlots, x.asked.Slot)
	if sv.Items == nil || x.item {
		return
	}
	named := slices.DeleteFunc(slices.Clone(x.Slots), func(slot reading.Slot) bool {
		return len(slot.Values) == 0 || !slices.Contains(sv.ItemSlots, slot.Name) || answers && slot.Name == x.asked.Slot
	})
	slices.SortStableFunc(named, func(a, b reading.Slot) int { return a.Values[0].Start - b.Values[0].Start })
	var removed []int
	for _, slot := range named {
		has := func(i int, m reading.Mention) bool {
			g := sv.Item(i).Goals[slot.Name]
			return s.Means(sv, slot.Name, m.Value, g) || slices.ContainsFunc(g.List, func(member string) bool { return english.Same(member, m.Value) })
		}
		// "The oat one" names an item, but "no oat" only changes it.
		essential := slices.Contains(sv.Working().Required, slot.Name) && !sv.Schema.Slot(slot.Name).List
		for _, m := range slot.Values {
			var found []int
			for i := range sv.Items {
				if has(i, m) {
					found = append(found, i)
				}
			}
			switch {
			case len(found) != 1:
			case slot.Op == reading.Exclude && essential:
				removed = append(removed, found[0])
			case removed == nil && (slot.Op == reading.Exclude || len(named) > 1):
				sv.Select(found[0])
				return
			}
		}
	}
	if i := pick(x.Ordinal, len(sv.Items)); removed == nil && i >= 0 && !answers {
		sv.Select(i)
	}
	slices.Sort(removed)
	for _, i := range slices.Backward(slices.Compact(removed)) {
		s.removeItem(sv, i)
		x.Slots = slices.DeleteFunc(x.Slots, func(slot reading.Slot) bool { return sv.Working().ItemList(slot.Name) != "" })
		s.touched[sv.Ref("")] = true
	}
}

func (s *step) removeItem(sv *state.Service, i int) {
	s.Change(sv, state.Change{Kind: state.ChangeItem, Old: strconv.Itoa(i + 1)})
	delete(sv.Issues, "")
	if sv.Items == nil { // it is the only one left
		sv.Forget(sv.Working().ItemSlots()...)
		return
	}
	if sv.ItemAt == i {
		sv.Select((i + 1) % len(sv.Items))
	}
	if sv.Items = slices.Delete(sv.Items, i, i+1); sv.ItemAt > i {
		sv.ItemAt--
	}
	if len(sv.Items) == 1 {
		sv.Items, sv.ItemSlots = nil, nil
	}
}

// joinList gives a list's new members to the ones that it has, less any that leave.
func (s *step) joinList(sv *state.Service, slot reading.Slot, added []string) []string {
	old := sv.Goals[slot.Name]
	var kept []string
	for i, member := range old.List {
		held := state.Goal{Option: state.Option{Text: member}}
		if old.Canonical != "" && i < len(old.Canonicals) {
			held.Canonical = old.Canonicals[i]
		}
		if !slices.ContainsFunc(slot.Dropped, func(m reading.Mention) bool {
			return s.Means(sv, slot.Name, m.Value, held) || english.SameThing(m.Value, member)
		}) {
			kept = append(kept, member)
		}
	}
	bare := func(member string) string { return strings.TrimPrefix(strings.ToLower(member), "the ") }
	return append(kept, slices.DeleteFunc(added, func(member string) bool {
		return slices.ContainsFunc(kept, func(k string) bool { return bare(k) == bare(member) })
	})...)
}
