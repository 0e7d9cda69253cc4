package understand

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker/internal/english"
	"github.com/turnstate/turnstate/tracker/internal/rules"
	"github.com/turnstate/turnstate/tracker/internal/state"
	"github.com/turnstate/turnstate/tracker/internal/values"
)

var (
	position   = regexp.MustCompile(`\b(former|latter)\b|\b(first|1st|second|2nd|third|3rd|last)( one| option| choice| please| thanks|$)`)
	amount     = regexp.MustCompile(`\d[\d,]*(\.\d+)?`)
	price      = regexp.MustCompile(`\p{Sc} ?\d[\d,]*(\.\d+)?|\d[\d,]*(\.\d+)? (dollars|pounds|euros|bucks)`)
	namingWord = regexp.MustCompile(`\pL{3,}`)
	// plainWords single out no name that has them.
	plainWords = strings.Fields("the and for with that this one you your our all day next please good great book")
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

// workOutPick settles which of several offers the user chose, where the words decide it.
// The model sees that a choice is made, but it cannot compare prices or dates.
func workOutPick(r *reading.Reading, p state.Prompt, in *state.Input) {
	chooses := r.Ordinal != 0 || r.UserActs[reading.Select] >= rules.ActThreshold ||
		slices.ContainsFunc(r.Slots, func(s reading.Slot) bool { return s.Op == reading.Accept })
	if !chooses {
		return
	}
	lists := offeredLists(slices.Concat(r.System, p.FrameActs(r.Service)))
	if len(lists) == 0 {
		return
	}
	if stated := price.FindAllString(p.Text(), -1); len(stated) == len(lists[0]) {
		lists = append(lists, stated) // a price need not be a slot
	}
	var clauses []string
	for _, clause := range clauseEnd.Split(in.Text, -1) {
		if words := spoken(clause); !exclusion.MatchString(words) {
			clauses = append(clauses, words)
		}
	}
	if n := cmp.Or(byPosition(clauses, lists), byComparison(clauses, lists, in.Time), byName(clauses, lists)); n != 0 {
		r.Ordinal = n
	}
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

// byPosition, like the two after it, returns an ordinal or 0.
func byPosition(clauses []string, lists [][]string) int {
	for _, clause := range clauses {
		if m := position.FindStringSubmatch(clause); m != nil {
			word := m[1] + m[2]
			if !english.Has(strings.Join(slices.Concat(lists...), " "), word) { // "the 2nd" may be a date
				return ordinals[word]
			}
		}
	}
	return 0
}

func byComparison(clauses []string, lists [][]string, now time.Time) int {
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

// byName finds the one alternative that has a word of the reply which the others lack.
func byName(clauses []string, lists [][]string) (ordinal int) {
	for _, word := range namingWord.FindAllString(strings.Join(clauses, " "), -1) {
		for _, list := range lists {
			has := func(value string) bool { return english.Has(value, word) }
			switch i := slices.IndexFunc(list, has); {
			case i < 0 || slices.ContainsFunc(list[i+1:], has) || slices.Contains(plainWords, word):
			case ordinal != 0 && ordinal != i+1:
				return 0
			default:
				ordinal = i + 1
			}
		}
	}
	return ordinal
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
