package tracker_test

import (
	"testing"

	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker"
	"github.com/turnstate/turnstate/tracker/trackertest"
)

func TestASureReferenceStillNeedsAPlausibleLink(t *testing.T) {
	for p, want := range map[float64]string{0.01: "", 0.2: "Ada"} {
		script := &trackertest.Script{}
		script.Link("Sauna", "Pool", trackertest.Link{FromSlot: "customer", Intent: "Book", Slot: "venue", P: p})
		tr, err := tracker.Open(t.Context(), nil, []schemas.Service{bookable("Sauna"), bookable("Pool")}, tracker.WithReader(script))
		must(t, err)
		c := tr.NewConversation()
		say(t, c, script, "a sauna for Ada", "@Sauna; >Book; customer=Ada")
		if got := say(t, c, script, "and a swim there", "@Pool; >Book; ^venue").State.Value("Pool", "venue"); got != want {
			t.Errorf("with a link of %v the venue is %q, want %q", p, got, want)
		}
	}
}
