package evalsgd

import (
	"strings"
	"testing"
)

func TestAgainstListsWhatOnlyOneGetsRight(t *testing.T) {
	gold, a, b := tinyGold(), perfect(), perfect()
	delete(a.values(0, 2), "day")
	delete(b.values(0, 2), "seats") // both are wrong here
	a.values(1, 0)["size"] = []string{"small"}
	delete(b.values(0, 4), "day")
	delete(b.values(0, 6), "day")
	reportA := must(Score(gold, a, ScoreOptions{}))
	x := must(reportA.Against(must(Score(gold, b, ScoreOptions{}))))
	near(t, "difference", x.differences[0].Difference.Value, 1.0/6)
	text := textOf(t, x)
	for _, want := range []string{
		"right only in A: 2 of 2\n\n1 turn 4\n", `Ferry_1.day: gold "Saturday", B has nothing`,
		"right only in B: 1 of 1\n\n2 turn 0\n", `Lockers_1.size: gold "large", A has "small"`,
	} {
		if !strings.Contains(text, want) {
			t.Errorf("no %q in:\n%s", want, text)
		}
	}

	if same := must(reportA.Against(reportA)).differences[0]; same.Difference != (estimate{}) || same.P != 1 {
		t.Errorf("against itself: %+v", same)
	}
	b.dialogues = b.dialogues[:1]
	_, err := reportA.Against(must(Score(must(gold.Covered(b)), b, ScoreOptions{})))
	wantError(t, err, "different dialogues")
}

// Dialogues differ far more than the trackers do, so only pairing shows the lead.
func TestBootstrapIsPaired(t *testing.T) {
	var a, b series
	for i := range 40 {
		right := float64(i % 10)
		a.dialogues, b.dialogues = append(a.dialogues, mean{right + float64(i%2), 10}), append(b.dialogues, mean{right, 10})
	}
	if bootstrap(a.dialogues).Low > bootstrap(b.dialogues).High {
		t.Fatal("the intervals should overlap")
	}
	d := a.less(b)
	near(t, "difference", d.Difference.Value, 0.05)
	// The standard error is 0.05/√40, about 0.008.
	if e := d.Difference; e.Low < 0.03 || e.Low > 0.04 || e.High < 0.06 || e.High > 0.07 || d.P > 0.01 {
		t.Errorf("%+v", d)
	}
	near(t, "p, the other way round", b.less(a).P, d.P)
}
