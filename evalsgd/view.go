package evalsgd

import (
	"fmt"
	"slices"
	"time"

	"github.com/turnstate/turnstate/data"
	"github.com/turnstate/turnstate/tracker"
)

// today is the day that SGD's dialogues take place on.
var today = time.Date(2019, time.March, 1, 9, 0, 0, 0, time.UTC)

// view returns all that the tracker may see of a dialogue, an input for each
// turn. It is the only way from a data set to the tracker, and reads no state,
// span, user act, call or canonical value.
func (g *Gold) view(d *data.Dialogue, run *Run) ([]tracker.Input, error) {
	inputs := make([]tracker.Input, len(d.Turns))
	for i, turn := range d.Turns {
		in := &inputs[i]
		in.Speaker, in.Text, in.Time = tracker.System, turn.Utterance, today
		if turn.Speaker == data.User {
			in.Speaker = tracker.User
		}
		for _, f := range turn.Frames {
			service := "" // when routing, an act does not give its service away
			if run.Services {
				service = f.Service
				in.Services = append(in.Services, service)
			}
			if !run.SystemActs || turn.Speaker == data.User {
				continue
			}
			for _, a := range f.Actions {
				if a.Slot != "" && a.Act != "OFFER_INTENT" && a.Act != "INFORM_COUNT" && g.byName[f.Service].Slot(a.Slot) == nil {
					return nil, fmt.Errorf("turn %d: act %s: service %s has no slot %q", i, a.Act, f.Service, a.Slot)
				}
				in.Acts = append(in.Acts, tracker.Act{Service: service, Act: a.Act, Slot: a.Slot, Values: a.Values})
			}
		}
		slices.Sort(in.Services) // the order of frames hints at which service is new
	}
	return inputs, nil
}

// offers reports what the data set has to give besides text.
func (g *Gold) offers() (systemActs, services bool) {
	if g.multiwoz() {
		return false, false
	}
	for _, d := range g.dialogues {
		for _, turn := range d.Turns {
			for _, f := range turn.Frames {
				systemActs = systemActs || turn.Speaker == data.System && len(f.Actions) > 0
				services = services || turn.Speaker == data.User
			}
		}
	}
	return systemActs, services
}
