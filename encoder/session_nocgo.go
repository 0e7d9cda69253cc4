//go:build !cgo

package encoder

import "errors"

var errNoCgo = errors.New("this program was built without cgo, which ONNX Runtime needs: install a C compiler and build with CGO_ENABLED=1")

type session struct{}

func startRuntime(func() (string, error)) error { return errNoCgo }

func newSession([]byte) (*session, error) { return nil, errNoCgo }

func (*session) run(_, _ []tensor) error { return errNoCgo }

func (*session) close() error { return nil }
