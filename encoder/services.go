package encoder

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"
	"strings"
	"sync"

	"github.com/turnstate/turnstate/internal/layout"
	"github.com/turnstate/turnstate/internal/links"
	"github.com/turnstate/turnstate/internal/wordpiece"
	"github.com/turnstate/turnstate/internal/words"
	"github.com/turnstate/turnstate/internal/wordvec"
	"github.com/turnstate/turnstate/schemas"
)

var errNilService = errors.New("a service is nil")

// service is what is worked out once for a schema.
type service struct {
	schema  *schemas.Service
	parts   func() []*layout.Part
	tools   []*tool // nil if it is read whole
	topic   func() topic
	speller func() *wordpiece.Speller
	profile func() *links.Profile

	mu       sync.Mutex
	embedded [][]float32
}

// purposes returns the direction of each intent's purpose, which is worked out on first use.
func (s *service) purposes(ctx context.Context, e *engine) (_ [][]float32, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.embedded == nil {
		s.embedded, err = inParallel(ctx, e, s.schema.Intents, func(ctx context.Context, intent schemas.Intent) ([]float32, error) {
			return e.embed(ctx, purpose(s.schema, intent), s.speller())
		})
	}
	return s.embedded, err
}

func purpose(s *schemas.Service, intent schemas.Intent) string {
	return layout.Purpose(&schemas.Service{Description: s.Description, Intents: []schemas.Intent{intent}})
}

// newSpeller knows the words of a service's purposes.
func newSpeller(v *wordpiece.Vocabulary, s *schemas.Service) *wordpiece.Speller {
	speller := wordpiece.NewSpeller(v)
	for _, intent := range s.Intents {
		speller.Learn(purpose(s, intent))
	}
	return speller
}

// topic is what a service is about.
type topic struct {
	direction, name []float32
	// stems weighs each word of the schema by how central its place is.
	stems map[string]float64
}

func (e *Encoder) service(s *schemas.Service) *service {
	compiled, _ := e.services.get(s, func() (*service, int, error) {
		return &service{
			schema:  s,
			parts:   sync.OnceValue(func() []*layout.Part { return layout.Compile(e.network.words.Vocabulary, s) }),
			tools:   e.newTools(s),
			topic:   sync.OnceValue(func() topic { return newTopic(e.network.words, s) }),
			speller: sync.OnceValue(func() *wordpiece.Speller { return newSpeller(e.network.words.Vocabulary, s) }),
			profile: sync.OnceValue(func() *links.Profile { return e.linker.Profile(s) }),
		}, min(4096*(1+len(s.Slots)+len(s.Intents)), serviceBudget/4), nil
	})
	return compiled
}

func newTopic(table *wordvec.Table, s *schemas.Service) topic {
	t := topic{make([]float32, table.Width), table.Mean(table.Words(words.Spaced(s.Name))), map[string]float64{}}
	add := func(weight float64, texts ...string) {
		for _, w := range table.Words(words.Spaced(strings.Join(texts, " "))) {
			t.stems[stem(w.Text)] = max(t.stems[stem(w.Text)], weight)
			wordvec.Add(t.direction, float32(weight*weight), w.Vector)
		}
	}
	add(1, s.Name, s.Description)
	for _, intent := range s.Intents {
		add(1, intent.Name, intent.Description)
	}
	for _, slot := range s.Slots {
		add(0.5, slot.Name, slot.Description)
		add(0.5, slot.Values[:min(len(slot.Values), 50)]...)
	}
	wordvec.Unit(t.direction)
	return t
}

// stem is crude, but lets "tickets" find "ticket" and "booking" find "book".
func stem(word string) string {
	word = strings.ToLower(word)
	for _, ending := range []string{"ing", "ed", "s", "e"} {
		if rest, ok := strings.CutSuffix(word, ending); ok && len(rest) >= 3 {
			word = rest
		}
	}
	return word
}

// unrelated is the cosine below which a word says nothing about a service's name.
const unrelated = 0.08

// Shortlist returns the n services that text is most likely about, best first.
// It compares words and their embeddings, and does not run the network.
func (e *Encoder) Shortlist(ctx context.Context, text string, services []*schemas.Service, n int) ([]*schemas.Service, error) {
	if slices.Contains(services, nil) {
		return nil, errNilService
	}
	topics, scores, order := make([]topic, len(services)), make([]float64, len(services)), make([]int, len(services))
	for i, s := range services {
		topics[i], order[i] = e.service(s).topic(), i
	}
	near := make([]float64, len(services))
	for _, w := range e.network.words.Words(text) {
		// A word counts for as much as it tells the services apart.
		key, holders, mean := stem(w.Text), 0.0, 0.0
		for i, t := range topics {
			near[i] = wordvec.Dot(w.Vector, t.direction)
			mean += near[i] / float64(len(topics))
			holders += math.Ceil(t.stems[key])
		}
		rarity := math.Log(float64(len(topics)+1)/(holders+0.5)) / math.Log(float64(len(topics)+1))
		for i, t := range topics {
			lead := max(0, near[i]-mean)
			akin := max(0, wordvec.Dot(w.Vector, t.name)-unrelated)
			scores[i] += 0.05*rarity*t.stems[key] + lead*lead*rarity + 0.2*akin
		}
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(scores[b], scores[a]) })
	best := make([]*schemas.Service, max(0, min(n, len(services))))
	for i := range best {
		best[i] = services[order[i]]
	}
	return best, ctx.Err()
}

// Links returns the plausible carry-overs from one service into another,
// inferred from their schemas alone. Those that a schema declares or forbids
// are left to the caller. The result must not be modified.
func (e *Encoder) Links(ctx context.Context, from, to *schemas.Service) ([]Link, error) {
	if from == nil || to == nil {
		return nil, errNilService
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	inferred, err := e.pairs.get([2]*schemas.Service{from, to}, func() ([]Link, int, error) {
		found := e.linker.Infer(e.service(from).profile(), e.service(to).profile())
		return found, 4096 + 64*len(found), nil
	})
	if corrections := e.corrections(to); corrections != nil && err == nil {
		return corrections.Relink(from, to, inferred), nil
	}
	return inferred, err
}
