package server

import (
	"bytes"
	"cmp"
	"crypto/rand"
	"fmt"
	"net/http"
	"time"

	"github.com/turnstate/turnstate/tracker"
	"github.com/turnstate/turnstate/tracker/internal/wording"
)

// The routes that speak OpenAI's protocol, errors included.
const (
	completionsPath = "/v1/chat/completions"
	modelsPath      = "/v1/models"
	modelName       = "turnstate"
)

type fields = map[string]any

// message is an assistant's message in OpenAI's form.
type message struct {
	Role      string   `json:"role"`
	Content   *string  `json:"content"`
	Refusal   *string  `json:"refusal"`
	ToolCalls []fields `json:"tool_calls,omitempty"`
}

// assistantMessage returns a move as a message, and the tool that it calls, if any.
func assistantMessage(next tracker.Move) (m message, tool string) {
	m = message{Role: "assistant", Content: new(cmp.Or(next.Text, wording.Waiting))}
	// A history that someone else began may have passed over a look-up, which does no harm to make now.
	a := next.Action
	due := next.Kind == tracker.MoveExecute || next.Kind == tracker.MoveWait && a != nil && a.Status == tracker.Released && !a.Transactional && !bytes.ContainsRune(a.Arguments, '•')
	if due && a.Arguments == nil {
		m.Content = new(wording.Unsendable)
	} else if due {
		tool = a.Intent
		m.ToolCalls = []fields{{"id": "call_" + rand.Text(), "type": "function", "function": fields{"name": tool, "arguments": string(a.Arguments)}}}
	}
	return m, tool
}

// sendCompletion writes an answer, whole or as a stream. It is made at once, so the stream has it in one piece.
func sendCompletion(w http.ResponseWriter, request *completionRequest, answer message) error {
	id, created, finish := "chatcmpl-"+rand.Text(), time.Now().Unix(), "stop"
	if answer.ToolCalls != nil {
		finish = "tool_calls"
	}
	completion := func(object string, choices ...fields) fields {
		return fields{"id": id, "object": object, "created": created, "model": cmp.Or(request.Model, modelName), "choices": orEmpty(choices)}
	}
	usage := fields{"prompt_tokens": 0, "completion_tokens": 0, "total_tokens": 0}
	if !request.Stream {
		whole := completion("chat.completion", fields{"index": 0, "message": answer, "logprobs": nil, "finish_reason": finish})
		whole["usage"] = usage
		return sendJSON(w, http.StatusOK, whole)
	}
	const chunk = "chat.completion.chunk"
	chunks := []fields{completion(chunk, fields{"index": 0, "delta": fields{"role": answer.Role, "content": answer.Content}, "finish_reason": nil})}
	for i, call := range answer.ToolCalls {
		call["index"] = i
		chunks = append(chunks, completion(chunk, fields{"index": 0, "delta": fields{"tool_calls": []fields{call}}, "finish_reason": nil}))
	}
	chunks = append(chunks, completion(chunk, fields{"index": 0, "delta": fields{}, "finish_reason": finish}))
	if request.Options.IncludeUsage {
		chunks = append(chunks, completion(chunk))
		chunks[len(chunks)-1]["usage"] = usage
	}
	var stream []byte
	for _, c := range chunks {
		line, err := encode(c)
		if err != nil {
			return err
		}
		stream = fmt.Appendf(stream, "data: %s\n", line)
	}
	return send(w, http.StatusOK, "text/event-stream", append(stream, "data: [DONE]\n\n"...))
}

// listModels is for the frameworks that look before they ask.
func listModels(w http.ResponseWriter, _ *http.Request) error {
	return sendJSON(w, http.StatusOK, fields{"object": "list", "data": []fields{{"id": modelName, "object": "model", "created": 0, "owned_by": modelName}}})
}

// openAIError is a problem in OpenAI's shape.
func openAIError(p *problem) fields {
	kind := "invalid_request_error"
	switch {
	case p.Status == http.StatusTooManyRequests:
		kind = "rate_limit_error"
	case p.Status >= http.StatusInternalServerError:
		kind = "server_error"
	}
	body := fields{"message": p.Detail, "type": kind, "code": p.Code, "param": nil}
	if p.param != "" {
		body["param"] = p.param
	}
	return fields{"error": body}
}
