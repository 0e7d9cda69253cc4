package data

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/turnstate/turnstate/internal/textfile"
	"github.com/turnstate/turnstate/schemas"
)

const (
	dataFile      = "data.json"
	multiwoz21Zip = "MultiWOZ_2.1.zip"
	maxListBytes  = 4 << 20
)

var multiwoz21Sizes = map[string]int{"train": 8438, "dev": 1000, "test": 1000}

// idLists names the files that list the dev and test dialogues. The rest are train.
var idLists = map[string]string{"dev": "valListFile", "test": "testListFile"}

// multiwoz21 is one file of all dialogues and two lists of ids, in a folder or a zip archive.
type multiwoz21 struct {
	dir     string // on disk, or inside the archive
	archive string // "" for a folder
	ids     func() (map[string]bool, error)
}

func openMultiWOZ21(root, archive string) (*Set, error) {
	m := &multiwoz21{dir: root, archive: archive}
	m.ids = sync.OnceValues(m.scanIDs)
	if archive != "" {
		z, err := zip.OpenReader(archive)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", archive, err)
		}
		defer func() { _ = z.Close() }()
		at := slices.IndexFunc(z.File, func(f *zip.File) bool { return path.Base(f.Name) == dataFile })
		if at < 0 {
			return nil, fmt.Errorf("%s holds no %s; only MultiWOZ 2.1 is read from an archive", archive, dataFile)
		}
		m.dir = path.Dir(z.File[at].Name)
	}
	return &Set{kind: MultiWOZ21, path: root, layout: m}, nil
}

// place is a file's name as errors show it.
func (m *multiwoz21) place(name string) string {
	return filepath.Join(m.archive, m.dir, name)
}

func (m *multiwoz21) withFile(name string, read func(io.Reader) error) error {
	if m.archive == "" {
		f, err := os.Open(m.place(name))
		if err != nil {
			return err
		}
		defer func() { _ = f.Close() }()
		return read(f)
	}
	z, err := zip.OpenReader(m.archive)
	if err != nil {
		return fmt.Errorf("%s: %w", m.archive, err)
	}
	defer func() { _ = z.Close() }()
	f, err := z.Open(path.Join(m.dir, name))
	if err != nil {
		return fmt.Errorf("%s: %w", m.archive, err)
	}
	defer func() { _ = f.Close() }()
	return read(f)
}

// idKey makes the spellings of one id equal: copies differ in case and in the ".json".
func idKey(id string) string {
	return strings.TrimSuffix(strings.ToUpper(id), ".JSON")
}

// listed reads a split's id list. The official .json lists are plain lines
// too; a real JSON array of ids reads the same.
func (m *multiwoz21) listed(split string) (map[string]bool, error) {
	for _, ext := range []string{".txt", ".json"} {
		name := idLists[split] + ext
		var raw []byte
		err := m.withFile(name, func(r io.Reader) (err error) {
			raw, err = io.ReadAll(io.LimitReader(textfile.NewReader(r), maxListBytes+1))
			return err
		})
		if errors.Is(err, fs.ErrNotExist) {
			continue
		}
		if err != nil {
			return nil, err
		}
		if len(raw) > maxListBytes {
			return nil, fmt.Errorf("%s is larger than the limit of %d MiB", m.place(name), maxListBytes>>20)
		}
		ids := map[string]bool{}
		for id := range strings.FieldsFuncSeq(string(raw), func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(`[]",`, r) }) {
			ids[idKey(id)] = true
		}
		return ids, nil
	}
	return nil, fmt.Errorf("%s.txt (or .json), which lists the %s split, is missing", m.place(idLists[split]), split)
}

// member returns a test for the idKeys of a split.
func (m *multiwoz21) member(split string) (func(key string) bool, error) {
	if split != "train" {
		ids, err := m.listed(split)
		return func(key string) bool { return ids[key] }, err
	}
	dev, devErr := m.listed("dev")
	test, testErr := m.listed("test")
	return func(key string) bool { return !dev[key] && !test[key] }, errors.Join(devErr, testErr)
}

// walk calls visit for each id in data.json; visit must decode or skip its value.
func (m *multiwoz21) walk(visit func(s *stream, id string) error) error {
	return m.withFile(dataFile, func(r io.Reader) error {
		s := newStream(m.place(dataFile), r)
		if err := s.begin('{', "a JSON object of dialogues by id"); err != nil {
			return err
		}
		seen := map[string]bool{}
		for s.dec.More() {
			id, err := s.key()
			if err != nil {
				return err
			}
			if seen[idKey(id)] {
				return s.invalid(fmt.Errorf("dialogue %s: the id is already used", id))
			}
			seen[idKey(id)] = true
			if err := visit(s, id); err != nil {
				return err
			}
		}
		return s.end()
	})
}

func decodeLog(s *stream, id string, v any) error {
	return s.decode(v, func(member []byte, at int) string { return inDialogue(id, member, at) })
}

func (m *multiwoz21) scanIDs() (map[string]bool, error) {
	ids := map[string]bool{}
	err := m.walk(func(s *stream, id string) error {
		ids[idKey(id)] = true
		return decodeLog(s, id, &struct{}{})
	})
	return ids, err
}

func (m *multiwoz21) services(string) ([]schemas.Service, error) {
	return multiwoz21Services(), nil
}

func (m *multiwoz21) dialogues(split string, yield func(Dialogue) bool) error {
	member, err := m.member(split)
	if err != nil {
		return err
	}
	services, count := multiwoz21Services(), 0
	err = m.walk(func(s *stream, id string) error {
		if !member(idKey(id)) {
			return decodeLog(s, id, &struct{}{})
		}
		var log wozLog
		if err := decodeLog(s, id, &log); err != nil {
			return err
		}
		d, err := log.dialogue(id, services)
		if err != nil {
			return s.invalid(fmt.Errorf("dialogue %s: %w", id, err))
		}
		if count++; !yield(d) {
			return errStop
		}
		return nil
	})
	if err == nil && count == 0 {
		return fmt.Errorf("%s holds no dialogue of the %s split", m.place(dataFile), split)
	}
	return err
}

func (m *multiwoz21) count(split string) (int, error) {
	member, err := m.member(split)
	if err != nil {
		return 0, err
	}
	ids, err := m.ids()
	if err != nil {
		return 0, err
	}
	n := 0
	for key := range ids {
		if member(key) {
			n++
		}
	}
	return n, nil
}

func (m *multiwoz21) gaps(split string) []string {
	have, err := m.count(split)
	if err != nil {
		return nil
	}
	var notices []string
	if split != "train" {
		// count has just read both without error.
		absent, _ := m.listed(split)
		ids, _ := m.ids()
		maps.DeleteFunc(absent, func(key string, _ bool) bool { return ids[key] })
		if len(absent) > 0 {
			notices = append(notices, fmt.Sprintf("%s lacks the listed %s dialogues %s", dataFile, split, some(slices.Sorted(maps.Keys(absent)))))
		}
	}
	return append(notices, shortfall(split, have, multiwoz21Sizes[split])...)
}
