package tracker_test

import (
	"bufio"
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"math"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker"
	"github.com/turnstate/turnstate/tracker/trackertest"
)

var (
	allPhrases  = flag.Bool("phrases", false, "run every phrase of testdata/values, not a sample, and list the misses")
	phraseParts = []string{"part1", "part2", "part3"}
)

// A phrase is a line of testdata/values/part*.jsonl, which README.md there describes.
type phrase struct {
	ID, Kind, Phrase, Sentence, System, Region string
	Slot                                       phraseSlot
	EndSlot                                    *phraseSlot `json:"end_slot"`
	Given                                      []phraseSlot
	Canonical                                  string
	EndCanonical                               string `json:"end_canonical"`
	Constraints                                []tracker.Constraint
}

type phraseSlot struct {
	Name, Description, Unit, Currency, Pattern, Canonical string
	Type                                                  schemas.Type
	Min, Max                                              *float64
	Values                                                []string
}

func readLines[T any](t *testing.T, name string) (all []T) {
	t.Helper()
	f, err := os.Open("testdata/values/" + name + ".jsonl")
	must(t, err)
	defer func() { _ = f.Close() }()
	for lines := bufio.NewScanner(f); lines.Scan(); {
		var one T
		must(t, json.Unmarshal(lines.Bytes(), &one))
		all = append(all, one)
	}
	return all
}

func (p phrase) service() schemas.Service {
	s := schemas.Service{Name: "Desk", Description: "Take a customer's request"}
	intent := schemas.Intent{Name: "Submit", Description: "Submit the request", Transactional: true}
	slots := []*phraseSlot{&p.Slot, p.EndSlot}
	for i := range p.Given {
		slots = slices.Insert(slots, i, &p.Given[i])
	}
	for _, slot := range slots {
		if slot != nil {
			s.Slots = append(s.Slots, schemas.Slot{
				Name: slot.Name, Description: slot.Description, Type: slot.Type, Unit: slot.Unit, Currency: slot.Currency, Region: p.Region,
				Pattern: slot.Pattern, Min: slot.Min, Max: slot.Max, Values: slot.Values, Categorical: slot.Values != nil,
			})
			intent.Required = append(intent.Required, slot.Name)
		}
	}
	s.Intents = []schemas.Intent{intent}
	return s
}

// An outcome is how a phrase was read.
type outcome int

const (
	right  outcome = iota
	missed         // there is a question, or no value
	wrong          // another value stands, with no question
)

// try says text in answer to the question for the phrase's slot.
func (p phrase) try(t *testing.T, tr *tracker.Tracker, text string) (outcome, string) {
	t.Helper()
	c := tr.NewConversation()
	apply := func(in tracker.Input) *tracker.Update {
		in.Time = testTime
		u, err := c.Apply(t.Context(), in)
		must(t, err)
		return u
	}
	apply(tracker.Input{Edit: &tracker.Edit{Op: tracker.EditIntent, Service: "Desk", Value: "Submit"}})
	for _, slot := range p.Given {
		apply(tracker.Input{Edit: &tracker.Edit{Op: tracker.EditSet, Service: "Desk", Slot: slot.Name, Value: slot.Canonical}})
	}
	if p.System != "" {
		apply(tracker.Input{Speaker: tracker.System, Text: p.System})
	}
	u := apply(tracker.Input{Speaker: tracker.User, Text: text})
	held := u.State["Desk"]
	result, report := right, ""
	judge := func(slot, want string, limits []tracker.Constraint) {
		v := held.Slots[slot]
		got := v.Canonical
		if got == "" && v.Conflict == "" && (v.Value != schemas.DontCare || u.Next.Slot != slot) { // a required slot is asked for again
			got = v.Value
		}
		report += fmt.Sprintf(" %s=%q(%s)%s %s, want %s%s;", slot, v.Value, v.Canonical, v.Conflict, limitsOf(held.Constraints[slot]), want, limitsOf(limits))
		switch agrees := sameValue(got, want); {
		case got != "" && !agrees && v.Conflict == "":
			result = wrong
		case !agrees && (want != "" || v.Conflict == ""), want != "" && v.Conflict != "", limits != nil && limitsOf(held.Constraints[slot]) != limitsOf(limits):
			result = max(result, missed)
		}
	}
	judge(p.Slot.Name, p.Canonical, p.Constraints)
	if p.EndSlot != nil {
		judge(p.EndSlot.Name, p.EndCanonical, nil)
	}
	return result, report
}

func limitsOf(constraints []tracker.Constraint) string {
	var all []string
	for _, c := range constraints {
		forms := c.Canonical
		if forms == nil {
			forms = c.Values
		}
		for _, form := range forms {
			all = append(all, string(c.Op)+" "+strings.ToLower(form))
		}
	}
	slices.Sort(all)
	return strings.Join(all, ",")
}

// sameValue allows for the rounding of a converted unit.
func sameValue(a, b string) bool {
	x, errX := strconv.ParseFloat(a, 64)
	y, errY := strconv.ParseFloat(b, 64)
	return strings.EqualFold(a, b) || errX == nil && errY == nil && (x == y || strings.Contains(a+b, ".") && math.Abs(x-y) <= 0.001*math.Abs(y) && math.Abs(y) < 1e4)
}

// A tally counts outcomes.
type tally [3]int

func (c *tally) add(t *testing.T, p phrase, text string, o outcome, report string) {
	t.Helper()
	if c[o]++; o != right && *allPhrases {
		t.Logf("%s %s %q:%s", [...]string{missed: "missed", wrong: "WRONG"}[o], p.ID, text, report)
	}
}

func (c *tally) check(t *testing.T, name string, leastRight, mostWrong float64) {
	t.Helper()
	all := float64(c[right] + c[missed] + c[wrong])
	t.Logf("%s: %.0f answers, %.1f%% right, %.2f%% silently wrong", name, all, 100*float64(c[right])/all, 100*float64(c[wrong])/all)
	if float64(c[right]) < leastRight*all || float64(c[wrong]) > mostWrong*all {
		t.Errorf("%s: want at least %.0f%% right and at most %.1f%% silently wrong", name, 100*leastRight, 100*mostWrong)
	}
}

// spanReader stands in for a model that finds one given span.
type spanReader struct {
	trackertest.Script
	slot       string
	start, end int
}

func (s *spanReader) Read(_ context.Context, frames []reading.Frame) ([]reading.Reading, error) {
	r := reading.Reading{Service: frames[0].Service.Name, Relevance: 1}
	if s.end > s.start {
		found := reading.Mention{Value: frames[0].User[s.start:s.end], Start: s.start, End: s.end, P: 0.95}
		r.Slots = []reading.Slot{{Name: s.slot, Op: reading.Set, P: 1, Values: []reading.Mention{found}}}
	}
	return []reading.Reading{r}, nil
}

// valueWord matches the words of a phrase that a model might take for all of it.
var valueWord = regexp.MustCompile(`(?i)\d+|\b(?:\w+day|tomorrow|january|february|march|april|june|july|august|two|three|four|five|six|seven|eight|nine|ten|twelve|\w+teen|twenty|thirty|fifty|hundred)\b`)

// TestPhrasesFromAnySpan gives each typed phrase as a bare answer in which no span is found, and in its sentence with each span that cuts it short.
func TestPhrasesFromAnySpan(t *testing.T) {
	reader := &spanReader{}
	base, err := tracker.Open(t.Context(), nil, nil, tracker.WithReader(reader), tracker.WithMovesSaid(), tracker.WithClock(func() time.Time { return testTime }))
	must(t, err)
	for _, part := range phraseParts {
		var bare, cut tally
		for _, p := range readLines[phrase](t, part) {
			if p.Slot.Type == schemas.TypeBoolean || p.Slot.Type == schemas.TypeText {
				continue
			}
			tr, err := base.ForServices([]schemas.Service{p.service()})
			must(t, err)
			reader.slot, reader.start, reader.end = p.Slot.Name, 0, 0
			o, report := p.try(t, tr, p.Phrase)
			bare.add(t, p, p.Phrase, o, report)
			at := strings.Index(p.Sentence, p.Phrase)
			if at < 0 || p.System != "" {
				continue
			}
			for _, span := range append(valueWord.FindAllStringIndex(p.Phrase, -1), []int{0, len(p.Phrase)}) {
				reader.start, reader.end = at+span[0], at+span[1]
				o, report := p.try(t, tr, p.Sentence)
				cut.add(t, p, p.Sentence[:reader.start]+"["+p.Sentence[reader.start:reader.end]+"]"+p.Sentence[reader.end:], o, report)
			}
		}
		bare.check(t, part+", no span", 0.95, 0.005)
		cut.check(t, part+", cut spans", 0.95, 0.01)
	}
}
