package transcript

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/turnstate/turnstate/data"
	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/train/internal/generate"
)

// talk follows a dialogue's state through its lines.
type talk struct {
	business *Business
	index    int // of the dialogue in the business
	focus    *schemas.Service
	goals    map[string]*goal
	speaker  string // of the last line
}

// goal is the state of one service, and what the system last said in it.
type goal struct {
	intent, offeredIntent string
	values, offered       map[string][]string
}

func newTalk(b *Business, id string) *talk {
	b.Dialogues = append(b.Dialogues, data.Dialogue{ID: id})
	return &talk{business: b, index: len(b.Dialogues) - 1, goals: map[string]*goal{}}
}

func (t *talk) add(speaker, line string) error {
	d, again := &t.business.Dialogues[t.index], speaker == t.speaker
	if t.speaker = speaker; again {
		return errors.New("the user and the system must alternate")
	}
	text, rest, _ := strings.Cut(line, " ##")
	labels := strings.Fields(rest)
	if err := t.turnTo(labels); err != nil {
		return err
	}
	if t.focus == nil {
		if strings.Contains(text, "[") || speaker == data.User && len(labels) > 0 && !slices.Equal(labels, []string{"offtopic"}) {
			return errors.New("no service yet: name one with >Service.intent or @Service")
		}
		d.Turns = append(d.Turns, data.Turn{Speaker: speaker, Utterance: text})
		return nil
	}
	l := labelled{Frame: data.Frame{Service: t.focus.Name}, speaker: speaker, schema: t.focus, valueAct: reading.Inform}
	for _, label := range labels {
		if err := l.label(label); err != nil {
			return err
		}
	}
	text, err := l.unmark(strings.TrimSpace(text))
	if err != nil {
		return err
	}
	if t.goals[l.Service] == nil {
		t.goals[l.Service] = &goal{intent: reading.NoIntent, values: map[string][]string{}, offered: map[string][]string{}}
		d.Services = append(d.Services, l.Service)
	}
	if speaker == data.System {
		t.goals[l.Service].hear(&l)
	} else if l.State, err = t.update(&l); err != nil {
		return err
	}
	d.Turns = append(d.Turns, data.Turn{Speaker: speaker, Utterance: text, Frames: []data.Frame{l.Frame}})
	return nil
}

// turnTo moves the focus to the service that the labels name, if any.
func (t *talk) turnTo(labels []string) error {
	for _, label := range labels {
		name, _, qualified := strings.Cut(label[1:], ".")
		if label[0] != '@' && (label[0] != '>' || !qualified) {
			continue
		}
		if t.focus = t.business.service(name); t.focus == nil {
			return fmt.Errorf("the business has no service %q", name)
		}
	}
	return nil
}

func (g *goal) hear(l *labelled) {
	g.offeredIntent = ""
	// A question that lists its choices offers them.
	l.Actions = slices.DeleteFunc(slices.Clone(l.Actions), func(a data.Action) bool {
		return a.Act == reading.Request && len(l.actions(reading.Offer, a.Slot)) > 0
	})
	for _, a := range l.Actions {
		if a.Act == reading.OfferIntent {
			g.offeredIntent = a.Values[0]
		} else if len(a.Values) > 0 {
			g.offered[a.Slot] = a.Values
		}
	}
}

// update applies a user's turn and returns the state after it.
func (t *talk) update(l *labelled) (*data.State, error) {
	g, state := t.goals[l.Service], &data.State{}
	before := g.intent
	for _, a := range l.Actions {
		switch a.Act {
		case reading.Cancel, reading.NegateIntent, reading.Goodbye:
			g.intent = reading.NoIntent
		case reading.AffirmIntent:
			if g.offeredIntent == "" {
				return nil, errors.New("yes-intent needs a system turn that proposes an intent")
			}
			g.intent = g.offeredIntent
		}
	}
	for _, a := range l.actions(reading.InformIntent, "") {
		g.intent = a.Values[0]
	}
	for _, slot := range l.schema.Slots {
		starts := g.intent != before && g.intent != reading.NoIntent && l.schema.Intent(g.intent).Takes(slot.Name)
		if values := t.linked(l.Service, &slot); values != nil && (starts && g.values[slot.Name] == nil || len(l.actions(generate.Refer, slot.Name)) > 0) {
			g.values[slot.Name] = values
		}
	}
	for _, a := range l.Actions {
		switch {
		case a.Act == reading.Request:
			state.Requested = append(state.Requested, a.Slot)
		case a.Act == generate.Accept:
			value, err := chosen(g.offered[a.Slot], l.actions(generate.Ordinal, ""))
			if err != nil {
				return nil, fmt.Errorf("+%s: %w", a.Slot, err)
			}
			g.values[a.Slot] = []string{value}
		case a.Act == reading.Inform && len(a.Values) == 1:
			g.values[a.Slot] = a.Values
		case a.Act == reading.Inform, a.Act == generate.Clear, a.Act == generate.Exclude && slices.Equal(a.Values, g.values[a.Slot]):
			delete(g.values, a.Slot)
		}
	}
	state.Intent, state.Values = g.intent, maps.Clone(g.values)
	return state, nil
}

// chosen returns the offered value that a turn takes.
func chosen(offered []string, ordinals []data.Action) (string, error) {
	switch {
	case len(offered) == 0:
		return "", errors.New("the system has marked no value for the slot")
	case len(offered) == 1:
		return offered[0], nil
	case len(ordinals) == 0:
		return "", errors.New("the system gave several values: add #1, #2, #3 or #last")
	}
	if n, err := strconv.Atoi(ordinals[0].Values[0]); err == nil && n <= len(offered) {
		return offered[n-1], nil
	}
	return offered[len(offered)-1], nil
}

// linked returns the value that a link carries into a slot, or nil.
func (t *talk) linked(service string, slot *schemas.Slot) []string {
	for _, l := range t.business.Links {
		if from := t.goals[l.FromService]; from != nil && l.ToService == service && l.ToSlot == slot.Name {
			values := from.values[l.FromSlot]
			if len(values) == 1 && values[0] != schemas.DontCare && (!slot.Categorical || slices.Contains(slot.Values, values[0])) {
				return values
			}
		}
	}
	return nil
}
