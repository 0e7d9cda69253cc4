package understand

import (
	"slices"
	"strings"

	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker/internal/english"
	"github.com/turnstate/turnstate/tracker/internal/grammar"
	"github.com/turnstate/turnstate/tracker/internal/rules"
	"github.com/turnstate/turnstate/tracker/internal/state"
)

// fewIntents is the most among which one verb can decide.
const fewIntents = 4

var (
	// lightVerbs say nothing about an intent without the rest of its name.
	lightVerbs = []string{"get", "make", "have", "take", "do", "set", "put", "see", "go"}
	beforeVerb = []string{"to", "i", "we", "you", "me", "please", "let's"}
)

// followVerb prefers the one intent whose own verb the user asks with: "can I book it?" is no request for a
// quote. The model expects a search before a booking, and without this
// four points fewer of the simulated scenarios pass.
func followVerb(schema *schemas.Service, active, text string, r *reading.Reading) {
	changes := slices.ContainsFunc(r.Slots, func(slot reading.Slot) bool { return slot.Op == reading.Set })
	if r.Intent == state.NoIntent || r.Intent == "" && changes && r.UserActs[reading.InformIntent] < rules.ActThreshold || len(schema.Intents) > fewIntents {
		return
	}
	var named []string
	for _, clause := range clauseEnd.Split(text, -1) {
		words := strings.Fields(spoken(clause))
		for i, word := range words {
			asksWith := i > 0 && slices.Contains(beforeVerb, words[i-1])
			for _, intent := range schema.Intents {
				verb, object, _ := strings.Cut(english.Label(intent.Name), " ")
				if asksWith && word == verb && !grammar.Negates(spoken(clause)) && (!slices.Contains(lightVerbs, verb) || english.Has(clause, object)) {
					named = append(named, intent.Name)
				}
			}
		}
	}
	if named = state.Unique(named); len(named) == 1 && named[0] != r.Intent {
		if r.Intent = named[0]; r.Intent == active {
			r.Intent = ""
		}
	}
}
