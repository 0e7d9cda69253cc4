package encoder

import (
	"context"
	"slices"

	"github.com/turnstate/turnstate/internal/adapter"
	"github.com/turnstate/turnstate/internal/layout"
	"github.com/turnstate/turnstate/schemas"
)

// Try returns an Encoder on the same model that follows a trial. It serves "turnstate
// adapt", needs no Close, and works until e is closed.
func (e *Encoder) Try(trial *adapter.Trial) *Encoder { return &Encoder{e.engine, trial} }

// corrections returns what "turnstate adapt" learned about a service, or nil.
func (e *Encoder) corrections(s *schemas.Service) *adapter.Service {
	if e.trial != nil {
		return e.trial.Adapter.Service(s.Name)
	}
	return e.adapter.Service(s.Name)
}

// readAdapted reads a turn with its service's corrections, unless without them it goes to an intent that they leave alone.
func (e *Encoder) readAdapted(ctx context.Context, f Frame) (Reading, error) {
	if corrections := e.corrections(f.Service); corrections != nil && len(corrections.Kept) > 0 {
		plain := &adapter.Trial{}
		if e.trial != nil {
			plain.Scores = e.trial.Scores
		}
		r, err := e.Try(plain).readTurn(ctx, f)
		intent := r.Intent
		if f.Service.Intent(intent) == nil {
			intent = layout.Task(&f)
		}
		if err != nil || r.Relevance >= concernsFrom && slices.Contains(corrections.Kept, intent) {
			return r, err
		}
	}
	return e.readTurn(ctx, f)
}

// adaptedScore runs the network and adds the service's corrections, if it has any.
func (e *Encoder) adaptedScore(ctx context.Context, in *layout.Input) (scores layout.Scores, err error) {
	corrections := e.corrections(in.Part.Service)
	if e.trial != nil && e.trial.Scores != nil {
		scores, err = e.trial.Scores(in, func() (layout.Scores, error) { return e.score(ctx, in, true) })
	} else {
		scores, err = e.score(ctx, in, corrections != nil)
	}
	if err != nil || corrections == nil {
		return scores, err
	}
	return corrections.Correct(in, scores), nil
}
