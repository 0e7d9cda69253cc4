//go:build cgo

package evalsgd

import (
	"testing"

	"github.com/turnstate/turnstate/data"
	"github.com/turnstate/turnstate/tracker"
)

func openDefault(t testing.TB, threads int) *tracker.Tracker {
	t.Helper()
	tr, err := tracker.Open(t.Context(), ModelUnderTest(t), nil, tracker.WithThreads(threads), tracker.WithRuntimeFetch(), tracker.WithPlainBounds())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = tr.Close() })
	return tr
}

func devSample(t testing.TB, name string, dialogues int) *Gold {
	t.Helper()
	set, err := data.Open(dataDir(t, name))
	if err != nil {
		t.Fatal(err)
	}
	gold, err := Load(set, Selection{Split: "dev", Limit: dialogues})
	if err != nil {
		t.Fatal(err)
	}
	return gold
}

func TestDefaultModelIgnoresLabelsAndThreads(t *testing.T) {
	checkBlind(t, openDefault(t, 1), openDefault(t, 4), tinyGold)
}

// The floors lie about three points under the default model's scores on these
// samples, which leaves room for other processors' rounding.
func TestDefaultModelKeepsItsAccuracy(t *testing.T) {
	gold, tr := devSample(t, "sgd", 150), openDefault(t, 0)
	for _, c := range []struct {
		name        string
		options     PredictOptions
		all, unseen float64
	}{
		{"with acts", PredictOptions{}, 0.88, 0.86},
		{"text only", PredictOptions{TextOnly: true}, 0.87, 0.85},
	} {
		predictions, err := Predict(t.Context(), tr, gold, c.options)
		if err != nil {
			t.Fatal(err)
		}
		report, err := Score(gold, predictions, ScoreOptions{})
		if err != nil {
			t.Fatal(err)
		}
		all, _ := report.Metric("#ALL_SERVICES", "joint_goal_accuracy")
		unseen, _ := report.Metric("#UNSEEN_SERVICES", "joint_goal_accuracy")
		t.Logf("%s: %.3f, unseen %.3f", c.name, all, unseen)
		if all < c.all || unseen < c.unseen {
			t.Errorf("%s: below the floors of %.2f and %.2f", c.name, c.all, c.unseen)
		}
	}
}

// Routing is how an assistant runs: text only, and among all of dev's services.
func TestDefaultModelKeepsItsRouting(t *testing.T) {
	const jointFloor, routedFloor = 0.77, 0.83
	gold := devSample(t, "sgd", 40)
	predictions := must(Predict(t.Context(), openDefault(t, 0), gold, PredictOptions{TextOnly: true, Route: true}))
	report := must(Score(gold, predictions, ScoreOptions{}))
	joint, _ := report.Metric("#ALL_SERVICES", "joint_goal_accuracy")
	routed := report.extra.Routing.Turns.Accuracy
	t.Logf("joint %.3f, turns routed right %.3f", joint, routed)
	if joint < jointFloor || routed < routedFloor {
		t.Errorf("below the floors of %.2f and %.2f", jointFloor, routedFloor)
	}
}
