package tracker_test

import (
	"bytes"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker"
	"github.com/turnstate/turnstate/tracker/trackertest"
)

var rewrite = flag.Bool("rewrite", false, "rewrite the transcripts' expected lines")

var testTime = time.Date(2027, 1, 4, 9, 0, 0, 0, time.UTC)

// scripted opens a tracker for testdata/services.yaml that reads turns as it is taught.
func scripted(t testing.TB, options ...tracker.Option) (*tracker.Tracker, *trackertest.Script) {
	t.Helper()
	services, err := schemas.Load("testdata/services.yaml")
	must(t, err)
	script := &trackertest.Script{}
	script.Link("Kayaks", "Shuttle", trackertest.Link{FromSlot: "day", Intent: "BookShuttle", Slot: "date", P: 0.9})
	script.Link("Kayaks", "Shuttle", trackertest.Link{FromSlot: "jetty", Intent: "BookShuttle", Slot: "stop", P: 0.9})
	script.Link("Shuttle", "Locker", trackertest.Link{FromSlot: "date", Intent: "ReserveLocker", Slot: "date", P: 0.9})
	script.Link("Kayaks", "Locker", trackertest.Link{FromSlot: "day", Intent: "ReserveLocker", Slot: "date", P: 0.2})
	options = append(options, tracker.WithClock(func() time.Time { return testTime }))
	tr, err := tracker.Open(t.Context(), nil, services, append([]tracker.Option{tracker.WithReader(script)}, options...)...)
	must(t, err)
	return tr, script
}

// TestTranscripts runs testdata/transcripts. Indented lines are the expected
// outcome of the line above. The others are:
//
//	== options          a new conversation; options: said, few, no-repair, deli
//	user: text [spec]   a user turn and its reading, as in trackertest
//	system: text        a system turn; "system: *" repeats the last move
//	{...}               any input, as JSON
func TestTranscripts(t *testing.T) {
	paths, err := filepath.Glob("testdata/transcripts/*.txt")
	must(t, err)
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			want, err := os.ReadFile(path)
			must(t, err)
			got := play(t, string(want))
			if *rewrite {
				must(t, os.WriteFile(path, []byte(got), 0o644))
				return
			}
			gotLines, wantLines := strings.Split(got, "\n"), strings.Split(string(want), "\n")
			for i := range max(len(gotLines), len(wantLines)) {
				if i >= len(gotLines) || i >= len(wantLines) || gotLines[i] != wantLines[i] {
					t.Fatalf("%s:%d differs; the outcome from there is:\n%s", path, i+1, strings.Join(gotLines[i:min(i+8, len(gotLines))], "\n"))
				}
			}
		})
	}
}

func play(t *testing.T, transcript string) string {
	var out bytes.Buffer
	var c *tracker.Conversation
	var script *trackertest.Script
	var last tracker.Move
	for line := range strings.Lines(transcript) {
		if strings.HasPrefix(line, " ") {
			continue
		}
		out.WriteString(line)
		word, rest, _ := strings.Cut(strings.TrimSpace(line), " ")
		var in tracker.Input
		var err error
		switch word {
		case "", "#":
			continue
		case "==":
			var options []tracker.Option
			for _, name := range strings.Fields(rest) {
				options = append(options, map[string]tracker.Option{
					"said": tracker.WithMovesSaid(), "few": tracker.WithFewQuestions(), "no-repair": tracker.WithoutRepair(),
				}[name])
			}
			var tr *tracker.Tracker
			tr, script = scripted(t, options...)
			if strings.Contains(rest, "deli") {
				tr = withDeli(t, tr)
			}
			c = tr.NewConversation()
			continue
		case "user:":
			text, spec, _ := strings.Cut(rest, " [")
			script.Teach(text, strings.TrimSuffix(spec, "]"))
			in = tracker.Input{Speaker: tracker.User, Text: text}
		case "system:":
			in = tracker.Input{Speaker: tracker.System, Text: strings.Replace(rest, "*", last.Text, 1)}
		default:
			in, err = tracker.ParseInput([]byte(line))
		}
		var u *tracker.Update
		if err == nil {
			u, err = c.Apply(t.Context(), in)
		}
		if err != nil {
			fmt.Fprintf(&out, "    error: %v\n", err)
			continue
		}
		for _, change := range u.Changes {
			fmt.Fprintf(&out, "    %s\n", change)
		}
		if u.Event != "system" && u.Event != "channel" {
			last = u.Next
			fmt.Fprintf(&out, "    => %s\n", u.Next)
		}
	}
	return out.String()
}

// withDeli returns a tracker for testdata/deli.yaml and the lockers.
func withDeli(t testing.TB, base *tracker.Tracker) *tracker.Tracker {
	services, err := schemas.Load("testdata/deli.yaml")
	must(t, err)
	tr, err := base.ForServices(append(services, base.Services()[2]))
	must(t, err)
	return tr
}
