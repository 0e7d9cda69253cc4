package main

import (
	"github.com/spf13/cobra"

	"github.com/turnstate/turnstate/evalsgd"
	"github.com/turnstate/turnstate/schemas"
	"github.com/turnstate/turnstate/tracker"
	"github.com/turnstate/turnstate/train/adapt"
)

func newEvalCommand(base []tracker.Option) *cobra.Command {
	var (
		selection  selectionFlags
		predicting predictor
		reporting  reportFlags
		tracking   trackerFlags
		out        string
		movesSaid  bool
	)
	tracking.base = base
	cmd := &cobra.Command{
		Use:   "eval {DIR|NAME --split NAME | --schema FILE... EXAMPLES}",
		Short: "Measure the tracker on SGD, SGD-X, MultiWOZ or your own dialogues",
		Long: `Predict, then score. The data set is a folder in its official layout, or one of
the names sgd, multiwoz21 and multiwoz22, which is fetched if need be.

The report gives joint goal accuracy with its interval, mistakes by cause,
calibration and, on SGD, call accuracy and agreement with the system's next move.

With --schema it measures your own dialogues: the input lines of "turnstate track"
with the expected state on user turns. In "turnstate chat", /fix and /save write them.

  {"dialogue":"a","speaker":"user","text":"A large one","state":{"Pizza":{"intent":"Order","slots":{"size":"large"}}}}`,
		Example: `  turnstate eval sgd --split dev --limit 100 --mistakes 5
  turnstate eval sgd --split dev --text-only --route --out dev.json --report dev.html
  turnstate eval sgd --split dev --variant all
  turnstate eval multiwoz21 --split dev --json
  turnstate eval --schema pizza.yaml examples.jsonl --report pizza.html`,
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(tracking.schemas) > 0 {
				return evalExamples(cmd, args[0], &tracking, &reporting, movesSaid)
			}
			if selection.split == "" {
				return usageError("give --split NAME for a data set, or --schema FILE for your own dialogues")
			}
			if err := refuseFlags(cmd, "needs --schema", "now", "time-zone", "date-order", "confirm-within", "no-repair", "few-questions", "moves-said"); err != nil {
				return err
			}
			predicting.model = tracking.modelFlags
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
			if err := reporting.check(set.Kind()); err != nil {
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
			return reporting.writeAll(cmd.OutOrStdout(), reports, &selection)
		},
	}
	selection.register(cmd)
	selection.registerVariant(cmd)
	tracking.register(cmd)
	predicting.register(cmd)
	reporting.register(cmd)
	cmd.Flags().StringVar(&out, "out", "", "also write the predictions to `FILE`")
	cmd.Flags().BoolVar(&movesSaid, "moves-said", false, "with --schema: the user was shown every next move's text, unless a system turn follows it")
	return cmd
}

// ownMistakes is how many mistakes of each cause are shown for the user's own dialogues, unless --mistakes says.
const ownMistakes = 10

func evalExamples(cmd *cobra.Command, path string, tracking *trackerFlags, reporting *reportFlags, movesSaid bool) error {
	if err := refuseFlags(cmd, "is for data sets, and does not go with --schema", "split", "limit", "ids", "variant", "text-only", "route", "out"); err != nil {
		return err
	}
	if err := reporting.check(""); err != nil {
		return err
	}
	options, err := tracking.options()
	if err != nil {
		return err
	}
	if movesSaid {
		options = append(options, tracker.WithMovesSaid())
	}
	services, err := schemas.Load(tracking.schemas...)
	if err != nil {
		return err
	}
	examples, err := adapt.ReadTestExamples(path, services)
	if err != nil {
		return err
	}
	t, err := tracking.modelFlags.open(cmd, services, options...)
	if err != nil {
		return err
	}
	defer func() { _ = t.Close() }() // the report is already made
	bar := newProgress(cmd.ErrOrStderr(), "dialogues", examples.Len())
	opts := evalsgd.ExampleOptions{Name: path, Examples: ownMistakes, Workers: tracking.threads, Model: tracking.name(), Progress: func() { bar.Add(1) }}
	if cmd.Flags().Changed("mistakes") {
		opts.Examples = reporting.options.Examples
	}
	report, err := evalsgd.ScoreExamples(cmd.Context(), t, examples, opts)
	if bar.Finish(); err != nil {
		return err
	}
	return reporting.write(cmd.OutOrStdout(), report)
}

func refuseFlags(cmd *cobra.Command, why string, names ...string) error {
	for _, name := range names {
		if cmd.Flags().Changed(name) {
			return usageError("--%s %s", name, why)
		}
	}
	return nil
}
