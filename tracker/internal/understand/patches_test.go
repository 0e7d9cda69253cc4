package understand

import (
	"reflect"
	"testing"

	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker/internal/state"
)

func TestReviewFindsWhatTheModelMissed(t *testing.T) {
	services, err := schemas.Parse("tea.yaml", []byte(`
service: Tea
slots:
  blend: {description: Blend of tea, examples: [oolong, assam]}
  extras: {description: Extras, list: true, examples: [honey, lemon]}
  code: {description: Voucher code, type: pattern, pattern: '^V[0-9]{3}$'}
  town: Town to deliver to
intents:
  BuyTea: {transactional: true, required: [town], optional: [blend, extras, code]}
`))
	if err != nil {
		t.Fatal(err)
	}
	guess := func(name, value string, start int, p float64) []reading.Slot {
		return []reading.Slot{{Name: name, Op: reading.Keep, P: 1 - p, Rivals: []reading.Mention{{Value: value, Start: start, End: start + len(value), P: p}}}}
	}
	set := func(name, value string) []reading.Slot {
		return []reading.Slot{{Name: name, Op: reading.Set, P: 1, Values: []reading.Mention{{Value: value, End: len(value), P: 0.6}}}}
	}
	askTown := &state.Plan{Move: state.Move{Kind: state.MoveRequest, Service: "Tea", Slot: "town"}}
	for _, c := range []struct {
		text  string
		asked *state.Plan
		slots []reading.Slot
		want  map[string][]string
	}{
		{"Oolong with honey and lemon, V123", nil, nil, map[string][]string{"blend": {"Oolong"}, "extras": {"honey", "lemon"}, "code": {"V123"}}},
		{"honey and lemon", nil, set("blend", "honey and lemon"), map[string][]string{"extras": {"honey", "lemon"}}},
		{"Assam Road", nil, set("town", "Assam Road"), map[string][]string{"town": {"Assam Road"}}},
		{"Assam", askTown, set("town", "Assam"), map[string][]string{"town": {"Assam"}}},
		{"oolong or assam, without honey", nil, nil, map[string][]string{}},
		{"to Ely", nil, guess("town", "Ely", 3, 0.3), map[string][]string{"town": {"Ely"}}},
		{"to Ely", nil, guess("town", "Ely", 3, 0.1), map[string][]string{}},
		{"to Ely", askTown, guess("town", "Ely", 3, 0.1), map[string][]string{"town": {"Ely"}}},
	} {
		readings := []reading.Reading{{Service: "Tea", Intent: "BuyTea", Slots: c.slots}}
		st := state.NewState("")
		if c.asked != nil {
			st.Services["Tea"], readings[0].Intent = state.NewService(&services[0]), ""
			st.Services["Tea"].Intent, st.Services["Tea"].Task = "BuyTea", "BuyTea"
		}
		patch(st, map[string]*schemas.Service{"Tea": &services[0]}, after(c.asked), state.Settings{MovesSaid: true}, &state.Input{Text: c.text}, readings)
		got := map[string][]string{}
		for _, slot := range readings[0].Slots {
			for _, m := range slot.Values {
				got[slot.Name] = append(got[slot.Name], m.Value)
			}
		}
		if !reflect.DeepEqual(got, c.want) {
			t.Errorf("%q: got %v, want %v", c.text, got, c.want)
		}
	}
}

func TestAValueThatOnlyALookUpTakesStartsIt(t *testing.T) {
	services, err := schemas.Load("../../../schemas/examples/pizza.yaml")
	if err != nil {
		t.Fatal(err)
	}
	number := reading.Slot{Name: "order_number", Op: reading.Set, P: 1, Values: []reading.Mention{{Value: "PZ1177", End: 6, P: 1}}}
	size := reading.Slot{Name: "size", Op: reading.Set, P: 1, Values: []reading.Mention{{Value: "large", Start: 8, End: 13, P: 1}}}
	for _, c := range []struct {
		text  string
		slots []reading.Slot
		want  string
	}{{"PZ1177", []reading.Slot{number}, "TrackOrder"}, {"PZ1177, large", []reading.Slot{size, number}, "Order"}} {
		readings := []reading.Reading{{Service: "Pizza", Intent: "Order", Slots: c.slots}}
		patch(state.NewState(""), map[string]*schemas.Service{"Pizza": &services[0]}, after(nil), state.Settings{MovesSaid: true}, &state.Input{Text: c.text}, readings)
		if readings[0].Intent != c.want {
			t.Errorf("%q starts %s, want %s", c.text, readings[0].Intent, c.want)
		}
	}
}

func TestAHandoffNeedsAWordAboutPeople(t *testing.T) {
	for text, want := range map[string]bool{"Is anybody there?": true, "One of your AGENTS": true, "Where is my parcel?!": false} {
		r := reading.Reading{UserActs: map[string]float64{reading.RequestHuman: 0.9}}
		if doubtHandoff(&r, text); (r.UserActs[reading.RequestHuman] > 0) != want {
			t.Errorf("%q: got %v", text, r.UserActs)
		}
	}
}

func FuzzReview(f *testing.F) {
	services, err := schemas.Load("../../../schemas/examples/pizza.yaml")
	if err != nil {
		f.Fatal(err)
	}
	for _, text := range []string{"", "no, İ want ham. PZ4821?", "the Ⱥ pizza", "leave out the size", "\xff yes"} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		whole := []reading.Mention{{Value: text, End: len(text), P: 0.4}}
		readings := []reading.Reading{{Service: "Pizza", Intent: "Order", Slots: []reading.Slot{
			{Name: "pizza", Op: reading.Set, Values: whole}, {Name: "address", Op: reading.Keep, Rivals: whole},
		}}}
		asked := &state.Plan{Move: state.Move{Kind: state.MoveConfirm, Service: "Pizza"}}
		patch(state.NewState(""), map[string]*schemas.Service{"Pizza": &services[0]}, after(asked), state.Settings{MovesSaid: true}, &state.Input{Text: text}, readings)
		for _, slot := range readings[0].Slots {
			for _, m := range slot.Values {
				if text[m.Start:m.End] != m.Value {
					t.Errorf("%s is %q, but rests on %q", slot.Name, m.Value, text[m.Start:m.End])
				}
			}
		}
	})
}

func after(asked *state.Plan) (p state.Prompt) {
	if asked != nil {
		p.Parts = []state.Part{{Move: asked}}
	}
	return p
}
