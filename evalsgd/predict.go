package evalsgd

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/turnstate/turnstate/data"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker"
)

// PredictOptions says what the tracker is given and how the work is split. The
// zero value is SGD's official setting, on all cores. MultiWOZ is always
// text-only and routed.
type PredictOptions struct {
	// TextOnly withholds the system's acts.
	TextOnly bool
	// Route withholds the services that each turn concerns.
	Route bool
	// Shard of Shards, counting from 1, takes every Shards-th dialogue. Zero
	// for both takes all.
	Shard, Shards int
	// Workers is how many dialogues are tracked at once. It never changes the result.
	Workers int
	// Model is recorded with the predictions, so that runs cannot be mixed up.
	Model string
	// Progress, if not nil, is called after each dialogue, from any goroutine.
	Progress func()
}

// Predict tracks gold's dialogues with the model and options of t, whose own
// services play no part. It reads no label, so gold's may be empty.
func Predict(ctx context.Context, t *tracker.Tracker, gold *Gold, opts PredictOptions) (*Predictions, error) {
	if opts.Shard < min(opts.Shards, 1) || opts.Shard > opts.Shards || opts.Shards < 0 {
		return nil, fmt.Errorf("there is no shard %d of %d", opts.Shard, opts.Shards)
	}
	t, err := t.ForServices(gold.services, tracker.WithPlainBounds()) // the labels take "after 6 pm" as a value
	if err != nil {
		return nil, err
	}
	hasActs, hasServices := gold.offers()
	run := &Run{
		Version: formatVersion, SystemActs: hasActs && !opts.TextOnly, Services: hasServices && !opts.Route,
		Variant: gold.variant, Shard: opts.Shard, Shards: opts.Shards, Model: opts.Model,
	}
	if gold.Len() < len(gold.ids) && gold.subset == "" {
		run.Limit = gold.Len()
	}
	var mine []*data.Dialogue
	for i := range gold.dialogues {
		if opts.Shards == 0 || i%opts.Shards == opts.Shard-1 {
			mine = append(mine, &gold.dialogues[i])
		}
	}
	if opts.Workers <= 0 {
		opts.Workers = runtime.GOMAXPROCS(0)
	}
	p := &Predictions{dialogues: make([]predictedDialogue, len(mine))}
	group, working := errgroup.WithContext(ctx)
	group.SetLimit(opts.Workers)
	for i, d := range mine {
		if working.Err() != nil {
			break
		}
		group.Go(func() error {
			p.dialogues[i] = predictedDialogue{ID: d.ID, Services: append([]string{}, d.Services...), Run: run}
			inputs, err := gold.view(d, run)
			if err == nil {
				p.dialogues[i].Turns, err = track(working, t, d.ID, inputs)
			}
			if err != nil {
				return fmt.Errorf("%s split: dialogue %s: %w", gold.split, d.ID, err)
			}
			if opts.Progress != nil {
				opts.Progress()
			}
			return nil
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return p, nil
}

func track(ctx context.Context, t *tracker.Tracker, id string, inputs []tracker.Input) ([]predictedTurn, error) {
	c, services := t.NewConversationWithID(id), t.Services()
	turns := make([]predictedTurn, len(inputs))
	for i, in := range inputs {
		update, err := c.Apply(ctx, in)
		if errors.Is(err, tracker.ErrInvalid) && len(in.Acts) > 0 && in.Acts[0].Service == "" {
			// The acts fit no service that the tracker has routed to, so it gets the text alone.
			in.Acts = nil
			update, err = c.Apply(ctx, in)
		}
		if err != nil {
			return nil, fmt.Errorf("turn %d: %w", i, err)
		}
		turn := &turns[i]
		turn.Speaker, turn.Utterance, turn.Frames = data.System, &inputs[i].Text, []predictedFrame{}
		if in.Speaker == tracker.System {
			continue
		}
		turn.Speaker = data.User
		turn.Next = &predictedMove{Move: string(update.Next.Kind), Service: update.Next.Service, Slot: update.Next.Slot}
		routed := len(in.Services) == 0
		if routed {
			turn.Routed = update.Concerns
		}
		for j := range services {
			if s := &services[j]; routed || slices.Contains(in.Services, s.Name) {
				turn.Frames = append(turn.Frames, newFrame(s, update))
			}
		}
	}
	return turns, nil
}

// untouched is the state of a service that has not come up. Most frames of a
// routed run share it.
var untouched = &data.State{Intent: tracker.NoIntent, Requested: []string{}, Values: map[string][]string{}}

func newFrame(service *schemas.Service, update *tracker.Update) predictedFrame {
	f := predictedFrame{Service: service.Name, Spans: []data.Span{}, State: untouched}
	goal, ok := update.State[service.Name]
	if !ok {
		return f
	}
	f.State = &data.State{Intent: goal.Intent, Requested: append([]string{}, goal.Requested...), Values: map[string][]string{}}
	f.Details = map[string]detail{}
	for _, slot := range service.Slots {
		v, ok := goal.Slots[slot.Name]
		if !ok {
			continue
		}
		f.State.Values[slot.Name] = []string{v.Value}
		note, at := detail{Confidence: v.Confidence, Source: string(v.Source), Stale: v.Stale}, v.Evidence
		if at.Turn >= 0 {
			note.Evidence = &evidence{Turn: at.Turn, Start: at.Start, End: at.End}
		}
		f.Details[slot.Name] = note
		if at.Turn == update.Turn && at.Start < at.End && v.Source == tracker.SourceUser && !slot.Categorical && v.Value != schemas.DontCare {
			f.Spans = append(f.Spans, data.Span{Slot: slot.Name, Start: at.Start, End: at.End})
		}
	}
	return f
}
