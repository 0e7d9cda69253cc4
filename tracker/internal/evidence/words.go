package evidence

import (
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/turnstate/turnstate/tracker/internal/values"
)

func phrases(list string) *regexp.Regexp { return regexp.MustCompile(`(?i)\b(?:` + list + `)\b`) }

func set(list string) map[string]bool {
	words := map[string]bool{}
	for word := range strings.FieldsSeq(list) {
		words[stem(word)] = true
	}
	return words
}

// These only ever weigh against a value, or choose between two that the user did say.
var (
	correction = phrases(`actually|instead|sorry|wait|rather|meant|i mean|make (it|that|them|those|the)|change[ds]?|switch|swap|scratch|scrap|correction|oops|whoops|typo|` +
		`my (bad|mistake)|wrong|second thoughts?|better|nope|nah|no|should (be|have)|hang on|hold on|after all|bump|up it|push|move (it|that)`)
	correctionAfter = regexp.MustCompile(`(?i)^[^.!?]{0,24}\b(instead|rather|after all|i mean|actually|sorry)\b`)
	addition        = phrases(`also|too|as well|another|other|plus|both|and`)
	repetition      = phrases(`same|again`)
	dropping        = regexp.MustCompile(`(?i)\b(drop|remove|forget|scrap|scratch|ditch|lose|ignore|swap|replace|take (off|out)|leave (off|out)|(no need|(do not|don'?t) bother) (for|with|about))( (the|my|that|about))* *$`)
	// endsInNo is "gets no", but not "order no" or "oh no".
	endsInNo = regexp.MustCompile(`(?i)\b(gets?|has|have|got|is|there'?s|want|need) no $`)
	figures  = regexp.MustCompile(`\d+`)
	// becomes stands between an old value and a new one.
	becomes = regexp.MustCompile(`(?i)^\s*(\w+ )?(to|into|->|→)( the)?\s*$`)
	// inquiry is a question that names a value without asking for it.
	inquiry = regexp.MustCompile(`(?i)^\W*((and|but|so|ok|okay|also|btw)\W+)*(how (much|long|many)|what('s| is| does| would)|whats|why|is (the|that|it)|does|do you)\b`)

	agreement = regexp.MustCompile(`(?i)^\W*((oh|ah|um|hmm|well)\W+)*(y|yes|yea|yeah|yep|yup|ok|okay|sure|fine|great|perfect|lovely|good|correct|right|alright|please|go ahead|go on|go for it|do it|do that|` +
		`sounds? (good|great|fine)|that('s|s| is|'ll|ll| will| would)? (works?|fine|good|great|perfect|right|correct|it|ok|do|one|the one)|works|(i'?ll|we'?ll) take)\b`)
	dissent  = regexp.MustCompile(`(?i)^\W*((oh|ah|um|hmm|well)\W+)*(n|no|nope|nah|not|don'?t)\b`)
	negation = phrases(`no|not|non|never|without|dont|don't|don’t|doesn'?t|isn'?t|won'?t|needn'?t|skip|neither|nor|off|forget|drop|remove|scrap`)

	// generic words of a slot's name say nothing of which slot it is.
	generic = set(`is has have need needs want wants include includes require requires required requested use add with enable enabled allow send
		id number num no type kind name date time new count of to for at in on the a flag option`)
	// filler carries none of a text's content.
	filler = set(`a an the this that these those my our your his her their its it i we you he she they me us them is are was were be been being am has have had do does did
		and or but so to of in on at for from with by as about into when while after before since because if please can could would will should user customer
		s t d ll ve re m also very just there`)
	// currencyWords are what people say for the commonest ISO 4217 codes.
	currencyWords = map[string]*regexp.Regexp{
		"USD": regexp.MustCompile(`(?i)\$|\b(dollars?|bucks)\b`), "EUR": regexp.MustCompile(`(?i)€|\beuros?\b`),
		"GBP": regexp.MustCompile(`(?i)£|\b(pounds?|quid|sterling)\b`), "JPY": regexp.MustCompile(`(?i)¥|\byen\b`),
		"INR": regexp.MustCompile(`(?i)₹|\brupees?\b`), "CHF": regexp.MustCompile(`(?i)\bfrancs?\b`),
	}
	// spelledOut are the short forms in addresses.
	spelledOut = map[string]string{
		"st": "street", "rd": "road", "ave": "avenue", "av": "avenue", "ln": "lane", "dr": "drive", "blvd": "boulevard", "ct": "court", "pl": "place",
		"sq": "square", "apt": "apartment", "ste": "suite", "cres": "crescent", "terr": "terrace", "gdns": "gardens", "hwy": "highway", "cl": "close",
	}
)

// token is a word or a figure, in lower case and without accents.
type token struct {
	values.Span
	word string
}

var wordForm = regexp.MustCompile(`[\pL\pM]+|\pN+`)

func lex(text string) []token {
	var tokens []token
	for _, at := range wordForm.FindAllStringIndex(text, -1) {
		tokens = append(tokens, token{values.Span{Start: at[0], End: at[1]}, squeeze(text[at[0]:at[1]])})
	}
	return tokens
}

// squeeze keeps letters and digits, in lower case and without accents.
func squeeze(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsNumber(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFKD.String(text))
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

// stem is a crude common form of a word's inflections.
func stem(word string) string {
	if rest, ok := strings.CutSuffix(word, "ies"); ok && len(rest) > 2 {
		word = rest + "y"
	}
	for _, ending := range []string{"ly", "ing", "ed", "s", "e", "y", "i"} {
		if rest, ok := strings.CutSuffix(word, ending); ok && len(rest) >= 3 {
			word = rest
		}
	}
	if n := len(word); n > 3 && word[n-1] == word[n-2] && !isDigit(rune(word[n-1])) {
		return word[:n-1]
	}
	return word
}

func stems(text string) []string {
	var all []string
	for _, t := range lex(text) {
		all = append(all, stem(t.word))
	}
	return all
}

// around returns the text on each side of a span, as far as one of the marks.
func around(text string, at values.Span, marks string) (before, after string) {
	before, after = text[strings.LastIndexAny(text[:at.Start], marks)+1:at.Start], text[at.End:]
	if end := strings.IndexAny(after, marks); end >= 0 {
		after = after[:end+1]
	}
	return before, after
}

// refused reports whether the words around a value turn it down.
func refused(text string, at values.Span, bareNo bool) bool {
	before, _ := around(text, at, ",.;!?\n")
	r := values.Refused(text, at)
	return r > values.AfterNo || r == values.AfterNo && bareNo || r != values.AfterNo && endsInNo.MatchString(before) || dropping.MatchString(before)
}

func inquires(text string, at values.Span) bool {
	before, _ := around(text, at, ".;!?\n")
	return inquiry.MatchString(before)
}

func isLetter(r rune) bool { return unicode.IsLetter(r) }
