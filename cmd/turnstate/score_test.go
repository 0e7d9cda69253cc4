package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/turnstate/turnstate/tracker"
	"github.com/turnstate/turnstate/tracker/trackertest"
)

func TestEvaluationCommands(t *testing.T) {
	var script trackertest.Script
	script.Teach("🧳 I need a large locker in Tromsø.", "@Lockers_1; >Find; town=Tromsø")
	dir := t.TempDir()
	for name, text := range map[string]string{
		"ids.txt":     "2\n",
		"states.json": `{"2": [{"state": {"Lockers_1": {"town": "Tromsø", "size": "large"}}}]}`,
		"own.jsonl":   `{"speaker":"user","text":"🧳 I need a large locker in Tromsø.","state":{"Lockers_1":{"intent":"Find","slots":{"size":"large"}}}}`,
	} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	paths := strings.NewReplacer("SET", "../../evalsgd/testdata/tiny", "OUT", filepath.ToSlash(dir))
	for _, c := range []struct {
		args   string
		status int
		want   string
	}{
		{"score SET --split dev --predictions SET/dev --json", exitDone, `"joint_goal_accuracy": 1`},
		{"score SET --split dev --predictions SET/dev", exitDone, "Given to the tracker: not stated"},
		{"predict SET --split dev --limit 1 --text-only --out OUT/p.json", exitDone, "Wrote 1 dialogues"},
		{"score SET --split dev --predictions OUT/p.json", exitDone, "A SAMPLE of 1 of the 2 dialogues"},
		{"score SET --split dev --predictions OUT/p.json --limit 0", exitFailed, "no prediction for 1 of 2"},
		{"eval SET --split dev --limit 1 --route --mistakes 1 --report OUT/r.html", exitDone, `Lockers_1.size: gold "large" (user), predicted nothing`},
		{"score SET --split dev --predictions OUT/states.json", exitFailed, "use --partial"},
		{"score SET --split dev --predictions OUT/states.json --partial", exitDone, "A SUBSET of 1 of the 2 dialogues"},
		{"score SET --split dev --predictions SET/dev --ids OUT/ids.txt --json", exitDone, `"subset": "listed"`},
		{"score SET --split dev --predictions OUT/ids.txt", exitFailed, "one of these forms"},
		{"score SET --split dev --predictions SET/dev --against OUT/states.json", exitFailed, "states.json: no prediction for 1 of 2"},
		{"score SET --split dev --predictions SET/dev --against OUT/states.json --partial --json", exitDone, `"right_only_in_a": []`},
		{"score SET --split dev --predictions OUT/states.json --against OUT/p.json --report OUT/r.html", exitDone, `gold "large", B has nothing`},
		{"eval --schema SET/dev/schema.json OUT/own.jsonl --report OUT/r.html", exitDone, `Lockers_1.town: gold nothing, predicted "Tromsø"`},
		{"eval --schema SET/dev/schema.json SET/dev/dialogues_001.json --split dev", exitUsage, "--split is for data sets"},
		{"eval --schema ../../schemas/examples/pizza.yaml ../../schemas/examples/pizza.jsonl", exitFailed, `no user turn has a "state"`},
		{"eval SET --split dev --no-repair", exitUsage, "--no-repair needs --schema"},
		{"eval OUT/own.jsonl", exitUsage, "or --schema FILE"},
		{"audit SET --split dev --no-model", exitDone, "0 findings in all 2 dialogues"},
		{"audit SET --split dev --limit 1", exitDone, "disputed"},
		{"eval SET --split dev --out OUT/absent/p.json", exitFailed, "cannot write"},
		{"eval SET --split test", exitFailed, "no test split"},
		{"eval SET --split dev --variant all", exitFailed, "variant 1 is missing"},
		{"eval SET --split dev --variant 6", exitUsage, "expected 1 to 5"},
		{"predict SET --split dev --shard 0/2 --out OUT/p.json", exitUsage, "I from 1 to N"},
		{"score SET --split dev", exitUsage, "predictions"},
	} {
		args := strings.Fields(c.args)
		for i := range args {
			args[i] = paths.Replace(args[i])
		}
		var out strings.Builder
		if status := run(t.Context(), args, strings.NewReader(""), &out, &out, tracker.WithReader(&script)); status != c.status || !strings.Contains(out.String(), c.want) {
			t.Errorf("%s: status %d, want %d and %q in:\n%s", c.args, status, c.status, c.want, &out)
		}
	}
}
