package tracker

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/turnstate/turnstate/tracker/internal/rules"
	"github.com/turnstate/turnstate/tracker/internal/state"
	"github.com/turnstate/turnstate/tracker/internal/understand"
)

const (
	logVersion    = 1
	maxEventBytes = 32 << 20
)

// Event is one entry of a conversation's log: an input with all that the model
// made of it.
type Event struct {
	// Seq numbers a conversation's events from 0, without gaps.
	Seq int
	// Data is one line of versioned JSON, without the newline. It holds the
	// user's words, unmasked.
	Data []byte
}

func decodeEvent(data []byte) (*state.Event, error) {
	if len(data) > maxEventBytes {
		return nil, state.Invalid("the event is longer than the limit of %d bytes", maxEventBytes)
	}
	ev := event{Event: &state.Event{}}
	err := json.Unmarshal(data, &ev)
	switch {
	case ev.Version > logVersion:
		return nil, state.Invalid("the log has version %d, and this release reads up to %d: upgrade turnstate", ev.Version, logVersion)
	case err != nil:
		return nil, state.Invalid("%s", state.ExplainJSON(err))
	case ev.Version < 1:
		return nil, state.Invalid(`not an event of a saved conversation: it has no version "v"`)
	}
	return ev.Event, nil
}

// Save writes the conversation's events as JSON Lines.
func (c *Conversation) Save(w io.Writer) error {
	c.mu.RLock()
	events := c.events
	c.mu.RUnlock()
	buffered := bufio.NewWriter(w)
	for _, data := range events {
		// A bufio.Writer keeps its first error for Flush.
		_, _ = buffered.Write(data)
		_ = buffered.WriteByte('\n')
	}
	return buffered.Flush()
}

// Restore reads what Save wrote, without running the model. The conversation is
// as it was, whatever model, schemas and options t has; those apply from the
// next input on. An empty log gives a new conversation.
func (t *Tracker) Restore(log io.Reader) (*Conversation, error) {
	c := t.NewConversation()
	lines := bufio.NewScanner(log)
	lines.Buffer(nil, maxEventBytes+2)
	n := 1
	for ; lines.Scan(); n++ {
		data := bytes.TrimSpace(bytes.TrimPrefix(lines.Bytes(), []byte("\ufeff")))
		if len(data) == 0 {
			continue
		}
		if err := c.Replay(Event{Seq: c.Len(), Data: data}); err != nil {
			return nil, fmt.Errorf("line %d: %w", n, err)
		}
	}
	if err := lines.Err(); errors.Is(err, bufio.ErrTooLong) {
		return nil, fmt.Errorf("line %d: %w", n, state.Invalid("longer than the limit of %d bytes", maxEventBytes))
	} else if err != nil {
		return nil, err
	}
	return c, nil
}

// Inspect reads what Save wrote. It needs no model, runtime or schema.
func Inspect(log io.Reader) (*Snapshot, error) {
	c, err := new(Tracker).Restore(log)
	if err != nil {
		return nil, err
	}
	return c.Snapshot(), nil
}

// Replay applies stored events, all or none, without running the model. The
// first must have the Seq that Len returns. Use it on a new conversation to load
// one from a store, or to catch up with what another process has recorded.
func (c *Conversation) Replay(events ...Event) error {
	c.busy <- struct{}{}
	defer func() { <-c.busy }()
	st := c.state
	outcomes := make([]*state.Outcome, len(events))
	for i, stored := range events {
		ev, err := decodeEvent(stored.Data)
		if err == nil {
			st, outcomes[i], err = update(st, ev)
		}
		if err != nil {
			return fmt.Errorf("event %d: %w", stored.Seq, err)
		}
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	for i, stored := range events {
		var line bytes.Buffer
		_ = json.Compact(&line, stored.Data) // it was decoded above; a store may have reformatted it
		c.advance(st, line.Bytes(), outcomes[i])
	}
	return nil
}

type event struct {
	Version int `json:"v"`
	*state.Event
}

// update returns the state after an event.
func update(before *state.State, ev *state.Event) (*state.State, *state.Outcome, error) {
	s := understand.NewStep(before, ev)
	if err := rules.Decide(s); err != nil {
		return nil, nil, err
	}
	if s.Turn != nil {
		s.Turn.Text = ev.Input.Text
	}
	return s.State, new(s.Outcome), nil
}
