package layout

import (
	"slices"

	"github.com/turnstate/turnstate/internal/reading"
)

// secondChoice is the least probability at which a slot that has lost its best
// words to another takes its next best.
const secondChoice = 0.05

// sureName is the least probability at which a value keeps words that spell a categorical one.
const sureName = 0.5

// claim is a slot's hold on some words.
type claim struct {
	slot   string
	given  float64
	values *[]reading.Mention
	// lose is called if the slot ends with no value.
	lose func()
}

// settle gives words that two slots claim to the surer one. Each slot is scored
// apart, so "to Leeds" may well be claimed as both origin and destination.
func (d decoder) settle(side Side, claims []claim) {
	slices.SortStableFunc(claims, func(a, b claim) int { return likeliestFirst((*a.values)[0], (*b.values)[0]) })
	var text, spelt []reading.Mention // taken as free text, and as the spelling of a categorical value
	for _, c := range claims {
		m := d.marker(c.slot)
		taken := slices.Concat(text, spelt)
		if len(m.Choices) == 0 {
			taken = slices.Concat(text, slices.DeleteFunc(slices.Clone(spelt), func(word reading.Mention) bool { return inName(word, *c.values) }))
			if slices.ContainsFunc(*c.values, func(v reading.Mention) bool { return overlapsAny(v, taken) }) {
				values, _ := d.values(m, side, c.given, taken)
				*c.values = slices.DeleteFunc(values, func(v reading.Mention) bool { return v.P < secondChoice })
			}
			text = append(text, *c.values...)
		} else {
			var kept []reading.Mention
			for _, v := range *c.values {
				// A value that is only implied, as "football" implies sport, takes no words.
				places := d.places(m, side, v.Value)
				free := slices.DeleteFunc(slices.Clone(places), func(p reading.Mention) bool { return overlapsAny(p, taken) })
				if len(free) > 0 {
					if !overlapsAny(v, free) {
						v.Start, v.End = free[0].Start, free[0].End
					}
					spelt = append(spelt, v)
				}
				if len(free) > 0 || len(places) == 0 || !overlapsAny(v, places) {
					kept = append(kept, v)
				}
			}
			*c.values = kept
		}
		if len(*c.values) == 0 {
			c.lose()
		}
	}
}

// dropTakenRivals keeps a slot that was given nothing from suspecting the words of another's value.
func dropTakenRivals(slots []reading.Slot) {
	var taken []reading.Mention
	for _, s := range slots {
		taken = append(taken, s.Values...)
	}
	for i, s := range slots {
		if s.Op == reading.Keep {
			slots[i].Rivals = slices.DeleteFunc(s.Rivals, func(rival reading.Mention) bool {
				return slices.ContainsFunc(taken, func(v reading.Mention) bool { return overlaps(v, rival) && v.P > rival.P })
			})
		}
	}
}

// inName reports whether a categorical value's words are only part of a likely free-text
// value, which then keeps them: "Oak Park" is a name, though "park" is a kind.
func inName(word reading.Mention, names []reading.Mention) bool {
	return slices.ContainsFunc(names, func(name reading.Mention) bool {
		return name.P >= sureName && within(word, name)
	})
}

// places returns everywhere that a side spells a categorical value. "Premium economy" does not spell "economy" if both are values.
func (d decoder) places(m SlotMarker, side Side, value string) (places []reading.Mention) {
	own := d.spellings(side, m.forms[slices.Index(m.Choices, value)])
	if own == nil {
		return nil
	}
	all := d.spellings(side, slices.Concat(m.forms...))
	for _, place := range own {
		if !slices.ContainsFunc(all, func(longer reading.Mention) bool { return within(place, longer) }) {
			places = append(places, place)
		}
	}
	return places
}

func within(a, b reading.Mention) bool {
	return b.Start <= a.Start && a.End <= b.End && a.End-a.Start < b.End-b.Start
}

func (d decoder) spellings(side Side, forms [][]int32) (places []reading.Mention) {
	for _, form := range forms {
		for tokens := d.Sides[side].Tokens; ; {
			at := find(tokens, form)
			if at < 0 {
				break
			}
			places = append(places, reading.Mention{Start: tokens[at].Start, End: tokens[at+len(form)-1].End})
			tokens = tokens[at+len(form):]
		}
	}
	return places
}
