package tracker

import (
	"fmt"
	"slices"
	"strings"

	"github.com/turnstate/turnstate/schemas"
)

const (
	maxNamedOptions     = 6  // a question names a slot's values up to this many
	maxOffered          = 4  // values in an offer
	maxSurfaced         = 4  // values in a statement of the present understanding
	maxDescriptionWords = 12 // a longer description is not used as a question
)

// say adds a sentence before the next move's wording.
func (s *step) say(format string, args ...any) {
	if text := fmt.Sprintf(format, args...); text != "" {
		s.preface = append(s.preface, text)
	}
}

// label names a slot in words, without its service's name in front.
func (sv *service) label(slot string) string {
	return label(strings.TrimPrefix(slot, sv.name()+"-"))
}

// show words a value for the user.
func (sv *service) show(slot, value string) string {
	schema := sv.schema.Slot(slot)
	switch {
	case schema == nil:
		return value
	case value == schemas.DontCare:
		return "any"
	case schema.Sensitive:
		return mask
	}
	if yes, no, ok := booleanValues(schema); ok && value == yes {
		return "yes"
	} else if ok && value == no {
		return "no"
	}
	return value
}

func (sv *service) showAll(slot string, values []string) []string {
	shown := make([]string, len(values))
	for i, v := range values {
		shown[i] = sv.show(slot, v)
	}
	return shown
}

func (sv *service) pair(slot, value string) string {
	return sv.label(slot) + " " + sv.show(slot, value)
}

// scrub masks the service's sensitive values in a tool's message.
func (sv *service) scrub(text string) string {
	var secrets []string
	for slot, g := range sv.goals {
		if sv.sensitive(slot) {
			secrets = append(secrets, g.text, g.canonical)
		}
	}
	return maskAll(text, secrets)
}

// understanding states, in one short sentence, the latest values other than one slot's.
func (sv *service) understanding(except string) string {
	var slots []string
	for _, slot := range sv.schema.Slots {
		if g, ok := sv.goals[slot.Name]; ok && slot.Name != except && !g.stale {
			slots = append(slots, slot.Name)
		}
	}
	for len(slots) > maxSurfaced {
		oldest := slices.MinFunc(slots, func(a, b string) int { return sv.goals[a].event - sv.goals[b].event })
		slots = slices.DeleteFunc(slots, func(slot string) bool { return slot == oldest })
	}
	if len(slots) == 0 {
		return ""
	}
	for i, slot := range slots {
		slots[i] = sv.pair(slot, sv.goals[slot].text)
	}
	return "So far I have " + list(slots, "and") + "."
}

// searched names the values and constraints of a call, so that the user can see a wrong one.
func (sv *service) searched(a *action) string {
	var details []string
	for _, slot := range sv.schema.Slots {
		if g, ok := a.values[slot.Name]; ok {
			details = append(details, sv.pair(slot.Name, g.text))
		}
		for _, c := range a.Constraints[slot.Name] {
			details = append(details, sv.pair(slot.Name, sv.describe(slot.Name, c)))
		}
	}
	return list(details, "and")
}

// question asks for a slot, and returns the values that it names.
func (sv *service) question(name string) (text string, options []string) {
	slot := sv.schema.Slot(name)
	about := lowerFirst(strings.TrimRight(strings.TrimSpace(slot.Description), "."))
	words := strings.Fields(about)
	usable := len(words) > 0 && len(words) <= maxDescriptionWords && !strings.ContainsAny(about, ".:;()")
	if _, _, ok := booleanValues(slot); ok {
		if usable && words[0] == "whether" {
			return "Please tell me " + strings.TrimSuffix(about, "?") + ": yes or no?", nil
		}
		return "And " + sv.label(name) + ": yes or no?", nil
	}
	if valid := sv.validValues(slot); len(valid) <= maxNamedOptions && len(valid) > 0 {
		options = slices.DeleteFunc(slices.Clone(valid), func(v string) bool {
			return slices.ContainsFunc(sv.constraints[name], func(c Constraint) bool { return c.Op == Not && slices.Contains(c.Values, v) })
		})
		if len(options) > 1 {
			return fmt.Sprintf("Which %s would you like: %s?", sv.label(name), list(options, "or")), options
		}
	}
	switch {
	case !usable:
		return "What is the " + sv.label(name) + "?", nil
	case strings.HasSuffix(about, "?"):
		return strings.TrimSpace(slot.Description), nil
	case slices.Contains([]string{"how", "what", "when", "where", "which", "who", "whether", "why", "the", "a", "an", "your"}, words[0]):
		return "Please tell me " + about + ".", nil
	}
	return "What is the " + about + "?", nil
}

// doubt words the question about an issue, naming the options.
func (sv *service) doubt(slot string, is issue, options []string) string {
	name, shown := sv.label(slot), sv.showAll(slot, options)
	ask, _ := sv.question(slot)
	switch {
	case is.kind == ConflictInvalid:
		text := fmt.Sprintf("I have %s, but that %s.", sv.pair(slot, sv.goals[slot].text), is.detail)
		if len(shown) > 0 {
			return fmt.Sprintf("%s Would %s do?", text, list(shown, "or"))
		}
		return fmt.Sprintf("%s What should the %s be?", text, name)
	case is.kind == ConflictDenied:
		return fmt.Sprintf("I have %s. What should it be?", sv.pair(slot, sv.goals[slot].text))
	case len(shown) == 0:
		return fmt.Sprintf("I am not sure of the %s. %s", name, ask)
	case is.kind == ConflictContradicted && len(shown) == 2:
		return fmt.Sprintf("I have %s %s, but the record says %s. Which is right: %[2]s or %[3]s?", name, shown[0], shown[1])
	case (is.kind == ConflictStale || is.kind == ConflictExpired) && len(shown) == 2:
		return fmt.Sprintf("Since %s, should the %s here be %s or %s?", is.detail, name, shown[0], shown[1])
	case is.kind == ConflictStale || is.kind == ConflictExpired:
		return fmt.Sprintf("Since %s, do you still want %s %s?", is.detail, name, shown[0])
	case len(shown) == 1:
		return strings.TrimSpace(fmt.Sprintf("%s Did you mean %s for the %s?", sv.understanding(slot), shown[0], name))
	}
	return strings.TrimSpace(fmt.Sprintf("%s Which %s do you mean: %s?", sv.understanding(slot), name, list(shown, "or")))
}
