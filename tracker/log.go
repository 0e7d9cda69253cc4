package tracker

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/schemas"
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

// event is the stored form. With the events before it, it is all that update needs.
type event struct {
	Version int    `json:"v"`
	Seq     int    `json:"seq"`
	ID      string `json:"id,omitempty"` // in the first event
	// Settings and Schemas are stored when first needed, and again if they change.
	Settings *settings      `json:"settings,omitempty"`
	Schemas  []storedSchema `json:"schemas,omitempty"`
	// Removed lists services that the tracker no longer has.
	Removed []string `json:"removed,omitempty"`
	Input   Input    `json:"input"`
	// Concerns lists the services that a user turn is about, the new focus last.
	Concerns []string          `json:"concerns,omitempty"`
	Readings []reading.Reading `json:"readings,omitempty"`
	Links    []link            `json:"links,omitempty"`
}

type storedSchema struct {
	Digest  string           `json:"digest"`
	Service *schemas.Service `json:"service"`
}

// link says that a slot may take its value from another.
type link struct {
	From SlotRef `json:"from"`
	To   SlotRef `json:"to"`
	P    float64 `json:"p"`
}

func decodeEvent(data []byte) (*event, error) {
	if len(data) > maxEventBytes {
		return nil, invalid("the event is longer than the limit of %d bytes", maxEventBytes)
	}
	var ev event
	err := json.Unmarshal(data, &ev)
	switch {
	case ev.Version > logVersion:
		return nil, invalid("the log has version %d, and this release reads up to %d: upgrade turnstate", ev.Version, logVersion)
	case err != nil:
		return nil, invalid("%s", explainJSON(err))
	case ev.Version < 1:
		return nil, invalid(`not an event of a saved conversation: it has no version "v"`)
	}
	return &ev, nil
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
		return nil, fmt.Errorf("line %d: %w", n, invalid("longer than the limit of %d bytes", maxEventBytes))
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
	outcomes := make([]*outcome, len(events))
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
