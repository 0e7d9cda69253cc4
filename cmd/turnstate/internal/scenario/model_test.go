//go:build cgo

package scenario

import (
	"testing"

	"github.com/turnstate/turnstate/models"
	"github.com/turnstate/turnstate/tracker"
)

// completionFloor is the share of the shipped suite that the default model must complete in one sharded trial.
const completionFloor = 0.9

func TestDefaultModelCompletesTheShippedSuite(t *testing.T) {
	scenarios, err := Load(shippedSuite)
	must(t, err)
	base, err := tracker.Open(t.Context(), models.Default(), nil, tracker.WithRuntimeFetch())
	must(t, err)
	t.Cleanup(func() { _ = base.Close() })
	report, err := Run(t.Context(), base, scenarios, Options{Trials: 1, Seed: 1, Deliveries: []Delivery{Sharded}})
	must(t, err)
	if got := report.Measures[Sharded].Completion; got < completionFloor {
		t.Errorf("completion is %.3f, under %.2f:\n%s", got, completionFloor, textOf(t, report))
	}
}
