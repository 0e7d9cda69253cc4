package links

import (
	"math"
	"slices"

	"github.com/turnstate/turnstate/internal/wordvec"
	"github.com/turnstate/turnstate/schemas"
)

// Pair is a possible link: a source slot, and a slot of the intent that starts.
type Pair struct {
	From   *Profile
	Source int
	To     *Profile
	Intent *schemas.Intent
	Target int
}

// probability sums over the kinds that the two slots may have.
func (m *Model) probability(p Pair) (sum float64) {
	for _, source := range p.From.Slots[p.Source].Kinds {
		for _, target := range p.To.Slots[p.Target].Kinds {
			if Compatible(source.Name, target.Name) {
				sum += source.Value * target.Value * logistic(m.PairWeights, p.Features(source.Name, target.Name))
			}
		}
	}
	return sum
}

func logistic(weights map[string]float64, features []Feature) float64 {
	score := 0.0
	for _, f := range features {
		score += weights[f.Name] * f.Value
	}
	return 1 / (1 + math.Exp(-score))
}

// sharedValues is the share of a target's first listed values that a source lists too.
func sharedValues(source, target []string) (share float64) {
	target = target[:min(len(target), 50)]
	for _, v := range target {
		share += indicator(slices.Contains(source, v)) / float64(len(target))
	}
	return share
}

// Compatible reports whether a value of one kind could ever stand for another.
func Compatible(source, target string) bool {
	family := func(kind string) string {
		switch name := typeOf(kind); name {
		case "venue":
			return "address"
		case "item":
			return "category"
		default:
			return name
		}
	}
	return family(source) == family(target)
}

// Features describes a pair whose slots have the given kinds.
func (p Pair) Features(sourceKind, targetKind string) []Feature {
	source, target := p.From.Slots[p.Source], p.To.Slots[p.Target]
	_, optional := p.Intent.Optional[target.Name]
	general := []Feature{
		{"bias", 1},
		{"optional", indicator(optional)},
		{"transactional", indicator(p.Intent.Transactional)},
		{"source is a result", indicator(!source.input)},
		{"nothing required", indicator(len(p.Intent.Required) == 0)},
		{"same kind", indicator(sourceKind == targetKind)},
		{"like names", wordvec.Dot(source.name, target.name)},
		{"like meanings", wordvec.Dot(source.meaning, target.meaning)},
		{"shared values", sharedValues(source.Values, target.Values)},
		{"source travels", p.From.travels()},
		{"target travels", p.To.travels()},
	}
	features := append(slices.Clone(general),
		Feature{sourceKind + ">" + targetKind, 1}, Feature{sourceKind + ">", 1}, Feature{">" + targetKind, 1},
		Feature{"like services", wordvec.Dot(p.From.topic, p.To.topic)})
	for _, f := range general {
		features = append(features, Feature{typeOf(targetKind) + ": " + f.Name, f.Value})
	}
	return features
}

// travels is the probability that the service takes people from one city to another.
func (p *Profile) travels() (most float64) {
	for _, slot := range p.Slots {
		for _, kind := range slot.Kinds {
			if kind.Name == "city.origin" {
				most = max(most, kind.Value)
			}
		}
	}
	return most
}
