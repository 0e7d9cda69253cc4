package grammar

import (
	"slices"
	"strings"

	"github.com/turnstate/turnstate/internal/words"
)

var (
	spellings = map[string]string{
		"yea": "yeah", "ya": "yeah", "yah": "yeah", "yeh": "yeah", "ye": "yeah", "yeahh": "yeah", "yeap": "yep", "yepp": "yep", "yip": "yep",
		"yess": "yes", "yse": "yes", "yas": "yes", "yez": "yes", "yesh": "yes", "yessir": "yes", "mhm": "yes",
		"okay": "ok", "k": "ok", "kk": "ok", "okk": "ok", "okey": "ok", "oki": "ok", "okie": "ok", "alrighty": "alright",
		"pls": "please", "plz": "please", "plse": "please", "pleas": "please", "thx": "thanks", "thanx": "thanks", "thks": "thanks", "tks": "thanks", "ty": "thanks", "ta": "thanks",
		"thankyou": "thanks", "u": "you", "thts": "thats", "thast": "thats", "thsts": "thats", "gud": "good", "def": "definitely", "ofc": "yes", "lgtm": "yes",
	}

	// Each of these is long enough that one slip makes no other word that people answer with.
	slipProne = []string{"correct", "perfect", "confirm", "proceed", "definitely", "absolutely"}

	onlyNo = compile(`(` + hesitation + `|` + thatIs + `)*` + no + `(` + no + `|` + courtesy + `|` + thatIs + `| sorry)*`)

	onlyCourtesy = compile(courtesy + `+`)
)

// BareYes reports whether a text is a yes and nothing else, whatever was asked.
func BareYes(text string) bool { return (&marked{tokens: plain(text)}).agrees() }

// BareNo reports whether a text is a no and nothing else.
func BareNo(text string) bool { return onlyNo.matches(plain(text)) }

// Declines reports whether a listed value, such as "none" or "no_milk", is one that a no could choose.
func Declines(value string) bool {
	parts := words.Split(value)
	return len(parts) <= 2 && slices.ContainsFunc(parts, func(word string) bool { return denies(word) || word == "none" || word == "false" })
}

// Courtesy reports whether a text is a please or a thanks and nothing else.
func Courtesy(text string) bool { return onlyCourtesy.matches(plain(text)) }

func denies(word string) bool {
	return negations[word] || word == "no" || word == "neither" || word == "without"
}

func plain(text string) []token {
	tokens := bounded(lex(fold(text)))
	respellAll(tokens)
	return tokens
}

// respellAll undoes the usual short forms and slips, and letters drawn out as in "yesss".
func respellAll(tokens []token) {
	for i := range tokens {
		word := tokens[i].word
		if n := len(word); n > 3 && word[0] >= 'a' && word[n-1] == word[n-2] && word[n-1] == word[n-3] {
			word = strings.TrimRight(word, word[n-1:]) + word[n-1:]
		}
		if usual, ok := spellings[word]; ok {
			word = usual
		} else if near := slices.IndexFunc(slipProne, func(w string) bool { return words.Distance(word, w, 1) == 1 }); near >= 0 {
			word = slipProne[near]
		}
		tokens[i].word = word
	}
}
