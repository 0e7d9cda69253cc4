package data

import (
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/turnstate/turnstate/internal/download"
	"github.com/turnstate/turnstate/internal/download/archivetest"
)

const (
	sgdURL = "/google-research-datasets/dstc8-schema-guided-dialogue/archive/e852981ae34990f4358979625854259302feaa78.tar.gz"
	wozURL = "/budzianowski/multiwoz/raw/fe0c8e65cfcd8462bd33c86e35f21addc84ca82b/data/"
)

func sgdArchive(t *testing.T, without string) string {
	files := map[string]string{"repo-commit/LICENSE.txt": "licence", "repo-commit/README.md": "unwanted"}
	for _, name := range sgdFiles() {
		files["repo-commit/"+name] = sgdDialogue(name)
		if path.Base(name) == schemaFile {
			files["repo-commit/"+name] = sgdSchema
		}
	}
	delete(files, "repo-commit/"+without)
	return string(archivetest.TarGz(t, files))
}

func releases(t *testing.T) map[string]string {
	files := map[string]string{
		sgdURL:                              sgdArchive(t, ""),
		wozURL + "MultiWOZ_2.1.zip":         wozZip(t),
		wozURL + "MultiWOZ_2.2/schema.json": wozSchema(t),
	}
	for _, name := range numberedFiles(multiwoz22Releases) {
		files[wozURL+"MultiWOZ_2.2/"+name] = strings.Replace(woz22Dialogues, "MUL2.json", name, 1)
	}
	return files
}

// mirror serves files in GitHub's place, with an empty cache, and counts requests.
func mirror(t *testing.T, files map[string]string) *atomic.Int32 {
	var requests atomic.Int32
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		requests.Add(1)
		content, ok := files[r.URL.Path]
		if !ok {
			w.WriteHeader(http.StatusNotFound)
		}
		_, _ = io.WriteString(w, content)
	}))
	t.Cleanup(server.Close)
	t.Setenv(download.EnvMirror, server.URL)
	t.Setenv(download.EnvCache, t.TempDir())
	return &requests
}

func TestFetch(t *testing.T) {
	requests := mirror(t, releases(t))
	for kind, c := range map[Kind]struct {
		tests int
		file  string
	}{SGD: {34, "test/dialogues_022.json"}, MultiWOZ21: {1, multiwoz21Zip}, MultiWOZ22: {2, "dev/dialogues_002.json"}} {
		t.Run(string(kind), func(t *testing.T) {
			var received int64
			dir, err := Fetch(t.Context(), kind, "", func(done, _ int64) { received = done })
			if err != nil || received == 0 || exists(dir, "README.md") {
				t.Fatalf("%d bytes reported, error %v", received, err)
			}
			before := requests.Load()
			if _, err := Fetch(t.Context(), kind, "", nil); err != nil || requests.Load() != before {
				t.Errorf("fetching again made %d requests, error %v", requests.Load()-before, err)
			}

			lost := filepath.Join(dir, c.file)
			if err := os.Remove(lost); err != nil {
				t.Fatal(err)
			}
			_, err = Open(dir)
			wantError(t, err, lost+" is missing")
			if _, err := Fetch(t.Context(), kind, dir, nil); err != nil {
				t.Fatal(err)
			}
			if set := open(t, dir); set.Kind() != kind || len(read(t, set, "test")) != c.tests {
				t.Errorf("repaired a %s set with test dialogues %s", set.Kind(), ids(read(t, set, "test")))
			}
		})
	}
}

func TestBadDownloadsLeaveNothing(t *testing.T) {
	for _, c := range []struct {
		kind               Kind
		url, content, want string
	}{
		{SGD, sgdURL, sgdArchive(t, "dev/dialogues_020.json"), "the archive lacks dev/dialogues_020.json"},
		{SGD, sgdURL, sgdArchive(t, "")[:900], "unexpected EOF"},
		{MultiWOZ21, wozURL + "MultiWOZ_2.1.zip", "<html>", "not a valid zip"},
		{MultiWOZ22, wozURL + "MultiWOZ_2.2/train/dialogues_009.json", "<html>", "train/dialogues_009.json holds no dialogues"},
		{"atis", "", "", "unknown data set"},
	} {
		files := releases(t)
		files[c.url] = c.content
		mirror(t, files)
		root := t.TempDir()
		_, err := Fetch(t.Context(), c.kind, filepath.Join(root, "set"), nil)
		wantError(t, err, c.want)
		if entries, _ := os.ReadDir(root); len(entries) != 0 {
			t.Errorf("%s left %v", c.kind, entries)
		}
	}
}
