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
	// Opens says that the slot starts a range, so that its value may share words with the end that follows it.
	Opens bool
	// Ahead says that the range is being booked, so that it does not start in a year gone by.
	Ahead bool
	// Start, for a slot that ends a range, holds each canonical value that the start may have.
	Start []string
	// Earliest is the canonical day from which the user wants one: "Tuesday", after "next week".
	Earliest string
	// Held is the canonical value that the slot has now.
	Held string
	// Day is the canonical day that a time is on, if that is known.
	Day string
	// Version1 reads the value as it was read when a log of that version was written.
	Version1 bool

	anchor time.Time // see calendar
	step   int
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
	t, plain := traitsIn(slot, &ctx), text
	if !ctx.Written {
		var found []Constraint
		if found, plain = constraintsOf(slot, t, text, &ctx); found != nil {
			return Meaning{Text: text, Constraints: found}
		}
	}
	if ctx.Version1 {
		plain = version1Extent(t, plain, &ctx)
	}
	m := readValue(slot, t, plain, &ctx, true)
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
	return readValue(slot, traitsIn(slot, &ctx), text, &ctx, false).Canonical()
}

// readValue reads one value. With check, it must also be within the slot's limits.
func readValue(slot *schemas.Slot, t traits, text string, ctx *Context, check bool) Meaning {
	region := RegionCode(clip(text))
	coded := region != "" && !ctx.Version1 && takesRegionCode(slot)
	if coded {
		text = region
	}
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
	} else if coded {
		m.Readings = exactly(region)
	}
	readings, problem := readBeside(t, text, ctx)
	switch {
	case readings != nil:
		m.Readings = readings
	case problem != "":
		m.Readings, m.Problem = nil, problem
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
		m.keep(func(r *Reading) string { return conform(r, slot, t, text, pattern, ctx) })
	}
	breach := func(r *Reading) string {
		if limit := slot.Breach(r.Canonical); limit != "" {
			return "must be " + limit
		}
		return ""
	}
	if m.Readings != nil {
		m.keep(breach)
	} else if m.Problem == "" {
		m.Problem = breach(&Reading{Canonical: text})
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
func conform(r *Reading, slot *schemas.Slot, t traits, said string, pattern *regexp.Regexp, ctx *Context) string {
	switch {
	case pattern.MatchString(r.Canonical), t.kind == schemas.TypeTime && pattern.MatchString(r.Canonical+":00"):
		return ""
	case ordered(t.kind) || len(said) > maxBytes:
	default:
		for _, text := range []string{r.Canonical, said} {
			if fitted, ok := fitPattern(text, pattern, ctx); ok {
				*r = Reading{fitted, fitted}
				return ""
			}
		}
	}
	if ordered(t.kind) {
		return "is not one that can be taken"
	}
	return "must be " + formOf(slot.Pattern, slot.Values)
}

func outOfRange(slot *schemas.Slot, t traits, canonical string) string {
	exact, ok := new(big.Rat).SetString(canonical)
	if !ok {
		return expected[t.kind]
	}
	format := func(f float64) string {
		if t.unit != nil {
			return strconv.FormatFloat(f, 'f', -1, 64) + " " + t.unit.name
		}
		return strconv.FormatFloat(f, 'f', -1, 64)
	}
	switch n, _ := exact.Float64(); {
	case t.kind == schemas.TypeInteger && t.declared && !exact.IsInt() && t.unit != nil && !slot.Sensitive:
		return "is " + canonical + " " + t.unit.name + ", and " + expected[t.kind]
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

// spacedDash is between two values, which without it could be read as one.
var spacedDash = rule(`\d(?:\pZ+\p{Pd}\pZ*|\p{Pd}\pZ+)\p{Sc}?\d`)

// parse reads text by its type alone. A problem is set where the words are understood and still cannot be used.
// Free text has no readings here, and a pattern is left to conform.
func parse(t traits, text string, ctx *Context) (readings []Reading, problem string) {
	if len(text) > maxBytes || strings.TrimSpace(text) == "" || ordered(t.kind) && !ctx.Version1 && spacedDash.matches(text) {
		return nil, ""
	}
	switch t.kind {
	case schemas.TypeDate:
		if readings, impossible := readDate(text, ctx, t); !impossible {
			return readings, ""
		}
		return nil, "is not a day in the calendar"
	case schemas.TypeTime:
		return readTime(text, ctx)
	case schemas.TypeDuration:
		length, negative := strings.CutPrefix(strings.TrimSpace(text), "-")
		if readings = readDuration(length, t.counts, ctx); negative && readings != nil {
			return nil, "must not be negative"
		}
		return readings, ""
	case schemas.TypeInteger, schemas.TypeNumber, schemas.TypeMoney:
		if ctx.Version1 {
			return version1Amount(text, t, ctx), ""
		}
		return readAmount(text, t, ctx)
	case schemas.TypeBoolean:
		return readBoolean(text), ""
	case schemas.TypeEmail:
		return readEmail(text, ctx), ""
	case schemas.TypePhone:
		return readPhone(text, t.region, ctx)
	case schemas.TypeText:
		if t.stamped {
			return readStamp(text, t, ctx)
		}
		if words := lex(text); t.coded && !ctx.Written && !ctx.Version1 && len(words) > 2 && isDictated(text) && slices.ContainsFunc(words, func(w string) bool { return cardinals[w] > 0 }) {
			return exactly(strings.ToUpper(spelledOut(tidy(text), true, "0"))), ""
		}
	}
	return nil, ""
}
