package server

import (
	"context"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/turnstate/turnstate/tracker"
	"github.com/turnstate/turnstate/tracker/store/sqlite"
)

func TestRefusalsNameTheCauseAndChangeNothing(t *testing.T) {
	place := tempFile(t)
	s := serveShop(t, place, Options{Token: "sesame", MaxBodyBytes: 32 << 10, MaxSchemaBytes: 1 << 10, MaxInputs: 2})
	c, full := s.create(""), s.create("")
	s.say(c, ">Order", "Idempotency-Key", "used")
	s.say(full, ">Order")
	s.say(full, ">Order")
	before := s.want(200, "GET "+c+"/log", "").body
	turns, good, big := "POST "+c+"/turns", turn("size=large"), turn(strings.Repeat("x", 33<<10))
	for _, test := range []struct {
		status               int
		cause, request, body string
		headers              []string
	}{
		{400, "malformed JSON", turns, `{"speaker":"user",`, nil},
		{400, "malformed JSON", turns, good + good, nil},
		{400, "malformed JSON", "POST " + c + "/edits", `{},"dialogue":"a"`, nil},
		{400, "max depth", turns, strings.Repeat("[", 20000), nil},
		{400, "JSON object", turns, `[]`, nil},
		{400, "empty", turns, "", nil},
		{400, "UTF-8", turns, "{\"text\":\"\xe9\"}", nil},
		{400, "txet", turns, `{"speaker":"user","txet":"a"}`, nil},
		{400, "colour", "POST " + c + "/edits", `{"op":"set","service":"Shop","slot":"colour","value":"red"}`, nil},
		{400, "Idempotency-Key", turns, good, []string{"Idempotency-Key", strings.Repeat("k", 256)}},
		{400, "masked", "GET " + c + "?masked=perhaps", "", nil},
		{400, `"schema" must be a string`, "POST /v1/conversations", `{"schema":1}`, nil},
		{400, "Mars", "POST /v1/conversations", `{"time_zone":"Mars"}`, nil},
		{400, "line 1", "POST /v1/track", `{"state":"nonsense","input":` + good + `}`, nil},
		{401, "is wrong", turns, good, []string{"Authorization", "Bearer barley"}},
		{401, "is needed", "DELETE " + c, "", []string{"Authorization", ""}},
		{401, "is needed", "GET /metrics", "", []string{"Authorization", ""}},
		{403, "another origin", turns, good, []string{"Origin", "https://other.example"}},
		{403, "another origin", "GET " + c, "", []string{"Sec-Fetch-Site", "same-site"}},
		{404, "no such conversation", "POST /v1/conversations/NONE/turns", good, nil},
		{404, "no such conversation", "GET /v1/conversations/%00", "", nil},
		{404, "no such route", "GET /v2", "", nil},
		{404, "no such route", "POST /", "", nil},
		{405, "GET, DELETE", "PUT " + c, good, nil},
		{409, "limit of 2 turns", "POST " + full + "/turns", good, nil},
		{413, "body is larger than the limit of 32768", turns, big, nil},
		{413, "body is larger", turns, big, []string{"Transfer-Encoding", "chunked"}},
		{413, "text is larger", turns, turn(strings.Repeat("x", tracker.MaxTurnBytes+1)), nil},
		{413, "schema is larger", "POST /v1/conversations", object("schema", strings.Repeat(shop, 3)), nil},
		{422, "different input", turns, good, []string{"Idempotency-Key", "used"}},
	} {
		a := s.try(test.request, test.body, test.headers...)
		if p := as[problem](a); a.status != test.status || p.Status != test.status || !strings.Contains(p.Detail, test.cause) {
			t.Errorf("%s: got %s, want %d and %q", test.request, a.body, test.status, test.cause)
		}
	}
	for _, from := range []*site{s, serveShop(t, place, Options{})} {
		if after := from.want(200, "GET "+c+"/log", "").body; after != before {
			t.Errorf("before: %safter: %s", before, after)
		}
	}
}

func TestHostsAndOrigins(t *testing.T) {
	open := serveShop(t, tempFile(t), Options{Hosts: []string{"Tracker.example"}})
	for host, status := range map[string]int{
		"localhost:8080": 200, "[::1]:8080": 200, "127.0.0.1": 200, "tracker.example.:80": 200,
		"other.example": 403, "localhost.other.example": 403, "127.0.0.1.other.example": 403,
	} {
		open.want(status, "GET /v1/schemas", "", "Host", host, "Origin", "http://"+host)
		open.want(status, "GET /", "", "Host", host)
		open.want(200, "GET /readyz", "", "Host", host)
	}
	open.want(201, "POST /v1/conversations", "", "Origin", open.url, "Sec-Fetch-Site", "same-origin")
	open.want(403, "POST /v1/conversations", "", "Origin", "null")
	open.want(403, "POST /v1/conversations", "", "Origin", "http://127.0.0.1:1")

	guarded := serveShop(t, tempFile(t), Options{Token: "sesame"})
	guarded.want(200, "GET /v1/schemas", "", "Host", "other.example")
	for _, path := range []string{"/", "/healthz", "/readyz", "/openapi.json"} {
		guarded.want(200, "GET "+path, "", "Authorization", "", "Sec-Fetch-Site", "cross-site")
	}
}

func TestFullDisk(t *testing.T) {
	place := tempFile(t)
	db, err := sqlite.Open(t.Context(), place, sqlite.Options{MaxBytes: 128 << 10})
	check(t, err)
	t.Cleanup(func() { check(t, db.Close()) })
	s := serve(t, scripted(&literal{}, shop), db, Options{})
	c, other := s.create(""), s.create("")
	long := ">Order" + strings.Repeat(" ", 12<<10) + "; size=large"
	s.say(other, long)
	acknowledged, a := 0, answer{}
	for ; acknowledged < 20; acknowledged++ {
		if a = s.try("POST "+c+"/turns", turn(long)); a.status != 200 {
			break
		}
	}
	if a.status != 507 || !strings.Contains(a.body, "disk is full") {
		t.Fatalf("after %d turns: %s", acknowledged, a.body)
	}
	for _, from := range []*site{s, serveShop(t, place, Options{})} {
		if n := len(from.snapshot(c).Turns); n != acknowledged {
			t.Errorf("%d turns are stored, and %d were acknowledged", n, acknowledged)
		}
	}
	if p := as[problem](s.want(503, "GET /readyz", "")); p.Code != "store_full" {
		t.Errorf("/readyz: %+v", p)
	}
	s.want(204, "DELETE "+other, "")
	s.want(200, "GET /readyz", "")
	if u := s.say(c, long); u.Turn != acknowledged {
		t.Errorf("with room again, the turn is number %d, want %d", u.Turn, acknowledged)
	}
}

func TestAFullQueueShedsTurnsOnly(t *testing.T) {
	release := make(chan struct{})
	s := serve(t, scripted(&literal{before: func(context.Context) { <-release }}, shop), openStore(t, tempFile(t)), Options{Queue: 2})
	c := s.create("")
	var group sync.WaitGroup
	for _, busy := range []string{s.create(""), s.create("")} {
		group.Go(func() {
			if a := s.try("POST "+busy+"/turns", turn(">Order")); a.status != 200 {
				t.Errorf("a queued turn: %s", a.body)
			}
		})
	}
	eventually(t, "a full queue", func() bool { return len(s.server.turns) == 2 })
	if a := s.try("POST "+c+"/turns", turn(">Order")); a.status != 429 || a.header.Get("Retry-After") == "" {
		t.Errorf("got %+v", a)
	}
	if a := s.try("POST "+c+"/edits", `{"op":"set","service":"Shop","slot":"size","value":"large"}`); a.status != 200 {
		t.Errorf("an edit: %s", a.body)
	}
	close(release)
	group.Wait()
	if u := s.say(c, ">Order"); u.Turn != 0 {
		t.Errorf("the shed turn was kept: this is turn %d", u.Turn)
	}
}

func TestAModelThatHangsOrPanics(t *testing.T) {
	db := openStore(t, tempFile(t))
	healthy := serve(t, scripted(&literal{}, shop), db, Options{})
	for status, before := range map[int]func(context.Context){
		503: func(ctx context.Context) { <-ctx.Done() },
		500: func(context.Context) { panic("broken") },
	} {
		timeout := map[int]time.Duration{503: 20 * time.Millisecond}[status]
		s, c := serve(t, scripted(&literal{before: before}, shop), db, Options{Queue: 1, Timeout: timeout}), healthy.create("")
		for range 2 { // the first gives back its lock and its place in the queue
			s.want(status, "POST "+c+"/turns", turn(">Order"))
		}
		if n := len(healthy.snapshot(c).Turns); n != 0 {
			t.Errorf("status %d left %d turns", status, n)
		}
	}
}

func FuzzBodies(f *testing.F) {
	s := serveShop(f, tempFile(f), Options{})
	c := s.create("")
	s.say(c, ">Order; size=large")
	f.Add(`{"input":{"control":"handoff"},"state":` + string(must(encode(s.want(200, "GET "+c+"/log", "").body))) + `}`)
	f.Add(object("schema", shop, "input", map[string]string{"channel": "typing"}))
	f.Add(`{"input":null}`)
	f.Fuzz(func(t *testing.T, body string) {
		for _, path := range []string{"/v1/track", "/v1/schemas/check"} {
			w := httptest.NewRecorder()
			s.server.ServeHTTP(w, httptest.NewRequest("POST", "http://localhost"+path, strings.NewReader(body)))
			if w.Code >= 500 {
				t.Errorf("%s: %s", path, w.Body)
			}
		}
	})
}
