package data

import (
	"encoding/json"
	"errors"
	"iter"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"
)

// tree writes files, given as contents by name, into a new folder.
func tree(t *testing.T, files map[string]string) string {
	t.Helper()
	dir := t.TempDir()
	for name, content := range files {
		path := filepath.Join(dir, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700), os.WriteFile(path, []byte(content), 0o600)); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func collect(seq iter.Seq2[Dialogue, error]) ([]Dialogue, error) {
	var all []Dialogue
	for d, err := range seq {
		if err != nil {
			return all, err
		}
		all = append(all, d)
	}
	return all, nil
}

func parse(text string) ([]Dialogue, error) {
	return collect(sequence(func(yield func(Dialogue) bool) error {
		return readArray("f.json", strings.NewReader(text), nil, yield)
	}))
}

func wantError(t *testing.T, err error, text string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), text) {
		t.Errorf("error = %v\nwant one with %q", err, text)
	}
}

func TestErrorsNameThePlace(t *testing.T) {
	const first = "[\n" + `{"dialogue_id":"a","turns":[]},` + "\n"
	for _, c := range []struct{ text, want string }{
		{"", "f.json: the file is empty"},
		{"\n {}", "line 2, column 2: expected a JSON array"},
		{"<html>", "line 1, column 1: expected a JSON array"},
		{"[]\n[]", "line 2, column 1: unexpected text"},
		{first + `{"dialogue_id":"b"`, "line 3, column 19: the file ends too early"},
		{`[{"dialogue_id":"a","turns":[]}`, "ends too early"},
		{first + `{"dialogue_id":"é" "turns":[]}]`, "line 3, column 20: invalid character"},
		{first + "]", "line 3, column 1: invalid character ']'"},
		{`[{"dialogue_id":"a","turns":[]} {}]`, "line 1, column 33: expected comma"},
		{first + "{\"dialogue_id\":\"caf\xE9\"}]", "line 3, column 20: byte 0xE9"},
		{first + "null]", "line 3, column 1: a dialogue has no dialogue_id"},
		{first + "7]", "dialogue: expected an object, found a number"},
		{first + `{"dialogue_id":"b"}]`, `dialogue b: "turns" is missing`},
		{first + `{"dialogue_id":"b","turns":[{"speaker":"bot"}]}]`, `dialogue b: turn 0: the speaker is "bot"`},
		{first + `{"dialogue_id":"b","turns":[{"speaker":"USER","frames":[{"service":"S"},{"service":"S"}]}]}]`, "two frames"},
		{first + `{"turns":[{"speaker":"USER"},{"frames":[{"state":{"slot_values":{"city":["Ely"],` + "\n" + `"day":"Monday"}}}]}],"dialogue_id":"b"}]`,
			`line 4, column 14: dialogue b: turns[1].frames[0].state.slot_values.day: expected a list of strings such as ["value"], found a string`},
		{first + `{"dialogue_id":"b","turns":[{"frames":{"service":"S"}}]}]`, "turns[0].frames: expected a list, found an object"},
		{first + `{"x":` + strings.Repeat("[", 20000), "exceeded max depth"},
		{first + `{"x":"` + strings.Repeat("a", maxDialogueBytes) + `"}]`, "line 3, column 1: a dialogue is larger than the limit of 16 MiB"},
	} {
		_, err := parse(c.text)
		wantError(t, err, c.want)
	}
}

func TestReadFileAsSavedOnWindows(t *testing.T) {
	const text = "[\r\n" + `{"dialogue_id":"a","turns":[{"speaker":"user","utterance":"Café","frames":[{"service":"S"}]}]}` + "\r\n]\r\n"
	saved, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	if err != nil {
		t.Fatal(err)
	}
	got, err := collect(ReadFile(filepath.Join(tree(t, map[string]string{"f.json": saved}), "f.json")))
	want := []Dialogue{{ID: "a", Turns: []Turn{{Speaker: User, Utterance: "Café", Frames: []Frame{{Service: "S"}}}}}}
	if err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestStreamingEqualsDecodingAtOnce(t *testing.T) {
	dialogue := rapid.Custom(func(t *rapid.T) Dialogue {
		text := strings.Repeat(rapid.String().Draw(t, "text"), rapid.IntRange(0, 50).Draw(t, "repeats"))
		return Dialogue{ID: rapid.StringN(1, 5, -1).Draw(t, "id"), Turns: []Turn{{Speaker: User, Utterance: text}}}
	})
	rapid.Check(t, func(t *rapid.T) {
		want := rapid.SliceOfN(dialogue, 1, 5).Draw(t, "dialogues")
		text, err := json.MarshalIndent(want, "", " ")
		if err != nil {
			t.Fatal(err)
		}
		if got, err := parse(string(text)); err != nil || !reflect.DeepEqual(got, want) {
			t.Fatalf("got %+v, %v", got, err)
		}
		if _, err := parse(string(text[:rapid.IntRange(0, len(text)-1).Draw(t, "cut")])); err == nil {
			t.Fatal("a file that was cut off was accepted")
		}
	})
}

func TestCountAcrossBufferEnds(t *testing.T) {
	for before := range 16 {
		text := strings.Repeat(" ", 256<<10-before) + `"dialogue_id" "turn_id" "dialogue_id"`
		if n, err := countFile(filepath.Join(tree(t, map[string]string{"f": text}), "f")); n != 2 || err != nil {
			t.Errorf("key %d bytes before the end: counted %d, %v", before, n, err)
		}
	}
}

func FuzzReadArray(f *testing.F) {
	f.Add(sgdDialogue("1"))
	f.Add(`[{"dialogue_id":"a","turns":[{"frames":[{"state":{"slot_values":{"a":"b"}}}]}]},]`)
	f.Fuzz(func(t *testing.T, text string) {
		if _, err := parse(text); err != nil && !strings.HasPrefix(err.Error(), "f.json: ") {
			t.Fatalf("the error does not name the file: %v", err)
		}
	})
}
