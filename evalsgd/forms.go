package evalsgd

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"unicode/utf8"

	"github.com/turnstate/turnstate/data"
	"github.com/turnstate/turnstate/internal/textfile"
)

// Limits on the JSON of one dialogue, as in package data, and of a file that
// is not an array, which is not streamed.
const (
	maxDialogueBytes = 16 << 20
	maxObjectsBytes  = 1 << 30
)

var errNoForm = errors.New(`predictions must be in one of these forms:
  SGD's dialogues, in one JSON array or one on each line
    {"dialogue_id": "1_00000", "turns": [{"speaker": "USER", "frames": [{"service": "Hotels_1", "state": {"slot_values": {"destination": ["Paris"]}}}]}, {"speaker": "SYSTEM"}]}
  The state after each user turn, by dialogue id
    {"sng0073": [{"state": {"taxi": {"destination": "the station"}}}, ...], ...}
  One user turn on each line
    {"dialogue_id": "sng0073", "turn": 0, "state": {"taxi": {"destination": "the station"}}}`)

var errTooLarge = fmt.Errorf("larger than the limit of %d MiB", maxDialogueBytes>>20)

// formReader gathers the dialogues of one file.
type formReader struct {
	dialogues []predictedDialogue
	// loose holds, by dialogue id, the turns that came one at a time.
	loose map[string][]predictedTurn
}

func decodePredictions(r io.Reader) ([]predictedDialogue, error) {
	in, f := bufio.NewReader(textfile.NewReader(r)), formReader{loose: map[string][]predictedTurn{}}
	start, err := in.Peek(in.Size())
	if err != nil && err != io.EOF {
		return nil, err
	}
	switch start = bytes.TrimSpace(start); {
	case len(start) == 0:
		err = fmt.Errorf("the file is empty; %w", errNoForm)
	case start[0] == '[':
		err = f.readArray(in)
	case start[0] == '{':
		err = f.readObjects(in)
	default:
		err = fmt.Errorf("expected a JSON array or object; %w", errNoForm)
	}
	if err != nil {
		return nil, err
	}
	return f.dialogues, f.joinTurns()
}

// arrayError is a fault in a JSON array of dialogues, which package data can place.
type arrayError struct{ error }

func (f *formReader) readArray(r io.Reader) error {
	in := &io.LimitedReader{R: r, N: maxDialogueBytes}
	dec := json.NewDecoder(in)
	if _, err := dec.Token(); err != nil {
		return err
	}
	var raw json.RawMessage
	for n := 1; dec.More(); n++ {
		in.N = maxDialogueBytes
		err := dec.Decode(&raw)
		switch {
		case err != nil && in.N <= 0:
			err = errTooLarge
		case err != nil && n == 1:
			err = notJSON(err)
		case err == nil && !utf8.Valid(raw):
			err = errors.New("the text is not UTF-8")
		case err == nil:
			err = f.addRecord(raw)
		}
		if err == nil {
			continue
		}
		if err = fmt.Errorf("item %d: %w", n, err); errors.Is(err, errNoForm) || len(f.loose) > 0 {
			return err
		}
		return arrayError{err}
	}
	if _, err := dec.Token(); err != nil {
		return notJSON(io.ErrUnexpectedEOF)
	}
	if _, err := dec.Token(); err != io.EOF {
		return fmt.Errorf("unexpected text after the closing bracket; %w", errNoForm)
	}
	return nil
}

func notJSON(err error) error {
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return errors.New("the file ends too early; it may be cut off")
	}
	return fmt.Errorf("not JSON: %w; %w", err, errNoForm)
}

// readObjects reads one JSON object after another, on any number of lines.
func (f *formReader) readObjects(r io.Reader) error {
	text, err := io.ReadAll(io.LimitReader(r, maxObjectsBytes+1))
	if err != nil {
		return err
	}
	if len(text) > maxObjectsBytes {
		return fmt.Errorf("larger than the limit of %d GiB; split it into a folder of parts", maxObjectsBytes>>30)
	}
	place := func(offset int, err error) error {
		line, _ := textfile.Position(text, offset)
		return fmt.Errorf("line %d: %w", line, err)
	}
	if at := textfile.Invalid(text); at >= 0 {
		return place(at, errors.New("the text is not UTF-8"))
	}
	dec := json.NewDecoder(bytes.NewReader(text))
	for {
		rest := bytes.TrimLeft(text[dec.InputOffset():], " \t\n")
		if len(rest) == 0 {
			return nil
		}
		at := len(text) - len(rest)
		var raw json.RawMessage
		if err := dec.Decode(&raw); err != nil {
			// A Decoder's offsets leave out the space between values.
			if syntax, ok := errors.AsType[*json.SyntaxError](json.Unmarshal(rest, new(any))); ok {
				at += int(syntax.Offset) - 1
			}
			return place(at, notJSON(err))
		}
		var record struct {
			ID json.RawMessage `json:"dialogue_id"`
		}
		if json.Unmarshal(raw, &record) == nil && record.ID == nil {
			if offset, err := f.addByID(raw); err != nil {
				return place(at+offset, err)
			}
		} else if err := f.addRecord(raw); err != nil {
			return place(at, err)
		}
	}
}

// addRecord takes a dialogue in SGD's format, or one user turn.
func (f *formReader) addRecord(raw []byte) error {
	if len(raw) > maxDialogueBytes {
		return errTooLarge
	}
	var record struct {
		predictedDialogue
		stateTurn
	}
	err := json.Unmarshal(raw, &record)
	d := record.predictedDialogue
	switch {
	case d.ID == "":
		return fmt.Errorf(`no "dialogue_id" that is a string; %w`, errNoForm)
	case d.Turns == nil && record.State != nil:
		var turn predictedTurn
		if turn, err = record.convert(); err == nil {
			if f.loose[d.ID] == nil {
				f.dialogues = append(f.dialogues, predictedDialogue{ID: d.ID, statesOnly: true})
			}
			f.loose[d.ID] = append(f.loose[d.ID], turn)
		}
	case d.Turns == nil:
		err = fmt.Errorf(`no list of "turns", and no "state"; %w`, errNoForm)
	case len(d.Turns) > 0 && d.Turns[0].Speaker == "":
		err = fmt.Errorf(`turn 0 has no "speaker"; %w`, errNoForm)
	case err == nil:
		f.dialogues, err = append(f.dialogues, d), d.check()
	}
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		err = fmt.Errorf("%s cannot hold a JSON %s; %w", data.PathAt(raw, max(int(wrong.Offset)-1, 0)), wrong.Value, errNoForm)
	}
	if err != nil {
		return fmt.Errorf("dialogue %s: %w", d.ID, err)
	}
	return nil
}

// addByID takes a valid JSON object of states by dialogue id. It keeps a
// repeated id, for ReadPredictions to refuse. An error comes with its offset.
func (f *formReader) addByID(raw []byte) (int, error) {
	dec := json.NewDecoder(bytes.NewReader(raw))
	if open, _ := dec.Token(); open != json.Delim('{') || !dec.More() {
		return 0, fmt.Errorf("no dialogues; %w", errNoForm)
	}
	for dec.More() {
		key, _ := dec.Token()
		at, d := int(dec.InputOffset()), predictedDialogue{ID: fmt.Sprint(key), statesOnly: true}
		var turns []stateTurn
		if dec.Decode(&turns) != nil || turns == nil {
			return at, fmt.Errorf("%q is not a list of turns; %w", d.ID, errNoForm)
		}
		if int(dec.InputOffset())-at > maxDialogueBytes {
			return at, fmt.Errorf("dialogue %s: %w", d.ID, errTooLarge)
		}
		for i := range turns {
			turn, err := turns[i].convert()
			if err != nil {
				return at, fmt.Errorf("dialogue %s: user turn %d: %w", d.ID, i, err)
			}
			d.Turns = append(d.Turns, turn)
		}
		f.dialogues = append(f.dialogues, d)
	}
	return 0, nil
}

// joinTurns gives each dialogue its loose turns, by their numbers if they have any.
func (f *formReader) joinTurns() error {
	for i := range f.dialogues {
		d := &f.dialogues[i]
		turns := f.loose[d.ID]
		if turns == nil || d.Turns != nil {
			continue
		}
		d.Turns = turns
		if !slices.ContainsFunc(turns, func(t predictedTurn) bool { return t.number != nil }) {
			continue
		}
		if slices.ContainsFunc(turns, func(t predictedTurn) bool { return t.number == nil }) {
			return fmt.Errorf("dialogue %s: only some of its turns have a number", d.ID)
		}
		slices.SortFunc(turns, func(a, b predictedTurn) int { return cmp.Compare(*a.number, *b.number) })
		for j := 1; j < len(turns); j++ {
			if *turns[j].number == *turns[j-1].number {
				return fmt.Errorf("dialogue %s: turn %d is given twice", d.ID, *turns[j].number)
			}
		}
	}
	return nil
}
