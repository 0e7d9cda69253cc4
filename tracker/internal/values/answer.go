package values

import (
	"slices"
	"strings"

	"github.com/turnstate/turnstate/schemas"
)

var (
	refusals = wordsOf(`no not neither nor dont isnt`)
	verbAm   = rule(`\b(?:i am|am i|good \w+)\b`)
)

// Pick returns which of several readings a short reply such as "in the evening"
// or "April" singles out, or -1. The choices are the readings' texts.
func Pick(reply string, choices []string) int {
	words := strings.Fields(verbAm.remove(phrase(clip(reply))))
	if refusals.anyOf(words) {
		return -1
	}
	for i, word := range words {
		switch periods[word] {
		case anyPeriod, lunch:
		case morning:
			words[i] = "am"
		default:
			words[i] = "pm"
		}
	}
	picked := -1
	for _, word := range articles.dropFrom(words) {
		has := func(choice string) bool { return slices.Contains(lex(choice), word) }
		switch i := slices.IndexFunc(choices, has); {
		case i < 0 || slices.ContainsFunc(choices[i+1:], has):
		case picked >= 0 && picked != i:
			return -1
		default:
			picked = i
		}
	}
	return picked
}

// Word returns a canonical value as a person would put it.
func Word(slot *schemas.Slot, canonical string) string {
	if readings, _ := parse(traitsOf(slot), canonical, &Context{Written: true}); len(readings) == 1 {
		return readings[0].Text
	}
	return canonical
}
