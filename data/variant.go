package data

import (
	"fmt"
	"path/filepath"

	"github.com/turnstate/turnstate/schemas"
)

const variants = 5

// Variant returns SGD as seen through SGD-X variant n, from 1 to 5: its schemas
// are the variant's, and its dialogues are renamed to match as they are read.
// Services, slots and intents correspond by position. Variant 0 is the set itself.
func (s *Set) Variant(n int) (*Set, error) {
	if n == 0 {
		return s, nil
	}
	if s.kind != SGD {
		return nil, fmt.Errorf("%s is %s; only SGD has SGD-X variants", s.path, s.kind)
	}
	if n < 0 || n > variants {
		return nil, fmt.Errorf("no SGD-X variant %d; expected 1 to %d", n, variants)
	}
	dir := filepath.Join(s.path, "sgd_x", "data", fmt.Sprintf("v%d", n))
	if !exists(dir) {
		return nil, fmt.Errorf("the folder of SGD-X variant %d is missing: %s", n, dir)
	}
	return &Set{kind: SGD, path: s.path, layout: &variant{layout: &folders{root: s.path}, renamed: folders{root: dir}}}, nil
}

// variant reads the original layout under the schemas of another.
type variant struct {
	layout
	renamed folders
}

func (v *variant) services(split string) ([]schemas.Service, error) {
	return v.renamed.services(split)
}

func (v *variant) dialogues(split string, yield func(Dialogue) bool) error {
	from, err := v.layout.services(split)
	if err != nil {
		return err
	}
	to, err := v.services(split)
	if err != nil {
		return err
	}
	names, err := pairServices(from, to)
	if err != nil {
		return fmt.Errorf("%s: %w", filepath.Join(splitDir(v.renamed.root, split), schemaFile), err)
	}
	return v.layout.dialogues(split, func(d Dialogue) bool {
		for i, service := range d.Services {
			if r, ok := names[service]; ok {
				d.Services[i] = r.service
			}
		}
		for _, turn := range d.Turns {
			for i := range turn.Frames {
				names[turn.Frames[i].Service].apply(&turn.Frames[i])
			}
		}
		return yield(d)
	})
}

// nameMap leaves alone the names that it lacks, such as NONE and count.
type nameMap map[string]string

func (m nameMap) of(name string) string {
	if renamed, ok := m[name]; ok {
		return renamed
	}
	return name
}

func (m nameMap) each(names []string) {
	for i, name := range names {
		names[i] = m.of(name)
	}
}

func renameKeys[V any](m nameMap, values map[string]V) map[string]V {
	renamed := make(map[string]V, len(values))
	for name, value := range values {
		renamed[m.of(name)] = value
	}
	return renamed
}

// renaming holds one service's new names.
type renaming struct {
	service        string
	slots, intents nameMap
}

func pairServices(from, to []schemas.Service) (map[string]renaming, error) {
	if len(from) != len(to) {
		return nil, fmt.Errorf("%d services, but the original has %d", len(to), len(from))
	}
	names := make(map[string]renaming, len(from))
	for i, a := range from {
		b := to[i]
		if len(a.Slots) != len(b.Slots) || len(a.Intents) != len(b.Intents) {
			return nil, fmt.Errorf("service %q has %d slots and %d intents, but its original %q has %d and %d",
				b.Name, len(b.Slots), len(b.Intents), a.Name, len(a.Slots), len(a.Intents))
		}
		r := renaming{service: b.Name, slots: nameMap{}, intents: nameMap{}}
		for j, slot := range a.Slots {
			r.slots[slot.Name] = b.Slots[j].Name
		}
		for j, intent := range a.Intents {
			r.intents[intent.Name] = b.Intents[j].Name
		}
		names[a.Name] = r
	}
	return names, nil
}

func (r renaming) apply(f *Frame) {
	f.Service = r.service
	for i := range f.Spans {
		f.Spans[i].Slot = r.slots.of(f.Spans[i].Slot)
	}
	for i := range f.Actions {
		switch a := &f.Actions[i]; a.Act {
		case "INFORM_INTENT", "OFFER_INTENT":
			r.intents.each(a.Values)
			r.intents.each(a.Canonical)
		case "INFORM_COUNT":
			// Its slot, "count", is not the service's, even if one has that name.
		default:
			a.Slot = r.slots.of(a.Slot)
		}
	}
	if f.State != nil {
		f.State.Intent = r.intents.of(f.State.Intent)
		r.slots.each(f.State.Requested)
		f.State.Values = renameKeys(r.slots, f.State.Values)
	}
	if f.Call != nil {
		f.Call.Method = r.intents.of(f.Call.Method)
		f.Call.Parameters = renameKeys(r.slots, f.Call.Parameters)
	}
	for i, result := range f.Results {
		f.Results[i] = renameKeys(r.slots, result)
	}
}
