package values

import (
	"slices"
	"strings"
	"time"
)

// justPassed is for how many days a date without a year may still mean the one gone by.
const justPassed = 31

var (
	shifts        = map[string]int{"last": -1, "past": -1, "this": 0, "coming": 0, "next": 1}
	numericDate   = rule(`^(\d{1,4})[./-](\d{1,2})(?:[./-](\d{4}|\d{1,2}))?$`)
	compactDate   = rule(`^([12]\d{3})(\d\d)(\d\d)$`)
	spokenCentury = rule(`\b(19|20) (?:oh (\d)|(\d\d))$`)
)

// parts are the pieces of a date, in whatever order they were said. Zero means not said.
type parts struct {
	day, month, year int
	weekdays         []time.Weekday
	relative         string // "next" in "next Friday"
	span             string // "week" in "Friday next week"
	shift            int    // of that span
	end              bool   // "end of March"
	figures          []string
}

func (c calendar) readParts(words []string) (days []time.Time, impossible bool) {
	p, ok := gather(words)
	if !ok {
		return nil, false
	}
	choices := c.placeFigures(p)
	for _, p := range choices {
		found := c.resolve(p)
		days = append(days, found...)
		impossible = impossible || found == nil && p.day > 0 && (p.year > 0 || !c.needsYear)
	}
	if len(choices) > 1 && len(p.weekdays) == 1 { // "Friday 03/04" says which
		agree := slices.DeleteFunc(slices.Clone(choices), func(p parts) bool { return len(c.resolve(p)) != 1 })
		if len(agree) == 1 {
			days = c.resolve(agree[0])
		}
	}
	return days, impossible && days == nil
}

func gather(words []string) (p parts, ok bool) {
	for i := 0; i < len(words); i++ {
		word, next := words[i], ""
		if i+1 < len(words) {
			next = words[i+1]
		}
		shift, relative := shifts[word]
		switch {
		case relative && p.span == "" && (next == "week" || next == "month" || next == "year"):
			p.span, p.shift = next, shift
			i++
		case word == "end" || word == "last" && next == "day":
			p.end = true
		case relative && (p.relative == "" || p.relative == "this"):
			p.relative = word
		case word == "month" && p.end && p.span == "":
			p.span = word
		case word == "day" || word == "in":
		case word == "weekend" && p.weekdays == nil:
			p.weekdays = []time.Weekday{time.Saturday, time.Sunday}
		case slices.Contains(dayNames, word) && p.weekdays == nil:
			p.weekdays = []time.Weekday{time.Weekday(slices.Index(dayNames, word))}
		case slices.Contains(monthNames, word) && p.month == 0:
			p.month = slices.Index(monthNames, word) + 1
		case next == "th" && atoi(word) > 0 && p.day == 0:
			p.day = atoi(word)
			// "2nd Friday of March" counts Fridays; "Friday 2nd March" does not.
			if p.weekdays == nil && p.month == 0 && p.day <= 5 && i+3 < len(words) && slices.Contains(dayNames, words[i+2]) {
				p.relative = "nth"
			}
			i++
		case isDigit(rune(word[0])) || word == "oh":
			p.figures = append(p.figures, word)
		default:
			return p, false
		}
	}
	return p, true
}

// placeFigures makes the bare figures a day, a month and a year, in each way that they can be.
func (c calendar) placeFigures(p parts) []parts {
	text := strings.Join(p.figures, " ")
	if m := spokenCentury.match(text); m != nil && p.month > 0 && (p.day > 0 || len(p.figures) > 2) {
		text = strings.TrimSuffix(text, m[0]) + m[1] + strings.Repeat("0", len(m[2])) + m[2] + m[3]
	}
	figures := strings.Fields(text)
	if len(figures) == 0 {
		return []parts{p}
	}
	if p.month == 0 && p.day == 0 {
		joined := strings.Join(figures, "/")
		m := numericDate.match(joined)
		if m == nil {
			m = compactDate.match(joined)
		}
		if m != nil {
			return c.numeric(p, m[1], m[2], m[3])
		}
	}
	for _, f := range strings.FieldsFunc(text, func(r rune) bool { return r == ' ' || r == ',' }) {
		switch n := atoi(f); {
		case p.day == 0 && n > 0 && len(f) <= 2:
			p.day = n
		case p.year == 0 && n > 0 && len(f) == 4, p.year == 0 && n >= 0 && len(f) == 2:
			p.year = c.fullYear(f)
		default:
			return nil
		}
	}
	return []parts{p}
}

func (c calendar) numeric(p parts, first, second, third string) []parts {
	if len(first) > 2 {
		if p.year, p.month, p.day = atoi(first), atoi(second), atoi(third); p.day <= 0 || p.month == 0 || len(first) != 4 {
			return nil
		}
		return []parts{p}
	}
	if third != "" {
		p.year = c.fullYear(third)
	}
	dayFirst, monthFirst := p, p
	dayFirst.day, dayFirst.month = atoi(first), atoi(second)
	monthFirst.month, monthFirst.day = atoi(first), atoi(second)
	switch {
	case dayFirst.day == 0 || dayFirst.month == 0:
		return nil
	case monthFirst.month > 12 || c.order == DayFirst && dayFirst.month <= 12:
		return []parts{dayFirst}
	case dayFirst.month > 12 || c.order == MonthFirst:
		return []parts{monthFirst}
	}
	// With no order given, the nearer day is the likelier.
	a, b := c.resolve(dayFirst), c.resolve(monthFirst)
	if a != nil && b != nil && b[0].Sub(c.today).Abs() < a[0].Sub(c.today).Abs() {
		return []parts{monthFirst, dayFirst}
	}
	return []parts{dayFirst, monthFirst}
}

// fullYear puts a two-digit year within the next thirty, or for a slot that looks back, in the past.
func (c calendar) fullYear(figure string) int {
	if len(figure) > 2 {
		return atoi(figure)
	}
	latest := c.today.Year()
	if !c.past {
		latest += 30
	}
	return latest - ((latest-atoi(figure))%100+100)%100
}

func (c calendar) resolve(p parts) []time.Time {
	switch p.span {
	case "year":
		p.year = c.today.Year() + p.shift
	case "month":
		first := civil(c.today.Year(), c.today.Month()+time.Month(p.shift), 1)
		p.year, p.month = first.Year(), int(first.Month())
	}
	switch {
	case p.month > 12 || p.day > 31 || p.year > 0 && p.month == 0 || c.needsYear && p.year == 0 && p.day > 0:
		return nil
	case p.month > 0 && (p.end && p.day == 0 || len(p.weekdays) == 1 && (p.relative == "nth" || p.relative == "last" && p.day == 0)):
		return c.withinMonth(p)
	case p.end:
		return nil
	case p.day > 0:
		return c.onDay(p)
	case p.month > 0:
		return nil
	}
	var days []time.Time
	for _, weekday := range p.weekdays {
		found := c.onWeekday(weekday, p)
		if len(p.weekdays) > 1 {
			found = found[:1]
		}
		days = append(days, found...)
	}
	return days
}

// withinMonth finds "the end of March" and "the first Monday in May".
func (c calendar) withinMonth(p parts) []time.Time {
	for year := c.today.Year(); ; year++ {
		if p.year > 0 {
			year = p.year
		}
		d := civil(year, time.Month(p.month)+1, 0)
		switch {
		case p.relative == "nth" && p.weekdays != nil:
			d = civil(year, time.Month(p.month), 1)
			d = d.AddDate(0, 0, int(p.weekdays[0]-d.Weekday()+7)%7+7*(p.day-1))
		case p.weekdays != nil:
			d = d.AddDate(0, 0, -(int(d.Weekday()-p.weekdays[0]+7) % 7))
		}
		if int(d.Month()) != p.month {
			return nil
		}
		if p.year > 0 || !d.Before(c.today) {
			return []time.Time{d}
		}
	}
}

// onDay finds a day of the month. A weekday that does not fit it makes a second reading.
func (c calendar) onDay(p parts) []time.Time {
	step := c.direction(p.relative)
	var days []time.Time
	if p.year > 0 {
		if d := civil(p.year, time.Month(p.month), p.day); d.Day() == p.day {
			days = append(days, d)
		}
	} else if d, ok := c.seek(p, step); ok {
		days = append(days, d)
		if gone, ok := c.seek(p, -1); ok && c.anchor.IsZero() && p.month > 0 && p.relative == "" && gone.Before(d) && gone.AddDate(0, 0, justPassed).After(c.today) {
			days = append(days, gone)
		}
	}
	if days == nil || len(p.weekdays) != 1 {
		return days
	}
	if i := slices.IndexFunc(days, func(d time.Time) bool { return d.Weekday() == p.weekdays[0] }); i >= 0 {
		return days[i : i+1]
	}
	return []time.Time{days[0], days[0].AddDate(0, 0, int(p.weekdays[0]-days[0].Weekday()+10)%7-3)}
}

// seek goes month by month, forwards or backwards, to a day that exists.
func (c calendar) seek(p parts, step int) (time.Time, bool) {
	for i := range 8*12 + 1 { // leap days can be eight years apart
		d := civil(c.base().Year(), c.base().Month()+time.Month(i*step), p.day)
		if d.Day() == p.day && (p.month == 0 || int(d.Month()) == p.month) && d.Compare(c.base()) != -step {
			return d, true
		}
	}
	return time.Time{}, false
}

func (c calendar) onWeekday(weekday time.Weekday, p parts) []time.Time {
	in := func(offsets ...int) []time.Time {
		var days []time.Time
		for _, n := range offsets {
			days = append(days, c.today.AddDate(0, 0, n))
		}
		return days
	}
	ahead := int(weekday-c.today.Weekday()+7) % 7
	thisWeek := int(weekday+6)%7 - int(c.today.Weekday()+6)%7
	sunday := c.today.Weekday() == time.Sunday // which ends the week for some and starts it for others
	switch {
	case !c.anchor.IsZero() && p.span == "" && p.relative == "":
		return []time.Time{c.anchor.AddDate(0, 0, c.step*((c.step*int(weekday-c.anchor.Weekday())+7)%7))}
	case p.span == "week" && sunday && p.shift == 0 && !c.past:
		return in(ahead)
	case p.span == "week" && sunday && p.shift == 1 && ahead > 0:
		return in(ahead, ahead+7)
	case p.span == "week":
		return in(thisWeek + 7*p.shift)
	case shifts[p.relative] < 0:
		return in(ahead - 7)
	case p.relative == "next" && (thisWeek > 1 || sunday && ahead > 0):
		return in(ahead+7, ahead)
	case p.relative == "next":
		return in(thisWeek + 7)
	case p.relative == "coming" && ahead == 0:
		return in(7)
	case c.past && ahead > 0:
		return in(ahead - 7)
	case ahead > 0 || p.relative == "this":
		return in(ahead)
	case c.past:
		return in(-7, 0)
	}
	return in(0, 7)
}
