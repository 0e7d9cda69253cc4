package encoder

import (
	"context"

	"github.com/turnstate/turnstate/internal/adapter"
	"github.com/turnstate/turnstate/internal/layout"
	"github.com/turnstate/turnstate/schemas"
)

// corrections returns what "turnstate adapt" learned about a service, or nil.
func (e *Encoder) corrections(ctx context.Context, s *schemas.Service) *adapter.Service {
	if trial := adapter.TrialFrom(ctx); trial != nil {
		return trial.Adapter.Service(s.Name)
	}
	return e.adapter.Service(s.Name)
}

// adaptedScore runs the network and adds the service's corrections, if it has any.
func (e *Encoder) adaptedScore(ctx context.Context, in *layout.Input) (scores layout.Scores, err error) {
	corrections := e.corrections(ctx, in.Part.Service)
	if trial := adapter.TrialFrom(ctx); trial != nil {
		scores, err = trial.Scores(in, func() (layout.Scores, error) { return e.score(ctx, in, true) })
	} else {
		scores, err = e.score(ctx, in, corrections != nil)
	}
	if err != nil || corrections == nil {
		return scores, err
	}
	return corrections.Correct(in, scores), nil
}
