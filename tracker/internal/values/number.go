package values

import (
	"math/big"
	"slices"
	"strings"

	"github.com/turnstate/turnstate/schemas"
)

var (
	// notAmounts change a number in a way that is not read, so it must not be taken bare.
	notAmounts = wordsOf(`half halves quarter quarters third thirds few several dozens hundreds thousands millions point times
		twice double triple plus + less fewer more extra another additional under over above below least most than or not no
		between < > ≤ ≥ pair pairs couples lakh crore trillion`)
	vagueEndings = wordsOf(`something odd squared cubed score gross bit change minus negative divided billions`)
	additions    = wordsOf(`and me myself i other others`)
	hedges       = wordsOf(`about around roughly approximately approx exactly precisely just only maybe say ish some circa like`)
	// numberLeads may come before a number, as may the slot's own words.
	numberLeads = wordsOf(`the a an of for at to is are be it its we were im i am x # + = no qty quantity number party group table total size age aged all positive`)
	childWords  = wordsOf(`child children kid kids`)
	smallCounts = map[string]string{
		"none": "0", "a pair": "2", "pair": "2", "both": "2", "both of us": "2", "single": "1", "once": "1", "twice": "2",
		"just me": "1", "only me": "1", "me": "1", "myself": "1", "just myself": "1", "half": "0.5", "a half": "0.5", "a": "1", "an": "1",
	}
	largeScales  = map[string]int64{"lakh": 1e5, "lakhs": 1e5, "crore": 1e7, "crores": 1e7, "trillion": 1e12}
	denominators = map[string]int64{"half": 2, "halves": 2, "quarter": 4, "quarters": 4, "hundredth": 100, "hundredths": 100, "thousandth": 1000, "thousandths": 1000}

	vulgarFractions = strings.NewReplacer("⅓", " 1/3 ", "⅔", " 2/3 ", "⅕", " 1/5 ", "⅛", " 1/8 ", "⅜", " 3/8 ", "⅝", " 5/8 ", "⅞", " 7/8 ", "⁄", "/")
	amountIdioms    = strings.NewReplacer(" a pair of ", " 2 ", " or so ", " ", " oh point ", " zero point ", " no point ", " zero point ")

	scaleAndHalf  = rule(`(^| a | one |^a |^one )(dozen|hundred|thousand|grand|million|billion) and a half\b`)
	thousandsGap  = rule(`(^|[^\d.,])([1-9]\d{0,2})((?:[\pZ'’_]\d{3})+)\b`)
	pointOrGroup  = rule(`^[1-9]\d{0,2}\.\d{3}$`)
	slashed       = rule(`^(\d{1,3})/([1-9]\d{0,2})$`)
	minusSign     = rule(`(^|[^\pL\pN\pZ%°]|(?:^|\PN)\pZ)[-−–](\p{Sc}?\.?\d)`)
	gluedCode     = rule(`(?i)(\pL+)-?\d|\d[²³^]`)
	gluedLetters  = rule(`\d(\pL+)`)
	gluedScale    = rule(`(\d) ?(MM|mn|[MmBbKk])\b`)
	feetAndInches = rule(`(\d)['’′](?: ?(\d{1,2})(?:["”″]|'')?)?|(\d)["”″]`)
	jsonNumber    = rule(`^-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d{1,2})?$`)
)

// A term is a number and what it counts: "four pounds" in "four pounds and sixty pence".
type term struct {
	n        *big.Rat
	written  string // the figure, if it was one word
	fraction bool
	unit     *measure
	currency currency
	noun     string // a word after it that is no known unit
}

func (x term) bare() bool { return x.unit == nil && x.currency.codes == nil && x.noun == "" }

// readAmount reads a count, a measure or a sum of money, in the unit or currency of the slot.
func readAmount(text string, t traits, ctx *Context) ([]Reading, string) {
	text = strings.TrimSpace(text)
	if ctx.Written && jsonNumber.matches(text) {
		n, _ := new(big.Rat).SetString(text)
		return t.worded(n), ""
	}
	words, ok := amountWords(text, t)
	if !ok {
		return nil, ""
	}
	if l, ok := readLength(words); ok && t.counts != noUnit && descending(words) {
		if n := l.in(t.counts); n != nil {
			return t.worded(rounded(n)), ""
		}
		return nil, "must be in " + plurals[t.counts]
	}
	if n := t.smallCount(words); n != nil {
		return t.worded(n), ""
	}
	terms, negative := gatherTerms(words, t)
	numbers, problem := t.total(terms, negative, !strings.ContainsFunc(text, isDigit))
	if numbers == nil && problem == "" && t.party {
		return countPeople(words), ""
	}
	return t.worded(numbers...), problem
}

func count(b bool) int {
	if b {
		return 1
	}
	return 0
}

// amountWords lexes an amount, with its signs as words. It refuses a code such as AB12.
func amountWords(text string, t traits) ([]string, bool) {
	long := t.unit != nil && t.unit.dimension == distance
	text = minusSign().ReplaceAllString(vulgarFractions.Replace(unitSigns.Replace(text)), "$1 minus $2")
	text = thousandsGap().ReplaceAllStringFunc(text, func(s string) string {
		m := thousandsGap.match(s)
		return m[1] + m[2] + strings.Join(strings.FieldsFunc(m[3], func(r rune) bool { return !isDigit(r) }), "")
	})
	if long {
		text = feetAndInches().ReplaceAllStringFunc(text, func(s string) string {
			if m := feetAndInches.match(s); m[3] == "" {
				return m[1] + " feet " + m[2]
			}
			return s[:1] + " inches"
		})
	}
	text = gluedScale().ReplaceAllStringFunc(text, func(s string) string {
		switch letters, paid := strings.TrimSpace(s[1:]), t.paid() || strings.ContainsAny(text, "$£€"); {
		case long && strings.EqualFold(letters, "k"):
			return s[:1] + " km"
		case !long && t.counts == noUnit && (letters == "M" || letters == "mn" || paid && (letters == "m" || letters == "MM")):
			return s[:1] + " million"
		case paid && strings.EqualFold(letters, "b"):
			return s[:1] + " billion"
		}
		return s
	})
	for _, m := range gluedCode().FindAllStringSubmatch(text, -1) {
		word := strings.ToLower(m[1])
		if _, named := currencyNames()[word]; word != "x" && (!named || len(word) < 2) && !gluedUnit(text, word) {
			return nil, false
		}
	}
	for _, m := range gluedLetters().FindAllStringSubmatch(text, -1) {
		word := strings.ToLower(m[1])
		_, named := currencyNames()[word]
		// One letter is a unit only where a unit is wanted: 4m may be four million, and 12c a seat.
		measured := (measures()[word] != nil || unitNames[word] != noUnit || word == "in") && (len(word) > 1 || t.unit != nil || t.counts != noUnit || word == "g" || word == "l")
		if !named && !measured && scales[word] == 0 && len(word) < 4 && !slices.Contains([]string{"st", "nd", "rd", "th", "x", "ish", "deg", "pcs", "ppl", "pax"}, word) && (word != "c" || !t.paid()) {
			return nil, false
		}
	}
	words := strings.Fields(amountIdioms.Replace(" " + scaleAndHalf().ReplaceAllString(phrase(text), " 1.5 $2") + " "))
	if i := slices.Index(words, "point"); i >= 0 {
		if _, used := belowHundred(words[max(i-1, 0):i]); used == 0 && (i == 0 || scales[words[i-1]] == 0) {
			words = slices.Insert(words, i, "zero")
		}
	}
	return words, true
}

// gluedUnit reports whether word is a unit between two figures, as in 1h30 or 5ft10.
func gluedUnit(text, word string) bool {
	return (unitNames[word] != noUnit || measures()[word] != nil) &&
		slices.ContainsFunc(gluedLetters().FindAllStringSubmatch(text, -1), func(m []string) bool { return strings.EqualFold(m[1], word) })
}

// smallCount reads the words that stand for a number without being one: "both", "no children".
func (t traits) smallCount(words []string) *big.Rat {
	if len(words) == 2 && words[0] == "no" && t.calls(words[1]) {
		return new(big.Rat)
	}
	said := strings.Join(words, " ")
	if t.paid() || strings.HasSuffix(said, "half") {
		return nil
	}
	return figure(smallCounts[said])
}

// calls reports whether the slot's own wording has the word.
func (t traits) calls(word string) bool {
	return slices.ContainsFunc(t.words, func(own string) bool {
		return len(own) > 2 && singular(own) == singular(word) || childWords[own] && childWords[word]
	})
}

// gatherTerms accounts for every word, or returns nothing.
func gatherTerms(words []string, t traits) (terms []term, negative bool) {
	var prefix currency
	joined := false // by "and" to the term before
	closed := false // a word has ended the amount, so that a further number is another
	for words = numerals(words); len(words) > 0; {
		word, used, last := words[0], 1, new(term)
		if len(terms) > 0 {
			last = &terms[len(terms)-1]
		}
		x, numbered := termAt(words, t)
		unit, measured := measureAt(words, t.unit)
		money, priced := longestName(currencyNames(), words)
		if word == "c" && t.paid() && priced == 0 {
			money, priced = currencyNames()["cents"], 1
		}
		switch {
		case numbered > 0 && closed, priced > 0 && terms != nil && !isWord(word) && len(words) > 1 && isFigure(words[1]) && last.currency.codes != nil:
			return nil, false
		case numbered > 0:
			x.currency, prefix = prefix, currency{}
			if x.fraction && terms != nil && !isFigure(word) && !joined {
				return nil, false // "4 quarter pounders"
			}
			terms, used = append(terms, x), numbered
		case (word == "minus" || word == "negative") && terms == nil && !negative:
			negative = true
		case word == "below" && terms != nil && !negative && slices.Contains([]string{"", "zero", "0"}, strings.Join(words[1:], " ")):
			negative, used = true, len(words)
		case priced > 0 && priced >= measured && (measured == 0 || t.paid() || t.unit == nil && last.unit == nil && len(words) <= 2):
			var agree bool
			if used = priced; terms == nil {
				prefix, agree = prefix.both(money)
			} else {
				last.currency, agree = last.currency.both(money)
				last.currency.minor = money.minor
			}
			if !agree {
				return nil, false
			}
		case measured > 0 && terms != nil && last.bare():
			last.unit, used = unit, measured
		case hedges[word], degrees[word] && terms != nil && (t.unit == nil || t.unit.dimension == temperature || degrees[t.unit.name]):
		case word == "and" && terms != nil && len(words) > 1 && !additions[words[1]]:
			if _, next := termAt(words[1:], t); next == 0 {
				return nil, false
			}
			joined = true
		case terms == nil && (numberLeads[word] && word != "no" || t.calls(word) && !notAmounts[word]):
		case terms == nil, notAmounts[word], additions[word], changesNumber(word), strings.ContainsFunc(word, isDigit):
			return nil, false
		case last.bare():
			last.noun, closed = word, true
		default:
			closed = true
		}
		words = words[used:]
	}
	return terms, negative
}

// changesNumber reports whether a word makes the number before it another: "twenty odd", "five zillion".
func changesNumber(word string) bool {
	return vagueEndings[word] || strings.HasSuffix(word, "illion") || strings.HasSuffix(word, "illions") || denominator(word) > 0 && strings.HasSuffix(word, "s")
}

func denominator(word string) int64 {
	if n := ordinals[strings.TrimSuffix(word, "s")]; n > 2 {
		return int64(n)
	}
	return denominators[word]
}

// termAt reads the number that words start with, after numerals has made figures of them.
func termAt(words []string, t traits) (x term, used int) {
	at := func(i int) string {
		if i < len(words) {
			return words[i]
		}
		return ""
	}
	article := at(0) == "a" || at(0) == "an"
	_, measured := measureAt(words[1:], t.unit)
	_, priced := longestName(currencyNames(), words[1:])
	x.n, used = figure(at(0)), 1
	if article && (denominator(at(1)) > 0 || measured > 0 || priced > 0 && at(1) != "$" || largeScales[at(1)] > 0) {
		x.n = big.NewRat(1, 1)
	}
	switch m := slashed.match(at(0)); {
	case m != nil && atoi(m[1]) < atoi(m[2]):
		x.n, x.fraction = big.NewRat(int64(atoi(m[1])), int64(atoi(m[2]))), true
	case at(0) == "half" || at(0) == "quarter":
		x.n, x.fraction = big.NewRat(1, denominators[at(0)]), true
	case x.n == nil && ordinals[at(0)] > 0 && len(words) <= 2 && t.kind == schemas.TypeInteger && (len(words) == 1 || t.calls(at(1))):
		x.n = big.NewRat(int64(ordinals[at(0)]), 1)
	case x.n == nil:
		return x, 0
	case denominator(at(1)) > 0 && (strings.HasSuffix(at(1), "s") || x.n.Cmp(big.NewRat(1, 1)) == 0 || at(1) == "quarter" && at(0) == "3"):
		x.n, x.fraction, used = x.n.Quo(x.n, big.NewRat(denominator(at(1)), 1)), true, 2
	case largeScales[at(1)] > 0:
		x.n, used = times(x.n, largeScales[at(1)]), 2
	case !article:
		x.written = at(0)
	}
	if !x.fraction {
		return x, used
	}
	rest := used + count(at(used) == "of")
	switch whole := figure(at(rest)); {
	case at(rest) == "a" || at(rest) == "an":
		used = rest + 1
	case whole != nil && (rest > used || slices.Contains([]string{"12", "100", "1000", "1000000", "1000000000"}, at(rest))): // a quarter of a million
		x.n, x.fraction, used = x.n.Mul(x.n, whole), false, rest+1
	}
	return x, used
}
