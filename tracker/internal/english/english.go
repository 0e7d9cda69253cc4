// Package english compares, finds and joins words.
package english

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/turnstate/turnstate/internal/words"
)

// Find returns the byte offsets of words in text, whatever their case and
// not as part of a longer word or number, or 0, 0.
func Find(text, words string) (start, end int) {
	if words == "" {
		return 0, 0
	}
	for start := range text {
		end := start + len(words)
		if end > len(text) {
			break
		}
		if !strings.EqualFold(text[start:end], words) {
			continue
		}
		if !joined(text, start) && !joined(text, end) {
			return start, end
		}
	}
	return 0, 0
}

// joined reports whether offset i is inside a word, or inside a number such as 7:30.
func joined(text string, i int) bool {
	before, n := utf8.DecodeLastRuneInString(text[:i])
	after, m := utf8.DecodeRuneInString(text[i:])
	word := func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
	earlier, _ := utf8.DecodeLastRuneInString(text[:i-n])
	later, _ := utf8.DecodeRuneInString(text[i+m:])
	return word(before) && word(after) ||
		unicode.IsDigit(before) && strings.ContainsRune(":.,/", after) && unicode.IsDigit(later) ||
		unicode.IsDigit(after) && strings.ContainsRune(":.,/", before) && unicode.IsDigit(earlier)
}

func Has(text, words string) bool {
	_, end := Find(text, words)
	return end > 0
}

// Same ignores case and spacing.
func Same(a, b string) bool {
	return a == b || strings.EqualFold(strings.Join(strings.Fields(a), " "), strings.Join(strings.Fields(b), " "))
}

// List joins items as in "a, b and c".
func List(items []string, conjunction string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:len(items)-1], ", ") + " " + conjunction + " " + items[len(items)-1]
}

// Label turns a name such as pickup_day or PickupDay into words.
func Label(name string) string { return words.Phrase(name) }

// LowerFirst starts a phrase in lower case, unless it starts with an abbreviation.
func LowerFirst(phrase string) string {
	first, n := utf8.DecodeRuneInString(phrase)
	if second, _ := utf8.DecodeRuneInString(phrase[n:]); n == 0 || unicode.IsUpper(second) {
		return phrase
	}
	return string(unicode.ToLower(first)) + phrase[n:]
}

var article = regexp.MustCompile(`(?i)^\s*(an?|the|my|our|some)\s+`)

// SameThing is Same, but ignores an article: "a rake" is "the rake".
func SameThing(a, b string) bool {
	return Same(article.ReplaceAllString(a, ""), article.ReplaceAllString(b, ""))
}
