package understand

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/tracker/internal/values"
)

// placeName is a reply that is only a name, in which no street's number or postcode can be.
var placeName = regexp.MustCompile(`^\s*(\pL[\pL'’-]*(?:\.? \pL[\pL'’-]*){0,2})[\s.!]*$`)

// addressAnswer keeps a bare answer out of the street's slot when another part of the address was asked for.
func (v valued) addressAnswer(slots map[values.AddressPart]string) bool {
	asked, street := v.asked(), v.slot(slots[values.Street])
	if asked == nil || v.move() == nil || street.Op != reading.Set || len(street.Values) != 1 {
		return false
	}
	part := values.PartOf(asked)
	if zip := v.sv.Schema.Slot(slots[values.Postcode]); zip != nil && zip.Pattern != "" && part > values.Flat {
		if at, ok := values.NewTurn(zip, v.text, nil, v.context(zip)).Answer(); ok && values.Read(zip, v.text[at.Start:at.End], v.context(zip)).Problem == "" {
			v.give(zip.Name, at)
			return true
		}
	}
	m := placeName.FindStringSubmatchIndex(v.text)
	if m == nil || part != values.City && part != values.Region || spanOf(street.Values[0]) != (values.Span{Start: m[2], End: m[3]}) {
		return false
	}
	v.give(asked.Name, spanOf(street.Values[0]))
	return true
}

// region takes a reply that is only the state or province asked for, whose code may spell a word such as "oh" or "in".
func (v valued) region() bool {
	asked, m := v.asked(), placeName.FindStringSubmatchIndex(v.text)
	if asked == nil || asked.Categorical || m == nil || v.move() == nil || len(v.move().Options) > 0 ||
		values.PartOf(asked) != values.Region || values.RegionCode(v.text[m[2]:m[3]]) == "" {
		return false
	}
	v.Slots = nil
	v.give(asked.Name, values.Span{Start: m[2], End: m[3]})
	return true
}

// address gives each part of an address on one line to its slot, where the intent has one slot for each.
func (v valued) address() {
	intent := v.intent()
	if intent == nil {
		return
	}
	slots := map[values.AddressPart]string{}
	for _, name := range v.sv.Parameters(intent) {
		part := values.PartOf(v.sv.Schema.Slot(name))
		if part != values.NoPart && slots[part] != "" {
			return // two addresses
		}
		slots[part] = name
	}
	if slots[values.Street] == "" || slots[values.City] == "" {
		return
	}
	if v.addressAnswer(slots) {
		return
	}
	parts := values.Address(v.text)
	street, whole := parts[values.Street]
	if flat, ok := parts[values.Flat]; ok && values.Refused(v.text, flat) != values.NotRefused || !whole && v.slot(slots[values.Flat]).Op == reading.Clear {
		return
	} else if ok && whole && slots[values.Flat] == "" {
		parts[values.Street] = values.Span{Start: min(street.Start, flat.Start), End: max(street.End, flat.End)}
	} else if read := v.slot(slots[values.Street]); ok && !whole && slots[values.Flat] != "" && len(read.Values) == 1 && read.Values[0].Start < flat.Start-len("1 A ") {
		rest := strings.TrimRight(v.text[read.Values[0].Start:min(read.Values[0].End, flat.Start)], " ,")
		if strings.ContainsAny(rest, "0123456789") {
			parts[values.Street] = values.Span{Start: read.Values[0].Start, End: read.Values[0].Start + len(rest)}
		}
	}
	for _, part := range slices.Sorted(maps.Keys(parts)) {
		if slots[part] != "" {
			v.give(slots[part], parts[part])
		}
	}
}
