package english

import (
	"regexp"
	"slices"
	"strings"
)

// A description is written for programmers, in any form. It is said only where it can
// be recognised as one of a few kinds of phrase; callers otherwise fall back on the name.

const maxPhraseWords = 12

func set(words string) map[string]bool {
	all := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		all[word] = true
	}
	return all
}

var (
	determiners  = set("the a an your their his her its this these each every all any some")
	prepositions = set("of for to on in at from with by about as into per within without during between after before since until via near over under")
	relatives    = set("that which who whom whose where when being")
	auxiliaries  = set("is are was were be must should can cannot may will would shall has have does do needs defaults")
	whWords      = set("how what when where which who why")
	// measures are nouns that a description may open with, whatever the slot is called.
	measures = set("name number amount date day time kind type id code address title length size price cost total reason text count " +
		"value method level category location place city country duration description quantity identifier year month words")
	// instructions are verbs that tell a programmer what a parameter is for.
	instructions = set("set specify specifies enter provide provides select choose use used pass give include exclude only filter filters sort " +
		"limit limits restrict indicate indicates define defines determines controls represents contains identifies enable disable leave return returns see if not no")
	// verbs are those that tools are commonly named for.
	verbs = set("accept activate add adjust analyze apply approve archive arrange ask assign block book borrow browse build buy calculate call cancel change " +
		"charge check choose claim clear close collect compare complete compute confirm connect contact convert copy create deactivate delete deliver deposit " +
		"disable dispute donate download draft edit email enable end enrol enroll enter estimate exchange export extend fetch file find follow forward freeze " +
		"generate get give hire import invite issue join leave list load lock log look make manage mark modify move notify open order pause pay pick place " +
		"plan play post print publish purchase put query quote raise read record redeem refill refund register reject remind remove rename renew rent " +
		"reorder replace reply report request reschedule reserve reset restart restore resume retrieve return review run save schedule search see sell send set " +
		"share ship show sign start stop submit subscribe summarize swap switch take tip top track transfer translate turn unlock unsubscribe update upgrade " +
		"upload validate verify view watch withdraw write")

	lowerID     = regexp.MustCompile(`\bid\b`)
	sentenceEnd = regexp.MustCompile(`[.!](\s|$)|\n`)
	// remark is where a description turns from what a thing is to how it is written.
	remark = regexp.MustCompile(`(?i)[,;:(\[]|\s[-–—]\s|\s(e\.?g\b|i\.e\b|such as|for example|like ['"]|one of\b|if (any|known|provided)|(in|as|using) (the |an? )?(\S+ ){0,2}format|formatted|(in|as) (iso|rfc|yyyy|hh|mm|dd)\b)`)
	// preamble is what precedes a description's noun phrase.
	preamble = regexp.MustCompile(`(?i)^(?:[(\[]?(?:optional|required)[)\].:,]*\s+|(?:an? |the )?(?:comma.separated |json )?(?:list|array) of\s+|an? (?:optional|required) )+`)
	// toolPreamble is what precedes a tool's verb.
	toolPreamble = regexp.MustCompile(`(?i)^(?:(?:use|call) this(?: \w+)? to|(?:this|an?|the) (?:tool|function|endpoint|operation|api)(?: is used to| can be used to| allows you to| lets you| that| to| will)?|used to|(?:allows|enables) (?:you|\w+ \w+|\w+) to|lets you)\s+`)
	code         = regexp.MustCompile("[_{}<>`=|*\\\\]|[a-z][A-Z].*[a-z][A-Z]|\\b[a-z]{2,}[A-Z]|://|(?i:\\b(string|boolean|integer|null|true|false|enum|json|uuid|param(eter)?s?|this (tool|function|field|endpoint))\\b)")
	example      = regexp.MustCompile(`(?i)\b(?:such as|e\.g\.|for example|example:)[,:]?\s*(?:'([^']+)'|"([^"]+)"|([^\s,;()'"]*\d[^\s,;()'"]*))`)
)

func firstSentence(description string) string {
	return strings.Join(strings.Fields(sentenceEnd.Split(strings.TrimSpace(description), 2)[0]), " ")
}

// Gist returns what a description says that a thing is, without examples and formats,
// in lower case. It is empty if that is long or speaks of code.
func Gist(description string) string {
	text := preamble.ReplaceAllString(strings.TrimSpace(description), "")
	gist := LowerFirst(strings.TrimSpace(remark.Split(firstSentence(text), 2)[0]))
	gist = lowerID.ReplaceAllString(gist, "ID")
	words := strings.Fields(gist)
	if len(words) == 0 || len(words) > maxPhraseWords || code.MatchString(gist) {
		return ""
	}
	if last := words[len(words)-1]; determiners[last] || last == "or" || last == "and" || last == "of" || auxiliaries[last] && !whWords[words[0]] {
		return "" // it was cut short
	}
	return gist
}

// Example returns the first example of a value that a description gives, or "".
func Example(description string) string {
	m := example.FindStringSubmatch(description)
	if m == nil {
		return ""
	}
	return strings.TrimRight(m[1]+m[2]+m[3], ".")
}

// Embedded reports whether a gist can follow "please tell me", as "where it should go" can.
func Embedded(gist string) bool {
	words := strings.Fields(gist)
	if len(words) < 3 || !whWords[words[0]] || auxiliaries[words[1]] && words[0] != "what" && words[0] != "who" {
		return false
	}
	// "When set" begins a condition.
	return words[0] != "when" || determiners[words[1]] || words[1] == "to" || words[1] == "you"
}

// Inverted turns a clause with a modal verb into a question: "where it should go" becomes
// "where should it go", and "you want it" becomes "do you want it". It returns "" for any other.
func Inverted(clause string) string {
	m := invertible.FindStringSubmatch(clause)
	switch {
	case m == nil || slices.ContainsFunc(strings.Fields(m[2]), func(w string) bool { return relatives[w] || auxiliaries[w] || w == "and" || w == "or" }):
		return ""
	case m[3] != "":
		return m[1] + m[3] + " " + m[2] + m[5]
	case m[2] == "you":
		return m[1] + "do you " + m[4] + m[5]
	}
	return ""
}

var invertible = regexp.MustCompile(`^((?:where|when|why|how long|how often|how) )?(you|it|(?:the|your|an?)(?: [\w-]+){1,2}?) (?:(should|must|may|can|will|would|is|are)|(want|need|prefer|agree))\b(.*)$`)

// NounPhrase returns a gist without its article, if it is a noun phrase for the thing that name names.
func NounPhrase(gist, name string) (phrase string, ok bool) {
	words := strings.Fields(gist)
	article := len(words) > 1 && slices.Contains([]string{"the", "a", "an"}, words[0])
	if article {
		words = words[1:]
	}
	head := nounHead(words)
	if len(head) == 0 || len(head) > 4 || strings.HasSuffix(gist, "?") || whWords[head[0]] || head[0] == "whether" ||
		slices.ContainsFunc(head[1:], func(w string) bool { return determiners[w] }) || determiners[head[0]] && head[0] != "your" {
		return "", false
	}
	for i, w := range words {
		if relatives[w] {
			break
		}
		if auxiliaries[w] && (i == 0 || words[i-1] != "to") {
			return "", false // a whole sentence
		}
	}
	last := strings.ToLower(head[len(head)-1])
	named := slices.ContainsFunc(strings.Fields(name), func(w string) bool { return Singular(strings.ToLower(w)) == Singular(last) })
	if !article && (instructions[head[0]] || !named && !measures[last] && !measures[Singular(last)]) {
		return "", false
	}
	return strings.Join(words, " "), true
}

// nounHead returns the words of a noun phrase up to its main noun.
func nounHead(words []string) []string {
	for i, w := range words {
		participle := i > 0 && i+1 < len(words) && (prepositions[words[i+1]] || determiners[words[i+1]]) && (strings.HasSuffix(w, "ed") || strings.HasSuffix(w, "ing") && determiners[words[i+1]])
		if prepositions[w] || relatives[w] || participle || i > 0 && (w == "you" || w == "the") {
			return words[:i]
		}
	}
	return words
}

// IsNoun reports whether a name's words can follow "the".
func IsNoun(name string) bool {
	words := strings.Fields(name)
	return len(name) > 1 && len(words) > 0 && !prepositions[words[0]] && !prepositions[words[len(words)-1]] && !auxiliaries[words[0]] && !whWords[words[0]] && !determiners[words[0]]
}

// MayBeNoun reports whether a gist is short, and shows no sign of being anything but a noun phrase.
func MayBeNoun(gist string) bool {
	words := strings.Fields(strings.TrimPrefix(gist, "the "))
	return IsNoun(strings.Join(words, " ")) && len(words) <= 5 && !instructions[words[0]] && !verbs[words[0]] && words[0] != "whether" &&
		!strings.HasSuffix(gist, "?") && !slices.ContainsFunc(words, func(w string) bool { return auxiliaries[w] })
}

// Plural reports whether a noun phrase takes "are".
func Plural(phrase string) bool {
	head := nounHead(strings.Fields(phrase))
	if len(head) == 0 {
		return false
	}
	last := head[len(head)-1]
	return Singular(last) != last || last == "people" || last == "children"
}

var singularInS = regexp.MustCompile(`(ss|us|is|ics|'s|\bnews|\bseries|\bspecies|\balias|\bgas|\blens|\bcanvas|\bsms|\bos|\bgps)$`)

// Singular drops a plural's ending.
func Singular(word string) string {
	if singularInS.MatchString(word) {
		return word
	}
	return strings.TrimSuffix(word, "s")
}

// Be returns "is" or "are", to agree with a noun phrase.
func Be(phrase string) string {
	if Plural(phrase) {
		return "are"
	}
	return "is"
}

// Action returns a phrase that can follow "I can", from a tool's description or else its name.
func Action(name, description string) string {
	named := strings.Fields(Label(name))
	text := LowerFirst(toolPreamble.ReplaceAllString(firstSentence(description), ""))
	if adverb, rest, _ := strings.Cut(text, " "); strings.HasSuffix(adverb, "ly") && !verbs[adverb] && baseForm(strings.SplitN(rest, " ", 2)[0], nil) != "" {
		return adverb + " " + Action(name, rest)
	}
	if words := strings.Fields(text); len(words) > 1 && len(words) <= maxPhraseWords && !code.MatchString(text) && !strings.ContainsAny(text, "?:;()") {
		verb := baseForm(words[0], named)
		if verb == "" && len(named) > 0 && words[0] == named[0] && determiners[words[1]] { // "void an invoice", for voidInvoice
			verb = words[0]
		}
		noun := words[1] == "of" || auxiliaries[words[1]] || verb != words[0] && words[1] == "for" && verb != "search" && verb != "look" ||
			len(words) == 2 && strings.HasSuffix(words[1], "ion")
		if verb != "" && !noun {
			for i := 2; i < len(words) && verb != words[0]; i++ {
				if joins := words[i-1] == "and" || words[i-1] == "or"; joins && (i == 2 || i+1 < len(words) && determiners[words[i+1]]) && baseForm(words[i], nil) != "" {
					words[i] = baseForm(words[i], nil)
				}
			}
			return verb + " " + strings.Join(words[1:], " ")
		}
	}
	at := slices.IndexFunc(named, func(w string) bool { return verbs[w] })
	if n := len(named) - 1; n > 0 && verbs[named[n]] && (at != 0 || slices.Contains([]string{"create", "update", "delete", "cancel", "get"}, named[n])) {
		at = n
	}
	switch {
	case at < 0 && len(named) > 0:
		return "deal with the " + strings.Join(named, " ")
	case at < 0:
		return "do that"
	case at == len(named)-1: // order_cancel
		named = append([]string{named[at]}, named[:at]...)
	default: // shop_cancel_order
		named = named[at:]
	}
	if object := strings.Join(named[1:], " "); IsNoun(object) && !Plural(object) && !slices.Contains([]string{"up", "out", "off", "my", "me", "and", "or"}, named[1]) {
		return named[0] + " the " + object
	}
	return strings.Join(named, " ")
}

// baseForm returns the infinitive of a known verb, or of the word that a tool's name begins with, or "".
func baseForm(word string, named []string) string {
	for _, form := range []string{word, strings.TrimSuffix(word, "s"), strings.TrimSuffix(word, "es"), strings.TrimSuffix(word, "ies") + "y"} {
		if verbs[form] {
			return form
		}
	}
	if len(named) > 1 && word == named[0] && !slices.ContainsFunc(named, func(w string) bool { return verbs[w] }) && (strings.HasSuffix(word, "ate") || strings.HasSuffix(word, "ize") || strings.HasSuffix(word, "ify")) {
		return word
	}
	return ""
}

// UpperFirst starts a sentence.
func UpperFirst(text string) string {
	for i := range text {
		if i > 0 {
			return strings.ToUpper(text[:i]) + text[i:]
		}
	}
	return strings.ToUpper(text)
}
