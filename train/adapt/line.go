package adapt

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/turnstate/turnstate/tracker"
)

// parseLine reads an input line of "turnstate track" that may also have "state".
func (e *Examples) parseLine(line []byte) (s step, err error) {
	var fields map[string]json.RawMessage
	var state json.RawMessage
	if len(line) <= tracker.MaxInputBytes && json.Unmarshal(line, &fields) == nil {
		for key := range fields {
			if strings.EqualFold(key, "state") {
				state = fields[key]
				delete(fields, key)
			}
		}
	}
	if state != nil {
		if line, err = json.Marshal(fields); err != nil {
			return s, err
		}
	}
	if s.input, err = tracker.ParseInput(line); err != nil || state == nil || string(state) == "null" {
		return s, err
	}
	if s.input.Speaker != tracker.User {
		return s, errors.New(`only a user's turn can have a "state"`)
	}
	var services map[string]json.RawMessage
	if json.Unmarshal(state, &services) != nil {
		return s, errors.New(`"state" must be an object such as {"Pizza":{"intent":"Order","slots":{"size":"large"}}}`)
	}
	s.want = map[string]goal{}
	for _, name := range slices.Sorted(maps.Keys(services)) {
		if s.want[name], err = e.parseGoal(name, services[name]); err != nil {
			return s, fmt.Errorf("state: %w", err)
		}
	}
	return s, nil
}

// parseGoal also takes a service as "turnstate track" writes it, so that its
// output can be corrected and pasted in.
func (e *Examples) parseGoal(service string, text json.RawMessage) (goal, error) {
	if e.service(service) == nil {
		return e.newGoal(service, "", nil)
	}
	var fields map[string]json.RawMessage
	if json.Unmarshal(text, &fields) != nil {
		return goal{}, fmt.Errorf(`service %q must be an object with "intent" and "slots"`, service)
	}
	var intent string
	var slots, constraints map[string]json.RawMessage
	for _, key := range slices.Sorted(maps.Keys(fields)) {
		into, known := map[string]any{
			"intent": &intent, "slots": &slots, "constraints": &constraints, "requested": new(any), "intent_confidence": new(any),
		}[strings.ToLower(key)]
		if !known {
			return goal{}, fmt.Errorf(`service %q: unknown key %q; expected "intent" and "slots"`, service, key)
		}
		if json.Unmarshal(fields[key], into) != nil {
			return goal{}, fmt.Errorf(`service %q: "intent" must be a name, and "slots" and "constraints" objects`, service)
		}
	}
	values := map[string][]string{}
	for _, slot := range slices.Sorted(maps.Keys(slots)) {
		var ok bool
		if values[slot], ok = parseValues(slots[slot]); !ok {
			return goal{}, fmt.Errorf("service %q: slot %q must have a value, or a list of values", service, slot)
		}
	}
	g, err := e.newGoal(service, intent, values)
	g.constrained = slices.Collect(maps.Keys(constraints))
	return g, err
}

// parseValues takes numbers and booleans as their text, and null as no value.
func parseValues(text json.RawMessage) (values []string, ok bool) {
	dec := json.NewDecoder(bytes.NewReader(text))
	dec.UseNumber()
	var v any
	if dec.Decode(&v) != nil {
		return nil, false
	}
	if object, isObject := v.(map[string]any); isObject {
		if v = object["list"]; v == nil {
			v = object["value"]
		}
		if v == nil {
			return nil, false
		}
	}
	items, isList := v.([]any)
	if !isList {
		items = []any{v}
	}
	for _, item := range items {
		switch item.(type) {
		case nil:
		case string, json.Number, bool:
			values = append(values, fmt.Sprint(item))
		default:
			return nil, false
		}
	}
	return values, true
}
