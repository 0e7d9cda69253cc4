// Package mask hides secrets in all that leaves the tracker for people to read:
// moves, errors, handoffs and masked snapshots.
package mask

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Value stands for a whole sensitive value, whatever its length.
const Value = "••••"

const (
	dot = '•'
	// maxGap is how many spaces and marks may lie between two characters of a secret.
	maxGap = 3
	// distinctive is the length from which a secret is hidden even inside a longer word.
	distinctive = 4
)

// Dots hides a whole text.
func Dots(text string) string { return strings.Repeat(string(dot), utf8.RuneCountInString(text)) }

// Text hides the secrets, however they are cased or spaced, and anything shaped
// like a card number. Each character becomes a dot, so that evidence still lines up.
func Text(text string, secrets []string) string {
	runes := []rune(text)
	letters, at := squeeze(runes)
	masked := slices.Clone(runes)
	hide := func(from, to int) {
		for i := from; i < to; i++ {
			masked[i] = dot
		}
	}
	// edge reports whether a word or a figure ends before letters[i].
	edge := func(i int) bool {
		return i == 0 || i == len(letters) || at[i] > at[i-1]+1 || unicode.IsDigit(letters[i]) != unicode.IsDigit(letters[i-1])
	}
	for _, secret := range secrets {
		whole := []rune(secret)
		want, within := squeeze(whole)
		if len(want) == 0 { // only symbols
			masked = []rune(strings.ReplaceAll(string(masked), secret, Dots(secret)))
			continue
		}
		for i := 0; i+len(want) <= len(letters); i++ {
			end := i + len(want)
			if !slices.Equal(letters[i:end], want) {
				continue
			}
			from, to := at[i], at[end-1]+1
			apart := to-from > max(len(whole), len(want)*(maxGap+1))
			inside := !edge(i) || !edge(end)
			if apart || inside && (len(want) < distinctive || len(want) < 2*distinctive && to-from > len(whole)) {
				continue
			}
			// A password may begin or end with symbols.
			for k := within[0] - 1; k >= 0 && from > 0 && runes[from-1] == whole[k]; k-- {
				from--
			}
			for k := within[len(within)-1] + 1; k < len(whole) && to < len(runes) && runes[to] == whole[k]; k++ {
				to++
			}
			hide(from, to)
		}
	}
	for i := range letters {
		if !edge(i) {
			continue
		}
		for end := i; end < min(len(letters), i+19) && '0' <= letters[end] && letters[end] <= '9' && (end == i || at[end]-at[end-1] <= maxGap+1); end++ {
			if written := runes[at[i] : at[end]+1]; end+1-i >= 13 && edge(end+1) && isCard(string(letters[i:end+1]), string(written)) {
				hide(at[i], at[end]+1)
			}
		}
	}
	return string(masked)
}

// squeeze returns the letters and digits in lower case, and where each stands.
func squeeze(runes []rune) (letters []rune, at []int) {
	for i, r := range runes {
		if r > unicode.MaxASCII {
			r, _ = utf8.DecodeRuneInString(norm.NFKD.String(string(r)))
		}
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			letters, at = append(letters, unicode.ToLower(r)), append(at, i)
		}
	}
	return letters, at
}

var (
	issued = regexp.MustCompile(`^(4\d{12}|3[0689]\d{12}|3[47]\d{13}|(2[2-7]|35|[456]\d)\d{14}(\d{3})?)$`)
	// Dates and times have marks that a card never has.
	cardMarks = regexp.MustCompile(`^[^:/]*$`)
	inFours   = regexp.MustCompile(`^\d{4}([ -]\d{4}){3}$`)
)

// isCard goes by the issuers' prefixes and lengths, and the check digit. A number
// that is grouped as on a card counts without that, as it may be mistyped.
func isCard(digits, written string) bool {
	if !issued.MatchString(digits) || !cardMarks.MatchString(written) {
		return false
	}
	sum := 0
	for i := range digits {
		d := int(digits[len(digits)-1-i] - '0')
		if i%2 == 1 {
			d = d*2/10 + d*2%10
		}
		sum += d
	}
	return sum%10 == 0 || inFours.MatchString(written)
}

var introduced = regexp.MustCompile(`(?i)\b(?:pass(?:word|code|phrase)|pwd?|pin(?: code| number)?|cv[vc]2?|(?:security|verification) code)\b` +
	`(?:(?:'s| is| was)?\s*[:=]\s*(\S+)|(?:'s| is| was) (\S+)| (\S*\d\S*))`)

// Volunteered hides what a user introduces as a password or security code, in case the model missed it.
func Volunteered(text string) string {
	return introduced.ReplaceAllStringFunc(text, func(match string) string {
		secret := strings.Join(introduced.FindStringSubmatch(match)[1:], "")
		return strings.TrimSuffix(match, secret) + Dots(secret)
	})
}
