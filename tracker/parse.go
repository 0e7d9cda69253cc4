package tracker

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"

	"github.com/turnstate/turnstate/tracker/internal/chat"
	"github.com/turnstate/turnstate/tracker/internal/state"
)

// Errors to test for with errors.Is. After any error a conversation is as it was.
var (
	// ErrInvalid marks input that is malformed, too large or names something unknown.
	ErrInvalid = state.ErrInvalid
	// ErrIllegal marks input that the conversation's state does not allow, such
	// as a second result for an action.
	ErrIllegal = state.ErrIllegal
)

// ParseInput reads one Input, or one chat message, from JSON. Unlike json.Unmarshal it refuses
// an Input's unknown keys, so that a misspelt one is not lost in silence.
func ParseInput(line []byte) (Input, error) {
	if len(line) > MaxInputBytes {
		return Input{}, state.Invalid("longer than the limit of %d bytes", MaxInputBytes)
	}
	line = bytes.TrimPrefix(line, []byte("\ufeff"))
	if chat.IsMessage(line) {
		return ParseMessage(line)
	}
	in, err := parseInput(line)
	if err != nil {
		return parseInput(usualForms(line))
	}
	return in, nil
}

func parseInput(line []byte) (Input, error) {
	// The outer Text tells a missing text from an empty one.
	var parsed struct {
		Input
		Text *string `json:"text"`
	}
	dec := json.NewDecoder(bytes.NewReader(line))
	dec.DisallowUnknownFields()
	if err := dec.Decode(&parsed); errors.Is(err, ErrInvalid) {
		return Input{}, err
	} else if err != nil {
		return Input{}, state.Invalid("%s", state.ExplainJSON(err))
	}
	if _, err := dec.Token(); err != io.EOF {
		return Input{}, state.Invalid("more follows the JSON object")
	}
	in := parsed.Input
	if parsed.Text != nil {
		in.Text = *parsed.Text
	}
	checked := recast[state.Input](in)
	checked.Tidy()
	if err := checked.CheckShape(); err != nil {
		return Input{}, err
	}
	if in.Speaker != "" && parsed.Text == nil && in.Acts == nil && in.Attachments == nil {
		return Input{}, state.Invalid(`a turn needs "text"`)
	}
	return recast[Input](checked), nil
}

// MarshalJSON writes what ParseInput reads; a turn always has its text.
func (in Input) MarshalJSON() ([]byte, error) {
	type plain Input
	if in.Speaker == "" || in.Text != "" {
		return json.Marshal(plain(in))
	}
	return json.Marshal(struct {
		plain
		Text string `json:"text"`
	}{plain: plain(in)})
}
