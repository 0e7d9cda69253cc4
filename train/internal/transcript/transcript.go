// Package transcript reads the model-written dialogues in train/transcripts, whose
// README describes the format. They come out in the form that package generate gives.
package transcript

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/turnstate/turnstate/data"
	"github.com/turnstate/turnstate/internal/textfile"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/train/internal/generate"
	"github.com/turnstate/turnstate/train/internal/label"
)

const maxFileBytes = 1 << 20

// Business is some services that belong together, and dialogues with them.
// The services' names are unique only within it.
type Business struct {
	Name     string
	Services []schemas.Service
	// Kinds gives the kind of each service's slots.
	Kinds     map[[2]string]string
	Links     []generate.Link
	Dialogues []data.Dialogue
}

// Files lists the transcripts at path, which is one of them or their folder.
func Files(path string) []string {
	if strings.EqualFold(filepath.Ext(path), ".txt") {
		return []string{path}
	}
	files, _ := filepath.Glob(filepath.Join(path, "*.[tT][xX][tT]"))
	return files
}

// Load reads the transcripts at path. Its error lists every faulty line.
func Load(path string) ([]*Business, error) {
	files := Files(path)
	if len(files) == 0 {
		return nil, fmt.Errorf("%s: no .txt file of transcripts", path)
	}
	var all []*Business
	var problems []error
	for _, file := range files {
		text, err := textfile.ReadFile(file, maxFileBytes)
		if err == nil {
			var businesses []*Business
			businesses, err = Parse(file, string(text))
			all = append(all, businesses...)
		}
		problems = append(problems, err)
	}
	return all, errors.Join(problems...)
}

// parser holds what the next line of a file adds to.
type parser struct {
	all      []*Business
	business *Business
	talk     *talk
}

// Parse reads the text of one file. Its error lists every faulty line.
func Parse(file, text string) ([]*Business, error) {
	var p parser
	var problems []error
	for i, line := range strings.Split(text, "\n") {
		if err := p.line(strings.TrimSpace(line), fmt.Sprintf("%s:%d", filepath.Base(file), i+1)); err != nil {
			problems = append(problems, fmt.Errorf("%s:%d: %w", file, i+1, err))
		}
	}
	return p.all, errors.Join(problems...)
}

func (p *parser) line(line, place string) error {
	word, rest, _ := strings.Cut(line, " ")
	word, rest = strings.ToLower(word), strings.TrimSpace(rest)
	switch {
	case word == "":
		return nil
	case word == "business:":
		p.business, p.talk = &Business{Name: rest, Kinds: map[[2]string]string{}}, nil
		p.all = append(p.all, p.business)
		return nil
	case p.business == nil:
		return errors.New(`a file starts with "business: NAME"`)
	case word == "dialogue":
		first := p.talk == nil
		p.talk = newTalk(p.business, place)
		if first {
			return p.business.checkIntents()
		}
		return nil
	case p.talk == nil:
		return p.business.define(word, rest)
	case word == "u":
		return p.talk.add(data.User, rest)
	case word == "u+":
		return p.talk.addPart(label.Request, rest)
	case word == "u&":
		return p.talk.addPart(label.Item, rest)
	case word == "s":
		return p.talk.add(data.System, rest)
	}
	return fmt.Errorf("a line of a dialogue starts with U, U+, U& or S, not %q", word)
}
