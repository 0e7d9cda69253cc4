package adapter

import (
	"slices"

	"github.com/turnstate/turnstate/internal/layout"
	"github.com/turnstate/turnstate/internal/wordvec"
)

// Correct returns a pass's scores with the service's corrections added. The
// scores must have vectors, and are not modified.
func (s *Service) Correct(in *layout.Input, scores layout.Scores) layout.Scores {
	scores.Markers, scores.Pointers = slices.Clone(scores.Markers), slices.Clone(scores.Pointers)
	for _, d := range Decisions(in, scores) {
		for _, o := range d.Options {
			shift := s.shift(o.Terms) + s.correctParts(o.Parts)
			if o.cell != nil {
				*o.cell += float32(shift)
			}
		}
	}
	return scores
}

// correctParts redistributes the parts' probability, and returns what their
// evidence adds to the logit of the whole.
func (s *Service) correctParts(parts []Option) float64 {
	if len(parts) == 0 {
		return 0
	}
	gain := logSum(parts, func(o *Option) float64 {
		shift := s.shift(o.Terms)
		*o.cell += float32(shift)
		return o.Logit + shift
	})
	for _, o := range parts {
		*o.cell -= float32(gain)
	}
	return gain
}

func (s *Service) shift(terms []Term) (sum float64) {
	for _, t := range terms {
		if w := s.byKey[t.Key]; w != nil {
			sum += wordvec.Dot(t.Vector, w[:len(t.Vector)]) + float64(w[len(t.Vector)])
		}
	}
	return sum
}
