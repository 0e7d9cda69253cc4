package examples

import (
	"bytes"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"github.com/turnstate/turnstate/data"
	"github.com/turnstate/turnstate/internal/layout"
	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/internal/wordpiece"
	"github.com/turnstate/turnstate/schemas"
)

func services() map[string]*schemas.Service {
	all := map[string]*schemas.Service{}
	for _, name := range []string{"Sauna", "Pool"} {
		all[name] = &schemas.Service{
			Name: name, Slots: []schemas.Slot{{Name: "day"}, {Name: "time"}},
			Intents: []schemas.Intent{{Name: "Book", Required: []string{"day", "time"}}},
		}
	}
	return all
}

// unlabelled has states and no acts.
func unlabelled() data.Dialogue {
	user := func(text, service string, values map[string][]string) data.Turn {
		return data.Turn{Speaker: data.User, Utterance: text, Frames: []data.Frame{{Service: service, State: &data.State{Values: values}}}}
	}
	return data.Dialogue{Turns: []data.Turn{
		user("A café sauna on Friday", "Sauna", map[string][]string{"day": {"friday"}}),
		{Speaker: data.System, Utterance: "Is 9:30 fine?"},
		user("Yes", "Sauna", map[string][]string{"day": {"friday"}, "time": {"9:30"}}),
		user("And a swim the same day, any time", "Pool", map[string][]string{"day": {"friday"}, "time": {"dontcare"}}),
	}}
}

func labelled() []Labelled {
	all := services()
	return Frames(DeriveActs(unlabelled(), all, nil), all, Derived, func() *schemas.Service { return nil })
}

func TestLabelsComeFromStates(t *testing.T) {
	type summary struct {
		service   string
		focus     reading.Focus
		relevant  bool
		day, time reading.Op
	}
	frames := labelled()
	var got []summary
	for _, l := range frames {
		got = append(got, summary{l.Frame.Service.Name, l.Frame.Focus, *l.Gold.Relevant, l.Gold.Slots["day"].Op, l.Gold.Slots["time"].Op})
	}
	want := []summary{
		{"Sauna", reading.Opening, true, reading.Set, reading.Keep},
		{"Sauna", reading.Here, true, reading.Keep, reading.Accept},
		{"Pool", reading.Elsewhere, true, reading.Refer, reading.DontCare},
		{"Sauna", reading.Here, false, reading.Keep, reading.Keep},
	}
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("got  %v\nwant %v", got, want)
	}
	if m := frames[0].Gold.Slots["day"].Values[layout.UserSide][0]; frames[0].Frame.User[m.Start:m.End] != "Friday" {
		t.Errorf("the day's span is %+v", m)
	}
	if len(frames[0].Frame.Values) > 0 || frames[1].Frame.Values["time"] != "" {
		t.Error("a frame's input shows the state after the turn")
	}
}

func TestExamplesFollowTheSeed(t *testing.T) {
	v, err := wordpiece.Parse("[UNK]\n[CLS]\n[SEP]\nfriday\n")
	if err != nil {
		t.Fatal(err)
	}
	write := func(seed uint64) string {
		var out bytes.Buffer
		rng := rand.New(rand.NewPCG(seed, 0))
		for _, group := range Group(rng, Choose(rng, labelled(), 3)) {
			if err := (Writer{Vocabulary: v, Augment: rng}).Write(&out, group); err != nil {
				t.Fatal(err)
			}
		}
		return out.String()
	}
	first := write(1)
	if first != write(1) || first == write(2) || strings.Count(first, `"targets"`) != 3 {
		t.Errorf("seed 1 gave\n%s", first)
	}
}
