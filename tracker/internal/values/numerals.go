package values

import (
	"math/big"
	"slices"
	"strconv"
	"strings"
)

var (
	cardinals = map[string]int64{
		"zero": 0, "nought": 0, "nil": 0, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7,
		"eight": 8, "nine": 9, "ten": 10, "eleven": 11, "twelve": 12, "thirteen": 13, "fourteen": 14, "fifteen": 15,
		"sixteen": 16, "seventeen": 17, "eighteen": 18, "nineteen": 19, "twenty": 20, "thirty": 30, "forty": 40,
		"fourty": 40, "fifty": 50, "sixty": 60, "seventy": 70, "eighty": 80, "ninety": 90, "ninty": 90,
	}
	ordinals = map[string]int{
		"first": 1, "second": 2, "third": 3, "fourth": 4, "fifth": 5, "sixth": 6, "seventh": 7, "eighth": 8, "ninth": 9,
		"tenth": 10, "eleventh": 11, "twelfth": 12, "thirteenth": 13, "fourteenth": 14, "fifteenth": 15, "sixteenth": 16,
		"seventeenth": 17, "eighteenth": 18, "nineteenth": 19, "twentieth": 20, "thirtieth": 30,
	}
	scales = map[string]int64{
		"dozen": 12, "hundred": 100, "thousand": 1e3, "k": 1e3, "grand": 1e3, "million": 1e6, "mil": 1e6, "billion": 1e9, "bn": 1e9,
	}
	// idioms are rewritten, in order, before numbers are read.
	idioms = strings.NewReplacer(
		" half a dozen ", " 6 ", " a half dozen ", " 6 ", " half dozen ", " 6 ", " a bakers dozen ", " 13 ", " bakers dozen ", " 13 ",
		" half a million ", " 500000 ", " half a grand ", " 500 ", " a couple of ", " 2 ", " a couple ", " 2 ", " couple of ", " 2 ",
		" couple ", " 2 ", " a single ", " 1 ", " a fiver ", " £ 5 ", " a tenner ", " £ 10 ", " fiver ", " £ 5 ", " tenner ", " £ 10 ",
	)
	fractions = map[string]*big.Rat{"half": big.NewRat(1, 2), "quarter": big.NewRat(1, 4)}

	plainFigure   = rule(`^(?:\d+(?:\.\d+)?|\.\d+)$`)
	groupedFigure = rule(`^[1-9]\d{0,2}(?:,\d{2,3})*,\d{3}(?:\.\d+)?$`)
	commaDecimal  = rule(`^(?:\d+,\d{1,2}|[1-9]\d{0,2}(?:\.\d{3})+,\d{1,2}|[1-9]\d{0,2}(?:\.\d{3}){2,})$`)
	simplePart    = rule(`^(?:1/2|[13]/4|[1357]/8)$`)
)

// figure reads a number written in digits, or returns nil.
func figure(word string) *big.Rat {
	switch {
	case word == "" || !isDigit(rune(word[len(word)-1])):
		return nil
	case plainFigure.matches(word), simplePart.matches(word):
	case groupedFigure.matches(word):
		word = strings.ReplaceAll(word, ",", "")
	case commaDecimal.matches(word):
		word = strings.ReplaceAll(strings.ReplaceAll(word, ".", ""), ",", ".")
	default:
		return nil
	}
	n, _ := new(big.Rat).SetString(word)
	return n
}

// decimal writes n in full, without an exponent or trailing zeros.
func decimal(n *big.Rat) string {
	places, exact := n.FloatPrec()
	if !exact {
		places = 6
	}
	return n.FloatString(places)
}

func times(n *big.Rat, by int64) *big.Rat { return new(big.Rat).Mul(n, big.NewRat(by, 1)) }

// numerals rewrites each number in words as a figure. Words that cannot be one
// number stay apart: "six thirty five" is 6 and 35.
func numerals(words []string) []string {
	words = strings.Fields(idioms.Replace(" " + strings.Join(words, " ") + " "))
	var out []string
	for len(words) > 0 {
		n, used := number(words)
		if used == 0 || used == 1 && figure(words[0]) != nil {
			out, words = append(out, words[0]), words[1:] // as written: 07 and 6.30 may be times
			continue
		}
		out, words = append(out, decimal(n)), words[used:]
	}
	return out
}

// number reads the number that words start with, and says how many it used.
func number(words []string) (*big.Rat, int) {
	at := func(i int) string {
		if i < len(words) {
			return words[i]
		}
		return ""
	}
	total, used, ceiling := new(big.Rat), 0, int64(0)
	for {
		i := used
		if used > 0 && at(i) == "and" {
			i++
		}
		group, n := belowHundred(words[i:])
		switch {
		case n > 0:
		case used == 0 && at(0) == "a" && scales[at(1)] > 0:
			group, n = big.NewRat(1, 1), 1
		case used == 0 && scales[at(0)] > 0 && len(at(0)) > 3:
			group = big.NewRat(1, 1)
		default:
			return total, used
		}
		i += n
		if at(i) == "hundred" {
			group, i = times(group, 100), i+1
			rest := i
			if at(rest) == "and" {
				rest++
			}
			if small, n := belowHundred(words[rest:]); n > 0 && small.Cmp(big.NewRat(100, 1)) < 0 {
				group, i = group.Add(group, small), rest+n
			}
		}
		scale := scales[at(i)]
		if scale > 0 {
			group, i = times(group, scale), i+1
		}
		if ceiling > 0 && group.Cmp(big.NewRat(ceiling, 1)) >= 0 {
			return total, used
		}
		if total, used, ceiling = total.Add(total, group), i, scale; scale < 1000 {
			return total, used
		}
	}
}

// belowHundred reads a figure or up to "ninety nine", with any fraction after it.
func belowHundred(words []string) (*big.Rat, int) {
	if len(words) == 0 {
		return nil, 0
	}
	n, used := figure(words[0]), 1
	if whole, ok := cardinals[words[0]]; ok {
		if len(words) > 1 && whole >= 20 && cardinals[words[1]] > 0 && cardinals[words[1]] < 10 {
			whole, used = whole+cardinals[words[1]], 2
		}
		n = big.NewRat(whole, 1)
	}
	if n == nil {
		return nil, 0
	}
	switch rest := words[used:]; {
	case len(rest) >= 3 && slices.Equal(rest[:2], []string{"and", "a"}) && fractions[rest[2]] != nil:
		return n.Add(n, fractions[rest[2]]), used + 3
	case len(rest) >= 1 && simplePart.matches(rest[0]):
		return n.Add(n, figure(rest[0])), used + 1
	case len(rest) >= 2 && rest[0] == "point":
		places, count := "", 0
		for _, word := range rest[1:] {
			if d, ok := cardinals[word]; ok && d < 10 || word == "oh" {
				word = strconv.FormatInt(d, 10)
			}
			if !allDigits(word) {
				break
			}
			places, count = places+word, count+1
		}
		if count > 0 {
			return n.Add(n, figure("0."+places)), used + 1 + count
		}
	}
	return n, used
}

func allDigits(word string) bool { return word != "" && strings.Trim(word, "0123456789") == "" }

// atoi reads a short run of digits. Anything else is -1, which no field accepts.
func atoi(word string) int {
	if n, err := strconv.Atoi(word); err == nil && len(word) <= 6 {
		return n
	}
	return -1
}
