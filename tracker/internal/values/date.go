package values

import (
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
		"tmrw": "tomorrow", "tmr": "tomorrow", "tmw": "tomorrow", "tomoz": "tomorrow", "tomo": "tomorrow", "tommorrow": "tomorrow",
		"tonight": "today", "tonite": "today", "weds": "wednesday", "wensday": "wednesday", "nxt": "next", "upcoming": "coming", "xmas": "christmas",
		"st": "th", "nd": "th", "rd": "th", "wk": "week", "current": "this",
	}
	feasts = map[string]string{
		"christmas": "25 december", "christmas day": "25 december", "christmas eve": "24 december", "boxing day": "26 december",
		"new years eve": "31 december", "new years day": "1 january", "valentines day": "14 february", "halloween": "31 october",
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
)

// A calendar reads dates as seen from one day.
type calendar struct {
	today time.Time // midnight, UTC
	order Order
	past  bool // the slot looks back, so that "Friday" is the last one
	// needsYear refuses to supply a year, as for a date of birth.
	needsYear bool
}

// readDate reads one day. Impossible is set for a day that no calendar has.
func readDate(text string, ctx *Context, t traits) (readings []Reading, impossible bool) {
	if m := isoStamp.match(strings.TrimSpace(text)); m != nil {
		text = m[1]
	}
	c := calendar{civil(ctx.Now.Date()), ctx.Order, t.past, t.birth}
	said := timeOfDay.remove(strings.Join(dateTokens(lex(text)), " "))
	if said == "last night" {
		said = "yesterday"
	}
	days, impossible := c.read(strings.Join(dateFillers.dropFrom(strings.Fields(said)), " "))
	for _, d := range days {
		r := Reading{d.Format(time.DateOnly), d.Format("Monday 2 January 2006")}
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
	if feasts[text] != "" {
		text = feasts[text]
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
