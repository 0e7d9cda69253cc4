package layout

import (
	"slices"
	"testing"

	"github.com/turnstate/turnstate/internal/reading"
)

func TestWordsThatGiveAValueOverruleTheOperation(t *testing.T) {
	p := ferry(t)
	for _, c := range []struct {
		slot, words, value string
		op, want           reading.Op
	}{
		{"to", "Oslo", "Oslo", reading.Refer, reading.Set},
		{"to", "Oslo", "Oslo", reading.Accept, reading.Set},
		{"to", "Oslo", "Oslo", reading.Keep, reading.Set},
		{"to", "Oslo", "Oslo", reading.Exclude, reading.Exclude},
		{"to", "", "", reading.Refer, reading.Refer},
		{"adults", "two", "2", reading.Refer, reading.Refer},
	} {
		f := reading.Frame{Service: p.Service, User: "two to Oslo"}
		gold := GoldSlot{Op: c.op}
		if c.words != "" {
			gold.Values[UserSide] = []reading.Mention{at(f.User, c.words, c.value)}
		}
		inputs := p.Inputs(&f)
		scores := perfect(inputs[0], inputs[0].Label(&Gold{Slots: keepRest(p, map[string]GoldSlot{c.slot: gold})}))
		ops := scores.Markers[p.Slots[slices.IndexFunc(p.Slots, func(m SlotMarker) bool { return m.Name == c.slot })].At*Columns+ColOp:]
		ops[slices.Index(Ops, reading.Set)] = ops[slices.Index(Ops, c.op)] - 2
		inputs[0].Reconcile(scores)
		slots := Decode(&f, inputs, []Scores{scores}).Slots
		i := slices.IndexFunc(slots, func(s reading.Slot) bool { return s.Name == c.slot })
		if i < 0 || slots[i].Op != c.want || c.want == reading.Set && slots[i].Values[0].Value != c.value {
			t.Errorf("%+v: got %+v", c, slots)
		}
	}
}
