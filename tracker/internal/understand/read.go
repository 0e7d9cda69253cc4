// Package understand turns a user's turn into readings: it shortlists services, runs
// the model, routes the turn and parses typed values. It is the only package that
// reads the user's text, and it changes no state.
package understand

import (
	"context"
	"slices"
	"sync"

	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker/internal/rules"
	"github.com/turnstate/turnstate/tracker/internal/state"
)

// Reader reads turns against a set of services.
type Reader struct {
	Model    reading.Reader
	Services []*schemas.Service // the model caches its work by these pointers
	ByName   map[string]*schemas.Service
	Settings state.Settings

	alone sync.Map // by *schemas.Intent, a *schemas.Service with that intent alone
}

// Read runs the model on a user turn and stores what update needs in ev.
func (t *Reader) Read(ctx context.Context, st *state.State, ev *state.Event) error {
	if len(t.Services) == 0 {
		return state.Invalid("the tracker has no services")
	}
	ev.Available = t.Services
	p := st.Heard(t.Settings)
	focus := p.Focus(st)
	readings, err := t.readServices(ctx, st, p, &ev.Input)
	if err != nil {
		return err
	}
	model := slices.Clone(readings)
	t.reachValues(st, p, &ev.Input, readings)
	hearAnswer(t.ByName, p.Last().Move, ev.Input.Text, readings)
	t.settleValues(st, p, &ev.Input, readings, model)
	ev.Gate = readGate(st, p, &ev.Input, readings)
	if ev.Concerns = state.Unique(slices.Clone(ev.Input.Services)); len(ev.Concerns) == 0 {
		ev.Concerns = route(readings, ev.Input.Text, focus, st.Recent, t.ByName)
		for i, r := range readings {
			switch {
			case r.Relevance >= routeThreshold || !startsIntent(r):
			case r.Relevance >= reading.MayFit && r.UserActs[reading.AskTask] >= rules.ActThreshold && slices.Contains(ev.Concerns, r.Service):
				readings[i].IntentRivals = state.Unique(append(r.IntentRivals, reading.NoIntent)) // it is asked about, and not started
			default:
				readings[i].Intent, readings[i].IntentRivals = "", nil
			}
		}
	}
	ev.Concerns = focusLast(ev.Concerns, focus)
	if ev.Aside = aside(readings, len(ev.Input.Services) > 0); ev.Aside != "" {
		ev.Concerns = nil
	} else {
		t.findParts(st, ev, readings)
	}
	if ev.Parts == nil && len(ev.Concerns) == 2 && ev.Concerns[0] == focus {
		yieldWords(readingOf(readings, focus), readingOf(readings, ev.Concerns[1]))
	}
	for i, r := range readings {
		// With nothing routed, one reading is kept for acts such as asking for a person.
		if slices.Contains(ev.Concerns, r.Service) || r.Service == focus || i == 0 && len(ev.Concerns) == 0 {
			ev.Readings = append(ev.Readings, r)
		}
	}
	return t.findLinks(ctx, st, ev)
}
