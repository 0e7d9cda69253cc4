package understand

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/tracker/internal/state"
)

// How many services a turn is read against. On SGD dev a new service ranks
// first for 82% of turns, in the first two for 96% and in the first six for 99%.
const (
	readAllUpTo = 4
	shortlisted = 6

	// Services other than the focus, by how plain it is whom the turn concerns.
	othersWhenStaying = 1
	othersWhenTurning = 3

	sureRelevance = 0.9
	// shortReply is the most words in a reply that has no room for a new request.
	shortReply = 4
)

// readServices reads a turn against the services that it may concern.
func (t *Reader) readServices(ctx context.Context, st *state.State, p state.Prompt, in *state.Input) ([]reading.Reading, error) {
	var names []string
	switch {
	case len(in.Services) > 0:
		names = slices.Clone(in.Services)
		if !p.Known() {
			names = append(names, p.Focus(st)) // for the acts in the system's text
		}
	case len(t.Services) <= readAllUpTo:
		for _, s := range t.Services {
			names = append(names, s.Name)
		}
	default:
		return t.readLikeliest(ctx, st, p, in.Text)
	}
	return t.readEach(ctx, st, p, in.Text, names)
}

// readLikeliest reads down a ranking of the services until the turn has found its own.
func (t *Reader) readLikeliest(ctx context.Context, st *state.State, p state.Prompt, text string) ([]reading.Reading, error) {
	focus := p.Focus(st)
	others, err := t.rankOthers(ctx, st, p, text)
	if err != nil {
		return nil, err
	}
	read := min(othersWhenStaying, len(others))
	readings, err := t.readEach(ctx, st, p, text, append([]string{focus}, others[:read]...))
	for err == nil && read < min(othersNeeded(readings, focus, text), len(others)) {
		next := others[read:min(read+2, len(others))]
		var more []reading.Reading
		more, err = t.readEach(ctx, st, p, text, next)
		readings, read = append(readings, more...), read+len(next)
	}
	return readings, err
}

// rankOthers lists the services other than the focus that a turn most likely
// concerns. The one discussed before the focus comes third at the latest.
func (t *Reader) rankOthers(ctx context.Context, st *state.State, p state.Prompt, text string) ([]string, error) {
	focus := p.Focus(st)
	if focus == "" && len(p.Parts) > 0 {
		text = p.Text() + " " + text
	}
	short, err := t.Model.Shortlist(ctx, text, t.Services, shortlisted)
	if err != nil {
		return nil, fmt.Errorf("routing the turn: %w", err)
	}
	var names []string
	for _, s := range short {
		if s.Name != focus {
			names = append(names, s.Name)
		}
	}
	if focus != "" && p.Last().Move == nil && !p.Known() && p.Text() != "" {
		// A host that has understood better than the tracker shows it in its own words.
		if short, err = t.Model.Shortlist(ctx, p.Text()+" "+text, t.Services, 1); err != nil {
			return nil, fmt.Errorf("routing the turn: %w", err)
		}
		if len(short) == 1 && short[0].Name != focus {
			names = slices.Insert(names, min(len(names), othersWhenTurning), short[0].Name)
		}
	}
	if i := slices.IndexFunc(st.Recent, func(name string) bool { return name != focus }); i >= 0 {
		names = slices.Insert(names, min(len(names), othersWhenTurning-1), st.Recent[i])
	}
	return state.Unique(names), nil
}

// othersNeeded says how many services besides the focus are worth reading, given the readings so far.
func othersNeeded(readings []reading.Reading, focus, text string) int {
	var here reading.Reading
	best := 0.0
	for _, r := range readings {
		if r.Service == focus {
			here = r
		} else {
			best = max(best, claim(r))
		}
	}
	switch {
	case here.Relevance >= sureRelevance && best < routeFallback && (!windsUp(here) || len(strings.Fields(text)) <= shortReply):
		return othersWhenStaying
	case here.Relevance >= sureRelevance || best >= routeJoin:
		return othersWhenTurning
	}
	return shortlisted + 1
}

// readEach reads a turn against those of the named services that the tracker has.
func (t *Reader) readEach(ctx context.Context, st *state.State, p state.Prompt, text string, names []string) ([]reading.Reading, error) {
	var frames []reading.Frame
	for _, name := range state.Unique(names) {
		if schema := t.ByName[name]; schema != nil {
			frames = append(frames, newFrame(schema, st.Services[name], p, p.Focus(st), text))
		}
	}
	values := earlier(st)
	for i := range frames {
		frames[i].Earlier = values
	}
	readings, err := t.read(ctx, frames)
	if err != nil {
		return nil, err
	}
	for i := range readings {
		readings[i].Service = frames[i].Service.Name
	}
	return readings, nil
}

func readingOf(readings []reading.Reading, service string) *reading.Reading {
	return &readings[slices.IndexFunc(readings, func(r reading.Reading) bool { return r.Service == service })]
}
