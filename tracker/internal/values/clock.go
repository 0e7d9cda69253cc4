package values

import (
	"fmt"
	"slices"
	"strings"
	"time"
)

const halfDay = 12 * 60 // in minutes, as are all times of day here

// A period is a part of the day, which settles a time on the 12-hour clock.
type period int

const (
	anyPeriod period = iota
	morning
	afternoon
	night
	lunch
)

var (
	periods = map[string]period{
		"am": morning, "morning": morning, "pm": afternoon, "afternoon": afternoon, "evening": afternoon,
		"night": night, "tonight": night, "tonite": night, "breakfast": morning, "lunch": lunch, "lunchtime": lunch,
		"brunch": lunch, "dinner": afternoon, "supper": afternoon,
	}
	clockNames   = []string{"morning", "afternoon", "evening", "tonight", "midnight", "midday", "quarter", "oclock", "tomorrow"}
	clockFillers = wordsOf(`at in the this for about around roughly approximately approx exactly sharp ish say maybe on a oclock clock
		today tomorrow next hrs hours monday tuesday wednesday thursday friday saturday sunday`)
	rightNow = wordsOf(`now asap immediately rightnow rightaway straightaway assoonaspossible`)

	fromNow     = rule(`^(?:in (.+?)(?: time| from now)?|(.+) from now)$`)
	isoStamp    = rule(`^(\d{4}-\d\d-\d\d)[Tt ](\d\d:\d\d)(?::\d\d(?:\.\d+)?)?(?:[Zz]|[+-]\d\d:?\d\d)?$`)
	digital     = rule(`^(\d{1,2})(?:(?:[:.]| h | | oh | o | 0 )(\d\d)(?::[0-5]\d)?| (?:oh|o|0) (\d)| h)?$`)
	military    = rule(`^(?:(?:oh|0) )?(\d{1,2})(\d\d)$`)
	pastOrTo    = rule(`^(half|quarter|5|10|20|25|\d{1,2} min(?:ute)?s?) (past|after|to|till|til|before|of) (\d{1,2})$`)
	minutesPast = rule(`^(half|\d{1,2}) (past) (\d{1,2})$`)
	halfHour    = rule(`^(half) ()(\d{1,2})$`)
	withSeconds = rule(`^(.*\d:\d\d):(\d\d)(?:\.\d+)?(\D*)$|^(.+) and ([\w -]+?) sec(?:ond)?s?\b(.*)$`)
	offClock    = rule(`^(?:at )?(\d\d?):(\d\d)\D*$`)
	twoFigures  = rule(`(?:\d (?:at|for|on|in|about|around|am|pm)|\bnoon) \d`) // "for 2 at 10" is not 2:10
	hourRange   = rule(`^(?:5 to (?:[6-9]|1[0-2])|10 to 1[12]) ?[ap]`)
	notPeriods  = rule(`\b(?:good \w+|(?:\d+|a|one|per) night)\b`)
)

// readTime reads a time of day, with any seconds. One in another zone is moved to the speaker's clock.
func readTime(text string, ctx *Context) (readings []Reading, problem string) {
	if m := isoStamp.match(strings.TrimSpace(text)); m != nil {
		return readClock(m[2], ctx), ""
	} else if ctx.Version1 {
		return readClock(text, ctx), ""
	}
	text, ahead := cutZone(text, ctx)
	seconds := ""
	if m := withSeconds.match(text); m != nil {
		text, seconds = m[1]+m[4]+m[3]+m[6], fmt.Sprintf(":%02d", atoi(strings.Join(numerals(lex(m[2]+m[5])), "")))
		if len(seconds) != 3 || seconds[1] == '-' || seconds > ":59" {
			return nil, ""
		}
	}
	if m := offClock.match(text); m != nil && (atoi(m[1]) > 24 || atoi(m[2]) > 59) {
		return nil, "is not a time on the clock"
	}
	if twoFigures.matches(strings.Join(numerals(lex(text)), " ")) || hourRange.matches(text) {
		return nil, ""
	}
	for _, r := range readClock(text, ctx) {
		at := minutesOf(r.Canonical) + ahead
		r = clockReadings(at)[0]
		if seconds != "" && seconds != ":00" {
			r.Canonical += seconds
			r.Text = time.Time{}.Add(time.Duration(at)*time.Minute).Format("3:04") + seconds + r.Text[len(r.Text)-3:]
		}
		if (at < 0 || at >= 2*halfDay) && ctx.Day != "" {
			problem = "falls on another day here, at " + r.Text
		}
		readings = append(readings, r)
	}
	if problem != "" {
		return nil, problem
	}
	return readings, ""
}

func readClock(text string, ctx *Context) []Reading {
	words := lex(text)
	if later, ok := minutesFromNow(words); ok {
		now := ctx.Now
		if !ctx.Version1 {
			now, later = now.Add(time.Duration(later)*time.Minute), 0 // across a change of the clocks too
		}
		return clockReadings(now.Hour()*60 + now.Minute() + later)
	}
	part := anyPeriod
	var rest []string
	for _, word := range words {
		word = respell(word, clockNames)
		if stem := strings.TrimSuffix(word, "ish"); cardinals[stem] > 0 || stem == "noon" {
			word = stem
		}
		named := periods[word]
		switch word {
		case "noon", "midday", "midnight":
			if named = lunch; word == "midnight" {
				named = night
			}
			if !slices.Contains(rest, "12") && !slices.Contains(rest, "twelve") && !slices.Contains(rest, "12:00") {
				rest = append(rest, "12")
			}
		case "p", "a":
			if len(rest) > 0 && isDigit(rune(rest[len(rest)-1][0])) {
				named = periods[word+"m"]
			}
		default:
			if named == anyPeriod && !clockFillers[word] {
				rest = append(rest, word)
			}
		}
		if named != anyPeriod && (part == anyPeriod || word == "am" || word == "pm") {
			part = named
		}
	}
	if n := len(rest); n > 1 && rest[n-1] == "o" { // o clock
		rest = rest[:n-1]
	}
	f, ok := readFace(strings.Join(numerals(rest), " "))
	switch {
	case !ok:
		return nil
	case f.hour > 12 || f.hour == 0:
		if part == morning && f.hour > 12 && f.hour < 24 {
			return nil
		}
		return clockReadings(f.hour*60 + f.minutes)
	case part == anyPeriod && (f.padded || f.digital && ctx.Written):
		return clockReadings(f.hour*60 + f.minutes)
	case part == anyPeriod:
		part = periodAround(ctx)
	}
	return f.readings(part)
}

func minutesFromNow(words []string) (int, bool) {
	if rightNow[strings.Join(words, "")] {
		return 0, true
	}
	m := fromNow.match(strings.Join(words, " "))
	if m == nil {
		return 0, false
	}
	l, ok := readLength(strings.Fields(m[1] + m[2]))
	if !ok || l.in(minute) == nil {
		return 0, false
	}
	minutes, _ := l.in(minute).Float64()
	return int(minutes), minutes < 2*halfDay
}

// A face is a time as a clock shows it.
type face struct {
	hour, minutes int  // minutes are negative for "ten to"
	digital       bool // given as hours and minutes
	padded        bool // with a leading zero, and so on the 24-hour clock
}

func readFace(text string) (face, bool) {
	for _, g := range []grammar{pastOrTo, minutesPast, halfHour} {
		m := g.match(text)
		if m == nil {
			continue
		}
		f := face{hour: atoi(m[3]), minutes: atoi(strings.Fields(m[1])[0])}
		if n, named := map[string]int{"half": 30, "quarter": 15}[m[1]]; named {
			f.minutes = n
		}
		ok := f.hour <= 24 && f.minutes < 60
		if m[2] != "" && m[2] != "past" && m[2] != "after" {
			f.minutes = -f.minutes
		}
		return f, ok
	}
	m := digital.match(text)
	if m == nil {
		m = military.match(text)
	}
	if m == nil {
		return face{}, false
	}
	minutes := strings.Join(m[2:], "")
	f := face{hour: atoi(m[1]), minutes: max(atoi(minutes), 0), digital: strings.ContainsAny(text, ":.") || allDigits(text) && minutes != ""}
	f.padded = text[0] == '0' || text[0] == 'o' || slices.Contains(strings.Fields(text), "h")
	return f, f.minutes < 60 && (f.hour < 24 || f.hour == 24 && f.minutes == 0)
}

// readings places a time on the 12-hour clock in the day.
func (f face) readings(part period) []Reading {
	early := (f.hour*60 + f.minutes + halfDay) % halfDay
	late := early + halfDay
	switch {
	case f.hour == 12 && part == night:
		return clockReadings(f.minutes)
	case f.hour == 12 && (part != morning || f.minutes < 0): // twelve is noon unless said otherwise
		return clockReadings(halfDay + f.minutes)
	case part == morning, part == night && f.hour < 5, part == lunch && f.hour > 8:
		return clockReadings(early)
	case part != anyPeriod:
		return clockReadings(late)
	case f.hour > 8 || f.digital && f.hour > 5:
		return clockReadings(early, late)
	}
	return clockReadings(late, early)
}

// periodAround finds the one part of the day that the rest of the turn names:
// "dinner at 7", "7 tomorrow morning".
func periodAround(ctx *Context) period {
	if after := lex(ctx.After); len(after) > 0 && (after[0] == "am" || after[0] == "pm") && !slices.Contains(after[1:min(2, len(after))], "i") {
		return periods[after[0]]
	}
	found := anyPeriod
	for word := range strings.FieldsSeq(notPeriods.remove(phrase(ctx.Before + " " + ctx.After))) {
		named := periods[word]
		switch {
		case strings.Contains(word, ":") || word == "pm" || word == "not" || word == "instead":
			return anyPeriod // the words may be about another time
		case named == anyPeriod || word == "am" || word == "night" && found == afternoon:
		case found != anyPeriod && named != found && (named == morning || found == morning):
			return anyPeriod
		default:
			found = named
		}
	}
	return found
}

func clockReadings(minutes ...int) []Reading {
	var readings []Reading
	for _, m := range minutes {
		t := time.Time{}.Add(time.Duration(m) * time.Minute)
		text := strings.Replace(t.Format("3:04 pm"), ":00", "", 1)
		readings = append(readings, Reading{fmt.Sprintf("%02d:%02d", t.Hour(), t.Minute()), text})
	}
	return readings
}
