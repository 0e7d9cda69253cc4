package values

import (
	"runtime"
	"slices"
	"strings"
	"sync"
	"weak"

	"github.com/turnstate/turnstate/schemas"
)

// Pair is two slots that hold the start and the end of one range.
type Pair struct {
	Start, End string
}

// pairWords are the words by which the names of a start and an end differ.
var pairWords = [][2]string{
	{"start starts starting begin begins beginning from since opening opens first earliest", "end ends ending finish finishes stop to until till through closing closes last latest"},
	{"checkin arrival arrive", "checkout"},
	{"checkin", "departure"},
	{"in entry", "out exit"},
	{"pickup collection start", "dropoff return"},
	{"departure depart departing outbound outward leave leaving", "return returning inbound"},
	{"min minimum", "max maximum"},
}

// eitherWay start a stay and end a journey, or the reverse, so the schema's order decides.
var eitherWay = wordsOf(`arrival arrive departure depart`)

var compounds = strings.NewReplacer(" check in ", " checkin ", " check out ", " checkout ", " pick up ", " pickup ", " drop off ", " dropoff ")

var knownPairs sync.Map // by weak.Pointer[schemas.Service]

// Pairs remembers FindPairs for a service that is never modified, since a turn asks several times and there may be thousands of slots.
func Pairs(service *schemas.Service) []Pair {
	key := weak.Make(service)
	pairs, known := knownPairs.Load(key)
	if !known {
		if pairs, known = knownPairs.LoadOrStore(key, FindPairs(service)); !known {
			runtime.AddCleanup(service, knownPairs.Delete, any(key))
		}
	}
	return pairs.([]Pair)
}

// FindPairs returns a service's ranges: those that it declares, and those that the names of
// two slots of one intent and one type imply, such as check_in and check_out.
func FindPairs(service *schemas.Service) (pairs []Pair) {
	for i := range service.Slots {
		if p, ok := pairEndingAt(service, i); ok {
			pairs = append(pairs, p)
		}
	}
	return pairs
}

func pairEndingAt(service *schemas.Service, at int) (Pair, bool) {
	end := &service.Slots[at]
	if end.Start != "" {
		return Pair{end.Start, end.Name}, end.Start != schemas.NoStart && service.Slot(end.Start) != nil
	}
	endName := pairName(end)
	if !slices.ContainsFunc(endName, endsRange) || end.List || end.Categorical {
		return Pair{}, false
	}
	kind, _ := Infer(end)
	var starts []string
	for i := range service.Slots {
		start := &service.Slots[i]
		if !ordered(kind) || i == at || start.List || start.Categorical || !opposite(pairName(start), endName, kind, i < at) {
			continue
		}
		together := slices.ContainsFunc(service.Intents, func(in schemas.Intent) bool { return in.Takes(start.Name) && in.Takes(end.Name) })
		if other, _ := Infer(start); together && other == kind {
			starts = append(starts, start.Name)
		}
	}
	if len(starts) != 1 {
		return Pair{}, false
	}
	return Pair{Start: starts[0], End: end.Name}, true
}

// pairName is a slot's name, less the words that only give its type.
func pairName(slot *schemas.Slot) []string {
	name := strings.Fields(compounds.Replace(" " + strings.Join(nameWords(slot.Name), " ") + " "))
	return slices.DeleteFunc(name, func(word string) bool {
		return slices.Contains([]string{"date", "day", "time", "at", "on", "of"}, word)
	})
}

func among(list, word string) bool { return slices.Contains(strings.Fields(list), word) }

func endsRange(word string) bool {
	return eitherWay[word] || slices.ContainsFunc(pairWords, func(p [2]string) bool { return among(p[1], word) })
}

// opposite reports whether two names differ only as a start's and an end's do.
func opposite(start, end []string, kind schemas.Type, inOrder bool) bool {
	a := slices.DeleteFunc(slices.Clone(start), func(word string) bool { return slices.Contains(end, word) })
	b := slices.DeleteFunc(slices.Clone(end), func(word string) bool { return slices.Contains(start, word) })
	moment := kind == schemas.TypeDate || kind == schemas.TypeTime
	switch {
	case len(b) != 1 || len(a) > 1:
		return false
	case len(a) == 0: // date and return_date
		return moment && among("end return until", b[0])
	case !moment: // from_account and to_account are no range
		return among("min minimum", a[0]) && among("max maximum", b[0])
	case eitherWay[a[0]] && eitherWay[b[0]]:
		return inOrder && kind == schemas.TypeDate && a[0][0] != b[0][0]
	}
	return slices.ContainsFunc(pairWords, func(p [2]string) bool { return among(p[0], a[0]) && among(p[1], b[0]) })
}

// Misordered completes "The <end> …" if a range's end comes before its start, and otherwise returns "".
// A time range may run from the evening into the next morning.
func Misordered(slot *schemas.Slot, start, end string) string {
	if start == "" || end == "" || start == schemas.DontCare || end == schemas.DontCare {
		return ""
	}
	switch kind, _ := Infer(slot); {
	case compare(end, start) >= 0, kind == schemas.TypeTime && overnight(start, end):
		return ""
	case slot.Sensitive:
		return "is before the start"
	case kind == schemas.TypeDate || kind == schemas.TypeTime:
		return "is before the start, " + Word(slot, start)
	}
	return "is less than the minimum, " + Word(slot, start)
}

func overnight(start, end string) bool {
	return end == "00:00" || start >= "17:00" && end <= "09:00" && end[:2] != start[:2]
}

// compare orders two canonical values of one type.
func compare(a, b string) int {
	if x, y := magnitude(a), magnitude(b); x != nil && y != nil {
		return x.Cmp(y)
	}
	return strings.Compare(a, b) // right for dates and times
}
