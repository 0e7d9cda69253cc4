package values

import (
	"slices"
	"strings"
	"time"
)

var (
	periodFillers = wordsOf(`the of in on for at during sometime some time any anytime day whenever`)
	calendarUnit  = rule(`^(?:(this|next|last|coming) (week|month|year)|(week|month|year) after next)$`)
	namedMonth    = rule(`^(?:(this|next|last|coming) )?([a-z]+)(?: (\d{4})| (this|next|last) year)?$`)
	partOfPeriod  = rule(`^(early|earlier|beginning|start|mid|middle|late|later|end|(?:\d th|last) week) (.+)$`)
	weekOf        = rule(`^week (?:beginning |starting |commencing )?(.+)$`)
	comingLength  = rule(`^(?:within )?(?:(next|coming|last|past) |(within) )(.+)$`)
)

// readPeriod reads words for several days in a row, such as "next week" or "in March", as the first day and the last.
func readPeriod(text string, ctx *Context, t traits) (first, last Reading, ok bool) {
	if ctx.Version1 || t.birth {
		return first, last, false
	}
	c := calendarOf(ctx, t)
	words := dateTokens(periodFillers.dropFrom(lex(text)))
	from, to := c.period(strings.Join(words, " "))
	if from.Year() < 1000 || to.Year() > 9999 {
		return first, last, false
	}
	if from.Before(c.today) && !to.Before(c.today) && !c.past && !slices.Contains(words, "last") && !slices.Contains(words, "past") && !strings.ContainsFunc(text, isDigit) {
		from = c.today
	}
	return dayReading(from), dayReading(to), true
}

// period returns zero times if the text is none.
func (c calendar) period(text string) (from, to time.Time) {
	whole := func(d time.Time, unit string, shift int) (time.Time, time.Time) {
		switch unit {
		case "week":
			d = inWeekOf(d, time.Monday).AddDate(0, 0, 7*shift)
			return d, d.AddDate(0, 0, 6)
		case "month":
			return civil(d.Year(), d.Month()+time.Month(shift), 1), civil(d.Year(), d.Month()+time.Month(shift)+1, 0)
		}
		return civil(d.Year()+shift, 1, 1), civil(d.Year()+shift, 12, 31)
	}
	if m := calendarUnit.match(text); m != nil {
		return whole(c.today, m[2]+m[3], shifts[m[1]]+2*count(m[3] != ""))
	}
	if m := namedMonth.match(text); m != nil && slices.Contains(monthNames, m[2]) {
		month, base := time.Month(slices.Index(monthNames, m[2])+1), c.base()
		year := base.Year()
		switch step := c.direction(m[1]); {
		case m[3] != "":
			year = atoi(m[3])
		case m[4] != "":
			year = c.today.Year() + shifts[m[4]]
		case int(month-base.Month())*step < 0, month == base.Month() && shifts[m[1]] != 0:
			year += step
		}
		return whole(civil(year, month, 1), "month", 0)
	}
	if year := atoi(text); len(text) == 4 && year >= 1900 && year < 2200 {
		return whole(civil(year, 1, 1), "year", 0)
	}
	if m := partOfPeriod.match(text); m != nil {
		if from, to = c.period(m[2]); !from.IsZero() {
			return partOf(m[1], from, to)
		}
	}
	if m := weekOf.match(text); m != nil {
		if days, _ := c.read(m[1]); len(days) == 1 {
			return whole(days[0], "week", 0)
		}
	}
	if m := comingLength.match(text); m != nil {
		if days := c.shifted("today", m[3], 1); shifts[m[1]] >= 0 && days != nil {
			return c.today, days[0]
		} else if days != nil {
			return c.shifted("today", m[3], -1)[0], c.today
		}
	}
	return time.Time{}, time.Time{}
}

// partOf takes a third of a period, or one of its weeks.
func partOf(part string, from, to time.Time) (time.Time, time.Time) {
	days := int(to.Sub(from).Hours()/24) + 1
	third := min((days+2)/3, max(10, days/3))
	switch part {
	case "early", "earlier", "beginning", "start":
		return from, from.AddDate(0, 0, third-1)
	case "mid", "middle":
		return from.AddDate(0, 0, third-count(days == 7)*2), from.AddDate(0, 0, 2*third-1-count(days == 7)*2)
	case "late", "later", "end":
		return from.AddDate(0, 0, 2*third-count(days == 7)*3), to
	case "last week":
		return to.AddDate(0, 0, -6), to
	}
	if from = from.AddDate(0, 0, 7*(atoi(part[:1])-1)); from.AddDate(0, 0, 6).Before(to) {
		to = from.AddDate(0, 0, 6)
	}
	if from.After(to) {
		return time.Time{}, time.Time{}
	}
	return from, to
}
