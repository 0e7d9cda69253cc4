package understand

import (
	"regexp"
	"strings"
	"unicode"
)

// removeWords take a value out. The words for yes, no and negation are in package grammar.
const removeWords = `remove|delete|drop|forget(?: about)?|clear|scrap|omit|leave (?:out|off)|take (?:out|off)|get rid of`

var (
	exclusion = regexp.MustCompile(`\b(no|not|never|without|except|but|minus|\w+n't|dont|cant|wont|than|instead of|hate|allergic|` + removeWords + `)\b`)
	clauseEnd = regexp.MustCompile(`[.,;:!?]+(\s+|$)`)
)

// spoken reduces text to its words, in lower case.
func spoken(text string) string {
	return strings.Join(strings.FieldsFunc(strings.ToLower(strings.ReplaceAll(text, "’", "'")), func(r rune) bool {
		return r != '\'' && (unicode.IsSpace(r) || unicode.IsPunct(r))
	}), " ")
}
