package values

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"
)

var (
	monthNames = []string{
		"january", "february", "march", "april", "may", "june", "july", "august", "september", "october", "november", "december",
	}
	dayNames  = []string{"sunday", "monday", "tuesday", "wednesday", "thursday", "friday", "saturday"}
	dateNames = slices.Concat(monthNames, dayNames, []string{"today", "tomorrow", "tonight", "yesterday", "fortnight", "weekend", "christmas"})
	// dateWords are never taken for typos.
	dateWords   = wordsOf(`next last this coming week weeks month months year years from after before later ago time end day days now eve`)
	dateFillers = wordsOf(`the of on for at about around sometime early late morning afternoon evening night lunchtime noon`)
	shortNames  = map[string]string{
		"tmrw": "tomorrow", "tmr": "tomorrow", "tmw": "tomorrow", "tomoz": "tomorrow", "tomo": "tomorrow", "tomoro": "tomorrow", "tommorrow": "tomorrow",
		"tonight": "today", "tonite": "today", "weds": "wednesday", "wensday": "wednesday", "nxt": "next", "upcoming": "coming", "xmas": "christmas",
		"st": "th", "nd": "th", "rd": "th", "wk": "week", "current": "this",
	}
	namedDays = map[string]int{
		"today": 0, "this": 0, "now": 0, "right now": 0, "asap": 0, "later": 0, "later today": 0, "earlier today": 0, "later this": 0,
		"tomorrow": 1, "later tomorrow": 1, "yesterday": -1,
	}

	timeOfDay  = rule(`\b(?:(?:at )?\d{1,2}(?:[:.]\d\d)? (?:am|pm|oclock)|(?:at )?\d{1,2}:\d\d|at (?:half )?\d{1,2}$|in the (?:morning|afternoon|evening))\b`)
	afterNext  = rule(`^(\w+day) after next$`)
	inLength   = rule(`^(?:(\w+day) )?in (.+?)(?: time)?$`)
	lengthAgo  = rule(`^(.+) ago$`)
	lengthFrom = rule(`^(.+?) (from|after|before) (.+)$`)
	weekFirst  = rule(`^((?:a |\d+ )?(?:weeks?|fortnight)) ((?:this |next )?\w+day|tomorrow)$`)
	weekLast   = rule(`^(\w+day|tomorrow) (week|fortnight)$`)

	namedMonthDate = rule(`(?i)\b(?:[a-z]{3,9}[-/.]\d{1,2}[-/.](?:\d{4}|\d\d)|\d{4}[-/.][a-z]{3,9}[-/.]\d{1,2})\b`)
	textedDay      = rule(`(?i)\b2(mor+ow?|moz|day|nite|night)\b`)
	weekdayFrom    = rule(`^(?:1 th )?(\w+day|weekend) (after|before|following) (.+)$`)
	weekdayOfWeek  = rule(`^(?:(\w+day) (?:in )?(week after next|week before last|week .+)|(week after next) (\w+day))$`)
	lengthLater    = rule(`^(?:after (.+)|(.+) (?:later|time|hence|out)|(.+) (back))$`)
	startOfMonth   = rule(`^(?:start|beginning|1 th day) (.+)$`)
)

// A calendar reads dates as seen from one day.
type calendar struct {
	today time.Time // midnight, UTC
	order Order
	past  bool // the slot looks back, so that "Friday" is the last one
	// needsYear refuses to supply a year, as for a date of birth.
	needsYear bool
	// anchor, if set, is the day from which the unsaid parts of a date are sought, in the direction of step.
	anchor   time.Time
	step     int
	version1 bool
}

func calendarOf(ctx *Context, t traits) calendar {
	return calendar{civil(ctx.Now.Date()), ctx.Order, t.past, t.birth, ctx.anchor, ctx.step, ctx.Version1}
}

// base is the day from which a date is sought.
func (c calendar) base() time.Time {
	if c.anchor.IsZero() {
		return c.today
	}
	return c.anchor
}

// direction is 1 if a date is sought ahead, and -1 if it is sought back. Relative is a word such as "last".
func (c calendar) direction(relative string) int {
	switch {
	case shifts[relative] < 0:
		return -1
	case !c.anchor.IsZero():
		return c.step
	case c.past:
		return -1
	}
	return 1
}

func dayReading(d time.Time) Reading {
	return Reading{d.Format(time.DateOnly), d.Format("Monday 2 January 2006")}
}

// spaceDate parts the pieces of a date that has its month by name, as in Feb-08-2027.
func spaceDate(text string) string {
	return namedMonthDate().ReplaceAllStringFunc(text, strings.NewReplacer("-", " ", "/", " ", ".", " ").Replace)
}

// readDate reads one day. Impossible is set for a day that no calendar has.
func readDate(text string, ctx *Context, t traits) (readings []Reading, impossible bool) {
	if m := isoStamp.match(strings.TrimSpace(text)); m != nil {
		text = m[1]
	}
	c := calendarOf(ctx, t)
	if !c.version1 {
		text = textedDay().ReplaceAllString(spaceDate(text), "to$1")
	}
	said := timeOfDay.remove(strings.Join(dateTokens(lex(text)), " "))
	if said == "last night" {
		said = "yesterday"
	}
	days, impossible := c.read(strings.Join(dateFillers.dropFrom(strings.Fields(said)), " "))
	for _, d := range days {
		r := dayReading(d)
		if d.Year() >= 1000 && d.Year() <= 9999 && !slices.Contains(readings, r) {
			readings = append(readings, r)
		}
	}
	return readings, impossible
}

// dateTokens spells names in full and numbers as figures, an ordinal as "21 th".
func dateTokens(words []string) []string {
	var out []string
	for _, word := range numerals(words) {
		if n := ordinals[word]; n > 0 {
			if last := len(out) - 1; n < 10 && last >= 0 && (out[last] == "20" || out[last] == "30") {
				n, out = n+atoi(out[last]), out[:last]
			}
			out = append(out, strconv.Itoa(n), "th")
			continue
		}
		if shortNames[word] == "" && !dateWords[word] && !dateFillers[word] {
			i := slices.IndexFunc(dateNames[:len(monthNames)+len(dayNames)], func(name string) bool {
				return len(word) >= 3 && strings.HasPrefix(name, word)
			})
			if i >= 0 {
				word = dateNames[i]
			} else {
				word = respell(word, dateNames)
			}
		}
		if full := shortNames[word]; full != "" {
			word = full
		}
		out = append(out, word)
	}
	return out
}

// read takes a day counted from another, or leaves the words to readParts.
func (c calendar) read(text string) (days []time.Time, impossible bool) {
	if n, ok := namedDays[text]; ok {
		return []time.Time{c.today.AddDate(0, 0, n)}, false
	}
	if c.version1 {
		text = cmp.Or(version1Feasts[text], text)
	} else if days, ok := c.readRelated(text); ok {
		return days, false
	}
	if m := afterNext.match(text); m != nil {
		return c.shifted("next "+m[1], "week", 1), false
	}
	if m := inLength.match(text); m != nil {
		days := c.shifted("today", m[2], 1)
		if i := slices.Index(dayNames, m[1]); i >= 0 && days != nil {
			return []time.Time{inWeekOf(days[0], time.Weekday(i))}, false
		} else if days != nil {
			return days, false
		}
	}
	if m := lengthAgo.match(text); m != nil {
		return c.shifted("today", m[1], -1), false
	}
	if m := lengthFrom.match(text); m != nil && m[2] == "before" {
		return c.shifted(m[3], m[1], -1), false
	} else if m != nil {
		return c.shifted(m[3], m[1], 1), false
	}
	if m := weekFirst.match(text); m != nil {
		return c.shifted(m[2], m[1], 1), false
	}
	if m := weekLast.match(text); m != nil {
		return c.shifted(m[1], m[2], 1), false
	}
	return c.readParts(strings.Fields(text))
}

// readRelated reads a holiday, and a day that is named by its place beside another: "the Wednesday before Christmas".
func (c calendar) readRelated(text string) ([]time.Time, bool) {
	if d, ok := c.holiday(text); ok {
		return []time.Time{d}, true
	}
	if weekday, ok := strings.CutSuffix(text, " before last"); ok && slices.Contains(dayNames, weekday) {
		return c.shifted("last "+weekday, "week", -1), true
	}
	if weekday, ok := strings.CutPrefix(text, "following "); ok && slices.Contains(dayNames, weekday) {
		days, _ := c.readParts([]string{"next", weekday})
		return days, true
	}
	// A bare figure after "before" is an hour.
	if m := weekdayFrom.match(text); m != nil && slices.Contains(dayNames, m[1]) && m[3] != "next" && atoi(m[3]) < 0 {
		days, _ := c.read(m[3])
		for i, d := range days {
			ahead := (slices.Index(dayNames, m[1]) - int(d.Weekday()) + 7) % 7
			if m[2] == "before" {
				ahead -= 7
			}
			days[i] = d.AddDate(0, 0, cmp.Or(ahead, 7))
		}
		return days, true
	}
	if m := weekdayOfWeek.match(text); m != nil && slices.Contains(dayNames, m[1]+m[4]) {
		if from, _ := c.period(m[2] + m[3]); !from.IsZero() {
			return []time.Time{inWeekOf(from, time.Weekday(slices.Index(dayNames, m[1]+m[4])))}, true
		}
	}
	if by, from, ok := strings.Cut(text, " ago "); ok {
		if slices.Contains(dayNames, from) {
			from = "last " + from
		}
		return c.shifted(from, by, -1), true
	}
	if m := lengthLater.match(text); m != nil {
		days := c.shifted("today", m[1]+m[2]+m[3], 1-2*count(m[4] != ""))
		return days, days != nil
	}
	if m := startOfMonth.match(text); m != nil {
		from, to := c.period(m[1])
		return []time.Time{from}, !from.IsZero() && from.Day() == 1 && to.Day() > 27 && !from.Before(c.today)
	}
	return nil, false
}

// shifted moves the days that from names by a whole number of days or months.
func (c calendar) shifted(from, by string, sign int) []time.Time {
	l, ok := readLength(strings.Fields(by))
	if !ok || l.seconds.Sign() != 0 {
		return nil
	}
	months, count := atoi(decimal(&l.months)), atoi(decimal(&l.days))
	if months < 0 || count < 0 {
		return nil
	}
	days, _ := c.read(from)
	for i, d := range days {
		last := civil(d.Year(), d.Month()+time.Month(sign*months)+1, 0)
		days[i] = civil(last.Year(), last.Month(), min(d.Day(), last.Day())+sign*count)
	}
	return days
}

func civil(year int, month time.Month, day int) time.Time {
	return time.Date(year, month, day, 0, 0, 0, 0, time.UTC)
}

// inWeekOf returns a day of the week, Monday to Sunday, that holds d.
func inWeekOf(d time.Time, weekday time.Weekday) time.Time {
	return d.AddDate(0, 0, int(weekday+6)%7-int(d.Weekday()+6)%7)
}
