package adapt

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/turnstate/turnstate/data"
	"github.com/turnstate/turnstate/schemas"
)

func must[T any](v T, err error) func(testing.TB) T {
	return func(tb testing.TB) T {
		tb.Helper()
		if err != nil {
			tb.Fatal(err)
		}
		return v
	}
}

func exampleServices(tb testing.TB) []schemas.Service {
	return must(schemas.Load("../../schemas/examples/pizza.yaml", "../../schemas/examples/bike-repair.yaml"))(tb)
}

func readText(t *testing.T, services []schemas.Service, text string) (*Examples, error) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("examples.jsonl", []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return ReadExamples(filepath.Clean("examples.jsonl"), services)
}

func repeated(n int, state string) string {
	var b strings.Builder
	for i := range n {
		fmt.Fprintf(&b, `{"dialogue":"%d","speaker":"user","text":"hello","state":%s}`+"\n", i, state)
	}
	return b.String()
}

func TestExamplesReadAlikeHoweverWritten(t *testing.T) {
	services := exampleServices(t)
	clean := repeated(minTurns, `{"Pizza":{"intent":"Order","slots":{"size":"large","quantity":"2"}},"BikeRepair":{"slots":{"loan_bike":"True"}}}`)
	wide := []byte{0xff, 0xfe}
	for _, unit := range utf16.Encode([]rune(clean)) {
		wide = append(wide, byte(unit), byte(unit>>8))
	}
	want := must(readText(t, services, clean))(t)
	for name, text := range map[string]string{
		"BOM and CRLF":    "\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n") + "\r\n",
		"UTF-16":          string(wide),
		"bare values":     strings.NewReplacer(`y":"2"`, `y":2`, `"True"`, "true").Replace(clean),
		"other spellings": strings.NewReplacer(`"large"`, `["LARGE"]`, `"True"`, `"yes"`, "state", "State").Replace(clean),
		"track's output": strings.NewReplacer(`"large"`, `{"value":"large","confidence":0.9}`,
			`"intent":"Order"`, `"intent":"Order","requested":[],"intent_confidence":1`).Replace(clean),
	} {
		if got := must(readText(t, services, text))(t); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, want %+v", name, got.dialogues[0], want.dialogues[0])
		}
	}
}

func TestBadExamplesAreNamed(t *testing.T) {
	services, good := exampleServices(t), repeated(minTurns, `{}`)
	for text, want := range map[string]string{
		good + "nonsense": "examples.jsonl: line 11: invalid input: not JSON",
		good + `{"speaker":"user","text":"a","stat":{}}`:    `line 11: invalid input: unknown`,
		good + `{"speaker":"system","text":"a","state":{}}`: `line 11: only a user's turn`,
		repeated(1, `[]`):                                     `line 1: "state" must be an object`,
		repeated(1, `{"Piza":{}}`):                            `no service "Piza"`,
		repeated(1, `{"Pizza":{"size":"large"}}`):             `unknown key "size"`,
		repeated(1, `{"Pizza":{"intent":"Eat"}}`):             `no intent "Eat"`,
		repeated(1, `{"Pizza":{"slots":{"siz":"large"}}}`):    `no slot "siz"`,
		repeated(1, `{"Pizza":{"slots":{"size":"vast"}}}`):    `"vast" is not one of the values`,
		repeated(1, `{"Pizza":{"slots":{"size":[["big"]]}}}`): `must have a value`,
		"":                         "0 user turns",
		repeated(minTurns-1, `{}`): "at least 10",
		repeated(maxTurns+1, `{}`): "limit of 1000",
		strings.Repeat(repeated(1, `{}`), minTurns): "one dialogue",
	} {
		if _, err := readText(t, services, text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestUnnamedServicesStayAsTheyWere(t *testing.T) {
	text := repeated(minTurns, `{"Pizza":{"intent":"Order"}}`) + repeated(1, `{"BikeRepair":{"intent":"GetQuote"}}`)
	steps := must(readText(t, exampleServices(t), text))(t).dialogues[0].steps
	if first, second := steps[0].want, steps[1].want; first["BikeRepair"].intent != "" || len(first) != 2 || second["Pizza"].intent != "Order" {
		t.Errorf("got %+v, then %+v", first, second)
	}
}

func TestDialoguesInSGDFormat(t *testing.T) {
	var dialogues []data.Dialogue
	for i := range minTurns {
		dialogues = append(dialogues, data.Dialogue{ID: fmt.Sprint(i), Turns: []data.Turn{
			{Speaker: data.System, Utterance: "Size?", Frames: []data.Frame{{Service: "Pizza", Actions: []data.Action{{Act: "REQUEST", Slot: "size"}}}}},
			{Speaker: data.User, Utterance: "Large", Frames: []data.Frame{{Service: "Pizza", State: &data.State{Intent: "Order", Values: map[string][]string{"size": {"large"}}}}}},
		}})
	}
	steps := must(readText(t, exampleServices(t), string(must(json.Marshal(dialogues))(t))))(t).dialogues[0].steps
	if steps[0].input.Acts[0].Slot != "size" || !holds(steps[1].want["Pizza"].values["size"], "large") {
		t.Errorf("got %+v", steps)
	}
}

func FuzzParseLine(f *testing.F) {
	e := &Examples{services: exampleServices(f)}
	f.Add([]byte(repeated(1, `{"Pizza":{"intent":"Order","slots":{"size":{"value":"large"},"quantity":[2]},"constraints":{"day":[]}}}`)))
	f.Fuzz(func(t *testing.T, line []byte) {
		s, err := e.parseLine(line)
		for name, g := range s.want {
			for slot, values := range g.values {
				if err == nil && (e.service(name).Slot(slot) == nil || len(values) == 0) {
					t.Errorf("accepted %s.%s = %q", name, slot, values)
				}
			}
		}
	})
}
