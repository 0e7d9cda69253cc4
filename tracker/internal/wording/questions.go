package wording

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker/internal/english"
	"github.com/turnstate/turnstate/tracker/internal/state"
)

// Question asks for a slot, and returns the values that it names.
func Question(sv *state.Service, name string) (text string, options []string) {
	slot := sv.Schema.SlotFor(sv.Working(), name)
	if text, ok := schemas.Expand(slot.Question, func(other string) (string, bool) {
		g, filled := sv.Goals[other]
		return sent(sv, other, g), filled
	}); ok && text != "" {
		return text, namedIn(text, sv, slot)
	}
	text = ask(sv, slot)
	if isFlag(slot) {
		return strings.TrimRight(text, ".?") + ": yes or no?", nil
	}
	if options = openValues(sv, slot); len(options) > 1 && len(options) <= MaxNamedOptions {
		return fmt.Sprintf("%s: %s?", strings.TrimRight(text, ".?"), english.List(ShowAll(sv, name, options), "or")), options
	}
	return text, nil
}

var (
	verbless  = regexp.MustCompile(`^(which|what|how many|how much)( [\w-]+){1,3}?( (from|of|on|in) the \w+)?$`)
	condition = regexp.MustCompile(`^(?:whether(?: or not)?|if) ((?:the|an?|you|your|to|it|there) .+)`)
)

// ask words the question from the slot's description where that makes a sentence, and otherwise from its name.
func ask(sv *state.Service, slot *schemas.Slot) string {
	if part, whole, ok := strings.Cut(slot.Description, ": "); ok && (part == "Day" || part == "Time of day") { // half of an imported date-time
		both := *slot
		both.Description = whole
		return strings.TrimSuffix(ask(sv, &both), "?") + " (the " + strings.ToLower(part) + ")?"
	}
	gist := you(sv.Working(), english.Gist(slot.Description))
	if intent := sv.Working(); intent != nil && slices.ContainsFunc(sv.Parameters(intent), func(other string) bool {
		return other != slot.Name && english.Gist(sv.Schema.SlotFor(intent, other).Description) == english.Gist(slot.Description)
	}) {
		gist = "" // it would not tell the two apart
	}
	phrase, described := english.NounPhrase(gist, Label(sv, slot.Name)+" "+Noun(sv, slot.Name))
	subject := The(sv, slot.Name)
	switch m := condition.FindStringSubmatch(gist); {
	case strings.HasSuffix(gist, "?"):
		return english.UpperFirst(gist)
	case isFlag(slot) && m != nil:
		return english.UpperFirst(cmp.Or(english.Inverted(m[1]), "can you tell me whether "+m[1])) + "?"
	case isFlag(slot):
		return english.UpperFirst(Noun(sv, slot.Name)) + "?"
	case slot.Label != "":
	case verbless.MatchString(gist) && verbless.FindStringSubmatch(gist)[3] != "":
		return english.UpperFirst(gist) + " would you like?"
	case strings.HasPrefix(gist, "which ") && strings.Count(gist, " ") == 1:
		return english.UpperFirst(gist) + "?"
	case english.Embedded(gist):
		return english.UpperFirst(cmp.Or(english.Inverted(gist), "can you tell me "+gist)) + "?"
	case described && strings.HasPrefix(phrase, "your "):
		subject = phrase
	case described && own(sv, slot.Name) == "" && !english.Same(phrase, Noun(sv, slot.Name)):
		subject = "the " + phrase
	}
	return fmt.Sprintf("What %s %s?", english.Be(subject), subject)
}

// openValues returns the values of a closed list that the user has not ruled out.
func openValues(sv *state.Service, slot *schemas.Slot) []string {
	if slot.Sensitive {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(sv.ValidValues(slot)), func(v string) bool {
		return slices.ContainsFunc(sv.Constraints[slot.Name], func(c state.Constraint) bool { return c.Op == state.Not && slices.Contains(c.Values, v) })
	})
}

// namedIn returns a slot's values in the order that a schema's own question has them, if it has them all.
func namedIn(question string, sv *state.Service, slot *schemas.Slot) []string {
	values := openValues(sv, slot)
	at := func(v string) int {
		_, end := english.Find(question, Show(sv, slot.Name, v))
		return end
	}
	if len(values) < 2 || isFlag(slot) || slices.ContainsFunc(values, func(v string) bool { return at(v) == 0 }) {
		return nil
	}
	slices.SortStableFunc(values, func(a, b string) int { return at(a) - at(b) })
	return values
}

// Questions asks for several slots at once.
func Questions(sv *state.Service, slots []string) string {
	return "Please tell me " + english.List(theAll(sv, slots), "and") + "."
}

func theAll(sv *state.Service, slots []string) []string {
	var all []string
	for _, slot := range slots {
		all = append(all, The(sv, slot))
	}
	return all
}

// Doubt words the question about an issue, naming the options.
func Doubt(sv *state.Service, slot string, is state.Issue, options []string) string {
	name, shown, held := The(sv, slot), ShowAll(sv, slot, options), Show(sv, slot, sv.Goals[slot].Text)
	ask, _ := Question(sv, slot)
	switch {
	case is.Kind == state.ConflictInvalid:
		text := fmt.Sprintf("I have %s for %s, but that %s.", held, name, problem(sv, slot, is))
		if len(shown) > 0 {
			return fmt.Sprintf("%s Would %s do?", text, english.List(shown, "or"))
		}
		return fmt.Sprintf("%s What should %s be?", text, name)
	case is.Kind == state.ConflictDenied && held == "":
		return ask
	case is.Kind == state.ConflictDenied:
		return fmt.Sprintf("I have %s for %s. What should it be?", held, name)
	case len(shown) == 0:
		return fmt.Sprintf("I am not sure of %s. %s", name, ask)
	case is.Kind == state.ConflictContradicted && len(shown) == 2 && is.Options[1].Source == state.SourceSystem:
		return fmt.Sprintf("You gave %s as %s, but I repeated it as %s. Which is right: %[2]s or %[3]s?", name, shown[0], shown[1])
	case is.Kind == state.ConflictContradicted && len(shown) == 2:
		return fmt.Sprintf("I have %[2]s for %[1]s, but the record says %[3]s. Which is right: %[2]s or %[3]s?", name, shown[0], shown[1])
	case (is.Kind == state.ConflictStale || is.Kind == state.ConflictExpired) && len(shown) == 2:
		return fmt.Sprintf("Since %s, should %s here be %s or %s?", is.Detail, name, shown[0], shown[1])
	case is.Kind == state.ConflictStale || is.Kind == state.ConflictExpired:
		return fmt.Sprintf("Since %s, do you still want %s for %s?", is.Detail, shown[0], name)
	case len(shown) == 1 && isFlag(sv.Schema.Slot(slot)) && is.Kind == state.ConflictUnsure:
		return Join(Understanding(sv, slot), fmt.Sprintf("Did you mean %s for \"%s\"?", shown[0], Noun(sv, slot)))
	case len(shown) == 1:
		return Join(Understanding(sv, slot), fmt.Sprintf("Did you mean %s for %s?", shown[0], name))
	}
	return Join(Understanding(sv, slot), fmt.Sprintf("Which do you mean for %s: %s?", name, english.List(shown, "or")))
}

// problem says why a value cannot be used, with listed values as the user hears them, and an example of a code.
func problem(sv *state.Service, name string, is state.Issue) string {
	slot, text := sv.Schema.SlotFor(sv.Working(), name), is.Detail
	for _, value := range sv.ValidValues(slot) {
		if start, end := english.Find(text, value); end > 0 && is.Misread && !slot.Sensitive {
			text = text[:start] + Show(sv, name, value) + text[end:]
		}
	}
	if sample := example(slot); is.Misread && slot.Pattern != "" && sample != "" && !strings.Contains(text, sample) {
		text += " (it should look like " + sample + ")"
	}
	return text
}

func example(slot *schemas.Slot) string {
	switch {
	case slot.Sensitive || slot.Categorical:
		return ""
	case len(slot.Values) > 0:
		return slot.Values[0]
	}
	return english.Example(slot.Description)
}
