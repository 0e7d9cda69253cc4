package adapt

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/turnstate/turnstate/data"
	"github.com/turnstate/turnstate/tracker"
)

// Turn is a turn of an example, with what a tracker made of it.
type Turn struct {
	Text   string
	Update *tracker.Update
	// Want holds the expected state of the services that are judged, and is nil
	// for a turn without a label. Its values must not be modified.
	Want map[string]data.State
}

// Len returns the number of dialogues.
func (e *Examples) Len() int { return len(e.dialogues) }

// Track runs dialogue i through t, and returns its id and the turns of both speakers.
func (e *Examples) Track(ctx context.Context, t *tracker.Tracker, i int) (id string, turns []Turn, err error) {
	d := e.dialogues[i]
	c := t.NewConversationWithID(d.id)
	for _, s := range d.steps {
		update, err := s.apply(ctx, c)
		if err != nil {
			return "", nil, err
		}
		if update == nil && s.want != nil {
			return "", nil, fmt.Errorf("%s: the tracker cannot take this turn, so its state cannot be judged", s.place)
		}
		if update == nil || update.Event != "" && update.Event != "system" {
			continue
		}
		turn := Turn{Text: s.input.Text, Update: update}
		if s.want != nil {
			turn.Want = map[string]data.State{}
		}
		for name, g := range s.want {
			turn.Want[name] = data.State{Intent: cmp.Or(g.intent, tracker.NoIntent), Values: g.values}
		}
		turns = append(turns, turn)
	}
	return d.id, turns, nil
}

// apply returns no update for an input that is passed over: after a mistake, a
// recorded result or undo may have nothing to apply to.
func (s *step) apply(ctx context.Context, c *tracker.Conversation) (*tracker.Update, error) {
	update, err := c.Apply(ctx, s.input)
	if errors.Is(err, tracker.ErrIllegal) || s.input.Result != nil && errors.Is(err, tracker.ErrInvalid) {
		return nil, nil
	} else if err != nil {
		return nil, fmt.Errorf("%s: %w", s.place, err)
	}
	return update, nil
}
