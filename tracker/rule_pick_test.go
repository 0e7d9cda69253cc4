package tracker_test

import (
	"testing"

	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker"
	"github.com/turnstate/turnstate/tracker/trackertest"
)

func TestWordsDecideWhichOfferWasPicked(t *testing.T) {
	script := &trackertest.Script{}
	tr, err := tracker.Open(t.Context(), nil, []schemas.Service{bookable("Sauna")}, tracker.WithReader(script))
	must(t, err)
	const (
		venues, offerVenues = "Birch House is £30 and The Steam Shed £18.50.", "<OFFER venue=Birch House|The Steam Shed"
		days, offerDays     = "There's 9 am or 2:30 pm.", "<OFFER day=9 am|2:30 pm"
	)
	// The model's own guess is always the wrong one, unless the words must leave it be.
	for _, c := range []struct{ system, acts, text, guess, slot, want string }{
		{venues, offerVenues, "the cheaper one", "#1", "venue", "The Steam Shed"},
		{venues, offerVenues, "Whichever is most expensive", "#2", "venue", "Birch House"},
		{venues, offerVenues, "the shed, please", "#1", "venue", "The Steam Shed"},
		{venues, offerVenues, "Not the shed, the first one", "#2", "venue", "Birch House"},
		{venues, offerVenues, "the latter", "#1", "venue", "The Steam Shed"},
		{venues, offerVenues, "not the cheaper one", "#1", "venue", "Birch House"},
		{venues, offerVenues, "the one I tried last year", "#1", "venue", "Birch House"},
		{venues, offerVenues, "the earlier one", "#2", "venue", "The Steam Shed"},
		{days, offerDays, "as late as you can, the later one", "#1", "day", "2:30 pm"},
		{"June 20 or June 3?", "<OFFER day=June 20|June 3", "soonest", "#1", "day", "June 3"},
		{"The 2nd or the 9th?", "<OFFER day=The 2nd|the 9th", "the 2nd", "#1", "day", "The 2nd"},
		{"A 12 seat or an 8 seat cabin?", "<OFFER venue=12 seat|8 seat", "the smaller", "#1", "venue", "8 seat"},
	} {
		conversation := tr.NewConversation()
		say(t, conversation, script, "a sauna", ">Find")
		must(t, conversation.System(t.Context(), c.system))
		if got := say(t, conversation, script, c.text, c.acts+"; SELECT; "+c.guess).State.Value("Sauna", c.slot); got != c.want {
			t.Errorf("%q after %q: got %q, want %q", c.text, c.system, got, c.want)
		}
	}
}
