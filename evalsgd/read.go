package evalsgd

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/turnstate/turnstate/data"
)

// ReadPredictions reads any system's file, or a folder of files that are the
// parts of one run. A file holds dialogues in SGD's format, as a JSON array or
// as JSON Lines, or only the state after each user turn; docs/evaluation.md
// shows the forms. In a folder it reads every .json and .jsonl file but
// schema.json and hidden ones.
func ReadPredictions(path string) (*Predictions, error) {
	files, err := predictionFiles(path)
	if err != nil {
		return nil, err
	}
	p := &Predictions{origin: path}
	fileOf := map[string]string{}
	for _, file := range files {
		dialogues, err := readPredictionFile(file)
		if err != nil {
			return nil, err
		}
		for _, d := range dialogues {
			if other, ok := fileOf[d.ID]; ok {
				return nil, fmt.Errorf("%s: dialogue %s was already given in %s", file, d.ID, other)
			}
			fileOf[d.ID], d.file = file, file
			p.dialogues = append(p.dialogues, d)
			if a, b := p.Run(), d.Run.whole(); (a == nil) != (b == nil) || a != nil && *a != *b {
				return nil, fmt.Errorf("%s: dialogue %s is from another run than dialogue %s in %s: the model or the options differ",
					file, d.ID, p.dialogues[0].ID, p.dialogues[0].file)
			}
		}
	}
	return p, nil
}

func predictionFiles(path string) ([]string, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, fmt.Errorf("reading predictions: %w", err)
	}
	if !info.IsDir() {
		return []string{path}, nil
	}
	entries, err := os.ReadDir(path)
	if err != nil {
		return nil, err
	}
	var files []string
	for _, e := range entries {
		name := strings.ToLower(e.Name())
		if !e.IsDir() && slices.Contains([]string{".json", ".jsonl"}, filepath.Ext(name)) && name != "schema.json" && name[0] != '.' {
			files = append(files, filepath.Join(path, e.Name()))
		}
	}
	if len(files) == 0 {
		return nil, fmt.Errorf("%s holds no .json or .jsonl files of predictions", path)
	}
	return files, nil
}

func readPredictionFile(path string) ([]predictedDialogue, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = f.Close() }()
	dialogues, err := decodePredictions(f)
	if err == nil {
		return dialogues, nil
	}
	// Package data finds the line and column of a fault in SGD's own fields,
	// but a pipe cannot be read a second time.
	if info, statErr := f.Stat(); errors.As(err, new(arrayError)) && statErr == nil && info.Mode().IsRegular() {
		for _, placed := range data.ReadFile(path) {
			if placed != nil {
				return nil, placed
			}
		}
	}
	return nil, fmt.Errorf("%s: %w", path, err)
}

func (d *predictedDialogue) check() error {
	if d.Run != nil && d.Run.Version != formatVersion {
		return fmt.Errorf("its format version is %d, and this turnstate reads %d", d.Run.Version, formatVersion)
	}
	for i, turn := range d.Turns {
		for _, f := range turn.Frames {
			for slot, note := range f.Details {
				if note.Confidence < 0 || note.Confidence > 1 {
					return fmt.Errorf("turn %d: service %s: slot %s: the confidence %v is not between 0 and 1", i, f.Service, slot, note.Confidence)
				}
			}
		}
	}
	return nil
}
