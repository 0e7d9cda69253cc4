package tracker

import (
	"regexp"
	"slices"
	"strings"

	"github.com/turnstate/turnstate/internal/reading"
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

// otherEnd returns the slot at the far end of a journey from the given one, if it holds the place.
func (sv *service) otherEnd(slot *schemas.Slot, place string) string {
	for _, other := range sv.schema.Slots {
		g, filled := sv.goals[other.Name]
		if filled && g.canonical == "" && sameText(g.text, place) && endOf(slot) != noEnd && endOf(&other) != noEnd && endOf(&other) != endOf(slot) {
			return other.Name
		}
	}
	return ""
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

// namedEndP is the probability that naming an earlier service as an end refers to its place.
const namedEndP = 0.9

// referToEnds reads "from the hotel" as referring back, where the model has kept the
// slot as it was or has taken those very words for its value.
func referToEnds(schema *schemas.Service, r *reading.Reading, text string, visited []string) {
	for _, slot := range schema.Slots {
		from := slices.IndexFunc(visited, func(name string) bool { return name != schema.Name && endFit(text, name, &slot) > 0 })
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
	return namedEnd("to "+words, service) != noEnd && len(strings.Fields(words)) <= 2 && words == strings.ToLower(words)
}
