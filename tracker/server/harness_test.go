package server

import (
	"context"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker"
	"github.com/turnstate/turnstate/tracker/internal/pgtest"
	"github.com/turnstate/turnstate/tracker/store"
	"github.com/turnstate/turnstate/tracker/store/postgres"
	"github.com/turnstate/turnstate/tracker/store/sqlite"
	"github.com/turnstate/turnstate/tracker/trackertest"
)

const shop = `service: Shop
description: Order things for delivery
slots:
  size: {description: Size of the thing, values: [small, large]}
  address: {description: Street address to deliver to, type: text}
  pin: {description: Code for the door, type: text, sensitive: true}
intents:
  Order: {description: Order a thing, transactional: true, required: [size, address], optional: [pin]}
`

// literal stands in for the model: a turn's text is its own script, except for
// "yes", because a confirmation takes a real word of assent.
type literal struct {
	trackertest.Script
	before func(context.Context)
}

func (l *literal) Read(ctx context.Context, frames []reading.Frame) ([]reading.Reading, error) {
	if l.before != nil {
		l.before(ctx)
	}
	l.Teach(frames[0].User, frames[0].User)
	l.Teach("yes", "AFFIRM")
	return l.Script.Read(ctx, frames)
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func scripted(reader *literal, schema string) *tracker.Tracker {
	var services []schemas.Service
	if schema != "" {
		services = must(schemas.Parse("shop.yaml", []byte(schema)))
	}
	clock := tracker.WithClock(func() time.Time { return time.Date(2027, 1, 4, 9, 30, 0, 0, time.UTC) })
	return must(tracker.Open(context.Background(), nil, services, clock, tracker.WithReader(reader)))
}

func openPlace(place string) (store.Store, error) {
	if strings.Contains(place, "://") {
		return postgres.Open(context.Background(), place)
	}
	return sqlite.Open(context.Background(), place, sqlite.Options{})
}

func openStore(t testing.TB, place string) store.Store {
	t.Helper()
	s, err := openPlace(place)
	check(t, err)
	t.Cleanup(func() { check(t, s.Close()) })
	return s
}

func tempFile(t testing.TB) string { return filepath.Join(t.TempDir(), "db") }

func onEachStore(t *testing.T, test func(t *testing.T, place string)) {
	t.Run("sqlite", func(t *testing.T) { test(t, tempFile(t)) })
	t.Run("postgres", func(t *testing.T) { test(t, pgtest.URL(t)) })
}

// site is a running server. Every exchange with it is checked against openapi.json.
type site struct {
	t      testing.TB
	server *Server
	url    string
	token  string
}

func serve(t testing.TB, tr *tracker.Tracker, db store.Store, options Options) *site {
	t.Helper()
	s, err := New(tr, db, options)
	check(t, err)
	web := httptest.NewServer(s)
	t.Cleanup(func() { web.Close(); check(t, s.Close()) })
	return &site{t, s, web.URL, options.Token}
}

func serveShop(t testing.TB, place string, options Options) *site {
	t.Helper()
	return serve(t, scripted(&literal{}, shop), openStore(t, place), options)
}

type answer struct {
	status int
	header http.Header
	body   string
}

var client = &http.Client{Timeout: time.Minute, Transport: &http.Transport{MaxIdleConnsPerHost: 512}}

// exchange sends one request. Headers are pairs of name and value.
func exchange(method, url, body string, headers ...string) (answer, error) {
	request := must(http.NewRequest(method, url, strings.NewReader(body)))
	for i := 0; i < len(headers); i += 2 {
		switch request.Header.Set(headers[i], headers[i+1]); headers[i] {
		case "Host":
			request.Host = headers[i+1]
		case "Transfer-Encoding":
			request.ContentLength = -1
		}
	}
	response, err := client.Do(request)
	if err != nil {
		return answer{}, err
	}
	defer func() { _ = response.Body.Close() }()
	content, err := io.ReadAll(response.Body)
	return answer{response.StatusCode, response.Header, string(content)}, err
}

// try sends a request such as "GET /healthz". It may be called from any goroutine.
func (s *site) try(request, body string, headers ...string) answer {
	s.t.Helper()
	method, path, _ := strings.Cut(request, " ")
	if s.token != "" {
		headers = append([]string{"Authorization", "Bearer " + s.token}, headers...)
	}
	a, err := exchange(method, s.url+path, body, headers...)
	if err == nil {
		err = conforms(method, path, body, a)
	}
	if err != nil {
		s.t.Errorf("%s: %v", request, err)
	}
	return a
}

func (s *site) want(status int, request, body string, headers ...string) answer {
	s.t.Helper()
	a := s.try(request, body, headers...)
	if a.status != status {
		s.t.Fatalf("%s: status %d, want %d: %s", request, a.status, status, a.body)
	}
	return a
}

// create returns a new conversation's path.
func (s *site) create(setup string) string {
	s.t.Helper()
	return "/v1/conversations/" + as[tracker.Snapshot](s.want(201, "POST /v1/conversations", setup)).ID
}

func (s *site) say(path, text string, headers ...string) tracker.Update {
	s.t.Helper()
	return as[tracker.Update](s.want(200, "POST "+path+"/turns", turn(text), headers...))
}

func (s *site) snapshot(path string) tracker.Snapshot {
	s.t.Helper()
	return as[tracker.Snapshot](s.want(200, "GET "+path, ""))
}

func as[T any](a answer) T {
	v := new(T)
	return *must(v, json.Unmarshal([]byte(a.body), v))
}

// object makes JSON from pairs of key and value.
func object(pairs ...any) string {
	fields := map[string]any{}
	for i := 0; i < len(pairs); i += 2 {
		fields[pairs[i].(string)] = pairs[i+1]
	}
	return string(must(json.Marshal(fields)))
}

func turn(text string) string { return object("speaker", "user", "text", text) }

// eventually waits for something that happens in the background.
func eventually(t testing.TB, what string, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !done(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("still waiting for %s", what)
		}
	}
}
