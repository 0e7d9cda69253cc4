package evalsgd

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/turnstate/turnstate/data"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func tinyGold() *Gold { return must(Load(must(data.Open("testdata/tiny")), Selection{Split: "dev"})) }

// perfect returns gold's own labels as predictions.
func perfect() *Predictions { return must(ReadPredictions("testdata/tiny/dev")) }

func (p *Predictions) values(dialogue, turn int) map[string][]string {
	return p.dialogues[dialogue].Turns[turn].Frames[0].State.Values
}

func dataDir(t testing.TB, name string) string {
	if os.Getenv("TURNSTATE_DATA") == "" {
		t.Skip("TURNSTATE_DATA is not set")
	}
	return filepath.Join(os.Getenv("TURNSTATE_DATA"), name)
}

func near(t *testing.T, what string, got, want float64) {
	t.Helper()
	if !(math.Abs(got-want) <= 1e-9) {
		t.Errorf("%s = %v, want %v", what, got, want)
	}
}

func wantError(t *testing.T, err error, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Errorf("got error %v, want one with %q", err, part)
		}
	}
}

func TestOfficialScorerConformance(t *testing.T) {
	dir := dataDir(t, "scoring")
	gold := must(Load(must(data.Open(dir)), Selection{Split: "dev"}))
	predictions := must(ReadPredictions(filepath.Join(dir, "predictions.json")))
	for mode, opts := range map[string]ScoreOptions{
		"default": {}, "exact": {Exact: true}, "across-turn": {AcrossTurn: true}, "exact-across-turn": {Exact: true, AcrossTurn: true},
	} {
		var want map[string]map[string]float64
		if err := json.Unmarshal(must(os.ReadFile(filepath.Join(dir, "expected-"+mode+".json"))), &want); err != nil {
			t.Fatal(err)
		}
		got := must(Score(gold, predictions, opts)).groups
		near(t, mode+" groups", float64(len(got)), float64(len(want)))
		for group, metrics := range want {
			near(t, mode+" metrics of "+group, float64(len(got[group])), float64(len(metrics)))
			for name, value := range metrics {
				near(t, mode+" "+group+" "+name, got[group][name], value)
			}
		}
	}
}

func TestGoldReproducesEveryCall(t *testing.T) {
	dir := dataDir(t, "scoring")
	gold := must(Load(must(data.Open(dir)), Selection{Split: "dev"}))
	calls := must(Score(gold, must(ReadPredictions(filepath.Join(dir, "dev"))), ScoreOptions{})).extra.Calls
	near(t, "call accuracy", calls.Calls.Accuracy, 1)
}

func BenchmarkScore(b *testing.B) {
	dir := dataDir(b, "scoring")
	gold := must(Load(must(data.Open(dir)), Selection{Split: "dev"}))
	predictions := must(ReadPredictions(filepath.Join(dir, "predictions.json")))
	for b.Loop() {
		must(Score(gold, predictions, ScoreOptions{}))
	}
}

func TestFuzzyBesideExact(t *testing.T) {
	p := perfect()
	p.values(0, 6)["time"] = []string{"8:30 am", "9:30 am"} // only the first counts
	r := must(Score(tinyGold(), p, ScoreOptions{}))
	all := r.extra.Groups[groupAll]
	near(t, "fuzzy", all.Fuzzy.Value, (5+float64(similarity("9:30 am", "8:30 am"))/100)/6)
	near(t, "exact", all.Exact.Value, 5.0/6)
	near(t, "low", all.Exact.Low, 0.8) // the first dialogue twice
	near(t, "high", all.Exact.High, 1)
	near(t, "seen", r.extra.Groups[groupSeen].Exact.Value, 0.75)
	near(t, "unseen", r.extra.Groups[groupUnseen].Exact.Value, 1)
	near(t, "domain", r.groups["Ferry"]["average_cat_accuracy"], 1)
	near(t, "calls", r.extra.Calls.Calls.Accuracy, 2.0/3)
	near(t, "dialogues with every call right", r.extra.Calls.Dialogues.Accuracy, 0.5)
	if r.extra.Given != "not stated" {
		t.Errorf("given %q", r.extra.Given)
	}
}

func TestStoredFormat(t *testing.T) {
	p := must(ReadPredictions("testdata/predictions-v1.json"))
	path := filepath.Join(t.TempDir(), "again.json")
	if err := p.WriteFile(path); err != nil {
		t.Fatal(err)
	}
	for _, p := range []*Predictions{p, must(ReadPredictions(path))} {
		f := must(Score(tinyGold(), p, ScoreOptions{})).extra
		near(t, "joint", f.Groups[groupAll].Fuzzy.Value, 5.0/6)
		near(t, "routed turns", f.Routing.Turns.Accuracy, 5.0/6)
		near(t, "routed frames", f.Routing.Frames.Accuracy, 1)
		near(t, "moves", f.Moves.Agreement.Accuracy, 5.0/6)
		near(t, "requested slot", f.Moves.Slot.Accuracy, 0.5)
		// Eight right values at 0.95 and a wrong one at 0.25, each counted once.
		near(t, "calibration", f.Calibration[groupAll].Error, (8*0.05+0.25)/9)
		if !strings.Contains(f.Given, "chose the services") {
			t.Errorf("given %q", f.Given)
		}
	}
}

func TestIncompletePredictionsAreRefused(t *testing.T) {
	for want, spoil := range map[string]func(p *Predictions){
		"no prediction for 1 of 2 dialogues: 2": func(p *Predictions) { p.dialogues = p.dialogues[:1] },
		"missing shards: 2/2": func(p *Predictions) {
			p.dialogues = p.dialogues[:1]
			p.dialogues[0].Run = &Run{Shard: 1, Shards: 2}
		},
		"dialogue 9 is not in the dev split":      func(p *Predictions) { p.dialogues[1].ID = "9" },
		"dialogue 1: turn 8 is missing":           func(p *Predictions) { p.dialogues[0].Turns = p.dialogues[0].Turns[:8] },
		"dialogue 1: turn 1: the speaker":         func(p *Predictions) { p.dialogues[0].Turns = slices.Delete(p.dialogues[0].Turns, 1, 2) },
		"dialogue 1: turn 2: the utterance":       func(p *Predictions) { p.dialogues[0].Turns = slices.Delete(p.dialogues[0].Turns, 2, 4) },
		"turn 2: no frame for service Ferry_1":    func(p *Predictions) { p.dialogues[0].Turns[2].Frames = nil },
		"Ferry_1: the frame has no state":         func(p *Predictions) { p.dialogues[0].Turns[2].Frames[0].State = nil },
		"slot day: the list of values is empty":   func(p *Predictions) { p.values(0, 2)["day"] = nil },
		"made for SGD-X variant 2, but scored ag": func(p *Predictions) { p.dialogues[0].Run = &Run{Variant: 2} },
	} {
		p := perfect()
		spoil(p)
		_, err := Score(tinyGold(), p, ScoreOptions{})
		wantError(t, err, want)
	}
}

func TestReadPredictionsRefusals(t *testing.T) {
	good := string(must(os.ReadFile("testdata/predictions-v1.json")))
	for want, files := range map[string][]string{
		"turns[0].frames[0].state.slot_values.from": {strings.Replace(good, `["Oban"]`, `"Oban"`, 1)},
		"cut off":             {good[:len(good)/2]},
		"format version is 2": {strings.Replace(good, `"version": 1`, `"version": 2`, 1)},
		"not between 0 and 1": {strings.Replace(good, `0.25`, `25`, 1)},
		"another run":         {strings.Replace(good, `"system_acts": true`, `"system_acts": false`, 1)},
		"already given":       {good, good},
		"no .json or .jsonl":  {},
	} {
		dir := t.TempDir()
		for i, text := range files {
			if err := os.WriteFile(filepath.Join(dir, fmt.Sprint(i, ".json")), []byte(text), 0o600); err != nil {
				t.Fatal(err)
			}
		}
		_, err := ReadPredictions(dir)
		wantError(t, err, want, dir)
	}
}

func FuzzPredictions(f *testing.F) {
	f.Add(must(os.ReadFile("testdata/predictions-v1.json")))
	gold := tinyGold()
	for _, text := range inEveryForm(gold.dialogues, false) {
		f.Add([]byte(text))
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		dialogues, err := decodePredictions(bytes.NewReader(text))
		if err != nil {
			return
		}
		if r, err := Score(gold, &Predictions{dialogues: dialogues}, ScoreOptions{}); err == nil {
			if _, err := json.Marshal(r); err != nil {
				t.Fatal(err)
			}
		}
	})
}

func TestLimitIsEvenlySpacedAndStated(t *testing.T) {
	if got := spread([]int{0, 1, 2, 3, 4, 5, 6, 7, 8}, 3); !slices.Equal(got, []int{1, 4, 7}) {
		t.Errorf("spread gave %v", got)
	}
	gold := must(Load(must(data.Open("testdata/tiny")), Selection{Split: "dev", Limit: 1}))
	var text strings.Builder
	if err := must(Score(gold, perfect(), ScoreOptions{})).WriteText(&text); err != nil || !strings.Contains(text.String(), "A SAMPLE of 1 of the 2 dialogues") {
		t.Errorf("%v\n%s", err, &text)
	}
}

func TestSchemaSensitivity(t *testing.T) {
	var reports []*Report
	for v := 1; v <= Variants; v++ {
		gold, p := tinyGold(), perfect()
		gold.variant = v
		delete(p.values(0, 0), "to") // wrong in every variant, so not sensitive
		if v == 4 {
			delete(p.values(1, 0), "town")
		}
		reports = append(reports, must(Score(gold, p, ScoreOptions{})))
	}
	all := must(CompareVariants(reports)).groups[groupAll]
	near(t, "mean", all.Mean, 24.0/30)
	near(t, "worst", all.Worst, 4.0/6)
	near(t, "worst variant", float64(all.WorstVariant), 4)
	near(t, "sensitivity", all.Sensitivity, math.Sqrt(0.2)/0.8/6)
	_, err := CompareVariants(reports[1:])
	wantError(t, err, "5 variants")
}

func TestPageKeepsTextAsText(t *testing.T) {
	const markup = `</script><img src=x>`
	gold, p := tinyGold(), perfect()
	gold.dialogues[1].Turns[0].Utterance, p.dialogues[1].Turns[0].Utterance = markup, nil
	p.values(1, 0)["town"] = []string{markup}
	var page strings.Builder
	if err := must(Score(gold, p, ScoreOptions{})).WriteHTML(&page); err != nil {
		t.Fatal(err)
	}
	if s := page.String(); strings.Contains(s, "<img") || !strings.Contains(s, "&lt;img") || strings.Contains(s, "http") || strings.Contains(s, "ZgotmplZ") {
		t.Errorf("the page has raw markup, an outside link or a rejected value:\n%s", s)
	}
}
