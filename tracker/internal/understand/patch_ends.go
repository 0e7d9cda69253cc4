package understand

import (
	"slices"
	"strings"

	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker/internal/english"
	"github.com/turnstate/turnstate/tracker/internal/state"
)

var (
	// Words that come before a place in a user's turn.
	leadsToEnd = map[state.End][]string{
		state.Origin:      {"from", "leave", "leaving", "leaves", "depart", "departing"},
		state.Destination: {"to", "at", "reach", "for"},
	}
)

// namedEnd returns the end for which a text names a service, as in "from the hotel".
func namedEnd(text, service string) state.End {
	noun, _, _ := strings.Cut(english.Label(service), " ")
	words := slices.DeleteFunc(strings.Fields(spoken(text)), func(word string) bool { return slices.Contains(articles, word) })
	for i := 1; i < len(words); i++ {
		if strings.TrimSuffix(words[i], "s") != strings.TrimSuffix(noun, "s") {
			continue
		}
		switch {
		case slices.Contains(leadsToEnd[state.Origin], words[i-1]), i > 1 && words[i-2] == "up": // "pick me up at the hotel"
			return state.Origin
		case slices.Contains(leadsToEnd[state.Destination], words[i-1]):
			return state.Destination
		}
	}
	return state.NoEnd
}

// namedEndP is the probability that naming an earlier service as an end refers to its place.
const namedEndP = 0.9

// referToEnds reads "from the hotel" as referring back, where the model has kept the
// slot as it was or has taken those very words for its value.
func referToEnds(schema *schemas.Service, r *reading.Reading, text string, visited []string) {
	for _, slot := range schema.Slots {
		from := slices.IndexFunc(visited, func(name string) bool { return name != schema.Name && namedEnd(text, name).Fit(&slot) > 0 })
		if from < 0 || !freeText(&slot) || !slices.ContainsFunc(schema.Intents, func(i schemas.Intent) bool { return i.Takes(slot.Name) }) {
			continue
		}
		read := reading.Slot{Name: slot.Name, Op: reading.Refer, P: namedEndP, ReferP: namedEndP}
		switch i := slices.IndexFunc(r.Slots, func(s reading.Slot) bool { return s.Name == slot.Name }); {
		case i < 0:
			r.Slots = append(slices.Clip(r.Slots), read)
		case r.Slots[i].Op == reading.Keep, len(r.Slots[i].Values) == 1 && isNoun(r.Slots[i].Values[0].Value, visited[from]):
			read.RequestedP, r.Slots = r.Slots[i].RequestedP, slices.Clone(r.Slots)
			r.Slots[i] = read
		}
	}
}

// isNoun reports whether words, less their article, only name a service.
func isNoun(words, service string) bool {
	return namedEnd("to "+words, service) != state.NoEnd && len(strings.Fields(words)) <= 2 && words == strings.ToLower(words)
}
