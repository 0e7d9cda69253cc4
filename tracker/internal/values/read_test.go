package values

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/turnstate/turnstate/schemas"
)

// monday is 4 January 2027, 09:30.
var monday = time.Date(2027, 1, 4, 9, 30, 0, 0, time.UTC)

// show writes a meaning as the tables do: readings joined by " | ", a problem
// after "!", or constraints as op(canonical, ...).
func show(m Meaning) string {
	var parts []string
	for _, r := range m.Readings {
		parts = append(parts, r.Canonical)
	}
	for _, c := range m.Constraints {
		parts = append(parts, fmt.Sprintf("%s(%s)", c.Op, strings.Join(c.Canonical, ", ")))
	}
	if m.Problem != "" {
		parts = append(parts, "!"+m.Problem)
	}
	return strings.Join(parts, " | ")
}

// check runs lines of "said => meaning". Brackets mark the value within a
// longer turn, and a lone "!" stands for any problem.
func check(t *testing.T, slot schemas.Slot, ctx Context, table string) {
	t.Helper()
	if ctx.Now.IsZero() {
		ctx.Now = monday
	}
	for line := range strings.SplitSeq(strings.TrimSpace(table), "\n") {
		for row := range strings.SplitSeq(line, " ;; ") {
			said, want, _ := strings.Cut(strings.TrimSpace(row), " =>")
			text, ctx, around := said, ctx, ctx
			if before, rest, ok := strings.Cut(said, "["); ok {
				ctx.Before = before
				text, ctx.After, _ = strings.Cut(rest, "]")
				turn := before + text + ctx.After
				at := NewTurn(&slot, turn, nil, around).Whole(Span{len(before), len(before) + len(text)})
				ctx.Before, text, ctx.After = turn[:at.Start], turn[at.Start:at.End], turn[at.End:]
			}
			m := Read(&slot, text, ctx)
			if got, want := show(m), strings.TrimSpace(want); got != want && (want != "!" || m.Problem == "") {
				t.Errorf("%s %q = %q, want %q", slot.Name, said, got, want)
			}
			if !slot.Categorical && m.Text != text {
				t.Errorf("%q became %q, and should stay as said", text, m.Text)
			}
		}
	}
}

func typed(kind schemas.Type) schemas.Slot { return schemas.Slot{Name: "x", Type: kind} }

func TestDates(t *testing.T) {
	date := typed(schemas.TypeDate)
	check(t, date, Context{}, `
		today => 2027-01-04 ;; tonight => 2027-01-04 ;; this evening => 2027-01-04 ;; Tomorrow morning => 2027-01-05
		tommorow => 2027-01-05 ;; tmrw => 2027-01-05 ;; the day after tomorrow => 2027-01-06 ;; last night => 2027-01-03
		day before yesterday => 2027-01-02 ;; tomorrow at half six => 2027-01-05 ;; Friday at 7pm => 2027-01-08
		Friday => 2027-01-08 ;; Fri. => 2027-01-08 ;; firday => 2027-01-08 ;; wensday => 2027-01-06 ;; Thurs => 2027-01-07
		Monday => 2027-01-04 | 2027-01-11 ;; this Monday => 2027-01-04 ;; next Monday => 2027-01-11 ;; last Friday => 2027-01-01
		next Friday => 2027-01-15 | 2027-01-08 ;; next Tuesday => 2027-01-12 ;; Friday next week => 2027-01-15
		this coming Friday => 2027-01-08 ;; Tuesday week => 2027-01-12 ;; a week on Friday => 2027-01-15
		a week today => 2027-01-11 ;; tomorrow fortnight => 2027-01-19 ;; two weeks from tomorrow => 2027-01-19
		in 3 days => 2027-01-07 ;; in a fortnight => 2027-01-18 ;; in a couple of weeks' time => 2027-01-18 ;; 2 days ago => 2027-01-02
		in a month => 2027-02-04 ;; Monday after next => 2027-01-18 ;; the weekend => 2027-01-09 | 2027-01-10
		the 3rd => 2027-02-03 ;; the twenty-first => 2027-01-21 ;; March 3rd => 2027-03-03 ;; 3 Febuary => 2027-02-03
		the second of May => 2027-05-02 ;; Sept 9, 2028 => 2028-09-09 ;; 9 sep 28 => 2028-09-09 ;; 5th of next month => 2027-02-05
		May fifth twenty twenty eight => 2028-05-05 ;; 29 Feb => 2028-02-29 ;; January 2 => 2028-01-02 | 2027-01-02
		end of the month => 2027-01-31 ;; first Monday in March => 2027-03-01 ;; last Friday of January => 2027-01-29
		Christmas Eve => 2027-12-24 ;; Friday the 8th => 2027-01-08 ;; Friday the 9th => 2027-01-09 | 2027-01-08
		2027-03-04 => 2027-03-04 ;; 2027-03-04T10:00:00Z => 2027-03-04 ;; 20270304 => 2027-03-04 ;; 4-Mar-2027 => 2027-03-04
		03/04 => 2027-03-04 | 2027-04-03 ;; 25/3 => 2027-03-25 ;; 3/25/27 => 2027-03-25 ;; 4.4.2027 => 2027-04-04
		Saturday 03/04 => 2027-04-03 ;; 31 February => !is not a day in the calendar ;; 13/13 => !is not a day in the calendar
		soon => ! ;; money => ! ;; Friday the whatever => !
		the day after [tomorrow] => 2027-01-06 ;; on [Friday] next week => 2027-01-15 ;; a week on [Friday] => 2027-01-15`)
	check(t, date, Context{Likely: []string{"2027-01-08", "2027-04-03"}}, `03/04 => 2027-04-03 ;; next Friday => 2027-01-15 | 2027-01-08`)
	check(t, date, Context{Order: DayFirst}, `03/04 => 2027-04-03 ;; 3/25 => 2027-03-25 ;; 2027-03-04 => 2027-03-04`)
	check(t, date, Context{Order: MonthFirst}, `03/04 => 2027-03-04 ;; 25/3 => 2027-03-25`)
	check(t, date, Context{Now: monday.In(time.FixedZone("", -10*3600))}, `today => 2027-01-03 ;; Friday next week => 2027-01-08 | 2027-01-15`)
	check(t, date, Context{Now: civil(2027, 1, 31)}, `in a month => 2027-02-28 ;; the 30th => 2027-03-30`)
	check(t, schemas.Slot{Name: "date_of_birth"}, Context{}, `14 June 85 => 1985-06-14 ;; 14 June => !must have a day, a month and a year`)
	check(t, schemas.Slot{Name: "incident_date"}, Context{}, `Friday => 2027-01-01 ;; the 20th => 2026-12-20`)
	check(t, schemas.Slot{Name: "day"}, Context{}, `whenever suits => ;; 30 Feb => !`)
}

func TestTimes(t *testing.T) {
	clock := typed(schemas.TypeTime)
	check(t, clock, Context{}, "7\u00a0pm => 19:00 ;; 7\u202fP.M. => 19:00 ;; ７pm => 19:00"+`
		7pm => 19:00 ;; 7:05 a.m. => 07:05 ;; 6.30pm => 18:30 ;; 630pm => 18:30 ;; 19:45 => 19:45 ;; 07:30 => 07:30 ;; 18h30 => 18:30
		1830 => 18:30 ;; 18:30:00 => 18:30 ;; nineteen hundred hours => 19:00 ;; 24:00 => 00:00 ;; 7p => 19:00
		at 7 => 19:00 | 07:00 ;; 10 o'clock => 10:00 | 22:00 ;; sevenish => 19:00 | 07:00 ;; 9:30 => 09:30 | 21:30
		half six => 18:30 | 06:30 ;; half past six in the morning => 06:30 ;; quarter to 5 => 16:45 | 04:45
		a quarter after five pm => 17:15 ;; ten to one in the afternoon => 12:50 ;; twenty-five past 8 tonight => 20:25
		six thirty five pm => 18:35 ;; six oh five pm => 18:05 ;; quarter to 12 => 11:45 ;; ten to midnight => 23:50
		noon => 12:00 ;; 12 noon => 12:00 ;; midnight => 00:00 ;; 12 am => 00:00 ;; 12 pm => 12:00 ;; 12:30 => 12:30
		1 at night => 01:00 ;; 7 in the evning => 19:00 ;; tomorrow at 8 am => 08:00 ;; now => 09:30 ;; in half an hour => 10:00
		25:00 => ! ;; 7:75 => ! ;; 15 am => ! ;; evening => !
		dinner at [7] => 19:00 ;; [7] tomorrow morning => 07:00 ;; at [7] pm => 19:00 ;; half [six] tonight => 18:30
		Good morning, I am free at [7] => 19:00 | 07:00 ;; out in the morning, back in the evening at [7] => 19:00 | 07:00`)
	check(t, clock, Context{Written: true}, `9:30 => 09:30`)
	check(t, clock, Context{Likely: []string{"07:00"}}, `7 => 07:00 ;; 8 => 20:00 | 08:00`)
}

func TestDurations(t *testing.T) {
	check(t, typed(schemas.TypeDuration), Context{}, `
		90 minutes => PT1H30M ;; an hour and a half => PT1H30M ;; one and a half hours => PT1H30M ;; 1h30 => PT1H30M ;; 1:30 => PT1H30M
		1½ hrs => PT1H30M ;; half an hour => PT30M ;; three quarters of an hour => PT45M ;; a couple of hours => PT2H
		2 hours and 15 mins => PT2H15M ;; a fortnight => P14D ;; 3 nights => P3D ;; 18 months => P1Y6M ;; 1.5 days => P1DT12H
		45-minute => PT45M ;; 20 minuets => PT20M ;; PT90M => PT1H30M ;; 2 => PT2H | P2D | PT2M ;; a while => ! ;; a few hours => !`)
	check(t, schemas.Slot{Name: "x", Description: "Length in minutes", Type: schemas.TypeDuration}, Context{}, `45 => PT45M`)
}

func TestNumbers(t *testing.T) {
	check(t, typed(schemas.TypeNumber), Context{}, "1\u00a0200 => 1200"+`
		4 => 4 ;; 04 => 4 ;; 4.50 => 4.5 ;; .5 => 0.5 ;; 1,200 => 1200 ;; 2,5 => 2.5 ;; -3 => -3 ;; minus three => -3 ;; 2k => 2000
		a couple => 2 ;; a dozen => 12 ;; two dozen => 24 ;; half a dozen => 6 ;; four people => 4 ;; just me => 1 ;; none => 0
		twenty-one => 21 ;; a hundred and five => 105 ;; two thousand three hundred => 2300 ;; fifteen hundred => 1500
		one point five million => 1500000 ;; two and a half => 2.5 ;; 12345678901234567890 => 12345678901234567890
		a few => ! ;; 2 adults and 3 children => ! ;; two more => ! ;; a few hundred => ! ;; 1e9 => !`)
	check(t, typed(schemas.TypeMoney), Context{}, `
		$50 => 50 ;; fifty bucks => 50 ;; £12.5 => 12.50 ;; twelve pounds fifty => 12.50 ;; 5 dollars and 5 cents => 5.05 ;; 50p => 0.50
		a tenner => 10 ;; two grand => 2000 ;; $1.5m => 1500000 ;; 1.234,56 € => 1234.56 ;; twelve fifty => 12.50 | 1250 ;; cheap => !`)
	check(t, schemas.Slot{Name: "x", Type: schemas.TypeInteger, Min: new(1.0), Max: new(20.0)}, Context{}, `
		twenty => 20 ;; two dozen => !must be at most 20 ;; zero => !must be at least 1 ;; 2.5 => !must be a whole number`)
	check(t, schemas.Slot{Name: "x", Type: schemas.TypeMoney, Max: new(100.0)}, Context{}, `twelve fifty => 12.50`)
	check(t, schemas.Slot{Name: "party_size", Type: schemas.TypeInteger}, Context{}, `
		me and 3 friends => 4 ;; me, my wife and our three kids => 5 ;; 2 adults 2 children => 4 ;; my parents and I => 3 ;; 4 people => 4
		me and [3] friends => 4 ;; [two] colleagues and me => 3 ;; me and my friends => ! ;; 3 adults and 1 highchair => ! ;; two couples => !`)
	check(t, schemas.Slot{Name: "adults", Type: schemas.TypeInteger}, Context{}, `2 adults and a kid => ! ;; me and 3 friends => !`)
	check(t, schemas.Slot{Name: "number_of_nights"}, Context{}, `a fortnight => 14 ;; 2 weeks => 14 ;; 3 nights => 3 ;; a month => !must be in days`)
	check(t, schemas.Slot{Name: "duration_minutes"}, Context{}, `an hour and a half => 90 ;; 45 => 45`)
}

func TestCodes(t *testing.T) {
	check(t, typed(schemas.TypeBoolean), Context{}, `True => true ;; yes please => true ;; Nope. => false ;; perhaps => !`)
	check(t, typed(schemas.TypeEmail), Context{}, `
		Jo.Lee@Example.COM. => Jo.Lee@example.com ;; jo dot lee at example dot co dot uk => jo.lee@example.co.uk
		jo @ example.com => jo@example.com ;; jo@example => ! ;; it is jo@example.com => ! ;; jo => !`)
	check(t, typed(schemas.TypePhone), Context{}, `
		(415) 555-0132 => 4155550132 ;; +44 (0)20 7946 0018 => +442079460018 ;; 555-0132 ext. 12 => 5550132;ext=12
		oh seven seven double oh nine double oh one twenty three => 07700900123 ;; 123 => ! ;; call me => !`)
	check(t, schemas.Slot{Name: "x", Pattern: `^AB[0-9]{4}$`}, Context{}, `
		AB1234 => AB1234 ;; ab 1234 => AB1234 ;; #AB-1234 => AB1234 ;; a b one two double four => AB1244 ;; AB12 => !must be AB, then 4 digits`)
	check(t, schemas.Slot{Name: "x", Pattern: `^[A-Z]{3}-\d{3}$`}, Context{}, `abc123 => ABC-123 ;; abc 123 => ABC-123`)
	check(t, schemas.Slot{Name: "x", Type: schemas.TypeTime, Pattern: `^(1\d):(00|30)$`}, Context{}, `at 7 => 19:00 ;; 7:15 pm => !`)
}

func TestListedValues(t *testing.T) {
	cities := []string{"Zürich", "São Paulo", "London Kings Cross", "London Euston", "West Ham", "Terminal 1", "Room A", "Bolton", "Boston"}
	check(t, schemas.Slot{Name: "stop", Synonyms: map[string][]string{"Zürich": {"ZRH"}}}, Context{Valid: cities}, `
		zurich => Zürich ;; ZURCIH => Zürich ;; zrh => Zürich ;; sao-paulo => São Paulo ;; king's cross => London Kings Cross
		London => London Kings Cross | London Euston ;; Boston => Boston ;; Bonton => Bolton | Boston
		East Ham => ! ;; Terminal 2 => ! ;; Room B => ! ;; Paris => !is not one that I know
		not Boston => not(Boston) ;; zurich or Boston => one_of(Zürich, Boston)`)
	size := schemas.Slot{Name: "size", Categorical: true, Values: []string{"small", "large"}, Synonyms: map[string][]string{"large": {"big"}}}
	check(t, size, Context{}, `Big => large ;; smal => small ;; huge => !must be small or large`)
	check(t, size, Context{Valid: []string{"small"}}, `large => !must be small`)
	if m := Read(&size, "BIG", Context{}); m.Text != "large" {
		t.Errorf("a categorical value is %q, want the schema's spelling", m.Text)
	}
	enum := func(values ...string) schemas.Slot { return schemas.Slot{Name: "x", Categorical: true, Values: values} }
	check(t, enum("1", "2", "3"), Context{}, `two => 2 ;; 9 => !must be 1, 2 or 3`)
	check(t, enum("True", "False"), Context{}, `True => true ;; no => false`)
	check(t, enum("yes", "no"), Context{}, `true => yes`)
	check(t, enum("C", "C++", "C#"), Context{}, `c ++ => C++`)
	check(t, enum("monday", "tuesday"), Context{}, `tomorrow => tuesday ;; Friday => !`)
	check(t, typed(schemas.TypeTime), Context{Valid: []string{"9:30", "7 pm"}}, `at 7 => 19:00 ;; half nine => 09:30 ;; 7 am => !must be 9:30 or 7 pm`)
	check(t, schemas.Slot{Name: "city", Synonyms: map[string][]string{"New York": {"NYC"}}}, Context{}, `nyc => New York ;; York =>`)
}

func TestConstraints(t *testing.T) {
	check(t, schemas.Slot{Name: "price"}, Context{}, `
		under $50 => less_than(50) ;; something under [$50] please => less_than(50) ;; under $[50] => less_than(50) ;; <$50 => less_than(50)
		no more than [fifty bucks] => at_most(50) ;; no [more than $50] => at_most(50) ;; I don't want to pay more than [$50] => at_most(50)
		[$50] or less => at_most(50) ;; $50 max => at_most(50) ;; at least [$20] => at_least(20) ;; $20+ => at_least(20) ;; over $20 => more_than(20)
		between $20 and $30 => at_least(20) | at_most(30) ;; between $20 and [$30] => at_least(20) | at_most(30) ;; between [$20] and $30 => at_least(20) | at_most(30) ;; $20-30 => at_least(20) | at_most(30)
		send over [$50] => 50 ;; the sale is over. [$50] then => 50 ;; about [$50] => 50 ;; $20 or $30 => one_of(20, 30)`)
	check(t, schemas.Slot{Name: "max_price"}, Context{}, `under $50 => 50 ;; under [$50] => 50 ;; $20 to $30 => 30 ;; over $50 => more_than(50)`)
	check(t, schemas.Slot{Name: "budget"}, Context{}, `up to 300 => 300`)
	check(t, schemas.Slot{Name: "arrive_by", Type: schemas.TypeTime}, Context{}, `before 6 pm => 18:00 ;; by [6 pm] => 18:00`)
	check(t, schemas.Slot{Name: "guests", Description: "Number of guests, maximum 8"}, Context{}, `up to 4 => at_most(4) ;; [4] stars or more => at_least(4)`)
	check(t, schemas.Slot{Name: "time"}, Context{}, `
		after [6 pm] => more_than(18:00) ;; not before 9am => at_least(09:00) ;; [6 pm] at the latest => at_most(18:00) ;; after 7 => more_than()
		5-7pm => at_least(17:00) | at_most(19:00) ;; I'll stop by [6 pm] => 18:00 ;; ten to six pm => 17:50 ;; quarter after 5 pm => 17:15`)
	check(t, schemas.Slot{Name: "time"}, Context{PlainBounds: true}, `after [6 pm] => 18:00 ;; after 6 pm => 18:00`)
	check(t, schemas.Slot{Name: "day"}, Context{}, `
		Friday or Saturday => one_of(2027-01-08, 2027-01-09) ;; either Thursday, Friday or Saturday => one_of(2027-01-07, 2027-01-08, 2027-01-09)
		not Friday => not(2027-01-08) ;; any day but [Friday] => not(2027-01-08) ;; by Friday => at_most(2027-01-08)
		3 to 5 May => at_least(2027-05-03) | at_most(2027-05-05) ;; Friday, 8 January => 2027-01-08`)
	check(t, schemas.Slot{Name: "film"}, Context{}, `Now or Never => ;; Not Afraid => ;; Under 21 =>`)
}

func TestSplit(t *testing.T) {
	flavours := schemas.Slot{Name: "flavours", List: true, Values: []string{"salt and vinegar"}}
	for _, c := range []struct {
		slot       schemas.Slot
		text, want string
	}{
		{flavours, "ham, olives and basil", "ham|olives|basil"},
		{flavours, "ham,olives, and\u00a0basil", "ham|olives|basil"},
		{flavours, "cheese & Salt and Vinegar", "cheese|Salt and Vinegar"},
		{flavours, "sandwich", "sandwich"},
		{flavours, ",", ","},
		{typed(schemas.TypeDate), "May 3, 2027 and Friday", "May 3, 2027|Friday"},
		{typed(schemas.TypeInteger), "1,200, 5 and a hundred and six", "1,200|5|a hundred and six"},
	} {
		if got := strings.Join(Split(&c.slot, c.text, Context{Now: monday}), "|"); got != c.want {
			t.Errorf("Split(%q) = %q, want %q", c.text, got, c.want)
		}
	}
}

func TestInfer(t *testing.T) {
	for line := range strings.SplitSeq(strings.TrimSpace(`
		pickupDate||date name
		start_time||time name
		walk_in_time||time name
		hire|How long the hire is, in days|number description
		time_zone||text name
		waiting_time||duration name
		when|Day of the delivery|date description
		leaveat|leaving time for the bus|time description
		price_per_night||money name
		price_range||text name
		price||text values|cheap|dear
		amount|Amount of money to give|money name
		amount|Litres to deliver|number name
		price_max||money name
		number_of_guests||integer name
		order_number|Number of the order|text name
		party_size||integer name
		contact|E-mail address of the customer|email description
		email_subject||text default
		phone_number||phone name
		phone_model||text name
		has_garden||boolean name
		insured|Whether the parcel is insured|boolean description
		stay|How long the stay is|duration description
		x||time values|9:30|7 pm
		postcode||text default|90210
		notes|Anything else, such as a date|text default`), "\n") {
		f := strings.Split(strings.TrimSpace(line), "|")
		if kind, basis := Infer(&schemas.Slot{Name: f[0], Description: f[1], Values: f[3:]}); string(kind)+" "+basis != f[2] {
			t.Errorf("%s (%s) is %s by %s, want %s", f[0], f[1], kind, basis, f[2])
		}
	}
}

func TestPick(t *testing.T) {
	times, days := []string{"7 pm", "7 am"}, []string{"Thursday 4 March 2027", "Saturday 3 April 2027"}
	for reply, want := range map[string]int{"pm": 0, "in the morning": 1, "I am free in the evening": 0, "7": -1, "not pm": -1, "am or pm": -1} {
		if got := Pick(reply, times); got != want {
			t.Errorf("Pick(%q) = %d, want %d", reply, got, want)
		}
	}
	if got := Pick("the April one", days); got != 1 {
		t.Errorf("April is reading %d", got)
	}
}

func TestSupersedes(t *testing.T) {
	for _, c := range []struct {
		old, next string
		want      bool
	}{
		{"less_than 50", "at_most 70", true}, {"less_than 50", "at_least 9", false}, {"less_than 50", "more_than 100", true},
		{"at_most 50", "at_least 50", false}, {"less_than 50", "at_least 50", true}, {"more_than 18:00", "at_most 09:00", true},
		{"at_least PT45M", "at_most PT2H", false}, {"not 50", "at_most 9", false},
	} {
		bound := func(text string) Constraint {
			op, value, _ := strings.Cut(text, " ")
			return Constraint{Op: Op(op), Canonical: []string{value}}
		}
		if got := bound(c.next).Supersedes(bound(c.old)); got != c.want {
			t.Errorf("%s after %s: %v", c.next, c.old, got)
		}
	}
}

func TestDurationsAreWorded(t *testing.T) {
	slot := &schemas.Slot{Name: "length", Type: schemas.TypeDuration}
	for canonical, want := range map[string]string{"PT1H30M": "1 hour 30 minutes", "P1Y2D": "1 year 2 days", "PT0S": "0 seconds"} {
		if got := Word(slot, canonical); got != want {
			t.Errorf("%s is worded %q", canonical, got)
		}
	}
}
