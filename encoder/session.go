//go:build cgo

package encoder

import (
	"errors"
	"fmt"
	"os"
	"sync"

	ort "github.com/yalue/onnxruntime_go"

	"github.com/turnstate/turnstate/internal/ortlib"
)

// runtimeMu guards the process-wide ONNX Runtime environment. It is never
// destroyed: the host may share it, and destroying it can crash.
var runtimeMu sync.Mutex

// startRuntime initialises ONNX Runtime, unless the host or an earlier call has.
func startRuntime(find func() (string, error)) error {
	runtimeMu.Lock()
	defer runtimeMu.Unlock()
	if ort.IsInitialized() {
		return nil
	}
	path, err := find()
	if err != nil {
		return err
	}
	if _, set := os.LookupEnv("ORT_DISABLE_TELEMETRY"); !set {
		if err := os.Setenv("ORT_DISABLE_TELEMETRY", "1"); err != nil {
			return err
		}
	}
	ort.SetSharedLibraryPath(path)
	if err := ort.InitializeEnvironment(ort.WithLogLevelFatal()); err != nil {
		return fmt.Errorf("%s is not a usable ONNX Runtime of version 1.24 or later (`turnstate fetch runtime` gets %s): %w",
			path, ortlib.Version, err)
	}
	return nil
}

// session runs a graph. Each run takes one thread, so that its result cannot
// depend on how many there are.
type session struct{ ort *ort.DynamicAdvancedSession }

func newSession(graph []byte) (s *session, err error) {
	options, err := ort.NewSessionOptions()
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, options.Destroy()) }()
	if err := errors.Join(
		options.SetIntraOpNumThreads(1),
		options.SetInterOpNumThreads(1),
		options.SetMemPattern(false), // it would keep a plan for every length of turn
		options.AddSessionConfigEntry("session.intra_op.allow_spinning", "0"),
	); err != nil {
		return nil, err
	}
	inner, err := ort.NewDynamicAdvancedSessionWithONNXData(graph, nil, nil, options)
	if err != nil {
		return nil, err
	}
	return &session{inner}, nil
}

// run fills outputs, which may be any of the graph's.
func (s *session) run(inputs, outputs []tensor) (err error) {
	binding, err := s.ort.CreateIoBinding()
	if err != nil {
		return err
	}
	var values []ort.Value
	defer func() {
		err = errors.Join(err, binding.Destroy())
		for _, v := range values {
			err = errors.Join(err, v.Destroy())
		}
	}()
	bindAll := func(tensors []tensor, bind func(string, ort.Value) error) error {
		for _, t := range tensors {
			v, err := t.value()
			if err == nil {
				values = append(values, v)
				err = bind(t.name, v)
			}
			if err != nil {
				return fmt.Errorf("%s: %w", t.name, err)
			}
		}
		return nil
	}
	if err := errors.Join(bindAll(inputs, binding.BindInput), bindAll(outputs, binding.BindOutput)); err != nil {
		return err
	}
	return s.ort.RunWithBinding(binding)
}

func (t tensor) value() (ort.Value, error) {
	if t.ints != nil {
		return ort.NewTensor(t.shape, t.ints)
	}
	return ort.NewTensor(t.shape, t.floats)
}

func (s *session) close() error { return s.ort.Destroy() }
