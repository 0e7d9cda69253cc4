package tracker_test

import (
	"testing"

	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker"
	"github.com/turnstate/turnstate/tracker/trackertest"
)

func TestTwoPlacesGoToTheirEnds(t *testing.T) {
	service := func(name string, slots ...string) schemas.Service {
		s := schemas.Service{Name: name, Intents: []schemas.Intent{{Name: "Book", Required: slots}}}
		for _, slot := range slots {
			s.Slots = append(s.Slots, schemas.Slot{Name: slot})
		}
		return s
	}
	services := []schemas.Service{service("Gallery", "name"), service("Sauna", "name"), service("Rickshaw", "from", "to")}
	script := &trackertest.Script{}
	for _, source := range []string{"Gallery", "Sauna"} {
		for _, slot := range []string{"from", "to"} {
			script.Link(source, "Rickshaw", trackertest.Link{FromSlot: "name", Intent: "Book", Slot: slot, P: 0.4})
		}
	}
	tr, err := tracker.Open(t.Context(), nil, services, tracker.WithReader(script))
	must(t, err)
	for _, c := range []struct{ text, spec, from, to string }{
		{"a rickshaw between the two", "^from; ^to", "Prism", "Ember"},
		{"a rickshaw from the sauna to the gallery", "^from; ^to", "Ember", "Prism"},
		{"a rickshaw that gets me to the gallery", "^from; ^to", "Ember", "Prism"},
		{"a rickshaw, and pick me up at the sauna", "^from; ^to", "Ember", "Prism"},
		{"a rickshaw from Ember to the other place", "from=Ember; ^to", "Ember", "Prism"},
	} {
		conversation := tr.NewConversation()
		say(t, conversation, script, "visit Prism", "@Gallery; >Book; name=Prism")
		say(t, conversation, script, "and then Ember", "@Sauna; >Book; name=Ember")
		state := say(t, conversation, script, c.text, "@Rickshaw; >Book; "+c.spec).State
		if from, to := state.Value("Rickshaw", "from"), state.Value("Rickshaw", "to"); from != c.from || to != c.to {
			t.Errorf("%q: from %q to %q, want from %q to %q", c.text, from, to, c.from, c.to)
		}
		if c.text == "a rickshaw between the two" {
			state = say(t, conversation, script, "it leaves the sauna", "@Rickshaw; ^from").State
			if from, to := state.Value("Rickshaw", "from"), state.Value("Rickshaw", "to"); from != c.to || to != c.from {
				t.Errorf("once an end is named: from %q to %q", from, to)
			}
		}
	}
}
