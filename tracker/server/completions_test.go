package server

import (
	"context"
	"encoding/json"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/turnstate/turnstate/tracker"
)

const (
	complete  = "POST " + completionsPath
	orderText = ">Order; size=large; address=1 Elm St"
)

type completion struct {
	Choices []struct {
		Message      json.RawMessage
		FinishReason string `json:"finish_reason"`
	}
}

func from(role, text string) any { return fields{"role": role, "content": text} }

func TestCompletionsReadEachMessageOnce(t *testing.T) {
	var reads atomic.Int32
	reader := &literal{before: func(context.Context) { reads.Add(1) }}
	s := serve(t, scripted(reader, shop), openStore(t, tempFile(t)), Options{})
	messages := []any{from("system", "Be brief.")}
	ask := func(s *site, next any) (m message) {
		t.Helper()
		c := as[completion](s.want(200, complete, object("messages", append(messages, next), "temperature", 0.2, "seed", 1)))
		check(t, json.Unmarshal(c.Choices[0].Message, &m))
		if (c.Choices[0].FinishReason == "tool_calls") != (m.ToolCalls != nil) {
			t.Errorf("%s finishes with %s", c.Choices[0].Message, c.Choices[0].FinishReason)
		}
		return m
	}
	say := func(next any) message {
		t.Helper()
		m := ask(s, next)
		messages = append(messages, next, m)
		return m
	}
	say(from("user", ">Order; size=small"))
	say(from("user", "size=large"))
	if m := say(from("user", "address=1 Elm St")); m.ToolCalls != nil || reads.Load() != 3 {
		t.Fatalf("%+v after %d readings", m, reads.Load())
	}
	// Another branch of the history leaves this one as it is, and a server that has seen none of it agrees.
	if m := ask(s, from("user", "size=small")); m.ToolCalls != nil {
		t.Errorf("a change released %v", m.ToolCalls)
	}
	const want = `{"address":"1 Elm St","size":"large"}`
	cold, warm := ask(serveShop(t, tempFile(t), Options{}), from("user", "yes")), say(from("user", "yes"))
	for _, m := range []message{cold, warm} {
		if len(m.ToolCalls) != 1 || m.ToolCalls[0]["function"].(fields)["arguments"] != want {
			t.Fatalf("got %+v", m)
		}
	}
	if m := say(fields{"role": "tool", "tool_call_id": warm.ToolCalls[0]["id"], "content": `{"ok":true}`}); m.ToolCalls != nil || reads.Load() != 5 {
		t.Errorf("%+v after %d readings", m, reads.Load())
	}
	if m := say(from("user", "yes")); m.ToolCalls != nil {
		t.Errorf("a second yes released %v", m.ToolCalls)
	}
}

func TestCompletionsRefuseInOpenAIsShape(t *testing.T) {
	s := serveShop(t, tempFile(t), Options{Token: "sesame", MaxInputs: 2, MaxBodyBytes: 1000})
	hello := []any{from("user", orderText)}
	for param, body := range map[string]string{
		"messages":        object("model", "x"),
		"messages[1]":     object("messages", append(hello, fields{"role": "tool", "tool_call_id": "x", "content": ""})),
		"messages[0]":     object("messages", []any{fields{"role": "user", "content": 7}}),
		"stream":          object("messages", hello, "stream", "yes"),
		"n":               object("messages", hello, "n", 2),
		"response_format": object("messages", hello, "response_format", fields{"type": "json_object"}),
		"tool_choice":     object("messages", hello, "tool_choice", "required"),
		"tools":           object("messages", hello, "tools", []any{fields{"type": "function", "function": fields{}}}),
	} {
		if got := as[struct{ Error struct{ Param string } }](s.want(400, complete, body)).Error.Param; got != param {
			t.Errorf("%s: the error is about %q", param, got)
		}
	}
	s.want(400, complete, object("messages", append(hello, from("assistant", "So"))))
	s.want(400, complete, object("messages", append(hello, hello[0], hello[0])))
	s.want(413, complete, object("messages", []any{from("user", strings.Repeat("a", 1000))}))
	s.want(401, complete, object("messages", hello), "Authorization", "Bearer wrong")
	for s.server.turns.tryEnter() {
		continue
	}
	s.want(429, complete, object("messages", hello))
}

func TestProposalsAreStoredOnlyIfRun(t *testing.T) {
	place := tempFile(t)
	s := serveShop(t, place, Options{})
	path := s.create("")
	post := func(s *site, body string) tracker.Update {
		return as[tracker.Update](s.want(200, "POST "+path+"/turns", body))
	}
	const proposal = `{"proposal":{"name":"Order","arguments":{"size":"large","address":"1 Elm St"}}}`
	post(s, object("role", "user", "content", orderText))
	log := s.want(200, "GET "+path+"/log", "").body
	u := post(s, proposal)
	if u.Verdict.Decision != tracker.DecisionConfirm || s.want(200, "GET "+path+"/log", "").body != log {
		t.Fatalf("%+v", u.Verdict)
	}
	post(s, object("role", "assistant", "content", u.Next.Text))
	post(s, object("role", "user", "content", "yes"))
	for _, want := range []tracker.Decision{tracker.DecisionRun, tracker.DecisionRefuse} {
		if u := post(serveShop(t, place, Options{}), proposal); u.Verdict.Decision != want {
			t.Errorf("got %+v, want %s", u.Verdict, want)
		}
	}
}
