package generate

import (
	"embed"
	"fmt"
	"maps"
	"math/rand/v2"
	"strings"
	"sync"

	"github.com/goccy/go-yaml"
)

//go:embed wordings/*.yaml
var wordingFiles embed.FS

// banks holds the wordings that suit any service, by name. In a wording,
// {a|b} is a choice and <name> a gap that the caller fills.
var banks = sync.OnceValues(func() (map[string][]string, error) {
	entries, err := wordingFiles.ReadDir("wordings")
	if err != nil {
		return nil, err
	}
	all := map[string][]string{}
	for _, entry := range entries {
		text, err := wordingFiles.ReadFile("wordings/" + entry.Name())
		if err != nil {
			return nil, err
		}
		var file map[string][]string
		if err := yaml.Unmarshal(text, &file); err != nil {
			return nil, fmt.Errorf("built-in wordings %s: %w", entry.Name(), err)
		}
		maps.Copy(all, file)
	}
	return all, nil
})

// wording draws from a bank and settles the choices. LoadLenient reports unreadable banks.
func wording(rng *rand.Rand, bank string) string {
	all, _ := banks()
	text := pick(rng, all[bank])
	for {
		before, after, ok := strings.Cut(text, "}")
		start := strings.LastIndexByte(before, '{')
		if !ok || start < 0 {
			return text
		}
		text = before[:start] + pick(rng, strings.Split(before[start+1:], "|")) + after
	}
}

// gaps are the phrases that fill a wording.
type gaps map[string]phrase

// say draws a wording and fills it. The slot, which may be nil, supplies <noun> and <label>.
// The result is nil if a gap's phrase is.
func (t *talk) say(bank string, s *slot, fill gaps) phrase {
	var out phrase
	for rest := wording(t.rng, bank); rest != ""; {
		before, after, _ := strings.Cut(rest, "<")
		name, after, ok := strings.Cut(after, ">")
		out, rest = append(out, piece{text: before}), after
		if !ok {
			break
		}
		p := fill[name]
		switch {
		case s == nil:
		case name == "label", name == "noun" && s.boolean() && bank == "field":
			// A boolean's nouns need not have its polarity: "furniture" for unfurnished.
			p = words(s.label())
		case name == "noun":
			p = t.noun(s)
		}
		if p == nil {
			return nil
		}
		out = append(out, p...)
	}
	return out
}

// stock draws a wording that has no gaps, and gives it acts.
func (t *talk) stock(bank string, acts ...string) phrase {
	return t.say(bank, nil, nil).with(acts...)
}

func (t *talk) noun(s *slot) phrase {
	if t.chance(0.1) || t.form && t.chance(0.5) {
		return words(s.label())
	}
	return words(pick(t.rng, s.nouns))
}

// pick returns a random item, or the zero value if there is none.
func pick[T any](rng *rand.Rand, items []T) T {
	if len(items) == 0 {
		var none T
		return none
	}
	return items[rng.IntN(len(items))]
}

func filter[T any](items []T, keep func(T) bool) []T {
	var out []T
	for _, item := range items {
		if keep(item) {
			out = append(out, item)
		}
	}
	return out
}

func shuffled[T any](rng *rand.Rand, items []T) []T {
	out := make([]T, len(items))
	for i, j := range rng.Perm(len(items)) {
		out[i] = items[j]
	}
	return out
}

// An option is a weighted way to get a result, which may turn out not to apply.
type option[T any] struct {
	weight float64
	try    func() T
}

// firstOf tries options in weighted random order until one gives an acceptable result.
func firstOf[T any](rng *rand.Rand, ok func(T) bool, options []option[T]) (result T) {
	for {
		best, bestKey := -1, 0.0
		for i, o := range options {
			if o.weight > 0 {
				if key := rng.ExpFloat64() / o.weight; best < 0 || key < bestKey {
					best, bestKey = i, key
				}
			}
		}
		if best < 0 {
			return result
		}
		if result = options[best].try(); ok(result) {
			return result
		}
		options[best].weight = 0
	}
}

type ways []option[phrase]

func (t *talk) oneOf(options ways) phrase {
	return firstOf(t.rng, func(p phrase) bool { return p != nil }, options)
}

// when returns weight if the condition holds, and otherwise rules the option out.
func when(condition bool, weight float64) float64 {
	if condition {
		return weight
	}
	return 0
}
