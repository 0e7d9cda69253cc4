package values

import (
	"math/big"
	"strings"
)

// A unit of time.
type unit int

const (
	noUnit unit = iota
	second
	minute
	hour
	day
	week
	month
	year
)

var (
	unitNames = map[string]unit{
		"s": second, "sec": second, "secs": second, "second": second, "seconds": second,
		"m": minute, "min": minute, "mins": minute, "minute": minute, "minutes": minute,
		"h": hour, "hr": hour, "hrs": hour, "hour": hour, "hours": hour,
		"d": day, "day": day, "days": day, "night": day, "nights": day,
		"w": week, "wk": week, "wks": week, "week": week, "weeks": week,
		"mo": month, "month": month, "months": month, "y": year, "yr": year, "yrs": year, "year": year, "years": year,
	}
	plurals = []string{second: "seconds", minute: "minutes", hour: "hours", day: "days", week: "weeks", month: "months", year: "years"}
	// sizes are in seconds up to a week, and in months from there on.
	sizes = []int64{second: 1, minute: 60, hour: 3600, day: 86400, week: 7 * 86400, month: 1, year: 12}

	lengthFillers = wordsOf(`for about around roughly approximately approx just only exactly long ish full whole the`)
	lengthIdioms  = strings.NewReplacer(
		" 3 quarters of an ", " 0.75 ", " a quarter of an ", " 0.25 ", " quarter of an ", " 0.25 ", " a quarter ", " 0.25 ", " quarter ", " 0.25 ",
		" half an ", " 0.5 ", " half a ", " 0.5 ", " a half ", " 0.5 ", " half ", " 0.5 ", " an ", " 1 ", " a ", " 1 ", " overnight ", " 1 day ",
	)
	isoLength   = rule(`^P(?:([\d.]+)Y)?(?:([\d.]+)M)?(?:([\d.]+)W)?(?:([\d.]+)D)?(?:T(?:([\d.]+)H)?(?:([\d.]+)M)?(?:([\d.]+)S)?)?$`)
	clockLength = rule(`^(\d{1,3}):([0-5]\d)(?::([0-5]\d))?(?: (?:h|hrs?|hours?))?$`)
)

// A length of time. The three parts do not convert into each other exactly.
type length struct{ months, days, seconds big.Rat }

func (l *length) add(n *big.Rat, u unit) {
	switch {
	case u >= month:
		l.months.Add(&l.months, times(n, sizes[u]))
	case u >= day:
		l.days.Add(&l.days, times(n, sizes[u]/sizes[day]))
	default:
		l.seconds.Add(&l.seconds, times(n, sizes[u]))
	}
}

// in converts to one unit, or returns nil where that would need a month's days.
func (l *length) in(u unit) *big.Rat {
	seconds := new(big.Rat).Add(times(&l.days, sizes[day]), &l.seconds)
	switch {
	case u >= month && seconds.Sign() == 0:
		return new(big.Rat).Quo(&l.months, big.NewRat(sizes[u], 1))
	case u < month && l.months.Sign() == 0:
		return seconds.Quo(seconds, big.NewRat(sizes[u], 1))
	}
	return nil
}

// iso writes the length in ISO 8601, one way for each length: 90 minutes is PT1H30M.
func (l *length) iso() string {
	take := func(n *big.Rat, size int64, letter string) string {
		whole := new(big.Int).Quo(n.Num(), new(big.Int).Mul(n.Denom(), big.NewInt(size)))
		if n.Sub(n, times(new(big.Rat).SetInt(whole), size)); whole.Sign() == 0 {
			return ""
		}
		return whole.String() + letter
	}
	rest := func(n *big.Rat, letter string) string {
		if n.Sign() == 0 {
			return ""
		}
		return decimal(n) + letter
	}
	months, days := new(big.Rat).Set(&l.months), new(big.Rat).Set(&l.days)
	date := take(months, 12, "Y")
	date += rest(months, "M") + take(days, 1, "D")
	seconds := new(big.Rat).Add(&l.seconds, times(days, sizes[day]))
	clock := take(seconds, 3600, "H") + take(seconds, 60, "M")
	switch clock += rest(seconds, "S"); {
	case clock != "":
		return "P" + date + "T" + clock
	case date != "":
		return "P" + date
	}
	return "PT0S"
}

// readLength reads amounts with their units, as in "an hour and a half" or "1h30".
func readLength(words []string) (*length, bool) {
	words = strings.Fields(lengthIdioms.Replace(" " + strings.Join(numerals(lengthFillers.dropFrom(words)), " ") + " "))
	l, last := new(length), noUnit
	var n *big.Rat
	for i, word := range words {
		u, named := unitNames[word]
		if !named {
			u, named = unitNames[respell(word, plurals[second:])]
		}
		if i == 0 && len(word) > 2 && (named || word == "fortnight") {
			n = big.NewRat(1, 1)
		}
		switch {
		case word == "and" && n == nil:
		case n == nil && figure(word) != nil:
			n = figure(word)
		case n != nil && strings.TrimSuffix(word, "s") == "fortnight":
			l.add(times(n, 2), week)
			n, last = nil, week
		case n != nil && named:
			l.add(n, u)
			n, last = nil, u
		default:
			return nil, false
		}
	}
	switch {
	case last == noUnit:
		return nil, false
	case n == nil:
	case n.Cmp(big.NewRat(1, 1)) < 0: // "and a half"
		l.add(n, last)
	case last == hour || last == minute:
		l.add(n, last-1)
	default:
		return nil, false
	}
	return l, true
}

// descending reports whether the units of time among words get smaller, as in one length: "2 hours a day" is none.
func descending(words []string) bool {
	last := year + 1
	for _, word := range words {
		if u := unitNames[word]; u >= last {
			return false
		} else if u != noUnit {
			last = u
		}
	}
	return true
}

func lengthOfISO(text string) (*length, bool) {
	m := isoLength.match(strings.ToUpper(strings.TrimSpace(text)))
	if m == nil {
		return nil, false
	}
	l, found := new(length), false
	for i, part := range m[1:] {
		if n := figure(part); n != nil {
			l.add(n, year-unit(i))
			found = true
		} else if part != "" {
			return nil, false
		}
	}
	return l, found
}

// readDuration reads a length of time. A bare number is in the slot's unit, if it has one.
func readDuration(text string, counts unit, ctx *Context) []Reading {
	words := lex(text)
	l, ok := lengthOfISO(text)
	if !ok {
		l, ok = readLength(words)
		ok = ok && (ctx.Version1 || descending(words))
	}
	if m := clockLength.match(strings.Join(words, " ")); m != nil {
		l, ok = new(length), true
		l.add(big.NewRat(int64(atoi(m[1])*3600+atoi(m[2])*60+max(atoi(m[3]), 0)), 1), second)
	}
	if ok {
		iso := l.iso()
		return []Reading{{iso, spellISO(iso)}}
	}
	words = numerals(lengthFillers.dropFrom(words))
	if len(words) != 1 || figure(words[0]) == nil {
		return nil
	}
	n, units := figure(words[0]), []unit{hour, day, minute}
	if counts != noUnit {
		units = []unit{counts}
	} else if n.Cmp(big.NewRat(15, 1)) >= 0 {
		units = []unit{minute, hour, day}
	}
	var readings []Reading
	for _, u := range units {
		l := new(length)
		l.add(n, u)
		readings = append(readings, Reading{l.iso(), counted(decimal(n), u)})
	}
	return readings
}

// spellISO words a length as people say it: PT1H30M is "1 hour 30 minutes".
func spellISO(iso string) string {
	var parts []string
	for i, n := range isoLength.match(iso)[1:] {
		if n != "" {
			parts = append(parts, counted(n, []unit{year, month, week, day, hour, minute, second}[i]))
		}
	}
	return strings.Join(parts, " ")
}

func counted(n string, u unit) string {
	if n == "1" {
		return n + " " + strings.TrimSuffix(plurals[u], "s")
	}
	return n + " " + plurals[u]
}
