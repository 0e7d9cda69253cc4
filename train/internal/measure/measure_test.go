//go:build cgo

package measure

import (
	"encoding/json"
	"flag"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/turnstate/turnstate/models"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker"
)

var modelDir = flag.String("model", "../../../models/default", "the model folder to measure")

func must[T any](v T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return v
	}
}

func open(t *testing.T) *tracker.Tracker {
	base := must(tracker.Open(t.Context(), must(models.Load(*modelDir))(t), nil, tracker.WithRuntimeFetch()))(t)
	t.Cleanup(func() { _ = base.Close() })
	return base
}

func talkDir(t *testing.T) string {
	if os.Getenv("TURNSTATE_DATA") == "" {
		t.Skip("TURNSTATE_DATA is not set")
	}
	return filepath.Join(os.Getenv("TURNSTATE_DATA"), "talk")
}

func atLeast(t *testing.T, what string, got, floor float64) {
	t.Helper()
	if t.Logf("%s: %.1f", what, got); got < floor {
		t.Errorf("%s is %.1f, under the floor of %.0f", what, got, floor)
	}
}

func TestHumanDevFloors(t *testing.T) {
	dir := talkDir(t)
	r := must(HumanDev(t.Context(), open(t), dir, 5))(t)
	atLeast(t, "right tool", r.RightTool(), 92)
	atLeast(t, "whole call", r.WholeCall(), 70)
	if e := r.CalibrationError(); e >= 0.05 {
		t.Errorf("the calibration error is %.3f", e)
	}
}

func TestHeldOutToolsFloors(t *testing.T) {
	dir := talkDir(t)
	r := must(HeldOutTools(t.Context(), open(t), dir))(t)
	atLeast(t, "right tool", r.RightTool(), 90)
	atLeast(t, "whole call", r.WholeCall(), 70)
}

// starter returns what a first message starts with each bundled schema, or "".
func starter(t *testing.T) (start func(schema, text string) string, names []string) {
	base, trackers := open(t), map[string]*tracker.Tracker{}
	for _, path := range must(filepath.Glob("../../../schemas/examples/*.yaml"))(t) {
		names = append(names, filepath.Base(path))
		trackers[filepath.Base(path)] = must(base.ForServices(must(schemas.Load(path))(t)))(t)
	}
	return func(schema, text string) string {
		for _, goal := range must(trackers[schema].NewConversation().User(t.Context(), text))(t).State {
			if goal.Intent != tracker.NoIntent {
				return goal.Intent
			}
		}
		return ""
	}, names
}

func lines(t *testing.T, name string) []string {
	return strings.Split(strings.TrimSpace(string(must(os.ReadFile(filepath.Join("testdata", name)))(t))), "\n")
}

func TestOpeners(t *testing.T) {
	start, _ := starter(t)
	all, right := lines(t, "openers.jsonl"), 0.0
	for _, line := range all {
		var c struct{ Schema, Text, Intent string }
		if err := json.Unmarshal([]byte(line), &c); err != nil {
			t.Fatal(err)
		}
		if got := start(c.Schema, c.Text); got == c.Intent {
			right++
		} else {
			t.Logf("%s: %q starts %q, not %q", c.Schema, c.Text, got, c.Intent)
		}
	}
	atLeast(t, "openers that start the right intent", 100*right/float64(len(all)), 87)
}

func TestWhatAsksForNoToolStartsNone(t *testing.T) {
	start, names := starter(t)
	for file, floor := range map[string]float64{"smalltalk.txt": 97, "unfit.txt": 95} {
		all, quiet := lines(t, file), 0.0
		for i, text := range all {
			if got := start(names[i%len(names)], text); got == "" {
				quiet++
			} else {
				t.Logf("%q starts %s", text, got)
			}
		}
		atLeast(t, file, 100*quiet/float64(len(all)), floor)
	}
}
