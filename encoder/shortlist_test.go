//go:build cgo

package encoder

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/turnstate/turnstate/data"
	"github.com/turnstate/turnstate/schemas"
)

// TestShortlistRecall ranks all of SGD dev's services for each turn that brings up a new one.
func TestShortlistRecall(t *testing.T) {
	if os.Getenv("TURNSTATE_DATA") == "" {
		t.Skip("TURNSTATE_DATA is not set")
	}
	set, err := data.Open(filepath.Join(os.Getenv("TURNSTATE_DATA"), "sgd"))
	if err != nil {
		t.Fatal(err)
	}
	all, err := set.Services("dev")
	if err != nil {
		t.Fatal(err)
	}
	var services []*schemas.Service
	for i := range all {
		services = append(services, &all[i])
	}
	e, within, turns := open(t, 1), make([]float64, 8), 0.0
	for d, err := range set.Dialogues("dev") {
		if err != nil {
			t.Fatal(err)
		}
		seen := map[string]bool{}
		for _, turn := range d.Turns {
			for _, f := range turn.Frames {
				if seen[f.Service] {
					continue
				}
				seen[f.Service], turns = true, turns+1
				best, err := e.Shortlist(t.Context(), turn.Utterance, services, len(within))
				if err != nil {
					t.Fatal(err)
				}
				rank := slices.IndexFunc(best, func(s *schemas.Service) bool { return s.Name == f.Service })
				for n := rank; n >= 0 && n < len(within); n++ {
					within[n]++
				}
			}
		}
	}
	for n := range within {
		within[n] /= turns
	}
	t.Logf("share of %.0f new services within the first 1 to %d: %.3f", turns, len(within), within)
	if within[5] < 0.98 {
		t.Errorf("the first six hold the right service for %.3f of turns, want 0.98", within[5])
	}
}
