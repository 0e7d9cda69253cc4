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
	"github.com/turnstate/turnstate/train/internal/label"
)

// Labelled is a frame with its right reading.
type Labelled struct {
	Frame reading.Frame
	Gold  layout.Gold

	shared bool            // the turn concerns another service too
	asked  string          // the intent of one part, in a frame of a whole turn that has several
	view   bool            // its service is one of layout.Views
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

// history is what a service has seen of a dialogue.
type history struct {
	state     data.State
	mentioned map[string][]string // the system's values, by slot
	task      string              // the last intent
	finished  bool                // the system has reported its success
}

// walker follows a dialogue with its gold state.
type walker struct {
	services map[string]*schemas.Service
	coverage Coverage
	seen     map[string]*history
	focus    string
	system   data.Turn
	earlier  []reading.Earlier // the latest first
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
			for _, f := range turn.Frames {
				if has(f, reading.NotifySuccess, "") {
					w.history(f.Service).finished = true
				}
			}
			if len(turn.Frames) == 1 {
				w.focus = turn.Frames[0].Service
			}
			continue
		}
		if parts := partsOf(turn); parts != nil {
			out = append(out, w.inParts(turn, parts)...)
		} else {
			out = append(out, w.whole(turn, stranger)...)
		}
		w.advance(turn)
	}
	return out
}

// whole labels a turn of one part.
func (w *walker) whole(turn data.Turn, stranger func() *schemas.Service) (out []Labelled) {
	for _, f := range turn.Frames {
		if w.services[f.Service] != nil && f.State != nil && turn.Utterance != "" {
			out = append(out, w.positive(turn, f))
		}
	}
	if len(out) > 0 && !has(turn.Frames[0], label.Unknown, "") {
		out = append(out, w.negatives(turn, stranger())...)
	}
	for i := range out {
		out[i].Gold.Parts = []reading.Part{}
	}
	return out
}

// remember puts a value first among the earlier ones.
func (w *walker) remember(e reading.Earlier) {
	if e.Value == schemas.DontCare {
		return
	}
	others := slices.DeleteFunc(slices.Clone(w.earlier), func(o reading.Earlier) bool {
		return o.Service == e.Service && o.Slot == e.Slot && strings.EqualFold(o.Value, e.Value)
	})
	w.earlier = slices.Insert(others[:min(len(others), reading.MaxEarlier-1)], 0, e)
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
				for _, value := range a.Values {
					held := slices.Contains(h.state.Values[a.Slot], value)
					w.remember(reading.Earlier{Service: f.Service, Slot: a.Slot, Value: value, Held: held})
				}
			}
		}
	}
	w.system = data.Turn{}
	left := w.focus
	for _, f := range turn.Frames {
		if idle(f) {
			continue
		}
		if h := w.history(f.Service); f.State != nil {
			for _, slot := range slices.Sorted(maps.Keys(f.State.Values)) {
				if now := f.State.Values[slot]; len(now) > 0 && !overlap(now, h.state.Values[slot]) {
					w.remember(reading.Earlier{Service: f.Service, Slot: slot, Value: now[0], Held: true})
				}
			}
			if h.state = *f.State; f.State.Intent != reading.NoIntent && (f.State.Intent != h.task || has(f, reading.InformIntent, "intent")) {
				h.task, h.finished = f.State.Intent, false
			}
		}
		if f.Service != left {
			w.focus = f.Service
		}
	}
}

// idle reports whether a user's frame asks nothing of any service.
func idle(f data.Frame) bool {
	asides := []string{reading.OffTopic, reading.Greet, reading.AskAbility, label.Unfit}
	return slices.ContainsFunc(f.Actions, func(a data.Action) bool { return slices.Contains(asides, a.Act) }) &&
		!slices.ContainsFunc(f.Actions, func(a data.Action) bool { return a.Slot != "" || a.Act == reading.Affirm || a.Act == reading.Negate })
}

func givesValue(a data.Action) bool {
	return len(a.Values) > 0 && (a.Act == reading.Offer || a.Act == reading.Confirm || a.Act == reading.Inform)
}

func (w *walker) frame(turn data.Turn, service *schemas.Service) reading.Frame {
	f := reading.Frame{
		Service: service, System: w.system.Utterance, User: turn.Utterance, ActsKnown: w.coverage != Derived,
		Values: map[string]string{}, Mentioned: map[string]bool{}, Earlier: w.earlier,
	}
	if w.focus == service.Name {
		f.Focus = reading.Here
	} else if w.focus != "" {
		f.Focus = reading.Elsewhere
	}
	if h := w.seen[service.Name]; h != nil {
		if f.Intent, f.Task, f.Finished = h.state.Intent, h.task, h.finished; f.Task == "" {
			f.Intent = ""
		}
		for slot, values := range h.state.Values {
			if s := service.Slot(slot); len(values) > 0 && s != nil && s.List {
				f.Values[slot] = strings.Join(values, ", ")
			} else if len(values) > 0 {
				f.Values[slot] = values[0]
			}
		}
		for slot := range h.mentioned {
			f.Mentioned[slot] = true
		}
	}
	if w.unlabelledSystem() {
		f.ActsKnown = false
	}
	system := frameOf(w.system, service.Name)
	for _, a := range system.Actions {
		f.Acts = append(f.Acts, reading.Act{Act: a.Act, Slot: a.Slot, Values: mentions(w.system.Utterance, system, a)})
	}
	return f
}

// unlabelledSystem reports whether the source has only the text of the system's last turn.
func (w *walker) unlabelledSystem() bool {
	return len(w.system.Frames) == 0 || has(w.system.Frames[0], label.Unknown, "")
}

func (w *walker) negatives(turn data.Turn, stranger *schemas.Service) []Labelled {
	var out []Labelled
	for _, name := range slices.Sorted(maps.Keys(w.seen)) {
		if service := w.services[name]; service != nil && frameOf(turn, name).Service == "" {
			l := Labelled{Frame: w.frame(turn, service), Gold: layout.Gold{Relevant: new(false), UserActs: w.turnActs(turn), Slots: map[string]layout.GoldSlot{}}}
			for _, slot := range service.Slots {
				l.Gold.Slots[slot.Name] = layout.GoldSlot{Op: reading.Keep}
			}
			out = append(out, l)
		}
	}
	// Twins such as Hotels_1 and Hotels_2 cannot be told apart by the user's words.
	if stranger != nil && w.seen[stranger.Name] == nil &&
		!slices.ContainsFunc(turn.Frames, func(f data.Frame) bool { return domain(f.Service) == domain(stranger.Name) }) {
		out = append(out, Labelled{Frame: w.frame(turn, stranger), Gold: layout.Gold{Relevant: new(false), UserActs: w.turnActs(turn)}})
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
