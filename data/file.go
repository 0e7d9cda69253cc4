package data

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"iter"
	"os"
	"strings"

	"github.com/turnstate/turnstate/internal/textfile"
)

// ReadFile streams a JSON array of dialogues in SGD's format, such as a file of
// predictions. Labels may be empty or absent. An error names the file and the
// place, and ends the sequence.
func ReadFile(path string) iter.Seq2[Dialogue, error] {
	return sequence(func(yield func(Dialogue) bool) error {
		return readPath(path, nil, yield)
	})
}

// errStop unwinds a reader whose consumer has had enough.
var errStop = errors.New("stopped")

// sequence turns a reader into an iterator whose last item is the error, if any.
func sequence(read func(yield func(Dialogue) bool) error) iter.Seq2[Dialogue, error] {
	return func(yield func(Dialogue, error) bool) {
		err := read(func(d Dialogue) bool { return yield(d, nil) })
		if err != nil && err != errStop {
			yield(Dialogue{}, err)
		}
	}
}

func readPath(path string, prepare func(*Dialogue) error, yield func(Dialogue) bool) error {
	f, err := os.Open(path)
	if err != nil {
		return err
	}
	defer func() { _ = f.Close() }()
	return readArray(path, f, prepare, yield)
}

// readArray yields each dialogue after prepare, if not nil, has accepted it.
func readArray(name string, r io.Reader, prepare func(*Dialogue) error, yield func(Dialogue) bool) error {
	s := newStream(name, r)
	if err := s.begin('[', "a JSON array of dialogues"); err != nil {
		return err
	}
	for s.dec.More() {
		var d Dialogue
		err := s.decode(&d, func(member []byte, at int) string { return inDialogue(d.ID, member, at) })
		if err != nil {
			return err
		}
		if d.ID == "" {
			return s.invalid(errors.New("a dialogue has no dialogue_id"))
		}
		if err = checkTurns(&d); err == nil && prepare != nil {
			err = prepare(&d)
		}
		if err != nil {
			return s.invalid(fmt.Errorf("dialogue %s: %w", d.ID, err))
		}
		if !yield(d) {
			return errStop
		}
	}
	return s.end()
}

// checkTurns checks what every dialogue must have and spells speakers in upper case.
func checkTurns(d *Dialogue) error {
	if d.Turns == nil {
		return errors.New(`"turns" is missing`)
	}
	for i := range d.Turns {
		turn := &d.Turns[i]
		speaker := strings.ToUpper(strings.TrimSpace(turn.Speaker))
		if speaker != User && speaker != System {
			return fmt.Errorf("turn %d: the speaker is %q; expected USER or SYSTEM", i, turn.Speaker)
		}
		turn.Speaker = speaker
		seen := make(map[string]bool, len(turn.Frames))
		for _, frame := range turn.Frames {
			if frame.Service == "" {
				return fmt.Errorf("turn %d: a frame names no service", i)
			}
			if seen[frame.Service] {
				return fmt.Errorf("turn %d: two frames for service %q", i, frame.Service)
			}
			seen[frame.Service] = true
		}
	}
	return nil
}

// countFile counts a file's dialogues by their id keys, many times faster than parsing.
func countFile(path string) (int, error) {
	f, err := os.Open(path)
	if err != nil {
		return 0, err
	}
	defer func() { _ = f.Close() }()

	key := []byte(`"dialogue_id"`)
	in, buf := textfile.NewReader(f), make([]byte, 256<<10)
	count, kept := 0, 0
	for {
		n, err := in.Read(buf[kept:])
		chunk := buf[:kept+n]
		// Searching from the quote, JSON's commonest byte, would be slow.
		for at := 0; ; at++ {
			i := bytes.Index(chunk[at:], key[len(`"dialogue`):])
			if i < 0 {
				break
			}
			if at += i; bytes.HasSuffix(chunk[:at], key[:len(`"dialogue`)]) {
				count++
			}
		}
		kept = copy(buf, chunk[max(len(chunk)-len(key)+1, 0):])
		if err == io.EOF {
			return count, nil
		}
		if err != nil {
			return 0, err
		}
	}
}
