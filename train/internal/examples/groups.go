package examples

import (
	"cmp"
	"encoding/json"
	"io"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/turnstate/turnstate/internal/layout"
	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/internal/wordpiece"
	"github.com/turnstate/turnstate/schemas"
)

// groupSize frames share one encoding of their schema in training.
const groupSize = 8

// interest is how much a frame has to teach. Training sees only part of the
// data, so rare operations are favoured over "thanks, bye".
func interest(l Labelled) float64 {
	if l.Gold.Relevant != nil && !*l.Gold.Relevant {
		switch {
		case l.Gold.UserActs[reading.Greet], l.Gold.UserActs[reading.OffTopic]:
			return 0.8
		case l.Gold.UserActs[reading.AskTask] && l.view, l.Gold.UserActs[reading.AskAbility]:
			return 0.45
		case l.Frame.Focus == reading.Here:
			return 0.8
		case l.Frame.Focus == reading.Opening:
			return 0.4
		case l.Frame.Intent != "":
			return 0.08
		}
		return 0.1
	}
	score := 0.25
	if l.shared {
		score += 0.3
	}
	if l.Gold.Intent != nil && *l.Gold.Intent != "" && *l.Gold.Intent != reading.NoIntent {
		score += 0.3
	}
	if l.Gold.UserActs[reading.Select] || l.Gold.UserActs[reading.RequestAlts] || l.Gold.UserActs[reading.Negate] {
		score += 0.2
	}
	for _, rare := range []string{reading.NotUnderstood, reading.CheckBack, reading.RequestHuman, reading.Cancel} {
		if l.Gold.UserActs[rare] {
			score++
		}
	}
	switch {
	case len(l.Gold.Parts) > 0:
		score += 6
	case l.Frame.End > 0, l.Gold.UserActs[reading.Another], l.Frame.Finished && l.Gold.UserActs[reading.AskTask]:
		score += 2
	case l.Gold.Verdict == reading.VerdictNotYet:
		score++
	}
	for _, slot := range l.Frame.Service.Slots {
		s := l.Gold.Slots[slot.Name]
		if _, held := l.Frame.Values[slot.Name]; held && slot.List && s.Op != reading.Keep || s.Op == reading.Refer && l.view {
			score += 4
		} else if yes(s.Change) || yes(s.Options) {
			score++
		}
		switch s.Op {
		case reading.Set:
			score += 0.4
			if slot.Categorical {
				score += 0.2
			}
			if l.twins[slot.Name] {
				score += 0.9
			}
			if _, replaces := l.Frame.Values[slot.Name]; replaces {
				score += 0.3
			}
		case reading.DontCare, reading.Clear, reading.Exclude:
			score += 1.2
		case reading.Accept, reading.Refer:
			score += 0.3
		}
	}
	return score
}

func yes(known *bool) bool { return known != nil && *known }

// findTwins finds each service's slots that take much the same values as
// another of its slots, such as the two ends of a journey. Only the words
// around a value tell them apart, which is the slowest thing to learn.
func findTwins(frames []Labelled) map[*schemas.Service]map[string]bool {
	counts := map[*schemas.Service]map[string]map[string]int{}
	for _, l := range frames {
		for name, slot := range l.Gold.Slots {
			for _, v := range slot.Values[layout.UserSide] {
				if counts[l.Frame.Service] == nil {
					counts[l.Frame.Service] = map[string]map[string]int{}
				}
				if counts[l.Frame.Service][name] == nil {
					counts[l.Frame.Service][name] = map[string]int{}
				}
				counts[l.Frame.Service][name][v.Value]++
			}
		}
	}
	twins := map[*schemas.Service]map[string]bool{}
	for service, slots := range counts {
		twins[service] = map[string]bool{}
		for a, values := range slots {
			for b, others := range slots {
				shared, all := 0, 0
				for value, n := range values {
					shared, all = shared+n*min(others[value], 1), all+n
				}
				if a != b && 8*shared >= all {
					twins[service][a] = true
				}
			}
		}
	}
	return twins
}

// Choose draws n frames, favouring those with more to teach and those of small
// services. A small source is drawn from in rounds, and so repeats.
func Choose(rng *rand.Rand, frames []Labelled, n int) (chosen []Labelled) {
	for len(chosen) < n && len(frames) > 0 {
		chosen = append(chosen, draw(rng, frames, min(n-len(chosen), (len(frames)+1)/2))...)
	}
	return chosen
}

// draw takes n frames without replacement.
func draw(rng *rand.Rand, frames []Labelled, n int) []Labelled {
	sizes := map[*schemas.Service]float64{}
	for _, l := range frames {
		sizes[l.Frame.Service]++
	}
	twins := findTwins(frames)
	keys, order := make([]float64, len(frames)), make([]int, len(frames))
	for i, l := range frames {
		l.twins = twins[l.Frame.Service]
		keys[i], order[i] = rng.ExpFloat64()*math.Pow(max(sizes[l.Frame.Service], 200), 0.4)/interest(l), i
	}
	slices.SortFunc(order, func(a, b int) int { return cmp.Compare(keys[a], keys[b]) })
	chosen := make([]Labelled, n)
	for i := range chosen {
		chosen[i] = frames[order[i]]
		chosen[i].twins = twins[chosen[i].Frame.Service]
	}
	rng.Shuffle(len(chosen), func(i, j int) { chosen[i], chosen[j] = chosen[j], chosen[i] })
	return chosen
}

// Group cuts frames into groups of one service and similar length, in random order.
func Group(rng *rand.Rand, frames []Labelled) [][]Labelled {
	var services []*schemas.Service
	byService := map[*schemas.Service][]Labelled{}
	for _, l := range frames {
		if byService[l.Frame.Service] == nil {
			services = append(services, l.Frame.Service)
		}
		byService[l.Frame.Service] = append(byService[l.Frame.Service], l)
	}
	var groups [][]Labelled
	for _, service := range services {
		for chunk := range slices.Chunk(byService[service], 12*groupSize) {
			slices.SortStableFunc(chunk, func(a, b Labelled) int {
				return len(a.Frame.System) + len(a.Frame.User) - len(b.Frame.System) - len(b.Frame.User)
			})
			groups = slices.AppendSeq(groups, slices.Chunk(chunk, groupSize))
		}
	}
	rng.Shuffle(len(groups), func(i, j int) { groups[i], groups[j] = groups[j], groups[i] })
	return groups
}

// Writer writes groups as JSON Lines for scripts/train.py.
type Writer struct {
	Vocabulary *wordpiece.Vocabulary
	// Augment varies schemas and text when it is not nil.
	Augment *rand.Rand
	// Paraphrases holds other wordings of a service, matched by position.
	Paraphrases map[*schemas.Service][]*schemas.Service
}

// Line is one group as it is written.
type Line struct {
	Version  int               `json:"layout"`
	Schema   layout.Tokens     `json:"schema"`
	Examples []*layout.Example `json:"examples"`
}

// Write writes one line for each part of the group's service. Frames too long
// for one window are left out.
func (w Writer) Write(out io.Writer, group []Labelled) error {
	service := group[0].Frame.Service
	if w.Augment != nil {
		r := restyle(w.Augment, service, w.Paraphrases[service], group)
		service, group = r.service, slices.Clone(group)
		for i := range group {
			group[i] = roughen(w.Augment, r.apply(group[i]))
		}
	}
	compile := layout.Compile
	if group[0].view {
		compile = layout.CompileView
	}
	for _, part := range compile(w.Vocabulary, service) {
		line := Line{Version: layout.Version, Schema: part.Words}
		for _, l := range group {
			if inputs := part.Inputs(&l.Frame); len(inputs) == 1 {
				line.Examples = append(line.Examples, inputs[0].Label(&l.Gold))
			}
		}
		if len(line.Examples) > 0 {
			if err := json.NewEncoder(out).Encode(line); err != nil {
				return err
			}
		}
	}
	return nil
}
