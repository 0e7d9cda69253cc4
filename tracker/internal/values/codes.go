package values

import (
	"net/mail"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

var (
	yeses = wordsOf(`true yes y yeah yep yup sure ok okay on 1 yesplease please correct ofcourse definitely`)
	noes  = wordsOf(`false no n nope nah off 0 nothanks nothankyou none without`)

	spokenMarks = map[string]string{"dot": ".", "underscore": "_", "dash": "-", "hyphen": "-", "plus": "+"}
	mailDomain  = rule(`^(?:[\pL\pN](?:[\pL\pN-]*[\pL\pN])?\.)+\pL[\pL\pN-]+$`)
	extension   = rule(`^(.*\d)[ ,]*(?:x|ext\.?|extension) ?(\d{1,6})$`)
	phoneForm   = rule(`^(?:\+[1-9]\d{6,14}|\d{7,15})$`)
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
func readEmail(text string) []Reading {
	text = strings.TrimPrefix(tidy(text), "mailto:")
	address, typed, open := "", strings.Contains(text, "@"), true
	for word := range strings.FieldsSeq(text) {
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

// readPhone keeps the digits and a leading plus. It adds no country code, since
// nothing says which country the user is in.
func readPhone(text string) []Reading {
	text, suffix := strings.TrimPrefix(fold(tidy(text)), "tel:"), ""
	if m := extension.match(text); m != nil {
		text, suffix = m[1], ";ext="+m[2]
	}
	if strings.HasPrefix(text, "+") {
		text = strings.Replace(text, "(0)", "", 1)
	}
	words := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" -.,()/", r) })
	if digits := strings.Join(spokenDigits(words, "o"), ""); phoneForm.matches(digits) {
		return exactly(digits + suffix)
	}
	return nil
}

// fitPattern returns the first way of writing text that the pattern accepts: as
// said, then in one case, without separators, or with one put back.
func fitPattern(text string, pattern *regexp.Regexp) (string, bool) {
	clean := tidy(text)
	spoken := strings.Join(spokenDigits(strings.Fields(strings.TrimPrefix(clean, "#")), ""), "")
	solid := strings.NewReplacer("-", "", ".", "", "/", "").Replace(spoken)
	forms := []string{strings.TrimSpace(text), clean, spoken, solid, strings.ReplaceAll(clean, " ", "-")}
	try := func(form string) (string, bool) {
		for _, f := range []string{form, strings.ToUpper(form), strings.ToLower(form)} {
			if f != "" && pattern.MatchString(f) {
				return f, true
			}
		}
		return "", false
	}
	for _, form := range forms {
		if f, ok := try(form); ok {
			return f, true
		}
	}
	var fits []string
	for i := range solid {
		for _, mark := range []string{"-", " "} {
			if i == 0 || len(solid) > 40 {
				continue
			}
			if f, ok := try(solid[:i] + mark + solid[i:]); ok {
				fits = append(fits, f)
				break
			}
		}
	}
	if len(fits) != 1 {
		return "", false
	}
	return fits[0], true
}
