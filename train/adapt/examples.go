package adapt

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/turnstate/turnstate/data"
	"github.com/turnstate/turnstate/internal/textfile"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker"
)

// Limits on the examples. Every turn's vectors are held in memory.
const (
	maxFileBytes = 16 << 20
	minTurns     = 10   // labelled
	maxTurns     = 1000 // of the user, labelled or not
)

// Examples are dialogues with the expected state after user turns.
type Examples struct {
	services  []schemas.Service
	dialogues []*dialogue
}

type dialogue struct {
	id    string
	steps []step
}

// step is one input, and for a labelled user turn what it should lead to.
type step struct {
	place string // for messages
	input tracker.Input
	want  map[string]goal // by service; only these are judged
}

// ReadExamples reads a file of examples for the services, which must not be
// modified afterwards. It holds the JSON Lines of "turnstate track" with "state"
// on user turns, or a JSON array of dialogues in SGD's format.
func ReadExamples(path string, services []schemas.Service) (*Examples, error) {
	e, err := readLabelled(path, services)
	if err == nil {
		err = e.checkSize(path)
	}
	if err != nil {
		return nil, err
	}
	return e, nil
}

// ReadTestExamples is ReadExamples for examples that are only to be judged.
// There may be any number of them, from one labelled turn up.
func ReadTestExamples(path string, services []schemas.Service) (*Examples, error) {
	e, err := readLabelled(path, services)
	if err == nil && e.Len() == 0 {
		return nil, fmt.Errorf(`%s: no user turn has a "state" to compare with, such as "state":{"Pizza":{"intent":"Order","slots":{"size":"large"}}}`, path)
	}
	return e, err
}

// readLabelled drops what follows a dialogue's last label, which is neither judged nor learned from.
func readLabelled(path string, services []schemas.Service) (*Examples, error) {
	text, err := textfile.ReadFile(path, maxFileBytes)
	if err != nil {
		return nil, err
	}
	e := &Examples{services: services}
	if bytes.HasPrefix(bytes.TrimSpace(text), []byte("[")) {
		err = e.readDialogues(path)
	} else {
		err = e.readLines(path, text)
	}
	if err != nil {
		return nil, err
	}
	for _, d := range e.dialogues {
		d.trim()
	}
	e.dialogues = slices.DeleteFunc(e.dialogues, func(d *dialogue) bool { return len(d.steps) == 0 })
	return e, nil
}

func (e *Examples) service(name string) *schemas.Service {
	if i := slices.IndexFunc(e.services, func(s schemas.Service) bool { return s.Name == name }); i >= 0 {
		return &e.services[i]
	}
	return nil
}

func (e *Examples) checkSize(path string) error {
	turns, labelled := 0, 0
	for _, d := range e.dialogues {
		labelled += d.labelled()
		for _, s := range d.steps {
			if s.input.Speaker == tracker.User {
				turns++
			}
		}
	}
	switch {
	case labelled < minTurns:
		return fmt.Errorf(`%s: %d user turns have a "state"; at least %d are needed, and 50 are better`, path, labelled, minTurns)
	case turns > maxTurns:
		return fmt.Errorf("%s: %d user turns are more than the limit of %d; with so many, fine-tune the model (docs/training.md)", path, turns, maxTurns)
	case len(e.dialogues) < 2:
		return fmt.Errorf(`%s: all the turns are in one dialogue, so none is left to test on; give each conversation its own "dialogue"`, path)
	}
	return nil
}

func (d *dialogue) trim() {
	for len(d.steps) > 0 && d.steps[len(d.steps)-1].want == nil {
		d.steps = d.steps[:len(d.steps)-1]
	}
}

func (d *dialogue) labelled() (turns int) {
	for _, s := range d.steps {
		if s.want != nil {
			turns++
		}
	}
	return turns
}

// maxShown bounds how many bad lines are spelled out.
const maxShown = 10

func (e *Examples) readLines(path string, text []byte) error {
	byID, states := map[string]*dialogue{}, map[string]map[string]goal{}
	var bad []error
	n := 0
	for line := range bytes.Lines(text) {
		if n++; len(bytes.TrimSpace(line)) == 0 {
			continue
		}
		s, err := e.parseLine(line)
		if s.place = fmt.Sprintf("%s: line %d", path, n); err != nil {
			if bad = append(bad, fmt.Errorf("%s: %w", s.place, err)); len(bad) == maxShown {
				break
			}
			continue
		}
		id := s.input.Dialogue
		if byID[id] == nil {
			byID[id], states[id] = &dialogue{id: id}, map[string]goal{}
			e.dialogues = append(e.dialogues, byID[id])
			for _, service := range e.services {
				states[id][service.Name] = goal{}
			}
		}
		if s.want != nil { // a service that is not named stays as it was
			maps.Copy(states[id], s.want)
			s.want = maps.Clone(states[id])
		}
		byID[id].steps = append(byID[id].steps, s)
	}
	return errors.Join(bad...)
}

func (e *Examples) readDialogues(path string) error {
	for source, err := range data.ReadFile(path) {
		if err != nil {
			return err
		}
		d, err := e.convert(path, source)
		if err != nil {
			return err
		}
		e.dialogues = append(e.dialogues, d)
	}
	return nil
}

// convert keeps a dialogue's text, system acts, services and states.
func (e *Examples) convert(path string, source data.Dialogue) (*dialogue, error) {
	d := &dialogue{id: source.ID}
	for i, turn := range source.Turns {
		s := step{place: fmt.Sprintf("%s: dialogue %s: turn %d", path, source.ID, i)}
		s.input = tracker.Input{Speaker: tracker.System, Text: turn.Utterance}
		if turn.Speaker == data.User {
			s.input.Speaker = tracker.User
		}
		for _, f := range turn.Frames {
			s.input.Services = append(s.input.Services, f.Service)
			if turn.Speaker == data.System {
				for _, a := range f.Actions {
					s.input.Acts = append(s.input.Acts, tracker.Act{Service: f.Service, Act: a.Act, Slot: a.Slot, Values: a.Values})
				}
			} else if f.State != nil {
				g, err := e.newGoal(f.Service, f.State.Intent, f.State.Values)
				if err != nil {
					return nil, fmt.Errorf("%s: %w", s.place, err)
				}
				if s.want == nil {
					s.want = map[string]goal{}
				}
				s.want[f.Service] = g
			}
		}
		slices.Sort(s.input.Services)
		d.steps = append(d.steps, s)
	}
	return d, nil
}
