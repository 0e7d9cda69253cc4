package understand

import (
	"testing"

	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker/internal/state"
)

func TestAPartThatOnlyGivesAValueFollowsItsNeighbour(t *testing.T) {
	const text = "void T1 and T2 and sing"
	ticket := func(start int) []reading.Slot {
		return []reading.Slot{{Name: "ticket", Op: reading.Set, Values: []reading.Mention{{Value: text[start : start+2], Start: start, End: start + 2}}}}
	}
	reader := Reader{ByName: map[string]*schemas.Service{"Desk": {Name: "Desk", Slots: []schemas.Slot{{Name: "ticket"}}}}}
	ev := &state.Event{Input: state.Input{Text: text}}
	reader.findParts(state.NewState(""), ev, []reading.Reading{{Service: "Desk", Parts: []reading.Part{
		{End: 8, Reading: reading.Reading{Relevance: 0.9, Intent: "Void", Slots: ticket(5)}},
		{Start: 8, End: 15, Reading: reading.Reading{Relevance: 0.2, Slots: ticket(12)}},
		{Start: 15, End: len(text), Reading: reading.Reading{Relevance: 0.1, Slots: ticket(5)}},
	}}})
	if len(ev.Parts) != 2 || ev.Parts[1].Intent != "Void" || ev.Unserved != 1 {
		t.Errorf("got %+v, and %d unserved", ev.Parts, ev.Unserved)
	}
}
