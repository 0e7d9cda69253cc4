package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/spf13/cobra"
	"gonum.org/v1/gonum/mat"

	"github.com/turnstate/turnstate/data"
	"github.com/turnstate/turnstate/evalsgd"
	"github.com/turnstate/turnstate/internal/bundle"
	"github.com/turnstate/turnstate/internal/layout"
	"github.com/turnstate/turnstate/models"
	"github.com/turnstate/turnstate/tracker"
	"github.com/turnstate/turnstate/train/internal/measure"
	"github.com/turnstate/turnstate/train/internal/softmax"
)

func newCalibrateCommand() *cobra.Command {
	var dir, talk string
	var limit int
	cmd := &cobra.Command{
		Use:     "calibrate SGD",
		Short:   "Fit a model folder's calibration.json on the unseen services of SGD dev",
		Example: "  trainkit calibrate --model models/default sgd",
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			b, err := bundle.Load(dir)
			if err != nil {
				return err
			}
			if b, err = b.With(bundle.CalibrationFile, layout.Calibration{}); err != nil {
				return err
			}
			bins, err := sgdBins(cmd.Context(), (*models.Model)(b), args[0], limit)
			if err != nil {
				return err
			}
			if talk != "" {
				people, err := peopleBins(cmd.Context(), (*models.Model)(b), talk)
				if err != nil {
					return err
				}
				bins = append(bins, people...)
			}
			c, err := fitCalibration(bins)
			if err != nil {
				return err
			}
			_, _ = fmt.Fprintf(cmd.OutOrStdout(), "calibration: slope %.3f, offset %.3f\n", c.Slope, c.Offset)
			if b, err = b.With(bundle.CalibrationFile, c); err != nil {
				return err
			}
			return b.Save(dir)
		},
	}
	cmd.Flags().StringVar(&dir, "model", "models/default", "model folder to update")
	cmd.Flags().StringVar(&talk, "talk", "", "folder of the talk sets, to fit on the human dev set too")
	cmd.Flags().IntVar(&limit, "limit", 300, "dialogues to fit on")
	return cmd
}

// bin holds the committed values of similar confidence.
type bin struct{ Right, Of, Confidence float64 }

func sgdBins(ctx context.Context, model *models.Model, dir string, limit int) (bins []bin, err error) {
	set, err := data.Open(dir)
	if err != nil {
		return nil, err
	}
	gold, err := evalsgd.Load(set, evalsgd.Selection{Split: "dev", Limit: limit})
	if err != nil {
		return nil, err
	}
	t, err := tracker.Open(ctx, model, nil, tracker.WithRuntimeFetch(), tracker.WithPlainBounds())
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, t.Close()) }()
	predictions, err := evalsgd.Predict(ctx, t, gold, evalsgd.PredictOptions{TextOnly: true})
	if err != nil {
		return nil, err
	}
	report, err := evalsgd.Score(gold, predictions, evalsgd.ScoreOptions{})
	if err != nil {
		return nil, err
	}
	encoded, err := json.Marshal(report)
	if err != nil {
		return nil, err
	}
	var figures struct {
		Turnstate struct {
			Calibration map[string]struct{ Bins []bin }
		}
	}
	if err := json.Unmarshal(encoded, &figures); err != nil {
		return nil, err
	}
	if bins = figures.Turnstate.Calibration["#UNSEEN_SERVICES"].Bins; len(bins) == 0 {
		return nil, fmt.Errorf("%s: no value was committed for an unseen service of the dev split", dir)
	}
	return bins, nil
}

// peopleBins has a bin for each value of every fifth dialogue of the human dev set.
func peopleBins(ctx context.Context, model *models.Model, dir string) (bins []bin, err error) {
	t, err := tracker.Open(ctx, model, nil, tracker.WithRuntimeFetch())
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, t.Close()) }()
	result, err := measure.HumanDev(ctx, t, dir, 5)
	for _, v := range result.Values() {
		b := bin{Of: 1, Confidence: v.Confidence}
		if v.Right {
			b.Right = 1
		}
		bins = append(bins, b)
	}
	return bins, err
}

// fitCalibration is Platt scaling on the bins.
func fitCalibration(bins []bin) (layout.Calibration, error) {
	features, counts := mat.NewDense(len(bins), 2, nil), mat.NewDense(len(bins), 2, nil)
	for i, b := range bins {
		features.SetRow(i, []float64{layout.LogOdds(b.Confidence), 1})
		counts.SetRow(i, []float64{b.Of - b.Right, b.Right})
	}
	w, err := softmax.Fit(features, counts, 0.1)
	if err != nil {
		return layout.Calibration{}, err
	}
	return layout.Calibration{Slope: w.At(1, 0) - w.At(0, 0), Offset: w.At(1, 1) - w.At(0, 1)}, nil
}
