package values

import (
	"math/big"
	"slices"
	"strings"

	"github.com/turnstate/turnstate/schemas"
)

// A version 1 log holds a value's words and not their meaning. This file has what is needed, beside
// the checks of Context.Version1, to give those words the meaning on which the log's calls were made.

var (
	version1Currencies = wordsOf(`$ £ € ¥ ₹ dollar dollars buck bucks pound pounds quid euro euros usd gbp eur yen rupee rupees franc francs`)
	spacedThousands    = rule(`^[1-9]\d{0,2}(?: \d{3})+(?:[.,]\d+)?$`)

	version1Feasts = map[string]string{
		"christmas": "25 december", "christmas day": "25 december", "christmas eve": "24 december", "boxing day": "26 december",
		"new years eve": "31 december", "new years day": "1 january", "valentines day": "14 february", "halloween": "31 october",
	}
	version1Sides = map[schemas.Type]struct{ lead, trail grammar }{
		schemas.TypeDate: {
			rule(`(?:^| )((?:\d+ |a |two |three )?(?:day after|day before|weeks? (?:on|from))|next|last)$`),
			rule(`^(week|(?:next|this) (?:week|month))(?: |$)`),
		},
		schemas.TypeTime: {lead: rule(`(?:^| )(half(?: past)?|quarter (?:past|to))$`)},
		schemas.TypeInteger: {
			rule(`(?:^| )((?:me|myself)(?: and)?(?: my [a-z]+)? (?:and|plus|\+)(?: my| our)?)$`),
			rule(`^((?:of my )?[a-z]+ (?:and|plus) (?:me|myself|i$))(?: |$)`),
		},
	}
)

// traitsIn returns a slot's traits. In version 1 a unit alone made no number of it.
func traitsIn(slot *schemas.Slot, ctx *Context) traits {
	t := traitsOf(slot)
	if ctx.Version1 && slot.Type == "" {
		t.kind, _ = guess(slot)
	}
	return t
}

// version1Extent adds the words beside a value that were read with it, since its span was stored as the model gave it.
func version1Extent(t traits, text string, ctx *Context) string {
	sides, wider, before := version1Sides[t.kind], text, clause(ctx.Before, true)
	if t.kind == schemas.TypeInteger {
		before = ctx.Before
	}
	if sides.lead == nil || t.kind == schemas.TypeInteger && (!t.party || t.listed) {
		return text
	}
	if m := sides.lead.match(phrase(before)); m != nil {
		wider = m[1] + " " + wider
	}
	if sides.trail != nil && (t.kind == schemas.TypeDate || wider == text) {
		if m := sides.trail.match(phrase(clause(ctx.After, false))); m != nil {
			wider += " " + m[1]
		}
	}
	if readings, _ := parse(t, wider, ctx); readings == nil {
		return text
	}
	return wider
}

// version1Amount takes the one number among the words, whatever its unit.
func version1Amount(text string, t traits, ctx *Context) []Reading {
	plain, words := traits{kind: t.kind}, lex(text)
	if l, ok := readLength(words); ok && t.counts != noUnit && t.kind != schemas.TypeMoney {
		if n := l.in(t.counts); n != nil {
			return exactly(decimal(n))
		}
		return nil
	}
	if n, ok := smallCounts[strings.Join(words, " ")]; ok && t.kind != schemas.TypeMoney {
		return exactly(n)
	}
	if last := len(words) - 1; t.kind == schemas.TypeMoney && last > 0 && words[last] == "m" {
		words[last] = "million"
	}
	figures := numerals(words)
	if bare := strings.Join(version1Currencies.dropFrom(figures), " "); spacedThousands.matches(bare) {
		figures = []string{strings.ReplaceAll(bare, " ", "")}
	}
	digits := slices.DeleteFunc(slices.Clone(figures), func(word string) bool { return !strings.ContainsFunc(word, isDigit) })
	switch {
	case notAmounts.anyOf(figures):
	case len(digits) == 1 && figure(digits[0]) != nil && (t.kind == schemas.TypeMoney || !additions.anyOf(figures)):
		n, at := figure(digits[0]), slices.Index(figures, digits[0])
		if slices.Contains(figures[:at], "minus") || slices.Contains(figures[:at], "negative") {
			n.Neg(n)
		}
		if unit, _ := longestName(currencyNames(), figures[at+1:]); unit.minor && t.kind == schemas.TypeMoney {
			n.Quo(n, big.NewRat(100, 1))
		}
		return exactly(plain.worded(n)[0].Canonical)
	case t.kind == schemas.TypeMoney && (len(digits) == 2 || len(words) == 2):
		readings, _ := readAmount(text, plain, ctx)
		return readings
	}
	if t.party && t.kind != schemas.TypeMoney {
		return countPeople(words)
	}
	return nil
}

// version1Start gives the start of a range the words after the figure of its end.
func version1Start(t traits, low, high string, ctx *Context) string {
	if i := strings.IndexFunc(high, func(r rune) bool { return !isDigit(r) && r != ':' }); i > 0 && !numeric(t.kind) && atoi(strings.ReplaceAll(low, ":", "")) >= 0 {
		shared, _ := parse(t, low+high[i:], ctx)
		end, _ := parse(t, high, ctx)
		if len(shared) == 1 && len(end) == 1 && (t.kind == schemas.TypeDuration || shared[0].Canonical < end[0].Canonical) {
			low += high[i:]
		}
	}
	return low
}
