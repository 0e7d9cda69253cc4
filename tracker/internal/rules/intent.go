package rules

import (
	"slices"

	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker/internal/state"
)

// NextIntent returns a service's intent after a turn that concerns it, and its
// probability. offered is the intent that the system just proposed, if any.
func NextIntent(schema *schemas.Service, current string, r reading.Reading, offered string) (string, float64) {
	yes := max(r.UserActs[reading.AffirmIntent], r.UserActs[reading.Affirm])
	gives := slices.ContainsFunc(r.Slots, func(slot reading.Slot) bool { return slot.Op == reading.Set })
	switch {
	case r.Intent == state.NoIntent && current == "":
		return current, r.IntentP
	case r.Intent == state.NoIntent || schema.Intent(r.Intent) != nil:
		return r.Intent, r.IntentP
	case yes >= ActThreshold && schema.Intent(offered) != nil:
		return offered, yes
	case current == "" && len(schema.Intents) == 1 && gives:
		return schema.Intents[0].Name, r.Relevance // there is nothing else to want
	}
	return current, r.IntentP
}

// applyIntent reports whether an intent started.
func (s *step) applyIntent(x *exchange) bool {
	sv := x.sv
	intent, p := NextIntent(sv.Schema, sv.Intent, x.Reading, x.prompt.OfferedIntent(x.Reading))
	if x.asked != nil && x.Intent == "" && x.asked.Slot == "" && x.asked.Kind == state.MoveRequest {
		if i := pick(x.Ordinal, len(x.asked.Options)); i >= 0 && sv.Schema.Intent(x.asked.Options[i]) != nil {
			intent = x.asked.Options[i]
		}
	}
	started := intent != sv.Intent && intent != state.NoIntent
	if s.Ev.Version1 {
		if intent != "" && (started || x.did(reading.InformIntent) && intent != state.NoIntent) {
			s.startOfVersion1(sv, intent, !x.did(reading.Correct) && !x.did(reading.Negate) && !x.did(reading.Cancel))
		}
	} else if intent, started = s.chooseRequest(x, intent); intent == "" {
		return false
	}
	if x.did(reading.NegateIntent) && !started {
		sv.Idle, s.Progress = true, true
	}
	s.setIntent(sv, intent, p)
	return started
}

func (s *step) setIntent(sv *state.Service, intent string, p float64) {
	if intent == sv.Intent {
		return
	}
	old := sv.Intent
	if n := len(sv.Others); old == "" && n > 0 { // the request has just started
		old = sv.Others[n-1].Intent
	}
	if old != intent {
		s.Change(sv, state.Change{Kind: state.ChangeIntent, Old: old, New: intent})
	}
	sv.Intent, sv.IntentP, sv.Idle = intent, p, intent == state.NoIntent
	delete(sv.Issues, "")
	if intent != state.NoIntent {
		sv.Task, sv.Results.Chosen, sv.Results.Narrowed = intent, false, false
		sv.TaskEvent, sv.Rivals = s.Events, nil
	}
}

// pick turns an ordinal into an index among n alternatives, or -1.
func pick(ordinal, n int) int {
	switch {
	case ordinal == -1:
		return n - 1
	case ordinal >= 1 && ordinal <= n:
		return ordinal - 1
	}
	return -1
}
