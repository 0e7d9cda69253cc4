package softmax

import (
	"math"
	"testing"

	"gonum.org/v1/gonum/mat"
)

func TestFitRecoversTheOdds(t *testing.T) {
	w, err := Fit(mat.NewDense(2, 2, []float64{1, 0, 0, 1}), mat.NewDense(2, 2, []float64{10, 30, 40, 10}), 1e-6)
	if err != nil {
		t.Fatal(err)
	}
	for feature, want := range []float64{3, 0.25} {
		if got := math.Exp(w.At(1, feature) - w.At(0, feature)); math.Abs(got-want) > 0.01 {
			t.Errorf("feature %d: odds %v, want %v", feature, got, want)
		}
	}
}
