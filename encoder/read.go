package encoder

import (
	"cmp"
	"context"
	"fmt"

	"golang.org/x/sync/errgroup"

	"github.com/turnstate/turnstate/internal/layout"
	"github.com/turnstate/turnstate/internal/reading"
)

const (
	// maxParts is how many parts of a turn are read. Further ones are returned with only their place.
	maxParts = 32
	// partsFrom is the relevance from which a turn's parts are read against a service.
	partsFrom = 0.1
)

// Read returns a reading for each frame. A turn longer than the model's window
// is read in windows, up to 16 KiB. Cancellation takes effect between passes of
// the network, and nothing runs on after Read returns.
func (e *Encoder) Read(ctx context.Context, frames []Frame) ([]Reading, error) {
	for i, f := range frames {
		if f.Service == nil {
			return nil, fmt.Errorf("frame %d has no service", i+1)
		}
		if f.Start < 0 || f.Start > f.End || f.End > len(f.User) {
			return nil, fmt.Errorf("frame %d: bytes %d to %d are not a part of the user's turn", i+1, f.Start, f.End)
		}
		if n := max(len(f.User), len(f.System)); n > reading.MaxTurnBytes {
			return nil, fmt.Errorf("a turn of %d bytes is longer than the limit of %d", n, reading.MaxTurnBytes)
		}
	}
	e.mu.RLock()
	defer e.mu.RUnlock()
	if e.closed {
		return nil, ErrClosed
	}
	return inParallel(ctx, e.engine, frames, e.readAdapted)
}

// inParallel maps a list, on no more goroutines than there are workers.
func inParallel[In, Out any](ctx context.Context, e *engine, list []In, do func(context.Context, In) (Out, error)) ([]Out, error) {
	out := make([]Out, len(list))
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(cap(e.workers))
	for i, in := range list {
		group.Go(func() (err error) {
			out[i], err = do(ctx, in)
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	return out, nil
}

// result is a reading with the passes that it came from.
type result struct {
	Reading
	inputs []*layout.Input
	scores []layout.Scores
	tool   *tool // nil for a service that is read whole
}

// readTurn reads a turn whole and, if it holds several requests or items, each of them.
func (e *Encoder) readTurn(ctx context.Context, f Frame) (Reading, error) {
	whole, err := e.readService(ctx, f)
	if err != nil || whole.Relevance < partsFrom {
		return whole.Reading, err
	}
	parts, last := layout.Parts(whole.inputs, whole.scores), whole
	for i := range parts[:min(len(parts), maxParts)] {
		part := &parts[i]
		f.Start, f.End = part.Start, part.End
		intent := cmp.Or(last.Intent, layout.Task(&f))
		// A part that suits the tool of the one before need not name it again.
		same := i > 0 && last.tool != nil && last.Relevance >= concernsFrom
		if same {
			last, err = e.readTool(ctx, f, last.tool)
		}
		if err == nil && (!same || !part.Item && last.Relevance < concernsFrom) {
			last, err = e.readService(ctx, f)
		}
		if err != nil {
			return Reading{}, err
		}
		if last.Intent == "" && i > 0 && last.Relevance >= concernsFrom {
			if last.Intent = intent; last.tool != nil {
				last.Intent = last.tool.name()
			}
		}
		part.Reading = last.Reading
		part.System, part.Verdict, part.AsksLeave = nil, nil, nil
	}
	for _, part := range parts {
		if part.Relevance >= concernsFrom {
			whole.Relevance, whole.Slots = max(whole.Relevance, part.Relevance), part.Slots
			whole.Intent, whole.IntentP, whole.IntentRivals = part.Intent, part.IntentP, part.IntentRivals
			break
		}
	}
	whole.Parts = parts
	return whole.Reading, nil
}

func (e *Encoder) readService(ctx context.Context, f Frame) (result, error) {
	s := e.service(f.Service)
	if corrections := e.corrections(f.Service); s.tools != nil && (corrections == nil || corrections.ByTool) {
		return e.choose(ctx, f, s)
	}
	r, err := e.readParts(ctx, f, s.parts())
	if err == nil {
		err = e.weighRequest(ctx, f, s, &r.Reading)
	}
	return r, err
}

// readParts runs the network on each part of a schema and each window of the turn.
func (e *Encoder) readParts(ctx context.Context, f Frame, parts []*layout.Part) (r result, err error) {
	for _, part := range parts {
		r.inputs = append(r.inputs, part.Inputs(&f)...)
	}
	if r.scores, err = inParallel(ctx, e.engine, r.inputs, e.weighedScore); err != nil {
		return r, err
	}
	r.Reading = layout.Decode(&f, r.inputs, r.scores)
	e.calibration.Apply(&r.Reading)
	return r, nil
}

// work runs a graph when a worker is free.
func (e *engine) work(ctx context.Context, run func() error) error {
	select {
	case e.workers <- struct{}{}:
		defer func() { <-e.workers }()
	case <-ctx.Done():
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	return run()
}

func (e *engine) score(ctx context.Context, in *layout.Input, vectors bool) (scores layout.Scores, err error) {
	err = e.work(ctx, func() error {
		m, err := e.memories.get(in.Part, func() (memory, int, error) {
			m, err := e.network.remember(in.Part)
			return m, m.bytes(), err
		})
		if err == nil {
			scores, err = e.network.score(in, m, vectors)
		}
		return err
	})
	return scores, err
}
