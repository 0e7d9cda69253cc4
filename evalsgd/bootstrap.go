package evalsgd

import (
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/stat"
)

// mean is a running average, whose value is NaN until something is added.
type mean struct {
	sum float64
	n   int
}

func (m *mean) add(x float64) { m.sum, m.n = m.sum+x, m.n+1 }

func (m mean) value() float64 { return m.sum / float64(m.n) }

// share is a proportion with the counts behind it.
type share struct {
	Right    int     `json:"right"`
	Of       int     `json:"of"`
	Accuracy float64 `json:"accuracy"`
}

func (s *share) add(right bool) {
	s.Of++
	if right {
		s.Right++
	}
	s.Accuracy = float64(s.Right) / float64(s.Of)
}

// estimate is a figure with its 95% interval.
type estimate struct {
	Value float64 `json:"value"`
	Low   float64 `json:"low"`
	High  float64 `json:"high"`
}

const resamples = 1000

// bootstrap resamples whole dialogues, because one mistake spoils the rest of
// its dialogue and frames are far from independent. The seed is fixed, so the
// same predictions always get the same interval.
func bootstrap(dialogues []mean) estimate {
	if pooled(dialogues).n == 0 {
		return estimate{}
	}
	return newEstimate(dialogues, resample(dialogues))
}

func pooled(dialogues []mean) (total mean) {
	for _, d := range dialogues {
		total.sum, total.n = total.sum+d.sum, total.n+d.n
	}
	return total
}

// resample returns the mean of each sample, in rising order.
func resample(dialogues []mean) []float64 {
	random := rand.New(rand.NewPCG(1, 2))
	values, sample := make([]float64, resamples), make([]mean, len(dialogues))
	for i := range values {
		for j := range sample {
			sample[j] = dialogues[random.IntN(len(dialogues))]
		}
		values[i] = pooled(sample).value()
	}
	slices.Sort(values)
	return values
}

func newEstimate(dialogues []mean, resampled []float64) estimate {
	return estimate{
		Value: pooled(dialogues).value(),
		Low:   stat.Quantile(0.025, stat.Empirical, resampled, nil),
		High:  stat.Quantile(0.975, stat.Empirical, resampled, nil),
	}
}
