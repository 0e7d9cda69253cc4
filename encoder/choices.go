package encoder

import (
	"context"

	"github.com/turnstate/turnstate/internal/layout"
	"github.com/turnstate/turnstate/internal/wordpiece"
	"github.com/turnstate/turnstate/internal/wordvec"
)

// meaningWeight is the log odds that a value gains for each unit of cosine between its meaning and the user's words.
const meaningWeight = 14.0

// weighedScore scores an input. Where the user chooses a value in other words than its own,
// the sentence embedder has a say too, since it knows far more paraphrases than the network.
func (e *Encoder) weighedScore(ctx context.Context, in *layout.Input) (layout.Scores, error) {
	scores, err := e.adaptedScore(ctx, in)
	if err != nil || e.embedder == nil {
		return scores, err
	}
	for _, guess := range layout.Guesses(in, scores) {
		speller := wordpiece.NewSpeller(e.network.words.Vocabulary)
		said, err := e.embed(ctx, guess.Words, speller)
		if err != nil {
			return scores, err
		}
		logOdds := make([]float64, len(guess.Meanings))
		for i, text := range guess.Meanings {
			// Other turns may be waiting for the same meaning, so this one's cancellation must not fail it.
			meaning, err := e.meanings.get(text, func() ([]float32, int, error) {
				direction, err := e.embed(context.WithoutCancel(ctx), text, speller)
				return direction, len(text) + 4*len(direction), err
			})
			if err != nil {
				return scores, err
			}
			logOdds[i] = meaningWeight * wordvec.Dot(said, meaning)
		}
		scores = scores.Weigh(guess, logOdds)
	}
	return scores, nil
}
