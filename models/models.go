// Package models provides the model that is built in, and loads others.
//
// A model is a folder with a versioned manifest.json, as written by
// scripts/train.py or `turnstate adapt`. MODEL_CARD.md describes the default one.
package models

import (
	_ "embed"

	"github.com/turnstate/turnstate/internal/bundle"
)

// Model is a trained model in memory. It never changes, and can be shared.
type Model bundle.Bundle

var (
	//go:embed default/manifest.json
	manifest []byte
	//go:embed default/encoder.onnx
	graph []byte
	//go:embed default/words.bin
	words []byte
	//go:embed default/vocab.txt
	vocabulary []byte
	//go:embed default/links.json
	links []byte
	//go:embed default/calibration.json
	calibration []byte
	//go:embed default/embedder.onnx
	embedder []byte
)

// Default returns the model that is compiled into the program. It costs nothing to call.
func Default() *Model {
	return (*Model)(bundle.New("(default model)", map[string][]byte{
		bundle.ManifestFile: manifest, bundle.GraphFile: graph, bundle.WordsFile: words,
		bundle.VocabularyFile: vocabulary, bundle.LinksFile: links, bundle.CalibrationFile: calibration, bundle.EmbedderFile: embedder,
	}))
}

// Load reads a model folder, and checks each file against its manifest.
func Load(dir string) (*Model, error) {
	b, err := bundle.Load(dir)
	return (*Model)(b), err
}
