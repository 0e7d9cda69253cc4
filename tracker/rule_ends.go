package tracker

import (
	"regexp"
	"slices"
	"strings"

	"github.com/turnstate/turnstate/schemas"
)

// An end is the part that a slot plays in a journey. Links go by the kind of
// value, so they cannot say which of two earlier places is which end.
type end int

const (
	destination end = iota
	noEnd
	origin
)

var (
	originName      = regexp.MustCompile(`\b(from|origin|source|departure|pick ?up)\b`)
	destinationName = regexp.MustCompile(`\b(to|destination|arrival|drop ?off)\b`)

	// Words that come before a place in a user's turn.
	leadsToEnd = map[end][]string{
		origin:      {"from", "leave", "leaving", "leaves", "depart", "departing"},
		destination: {"to", "at", "reach", "for"},
	}
)

func endOf(slot *schemas.Slot) end {
	switch name := label(slot.Name); {
	case originName.MatchString(name):
		return origin
	case destinationName.MatchString(name):
		return destination
	}
	return noEnd
}

// namedEnd returns the end for which a text names a service, as in "from the hotel".
func namedEnd(text, service string) end {
	noun, _, _ := strings.Cut(label(service), " ")
	words := slices.DeleteFunc(strings.Fields(spoken(text)), func(word string) bool { return slices.Contains(articles, word) })
	for i := 1; i < len(words); i++ {
		if strings.TrimSuffix(words[i], "s") != strings.TrimSuffix(noun, "s") {
			continue
		}
		switch {
		case slices.Contains(leadsToEnd[origin], words[i-1]), i > 1 && words[i-2] == "up": // "pick me up at the hotel"
			return origin
		case slices.Contains(leadsToEnd[destination], words[i-1]):
			return destination
		}
	}
	return noEnd
}

// endFit is 1 if the turn names a service for the slot's end, -1 if for the other end, and else 0.
func endFit(text, service string, slot *schemas.Slot) int {
	switch wanted, named := endOf(slot), namedEnd(text, service); {
	case wanted == noEnd || named == noEnd:
		return 0
	case wanted == named:
		return 1
	}
	return -1
}
