package links

import (
	"math"
	"slices"
	"strings"

	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/internal/wordvec"
)

// Candidate is a possible link with the probability that its slots' kinds give it,
// and what the model of reviews sees of it.
type Candidate struct {
	reading.Link
	Features []Feature
}

// Candidates pairs every slot of one service with every parameter of another's intents.
func (m *Model) Candidates(from, to *Profile) []Candidate {
	likeness := make([][]float64, len(to.Slots))
	for t, target := range to.Slots {
		for _, source := range from.Slots {
			likeness[t] = append(likeness[t], wordvec.Dot(source.meaning, target.meaning))
		}
	}
	var all []Candidate
	for i := range to.Service.Intents {
		intent := &to.Service.Intents[i]
		byKinds := make([][]float64, len(to.Slots))
		for t, target := range to.Slots {
			byKinds[t] = make([]float64, len(from.Slots))
			for s := 0; s < len(from.Slots) && intent.Takes(target.Name); s++ {
				byKinds[t][s] = m.probability(Pair{from, s, to, intent, t})
			}
		}
		for t, target := range to.Slots {
			for s := 0; s < len(from.Slots) && intent.Takes(target.Name); s++ {
				all = append(all, Candidate{
					reading.Link{FromSlot: from.Slots[s].Name, Intent: intent.Name, Slot: target.Name, P: byKinds[t][s]},
					Pair{from, s, to, intent, t}.review(byKinds, likeness),
				})
			}
		}
	}
	return all
}

// review describes a pair by its wording, which holds where kinds are unsure, and
// by its rivals: a slot seldom has two partners in one service.
func (p Pair) review(byKinds, likeness [][]float64) []Feature {
	source, target := p.From.Slots[p.Source], p.To.Slots[p.Target]
	first, like := byKinds[p.Target][p.Source], likeness[p.Target][p.Source]
	likelySource, likelyTarget := p.rivals(byKinds)
	likeSource, likeTarget := p.rivals(likeness)
	_, optional := p.Intent.Optional[target.Name]
	features := []Feature{
		{"bias", 1},
		{"by kinds", first},
		{"odds by kinds", math.Log((first + 0.002) / (1.002 - first))},
		{"likelier source", max(0, likelySource-first)},
		{"likelier target", max(0, likelyTarget-first)},
		{"like meanings", like},
		{"liker source", max(0, likeSource-like)},
		{"liker target", max(0, likeTarget-like)},
		{"each other's likest", indicator(like > likeSource && like > likeTarget)},
		{"like names", wordvec.Dot(source.name, target.name)},
		{"same name", indicator(strings.EqualFold(source.Name, target.Name))},
		{"shared words", sharedShare(source.words, target.words)},
		{"shared values", sharedValues(source.Values, target.Values)},
		{"one is categorical", indicator(source.Categorical != target.Categorical)},
		{"both are categorical", indicator(source.Categorical && target.Categorical)},
		{"optional", indicator(optional)},
		{"source is a result", indicator(!source.input)},
		{"like services", wordvec.Dot(p.From.topic, p.To.topic)},
	}
	akin := 0.0
	for _, a := range source.Kinds {
		for _, b := range target.Kinds {
			akin += a.Value * b.Value * indicator(Compatible(a.Name, b.Name))
		}
	}
	for _, kind := range target.Kinds {
		features = append(features, Feature{typeOf(kind.Name), kind.Value}, Feature{typeOf(kind.Name) + ": like meanings", kind.Value * like})
	}
	return append(features, Feature{"like kinds", akin})
}

// rivals returns the best score of the target with another source, and of the source with another target.
func (p Pair) rivals(scores [][]float64) (source, target float64) {
	for s, score := range scores[p.Target] {
		if s != p.Source {
			source = max(source, score)
		}
	}
	for t, row := range scores {
		if t != p.Target {
			target = max(target, row[p.Source])
		}
	}
	return source, target
}

// sharedShare is the share of the shorter list that the other one has too.
func sharedShare(a, b []string) (share float64) {
	if len(a) > len(b) {
		a, b = b, a
	}
	for _, word := range a {
		share += indicator(slices.Contains(b, word)) / float64(len(a))
	}
	return share
}
