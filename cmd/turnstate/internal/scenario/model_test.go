//go:build cgo

package scenario

import (
	"testing"

	"github.com/turnstate/turnstate/models"
	"github.com/turnstate/turnstate/tracker"
)

// completionFloor is the share of each shipped suite that the default model must complete in one sharded trial.
const completionFloor = 0.9

func TestDefaultModelCompletesTheShippedSuite(t *testing.T) {
	base, err := tracker.Open(t.Context(), models.Default(), nil, tracker.WithRuntimeFetch())
	must(t, err)
	t.Cleanup(func() { _ = base.Close() })
	for _, dir := range []string{shippedSuite, shippedSuite + "/requests"} {
		scenarios, err := Load(dir)
		must(t, err)
		report, err := Run(t.Context(), base, scenarios, Options{Trials: 1, Seed: 1, Deliveries: []Delivery{Sharded}})
		must(t, err)
		if len(report.Measures) == 0 {
			t.Errorf("%s: nothing was measured", dir)
		}
		for _, m := range report.Measures {
			if m.Completion < completionFloor {
				t.Errorf("%s: completion is %.3f, under %.2f:\n%s", dir, m.Completion, completionFloor, textOf(t, report))
			}
		}
	}
}
