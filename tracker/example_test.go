//go:build cgo

package tracker_test

import (
	"context"
	"fmt"
	"log"
	"os"

	"github.com/turnstate/turnstate/models"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker"
)

func Example() {
	ctx := context.Background()
	services, err := schemas.Load("../schemas/examples/pizza.yaml")
	if err != nil {
		log.Fatal(err)
	}
	t, err := tracker.Open(ctx, models.Default(), services, tracker.WithRuntimeFetch())
	if err != nil {
		log.Fatal(err)
	}
	defer func() { _ = t.Close() }()

	c := t.NewConversation()
	update, err := c.User(ctx, "I'd like to order a large pizza")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(update.State.Value("Pizza", "size"))
	fmt.Println(update.Next.Kind, update.Next.Slot)
	// Output:
	// large
	// request address
}

// The host runs the call that a confirmation releases, and reports back.
func ExampleConversation_Report() {
	ctx := context.Background()
	services, err := schemas.Load("../schemas/examples/pizza.yaml")
	if err != nil {
		log.Fatal(err)
	}
	t, err := tracker.Open(ctx, models.Default(), services, tracker.WithRuntimeFetch(), tracker.WithMovesSaid())
	if err != nil {
		log.Fatal(err)
	}
	defer func() { _ = t.Close() }()

	c := t.NewConversation()
	for _, text := range []string{"I'd like to order a large pizza", "4 Elm Street", "Yes, that's right"} {
		update, err := c.User(ctx, text)
		if err == nil && update.Next.Kind == tracker.MoveExecute {
			action := update.Next.Action
			fmt.Println("calling", action.Intent, action.Parameters)
			update, err = c.Report(ctx, tracker.Result{Action: action.ID, Status: tracker.Succeeded})
		}
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(update.Next.Kind)
	}
	// Output:
	// request
	// confirm
	// calling Order map[address:4 Elm Street size:large]
	// wait
}

// A saved conversation can be read without the model or its schemas.
func ExampleInspect() {
	file, err := os.Open("testdata/conversation_v1.jsonl")
	if err != nil {
		log.Fatal(err)
	}
	defer func() { _ = file.Close() }()

	snapshot, err := tracker.Inspect(file)
	if err != nil {
		log.Fatal(err)
	}
	date := snapshot.State["Shuttle"].Slots["date"]
	fmt.Println(date.Value, date.Source, "from", date.From.Service)
	fmt.Println(snapshot.Turns[date.Evidence.Turn].Text)
	// Output:
	// 2027-02-05 carried from Kayaks
	// Hire it for 2027-02-05
}
