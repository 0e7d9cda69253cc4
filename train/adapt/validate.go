package adapt

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"gonum.org/v1/gonum/floats"

	"github.com/turnstate/turnstate/internal/adapter"
)

const maxFolds = 8

// strengths are tried for each service.
var strengths = []float64{1.5, 3}

// assignFolds spreads the dialogues over folds of about equal size.
func assignFolds(dialogues []*dialogue) (foldOf []int, folds int) {
	foldOf, order := make([]int, len(dialogues)), make([]int, len(dialogues))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(dialogues[b].labelled(), dialogues[a].labelled()) })
	sizes := make([]int, min(maxFolds, len(dialogues)))
	for _, i := range order {
		foldOf[i] = slices.Index(sizes, slices.Min(sizes))
		sizes[foldOf[i]] += dialogues[i].labelled()
	}
	return foldOf, len(sizes)
}

// partition returns the items that are outside a fold, and those inside it.
func partition[T any](items []T, foldOf []int, fold int) (outside, inside []T) {
	for i, item := range items {
		if foldOf[i] == fold {
			inside = append(inside, item)
		} else {
			outside = append(outside, item)
		}
	}
	return outside, inside
}

// fitService returns a service's corrections fitted without each fold, and last
// with all. It takes the strength at which held-out answers are likeliest.
func (b *bench) fitService(ctx context.Context, lessons []*lesson, foldOf []int, folds int) ([]*adapter.Service, error) {
	p := newProblem(lessons, b.secret())
	weights, losses := make([][]float32, len(strengths)*folds), make([]float64, len(strengths)*folds)
	err := b.each(ctx, len(weights), func(ctx context.Context, i int) (err error) {
		fitted, tested := partition(p.samples, foldOf, i%folds)
		if weights[i], err = p.fit(ctx, slices.Concat(fitted...), strengths[i/folds]); err == nil {
			losses[i] = loss(slices.Concat(tested...), weights[i], nil)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	totals := make([]float64, len(strengths))
	for i, l := range losses {
		totals[i/folds] += l
	}
	best := floats.MinIdx(totals)
	whole, err := p.fit(ctx, slices.Concat(p.samples...), strengths[best])
	if err != nil {
		return nil, err
	}
	var services []*adapter.Service
	for fold, w := range append(slices.Clone(weights[best*folds:(best+1)*folds]), whole) {
		fitted, _ := partition(lessons, foldOf, fold)
		services = append(services, adapter.NewService(p.export(w), sumLinks(fitted)))
	}
	return services, nil
}

// secret returns a test for words that are part of a sensitive slot's value, which
// must not be written into a model.
func (e *Examples) secret() func(word string) bool {
	var values []string
	for _, d := range e.dialogues {
		for _, s := range d.steps {
			for name, g := range s.want {
				for slot, wordings := range g.values {
					if e.service(name).Slot(slot).Sensitive {
						values = append(values, wordings...)
					}
				}
			}
		}
	}
	slices.Sort(values)
	all := adapter.Spell(strings.Join(slices.Compact(values), " "))
	return func(word string) bool { return word != "" && strings.Contains(all, word) }
}
