package download

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"
)

const workPrefix = ".turnstate-fetch-"

// Install makes dir hold what name stands for, unless it does already.
//
// fill writes the files into stage, using scratch for anything else, and says
// where they came from. Only when it succeeds does stage become dir, by one
// rename, so processes may race. A damaged earlier install is repaired file by
// file and keeps the user's own files; any other folder with content is refused.
func Install(dir, name string, fill func(stage, scratch string) (source string, err error)) error {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return err
	}
	if whole, err := inspect(dir, name); whole || err != nil {
		return err
	}
	parent := filepath.Dir(dir)
	if err := os.MkdirAll(parent, 0o755); err != nil {
		return err
	}
	removeAbandoned(parent)
	work, err := os.MkdirTemp(parent, workPrefix)
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(work) }()
	stage, scratch := filepath.Join(work, "stage"), filepath.Join(work, "scratch")
	if err := errors.Join(os.Mkdir(stage, 0o755), os.Mkdir(scratch, 0o755)); err != nil {
		return err
	}
	source, err := fill(stage, scratch)
	if err != nil {
		return err
	}
	m, err := writeManifest(stage, name, source)
	if err != nil {
		return err
	}
	if os.Rename(stage, dir) == nil {
		return nil
	}
	// The folder exists: it is empty, damaged, or another process was quicker.
	if whole, err := inspect(dir, name); whole || err != nil {
		return err
	}
	// The manifest goes first, so that an interrupted repair shows as damage.
	for _, f := range append([]File{{Path: ManifestFile}}, m.Files...) {
		target := filepath.Join(dir, filepath.FromSlash(f.Path))
		if err := os.MkdirAll(filepath.Dir(target), 0o755); err != nil {
			return err
		}
		if err := os.Rename(filepath.Join(stage, filepath.FromSlash(f.Path)), target); err != nil {
			return err
		}
	}
	return nil
}

// inspect reports whether dir is a whole install of name. An error means that
// it is not ours to write to.
func inspect(dir, name string) (whole bool, err error) {
	entries, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return false, err
	}
	if len(entries) == 0 {
		return false, nil
	}
	m, err := ReadManifest(dir)
	switch {
	case errors.Is(err, ErrNoManifest):
		return false, fmt.Errorf("%s holds files that turnstate did not fetch; move them away or choose another folder", dir)
	case err != nil:
		return false, nil // a damaged manifest is repaired with the rest
	case m.Name != name:
		return false, fmt.Errorf("%s holds %s, not %s; choose another folder", dir, m.Name, name)
	}
	return m.Verify(dir) == nil, nil
}

// removeAbandoned deletes the work folders of processes that were killed long ago.
func removeAbandoned(parent string) {
	entries, _ := os.ReadDir(parent) // tidying is optional
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), workPrefix) {
			continue
		}
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > 24*time.Hour {
			_ = os.RemoveAll(filepath.Join(parent, entry.Name()))
		}
	}
}
