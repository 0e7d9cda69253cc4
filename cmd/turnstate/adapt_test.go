package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/train/adapt"
)

func TestChatSavesCorrectedExamples(t *testing.T) {
	path, notes := filepath.Join(t.TempDir(), "examples.jsonl"), filepath.Join(t.TempDir(), "notes.txt")
	if err := os.WriteFile(notes, []byte("keep me"), 0o600); err != nil {
		t.Fatal(err)
	}
	dialogue := "/fix size small\nA large pizza\n/fix size medium\n/fix toppings ham and olives\n4 Elm St\n/fix address\n/fix intent TrackOrder\n" +
		"/save " + notes + "\n/save " + path + "\n"
	_, _, stderr := runScripted(t, "chat", strings.Repeat(dialogue, 5))
	if kept, _ := os.ReadFile(notes); string(kept) != "keep me" ||
		!strings.Contains(stderr, "not a file of examples") || !strings.Contains(stderr, "straight after one") {
		t.Errorf("the other file holds %q; errors:\n%s", kept, stderr)
	}
	saved, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	lines := strings.Split(string(saved), "\n")
	for i, want := range []string{
		`"text":"A large pizza","state":{"Pizza":{"intent":"Order","slots":{"size":"medium","toppings":["ham","olives"]}}}}`,
		`"speaker":"system"`,
		`"text":"4 Elm St","state":{"Pizza":{"intent":"TrackOrder","slots":{"size":"medium","toppings":["ham","olives"]}}}}`,
		`"text":"A large pizza"`,
	} {
		if !strings.Contains(lines[i], want) {
			t.Errorf("line %d is %s, want %s", i+1, lines[i], want)
		}
	}
	services, err := schemas.Load("../../schemas/examples/pizza.yaml")
	if err == nil {
		_, err = adapt.ReadExamples(path, services)
	}
	if err != nil {
		t.Error(err)
	}
}

func TestAdaptRefusesBadUse(t *testing.T) {
	for args, want := range map[string]int{
		"adapt --out x": exitUsage,
		"adapt --out x --examples y --threads -1":       exitUsage,
		"adapt --out x --examples y --date-order never": exitUsage,
		"adapt --out x --examples absent.jsonl":         exitFailed,
	} {
		if status, stdout, stderr := runScripted(t, args, ""); status != want || stdout != "" {
			t.Errorf("%s: status %d, stdout %q, stderr %q", args, status, stdout, stderr)
		}
	}
}
