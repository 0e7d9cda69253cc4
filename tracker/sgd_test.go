package tracker_test

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/turnstate/turnstate/data"
	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker"
)

// sgdDev loads SGD dev, or skips the test where the data sets are absent.
func sgdDev(t *testing.T) ([]schemas.Service, []data.Dialogue) {
	t.Helper()
	root := os.Getenv("TURNSTATE_DATA")
	if root == "" {
		t.Skip("TURNSTATE_DATA is not set")
	}
	set, err := data.Open(filepath.Join(root, "sgd"))
	must(t, err)
	services, err := set.Services("dev")
	must(t, err)
	var dialogues []data.Dialogue
	for d, err := range set.Dialogues("dev") {
		must(t, err)
		dialogues = append(dialogues, d)
	}
	return services, dialogues
}

// TestRulesOnGoldReadings measures the state rules alone: given a perfect
// reading of each turn of SGD dev, how often is the whole state exactly right?
// Run it with -v to see what is left over.
func TestRulesOnGoldReadings(t *testing.T) {
	services, dialogues := sgdDev(t)
	gold := &goldReader{links: goldLinks(services, dialogues)}
	tr, err := tracker.Open(t.Context(), nil, services, tracker.WithPlainBounds(), tracker.WithReader(gold))
	must(t, err)

	right, frames := 0, 0
	residual, example := map[string]int{}, map[string]string{}
	for _, d := range dialogues {
		c := tr.NewConversation()
		wrong := map[string]bool{}
		for i, turn := range d.Turns {
			gold.turn = turn
			update, err := c.Apply(t.Context(), goldInput(turn))
			must(t, err)
			for _, f := range turn.Frames {
				if f.State == nil {
					continue
				}
				faults := differences(f, update.State[f.Service])
				if frames++; len(faults) == 0 {
					right++
				}
				for _, fault := range faults {
					if !wrong[fault] {
						wrong[fault] = true
						key := fault + " on " + actNames(f)
						residual[key]++
						example[key] = fmt.Sprintf("%s turn %d", d.ID, i)
					}
				}
			}
		}
	}
	keys := slices.SortedFunc(maps.Keys(residual), func(a, b string) int { return cmp.Or(residual[b]-residual[a], strings.Compare(a, b)) })
	for _, key := range keys[:min(len(keys), 25)] {
		t.Logf("%4d %s (%s)", residual[key], key, example[key])
	}
	accuracy := 100 * float64(right) / float64(frames)
	t.Logf("exact joint goal accuracy %.2f over %d frames", accuracy, frames)
	if accuracy < 99 {
		t.Errorf("accuracy is %.2f, want at least 99", accuracy)
	}
}

func actNames(f data.Frame) string {
	var names []string
	for _, a := range f.Actions {
		if a.Act != reading.Inform && a.Act != reading.Request && !slices.Contains(names, a.Act) {
			names = append(names, a.Act)
		}
	}
	return strings.Join(names, "+")
}

func differences(f data.Frame, got tracker.Goal) []string {
	var faults []string
	for slot, want := range f.State.Values {
		if v, ok := got.Slots[slot]; !ok {
			faults = append(faults, fmt.Sprintf("missed %s.%s", f.Service, slot))
		} else if !slices.Contains(want, v.Value) {
			faults = append(faults, fmt.Sprintf("wrong %s.%s from %s %s", f.Service, slot, v.Source, v.From.Slot))
		}
	}
	for slot, v := range got.Slots {
		if f.State.Values[slot] == nil {
			faults = append(faults, fmt.Sprintf("spurious %s.%s from %s %s", f.Service, slot, v.Source, v.From.Slot))
		}
	}
	return faults
}

func goldInput(turn data.Turn) tracker.Input {
	in := tracker.Input{Speaker: tracker.Speaker(turn.Speaker), Text: turn.Utterance}
	for _, f := range turn.Frames {
		in.Services = append(in.Services, f.Service)
		for _, a := range f.Actions {
			if turn.Speaker == data.System {
				in.Acts = append(in.Acts, tracker.Act{Service: f.Service, Act: a.Act, Slot: a.Slot, Values: a.Values})
			}
		}
	}
	return in
}

// goldReader reads a turn from its labelled acts and intent. It never sees the labelled values of the state.
type goldReader struct {
	reading.Reader
	turn  data.Turn
	links map[[2]string][]reading.Link
}

func (g *goldReader) Links(_ context.Context, from, to *schemas.Service) ([]reading.Link, error) {
	return g.links[[2]string{from.Name, to.Name}], nil
}

func (g *goldReader) Read(_ context.Context, frames []reading.Frame) ([]reading.Reading, error) {
	readings := make([]reading.Reading, len(frames))
	for i, frame := range frames {
		at := slices.IndexFunc(g.turn.Frames, func(f data.Frame) bool { return f.Service == frame.Service.Name })
		if at < 0 {
			continue
		}
		f := g.turn.Frames[at]
		r := reading.Reading{Relevance: 1, IntentP: 1, UserActs: map[string]float64{}}
		if f.State.Intent != frame.Intent {
			r.Intent = f.State.Intent
		}
		for _, a := range f.Actions {
			r.UserActs[a.Act] = 1
			switch {
			case a.Act == reading.Request:
				r.Slots = append(r.Slots, reading.Slot{Name: a.Slot, Op: reading.Keep, P: 1, RequestedP: 1})
			case a.Act != reading.Inform && a.Act != reading.Select || len(a.Values) == 0:
			case a.Values[0] == schemas.DontCare:
				r.Slots = append(r.Slots, reading.Slot{Name: a.Slot, Op: reading.DontCare, P: 1})
			default:
				r.Slots = append(r.Slots, reading.Slot{Name: a.Slot, Op: reading.Set, P: 1, Values: []reading.Mention{{Value: a.Values[0], P: 1}}})
			}
		}
		readings[i] = r
	}
	return readings, nil
}

// goldLinks gives each pair of slots the share of its chances in which the
// labels carry the value over.
func goldLinks(services []schemas.Service, dialogues []data.Dialogue) map[[2]string][]reading.Link {
	type pair struct{ from, fromSlot, to, intent, slot string }
	chances, taken := map[pair]float64{}, map[pair]float64{}
	byName := map[string]*schemas.Service{}
	for i := range services {
		byName[services[i].Name] = &services[i]
	}
	for _, d := range dialogues {
		known := map[tracker.SlotRef][]string{}
		states := map[string]data.State{}
		for _, turn := range d.Turns {
			for _, f := range turn.Frames {
				for _, a := range f.Actions {
					if ref := (tracker.SlotRef{Service: f.Service, Slot: a.Slot}); f.State == nil && len(a.Values) == 1 && byName[f.Service].Slot(a.Slot) != nil {
						known[ref] = append(slices.Clone(states[f.Service].Values[a.Slot]), a.Values[0])
					}
				}
				if f.State != nil {
					for slot, values := range f.State.Values {
						known[tracker.SlotRef{Service: f.Service, Slot: slot}] = values
					}
				}
			}
			for _, f := range turn.Frames {
				if f.State == nil {
					continue
				}
				before := states[f.Service]
				states[f.Service] = *f.State
				intent := byName[f.Service].Intent(f.State.Intent)
				if intent == nil || before.Intent == intent.Name {
					continue
				}
				for _, slot := range slices.Concat(intent.Required, slices.Collect(maps.Keys(intent.Optional))) {
					if before.Values[slot] != nil || slices.ContainsFunc(f.Actions, func(a data.Action) bool { return a.Slot == slot }) {
						continue
					}
					for ref, values := range known {
						if ref.Service == f.Service || values[0] == schemas.DontCare {
							continue
						}
						p := pair{ref.Service, ref.Slot, f.Service, intent.Name, slot}
						chances[p]++
						if slices.ContainsFunc(values, func(v string) bool { return slices.Contains(f.State.Values[slot], v) }) {
							taken[p]++
						}
					}
				}
			}
		}
	}
	links := map[[2]string][]reading.Link{}
	for p, n := range taken {
		key := [2]string{p.from, p.to}
		links[key] = append(links[key], reading.Link{FromSlot: p.fromSlot, Intent: p.intent, Slot: p.slot, P: n / chances[p]})
	}
	return links
}

func must(t interface {
	Helper()
	Fatal(...any)
}, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
