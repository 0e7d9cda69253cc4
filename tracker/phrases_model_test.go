//go:build cgo

package tracker_test

import (
	"cmp"
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/turnstate/turnstate/models"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker"
)

// withDefaultModel opens the default model, or the one in the folder that TURNSTATE_TEST_MODEL names.
func withDefaultModel(t *testing.T) *tracker.Tracker {
	t.Helper()
	model := models.Default()
	if dir := os.Getenv("TURNSTATE_TEST_MODEL"); dir != "" {
		var err error
		model, err = models.Load(dir)
		must(t, err)
	}
	base, err := tracker.Open(t.Context(), model, nil, tracker.WithRuntimeFetch(), tracker.WithMovesSaid(), tracker.WithThreads(1))
	must(t, err)
	t.Cleanup(func() { _ = base.Close() })
	return base
}

// TestPhrasesThroughTheModel says every fifth phrase, or with -phrases each, bare and in its sentence.
func TestPhrasesThroughTheModel(t *testing.T) {
	base, trackers := withDefaultModel(t), map[string]*tracker.Tracker{}
	var all tally
	for _, part := range phraseParts {
		t.Run(part, func(t *testing.T) {
			var counted tally
			for i, p := range readLines[phrase](t, part) {
				if i%5 != 0 && !*allPhrases {
					continue
				}
				key, err := json.Marshal(p.service())
				must(t, err)
				if trackers[string(key)] == nil {
					trackers[string(key)], err = base.ForServices([]schemas.Service{p.service()})
					must(t, err)
				}
				for _, text := range []string{p.Phrase, p.Sentence} {
					o, report := p.try(t, trackers[string(key)], text)
					counted.add(t, p, text, o, report)
					all[o]++
				}
			}
			if *allPhrases {
				counted.check(t, part, 0.9, 0.01)
			}
		})
	}
	all.check(t, "all", 0.9, 0.01)
}

// A valueCase is a line of testdata/values/cases.jsonl.
type valueCase struct {
	Kind, Schema string
	Now          time.Time
	Turns        []tracker.Input
	Expect       map[string][]string
	AskOK        []string `json:"ask_ok"`
	Next         []tracker.MoveKind
	NotNext      []tracker.MoveKind `json:"not_next"`
}

// mostCasesMissed is how many of the cases the default model may misread.
const mostCasesMissed = 5

func TestValueCasesThroughTheModel(t *testing.T) {
	base, missed := withDefaultModel(t), 0
	for _, c := range readLines[valueCase](t, "cases") {
		services, err := schemas.Parse("case.yaml", []byte(c.Schema))
		must(t, err)
		tr, err := base.ForServices(services)
		must(t, err)
		conversation := tr.NewConversation()
		var u *tracker.Update
		for _, in := range c.Turns {
			in.Time = c.Now
			u, err = conversation.Apply(t.Context(), in)
			must(t, err)
		}
		passed, said := true, c.Turns[len(c.Turns)-1].Text
		if c.Next != nil && !slices.Contains(c.Next, u.Next.Kind) || slices.Contains(c.NotNext, u.Next.Kind) {
			passed = false
			t.Logf("%s, %q: the next move is %s", c.Kind, said, u.Next)
		}
		for name, allowed := range c.Expect {
			service, slot, _ := strings.Cut(name, ".")
			v := u.State[service].Slots[slot]
			got := cmp.Or(strings.Join(slices.Sorted(slices.Values(v.List)), "|"), v.Canonical, v.Value)
			asked := slices.Contains(c.AskOK, name) && (v.Conflict != "" || u.Next.Slot == slot)
			if !asked && !slices.Contains(allowed, got) && (allowed != nil || got != "") {
				passed = false
				t.Logf("%s, %q: %s is %q, want one of %q", c.Kind, said, name, got, allowed)
			}
		}
		if !passed {
			missed++
		}
	}
	if missed > mostCasesMissed {
		t.Errorf("%d cases are missed, and at most %d may be", missed, mostCasesMissed)
	}
}
