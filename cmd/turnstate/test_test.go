package main

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/turnstate/turnstate/tracker"
	"github.com/turnstate/turnstate/tracker/trackertest"
)

func TestTestCommand(t *testing.T) {
	schema, err := filepath.Abs("../../schemas/examples/pizza.yaml")
	if err != nil {
		t.Fatal(err)
	}
	t.Chdir(t.TempDir())
	suite := "schema: " + schema + `
scenarios:
- {name: right, turns: [{user: Large, expect: {state: {size: large}}}]}
- {name: wrong, turns: [{user: Large, expect: {state: {size: small}}}]}
- {name: hopeless, max_turns: 1, shards: [{intent: Order, say: Large}], expect: {calls: []}}
`
	if err := os.WriteFile("s.yaml", []byte(suite), 0o644); err != nil {
		t.Fatal(err)
	}
	script := &trackertest.Script{}
	script.Teach("Large", ">Order; size=large")
	for _, c := range []struct {
		args   string
		status int
		want   string
	}{
		{"s.yaml --run right", exitDone, "1 of 1 passed"},
		{"s.yaml --junit j.xml --transcripts t.md", exitFailed, `line 4: Pizza.size: want "small", got "large"`},
		{"s.yaml --run hopeless --trials 2", exitFailed, "2 of 2 whole trials failed"},
		{"s.yaml --run hopeless --min-pass 0 --json", exitDone, `"abandonment": 1`},
		{"s.yaml --run absent", exitFailed, "no scenario"},
		{"s.yaml --junit s.yaml", exitUsage, "would be overwritten"},
		{"s.yaml --trials 0", exitUsage, "--trials"},
		{"absent.yaml", exitFailed, "absent.yaml"},
	} {
		var out bytes.Buffer
		status := run(t.Context(), strings.Fields("test "+c.args), strings.NewReader(""), &out, &out, tracker.WithReader(script))
		if status != c.status || !strings.Contains(out.String(), c.want) {
			t.Errorf("%s: status %d, want %d and %q in:\n%s", c.args, status, c.status, c.want, &out)
		}
	}
	for path, want := range map[string]string{"j.xml": `<testsuites tests="4" failures="3">`, "t.md": "user:   Large"} {
		if got, err := os.ReadFile(path); err != nil || !strings.Contains(string(got), want) {
			t.Errorf("%s: %v: no %q in:\n%s", path, err, want, got)
		}
	}
}
