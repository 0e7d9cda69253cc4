package values

import (
	"strings"
	"time"

	"github.com/turnstate/turnstate/schemas"
)

var (
	standardForm = rule(`(?i)iso\W?8601|rfc\W?3339`)
	dayAndTime   = rule(`(?i)date\W*(?:and\W*)?time|time\W*(?:and\W*)?date|timestamp|ddTh|\d\dT\d\d`)
)

// stamped reports whether a string's wording asks for a day and a time together, in their standard form.
func stamped(slot *schemas.Slot) bool {
	wording := slot.Name + " " + clip(slot.Description)
	return slot.String && slot.Type == "" && standardForm.matches(wording) && dayAndTime.matches(wording)
}

// readStamp reads a day and a time, in either order, as RFC 3339 on the speaker's clock. One that is written so already is left as it is.
func readStamp(text string, t traits, ctx *Context) (readings []Reading, problem string) {
	words := strings.Fields(text)
	if isoStamp.matches(strings.TrimSpace(text)) && len(words) == 1 {
		return nil, ""
	}
	for cut := 1; cut < len(words); cut++ {
		head, tail := strings.Join(words[:cut], " "), strings.Join(words[cut:], " ")
		for _, said := range [][2]string{{head, tail}, {tail, head}} {
			days, _ := parse(traits{kind: schemas.TypeDate, past: t.past}, said[0], ctx.alone())
			if timeOfDay.matches(strings.Join(dateTokens(lex(said[0])), " ")) {
				continue
			}
			for _, day := range days {
				on := ctx.alone()
				on.Day, on.Before = day.Canonical, said[0]
				clocks, _ := parse(traits{kind: schemas.TypeTime}, said[1], on)
				for _, clock := range clocks {
					if at, err := time.ParseInLocation(time.DateTime, day.Canonical+" "+(clock.Canonical + ":00")[:8], ctx.Now.Location()); err == nil {
						readings = append(readings, Reading{at.Format(time.RFC3339), day.Text + " at " + clock.Text})
					}
				}
			}
			if readings != nil {
				return readings, ""
			}
		}
	}
	return nil, "must be a day and a time, such as Friday at 6:30 pm"
}

// wholeStamp takes the day and the time beside each other that a run has part of.
func (tn *Turn) wholeStamp(own run) run {
	whole := own
	for range 2 {
		for _, kind := range []schemas.Type{schemas.TypeDate, schemas.TypeTime} {
			for _, found := range NewTurn(&schemas.Slot{Type: kind}, tn.text, tn.taken, *tn.ctx).All() {
				if r := tn.covering(found); r.from <= whole.to+2 && whole.from <= r.to+2 && !strings.ContainsAny(tn.at(r.with(whole)), "!?;") {
					whole = whole.with(r)
				}
			}
		}
	}
	return whole
}
