// Package softmax fits multinomial logistic regression.
package softmax

import (
	"fmt"
	"math"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/optimize"
)

const iterations = 120

// Fit returns a row of weights for each class. Each sample is a row of features
// and a row of counts: how often, or how heavily, it falls in each class.
// penalty weighs half the sum of the squared weights.
func Fit(features, counts *mat.Dense, penalty float64) (*mat.Dense, error) {
	samples, width := features.Dims()
	_, classes := counts.Dims()
	var errs mat.Dense
	var last []float64
	loss := 0.0
	evaluate := func(x []float64) {
		if last != nil && floats.Equal(x, last) {
			return
		}
		last, loss = append(last[:0], x...), penalty*floats.Dot(x, x)/2
		errs.Mul(features, mat.NewDense(classes, width, x).T())
		for i := range samples {
			row, count := errs.RawRowView(i), counts.RawRowView(i)
			norm, total := floats.LogSumExp(row), floats.Sum(count)
			for c := range row {
				loss -= count[c] * (row[c] - norm)
				row[c] = total*math.Exp(row[c]-norm) - count[c]
			}
		}
	}
	result, err := optimize.Minimize(optimize.Problem{
		Func: func(x []float64) float64 { evaluate(x); return loss },
		Grad: func(gradient, x []float64) {
			evaluate(x)
			mat.NewDense(classes, width, gradient).Mul(errs.T(), features)
			floats.AddScaled(gradient, penalty, x)
		},
	}, make([]float64, classes*width), &optimize.Settings{MajorIterations: iterations, GradientThreshold: 1e-3}, &optimize.LBFGS{})
	if err != nil {
		return nil, fmt.Errorf("fitting a logistic regression: %w", err)
	}
	return mat.NewDense(classes, width, result.X), nil
}
