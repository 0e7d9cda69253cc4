package values

import (
	"math/big"
	"slices"
	"strings"
)

var (
	currencies = wordsOf(`$ £ € ¥ ₹ dollar dollars buck bucks pound pounds quid euro euros usd gbp eur yen rupee rupees franc francs`)
	smallCoins = wordsOf(`cent cents p pence penny ¢`)
	// notAmounts change a number in a way that is not read, so it must not be taken bare.
	notAmounts = wordsOf(`half halves quarter quarters third thirds few several dozens hundreds thousands millions point times
		twice double triple plus + less fewer more extra another additional under over above below least most than or not no
		between < > ≤ ≥ pair pairs couples lakh crore trillion`)
	additions   = wordsOf(`and me myself i other others`)
	smallCounts = map[string]string{
		"none": "0", "a pair": "2", "pair": "2", "both": "2", "both of us": "2", "single": "1", "once": "1", "twice": "2",
		"just me": "1", "only me": "1", "me": "1", "myself": "1", "just myself": "1", "half": "0.5", "a half": "0.5", "a": "1", "an": "1",
	}
	spacedThousands = rule(`^[1-9]\d{0,2}(?: \d{3})+(?:[.,]\d+)?$`)
)

// amounts returns the numbers among words and the word that follows each. It
// returns nothing if the words hold more than plain numbers and their units.
func amounts(words []string) (numbers []*big.Rat, units []string) {
	words = numerals(words)
	if notAmounts.anyOf(words) {
		return nil, nil
	}
	if bare := strings.Join(currencies.dropFrom(words), " "); spacedThousands.matches(bare) {
		words = []string{strings.ReplaceAll(bare, " ", "")}
	}
	for i, word := range words {
		n := figure(word)
		if n == nil {
			if strings.ContainsFunc(word, isDigit) {
				return nil, nil
			}
			continue
		}
		if slices.Contains(words[:i], "minus") || slices.Contains(words[:i], "negative") {
			n.Neg(n)
		}
		numbers, units = append(numbers, n), append(units, "")
		if i+1 < len(words) {
			units[len(units)-1] = words[i+1]
		}
	}
	return numbers, units
}

// readNumber reads a count or a measure. Where the slot counts a unit of time,
// other such units are converted: "a fortnight" is 14 nights.
func readNumber(text string, t traits) []Reading {
	words, counts := lex(text), t.counts
	if length, ok := readLength(words); ok && counts != noUnit {
		if n := length.in(counts); n != nil {
			return exactly(decimal(n))
		}
		return nil
	}
	if n, ok := smallCounts[strings.Join(words, " ")]; ok {
		return exactly(n)
	}
	// The number in "me and 3 friends" is not the count.
	if numbers, _ := amounts(words); len(numbers) == 1 && !additions.anyOf(numerals(words)) {
		return exactly(decimal(numbers[0]))
	}
	if t.party {
		return countPeople(words)
	}
	return nil
}

// readMoney reads an amount in the major unit of whatever currency is named.
func readMoney(text string) []Reading {
	words := lex(text)
	if len(words) == 2 && words[0] == "a" && currencies[words[1]] {
		return exactly("1")
	}
	if last := len(words) - 1; last > 0 && words[last] == "m" {
		words[last] = "million"
	}
	numbers, units := amounts(words)
	hundredth := func(n *big.Rat) *big.Rat { return new(big.Rat).Quo(n, big.NewRat(100, 1)) }
	switch {
	case len(numbers) == 1 && smallCoins[units[0]]:
		return exactly(money(hundredth(numbers[0])))
	case len(numbers) == 1:
		return exactly(money(numbers[0]))
	case len(numbers) != 2 || !numbers[0].IsInt() || !numbers[1].IsInt() || numbers[1].Cmp(big.NewRat(100, 1)) >= 0:
		return nil
	}
	sum := new(big.Rat).Add(numbers[0], hundredth(numbers[1]))
	switch {
	case smallCoins[units[1]] || currencies[units[0]] && units[1] == "": // twelve pounds fifty
		return exactly(money(sum))
	case figure(units[0]) != nil && numbers[1].Cmp(big.NewRat(10, 1)) >= 0: // twelve fifty
		return append(exactly(money(sum)), exactly(money(times(sum, 100)))...)
	}
	return nil
}

// money writes a whole amount without decimals and any other with at least two.
func money(n *big.Rat) string {
	if places, _ := n.FloatPrec(); places == 1 {
		return n.FloatString(2)
	}
	return decimal(n)
}
