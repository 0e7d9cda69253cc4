package main

import (
	"bufio"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/tracker"
	"github.com/turnstate/turnstate/tracker/trackertest"
)

func TestServeRefusesWrongUsage(t *testing.T) {
	t.Setenv(envToken, "")
	for args, want := range map[string]string{
		"--addr :0":                             "open to other machines",
		"--addr 0.0.0.0:0":                      "--no-auth",
		"--addr 8080":                           "HOST:PORT",
		"--queue 0":                             "above 0",
		"--log-level loud":                      "debug, info",
		"--addr 127.0.0.1:0 --store mysql://db": "not mysql://",
	} {
		if status, _, stderr := runScripted(t, "serve "+args, ""); status != exitUsage || !strings.Contains(stderr, want) {
			t.Errorf("serve %s: status %d and %q, want %q", args, status, stderr, want)
		}
	}
}

func TestServeTakesKeywordsForPostgreSQL(t *testing.T) {
	dir := t.TempDir()
	t.Chdir(dir)
	f := serveFlags{store: "host=" + dir + " password=sesame"} // a folder with no server's socket in it
	_, err := f.openStore(t.Context())
	if err == nil || !strings.HasPrefix(err.Error(), "PostgreSQL: ") || strings.Contains(err.Error(), "sesame") {
		t.Errorf("got %v", err)
	}
	if made, _ := os.ReadDir(dir); len(made) > 0 {
		t.Errorf("made %v", made)
	}
}

// hookedReader runs a function before each reading.
type hookedReader struct {
	trackertest.Script
	before func()
}

func (r *hookedReader) Read(ctx context.Context, frames []reading.Frame) ([]reading.Reading, error) {
	r.before()
	return r.Script.Read(ctx, frames)
}

func TestServeFinishesATurnAtShutdown(t *testing.T) {
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "token"), []byte("\ufeffsesame\r\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	ctx, signal := context.WithCancel(t.Context())
	defer signal()
	out, outWriter := io.Pipe()
	logs, logWriter := io.Pipe()
	closing := make(chan struct{})
	go func() {
		for lines := bufio.NewScanner(logs); lines.Scan(); {
			if strings.Contains(lines.Text(), "shutting down") {
				close(closing)
			}
		}
	}()
	reader := &hookedReader{before: func() { signal(); <-closing }}
	reader.Teach("A large pizza", ">Order; size=large")
	status := make(chan int, 1)
	go func() {
		defer func() { _, _ = outWriter.Close(), logWriter.Close() }()
		status <- run(ctx, []string{
			"serve", "--addr", "127.0.0.1:0", "--store", filepath.Join(dir, "db"), "--token-file", filepath.Join(dir, "token"),
			"--schema", "../../schemas/examples/pizza.yaml", "../../schemas/examples/vet.yaml",
		}, nil, outWriter, logWriter, tracker.WithReader(reader))
	}()
	line, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		t.Fatalf("exit status %d before listening", <-status)
	}
	post := func(path, token, body string, want int) (answer struct{ ID, Dialogue string }) {
		t.Helper()
		request, _ := http.NewRequest(http.MethodPost, strings.Fields(line)[2]+path, strings.NewReader(body))
		request.Header.Set("Authorization", "Bearer "+token)
		response, err := http.DefaultClient.Do(request)
		if err != nil {
			t.Fatal(err)
		}
		defer func() { _ = response.Body.Close() }()
		if err := json.NewDecoder(response.Body).Decode(&answer); err != nil || response.StatusCode != want {
			t.Fatalf("%s: status %d, want %d (%v)", path, response.StatusCode, want, err)
		}
		return answer
	}
	post("v1/conversations", "wrong", "", http.StatusUnauthorized)
	id := post("v1/conversations", "sesame", "", http.StatusCreated).ID
	post("v1/conversations/"+id+"/turns", "sesame", `{"speaker":"user","text":"A large pizza"}`, http.StatusOK)
	if got := <-status; got != exitDone {
		t.Errorf("exit status %d", got)
	}
}
