package understand

import (
	"testing"

	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/schemas"
)

func TestANegatedFlagIsNo(t *testing.T) {
	schema := &schemas.Service{Slots: []schemas.Slot{{Name: "has_lift", Categorical: true, Values: []string{"yes", "no"}}}}
	for text, want := range map[string]string{
		"Third floor, No lift":     "no",
		"without lift please":      "no",
		"no, lift please":          "yes",
		"not without lift":         "yes",
		"no lift is a real bother": "yes",
		"":                         "yes",
	} {
		r := reading.Reading{Slots: []reading.Slot{{Name: "has_lift", Op: reading.Set, Values: []reading.Mention{{Value: "yes", P: 0.7}}}}}
		if negateFlags(schema, &r, text); r.Slots[0].Values[0].Value != want {
			t.Errorf("%q: got %+v, want %s", text, r.Slots[0].Values, want)
		}
	}
}
