package values

import (
	"math/big"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/turnstate/turnstate/schemas"
)

// maxBytes is the longest text that is parsed, and how much is read on each side of it.
const maxBytes = 256

// Order says how to read a date such as 03/04. Empty leaves it open.
type Order string

// The orders of day and month.
const (
	DayFirst   Order = "day_first"
	MonthFirst Order = "month_first"
)

// Context is all that a value's meaning depends on, besides its slot.
type Context struct {
	// Now is when the value was said, on the speaker's clock.
	Now   time.Time
	Order Order
	// Before and After are the rest of the turn, on either side of the value.
	Before, After string
	// Valid, if not empty, replaces the slot's own values and closes the list.
	Valid []string
	// Likely are canonical values already in play. If just one reading is among
	// them, it is the one meant: "7 is fine", after an offer of 7 pm.
	Likely []string
	// Written says that a program gave the value, so that 9:30 is on the 24-hour
	// clock and the text is never a constraint.
	Written bool
	// PlainBounds takes "after 6 pm" as the value 6 pm.
	PlainBounds bool
}

// Reading is one thing that a value may mean.
type Reading struct {
	Canonical string
	// Text words it for a person, so that it reads back as this reading alone.
	Text string
}

func exactly(canonical string) []Reading { return []Reading{{canonical, canonical}} }

// Meaning is what a value comes to. At most one of Readings, Problem and
// Constraints is set; with none, the value is free text.
type Meaning struct {
	// Text is the value as said, or as a categorical slot spells it.
	Text string
	// Readings are best first. More than one calls for a question.
	Readings []Reading
	// Problem completes "The <slot> …" with why the value cannot be used.
	Problem     string
	Constraints []Constraint
}

// Canonical returns the value's standard form if it has exactly one reading.
func (m Meaning) Canonical() string {
	if len(m.Readings) != 1 {
		return ""
	}
	return m.Readings[0].Canonical
}

// Read works out what text means as a value of the slot.
func Read(slot *schemas.Slot, text string, ctx Context) Meaning {
	if text == schemas.DontCare {
		return Meaning{Text: text}
	}
	ctx.Before, ctx.After = ctx.Before[max(0, len(ctx.Before)-maxBytes):], clip(ctx.After)
	t, plain := traitsOf(slot), text
	if !ctx.Written {
		var found []Constraint
		if found, plain = constraintsOf(slot, t, text, &ctx); found != nil {
			return Meaning{Text: text, Constraints: found}
		}
	}
	m := readValue(slot, t, widen(t, plain, &ctx), &ctx, true)
	if !slot.Categorical || m.Canonical() == "" {
		m.Text = text
	}
	likely := slices.DeleteFunc(slices.Clone(m.Readings), func(r Reading) bool { return !slices.Contains(ctx.Likely, r.Canonical) })
	// "No, next Friday" is said to get away from this Friday, not to repeat it.
	if len(likely) == 1 && len(m.Readings) > 1 && (likely[0] == m.Readings[0] || !slices.Contains(lex(text), "next")) {
		if m.Readings = likely; slot.Categorical {
			m.Text = likely[0].Text
		}
	}
	return m
}

// Canonical returns the standard form of a value that may lie outside the slot's
// limits, as a bound may, or "" if it has no one reading.
func Canonical(slot *schemas.Slot, text string, ctx Context) string {
	return readValue(slot, traitsOf(slot), text, &ctx, false).Canonical()
}

var (
	dateLead  = rule(`(?:^| )((?:\d+ |a |two |three )?(?:day after|day before|weeks? (?:on|from))|next|last)$`)
	dateTrail = rule(`^(week|(?:next|this) (?:week|month))(?: |$)`)
	timeLead  = rule(`(?:^| )(half(?: past)?|quarter (?:past|to))$`)
)

// widen takes in words beside the text without which it would be misread, as
// when only "Friday" was picked out of "Friday next week".
func widen(t traits, text string, ctx *Context) string {
	wider := text
	switch t.kind {
	case schemas.TypeDate:
		if m := dateLead.match(phrase(clause(ctx.Before, true))); m != nil {
			wider = m[1] + " " + wider
		}
		if m := dateTrail.match(phrase(clause(ctx.After, false))); m != nil {
			wider += " " + m[1]
		}
	case schemas.TypeInteger:
		if m := partyLead.match(phrase(ctx.Before)); m != nil && t.party && !t.listed {
			wider = m[1] + " " + wider
		} else if m := partyTrail.match(phrase(clause(ctx.After, false))); m != nil && t.party && !t.listed {
			wider += " " + m[1]
		}
	case schemas.TypeTime:
		if m := timeLead.match(phrase(clause(ctx.Before, true))); m != nil {
			wider = m[1] + " " + wider
		}
	}
	if wider == text {
		return text
	}
	if readings, _ := parse(t, wider, ctx); readings == nil {
		return text
	}
	return wider
}

// readValue reads one value. With check, it must also be within the slot's limits.
func readValue(slot *schemas.Slot, t traits, text string, ctx *Context, check bool) Meaning {
	valid := ctx.Valid
	if len(valid) == 0 && slot.Categorical {
		valid = slot.Values
	}
	if len(valid) > 0 && (check || !ordered(t.kind)) {
		return readListed(slot, t, valid, text, ctx)
	}
	m := Meaning{Text: text}
	if value, ok := synonymOf(slot, text); ok {
		text, ctx, m.Readings = value, written(ctx), exactly(value)
	}
	readings, impossible := parse(t, text, ctx)
	switch {
	case readings != nil:
		m.Readings = readings
	case impossible:
		m.Problem = "is not a day in the calendar"
	case t.birth && t.kind == schemas.TypeDate:
		m.Problem = "must have a day, a month and a year"
	case m.Readings == nil && (t.declared || slot.Min != nil || slot.Max != nil):
		// An inferred type may be wrong, so only a declared one refuses a value.
		m.Problem = expected[t.kind]
	}
	if !check || m.Problem != "" {
		return m
	}
	if numeric(t.kind) {
		m.keep(func(r *Reading) string { return outOfRange(slot, t, r.Canonical) })
	}
	if pattern, err := regexp.Compile(slot.Pattern); slot.Pattern != "" && err == nil && m.Problem == "" {
		if m.Readings == nil {
			m.Readings = exactly(text)
		}
		m.keep(func(r *Reading) string { return conform(r, t, text, pattern) })
	}
	return m
}

// keep drops the readings that have a problem. If none is left, the best one's problem is the value's.
func (m *Meaning) keep(problem func(*Reading) string) {
	var kept []Reading
	first := ""
	for _, r := range m.Readings {
		if p := problem(&r); p == "" {
			kept = append(kept, r)
		} else if first == "" {
			first = p
		}
	}
	if m.Readings = kept; kept == nil {
		m.Problem = first
	}
}

// conform rewrites a reading so that it matches the slot's pattern.
func conform(r *Reading, t traits, said string, pattern *regexp.Regexp) string {
	const wrong = "is not in the right form"
	switch {
	case pattern.MatchString(r.Canonical), t.kind == schemas.TypeTime && pattern.MatchString(r.Canonical+":00"):
		return ""
	case ordered(t.kind) || len(said) > maxBytes:
		return wrong
	}
	for _, text := range []string{r.Canonical, said} {
		if fitted, ok := fitPattern(text, pattern); ok {
			*r = Reading{fitted, fitted}
			return ""
		}
	}
	return wrong
}

func outOfRange(slot *schemas.Slot, t traits, canonical string) string {
	exact, ok := new(big.Rat).SetString(canonical)
	if !ok {
		return expected[t.kind]
	}
	format := func(f float64) string { return strconv.FormatFloat(f, 'f', -1, 64) }
	switch n, _ := exact.Float64(); {
	case t.kind == schemas.TypeInteger && t.declared && !exact.IsInt():
		return expected[t.kind]
	case slot.Min != nil && n < *slot.Min:
		return "must be at least " + format(*slot.Min)
	case slot.Max != nil && n > *slot.Max:
		return "must be at most " + format(*slot.Max)
	}
	return ""
}

var expected = map[schemas.Type]string{
	schemas.TypeDate:     "must be a particular day, such as Friday or 3 May",
	schemas.TypeTime:     "must be a time of day, such as 6:30 pm",
	schemas.TypeDuration: "must be a length of time, such as 2 hours",
	schemas.TypeInteger:  "must be a whole number",
	schemas.TypeNumber:   "must be a number",
	schemas.TypeMoney:    "must be an amount of money",
	schemas.TypeBoolean:  "must be yes or no",
	schemas.TypeEmail:    "must be an email address, such as name@example.com",
	schemas.TypePhone:    "must be a phone number of 7 to 15 digits",
}

// parse reads text by its type alone. Text and patterns have no readings here.
func parse(t traits, text string, ctx *Context) (readings []Reading, impossible bool) {
	if len(text) > maxBytes || strings.TrimSpace(text) == "" {
		return nil, false
	}
	switch t.kind {
	case schemas.TypeDate:
		return readDate(text, ctx, t)
	case schemas.TypeTime:
		readings = readTime(text, ctx)
	case schemas.TypeDuration:
		readings = readDuration(text, t.counts)
	case schemas.TypeInteger, schemas.TypeNumber:
		readings = readNumber(text, t)
	case schemas.TypeMoney:
		readings = readMoney(text)
	case schemas.TypeBoolean:
		readings = readBoolean(text)
	case schemas.TypeEmail:
		readings = readEmail(text)
	case schemas.TypePhone:
		readings = readPhone(text)
	}
	return readings, false
}
