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
const (
	toolsRead = 3 // besides that of the latest request
	// A tool's log odds are the network's, plus likenessWeight for each unit by which the
	// cosine between the turn and the tool's purpose exceeds usualLikeness. Likeness ranks the tools, but adds
	// at most mostLikeness to whether any fits: a request that fits none often resembles one.
	likenessWeight  = 14.0
	usualLikeness   = 0.25
	mostLikeness    = 1.5
	offeredLikeness = 0.6 // of a tool that the system has just proposed
	closeCall       = 0.7 // log odds within which another tool is a rival
	concernsFrom    = 0.5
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
			return e.followHost(ctx, f, s, open.tool, open)
		}
	}
	text := f.Said()
	if open.UserActs[reading.AffirmIntent] >= nothingNew {
		text = f.System + " " + text // it takes up the system's proposal
	}
	likeness, err := e.likeness(ctx, f, s, text)
	if err != nil {
		return open, err
	}
	others := slices.DeleteFunc(slices.Clone(s.tools), func(t *tool) bool { return t == open.tool })
	read, err := inParallel(ctx, e.engine, likeliest(others, likeness), func(ctx context.Context, t *tool) (result, error) {
		return e.readTool(ctx, f, t)
	})
	if err != nil {
		return open, err
	}
	// Only a request need resemble its tool. An answer that happens to resemble another is no reason to leave.
	asks := asksAnew(read[0].Reading)
	if task >= 0 {
		asks = asksAnew(open.Reading)
	}
	bonus := func(r result) float64 { return asks * likenessWeight * (likeness[r.tool] - usualLikeness) }
	odds := func(r result) float64 { return layout.LogOdds(r.Relevance) + bonus(r) }
	if task >= 0 {
		read = slices.Insert(read, 0, open)
	}
	slices.SortStableFunc(read, func(a, b result) int { return cmp.Compare(odds(b), odds(a)) })
	best := read[0]
	best.Relevance = supported(best.Relevance, bonus(best))
	// A request that may fit is worth a question, where the tracker leads and nothing is open.
	mayFit := best.Relevance >= reading.MayFit && asks >= concernsFrom && (task < 0 || f.Finished) && (f.ActsKnown || f.System == "") && f.End == 0
	switch {
	case best.tool == open.tool:
		return e.followHost(ctx, f, s, open.tool, best)
	case mayFit:
	case task >= 0 && min(best.Relevance, max(asks, asksAnew(best.Reading))) < concernsFrom:
		return e.followHost(ctx, f, s, open.tool, open)
	case best.Relevance < concernsFrom:
		best.Intent, best.Slots = "", nil
		return e.followHost(ctx, f, s, nil, best)
	}
	total := 0.0
	for i, r := range read {
		total += math.Exp(odds(r) - odds(read[0]))
		if i > 0 && odds(r) > odds(read[0])-closeCall && supported(r.Relevance, bonus(r)) >= concernsFrom {
			best.IntentRivals = append(best.IntentRivals, r.tool.name())
		}
	}
	if best.Relevance < concernsFrom {
		best.IntentRivals = append(best.IntentRivals, reading.NoIntent)
	}
	best.Intent, best.IntentP = best.tool.name(), layout.Round(best.Relevance/total)
	if task >= 0 {
		best.leave(open.Reading)
	}
	return best, nil
}

// likeliest sorts tools by likeness, and returns as many as are read.
func likeliest(tools []*tool, likeness map[*tool]float64) []*tool {
	slices.SortStableFunc(tools, func(a, b *tool) int { return cmp.Compare(likeness[b], likeness[a]) })
	return tools[:min(len(tools), toolsRead)]
}

func supported(relevance, bonus float64) float64 {
	return layout.Probability(layout.LogOdds(relevance) + min(bonus, mostLikeness))
}

// weighRequest gives a request to a service that is read whole the same support from its likeness.
// An opening message is weighed however sure the network is, since small talk can fool it.
func (e *Encoder) weighRequest(ctx context.Context, f Frame, s *service, r *Reading) error {
	if f.Focus == reading.Elsewhere || f.Service.Intent(r.Intent) == nil || f.Focus == reading.Here && r.Relevance >= surelyOpen {
		return nil
	}
	cosines, err := e.cosines(ctx, f.Said(), s)
	if err == nil {
		r.Relevance = supported(r.Relevance, asksAnew(*r)*likenessWeight*(slices.Max(cosines)-usualLikeness))
	}
	return err
}

// cosines compares a text with the purpose of each of a service's intents.
func (e *Encoder) cosines(ctx context.Context, text string, s *service) ([]float64, error) {
	purposes, err := s.purposes(ctx, e.engine)
	if err != nil {
		return nil, err
	}
	said, err := e.embed(ctx, text, s.speller())
	cosines := make([]float64, len(purposes))
	for i, purpose := range purposes {
		cosines[i] = wordvec.Dot(said, purpose)
	}
	return cosines, err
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

// likeness returns the cosine between a text and each tool's purpose.
func (e *Encoder) likeness(ctx context.Context, f Frame, s *service, text string) (map[*tool]float64, error) {
	cosines, err := e.cosines(ctx, text, s)
	if err != nil {
		return nil, err
	}
	likeness := make(map[*tool]float64, len(s.tools))
	for i, t := range s.tools {
		likeness[t] = cosines[i]
		if slices.ContainsFunc(f.Acts, func(a reading.Act) bool { return a.Act == reading.OfferIntent && a.Names(t.name()) }) {
			likeness[t] = max(likeness[t], offeredLikeness)
		}
	}
	return likeness, nil
}
