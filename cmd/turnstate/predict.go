package main

import (
	"path/filepath"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/turnstate/turnstate/evalsgd"
	"github.com/turnstate/turnstate/tracker"
)

func newPredictCommand(base []tracker.Option) *cobra.Command {
	var (
		selection  selectionFlags
		predicting predictor
		out, shard string
	)
	predicting.model.base = base
	cmd := &cobra.Command{
		Use:   "predict DIR --split NAME --out FILE",
		Short: "Track a data set's dialogues and write the states in SGD's format",
		Long: `Track every dialogue of a split of SGD or MultiWOZ, and write one JSON array of
dialogues that "turnstate score" and the official SGD scorer both read.

The tracker sees the schemas, the text so far, the system's acts (not with
--text-only) and the services that each turn concerns (not with --route). It
never sees a label. MultiWOZ is always text-only and routed.`,
		Example: `  turnstate predict sgd --split dev --out dev.json
  turnstate predict sgd --split dev --text-only --route --limit 100 --out sample.json
  turnstate predict sgd --split dev --shard 1/4 --out parts/1.json`,
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			selections, err := selection.parse()
			if err != nil {
				return err
			}
			if predicting.options.Shard, predicting.options.Shards, err = parseShard(shard); err != nil {
				return err
			}
			if shard != "" && selection.allVariants() {
				return usageError("--shard needs one variant: keep each variant's parts in a folder of their own")
			}
			if out == "" {
				return usageError("--out needs a file name")
			}
			if err := checkOutputPath(out); err != nil {
				return err
			}
			set, err := openDataSet(cmd, args[0])
			if err != nil {
				return err
			}
			defer predicting.close()
			for _, sel := range selections {
				gold, err := evalsgd.Load(set, sel)
				if err != nil {
					return err
				}
				predictions, err := predicting.predict(cmd, gold, sel)
				if err != nil {
					return err
				}
				path := selection.pathFor(out, sel.Variant)
				if err := predictions.WriteFile(path); err != nil {
					return err
				}
				cmd.PrintErrf("Wrote %d dialogues to %s.\n", predictions.Len(), path)
			}
			for _, gap := range set.Gaps(selection.split) {
				cmd.PrintErrln("Incomplete data: " + gap)
			}
			return nil
		},
	}
	selection.register(cmd)
	selection.registerVariant(cmd)
	predicting.model.register(cmd)
	predicting.register(cmd)
	cmd.Flags().StringVar(&out, "out", "", "write the predictions to `FILE`")
	cmd.Flags().StringVar(&shard, "shard", "", "do only part `I/N` of the job, counting from 1")
	_ = cmd.MarkFlagRequired("out")
	return cmd
}

func parseShard(text string) (shard, shards int, err error) {
	if text == "" {
		return 0, 0, nil
	}
	i, n, _ := strings.Cut(text, "/")
	shard, _ = strconv.Atoi(i) // 0, and so refused, if it is no number
	shards, _ = strconv.Atoi(n)
	if shard < 1 || shard > shards {
		return 0, 0, usageError("--shard is %q; expected I/N with I from 1 to N, such as 2/4", text)
	}
	return shard, shards, nil
}

// predictor runs the model for predict, eval and audit. It loads the model on
// first use, so that bad data is reported first.
type predictor struct {
	model   modelFlags
	options evalsgd.PredictOptions
	tracker *tracker.Tracker
}

// register adds the flags that say what the tracker is given.
func (p *predictor) register(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&p.options.TextOnly, "text-only", false, "withhold the system's acts")
	cmd.Flags().BoolVar(&p.options.Route, "route", false, "withhold each turn's services: the tracker chooses among all the split's")
}

func (p *predictor) predict(cmd *cobra.Command, gold *evalsgd.Gold, sel evalsgd.Selection) (*evalsgd.Predictions, error) {
	if p.tracker == nil {
		t, err := p.model.open(cmd, nil)
		if err != nil {
			return nil, err
		}
		p.tracker = t
	}
	opts, label, total := p.options, "dialogues", gold.Len()
	if sel.Variant > 0 {
		label = "variant " + strconv.Itoa(sel.Variant)
	}
	if opts.Shards > 0 {
		total = (total + opts.Shards - opts.Shard) / opts.Shards
	}
	bar := newProgress(cmd.ErrOrStderr(), label, total)
	defer bar.Finish()
	opts.Workers, opts.Model, opts.Progress = p.model.threads, p.model.name(), func() { bar.Add(1) }
	return evalsgd.Predict(cmd.Context(), p.tracker, gold, opts)
}

// name is the model's name in reports.
func (f *modelFlags) name() string {
	if f.dir == "" {
		return "built-in"
	}
	return filepath.Base(f.dir)
}

func (p *predictor) close() {
	if p.tracker != nil {
		_ = p.tracker.Close() // the results are already made
	}
}
