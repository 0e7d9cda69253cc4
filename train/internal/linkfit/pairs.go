package linkfit

import (
	"cmp"
	"errors"
	"maps"
	"math"
	"slices"

	"gonum.org/v1/gonum/mat"

	"github.com/turnstate/turnstate/data"
	"github.com/turnstate/turnstate/internal/links"
	"github.com/turnstate/turnstate/internal/reading"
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

// Ends returns the keys' pairs of services, in a fixed order.
func (t Tally) Ends() [][2]string {
	var ends [][2]string
	for k := range t {
		ends = append(ends, [2]string{k.From, k.To})
	}
	slices.SortFunc(ends, func(a, b [2]string) int { return slices.Compare(a[:], b[:]) })
	return slices.Compact(ends)
}

// KeyOf names a link from one service into another.
func KeyOf(ends [2]string, l reading.Link) Key {
	return Key{ends[0], l.FromSlot, ends[1], l.Intent, l.Slot}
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

// resolve finds a key's slots in the profiles. It fails for what is not a slot, such as a count of results.
func resolve(k Key, profiles map[string]*links.Profile) (links.Pair, bool) {
	index := func(p *links.Profile, name string) int {
		return slices.IndexFunc(p.Slots, func(s links.SlotProfile) bool { return s.Name == name })
	}
	from, to := profiles[k.From], profiles[k.To]
	p := links.Pair{From: from, Source: index(from, k.Source), To: to, Intent: to.Service.Intent(k.Intent), Target: index(to, k.Target)}
	return p, p.Source >= 0 && p.Target >= 0
}

// FitPairs fills in the model of pairs. kindOf gives each slot's labelled kind.
func FitPairs(m *links.Model, tally Tally, profiles map[string]*links.Profile, kindOf map[[2]string]string) (err error) {
	var samples []Sample
	for _, k := range tally.Keys() {
		pair, ok := resolve(k, profiles)
		source, target := kindOf[[2]string{k.From, k.Source}], kindOf[[2]string{k.To, k.Target}]
		if ok && links.Compatible(source, target) {
			samples = append(samples, Sample{pair.Features(source, target), tally[k]})
		}
	}
	m.PairWeights, err = Fit(samples)
	return err
}

// Sample is a possible link's features, and how often it was not used, and was.
type Sample struct {
	Features []links.Feature
	Counts   [2]float64
}

// Reviews returns the samples for the model of reviews: those of a tally's keys that name slots.
func Reviews(m *links.Model, tally Tally, profiles map[string]*links.Profile) []Sample {
	var samples []Sample
	for _, ends := range tally.Ends() {
		for _, c := range m.Candidates(profiles[ends[0]], profiles[ends[1]]) {
			if counts, ok := tally[KeyOf(ends, c.Link)]; ok {
				samples = append(samples, Sample{c.Features, counts})
			}
		}
	}
	return samples
}

// Fit returns the weights of a logistic regression, by the features' names.
func Fit(samples []Sample) (map[string]float64, error) {
	columns := map[string]int{}
	for _, s := range samples {
		for _, f := range s.Features {
			if _, ok := columns[f.Name]; !ok {
				columns[f.Name] = len(columns)
			}
		}
	}
	if len(columns) == 0 {
		return nil, errors.New("fitting links: no two services share a conversation")
	}
	features, counts := mat.NewDense(len(samples), len(columns), nil), mat.NewDense(len(samples), 2, nil)
	for i, s := range samples {
		for _, f := range s.Features {
			features.Set(i, columns[f.Name], features.At(i, columns[f.Name])+f.Value)
		}
		// A pair seen a hundred times is still one pair of schemas.
		seen := s.Counts[0] + s.Counts[1]
		weight := min(math.Sqrt(seen)/4, 2) / seen
		counts.SetRow(i, []float64{s.Counts[0] * weight, s.Counts[1] * weight})
	}
	weights, err := softmax.Fit(features, counts, 1)
	if err != nil {
		return nil, err
	}
	named := map[string]float64{}
	for name, column := range columns {
		named[name] = short(weights.At(1, column) - weights.At(0, column))
	}
	return named, nil
}
