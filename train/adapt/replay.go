package adapt

import (
	"context"
	"fmt"
	"maps"
	"runtime"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/turnstate/turnstate/encoder"
	"github.com/turnstate/turnstate/internal/adapter"
	"github.com/turnstate/turnstate/internal/layout"
	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/tracker"
)

// bench tracks dialogues under any adapter. Adapters change only what follows
// the network, so it runs once for each distinct input.
type bench struct {
	*Examples
	encoder *encoder.Encoder
	tracker *tracker.Tracker
	threads int
	passes  sync.Map // of layout.Scores, by passKey
}

func newBench(ctx context.Context, enc *encoder.Encoder, e *Examples, options Options) (b *bench, err error) {
	b = &bench{Examples: e, encoder: enc, threads: options.Encoder.Threads}
	if b.threads <= 0 {
		b.threads = runtime.GOMAXPROCS(0)
	}
	b.tracker, err = tracker.Open(ctx, nil, e.services, append([]tracker.Option{tracker.WithReader(enc)}, options.Tracker...)...)
	return b, err
}

// each calls do for 0 to n-1, on the bench's threads.
func (b *bench) each(ctx context.Context, n int, do func(ctx context.Context, i int) error) error {
	group, working := errgroup.WithContext(ctx)
	group.SetLimit(b.threads)
	for i := range n {
		group.Go(func() error {
			if err := working.Err(); err != nil {
				return err
			}
			return do(working, i)
		})
	}
	return group.Wait()
}

func passKey(in *layout.Input) string {
	return fmt.Sprint(in.Part.Service.Name, in.Part.Words.IDs, in.IDs, in.Features, in.Earlier)
}

func (b *bench) scores(in *layout.Input, run func() (layout.Scores, error)) (layout.Scores, error) {
	key := passKey(in)
	if known, ok := b.passes.Load(key); ok {
		return known.(layout.Scores), nil
	}
	scores, err := run()
	if err == nil {
		b.passes.Store(key, scores)
	}
	return scores, err
}

// recorder notes the frames that the tracker has read last.
type recorder struct {
	reading.Reader
	frames []reading.Frame
}

func (r *recorder) Read(ctx context.Context, frames []reading.Frame) ([]reading.Reading, error) {
	r.frames = slices.Clone(frames)
	return r.Reader.Read(ctx, frames)
}

// moment is a labelled turn as the tracker met it.
type moment struct {
	step
	frames []reading.Frame
	// before has the expected state before the turn, for services where that is known.
	before map[string]goal
	// offered holds the values that the system or a tool has given, and held each
	// slot's value before the turn or, failing that, the latest given.
	offered, held map[tracker.SlotRef][]string
}

// replay tracks a dialogue with an adapter, and adds its turns to score. If
// moments is not nil, the labelled turns are appended to it.
func (b *bench) replay(ctx context.Context, a *adapter.Adapter, d *dialogue, score *Score, moments *[]moment) error {
	read := &recorder{Reader: b.encoder.Try(&adapter.Trial{Adapter: a, Scores: b.scores})}
	t, err := b.tracker.ForServices(b.services, tracker.WithReader(read))
	if err != nil {
		return err
	}
	c := t.NewConversationWithID(d.id)
	known, wrong := map[string]goal{}, map[tracker.SlotRef]bool{}
	for _, s := range b.services {
		known[s.Name] = goal{}
	}
	for _, s := range d.steps {
		earlier := c.State()
		update, err := s.apply(ctx, c)
		if err != nil {
			return err
		} else if update == nil {
			continue
		}
		if s.want != nil {
			score.judge(b.Examples, s.want, update.State, wrong)
			if moments != nil {
				*moments = append(*moments, newMoment(s, read.frames, known, earlier, c.Snapshot()))
			}
		}
		if s.input.Edit != nil {
			delete(known, s.input.Edit.Service)
		}
		for _, name := range update.Concerns {
			delete(known, name)
		}
		maps.Copy(known, s.want)
	}
	return nil
}

func newMoment(s step, frames []reading.Frame, known map[string]goal, earlier tracker.State, after *tracker.Snapshot) moment {
	m := moment{step: s, frames: frames, before: maps.Clone(known), offered: map[tracker.SlotRef][]string{}, held: map[tracker.SlotRef][]string{}}
	give := func(service, slot, value string) {
		ref := tracker.SlotRef{Service: service, Slot: slot}
		m.offered[ref], m.held[ref] = append(m.offered[ref], value), []string{value}
	}
	for _, f := range after.Facts {
		give(f.Service, f.Slot, f.Value)
	}
	for _, c := range after.Candidates {
		if c.Source == tracker.SourceSystem {
			give(c.Service, c.Slot, c.Value)
		}
	}
	for service, g := range earlier {
		for slot, v := range g.Slots {
			if _, labelled := known[service]; !labelled {
				m.held[tracker.SlotRef{Service: service, Slot: slot}] = []string{v.Value}
			}
		}
	}
	for _, goals := range []map[string]goal{known, s.want} {
		for service, g := range goals {
			for slot, values := range g.values {
				m.held[tracker.SlotRef{Service: service, Slot: slot}] = values
			}
		}
	}
	return m
}

// measure tracks each dialogue with its own adapter.
func (b *bench) measure(ctx context.Context, dialogues []*dialogue, adapterOf func(i int) *adapter.Adapter, moments [][]moment) (Score, error) {
	scores := make([]Score, len(dialogues))
	err := b.each(ctx, len(dialogues), func(ctx context.Context, i int) error {
		var into *[]moment
		if moments != nil {
			into = &moments[i]
		}
		return b.replay(ctx, adapterOf(i), dialogues[i], &scores[i], into)
	})
	var total Score
	for _, s := range scores {
		total.add(s)
	}
	return total, err
}

// pass is one run of the network.
type pass struct {
	input  *layout.Input
	scores layout.Scores
}

// read returns the unadapted reading of a frame, and the passes behind it.
func (b *bench) read(ctx context.Context, f reading.Frame) (reading.Reading, []pass, error) {
	var mu sync.Mutex
	byKey := map[string]pass{}
	record := func(in *layout.Input, run func() (layout.Scores, error)) (layout.Scores, error) {
		scores, err := b.scores(in, run)
		mu.Lock()
		defer mu.Unlock()
		if !in.Partial {
			byKey[passKey(in)] = pass{in, scores}
		}
		return scores, err
	}
	readings, err := b.encoder.Try(&adapter.Trial{Scores: record}).Read(ctx, []reading.Frame{f})
	if err != nil {
		return reading.Reading{}, nil, err
	}
	var passes []pass
	for _, key := range slices.Sorted(maps.Keys(byKey)) {
		passes = append(passes, byKey[key])
	}
	return readings[0], passes, nil
}
