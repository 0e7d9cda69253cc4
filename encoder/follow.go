package encoder

import (
	"context"
	"slices"

	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/schemas"
)

// sureAnswer is the probability from which a value shows that the host's question was about its tool.
const sureAnswer = 0.8

// unexplained reports whether a turn follows the host's own words, and a reading makes nothing of it.
func unexplained(f Frame, r Reading) bool {
	does := func(act string) bool { return r.UserActs[act] >= concernsFrom }
	return !f.ActsKnown && f.System != "" && f.End == 0 && f.Focus != reading.Elsewhere &&
		!slices.ContainsFunc(r.Slots, func(s reading.Slot) bool { return s.Op != reading.Keep }) &&
		!slices.ContainsFunc([]string{reading.Negate, reading.Request, reading.ThankYou, reading.Goodbye, reading.Cancel, reading.AskAbility}, does)
}

// followHost finds the tool that a host has gone on to: the only likely one for whose slot
// the host asks and the user gives a value. If a transaction is open, the tool must
// share a slot with it. Without such a tool it returns otherwise.
func (e *Encoder) followHost(ctx context.Context, f Frame, s *service, open *tool, otherwise result) (result, error) {
	if !unexplained(f, otherwise.Reading) {
		return otherwise, nil
	}
	related := slices.DeleteFunc(slices.Clone(s.tools), func(t *tool) bool {
		return open != nil && (t == open || open.view.Intents[0].Transactional &&
			!slices.ContainsFunc(t.view.Slots, func(slot schemas.Slot) bool { return open.view.Slot(slot.Name) != nil }))
	})
	if len(related) == 0 {
		return otherwise, nil
	}
	likeness, err := e.likeness(ctx, f, s, f.System+" "+f.User)
	if err != nil {
		return otherwise, err
	}
	read, err := inParallel(ctx, e.engine, likeliest(related, likeness), func(ctx context.Context, t *tool) (result, error) {
		supposed := f
		supposed.Focus, supposed.Intent, supposed.Task, supposed.Finished = reading.Here, t.name(), t.name(), false
		return e.readTool(ctx, supposed, t)
	})
	read = slices.DeleteFunc(read, func(r result) bool {
		return !slices.ContainsFunc(r.Slots, func(slot reading.Slot) bool {
			return slot.Op == reading.Set && slot.Values[0].P >= sureAnswer && r.tool.view.Intents[0].Takes(slot.Name) &&
				(open == nil || !open.view.Intents[0].Takes(slot.Name)) &&
				slices.ContainsFunc(r.System, func(a reading.Act) bool { return a.Act == reading.Request && a.Slot == slot.Name })
		})
	})
	if err != nil || len(read) != 1 {
		return otherwise, err
	}
	read[0].Intent, read[0].IntentP = read[0].tool.name(), read[0].Relevance
	return read[0], nil
}
