package evidence

import (
	"regexp"
	"slices"
	"strings"

	"github.com/turnstate/turnstate/internal/words"
	"github.com/turnstate/turnstate/tracker/internal/values"
)

// findChoices finds the slot's values by their names, or by a word that only one of them has.
func findChoices(a *argument, text string) []claim {
	var found []claim
	tokens := lex(text)
	forms := func(value string) []string {
		return slices.Concat([]string{words.Phrase(value), a.slot.Labels[value]}, a.slot.Synonyms[value])
	}
	owners := map[string][]string{}
	for _, value := range a.slot.Values {
		if sign := currencyWords[strings.ToUpper(value)]; sign != nil {
			found = append(found, findPattern(sign, text, value == a.value)...)
		}
		for _, form := range forms(value) {
			want := stems(form)
			runs := findRun(want, tokens, stem)
			if runs == nil {
				runs = findSpaced(form, tokens)
			}
			for _, c := range runs {
				if said := text[c.Start:c.End]; len(want) != 1 || !filler[want[0]] || said == value && said != "I" {
					found = append(found, claim{Span: c.Span, same: value == a.value, firm: true})
				}
			}
			for _, word := range want {
				if !slices.Contains(owners[word], value) {
					owners[word] = append(owners[word], value)
				}
			}
		}
	}
	whole := slices.Clone(found)
	found = slices.DeleteFunc(found, func(c claim) bool {
		return slices.ContainsFunc(whole, func(d claim) bool { return d.Overlaps(c.Span) && d.End-d.Start > c.End-c.Start })
	})
	for _, t := range tokens {
		word := stem(t.word)
		if len(owners[word]) == 1 && len(word) > 2 && !filler[word] && !generic[word] && !negation.MatchString(word) &&
			!slices.ContainsFunc(whole, func(d claim) bool { return d.Overlaps(t.Span) }) {
			found = append(found, claim{Span: t.Span, same: owners[word][0] == a.value})
		}
	}
	return found
}

// findFlag finds the slot's own words. A negation in their clause turns the flag off.
func findFlag(a *argument, text string) []claim {
	var found []claim
	for _, t := range lex(text) {
		if word := stem(t.word); slices.ContainsFunc(a.labels, func(label string) bool {
			return label == word || min(len(label), len(word)) >= 4 && (strings.HasPrefix(label, word) || strings.HasPrefix(word, label))
		}) {
			before, after := around(text, t.Span, ",.;!?\n")
			before = clauseStart.ReplaceAllString(before, "")
			on := !negation.MatchString(before) && !notNeeded.MatchString(after) && !refused(text, t.Span, true)
			found = append(found, claim{Span: t.Span, same: on == a.on, firm: true})
		}
	}
	return found
}

var (
	clauseStart = regexp.MustCompile(`(?i)^.*\b(but|and|so|just|though)\b`)
	notNeeded   = regexp.MustCompile(`(?i)^\W*(\w+ )?(is |are )?(not (needed|necessary|required)|isn'?t|off|no\b)`)
)

// plainWord spells out a short form. It drops a plural, except from a proper name.
func (a *argument) plainWord(word string) string {
	if long, ok := spelledOut[word]; ok {
		return long
	} else if a.value != strings.ToLower(a.value) && !a.slot.List && a.Item < 0 {
		return word
	}
	return strings.TrimSuffix(word, "s")
}

// findName finds a value's words in their order, give or take small words, plurals and spacing.
func findName(a *argument, text string) []claim {
	var want []string
	for _, t := range lex(a.value) {
		want = append(want, a.plainWord(t.word))
	}
	tokens := lex(text)
	found := findRun(want, tokens, a.plainWord)
	if found == nil {
		found = findSpaced(a.value, tokens)
	}
	// "12" is not "12b", nor "Flat 4" "Flat 4a".
	return slices.DeleteFunc(found, func(c claim) bool {
		return c.End < len(text) && isDigit(rune(text[c.End-1])) && isLetter(rune(text[c.End]))
	})
}

func findRun(want []string, tokens []token, form func(string) string) []claim {
	var found []claim
	for i := 0; i < len(tokens) && len(want) > 0; i++ {
		at, n := i, 0
		for ; at < len(tokens) && n < len(want); at++ {
			if form(tokens[at].word) == want[n] {
				n++
			} else if n == 0 || !filler[stem(tokens[at].word)] {
				break
			}
		}
		if n == len(want) {
			found = append(found, claim{Span: values.Span{Start: tokens[i].Start, End: tokens[at-1].End}, same: true})
		}
	}
	return found
}

// findSpaced finds a value's letters however they are spaced, even around a pronoun: "pick them up" for pickup.
func findSpaced(value string, tokens []token) (found []claim) {
	whole := squeeze(value)
	for i := range tokens {
		for j, rest := i, whole; j < len(tokens) && rest != ""; j++ {
			if after, ok := strings.CutPrefix(rest, tokens[j].word); ok {
				if rest = after; rest == "" {
					found = append(found, claim{Span: values.Span{Start: tokens[i].Start, End: tokens[j].End}, same: true})
				}
			} else if j == i || !slices.Contains([]string{"it", "them", "me", "us"}, tokens[j].word) {
				break
			}
		}
	}
	return found
}
