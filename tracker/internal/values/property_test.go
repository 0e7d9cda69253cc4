package values

import (
	"fmt"
	"reflect"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/turnstate/turnstate/schemas"
)

var canonicalForms = map[schemas.Type]*regexp.Regexp{
	schemas.TypeDate:     regexp.MustCompile(`^\d{4}-\d\d-\d\d$`),
	schemas.TypeTime:     regexp.MustCompile(`^([01]\d|2[0-3]):[0-5]\d$`),
	schemas.TypeDuration: regexp.MustCompile(`^P(\d+Y)?([\d.]+M)?(\d+D)?(T(\d+H)?(\d+M)?([\d.]+S)?)?$`),
	schemas.TypeInteger:  regexp.MustCompile(`^-?\d+$`),
	schemas.TypeNumber:   regexp.MustCompile(`^-?\d+(\.\d+)?$`),
	schemas.TypeMoney:    regexp.MustCompile(`^-?\d+(\.\d\d+)?$`),
	schemas.TypeBoolean:  regexp.MustCompile(`^(true|false)$`),
	schemas.TypeEmail:    regexp.MustCompile(`^\S+@\S+$`),
	schemas.TypePhone:    regexp.MustCompile(`^\+?\d+(;ext=\d+)?$`),
}

// lawful checks what must hold of any text in a slot of any type.
func lawful(t interface{ Fatalf(string, ...any) }, before, text, after string, now time.Time) {
	ctx := Context{Now: now, Before: before, After: after}
	for kind, form := range canonicalForms {
		slot := typed(kind)
		m := Read(&slot, text, ctx)
		if outcomes := count(m.Readings != nil) + count(m.Problem != "") + count(m.Constraints != nil); outcomes != 1 && text != schemas.DontCare {
			t.Fatalf("%s %q has %d outcomes: %+v", kind, text, outcomes, m)
		}
		if m.Text != text || !reflect.DeepEqual(m, Read(&slot, text, ctx)) {
			t.Fatalf("%s %q is changed, or is read differently a second time", kind, text)
		}
		for _, r := range m.Readings {
			if !form.MatchString(r.Canonical) {
				t.Fatalf("%s %q has the canonical form %q", kind, text, r.Canonical)
			}
			for _, again := range []Meaning{Read(&slot, r.Text, Context{Now: now}), Read(&slot, r.Canonical, Context{Now: now, Written: true})} {
				if again.Canonical() != r.Canonical && len(r.Text) <= maxBytes {
					t.Fatalf("%s %q: the reading %+v reads back as %q", kind, text, r, show(again))
				}
			}
		}
		if len(Split(&slot, text, ctx)) == 0 {
			t.Fatalf("%s %q has no members", kind, text)
		}
	}
	Read(&schemas.Slot{Name: before, Description: after, Pattern: `^A-\d$`}, text, ctx)
	Read(&schemas.Slot{Categorical: true, Values: []string{before, after}}, text, ctx)
}

func anyDay(t *rapid.T, label string) time.Time {
	return monday.AddDate(0, 0, rapid.IntRange(-2000, 2000).Draw(t, label))
}

func TestAnyPhraseIsLawful(t *testing.T) {
	words := rapid.SampledFrom(strings.Fields(`0 1 7 12 24 31 2027 03/04 7:30 1,200 1.5 ½ $ - a and or the of to in at past half quarter
		twenty five first hundred dozen point am pm night noon next last week month end Friday Feb tomorrow after from ago hours under between th`))
	text := rapid.Map(rapid.SliceOfN(words, 0, 5), func(w []string) string { return strings.Join(w, " ") })
	rapid.Check(t, func(t *rapid.T) {
		lawful(t, text.Draw(t, "before")+" ", text.Draw(t, "text"), " "+text.Draw(t, "after"), anyDay(t, "now"))
	})
}

func TestWrittenDatesAndTimesReadBack(t *testing.T) {
	date, clock := typed(schemas.TypeDate), typed(schemas.TypeTime)
	rapid.Check(t, func(t *rapid.T) {
		ctx := Context{Now: anyDay(t, "now"), Order: DayFirst}
		at := anyDay(t, "day").Add(time.Duration(rapid.IntRange(0, 1439).Draw(t, "minute")) * time.Minute)
		for _, layout := range []string{"2 January 2006", "Mon, Jan 2, 2006", "02/01/2006", "2.1.06", time.RFC3339} {
			if got := Read(&date, at.Format(layout), ctx); got.Canonical() != at.Format(time.DateOnly) {
				t.Fatalf("%q is %q", at.Format(layout), show(got))
			}
		}
		for _, layout := range []string{"3:04 pm", "3.04PM", "03:04\u00a0pm", "15h04"} {
			if got := Read(&clock, at.Format(layout), ctx); got.Canonical() != at.Format("15:04") {
				t.Fatalf("%q is %q", at.Format(layout), show(got))
			}
		}
		lead := rapid.SampledFrom([]string{"", "this ", "next ", "a week on "}).Draw(t, "lead")
		readings := Read(&date, lead+at.Weekday().String(), ctx).Readings
		for _, r := range readings {
			d, _ := time.Parse(time.DateOnly, r.Canonical)
			if today := civil(ctx.Now.Date()); d.Weekday() != at.Weekday() || d.Before(today) || d.After(today.AddDate(0, 0, 14)) {
				t.Fatalf("%s%s is %s on %s", lead, at.Weekday(), r.Text, ctx.Now)
			}
		}
		if len(readings) == 0 {
			t.Fatalf("%s%s has no reading", lead, at.Weekday())
		}
	})
}

// spell writes n in words, the naive way.
func spell(n int, and string) string {
	small := strings.Fields("zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen")
	tens := strings.Fields("- - twenty thirty forty fifty sixty seventy eighty ninety")
	for _, s := range []struct {
		size int
		name string
	}{{1e6, " million"}, {1e3, " thousand"}, {100, " hundred"}} {
		switch rest := n % s.size; {
		case n < s.size:
		case rest == 0:
			return spell(n/s.size, and) + s.name
		case rest < 100:
			return spell(n/s.size, and) + s.name + and + spell(rest, and)
		default:
			return spell(n/s.size, and) + s.name + " " + spell(rest, and)
		}
	}
	if n < 20 {
		return small[n]
	}
	return strings.TrimSuffix(tens[n/10]+"-"+small[n%10], "-zero")
}

func TestSpeltNumbersReadBack(t *testing.T) {
	slot := typed(schemas.TypeInteger)
	rapid.Check(t, func(t *rapid.T) {
		n := rapid.IntRange(0, 999_999_999).Draw(t, "n")
		text := spell(n, rapid.SampledFrom([]string{" ", " and "}).Draw(t, "and"))
		if got := Read(&slot, text, Context{}); got.Canonical() != strconv.Itoa(n) {
			t.Fatalf("%q is %q", text, show(got))
		}
	})
}

func FuzzRead(f *testing.F) {
	for _, text := range []string{
		"a week on Tuesday", "quarter to 5", "03/04/27", "£12.50", "1½ hours", "between 5 and 7 pm", "jo at example dot com",
		"+44 (0)20 7946 0018", "PT1H", "first Monday in May", "\xff", "",
	} {
		f.Add("no more than ", text, " or less")
		f.Add("", text, "")
	}
	f.Fuzz(func(t *testing.T, before, text, after string) { lawful(t, before, text, after, monday) })
}

func BenchmarkRead(b *testing.B) {
	ctx := Context{Now: monday, Before: "I would like to come in on ", After: " if that works"}
	b.Run("date", func(b *testing.B) {
		slot := schemas.Slot{Name: "visit_date", Description: "Date of the visit"}
		for b.Loop() {
			Read(&slot, "Friday next week", ctx)
		}
	})
	b.Run("typo among 10000", func(b *testing.B) {
		slot := schemas.Slot{Name: "street"}
		for i := range 10000 {
			ctx.Valid = append(ctx.Valid, fmt.Sprintf("%s Street", spell(i, " ")))
		}
		for b.Loop() {
			Read(&slot, "nineteen stret", ctx)
		}
	})
}
