package main

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/turnstate/turnstate/data"
	"github.com/turnstate/turnstate/evalsgd"
)

func newScoreCommand() *cobra.Command {
	var (
		selection selectionFlags
		reporting reportFlags
		path      string
	)
	cmd := &cobra.Command{
		Use:   "score DIR --split NAME --predictions PATH",
		Short: "Score any system's predictions on SGD or MultiWOZ",
		Long: `Score a file of predictions, or a folder of its parts, against the data set in DIR.
On SGD the figures are the official scorer's. Predictions that lack a dialogue,
turn or frame are refused.

A file written by turnstate records its --limit and --variant, and is scored
with them. The report always says how many dialogues it covers.`,
		Example: `  turnstate score sgd --split dev --predictions dev.json
  turnstate score sgd --split dev --predictions parts/ --exact --json
  turnstate score sgd --split dev --predictions dev.json --mistakes 10 --report dev.html`,
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			selections, err := selection.parse()
			if err != nil {
				return err
			}
			set, err := openDataSet(cmd, args[0])
			if err != nil {
				return err
			}
			if err := reporting.check(set); err != nil {
				return err
			}
			var reports []*evalsgd.Report
			for _, sel := range selections {
				gold, predictions, err := loadPredicted(cmd, set, sel, selection.pathFor(path, sel.Variant))
				if err != nil {
					return err
				}
				report, err := evalsgd.Score(gold, predictions, reporting.options)
				if err != nil {
					return err
				}
				reports = append(reports, report)
			}
			return reporting.write(cmd.OutOrStdout(), reports, &selection)
		},
	}
	selection.register(cmd)
	selection.registerVariant(cmd)
	reporting.register(cmd)
	cmd.Flags().StringVar(&path, "predictions", "", "a JSON file of predictions, or a folder of parts, at `PATH`")
	_ = cmd.MarkFlagRequired("predictions")
	return cmd
}

// loadPredicted reads predictions and the gold that they were made for.
func loadPredicted(cmd *cobra.Command, set *data.Set, sel evalsgd.Selection, path string) (*evalsgd.Gold, *evalsgd.Predictions, error) {
	predictions, err := evalsgd.ReadPredictions(path)
	if err != nil {
		return nil, nil, err
	}
	if run := predictions.Run(); run != nil {
		if !cmd.Flags().Changed("limit") && run.Limit > 0 {
			sel.Limit = run.Limit
			cmd.PrintErrf("%s was made with --limit %d, so only that sample is covered.\n", path, run.Limit)
		}
		if !cmd.Flags().Changed("variant") {
			sel.Variant = run.Variant
		}
	}
	gold, err := evalsgd.Load(set, sel)
	return gold, predictions, err
}

// selectionFlags choose the dialogues for predict, score, eval and audit.
type selectionFlags struct {
	split, variant string
	limit          int
}

func (f *selectionFlags) register(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.split, "split", "", "the split's `NAME`: train, dev or test")
	cmd.Flags().IntVar(&f.limit, "limit", 0, "take only `N` dialogues, evenly spaced over the split")
	_ = cmd.MarkFlagRequired("split")
}

func (f *selectionFlags) registerVariant(cmd *cobra.Command) {
	cmd.Flags().StringVar(&f.variant, "variant", "", "use the schemas of SGD-X variant `1..5|all`; with all, a file x.json stands for x.v1.json to x.v5.json")
}

func (f *selectionFlags) allVariants() bool { return strings.EqualFold(f.variant, "all") }

// parse returns one selection, or one for each SGD-X variant.
func (f *selectionFlags) parse() ([]evalsgd.Selection, error) {
	if f.limit < 0 {
		return nil, usageError("--limit is %d; it cannot be negative", f.limit)
	}
	first, last := 0, 0
	if f.allVariants() {
		first, last = 1, evalsgd.Variants
	} else if f.variant != "" {
		n, err := strconv.Atoi(strings.TrimPrefix(f.variant, "v"))
		if err != nil || n < 1 || n > evalsgd.Variants {
			return nil, usageError("--variant is %q; expected 1 to %d, or all", f.variant, evalsgd.Variants)
		}
		first, last = n, n
	}
	var selections []evalsgd.Selection
	for v := first; v <= last; v++ {
		selections = append(selections, evalsgd.Selection{Split: f.split, Limit: f.limit, Variant: v})
	}
	return selections, nil
}

// pathFor gives each variant a file of its own when all are run.
func (f *selectionFlags) pathFor(path string, variant int) string {
	if !f.allVariants() {
		return path
	}
	path = filepath.Clean(path)
	ext := filepath.Ext(path)
	return fmt.Sprintf("%s.v%d%s", strings.TrimSuffix(path, ext), variant, ext)
}

// reportFlags say how score and eval report.
type reportFlags struct {
	options evalsgd.ScoreOptions
	json    bool
	page    string
}

func (f *reportFlags) register(cmd *cobra.Command) {
	cmd.Flags().BoolVar(&f.options.Exact, "exact", false, "SGD: no fuzzy match in the official metrics")
	cmd.Flags().BoolVar(&f.options.AcrossTurn, "across-turn", false, "SGD: take joint accuracy over all the frames of a turn")
	cmd.Flags().IntVar(&f.options.Examples, "mistakes", 0, "show `N` mistakes of each cause")
	cmd.Flags().BoolVar(&f.json, "json", false, "write the report as JSON")
	cmd.Flags().StringVar(&f.page, "report", "", "also write a self-contained HTML page to `FILE`")
}

func (f *reportFlags) check(set *data.Set) error {
	if f.options.Examples < 0 {
		return usageError("--mistakes is %d; it cannot be negative", f.options.Examples)
	}
	if set.Kind() != data.SGD && (f.options.Exact || f.options.AcrossTurn) {
		return usageError("--exact and --across-turn are for SGD: MultiWOZ is always scored on whole turns, with no fuzzy match")
	}
	return checkOutputPath(f.page)
}

// checkOutputPath finds a mistyped path before the long work, and not after it.
func checkOutputPath(path string) error {
	if path == "" {
		return nil
	}
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return fmt.Errorf("cannot write %s: it is a folder", path)
	} else if err == nil && !info.Mode().IsRegular() {
		return nil
	}
	probe, err := os.CreateTemp(filepath.Dir(path), ".turnstate-*")
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	_ = probe.Close()
	return os.Remove(probe.Name())
}

// write reports on one run, or on the five SGD-X variants together.
func (f *reportFlags) write(out io.Writer, reports []*evalsgd.Report, selection *selectionFlags) error {
	var result interface{ WriteText(io.Writer) error } = reports[0]
	var err error
	if selection.allVariants() {
		if result, err = evalsgd.CompareVariants(reports); err != nil {
			return err
		}
	}
	if f.json {
		err = writeReportJSON(out, result)
	} else {
		err = result.WriteText(out)
	}
	for i, report := range reports {
		if err == nil && f.page != "" {
			err = report.WriteHTMLFile(selection.pathFor(f.page, i+1))
		}
	}
	return err
}

func writeReportJSON(out io.Writer, report any) error {
	enc := json.NewEncoder(out)
	enc.SetIndent("", "  ")
	return enc.Encode(report)
}

func openDataSet(cmd *cobra.Command, arg string) (*data.Set, error) {
	path, err := resolveDataSet(cmd, arg)
	if err != nil {
		return nil, err
	}
	return data.Open(path)
}
