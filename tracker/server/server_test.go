package server

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"os"
	"reflect"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker"
	"github.com/turnstate/turnstate/tracker/store"
)

func TestAConversationFromStartToDeletion(t *testing.T) {
	onEachStore(t, func(t *testing.T, place string) {
		s := serveShop(t, place, Options{Token: "sesame"})
		c := s.create(`{"moves_said":true,"time_zone":"UTC","date_order":"day_first"}`)
		s.want(200, "GET "+c+"/handoff", "")
		if u := s.say(c, ">Order; size=small; pin=4711; address!=Oak St"); u.Next.Slot != "address" {
			t.Errorf("next: %+v", u.Next)
		}
		s.want(200, "POST "+c+"/edits", `{"op":"set","service":"Shop","slot":"size","value":"large"}`)
		s.want(200, "POST "+c+"/turns", `{"facts":[{"service":"Shop","slot":"size","value":"large","source":"crm"}]}`)
		s.say(c, "address=4 Elm St")
		call := s.say(c, "yes").Next
		if call.Kind != tracker.MoveExecute || call.Action.Parameters["size"] != "large" {
			t.Fatalf("next: %+v", call)
		}
		s.want(200, "POST "+c+"/results", object("action", call.Action.ID))
		s.want(409, "POST "+c+"/results", object("action", call.Action.ID))
		s.want(200, "POST "+c+"/turns", `{"channel":"typing"}`)
		s.want(200, "POST "+c+"/turns", `{"consent":{"transcript":true}}`)

		snapshot := s.snapshot(c)
		if len(snapshot.Turns) != 3 || snapshot.Actions[0].Status != tracker.Succeeded {
			t.Errorf("snapshot: %+v", snapshot)
		}
		for _, path := range []string{"/handoff", "?masked=true"} {
			if body := s.want(200, "GET "+c+path, "").body; regexp.MustCompile(`\b4711\b`).MatchString(body) || !strings.Contains(body, "4 Elm St") {
				t.Errorf("%s: %s", path, body)
			}
		}
		saved, err := tracker.Inspect(strings.NewReader(s.want(200, "GET "+c+"/log", "").body))
		if err != nil || !reflect.DeepEqual(saved.State, snapshot.State) {
			t.Errorf("the log reads as %+v, %v", saved, err)
		}
		other := serveShop(t, place, Options{})
		other.snapshot(c)
		s.want(204, "DELETE "+c, "")
		s.want(404, "DELETE "+c, "")
		other.want(404, "GET "+c, "")
		if n := s.server.conversations.bytes() + other.server.conversations.bytes(); n != 0 {
			t.Errorf("%d bytes are still cached", n)
		}
	})
}

func TestAConversationOutlivesItsSchema(t *testing.T) {
	db := openStore(t, tempFile(t))
	old := serve(t, scripted(&literal{}, shop), db, Options{})
	following, own := old.create(""), old.create(object("schema", shop))
	old.say(following, ">Order; size=large")
	before := old.want(200, "GET "+following, "").body

	s := serve(t, scripted(&literal{}, strings.ReplaceAll(shop, "address", "street")), db, Options{})
	if after := s.want(200, "GET "+following, "").body; after != before {
		t.Errorf("before: %safter: %s", before, after)
	}
	if state := s.say(following, "street=Elm").State; state.Value("Shop", "street") != "Elm" || state.Value("Shop", "size") != "large" {
		t.Errorf("the server's schema: %+v", state)
	}
	if state := s.say(own, ">Order; address=Elm").State; state.Value("Shop", "address") != "Elm" {
		t.Errorf("its own schema: %+v", state)
	}
}

func TestOwnSchemas(t *testing.T) {
	reader := &literal{}
	s := serve(t, scripted(reader, ""), openStore(t, tempFile(t)), Options{})
	s.want(400, "POST /v1/conversations", "")
	type report struct {
		OK       bool
		Examples []struct{ Name, Text string }
		Types    map[string]map[string]string
		Problems []schemas.Problem
	}
	examples := as[report](s.want(200, "GET /v1/schemas", "")).Examples
	if len(examples) == 0 {
		t.Fatal("no examples")
	}
	for _, example := range examples {
		body := object("schema", example.Text, "schema_name", example.Name)
		if r := as[report](s.want(200, "POST /v1/schemas/check", body)); !r.OK || len(r.Types) == 0 {
			t.Errorf("%s: %+v", example.Name, r)
		}
		s.say(s.create(body), "THANK_YOU")
	}
	broken := object("schema", strings.Replace(shop, "[size, ", "[colour, ", 1))
	for _, a := range []answer{s.want(200, "POST /v1/schemas/check", broken), s.want(422, "POST /v1/conversations", broken)} {
		if r := as[report](a); r.OK || !strings.Contains(fmt.Sprint(r.Problems), "schema:8:") {
			t.Errorf("a broken schema: %s", a.body)
		}
	}

	s.say(s.create(object("schema", shop)), ">Order")
	first := reader.Frames()[0].Service
	s.say(s.create(object("schema", shop+"# the same", "few_questions", true)), ">Order")
	if reader.Frames()[0].Service != first {
		t.Error("an equal schema was compiled again")
	}
}

func TestStatelessCallsMatchStoredOnes(t *testing.T) {
	s := serveShop(t, tempFile(t), Options{})
	c, state := s.create(`{"moves_said":true}`), ""
	for _, text := range []string{">Order; size=large", "address=4 Elm St", "NEGATE; size=small"} {
		got := as[struct {
			Update tracker.Update
			State  string
		}](s.want(200, "POST /v1/track", object("state", state, "input", json.RawMessage(turn(text)), "schema", shop, "moves_said", true)))
		want := s.say(c, text)
		if state = got.State; !reflect.DeepEqual(got.Update.State, want.State) || got.Update.Next.Text != want.Next.Text {
			t.Errorf("%s: got %+v, want %+v", text, got.Update, want)
		}
	}
}

func TestWhatATurnWritesDoesNotGrow(t *testing.T) {
	db := openStore(t, tempFile(t))
	s := serve(t, scripted(&literal{}, shop), db, Options{})
	c := s.create("")
	id := strings.TrimPrefix(c, "/v1/conversations/")
	var sizes []int
	for i := range 100 {
		key := fmt.Sprint(i)
		s.say(c, fmt.Sprintf(">Order; address=%03d Elm St", i), "Idempotency-Key", key)
		sizes = append(sizes, len(must(db.Load(t.Context(), id, i)).Events[0])+len(must(db.Receipt(t.Context(), id, digest([]byte(key))))))
	}
	if early, late := sizes[20], sizes[99]; late > early+10 {
		t.Errorf("turn 20 wrote %d bytes, and turn 99 wrote %d", early, late)
	}
}

func TestExpiry(t *testing.T) {
	db, ctx := openStore(t, tempFile(t)), t.Context()
	s := serve(t, scripted(&literal{}, shop), db, Options{Expiry: time.Hour})
	check(t, db.Create(ctx, "old", []byte(`{"v":1}`), time.Now().Add(-2*time.Hour)))
	s.want(404, "POST /v1/conversations/old/turns", turn(">Order"))
	s.say(s.create(""), ">Order")
	serve(t, scripted(&literal{}, shop), db, Options{Expiry: time.Millisecond})
	eventually(t, "the deletion", func() bool {
		_, err := db.Load(ctx, "old", 0)
		return errors.Is(err, store.ErrNotFound)
	})
}

// The fixture's lines are a setup, an event, and the event's receipt.
func TestStoredFormats(t *testing.T) {
	lines := bytes.Split(must(os.ReadFile("testdata/v1.jsonl")), []byte("\n"))
	db, ctx := openStore(t, tempFile(t)), t.Context()
	check(t, db.Create(ctx, "a", lines[0], time.Now()))
	check(t, db.Append(ctx, "a", store.Entry{Data: lines[1], Time: time.Now(), Key: digest([]byte("first")), Receipt: lines[2]}))
	check(t, db.Create(ctx, "b", []byte(`{"v":99}`), time.Now()))
	s := serve(t, scripted(&literal{}, ""), db, Options{})
	if u := s.say("/v1/conversations/a", ">Order; size=large", "Idempotency-Key", "first"); u.Turn != 0 {
		t.Errorf("the retry became turn %d", u.Turn)
	}
	s.say("/v1/conversations/a", "address=Elm")
	if u := s.say("/v1/conversations/a", "yes"); u.Next.Kind != tracker.MoveExecute {
		t.Errorf("next: %+v", u.Next)
	}
	if a := s.want(500, "GET /v1/conversations/b", ""); !strings.Contains(a.body, "upgrade") {
		t.Errorf("a later version: %s", a.body)
	}
}

func TestLogsAndMetricsHoldNoText(t *testing.T) {
	var log bytes.Buffer
	s, err := New(scripted(&literal{}, shop), openStore(t, tempFile(t)),
		Options{Logger: slog.New(slog.NewJSONHandler(&log, &slog.HandlerOptions{Level: slog.LevelDebug}))})
	check(t, err)
	defer func() { check(t, s.Close()) }()
	mounted := http.StripPrefix("/tracker", s)
	call := func(method, path, body string) answer {
		w := httptest.NewRecorder()
		mounted.ServeHTTP(w, httptest.NewRequest(method, "http://localhost/tracker"+path, strings.NewReader(body)))
		return answer{w.Code, w.Header(), w.Body.String()}
	}
	id := as[tracker.Snapshot](call("POST", "/v1/conversations", "")).ID
	for _, body := range []string{turn(">Order; address=secret"), `{"secret":1}`, `{"speaker":"secret"}`} {
		call("POST", "/v1/conversations/"+id+"/turns?secret", body)
	}
	call("SECRET", "/secret", "")
	call("GET", "/v1/conversations/secret", "")
	metrics := call("GET", "/metrics", "").body
	if all := log.String() + metrics; strings.Contains(strings.ToLower(all), "secret") || strings.Contains(all, id) {
		t.Errorf("text or an ID is in:\n%s", all)
	}
	if n := strings.Count(log.String(), `"msg":"request"`); n != 7 {
		t.Errorf("%d records, want 7", n)
	}
	for _, want := range []string{`turnstate_requests_total{route="POST /v1/conversations/{id}/turns",status="400"} 2`, `turnstate_moves_total{move="request"} 1`} {
		if !strings.Contains(metrics, want) {
			t.Errorf("the metrics lack %s", want)
		}
	}
}

func TestCacheStaysWithinItsBudget(t *testing.T) {
	c := newCache[int](3 * (entryBytes + 10))
	for i, key := range []string{"a", "b", "a", "c", "d"} {
		c.put(key, i, 10)
	}
	c.put("huge", 0, c.budget)
	if keys := fmt.Sprint(c.entries.Keys()); keys != "[a c d]" || c.bytes() != c.budget {
		t.Errorf("%s in %d bytes", keys, c.bytes())
	}
	if c.dropBefore(time.Now().Add(time.Second)); c.bytes() != 0 {
		t.Errorf("%d bytes are left", c.bytes())
	}
}
