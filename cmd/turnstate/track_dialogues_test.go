package main

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/turnstate/turnstate/models"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker"
)

func TestTrackEndsADialogue(t *testing.T) {
	const order = `{"dialogue":"a","speaker":"user","text":"A large pizza"}` + "\n"
	status, stdout, stderr := runScripted(t, "track", order+`{"dialogue":"a","control":"end"}`+"\n"+`{"control":"end"}`+"\n"+order)
	if lines := strings.Split(stdout, "\n"); status != exitDone || len(lines) != 3 || lines[0] != lines[1] {
		t.Errorf("status %d, output:\n%s%s", status, stdout, stderr)
	}
}

func TestIdleDialoguesLeaveMemoryAndAreNotLost(t *testing.T) {
	services, err := schemas.Load("../../schemas/examples/pizza.yaml")
	if err != nil {
		t.Fatal(err)
	}
	tr, err := tracker.Open(t.Context(), models.Default(), services, tracker.WithRuntimeFetch())
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = tr.Close() }()
	for temp, writable := range map[string]bool{t.TempDir(): true, filepath.Join(t.TempDir(), "missing"): false} {
		t.Setenv("TMPDIR", temp)
		d, warnings := newDialogues(tr, 64<<10), 0
		set := func(i int, slot, value string) (*tracker.Update, error) {
			defer func() {
				if d.trim() != nil {
					warnings++
				}
			}()
			return d.apply(t.Context(), tracker.Input{Dialogue: fmt.Sprint(i), Edit: &tracker.Edit{Op: tracker.EditSet, Service: "Pizza", Slot: slot, Value: value}})
		}
		if _, err := set(0, "colour", "red"); err == nil || d.used != 0 {
			t.Errorf("a refused line gave %v, and takes %d bytes", err, d.used)
		}
		for _, slot := range [][2]string{{"address", "4 Elm St"}, {"size", "large"}} {
			for i := range 30 {
				if u, err := set(i, slot[0], slot[1]); err != nil || u.Dialogue != fmt.Sprint(i) || u.State["Pizza"].Slots["address"].Value != "4 Elm St" {
					t.Fatalf("dialogue %d: %+v, %v", i, u, err)
				}
			}
		}
		if !writable {
			if warnings != 1 {
				t.Errorf("%d warnings", warnings)
			}
			continue
		}
		if file, err := os.ReadFile(d.path("0")); err != nil || bytes.Contains(file, []byte("Elm St")) || d.used > d.budget {
			t.Errorf("%d bytes are in memory, and a file holds %q, %v", d.used, file, err)
		}
		if err := d.end("0"); err != nil {
			t.Error(err)
		}
		if u, err := set(0, "size", "small"); err != nil || len(u.State["Pizza"].Slots) != 1 {
			t.Errorf("after its end: %+v, %v", u, err)
		}
		if err := d.close(); err != nil {
			t.Error(err)
		}
		if left, _ := os.ReadDir(temp); len(left) > 0 {
			t.Errorf("left %v", left)
		}
	}
}
