package tracker_test

import (
	"slices"
	"testing"
	"time"

	"github.com/turnstate/turnstate/data"
	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/tracker"
)

// TestGateOnPeoplesYeses measures how many yeses to a confirmation in SGD dev are asked
// again, given perfect readings. One that also asks a question is held by design.
func TestGateOnPeoplesYeses(t *testing.T) {
	services, dialogues := sgdDev(t)
	gold := &goldReader{links: goldLinks(services, dialogues)}
	today := tracker.WithClock(func() time.Time { return time.Date(2019, 3, 1, 0, 0, 0, 0, time.UTC) })
	tr, err := tracker.Open(t.Context(), nil, services, tracker.WithPlainBounds(), tracker.WithReader(gold), today)
	must(t, err)
	does := func(turn data.Turn, act string) bool {
		return slices.ContainsFunc(turn.Frames, func(f data.Frame) bool {
			return slices.ContainsFunc(f.Actions, func(a data.Action) bool { return a.Act == act })
		})
	}

	var yeses, questions, held int
	for _, d := range dialogues {
		c, next := tr.NewConversation(), tracker.Move{}
		for i, turn := range d.Turns {
			in := goldInput(turn)
			// The tracker words the confirmation, where it too would have made one.
			if turn.Speaker == data.System && does(turn, reading.Confirm) && next.Kind == tracker.MoveConfirm {
				in = tracker.Input{Speaker: tracker.System, Text: next.Text}
			}
			gold.turn = turn
			u, err := c.Apply(t.Context(), in)
			must(t, err)
			if turn.Speaker == data.System {
				continue
			}
			if next.Kind == tracker.MoveConfirm && does(d.Turns[i-1], reading.Confirm) && does(turn, reading.Affirm) {
				if yeses++; does(turn, reading.Request) {
					questions++
				} else if u.Next.Kind != tracker.MoveExecute {
					held++
					t.Logf("held: %s", turn.Utterance)
				}
			}
			next = u.Next
		}
	}
	t.Logf("of %d yeses, %d also ask a question, and %d others are asked again", yeses, questions, held)
	if yeses == 0 || held*5 > yeses-questions {
		t.Error("more than a fifth of the plain yeses are asked again")
	}
}
