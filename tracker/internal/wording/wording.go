// Package wording puts moves into English. It decides nothing.
package wording

import (
	"fmt"
	"slices"
	"strings"

	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker/internal/english"
	"github.com/turnstate/turnstate/tracker/internal/mask"
	"github.com/turnstate/turnstate/tracker/internal/state"
	"github.com/turnstate/turnstate/tracker/internal/values"
)

var momentBounds = map[state.ConstraintOp]string{state.LessThan: "before", state.AtMost: "no later than", state.MoreThan: "after", state.AtLeast: "no earlier than"}

// Describe puts a constraint in words.
func Describe(sv *state.Service, slot string, c state.Constraint) string {
	words := english.Label(string(c.Op))
	if schema := sv.Schema.Slot(slot); schema != nil && momentBounds[c.Op] != "" {
		if t, _ := values.Infer(schema); t == schemas.TypeDate || t == schemas.TypeTime {
			words = momentBounds[c.Op]
		}
	}
	return words + " " + english.List(c.Values, "or")
}

const (
	MaxNamedOptions     = 6  // a question names a slot's values up to this many
	MaxOffered          = 4  // values in an offer
	maxSurfaced         = 4  // values in a statement of the present understanding
	maxDescriptionWords = 12 // a longer description is not used as a question
)

// Label names a slot in words, without its service's name in front.
func Label(sv *state.Service, slot string) string {
	return english.Label(strings.TrimPrefix(slot, sv.Name()+"-"))
}

// Show words a value for the user.
func Show(sv *state.Service, slot, value string) string {
	schema := sv.Schema.Slot(slot)
	switch {
	case schema == nil:
		return value
	case value == schemas.DontCare:
		return "any"
	case schema.Sensitive:
		return mask.Value
	}
	if yes, no, ok := state.BooleanValues(schema); ok && value == yes {
		return "yes"
	} else if ok && value == no {
		return "no"
	}
	return value
}

func ShowAll(sv *state.Service, slot string, values []string) []string {
	shown := make([]string, len(values))
	for i, v := range values {
		shown[i] = Show(sv, slot, v)
	}
	return shown
}

func Pair(sv *state.Service, slot, value string) string {
	return Label(sv, slot) + " " + Show(sv, slot, value)
}

// Understanding states, in one short sentence, the latest values other than one slot's.
func Understanding(sv *state.Service, except string) string {
	var slots []string
	for _, slot := range sv.Schema.Slots {
		if g, ok := sv.Goals[slot.Name]; ok && slot.Name != except && !g.Stale {
			slots = append(slots, slot.Name)
		}
	}
	for len(slots) > maxSurfaced {
		oldest := slices.MinFunc(slots, func(a, b string) int { return sv.Goals[a].Event - sv.Goals[b].Event })
		slots = slices.DeleteFunc(slots, func(slot string) bool { return slot == oldest })
	}
	if len(slots) == 0 {
		return ""
	}
	for i, slot := range slots {
		slots[i] = Pair(sv, slot, sv.Goals[slot].Text)
	}
	return "So far I have " + english.List(slots, "and") + "."
}

// Searched names the values and constraints of a call, so that the user can see a wrong one.
func Searched(sv *state.Service, a *state.Call) string {
	var details []string
	for _, slot := range sv.Schema.Slots {
		if g, ok := a.Values[slot.Name]; ok {
			details = append(details, Pair(sv, slot.Name, g.Text))
		}
		for _, c := range a.Constraints[slot.Name] {
			details = append(details, Pair(sv, slot.Name, Describe(sv, slot.Name, c)))
		}
	}
	return english.List(details, "and")
}

// Question asks for a slot, and returns the values that it names.
func Question(sv *state.Service, name string) (text string, options []string) {
	slot := sv.Schema.Slot(name)
	about := english.LowerFirst(strings.TrimRight(strings.TrimSpace(slot.Description), "."))
	words := strings.Fields(about)
	usable := len(words) > 0 && len(words) <= maxDescriptionWords && !strings.ContainsAny(about, ".:;()")
	if _, _, ok := state.BooleanValues(slot); ok {
		if usable && words[0] == "whether" {
			return "Please tell me " + strings.TrimSuffix(about, "?") + ": yes or no?", nil
		}
		return "And " + Label(sv, name) + ": yes or no?", nil
	}
	if valid := sv.ValidValues(slot); len(valid) <= MaxNamedOptions && len(valid) > 0 && !slot.Sensitive {
		options = slices.DeleteFunc(slices.Clone(valid), func(v string) bool {
			return slices.ContainsFunc(sv.Constraints[name], func(c state.Constraint) bool { return c.Op == state.Not && slices.Contains(c.Values, v) })
		})
		if len(options) > 1 {
			return fmt.Sprintf("Which %s would you like: %s?", Label(sv, name), english.List(options, "or")), options
		}
	}
	switch {
	case !usable:
		return "What is the " + Label(sv, name) + "?", nil
	case strings.HasSuffix(about, "?"):
		return strings.TrimSpace(slot.Description), nil
	case slices.Contains([]string{"how", "what", "when", "where", "which", "who", "whether", "why", "the", "a", "an", "your"}, words[0]):
		return "Please tell me " + about + ".", nil
	}
	return "What is the " + about + "?", nil
}

// Doubt words the question about an issue, naming the options.
func Doubt(sv *state.Service, slot string, is state.Issue, options []string) string {
	name, shown := Label(sv, slot), ShowAll(sv, slot, options)
	ask, _ := Question(sv, slot)
	switch {
	case is.Kind == state.ConflictInvalid:
		text := fmt.Sprintf("I have %s, but that %s.", Pair(sv, slot, sv.Goals[slot].Text), is.Detail)
		if len(shown) > 0 {
			return fmt.Sprintf("%s Would %s do?", text, english.List(shown, "or"))
		}
		return fmt.Sprintf("%s What should the %s be?", text, name)
	case is.Kind == state.ConflictDenied && sv.Goals[slot].Text == "":
		return ask
	case is.Kind == state.ConflictDenied:
		return fmt.Sprintf("I have %s. What should it be?", Pair(sv, slot, sv.Goals[slot].Text))
	case len(shown) == 0:
		return fmt.Sprintf("I am not sure of the %s. %s", name, ask)
	case is.Kind == state.ConflictContradicted && len(shown) == 2 && is.Options[1].Source == state.SourceSystem:
		return fmt.Sprintf("You gave the %s as %s, but I repeated it as %s. Which is right: %[2]s or %[3]s?", name, shown[0], shown[1])
	case is.Kind == state.ConflictContradicted && len(shown) == 2:
		return fmt.Sprintf("I have %s %s, but the record says %s. Which is right: %[2]s or %[3]s?", name, shown[0], shown[1])
	case (is.Kind == state.ConflictStale || is.Kind == state.ConflictExpired) && len(shown) == 2:
		return fmt.Sprintf("Since %s, should the %s here be %s or %s?", is.Detail, name, shown[0], shown[1])
	case is.Kind == state.ConflictStale || is.Kind == state.ConflictExpired:
		return fmt.Sprintf("Since %s, do you still want %s %s?", is.Detail, name, shown[0])
	case len(shown) == 1:
		return strings.TrimSpace(fmt.Sprintf("%s Did you mean %s for the %s?", Understanding(sv, slot), shown[0], name))
	}
	return strings.TrimSpace(fmt.Sprintf("%s Which %s do you mean: %s?", Understanding(sv, slot), name, english.List(shown, "or")))
}
