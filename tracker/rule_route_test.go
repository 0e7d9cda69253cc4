package tracker_test

import (
	"fmt"
	"testing"

	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker"
	"github.com/turnstate/turnstate/tracker/trackertest"
)

func bookable(name string) schemas.Service {
	return schemas.Service{
		Name: name, Slots: []schemas.Slot{{Name: "day"}, {Name: "venue"}, {Name: "customer"}},
		Intents: []schemas.Intent{
			{Name: "Find", Optional: map[string]string{"day": ""}, Results: []string{"venue"}},
			{Name: "Book", Transactional: true, Required: []string{"venue", "day", "customer"}},
		},
	}
}

func TestAnotherServiceJoinsOnlyOnItsOwnEvidence(t *testing.T) {
	script := &trackertest.Script{}
	tr, err := tracker.Open(t.Context(), nil, []schemas.Service{bookable("Sauna"), bookable("Gym"), bookable("Pool")}, tracker.WithReader(script))
	must(t, err)
	for _, c := range []struct{ text, spec, want string }{
		{"book it", "@Sauna; >Book; @Pool; >Book", "[Sauna]"},
		{"on Monday", "@Sauna; day=Monday; @Pool; >Find; day=Monday", "[Sauna]"},
		{"any others?", "@Sauna; REQUEST_ALTS; @Pool; >Find", "[Sauna]"},
		{"book it, and a pool", "@Sauna; >Book; @Pool; >Find", "[Sauna Pool]"},
		{"book it, and a swim on Friday", "@Sauna; >Book; @Pool; >Find; day=Friday", "[Sauna Pool]"},
		{"Monday. I also want a swim", "@Sauna; day=Monday; @Pool; >Find", "[Sauna Pool]"},
		{"fine, and a swim on Friday", "@Sauna; SELECT; day=Friday; @Pool; >Find; day=Friday", "[Sauna Pool]"},
		{"book Rock Pool", "@Sauna; >Book; venue=Rock Pool; @Pool; >Find", "[Sauna]"},
		{"book the earlier one", "@Gym; >Book; @Pool; >Book", "[Pool]"},
	} {
		conversation := tr.NewConversation()
		say(t, conversation, script, "somewhere to swim", "@Pool; >Find")
		say(t, conversation, script, "oh, leave that", "@Pool; >NONE")
		say(t, conversation, script, "somewhere warm", "@Sauna; >Find")
		if got := fmt.Sprint(say(t, conversation, script, c.text, c.spec).Concerns); got != c.want {
			t.Errorf("%q concerns %s, want %s", c.text, got, c.want)
		}
	}
}

func TestOfTwoWithOneSearchTheAblerServiceWins(t *testing.T) {
	guide := bookable("Guide")
	guide.Intents = guide.Intents[:1]
	script := &trackertest.Script{}
	tr, err := tracker.Open(t.Context(), nil, []schemas.Service{guide, bookable("Sauna")}, tracker.WithReader(script))
	must(t, err)
	if got := fmt.Sprint(say(t, tr.NewConversation(), script, "somewhere warm", "@Guide; >Find; @Sauna; >Find").Concerns); got != "[Sauna]" {
		t.Errorf("concerns %s", got)
	}
}

func TestAWordOfTheFocussIntentsNamesNoOtherService(t *testing.T) {
	spa := bookable("Spa")
	spa.Intents[0].Name = "FindSaunas"
	script := &trackertest.Script{}
	tr, err := tracker.Open(t.Context(), nil, []schemas.Service{spa, bookable("Sauna")}, tracker.WithReader(script))
	must(t, err)
	c := tr.NewConversation()
	say(t, c, script, "somewhere warm", "@Spa; >FindSaunas")
	u := say(t, c, script, "a sauna on Monday", "@Spa; day=Monday; @Sauna; >Find; day=Monday")
	if fmt.Sprint(u.Concerns) != "[Spa]" || u.State.Value("Spa", "day") != "Monday" {
		t.Errorf("concerns %v, and the day is %q", u.Concerns, u.State.Value("Spa", "day"))
	}
}
