package wording

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker/internal/english"
	"github.com/turnstate/turnstate/tracker/internal/state"
	"github.com/turnstate/turnstate/tracker/internal/values"
)

// Replies to what moves no request on.
const (
	Hello        = "Hello."
	Acknowledged = "All right."
	Welcome      = "You are welcome."
	Automated    = "I am an automated assistant."
	NoAnswer     = "Sorry, I do not have an answer to that."
	OfferPerson  = "You can ask for a person at any time."
)

const (
	maxAbilities = 10 // tools that are named when the user asks what is possible
	maxListed    = 20 // values that are named when the user asks for them
)

// Abilities says what the services can do. Of many tools it names some of each service.
func Abilities(services []*schemas.Service) string {
	total := 0
	for _, service := range services {
		total += len(service.Intents)
	}
	each := maxAbilities
	if total > maxAbilities {
		each = max(1, maxAbilities/len(services))
	}
	var tasks []string
	for _, service := range services {
		for _, intent := range service.Intents[:min(each, len(service.Intents))] {
			tasks = append(tasks, Task(service, intent.Name))
		}
	}
	if tasks = state.Unique(tasks); len(tasks) == 0 {
		return ""
	}
	if tasks = tasks[:min(len(tasks), maxAbilities)]; total > maxAbilities {
		return "Among other things, I can " + alternatives(tasks) + "."
	}
	return "I can " + alternatives(tasks) + "."
}

// alternatives joins phrases that may have conjunctions of their own.
func alternatives(phrases []string) string {
	last := len(phrases) - 1
	if last > 0 && slices.ContainsFunc(phrases, func(p string) bool { return strings.Contains(p, ",") }) {
		return strings.Join(phrases[:last], "; ") + "; or " + phrases[last]
	} else if last > 1 {
		return strings.Join(phrases[:last], ", ") + ", or " + phrases[last]
	}
	return english.List(phrases, "or")
}

// Options says what a slot's value may be.
func Options(sv *state.Service, name string) string {
	slot := sv.Schema.SlotFor(sv.Working(), name)
	subject := english.UpperFirst(The(sv, name))
	listed := openValues(sv, slot)
	if found := sv.Results.Tally(name); len(found) > 1 && !slot.Sensitive {
		listed = state.SortedKeys(found)
	}
	number := func(n *float64) string { return strconv.FormatFloat(*n, 'f', -1, 64) }
	kind, _ := values.Infer(slot)
	switch {
	case isFlag(slot):
		return subject + " can be yes or no."
	case len(listed) > maxListed:
		return fmt.Sprintf("There are %d choices for %s, such as %s.", len(listed), The(sv, name), english.List(ShowAll(sv, name, listed[:MaxNamedOptions]), "and"))
	case len(listed) > 0:
		return subject + " can be " + english.List(ShowAll(sv, name, listed), "or") + "."
	case slot.Min != nil && slot.Max != nil:
		return subject + " can be from " + number(slot.Min) + " to " + number(slot.Max) + "."
	case slot.Min != nil:
		return subject + " must be at least " + number(slot.Min) + "."
	case slot.Max != nil:
		return subject + " can be up to " + number(slot.Max) + "."
	case len(slot.Values) > 1 && !slot.Sensitive:
		return subject + " could be, for example, " + english.List(slot.Values[:min(len(slot.Values), MaxNamedOptions)], "or") + "."
	case example(slot) != "":
		return subject + " should look like " + example(slot) + "."
	case kind == schemas.TypeDate:
		return "You can name a day, such as Friday or 3 May."
	case kind == schemas.TypeTime:
		return "You can name a time, such as 6:30 pm."
	}
	return "I do not have a list of choices for " + The(sv, name) + "."
}

// Hint helps a user who asks about the very slot that is being asked for. It is empty if the schema gives no help.
func Hint(sv *state.Service, name string) string {
	if slot := sv.Schema.SlotFor(sv.Working(), name); example(slot) != "" || len(openValues(sv, slot)) > 0 {
		return Options(sv, name)
	}
	return ""
}
