package understand

import (
	"slices"
	"strings"

	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker/internal/english"
	"github.com/turnstate/turnstate/tracker/internal/state"
)

var (
	negators  = []string{"no", "not", "non", "nothing", "without"}
	flagVerbs = []string{"is", "has", "have", "with", "needs", "wants", "add", "include"}
)

// negateFlags turns a yes-or-no slot that was read as yes into no where the user
// negates its very name: the model often notices the subject and misses the "without".
func negateFlags(schema *schemas.Service, r *reading.Reading, text string) {
	for i, read := range r.Slots {
		slot := schema.Slot(read.Name)
		if slot == nil || read.Op != reading.Set || len(read.Values) != 1 {
			continue
		}
		yes, no, boolean := state.BooleanValues(slot)
		if !boolean || read.Values[0].Value != yes {
			continue
		}
		name := english.Label(read.Name)
		if verb, rest, ok := strings.Cut(name, " "); ok && slices.Contains(flagVerbs, verb) {
			name = rest
		}
		for _, negator := range negators {
			start, end := english.Find(text, negator+" "+name)
			if end == 0 {
				continue
			}
			// "Not without a lift" and "no lift is a problem" ask for one.
			before, after := clauseEnd.Split(text[:start], -1), clauseEnd.Split(text[end:], 2)[0]
			if exclusion.MatchString(spoken(before[len(before)-1])) || english.Has(after, "is") {
				continue
			}
			r.Slots = slices.Clone(r.Slots)
			r.Slots[i].Values, r.Slots[i].Rivals = []reading.Mention{{Value: no, Start: start, End: end, P: read.Values[0].P}}, nil
		}
	}
}
