// Package browsertest drives the playground in a browser, and runs the scenarios that it saves.
package browsertest

import (
	"io"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/turnstate/turnstate/cmd/turnstate/internal/scenario"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker"
	"github.com/turnstate/turnstate/tracker/server"
	"github.com/turnstate/turnstate/tracker/trackertest"
)

const (
	token  = "open-sesame"
	markup = `<img src=x onerror="document.title='ran'"><b>bold`
	// The emoji take two UTF-16 units each, and the accent two bytes.
	opening = "🍕🍕 Café here: a large diavola for tomorrow"

	lockers = `service: Lockers
description: Lockers at a station
slots:
  place:
    description: |-
      ` + markup + `
  pin: {description: Code that opens the locker, sensitive: true}
intents:
  Open:
    description: |-
      Open ` + markup + `
    transactional: true
    permission: unlock
    required: [place, pin]
`
)

var readings = map[string]string{
	opening:                             ">Order; size=large~0.97; pizza=diavola~0.91/margherita~0.08; day=tomorrow~0.99",
	"4 Elm Street, and no olives":       "address=4 Elm Street~0.95; toppings!=olives",
	"No, make it small":                 "NEGATE; CORRECT; size=small~0.98",
	"Yes":                               "AFFIRM",
	"Friday or Saturday, a small pizza": ">Order; size=small; day=Friday~0.6|Saturday~0.6",
	"Open " + markup + " with 4471":     ">Open; place=" + markup + "; pin=4471",
	"Ship it to Oslo tomorrow":          ">ship_parcel; to_city=Oslo; day=tomorrow",
	"Get me a person":                   "REQUEST_HUMAN",
}

// site is the service, mounted under a prefix and behind a token.
type site struct {
	url     string
	tracker *tracker.Tracker
	// loseAnswer makes the next input be stored but its answer lost.
	loseAnswer atomic.Bool
	// hang makes the next input wait until the page gives up on it.
	hang    atomic.Bool
	deleted atomic.Int32
}

func newSite(t *testing.T) *site {
	t.Helper()
	script := new(trackertest.Script)
	for text, spec := range readings {
		script.Teach(text, spec)
	}
	source, err := fs.ReadFile(schemas.Examples(), "pizza.yaml")
	if err != nil {
		t.Fatal(err)
	}
	services, err := schemas.Parse("pizza.yaml", source)
	if err != nil {
		t.Fatal(err)
	}
	s := new(site)
	if s.tracker, err = tracker.Open(t.Context(), nil, services, tracker.WithReader(script)); err != nil {
		t.Fatal(err)
	}
	service := newService(t, s.tracker, server.Options{Token: token})
	listener := httptest.NewServer(http.StripPrefix("/tools/state", http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasSuffix(r.URL.Path, "/turns") && s.loseAnswer.Swap(false) {
			service.ServeHTTP(httptest.NewRecorder(), r)
			http.Error(w, "bad gateway", http.StatusBadGateway)
			return
		}
		if strings.HasSuffix(r.URL.Path, "/turns") && s.hang.Swap(false) {
			_, _ = io.Copy(io.Discard, r.Body) // only then is a hang-up noticed
			<-r.Context().Done()
			return
		}
		service.ServeHTTP(w, r)
		if r.Method == http.MethodDelete {
			s.deleted.Add(1)
		}
	})))
	t.Cleanup(listener.Close)
	s.url = listener.URL + "/tools/state/"
	return s
}

// TestInBrowser uses the page by keyboard alone. Its parts share a tab, since a
// browser is slow to start, and each goes on from the last.
func TestInBrowser(t *testing.T) {
	s := newSite(t)
	tab := openBrowser(t)
	for _, part := range []struct {
		name string
		test func(page, *site)
	}{
		{"token", enterToken},
		{"state and evidence", showState},
		{"correction", correct},
		{"tool result", reportResult},
		{"scenario", saveScenario},
		{"reload and Back", comeBack},
		{"lost answer", retry},
		{"hung request", outwait},
		{"revert", undoRevert},
		{"schema check", checkSchema},
		{"markup", keepMarkupAsText},
		{"host", actAsHost},
		{"tool definitions", useTools},
	} {
		if !t.Run(part.name, func(t *testing.T) { part.test(page{t, tab.ctx}, s) }) {
			return
		}
	}
}

func enterToken(p page, s *site) {
	run(p, chromedp.Navigate(s.url))
	p.until(`document.activeElement.id === "token"`)
	p.insert("wrong")
	p.press(kb.Enter)
	p.shows("#token-reason", "refused")
	p.insert(token)
	p.press(kb.Enter)
	p.shows("#verdict", "2 intents, 10 slots")

	run(p, chromedp.Reload())
	p.shows("#intents", "Order pizza for delivery")
	p.idle()
	p.equals("#error", "")
	p.shot("empty")
}

func showState(p page, _ *site) {
	p.tabTo(".skip")
	p.press(kb.Enter)
	p.say(opening)
	p.equals("#turn-0", opening)
	p.equals("#turn-0 mark.committed", "large|diavola|tomorrow")
	p.shows(".slot[data-slot=size]", "large", "97%")
	p.shows(".slot[data-slot=pizza] .alternative", "margherita (8%)")
	p.shows(".slot[data-slot=address]", "needed")
	p.equals(".stages [aria-current]", "Collect")
	p.shows(".move", "request", "address")
	p.shows(".reason", "Order requires it")
	p.equals("#announcer", p.text("#turn-1"))

	p.tabTo(".slot[data-slot=day] button")
	p.press(kb.Enter)
	p.equals("mark:focus", "tomorrow")
	p.tabTo("#message")
}

func correct(p page, _ *site) {
	p.say("4 Elm Street, and no olives")
	p.shows(".slot[data-slot=toppings]", "not olives")
	p.equals(".stages [aria-current]", "Confirm")
	p.say("No, make it small")
	p.equals("#turn-0 mark.retired", "large")
	p.equals("#turn-4 mark.committed", "small")
	p.equals(".slot[data-slot=size] .alternative", "")
	p.shows("#retired", "large → small", "call-1is void")
	p.shot("wide")
}

func reportResult(p page, _ *site) {
	p.say("Yes")
	p.shows(".move", "execute")
	p.shows("#host", `"size": "small"`, "toppings: not olives", `"address": "4 Elm Street"`)

	p.colours("dark")
	p.shot("dark")
	p.colours("light")
	run(p, chromedp.EmulateViewport(340, 700))
	p.until(`innerWidth === 340 && [...document.querySelectorAll("html, #scroller, #findings")].every((e) => e.scrollWidth <= e.clientWidth)`)
	p.shot("narrow")
	run(p, chromedp.EmulateViewport(1360, 800))

	p.tabTo("#host input[data-slot=order_number]", kb.ModifierShift)
	p.insert("PZ1001")
	p.submit()
	p.shows("#calls", "succeeded", "order_number: PZ1001")
	p.shows("#transcript .event", "call-2 succeeded")
	p.equals("#host", "")
}

func saveScenario(p page, s *site) {
	replay(p.t, s.tracker, p.save(), `user: "`+opening+`"`, `size: "small"`, `move: "execute"`, `order_number: "PZ1001"`)
}

func retry(p page, s *site) {
	p.tabTo("#restart", kb.ModifierShift)
	p.press(kb.Enter)
	if !eventually(func() bool { return s.deleted.Load() == 1 }) {
		p.t.Error("the old conversation was not deleted")
	}
	s.loseAnswer.Store(true)
	p.insert("Friday or Saturday, a small pizza")
	p.submit()
	p.shows("#error", "502")
	p.say("") // the words are still in the box
	p.equals(".user small", "0 · user")
	p.shows(".slot[data-slot=day] .alternative", "open: Friday", "open: Saturday")
	p.shows("#doubts", "ambiguous")
	p.shot("doubt")
}

func checkSchema(p page, _ *site) {
	p.paste(strings.Replace(lockers, "[place, pin]", `[place, "<b>pin</b>"]`, 1))
	p.shows("#verdict", "1 error")
	p.shows("#problems .fatal", "<b>pin</b>")
	p.tabTo("#problems .fatal button")
	p.press(kb.Enter)
	p.until(`(({ value, selectionStart, selectionEnd }) => value?.slice(selectionStart, selectionEnd).includes("required:"))(document.activeElement)`)
	p.shot("problems")

	p.paste(lockers)
	p.shows("#verdict", "1 intent, 2 slots")
	p.shows("#turn-0", "Friday") // an edit alone ends no conversation
	p.tabTo("#apply")
	p.press(kb.Enter)
	p.equals("#transcript", "")
}

func keepMarkupAsText(p page, _ *site) {
	inert := func() {
		p.t.Helper()
		if p.holds(`document.querySelector("main img, main b") || document.title === "ran"`) {
			p.t.Error("markup became elements")
		}
	}
	p.equals("#intents", "Open "+markup)
	inert()
	p.say("Open " + markup + " with 4471")
	p.equals("#turn-0", "Open "+markup+" with 4471")
	p.equals(".slot[data-slot=place] .value", markup)
	p.shows("#turn-1", markup)
	p.shows(".intent + small", markup)
	if got := run(p, chromedp.Evaluate[string](`document.querySelector(".slot[data-slot=place] dt").title`)); got != markup {
		p.t.Errorf("the slot's description is %q", got)
	}
	inert()
	if strings.Contains(p.text("#findings"), "4471") {
		p.t.Error("the state shows a sensitive value")
	}
}

func actAsHost(p page, s *site) {
	p.say("Yes")
	p.shows("#host", "unlock")
	p.tabTo("#host button:first-child", kb.ModifierShift)
	p.submit()
	p.tabTo("#host summary", kb.ModifierShift)
	p.press(kb.Enter)
	p.tabTo("#host .failure input")
	p.insert("it is jammed")
	p.submit()
	p.equals(".stages [aria-current]", "Failure")
	p.shows("#transcript .system", "it is jammed")

	p.say(`/json {"edit":{"op":"set","service":"Lockers","slot":"place","value":"north hall"}}`)
	p.shows(".slot[data-slot=place]", "north hall", "set by the host")
	p.say("Get me a person")
	p.equals(".stages [aria-current]", "Handoff")
	p.tabTo("#host button", kb.ModifierShift)
	p.submit()
	p.equals("#host", "")
	replay(p.t, s.tracker, p.save(), "permissions: {unlock: true}", `control: "resume"`)
}

// replay checks that a saved scenario holds some parts, and passes as "turnstate test" runs it.
func replay(t *testing.T, tr *tracker.Tracker, path string, parts ...string) {
	t.Helper()
	saved, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	for _, part := range parts {
		if !strings.Contains(string(saved), part) {
			t.Errorf("the scenario lacks %s:\n%s", part, saved)
		}
	}
	scenarios, err := scenario.Load(path)
	if err != nil {
		t.Fatal(err)
	}
	report, err := scenario.Run(t.Context(), tr, scenarios, scenario.Options{Trials: 1, Deliveries: []scenario.Delivery{scenario.Whole}})
	if err != nil {
		t.Fatal(err)
	}
	if trials, failed := report.Tally(scenario.Scripted); trials != 1 || failed != 0 {
		_ = report.WriteText(t.Output(), true)
		t.Errorf("%d of %d trials failed, want 0 of 1", failed, trials)
	}
}
