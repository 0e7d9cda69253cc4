package values

import (
	"maps"
	"slices"
	"strings"

	"github.com/turnstate/turnstate/schemas"
)

// maxMembers is the most members that one text is split into.
const maxMembers = 64

var (
	listJoints   = rule(`(?i)[\s\pZ]*(?:[,;][\s\pZ]*(?:and|&|plus)[\s\pZ]|[,;]|[\s\pZ](?:and|&|plus|as well as)[\s\pZ])[\s\pZ]*`)
	choiceJoints = rule(`(?i)[\s\pZ]*(?:,?[\s\pZ]or(?: (?:maybe|perhaps|else|even))?[\s\pZ]|,)[\s\pZ]*`)
)

// Split returns the members of a list said in one go: "ham, olives and basil".
// It keeps together what the slot knows as one value, such as "salt and
// vinegar" among its examples or "May 3, 2027" in a list of dates.
func Split(slot *schemas.Slot, text string, ctx Context) []string {
	return split(slot, traitsIn(slot, &ctx), listJoints, text, &ctx)
}

func split(slot *schemas.Slot, t traits, joints grammar, text string, ctx *Context) []string {
	cuts := joints().FindAllStringIndex(text, maxMembers-1)
	if cuts == nil {
		return []string{text}
	}
	cuts = append(cuts, []int{len(text), len(text)})
	var members []string
	for start, i := 0, 0; i < len(cuts); i++ {
		for j := min(i+3, len(cuts)-1); j > i; j-- {
			if known(slot, t, text[start:cuts[j][0]], ctx) {
				i = j
				break
			}
		}
		if member := strings.TrimSpace(text[start:cuts[i][0]]); member != "" {
			members = append(members, member)
		}
		start = cuts[i][1]
	}
	if members == nil {
		return []string{text}
	}
	return members
}

// known reports whether text, just as it is, is one value of the slot.
func known(slot *schemas.Slot, t traits, text string, ctx *Context) bool {
	names := slices.Concat(ctx.Valid, slot.Values, slices.Sorted(maps.Keys(slot.Synonyms)))
	if _, how := closest(text, names, slot.Synonyms); how == sameWords {
		return true
	}
	readings, _ := parse(t, text, ctx)
	return len(readings) > 0
}
