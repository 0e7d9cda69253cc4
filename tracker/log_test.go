package tracker_test

import (
	"bytes"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/turnstate/turnstate/tracker"
)

// sampleLog has requests that wait, items, results, a rollback and a call in flight.
func sampleLog(t *testing.T) (log []byte, snapshot string) {
	c, script := deli(t)
	report := func(r tracker.Result) {
		_, err := c.Report(t.Context(), r)
		must(t, err)
	}
	say(t, c, script, "egg on rye and a tuna tomorrow", ">Order; filling=egg~0.45; bread=rye; day=tomorrow; &+; filling=tuna")
	say(t, c, script, "is T7 ready", ">Track; ticket=T7")
	report(tracker.Result{Action: "call-1", Items: []tracker.Item{{"progress": "ready"}}, ValidFor: 60})
	say(t, c, script, "white", "bread=white")
	report(tracker.Result{Action: say(t, c, script, "yes", "AFFIRM").Next.Action.ID, Items: []tracker.Item{{"ticket": "T8"}}})
	say(t, c, script, "no, Friday", "CORRECT; day=Friday")
	say(t, c, script, "cancel T1 and T2", ">Cancel; ticket=T1|T2")
	say(t, c, script, "yes", "AFFIRM")
	var saved bytes.Buffer
	must(t, c.Save(&saved))
	return saved.Bytes(), asJSON(c.Snapshot())
}

// The fixture stands for logs that users have stored. It must never be rewritten.
func TestRestoreVersion2(t *testing.T) {
	log, err := os.ReadFile("testdata/conversation_v2.jsonl")
	must(t, err)
	base, _ := scripted(t, tracker.WithMovesSaid())
	c, err := withDeli(t, base).Restore(bytes.NewReader(log))
	must(t, err)
	actions := c.Snapshot().Actions
	if len(actions) != 3 || !actions[1].Rollback || len(actions[1].Items) != 2 || actions[2].Status != tracker.Released || !bytes.Contains(log, []byte(actions[2].Key)) {
		t.Fatalf("got %s", asJSON(actions))
	}
	u, err := c.Report(t.Context(), tracker.Result{Action: actions[2].ID})
	if must(t, err); u.Next.Kind != tracker.MoveConfirm || u.Next.Action.Parameters["ticket"] != "T2" {
		t.Errorf("the restored conversation went on with %v", u.Next)
	}
}

func TestDamagedLogsAreRefusedWithTheirPlace(t *testing.T) {
	log, _ := sampleLog(t)
	for _, c := range []struct{ old, new, want string }{
		{`{"v":2,"seq":3`, `{"v":3,"seq":3`, "line 4: event 3: invalid input: the log has version 3"},
		{`{"v":2,"seq":3`, `{"v":2,"seq":4`, "line 4: event 3: invalid input: found event 4 where 3"},
		{`"at":["turns"]`, `"at":["twists"]`, `line 2: event 1: invalid input: the event is damaged: the effect at "twists"`},
		{`"at":["events"],"to":2`, `"at":["events"],"to":"2"`, "line 2: event 1"},
		{`"at":["turns"],"to":2`, `"at":["recent"],"to":["Pub"]`, `no schema for service "Pub"`},
		{`"goals":{`, `"gaols":{`, `line 1: event 0: invalid input: the event is damaged`},
	} {
		_, err := tracker.Inspect(strings.NewReader(strings.Replace(string(log), c.old, c.new, 1)))
		if !errors.Is(err, tracker.ErrInvalid) || !strings.Contains(err.Error(), c.want) {
			t.Errorf("with %s: got %v, want %q", c.new, err, c.want)
		}
	}
}

// The test builds itself again with every fraction in understanding, rules and policy
// changed, and restores a log there.
func TestOtherThresholdsRestoreTheSame(t *testing.T) {
	const variable = "TURNSTATE_TEST_RESTORE"
	if dir := os.Getenv(variable); dir != "" {
		log, err := os.Open(filepath.Join(dir, "log"))
		must(t, err)
		snap, err := tracker.Inspect(log)
		must(t, errors.Join(err, log.Close()))
		c, script := deli(t)
		if say(t, c, script, "cancel T1", ">Cancel; ticket=T1").Next.Kind == tracker.MoveConfirm {
			t.Fatal("the changed thresholds make no difference to a new conversation")
		}
		must(t, os.WriteFile(filepath.Join(dir, "snapshot"), []byte(asJSON(snap)), 0o600))
		return
	} else if testing.Short() {
		t.Skip("it builds a program")
	}
	dir, replaced := t.TempDir(), map[string]string{}
	for _, layer := range []string{"understand", "rules", "policy"} {
		paths, err := filepath.Glob(filepath.Join("internal", layer, "*.go"))
		must(t, err)
		for _, path := range paths {
			source, err := os.ReadFile(path)
			must(t, err)
			replaced[path] = filepath.Join(dir, layer+"_"+filepath.Base(path))
			must(t, os.WriteFile(replaced[path], regexp.MustCompile(`= 0(\.\d)`).ReplaceAll(source, []byte("= 1$1")), 0o600))
		}
	}
	log, want := sampleLog(t)
	overlay := filepath.Join(dir, "overlay")
	must(t, errors.Join(os.WriteFile(overlay, []byte(asJSON(map[string]any{"Replace": replaced})), 0o600), os.WriteFile(filepath.Join(dir, "log"), log, 0o600)))
	cmd := exec.CommandContext(t.Context(), "go", "test", "-overlay", overlay, "-vet=off", "-count=1", "-run", t.Name(), ".")
	cmd.Env = append(cmd.Environ(), variable+"="+dir)
	if output, err := cmd.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	if got, err := os.ReadFile(filepath.Join(dir, "snapshot")); err != nil || string(got) != want {
		t.Errorf("got %s and %v, want %s", got, err, want)
	}
}

// A system turn that repeated a move still counts as that move, and a call with a result as released.
func TestVersion1FactsWin(t *testing.T) {
	fixture, err := os.ReadFile("testdata/conversation_v1.jsonl")
	must(t, err)
	lines := strings.SplitAfter(string(fixture), "\n")
	lines[3] = strings.Replace(lines[3], "Otter on 2027-02-05?", "Please confirm: hire kayak with boat Otter and day 2027-02-05. Is that right?", 1)
	lines[4] = regexp.MustCompile(`,"system":.*\]\}\]\}\]`).ReplaceAllString(lines[4], "}]")
	inFlight, err := tracker.Inspect(strings.NewReader(strings.Join(lines[:5], "")))
	must(t, err)
	lines[4] = strings.Replace(lines[4], "AFFIRM", "THANK_YOU", 1)
	reported, err := tracker.Inspect(strings.NewReader(strings.Join(lines[:6], "")))
	must(t, err)
	if a, b := inFlight.Actions[1], reported.Actions[1]; a.Status != tracker.Released || b.Status != tracker.Succeeded || a.Key != b.Key {
		t.Errorf("got %s and %s", asJSON(a), asJSON(b))
	}
}
