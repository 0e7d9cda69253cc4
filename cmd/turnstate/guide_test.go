//go:build cgo && unix

package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

var fencedBlock = regexp.MustCompile("(?ms)^```(\\w+) ?(\\S*)\n(.*?)^```$")

// TestGuide runs docs/guide.md as one shell script. A block whose fence names a
// file is saved as that file, and a text block must occur in the output of the
// sh block before it, with … standing for anything on a line.
func TestGuide(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds two programs")
	}
	guide, err := os.ReadFile("../../docs/guide.md")
	if err != nil {
		t.Fatal(err)
	}
	const separator = "--- next block ---"
	var script strings.Builder
	var wanted []string // for each sh block
	for _, m := range fencedBlock.FindAllStringSubmatch(strings.ReplaceAll(string(guide), "\r\n", "\n"), -1) {
		switch language, file, body := m[1], m[2], m[3]; {
		case file != "":
			fmt.Fprintf(&script, "cat > %s <<'END_OF_FILE'\n%sEND_OF_FILE\n", file, body)
		case language == "sh":
			fmt.Fprintf(&script, "%secho '%s'\n", body, separator)
			wanted = append(wanted, "")
		case language == "text" && len(wanted) > 0:
			wanted[len(wanted)-1] = strings.TrimSpace(body)
		default:
			t.Errorf("a %s block of the guide is neither run nor checked", language)
		}
	}
	modules, err := exec.CommandContext(t.Context(), "go", "env", "GOMODCACHE").Output()
	if err != nil {
		t.Fatal(err)
	}
	bin := t.TempDir()
	shell := exec.CommandContext(t.Context(), "bash", "-euo", "pipefail", "-c", script.String())
	shell.Dir = "../.."
	// What this test was built from is all that the guide's module needs, so it runs offline.
	shell.Env = append(shell.Environ(), "GOBIN="+bin, "PATH="+bin+":"+os.Getenv("PATH"), "TMPDIR="+t.TempDir(), "GOWORK=off", "GOSUMDB=off",
		"GOPROXY=file://"+filepath.Join(strings.TrimSpace(string(modules)), "cache", "download"))
	output, err := shell.CombinedOutput()
	outputs := strings.Split(string(output), separator)
	if err != nil || len(wanted) == 0 || len(outputs) != len(wanted)+1 {
		t.Fatalf("block %d of %d: %v\n%s", len(outputs), len(wanted), err, output)
	}
	for i, want := range wanted {
		if !regexp.MustCompile(regexp.MustCompile(` ?… ?`).ReplaceAllLiteralString(regexp.QuoteMeta(want), ".*")).MatchString(outputs[i]) {
			t.Errorf("block %d printed:\n%s\nThe guide shows:\n%s", i+1, outputs[i], want)
		}
	}
}
