package scenario

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker"
)

// Values are judged by their text and not by the tracker's reading of dates and
// numbers, which is under test.

// plain drops letter case, spacing, quotes, a leading article and final punctuation.
func plain(value string) string {
	words := strings.Fields(strings.ToLower(strings.TrimRight(strings.Trim(value, "\"“” "), ".!?,;")))
	if len(words) > 1 && slices.Contains([]string{"a", "an", "the"}, words[0]) {
		words = words[1:]
	}
	return strings.Join(words, " ")
}

// members returns the distinct members of a list, in order.
func members(value string) []string {
	var all []string
	for member := range strings.SplitSeq(strings.ReplaceAll(value, " and ", ","), ",") {
		if member = plain(member); member != "" {
			all = append(all, member)
		}
	}
	slices.Sort(all)
	return slices.Compact(all)
}

// accepts reports whether got is the wanted value, or one of its alternatives.
func accepts(slot *schemas.Slot, want, got string) bool {
	return slices.ContainsFunc(append(strings.Split(want, "|"), want), func(one string) bool {
		return plain(one) == plain(got) || slot.List && slices.Equal(members(one), members(got))
	})
}

// preferred returns the first of a value's alternatives.
func preferred(want string) string {
	first, _, _ := strings.Cut(want, "|")
	return strings.TrimSpace(first)
}

// holds reports whether the state has the wanted value, as said or in canonical form.
func (s *setting) holds(state tracker.State, slot ref, want string) bool {
	v := state[slot.service].Slots[slot.name]
	return accepts(s.slot(slot), want, v.Value) || v.Canonical != "" && accepts(s.slot(slot), want, v.Canonical)
}

// passes reports whether a call has the wanted value. A default counts as no value, and so does "any".
func (s *setting) passes(a *tracker.Action, slot ref, want string) bool {
	fallback := s.intent(ref{a.Service, a.Intent}).Optional[slot.name]
	if fallback == schemas.DontCare {
		fallback = ""
	}
	got, given := a.Parameters[slot.name]
	if !given {
		got = fallback
	}
	if want == "" || want == schemas.DontCare {
		want = fallback
	}
	return accepts(s.slot(slot), want, got)
}

// parameters lists the slots that an intent takes, in the schema's order.
func (s *setting) parameters(intent ref) []ref {
	var slots []ref
	for _, slot := range s.service(intent.service).Slots {
		if s.intent(intent).Takes(slot.Name) {
			slots = append(slots, ref{intent.service, slot.Name})
		}
	}
	return slots
}

// order compares two values as numbers if it can, and otherwise as text, which suits dates and times.
func order(a, b string) int {
	x, errA := strconv.ParseFloat(a, 64)
	y, errB := strconv.ParseFloat(b, 64)
	switch {
	case errA != nil || errB != nil:
		return strings.Compare(plain(a), plain(b))
	case x < y:
		return -1
	case x > y:
		return 1
	}
	return 0
}

// mentions reports whether text has the value as whole words.
func mentions(text, value string) bool {
	words := func(s string) string {
		return " " + strings.Join(strings.FieldsFunc(strings.ToLower(s), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }), " ") + " "
	}
	return strings.Contains(words(text), words(value))
}
