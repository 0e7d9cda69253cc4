package data

import (
	"fmt"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/turnstate/turnstate/schemas"
)

// Kind says which data set a layout belongs to. Its value is the name that Fetch takes.
type Kind string

// The layouts that Open recognises.
const (
	SGD        Kind = "sgd"
	MultiWOZ21 Kind = "multiwoz21"
	MultiWOZ22 Kind = "multiwoz22"
)

// Set is a data set on disk. It holds no open files and is safe for concurrent use.
//
// Its splits are named train, dev and test; val, valid and validation mean dev.
type Set struct {
	kind   Kind
	path   string
	layout layout
}

// layout reads one arrangement of files. Splits are given by their canonical names.
type layout interface {
	services(split string) ([]schemas.Service, error)
	dialogues(split string, yield func(Dialogue) bool) error
	count(split string) (int, error)
	gaps(split string) []string
}

var splitNames = map[string][]string{
	"train": {"train"},
	"dev":   {"dev", "val", "valid", "validation"},
	"test":  {"test"},
}

func canonicalSplit(name string) (string, error) {
	for split, names := range splitNames {
		if slices.Contains(names, strings.ToLower(name)) {
			return split, nil
		}
	}
	return "", fmt.Errorf("unknown split %q; expected train, dev or test", name)
}

// Open recognises the data set at path by its files. The path is a folder, or
// the zip archive of MultiWOZ 2.1. A set that Fetch made must still have all
// its files.
func Open(path string) (*Set, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, fmt.Errorf("opening the data set: %w", err)
	}
	if !info.IsDir() {
		if !strings.EqualFold(filepath.Ext(path), ".zip") {
			return nil, fmt.Errorf("%s is a file; give the data set's folder, or MultiWOZ 2.1's zip archive", path)
		}
		return openMultiWOZ21(path, path)
	}
	if err := checkFetched(path); err != nil {
		return nil, err
	}
	hasSplit, hasSplitSchema := false, false
	for split := range splitNames {
		if dir := splitDir(path, split); dir != "" {
			hasSplit = true
			hasSplitSchema = hasSplitSchema || exists(dir, schemaFile)
		}
	}
	switch {
	case hasSplitSchema:
		return &Set{kind: SGD, path: path, layout: &folders{root: path}}, nil
	case hasSplit && exists(path, schemaFile):
		return &Set{kind: MultiWOZ22, path: path, layout: &folders{root: path, multiwoz: true}}, nil
	case exists(path, dataFile):
		return openMultiWOZ21(path, "")
	case exists(path, "MultiWOZ_2.1", dataFile):
		return openMultiWOZ21(filepath.Join(path, "MultiWOZ_2.1"), "")
	case exists(path, multiwoz21Zip):
		return openMultiWOZ21(path, filepath.Join(path, multiwoz21Zip))
	case hasSplit:
		return nil, fmt.Errorf("%s: schema.json is missing: SGD has one in each split's folder, MultiWOZ 2.2 one beside them", path)
	}
	if split, err := canonicalSplit(filepath.Base(path)); err == nil {
		return nil, fmt.Errorf("%s is one split; give the folder above it, and name the split %s", path, split)
	}
	return nil, fmt.Errorf("%s is not a data set: expected train, dev or test folders (SGD, MultiWOZ 2.2), or %s or %s (MultiWOZ 2.1)", path, dataFile, multiwoz21Zip)
}

func exists(parts ...string) bool {
	_, err := os.Stat(filepath.Join(parts...))
	return err == nil
}

// Kind returns the layout that Open found.
func (s *Set) Kind() Kind { return s.kind }

// Services returns the schemas of a split. For MultiWOZ these are the five
// scored domains, whatever the split.
func (s *Set) Services(split string) ([]schemas.Service, error) {
	split, err := canonicalSplit(split)
	if err != nil {
		return nil, err
	}
	return s.layout.services(split)
}

// Dialogues streams a split in file order. An error names the file and the
// place, and ends the sequence. The caller owns each dialogue.
//
// In MultiWOZ every user turn has a frame with a State for each of the five
// scored domains, and no frame for any other. MultiWOZ 2.1 labels only slot
// values, so its intents are empty strings.
func (s *Set) Dialogues(split string) iter.Seq2[Dialogue, error] {
	return sequence(func(yield func(Dialogue) bool) error {
		split, err := canonicalSplit(split)
		if err != nil {
			return err
		}
		return s.layout.dialogues(split, yield)
	})
}

// Count returns how many dialogues a split holds, for progress bars. It is
// much quicker than reading them, and does not check them.
func (s *Set) Count(split string) (int, error) {
	split, err := canonicalSplit(split)
	if err != nil {
		return 0, err
	}
	return s.layout.count(split)
}

// Gaps says, a sentence each, what a split seems to lack: files absent from the
// numbering, listed ids without a dialogue, or dialogues of the official
// release. Print them beside any score. A split that cannot be read has no
// gaps; Dialogues reports its error.
func (s *Set) Gaps(split string) []string {
	split, err := canonicalSplit(split)
	if err != nil {
		return nil
	}
	return s.layout.gaps(split)
}

// shortfall compares a split's size with the official release's.
func shortfall(split string, have, official int) []string {
	if have >= official {
		return nil
	}
	return []string{fmt.Sprintf("the %s split holds %d of the official %d dialogues", split, have, official)}
}

// some lists the first few names.
func some(names []string) string {
	const shown = 10
	if len(names) <= shown {
		return strings.Join(names, ", ")
	}
	return fmt.Sprintf("%s and %d more", strings.Join(names[:shown], ", "), len(names)-shown)
}
