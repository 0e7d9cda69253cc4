package textfile

import (
	"bytes"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"
)

func TestEveryWayOfSavingReadsTheSame(t *testing.T) {
	encodings := []encoding.Encoding{
		unicode.UTF8, unicode.UTF8BOM,
		unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	}
	rapid.Check(t, func(t *rapid.T) {
		want := "{" + rapid.StringOf(rapid.SampledFrom([]rune("a \né€😀"))).Draw(t, "text")
		ending := rapid.SampledFrom([]string{"\n", "\r\n", "\r"}).Draw(t, "ending")
		saved, err := rapid.SampledFrom(encodings).Draw(t, "encoding").NewEncoder().Bytes([]byte(strings.ReplaceAll(want, "\n", ending)))
		if err != nil {
			t.Fatal(err)
		}
		if got, err := Decode(saved); err != nil || string(got) != want {
			t.Fatalf("Decode = %q, %v; want %q", got, err, want)
		}
		if got, err := io.ReadAll(NewReader(iotest.OneByteReader(bytes.NewReader(saved)))); err != nil || string(got) != want {
			t.Fatalf("byte by byte = %q, %v; want %q", got, err, want)
		}
	})
}

func TestReaderDoesNotWaitBeyondALine(t *testing.T) {
	for typed, want := range map[string]string{"hi\n": "hi\n", "{}\r": "{}\n", "\xEF\xBB\xBFa\n": "a\n", "\xFF\xFEa\x00\n\x00": "a\n"} {
		waited := false
		terminal := io.MultiReader(strings.NewReader(typed), readerFunc(func([]byte) (int, error) {
			waited = true
			return 0, io.EOF
		}))
		got := make([]byte, len(want))
		if _, err := io.ReadFull(NewReader(terminal), got); err != nil || string(got) != want || waited {
			t.Errorf("%q: read %q, error %v, waited %t", typed, got, err, waited)
		}
	}
}

type readerFunc func([]byte) (int, error)

func (f readerFunc) Read(p []byte) (int, error) { return f(p) }

func TestReadFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "latin1.txt")
	if err := os.WriteFile(path, []byte("one\r\ncaf\xE9"), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := ReadFile(path, 9); err == nil || !strings.Contains(err.Error(), "latin1.txt: line 2, column 4: byte 0xE9") {
		t.Errorf("legacy encoding: %v", err)
	}
	if _, err := ReadFile(path, 8); !errors.Is(err, ErrTooLarge) {
		t.Errorf("past the limit: %v", err)
	}
}

func TestPosition(t *testing.T) {
	for offset, want := range map[int][2]int{-1: {1, 1}, 1: {1, 2}, 2: {2, 1}, 5: {2, 2}, 99: {2, 3}} {
		if line, column := Position([]byte("a\n€b"), offset); [2]int{line, column} != want {
			t.Errorf("offset %d: %d:%d, want %v", offset, line, column, want)
		}
	}
}

func FuzzDecode(f *testing.F) {
	for _, seed := range []string{"", "a", "a\r\nb", "\xEF\xBB", "\xFF\xFEa", "\x00\x00\xFE\xFF\x00"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, b []byte) {
		if text, err := Decode(b); err == nil && (!utf8.Valid(text) || bytes.Contains(text, []byte("\r"))) {
			t.Fatalf("Decode(%q) = %q", b, text)
		}
	})
}
