package adapt

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats"

	"github.com/turnstate/turnstate/internal/adapter"
	"github.com/turnstate/turnstate/internal/layout"
	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/internal/wordpiece"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker"
)

var shop = &schemas.Service{
	Name:    "Shop",
	Slots:   []schemas.Slot{{Name: "item"}, {Name: "town"}, {Name: "size", Categorical: true, Values: []string{"small", "large"}}},
	Intents: []schemas.Intent{{Name: "Buy", Required: []string{"item", "town", "size"}}},
}

// noisyPass lays out a frame, with random numbers in place of the network's.
func noisyPass(t *testing.T, random *rand.Rand, f *reading.Frame) pass {
	vocabulary := must(wordpiece.Parse("[CLS]\n[SEP]\n[UNK]\nsmall\nlarge\n"))(t)
	in := layout.Compile(vocabulary, f.Service)[0].Inputs(f)[0]
	noise := func(n int) []float32 {
		x := make([]float32, n)
		for i := range x {
			x[i] = float32(random.NormFloat64())
		}
		return x
	}
	return pass{in, layout.Scores{
		Markers: noise(in.Part.Markers * layout.Columns), Pointers: noise(layout.Pointers * in.Part.Markers * len(in.IDs)), Vectors: noise(4 * len(in.IDs)),
	}}
}

func shopExchange(user string, now map[string][]string) *exchange {
	return newExchange(&moment{
		step: step{want: map[string]goal{"Shop": {intent: "Buy", values: now}}}, before: map[string]goal{"Shop": {}},
	}, reading.Frame{Service: shop, User: user})
}

func shopProblem(t *testing.T, skip func(string) bool) (*problem, *exchange, []pass) {
	random, l := rand.New(rand.NewPCG(1, 2)), &lesson{}
	x := shopExchange("a huge tin hat please", map[string][]string{"item": {"tin hat"}, "size": {"large"}})
	var passes []pass
	for range 20 {
		passes = append(passes, noisyPass(t, random, &x.frame))
	}
	x.teach(l, passes)
	return newProblem([]*lesson{l}, skip), x, passes
}

func TestGradientMatchesDifferences(t *testing.T) {
	p, _, _ := shopProblem(t, func(string) bool { return false })
	o, random := p.objective(p.samples[0], 2), rand.New(rand.NewPCG(3, 4))
	x, direction, gradient := make([]float64, p.size), make([]float64, p.size), make([]float64, p.size)
	for range 5 {
		for i := range x {
			x[i], direction[i] = random.NormFloat64()/4, random.NormFloat64()/1000
		}
		o.gradient(gradient, x)
		want := (o.evaluate(floats.AddTo(make([]float64, p.size), x, direction)) - o.evaluate(floats.SubTo(make([]float64, p.size), x, direction))) / 2
		if got := floats.Dot(gradient, direction); math.Abs(got-want) > 0.001+0.01*math.Abs(want) {
			t.Errorf("the gradient gives %g, and differences %g", got, want)
		}
	}
}

func TestFittedWeightsCorrectTheReading(t *testing.T) {
	p, x, passes := shopProblem(t, func(word string) bool { return word == "tin" })
	weights := p.export(must(p.fit(t.Context(), p.samples[0], 4))(t))
	if slices.ContainsFunc(weights, func(w adapter.Weight) bool { return w.Word == "tin" }) {
		t.Error("a secret word has a weight")
	}
	for _, pass := range passes {
		scores := adapter.NewService(weights, nil).Correct(pass.input, pass.scores)
		r := layout.Decode(&x.frame, []*layout.Input{pass.input}, []layout.Scores{scores})
		got := r.Intent
		for _, slot := range r.Slots {
			for _, v := range slot.Values {
				got += " " + slot.Name + "=" + v.Value
			}
		}
		if got != "Buy item=tin hat size=large" {
			t.Errorf("got %q from %+v", got, r.Slots)
		}
	}
}

func TestStatesImplyOperations(t *testing.T) {
	town := tracker.SlotRef{Service: "Shop", Slot: "town"}
	for _, c := range []struct {
		user, was, now, offered, held, want string
	}{
		{user: "to new  YORK", now: "New York", want: "set@1"},
		{user: "hello", want: "keep"},
		{user: "yes Leeds", was: "Leeds", now: "Leeds", want: "keep set@1"},
		{user: "yes", now: "Leeds", offered: "Leeds", want: "accept"},
		{user: "same place", now: "Leeds", held: "Leeds", want: "refer"},
		{user: "anywhere", now: "dontcare", want: "dontcare"},
		{user: "forget it", was: "Leeds", want: "exclude clear"},
		{user: "to Leedsford", now: "Leeds", want: ""},
	} {
		values := func(v string) map[string][]string {
			if v == "" {
				return nil
			}
			return map[string][]string{"town": {v}}
		}
		x := shopExchange(c.user, values(c.now))
		x.was.values = values(c.was)
		x.offered = map[tracker.SlotRef][]string{town: strings.Fields(c.offered)}
		x.held = map[tracker.SlotRef][]string{{Service: "Hotel", Slot: "city"}: {c.held}}
		l := &lesson{}
		x.teach(l, []pass{noisyPass(t, rand.New(rand.NewPCG(5, 6)), &x.frame)})
		var got []string
		for _, a := range l.answers {
			for i := 0; a.Question == adapter.Operation && a.Slot.Name == "town" && i < len(a.Options); i++ {
				o := &a.Options[i]
				for j := range o.Parts {
					if a.right(o, j) {
						got = append(got, o.Name+"@"+string(rune('0'+j)))
					}
				}
				if o.Parts == nil && a.right(o, -1) {
					got = append(got, o.Name)
				}
			}
		}
		if strings.Join(got, " ") != c.want || (len(l.notes) > 0) != (c.want == "") {
			t.Errorf("%+v: got %v, with notes %q", c, got, l.notes)
		}
	}
}

func TestCarriedAndLeftValuesAreCounted(t *testing.T) {
	x := shopExchange("a hat there", map[string][]string{"item": {"hat"}, "town": {"Leeds"}})
	x.held = map[tracker.SlotRef][]string{{Service: "Bus", Slot: "from"}: {"York"}, {Service: "Bus", Slot: "to"}: {"Leeds"}}
	link := func(from, slot string, carried, left int) adapter.Link {
		return adapter.Link{FromService: "Bus", FromSlot: from, Intent: "Buy", Slot: slot, Carried: carried, Left: left}
	}
	l := &lesson{links: x.linkEvidence()}
	want := []adapter.Link{link("from", "size", 0, 2), link("from", "town", 0, 2), link("to", "size", 0, 2), link("to", "town", 2, 0)}
	if got := sumLinks([]*lesson{l, l}); !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}
