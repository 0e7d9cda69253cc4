package understand

import (
	"maps"
	"slices"
	"strings"

	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker/internal/english"
	"github.com/turnstate/turnstate/tracker/internal/rules"
	"github.com/turnstate/turnstate/tracker/internal/state"
)

// Which of the services that were read a turn concerns.
const (
	routeThreshold = 0.5  // relevance from which a turn concerns a service
	routeJoin      = 0.8  // from which another service joins a turn that concerns the focus
	routeReturn    = 0.7  // discounts a service other than the focus that starts no intent
	routeFallback  = 0.15 // below this for every service, the turn stays with the focus
	routeVisited   = 0.15
	routePerValue  = 0.05
	routeTwin      = 0.1 // services that start the same intent tie if their merits are this close
)

// route picks the services that a turn concerns: the focus, the best other, or both.
func route(readings []reading.Reading, text, focus string, visited []string, services map[string]*schemas.Service) []string {
	var here, other reading.Reading
	for _, r := range readings {
		if r.Service == focus {
			here = r
		} else if other.Service == "" || merit(r, visited) > merit(other, visited) {
			other = r
		}
	}
	// Of two with the same search, the one that can do more leaves room for the user's next request.
	least := merit(other, visited) - routeTwin
	for _, r := range readings {
		twin := r.Service != focus && startsIntent(r) && r.Intent == other.Intent && merit(r, visited) >= least
		if twin && len(services[r.Service].Intents) > len(services[other.Service].Intents) {
			other = r
		}
	}
	switch {
	case here.Relevance >= routeThreshold && claim(other) >= routeJoin && startsIntent(other):
		if explains(here, other, text, services[focus]) {
			return []string{focus}
		}
		return []string{focus, other.Service}
	case here.Service != "" && (here.Relevance >= claim(other) || claim(other) < routeFallback):
		return []string{focus}
	case other.Relevance >= routeFallback || len(services) == 1 && other.Service != "":
		return []string{other.Service}
	}
	return nil
}

// merit ranks the services other than the focus. Of those that surely claim a
// turn, one that has come up is likelier, and so is one that accounts for more values.
func merit(r reading.Reading, visited []string) float64 {
	score := claim(r)
	if score >= routeJoin {
		score += routePerValue * float64(len(valuesOf(r)))
		if slices.Contains(visited, r.Service) {
			score += routeVisited
		}
	}
	return score
}

// explains reports whether the focus accounts for all that another service sees in
// a turn. "Book it, please" and "for three, on Friday" suit many services.
func explains(here, other reading.Reading, text string, focus *schemas.Service) bool {
	ours, theirs := valuesOf(here), valuesOf(other)
	rest := []byte(text) // a service's noun inside one of the focus's values names nothing
	for _, m := range ours {
		if m.Start <= m.End && m.End <= len(rest) && strings.Contains(m.Value, " ") {
			copy(rest[m.Start:m.End], strings.Repeat(" ", m.End-m.Start))
		}
	}
	own := slices.ContainsFunc(theirs, func(m reading.Mention) bool {
		return !slices.ContainsFunc(ours, func(o reading.Mention) bool { return o.Start < m.End && m.Start < o.End })
	})
	goesOn := startsIntent(here) && here.IntentP >= routeJoin || here.UserActs[reading.RequestAlts] >= rules.ActThreshold ||
		len(theirs) == 0 && len(strings.Fields(text)) <= shortReply && here.Relevance > other.Relevance
	return !own && !namesOnly(string(rest), other.Service, focus) && (goesOn || len(theirs) > 0 && !windsUp(here))
}

// windsUp reports whether the user settles or drops a request, which is when people turn to the next.
func windsUp(r reading.Reading) bool {
	return r.Intent == state.NoIntent || slices.ContainsFunc([]string{reading.Select, reading.NegateIntent, reading.ThankYou},
		func(act string) bool { return r.UserActs[act] >= rules.ActThreshold })
}

// namesOnly reports whether a text has a word of one service's name that another lacks,
// in its own name and in those of its intents.
func namesOnly(text, service string, other *schemas.Service) bool {
	shared := english.Label(other.Name)
	for _, intent := range other.Intents {
		shared += " " + english.Label(intent.Name)
	}
	return slices.ContainsFunc(strings.Fields(english.Label(service)), func(word string) bool {
		forms := []string{word, word + "s", strings.TrimSuffix(word, "s"), strings.TrimSuffix(word, "es")}
		in := func(words string) bool {
			return slices.ContainsFunc(forms, func(form string) bool { return english.Has(words, form) })
		}
		return len(word) > 2 && in(text) && !in(shared)
	})
}

func valuesOf(r reading.Reading) []reading.Mention {
	var values []reading.Mention
	for _, slot := range r.Slots {
		if slot.Op == reading.Set && len(slot.Values) > 0 {
			values = append(values, slot.Values[0])
		}
	}
	return values
}

func startsIntent(r reading.Reading) bool { return r.Intent != "" && r.Intent != state.NoIntent }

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
	if startsIntent(*next) { // the further request is the next one's
		left.UserActs = maps.Clone(left.UserActs)
		delete(left.UserActs, reading.Another)
	}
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
