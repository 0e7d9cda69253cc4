package layout

import (
	"cmp"
	"slices"
	"strings"

	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/schemas"
)

// maxIntentsTogether is the most intents that are read in one pass.
const maxIntentsTogether = 4

// Views returns, for a service whose intents are separate tools, one service for each
// intent with only its own slots. A turn is read against the likely ones, so that a
// value cannot land in another tool's slot. It returns nil for a service that is read
// whole: one with few intents, each with at least a third of the slots, as a search and its booking have.
func Views(s *schemas.Service) []*schemas.Service {
	owned := map[string]bool{}
	for _, intent := range s.Intents {
		for _, name := range slices.Concat(intent.Required, intent.Results) {
			owned[name] = true
		}
		for name := range intent.Optional {
			owned[name] = true
		}
	}
	views, fewest := make([]*schemas.Service, len(s.Intents)), len(s.Slots)
	for i, intent := range s.Intents {
		v := &schemas.Service{Name: s.Name, Description: s.Description, Intents: s.Intents[i : i+1]}
		for _, slot := range s.Slots {
			if intent.Takes(slot.Name) || slices.Contains(intent.Results, slot.Name) || !owned[slot.Name] {
				slot.Description = cmp.Or(intent.Descriptions[slot.Name], slot.Description)
				v.Slots = append(v.Slots, slot)
			}
		}
		views[i], fewest = v, min(fewest, len(v.Slots))
	}
	if len(views) < 2 || len(views) <= maxIntentsTogether && 3*fewest >= len(s.Slots) {
		return nil
	}
	return views
}

// Purpose says what a view is for, in the words of its one intent and then its service's.
func Purpose(view *schemas.Service) string {
	intent := view.Intents[0]
	return strings.TrimSpace(strings.TrimRight(describe(intent.Name, intent.Description), ". ") + ". " + view.Description)
}

// Task returns the intent that a frame's service was last asked for, or "".
func Task(f *reading.Frame) string {
	if f.Intent == reading.NoIntent {
		return f.Task
	}
	return cmp.Or(f.Intent, f.Task)
}

// Narrow returns a frame as one view of its service sees it. To the views other than
// that of the latest request, the conversation is at another service.
func Narrow(f reading.Frame, view *schemas.Service) reading.Frame {
	name, task := view.Intents[0].Name, Task(&f)
	f.Service = view
	f.Acts = slices.DeleteFunc(slices.Clone(f.Acts), func(a reading.Act) bool {
		if a.Act == reading.OfferIntent {
			return task != name && !a.Names(name)
		}
		return task != name
	})
	if task == name {
		return f
	}
	f.Intent, f.Task, f.Finished, f.Values, f.Mentioned = "", "", false, nil, nil
	if f.Focus == reading.Here {
		if f.Focus = reading.Elsewhere; task == "" {
			f.Focus = reading.Opening
		}
	}
	return f
}
