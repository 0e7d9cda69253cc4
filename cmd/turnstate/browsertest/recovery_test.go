package browsertest

import (
	"fmt"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const parcels = `[{"type": "function", "function": {"name": "ship_parcel", "description": "Ship a parcel.", "parameters": {
  "type": "object", "required": ["to", "day"], "properties": {
    "to": {"type": "object", "required": ["city"], "properties": {"city": {"type": "string", "description": "The city"}}},
    "day": {"type": "string", "format": "date", "description": "Day of collection"},
    "boxes": {"type": "integer", "description": "Number of boxes"}}}}}]`

// activate presses a button from the keyboard, wherever the focus was.
func (p page) activate(selector string) {
	p.t.Helper()
	p.focus(selector)
	p.submit()
}

func (p page) focus(selector string) {
	p.t.Helper()
	p.holds(fmt.Sprintf("document.querySelector(%q).focus()", selector))
}

// setClock stops the page's clock at a local time.
func (p page) setClock(local string) {
	p.t.Helper()
	p.holds(fmt.Sprintf(`(window.RealDate ??= Date, window.Date = class extends RealDate { constructor(at) { super(at ?? %q); } })`, local))
}

func comeBack(p page, s *site) {
	before := p.text("#transcript")
	check := func() {
		p.t.Helper()
		p.shows("#verdict", "2 intents")
		p.idle()
		p.equals("#transcript", before)
		p.shows(".slot[data-slot=size]", "small")
		p.equals("#error", "")
	}
	run(p, chromedp.Reload())
	check()
	run(p, chromedp.Navigate(s.url+"playground/icon.svg"))
	p.holds(`setTimeout(() => history.back(), 0)`)
	time.Sleep(time.Second) // no script can run while the page is being replaced
	check()
	if s.deleted.Load() != 0 {
		p.t.Error("the conversation was deleted")
	}
	p.focus("#message")
}

func outwait(p page, s *site) {
	hang := func(text string) {
		s.hang.Store(true)
		p.insert(text)
		p.press(kb.Enter)
		p.shows("#error", "Still waiting")
	}
	hang("4 Elm Street, and no olives")
	p.activate("#retry")
	p.equals(".user small", "0 · user|2 · user")
	p.equals("#error", "")

	hang("Friday or Saturday, a small pizza")
	p.activate("#restart")
	p.say("") // the words are still in the box
	p.equals(".user small", "0 · user")
}

func undoRevert(p page, _ *site) {
	p.paste(lockers)
	p.shows("#verdict", "1 intent")
	p.activate("#revert")
	p.shows("#revert", "Undo revert")
	p.shows("#verdict", "2 intents")
	p.activate("#revert")
	p.shows("#verdict", "1 intent")
	p.until(fmt.Sprintf(`document.getElementById("source").value === %q`, lockers))
}

// useTools holds a conversation across midnight on pasted tool definitions, whose service is named after their file.
func useTools(p page, s *site) {
	p.paste(parcels)
	p.shows("#verdict", "1 intent, 3 slots")
	p.activate("#apply")
	p.setClock("2027-01-04T23:59:00")
	p.say("Get me a person")
	p.activate("#host button")
	p.setClock("2027-01-05T00:01:00")
	p.say("Ship it to Oslo tomorrow")
	p.shows(".slot[data-slot=day]", "2027-01-06")
	p.until(`document.querySelector("h3.service").innerText === "schema"`)

	p.activate(".slot[data-slot=to_city] .edit")
	p.insert("Bergen")
	p.shot("edit")
	p.submit()
	p.activate("#state summary")
	p.activate(".slot[data-slot=boxes] .edit")
	p.insert("two")
	p.submit()
	p.say("Yes")
	p.shows("#host", `"to": { "city": "Bergen" }`, `"boxes": 2`)

	p.activate("#host summary")
	p.focus("#host .failure input")
	p.insert("no van is free")
	p.focus("#host .failure input[data-slot=day]")
	p.insert("2027-01-08")
	p.shot("failure")
	p.submit()
	p.shows("#announcer", "no van is free", "2027-01-08")
	p.say("Yes")
	p.say("Yes")
	p.focus("#host input.name")
	p.insert("tracking_code")
	p.press(kb.Tab)
	p.insert("NO77")
	p.submit()
	p.shows("#announcer", "The tracking code is NO77")
	p.shot("tools")
	replay(p.t, s.tracker, p.save(), `op: "set"`, "2027-01-05T00:01")
}
