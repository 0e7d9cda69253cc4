// Support is a shop's assistant with eight tools and no LLM. Talk to it with
//
//	go run ./examples/support
//
// Its orders are A1001, which has not shipped, and A1002, which has been delivered.
package main

import (
	"bufio"
	"context"
	_ "embed"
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
	if err := run(context.Background(), newShop(), os.Stdin, os.Stdout); err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context, s *shop, in io.Reader, out io.Writer) error {
	services, err := schemas.Parse("shop.json", tools)
	if err != nil {
		return err
	}
	// WithMovesSaid is our promise to show the user the text of every move.
	t, err := tracker.Open(ctx, models.Default(), services, tracker.WithRuntimeFetch(), tracker.WithMovesSaid())
	if err != nil {
		return err
	}
	defer func() { _ = t.Close() }()

	c := t.NewConversation()
	_, _ = fmt.Fprintln(out, "Hello. How can I help?")
	lines := bufio.NewScanner(in)
	for lines.Scan() {
		u, err := c.User(ctx, lines.Text())
		for ; err == nil; u, err = c.Report(ctx, s.call(u.Next.Action)) {
			_, _ = fmt.Fprintln(out, u.Next.Text)
			if u.Next.Kind != tracker.MoveExecute {
				break
			}
		}
		if err != nil || u.Next.Kind == tracker.MoveHandoff {
			return err
		}
	}
	return lines.Err()
}
