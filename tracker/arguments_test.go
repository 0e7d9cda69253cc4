package tracker_test

import (
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker"
	"github.com/turnstate/turnstate/tracker/trackertest"
)

const cafeTools = `[
{"name":"place_order","description":"Place an order for drinks","parameters":{"type":"object","required":["items","pickup"],"properties":{
  "items":{"type":"array","items":{"type":"object","required":["drink"],"properties":{
    "drink":{"type":"string","enum":["tea","coffee"]},"count":{"type":"integer","minimum":1,"default":1}}}},
  "pickup":{"type":"string","format":"date-time"},
  "card":{"type":"object","properties":{"pin":{"type":"string"}}}}}},
{"name":"find_orders","description":"Find a customer's orders","parameters":{"type":"object","required":["email"],"properties":{
  "email":{"type":"string","format":"email"}}}},
{"name":"cancel_order","description":"Cancel an order","parameters":{"type":"object","required":["order_id","reason"],"properties":{
  "order_id":{"type":"string"},"reason":{"type":"string","enum":["ordered by mistake","no longer needed"]},
  "refund":{"type":"string","enum":["card","voucher"],"default":"card"}}}}]`

// cafe starts a conversation on cafeTools. Pairs are a text and its reading.
func cafe(t *testing.T, pairs ...string) *tracker.Conversation {
	t.Helper()
	return cafeTracker(t, pairs...).NewConversation()
}

func cafeTracker(t *testing.T, pairs ...string) *tracker.Tracker {
	t.Helper()
	services, err := schemas.Parse("cafe.json", []byte(cafeTools))
	must(t, err)
	script := &trackertest.Script{}
	script.Teach("yes", "AFFIRM")
	for i := 0; i < len(pairs); i += 2 {
		script.Teach(pairs[i], pairs[i+1])
	}
	zone, err := time.LoadLocation("Europe/London")
	must(t, err)
	tr, err := tracker.Open(t.Context(), nil, services, tracker.WithReader(script), tracker.WithTimeZone(zone),
		tracker.WithClock(func() time.Time { return time.Date(2027, 1, 4, 9, 0, 0, 0, time.UTC) }))
	must(t, err)
	return tr
}

func TestActionsHaveArgumentsInTheToolsShape(t *testing.T) {
	const text = "2 tea and a coffee on 3 July at 9 am, pin 4417"
	c := cafe(t, text, ">place_order; items_drink=tea; items_count=2; pickup_date=3 July; pickup_time=9 am; card_pin=4417; &+; items_drink=coffee")
	u, err := c.User(t.Context(), text)
	must(t, err)
	if got := string(u.Next.Action.Arguments); u.Next.Kind != tracker.MoveConfirm || !strings.Contains(got, `"pin":"••••"`) {
		t.Fatalf("%v, with %s", u.Next, got)
	}
	must(t, c.System(t.Context(), u.Next.Text))
	u, err = c.User(t.Context(), "yes")
	must(t, err)
	const want = `{"card":{"pin":"4417"},"items":[{"count":2,"drink":"tea"},{"drink":"coffee"}],"pickup":"2027-07-03T09:00:00+01:00"}`
	if got := string(u.Next.Action.Arguments); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	if masked := asJSON(c.Snapshot().Masked()); shows(masked, "4417") {
		t.Errorf("the pin shows in %s", masked)
	}
}

// shows reports whether a text has a short secret, which may be a pattern, as a word. Random keys may hold any digits.
func shows(text, secret string) bool {
	return regexp.MustCompile(`\b` + secret + `\b`).MatchString(text)
}
