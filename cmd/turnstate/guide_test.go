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

var (
	fencedBlock = regexp.MustCompile("(?ms)^```(\\w*) ?(\\S*)\n(.*?)^```$")
	typedLine   = regexp.MustCompile(`(?m)^you: (.*\n)`)
	serveLine   = regexp.MustCompile(`(?m)^turnstate serve `)
	ellipsis    = regexp.MustCompile(` ?… ?`)
)

// serves starts a server on a free port, waits until it listens, and stops it.
const serves = `serves() {
  coproc server { exec "$@" --addr 127.0.0.1:0 --store "$TMPDIR/turnstate.db"; }
  local pid=$server_PID line
  read -r line <&"${server[0]}"
  kill "$pid"
  wait "$pid"
  [[ $line == Listening* ]]
}
`

// fragmentProgram goes around Go statements that a page shows without a function.
const fragmentProgram = `package main

import (
	"context"
	"fmt"

	"github.com/turnstate/turnstate/models"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker"
)

func main() {
	ctx := context.Background()
%s
	if err != nil {
		panic(err)
	}
}
`

// A pageStep is a block to run, what the reader types into it, and the output that the page shows.
type pageStep struct{ commands, typed, shown string }

func TestReadme(t *testing.T) { runPage(t, "README.md") }

func TestGuide(t *testing.T) { runPage(t, "docs/guide.md") }

// pageSteps reads a page's fenced blocks. One whose fence names a file is saved as that
// file, and sh and go blocks are run. A text block shows output of the block before it,
// except that its lines starting with "you: " are that block's input.
func pageSteps(t *testing.T, page string) []pageStep {
	t.Helper()
	save := func(file, body string) string {
		return fmt.Sprintf("cat > %s <<'END_OF_FILE'\n%sEND_OF_FILE\n", file, body)
	}
	var steps []pageStep
	for _, m := range fencedBlock.FindAllStringSubmatch(readPage(t, page), -1) {
		switch language, file, body := m[1], m[2], m[3]; {
		case file != "":
			steps = append(steps, pageStep{commands: save(file, body)})
		case language == "sh":
			body = strings.ReplaceAll(body, "go test ./...\n", "") // it is what runs this test
			steps = append(steps, pageStep{commands: serveLine.ReplaceAllString(body, "serves $0")})
		case language == "go":
			const program = `"$TMPDIR/fragment.go"`
			steps = append(steps, pageStep{commands: save(program, fmt.Sprintf(fragmentProgram, body)) + "go run " + program + "\n"})
		case language == "text" && len(steps) > 0 && steps[len(steps)-1].shown == "":
			last := &steps[len(steps)-1]
			for _, line := range typedLine.FindAllStringSubmatch(body, -1) {
				last.typed += line[1]
			}
			last.shown = strings.TrimSpace(typedLine.ReplaceAllString(body, ""))
		default:
			t.Errorf("this block of %s is neither run nor checked:\n%s", page, m[0])
		}
	}
	return steps
}

// runPage runs a page as one shell script, from the repository's root. What the page
// shows must occur in its block's output, with … standing for anything on a line.
func runPage(t *testing.T, page string) {
	t.Helper()
	if testing.Short() {
		t.Skip("it builds two programs")
	}
	const separator = "--- next block ---"
	steps := pageSteps(t, page)
	script := serves
	for _, step := range steps {
		script += fmt.Sprintf("{\n%s} <<'END_OF_INPUT'\n%sEND_OF_INPUT\necho '%s'\n", step.commands, step.typed, separator)
	}
	modules, err := exec.CommandContext(t.Context(), "go", "env", "GOMODCACHE").Output()
	if err != nil {
		t.Fatal(err)
	}
	bin := t.TempDir()
	shell := exec.CommandContext(t.Context(), "bash", "-euo", "pipefail", "-c", script)
	shell.Dir = repositoryRoot
	// What this test was built from is all that the guide's module needs, so it runs offline.
	shell.Env = append(shell.Environ(), "GOBIN="+bin, "PATH="+bin+":"+os.Getenv("PATH"), "TMPDIR="+t.TempDir(), "GOWORK=off", "GOSUMDB=off",
		"GOPROXY=file://"+filepath.Join(strings.TrimSpace(string(modules)), "cache", "download"))
	output, err := shell.CombinedOutput()
	outputs := strings.Split(string(output), separator)
	if err != nil || len(steps) == 0 || len(outputs) != len(steps)+1 {
		t.Fatalf("block %d of %d: %v\n%s", len(outputs), len(steps), err, output)
	}
	for i, step := range steps {
		if !regexp.MustCompile(ellipsis.ReplaceAllLiteralString(regexp.QuoteMeta(step.shown), ".*")).MatchString(outputs[i]) {
			t.Errorf("%sprinted:\n%s\n%s shows:\n%s", step.commands, outputs[i], page, step.shown)
		}
	}
}
