package data

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/turnstate/turnstate/internal/textfile"
	"github.com/turnstate/turnstate/schemas"
)

const schemaFile = "schema.json"

// release is the size of one official split.
type release struct{ files, dialogues int }

var sgdReleases = map[string]release{"train": {127, 16142}, "dev": {20, 2482}, "test": {34, 4201}}

// sgdSchemaSums tells SGD itself from other data in its layout.
var sgdSchemaSums = map[string]string{
	"train": "97b6c21673aa7e5c2d1ceef52aa35170c565223cdcbf33bb24c69739bda04a82",
	"dev":   "8fee8b1211500a4a1fb071765150e3267d20148bcad72a22c04bb1fdcd649366",
	"test":  "0b4af32e01695aec4788681fe6b22fb7ee908907269f5ac7167d01f4c4132bcb",
}

var dialogueFile = regexp.MustCompile(`(?i)^dialogues_(.*)\.json$`)

// folders is the layout of SGD and MultiWOZ 2.2: numbered files in a folder for each split.
type folders struct {
	root     string
	multiwoz bool
}

// splitDir returns the folder of a split under any of its names, or "".
func splitDir(root, split string) string {
	for _, name := range splitNames[split] {
		dir := filepath.Join(root, name)
		if info, err := os.Stat(dir); err == nil && info.IsDir() {
			return dir
		}
	}
	return ""
}

func (f *folders) dir(split string) (string, error) {
	if dir := splitDir(f.root, split); dir != "" {
		return dir, nil
	}
	var present []string
	for _, other := range slices.Sorted(maps.Keys(splitNames)) {
		if splitDir(f.root, other) != "" {
			present = append(present, other)
		}
	}
	return "", fmt.Errorf("%s has no %s split: the folder %s is missing (present: %s)", f.root, split, split, strings.Join(present, ", "))
}

// files lists a split's dialogue files in numerical order.
func (f *folders) files(split string) ([]string, error) {
	dir, err := f.dir(split)
	if err != nil {
		return nil, err
	}
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, err
	}
	var paths []string
	for _, entry := range entries {
		if dialogueFile.MatchString(entry.Name()) {
			paths = append(paths, filepath.Join(dir, entry.Name()))
		}
	}
	if len(paths) == 0 {
		return nil, fmt.Errorf("%s: the %s split has no dialogues_*.json files", dir, split)
	}
	slices.SortStableFunc(paths, func(a, b string) int { return fileNumber(a) - fileNumber(b) })
	return paths, nil
}

// fileNumber returns the number in a dialogue file's name, or 0.
func fileNumber(path string) int {
	n, err := strconv.ParseUint(dialogueFile.FindStringSubmatch(filepath.Base(path))[1], 10, 16)
	if err != nil {
		return 0
	}
	return int(n)
}

func (f *folders) services(split string) ([]schemas.Service, error) {
	if f.multiwoz {
		return multiwoz22Services(filepath.Join(f.root, schemaFile))
	}
	dir, err := f.dir(split)
	if err != nil {
		return nil, err
	}
	return schemas.Load(filepath.Join(dir, schemaFile))
}

func (f *folders) dialogues(split string, yield func(Dialogue) bool) error {
	paths, err := f.files(split)
	if err != nil {
		return err
	}
	services, err := f.services(split)
	if err != nil {
		return err
	}
	byName := make(map[string]*schemas.Service, len(services))
	for i := range services {
		byName[services[i].Name] = &services[i]
	}
	seen := map[string]string{}
	for _, path := range paths {
		prepare := func(d *Dialogue) error {
			if first, ok := seen[d.ID]; ok {
				return fmt.Errorf("the id is already used in %s", first)
			}
			seen[d.ID] = filepath.Base(path)
			if f.multiwoz {
				prepareMultiWOZ22(d, services)
			}
			return checkLabels(d, byName)
		}
		if err := readPath(path, prepare, yield); err != nil {
			return err
		}
	}
	if len(seen) == 0 {
		return fmt.Errorf("%s: the %s split holds no dialogues", f.root, split)
	}
	return nil
}

// checkLabels refuses labels that a scorer would otherwise pass over in silence.
func checkLabels(d *Dialogue, services map[string]*schemas.Service) error {
	for i, turn := range d.Turns {
		for _, frame := range turn.Frames {
			service := services[frame.Service]
			if service == nil {
				return fmt.Errorf("turn %d: service %q is not in %s", i, frame.Service, schemaFile)
			}
			for _, span := range frame.Spans {
				if !within(span, turn.Utterance) {
					return fmt.Errorf("turn %d: the span %d-%d of slot %q is outside the utterance", i, span.Start, span.End, span.Slot)
				}
			}
			if frame.State == nil {
				continue
			}
			for slot := range frame.State.Values {
				if service.Slot(slot) == nil {
					return fmt.Errorf("turn %d: service %q has no slot %q", i, frame.Service, slot)
				}
			}
		}
	}
	return nil
}

func within(span Span, text string) bool {
	return 0 <= span.Start && span.Start <= span.End && span.End <= utf8.RuneCountInString(text)
}

func (f *folders) count(split string) (int, error) {
	paths, err := f.files(split)
	if err != nil {
		return 0, err
	}
	total := 0
	for _, path := range paths {
		n, err := countFile(path)
		if err != nil {
			return 0, err
		}
		total += n
	}
	return total, nil
}

// official returns the release that the split is a copy of, or zero.
func (f *folders) official(split string) release {
	if f.multiwoz {
		return multiwoz22Releases[split]
	}
	text, err := textfile.ReadFile(filepath.Join(splitDir(f.root, split), schemaFile), 1<<20)
	if err != nil || fmt.Sprintf("%x", sha256.Sum256(text)) != sgdSchemaSums[split] {
		return release{}
	}
	return sgdReleases[split]
}

func (f *folders) gaps(split string) []string {
	paths, err := f.files(split)
	if err != nil {
		return nil
	}
	present := map[int]bool{}
	for _, path := range paths {
		present[fileNumber(path)] = true
	}
	official := f.official(split)
	var missing, notices []string
	for n := range max(official.files, fileNumber(paths[len(paths)-1])) {
		if !present[n+1] {
			missing = append(missing, fmt.Sprintf("dialogues_%03d.json", n+1))
		}
	}
	if len(missing) > 0 {
		notices = append(notices, fmt.Sprintf("the %s split lacks %s", split, some(missing)))
	}
	if have, err := f.count(split); err == nil {
		notices = append(notices, shortfall(split, have, official.dialogues)...)
	}
	return notices
}
