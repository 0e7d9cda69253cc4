package adapt

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/turnstate/turnstate/internal/adapter"
)

// negligible is the log odds against the best right outcome below which another is
// left out of the fit. Most are, which is what makes it quick.
const negligible = -7

// The right outcomes are fitted as if the network had scored them this much lower.
// Otherwise only its mistakes would teach anything, and 50 turns hold few. The
// margin is smaller where nothing changes, as such answers far outnumber the rest.
const (
	changeMargin = 3.0
	keepMargin   = 1.0
)

// problem is one service's answers, laid out for fitting.
type problem struct {
	blocks  []*block
	size    int        // of all blocks
	samples [][]sample // by dialogue
}

// block is the parameters of one weight. A vector feature is centred and scaled
// to unit length, so that one prior suits them all.
type block struct {
	adapter.Key
	at, size int // at is -1 until a sample uses the block
	mean     []float32
	count    int
	square   float64 // the sum of squared lengths
	spread   float64
}

type term struct {
	*block
	vector []float32
}

// outcome is an adapter.Option. One with parts is right only through them.
type outcome struct {
	logit float64
	terms []term
	parts []outcome
	right bool
}

type sample struct {
	outcomes []outcome
	weight   float64
}

// newProblem takes a lesson for each dialogue. Weights for words that skip
// accepts are left out.
func newProblem(lessons []*lesson, skip func(word string) bool) *problem {
	p := &problem{samples: make([][]sample, len(lessons))}
	blocks := map[adapter.Key]*block{}
	for _, l := range lessons {
		for _, a := range l.answers {
			survey(blocks, a.Options)
		}
	}
	for _, b := range blocks {
		b.settle()
	}
	terms := func(from []adapter.Term) (terms []term) {
		for _, t := range from {
			if t.Feature != adapter.Flag && skip(t.Word) {
				continue
			}
			if blocks[t.Key] == nil {
				blocks[t.Key] = &block{Key: t.Key, at: -1, size: 1}
			}
			b := blocks[t.Key]
			if b.at < 0 {
				b.at, p.size, p.blocks = p.size, p.size+b.size, append(p.blocks, b)
			}
			terms = append(terms, term{b, t.Vector})
		}
		return terms
	}
	for i, l := range lessons {
		for _, a := range l.answers {
			if outcomes := a.outcomes(terms); outcomes != nil {
				p.samples[i] = append(p.samples[i], sample{outcomes, a.weight})
			}
		}
	}
	return p
}

// survey sums each vector feature over the options.
func survey(blocks map[adapter.Key]*block, options []adapter.Option) {
	for _, o := range options {
		survey(blocks, o.Parts)
		for _, t := range o.Terms {
			if t.Vector == nil {
				continue
			}
			b := blocks[t.Key]
			if b == nil {
				b = &block{Key: t.Key, at: -1, size: len(t.Vector) + 1, mean: make([]float32, len(t.Vector))}
				blocks[t.Key] = b
			}
			axpy(1, t.Vector, b.mean)
			b.count, b.square = b.count+1, b.square+dot(t.Vector, t.Vector)
		}
	}
}

func (b *block) settle() {
	for i := range b.mean {
		b.mean[i] /= float32(b.count)
	}
	// The floor keeps a vector that hardly varies from being magnified.
	square := b.square / float64(b.count)
	b.spread = math.Sqrt(max(square-dot(b.mean, b.mean), 0.05*square, 1e-6))
}

// outcomes returns what is worth fitting of an answer: nil if nothing is right
// or nothing likely is wrong.
func (a answer) outcomes(terms func([]adapter.Term) []term) []outcome {
	logits := make([]float64, len(a.Options))
	for i, o := range a.Options {
		logits[i] = o.Logit
	}
	floats.AddConst(-floats.LogSumExp(logits), logits)
	type leaf struct {
		option, part int
		logP         float64
		right        bool
	}
	var leaves []leaf
	best := math.Inf(-1)
	for i := range a.Options {
		o := &a.Options[i]
		if len(o.Parts) == 0 {
			leaves = append(leaves, leaf{i, -1, logits[i], a.right(o, -1)})
		}
		for j, part := range o.Parts {
			leaves = append(leaves, leaf{i, j, logits[i] + part.Logit, a.right(o, j)})
		}
	}
	margin := changeMargin
	if leaves[0].right && leaves[0].part < 0 {
		margin = keepMargin
	}
	for i := range leaves {
		if leaves[i].right {
			leaves[i].logP -= margin
			best = max(best, leaves[i].logP)
		}
	}
	leaves = slices.DeleteFunc(leaves, func(l leaf) bool { return l.logP < best+negligible })
	if math.IsInf(best, -1) || !slices.ContainsFunc(leaves, func(l leaf) bool { return !l.right }) {
		return nil
	}
	var outcomes []outcome
	for i, l := range leaves {
		o := &a.Options[l.option]
		if i == 0 || leaves[i-1].option != l.option {
			outcomes = append(outcomes, outcome{terms: terms(o.Terms), right: l.right})
		}
		if whole := &outcomes[len(outcomes)-1]; l.part >= 0 {
			whole.parts = append(whole.parts, outcome{logit: l.logP, terms: terms(o.Parts[l.part].Terms), right: l.right})
		} else {
			whole.logit = l.logP
		}
	}
	return outcomes
}
