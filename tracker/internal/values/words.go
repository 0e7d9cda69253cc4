package values

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/turnstate/turnstate/internal/words"
)

// special covers what Unicode decomposition would garble or leave alone.
var special = strings.NewReplacer(
	"½", " 1/2 ", "¼", " 1/4 ", "¾", " 3/4 ", "−", "-", "–", "-", "—", "-", "‐", "-", "‑", "-",
	"ß", "ss", "ø", "o", "æ", "ae", "œ", "oe", "ł", "l", "đ", "d", "ı", "i", "´", "'",
)

// fold returns text in lower case, without accents or invisible characters, and
// with plain spaces and hyphens.
func fold(text string) string {
	text = strings.ToLower(text)
	if !strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxASCII }) {
		return text
	}
	return strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Mn, unicode.Cf) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFKD.String(special.Replace(text)))
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

// lex splits folded text into words, figures and currency signs. A figure keeps
// the punctuation inside it, as in 7:30, 1,200 and 2027-01-05.
func lex(text string) []string {
	runes := []rune(fold(text))
	at := func(i int) rune {
		if i < 0 || i >= len(runes) {
			return ' '
		}
		return runes[i]
	}
	words := make([]string, 0, 8)
	for i := 0; i < len(runes); {
		start, r := i, runes[i]
		i++
		switch {
		case isDigit(r) || r == '.' && isDigit(at(i)) && !unicode.IsLetter(at(start-1)) && at(start-1) != '.':
			for isDigit(at(i)) || strings.ContainsRune(".,:/-", at(i)) && isDigit(at(i+1)) {
				i++
			}
			words = append(words, string(runes[start:i]))
		case unicode.IsLetter(r) || unicode.IsNumber(r):
			word := append(make([]rune, 0, 24), r)
			for ; unicode.IsLetter(at(i)) || strings.ContainsRune(`'’"`, at(i)) && unicode.IsLetter(at(i+1)); i++ {
				if unicode.IsLetter(at(i)) {
					word = append(word, at(i))
				}
			}
			if last := len(words) - 1; string(word) == "m" && last >= 0 && (words[last] == "a" || words[last] == "p") {
				words[last] += "m" // a.m.
			} else {
				words = append(words, string(word))
			}
		case r == '-' && (isDigit(at(i)) || unicode.Is(unicode.Sc, at(i))) && (len(words) == 0 || unicode.Is(unicode.Sc, at(start-1))):
			words = append(words, "minus")
		case r == '&':
			words = append(words, "and")
		case unicode.Is(unicode.Sc, r) || strings.ContainsRune("+<>=≤≥#", r):
			words = append(words, string(r))
		}
	}
	return words
}

// phrase is text as its words with single spaces between them.
func phrase(text string) string { return strings.Join(lex(text), " ") }

// A vocabulary is a set of words.
type vocabulary map[string]bool

func wordsOf(list string) vocabulary {
	v := vocabulary{}
	for word := range strings.FieldsSeq(list) {
		v[word] = true
	}
	return v
}

func (v vocabulary) has(word string) bool { return v[word] }

func (v vocabulary) anyOf(words []string) bool { return slices.ContainsFunc(words, v.has) }

func (v vocabulary) dropFrom(words []string) []string {
	return slices.DeleteFunc(slices.Clone(words), v.has)
}

// A grammar is a regular expression that is compiled when first used, so that
// a program that reads no values does not pay for it at start.
type grammar func() *regexp.Regexp

func rule(expr string) grammar {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expr) })
}

func (g grammar) match(text string) []string { return g().FindStringSubmatch(text) }

func (g grammar) matches(text string) bool { return g().MatchString(text) }

func (g grammar) remove(text string) string {
	return strings.Join(strings.Fields(g().ReplaceAllString(text, " ")), " ")
}

// typos is how many slips a word of this length may have and still be recognised.
func typos(word string) int {
	switch n := len([]rune(word)); {
	case n < 4:
		return 0
	case n < 8:
		return 1
	}
	return 2
}

// respell returns the one name that word is a typo for, or else word.
func respell(word string, names []string) string {
	limit := typos(word)
	best, least := word, limit+1
	for _, name := range names {
		switch d := words.Distance(word, name, limit); {
		case name[0] != word[0]:
		case d < least:
			best, least = name, d
		case d == least:
			best = word
		}
	}
	return best
}

// join lists items as in "a, b or c".
func join(items []string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:len(items)-1], ", ") + " or " + items[len(items)-1]
}
