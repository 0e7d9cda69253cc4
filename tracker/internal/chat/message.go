// Package chat reads chat messages in OpenAI's and Anthropic's forms.
package chat

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/turnstate/turnstate/tracker/internal/state"
)

// call is a tool call in any of its forms.
type call struct {
	ID        string          `json:"id"`
	Service   string          `json:"service"`
	Name      string          `json:"name"`
	Arguments json.RawMessage `json:"arguments"`
	Input     json.RawMessage `json:"input"`
	Function  *struct {
		Name      string          `json:"name"`
		Arguments json.RawMessage `json:"arguments"`
	} `json:"function"`
	Custom *struct {
		Name string `json:"name"`
	} `json:"custom"`
}

// Call reads a tool call. place names it in errors.
func Call(data []byte, place string) (state.ToolCall, error) {
	var c call
	if err := decode(data, &c, place); err != nil {
		return state.ToolCall{}, err
	}
	switch {
	case c.Function != nil:
		c.Name, c.Arguments, place = c.Function.Name, c.Function.Arguments, place+".function"
	case c.Custom != nil:
		c.Name = c.Custom.Name
	case c.Arguments == nil:
		c.Arguments = c.Input
	}
	if c.Name == "" {
		return state.ToolCall{}, state.Invalid("%q is needed", place+".name")
	}
	return state.ToolCall{ID: c.ID, Service: c.Service, Name: c.Name, Arguments: Arguments(c.Arguments)}, nil
}

// Arguments unwraps arguments that are JSON in a string, as OpenAI's are. What is
// not JSON at all comes back as a string, since models do write such calls.
func Arguments(raw json.RawMessage) json.RawMessage {
	var text string
	if json.Unmarshal(raw, &text) != nil {
		text = string(raw)
	}
	if text = strings.TrimSpace(text); text == "" {
		return json.RawMessage("{}")
	} else if json.Valid([]byte(text)) {
		return json.RawMessage(text)
	}
	quoted, _ := json.Marshal(text) // a string
	return quoted
}

// Parse reads a message. It passes over keys that it does not know, as both vendors keep adding some.
func Parse(data []byte) (state.Input, error) {
	var m struct {
		Dialogue     string            `json:"dialogue"`
		Time         time.Time         `json:"time"`
		Role         string            `json:"role"`
		Name         string            `json:"name"`
		Content      json.RawMessage   `json:"content"`
		Refusal      string            `json:"refusal"`
		ToolCalls    []json.RawMessage `json:"tool_calls"`
		FunctionCall *json.RawMessage  `json:"function_call"`
		ToolCallID   string            `json:"tool_call_id"`
	}
	if err := decode(data, &m, ""); err != nil {
		return state.Input{}, err
	}
	var c content
	if err := c.read(m.Content, "content"); err != nil {
		return state.Input{}, err
	}
	for i, raw := range m.ToolCalls {
		if err := c.addCall(raw, fmt.Sprintf("tool_calls[%d]", i)); err != nil {
			return state.Input{}, err
		}
	}
	if m.FunctionCall != nil { // the older form, whose result names only the function
		old, err := Call(*m.FunctionCall, "function_call")
		if err != nil {
			return state.Input{}, err
		}
		old.ID = old.Name
		c.Calls = append(c.Calls, old)
	}
	in, text := state.Input{Dialogue: m.Dialogue, Time: m.Time}, strings.Join(c.texts, "\n")
	role := strings.ToLower(strings.TrimSpace(m.Role))
	switch role {
	case "user":
		if c.Results == nil || text != "" || c.attachments != nil {
			in.Speaker, in.Text, in.Attachments = state.User, text, c.attachments
		}
	case "assistant":
		if text = cmp.Or(text, m.Refusal); strings.TrimSpace(text) != "" {
			in.Speaker, in.Text = state.System, text
		}
	case "system", "developer":
		c.Instructions = text
	case "tool":
		if m.ToolCallID == "" {
			return in, state.Invalid(`"tool_call_id" is needed in a tool message`)
		}
		c.Results = []state.ToolResult{{ID: m.ToolCallID, Content: text}}
	case "function":
		if m.Name == "" {
			return in, state.Invalid(`"name" is needed in a function message`)
		}
		c.Results = []state.ToolResult{{ID: m.Name, Content: text}}
	default:
		return in, state.Invalid(`"role" must be user, assistant, tool, system or developer, not %.40q`, m.Role)
	}
	switch {
	case role != "assistant" && c.Calls != nil:
		return in, state.Invalid(`"role" must be assistant in a message with tool calls`)
	case role == "assistant" && c.Results != nil:
		return in, state.Invalid(`"role" must be user in a message with a tool_result`)
	case role != "assistant" && role != "function" && (m.Content == nil || string(m.Content) == "null"):
		return in, state.Invalid(`"content" is needed in a %s message`, role)
	case len(in.Text) > state.MaxTurnBytes:
		return in, state.Invalid(`"content" has %d bytes of text; the limit is %d`, len(in.Text), state.MaxTurnBytes)
	case in.Speaker == "" || c.Calls != nil || c.Results != nil:
		in.Chat = &c.Chat
	}
	return in, nil
}

// content is what a message's parts come to.
type content struct {
	state.Chat
	texts       []string
	attachments []json.RawMessage
	nested      bool // within a tool's result
}

func (c *content) read(raw json.RawMessage, place string) error {
	var text string
	var parts []json.RawMessage
	switch {
	case raw == nil:
	case json.Unmarshal(raw, &text) == nil:
		c.texts = append(c.texts, text)
	case json.Unmarshal(raw, &parts) != nil:
		return state.Invalid("%q must be a string or an array of parts", place)
	}
	for i, part := range parts {
		if err := c.part(part, fmt.Sprintf("%s[%d]", place, i)); err != nil {
			return err
		}
	}
	return nil
}

func (c *content) part(raw json.RawMessage, place string) error {
	var p struct {
		Type      string          `json:"type"`
		Text      *string         `json:"text"`
		Refusal   string          `json:"refusal"`
		ToolUseID string          `json:"tool_use_id"`
		Content   json.RawMessage `json:"content"`
		IsError   bool            `json:"is_error"`
	}
	if err := decode(raw, &p, place); err != nil {
		return err
	}
	switch {
	case p.Type == "":
		return state.Invalid("%q is needed", place+".type")
	case p.Type == "text", p.Type == "input_text", p.Type == "output_text":
		if p.Text == nil {
			return state.Invalid("%q is needed", place+".text")
		}
		c.texts = append(c.texts, *p.Text)
	case p.Type == "refusal":
		c.texts = append(c.texts, p.Refusal)
	case c.nested:
	case p.Type == "tool_use":
		return c.addCall(raw, place)
	case p.Type == "tool_result":
		if p.ToolUseID == "" {
			return state.Invalid("%q is needed", place+".tool_use_id")
		}
		inner := content{nested: true}
		if err := inner.read(p.Content, place+".content"); err != nil {
			return err
		}
		c.Results = append(c.Results, state.ToolResult{ID: p.ToolUseID, Content: strings.Join(inner.texts, "\n"), IsError: p.IsError})
	default:
		c.attachments = append(c.attachments, raw)
	}
	return nil
}

func (c *content) addCall(raw json.RawMessage, place string) error {
	made, err := Call(raw, place)
	if err == nil && made.ID == "" {
		err = state.Invalid("%q is needed", place+".id")
	}
	c.Calls = append(c.Calls, made)
	return err
}

// decode names the whole path of a field of the wrong type.
func decode(data []byte, into any, place string) error {
	err := json.Unmarshal(data, into)
	var mismatch *json.UnmarshalTypeError
	if errors.As(err, &mismatch) {
		mismatch.Field = strings.Trim(place+"."+mismatch.Field, ".")
	}
	if err != nil {
		return state.Invalid("%s", state.ExplainJSON(err))
	}
	return nil
}

// IsMessage reports whether a line is a JSON object with a role.
func IsMessage(data []byte) bool {
	var m struct {
		Role json.RawMessage `json:"role"`
	}
	return json.Unmarshal(bytes.TrimSpace(data), &m) == nil && m.Role != nil
}
