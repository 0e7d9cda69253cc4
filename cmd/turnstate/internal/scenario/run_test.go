package scenario

import (
	"bytes"
	"context"
	"encoding/xml"
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/tracker"
	"github.com/turnstate/turnstate/tracker/trackertest"
)

const fixture = "testdata/scenarios-v1.yaml"

// scriptedReader reads a turn sentence by sentence, so the fixture's shards can come in any order.
type scriptedReader struct {
	trackertest.Script
	// mishear may change a sentence's reading.
	mishear func(f reading.Frame, spec string) string
}

var (
	sentenceSpecs = map[string]string{
		"Pizza": "@Pizza; >Order", "Track": "@Pizza; >TrackOrder", "Find": "@Vet; >FindAppointment", "Book": "@Vet; >BookAppointment",
		"Please": "", "Yes": "AFFIRM", "No": "NEGATE", "Fine": "SELECT", "Another": "REQUEST_ALTS", "First": "#1", "Second": "#2",
		"Cancel": "CANCEL", "Person": "REQUEST_HUMAN", "Bye": "GOODBYE", "small or large": "size=small|large", "drop quantity": "-quantity",
	}
	slotWords = map[string]string{
		"size": "size", "to": "address", "count": "quantity", "order": "order_number",
		"my": "animal", "for": "day", "policy": "policy_number", "named": "pet_name", "about": "reason", "with": "vet_name",
	}
)

func (r *scriptedReader) Read(ctx context.Context, frames []reading.Frame) ([]reading.Reading, error) {
	f := frames[max(0, slices.IndexFunc(frames, func(f reading.Frame) bool { return f.Focus == reading.Here }))]
	var specs []string
	for sentence := range strings.SplitSeq(f.User, ". ") {
		word, value, _ := strings.Cut(sentence, " ")
		spec, known := sentenceSpecs[sentence]
		switch {
		case known:
		case word == "just":
			spec = f.Acts[len(f.Acts)-1].Slot + "=" + value
		case slotWords[word] != "":
			spec = slotWords[word] + "=" + value
		default:
			return nil, errors.New("no reading for " + sentence)
		}
		if r.mishear != nil {
			spec = r.mishear(f, spec)
		}
		specs = append(specs, spec)
	}
	var script trackertest.Script
	script.Teach(f.User, strings.Join(specs, ";"))
	return script.Read(ctx, frames)
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// runFixture plays the named scenarios of the fixture, or all of them.
func runFixture(t *testing.T, reader *scriptedReader, o Options, names ...string) *Report {
	t.Helper()
	scenarios, err := Load(fixture)
	must(t, err)
	scenarios = slices.DeleteFunc(scenarios, func(s *Scenario) bool { return names != nil && !slices.Contains(names, s.Name) })
	base, err := tracker.Open(t.Context(), nil, nil, tracker.WithReader(reader))
	must(t, err)
	if o.Deliveries == nil {
		o.Deliveries = []Delivery{Sharded, Whole}
	}
	report, err := Run(t.Context(), base, scenarios, o)
	must(t, err)
	return report
}

func textOf(t *testing.T, r *Report) string {
	var b bytes.Buffer
	must(t, r.WriteText(&b, true))
	return b.String()
}

func TestRightReadingsPassWithoutWaste(t *testing.T) {
	r := runFixture(t, &scriptedReader{}, Options{Trials: 6})
	if text := textOf(t, r); strings.Contains(text, "FAIL") {
		t.Fatal(text)
	}
	for _, o := range r.Scenarios {
		for _, trial := range o.Trials {
			if trial.Unnecessary > 0 || trial.Repaired < trial.Repairs {
				t.Fatalf("%s wasted a turn or failed a repair:\n%s", o.Name, trial.conversation("", true))
			}
		}
	}
	m := r.Measures[Sharded]
	if m.Scenarios != 10 || m.Handoffs != 12 || *m.HandoffCompleteness != 1 || *m.RepairSuccess != 1 || m.Turns <= r.Measures[Whole].Turns {
		t.Errorf("measures:\n%s", textOf(t, r))
	}
}

func TestSeedAloneDecidesTheTrials(t *testing.T) {
	play := func(seed uint64, workers int) *Report {
		return runFixture(t, &scriptedReader{}, Options{Trials: 8, Seed: seed, Workers: workers}, "plain")
	}
	r := play(1, 1)
	if !reflect.DeepEqual(r, play(1, 4)) {
		t.Error("the workers changed the report")
	}
	if reflect.DeepEqual(r.Scenarios, play(2, 1).Scenarios) {
		t.Error("the seed changed nothing")
	}
	distinct := map[string]bool{}
	for _, trial := range r.Scenarios[0].of(Sharded) {
		distinct[trial.conversation("", false)] = true
	}
	if len(distinct) < 4 {
		t.Errorf("only %d distinct conversations in 8 trials", len(distinct))
	}
}

func TestUserCorrectsWhatWasMisheard(t *testing.T) {
	for name, wrong := range map[string]string{"wrong value": "size=medium", "value never given": "size=large; quantity=9"} {
		reader := &scriptedReader{mishear: func(f reading.Frame, spec string) string {
			if spec == "size=large" && f.Focus == reading.Opening {
				return wrong
			}
			return spec
		}}
		r := runFixture(t, reader, Options{Trials: 1}, "interrupted")
		if m := r.Measures[Whole]; m.Completion != 1 || m.Unnecessary != 1 || m.Repairs != 1 || *m.RepairSuccess != 1 {
			t.Errorf("%s:\n%s%s", name, textOf(t, r), r.Scenarios[0].Trials[1].conversation("", true))
		}
	}
}

func TestUserGivesUpAtTheCap(t *testing.T) {
	reader := &scriptedReader{mishear: func(_ reading.Frame, spec string) string { return strings.Replace(spec, "large", "small", 1) }}
	r := runFixture(t, reader, Options{Trials: 1, NoRepair: true}, "plain")
	m := r.Measures[Whole]
	if m.Completion != 0 || m.Abandonment != 1 || m.Turns != 12 || m.Unnecessary != 11 || *m.RepairSuccess != 0 {
		t.Error(textOf(t, r))
	}
	if text := textOf(t, r); !strings.Contains(text, "missing call Pizza.Order(address=Elm St, quantity=2, size=large)") {
		t.Error(text)
	}
}

func TestAMisheardNoReleasesNothing(t *testing.T) {
	reader := &scriptedReader{mishear: func(f reading.Frame, spec string) string {
		if strings.HasPrefix(f.System, "Please confirm") {
			return "AFFIRM"
		}
		return spec
	}}
	text := textOf(t, runFixture(t, reader, Options{Trials: 8}, "plain"))
	if strings.Contains(text, "was released without the user's yes") || strings.Contains(text, "got none") {
		t.Error(text)
	}
}

func TestWithoutRepairAStaleCallStands(t *testing.T) {
	r := runFixture(t, &scriptedReader{}, Options{Trials: 2, NoRepair: true}, "changed afterwards")
	if text := textOf(t, r); r.Measures[Sharded].Stale != 2 || !strings.Contains(text, "unwanted call Pizza.Order(address=Elm St, size=small)") {
		t.Error(text)
	}
}

func TestScriptStopsAtTheFirstDifference(t *testing.T) {
	reader := &scriptedReader{mishear: func(_ reading.Frame, spec string) string {
		return strings.Replace(spec, "size=large", "size=small; quantity=2", 1)
	}}
	trial := runFixture(t, reader, Options{Trials: 8}, "script").Scenarios[0].Trials[0]
	want := []string{`Pizza.quantity: want none, got "2"`, `Pizza.size: want "large", got "small"`}
	if trial.Turns != 1 || !slices.EqualFunc(trial.Differences, want, strings.HasSuffix) {
		t.Errorf("after %d turns: %q", trial.Turns, trial.Differences)
	}
}

func TestMissedSecretFailsAndStaysOutOfReports(t *testing.T) {
	reader := &scriptedReader{mishear: func(_ reading.Frame, spec string) string { return strings.TrimPrefix(spec, "policy_number=PX448120") }}
	r := runFixture(t, reader, Options{Trials: 1}, "handoff")
	var junit, transcripts bytes.Buffer
	must(t, errors.Join(r.WriteJUnit(&junit), r.WriteTranscripts(&transcripts)))
	all := textOf(t, r) + junit.String() + transcripts.String()
	if strings.Contains(all, "PX448120") || !strings.Contains(all, "the handoff shows a sensitive value") || *r.Measures[Whole].HandoffCompleteness != 0.75 {
		t.Error(all)
	}
}

func TestExportsKeepTextAsText(t *testing.T) {
	const words = "<b>&\x1b[2J\n# heading ]]>"
	r := &Report{Scenarios: []Outcome{{Name: words, File: "a.yaml", Trials: []Trial{
		{Delivery: Sharded, Number: 1, Differences: []string{words}, Transcript: []Line{{Speaker: "user", Text: words}}},
		{Delivery: Whole, Number: 1},
	}}}}
	var junit, transcripts bytes.Buffer
	must(t, errors.Join(r.WriteJUnit(&junit), r.WriteTranscripts(&transcripts)))
	var read junitSuites
	must(t, xml.Unmarshal(junit.Bytes(), &read))
	if cases := read.Suites[0].Cases; read.Tests != 2 || read.Failures != 1 || !strings.Contains(cases[0].Failure.Detail, "<b>&") || cases[1].Failure != nil {
		t.Error(junit.String())
	}
	for line := range strings.Lines(transcripts.String()) {
		if strings.Contains(line, "\x1b") || (strings.Contains(line, "<b>") || strings.Contains(line, "heading")) && !strings.HasPrefix(line, "    ") {
			t.Errorf("not text: %q", line)
		}
	}
	if strings.Count(transcripts.String(), "| Clarity | Support | Policy compliance | Appropriateness |") != 2 {
		t.Error(transcripts.String())
	}
}
