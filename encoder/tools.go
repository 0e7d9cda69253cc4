package encoder

import (
	"cmp"
	"context"
	"math"
	"slices"
	"sync"

	"github.com/turnstate/turnstate/internal/layout"
	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/internal/wordvec"
	"github.com/turnstate/turnstate/schemas"
)

// How one of a service's tools is chosen. The figures come from the development sets.
var (
	toolsRead = 3 // besides that of the latest request
	// A tool's log odds are the network's, plus likenessWeight for each unit by which the
	// cosine between the turn and the tool's purpose exceeds usualLikeness.
	likenessWeight = 6.0
	usualLikeness  = 0.3
	closeCall      = 0.7 // log odds within which another tool is a rival
	concernsFrom   = 0.5
	// The open request keeps a turn, with no other tool read, from this relevance if nothing new is asked for.
	surelyOpen = 0.9
	nothingNew = 0.2
)

// tool is one intent of a service that is read tool by tool.
type tool struct {
	view  *schemas.Service
	parts func() []*layout.Part
}

func (t *tool) name() string { return t.view.Intents[0].Name }

func (e *engine) newTools(s *schemas.Service) (tools []*tool) {
	for _, view := range layout.Views(s) {
		tools = append(tools, &tool{view, sync.OnceValue(func() []*layout.Part { return layout.CompileView(e.network.words.Vocabulary, view) })})
	}
	return tools
}

func (e *Encoder) readTool(ctx context.Context, f Frame, t *tool) (result, error) {
	r, err := e.readParts(ctx, layout.Narrow(f, t.view), t.parts())
	r.tool = t
	return r, err
}

// choose reads a turn against the tool of the latest request and the likeliest others, and
// returns the reading of the one that it concerns. If it concerns none, nothing starts.
func (e *Encoder) choose(ctx context.Context, f Frame, s *service) (open result, err error) {
	task := slices.IndexFunc(s.tools, func(t *tool) bool { return t.name() == layout.Task(&f) })
	if task >= 0 {
		if open, err = e.readTool(ctx, f, s.tools[task]); err != nil {
			return open, err
		}
		if f.Focus == reading.Here && open.Relevance >= surelyOpen && asksAnew(open.Reading) < nothingNew {
			return open, nil
		}
	}
	likeness, err := e.likeness(ctx, f, s, open.Reading)
	if err != nil {
		return open, err
	}
	others := slices.DeleteFunc(slices.Clone(s.tools), func(t *tool) bool { return t == open.tool })
	slices.SortStableFunc(others, func(a, b *tool) int { return cmp.Compare(likeness[b], likeness[a]) })
	read, err := inParallel(ctx, e.engine, others[:min(len(others), toolsRead)], func(ctx context.Context, t *tool) (result, error) {
		return e.readTool(ctx, f, t)
	})
	if err != nil {
		return open, err
	}
	odds := func(r result) float64 {
		bonus := likenessWeight * (likeness[r.tool] - usualLikeness)
		if r.tool == open.tool && asksAnew(open.Reading) < concernsFrom {
			bonus = max(bonus, 0) // an answer need not resemble its tool
		}
		return layout.LogOdds(r.Relevance) + bonus
	}
	if task >= 0 {
		read = slices.Insert(read, 0, open)
	}
	slices.SortStableFunc(read, func(a, b result) int { return cmp.Compare(odds(b), odds(a)) })
	best := read[0]
	best.Relevance = layout.Probability(odds(best))
	switch {
	case best.tool == open.tool:
		return best, nil
	case best.Relevance < concernsFrom && task >= 0:
		return open, nil
	case best.Relevance < concernsFrom:
		best.Intent, best.Slots = "", nil
		return best, nil
	}
	total := math.Exp(-odds(read[0]))
	for i, r := range read {
		total += math.Exp(odds(r) - odds(read[0]))
		if i > 0 && odds(r) > max(0, odds(read[0])-closeCall) {
			best.IntentRivals = append(best.IntentRivals, r.tool.name())
		}
	}
	best.Intent, best.IntentP = best.tool.name(), layout.Round(1/total)
	if task >= 0 {
		best.leave(open.Reading)
	}
	return best, nil
}

// asksAnew returns the probability that a turn asks for some task, or takes one up.
func asksAnew(r Reading) float64 {
	return max(r.UserActs[reading.AskTask], r.UserActs[reading.InformIntent], r.UserActs[reading.AffirmIntent])
}

// leave keeps, from the reading for the tool that the turn leaves, what the system said and what the user takes of it.
func (r *result) leave(left Reading) {
	r.System, r.AsksLeave, r.Verdict, r.Ordinal = left.System, left.AsksLeave, left.Verdict, cmp.Or(r.Ordinal, left.Ordinal)
	for _, slot := range left.Slots {
		if slot.Op == reading.Accept && r.tool.view.Slot(slot.Name) != nil &&
			!slices.ContainsFunc(r.Slots, func(own reading.Slot) bool { return own.Name == slot.Name }) {
			r.Slots = append(r.Slots, slot)
		}
	}
}

// likeness returns the cosine between a turn and each tool's purpose. A turn that takes
// up the system's proposal is compared in the system's words.
func (e *Encoder) likeness(ctx context.Context, f Frame, s *service, open Reading) (map[*tool]float64, error) {
	purposes, err := s.purposes(ctx, e.engine)
	if err != nil {
		return nil, err
	}
	text := f.User
	if f.End > 0 {
		text = text[f.Start:f.End]
	}
	if open.UserActs[reading.AffirmIntent] >= nothingNew {
		text = f.System + " " + text
	}
	said, err := e.embed(ctx, text)
	if err != nil {
		return nil, err
	}
	likeness := make(map[*tool]float64, len(s.tools))
	for i, t := range s.tools {
		likeness[t] = wordvec.Dot(said, purposes[i])
		if slices.ContainsFunc(f.Acts, func(a reading.Act) bool { return a.Act == reading.OfferIntent && a.Names(t.name()) }) {
			likeness[t] = max(likeness[t], 2*usualLikeness)
		}
	}
	return likeness, nil
}
