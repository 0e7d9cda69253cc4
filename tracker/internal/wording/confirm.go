package wording

import (
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker/internal/english"
	"github.com/turnstate/turnstate/tracker/internal/state"
	"github.com/turnstate/turnstate/tracker/internal/values"
)

// Confirmation puts a call to the user.
func Confirmation(s *state.Step, sv *state.Service, intent *schemas.Intent, a *state.Call) string {
	var details []string
	for _, slot := range sv.Parameters(intent) {
		if g, ok := a.Values[slot]; ok {
			detail := Pair(sv, slot, g.Text) + gloss(s, sv, slot, g)
			if g.Source == state.SourceCarried {
				detail += " (from " + english.Label(g.From.Service) + ")"
			}
			details = append(details, detail)
		}
		for _, c := range a.Constraints[slot] {
			details = append(details, Pair(sv, slot, Describe(sv, slot, c)))
		}
	}
	text := "Please confirm: " + english.Label(intent.Name)
	if len(details) > 0 {
		text += " with " + english.List(details, "and")
	}
	text += "."
	if earlier := s.Find(func(b *state.Call) bool { return b.Service == a.Service && b.Intent == a.Intent && b.MayHaveRun() }); earlier != nil {
		if earlier.Rollback {
			text += " This replaces the earlier one."
		} else {
			text += " This is in addition to the earlier one."
		}
	}
	return text + " Is that right?"
}

// gloss spells out, for a confirmation, what a value is taken to mean where its
// words alone do not say: a "7" that was read as 7 pm, or a misspelt name.
func gloss(s *state.Step, sv *state.Service, slot string, g state.Goal) string {
	schema := sv.Schema.Slot(slot)
	if g.Canonical == "" || g.List != nil || schema.Categorical || schema.Sensitive || english.Same(g.Text, g.Canonical) ||
		sv.Valid[slot] == nil && s.Canonical(sv, slot, g.Text) == g.Canonical {
		return ""
	}
	if worded := values.Word(schema, g.Canonical); !english.Same(worded, g.Text) {
		return " (" + worded + ")"
	}
	return ""
}
