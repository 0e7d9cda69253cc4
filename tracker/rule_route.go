package tracker

import (
	"slices"

	"github.com/turnstate/turnstate/internal/reading"
)

// Which of the services that were read a turn concerns.
const (
	routeThreshold = 0.5  // relevance from which a turn concerns a service
	routeJoin      = 0.8  // from which another service joins a turn that concerns the focus
	routeReturn    = 0.7  // discounts a service other than the focus that starts no intent
	routeFallback  = 0.15 // below this for every service, the turn stays with the focus
)

// route picks the services that a turn concerns: the focus, the best other, or both.
//
// An answer such as "for three, on Friday" suits many services, so while the
// focus claims a turn, another joins it only by surely starting an intent.
func route(readings []reading.Reading, focus string, services int) []string {
	var here, other reading.Reading
	for _, r := range readings {
		if r.Service == focus {
			here = r
		} else if other.Service == "" || claim(r) > claim(other) {
			other = r
		}
	}
	switch {
	case here.Relevance >= routeThreshold && claim(other) >= routeJoin && startsIntent(other):
		return []string{focus, other.Service}
	case here.Service != "" && (here.Relevance >= claim(other) || claim(other) < routeFallback):
		return []string{focus}
	case other.Relevance >= routeFallback || services == 1 && other.Service != "":
		return []string{other.Service}
	}
	return nil
}

func startsIntent(r reading.Reading) bool { return r.Intent != "" && r.Intent != NoIntent }

// claim is how strongly a service other than the focus asks for a turn.
func claim(r reading.Reading) float64 {
	if startsIntent(r) {
		return r.Relevance
	}
	return r.Relevance * routeReturn
}

// yieldWords takes from the service being left the values whose words the next
// one claims: in "fine, and a taxi for three" the three are passengers.
func yieldWords(left, next *reading.Reading) {
	left.Slots = slices.DeleteFunc(slices.Clone(left.Slots), func(s reading.Slot) bool {
		return len(s.Values) > 0 && slices.ContainsFunc(next.Slots, func(n reading.Slot) bool {
			return len(n.Values) > 0 && n.Values[0].Start < s.Values[0].End && s.Values[0].Start < n.Values[0].End
		})
	})
}

// focusLast orders a turn's services so that the one newly turned to comes last.
func focusLast(names []string, focus string) []string {
	if i := slices.Index(names, focus); i > 0 {
		return slices.Insert(slices.Delete(names, i, i+1), 0, focus)
	}
	return names
}
