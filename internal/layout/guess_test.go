package layout

import (
	"slices"
	"strings"
	"testing"

	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/internal/wordpiece"
	"github.com/turnstate/turnstate/schemas"
)

func TestOnlyChoicesAmongWordsHaveMeanings(t *testing.T) {
	for values, want := range map[string]string{
		"top_deck hold": "seat kind: top deck|seat kind: hold",
		"S M L":         "seat kind: S, small|seat kind: M, medium|seat kind: L, large",
		"A1 B2":         "",
		"1 2":           "",
		"True False":    "",
	} {
		if got := strings.Join(Meanings(&schemas.Slot{Name: "seat_kind", Categorical: true, Values: strings.Fields(values)}), "|"); got != want {
			t.Errorf("%s: got %q, want %q", values, got, want)
		}
	}
}

func TestAValueThatIsNotSpeltCanBeOutweighed(t *testing.T) {
	v, err := wordpiece.Parse(strings.Join(strings.Fields("[UNK] [CLS] [SEP] top deck outside"), "\n"))
	if err != nil {
		t.Fatal(err)
	}
	p := Compile(v, &schemas.Service{Slots: []schemas.Slot{{Name: "seat", Categorical: true, Values: []string{"deck", "top deck"}}}})[0]
	for user, want := range map[string]string{"deck": "deck", "outside": "top deck", "top deck": "top deck"} {
		f := reading.Frame{Service: p.Service, User: user}
		inputs := p.Inputs(&f)
		read := perfect(inputs[0], inputs[0].Label(&Gold{Slots: map[string]GoldSlot{"seat": set(at(user, user, "deck"))}}))
		scores, before := read, slices.Clone(read.Markers)
		for _, guess := range Guesses(inputs[0], read) {
			scores = scores.Weigh(guess, []float64{0, 60})
		}
		if got := Decode(&f, inputs, []Scores{scores}).Slots[0].Values[0].Value; got != want || !slices.Equal(read.Markers, before) {
			t.Errorf("%q: got %q, want %q, and the first scores as they were", user, got, want)
		}
	}
}
