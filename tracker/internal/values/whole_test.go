package values

import (
	"strings"
	"testing"

	"github.com/turnstate/turnstate/schemas"
)

func TestNumbersAreTakenWhole(t *testing.T) {
	check(t, typed(schemas.TypeNumber), Context{}, `
		set it to -[12] => -12 ;; about -7 => -7 ;; make it .[5] => 0.5 ;; Ok.[5] then => 5 ;; point [five] => 0.5 ;; minus [three] => -3 ;; [5] below zero => -5
		five eighths => 0.625 ;; [five] eighths => 0.625 ;; two and three quarters => 2.75 ;; 2 3/4 => 2.75 ;; 1⅓ => 1.333 ;; a third => 0.333
		4M => 4000000 ;; 4m => ! ;; 4B => ! ;; a quarter of a million => 250000 ;; 2 lakh => 200000 ;; 1'200 => 1200 ;; a million and a half => 1500000 ;; a dozen and a half => 18
		AB12 => ! ;; it is AB[12] => ! ;; [12]C => ! ;; square root of [9] => ! ;; [5] squared => ! ;; [twenty] something => ! ;; [five] zillion => ! ;; 5² => !
		[5] and a bit => ! ;; half of [40] => 20 ;; [3] x 4 => ! ;; 2.500 => 2.5 | 2500 ;; 3.142 => 3.142 ;; nine dollars and ten cents => 9.1
		[2] 12 inch pizzas => 2 ;; I have [2], 3 are broken => 2 ;; set zone 2 to [20] => 20 ;; room-[12] => 12 ;; [two] hundred and six => 206
		[2]-3 => at_least(2) | at_most(3) ;; 2 or [3] => one_of(2, 3) ;; [5] or so => 5 ;; [4] quarter pounders => 4 ;; 5 to 10k => at_least(5000) | at_most(10000)`)
	check(t, typed(schemas.TypeNumber), Context{Written: true}, `2.500 => 2.5 ;; 1e3 => 1000 ;; five eighths => 0.625 ;; 4M => 4000000 ;; AB12 => !`)
	check(t, typed(schemas.TypeInteger), Context{}, `600.0 => 600 ;; nineteen [eighty] four => 1984 ;; four one two => 412 ;; one twenty => 120 ;; 2.500 => 2500`)
	check(t, typed(schemas.TypeMoney), Context{}, `
		send 12,[50] euros => 12.50 ;; nine dollars and [ten cents] => 9.10 ;; [nine dollars] and ten cents => 9.10 ;; 2.[500] euros => 2.50 | 2500
		[5 dollars] and 2 coffees => 5 ;; send [$50] to 3 friends => 50 ;; a buck fifty => 1.50 ;; 50c => 0.50 ;; -$5 => -5 ;; $20 - 30 => at_least(20) | at_most(30)
		[£2] or £3 whichever => one_of(2, 3) ;; USD[50] => 50 ;; 5 kg => ! ;; $5 and 10 euros => ! ;; [1] 500 euros => 1500 ;; $2.5 million => 2500000 ;; [two] and a half grand => 2500`)
	check(t, schemas.Slot{Name: "party_size", Type: schemas.TypeInteger}, Context{}, `
		book me [2] => 2 ;; [4] people and I want a window => 4 ;; [2] people and my wife is vegan => 2 ;; me, my wife and our [three] kids => 5`)
}

func TestUnitsAndCurrencies(t *testing.T) {
	measured := func(description string) schemas.Slot {
		return schemas.Slot{Name: "x", Description: description, Type: schemas.TypeNumber}
	}
	check(t, measured("Weight in kilograms"), Context{}, `
		[250] grams => 0.25 ;; 2 lbs => 0.907 ;; 2 pounds => 0.907 ;; half a kilo => 0.5 ;; a kilo and a half => 1.5 ;; 2 lb 4 oz => 1.021 ;; 5 mg => 0.000005
		11 stone 4 => 71.668 ;; 2 => 2 ;; 2 kg of flour => 2 ;; [3] litres => !must be in kilograms ;; [3] bags => ! ;; $5 => ! ;; 2 pounds 4 ounces => 1.021
		500g - 1kg => at_least(0.5) | at_most(1) ;; 200-300 g => at_least(0.2) | at_most(0.3)`)
	check(t, measured("Temperature (°C)"), Context{}, `[32] degrees Fahrenheit => 0 ;; -40°F => -40 ;; -[5]°C => -5 ;; 21 degrees => 21 ;; 70F => 21.111 ;; 50% => !`)
	check(t, schemas.Slot{Name: "height_cm"}, Context{}, `5'10" => 177.8 ;; [5] foot 10 => 177.8 ;; 1.8m => 180 ;; 1m80 => 180 ;; 12in => 30.48 ;; [12] in total => 12`)
	check(t, schemas.Slot{Name: "x", Unit: "km"}, Context{}, `5k => 5 ;; 800m => 0.8 ;; 10 miles => 16.093`)
	check(t, schemas.Slot{Name: "x", Unit: "l"}, Context{}, `2 gallons => 7.571 | 9.092 ;; 2 US gallons => 7.571`)
	check(t, schemas.Slot{Name: "x", Unit: "pallets"}, Context{}, `3 pallets => 3 ;; a pallet => 1 ;; 3 kg => !must be in pallets`)
	check(t, schemas.Slot{Name: "x", Unit: "min"}, Context{}, `1h30 => 90 ;; 45m => 45 ;; 5 km => !must be in minutes`)
	check(t, measured("Brightness in percent"), Context{}, `half => 50 ;; 40% => 40 ;; 0.5 => 0.5`)
	check(t, measured("Temperature, in Celsius or Fahrenheit"), Context{}, `70 F => 70`)
	check(t, measured("Price per kg"), Context{}, `$5 => 5`)
	check(t, measured("Amount to pay, in pounds"), Context{}, `£5 => 5 ;; 5 pounds => 5 ;; $5 => !must be in GBP`)
	check(t, schemas.Slot{Name: "x", Currency: "USD"}, Context{}, `$5 => 5 ;; [5] euros => !must be in USD ;; 5 Canadian dollars => ! ;; C$5 => ! ;; 50p => ! ;; US$5 => 5`)
	check(t, schemas.Slot{Name: "amount", Description: "Amount in cents", Type: schemas.TypeInteger}, Context{}, `$12.50 => 1250 ;; 50 cents => 50 ;; 50 => 5000 | 50`)
	check(t, schemas.Slot{Name: "x", Unit: "celsius", Type: schemas.TypeInteger}, Context{}, `70F => !is 21.111 degrees Celsius, and must be a whole number`)
}

func TestDatesAreTakenWhole(t *testing.T) {
	check(t, typed(schemas.TypeDate), Context{}, `
		two days after [Thursday] => 2027-01-09 ;; [ninth of may], 1988 => 1988-05-09 ;; next month on [the 9th] => 2027-02-09 ;; Feb-[08]-2027 => 2027-02-08
		2027-Feb-08 => 2027-02-08 ;; the [Wednesday] before Christmas => 2027-12-22 ;; the Monday after [March 3] => 2027-03-08 ;; Easter => 2027-03-28
		Good [Friday] => 2027-03-26 ;; Thanksgiving 2028 => 2028-11-23 ;; New Year's Day => 2028-01-01 ;; St. Patrick's Day => 2027-03-17 ;; last Christmas => 2026-12-25
		[July second] nineteen seventy seven => 1977-07-02 ;; [May 5] two thousand and five => 2005-05-05 ;; [3 March] '29 => 2029-03-03 ;; Jan. [9] => 2027-01-09
		[Tuesday] the week after next => 2027-01-19 ;; a week ago [yesterday] => 2026-12-27 ;; the start of next month => 2027-02-01
		the [Friday] after my birthday => ! ;; a few days after [Friday] => ! ;; three business days after [Friday] => ! ;; [the 3rd] of next quarter => ! ;; the [Wednesday] before => !
		table for 2 on [Friday] => 2027-01-08 ;; [Friday] 2 people => 2027-01-08 ;; [March 3] 20 people => 2027-03-03 ;; [3 March] 10 am => 2027-03-03 ;; [Friday] after 6 => 2027-01-08
		[the 5th] may work => 2027-01-05 ;; 3 nights from [Friday] => 2027-01-08 ;; [Friday] after work => 2027-01-08 ;; any day after [Friday] => more_than(2027-01-08)
		I said Monday. [Next Tuesday] => 2027-01-12 ;; [the 5th] of us => 2027-01-05 ;; move it from Friday to [Tuesday] => 2027-01-05 ;; from March 12 to [the 15th] => 2027-03-15
		March 12 to [15] => at_least(2027-03-12) | at_most(2027-03-15) ;; March 12 - 15 => at_least(2027-03-12) | at_most(2027-03-15)
		[March 12] or 13 => one_of(2027-03-12, 2027-03-13) ;; [the 3rd] or 4th of May => one_of(2027-05-03, 2027-05-04)
		next week => at_least(2027-01-11) | at_most(2027-01-17) ;; in [March] => at_least(2027-03-01) | at_most(2027-03-31) ;; this month => at_least(2027-01-04) | at_most(2027-01-31)
		early [March] => at_least(2027-03-01) | at_most(2027-03-10) ;; the week of March 10 => at_least(2027-03-08) | at_most(2027-03-14) ;; after [March] => more_than(2027-03-31)`)
	check(t, typed(schemas.TypeDate), Context{Earliest: "2027-03-01"}, `Tuesday => 2027-03-02 ;; the 9th => 2027-03-09 ;; tomorrow => 2027-01-05`)
	check(t, typed(schemas.TypeDate), Context{Start: []string{"2027-08-10"}}, `
		the 14th => 2027-08-14 ;; Tuesday => 2027-08-17 ;; 6 January => 2028-01-06 ;; 3 nights => 2027-08-13 ;; a week later => 2027-08-17 ;; the next day => 2027-08-11
		the 5th => 2027-08-05 ;; 5 August => 2027-08-05 ;; the following Friday => 2027-08-13 ;; the [Friday] after => 2027-08-13`)
	check(t, typed(schemas.TypeDate), Context{Held: "2027-08-10"}, `no, the [Wednesday] before => 2027-08-04 ;; [two days] later => 2027-08-12 ;; the week after => 2027-08-17 ;; a day earlier => 2027-08-09`)
}

func TestTimesAreTakenWhole(t *testing.T) {
	check(t, typed(schemas.TypeTime), Context{}, `
		18:30:15 => 18:30:15 ;; 6:30:15 pm => 18:30:15 ;; 25:00 => !is not a time on the clock ;; [3 pm] EST => 20:00 ;; 3pm UTC+2 => 13:00 ;; 15:00 +05:30 => 09:30
		[3 pm] Paris time => 14:00 ;; 3 pm my time => 15:00 ;; [3 pm] IST => ! ;; [3 pm] Lagos time => ! ;; 9am Pacific Standard Time => 17:00
		quarter to [five] pm => 16:45 ;; [six] thirty pm => 18:30 ;; twenty past [8] in the morning => 08:20 ;; in [2 hours] => 11:30 ;; an hour before [noon] => !
		for 2 at [10] pm => 22:00 ;; for 2 at 10 => ! ;; [7 pm] 15 people => 19:00 ;; May 5 [10] am => 10:00 ;; change it from 5 to [7] pm => 19:00 ;; at [7] a table => 19:00 | 07:00
		afternoon 3:30 => 15:30 ;; 6pm-10pm => at_least(18:00) | at_most(22:00) ;; [6] or 7pm => one_of(18:00, 19:00)`)
	check(t, typed(schemas.TypeTime), Context{Day: "2027-07-05"}, `3 pm EST => 19:00 ;; 11 pm PST => !`)
	check(t, typed(schemas.TypeDuration), Context{}, `[an hour] and a half => PT1H30M ;; 2 hours [15 minutes] => PT2H15M ;; [2 hours] a day => PT2H ;; [2 hours] 3 people => PT2H ;; -[5] minutes => !`)
	stamp := schemas.Slot{Name: "ends", Description: "Date and time of the end, in ISO 8601 form", String: true}
	check(t, stamp, Context{}, `until [tomorrow] at 3pm => 2027-01-05T15:00:00Z ;; [9 am] on Friday => 2027-01-08T09:00:00Z ;; tomorrow => ! ;; [2027-01-05T10]:00:00Z =>`)
}

func TestCodesAreTakenWhole(t *testing.T) {
	check(t, schemas.Slot{Name: "order_id", Pattern: `^#W\d{7}$`}, Context{}, `
		track #[W1234567] => #W1234567 ;; w1234567 => #W1234567 ;; 1234567 => #W1234567 ;; W 123 [4567] please => #W1234567 ;; order [W1234567] 2 items => #W1234567
		it is w one two [three four] five six seven => #W1234567 ;; W123456 => !must be #W, then 7 digits ;; X[1234567] => ! ;; [one two three four five six seven] eight => !`)
	check(t, schemas.Slot{Name: "x", Pattern: `^[A-Z]{2}\d{3}$`}, Context{}, `
		b r double six two => BR662 ;; B for bravo, R as in Robert, 6 6 2 => BR662 ;; bravo romeo [six six two] => BR662 ;; bee are six oh two => BR602
		code br [double six] two thanks => BR662 ;; 12 => !must be 2 letters, then 3 digits`)
	check(t, schemas.Slot{Name: "x", Pattern: `^\d{3}-\d{2}-\d{4}$`}, Context{}, `123456789 => 123-45-6789 ;; 123 [45] 6789 => 123-45-6789`)
	check(t, schemas.Slot{Name: "x", Pattern: `^\d{1,3}-\d{1,3}$`}, Context{}, `1234 => ! ;; 12 34 => 12-34`)
	check(t, schemas.Slot{Name: "x", Pattern: `^[A-Z0-9]{4,10}$`}, Context{}, `the code is [AB12] ok => AB12 ;; alpha bravo one two => AB12`)
	check(t, schemas.Slot{Name: "x", Pattern: `^AB[A-Z0-9]{4}$`}, Context{}, `AB12 => !`)
	check(t, schemas.Slot{Name: "zip"}, Context{}, `nine oh [two one] oh => 90210 ;; 90210 =>`)
	check(t, schemas.Slot{Name: "x", Region: "GB"}, Context{}, `020 7946 [0018] => +442079460018 ;; +1 415 555 0132 => +14155550132 ;; 020 7946 => !`)
	check(t, typed(schemas.TypePhone), Context{}, `home-1([415)555]-0132 => 14155550132 ;; +[44 20] 7946 0018 => +442079460018 ;; +44 20 7946 => ! ;; +999 1234 5678 => !`)
	check(t, typed(schemas.TypeEmail), Context{}, `
		write to jo.[lee@example].com. => jo.lee@example.com ;; it is jo dot [lee at example] dot com thanks => jo.lee@example.com ;; to [jo](at)example.com => jo@example.com
		jo ninety at example dot com => jo90@example.com | joninety@example.com`)
}

func TestDeclaredStringsAreNotRetyped(t *testing.T) {
	for description, want := range map[string]schemas.Type{
		"Number plate": "text", "Year of expiry": "text", "Whether to record: all or none": "text", "Date of the visit": "date",
		"Date of the visit, as DD/MM/YYYY": "text", "Date and time of the visit": "text", "Date of the visit (YYYY-MM-DD)": "date", "Phone of the guest": "phone",
	} {
		if kind, _ := Infer(&schemas.Slot{Name: "x", Description: description, String: true}); kind != want {
			t.Errorf("%q is %s, want %s", description, kind, want)
		}
	}
	for _, text := range []string{"plate |AB12|", "at |52.52,13.405| now", "|Köln|😀", "|Leeds|-York"} {
		parts := strings.Split(text, "|")
		text, end := strings.Join(parts, ""), len(parts[0])+len(parts[1])
		if at := NewTurn(&schemas.Slot{Name: "x", String: true}, text, nil, Context{}).Whole(Span{end - 2, end + 4*count(parts[2] == "😀")}); text[at.Start:at.End] != parts[1] {
			t.Errorf("the value in %q is %q", text, text[at.Start:at.End])
		}
	}
}

func TestPairs(t *testing.T) {
	for names, want := range map[string]bool{
		"start_date end_date": true, "checkInDate checkOutDate": true, "pickup_date return_date": true, "date return_date": true, "from_time to_time": true,
		"arrival_date departure_date": true, "min_price max_price": true, "start_date end_time": false, "from_account to_account": false,
		"old_date new_date": false, "departure_time arrival_time": false, "rental_start_date insurance_end_date": false,
	} {
		slots := strings.Fields(names)
		service := schemas.Service{Slots: []schemas.Slot{{Name: slots[0]}, {Name: slots[1]}}, Intents: []schemas.Intent{{Required: slots}}}
		if got := FindPairs(&service); (len(got) == 1 && got[0] == Pair{slots[0], slots[1]}) != want || len(got) != count(want) {
			t.Errorf("%s gives %v", names, got)
		}
		if service.Slots[1].Start = schemas.NoStart; FindPairs(&service) != nil {
			t.Errorf("%s is a pair though it is declared none", names)
		}
	}
}

func TestChoose(t *testing.T) {
	const system = "I found **3 cards**:\n\n1. **Visa 4412** – personal\n   - expires in May\n2. **Amex 9007** – business\n3. **Visa 5530** – first class perks\n\nWhich one?"
	var items []string
	for _, at := range Items(system) {
		items = append(items, system[at.Start:at.End])
	}
	for reply, want := range map[string]int{
		"option 3": 2, "2": 1, "#2": 1, "number two please": 1, "the middle one": 1, "the last one": 2, "second to last": 1, "the one ending in 412": 0, "one": 0,
		"amex": 1, "the one that ends in 530": 2, "the one there": -1, "not the amex, the first one": 0, "the visa": -1, "1 or 2": -1, "option 4": -1, "which one?": -1, "not the second": -1, "the one I used last year": -1,
	} {
		if got, _ := Choose(reply, items, true); got != want {
			t.Errorf("%q picks %d of %q, want %d", reply, got, items, want)
		}
	}
	for text, want := range map[string]int{"Pick 1) tea, 2) coffee or 3) milk.": 3, "| a | b |\n|---|---|\n| x | 1 |\n| y | 2 |": 2, "- tea\r\n- milk": 2, "1. a\n2. b\n1. c\n2. d": 0, "At 5. Or 6. Ok?": 0} {
		if got := Items(text); len(got) != want {
			t.Errorf("%q has the items %v, want %d", text, got, want)
		}
	}
}

func TestRefused(t *testing.T) {
	for text, want := range map[string]Refusal{
		"one that isn't X": Denied, "anything but X": Denied, "neither X": Denied, "I can't do X": Unwanted, "X is no good": Unwanted, "X doesn't work for me": Unwanted,
		"no X": AfterNo, "it is too X": Excessive, "that too, X": NotRefused, "no, X": NotRefused, "why not X": NotRefused, "isn't X better?": NotRefused, "I can't wait for X": NotRefused, "X is off the motorway": NotRefused,
	} {
		if at := strings.Index(text, "X"); Refused(text, Span{at, at + 1}) != want {
			t.Errorf("%q is refusal %d, want %d", text, Refused(text, Span{at, at + 1}), want)
		}
	}
}

func TestNoWithoutItsCommaIsNoPartOfAnAnswer(t *testing.T) {
	for text, want := range map[string]bool{"no on friday": false, "No for the 8th.": false, "not on friday": true, "no later than friday": true} {
		if _, whole := NewTurn(new(typed(schemas.TypeDate)), text, nil, Context{Now: monday}).Answer(); whole != want {
			t.Errorf("%q is one answer: %t, want %t", text, whole, want)
		}
	}
}

func TestStatesAreSentAsTheSlotAsks(t *testing.T) {
	for _, slot := range []schemas.Slot{
		{Name: "state", Description: "The state, such as 'CA'"}, {Name: "province", Pattern: `^[A-Z]{2}$`}, {Name: "state_code"}, {Name: "state", Description: "Two-letter state"},
	} {
		check(t, slot, Context{}, `New  Mexico => NM ;; n.y. => NY ;; ontario => ON`)
	}
	check(t, schemas.Slot{Name: "state", Description: "The state, such as 'Texas'"}, Context{}, `Oregon =>`)
	check(t, schemas.Slot{Name: "guest_code"}, Context{}, `Georgia =>`)
}

func TestVersion1KeepsItsReadings(t *testing.T) {
	old := Context{Version1: true}
	check(t, schemas.Slot{Name: "x", Description: "Weight in kilograms", Type: schemas.TypeNumber}, old, `250 grams => 250 ;; five eighths => 5 ;; AB12 => 12 ;; 2.500 => 2.5`)
	check(t, typed(schemas.TypeDate), old, `next week => ! ;; Easter => ! ;; Christmas Eve => 2027-12-24 | 2026-12-24`)
	check(t, schemas.Slot{Name: "x", Pattern: `^#W\d{3}$`}, old, `W123 => ! ;; 123 => !`)
}
