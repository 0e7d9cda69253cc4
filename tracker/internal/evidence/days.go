package evidence

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker/internal/state"
	"github.com/turnstate/turnstate/tracker/internal/values"
)

var (
	length  = &schemas.Slot{Name: "length", Type: schemas.TypeDuration}
	isoDays = regexp.MustCompile(`^P(?:(\d+)W)?(?:(\d+)D)?$`)
	shift   = regexp.MustCompile(`(?i)\b(\w+ (?:days?|weeks?)) (later|earlier|sooner)\b`)
)

// derived finds the end of a range that the user gave by its length: "three nights from Friday".
func (w *weigher) derived(a *argument) []claim {
	var claims []claim
	for at, x := range w.Exchanges {
		start := w.context(a, "", values.Span{}, x.Time).Start
		if a.kind != schemas.TypeDate || start == nil {
			return nil
		}
		for _, span := range values.NewTurn(length, x.User, nil, values.Context{Now: x.Time}).All() {
			said := x.User[span.Start:span.End]
			if days, ok := wholeDays(said); ok {
				// Three days from Monday end on Wednesday or on Thursday, but three nights only on Thursday.
				same := addDays(start[0], days) == a.value || addDays(start[0], days-1) == a.value && !strings.Contains(strings.ToLower(said), "night")
				claims = append(claims, claim{at: at, Span: span, same: same, source: state.SourceUser})
			}
		}
	}
	return claims
}

// shifted finds a day given by its distance from the one that the user named last: "two days later".
func (w *weigher) shifted(a *argument) []claim {
	var claims []claim
	for at, x := range w.Exchanges {
		m := shift.FindStringSubmatchIndex(x.User)
		if m == nil || a.kind != schemas.TypeDate {
			continue
		}
		c := claim{at: at, Span: values.Span{Start: m[0], End: m[1]}, source: state.SourceUser}
		days, ok := wholeDays(x.User[m[2]:m[3]])
		if !strings.EqualFold(x.User[m[4]:m[5]], "later") {
			days = -days
		}
		for _, from := range slices.Backward(a.claims) {
			if y := w.Exchanges[from.at]; ok && from.compare(c) < 0 && !from.refused {
				c.same = addDays(values.Canonical(a.slot, y.User[from.Start:from.End], w.context(a, y.User, from.Span, y.Time)), days) == a.value
				break
			}
		}
		c.firm = !slices.ContainsFunc(w.args, func(b *argument) bool { return b != a && b.kind == a.kind })
		claims = append(claims, c)
	}
	return claims
}

func wholeDays(words string) (int, bool) {
	m := isoDays.FindStringSubmatch(values.Canonical(length, words, values.Context{}))
	if m == nil {
		return 0, false
	}
	weeks, _ := strconv.Atoi(m[1]) // 0 if absent
	days, _ := strconv.Atoi(m[2])
	return 7*weeks + days, true
}

func addDays(day string, n int) string {
	start, _ := time.Parse(time.DateOnly, day)
	return start.AddDate(0, 0, n).Format(time.DateOnly)
}
