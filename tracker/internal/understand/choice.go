package understand

import (
	"slices"
	"strings"

	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker/internal/english"
	"github.com/turnstate/turnstate/tracker/internal/state"
)

const (
	// sureGuess is the probability from which a listed value that the user does not name settles a doubt about it.
	sureGuess = 0.95
	// shortestTelling is the length from which a word of an option seldom means something else.
	shortestTelling = 5
)

// weighChoice checks the model's answer to a question that lists a slot's values against the user's words. A word
// that only the chosen option has leaves no rival. Without one, a guess does not settle "Which do you mean?".
func weighChoice(schema *schemas.Service, asked *state.Plan, text string, r *reading.Reading) {
	if slot := schema.Slot(asked.Slot); len(asked.Options) < 2 || slot == nil || !slot.Categorical {
		return
	}
	isAsked := func(s reading.Slot) bool { return s.Name == asked.Slot }
	r.Slots = slices.Clone(r.Slots)
	at := slices.IndexFunc(r.Slots, isAsked)
	if at < 0 || r.Slots[at].Op != reading.Set || len(r.Slots[at].Values) != 1 {
		return
	}
	chosen := r.Slots[at].Values[0]
	told := slices.DeleteFunc(slices.Clone(asked.Options), func(option string) bool { return !tells(text, option, asked.Options) })
	switch {
	case slices.Equal(told, []string{chosen.Value}):
		r.Slots[at].Rivals = nil
	case asked.Kind == state.MoveClarify && chosen.P < sureGuess && !english.Has(text, english.Label(chosen.Value)):
		r.Slots = slices.Delete(r.Slots, at, at+1)
	}
}

// tells reports whether a text has a word of one option that the others lack.
func tells(text, option string, options []string) bool {
	return slices.ContainsFunc(strings.Fields(english.Label(option)), func(word string) bool {
		return len(word) >= shortestTelling && english.Has(text, word) &&
			!slices.ContainsFunc(options, func(other string) bool { return other != option && english.Has(english.Label(other), word) })
	})
}
