package main

import (
	"context"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/turnstate/turnstate/data"
	"github.com/turnstate/turnstate/internal/download"
	"github.com/turnstate/turnstate/internal/download/archivetest"
)

// serveMultiWOZ21 stands in for GitHub, with an empty cache and only that data set.
func serveMultiWOZ21(t *testing.T) {
	archive := archivetest.Zip(t, map[string]string{
		"data.json":        `{"A":{"log":[]},"B":{"log":[]},"C":{"log":[]}}`,
		"valListFile.txt":  "A",
		"testListFile.txt": "B",
	})
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if !strings.HasSuffix(r.URL.Path, ".zip") {
			http.NotFound(w, r)
			return
		}
		_, _ = w.Write(archive)
	}))
	t.Cleanup(server.Close)
	t.Setenv(download.EnvMirror, server.URL)
	t.Setenv(download.EnvCache, t.TempDir())
}

func TestExitStatusAndStreams(t *testing.T) {
	serveMultiWOZ21(t)
	for _, c := range []struct {
		args           string
		status         int
		stdout, stderr string
	}{
		{"--version", exitDone, "turnstate ", ""},
		{"--help", exitDone, "Examples:", ""},
		{"", exitUsage, "", "Available Commands:"},
		{"fecth", exitUsage, "", "Did you mean"},
		{"fetch", exitUsage, "", "fetch takes one of sgd"},
		{"fetch sgd --nope", exitUsage, "", "turnstate fetch --help"},
		{"fetch runtime --dir x", exitUsage, "", "--dir is for data sets"},
		{"fetch sgd", exitFailed, "", "404 Not Found"},
		{"fetch MultiWOZ21", exitDone, filepath.Join("data", "multiwoz21") + "\n", "Fetching multiwoz21...\n"},
		{"fetch multiwoz21", exitDone, "multiwoz21\n", ""},
	} {
		var stdout, stderr strings.Builder
		status := run(t.Context(), strings.Fields(c.args), strings.NewReader(""), &stdout, &stderr)
		fits := func(got, want string) bool {
			return strings.Contains(got, want) && (got == "") == (want == "") && !strings.Contains(got, "\r")
		}
		if status != c.status || !fits(stdout.String(), c.stdout) || !fits(stderr.String(), c.stderr) {
			t.Errorf("turnstate %s: status %d, stdout %q, stderr %q", c.args, status, &stdout, &stderr)
		}
	}
}

func TestInterruptedCommandFails(t *testing.T) {
	serveMultiWOZ21(t)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	var out strings.Builder
	if status := run(ctx, []string{"fetch", "multiwoz21"}, strings.NewReader(""), &out, &out); status != exitFailed || out.String() != "turnstate: interrupted\n" {
		t.Errorf("status %d, output %q", status, &out)
	}
}

func TestDataSetByFolderOrName(t *testing.T) {
	serveMultiWOZ21(t)
	t.Chdir(t.TempDir())
	cmd := newFetchCommand()
	cmd.SetContext(t.Context())
	cmd.SetErr(new(strings.Builder))

	if set, err := openDataSet(cmd, "multiwoz21"); err != nil || set.Kind() != data.MultiWOZ21 {
		t.Fatalf("by name: %v", err)
	}
	if err := os.Mkdir("multiwoz21", 0o700); err != nil {
		t.Fatal(err)
	}
	if path, err := resolveDataSet(cmd, "multiwoz21"); path != "multiwoz21" {
		t.Errorf("beside a folder of that name: %q, %v", path, err)
	}
	if _, err := resolveDataSet(cmd, "sdg"); err == nil || !strings.Contains(err.Error(), "sgd, multiwoz21, multiwoz22") {
		t.Errorf("misspelt name: %v", err)
	}
}
