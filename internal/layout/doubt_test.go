package layout

import (
	"slices"
	"testing"

	"github.com/turnstate/turnstate/internal/reading"
)

func TestWeakGuessStandsOnlyIfSpeltOrAsked(t *testing.T) {
	p := ferry(t)
	asking := []reading.Act{{Act: reading.Request, Slot: "adults"}}
	for _, c := range []struct {
		user string
		acts []reading.Act
		lead float32
		want reading.Op
	}{
		{"Hull", nil, 0.2, reading.Keep},
		{"Hull", nil, 5, reading.Set},
		{"Hull", asking, 0.2, reading.Set},
		{"two", nil, 0.2, reading.Set},
	} {
		f := reading.Frame{Service: p.Service, System: "or", User: c.user, Acts: c.acts, ActsKnown: true}
		inputs := p.Inputs(&f)
		scores := perfect(inputs[0], inputs[0].Label(&Gold{Slots: map[string]GoldSlot{"adults": set(at(c.user, c.user, "2"))}}))
		ops, values := scores.Markers[p.Slots[2].At*Columns+ColOp:], p.Slots[2].valueCells(UserSide)
		ops[slices.Index(Ops, reading.Keep)] = ops[slices.Index(Ops, reading.Set)] - c.lead
		scores.Markers[values[0]] = scores.Markers[values[1]] - c.lead
		slots := Decode(&f, inputs, []Scores{scores}).Slots
		got := slots[slices.IndexFunc(slots, func(s reading.Slot) bool { return s.Name == "adults" })]
		if got.Op != c.want || slices.Concat(got.Values, got.Rivals)[0].Value != "2" {
			t.Errorf("%+v: got %+v", c, got)
		}
	}
}
