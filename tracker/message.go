package tracker

import (
	"bytes"
	"context"
	"encoding/json"

	"github.com/turnstate/turnstate/tracker/internal/chat"
	"github.com/turnstate/turnstate/tracker/internal/state"
)

// ParseMessage reads a chat message in OpenAI's or Anthropic's form. ParseInput does so too,
// for a line that has a "role".
func ParseMessage(message []byte) (Input, error) {
	if len(message) > MaxInputBytes {
		return Input{}, state.Invalid("longer than the limit of %d bytes", MaxInputBytes)
	}
	in, err := chat.Parse(bytes.TrimPrefix(message, []byte("\ufeff")))
	if err != nil {
		return Input{}, err
	}
	return recast[Input](in), nil
}

// Message adds a chat message in OpenAI's or Anthropic's form. It takes the message's JSON
// as a string or bytes, or any value that encodes to it, such as a client library's struct.
func (c *Conversation) Message(ctx context.Context, message any) (*Update, error) {
	var data []byte
	var err error
	switch m := message.(type) {
	case string:
		data = []byte(m)
	case []byte:
		data = m
	default:
		if data, err = json.Marshal(m); err != nil {
			return nil, state.Invalid("%v", err)
		}
	}
	in, err := ParseMessage(data)
	if err != nil {
		return nil, err
	}
	return c.Apply(ctx, in)
}

// UnmarshalJSON also takes a call as OpenAI and Anthropic write it.
func (c *ToolCall) UnmarshalJSON(data []byte) error {
	call, err := chat.Call(data, "proposal")
	*c = ToolCall(call)
	return err
}

// Fork returns a conversation that goes on by itself from where c stands. It has the same ID,
// and gives the same call the same idempotency key.
func (c *Conversation) Fork() *Conversation {
	c.busy <- struct{}{}
	defer func() { <-c.busy }()
	return &Conversation{
		tracker: c.tracker, busy: make(chan struct{}, 1), state: c.state, migrated: c.migrated,
		events: c.events[:len(c.events):len(c.events)], history: c.history.clipped(),
	}
}
