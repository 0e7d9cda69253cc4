// Package bundle reads, checks and writes the files of a model folder.
package bundle

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/turnstate/turnstate/internal/layout"
	"github.com/turnstate/turnstate/internal/textfile"
)

// Format is the version of the folder's format.
const Format = 1

// The files of a model folder.
const (
	ManifestFile    = "manifest.json"
	GraphFile       = "encoder.onnx"
	WordsFile       = "words.bin"
	VocabularyFile  = "vocab.txt"
	LinksFile       = "links.json"
	CalibrationFile = "calibration.json" // optional
	EmbedderFile    = "embedder.onnx"    // optional
)

// The outputs that a graph may have besides its scores, pointers and vectors.
const (
	MoreOutput    = "more"
	TagsOutput    = "tags"
	SourcesOutput = "sources"
)

const (
	maxManifestBytes = 1 << 20
	maxFileBytes     = 2 << 30
)

// Manifest describes a model folder.
type Manifest struct {
	Format int   `json:"format"`
	Layout int   `json:"layout"`
	Shape  Shape `json:"shape"`
	// Outputs names the graph's further outputs. What it lacks is read as absent.
	Outputs []string `json:"outputs,omitempty"`
	// Training is a record for people and for the training script.
	Training json.RawMessage `json:"training,omitempty"`
	// SHA256 lists every other file. Text is hashed with LF line ends and no BOM.
	SHA256 map[string]string `json:"sha256"`
}

// Shape gives the size of the network.
type Shape struct {
	Vocabulary int `json:"vocabulary"`
	Layers     int `json:"layers"`
	Width      int `json:"width"`
	Heads      int `json:"heads"`
	Inner      int `json:"inner"`
}

// Bundle is a model in memory. It never changes.
type Bundle struct {
	where string
	files map[string][]byte
}

// New returns a bundle of files that are known to be whole. where names it in errors.
func New(where string, files map[string][]byte) *Bundle { return &Bundle{where, files} }

// Load reads a folder and checks each file against the manifest.
func Load(dir string) (*Bundle, error) {
	text, err := textfile.ReadFile(filepath.Join(dir, ManifestFile), maxManifestBytes)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s is not a model folder: it has no %s", dir, ManifestFile)
	} else if err != nil {
		return nil, err
	}
	b := New(dir, map[string][]byte{ManifestFile: text})
	m, err := b.Manifest()
	if err != nil {
		return nil, err
	}
	for _, name := range slices.Sorted(maps.Keys(m.SHA256)) {
		if !filepath.IsLocal(name) || filepath.Base(name) != name {
			return nil, b.Errorf(ManifestFile, "%q is not a file of this folder", name)
		}
		if b.files[name], err = read(b.Path(name)); err != nil {
			return nil, err
		}
		if digest(b.files[name]) != m.SHA256[name] {
			return nil, b.Errorf(name, "the file is damaged: its SHA-256 differs from the one in %s", ManifestFile)
		}
	}
	return b, nil
}

func read(path string) ([]byte, error) {
	if ext := filepath.Ext(path); ext == ".txt" || ext == ".json" {
		return textfile.ReadFile(path, maxFileBytes)
	}
	if info, err := os.Stat(path); err == nil && (!info.Mode().IsRegular() || info.Size() > maxFileBytes) {
		return nil, fmt.Errorf("%s: not a regular file of at most %d bytes", path, int64(maxFileBytes))
	}
	return os.ReadFile(path)
}

func digest(content []byte) string {
	sum := sha256.Sum256(content)
	return hex.EncodeToString(sum[:])
}

// Manifest returns the manifest, or why this release cannot use the model.
func (b *Bundle) Manifest() (Manifest, error) {
	var m Manifest
	if err := b.Decode(ManifestFile, &m); err != nil {
		return m, err
	}
	if m.Format != Format || m.Layout != layout.Version {
		return m, b.Errorf(ManifestFile, "format %d with layout %d; this release of turnstate reads format %d with layout %d",
			m.Format, m.Layout, Format, layout.Version)
	}
	if s := m.Shape; min(s.Vocabulary, s.Layers, s.Width, s.Heads) < 1 || s.Layers > 128 || s.Width > 8192 || s.Width%s.Heads != 0 {
		return m, b.Errorf(ManifestFile, "%+v is not the shape of a network", s)
	}
	for _, name := range []string{GraphFile, WordsFile, VocabularyFile} {
		if m.SHA256[name] == "" {
			return m, b.Errorf(ManifestFile, "%s is not listed", name)
		}
	}
	return m, nil
}

// File returns a file's content, which must not be modified, or nil.
func (b *Bundle) File(name string) []byte { return b.files[name] }

// Decode reads a JSON file into v.
func (b *Bundle) Decode(name string, v any) error {
	if b.files[name] == nil {
		return b.Errorf(name, "the model lacks this file")
	}
	err := json.Unmarshal(b.files[name], v)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return b.Errorf(name, "line %d: %w", 1+bytes.Count(b.files[name][:syntax.Offset], []byte("\n")), err)
	} else if err != nil {
		return b.Errorf(name, "%w", err)
	}
	return nil
}

// Path names a file in messages.
func (b *Bundle) Path(name string) string { return filepath.Join(b.where, name) }

// Errorf returns an error about one of the files.
func (b *Bundle) Errorf(name, format string, args ...any) error {
	return fmt.Errorf("%s: %w", b.Path(name), fmt.Errorf(format, args...))
}

// With returns a copy in which the named file holds v as JSON.
func (b *Bundle) With(name string, v any) (*Bundle, error) {
	m, err := b.Manifest()
	if err != nil {
		return nil, err
	}
	files := maps.Clone(b.files)
	if files[name], err = json.Marshal(v); err != nil {
		return nil, b.Errorf(name, "%w", err)
	}
	m.SHA256[name] = digest(files[name])
	manifest, err := json.MarshalIndent(m, "", "  ")
	files[ManifestFile] = append(manifest, '\n')
	return New(b.where, files), err
}

// Save writes the files into dir, each whole or not at all, and the manifest last.
func (b *Bundle) Save(dir string) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	names := slices.DeleteFunc(slices.Sorted(maps.Keys(b.files)), func(name string) bool { return name == ManifestFile })
	for _, name := range append(names, ManifestFile) {
		path := filepath.Join(dir, name)
		if err := os.WriteFile(path+".part", b.files[name], 0o644); err != nil {
			return errors.Join(err, os.RemoveAll(path+".part"))
		}
		if err := os.Rename(path+".part", path); err != nil {
			return err
		}
	}
	return nil
}
