// Package words splits identifiers into words, and measures how far apart two words are.
package words

import (
	"slices"
	"strings"
	"unicode"
)

// Spaced spaces out an identifier and keeps its letter case: "pickupTime",
// "pickup_time" and "HTTPServer" become "pickup Time", "pickup time" and "HTTP Server".
// A model reads names in this form, so a change to it changes the model's input.
func Spaced(name string) string {
	var b strings.Builder
	runes := []rune(name)
	for i, r := range runes {
		between := i > 0 && i+1 < len(runes) && unicode.IsLetter(runes[i-1]) && unicode.IsLetter(runes[i+1])
		if r == '_' || between && (r == '-' || r == '.') {
			r = ' '
		} else if i > 0 && unicode.IsUpper(r) && (unicode.IsLower(runes[i-1]) || between && unicode.IsLower(runes[i+1])) {
			b.WriteByte(' ')
		}
		b.WriteRune(r)
	}
	return b.String()
}

// Split returns the words of an identifier or of prose, in lower case and without punctuation.
func Split(name string) []string {
	return strings.FieldsFunc(strings.ToLower(Spaced(name)), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !unicode.IsMark(r)
	})
}

// Phrase is Split, joined by spaces: "PickupDay" becomes "pickup day".
func Phrase(name string) string { return strings.Join(Split(name), " ") }

// Distance counts the insertions, deletions, substitutions and swaps of
// neighbours that turn a into b. Past limit it returns limit+1.
func Distance(a, b string, limit int) int {
	x, y := []rune(a), []rune(b)
	if len(x)-len(y) > limit || len(y)-len(x) > limit {
		return limit + 1
	}
	rows := make([]int, 3*(len(y)+1))
	older, above, row := rows[:len(y)+1], rows[len(y)+1:2*(len(y)+1)], rows[2*(len(y)+1):]
	for j := range above {
		above[j] = j
	}
	for i := range x {
		row[0] = i + 1
		for j := range y {
			cost := 1
			if x[i] == y[j] {
				cost = 0
			}
			row[j+1] = min(above[j]+cost, above[j+1]+1, row[j]+1)
			if i > 0 && j > 0 && x[i] == y[j-1] && x[i-1] == y[j] {
				row[j+1] = min(row[j+1], older[j-1]+1)
			}
		}
		if slices.Min(row) > limit {
			return limit + 1
		}
		older, above, row = above, row, older
	}
	return min(above[len(y)], limit+1)
}
