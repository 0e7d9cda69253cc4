package tracker

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/turnstate/turnstate/tracker/internal/eventlog"
	"github.com/turnstate/turnstate/tracker/internal/rules"
	"github.com/turnstate/turnstate/tracker/internal/state"
	"github.com/turnstate/turnstate/tracker/internal/understand"
)

// Event is one entry of a conversation's log: an input and its effects on the state.
type Event struct {
	// Seq numbers a conversation's events from 0, without gaps.
	Seq int
	// Data is one line of versioned JSON, without the newline. It holds the
	// user's words, unmasked.
	Data []byte
}

// Save writes the conversation's events as JSON Lines, all in the latest version.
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

// Restore reads what Save wrote, without running the model or any rule. The conversation is
// as it was, whatever model, schemas and options t has; those apply from the
// next input on. An empty log gives a new conversation.
func (t *Tracker) Restore(log io.Reader) (*Conversation, error) {
	c := t.NewConversation()
	lines := bufio.NewScanner(log)
	lines.Buffer(nil, eventlog.MaxBytes+2)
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
		return nil, fmt.Errorf("line %d: %w", n, state.Invalid("%v", eventlog.ErrTooLong))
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
	st, migrated := c.state, c.migrated
	steps := make([]*transition, len(events))
	for i, stored := range events {
		h, err := eventlog.ReadHeader(stored.Data, st.Events)
		if err != nil {
			err = state.Invalid("%s", state.ExplainJSON(err))
		} else if migrated = h.Version == 1; migrated {
			steps[i], err = migrate(st, stored.Data)
		} else {
			steps[i], err = restore(st, stored.Data)
		}
		if err != nil {
			return fmt.Errorf("event %d: %w", stored.Seq, err)
		}
		st = steps[i].after
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, step := range steps {
		c.advance(step)
	}
	c.migrated = migrated
	return nil
}

// transition is an event and the state that it leads to.
type transition struct {
	*state.Entry
	data  []byte
	after *state.State
}

// restore applies a version 2 event.
func restore(before *state.State, data []byte) (*transition, error) {
	t := &transition{Entry: &state.Entry{}}
	err := eventlog.Decode(data, t.Entry)
	if err == nil {
		t.after, err = before.Apply(t.Entry)
	}
	if err != nil {
		return nil, state.Invalid("the event is damaged: %s", state.ExplainJSON(err))
	}
	var line bytes.Buffer
	_ = json.Compact(&line, data) // it was decoded above; a store may have reformatted it
	t.data = line.Bytes()
	return t, nil
}

// decide runs the rules on an event, and records their effects. With whole, those do not
// depend on the state before. They are applied as they would be read back, so a restore cannot differ.
func decide(before *state.State, ev *state.Event, whole bool) (*transition, error) {
	s := understand.NewStep(before, ev)
	if err := rules.Decide(s); err != nil {
		return nil, err
	}
	effects, err := eventlog.Diff(before, s.State)
	if whole || ev.Seq == 0 {
		effects, err = eventlog.Whole(s.State)
	}
	if err != nil {
		return nil, state.Invalid("%v", err)
	}
	data, err := json.Marshal(state.Entry{Header: eventlog.Header{Version: eventlog.Version, Seq: ev.Seq}, Input: ev.Input, Effects: effects, Outcome: s.Outcome})
	if err == nil && len(data) > eventlog.MaxBytes {
		err = eventlog.ErrTooLong
	}
	if err != nil {
		return nil, state.Invalid("%v", err)
	}
	t, err := restore(before, data)
	if err == nil {
		t.Next = s.Next
	}
	return t, err
}

// migrate turns a version 1 event into one of version 2.
func migrate(before *state.State, data []byte) (*transition, error) {
	ev := &state.Event{Version1: true}
	if err := json.Unmarshal(data, ev); err != nil {
		return nil, state.Invalid("%s", state.ExplainJSON(err))
	}
	if err := ev.Input.CheckShape(); err != nil {
		return nil, err
	}
	return decide(before, ev, false)
}
