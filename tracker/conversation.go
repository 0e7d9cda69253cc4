package tracker

import (
	"bytes"
	"context"
	"encoding/json"
	"sync"

	"github.com/turnstate/turnstate/tracker/internal/state"
)

// Conversation is one dialogue. It is safe for concurrent use; inputs are
// applied one at a time, each whole or not at all.
type Conversation struct {
	tracker *Tracker
	busy    chan struct{} // held while an input is applied

	mu      sync.RWMutex // guards what follows; writers hold busy too
	state   *state.State
	events  []json.RawMessage
	history history
	// migrated says that the latest event was of version 1. A store keeps it so, and later
	// releases will decide it again, so the next event holds the whole state.
	migrated bool
}

// User adds a user turn.
func (c *Conversation) User(ctx context.Context, text string) (*Update, error) {
	return c.Apply(ctx, Input{Speaker: User, Text: text})
}

// System adds a system turn. Without acts they are read from the text, unless
// the text is that of the last Move, which then counts as said.
func (c *Conversation) System(ctx context.Context, text string, acts ...Act) error {
	_, err := c.Apply(ctx, Input{Speaker: System, Text: text, Acts: acts})
	return err
}

// Report adds the result of an action that a MoveExecute released.
func (c *Conversation) Report(ctx context.Context, result Result) (*Update, error) {
	return c.Apply(ctx, Input{Result: &result})
}

// Apply adds any input. Only user turns run the model. After a system turn or
// a channel event the next move is always MoveWait; after anything else the
// host should act on it.
func (c *Conversation) Apply(ctx context.Context, in Input) (*Update, error) {
	return c.Record(ctx, in, nil)
}

// Record is Apply for a host that stores conversations. It passes the input's
// one new event, and the update, to store before either takes effect. If store
// fails, Record returns its error and the conversation is as it was.
// store must not add input to c. It is not called for a proposal that is not to be run, which has no event.
func (c *Conversation) Record(ctx context.Context, in Input, store func(Event, *Update) error) (*Update, error) {
	select {
	case c.busy <- struct{}{}:
		defer func() { <-c.busy }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	ev, err := c.tracker.newEvent(ctx, c.state, in)
	if err != nil {
		return nil, err
	}
	var verdict *Verdict
	if ev.Proposed != nil {
		u, err := c.judge(ctx, ev)
		if err != nil || u.Verdict.Decision != DecisionRun {
			return u, err
		}
		verdict = u.Verdict
	}
	step, err := decide(c.state, ev, c.migrated)
	if err != nil {
		return nil, err
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	u := view(c.state, step, ev)
	if u.Verdict = verdict; store != nil {
		if err := store(Event{Seq: ev.Seq, Data: bytes.Clone(step.data)}, u); err != nil {
			return nil, err
		}
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	c.advance(step)
	c.migrated = false
	return u, nil
}

func (c *Conversation) advance(t *transition) {
	c.history.hear(c.state, t)
	c.state = t.after
	c.events = append(c.events, t.data)
	c.history.add(t.Entry)
}

// ID returns the conversation's ID.
func (c *Conversation) ID() string {
	c.mu.RLock()
	defer c.mu.RUnlock()
	return c.state.ID
}

// State returns what the user wants now.
func (c *Conversation) State() State {
	c.mu.RLock()
	defer c.mu.RUnlock()
	return goals(c.state)
}

// Len returns the number of events so far, which is the Seq of the next.
func (c *Conversation) Len() int {
	c.mu.RLock()
	defer c.mu.RUnlock()
	return len(c.events)
}
