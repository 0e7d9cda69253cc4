package main

import (
	"bytes"
	"encoding/json"
	"strings"
	"testing"

	"github.com/turnstate/turnstate/tracker"
	"github.com/turnstate/turnstate/tracker/trackertest"
)

// runScripted runs a command on the pizza schema, with scripted readings in place of the model.
func runScripted(t *testing.T, args, stdin string) (status int, stdout, stderr string) {
	script := &trackertest.Script{}
	script.Teach("A large pizza", ">Order; size=large")
	script.Teach("4 Elm St", "address=4 Elm St")
	script.Teach("no, small", "NEGATE; size=small")
	script.Teach("yes", "AFFIRM")
	var out, errs bytes.Buffer
	words := append(strings.Fields(args), "--schema", "../../schemas/examples/pizza.yaml")
	status = run(t.Context(), words, strings.NewReader(stdin), &out, &errs, tracker.WithReader(script))
	return status, out.String(), errs.String()
}

func TestTrackGoesOnAfterBadLines(t *testing.T) {
	input := strings.Join([]string{
		`{"dialogue":"a","speaker":"user","text":"A large pizza","time":"2027-01-04T09:00:00Z"}`,
		`{"dialogue":"b","speaker":"system","text":"Hello"}`,
		`not json`,
		``,
		`{"dialogue":"b","speaker":"USER","text":"A large pizza"}`,
		strings.Repeat("x", 3*tracker.MaxInputBytes),
		`{"dialogue":"a","speaker":"user","text":"4 Elm St"}`,
		`{"dialogue":"a","speaker":"user","text":"yes"}`,
		`{"dialogue":"a","result":{"action":"call-1"}}`,
	}, "\n")
	status, stdout, stderr := runScripted(t, "track --moves-said", input)
	var moves []string
	for line := range strings.Lines(stdout) {
		var u tracker.Update
		if err := json.Unmarshal([]byte(line), &u); err != nil {
			t.Fatal(err)
		}
		moves = append(moves, u.Dialogue+":"+string(u.Next.Kind))
	}
	if got, want := strings.Join(moves, " "), "a:request b:request a:confirm a:execute a:wait"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	if status != exitFailed || !strings.Contains(stderr, "line 3: invalid input: not JSON") || !strings.Contains(stderr, "line 6: invalid input: longer") {
		t.Errorf("status %d, errors:\n%s", status, stderr)
	}
	if _, saved, _ := runScripted(t, "track --moves-said", "\ufeff"+strings.ReplaceAll(input, "\n", "\r\n")); saved != stdout {
		t.Errorf("a BOM and CRLF changed the output to:\n%s", saved)
	}
	if status, _, _ := runScripted(t, "track --now noon", ""); status != exitUsage {
		t.Errorf("a bad --now gave status %d", status)
	}
}

func TestChatFillsAndCorrectsAnOrder(t *testing.T) {
	status, stdout, stderr := runScripted(t, "chat", "A large pizza\n4 Elm St\n/set quantity 2\n/dance\nyes\nno, small\nyes\n")
	rest := stdout
	for _, want := range []string{
		"size = large (user, 1.00)", "Please confirm", "set Pizza.quantity: 2 (host)",
		`Pizza.Order(address="4 Elm St", quantity="2", size="large")`,
		"replace Pizza.size: large → small", "has been undone", `size="small")`, "That is done",
	} {
		var found bool
		if _, rest, found = strings.Cut(rest, want); !found {
			t.Fatalf("%q is missing or out of order in:\n%s", want, stdout)
		}
	}
	if status != exitDone || !strings.Contains(stderr, "unknown command /dance") {
		t.Errorf("status %d, errors:\n%s", status, stderr)
	}
}

func TestTrackTakesATranscriptInAnyLayout(t *testing.T) {
	messages := []string{`{"role":"system","content":"Sell pizza."}`, `{"role":"user","content":"A large pizza"}`,
		`{"role":"assistant","content":"Where to?"}`, `{"role":"user","content":[{"type":"text","text":"4 Elm St"}]}`}
	array := "[" + strings.Join(messages, ",") + "]"
	for _, input := range []string{
		strings.Join(messages, "\n"), array, `{"model":"x","system":"Be brief.","messages":` + array + "}",
		"\ufeff[\r\n  " + strings.Join(messages, ",\r\n  ") + "\r\n]\r\n",
	} {
		status, stdout, stderr := runScripted(t, "track", input)
		if status != 0 || strings.Count(stdout, "\n") != 2 || !strings.Contains(stdout, `"arguments":{"address":"4 Elm St","size":"large"}`) {
			t.Errorf("%s\ngave status %d: %s%s", input, status, stderr, stdout)
		}
	}
	if _, stdout, stderr := runScripted(t, "track", "["+messages[1]+`,{"role":"user"}]`); stdout != "" || !strings.Contains(stderr, `line 1: message 2: invalid input: "content"`) {
		t.Errorf("got %s%s", stdout, stderr)
	}
}
