package understand

import (
	"regexp"
	"slices"
	"strings"

	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker/internal/english"
	"github.com/turnstate/turnstate/tracker/internal/rules"
	"github.com/turnstate/turnstate/tracker/internal/wording"
)

// cueReach is how many words before a value can introduce it, as in "the voucher code is …".
const cueReach = 3

var (
	// These end the words that introduce a value: in "a card for Anna", Anna is not the card.
	prepositions = []string{"for", "to", "from", "at", "with", "in", "on", "by", "and", "of"}
	vagueNouns   = []string{"name", "number", "text", "type", "kind"}
	fullStop     = regexp.MustCompile(`[.!?]\s`)
)

// followCues moves free text to the slot that the user introduced it with. A secret
// filed under another slot would be said aloud, so that moves however sure the model is.
func (r reply) followCues() {
	intent := r.intent()
	for i := 0; intent != nil && i < len(r.Slots); i++ {
		slot := r.Slots[i]
		if slot.Op != reading.Set || len(slot.Values) != 1 || !freeText(r.sv.Schema.Slot(slot.Name)) {
			continue
		}
		m := slot.Values[0]
		// The model's words may have taken in the cue: "voucher K7731".
		if first, rest, ok := strings.Cut(m.Value, " "); ok && m.End-m.Start == len(m.Value) &&
			slices.ContainsFunc(r.sv.Parameters(intent), func(name string) bool { return slices.Contains(r.cues(name), first) }) {
			m.Value, m.Start = rest, m.End-len(rest)
		}
		around := r.introduction(m)
		cued := slices.DeleteFunc(r.sv.Parameters(intent), func(name string) bool {
			return !freeText(r.sv.Schema.Slot(name)) || !slices.ContainsFunc(r.cues(name), func(cue string) bool { return slices.Contains(around, cue) })
		})
		named := slices.ContainsFunc(strings.Fields(wording.Label(r.sv, slot.Name)), func(word string) bool {
			return slices.Contains(around, word) && !slices.Contains(vagueNouns, word)
		})
		if len(cued) != 1 || named || m.P >= unsaidFrom && !r.sv.Sensitive(cued[0]) ||
			slices.ContainsFunc(r.Slots, func(other reading.Slot) bool { return other.Name == cued[0] && other.Op != reading.Keep }) {
			continue
		}
		r.Slots[i] = reading.Slot{Name: slot.Name, Op: reading.Keep, P: 1}
		m.P = max(m.P, rules.UnsureBelow)
		r.put(reading.Slot{Name: cued[0], Op: reading.Set, P: 1, Values: []reading.Mention{m}})
		i = -1 // put has moved the slots; the value is now where it is named, and stays
	}
}

// introduction returns the words that lead up to a value or, if it is in quotes, its whole sentence.
func (r reply) introduction(m reading.Mention) []string {
	if m.Start < 0 || m.Start >= m.End || m.End > len(r.text) {
		return nil
	}
	sentences := fullStop.Split(r.text[:m.Start], -1)
	before := sentences[len(sentences)-1]
	if strings.HasSuffix(before, `"`) || strings.HasSuffix(before, "“") {
		return strings.Fields(spoken(before + " " + fullStop.Split(r.text[m.End:], 2)[0]))
	}
	words := strings.Fields(spoken(before))
	from := len(words)
	for from > max(0, len(words)-cueReach) && !slices.Contains(prepositions, words[from-1]) {
		from--
	}
	return words[from:]
}

// cues returns the words of a slot's name that nothing else in the schema uses.
func (r reply) cues(name string) []string {
	schema := r.sv.Schema
	return slices.DeleteFunc(strings.Fields(wording.Label(r.sv, name)), func(word string) bool {
		return len(word) < 4 || slices.Contains(vagueNouns, word) || english.Has(english.Label(schema.Name), word) ||
			slices.ContainsFunc(schema.Intents, func(i schemas.Intent) bool { return english.Has(english.Label(i.Name), word) }) ||
			slices.ContainsFunc(schema.Slots, func(other schemas.Slot) bool {
				return other.Name != name && english.Has(english.Label(other.Name)+" "+other.Description, word)
			})
	})
}
