package main

import (
	"github.com/spf13/cobra"

	"github.com/turnstate/turnstate/tracker"

	"github.com/turnstate/turnstate/evalsgd"
)

func newEvalCommand(base []tracker.Option) *cobra.Command {
	var (
		selection  selectionFlags
		predicting predictor
		reporting  reportFlags
		out        string
	)
	predicting.model.base = base
	cmd := &cobra.Command{
		Use:   "eval DIR|NAME --split NAME",
		Short: "Measure the tracker on SGD, SGD-X or MultiWOZ",
		Long: `Predict, then score. The data set is a folder in its official layout, or one of
the names sgd, multiwoz21 and multiwoz22, which is fetched if need be.

The report gives joint goal accuracy with its interval, mistakes by cause,
calibration and, on SGD, call accuracy and agreement with the system's next move.`,
		Example: `  turnstate eval sgd --split dev --limit 100 --mistakes 5
  turnstate eval sgd --split dev --text-only --route --out dev.json --report dev.html
  turnstate eval sgd --split dev --variant all
  turnstate eval multiwoz21 --split dev --json`,
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			selections, err := selection.parse()
			if err != nil {
				return err
			}
			if err := checkOutputPath(out); err != nil {
				return err
			}
			set, err := openDataSet(cmd, args[0])
			if err != nil {
				return err
			}
			if err := reporting.check(set); err != nil {
				return err
			}
			// Everything is loaded first, so that a missing variant costs no run.
			golds := make([]*evalsgd.Gold, len(selections))
			for i, sel := range selections {
				if golds[i], err = evalsgd.Load(set, sel); err != nil {
					return err
				}
				if err := golds[i].CheckLabels(); err != nil {
					return err
				}
			}
			defer predicting.close()
			reports := make([]*evalsgd.Report, len(selections))
			for i, sel := range selections {
				predictions, err := predicting.predict(cmd, golds[i], sel)
				if err != nil {
					return err
				}
				if out != "" {
					if err := predictions.WriteFile(selection.pathFor(out, sel.Variant)); err != nil {
						return err
					}
				}
				if reports[i], err = evalsgd.Score(golds[i], predictions, reporting.options); err != nil {
					return err
				}
			}
			return reporting.write(cmd.OutOrStdout(), reports, &selection)
		},
	}
	selection.register(cmd)
	selection.registerVariant(cmd)
	predicting.register(cmd)
	reporting.register(cmd)
	cmd.Flags().StringVar(&out, "out", "", "also write the predictions to `FILE`")
	return cmd
}
