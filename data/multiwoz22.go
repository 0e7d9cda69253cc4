package data

import (
	"fmt"
	"slices"
	"strings"

	"github.com/turnstate/turnstate/schemas"
)

// scoredDomains are the MultiWOZ services that published scores cover.
var scoredDomains = []string{"attraction", "hotel", "restaurant", "taxi", "train"}

var multiwoz22Releases = map[string]release{"train": {17, 8437}, "dev": {2, 1000}, "test": {2, 1000}}

func multiwoz22Services(path string) ([]schemas.Service, error) {
	services, err := schemas.Load(path)
	if err != nil {
		return nil, err
	}
	services = slices.DeleteFunc(services, func(s schemas.Service) bool { return !slices.Contains(scoredDomains, s.Name) })
	if len(services) == 0 {
		return nil, fmt.Errorf("%s has none of MultiWOZ's services (%s); for data in SGD's layout, put it in each split's folder", path, strings.Join(scoredDomains, ", "))
	}
	slices.SortFunc(services, func(a, b schemas.Service) int { return strings.Compare(a.Name, b.Name) })
	return services, nil
}

// prepareMultiWOZ22 keeps the scored domains and gives each a state in every
// user turn. A domain without a frame keeps the values that it had.
func prepareMultiWOZ22(d *Dialogue, services []schemas.Service) {
	d.Services = slices.DeleteFunc(d.Services, func(name string) bool { return !slices.Contains(scoredDomains, name) })
	held := map[string]map[string][]string{}
	for i := range d.Turns {
		turn := &d.Turns[i]
		frames := make([]Frame, 0, len(services))
		for _, service := range services {
			frame := Frame{Service: service.Name, Spans: []Span{}, Actions: []Action{}}
			if at := slices.IndexFunc(turn.Frames, func(f Frame) bool { return f.Service == service.Name }); at >= 0 {
				frame = turn.Frames[at]
			} else if turn.Speaker == System {
				continue
			}
			// A value copied from another slot is listed without offsets.
			frame.Spans = slices.DeleteFunc(frame.Spans, func(s Span) bool { return s.Start == s.End || !within(s, turn.Utterance) })
			if turn.Speaker == User {
				if frame.State == nil {
					frame.State = &State{Intent: "NONE", Requested: []string{}, Values: cloneValues(held[service.Name])}
				}
				held[service.Name] = frame.State.Values
			}
			frames = append(frames, frame)
		}
		turn.Frames = frames
	}
}

func cloneValues(values map[string][]string) map[string][]string {
	clone := make(map[string][]string, len(values))
	for slot, list := range values {
		clone[slot] = slices.Clone(list)
	}
	return clone
}
