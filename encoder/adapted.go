package encoder

import (
	"context"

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

// adaptedScore runs the network and adds the service's corrections, if it has any.
func (e *Encoder) adaptedScore(ctx context.Context, in *layout.Input) (scores layout.Scores, err error) {
	corrections := e.corrections(in.Part.Service)
	if e.trial != nil {
		scores, err = e.trial.Scores(in, func() (layout.Scores, error) { return e.score(ctx, in, true) })
	} else {
		scores, err = e.score(ctx, in, corrections != nil)
	}
	if err != nil || corrections == nil {
		return scores, err
	}
	return corrections.Correct(in, scores), nil
}
