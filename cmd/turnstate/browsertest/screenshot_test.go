package browsertest

import (
	"flag"
	"net/http/httptest"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/turnstate/turnstate/models"
	"github.com/turnstate/turnstate/tracker"
	"github.com/turnstate/turnstate/tracker/server"
)

var screenshot = flag.String("screenshot", "", "write a picture of a conversation with the default model to this `file`")

// TestScreenshot takes docs/playground.png. It writes the picture before it
// checks the state, so that a misreading can be looked at.
func TestScreenshot(t *testing.T) {
	if *screenshot == "" {
		t.Skip("needs -screenshot FILE")
	}
	tr, err := tracker.Open(t.Context(), models.Default(), nil, tracker.WithThreads(1))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = tr.Close() })
	listener := httptest.NewServer(newService(t, tr, server.Options{}))
	t.Cleanup(listener.Close)

	p := openBrowser(t)
	p.colours("light")
	run(p, chromedp.EmulateViewport(1360, 820, chromedp.EmulateScale(1.5)))
	run(p, chromedp.Navigate(listener.URL))
	p.shows("#intents", "Order pizza")
	p.tabTo("#message")
	p.say("I'd like to order a large margherita for tomorrow at 7 pm")
	p.say("12 Elm Street")
	p.say("No, make it 8 pm")
	p.screenshot(*screenshot)

	p.equals(".slot[data-slot=size] .value", "large")
	p.equals(".slot[data-slot=address] .value", "12 Elm Street")
	p.equals(".slot[data-slot=time] .value", "8 pm")
	p.equals("#retired del", "7 pm")
	p.equals(".stages [aria-current]", "Confirm")
}
