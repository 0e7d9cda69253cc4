package download

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/turnstate/turnstate/internal/textfile"
)

// ManifestFile lists the files of a folder that Install made.
const ManifestFile = "turnstate-manifest.json"

const manifestVersion = 1

// ErrNoManifest means that a folder is absent, or was not made by Install.
var ErrNoManifest = errors.New("no " + ManifestFile)

// Manifest records what was installed in a folder.
type Manifest struct {
	Version int `json:"version"`
	// Name says what the folder holds, and Source where that came from.
	Name   string `json:"name"`
	Source string `json:"source"`
	Files  []File `json:"files"`
}

// File is one installed file. Path is relative and slash-separated.
type File struct {
	Path   string `json:"path"`
	Size   int64  `json:"size"`
	SHA256 string `json:"sha256"`
}

// ReadManifest reads the manifest of dir.
func ReadManifest(dir string) (*Manifest, error) {
	path := filepath.Join(dir, ManifestFile)
	text, err := textfile.ReadFile(path, 1<<20)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, ErrNoManifest
	}
	if err != nil {
		return nil, err
	}
	var m Manifest
	if err := json.Unmarshal(text, &m); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	if m.Version != manifestVersion {
		return nil, fmt.Errorf("%s has version %d; this release reads version %d", path, m.Version, manifestVersion)
	}
	for _, f := range m.Files {
		if !isLocal(f.Path) {
			return nil, fmt.Errorf("%s lists %q, which is outside its folder", path, f.Path)
		}
	}
	return &m, nil
}

// Check reports the files of dir that are missing or have changed size. It reads none of them.
func (m *Manifest) Check(dir string) error {
	var faults []error
	for _, f := range m.Files {
		path := filepath.Join(dir, filepath.FromSlash(f.Path))
		switch info, err := os.Stat(path); {
		case errors.Is(err, fs.ErrNotExist):
			faults = append(faults, fmt.Errorf("%s is missing", path))
		case err != nil:
			faults = append(faults, err)
		case info.Size() != f.Size:
			faults = append(faults, fmt.Errorf("%s has %d bytes, but had %d when fetched", path, info.Size(), f.Size))
		}
	}
	const shown = 5
	if more := len(faults) - shown; more > 0 {
		faults = append(faults[:shown], fmt.Errorf("and %d more files", more))
	}
	return errors.Join(faults...)
}

// Verify is Check, and also compares each file's content with its checksum.
func (m *Manifest) Verify(dir string) error {
	if err := m.Check(dir); err != nil {
		return err
	}
	for _, f := range m.Files {
		if err := VerifyFile(filepath.Join(dir, filepath.FromSlash(f.Path)), f.SHA256); err != nil {
			return err
		}
	}
	return nil
}

// VerifyFile compares a file with a hexadecimal SHA-256.
func VerifyFile(path, want string) error {
	got, _, err := checksum(path)
	if err == nil && got != want {
		return fmt.Errorf("%s has SHA-256 %s; expected %s", path, got, want)
	}
	return err
}

func checksum(path string) (sum string, size int64, err error) {
	f, err := os.Open(path)
	if err != nil {
		return "", 0, err
	}
	defer func() { _ = f.Close() }()
	hash := sha256.New()
	size, err = io.Copy(hash, f)
	return hex.EncodeToString(hash.Sum(nil)), size, err
}

// writeManifest lists the files of dir in a new manifest there.
func writeManifest(dir, name, source string) (*Manifest, error) {
	m := &Manifest{Version: manifestVersion, Name: name, Source: source}
	err := fs.WalkDir(os.DirFS(dir), ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		sum, size, err := checksum(filepath.Join(dir, filepath.FromSlash(path)))
		m.Files = append(m.Files, File{Path: path, Size: size, SHA256: sum})
		return err
	})
	if err != nil {
		return nil, err
	}
	text, err := json.MarshalIndent(m, "", "  ")
	if err != nil {
		return nil, err
	}
	return m, os.WriteFile(filepath.Join(dir, ManifestFile), append(text, '\n'), 0o644)
}
