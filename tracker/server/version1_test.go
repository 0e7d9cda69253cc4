package server

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"io/fs"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/turnstate/turnstate/tracker"
	"github.com/turnstate/turnstate/tracker/store"
)

// Conversations that the first release stored keep their calls, and go on with later events beside theirs.
func TestStoredVersion1Conversations(t *testing.T) {
	logs := must(zip.OpenReader("../testdata/logs_v1.zip"))
	defer func() { check(t, logs.Close()) }()
	setup, _, _ := bytes.Cut(must(os.ReadFile("testdata/v1.jsonl")), []byte("\n"))
	onEachStore(t, func(t *testing.T, place string) {
		db := openStore(t, place)
		first, second := serve(t, scripted(&literal{}, ""), db, Options{}), serve(t, scripted(&literal{}, ""), db, Options{})
		for _, name := range must(fs.Glob(logs, "*.log")) {
			id := strings.TrimSuffix(name, ".log")
			check(t, db.Create(t.Context(), id, setup, time.Now()))
			var want tracker.Snapshot
			wants := json.NewDecoder(bytes.NewReader(must(fs.ReadFile(logs, id+".want"))))
			for seq, line := range bytes.Split(bytes.TrimSpace(must(fs.ReadFile(logs, name))), []byte("\n")) {
				check(t, db.Append(t.Context(), id, store.Entry{Seq: seq, Data: line, Time: time.Now()}))
				want = tracker.Snapshot{}
				check(t, wants.Decode(&want))
			}
			path := "/v1/conversations/" + id
			first.want(200, "POST "+path+"/turns", `{"speaker":"system","text":"Hello again"}`)
			got := second.snapshot(path)
			if len(got.Turns) != want.Turns[0].Turn+2 || len(got.Actions) != len(want.Actions) {
				t.Fatalf("%s has %d turns and %d calls", id, len(got.Turns), len(got.Actions))
			}
			for i, a := range want.Actions {
				if b := got.Actions[i]; a.Status != b.Status || a.Key != b.Key {
					t.Errorf("%s: got %+v, want %+v", id, b, a)
				}
			}
		}
	})
}
