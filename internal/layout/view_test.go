package layout

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/internal/wordpiece"
	"github.com/turnstate/turnstate/schemas"
)

func serviceOf(intents ...[]string) *schemas.Service {
	s := &schemas.Service{Name: "s"}
	for i, slots := range intents {
		s.Intents = append(s.Intents, schemas.Intent{Name: fmt.Sprint("tool", i), Required: slots})
		for _, name := range slots {
			if s.Slot(name) == nil {
				s.Slots = append(s.Slots, schemas.Slot{Name: name})
			}
		}
	}
	return s
}

func TestSeparateToolsHaveViews(t *testing.T) {
	if views := Views(serviceOf([]string{"a", "b"}, []string{"a", "b", "c"})); views != nil {
		t.Errorf("a search and its booking have the views %v", views)
	}
	s := serviceOf([]string{"a", "b"}, []string{"c", "d", "e", "f", "g"})
	s.Intents[1].Descriptions = map[string]string{"d": "its own"}
	views := Views(s)
	if len(views) != 2 || views[0].Slot("c") != nil || views[1].Slot("a") != nil || views[1].Slot("d").Description != "its own" {
		t.Fatalf("got %+v", views)
	}
	f := reading.Frame{Service: s, Focus: reading.Here, Intent: reading.NoIntent, Task: "tool0", Values: map[string]string{"a": "x"},
		Acts: []reading.Act{{Act: reading.Request, Slot: "b"}}}
	if own := Narrow(f, views[0]); own.Focus != reading.Here || len(own.Acts) != 1 || own.Values == nil {
		t.Errorf("the latest request's tool sees %+v", own)
	}
	if other := Narrow(f, views[1]); other.Focus != reading.Elsewhere || len(other.Acts) != 0 || other.Values != nil || other.Intent != "" {
		t.Errorf("another tool sees %+v", other)
	}
}

func inputFor(t *testing.T, f reading.Frame) (*Input, Scores) {
	v, err := wordpiece.Parse("[CLS]\n[SEP]\n[UNK]\n")
	if err != nil {
		t.Fatal(err)
	}
	in := Compile(v, f.Service)[0].Inputs(&f)[0]
	low := func(n int) []float32 { return slices.Repeat([]float32{-20}, n) }
	return in, Scores{
		Markers: low(in.Part.Markers * Columns), Pointers: low(Pointers * in.Part.Markers * len(in.IDs)),
		More: low(in.Part.Markers * MoreColumns), Tags: low(len(in.IDs) * Tags), Sources: low(in.Part.Markers * in.Sources()),
	}
}

func TestPartsBeginAtTheirLikeliestWord(t *testing.T) {
	in, scores := inputFor(t, reading.Frame{Service: serviceOf([]string{"a"}), User: "one and then two with three"})
	if parts := Parts([]*Input{in}, []Scores{scores}); parts != nil {
		t.Errorf("no tags gave %+v", parts)
	}
	at := in.Sides[UserSide].At
	scores.Tags[(at+1)*Tags+tagRequest], scores.Tags[(at+2)*Tags+tagRequest], scores.Tags[(at+4)*Tags+tagItem] = -0.5, -1, 3
	var got []string
	for _, p := range Parts([]*Input{in}, []Scores{scores}) {
		got = append(got, fmt.Sprint(in.Sides[UserSide].Text[p.Start:p.End], p.Item))
	}
	if want := []string{"one false", "and then two false", "with threetrue"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestEqualEarlierValuesShareTheirProbability(t *testing.T) {
	f := reading.Frame{Service: serviceOf([]string{"a"}), User: "there", Earlier: []reading.Earlier{
		{Service: "x", Slot: "p", Value: "Oslo"}, {Service: "x", Slot: "q", Value: "Rome"}, {Service: "y", Slot: "r", Value: "rome"},
	}}
	in, scores := inputFor(t, f)
	at := in.Part.Slots[0].At
	scores.Markers[at*Columns+ColOp+slices.Index(Ops, reading.Refer)] = 5
	for i, p := range []float64{0.4, 0.25, 0.35} {
		scores.Sources[at*in.Sources()+firstEarlierSource+i] = float32(math.Log(p))
	}
	if s := Decode(&f, []*Input{in}, []Scores{scores}).Slots[0]; s.Source == nil || s.Source.Slot != "r" || s.SourceP != 0.6 {
		t.Errorf("got %+v from %+v", s, s.Source)
	}
	scores.More, scores.Tags, scores.Sources = nil, nil, nil
	if r := Decode(&f, []*Input{in}, []Scores{scores}); r.Slots[0].Source != nil || r.Verdict != nil || r.AsksLeave != nil {
		t.Errorf("a model without the further outputs gave %+v", r)
	}
}
