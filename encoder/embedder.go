package encoder

import (
	"context"

	"github.com/turnstate/turnstate/internal/wordpiece"
	"github.com/turnstate/turnstate/internal/wordvec"
)

// maxSentenceTokens is how much of a text is embedded. Of a longer one, the start and the end are.
const maxSentenceTokens = 128

// embed returns a text's direction, for comparing it with others. A model
// folder without a sentence embedder gives the mean of the text's words.
func (e *engine) embed(ctx context.Context, text string, speller *wordpiece.Speller) ([]float32, error) {
	table := e.network.words
	if e.embedder == nil {
		return table.Mean(table.Words(text)), nil
	}
	tokens := speller.Split(text)
	if len(tokens) > maxSentenceTokens {
		tokens = append(tokens[:maxSentenceTokens/2], tokens[len(tokens)-maxSentenceTokens/2:]...)
	}
	ids := append(append([]int32{table.CLS}, wordpiece.IDs(tokens)...), table.SEP)
	sentence := zeros("sentence", 1, table.Width)
	err := e.work(ctx, func() error {
		return e.embedder.run([]tensor{{name: "words", shape: dims(len(ids), table.Width), floats: table.Embed(ids)}}, []tensor{sentence})
	})
	return wordvec.Unit(sentence.floats), err
}
