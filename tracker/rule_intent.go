package tracker

import (
	"slices"

	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/schemas"
)

// nextIntent returns a service's intent after a turn that concerns it, and its
// probability. offered is the intent that the system just proposed, if any.
func nextIntent(schema *schemas.Service, current string, r reading.Reading, offered string) (string, float64) {
	yes := max(r.UserActs[reading.AffirmIntent], r.UserActs[reading.Affirm])
	gives := slices.ContainsFunc(r.Slots, func(slot reading.Slot) bool { return slot.Op == reading.Set })
	switch {
	case r.Intent == NoIntent && current == "":
		return current, r.IntentP
	case r.Intent == NoIntent || schema.Intent(r.Intent) != nil:
		return r.Intent, r.IntentP
	case yes >= actThreshold && schema.Intent(offered) != nil:
		return offered, yes
	case current == "" && len(schema.Intents) == 1 && gives:
		return schema.Intents[0].Name, r.Relevance // there is nothing else to want
	}
	return current, r.IntentP
}

// applyIntent reports whether an intent started.
func (s *step) applyIntent(x *exchange) bool {
	sv := x.sv
	intent, p := nextIntent(sv.schema, sv.intent, x.Reading, x.prompt.offeredIntent(x.Reading))
	if x.asked != nil && x.Intent == "" && x.asked.Slot == "" && x.asked.Kind == MoveRequest {
		if i := pick(x.Ordinal, len(x.asked.Options)); i >= 0 && sv.schema.Intent(x.asked.Options[i]) != nil {
			intent = x.asked.Options[i]
		}
	}
	started := intent != sv.intent && intent != NoIntent
	if started || x.did(reading.InformIntent) && intent != NoIntent {
		sv.idle = false
		// A request made afresh leaves what has been done alone; a correction does not.
		if !x.did(reading.Correct) && !x.did(reading.Negate) && !x.did(reading.Cancel) {
			s.closeActions(sv)
		}
	}
	if x.did(reading.NegateIntent) && !started {
		sv.idle, s.progress = true, true
	}
	s.setIntent(sv, intent, p)
	return started
}

func (s *step) setIntent(sv *service, intent string, p float64) {
	if intent == sv.intent {
		return
	}
	s.change(sv, Change{Kind: ChangeIntent, Old: sv.intent, New: intent})
	sv.intent, sv.intentP, sv.idle = intent, p, intent == NoIntent
	delete(sv.issues, "")
	if intent != NoIntent {
		sv.task, sv.results.chosen, sv.results.narrowed = intent, false, false
		sv.taskEvent = s.events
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
