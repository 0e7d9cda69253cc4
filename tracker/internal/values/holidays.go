package values

import (
	"strconv"
	"strings"
	"time"
)

// holidays gives each named day in the words of a date. The movable ones are those of the United States.
var holidays = map[string]string{
	"christmas": "25 december", "christmas eve": "24 december", "boxing": "26 december",
	"new years eve": "31 december", "nye": "31 december", "hogmanay": "31 december", "new years": "1 january", "new year": "1 january",
	"valentines": "14 february", "th valentines": "14 february", "th patricks": "17 march", "saint patricks": "17 march",
	"april fools": "1 april", "juneteenth": "19 june", "independence": "4 july", "bastille": "14 july", "canada": "1 july",
	"halloween": "31 october", "bonfire": "5 november", "guy fawkes": "5 november", "veterans": "11 november", "remembrance": "11 november",
	"cinco de mayo": "5 may", "leap": "29 february",
	"thanksgiving": "4 th thursday november", "memorial": "last monday may", "labor": "1 th monday september",
}

// afterEaster counts the days from Easter Sunday.
var afterEaster = map[string]int{"easter": 0, "easter sunday": 0, "easter monday": 1, "good friday": -2, "ash wednesday": -46}

var holidayYear = rule(`^(?:(this|next|last) )?(.+?)(?: day)?(?: (?:in )?(?:(\d{4})|(this|next|last) year))?$`)

// holiday reads a named day: the next one, or in a slot that looks back the last, unless a year is given.
func (c calendar) holiday(text string) (time.Time, bool) {
	m := holidayYear.match(text)
	if m == nil {
		return time.Time{}, false
	}
	offset, movable := afterEaster[m[2]]
	if !movable && holidays[m[2]] == "" {
		return time.Time{}, false
	}
	year, step := c.base().Year(), c.direction(m[1])
	if m[3] != "" {
		year, step = atoi(m[3]), 0
	} else if m[4] != "" {
		year, step = c.today.Year()+shifts[m[4]], 0
	}
	for range 9 { // leap days can be eight years apart
		days := []time.Time{easter(year).AddDate(0, 0, offset)}
		if !movable {
			days, _ = c.readParts(strings.Fields(holidays[m[2]] + " " + strconv.Itoa(year)))
		}
		if len(days) > 0 && (step == 0 || days[0].Compare(c.base()) != -step) {
			return days[0], true
		}
		year += step
	}
	return time.Time{}, false
}

// easter is Easter Sunday in the Gregorian calendar.
func easter(year int) time.Time {
	golden, century := year%19, year/100
	moon := (19*golden + century - century/4 - (8*century+13)/25 + 15) % 30
	if moon == 29 || moon == 28 && golden > 10 {
		moon--
	}
	full := civil(year, time.March, 21+moon)
	return full.AddDate(0, 0, 7-int(full.Weekday()))
}
