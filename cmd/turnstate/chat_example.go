package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/turnstate/turnstate/tracker"
)

// example is a chat as "turnstate adapt" reads it. Each user turn is labelled
// with the state that followed it, as corrected by /fix.
type example struct {
	lines []exampleLine
	// reply is the assistant's latest move. A /fix or /say replaces it.
	reply     string
	sensitive bool
}

type exampleLine struct {
	tracker.Input
	State map[string]exampleGoal
}

// MarshalJSON adds "state" to the input's own object.
func (l exampleLine) MarshalJSON() ([]byte, error) {
	input, err := json.Marshal(l.Input)
	if err != nil || l.State == nil {
		return input, err
	}
	state, err := json.Marshal(l.State)
	return fmt.Appendf(input[:len(input)-1], `,"state":%s}`, state), err
}

type exampleGoal struct {
	Intent      string                          `json:"intent"`
	Slots       map[string]any                  `json:"slots"`
	Constraints map[string][]tracker.Constraint `json:"constraints,omitempty"`
}

// note records an input that has been applied. A fix is not an event of the
// dialogue, and only changes the last turn's label.
func (e *example) note(in tracker.Input, u *tracker.Update, fix bool) {
	in.Dialogue = u.Dialogue
	switch {
	case fix:
		e.label(&e.lines[e.lastTurn()], u.State)
	case in.Speaker == tracker.User:
		if e.reply != "" {
			e.lines = append(e.lines, exampleLine{Input: tracker.Input{Dialogue: u.Dialogue, Speaker: tracker.System, Text: e.reply}})
		}
		e.lines = append(e.lines, exampleLine{Input: in})
		e.label(&e.lines[len(e.lines)-1], u.State)
	default:
		e.lines = append(e.lines, exampleLine{Input: in})
	}
	if in.Channel == "" {
		e.reply = u.Next.Text
	}
}

// lastTurn returns the index of the user's last turn, or -1.
func (e *example) lastTurn() int {
	for i, line := range slices.Backward(e.lines) {
		if line.Speaker == tracker.User {
			return i
		}
	}
	return -1
}

func (e *example) label(line *exampleLine, state tracker.State) {
	line.State = map[string]exampleGoal{}
	for name, goal := range state {
		slots := map[string]any{}
		for slot, v := range goal.Slots {
			if slots[slot] = v.Value; len(v.List) > 0 {
				slots[slot] = v.List
			}
			e.sensitive = e.sensitive || v.Sensitive
		}
		line.State[name] = exampleGoal{goal.Intent, slots, maps.Clone(goal.Constraints)}
	}
}

// parseFix reads "SLOT VALUE", "SLOT" for one that should be empty, or "intent NAME".
func (c *chat) parseFix(rest string) (tracker.Input, error) {
	last := c.example.lastTurn()
	if last < 0 || slices.ContainsFunc(c.example.lines[last:], func(l exampleLine) bool { return l.Edit != nil }) {
		return tracker.Input{}, errors.New("/fix corrects a turn, so use it straight after one")
	}
	name, value, _ := strings.Cut(rest, " ")
	value = strings.TrimSpace(value)
	var intents []*tracker.Edit
	for _, s := range c.tracker.Services() {
		_, started := c.conversation.State()[s.Name]
		if intent := strings.TrimPrefix(value, s.Name+"."); s.Intent(intent) != nil || intent == tracker.NoIntent && started {
			intents = append(intents, &tracker.Edit{Op: tracker.EditIntent, Service: s.Name, Value: intent})
		}
	}
	switch {
	case name == "":
		return tracker.Input{}, errors.New("write /fix SLOT VALUE, /fix SLOT for a slot that should be empty, or /fix intent NAME")
	case name == "intent" && len(intents) == 1:
		return tracker.Input{Edit: intents[0]}, nil
	case name == "intent":
		return tracker.Input{}, fmt.Errorf("%d intents are named %q; write SERVICE.INTENT", len(intents), value)
	case value == "":
		return c.parse("/clear " + name)
	}
	return c.parse("/set " + rest)
}

// save appends the dialogue to a file and starts another, so that none is saved twice.
func (c *chat) save(path string) error {
	last := c.example.lastTurn()
	if path == "" {
		return errors.New("/save needs the name of a file")
	} else if last < 0 {
		return errors.New("there is no turn to save")
	}
	var text bytes.Buffer
	enc := json.NewEncoder(&text)
	for _, line := range c.example.lines[:last+1] {
		if err := enc.Encode(line); err != nil {
			return err
		}
	}
	if err := appendLines(path, text.Bytes()); err != nil {
		return err
	}
	if c.printf("  added this dialogue to %s; a new one starts", path); c.example.sensitive {
		c.printf("  the file holds sensitive values, unmasked")
	}
	c.conversation, c.example = c.tracker.NewConversation(), example{}
	c.printf("turnstate: What can I help you with?")
	return nil
}

// appendLines adds to a file only if it is new, empty or JSON Lines in UTF-8.
func appendLines(path string, lines []byte) (err error) {
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE|os.O_APPEND, 0o600)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, file.Close()) }()
	info, err := file.Stat()
	if err != nil {
		return err
	}
	old, err := io.ReadAll(io.LimitReader(file, info.Size()))
	if err != nil {
		return err
	}
	first, _, _ := bytes.Cut(bytes.TrimLeft(old, "\ufeff \t\r\n"), []byte("\n"))
	var line tracker.Input
	if len(first) > 0 && (!utf8.Valid(first) || json.Unmarshal(first, &line) != nil) {
		return fmt.Errorf("%s is not a file of examples as JSON Lines in UTF-8; name another", path)
	}
	if len(old) > 0 && !bytes.HasSuffix(old, []byte("\n")) {
		lines = append([]byte("\n"), lines...)
	}
	_, err = file.Write(lines)
	return err
}
