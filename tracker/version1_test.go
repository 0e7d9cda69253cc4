package tracker_test

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker"
	"github.com/turnstate/turnstate/tracker/trackertest"
)

var version1Logs = flag.String("version1", "", "a folder of further version 1 logs to check")

// facts is what a migration must keep of a snapshot, a line for each.
func facts(s *tracker.Snapshot) []string {
	var lines []string
	if n := len(s.Turns); n > 0 {
		lines = append(lines, fmt.Sprint("turn ", s.Turns[n-1].Turn, s.Turns[n-1].Speaker, s.Turns[n-1].Text))
	}
	for service, goal := range s.State {
		lines = append(lines, fmt.Sprint("intent ", service, " ", goal.Intent, " ", asJSON(goal.Constraints)))
		for slot, v := range goal.Slots {
			lines = append(lines, fmt.Sprintf("value %s.%s %q %q %s stale=%v", service, slot, v.Value, v.Canonical, v.Source, v.Stale))
		}
	}
	for _, a := range s.Actions {
		lines = append(lines, fmt.Sprintf("call %s %s %q %s key=%s rollback=%v", a.ID, a.Intent, a.Parameters, a.Status, a.Key, a.Rollback))
	}
	slices.Sort(lines)
	return append(lines, fmt.Sprint("handed off ", s.Stage == tracker.StageHandoff))
}

// The logs were written by the first release with its model. Beside each, NAME.want has that
// release's snapshot after every event, with only the latest turn. They must never be rewritten.
func TestVersion1Logs(t *testing.T) {
	logs := os.DirFS(*version1Logs)
	if *version1Logs == "" {
		archive, err := zip.OpenReader("testdata/logs_v1.zip")
		must(t, err)
		defer func() { must(t, archive.Close()) }()
		logs = archive
	}
	names, err := fs.Glob(logs, "*.log")
	if err != nil || len(names) == 0 {
		t.Fatalf("no logs: %v", err)
	}
	for _, name := range names {
		t.Run(name, func(t *testing.T) {
			log, err := fs.ReadFile(logs, name)
			must(t, err)
			wants, err := fs.ReadFile(logs, strings.TrimSuffix(name, "log")+"want")
			must(t, err)
			c, expected := new(tracker.Tracker).NewConversation(), json.NewDecoder(bytes.NewReader(wants))
			for line := range bytes.Lines(log) {
				var snap tracker.Snapshot
				must(t, expected.Decode(&snap))
				must(t, c.Replay(tracker.Event{Seq: c.Len(), Data: line}))
				got, want := facts(c.Snapshot()), facts(&snap)
				if only := func(a, b []string) []string {
					return slices.DeleteFunc(slices.Clone(a), func(line string) bool { return slices.Contains(b, line) })
				}; !slices.Equal(got, want) {
					t.Fatalf("after event %d:\n got %q\nwant %q", c.Len()-1, only(got, want), only(want, got))
				}
			}
			goOn(t, c, log)
		})
	}
}

// goOn adds a turn and the missing results to a version 1 log, as a store would, and reads that back.
func goOn(t *testing.T, c *tracker.Conversation, log []byte) {
	var services []schemas.Service
	for line := range bytes.Lines(log) {
		var event struct {
			Schemas []struct{ Service schemas.Service }
		}
		must(t, json.Unmarshal(line, &event))
		for _, stored := range event.Schemas {
			services = append(services, stored.Service)
		}
	}
	if services == nil {
		return
	}
	script := &trackertest.Script{}
	script.Teach("thanks", "THANK_YOU")
	tr, err := tracker.Open(t.Context(), nil, services, tracker.WithReader(script))
	must(t, err)
	inputs := []tracker.Input{{Speaker: tracker.User, Text: "thanks"}}
	for _, a := range c.Snapshot().Actions {
		if a.Status == tracker.Released {
			inputs = slices.Insert(inputs, 0, tracker.Input{Result: &tracker.Result{Action: a.ID}})
		}
	}
	c, err = tr.Restore(bytes.NewReader(log))
	must(t, err)
	for _, in := range inputs {
		_, err := c.Record(t.Context(), in, func(e tracker.Event, _ *tracker.Update) error {
			log = slices.Concat(log, e.Data, []byte("\n"))
			return nil
		})
		must(t, err)
	}
	var saved bytes.Buffer
	must(t, c.Save(&saved))
	for _, stored := range [][]byte{log, saved.Bytes()} {
		snap, err := tracker.Inspect(bytes.NewReader(stored))
		if must(t, err); asJSON(snap) != asJSON(c.Snapshot()) {
			t.Error("the conversation does not read back as it went on")
		}
	}
}
