package data

import (
	"os"
	"path/filepath"
	"testing"
)

func realSet(t testing.TB, kind Kind) *Set {
	t.Helper()
	root := os.Getenv("TURNSTATE_DATA")
	if root == "" {
		t.Skip("TURNSTATE_DATA is not set")
	}
	return open(t, filepath.Join(root, string(kind)))
}

func TestRealMultiWOZ(t *testing.T) {
	for _, kind := range []Kind{MultiWOZ21, MultiWOZ22} {
		set := realSet(t, kind)
		dialogues, used := read(t, set, "dev"), map[string]bool{}
		for _, d := range dialogues {
			for _, state := range states(t, d) {
				for slot := range state {
					used[slot] = true
				}
			}
		}
		// Some copies of 2.2 leave out the three attraction slots.
		if set.Kind() != kind || len(used) != 30 && (kind != MultiWOZ22 || len(used) != 27) {
			t.Errorf("%s opened as %s and uses %d slots", kind, set.Kind(), len(used))
		}
		if gaps := set.Gaps("dev"); (len(gaps) == 0) != (len(dialogues) == 1000) {
			t.Errorf("%s has %d dialogues and gaps %q", kind, len(dialogues), gaps)
		}
	}
}

func TestRealSGDXLabelsFitTheirSchemas(t *testing.T) {
	set, err := realSet(t, SGD).Variant(5)
	if err != nil {
		t.Fatal(err)
	}
	services, err := set.Services("dev")
	if err != nil {
		t.Fatal(err)
	}
	known := map[[2]string]bool{}
	for _, service := range services {
		for _, name := range []string{"", "NONE", "intent", "count"} {
			known[[2]string{service.Name, name}] = true
		}
		for _, slot := range service.Slots {
			known[[2]string{service.Name, slot.Name}] = true
		}
		for _, intent := range service.Intents {
			known[[2]string{service.Name, intent.Name}] = true
		}
	}
	dialogues := read(t, set, "dev")
	if gaps := set.Gaps("dev"); len(dialogues) != 2482 || len(gaps) != 0 {
		t.Errorf("%d dialogues, gaps %q", len(dialogues), gaps)
	}
	for _, d := range dialogues {
		for _, turn := range d.Turns {
			for _, frame := range turn.Frames {
				for _, name := range labelNames(frame) {
					if !known[[2]string{frame.Service, name}] {
						t.Fatalf("%s: %q is not in %s", d.ID, name, frame.Service)
					}
				}
			}
		}
	}
}

func labelNames(frame Frame) []string {
	var names []string
	for _, action := range frame.Actions {
		names = append(names, action.Slot)
		if action.Act == "INFORM_INTENT" || action.Act == "OFFER_INTENT" {
			names = append(names, action.Values...)
		}
	}
	if frame.State != nil {
		names = append(append(names, frame.State.Intent), frame.State.Requested...)
		for slot := range frame.State.Values {
			names = append(names, slot)
		}
	}
	return names
}

func BenchmarkReadSGDDev(b *testing.B) {
	set := realSet(b, SGD)
	for b.Loop() {
		for _, err := range set.Dialogues("dev") {
			if err != nil {
				b.Fatal(err)
			}
		}
	}
}
