package evalsgd

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/turnstate/turnstate/data"
	"github.com/turnstate/turnstate/internal/reading"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker"
)

// digestReader sets a slot to a digest of all that it was shown, so anything
// that reaches the model changes the predictions.
type digestReader struct{}

func (digestReader) Read(_ context.Context, frames []reading.Frame) ([]reading.Reading, error) {
	var readings []reading.Reading
	for _, f := range frames {
		value := reading.Mention{Value: fmt.Sprintf("v%x", crc32.ChecksumIEEE(must(json.Marshal(frames)))), End: len(f.User), P: 0.9}
		readings = append(readings, reading.Reading{
			Relevance: 0.9, Intent: f.Service.Intents[0].Name, IntentP: 0.9,
			Slots: []reading.Slot{{Name: f.Service.Slots[0].Name, Op: reading.Set, P: 0.9, Values: []reading.Mention{value}}},
		})
	}
	return readings, nil
}

func (digestReader) Shortlist(_ context.Context, _ string, services []*schemas.Service, n int) ([]*schemas.Service, error) {
	return services[:n], nil
}

func (digestReader) Links(context.Context, *schemas.Service, *schemas.Service) ([]reading.Link, error) {
	return nil, nil
}

func digestTracker(t *testing.T) *tracker.Tracker {
	return must(tracker.Open(t.Context(), nil, nil, tracker.WithReader(digestReader{})))
}

func written(t *testing.T, p *Predictions) string {
	var b strings.Builder
	if err := p.Write(&b); err != nil {
		t.Fatal(err)
	}
	return b.String()
}

// withoutLabels leaves only what the tracker may be given under opts.
func withoutLabels(g *Gold, opts PredictOptions) *Gold {
	for _, d := range g.dialogues {
		for i := range d.Turns {
			turn := &d.Turns[i]
			for j, f := range turn.Frames {
				turn.Frames[j] = data.Frame{Service: f.Service}
				for _, a := range f.Actions {
					if turn.Speaker == data.System && !opts.TextOnly {
						turn.Frames[j].Actions = append(turn.Frames[j].Actions, data.Action{Act: a.Act, Slot: a.Slot, Values: a.Values})
					}
				}
			}
			if opts.Route && (opts.TextOnly || turn.Speaker == data.User) {
				turn.Frames = nil
			}
		}
	}
	return g
}

// checkBlind returns the predictions in each setting, having checked that
// neither labels nor the number of workers change them.
func checkBlind(t *testing.T, one, many *tracker.Tracker, load func() *Gold) []*Predictions {
	var all []*Predictions
	for _, opts := range []PredictOptions{{}, {TextOnly: true}, {Route: true}, {TextOnly: true, Route: true}} {
		opts.Workers = 1
		p := must(Predict(t.Context(), one, load(), opts))
		opts.Workers = 4
		if want, got := written(t, p), written(t, must(Predict(t.Context(), many, withoutLabels(load(), opts), opts))); got != want {
			t.Errorf("%+v: without labels and in parallel:\n%s\nwith labels, one at a time:\n%s", opts, got, want)
		}
		if run := p.Run(); run.SystemActs == opts.TextOnly || run.Services == opts.Route {
			t.Errorf("%+v was recorded as %+v", opts, run)
		}
		all = append(all, p)
	}
	return all
}

func TestPredictionsIgnoreLabelsAndWorkers(t *testing.T) {
	tr, distinct := digestTracker(t), map[string]bool{}
	for _, p := range checkBlind(t, tr, tr, tinyGold) {
		distinct[string(must(json.Marshal(p.dialogues[0].Turns)))] = true
		if r := must(Score(tinyGold(), p, ScoreOptions{})); (r.extra.Routing == nil) != p.Run().Services {
			t.Errorf("%+v: routing figures %+v", p.Run(), r.extra.Routing)
		}
	}
	if len(distinct) != 4 {
		t.Errorf("the four settings gave %d different results", len(distinct))
	}
}

func TestPredictionsOnSGDIgnoreLabels(t *testing.T) {
	set, tr := must(data.Open(dataDir(t, "scoring"))), digestTracker(t)
	checkBlind(t, tr, tr, func() *Gold { return must(Load(set, Selection{Split: "dev", Limit: 10})) })
}

func TestPredictionsCarryEvidence(t *testing.T) {
	f := must(Predict(t.Context(), digestTracker(t), tinyGold(), PredictOptions{})).dialogues[1].Turns[0].Frames[0]
	note, end := f.Details["town"], len([]rune("🧳 I need a large locker in Tromsø."))
	if note.Source != fromUser || note.Confidence <= 0 || *note.Evidence != (evidence{End: end}) || f.Spans[0] != (data.Span{Slot: "town", End: end}) {
		t.Errorf("got %s", must(json.Marshal(f)))
	}
}

func TestShardsMakeTheWhole(t *testing.T) {
	tr, gold, dir := digestTracker(t), tinyGold(), t.TempDir()
	for i := 1; i <= 3; i++ { // the third is empty
		if err := must(Predict(t.Context(), tr, gold, PredictOptions{Shard: i, Shards: 3})).WriteFile(filepath.Join(dir, fmt.Sprint(i, ".json"))); err != nil {
			t.Fatal(err)
		}
	}
	parts := must(json.Marshal(must(Score(gold, must(ReadPredictions(dir)), ScoreOptions{}))))
	whole := must(json.Marshal(must(Score(gold, must(Predict(t.Context(), tr, gold, PredictOptions{})), ScoreOptions{}))))
	if string(parts) != string(whole) || len(must(os.ReadDir(dir))) != 3 {
		t.Errorf("parts:\n%s\nwhole:\n%s", parts, whole)
	}
	_, err := Predict(t.Context(), tr, gold, PredictOptions{Shard: 0, Shards: 3})
	wantError(t, err, "no shard 0 of 3")
}

func TestPredictFailures(t *testing.T) {
	gold := tinyGold()
	gold.dialogues[0].Turns[1].Frames[0].Actions[0].Slot = "deck"
	_, err := Predict(t.Context(), digestTracker(t), gold, PredictOptions{Route: true})
	wantError(t, err, "dialogue 1: turn 1", `no slot "deck"`)

	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	if _, err := Predict(ctx, digestTracker(t), tinyGold(), PredictOptions{Workers: 1, Progress: cancel}); !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled run gave %v", err)
	}
	_, err = Score(withoutLabels(tinyGold(), PredictOptions{}), perfect(), ScoreOptions{})
	wantError(t, err, "no gold state")
}
