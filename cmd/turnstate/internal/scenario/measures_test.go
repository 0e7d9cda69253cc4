package scenario

import (
	"math"
	"math/bits"
	"testing"

	"pgregory.net/rapid"
)

func near(a, b float64) bool { return math.Abs(a-b) < 1e-9 }

func TestAllPassAgreesWithCountingSubsets(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n := rapid.IntRange(1, 10).Draw(t, "n")
		passed, k := rapid.IntRange(0, n).Draw(t, "passed"), rapid.IntRange(1, n).Draw(t, "k")
		var clean mean
		for subset := range uint(1) << n {
			if bits.OnesCount(subset) == k {
				clean.add(score(subset>>passed == 0))
			}
		}
		if got := allPass(n, passed, k); !near(got, clean.value()) {
			t.Fatalf("got %v, want %v", got, clean.value())
		}
	})
}

func TestMeasures(t *testing.T) {
	pass := Trial{Delivery: Sharded, Turns: 4, Words: 20}
	fail := Trial{
		Delivery: Sharded, Differences: []string{"x"}, Turns: 12, Words: 60, Unnecessary: 4, Repairs: 4, Repaired: 1, Stale: 1,
		Abandoned: true, Handoff: map[string]bool{"values": false, "consent": true},
	}
	r := &Report{Scenarios: []Outcome{
		{Trials: []Trial{pass, pass, pass, pass}},
		{Trials: []Trial{pass, fail, pass, pass}, Tags: []string{"hard"}},
		{Trials: []Trial{{Delivery: Scripted, Differences: []string{"x"}}}},
	}}
	r.measure()
	m := r.Measures[Sharded]
	for name, c := range map[string][2]float64{
		"completion": {m.Completion, 7.0 / 8}, "pass^1": {m.PassK[0], 7.0 / 8}, "pass^2": {m.PassK[1], 0.75}, "pass^4": {m.PassK[3], 0.5},
		// The 10th percentile of 0, 1, 1, 1 is 0.3.
		"aptitude": {m.Aptitude, 1}, "unreliability": {m.Unreliability, 0.35},
		"turns": {m.Turns, 5}, "words": {m.Words, 25}, "unnecessary": {m.Unnecessary, 0.5}, "repair": {*m.RepairSuccess, 0.25},
		"stale": {float64(m.Stale), 1}, "abandonment": {m.Abandonment, 0.125}, "handoff": {*m.HandoffCompleteness, 0.5}, "tag": {m.ByTag["hard"], 0.75},
	} {
		if !near(c[0], c[1]) {
			t.Errorf("%s is %v, want %v", name, c[0], c[1])
		}
	}
	if r.Measures[Whole] != nil {
		t.Error("measures for a delivery that was not run")
	}
}
