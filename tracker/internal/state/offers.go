package state

import (
	"slices"
	"time"

	"github.com/turnstate/turnstate/schemas"
)

// Differences lists the parameters for which an item has another value.
func (s *Step) Differences(sv *Service, a *Call, item Item) []string {
	return slices.DeleteFunc(SortedKeys(item), func(slot string) bool {
		g, sent := a.Values[slot]
		return !sent || s.Means(sv, slot, item[slot], g)
	})
}

// FollowUp returns the transaction that the latest offers lead to, or nil.
func (sv *Service) FollowUp() *schemas.Intent {
	var item Item
	if r := sv.Results; r.At < len(r.Items) {
		item = r.Items[r.At]
	}
	for i, intent := range sv.Schema.Intents {
		if intent.Transactional && slices.ContainsFunc(intent.Required, func(slot string) bool {
			_, offered := sv.Offers[slot]
			return offered || item[slot] != ""
		}) {
			return &sv.Schema.Intents[i]
		}
	}
	return nil
}

// KeptOnSelect reports whether selecting an offer commits its value for a slot.
// That is so where a later call depends on it: an intent requires the slot, or
// would otherwise apply a default, or the service has only searches and several
// of them take it. The rest of an offer only describes the thing offered.
func (sv *Service) KeptOnSelect(slot string) bool {
	takers, transactions := 0, false
	for _, intent := range sv.Schema.Intents {
		if fallback := intent.Optional[slot]; intent.Transactional && fallback != "" && fallback != schemas.DontCare {
			return true
		}
		if intent.Takes(slot) {
			takers++
		}
		transactions = transactions || intent.Transactional
	}
	return sv.Requires(slot) || !transactions && takers > 1
}

// Carriable returns what another service knows about a slot: the user's goal,
// or else what the system or a tool said about the thing that was chosen.
func (s *Step) Carriable(from *Service, slot string) (Goal, bool) {
	ref := SlotRef{from.Name(), slot}
	var g Goal
	held, filled := from.Goals[slot]
	m := from.Mentions[slot]
	f, known := from.Facts[slot]
	switch {
	case filled && held.Text != schemas.DontCare:
		g.Option, g.List, g.Canonical = held.Option, held.List, held.Canonical
		g.Rests = []Support{from.Support(slot, false)}
	case len(m.Options) == 1:
		g.Option, g.Grounds = m.Options[0], Grounds{from.selection(), m.Expires}
	case known:
		g.Option = FromHost(f.Value)
		g.Grounds = Grounds{from.selection(), f.Expires()}
	default:
		return g, false
	}
	g.Source, g.From = SourceCarried, ref
	return g, true
}

// Support lets something rest on the value that a slot has now.
func (sv *Service) Support(slot string, loose bool) Support {
	g := sv.Goals[slot]
	return Support{SlotRef: sv.Ref(slot), Line: sv.Line, Value: Goal{Option: g.Option, Canonical: g.Canonical}, Loose: loose}
}

// selection returns the values that the user took from offers. Whatever else is
// known about the thing chosen rests on them.
func (sv *Service) selection() []Support {
	var rests []Support
	for _, slot := range sv.Schema.Slots {
		if g := sv.Goals[slot.Name]; g.Selected {
			rests = append(rests, sv.Support(slot.Name, false))
		}
	}
	return rests
}

// Results is what a request's latest call returned, and how far the user has
// come in looking through it.
type Results struct {
	Action   string    `json:"action,omitzero"`
	Items    []Item    `json:"items,omitzero"`
	Fields   []Item    `json:"fields,omitzero"` // what each item has that is no slot
	Told     bool      `json:"told,omitzero"`   // the one item was said as an answer, and not offered
	Event    int       `json:"event,omitzero"`  // when they came
	Count    int       `json:"count,omitzero"`
	At       int       `json:"at,omitzero"` // the item on offer
	Expires  time.Time `json:"expires,omitzero"`
	Chosen   bool      `json:"chosen,omitzero"`   // the user took it
	Narrowed bool      `json:"narrowed,omitzero"` // a question to narrow the search has been asked
}

func (r Results) Tally(slot string) map[string]float64 {
	counts := map[string]float64{}
	for _, item := range r.Items {
		if v := item[slot]; v != "" {
			counts[v]++
		}
	}
	return counts
}

// KnownFact is the latest Fact about a slot.
type KnownFact struct {
	Fact
	// standing marks a fact that holds whatever the user picks, unlike one about a result.
	Standing bool `json:"standing,omitzero"`
}

func (f Fact) Expires() time.Time { return Expiry(f.Time, f.ValidFor) }

func Expiry(from time.Time, seconds int) time.Time {
	if seconds == 0 {
		return time.Time{}
	}
	return from.Add(time.Duration(seconds) * time.Second)
}
