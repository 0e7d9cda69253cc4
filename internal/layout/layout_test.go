package layout

import (
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/internal/wordpiece"
	"github.com/turnstate/turnstate/internal/words"
	"github.com/turnstate/turnstate/schemas"
)

func ferry(t testing.TB) *Part {
	t.Helper()
	v, err := wordpiece.Parse(strings.Join(strings.Fields("[UNK] [CLS] [SEP] to from or hull cork os ##lo 2 two"), "\n"))
	if err != nil {
		t.Fatal(err)
	}
	numbers := []string{"1", "2"}
	return Compile(v, &schemas.Service{
		Name: "Ferry",
		Slots: []schemas.Slot{
			{Name: "from"}, {Name: "to"},
			{Name: "adults", Categorical: true, Values: numbers}, {Name: "cars", Categorical: true, Values: numbers},
		},
		Intents: []schemas.Intent{{Name: "Book", Required: []string{"from", "to"}}},
	})[0]
}

// perfect returns the scores of a network that has learnt an example exactly.
func perfect(in *Input, e *Example) Scores {
	s := Scores{Markers: make([]float32, in.Part.Markers*Columns), Pointers: make([]float32, Pointers*in.Part.Markers*len(in.IDs))}
	for i := range s.Markers {
		s.Markers[i] = -20
	}
	for _, target := range e.Targets {
		if cell := target.Cells[target.Gold]; cell >= 0 {
			s.Markers[cell] = 20
		}
	}
	for row := range Pointers * in.Part.Markers {
		mine := slices.DeleteFunc(slices.Clone(e.Pointers), func(p Pointer) bool { return p.Pointer*in.Part.Markers+p.Marker != row })
		for at := range in.IDs {
			p := 1e-9
			if slices.ContainsFunc(mine, func(p Pointer) bool { return p.From == at }) {
				p = 1 / float64(len(mine))
			}
			s.Pointers[row*len(in.IDs)+at] = float32(math.Log(p))
		}
	}
	return s
}

func at(text, words, value string) reading.Mention {
	start := strings.Index(text, words)
	return reading.Mention{Value: value, Start: start, End: start + len(words), P: 1}
}

func set(values ...reading.Mention) GoldSlot {
	return GoldSlot{Op: reading.Set, Values: [2][]reading.Mention{UserSide: values}}
}

func roundTrip(p *Part, f reading.Frame, slots map[string]GoldSlot) reading.Reading {
	f.Service = p.Service
	inputs := p.Inputs(&f)
	e := inputs[0].Label(&Gold{Relevant: new(true), Intent: new("Book"), Ordinal: new(0), Slots: keepRest(p, slots)})
	return Decode(&f, inputs, []Scores{perfect(inputs[0], e)})
}

// keepRest labels as untouched whatever slots leaves open.
func keepRest(p *Part, slots map[string]GoldSlot) map[string]GoldSlot {
	for _, slot := range p.Slots {
		if slots[slot.Name].Op == "" {
			s := slots[slot.Name]
			s.Op = reading.Keep
			slots[slot.Name] = s
		}
		if s := slots[slot.Name]; s.SystemAct == nil {
			s.SystemAct = new("")
			slots[slot.Name] = s
		}
	}
	return slots
}

func TestLabelsDecodeToThemselves(t *testing.T) {
	const system, user = "from Hull", "é two to Oslo or Cork"
	places, adults := []reading.Mention{at(user, "Oslo", "Oslo"), at(user, "Cork", "Cork")}, at(user, "two", "2")
	offered := []reading.Mention{at(system, "Hull", "Hull")}
	got := roundTrip(ferry(t), reading.Frame{System: system, User: user}, map[string]GoldSlot{
		"from": {SystemAct: new(reading.Offer), Values: [2][]reading.Mention{SystemSide: offered}},
		"to":   set(places...), "adults": set(adults),
	})
	want := reading.Reading{
		Service: "Ferry", Relevance: 1, Intent: "Book", IntentP: 1, UserActs: map[string]float64{},
		Slots: []reading.Slot{
			{Name: "to", Op: reading.Set, P: 1, Values: places},
			{Name: "adults", Op: reading.Set, P: 1, Values: []reading.Mention{adults}},
		},
		System: []reading.Act{{Act: reading.Offer, Slot: "from", Values: offered}},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

func TestWordsFillOneSlot(t *testing.T) {
	for user, want := range map[string]int{"Hull 2": 2, "Hull 2 or 2": 3} {
		place, two := set(at(user, "Hull", "Hull")), set(at(user, "2", "2"))
		r := roundTrip(ferry(t), reading.Frame{User: user}, map[string]GoldSlot{"from": place, "to": place, "adults": two, "cars": two})
		if got := len(slices.DeleteFunc(r.Slots, func(s reading.Slot) bool { return s.Op != reading.Set })); got != want {
			t.Errorf("%q set %d slots, want %d", user, got, want)
		}
	}
}

func TestNameKeepsAWordThatSpellsAChoice(t *testing.T) {
	const user = "to two Cork"
	name := at(user, "two Cork", "two Cork")
	r := roundTrip(ferry(t), reading.Frame{User: user}, map[string]GoldSlot{"to": set(name), "adults": set(at(user, "two", "2"))})
	if !slices.ContainsFunc(r.Slots, func(s reading.Slot) bool { return s.Name == "to" && slices.Contains(s.Values, name) }) {
		t.Errorf("got %+v", r.Slots)
	}
}

func TestEmailAddressIsTakenWhole(t *testing.T) {
	const user, address = "to a.b+c@mail.example.org.", "a.b+c@mail.example.org"
	r := roundTrip(ferry(t), reading.Frame{User: user}, map[string]GoldSlot{"to": set(at(user, "c@mail", "c@mail"))})
	if got := r.Slots[0].Values; !slices.Equal(got, []reading.Mention{at(user, address, address)}) {
		t.Errorf("got %+v", got)
	}
}

func TestSpeltChoiceBeatsAnUnsureGuess(t *testing.T) {
	p := ferry(t)
	f := reading.Frame{Service: p.Service, User: "two"}
	inputs := p.Inputs(&f)
	scores := perfect(inputs[0], inputs[0].Label(&Gold{Slots: map[string]GoldSlot{"adults": set(at(f.User, "two", "2"))}}))
	cells := p.Slots[2].valueCells(UserSide)
	for lead, want := range map[float32]string{0.5: "2", 3: "1"} {
		scores.Markers[cells[0]] = scores.Markers[cells[1]] + lead
		slots := Decode(&f, inputs, []Scores{scores}).Slots
		if got := slots[slices.IndexFunc(slots, func(s reading.Slot) bool { return s.Name == "adults" })].Values[0].Value; got != want {
			t.Errorf("with a lead of %v for 1: got %s, want %s", lead, got, want)
		}
	}
}

func TestColumnsFitTheClasses(t *testing.T) {
	got := []int{ColSystemActs - ColUserActs, ColOrdinal - ColSystemActs, ColIntent - ColOrdinal, ColSlotAct - ColOp, ColRequested - ColSlotAct}
	if want := []int{len(UserActs), len(SystemActs), len(Ordinals), len(Ops), len(SlotActs)}; !slices.Equal(got, want) {
		t.Errorf("columns %v for classes %v", got, want)
	}
}

func TestWindowsCoverEveryToken(t *testing.T) {
	p := ferry(t)
	rapid.Check(t, func(t *rapid.T) {
		n := rapid.IntRange(0, 700).Draw(t, "words")
		text, seen := strings.Repeat("to ", n), [2]map[int]bool{{}, {}}
		for _, in := range p.Inputs(&reading.Frame{Service: p.Service, System: text, User: text}) {
			if slices.Max(in.Positions) >= 512 {
				t.Fatalf("position %d", slices.Max(in.Positions))
			}
			for side, w := range in.Sides {
				for _, token := range w.Tokens {
					seen[side][token.Start] = true
				}
			}
		}
		if len(seen[UserSide]) != n || len(seen[SystemSide]) != n {
			t.Fatalf("saw %d and %d of %d words", len(seen[UserSide]), len(seen[SystemSide]), n)
		}
	})
}

func TestWords(t *testing.T) {
	for name, want := range map[string]string{
		"pickupTime": "pickup Time", "pickup_time": "pickup time", "HTTPPort": "HTTP Port", "hotel-area": "hotel area", "1.5-2": "1.5-2",
	} {
		if got := words.Spaced(name); got != want {
			t.Errorf("words.Spaced(%q) = %q, want %q", name, got, want)
		}
	}
}

func TestMatchAll(t *testing.T) {
	slot := &schemas.Slot{Values: []string{"Zürich", "Gate 12", "Gate 13", "Liverpool"}, Synonyms: map[string][]string{"Zürich": {"ZRH"}}}
	for said, want := range map[string]string{"zurich": "Zürich", "zrh": "Zürich", "liverpol": "Liverpool", "gate 13": "Gate 13", "gate 14": "gate 14", "Paris": "Paris"} {
		if got := matchAll(slot, []reading.Mention{{Value: said}})[0].Value; got != want {
			t.Errorf("%q matched %q, want %q", said, got, want)
		}
	}
}
