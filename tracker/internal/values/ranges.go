package values

import (
	"slices"
	"strings"
	"time"

	"github.com/turnstate/turnstate/schemas"
)

// How many days after its start a range's end may be put by supplying a month or a year that
// was not said. Further on, it is more likely a slip: "the 10th to the 5th".
const (
	nextMonthWithin = 21
	nextYearWithin  = 270
)

var (
	// stayLength is an end given by its distance from the start.
	stayLength  = rule(`^(?:for |after )?(.+?)(?: later| after| after that| afterwards| on)?$`)
	sameOrNext  = rule(`^(?:(?:on )?(?:the|that) )?(?:(same) (?:day|date|evening|night)|(?:next|following) (?:day|morning)|day after(?: that)?)$`)
	movedDay    = rule(`^(.*(?:days?|weeks?|months?|fortnight)) (before|earlier|after|later)(?: that)?$`)
	sharedTail  = rule(`^(?:\p{Sc} ?)?[\d.,]+`)
	followsFrom = rule(`^(?:(?:on )?the )?(?:following (\w+)|(\w+) (?:after(?: that)?|following))$`)
)

// detail ranks how much of a date is said: a weekday, a day of some month, a day of some year, or all of it.
func detail(text string, ctx *Context) int {
	words := dateFillers.dropFrom(dateTokens(lex(spaceDate(text))))
	p, ok := gather(words)
	if choices := calendarOf(ctx, traits{}).placeFigures(p); ok && len(choices) > 0 {
		p = choices[0]
	}
	switch {
	case !ok || p.year > 0 || p.span != "" || p.relative != "":
		return 3
	case p.month > 0:
		return 2
	}
	return count(p.day > 0)
}

// from returns a context in which a date that leaves something unsaid is the first such day from an anchor.
func (ctx *Context) from(anchor string, step int) *Context {
	anchored := ctx.alone()
	anchored.anchor, _ = time.Parse(time.DateOnly, anchor)
	anchored.step = step
	return anchored
}

// alone returns the context without anything that other words and values add.
func (ctx *Context) alone() *Context {
	return &Context{Now: ctx.Now, Order: ctx.Order, Day: ctx.Day, Written: ctx.Written, Version1: ctx.Version1}
}

// readStart reads the first of two values that are said together, which may leave to the
// second its month, its half of the day or its unit: "the 9th to the 14th of July", "6 to 8 pm".
func readStart(t traits, first, second string, ctx *Context) []Reading {
	own, _ := parse(t, first, ctx.alone())
	ends, _ := parse(t, second, ctx.alone())
	switch {
	case own == nil || ends == nil:
	case t.kind == schemas.TypeDate && detail(first, ctx) < detail(second, ctx) && (detail(first, ctx) > 0 || slices.Contains(lex(second), "week")):
		var shared []Reading
		for _, end := range ends {
			found, _ := parse(t, first, ctx.from(end.Canonical, -1))
			if len(found) > 0 && daysBetween(found[0].Canonical, end.Canonical) > nextMonthWithin && detail(first, ctx) == 1 && found[0].Canonical[:7] != end.Canonical[:7] {
				found, _ = parse(t, first, ctx.from(end.Canonical[:8]+"01", 1)) // the ends are the wrong way round
			}
			shared = append(shared, found...)
		}
		return shared
	case t.kind == schemas.TypeDate:
		// A range is not half over: "29 December to 6 January", said on 4 January.
		today := ctx.Now.Format(time.DateOnly)
		own = keepSome(own, func(r Reading) bool { return !ctx.Ahead || r.Canonical[:4] >= today[:4] })
		return keepSome(own, func(r Reading) bool {
			end, _ := readEnd(t, second, []string{r.Canonical}, ctx)
			return r.Canonical >= today || len(end) > 0 && end[0].Canonical <= today
		})
	case t.kind == schemas.TypeTime && len(ends) == 1:
		return []Reading{slices.MinFunc(own, func(a, b Reading) int {
			return gap(a.Canonical, ends[0].Canonical) - gap(b.Canonical, ends[0].Canonical)
		})}
	case t.kind == schemas.TypeTime: // "9 to 5" is not a night
		return keepSome(own, func(r Reading) bool {
			end, _ := readEnd(t, second, []string{r.Canonical}, ctx)
			return len(end) > 0 && end[0].Canonical > r.Canonical
		})
	case figure(strings.TrimLeft(first, "$£€ ")) != nil || len(numerals(lex(first))) == 1:
		tail := sharedTail().ReplaceAllString(second, "")
		if words := lex(second); tail == second && len(words) > 1 {
			tail = " " + words[len(words)-1]
		}
		if shared, _ := parse(t, first+tail, ctx.alone()); tail != second && len(shared) == 1 && compare(shared[0].Canonical, ends[0].Canonical) < 0 {
			return shared
		}
	}
	return own
}

// readEnd reads a range's end from each day or time that its start may be.
func readEnd(t traits, text string, starts []string, ctx *Context) (readings []Reading, problem string) {
	for _, start := range starts {
		found, why := endFrom(t, text, start, ctx)
		for _, r := range found {
			if !slices.Contains(readings, r) {
				readings = append(readings, r)
			}
		}
		problem = why
	}
	if readings != nil {
		problem = ""
	}
	return readings, problem
}

func endFrom(t traits, text, start string, ctx *Context) ([]Reading, string) {
	own, problem := parse(t, text, ctx.alone())
	words := phrase(text)
	var length *length
	if m := stayLength.match(words); m != nil && (own == nil || t.kind == schemas.TypeDate && !ctx.Written) {
		length, _ = readLength(strings.Fields(m[1]))
	}
	if t.kind == schemas.TypeTime {
		if length != nil && length.in(minute) != nil && length.in(minute).IsInt() && length.days.Sign() == 0 {
			return clockReadings(minutesOf(start) + int(length.in(minute).Num().Int64())), ""
		}
		if len(own) > 1 {
			own = []Reading{slices.MinFunc(own, func(a, b Reading) int { return gap(start, a.Canonical) - gap(start, b.Canonical) })}
		}
		if len(own) == 1 && own[0].Canonical == "12:00" && start > "12:00" && !ctx.Written && !strings.ContainsAny(words, "pnd") { // "8 pm to 12"
			return clockReadings(0), ""
		}
		return own, problem
	}
	day, err := time.Parse(time.DateOnly, start)
	if t.kind != schemas.TypeDate || err != nil {
		return own, problem
	}
	if m := sameOrNext.match(words); m != nil {
		return []Reading{dayReading(day.AddDate(0, 0, count(m[1] == "")))}, ""
	}
	if length != nil {
		return parse(t, stayLength.match(words)[1]+" after "+start, ctx.alone())
	}
	if m := followsFrom.match(words); m != nil {
		return parse(t, m[1]+m[2]+" after "+start, ctx.alone())
	}
	said := detail(text, ctx)
	if said == 3 || own == nil {
		return keepSome(own, func(r Reading) bool { return r.Canonical > start }), problem
	}
	if said == 0 { // "Friday to Friday" is a week
		day = day.AddDate(0, 0, 1)
	}
	found, problem := parse(t, text, ctx.from(day.Format(time.DateOnly), 1))
	near := slices.DeleteFunc(slices.Clone(found), func(r Reading) bool {
		days := daysBetween(start, r.Canonical)
		return said == 1 && r.Canonical[:7] != start[:7] && days > nextMonthWithin || said == 2 && r.Canonical[:4] != start[:4] && days > nextYearWithin
	})
	if len(near) == 0 && found != nil {
		return parse(t, text, ctx.from(start, -1))
	}
	return near, problem
}

// keepSome drops the readings that fail a test, unless all do.
func keepSome(readings []Reading, ok func(Reading) bool) []Reading {
	if kept := slices.DeleteFunc(slices.Clone(readings), func(r Reading) bool { return !ok(r) }); len(kept) > 0 {
		return kept
	}
	return readings
}

func daysBetween(from, to string) int {
	a, _ := time.Parse(time.DateOnly, from)
	b, _ := time.Parse(time.DateOnly, to)
	return int(b.Sub(a).Hours() / 24)
}

func minutesOf(clock string) int {
	if len(clock) < len("15:04") {
		return 0
	}
	return 60*atoi(clock[:2]) + atoi(clock[3:5])
}

// gap is the minutes from one time of day to the next time that it is the other.
func gap(from, to string) int { return (minutesOf(to)-minutesOf(from)+4*halfDay-1)%(2*halfDay) + 1 }

func canonicals(readings []Reading) (forms []string) {
	for _, r := range readings {
		forms = append(forms, r.Canonical)
	}
	return forms
}

// completed words two values that are said together so that each can be read alone.
// One that reads the same by itself stays as it was said.
func completed(t traits, first, second string, isRange bool, ctx *Context) (string, string) {
	reword := func(text string, readings []Reading) string {
		if own, _ := parse(t, text, ctx.alone()); len(readings) == 1 && !slices.Equal(own, readings) {
			return readings[0].Text
		}
		return text
	}
	starts := readStart(t, first, second, ctx)
	if !isRange && t.kind == schemas.TypeDate && detail(first, ctx) <= detail(second, ctx) {
		return reword(first, starts), second // "Friday or Tuesday" need not be in order
	}
	ends, _ := readEnd(t, second, canonicals(starts), ctx)
	return reword(first, starts), reword(second, ends)
}

// fromHeld completes a day that is counted from the one held: "the Wednesday before", "two days later".
func fromHeld(t traits, text string, ctx *Context) string {
	if t.kind != schemas.TypeDate || ctx.Held == "" {
		return text
	}
	switch m := movedDay.match(phrase(text)); {
	case m == nil:
		return text
	case m[2] == "before" || m[2] == "earlier":
		return m[1] + " before " + ctx.Held
	default:
		return m[1] + " after " + ctx.Held
	}
}

// readBeside reads a value with what the values beside it supply: the other end of its range, in
// the turn or held already, or the period that the user has named.
func readBeside(t traits, text string, ctx *Context) ([]Reading, string) {
	if ctx.Version1 || !ordered(t.kind) || len(text) > maxBytes || !ctx.Opens && len(ctx.Start) == 0 && t.kind != schemas.TypeDate {
		return parse(t, text, ctx)
	}
	if moved := fromHeld(t, text, ctx); moved != text {
		return parse(t, moved, ctx.alone())
	}
	tn := newTurn(t, ctx.Before+text+ctx.After, nil, ctx.alone())
	own := tn.covering(Span{len(ctx.Before), len(ctx.Before) + len(text)})
	if second, ok := tn.joinedAfter(own, tn.ranges); ok && ctx.Opens {
		if readings := readStart(t, text, tn.at(second), ctx); readings != nil {
			return readings, ""
		}
	}
	if len(ctx.Start) > 0 {
		readings, problem := readEnd(t, text, ctx.Start, ctx)
		if plain, _ := parse(t, text, ctx); t.kind == schemas.TypeTime && len(plain) == 1 && len(ctx.Start) > 1 {
			return plain, ""
		}
		return readings, problem
	}
	if t.kind != schemas.TypeDate || detail(text, ctx) > 1 {
		return parse(t, text, ctx)
	}
	if first, ok := tn.joinedBefore(own, tn.ranges); ok && detail(text, ctx) == 1 && detail(tn.at(first), ctx) > 1 { // "from March 12 to the 15th"
		if days, _ := parse(t, tn.at(first), ctx); len(days) == 1 {
			return parse(t, text, ctx.from(days[0].Canonical[:8]+"01", 1))
		}
	}
	if ctx.Earliest != "" {
		return parse(t, text, ctx.from(ctx.Earliest, 1))
	}
	return parse(t, text, ctx)
}
