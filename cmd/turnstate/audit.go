package main

import (
	"github.com/spf13/cobra"

	"github.com/turnstate/turnstate/evalsgd"
)

func newAuditCommand() *cobra.Command {
	var (
		selection       selectionFlags
		predicting      predictor
		path            string
		top             int
		noModel, asJSON bool
	)
	cmd := &cobra.Command{
		Use:   "audit DIR --split NAME",
		Short: "Look for wrong labels in a data set",
		Long: `Check a data set's gold states against its turns, and list the doubtful labels,
the most doubtful first, with the turns to read:

  unsupported   no turn has the value
  early         it is marked before anyone says it
  late          the user gave it in an earlier exchange
  dropped       it disappears
  disputed      the tracker confidently reads something else

Findings are leads to check, not verdicts. The exit status is 0 however many there are.`,
		Example: `  turnstate audit multiwoz21 --split dev
  turnstate audit multiwoz21 --split dev --no-model --top 0
  turnstate audit multiwoz21 --split dev --predictions dev.json --json`,
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			selections, err := selection.parse()
			if err != nil {
				return err
			}
			if top < 0 {
				return usageError("--top is %d; it cannot be negative", top)
			}
			set, err := openDataSet(cmd, args[0])
			if err != nil {
				return err
			}
			var gold *evalsgd.Gold
			var predictions *evalsgd.Predictions
			if path != "" {
				var all []*evalsgd.Predictions
				if gold, all, err = loadPredicted(cmd, set, selections[0], false, path); err == nil {
					predictions = all[0]
				}
			} else {
				gold, err = evalsgd.Load(set, selections[0])
			}
			if err != nil {
				return err
			}
			if err := gold.CheckLabels(); err != nil {
				return err
			}
			if predictions == nil && !noModel {
				defer predicting.close()
				if predictions, err = predicting.predict(cmd, gold, selections[0]); err != nil {
					return err
				}
			}
			findings, err := evalsgd.Audit(gold, predictions)
			if err != nil {
				return err
			}
			if asJSON {
				return writeReportJSON(cmd.OutOrStdout(), findings)
			}
			return findings.WriteText(cmd.OutOrStdout(), top)
		},
	}
	selection.register(cmd)
	predicting.model.register(cmd)
	cmd.Flags().StringVar(&path, "predictions", "", "use the predictions at `PATH` in place of running the model")
	cmd.Flags().BoolVar(&noModel, "no-model", false, "check against the text only, which takes seconds")
	cmd.Flags().IntVar(&top, "top", 50, "show the first `N` findings, or all if 0; --json always has all")
	cmd.Flags().BoolVar(&asJSON, "json", false, "write the findings as JSON")
	cmd.MarkFlagsMutuallyExclusive("predictions", "no-model")
	return cmd
}
