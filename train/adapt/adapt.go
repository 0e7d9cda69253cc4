package adapt

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/turnstate/turnstate/encoder"
	"github.com/turnstate/turnstate/internal/adapter"
	"github.com/turnstate/turnstate/internal/bundle"
	"github.com/turnstate/turnstate/models"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker"
)

// ErrNoGain is returned, with a Report, when adapting does not help.
var ErrNoGain = errors.New("adapting does not help")

// Options configure Run. The zero value works if ONNX Runtime is installed.
type Options struct {
	Encoder encoder.Options
	// Tracker should be the options with which the model will be used.
	Tracker []tracker.Option
}

// Report compares a model with its adaptation, on the examples.
type Report struct {
	// Turns counts those that are labelled.
	Turns     int `json:"turns"`
	Dialogues int `json:"dialogues"`
	Folds     int `json:"folds"`
	// Services are those that the examples say something about.
	Services []string `json:"services"`
	// Kept lists, as Service.intent, the intents of those services that have no examples. They are read as before.
	Kept   []string `json:"kept"`
	Before Score    `json:"before"`
	// After is cross-validated: no dialogue is tracked with weights fitted to it.
	After Score `json:"after"`
	// Warnings name the labels from which nothing could be learned.
	Warnings []string `json:"warnings"`
}

// Score sums over the labelled turns. A mistake counts once, however long it lasts.
type Score struct {
	// RightTurns counts the turns after which every slot is right.
	RightTurns int `json:"right_turns"`
	// WrongValues counts slots that are wrong, missing or filled in error.
	WrongValues  int `json:"wrong_values"`
	WrongIntents int `json:"wrong_intents"`
}

func (s *Score) add(o Score) {
	s.RightTurns += o.RightTurns
	s.WrongValues += o.WrongValues
	s.WrongIntents += o.WrongIntents
}

func (s Score) mistakes() int { return s.WrongValues + s.WrongIntents }

// Run adapts a model to the examples and writes it to dir, which must be new,
// empty or a model folder. If the model was adapted before, services that have
// examples are fitted afresh and the others keep their corrections.
//
// Unless cross-validation shows a gain, Run writes nothing and returns
// the report with ErrNoGain.
func Run(ctx context.Context, model *models.Model, examples *Examples, dir string, options Options) (report *Report, err error) {
	if examples == nil || len(examples.dialogues) == 0 {
		return nil, errors.New("no examples: pass the result of ReadExamples")
	}
	if err := examples.checkSize("examples"); err != nil {
		return nil, err
	}
	if err := checkFolder(dir); err != nil {
		return nil, err
	}
	enc, err := encoder.Open(ctx, model, options.Encoder)
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, enc.Close()) }()
	files := (*bundle.Bundle)(model)
	base, err := adapter.Load(files)
	if err != nil {
		return nil, err
	}
	b, err := newBench(ctx, enc, examples, options)
	if err != nil {
		return nil, err
	}
	adapted, report, err := b.adapt(ctx, base)
	if err != nil {
		return nil, err
	}
	if err := report.verdict(); err != nil {
		return report, err
	}
	if files, err = files.With(adapter.File, adapted); err == nil {
		err = files.Save(dir)
	}
	return report, err
}

func checkFolder(dir string) error {
	if dir == "" {
		return errors.New("no folder is named for the adapted model")
	}
	entries, err := os.ReadDir(dir)
	if errors.Is(err, fs.ErrNotExist) || err == nil && len(entries) == 0 {
		return nil
	} else if err != nil {
		return fmt.Errorf("cannot write the model: %w", err)
	}
	for _, name := range []string{bundle.ManifestFile, bundle.GraphFile} {
		if _, err := os.Stat(filepath.Join(dir, name)); err != nil {
			return fmt.Errorf("%s holds files and is not a model folder: name a new folder", dir)
		}
	}
	return nil
}

func (r *Report) verdict() error {
	before, after, gained := r.Before.mistakes(), r.After.mistakes(), r.After.RightTurns-r.Before.RightTurns
	switch {
	case before == 0:
		return fmt.Errorf("%w: the model gets every example right already; add dialogues that it gets wrong", ErrNoGain)
	case gained < 0 || after-before >= gained:
		return fmt.Errorf("%w: on dialogues left out of the fit it gets %d turns right with %d mistakes, against %d with %d now; "+
			"add dialogues that show each mistake again, or reword the schema", ErrNoGain, r.After.RightTurns, after, r.Before.RightTurns, before)
	}
	return nil
}

// adapt returns base with corrections fitted to all the examples, and how such a fit does on held-out ones.
func (b *bench) adapt(ctx context.Context, base *adapter.Adapter) (*adapter.Adapter, *Report, error) {
	foldOf, folds := assignFolds(b.dialogues)
	r := &Report{Dialogues: len(b.dialogues), Folds: folds, Services: []string{}, Kept: []string{}, Warnings: []string{}}
	moments := make([][]moment, len(b.dialogues))
	var err error
	if r.Before, err = b.measure(ctx, b.dialogues, func(int) *adapter.Adapter { return base }, moments); err != nil {
		return nil, nil, err
	}
	taught := make([]map[string]*lesson, len(b.dialogues))
	if err := b.each(ctx, len(taught), func(ctx context.Context, i int) (err error) {
		taught[i], err = b.teach(ctx, moments[i])
		return err
	}); err != nil {
		return nil, nil, err
	}
	adapters := slices.Repeat([]*adapter.Adapter{base}, folds+1)
	for _, service := range b.services {
		if !b.concerns(service.Name) {
			continue
		}
		lessons := make([]*lesson, len(taught))
		for i := range taught {
			if lessons[i] = taught[i][service.Name]; lessons[i] == nil {
				lessons[i] = &lesson{}
			}
			r.Warnings = append(r.Warnings, lessons[i].notes...)
		}
		fitted, err := b.fitService(ctx, lessons, foldOf, folds)
		if err != nil {
			return nil, nil, err
		}
		kept := b.withoutExamples(&service)
		for _, intent := range kept {
			r.Kept = append(r.Kept, service.Name+"."+intent)
		}
		for i, s := range fitted {
			s.ByTool, s.Kept = true, kept
			adapters[i] = adapters[i].With(map[string]*adapter.Service{service.Name: s})
		}
		r.Services = append(r.Services, service.Name)
	}
	for _, d := range b.dialogues {
		r.Turns += d.labelled()
	}
	r.After, err = b.measure(ctx, b.dialogues, func(i int) *adapter.Adapter { return adapters[foldOf[i]] }, nil)
	return adapters[folds], r, err
}

// withoutExamples lists the intents of a service that no example wants.
func (e *Examples) withoutExamples(service *schemas.Service) (intents []string) {
	for _, intent := range service.Intents {
		if !slices.ContainsFunc(e.dialogues, func(d *dialogue) bool {
			return slices.ContainsFunc(d.steps, func(s step) bool { return s.want[service.Name].intent == intent.Name })
		}) {
			intents = append(intents, intent.Name)
		}
	}
	return intents
}

// concerns reports whether any example wants something of a service. From one
// that is only ever idle, a fit would learn to ignore it.
func (e *Examples) concerns(service string) bool {
	return slices.ContainsFunc(e.dialogues, func(d *dialogue) bool {
		return slices.ContainsFunc(d.steps, func(s step) bool { return differ(goal{}, s.want[service]) })
	})
}
