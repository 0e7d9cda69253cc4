// Package clienttest drives "turnstate serve" with OpenAI's own clients. It is a module
// of its own, so that programs which use turnstate do not depend on them.
package clienttest

import (
	"bufio"
	"encoding/json"
	"errors"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/openai/openai-go/v3"
	"github.com/openai/openai-go/v3/option"
)

const token = "sesame"

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// serve builds and starts the server, and returns its base URL.
func serve(t *testing.T) string {
	dir := t.TempDir()
	build := exec.CommandContext(t.Context(), "go", "build", "-o", dir, "./cmd/turnstate")
	build.Dir, build.Stderr = "../../..", os.Stderr
	check(t, build.Run())
	server := exec.CommandContext(t.Context(), filepath.Join(dir, "turnstate"), "serve", "--addr", "127.0.0.1:0", "--store", filepath.Join(dir, "db"), "--log-level", "error")
	server.Env, server.Stderr = append(os.Environ(), "TURNSTATE_TOKEN="+token), os.Stderr
	out, err := server.StdoutPipe()
	check(t, err)
	check(t, server.Start())
	t.Cleanup(func() { _ = server.Wait() }) // the end of the test's context stops it
	line, err := bufio.NewReader(out).ReadString('\n')
	check(t, err)
	return strings.TrimSpace(strings.TrimPrefix(line, "Listening on ")) + "v1"
}

func TestOfficialClients(t *testing.T) {
	url := serve(t)
	client := openai.NewClient(option.WithBaseURL(url), option.WithAPIKey(token), option.WithMaxRetries(0))
	t.Run("go", func(t *testing.T) {
		toolLoop(t, func(request openai.ChatCompletionNewParams) openai.ChatCompletionChoice {
			completion, err := client.Chat.Completions.New(t.Context(), request)
			check(t, err)
			return completion.Choices[0]
		})
	})
	t.Run("go streaming", func(t *testing.T) {
		toolLoop(t, func(request openai.ChatCompletionNewParams) openai.ChatCompletionChoice {
			request.StreamOptions.IncludeUsage = openai.Bool(true)
			stream := client.Chat.Completions.NewStreaming(t.Context(), request)
			var whole openai.ChatCompletionAccumulator
			for stream.Next() {
				whole.AddChunk(stream.Current())
			}
			check(t, errors.Join(stream.Err(), stream.Close()))
			return whole.Choices[0]
		})
	})
	t.Run("go errors", func(t *testing.T) {
		_, err := client.Models.List(t.Context())
		check(t, err)
		_, err = client.Models.List(t.Context(), option.WithAPIKey("wrong"))
		if refusal, ok := errors.AsType[*openai.Error](err); !ok || refusal.StatusCode != http.StatusUnauthorized || refusal.Code != "unauthorized" {
			t.Errorf("got %v", err)
		}
	})
	t.Run("python", func(t *testing.T) {
		if err := exec.CommandContext(t.Context(), "python3", "-c", "import openai").Run(); err != nil && os.Getenv("CI") == "" {
			t.Skip("needs: pip install openai")
		}
		loop := exec.CommandContext(t.Context(), "python3", "testdata/loop.py")
		loop.Env = append(os.Environ(), "OPENAI_BASE_URL="+url, "OPENAI_API_KEY="+token)
		if out, err := loop.CombinedOutput(); err != nil {
			t.Errorf("%v\n%s", err, out)
		}
	})
}

func toolLoop(t *testing.T, complete func(openai.ChatCompletionNewParams) openai.ChatCompletionChoice) {
	request := openai.ChatCompletionNewParams{Model: "turnstate", Temperature: openai.Float(0)}
	tools, err := os.ReadFile("testdata/tools.json")
	check(t, err)
	check(t, json.Unmarshal(tools, &request.Tools))
	var calls, said []string
	for _, text := range []string{"I want to cancel an order", "The order number is 58213", "yes"} {
		request.Messages = append(request.Messages, openai.UserMessage(text))
		for more := true; more; {
			choice := complete(request)
			request.Messages, said = append(request.Messages, choice.Message.ToParam()), append(said, choice.Message.Content)
			for _, call := range choice.Message.ToolCalls {
				calls = append(calls, text+" "+call.Function.Name+" "+call.Function.Arguments)
				request.Messages = append(request.Messages, openai.ToolMessage(`{"refund":"$42"}`, call.ID))
			}
			more = choice.FinishReason == "tool_calls"
		}
	}
	if !slices.Equal(calls, []string{`yes cancel_order {"order_id":"58213"}`}) || !strings.Contains(said[len(said)-1], "$42") {
		t.Errorf("called %q, and said %q", calls, said)
	}
}
