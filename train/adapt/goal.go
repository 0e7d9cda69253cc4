package adapt

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker"
)

// goal is the expected state of one service.
type goal struct {
	intent string // empty for none
	// values holds the members of a list slot, and any other slot's equivalent wordings.
	values map[string][]string
	// constrained slots have a wish that is not one value, such as an exclusion.
	constrained []string
}

// newGoal checks names against the schema, and spells values as it does.
func (e *Examples) newGoal(name, intent string, values map[string][]string) (goal, error) {
	service := e.service(name)
	if service == nil {
		return goal{}, fmt.Errorf("the schemas have no service %q", name)
	}
	g := goal{values: map[string][]string{}}
	if service.Intent(intent) != nil {
		g.intent = intent
	} else if intent != "" && !strings.EqualFold(intent, tracker.NoIntent) {
		return g, fmt.Errorf("service %q has no intent %q", name, intent)
	}
	for _, key := range slices.Sorted(maps.Keys(values)) {
		slot := service.Slot(key)
		if slot == nil {
			return g, fmt.Errorf("service %q has no slot %q", name, key)
		}
		for _, value := range values[key] {
			if value = strings.TrimSpace(value); value == "" {
				continue
			}
			spelled, ok := spell(slot, value)
			if !ok {
				return g, fmt.Errorf("service %q: %q is not one of the values of slot %q", name, value, key)
			}
			g.values[key] = append(g.values[key], spelled)
		}
	}
	return g, nil
}

var truths = map[string]string{"true": "True", "yes": "True", "false": "False", "no": "False"}

func spell(slot *schemas.Slot, value string) (string, bool) {
	if same(value, schemas.DontCare) {
		return schemas.DontCare, true
	}
	if !slot.Categorical {
		return value, true
	}
	for _, form := range []string{value, truths[strings.ToLower(value)]} {
		if i := slices.IndexFunc(slot.Values, func(v string) bool { return same(v, form) }); i >= 0 {
			return slot.Values[i], true
		}
	}
	for _, listed := range slot.Values {
		if holds(slot.Synonyms[listed], value) {
			return listed, true
		}
	}
	return "", false
}

// same ignores letter case and the kind and amount of white space.
func same(a, b string) bool {
	return slices.EqualFunc(strings.Fields(a), strings.Fields(b), strings.EqualFold)
}

func holds(values []string, value string) bool {
	return slices.ContainsFunc(values, func(v string) bool { return same(v, value) })
}

func overlap(a, b []string) bool {
	return slices.ContainsFunc(a, func(v string) bool { return holds(b, v) })
}

// Right reports whether the tracker has what is wanted of a slot, as said or canonical.
func Right(slot *schemas.Slot, want []string, got tracker.Value) bool {
	switch {
	case len(want) == 0 || got.Value == "":
		return len(want) == 0 && got.Value == ""
	case slot.List && len(got.List) > 0:
		members := slices.Concat(got.List, got.CanonicalList)
		return len(want) == len(got.List) && !slices.ContainsFunc(want, func(v string) bool { return !holds(members, v) })
	}
	return holds(want, got.Value) || got.Canonical != "" && holds(want, got.Canonical)
}

// judge adds a labelled turn to the score. wrong holds the slots, and under an
// empty name the intents, that the dialogue has wrong so far, and is updated.
func (s *Score) judge(e *Examples, want map[string]goal, got tracker.State, wrong map[tracker.SlotRef]bool) {
	note := func(ref tracker.SlotRef, ok bool, count *int) bool {
		if !ok && !wrong[ref] {
			*count++
		}
		wrong[ref] = !ok
		return ok
	}
	whole := true
	for name, g := range want {
		note(tracker.SlotRef{Service: name}, cmp.Or(g.intent, tracker.NoIntent) == cmp.Or(got[name].Intent, tracker.NoIntent), &s.WrongIntents)
		for _, slot := range e.service(name).Slots {
			ok := Right(&slot, g.values[slot.Name], got[name].Slots[slot.Name])
			whole = note(tracker.SlotRef{Service: name, Slot: slot.Name}, ok, &s.WrongValues) && whole
		}
	}
	if whole {
		s.RightTurns++
	}
}
