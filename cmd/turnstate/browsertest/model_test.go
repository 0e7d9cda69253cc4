//go:build cgo

package browsertest

import (
	"flag"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/turnstate/turnstate/models"
	"github.com/turnstate/turnstate/tracker"
	"github.com/turnstate/turnstate/tracker/server"
)

var screenshot = flag.String("screenshot", "", "write a picture of a conversation with the default model to this `file`")

// TestWithTheDefaultModel orders a pizza and replays the scenario saved from that. It takes
// docs/playground.png before it checks the state, so that a misreading can be looked at.
func TestWithTheDefaultModel(t *testing.T) {
	p := openBrowser(t)
	tr, err := tracker.Open(t.Context(), models.Default(), nil, tracker.WithThreads(1), tracker.WithRuntimeFetch())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = tr.Close() })
	listener := httptest.NewServer(newService(t, tr, server.Options{}))
	t.Cleanup(listener.Close)

	p.colours("light")
	run(p, chromedp.EmulateViewport(1360, 880, chromedp.EmulateScale(1.5)))
	run(p, chromedp.Navigate(listener.URL))
	p.shows("#intents", "Order pizza")
	p.idle()
	p.tabTo("#message")
	p.say("I'd like to order a large margherita for tomorrow at 7 pm")
	p.say("12 Elm Street")
	p.say("No, make it 8 pm")
	if *screenshot != "" {
		time.Sleep(2 * time.Second) // for the last tiles to be painted
		p.screenshot(*screenshot)
	}

	p.equals(".slot[data-slot=size] .value", "large")
	p.equals(".slot[data-slot=address] .value", "12 Elm Street")
	p.equals(".slot[data-slot=time] .value", "8 pm")
	p.equals("#retired del", "7 pm")
	p.equals(".stages [aria-current]", "Confirm")

	p.activate(".slot[data-slot=size] .edit")
	p.press("s")
	p.activate(".editor .primary")
	run(p, chromedp.Reload())
	p.shows("#verdict", "2 intents")
	p.idle()
	p.focus("#message")
	p.say("Yes please")
	p.shows("#host", `"size": "small"`, `"time": "20:00"`)
	p.focus("#host input[data-slot=order_number]")
	p.insert("PZ1001")
	p.submit()
	p.shows("#announcer", "PZ1001")
	replay(t, tr, p.save())
}
