// Package textfile reads text as editors and shells really save it: UTF-8, or
// UTF-16 with a byte order mark, with any line ending. What
// comes out is UTF-8 with "\n" line endings and no mark.
package textfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// ErrTooLarge is wrapped by the error for a file beyond ReadFile's limit.
var ErrTooLarge = errors.New("file too large")

// Decode returns b as clean UTF-8. Text in a legacy encoding is refused with
// the place of its first bad byte, since its code page cannot be known.
func Decode(b []byte) ([]byte, error) {
	text, err := io.ReadAll(NewReader(bytes.NewReader(b)))
	if err != nil {
		return nil, err
	}
	if at := Invalid(text); at >= 0 {
		line, column := Position(text, at)
		return nil, fmt.Errorf("line %d, column %d: byte 0x%02X is not UTF-8; save the file as UTF-8", line, column, text[at])
	}
	return text, nil
}

// ReadFile reads and decodes a file of at most limit bytes. Its errors name the file.
func ReadFile(path string, limit int64) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = f.Close() }()

	b, err := io.ReadAll(io.LimitReader(f, max(limit, limit+1)))
	if err != nil {
		return nil, err
	}
	if int64(len(b)) > limit {
		return nil, fmt.Errorf("%s: %w: the limit is %d bytes", path, ErrTooLarge, limit)
	}
	text, err := Decode(b)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return text, nil
}

// Invalid returns the offset of the first byte of text that is not UTF-8, or -1.
func Invalid(text []byte) int {
	if utf8.Valid(text) {
		return -1
	}
	for at := 0; ; {
		r, size := utf8.DecodeRune(text[at:])
		if r == utf8.RuneError && size == 1 {
			return at
		}
		at += size
	}
}

// Position returns the line and the column, in code points, of a byte offset
// in decoded text. Both count from 1; an offset outside the text is clamped.
func Position(text []byte, offset int) (line, column int) {
	before := text[:min(max(offset, 0), len(text))]
	start := bytes.LastIndexByte(before, '\n') + 1
	return bytes.Count(before, []byte{'\n'}) + 1, utf8.RuneCount(before[start:]) + 1
}

// NewReader decodes a stream. Unlike Decode it passes invalid UTF-8 through.
// Once it has three bytes it never waits for input beyond a complete line.
func NewReader(r io.Reader) io.Reader {
	return &reader{text: transform.NewReader(r, unicode.BOMOverride(transform.Nop))}
}

type reader struct {
	text    io.Reader
	afterCR bool
}

func (r *reader) Read(p []byte) (int, error) {
	for {
		n, err := r.text.Read(p)
		kept := r.unixLines(p[:n])
		if kept > 0 || n == 0 || err != nil {
			return kept, err
		}
	}
}

// unixLines rewrites CRLF and CR as LF in place and returns the new length.
func (r *reader) unixLines(p []byte) int {
	if !r.afterCR && bytes.IndexByte(p, '\r') < 0 {
		return len(p)
	}
	n := 0
	for _, c := range p {
		skip := r.afterCR && c == '\n'
		if r.afterCR = c == '\r'; r.afterCR {
			c = '\n'
		}
		if !skip {
			p[n] = c
			n++
		}
	}
	return n
}
