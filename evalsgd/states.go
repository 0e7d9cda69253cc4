package evalsgd

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/turnstate/turnstate/data"
	"github.com/turnstate/turnstate/schemas"
)

// stateTurn is a user turn in the forms that give only its state.
type stateTurn struct {
	State   json.RawMessage `json:"state"`
	Turn    json.RawMessage `json:"turn"`
	TurnID  json.RawMessage `json:"turn_id"`
	TurnIdx json.RawMessage `json:"turn_idx"`
}

// convert gives the turn a frame for each service with a value, named as in the file.
func (t *stateTurn) convert() (predictedTurn, error) {
	turn := predictedTurn{Speaker: data.User}
	if text := cmp.Or(string(t.Turn), string(t.TurnID), string(t.TurnIdx)); text != "" {
		n, err := strconv.Atoi(strings.Trim(text, `"`))
		if err != nil {
			return turn, fmt.Errorf("the turn's number is %.40s; expected a whole number", text)
		}
		turn.number = &n
	}
	dec := json.NewDecoder(bytes.NewReader(t.State))
	dec.UseNumber()
	var state map[string]any
	if dec.Decode(&state) != nil || state == nil {
		return turn, fmt.Errorf(`no "state" that is an object; %w`, errNoForm)
	}
	for _, service := range slices.Sorted(maps.Keys(state)) {
		slots, ok := state[service].(map[string]any)
		if domain, slot, flat := strings.Cut(service, "-"); !ok && flat {
			service, slots = domain, map[string]any{slot: state[service]}
		} else if !ok && state[service] != nil {
			return turn, fmt.Errorf("%q is not an object of slots; %w", service, errNoForm)
		}
		values := map[string][]string{}
		for _, slot := range slices.Sorted(maps.Keys(slots)) {
			value, ok := firstValue(slots[slot])
			if !ok {
				return turn, fmt.Errorf("service %s: slot %s holds an object, and not a value; %w", service, slot, errNoForm)
			}
			if value != "" {
				values[slot] = []string{value}
			}
		}
		if len(values) > 0 {
			turn.Frames = append(turn.Frames, predictedFrame{Service: service, State: &data.State{Values: values}})
		}
	}
	return turn, nil
}

// firstValue gives "" for no value. Of a list only the first counts, as in SGD's format.
func firstValue(v any) (string, bool) {
	switch v := v.(type) {
	case map[string]any:
		return "", false
	case []any:
		if len(v) > 0 {
			return firstValue(v[0])
		}
	case bool:
		return map[bool]string{true: "True", false: "False"}[v], true
	case string, json.Number:
		return fmt.Sprint(v), true
	}
	return "", true
}

// align lays a dialogue's states out on gold's turns, under the schemas' names.
func (g *Gold) align(gold *data.Dialogue, states []predictedTurn) ([]predictedTurn, error) {
	turns, users := make([]predictedTurn, len(gold.Turns)), []int(nil)
	for i, turn := range gold.Turns {
		if turns[i].Speaker = turn.Speaker; turn.Speaker == data.User {
			users = append(users, i)
		}
	}
	if len(states) != len(users) {
		return nil, fmt.Errorf("%d states for %d user turns; give one for each user turn, and none for the system's", len(states), len(users))
	}
	for n, i := range users {
		values, err := g.rename(states[n].Frames)
		if err != nil {
			return nil, fmt.Errorf("user turn %d: %w", n, err)
		}
		for _, f := range gold.Turns[i].Frames {
			turns[i].Frames = append(turns[i].Frames, predictedFrame{Service: f.Service, State: &data.State{Values: values[f.Service]}})
		}
	}
	return turns, nil
}

// rename returns the frames' values by service and slot.
func (g *Gold) rename(frames []predictedFrame) (map[string]map[string][]string, error) {
	state := map[string]map[string][]string{}
	for _, f := range frames {
		service := g.byName[f.Service]
		if at := slices.IndexFunc(g.services, func(s schemas.Service) bool { return strings.EqualFold(s.Name, f.Service) }); service == nil && at >= 0 {
			service = &g.services[at]
		}
		if service == nil && g.multiwoz() && slices.Contains(unscoredDomains, strings.ToLower(f.Service)) {
			continue
		} else if service == nil {
			return nil, fmt.Errorf("unknown service %q", f.Service)
		}
		if state[service.Name] == nil {
			state[service.Name] = map[string][]string{}
		}
		for _, given := range slices.Sorted(maps.Keys(f.State.Values)) {
			value, slot := f.State.Values[given], given
			if g.multiwoz() {
				if slot = multiwozSlot(service, given); meansEmpty(value[0]) {
					continue
				}
			}
			if other := state[service.Name][slot]; other != nil && other[0] != value[0] {
				return nil, fmt.Errorf("service %s: slot %s is given both %q and %q", service.Name, slot, other[0], value[0])
			}
			state[service.Name][slot] = value
		}
	}
	return state, nil
}

// shortSlots are the short names that MultiWOZ's acts and many trackers use.
var shortSlots = map[string]string{
	"arrive": "arriveby", "leave": "leaveat", "depart": "departure", "dest": "destination", "price": "pricerange",
}

// multiwozSlot turns "book day", "day" or "Hotel-Book_Day" into hotel-bookday.
func multiwozSlot(service *schemas.Service, given string) string {
	name := strings.Join(words(strings.TrimPrefix(strings.ToLower(given), service.Name+"-")), "")
	for _, form := range []string{name, "book" + name, shortSlots[name]} {
		if slot := service.Name + "-" + form; slices.Contains(multiwozSlots, slot) {
			return slot
		}
	}
	return service.Name + "-" + name
}
