package layout

import (
	"slices"
	"strings"

	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/schemas"
)

// leastGuess is the least probability at which a categorical value stands that the user neither
// spells nor was asked for. Without it, the held-out businesses' state is right 1.7 points less often.
const leastGuess = 0.75

// leastVitalGuess is the same for a choice that a transaction still needs. Doubting it costs one question, and no more.
const leastVitalGuess = 0.92

// doubtGuesses makes a weak guess at a categorical value a rival only. Small talk such as
// "sure, no rush" looks a little like an answer to every yes-or-no slot.
func (d decoder) doubtGuesses(slots []reading.Slot) {
	for i, s := range slots {
		if s.Op != reading.Set || len(s.Values) != 1 {
			continue
		}
		m, v := d.marker(s.Name), s.Values[0]
		if len(m.Choices) > 0 && (v.P < leastGuess || v.P < leastVitalGuess && d.vital(m)) && d.places(m, UserSide, v.Value) == nil && !d.asked(m) {
			slots[i].Op, slots[i].P = reading.Keep, Round(1-v.P)
			slots[i].Values, slots[i].Rivals = nil, append(s.Values, s.Rivals...)
		}
	}
}

func (d decoder) vital(m SlotMarker) bool {
	return d.Features[m.At]&fFilled == 0 && Meanings(m.Slot) != nil &&
		slices.ContainsFunc(d.Part.Service.Intents, func(i schemas.Intent) bool { return i.Transactional && slices.Contains(i.Required, m.Name) })
}

// asked reports whether the system's turn asks for a slot.
func (d decoder) asked(m SlotMarker) bool {
	if d.Features[0]&fActsKnown != 0 {
		return d.Features[m.At]&fRequested != 0
	}
	ps := d.softmax(span(m.At*Columns+ColSlotAct, len(SlotActs), 1))
	return len(d.Sides[SystemSide].Tokens) > 0 && ps[slices.Index(SlotActs, reading.Request)] >= 0.5 && d.mayAsk(m)
}

// mayAsk is false for a yes-or-no slot if the system puts no question. An "okay" to a mere remark would otherwise be its yes.
func (d decoder) mayAsk(m SlotMarker) bool {
	return !isFlag(m.Choices) || strings.Contains(d.Sides[SystemSide].Text, "?")
}

func (d decoder) marker(slot string) SlotMarker {
	return d.Part.Slots[slices.IndexFunc(d.Part.Slots, func(m SlotMarker) bool { return m.Name == slot })]
}
