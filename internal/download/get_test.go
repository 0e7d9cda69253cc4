package download

import (
	"context"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"
)

func TestGet(t *testing.T) {
	ok := func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "content") }
	status := func(code int) http.HandlerFunc {
		return func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(code) }
	}
	cutOff := func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Length", "50")
		_, _ = io.WriteString(w, "a longer start than the content")
	}
	endless := func(w http.ResponseWriter, _ *http.Request) {
		w.(http.Flusher).Flush()
		_, _ = w.Write(make([]byte, 200))
	}
	for name, c := range map[string]struct {
		answers []http.HandlerFunc
		failure string
	}{
		"at once":   {answers: []http.HandlerFunc{ok}},
		"recovers":  {answers: []http.HandlerFunc{status(503), cutOff, ok}},
		"gives up":  {[]http.HandlerFunc{status(429), status(500), cutOff}, "gave up after 3 attempts"},
		"not found": {[]http.HandlerFunc{status(404)}, "404 Not Found"},
		"too large": {[]http.HandlerFunc{endless}, "limit of 100 bytes"},
	} {
		t.Run(name, func(t *testing.T) {
			var requests atomic.Int32
			server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
				c.answers[min(int(requests.Add(1)), len(c.answers))-1](w, r)
			}))
			defer server.Close()
			path := filepath.Join(t.TempDir(), "sub", "file")
			var last [2]int64
			p := policy{attempts: 3, stall: time.Minute, maxBytes: 100}
			err := p.get(t.Context(), server.URL, path, func(done, total int64) { last = [2]int64{done, total} })

			if n := int(requests.Load()); n != len(c.answers) {
				t.Errorf("%d requests, want %d", n, len(c.answers))
			}
			got, readErr := os.ReadFile(path)
			if c.failure != "" {
				wantError(t, err, c.failure)
				if readErr == nil {
					t.Errorf("a failed download left %q", got)
				}
			} else if err != nil || string(got) != "content" || last != [2]int64{7, 7} {
				t.Errorf("got %q, progress %v, error %v", got, last, err)
			}
		})
	}
}

func TestGetStopsWaiting(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_, _ = io.WriteString(w, "start")
		w.(http.Flusher).Flush()
		<-r.Context().Done()
	}))
	defer server.Close()
	path := filepath.Join(t.TempDir(), "file")

	impatient := policy{attempts: 1, stall: 20 * time.Millisecond, maxBytes: 100}
	wantError(t, impatient.get(t.Context(), server.URL, path, nil), "no data for 20ms")

	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	if err := Get(ctx, server.URL, path, func(int64, int64) { cancel() }); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled download: %v", err)
	}
	if _, err := os.Stat(path); err == nil {
		t.Error("a cancelled download left a file")
	}
}

func wantError(t *testing.T, err error, text string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), text) {
		t.Errorf("error = %v; want one with %q", err, text)
	}
}
