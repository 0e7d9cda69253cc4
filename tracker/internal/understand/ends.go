package understand

import (
	"slices"
	"strings"

	"github.com/turnstate/turnstate/tracker/internal/english"
	"github.com/turnstate/turnstate/tracker/internal/state"
)

var (
	articles = []string{"a", "an", "the", "some", "my", "our"}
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
