package values

import (
	"slices"
	"strings"

	"github.com/turnstate/turnstate/schemas"
)

// AddressPart is a part of a postal address.
type AddressPart int

// The parts of an address.
const (
	NoPart AddressPart = iota
	Street
	Flat
	City
	Region
	Postcode
)

const (
	flatForm     = `(?:apt|apartment|suite|ste|unit|flat)\.? ?#?(?:\d[\w-]*|[a-z]\d*)\b`
	streetForm   = `\d+[a-z]?(?: (?:[\pL.'’-]+|\d+(?:st|nd|rd|th))){1,5}?`
	postcodeForm = `\d{5}(?:-\d{4})?|[a-z]{1,2}\d[a-z\d]? ?\d[a-z]{2}|[a-z]\d[a-z] ?\d[a-z]\d`
	placeForm    = `\pL[\pL.'’-]*(?: \pL[\pL.'’-]*){0,2}?`
)

var (
	oneLineAddress = rule(`(?i)(?:^|\s)(?:(` + flatForm + `),? )?(` + streetForm + `)(?:,? (` + flatForm + `|# ?\w+))?, ?(` + placeForm + `)` +
		`(?:,? ([a-z]{2})|, (` + placeForm + `))?,? (` + postcodeForm + `)\b`)
	flatAlone = rule(`(?i)\b` + flatForm)
)

// PartOf returns the part of an address that a slot's name says it holds.
func PartOf(slot *schemas.Slot) AddressPart {
	name := nameWords(slot.Name)
	if len(name) > 1 && among("name code", name[len(name)-1]) {
		name = name[:len(name)-1]
	}
	if len(name) == 0 || slot.List {
		return NoPart
	}
	line := slices.ContainsFunc(name, func(word string) bool { return among("address addr line street", word) })
	switch last := name[len(name)-1]; {
	case last == "2" && line, among("apt apartment suite flat", last):
		return Flat
	case last == "1" && line, last == "street", last == "address" && !slices.Contains(name, "email") && !slices.Contains(name, "ip"):
		return Street
	case among("city town", last):
		return City
	case among("state province county", last):
		return Region
	case among("zip zipcode postcode postal post", last):
		return Postcode
	}
	return NoPart
}

// Address finds the parts of an address that is given on one line, with commas and a postcode.
// Failing that, it finds the number of a flat.
func Address(text string) map[AddressPart]Span {
	parts := map[AddressPart]Span{}
	m := oneLineAddress().FindStringSubmatchIndex(text)
	if m == nil {
		if at := flatAlone().FindStringIndex(text); at != nil && strings.ContainsFunc(text[at[0]:at[1]], isDigit) {
			parts[Flat] = Span{at[0], at[1]}
		}
		return parts
	}
	for i, part := range []AddressPart{Flat, Street, Flat, City, Region, Region, Postcode} {
		if start := m[2*i+2]; start >= 0 {
			parts[part] = Span{start, m[2*i+3]}
		}
	}
	return parts
}
