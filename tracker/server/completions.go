package server

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"github.com/turnstate/turnstate/tracker"
)

// completionRequest is what bears on the answer in a request to /v1/chat/completions. Other keys are ignored.
type completionRequest struct {
	Model      string            `json:"model"`
	Messages   []json.RawMessage `json:"messages"`
	Tools      []json.RawMessage `json:"tools"`
	ToolChoice any               `json:"tool_choice"`
	Stream     bool              `json:"stream"`
	Options    struct {
		IncludeUsage bool `json:"include_usage"`
	} `json:"stream_options"`
	Metadata struct {
		TimeZone  string            `json:"time_zone"`
		DateOrder tracker.DateOrder `json:"date_order"`
	} `json:"metadata"`
	User string `json:"user"`

	// These cannot be honoured.
	N              int               `json:"n"`
	Logprobs       bool              `json:"logprobs"`
	Modalities     []string          `json:"modalities"`
	Functions      []json.RawMessage `json:"functions"`
	ResponseFormat struct {
		Type string `json:"type"`
	} `json:"response_format"`
}

// about names the parameter that an error concerns.
func about(param string, p *problem) *problem {
	p.param = param
	return p
}

func unsupported(param, why string) *problem {
	return about(param, refuse(http.StatusBadRequest, "unsupported_value", "%q cannot be honoured: %s", param, why))
}

func (c *completionRequest) check() error {
	switch {
	case len(c.Messages) == 0:
		return about("messages", invalid(`"messages" is needed`))
	case c.N > 1:
		return unsupported("n", "there is only one answer")
	case c.Logprobs:
		return unsupported("logprobs", "answers are not made of tokens")
	case slices.ContainsFunc(c.Modalities, func(m string) bool { return m != "text" }):
		return unsupported("modalities", "answers are text")
	case len(c.Functions) > 0:
		return unsupported("functions", `send them as "tools"`)
	case c.ResponseFormat.Type != "" && c.ResponseFormat.Type != "text":
		return unsupported("response_format", "answers are plain text or tool calls")
	}
	return nil
}

// allows reports whether the request's tool_choice lets the answer be a call to a tool, or with "" no call.
func (c *completionRequest) allows(tool string) bool {
	encoded, _ := json.Marshal(c.ToolChoice) // it was decoded from JSON
	type named struct{ Function struct{ Name string } }
	var choice struct {
		named
		Allowed *struct {
			Mode  string
			Tools []named
		} `json:"allowed_tools"`
	}
	switch {
	case c.ToolChoice == nil, c.ToolChoice == "auto":
		return true
	case c.ToolChoice == "none":
		return tool == ""
	case c.ToolChoice == "required":
		return tool != ""
	case json.Unmarshal(encoded, &choice) != nil:
		return false
	case choice.Allowed != nil:
		return tool == "" && choice.Allowed.Mode != "required" || slices.ContainsFunc(choice.Allowed.Tools, func(n named) bool { return n.Function.Name == tool })
	}
	return tool != "" && choice.Function.Name == tool
}

// complete answers as OpenAI's chat completions do, with the next move's text or its call.
func (s *Server) complete(w http.ResponseWriter, r *http.Request) error {
	body, err := s.readBody(r)
	if err != nil {
		return err
	}
	var request completionRequest
	if body != nil {
		if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](json.Unmarshal(body, &request)); ok {
			return about(mismatch.Field, invalid("%q must not be a JSON %s", mismatch.Field, mismatch.Value))
		}
	}
	if err := request.check(); err != nil {
		return err
	}
	h, err := s.readHistory(r.Context(), &request)
	if err != nil {
		return err
	}
	next, err := s.catchUp(r.Context(), h)
	if err != nil {
		return err
	}
	answer, tool := assistantMessage(next)
	if !request.allows(tool) {
		return unsupported("tool_choice", "a tool is called when its arguments are known and, if it changes anything, confirmed; at this point the next move is to "+string(next.Kind))
	}
	s.remember(r.Context(), h, answer)
	s.metrics.moves.WithLabelValues(string(next.Kind)).Inc()
	return sendCompletion(w, &request, answer)
}

// history is a request's messages, on their way into a conversation.
type history struct {
	tracker *tracker.Tracker
	inputs  []tracker.Input
	// keys[i] stands for the setup and the first i inputs.
	keys []string
	thread
}

// thread is a conversation as far as some message. One in the cache takes no more input: a fork of it does.
type thread struct {
	*tracker.Conversation
	bytes int
}

func (s *Server) readHistory(ctx context.Context, request *completionRequest) (*history, error) {
	setup := setupRequest{preferences: preferences{TimeZone: request.Metadata.TimeZone, DateOrder: request.Metadata.DateOrder}}
	if len(request.Tools) > 0 {
		tools, _ := json.Marshal(request.Tools) // it was decoded from JSON
		setup.schemaText = schemaText{Schema: new(string(tools)), Name: "tools"}
	} else if len(s.tracker.Services()) == 0 {
		return nil, about("tools", invalid(`"tools" is needed, as the server has no schemas loaded`))
	}
	_, t, err := s.newSetup(ctx, setup)
	if p, ok := errors.AsType[*problem](err); ok && p.Status == http.StatusUnprocessableEntity {
		return nil, about("tools", refuse(http.StatusBadRequest, p.Code, "%s", p.Detail))
	} else if err != nil {
		return nil, err
	}
	if len(request.Messages) > s.options.MaxInputs {
		return nil, about("messages", refuse(http.StatusBadRequest, "context_length_exceeded", "there are more than the limit of %d messages", s.options.MaxInputs))
	}
	h := &history{tracker: t, keys: []string{chain(request.User, setup)}}
	for i, message := range request.Messages {
		in, err := tracker.ParseMessage(message)
		if err != nil {
			return nil, atMessage(i, err)
		}
		h.inputs, h.keys = append(h.inputs, in), append(h.keys, chain(h.keys[i], in))
	}
	return h, nil
}

// chain extends a key by what a message means, since clients do not send one back as they got it.
func chain(key string, next any) string {
	encoded, _ := json.Marshal([]any{key, next}) // it was decoded from JSON
	return digest(encoded)
}

func atMessage(i int, err error) error {
	if !errors.Is(err, tracker.ErrInvalid) && !errors.Is(err, tracker.ErrIllegal) {
		return err
	}
	place := fmt.Sprintf("messages[%d]", i)
	_, cause, _ := strings.Cut(err.Error(), ": ")
	return about(place, invalid("%s: %s", place, cause))
}

// catchUp applies the messages that the cache lacks, and returns the move after the last from the user or a tool.
// That message is always applied afresh, so that "tomorrow" is read as of now.
func (s *Server) catchUp(ctx context.Context, h *history) (next tracker.Move, _ error) {
	last := len(h.inputs) - 1
	for last >= 0 && h.inputs[last].Speaker == "" && h.inputs[last].Chat.Results == nil && h.inputs[last].Chat.Calls == nil {
		last-- // instructions
	}
	if last < 0 || h.inputs[last].Speaker != tracker.User && (h.inputs[last].Chat == nil || h.inputs[last].Chat.Results == nil) {
		return next, unsupported("messages", "the last must be from the user or a tool")
	}
	from := last
	for ; from > 0; from-- {
		if known, ok := s.threads.get(h.keys[from]); ok {
			h.thread = thread{known.Fork(), known.bytes}
			break
		}
	}
	if from == 0 {
		h.Conversation = h.tracker.NewConversation()
	}
	for i := from; i < len(h.inputs); i++ {
		u, err := h.apply(ctx, h.inputs[i])
		if err != nil {
			if i > from { // so that a retry after a timeout gets further
				s.threads.put(h.keys[i], h.thread, h.bytes)
			}
			return next, atMessage(i, err)
		} else if h.bytes > maxConversationBytes {
			return next, about("messages", refuse(http.StatusBadRequest, "context_length_exceeded", "the conversation has reached the limit of %d bytes", maxConversationBytes))
		} else if i == last {
			next = u.Next
		}
	}
	return next, nil
}

func (t *thread) apply(ctx context.Context, in tracker.Input) (*tracker.Update, error) {
	return t.Record(ctx, in, func(event tracker.Event, _ *tracker.Update) error {
		t.bytes += len(event.Data)
		return nil
	})
}

// remember caches the conversation as it will stand when the client sends the answer back.
func (s *Server) remember(ctx context.Context, h *history, answer message) {
	encoded, _ := json.Marshal(answer) // strings
	if in, err := tracker.ParseMessage(encoded); err == nil {
		if _, err := h.apply(ctx, in); err == nil {
			s.threads.put(chain(h.keys[len(h.inputs)], in), h.thread, h.bytes)
		}
	}
}
