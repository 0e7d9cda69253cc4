package rules

import (
	"cmp"
	"maps"
	"slices"

	"github.com/turnstate/turnstate/tracker/internal/state"
	"github.com/turnstate/turnstate/tracker/internal/wording"
)

// hearParts takes a turn with several requests or items, a part at a time, and leaves the first at hand.
func (s *step) hearParts(exchanges map[string]*exchange) {
	first := map[string]string{} // request, by service
	var heard []string
	touched := map[state.SlotRef]bool{}
	for _, part := range s.Ev.Parts {
		x := *exchanges[part.Service]
		sv := x.sv
		x.Reading, x.item = part.Reading, part.Item
		x.keepKnownSlots()
		if _, seen := first[part.Service]; seen {
			x.asked, x.system, x.prompt = nil, nil, state.Prompt{}
			x.further = !part.Item && sv.Schema.Intent(part.Intent) != nil
		}
		s.turnTo(part.Service)
		s.hearUser(&x)
		if !x.refused && sv.ID != "" && !slices.Contains(heard, sv.ID) {
			sv.Asked, sv.Queued, heard = s.Events, heard != nil, append(heard, sv.ID)
		}
		first[part.Service] = cmp.Or(first[part.Service], x.behind, sv.ID)
		if r := s.Request(x.behind); x.behind != "" && r != nil {
			r.Asked = s.Events
		}
		maps.Copy(touched, s.touched)
		clear(s.touched)
	}
	s.touched = touched
	for _, part := range slices.Backward(s.Ev.Parts) {
		s.TakeUp(s.Services[part.Service], first[part.Service])
		s.turnTo(part.Service)
	}
	if len(heard) > 1 {
		s.Say(wording.Several(len(heard)))
	}
}
