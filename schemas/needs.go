package schemas

import (
	"slices"
	"strings"
)

// Needs returns the slots that a call must have as things stand, which are
// Required and those that Conditions add, and the slots that it leaves out because
// they belong to an option that was not chosen. value returns a slot's canonical
// value, or "" if it has none. For a call with several items, ask once for each.
func (i *Intent) Needs(value func(slot string) string) (required, unused []string) {
	required, unused, _ = i.needs(value)
	return required, unused
}

// needs is Needs, with the fallbacks that apply.
func (i *Intent) needs(value func(slot string) string) (required, unused []string, fallbacks []Fallback) {
	fallbacks = slices.Clip(i.Fallbacks)
	required = slices.Clone(i.Required)
	has := func(slot string) bool {
		v := value(slot)
		return v != "" && v != DontCare && !slices.Contains(unused, slot)
	}
	for _, c := range i.Conditions {
		if c.If != "" && (!has(c.If) || c.Is != "" && !strings.EqualFold(c.Is, value(c.If))) || slices.ContainsFunc(c.Unless, has) {
			continue
		}
		required, unused = union(required, c.Requires), union(unused, c.Excludes)
		fallbacks = append(fallbacks, c.Fallbacks...)
	}
	return without(required, unused), unused, fallbacks
}

// union appends to a what it lacks of b.
func union(a, b []string) []string {
	for _, s := range b {
		if !slices.Contains(a, s) {
			a = append(a, s)
		}
	}
	return a
}

// ItemList names the array of objects in whose items a slot's value goes, as
// its keys joined by dots. It is "" for a slot of the call as a whole.
func (i *Intent) ItemList(slot string) string {
	path := i.Arguments[slot].Path
	return strings.Join(path[:max(slices.Index(path, itemKey), 0)], ".")
}

// ItemSlots returns, sorted, the slots of which each item of a call has its own value.
func (i *Intent) ItemSlots() []string {
	return slices.DeleteFunc(sortedKeys(i.Arguments), func(slot string) bool { return i.ItemList(slot) == "" })
}

// itemKey stands in a path for the items of an array.
const itemKey = "[]"
