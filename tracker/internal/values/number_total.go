package values

import (
	"math/big"
	"slices"
	"strings"

	"github.com/turnstate/turnstate/schemas"
)

// total makes terms one number, or several if they can be taken in several ways. Spelt says that they have no digits.
func (t traits) total(terms []term, negative, spelt bool) (numbers []*big.Rat, problem string) {
	if len(terms) == 0 {
		return nil, ""
	}
	x := terms[0]
	sums := []*big.Rat{x.n}
	switch {
	case len(terms) > 1:
		x, sums = t.combine(terms, spelt)
	case pointOrGroup.matches(x.written) && !spelt && (t.paid() || x.currency.codes != nil || t.kind == schemas.TypeInteger || strings.HasSuffix(x.written, "00")):
		sums = append(sums, times(x.n, 1000))
	case x.fraction && x.bare() && spelt && t.unit != nil && t.unit.dimension == share:
		sums[0] = times(x.n, 100)
	}
	for _, n := range sums {
		if negative {
			n = new(big.Rat).Neg(n)
		}
		converted, problem := t.convert(n, x)
		if problem != "" {
			return nil, problem
		}
		numbers = append(numbers, converted...)
	}
	return numbers, ""
}

// combine adds up "a kilo and a half", "5 foot 10" and "twelve pounds fifty". The term that it returns has their unit.
func (t traits) combine(terms []term, spelt bool) (term, []*big.Rat) {
	a, b := terms[0], terms[1]
	sum := func(part *big.Rat) []*big.Rat { return []*big.Rat{new(big.Rat).Add(a.n, part)} }
	if digits := runTogether(terms); digits != nil && spelt && !t.paid() && terms[len(terms)-1].currency.codes == nil {
		return terms[len(terms)-1], []*big.Rat{digits}
	}
	if len(terms) > 2 || !a.n.IsInt() {
		return a, nil
	}
	if b.unit == nil && a.unit != nil && b.bare() && !b.fraction {
		b.unit = measures()[a.unit.smaller]
	}
	if a.currency.codes != nil && !t.paid() && b.unit == measures()["oz"] { // pounds of weight after all
		a.unit, a.currency = measures()["lb"], currency{}
	}
	cents := new(big.Rat).Quo(b.n, big.NewRat(100, 1))
	coins := b.n.IsInt() && cents.Cmp(big.NewRat(1, 1)) < 0 && !a.currency.minor
	named, agree := a.currency.both(b.currency)
	switch {
	case b.fraction && b.bare() && (len(a.written) < 3 || !a.bare()):
		return a, sum(b.n)
	case b.fraction && a.bare() && len(a.written) < 3:
		return b, sum(b.n)
	case a.unit != nil && b.unit != nil && t.unit != nil && a.unit.dimension == b.unit.dimension && b.unit.sizes[0].Cmp(a.unit.sizes[0]) < 0:
		return a, sum(b.unit.convert(b.n, a.unit)[0])
	case spelt && a.bare() && len(a.written) == 1 && len(b.written) == 2 && !t.paid() && b.currency.codes == nil &&
		(t.kind == schemas.TypeInteger && b.bare() || t.unit != nil && t.unit.dimension == temperature): // one eighty
		return b, []*big.Rat{figure(a.written + b.written)}
	case !coins || !agree || a.unit != nil || b.unit != nil:
	case b.currency.minor && a.noun == "", a.currency.codes != nil && b.bare():
		a.currency = named
		return a, sum(cents)
	case a.bare() && b.n.Cmp(big.NewRat(10, 1)) >= 0 && (t.paid() || spelt && t.kind == schemas.TypeNumber || b.currency.codes != nil): // twelve fifty
		return b, append(sum(cents), times(sum(cents)[0], 100))
	}
	return a, nil
}

// runTogether reads a number that is spoken in pieces: "four one two", "nineteen eighty four".
func runTogether(terms []term) *big.Rat {
	digits := ""
	for i, x := range terms {
		if !allDigits(x.written) || !x.bare() && i < len(terms)-1 {
			return nil
		}
		digits += x.written
	}
	if len(digits) == len(terms) && len(terms) > 2 || len(terms) == 2 && len(digits) == 4 && (terms[0].written == "19" || terms[0].written == "20") {
		return figure(digits)
	}
	return nil
}

// convert gives a number, said in the unit or currency of x, in that of the slot.
func (t traits) convert(n *big.Rat, x term) ([]*big.Rat, string) {
	priced, timed := x.currency.codes != nil, len(x.noun) > 2 && unitNames[x.noun] != noUnit
	_, agree := t.currency.both(x.currency)
	switch {
	case !agree, t.paid() && (x.unit != nil || timed) && t.currencyName != "":
		return nil, "must be in " + t.currencyName
	case t.paid() && (x.unit != nil || timed):
		return nil, expected[schemas.TypeMoney]
	case t.counts != noUnit && t.countsOnly && (priced || x.unit != nil):
		return nil, "must be in " + plurals[t.counts]
	case t.unit != nil && (priced || x.unit != nil && x.unit.dimension != t.unit.dimension || x.noun != "" && (timed || containers[x.noun] || !t.calls(x.noun) && x.noun != "of")):
		return nil, "must be in " + t.unit.name
	case t.unit != nil && x.unit != nil && x.unit != t.unit:
		converted := x.unit.convert(n, t.unit)
		for i := range converted {
			converted[i] = rounded(converted[i])
		}
		return converted, ""
	case t.currency.minor && !priced && n.IsInt() && n.Sign() != 0:
		return []*big.Rat{times(n, 100), n}, ""
	case t.currency.minor && !x.currency.minor:
		n = times(n, 100)
	case x.currency.minor && !t.currency.minor:
		n = new(big.Rat).Quo(n, big.NewRat(100, 1))
	}
	return []*big.Rat{n}, ""
}

// worded makes readings of numbers that are in the slot's unit.
func (t traits) worded(numbers ...*big.Rat) (readings []Reading) {
	for _, n := range numbers {
		if _, exact := n.FloatPrec(); !exact {
			n = rounded(n)
		}
		r := Reading{decimal(n), decimal(n)}
		if t.kind == schemas.TypeMoney {
			r = Reading{money(n), money(n)}
		}
		if (t.paid() || t.kind == schemas.TypeInteger) && pointOrGroup.matches(strings.TrimPrefix(r.Text, "-")) {
			r.Text += "0" // or the point could be taken for a separator
		}
		switch {
		case t.unit != nil:
			r.Text += " " + t.unit.name
		case t.currency.minor && t.currencyName == "GBP":
			r.Text += " pence"
		case t.currency.minor:
			r.Text += " cents"
		}
		if !slices.Contains(readings, r) {
			readings = append(readings, r)
		}
	}
	return readings
}

// money writes a whole amount without decimals and any other with at least two.
func money(n *big.Rat) string {
	if places, _ := n.FloatPrec(); places == 1 {
		return n.FloatString(2)
	}
	return decimal(n)
}
