// Package examples turns labelled dialogues into the encoder's training examples.
package examples

import (
	"maps"
	"slices"
	"strings"

	"github.com/turnstate/turnstate/data"
	"github.com/turnstate/turnstate/internal/layout"
	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/schemas"
)

// Labelled is a frame with its right reading.
type Labelled struct {
	Frame reading.Frame
	Gold  layout.Gold

	shared bool            // the turn concerns another service too
	twins  map[string]bool // see findTwins
}

// Coverage says how much of a source's labelling can be trusted to be complete.
type Coverage int

// The degrees of Coverage.
const (
	// Full labels every act.
	Full Coverage = iota
	// SGDActs labels SGD's acts, so a correction, say, may go unmarked.
	SGDActs
	// SlotsOnly labels the user's values and perhaps the intent.
	SlotsOnly
	// Derived has acts worked out by DeriveActs, and is silent about the rest.
	Derived
)

// Acts that only training data holds.
const (
	actExclude = "EXCLUDE"
	actClear   = "CLEAR"
	actRefer   = "REFER"
	actOrdinal = "ORDINAL"
	actUnknown = "UNKNOWN" // the slot changed, and nothing shows how
)

// history is what a service has seen of a dialogue.
type history struct {
	state     data.State
	mentioned map[string][]string // the system's values, by slot
}

// walker follows a dialogue with its gold state.
type walker struct {
	services map[string]*schemas.Service
	coverage Coverage
	seen     map[string]*history
	focus    string
	system   data.Turn
}

// Frames labels each user frame of a dialogue. It also reads each turn against
// the services that the dialogue has left, and against one from stranger (which
// may return nil), as examples of turns that do not concern a service.
func Frames(d data.Dialogue, services map[string]*schemas.Service, coverage Coverage, stranger func() *schemas.Service) []Labelled {
	w := walker{services: services, coverage: coverage, seen: map[string]*history{}}
	var out []Labelled
	for _, turn := range d.Turns {
		if turn.Speaker == data.System {
			w.system = turn
			if len(turn.Frames) == 1 {
				w.focus = turn.Frames[0].Service
			}
			continue
		}
		for _, f := range turn.Frames {
			if services[f.Service] != nil && f.State != nil {
				out = append(out, w.positive(turn, f))
			}
		}
		if len(turn.Frames) > 0 && !has(turn.Frames[0], actUnknown, "") {
			out = append(out, w.negatives(turn, stranger())...)
		}
		w.advance(turn)
	}
	return out
}

func (w *walker) history(service string) *history {
	if w.seen[service] == nil {
		w.seen[service] = &history{mentioned: map[string][]string{}}
	}
	return w.seen[service]
}

func (w *walker) advance(turn data.Turn) {
	for _, f := range w.system.Frames {
		for _, a := range f.Actions {
			if h := w.history(f.Service); givesValue(a) {
				h.mentioned[a.Slot] = append(h.mentioned[a.Slot], a.Values...)
			}
		}
	}
	w.system = data.Turn{}
	left := w.focus
	for _, f := range turn.Frames {
		if f.State != nil {
			w.history(f.Service).state = *f.State
		}
		if f.Service != left {
			w.focus = f.Service
		}
	}
}

func givesValue(a data.Action) bool {
	return len(a.Values) > 0 && (a.Act == reading.Offer || a.Act == reading.Confirm || a.Act == reading.Inform)
}

func (w *walker) frame(turn data.Turn, service *schemas.Service) reading.Frame {
	f := reading.Frame{
		Service: service, System: w.system.Utterance, User: turn.Utterance, ActsKnown: w.coverage != Derived,
		Values: map[string]string{}, Mentioned: map[string]bool{},
	}
	if w.focus == service.Name {
		f.Focus = reading.Here
	} else if w.focus != "" {
		f.Focus = reading.Elsewhere
	}
	if h := w.seen[service.Name]; h != nil {
		f.Intent = h.state.Intent
		for slot, values := range h.state.Values {
			if len(values) > 0 {
				f.Values[slot] = values[0]
			}
		}
		for slot := range h.mentioned {
			f.Mentioned[slot] = true
		}
	}
	system := frameOf(w.system, service.Name)
	for _, a := range system.Actions {
		f.Acts = append(f.Acts, reading.Act{Act: a.Act, Slot: a.Slot, Values: mentions(w.system.Utterance, system, a)})
	}
	return f
}

func (w *walker) negatives(turn data.Turn, stranger *schemas.Service) []Labelled {
	var out []Labelled
	for _, name := range slices.Sorted(maps.Keys(w.seen)) {
		if service := w.services[name]; service != nil && frameOf(turn, name).Service == "" {
			l := Labelled{Frame: w.frame(turn, service), Gold: layout.Gold{Relevant: new(false), Slots: map[string]layout.GoldSlot{}}}
			for _, slot := range service.Slots {
				l.Gold.Slots[slot.Name] = layout.GoldSlot{Op: reading.Keep}
			}
			out = append(out, l)
		}
	}
	// Twins such as Hotels_1 and Hotels_2 cannot be told apart by the user's words.
	if stranger != nil && w.seen[stranger.Name] == nil &&
		!slices.ContainsFunc(turn.Frames, func(f data.Frame) bool { return domain(f.Service) == domain(stranger.Name) }) {
		out = append(out, Labelled{Frame: w.frame(turn, stranger), Gold: layout.Gold{Relevant: new(false)}})
	}
	return out
}

func domain(service string) string { return strings.TrimRight(service, "_0123456789") }

func frameOf(turn data.Turn, service string) data.Frame {
	for _, f := range turn.Frames {
		if f.Service == service {
			return f
		}
	}
	return data.Frame{}
}

func has(f data.Frame, act, slot string) bool {
	return slices.ContainsFunc(f.Actions, func(a data.Action) bool { return a.Act == act && a.Slot == slot })
}
