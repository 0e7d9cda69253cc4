package data

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"reflect"

	"github.com/turnstate/turnstate/internal/textfile"
)

// maxDialogueBytes bounds the JSON of one dialogue.
const maxDialogueBytes = 16 << 20

var errTooLarge = fmt.Errorf("a dialogue is larger than the limit of %d MiB", maxDialogueBytes>>20)

// window remembers the text of the value being decoded and where it begins,
// so that an error gets a line and column without reading the file again.
type window struct {
	in           io.Reader
	text         []byte
	start        int64 // offset of text[0] in the file
	line, column int   // position of text[0]
}

func (w *window) Read(p []byte) (int, error) {
	room := maxDialogueBytes - len(w.text)
	if room <= 0 {
		return 0, errTooLarge
	}
	n, err := w.in.Read(p[:min(len(p), room, 64<<10)])
	w.text = append(w.text, p[:n]...)
	return n, err
}

// position returns the place in the file of text[at].
func (w *window) position(at int) (line, column int) {
	line, column = textfile.Position(w.text, at)
	if line == 1 {
		column += w.column - 1
	}
	return w.line + line - 1, column
}

// advance forgets the text before a file offset.
func (w *window) advance(offset int64) {
	n := int(offset - w.start)
	w.line, w.column = w.position(n)
	w.text = w.text[:copy(w.text, w.text[n:])]
	w.start = offset
}

// stream reads the members of one large JSON array or object, one at a time.
type stream struct {
	name string
	win  *window
	dec  *json.Decoder
}

func newStream(name string, r io.Reader) *stream {
	win := &window{in: textfile.NewReader(r), line: 1, column: 1}
	return &stream{name: name, win: win, dec: json.NewDecoder(win)}
}

func (s *stream) errorAt(at int, err error) error {
	line, column := s.win.position(at)
	return fmt.Errorf("%s: line %d, column %d: %w", s.name, line, column, err)
}

// valueStart returns where the current value begins in the window.
func (s *stream) valueStart() int {
	const space = " \t\n"
	rest := bytes.TrimLeft(s.win.text, space)
	if len(rest) > 0 && (rest[0] == ',' || rest[0] == ':') {
		rest = bytes.TrimLeft(rest[1:], space)
	}
	return len(s.win.text) - len(rest)
}

// invalid reports a fault of the value last decoded.
func (s *stream) invalid(err error) error {
	return s.errorAt(s.valueStart(), err)
}

func (s *stream) token() (json.Token, error) {
	s.win.advance(s.dec.InputOffset())
	return s.dec.Token()
}

// begin consumes the opening bracket; what describes the expected content.
func (s *stream) begin(open json.Delim, what string) error {
	token, err := s.token()
	var syntax *json.SyntaxError
	switch {
	case token == open:
		return nil
	case err == io.EOF:
		return fmt.Errorf("%s: the file is empty; expected %s", s.name, what)
	case err != nil && !errors.As(err, &syntax):
		return s.explain(err)
	}
	return s.invalid(fmt.Errorf("expected %s", what))
}

// end consumes the closing bracket and refuses anything after it.
func (s *stream) end() error {
	if _, err := s.token(); err != nil {
		return s.explain(err)
	}
	if _, err := s.token(); err != io.EOF {
		var syntax *json.SyntaxError
		if err != nil && !errors.As(err, &syntax) {
			return s.explain(err)
		}
		return s.invalid(errors.New("unexpected text after the closing bracket"))
	}
	return nil
}

func (s *stream) key() (string, error) {
	token, err := s.token()
	if err != nil {
		return "", s.explain(err)
	}
	key, ok := token.(string)
	if !ok {
		return "", s.invalid(errors.New("expected a dialogue id"))
	}
	return key, nil
}

// decode reads the next member into v. For a value of the wrong type, where is
// given that member's text and the fault's offset in it, and names the place.
func (s *stream) decode(v any, where func(member []byte, at int) string) error {
	s.win.advance(s.dec.InputOffset())
	err := s.dec.Decode(v)
	var wrong *json.UnmarshalTypeError
	if err != nil && !errors.As(err, &wrong) {
		return s.explain(err)
	}
	start := s.valueStart()
	member := s.win.text[start : s.dec.InputOffset()-s.win.start]
	if at := textfile.Invalid(member); at >= 0 {
		return s.errorAt(start+at, fmt.Errorf("byte 0x%02X is not UTF-8; save the file as UTF-8", member[at]))
	}
	if err == nil {
		return nil
	}
	// Decoding the member alone gives an offset from its start.
	if !errors.As(json.Unmarshal(member, v), &wrong) {
		return s.invalid(err)
	}
	at := max(int(wrong.Offset)-1, 0)
	return s.errorAt(start+at, fmt.Errorf("%s: expected %s, found %s", where(member, at), describe(wrong.Type), found(wrong.Value)))
}

// explain places a syntax or read error.
func (s *stream) explain(err error) error {
	var syntax *json.SyntaxError
	switch {
	case err == io.EOF, errors.Is(err, io.ErrUnexpectedEOF):
		return s.errorAt(len(s.win.text), errors.New("the file ends too early; it may be cut off"))
	case errors.Is(err, errTooLarge):
		return s.invalid(err)
	case errors.As(err, &syntax):
		// The decoder's own offsets leave out the tokens between values.
		start := s.valueStart()
		if errors.As(json.NewDecoder(bytes.NewReader(s.win.text[start:])).Decode(&struct{}{}), &syntax) {
			return s.errorAt(start+int(syntax.Offset)-1, syntax)
		}
		return s.invalid(err)
	}
	return fmt.Errorf("%s: %w", s.name, err)
}

func describe(t reflect.Type) string {
	switch t.Kind() {
	case reflect.String:
		return "a string"
	case reflect.Int:
		return "a whole number"
	case reflect.Slice:
		if t.Elem().Kind() == reflect.String {
			return `a list of strings such as ["value"]`
		}
		return "a list"
	}
	return "an object"
}

func found(kind string) string {
	switch kind {
	case "array":
		return "a list"
	case "object":
		return "an object"
	case "bool":
		return "a boolean"
	}
	return "a " + kind
}

// PathAt returns the path, such as turns[2].frames[0].service, of the value
// that holds an offset in valid JSON.
func PathAt(text []byte, at int) string {
	dec := json.NewDecoder(bytes.NewReader(text))
	dec.UseNumber()
	var walk func() (path string, ok bool)
	walk = func() (string, bool) {
		token, err := dec.Token()
		if err != nil || dec.InputOffset() > int64(at) {
			return "", true
		}
		open, nested := token.(json.Delim)
		if !nested {
			return "", false
		}
		for i := 0; dec.More(); i++ {
			step := fmt.Sprintf("[%d]", i)
			if open == '{' {
				key, _ := dec.Token() // a failure shows again in walk
				step = fmt.Sprintf(".%v", key)
			}
			if path, ok := walk(); ok {
				return step + path, true
			}
		}
		_, err = dec.Token()
		return "", err != nil
	}
	path, _ := walk()
	return string(bytes.TrimPrefix([]byte(path), []byte(".")))
}

// inDialogue names a place inside a dialogue's JSON.
func inDialogue(id string, member []byte, at int) string {
	place := "dialogue"
	if id != "" {
		place += " " + id
	}
	if path := PathAt(member, at); path != "" {
		place += ": " + path
	}
	return place
}
