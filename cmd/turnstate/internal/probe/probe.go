// Package probe runs the model on a schema to show how it will be understood:
// what it cannot tell apart, and which values it will carry between services.
package probe

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/internal/words"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker"
)

// MaxElements is how many slots and intents a service may have and still be
// probed. The work grows with the square of their number.
const MaxElements = 100

// maxQuoted bounds how much of a description goes into a sentence, in code points.
const maxQuoted = 160

// Confusion is a sentence about one slot or intent that the model takes to be about another.
type Confusion struct {
	// Intent says that Name and Other are intents, and not slots.
	Intent      bool
	Name, Other string
	Sentence    string
}

func (c Confusion) String() string {
	if c.Intent {
		return fmt.Sprintf("intent %q is not told apart from %q: the model takes %q to mean %q; make their descriptions differ",
			c.Name, c.Other, c.Sentence, c.Other)
	}
	return fmt.Sprintf("slot %q is not told apart from %q: %q fills %q; make their descriptions differ",
		c.Name, c.Other, c.Sentence, c.Other)
}

// Confusions words a turn from the description of each intent, and of each slot
// that an intent takes, and reports those that the model gives to another. It
// reports a pair once.
func Confusions(ctx context.Context, r reading.Reader, s *schemas.Service) ([]Confusion, error) {
	var frames []reading.Frame
	var probes []Confusion
	for _, intent := range s.Intents {
		if len(s.Intents) > 1 {
			sentence := "I want to " + phrase(intent.Name, intent.Description) + "."
			frames = append(frames, reading.Frame{Service: s, User: sentence})
			probes = append(probes, Confusion{Intent: true, Name: intent.Name, Sentence: sentence})
		}
	}
	for i := range s.Slots {
		slot := &s.Slots[i]
		if at := slices.IndexFunc(s.Intents, func(in schemas.Intent) bool { return in.Takes(slot.Name) }); at >= 0 {
			sentence := statement(slot)
			frames = append(frames, reading.Frame{Service: s, User: sentence, Focus: reading.Here, Intent: s.Intents[at].Name})
			probes = append(probes, Confusion{Name: slot.Name, Sentence: sentence})
		}
	}
	readings, err := r.Read(ctx, frames)
	if err != nil {
		return nil, err
	}
	var found []Confusion
	for i, c := range probes {
		if !c.Intent {
			c.Other = rival(s, c.Name, readings[i])
		} else if other := readings[i].Intent; other != c.Name && other != reading.NoIntent {
			c.Other = other
		}
		if c.Other != "" && !slices.ContainsFunc(found, func(o Confusion) bool {
			return o.Intent == c.Intent && o.Name == c.Other && o.Other == c.Name
		}) {
			found = append(found, c)
		}
	}
	return found, nil
}

// rival returns the other slot that takes a slot's sample value most surely, or "".
// One that takes other words of the sentence is no rival: a description may hold any.
func rival(s *schemas.Service, name string, r reading.Reading) (other string) {
	value, best := sample(s.Slot(name)), 0.0
	for _, slot := range r.Slots {
		if slot.Name == name || slot.Op != reading.Set || slot.P <= best {
			continue
		}
		if slices.ContainsFunc(slot.Values, func(m reading.Mention) bool { return strings.EqualFold(m.Value, value) }) {
			other, best = slot.Name, slot.P
		}
	}
	return other
}

// phrase makes the first sentence of a description fit inside another.
func phrase(name, description string) string {
	text, _, _ := strings.Cut(strings.Join(strings.Fields(description), " "), ". ")
	runes := []rune(cmp.Or(strings.TrimRight(text, ".?!"), strings.ToLower(words.Spaced(name))))
	if len(runes) > 1 && !unicode.IsUpper(runes[1]) {
		runes[0] = unicode.ToLower(runes[0])
	}
	return string(runes[:min(len(runes), maxQuoted)])
}

func statement(slot *schemas.Slot) string {
	subject, value := phrase(slot.Name, slot.Description), sample(slot)
	if kind, _ := tracker.SlotType(slot); kind == schemas.TypeBoolean {
		return "Yes, " + strings.TrimPrefix(strings.TrimPrefix(subject, "whether or not "), "whether ") + "."
	}
	subject, _, _ = strings.Cut(subject, ", ") // "such as" and the like
	return "The " + strings.TrimPrefix(subject, "the ") + " is " + value + "."
}

var samples = map[schemas.Type]string{
	schemas.TypeDate: "March 12th", schemas.TypeTime: "4:30 pm", schemas.TypeDuration: "45 minutes",
	schemas.TypeInteger: "3", schemas.TypeNumber: "3", schemas.TypeMoney: "$40", schemas.TypeBoolean: "True",
	schemas.TypeEmail: "kim@example.com", schemas.TypePhone: "555-0142", schemas.TypePattern: "KX4821",
}

func sample(slot *schemas.Slot) string {
	kind, _ := tracker.SlotType(slot)
	if kind != schemas.TypeBoolean && len(slot.Values) > 0 && utf8.RuneCountInString(slot.Values[0]) <= maxQuoted {
		return slot.Values[0]
	}
	return cmp.Or(samples[kind], "Ashford") // a place, a person or a business
}
