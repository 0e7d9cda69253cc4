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

// DeriveActs relabels a dialogue that has only states, as MultiWOZ does. Acts
// come from the differences between states and from finding values in the
// text. Each user turn keeps the frames of the services whose state changed,
// or else the frame of the service last discussed. What cannot be worked out is
// marked unknown and adds nothing to the loss.
func DeriveActs(d data.Dialogue, services map[string]*schemas.Service, lexicon Lexicon) data.Dialogue {
	v := deriver{services: services, lexicon: lexicon, before: map[string]data.State{}, said: map[string][]string{}, eventual: valuesHeld(d)}
	out := data.Dialogue{ID: d.ID}
	for _, turn := range d.Turns {
		if turn.Speaker == data.System {
			turn.Frames = v.system(turn.Utterance)
		} else {
			turn.Frames = v.user(turn)
		}
		out.Turns = append(out.Turns, turn)
	}
	return out
}

type deriver struct {
	services map[string]*schemas.Service
	lexicon  Lexicon
	before   map[string]data.State
	said     map[string][]string // the system's values so far, by slot
	eventual map[string][]string // every value that a slot takes in the dialogue
	focus    string
}

// system counts a value as offered if the system says it, whether or not the
// user goes on to take it. Where the words could be another slot's, only a
// value that the state comes to hold is trusted.
func (v *deriver) system(text string) []data.Frame {
	if v.focus == "" {
		return nil
	}
	f, service := data.Frame{Service: v.focus}, v.services[v.focus]
	for _, slot := range service.Slots {
		known := slices.Concat(v.eventual[slot.Name], v.lexicon[slot.Name])
		values := named(text, &slot, known)
		if slices.ContainsFunc(values, func(value string) bool { return !v.lexicon.owns(service, slot.Name, value) }) {
			if values = named(text, &slot, v.eventual[slot.Name]); len(values) == 0 {
				known = nil
			}
		}
		switch {
		case len(values) > 0:
			f.Actions = append(f.Actions, data.Action{Act: reading.Offer, Slot: slot.Name, Values: values})
			v.said[slot.Name] = append(v.said[slot.Name], values...)
		case len(known) == 0 || slices.ContainsFunc(known, isYesNo):
			f.Actions = append(f.Actions, data.Action{Act: label.Unknown, Slot: slot.Name})
		}
	}
	return []data.Frame{f}
}

func (v *deriver) user(turn data.Turn) []data.Frame {
	var changed, current []data.Frame
	for _, f := range turn.Frames {
		if f.State == nil || v.services[f.Service] == nil {
			continue
		}
		if derived, differs := v.frame(turn.Utterance, f); differs {
			changed = append(changed, derived)
		} else if f.Service == v.focus {
			derived.Actions = append(derived.Actions, data.Action{Act: label.Unknown})
			current = append(current, derived)
		}
	}
	if len(changed) == 0 {
		changed = current
	}
	left := v.focus
	for _, f := range changed {
		if v.before[f.Service] = *f.State; f.Service != left {
			v.focus = f.Service
		}
	}
	return changed
}

func (v *deriver) frame(text string, f data.Frame) (derived data.Frame, differs bool) {
	service, before := v.services[f.Service], v.before[f.Service]
	state := data.State{Intent: f.State.Intent, Values: maps.Clone(f.State.Values)}
	derived = data.Frame{Service: f.Service, State: &state}
	act := func(name, slot string, values ...string) {
		derived.Actions = append(derived.Actions, data.Action{Act: name, Slot: slot, Values: values})
	}
	if service.Intent(state.Intent) == nil {
		if state.Intent = before.Intent; state.Intent == "" {
			state.Intent = service.Intents[0].Name
		} else {
			act(label.Unknown, "intent")
		}
	} else if before.Intent == "" {
		differs = true
	}
	for _, slot := range service.Slots {
		now := state.Values[slot.Name]
		if len(now) == 0 || overlap(now, before.Values[slot.Name]) {
			// Repeating a value, or dropping one, is neither clearly a change nor clearly none.
			if _, repeated := spoken(text, &slot, now); repeated || len(now) == 0 && len(before.Values[slot.Name]) > 0 {
				act(label.Unknown, slot.Name)
			}
			continue
		}
		differs = true
		value, found := spoken(text, &slot, now)
		switch {
		case now[0] == schemas.DontCare:
			act(reading.Inform, slot.Name, schemas.DontCare)
		case found:
			act(reading.Inform, slot.Name, value)
			state.Values[slot.Name] = append([]string{value}, now...)
		case overlap(now, v.said[slot.Name]): // labelled as accepted from the state alone
		case !isYesNo(now[0]) && v.heldElsewhere(f.Service, now):
			act(label.Refer, slot.Name)
		case slot.Categorical && slices.Contains(slot.Values, now[0]):
			act(reading.Inform, slot.Name, now[0])
		default:
			act(label.Unknown, slot.Name)
		}
	}
	return derived, differs
}

func (v *deriver) heldElsewhere(service string, values []string) bool {
	for name, state := range v.before {
		for _, held := range state.Values {
			if name != service && overlap(values, held) {
				return true
			}
		}
	}
	return false
}

func isYesNo(value string) bool { return value == "yes" || value == "no" }

// spoken returns the first of a slot's values that the text spells out.
func spoken(text string, slot *schemas.Slot, values []string) (string, bool) {
	for _, value := range values {
		if isYesNo(value) || slot.Categorical && !slices.Contains(slot.Values, value) {
			continue
		}
		if len(search(text, layout.Spellings(value)...)) > 0 {
			return value, true
		}
		if short := strings.TrimPrefix(value, "0"); !slot.Categorical && len(search(text, short)) > 0 {
			return short, true // 09:30 said as 9:30
		}
	}
	return "", false
}
