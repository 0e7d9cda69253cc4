package evalsgd

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/turnstate/turnstate/schemas"
)

// blotter returns a function that puts a dot for each code point of the secrets
// in a text, whatever their letter case, spaces and hyphens. Offsets stay true.
func blotter(secrets []string) func(string) string {
	var patterns []string
	for _, secret := range secrets {
		var letters []string
		for _, r := range strings.ToValidUTF8(secret, "") {
			if !unicode.IsSpace(r) && r != '-' {
				letters = append(letters, regexp.QuoteMeta(string(r)))
			}
		}
		if letters != nil && secret != schemas.DontCare {
			patterns = append(patterns, strings.Join(letters, `[\s\pZ-]*`))
		}
	}
	if patterns == nil {
		return func(text string) string { return text }
	}
	slices.Sort(patterns)
	found, err := regexp.Compile("(?i)" + strings.Join(slices.Compact(patterns), "|"))
	dots := func(text string) string { return strings.Repeat("•", utf8.RuneCountInString(text)) }
	if err != nil { // too many to search for
		return dots
	}
	found.Longest()
	return func(text string) string { return found.ReplaceAllStringFunc(text, dots) }
}
