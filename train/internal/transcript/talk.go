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
	"github.com/turnstate/turnstate/train/internal/label"
)

// talk follows a dialogue's state through its lines.
type talk struct {
	business *Business
	index    int // of the dialogue in the business
	focus    *schemas.Service
	goals    map[string]*goal
	speaker  string              // of the last line
	latest   map[string][]string // what either side last said of each slot
}

// goal is the state of one service, and what the system last said in it.
type goal struct {
	intent, offeredIntent string
	values, offered       map[string][]string
	done                  bool // a transaction has been made since the intent started
}

func newTalk(b *Business, id string) *talk {
	b.Dialogues = append(b.Dialogues, data.Dialogue{ID: id})
	t := &talk{business: b, index: len(b.Dialogues) - 1, goals: map[string]*goal{}, latest: map[string][]string{}}
	if len(b.Services) == 1 {
		t.focus = &b.Services[0]
	}
	return t
}

func (t *talk) add(speaker, line string) error {
	d, again := &t.business.Dialogues[t.index], speaker == t.speaker
	if t.speaker = speaker; again {
		return errors.New("the user and the system must alternate")
	}
	d.Turns = append(d.Turns, data.Turn{Speaker: speaker})
	return t.say(line, "")
}

// addPart adds a further request or item to the user's turn.
func (t *talk) addPart(kind, line string) error {
	if t.speaker != data.User {
		return errors.New("a line of the user's must come before U+ or U&")
	}
	return t.say(line, kind)
}

// say adds a line to the last turn.
func (t *talk) say(line, part string) error {
	d := &t.business.Dialogues[t.index]
	turn := &d.Turns[len(d.Turns)-1]
	text, rest, _ := strings.Cut(line, " ##")
	labels := strings.Fields(rest)
	if err := t.turnTo(labels); err != nil {
		return err
	}
	if t.focus == nil {
		if strings.Contains(text, "[") || t.speaker == data.User && len(labels) > 0 && !slices.Equal(labels, []string{"offtopic"}) {
			return errors.New("no service yet: name one with >Service.intent or @Service")
		}
		turn.Utterance += text
		return nil
	}
	l := labelled{Frame: data.Frame{Service: t.focus.Name}, speaker: t.speaker, schema: t.focus, valueAct: reading.Inform}
	for _, word := range labels {
		if err := l.label(word); err != nil {
			return err
		}
	}
	before := turn.Utterance
	if part != "" {
		before += " "
		l.act(part, "", strconv.Itoa(len(before)))
	}
	text, err := l.unmark(before, strings.TrimSpace(text))
	if err != nil {
		return err
	}
	if t.goals[l.Service] == nil {
		t.goals[l.Service] = &goal{intent: reading.NoIntent, values: map[string][]string{}, offered: map[string][]string{}}
		d.Services = append(d.Services, l.Service)
	}
	if t.speaker == data.System {
		t.goals[l.Service].hear(&l)
	} else if l.State, err = t.update(&l); err != nil {
		return err
	}
	for _, a := range l.Actions {
		if len(a.Values) > 0 && a.Act != label.Exclude {
			t.latest[a.Slot] = a.Values
		}
	}
	turn.Utterance, turn.Frames = text, append(turn.Frames, l.Frame)
	return nil
}

// turnTo moves the focus to the service that the labels name, if any.
func (t *talk) turnTo(labels []string) error {
	for _, word := range labels {
		name, _, qualified := strings.Cut(word[1:], ".")
		if word[0] != '@' && (word[0] != '>' || !qualified) {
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
		g.done = g.done || a.Act == reading.NotifySuccess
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
		if g.done || len(l.actions(reading.Another, "")) > 0 || len(l.actions(label.Request, "")) > 0 {
			g.values = map[string][]string{}
		}
		g.intent, g.done = a.Values[0], false
	}
	for i, a := range l.Actions {
		if a.Act == label.Refer {
			if l.Actions[i].Values = t.latest[a.Values[0]]; len(l.Actions[i].Values) == 1 {
				g.values[a.Slot] = l.Actions[i].Values
			}
		}
	}
	for _, slot := range l.schema.Slots {
		starts := g.intent != before && g.intent != reading.NoIntent && l.schema.Intent(g.intent).Takes(slot.Name)
		if values := t.linked(l.Service, &slot); values != nil && (starts && g.values[slot.Name] == nil || len(l.actions(label.Refer, slot.Name)) > 0) {
			g.values[slot.Name] = values
		}
	}
	for _, a := range l.Actions {
		switch {
		case a.Act == label.Exclude && l.schema.Slot(a.Slot).List:
			if g.values[a.Slot] = without(g.values[a.Slot], a.Values); len(g.values[a.Slot]) == 0 {
				delete(g.values, a.Slot)
			}
		case a.Act == reading.Request:
			state.Requested = append(state.Requested, a.Slot)
		case a.Act == label.Accept:
			value, err := chosen(g.offered[a.Slot], l.actions(label.Ordinal, ""))
			if err != nil {
				return nil, fmt.Errorf("+%s: %w", a.Slot, err)
			}
			g.values[a.Slot], t.latest[a.Slot] = []string{value}, []string{value}
		case a.Act == reading.Inform && (len(l.actions(label.Add, a.Slot)) > 0 || l.schema.Slot(a.Slot).List && len(l.actions(label.Exclude, a.Slot)) > 0):
			g.values[a.Slot] = slices.Concat(g.values[a.Slot], a.Values)
		case a.Act == reading.Inform && (len(a.Values) == 1 || l.schema.Slot(a.Slot).List):
			g.values[a.Slot] = a.Values
		case a.Act == reading.Inform, a.Act == label.Clear, a.Act == label.Exclude && slices.Equal(a.Values, g.values[a.Slot]):
			delete(g.values, a.Slot)
		}
	}
	state.Intent, state.Values = g.intent, maps.Clone(g.values)
	return state, nil
}

// without returns the members of a list that none of the words name, in whole or in part.
func without(members, words []string) []string {
	return slices.DeleteFunc(slices.Clone(members), func(member string) bool {
		return slices.ContainsFunc(words, func(word string) bool { return strings.Contains(strings.ToLower(member), strings.ToLower(word)) })
	})
}

// chosen returns the offered value that a turn takes.
func chosen(offered []string, ordinals []data.Action) (string, error) {
	switch {
	case len(offered) == 0:
		return "", errors.New("the system has marked no value for the slot")
	case len(offered) == 1:
		return offered[0], nil
	case len(ordinals) == 0:
		return "", errors.New("the system gave several values: add #1 to #9 or #last")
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
