package examples

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"github.com/turnstate/turnstate/data"
	"github.com/turnstate/turnstate/internal/layout"
	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/schemas"
)

// commonFrom is how many dialogues must hold a value before it counts as one
// of its slot's. Rarer ones are mostly slips in the labels.
const commonFrom = 3

// Lexicon lists each slot's usual values, the longest first.
type Lexicon map[string][]string

// NewLexicon gathers the values that the dialogues' states hold.
func NewLexicon(dialogues iter.Seq2[data.Dialogue, error]) (Lexicon, error) {
	counts := map[[2]string]int{}
	for d, err := range dialogues {
		if err != nil {
			return nil, err
		}
		for slot, values := range valuesHeld(d) {
			for _, value := range values {
				counts[[2]string{slot, value}]++
			}
		}
	}
	lexicon := Lexicon{}
	for key, n := range counts {
		if slot, value := key[0], key[1]; n >= commonFrom && value != schemas.DontCare {
			lexicon[slot] = append(lexicon[slot], value)
		}
	}
	for _, values := range lexicon {
		slices.SortFunc(values, func(a, b string) int { return cmp.Or(len(b)-len(a), cmp.Compare(a, b)) })
	}
	return lexicon, nil
}

// valuesHeld returns every value that each slot takes in a dialogue.
func valuesHeld(d data.Dialogue) map[string][]string {
	held := map[string][]string{}
	for _, turn := range d.Turns {
		for _, f := range turn.Frames {
			if f.State == nil {
				continue
			}
			for slot, values := range f.State.Values {
				for _, value := range values {
					if !slices.Contains(held[slot], value) {
						held[slot] = append(held[slot], value)
					}
				}
			}
		}
	}
	return held
}

// named returns the candidates that a text spells out, in the text's order.
// Where two overlap, the earlier candidate stands.
func named(text string, slot *schemas.Slot, candidates []string) []string {
	var found []reading.Mention
	lower := strings.ToLower(text)
	for _, candidate := range candidates {
		if !slot.Categorical && !strings.Contains(lower, strings.TrimPrefix(strings.ToLower(candidate), "0")) {
			continue
		}
		value, ok := spoken(text, slot, []string{candidate})
		if !ok {
			continue
		}
		m := search(text, layout.Spellings(value)...)[0]
		if !slices.ContainsFunc(found, func(f reading.Mention) bool { return f.Start < m.End && m.Start < f.End }) {
			m.Value = value
			found = append(found, m)
		}
	}
	slices.SortFunc(found, func(a, b reading.Mention) int { return a.Start - b.Start })
	var values []string
	for _, m := range found {
		values = append(values, m.Value)
	}
	return values
}

// owns reports whether a value can only be meant for one slot of a service.
// Figures never can: they may be prices, times or counts of anything.
func (l Lexicon) owns(service *schemas.Service, slot, value string) bool {
	return strings.Trim(value, "0123456789:") != "" && !slices.ContainsFunc(service.Slots, func(other schemas.Slot) bool {
		return other.Name != slot && slices.Contains(l[other.Name], value)
	})
}
