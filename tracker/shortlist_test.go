package tracker_test

import (
	"context"
	"fmt"
	"testing"

	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker"
	"github.com/turnstate/turnstate/tracker/trackertest"
)

// inOrder ranks the services as they are listed, whatever is said, and counts the frames read.
type inOrder struct {
	*trackertest.Script
	frames int
}

func (r *inOrder) Shortlist(_ context.Context, _ string, services []*schemas.Service, n int) ([]*schemas.Service, error) {
	return services[:n], nil
}

func (r *inOrder) Read(ctx context.Context, frames []reading.Frame) ([]reading.Reading, error) {
	r.frames += len(frames)
	return r.Script.Read(ctx, frames)
}

func TestReadingGoesDownTheRankingOnlyAsFarAsNeeded(t *testing.T) {
	var services []schemas.Service
	for i := range 20 {
		services = append(services, schemas.Service{
			Name: fmt.Sprint("S", i), Slots: []schemas.Slot{{Name: "day"}}, Intents: []schemas.Intent{{Name: "Book", Required: []string{"day"}}},
		})
	}
	reader := &inOrder{Script: &trackertest.Script{}}
	tr, err := tracker.Open(t.Context(), nil, services, tracker.WithReader(reader))
	must(t, err)
	c := tr.NewConversation()
	for _, turn := range []struct {
		text, spec, concerns string
		frames               int
	}{
		{"book the fifth", "@S4; >Book", "[S4]", 5},
		{"on Monday if that can be done", "@S4; day=Monday", "[S4]", 2},
		{"thanks", "@S4; THANK_YOU", "[S4]", 2},
		{"thanks, and book the third too", "@S4; THANK_YOU; @S2; >Book", "[S4 S2]", 4},
		{"make the earlier one Friday", "@S4; day=Friday", "[S4]", 6},
	} {
		reader.frames = 0
		if got := fmt.Sprint(say(t, c, reader.Script, turn.text, turn.spec).Concerns); got != turn.concerns || reader.frames != turn.frames {
			t.Errorf("%q concerns %s after %d frames, want %s after %d", turn.text, got, reader.frames, turn.concerns, turn.frames)
		}
	}
}
