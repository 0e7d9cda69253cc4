package layout

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/internal/words"
	"github.com/turnstate/turnstate/schemas"
)

// closeEnough is the least similarity at which said words count as a listed value.
const closeEnough = 0.6

// matchAll replaces extracted words by the listed values that they spell. Words
// that spell none stay as said, for the tracker to question.
func matchAll(slot *schemas.Slot, spans []reading.Mention) []reading.Mention {
	for i, s := range spans {
		said, best := fold(s.Value), closeEnough
		for _, value := range slot.Values {
			for _, name := range append(Spellings(value), slot.Synonyms[value]...) {
				if score := similarity(said, fold(words.Spaced(name))); score > best {
					best, spans[i].Value = score, value
				}
			}
		}
	}
	return spans
}

// fold keeps letters and digits, in lower case and without accents.
func fold(s string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFD.String(s))
}

// similarity is the Dice coefficient of letter pairs. Digits are never typos:
// strings that differ in them score zero.
func similarity(a, b string) float64 {
	if a == b {
		return 1
	}
	digits := func(r rune) rune {
		if unicode.IsDigit(r) {
			return r
		}
		return -1
	}
	if strings.Map(digits, a) != strings.Map(digits, b) {
		return 0
	}
	a, b = " "+a+" ", " "+b+" "
	shared := 0
	for i := range len(a) - 1 {
		if pair := a[i : i+2]; strings.Count(a[:i+2], pair) <= strings.Count(b, pair) {
			shared++
		}
	}
	return min(0.99, 2*float64(shared)/float64(len(a)+len(b)-2))
}
