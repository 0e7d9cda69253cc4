// Package adapter holds what "turnstate adapt" learns: small linear corrections
// to the network's scores, and evidence for or against carry-over links.
//
// Everything is keyed by the names of services, intents, slots and values. So a
// correction touches no other service, outlives edits to the rest of its schema,
// and is ignored once its name is gone. train/adapt does the fitting.
package adapter

import (
	"cmp"
	"maps"
	"slices"

	"github.com/turnstate/turnstate/internal/bundle"
	"github.com/turnstate/turnstate/internal/layout"
)

// File is the adapter's name in a model folder.
const File = "adapter.json"

// Version is the version of File, and changes with the features in decisions.go.
const Version = 1

// Adapter is the content of File. A nil Adapter corrects nothing.
type Adapter struct {
	Version int `json:"version"`
	// Graph is the SHA-256 of the network whose vectors the weights are for.
	Graph    string              `json:"graph"`
	Services map[string]*Service `json:"services"`
}

// Service is what was learned about one service. It never changes.
type Service struct {
	Weights []Weight `json:"weights"`
	// Links lead into this service.
	Links []Link `json:"links,omitempty"`
	// ByTool says that the weights were fitted to readings of one tool at a time, where the
	// service has separate tools. Without it they are for the service read whole.
	ByTool bool `json:"by_tool,omitempty"`
	// Kept lists the intents that had no examples. A turn that the network gives one of them is not corrected.
	Kept []string `json:"kept,omitempty"`

	byKey map[Key][]float32
}

// Key names a weight. Without Intent and Slot it holds throughout the service.
type Key struct {
	Intent string `json:"intent,omitempty"`
	Slot   string `json:"slot,omitempty"`
	Value  string `json:"value,omitempty"`
	// Score is what the weight adds to: an operation, "start", "intent" and so on.
	Score   string  `json:"score"`
	Feature Feature `json:"feature"`
	// Word says which word or flag, for features that are about one.
	Word string `json:"word,omitempty"`
}

// Weight is one number, or for a vector feature a row followed by its bias.
type Weight struct {
	Key
	W []float32 `json:"w"`
}

// NewService takes ownership of its arguments.
func NewService(weights []Weight, links []Link) *Service {
	s := &Service{Weights: weights, Links: links, byKey: make(map[Key][]float32, len(weights))}
	for _, w := range weights {
		s.byKey[w.Key] = w.W
	}
	return s
}

// Load returns a model's adapter, which is empty if it has none.
func Load(b *bundle.Bundle) (*Adapter, error) {
	m, err := b.Manifest()
	if err != nil {
		return nil, err
	}
	graph := m.SHA256[bundle.GraphFile]
	if b.File(File) == nil {
		return &Adapter{Version: Version, Graph: graph}, nil
	}
	a := &Adapter{}
	if err := b.Decode(File, a); err != nil {
		return nil, err
	}
	if a.Version != Version {
		return nil, b.Errorf(File, "version %d; this release of turnstate reads version %d", a.Version, Version)
	}
	if a.Graph != graph {
		return nil, b.Errorf(File, "it was fitted to another %s: run turnstate adapt again", bundle.GraphFile)
	}
	for _, name := range slices.Sorted(maps.Keys(a.Services)) {
		s := cmp.Or(a.Services[name], &Service{})
		for i, w := range s.Weights {
			if want := w.Feature.Size(m.Shape.Width); len(w.W) != want {
				return nil, b.Errorf(File, "service %q: weight %d has %d numbers, and needs %d", name, i+1, len(w.W), want)
			}
		}
		a.Services[name] = NewService(s.Weights, s.Links)
		a.Services[name].ByTool, a.Services[name].Kept = s.ByTool, s.Kept
	}
	return a, nil
}

// With returns a copy in which the given services replace those of their names.
func (a *Adapter) With(services map[string]*Service) *Adapter {
	all := map[string]*Service{}
	maps.Copy(all, a.Services)
	maps.Copy(all, services)
	return &Adapter{Version: a.Version, Graph: a.Graph, Services: all}
}

// Service returns the corrections for a service, or nil.
func (a *Adapter) Service(name string) *Service {
	if a == nil {
		return nil
	}
	return a.Services[name]
}

// Trial lets train/adapt try adapters on an open encoder, by the path that a
// saved one takes.
type Trial struct {
	// Adapter is used in place of the model's own.
	Adapter *Adapter
	// Scores stands between the encoder and its network, which run calls, so that
	// passes can be recorded and reused. The encoder does not modify the result.
	Scores func(in *layout.Input, run func() (layout.Scores, error)) (layout.Scores, error)
}
