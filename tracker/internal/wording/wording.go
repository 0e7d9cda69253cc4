// Package wording puts moves into English. It decides nothing.
package wording

import (
	"slices"

	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker/internal/english"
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

// limit is Describe, for the user.
func limit(sv *state.Service, slot string, c state.Constraint) string {
	if sv.Sensitive(slot) {
		return Show(sv, slot, c.Values[0])
	}
	c.Values = ShowAll(sv, slot, c.Values)
	return Describe(sv, slot, c)
}

const (
	MaxNamedOptions = 6 // a question names a slot's values up to this many
	MaxOffered      = 4 // values in an offer
	maxSurfaced     = 4 // values in a statement of the present understanding
)

// Understanding states, in one short sentence, the latest values other than one slot's.
func Understanding(sv *state.Service, except string) string {
	var slots []string
	for _, slot := range sv.Schema.Slots {
		if g, ok := sv.Goals[slot.Name]; ok && slot.Name != except && !g.Stale && (sv.Working() == nil || sv.Working().Takes(slot.Name)) {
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
		slots[i] = Is(sv, slot, Show(sv, slot, sv.Goals[slot].Text))
	}
	return "So far, " + english.List(slots, "and") + "."
}

// Searched names the values and constraints of a call, so that the user can see a wrong one.
func Searched(sv *state.Service, a *state.Call) string {
	var details []string
	for _, slot := range sv.Schema.Slots {
		if g, ok := a.Values[slot.Name]; ok {
			details = append(details, Pair(sv, slot.Name, g.Text))
		}
		for _, c := range a.Constraints[slot.Name] {
			details = append(details, Noun(sv, slot.Name)+" "+limit(sv, slot.Name, c))
		}
	}
	return english.List(details, "and")
}
