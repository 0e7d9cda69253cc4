package understand

import (
	"regexp"
	"strings"
	"unicode"
)

// The closed classes of words with which people answer the tracker's own questions.
const (
	yesWords = `yes|yeah|yea|yep|yup|aye|ok|okay|sure|correct|right|exactly|absolutely|definitely|certainly|indeed|fine|perfect|` +
		`confirm(ed)?|agreed|go ahead|do (it|that)|sounds good|looks good|all good`
	noWords      = `no|nope|nah|neither|wrong|incorrect|not (quite|really|right|correct)`
	fillerWords  = `please|thanks|thank you|that'?s|that is|it'?s|it is|all|oh|well|hmm+|um+|er+|sorry|quite|let'?s`
	requestWords = `it|that|this|it all|everything|the whole thing|(?:the|my|that|this) (?:order|booking|request|reservation|appointment)`
	removeWords  = `remove|delete|drop|forget(?: about)?|clear|scrap|omit|leave (?:out|off)|take (?:out|off)|get rid of`
)

var (
	bareYes = regexp.MustCompile(`^((` + fillerWords + `) )*(` + yesWords + `)( (` + yesWords + `|` + fillerWords + `))*$`)
	bareNo  = regexp.MustCompile(`^((` + fillerWords + `) )*(` + noWords + `)( (` + noWords + `|` + fillerWords + `))*$`)
	// assent is in nearly every way to say yes.
	assent = regexp.MustCompile(`\b(` + yesWords + `|y|k|good|great|lovely|brilliant|excellent|wonderful|awesome|cool|nice|super|alright|accurate|true|` +
		`works?|suits?|ideal|spot on|of course|got it|that'?s (it|the one)|that('ll| will) do|go (for|on|with)|proceed|approved?|accept|agree|affirmative|` +
		`please|thanks?|cheers|ya|yah|uh huh|(it|that) is|i (do|am|would))\b|[👍👌✅]`)
	negation  = regexp.MustCompile(`\b(not|never|don'?t)\b`)
	exclusion = regexp.MustCompile(`\b(no|not|never|without|except|but|\w+n't|dont|cant|wont|than|instead of|hate|allergic|` + removeWords + `)\b`)
	clauseEnd = regexp.MustCompile(`[.,;:!?]+(\s+|$)`)
)

// spoken reduces text to its words, in lower case.
func spoken(text string) string {
	return strings.Join(strings.FieldsFunc(strings.ToLower(strings.ReplaceAll(text, "’", "'")), func(r rune) bool {
		return r != '\'' && (unicode.IsSpace(r) || unicode.IsPunct(r))
	}), " ")
}
