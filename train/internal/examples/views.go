package examples

import (
	"cmp"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/turnstate/turnstate/internal/layout"
	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/internal/words"
	"github.com/turnstate/turnstate/schemas"
)

// rivalsSampled is among how many random tools the one most like the turn is sought, as a shortlist would.
const rivalsSampled = 40

// Narrow replaces each frame of a service that is read tool by tool with frames of the
// tool asked for, of the tool left, and of some that the turn does not concern.
func Narrow(rng *rand.Rand, frames []Labelled) (out []Labelled) {
	views, purposes := map[*schemas.Service][]*schemas.Service{}, map[*schemas.Service][]string{}
	for _, l := range frames {
		service := l.Frame.Service
		if _, seen := views[service]; !seen {
			views[service] = layout.Views(service)
			for _, view := range views[service] {
				purposes[view] = longWords(layout.Purpose(view))
			}
		}
		if views[service] == nil {
			out = append(out, l)
			continue
		}
		before := layout.Task(&l.Frame)
		after := before
		if l.Gold.Intent != nil && service.Intent(*l.Gold.Intent) != nil {
			after = *l.Gold.Intent
		} else if service.Intent(l.asked) != nil {
			after = l.asked
		}
		concerns := l.Gold.Relevant == nil || *l.Gold.Relevant
		if concerns && after == "" {
			continue // values come before any request
		}
		var others []*schemas.Service
		for _, view := range views[service] {
			switch name := view.Intents[0].Name; {
			case concerns && name == after:
				out = append(out, through(l, view))
			case l.asked != "":
			case name == before && l.Frame.Focus == reading.Here:
				out = append(out, unconcerned(l, view))
			case name != before:
				others = append(others, view)
			}
		}
		rng.Shuffle(len(others), func(i, j int) { others[i], others[j] = others[j], others[i] })
		others = others[:min(len(others), rivalsSampled)]
		said := longWords(l.Frame.User)
		if concerns && after != "" {
			said = append(said, longWords(words.Spaced(after))...)
		}
		shared := map[*schemas.Service]int{}
		for _, view := range others {
			for _, word := range said {
				if slices.Contains(purposes[view], word) {
					shared[view]++
				}
			}
		}
		slices.SortStableFunc(others, func(a, b *schemas.Service) int { return cmp.Compare(shared[b], shared[a]) })
		n := 1
		if l.Gold.UserActs[reading.AskTask] {
			n = 2
		}
		for _, view := range others[:min(n, len(others))] {
			if l.Gold.Relevant != nil {
				out = append(out, unconcerned(l, view))
			}
		}
	}
	return out
}

func longWords(text string) []string {
	return slices.DeleteFunc(strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return r < 'a' || r > 'z' }),
		func(word string) bool { return len(word) < 4 })
}

// through shows a frame through the view of the tool that it concerns.
func through(l Labelled, view *schemas.Service) Labelled {
	name, own := view.Intents[0].Name, layout.Task(&l.Frame) == view.Intents[0].Name
	l.Frame, l.view = layout.Narrow(l.Frame, view), true
	g := &l.Gold
	if g.OfferedIntent != nil && *g.OfferedIntent != name {
		g.OfferedIntent = new("")
	}
	if own {
		return l
	}
	g.SystemActs, g.OfferedIntent, g.AsksLeave, g.Slots = nil, nil, nil, maps.Clone(g.Slots)
	for slot, s := range g.Slots {
		s.SystemAct = nil
		g.Slots[slot] = s
	}
	return l
}

// unconcerned shows a frame through the view of a tool that it does not concern. Of the
// tool that it leaves, the system's turn is still read, and what the user takes from it.
func unconcerned(l Labelled, view *schemas.Service) Labelled {
	l = through(l, view)
	g := &l.Gold
	g.Relevant, g.Intent, g.Slots = new(false), nil, maps.Clone(g.Slots)
	if l.Frame.Focus != reading.Here {
		g.Slots = nil
	}
	for slot, s := range g.Slots {
		if s.Op != reading.Accept && s.Op != reading.Keep {
			s.Op = ""
		}
		s.Requested, s.Adds, s.Change, s.Options, s.Dropped = nil, nil, nil, nil, nil
		g.Slots[slot] = s
	}
	return l
}
