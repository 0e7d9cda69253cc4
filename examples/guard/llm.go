package main

import "fmt"

// message is a chat message in OpenAI's form. A client library's own type would do as well.
type message struct {
	Role       string     `json:"role"`
	Content    string     `json:"content"`
	ToolCalls  []toolCall `json:"tool_calls,omitempty"`
	ToolCallID string     `json:"tool_call_id,omitempty"`
}

type toolCall struct {
	ID       string   `json:"id"`
	Function function `json:"function"`
}

type function struct {
	Name      string `json:"name"`
	Arguments string `json:"arguments"`
}

// script stands in for an LLM.
type script struct{ calls []string }

func newScript() *script {
	const right = `{"order_id":"W5512093","reason":"ordered by mistake"}`
	return &script{[]string{
		`{"order_id":"W5512039","reason":"ordered by mistake"}`,                         // two digits are swapped
		`{"order_id":"W5512093","reason":"ordered by mistake","refund_to":"gift card"}`, // nobody asked for a gift card
		right, // before the user has confirmed it
		right,
	}}
}

func (s *script) complete(messages []message) message {
	if len(s.calls) == 0 {
		return message{Role: "assistant", Content: "Your order is cancelled."}
	}
	call := toolCall{fmt.Sprint("call_", len(messages)), function{"cancel_order", s.calls[0]}}
	s.calls = s.calls[1:]
	return message{Role: "assistant", ToolCalls: []toolCall{call}}
}
