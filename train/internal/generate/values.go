package generate

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// pools maps each kind that has a built-in pool to its bank in wordings/values.yaml.
var pools = map[string]string{
	"city": "city", "city.origin": "city", "city.destination": "city",
	"address": "address", "address.origin": "address", "address.destination": "address",
	"date": "date", "date.start": "date", "date.end": "date", "date.birth": "birth_date", "date.past": "past_date",
	"time": "time", "time.start": "time", "time.end": "time",
	"people": "people", "count": "quantity", "duration": "duration", "money": "money",
	"person": "person", "person.other": "person", "phone": "phone", "email": "email", "code": "code", "postcode": "postcode",
}

func pooled(kind string) bool { return pools[kind] != "" }

// Value draws from the built-in pool of a kind, such as "date" or "person.other".
// Besides the corpus's kinds there is "date.past". It returns "" for a kind without a pool.
func Value(rng *rand.Rand, kind string) string { return expand(rng, pools[kind]) }

// expand draws a pattern from a bank and fills its gaps.
func expand(rng *rand.Rand, bank string) string {
	var b strings.Builder
	for rest := wording(rng, bank); rest != ""; {
		before, after, _ := strings.Cut(rest, "<")
		gap, after, ok := strings.Cut(after, ">")
		b.WriteString(before)
		if ok {
			b.WriteString(fillGap(rng, gap))
		}
		rest = after
	}
	return b.String()
}

// fillGap makes the text for one gap; wordings/values.yaml lists the forms.
func fillGap(rng *rand.Rand, gap string) string {
	if strings.Trim(gap, "#A") == "" {
		const letters = "ABCDEFGHJKLMNPQRSTUVWXYZ"
		return strings.Map(func(r rune) rune {
			if r == '#' {
				return '0' + rng.Int32N(10)
			}
			return rune(letters[rng.IntN(len(letters))])
		}, gap)
	}
	source, form, _ := strings.Cut(gap, " ")
	var low, high int
	if _, err := fmt.Sscanf(source, "%d-%d", &low, &high); err != nil {
		if form == "ascii" {
			return plainLetters(expand(rng, source))
		}
		return expand(rng, source)
	}
	switch n := low + rng.IntN(high-low+1); form {
	case "word":
		return numberWord(n)
	case "th":
		return strconv.Itoa(n) + ordinalSuffix(n)
	case "00":
		return fmt.Sprintf("%02d", n)
	default:
		return strconv.Itoa(n)
	}
}

// plainLetters turns a name into something that an email address can hold.
func plainLetters(name string) string {
	return strings.Map(func(r rune) rune {
		if r > unicode.MaxASCII || !unicode.IsLetter(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(name))
}

func ordinalSuffix(n int) string {
	if last := n % 10; last >= 1 && last <= 3 && n%100/10 != 1 {
		return []string{"st", "nd", "rd"}[last-1]
	}
	return "th"
}

var (
	units = strings.Fields(`zero one two three four five six seven eight nine ten eleven twelve
		thirteen fourteen fifteen sixteen seventeen eighteen nineteen`)
	tens = strings.Fields("twenty thirty forty fifty sixty seventy eighty ninety")
)

// numberWord spells a number from 0 to 99, and leaves larger ones in digits.
func numberWord(n int) string {
	switch {
	case n < 20:
		return units[n]
	case n > 99:
		return strconv.Itoa(n)
	case n%10 == 0:
		return tens[n/10-2]
	}
	return tens[n/10-2] + "-" + units[n%10]
}
