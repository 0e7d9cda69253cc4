package understand

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker/internal/english"
	"github.com/turnstate/turnstate/tracker/internal/values"
)

var (
	amount = regexp.MustCompile(`\d[\d,]*(\.\d+)?`)
	price  = regexp.MustCompile(`\p{Sc} ?\d[\d,]*(\.\d+)?|\d[\d,]*(\.\d+)? (dollars|pounds|euros|bucks)`)
)

// comparisons are the ways to ask for the least or the most of something. A scale
// gives a list's sizes, or nil if the list is not of that thing.
var comparisons = []struct {
	least, most *regexp.Regexp
	scale       func(list []string, now time.Time) []float64
}{
	{
		regexp.MustCompile(`\b(cheap(er|est)?|(less|least) expensive|(lower|lowest) price)\b`),
		regexp.MustCompile(`\b(dear(er|est| one)|prici(er|est)|(more|most) expensive|expensive one)\b`), prices,
	},
	{regexp.MustCompile(`\b(earl(ier|iest|y one)|soon(er|est))\b`), regexp.MustCompile(`\b(the later|late(st|r? one))\b`), moments},
	{
		regexp.MustCompile(`\b((small|short|light|weak|low)(er|est| one)|little one)\b`),
		regexp.MustCompile(`\b((bigg|larg|long|heavi|strong|high)(er|est)|(big|large|long) one)\b`), sizes,
	},
}

// offeredLists returns the values of the acts that offer the most alternatives.
// Their places correspond: the second price is that of the second name.
func offeredLists(acts []reading.Act) (lists [][]string) {
	most := 2
	for _, a := range acts {
		if a.Act == reading.Confirm || len(a.Values) < most {
			continue
		}
		if len(a.Values) > most {
			most, lists = len(a.Values), nil
		}
		list := make([]string, most)
		for i, v := range a.Values {
			list[i] = v.Value
		}
		lists = append(lists, list)
	}
	return lists
}

// byComparison returns the place, from 1, of the least or the most that a reply asks for, or 0.
func byComparison(text string, lists [][]string, now time.Time) int {
	var clauses []string
	for _, clause := range clauseEnd.Split(text, -1) {
		if words := spoken(clause); !exclusion.MatchString(words) {
			clauses = append(clauses, words)
		}
	}
	for _, c := range comparisons {
		least, most := slices.ContainsFunc(clauses, c.least.MatchString), slices.ContainsFunc(clauses, c.most.MatchString)
		for i := 0; i < len(lists) && least != most; i++ {
			scale := c.scale(lists[i], now)
			if scale == nil {
				continue
			}
			end := slices.Min(scale)
			if most {
				end = slices.Max(scale)
			}
			if at := slices.Index(scale, end); !slices.Contains(scale[at+1:], end) {
				return at + 1
			}
		}
	}
	return 0
}

func prices(list []string, now time.Time) []float64 {
	if slices.ContainsFunc(list, func(value string) bool { return !price.MatchString(value) }) {
		return nil
	}
	return sizes(list, now)
}

// sizes gives each value's first number, if the values differ in nothing but their numbers.
func sizes(list []string, _ time.Time) (scale []float64) {
	unit := func(value string) string { return strings.TrimSuffix(amount.ReplaceAllString(value, ""), "s") }
	for _, value := range list {
		n, err := strconv.ParseFloat(strings.ReplaceAll(amount.FindString(value), ",", ""), 64)
		if err != nil || !english.Same(unit(value), unit(list[0])) {
			return nil
		}
		scale = append(scale, n)
	}
	return scale
}

// moments ranks dates or times of day, whose standard forms sort as text.
func moments(list []string, now time.Time) (scale []float64) {
	for _, kind := range []schemas.Type{schemas.TypeDate, schemas.TypeTime} {
		var forms []string
		for _, value := range list {
			if read := values.Read(&schemas.Slot{Type: kind}, value, values.Context{Now: now}); len(read.Readings) > 0 {
				forms = append(forms, read.Readings[0].Canonical)
			}
		}
		if len(forms) == len(list) {
			sorted := slices.Sorted(slices.Values(forms))
			for _, form := range forms {
				scale = append(scale, float64(slices.Index(sorted, form)))
			}
			return scale
		}
	}
	return nil
}
