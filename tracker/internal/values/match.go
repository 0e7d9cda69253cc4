package values

import (
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/turnstate/turnstate/internal/words"
	"github.com/turnstate/turnstate/schemas"
)

// maxNamed is the most values that a question names.
const maxNamed = 6

var articles = wordsOf(`the a an`)

// A key is a value's words as they are compared.
type key struct {
	words  []string
	solid  string // the words run together, so that spacing does not count
	digits string // which are never typos
}

func keyOf(text string) key {
	words := lex(text)
	if rest := articles.dropFrom(words); len(rest) > 0 && articles[words[0]] {
		words = words[1:]
	}
	k := key{words: words, solid: strings.Join(words, "")}
	k.digits = strings.Map(func(r rune) rune {
		if isDigit(r) {
			return r
		}
		return -1
	}, k.solid)
	return k
}

// The ways in which words can match a listed value, best first. Typos add their number to misspelt.
const (
	sameWords = iota
	misspelt
	partial   = misspelt + 3 // "Kings Cross" for "London Kings Cross"
	unmatched = partial + 1
)

func (said key) against(listed key) int {
	switch limit := min(typos(said.solid), typos(listed.solid)); {
	case said.solid == "":
		return unmatched
	case said.solid == listed.solid:
		return sameWords
	case said.digits == listed.digits && limit > 0 && !otherWord(said.words, listed.words):
		if d := words.Distance(said.solid, listed.solid, limit); d <= limit {
			return misspelt + d
		}
	}
	if len(said.solid) >= 3 && !slices.ContainsFunc(said.words, func(w string) bool { return !slices.Contains(listed.words, w) }) {
		return partial
	}
	return unmatched
}

// otherWord reports whether two names differ by a whole word, however few its
// letters: "Room B" is no typo for "Room A", nor "East Ham" for "West Ham".
func otherWord(a, b []string) bool {
	if len(a) != len(b) {
		return false
	}
	for i := range a {
		limit := max(typos(a[i]), typos(b[i]))
		if words.Distance(a[i], b[i], limit) > limit || len(a[i]) < 6 && a[i][0] != b[i][0] {
			return true
		}
	}
	return false
}

// closest returns the values that text matches best, and how well.
func closest(text string, values []string, synonyms map[string][]string) (best []string, how int) {
	for _, equal := range []func(a, b string) bool{func(a, b string) bool { return a == b }, strings.EqualFold} {
		if i := slices.IndexFunc(values, func(v string) bool { return equal(v, text) }); i >= 0 {
			return values[i : i+1], sameWords
		}
	}
	if how = unmatched; len(text) > maxBytes {
		return nil, how
	}
	said := keyOf(text)
	for _, value := range values {
		score := said.against(keyOf(value))
		for _, name := range synonyms[value] {
			score = min(score, said.against(keyOf(name)))
		}
		if score < how {
			best, how = nil, score
		}
		if score == how && how < unmatched && len(best) <= maxNamed && !slices.Contains(best, value) {
			best = append(best, value)
		}
	}
	return best, how
}

// synonymOf returns the value that text is another name for, in a slot with no closed list.
func synonymOf(slot *schemas.Slot, text string) (string, bool) {
	best, how := closest(text, slices.Sorted(maps.Keys(slot.Synonyms)), slot.Synonyms)
	if how != sameWords || len(best) != 1 {
		return "", false
	}
	return best[0], true
}

// readListed matches text to a closed list: by its spelling, then by what it
// means, then allowing for typos.
func readListed(slot *schemas.Slot, t traits, valid []string, text string, ctx *Context) Meaning {
	best, how := closest(text, valid, slot.Synonyms)
	if how != sameWords {
		if meant := sameMeaning(t, valid, text, ctx); meant != nil || ordered(t.kind) && readable(t.kind, text) {
			best = meant
		}
	}
	m := Meaning{Text: text}
	switch {
	case len(best) > maxNamed:
		m.Problem = "could be any of several, such as " + join(best[:3])
		return m
	case len(best) == 0 && len(valid) <= maxNamed:
		m.Problem = "must be " + join(valid)
		return m
	case len(best) == 0:
		m.Problem = "is not one that I know"
		return m
	}
	for _, value := range best {
		r := Reading{value, value}
		// An enumeration goes to the call as it is spelt; anything else in its type's form.
		if !slot.Categorical || t.kind == schemas.TypeBoolean {
			if typed, _ := parse(t, value, written(ctx)); len(typed) == 1 {
				r.Canonical = typed[0].Canonical
			}
		}
		m.Readings = append(m.Readings, r)
	}
	if len(best) == 1 && slot.Categorical {
		m.Text = best[0]
	}
	return m
}

func written(ctx *Context) *Context {
	return &Context{Now: ctx.Now, Order: ctx.Order, Written: true, Version1: ctx.Version1}
}

// sameMeaning returns the valid values that are among the readings of text:
// "two" is 2, "at 7" is 19:00 if 07:00 is not listed, and "tomorrow" may be "friday".
func sameMeaning(t traits, valid []string, text string, ctx *Context) []string {
	weekdays := !slices.ContainsFunc(valid, func(v string) bool { return !slices.Contains(dayNames, strings.ToLower(v)) })
	switch {
	case weekdays:
		t.kind = schemas.TypeDate
	case len(valid) == 2 && readable(schemas.TypeBoolean, valid[0]) && readable(schemas.TypeBoolean, valid[1]) && !numeric(t.kind):
		t.kind = schemas.TypeBoolean
	}
	readings, _ := parse(t, text, ctx)
	var found []string
	for _, r := range readings {
		for _, value := range valid {
			same := false
			if d, err := time.Parse(time.DateOnly, r.Canonical); weekdays && err == nil {
				same = strings.EqualFold(d.Weekday().String(), value)
			} else if typed, _ := parse(t, value, written(ctx)); len(typed) == 1 {
				same = typed[0].Canonical == r.Canonical
			}
			if same && !slices.Contains(found, value) {
				found = append(found, value)
			}
		}
	}
	return found
}
