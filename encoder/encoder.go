// Package encoder runs the model: text and schema in, a reading of the turn out.
// Most programs want package tracker, which keeps the state between turns.
//
// It is the only package that needs cgo. Without cgo it still builds, and Open
// says what is missing.
//
// A reading depends on its frame alone, never on the number of threads or on
// what runs beside it. Work on a schema is done once and found again by the
// *schemas.Service pointer, so keep those stable and never modify a service.
package encoder

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"sync"

	"github.com/turnstate/turnstate/internal/adapter"
	"github.com/turnstate/turnstate/internal/bundle"
	"github.com/turnstate/turnstate/internal/layout"
	"github.com/turnstate/turnstate/internal/links"
	"github.com/turnstate/turnstate/internal/ortlib"
	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/internal/wordpiece"
	"github.com/turnstate/turnstate/models"
	"github.com/turnstate/turnstate/schemas"
)

type (
	// Frame is one exchange, to be read against one service.
	Frame = reading.Frame
	// Reading is what the model made of a Frame.
	Reading = reading.Reading
	// Link is a possible carry-over of a value between two services.
	Link = reading.Link
)

// ErrClosed is returned by an Encoder that has been closed.
var ErrClosed = errors.New("the encoder is closed")

// Budgets of the caches, in bytes. A typical service's keys and values take 5 MB.
const (
	memoryBudget  = 96 << 20
	serviceBudget = 32 << 20
	linkBudget    = 8 << 20
	meaningBudget = 4 << 20
)

// Options configure Open. The zero value works if ONNX Runtime is installed.
type Options struct {
	// Threads is how many frames are read at once; 0 means one for each core.
	Threads int
	// Runtime is the path of the ONNX Runtime library. If it is empty,
	// TURNSTATE_ORT_LIB, the user's cache and the system's folders are tried.
	Runtime string
	// FetchRuntime allows a download into the user's cache if none is found.
	FetchRuntime bool
}

// Encoder is a loaded model. It is safe for concurrent use.
type Encoder struct {
	*engine
	trial *adapter.Trial // nil outside train/adapt
}

// engine is all that an Encoder shares with its trials.
type engine struct {
	network     network
	embedder    *session // nil if the model has none
	linker      *links.Model
	adapter     *adapter.Adapter
	calibration layout.Calibration
	workers     chan struct{}

	mu     sync.RWMutex // held for reading by calls in progress
	closed bool

	services cache[*schemas.Service, *service]
	memories cache[*layout.Part, memory]
	meanings cache[string, []float32]
	pairs    cache[[2]*schemas.Service, []Link]
}

// Open loads a model and tries it once, so that a broken one fails here.
func Open(ctx context.Context, model *models.Model, options Options) (*Encoder, error) {
	if model == nil {
		return nil, errors.New("no model: pass models.Default() or the result of models.Load")
	}
	if options.Threads < 0 {
		return nil, fmt.Errorf("%d threads: give a positive number, or 0 for all cores", options.Threads)
	} else if options.Threads == 0 {
		options.Threads = runtime.GOMAXPROCS(0)
	}
	e := &Encoder{engine: &engine{workers: make(chan struct{}, options.Threads)}}
	e.services.budget, e.memories.budget, e.pairs.budget, e.meanings.budget = serviceBudget, memoryBudget, linkBudget, meaningBudget
	b := (*bundle.Bundle)(model)
	if err := e.load(b); err != nil {
		return nil, err
	}
	err := startRuntime(func() (string, error) {
		path, err := ortlib.Find(options.Runtime)
		if options.FetchRuntime && errors.Is(err, ortlib.ErrNotFound) {
			return ortlib.Fetch(ctx, nil)
		}
		return path, err
	})
	if err != nil {
		return nil, err
	}
	if e.network.session, err = newSession(b.File(bundle.GraphFile)); err != nil {
		return nil, b.Errorf(bundle.GraphFile, "%w", err)
	}
	if graph := b.File(bundle.EmbedderFile); graph != nil {
		if e.embedder, err = newSession(graph); err == nil {
			_, err = e.embed(context.WithoutCancel(ctx), "", wordpiece.NewSpeller(e.network.words.Vocabulary))
		}
		if err != nil {
			return nil, errors.Join(b.Errorf(bundle.EmbedderFile, "%w", err), e.Close())
		}
	}
	if _, err := e.Read(ctx, []Frame{{Service: &schemas.Service{}}}); err != nil {
		if ctx.Err() == nil {
			err = b.Errorf(bundle.GraphFile, "the graph does not fit its manifest: %w", err)
		}
		return nil, errors.Join(err, e.Close())
	}
	return e, nil
}

// load reads all of a model but its graph.
func (e *Encoder) load(b *bundle.Bundle) error {
	manifest, err := b.Manifest()
	if err != nil {
		return err
	}
	e.network.shape, e.network.outputs = manifest.Shape, manifest.Outputs
	if e.network.words, err = b.Words(); err != nil {
		return err
	}
	if e.linker, err = links.Load(b, e.network.words); err != nil {
		return err
	}
	if e.adapter, err = adapter.Load(b); err != nil {
		return err
	}
	if b.File(bundle.CalibrationFile) != nil {
		return b.Decode(bundle.CalibrationFile, &e.calibration)
	}
	return nil
}

// Close waits for calls in progress and frees the model. It can be repeated.
func (e *Encoder) Close() error {
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.closed {
		return nil
	}
	e.closed = true
	if e.embedder != nil {
		return errors.Join(e.embedder.close(), e.network.session.close())
	}
	return e.network.session.close()
}
