package grammar

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// maxTokens is the longest text that can pass.
const maxTokens = 250

// A token is a word, a figure or a symbol.
type token struct {
	word       string
	start, end int  // in the folded text
	stop       rune // the strongest punctuation after it: 0, ',', ':', '.' or '?'
	tags       string
}

// Tags say what a token is to the call. A pattern writes one as <v>.
const (
	tagValue      = "x"
	tagVerb       = "v"
	tagGerund     = "g"
	tagParticiple = "p"
	tagAction     = "a" // names what is done: any form of the verb, or its noun
	tagNoun       = "n" // a word of the intent
	tagLabel      = "l" // a word of a slot whose value is in the same sentence
	tagAdverb     = "r" // how the description says that it is done
	tagFilling    = "w" // describes the call in a question
	tagObject     = "o" // going ahead with this means making the call
)

func (t *token) tag(tags string)    { t.tags += tags }
func (t *token) is(tag string) bool { return strings.Contains(t.tags, tag) }

var emoji = strings.NewReplacer(
	"👍", " yes ", "👌", " ok ", "✅", " yes ", "✔", " yes ", "✓", " yes ", "🙏", " thanks ", "🙂", " thanks ", "😊", " thanks ",
	"😀", " thanks ", "😃", " thanks ", "😁", " thanks ", "🎉", " thanks ", "❤", " thanks ", ":)", " thanks ", ":-)", " thanks ",
	"&", " and ", "→", " to ", "->", " to ",
)

// fold drops case, accents, skin tones and invisible characters.
func fold(text string) string {
	return emoji.Replace(strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Mn, unicode.Cf) || 0x1f3fb <= r && r <= 0x1f3ff {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFKD.String(text)))
}

var (
	lexeme      = regexp.MustCompile(`\pL+(?:['’]\pL+)*|\d+(?:[.,:/]\d+)*|:[(/|]|\S|\n`)
	apostrophes = strings.NewReplacer("'", "", "’", "")
)

// lex splits folded text. A symbol that is not known to be mere layout becomes a token, and so has to be accounted for.
func lex(folded string) []token {
	var tokens []token
	for _, at := range lexeme.FindAllStringIndex(folded, -1) {
		word, stop := apostrophes.Replace(folded[at[0]:at[1]]), rune(0)
		switch word {
		case "?":
			stop = '?'
		case ".", "!", ";", "\n":
			stop = '.'
		case ":":
			stop = ':'
		case ",", "-", "–", "—", "(", ")", "[", "]", "/", "|", "=":
			stop = ','
		case "", "#", "*", "_", "`", `"`, "“", "”", "‘", "•", "·":
		default:
			tokens = append(tokens, token{word: word, start: at[0], end: at[1]})
		}
		if last := len(tokens) - 1; last >= 0 && strings.IndexRune(",:.?", stop) > strings.IndexRune(",:.?", tokens[last].stop) {
			tokens[last].stop = stop
		}
	}
	return tokens
}

// bounded replaces a text that is too long with a token that nothing accounts for.
func bounded(tokens []token) []token {
	if len(tokens) > maxTokens {
		return []token{{word: "…"}}
	}
	return tokens
}

func wordsIn(text string) []string {
	var words []string
	for _, t := range lex(fold(text)) {
		words = append(words, t.word)
	}
	return words
}

// sentences cuts tokens after each full stop or question mark.
func sentences(tokens []token) [][]token {
	var all [][]token
	for len(tokens) > 0 {
		end := slices.IndexFunc(tokens, func(t token) bool { return t.stop == '.' || t.stop == '?' })
		if end < 0 {
			end = len(tokens) - 1
		}
		all, tokens = append(all, tokens[:end+1]), tokens[end+1:]
	}
	return all
}

// A pattern is a regular expression over tokens. In its source a word stands for
// itself, <v> for any token with that tag and <_> for any token; spaces mean nothing.
type pattern func() *regexp.Regexp

var atom = regexp.MustCompile(`<\w>|[a-z0-9]+|\s+`)

func compile(source string) pattern {
	return sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^(?:` + strings.ReplaceAll(atom.ReplaceAllStringFunc(source, func(a string) string {
			switch {
			case a == "<_>":
				return `(\S+ )`
			case a[0] == '<':
				return `(\S*/\w*` + a[1:2] + `\w* )`
			case strings.TrimSpace(a) == "":
				return ""
			}
			return `(` + a + `/\w* )`
		}), "(", "(?:") + `)$`)
	})
}

// matches reports whether the tokens, all of them, are a sentence of the pattern.
func (p pattern) matches(tokens []token) bool {
	var line strings.Builder
	for _, t := range tokens {
		line.WriteString(t.word + "/" + t.tags + " ")
	}
	return p().MatchString(line.String())
}

// anywhere matches the token sequences that contain a phrase.
func anywhere(phrases string) pattern { return compile(`<_>* (` + phrases + `) <_>*`) }

type vocabulary map[string]bool

func wordSet(list string) vocabulary {
	v := vocabulary{}
	for word := range strings.FieldsSeq(list) {
		v[word] = true
	}
	return v
}

var kindred = map[string]string{
	"arrival": "arrive", "departure": "depart", "leaving": "depart", "leave": "depart", "delivery": "deliver", "beginning": "start", "begin": "start",
}

// stem is a crude common form of a word's inflections.
func stem(word string) string {
	if usual, ok := kindred[word]; ok {
		word = usual
	}
	for _, ending := range []string{"ing", "ed", "s", "e"} {
		if rest, ok := strings.CutSuffix(word, ending); ok && len(rest) >= 3 && unicode.IsLetter(rune(rest[len(rest)-1])) {
			word = rest
		}
	}
	return word
}
