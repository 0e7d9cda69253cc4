package generate

import (
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/turnstate/turnstate/schemas"
)

// Reword returns a service as another author might have written it: slots are
// named after their nouns, and some are described by their questions. Slots and
// intents keep their positions, and intents still list the original slot names.
func (c *Corpus) Reword(rng *rand.Rand, name string) *schemas.Service {
	svc := c.byName[name]
	out := svc.schema
	out.Slots = slices.Clone(out.Slots)
	for i, s := range svc.slots {
		noun := pick(rng, s.nouns)
		shared := slices.ContainsFunc(svc.slots, func(o *slot) bool { return o != s && (o.label() == noun || slices.Contains(o.nouns, noun)) })
		if named := strings.ReplaceAll(noun, " ", "_"); !shared && out.Slot(named) == nil {
			out.Slots[i].Name = named
		}
		questions := filter(s.ask, func(t template) bool { return len(t.slots()) == 1 && !t.has(s, markValue, markOld, markAlso, markNot) })
		if question := pick(rng, questions); question != nil && rng.IntN(4) == 0 {
			out.Slots[i].Description = ""
			for _, t := range question {
				out.Slots[i].Description += t.text
			}
		}
	}
	return &out
}

// Siblings returns the other services of a service's business.
func (c *Corpus) Siblings(name string) []string {
	var names []string
	for _, s := range c.byName[name].siblings {
		names = append(names, s.schema.Name)
	}
	return names
}
