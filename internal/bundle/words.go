package bundle

import (
	"github.com/turnstate/turnstate/internal/wordpiece"
	"github.com/turnstate/turnstate/internal/wordvec"
)

// Words returns the model's tokenizer with its word embeddings.
func (b *Bundle) Words() (*wordvec.Table, error) {
	m, err := b.Manifest()
	if err != nil {
		return nil, err
	}
	vocabulary, err := wordpiece.Parse(string(b.File(VocabularyFile)))
	if err != nil {
		return nil, b.Errorf(VocabularyFile, "%w", err)
	}
	table, err := wordvec.New(vocabulary, b.File(WordsFile), m.Shape.Width)
	if err != nil {
		return nil, b.Errorf(WordsFile, "%w", err)
	}
	return table, nil
}
