package adapt

import (
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/blas/blas32"
	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/optimize"

	"github.com/turnstate/turnstate/internal/adapter"
)

const iterations = 30

// priors gives, at strength 1, the standard deviation in logits of what each
// feature may add.
var priors = map[adapter.Feature]float64{
	adapter.Marker: 1, adapter.Token: 1, adapter.Turn: 0.7,
	adapter.Flag: 0.3, adapter.Said: 0.2, adapter.Word: 0.7, adapter.Adjacent: 0.5,
}

// biasPrior is the same for the bias of a vector feature.
const biasPrior = 0.3

func dot(a, b []float32) float64 {
	return float64(blas32.Implementation().Sdot(len(a), a, 1, b, 1))
}

func axpy(alpha float64, x, y []float32) {
	blas32.Implementation().Saxpy(len(x), float32(alpha), x, 1, y, 1)
}

// scales returns what a block's parameters, which have unit priors, are multiplied by.
func (b *block) scales(strength float64) (row, last float64) {
	if b.size == 1 {
		return 0, strength * priors[b.Feature]
	}
	return strength * priors[b.Feature] / b.spread, strength * biasPrior
}

// weigh turns parameters into the weights that an adapter holds.
func (p *problem) weigh(weights []float32, x []float64, strength float64) {
	for _, b := range p.blocks {
		row, last := b.scales(strength)
		end := b.at + b.size - 1
		for i := b.at; i < end; i++ {
			weights[i] = float32(row * x[i])
		}
		weights[end] = float32(last*x[end] - dot(b.mean, weights[b.at:end]))
	}
}

// objective is the penalised loss of some samples.
type objective struct {
	*problem
	samples         []sample
	strength        float64
	weights, slopes []float32
	at              []float64 // where value and slopes were computed
	value           float64
}

func (p *problem) objective(samples []sample, strength float64) *objective {
	return &objective{problem: p, samples: samples, strength: strength, weights: make([]float32, p.size), slopes: make([]float32, p.size)}
}

func (o *objective) evaluate(x []float64) float64 {
	if o.at == nil || !floats.Equal(x, o.at) {
		o.weigh(o.weights, x, o.strength)
		clear(o.slopes)
		o.at, o.value = append(o.at[:0], x...), floats.Dot(x, x)/2+loss(o.samples, o.weights, o.slopes)
	}
	return o.value
}

func (o *objective) gradient(into, x []float64) {
	o.evaluate(x)
	for _, b := range o.blocks {
		row, last := b.scales(o.strength)
		end := b.at + b.size - 1
		for i, mean := range b.mean {
			into[b.at+i] = x[b.at+i] + row*float64(o.slopes[b.at+i]-mean*o.slopes[end])
		}
		into[end] = x[end] + last*float64(o.slopes[end])
	}
}

// fit returns the likeliest weights for the samples. A greater strength lets them stray further from zero.
func (p *problem) fit(ctx context.Context, samples []sample, strength float64) ([]float32, error) {
	o := p.objective(samples, strength)
	if p.size == 0 || len(samples) == 0 {
		return o.weights, nil
	}
	result, err := optimize.Minimize(optimize.Problem{
		Func: o.evaluate, Grad: o.gradient,
		Status: func() (optimize.Status, error) { return optimize.NotTerminated, ctx.Err() },
	}, make([]float64, p.size), &optimize.Settings{
		MajorIterations: iterations, Converger: &optimize.FunctionConverge{Relative: 3e-3, Iterations: 3},
	}, &optimize.LBFGS{Store: 5})
	// A line search that stalls in rounding noise still leaves the best point found.
	if result == nil {
		return nil, err
	}
	p.weigh(o.weights, result.X, strength)
	return o.weights, ctx.Err()
}

// loss returns minus the log probability of the right outcomes, and adds its
// derivatives by the weights to slopes, unless that is nil.
func loss(samples []sample, weights, slopes []float32) (sum float64) {
	var all, right []float64
	for _, s := range samples {
		all, right = all[:0], right[:0]
		leaf := func(logit float64, isRight bool) {
			if all = append(all, logit); isRight {
				right = append(right, logit)
			}
		}
		for _, o := range s.outcomes {
			logit := o.score(weights)
			if o.parts == nil {
				leaf(logit, o.right)
			}
			for _, part := range o.parts {
				leaf(logit+part.score(weights), part.right)
			}
		}
		total, totalRight := floats.LogSumExp(all), floats.LogSumExp(right)
		if sum += s.weight * (total - totalRight); slopes == nil {
			continue
		}
		rest := all
		slope := func(isRight bool) float64 {
			logit := rest[0]
			if rest = rest[1:]; isRight {
				return s.weight * (math.Exp(logit-total) - math.Exp(logit-totalRight))
			}
			return s.weight * math.Exp(logit-total)
		}
		for _, o := range s.outcomes {
			whole := 0.0
			if o.parts == nil {
				whole = slope(o.right)
			}
			for _, part := range o.parts {
				d := slope(part.right)
				part.push(slopes, d)
				whole += d
			}
			o.push(slopes, whole)
		}
	}
	return sum
}

func (o *outcome) score(weights []float32) float64 {
	sum := o.logit
	for _, t := range o.terms {
		if sum += float64(weights[t.at+t.size-1]); t.vector != nil {
			sum += dot(t.vector, weights[t.at:])
		}
	}
	return sum
}

func (o *outcome) push(slopes []float32, slope float64) {
	if math.Abs(slope) < 1e-6 {
		return
	}
	for _, t := range o.terms {
		if slopes[t.at+t.size-1] += float32(slope); t.vector != nil {
			axpy(slope, t.vector, slopes[t.at:])
		}
	}
}

// export rounds the weights, and leaves out those that do next to nothing.
func (p *problem) export(weights []float32) []adapter.Weight {
	out := []adapter.Weight{}
	for _, b := range p.blocks {
		w := slices.Clone(weights[b.at : b.at+b.size])
		if row := w[:b.size-1]; b.spread*math.Sqrt(dot(row, row))+math.Abs(float64(w[b.size-1])+dot(b.mean, row)) < 0.01 {
			continue
		}
		for i, x := range w {
			w[i] = float32(math.Round(float64(x)*1e5) / 1e5)
		}
		out = append(out, adapter.Weight{Key: b.Key, W: w})
	}
	return out
}
