package main

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strconv"

	"github.com/turnstate/turnstate/tracker"
)

// maxTranscriptBytes limits a whole conversation that is given as one JSON value.
const maxTranscriptBytes = 16 << 20

// inputsOf reads line n, which holds one input or a whole conversation: an array of chat messages, or a
// request with "messages". Unless a conversation names its dialogue, that is named after the line.
func inputsOf(line []byte, n int) ([]tracker.Input, error) {
	var whole struct {
		Dialogue string
		System   json.RawMessage // where Anthropic keeps it
		Messages []json.RawMessage
	}
	if json.Unmarshal(line, &whole.Messages) != nil && json.Unmarshal(line, &whole) != nil || len(whole.Messages) == 0 {
		in, err := tracker.ParseInput(line)
		return []tracker.Input{in}, err
	}
	if whole.Dialogue == "" {
		whole.Dialogue = "line-" + strconv.Itoa(n)
	}
	var inputs []tracker.Input
	if in, err := tracker.ParseMessage(fmt.Appendf(nil, `{"role":"system","content":%s}`, whole.System)); err == nil {
		inputs = append(inputs, in)
	}
	for i, message := range whole.Messages {
		in, err := tracker.ParseInput(message)
		if err != nil {
			return nil, fmt.Errorf("message %d: %w", i+1, err)
		}
		inputs = append(inputs, in)
	}
	for i := range inputs {
		inputs[i].Dialogue = whole.Dialogue
	}
	return inputs, nil
}

// nextValue is next, but takes a lone bracket at the start of the input for an indented
// JSON file. It then reads on to the end of the value, and counts the further lines.
func (r lineReader) nextValue(ctx context.Context, atStart bool) (whole []byte, more int, err error) {
	first, err := r.next(ctx)
	if opening := string(bytes.TrimSpace(first)); err != nil || !atStart || opening != "[" && opening != "{" {
		return first, 0, err
	}
	for whole = first; len(whole) <= maxTranscriptBytes; {
		line, err := r.next(ctx)
		if errors.Is(err, io.EOF) {
			return whole, more, nil
		} else if err != nil {
			return nil, more, err
		}
		whole, more = append(append(whole, '\n'), line...), more+1
		if closing := string(bytes.TrimRight(line, " \t")); (closing == "]" || closing == "}") && json.Valid(whole) {
			return whole, more, nil
		}
	}
	return nil, more, fmt.Errorf("a transcript is limited to %d MiB", maxTranscriptBytes>>20)
}
