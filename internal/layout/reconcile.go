package layout

import (
	"math"
	"slices"

	"github.com/turnstate/turnstate/internal/reading"
)

// How likely it must be that the user's words give a value, for that to overrule
// the slot's operation. Chosen on the development sets.
const (
	saidOverEarlier = 0.3 // taking an earlier value
	saidOverKeep    = 0.7 // leaving the slot alone, unless setting it is negligible
)

// Reconcile changes the network's scores in place, so that a free-text slot is set where its
// pointers clearly find a value. The network picks an operation partly from habit, such as
// that a forecast is for the city already discussed, even when the user names another.
//
// It comes before an adapter's corrections, which therefore have the last word.
func (in *Input) Reconcile(scores Scores) {
	d, set := decoder{Input: in, Scores: scores}, slices.Index(Ops, reading.Set)
	for _, m := range in.Part.Slots {
		if m.Categorical {
			continue
		}
		cells := span(m.At*Columns+ColOp, len(Ops), 1)
		ps := d.softmax(cells)
		best, least := argmax(ps), 0.0
		switch op := Ops[best]; {
		case op == reading.Refer || op == reading.Accept:
			least = saidOverEarlier
		case op == reading.Keep && ps[set] >= negligible:
			least = saidOverKeep
		default:
			continue
		}
		if said := 1 - d.absent(m, UserSide); said > least {
			scores.Markers[cells[set]] = scores.Markers[cells[best]] + float32(math.Log1p(said))
		}
	}
}
