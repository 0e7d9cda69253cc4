package schemas

import (
	"errors"
	"io"
	"io/fs"
	"os"

	"github.com/turnstate/turnstate/internal/textfile"
	"github.com/turnstate/turnstate/internal/tree"
)

const maxFileBytes = 16 << 20

// Load reads and validates schema files in any of the supported formats.
// It passes over warnings, which Check returns.
func Load(paths ...string) ([]Service, error) {
	return Check(paths...).result()
}

// Parse is Load for one file that is already in memory. The name appears in
// errors, and names the service if the format does not.
func Parse(name string, src []byte) ([]Service, error) {
	return CheckSource(name, src).result()
}

// Check reads schema files as Load does, and reports every error and warning.
func Check(paths ...string) *Report {
	r := &Report{}
	if len(paths) == 0 {
		r.Problems = append(r.Problems, Problem{Message: "no schema file given"})
	}
	for _, path := range paths {
		r.files = append(r.files, path)
		src, err := readFile(path)
		if err != nil {
			var pathErr *fs.PathError
			if errors.As(err, &pathErr) {
				err = pathErr.Err
			}
			r.Problems = append(r.Problems, Problem{File: path, Message: err.Error()})
			continue
		}
		r.read(path, src)
	}
	r.validate()
	return r
}

// CheckSource is Check for one file that is already in memory.
func CheckSource(name string, src []byte) *Report {
	r := &Report{files: []string{name}}
	r.read(name, src)
	r.validate()
	return r
}

func (r *Report) result() ([]Service, error) {
	if err := r.Err(); err != nil {
		return nil, err
	}
	return r.Services, nil
}

// readFile reads no more than it takes to see that a file is too large.
func readFile(path string) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = f.Close() }()
	return io.ReadAll(io.LimitReader(f, maxFileBytes+1))
}

// read adds a file's services, or none of them if the file has an error:
// validating half-read services would only repeat that error in other words.
func (r *Report) read(name string, src []byte) {
	f := &file{name: name}
	f.parse(src)
	r.Problems = append(r.Problems, f.problems...)
	if f.errors == 0 {
		r.Services = append(r.Services, f.services...)
		r.origins = append(r.origins, f.origins...)
	}
}

func (f *file) parse(src []byte) {
	if len(src) > maxFileBytes {
		f.fail(0, "a schema file is limited to %d MiB", maxFileBytes>>20)
		return
	}
	text, err := textfile.Decode(src)
	if err != nil {
		f.fail(0, "%v", err)
		return
	}
	docs, fault := tree.Parse(f.name, text)
	if fault != nil {
		f.fail(fault.Line, "%s", fault.Message)
		return
	}
	f.documents(docs)
	if len(f.services) == 0 && f.errors == 0 {
		f.fail(0, "the file defines no service")
	}
}
