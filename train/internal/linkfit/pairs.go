package linkfit

import (
	"cmp"
	"maps"
	"math"
	"slices"

	"gonum.org/v1/gonum/mat"

	"github.com/turnstate/turnstate/data"
	"github.com/turnstate/turnstate/internal/links"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/train/internal/softmax"
)

// Key names a possible link.
type Key struct{ From, Source, To, Intent, Target string }

// Tally counts how often each possible link was not used, and was.
type Tally map[Key][2]float64

// Add counts one chance to use a link.
func (t Tally) Add(k Key, used bool, weight float64) {
	counts := t[k]
	if used {
		counts[1] += weight
	} else {
		counts[0] += weight
	}
	t[k] = counts
}

// Keys returns the keys in a fixed order.
func (t Tally) Keys() []Key {
	return slices.SortedFunc(maps.Keys(t), func(a, b Key) int {
		return cmp.Or(cmp.Compare(a.From, b.From), cmp.Compare(a.Source, b.Source), cmp.Compare(a.To, b.To),
			cmp.Compare(a.Intent, b.Intent), cmp.Compare(a.Target, b.Target))
	})
}

// Observe counts a dialogue's chances. There is one whenever an intent starts,
// one of its slots is empty, the user does not fill it, and another service
// knows a value.
func (t Tally) Observe(d data.Dialogue, services map[string]*schemas.Service) {
	states, known := map[string]data.State{}, map[string]map[string][]string{}
	for _, turn := range d.Turns {
		for _, f := range turn.Frames {
			if known[f.Service] == nil {
				known[f.Service] = map[string][]string{}
			}
			for _, a := range f.Actions {
				if turn.Speaker == data.System && len(a.Values) == 1 {
					known[f.Service][a.Slot] = a.Values
				}
			}
			if f.State != nil {
				maps.Copy(known[f.Service], f.State.Values)
			}
		}
		for _, f := range turn.Frames {
			if f.State == nil {
				continue
			}
			if intent := services[f.Service].Intent(f.State.Intent); intent != nil && intent.Name != states[f.Service].Intent {
				t.observeStart(f, intent, states[f.Service], known)
			}
			states[f.Service] = *f.State
		}
	}
}

func (t Tally) observeStart(f data.Frame, intent *schemas.Intent, before data.State, known map[string]map[string][]string) {
	for _, target := range slices.AppendSeq(slices.Clone(intent.Required), maps.Keys(intent.Optional)) {
		now := f.State.Values[target]
		stated := slices.ContainsFunc(f.Actions, func(a data.Action) bool { return a.Slot == target && len(a.Values) > 0 })
		if stated || before.Values[target] != nil || before.Intent != "" && now != nil {
			continue // in a service already under way, a new value is usually an accepted offer
		}
		for from, slots := range known {
			for source, values := range slots {
				if from != f.Service && len(values) > 0 && values[0] != schemas.DontCare {
					used := slices.ContainsFunc(values, func(v string) bool { return slices.Contains(now, v) })
					t.Add(Key{from, source, f.Service, intent.Name, target}, used, 1)
				}
			}
		}
	}
}

// Resolve finds a key's slots in the profiles. It fails for what is not a slot, such as a count of results.
func Resolve(k Key, profiles map[string]*links.Profile) (links.Pair, bool) {
	index := func(p *links.Profile, name string) int {
		return slices.IndexFunc(p.Slots, func(s links.SlotProfile) bool { return s.Name == name })
	}
	from, to := profiles[k.From], profiles[k.To]
	p := links.Pair{From: from, Source: index(from, k.Source), To: to, Intent: to.Service.Intent(k.Intent), Target: index(to, k.Target)}
	return p, p.Source >= 0 && p.Target >= 0
}

// FitPairs fills in the model of pairs. kindOf gives each slot's labelled kind.
func FitPairs(m *links.Model, tally Tally, profiles map[string]*links.Profile, kindOf map[[2]string]string) error {
	var rows [][]links.Feature
	var counts []float64
	columns := map[string]int{}
	for _, k := range tally.Keys() {
		pair, ok := Resolve(k, profiles)
		source, target := kindOf[[2]string{k.From, k.Source}], kindOf[[2]string{k.To, k.Target}]
		if !ok || !links.Compatible(source, target) {
			continue
		}
		rows = append(rows, pair.Features(source, target))
		for _, f := range rows[len(rows)-1] {
			if _, ok := columns[f.Name]; !ok {
				columns[f.Name] = len(columns)
			}
		}
		// A pair seen a hundred times is still one pair of schemas.
		c := tally[k]
		weight := min(math.Sqrt(c[0]+c[1])/4, 2) / (c[0] + c[1])
		counts = append(counts, c[0]*weight, c[1]*weight)
	}
	features := mat.NewDense(len(rows), len(columns), nil)
	for i, row := range rows {
		for _, f := range row {
			features.Set(i, columns[f.Name], f.Value)
		}
	}
	weights, err := softmax.Fit(features, mat.NewDense(len(rows), 2, counts), 1)
	if err != nil {
		return err
	}
	m.PairWeights = map[string]float64{}
	for name, column := range columns {
		m.PairWeights[name] = short(weights.At(1, column) - weights.At(0, column))
	}
	return nil
}
