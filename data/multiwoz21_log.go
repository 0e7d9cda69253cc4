package data

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/turnstate/turnstate/schemas"
)

// wozLog is a MultiWOZ 2.1 dialogue as stored. Turns alternate, the user's
// first, and the state after a user turn is stored with the system's reply.
type wozLog struct {
	Turns []struct {
		Text    string               `json:"text"`
		Domains map[string]wozDomain `json:"metadata"`
	} `json:"log"`
}

// wozDomain holds strings, but for the list of completed bookings under Book["booked"].
type wozDomain struct {
	Search map[string]any `json:"semi"`
	Book   map[string]any `json:"book"`
}

func (l *wozLog) dialogue(id string, services []schemas.Service) (Dialogue, error) {
	if l.Turns == nil {
		return Dialogue{}, errors.New(`"log" is missing`)
	}
	d := Dialogue{ID: id, Services: []string{}, Turns: make([]Turn, 0, len(l.Turns))}
	var domains map[string]wozDomain
	for i, entry := range l.Turns {
		last := i == len(l.Turns)-1
		if i%2 == 1 {
			// Some copies end with a textless turn that only carries the last state.
			if !last || entry.Text != "" {
				d.Turns = append(d.Turns, Turn{Speaker: System, Utterance: entry.Text, Frames: []Frame{}})
			}
			continue
		}
		if !last {
			domains = l.Turns[i+1].Domains
		}
		turn := Turn{Speaker: User, Utterance: entry.Text, Frames: make([]Frame, len(services))}
		for j := range services {
			name := services[j].Name
			values, err := domains[name].values(&services[j])
			if err != nil {
				return Dialogue{}, fmt.Errorf("turn %d: %w", i+1, err)
			}
			if len(values) > 0 && !slices.Contains(d.Services, name) {
				d.Services = append(d.Services, name)
			}
			turn.Frames[j] = Frame{Service: name, Spans: []Span{}, Actions: []Action{}, State: &State{Requested: []string{}, Values: values}}
		}
		d.Turns = append(d.Turns, turn)
	}
	return d, nil
}

// values returns the filled slots under MultiWOZ 2.2's names. Fields outside
// the 30 scored slots, such as a train's ticket price, are left out.
func (w wozDomain) values(service *schemas.Service) (map[string][]string, error) {
	values := map[string][]string{}
	for prefix, fields := range map[string]map[string]any{"-": w.Search, "-book": w.Book} {
		for field, raw := range fields {
			if raw == nil || raw == "" {
				continue
			}
			slot := service.Name + prefix + strings.ToLower(field)
			if service.Slot(slot) == nil {
				continue
			}
			value, ok := raw.(string)
			if !ok {
				return nil, fmt.Errorf("slot %s: expected a string, found %v", slot, raw)
			}
			switch value = strings.TrimSpace(value); strings.ToLower(value) {
			case "", "none", "not mentioned":
			case "dontcare", "dont care", "don't care", "do n't care", "do nt care":
				values[slot] = []string{schemas.DontCare}
			default:
				values[slot] = []string{value}
			}
		}
	}
	return values, nil
}
