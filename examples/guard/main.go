// Guard checks each call of an LLM agent before it runs. The agent is a script that makes
// the mistakes that real ones do, so the example needs no key:
//
//	go run ./examples/guard
package main

import (
	"context"
	_ "embed"
	"encoding/json"
	"fmt"
	"io"
	"log"
	"os"

	"github.com/turnstate/turnstate/models"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker"
)

//go:embed tools.json
var tools []byte

func main() {
	if err := run(context.Background(), os.Stdout); err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context, out io.Writer) error {
	services, err := schemas.Parse("shop.json", tools)
	if err != nil {
		return err
	}
	t, err := tracker.Open(ctx, models.Default(), services, tracker.WithRuntimeFetch())
	if err != nil {
		return err
	}
	defer func() { _ = t.Close() }()

	g := &guard{conversation: t.NewConversation(), llm: newScript(), out: out}
	for _, text := range []string{"Please cancel order W5512093, I ordered it by mistake", "yes"} {
		if err := g.turn(ctx, text); err != nil {
			return err
		}
	}
	return nil
}

// guard is an ordinary agent loop, which shows the tracker every message and asks it about every call.
type guard struct {
	conversation *tracker.Conversation
	llm          *script
	messages     []message
	out          io.Writer
}

func (g *guard) add(ctx context.Context, m message) error {
	if g.messages = append(g.messages, m); m.Content != "" {
		_, _ = fmt.Fprintf(g.out, "%-9s  %s\n", m.Role, m.Content)
	}
	_, err := g.conversation.Message(ctx, m)
	return err
}

// turn takes the user's words, and goes on until there is something to say to them.
func (g *guard) turn(ctx context.Context, text string) error {
	if err := g.add(ctx, message{Role: "user", Content: text}); err != nil {
		return err
	}
	for {
		reply := g.llm.complete(g.messages)
		if len(reply.ToolCalls) == 0 {
			return g.add(ctx, reply)
		}
		call := reply.ToolCalls[0]
		u, err := g.conversation.Propose(ctx, call.Function.Name, []byte(call.Function.Arguments))
		if err != nil {
			return err
		}
		_, _ = fmt.Fprintf(g.out, "%-9s  %s %s: %s\n", "proposal", call.Function.Name, call.Function.Arguments, u.Verdict.Decision)

		// A call that is not run goes back as an error, so that the LLM can put it right.
		result := map[string]string{"error": u.Verdict.Reason}
		switch u.Verdict.Decision {
		case tracker.DecisionConfirm:
			return g.add(ctx, message{Role: "assistant", Content: u.Next.Text})
		case tracker.DecisionRun:
			result = map[string]string{"status": "cancelled"} // here a real agent calls its tool, with u.Next.Action.Key
		}
		content, _ := json.Marshal(result) // strings
		for _, m := range []message{reply, {Role: "tool", ToolCallID: call.ID, Content: string(content)}} {
			if err := g.add(ctx, m); err != nil {
				return err
			}
		}
	}
}
