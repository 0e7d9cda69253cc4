package values

import (
	"net/mail"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

var (
	yeses = wordsOf(`true yes y yeah yep yup sure ok okay on 1 yesplease please correct ofcourse definitely`)
	noes  = wordsOf(`false no n nope nah off 0 nothanks nothankyou none without`)

	spokenMarks   = map[string]string{"dot": ".", "underscore": "_", "dash": "-", "hyphen": "-", "plus": "+"}
	bracketedMark = rule(`(?i) ?[(\[](?:at|dot)[)\]] ?`)
	mailDomain    = rule(`^(?:[\pL\pN](?:[\pL\pN-]*[\pL\pN])?\.)+\pL[\pL\pN-]+$`)
)

func readBoolean(text string) []Reading {
	switch word := strings.Join(lex(text), ""); {
	case yeses[word]:
		return exactly("true")
	case noes[word]:
		return exactly("false")
	}
	return nil
}

// tidy removes invisible characters, odd spaces and the punctuation of the sentence.
func tidy(text string) string {
	text = strings.Map(func(r rune) rune {
		switch {
		case unicode.Is(unicode.Cf, r):
			return -1
		case unicode.Is(unicode.Pd, r):
			return '-'
		}
		return r
	}, norm.NFKC.String(text))
	return strings.Trim(strings.Join(strings.Fields(text), " "), ` .,;:!?"'<>“”‘’`)
}

// readEmail reads an address, typed or dictated. Only the domain loses its
// capitals, as the part before the @ is the mail server's to interpret.
func readEmail(text string, ctx *Context) (readings []Reading) {
	text = strings.TrimPrefix(tidy(text), "mailto:")
	if ctx.Version1 {
		return joinEmail(strings.Fields(text))
	}
	words := strings.Fields(bracketedMark().ReplaceAllStringFunc(text, func(mark string) string {
		return map[bool]string{true: "@", false: "."}[strings.Contains(strings.ToLower(mark), "at")]
	}))
	if len(words) > 1 && chatter[strings.ToLower(words[0])] && words[1][0] == '@' {
		return nil
	}
	// A number that is spoken may be written either way.
	at := max(0, slices.IndexFunc(words, func(word string) bool { return strings.EqualFold(word, "at") }))
	figures := slices.Concat(spokenDigits(words[:at], ""), words[at:])
	if readings = joinEmail(figures); !slices.Equal(readings, joinEmail(words)) {
		readings = append(readings, joinEmail(words)...)
	}
	// Of two words with nothing between them, the first may be no part of it.
	plain := func(word string) bool { return len(word) > 1 && !spellsCharacter(strings.ToLower(word)) }
	for i := at - 1; i > 0 && readings != nil; i-- {
		if plain(words[i-1]) && plain(words[i]) {
			return append(readings, joinEmail(words[i:])...)
		}
	}
	return readings
}

func joinEmail(words []string) []Reading {
	address, typed, open := "", slices.ContainsFunc(words, func(word string) bool { return strings.Contains(word, "@") }), true
	for _, word := range words {
		bare := strings.ToLower(strings.Trim(word, "()[]"))
		if mark := spokenMarks[bare]; mark != "" {
			word = mark
		} else if bare == "at" && !typed {
			word = "@"
		}
		if typed && !open && !strings.ContainsAny(word[:1], "@._-+") {
			return nil // two words, and no telling whether the first belongs
		}
		address, open = address+word, strings.ContainsAny(word[len(word)-1:], "@._-+")
	}
	local, domain, _ := strings.Cut(address, "@")
	if parsed, err := mail.ParseAddress(address); err != nil || parsed.Address != address || !mailDomain.matches(domain) {
		return nil
	}
	return exactly(local + "@" + strings.ToLower(domain))
}

// spokenDigits rewrites "oh seven double five" as 0 7 55 and leaves other words as they are.
func spokenDigits(words []string, oh string) []string {
	var out []string
	repeat, tens := 1, false
	for _, word := range words {
		lower := strings.ToLower(word)
		n, isNumber := cardinals[lower]
		switch {
		case lower == "double" || lower == "triple" || lower == "treble":
			repeat = map[bool]int{true: 2, false: 3}[lower == "double"]
			continue
		case isNumber && tens && n > 0 && n < 10:
			out[len(out)-1] = strings.TrimSuffix(out[len(out)-1], "0") + strconv.FormatInt(n, 10)
		case isNumber:
			out = append(out, strings.Repeat(strconv.FormatInt(n, 10), repeat))
		case lower == "oh" || lower == oh:
			out = append(out, strings.Repeat("0", repeat))
		case lower == "hundred":
			out = append(out, "00")
		case spokenMarks[lower] != "":
			out = append(out, spokenMarks[lower])
		default:
			out = append(out, strings.Repeat(word, repeat))
		}
		repeat, tens = 1, n >= 20
	}
	return out
}
